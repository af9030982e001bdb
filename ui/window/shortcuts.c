#include "shortcuts.h"

#include <glib/gi18n-lib.h>

#include "alert.h"
#include "widgets.h"

static const struct {
    const char *title;  /* alone, it begins a group */
    const char *keys;   /* alternatives are parted by spaces, and the first is the one shown for an action */
    const char *action; /* NULL where a widget handles the keys itself */
} shortcuts[] = {
    {N_("Grimoire")},
    {N_("New grimoire"), "<Control><Shift>n", "app.new"},
    {N_("Open"), "<Control>o", "app.open"},
    {N_("Save"), "<Control>s", "win.save"},
    {N_("Save as"), "<Control><Shift>s", "win.save-as"},
    {N_("Print"), "<Control>p", "win.print"},
    {N_("Undo"), "<Control>z", "win.undo"},
    {N_("Redo"), "<Control><Shift>z <Control>y", "win.redo"},
    {N_("Close the window"), "<Control>w", "window.close"},
    {N_("Quit"), "<Control>q", "app.quit"},

    {N_("Weaves")},
    {N_("New weave"), "<Control>n", "win.new-weave"},
    {N_("Duplicate"), "<Control>d", "win.duplicate-weave"},
    {N_("Rename"), "F2", "win.rename-weave"},
    {N_("Delete, in the library"), "Delete"},
    {N_("Copy"), "<Control>c"},
    {N_("Paste"), "<Control>v"},
    {N_("Search"), "<Control>f", "win.find"},
    {N_("Copy the picture"), "<Control><Shift>c", "win.copy-picture"},
    {N_("Export the picture"), "<Control>e", "win.export-picture"},

    {N_("Window")},
    {N_("Weave view"), "<Alt>1", "win.view::weave"},
    {N_("Learn view"), "<Alt>2", "win.view::learn"},
    {N_("Balance view"), "<Alt>3", "win.view::balance"},
    {N_("Handouts view"), "<Alt>4", "win.view::handouts"},
    {N_("Rulebook view"), "<Alt>5", "win.view::rulebook"},
    {N_("Library"), "F9", "win.library"},
    {N_("Reading"), "<Shift>F9", "win.sidebar"},
    {N_("Details"), "<Alt>Return", "win.details"},
    {N_("Main menu"), "F10"},
    {N_("Manual"), "F1", "win.help"},
    {N_("Keyboard shortcuts"), "<Control>question", "app.shortcuts"},

    {N_("Threads on the Canvas")},
    {N_("Edit the thread"), "Return"},
    {N_("Change strength or area"), "Up Down"},
    {N_("By ten steps"), "Page_Up Page_Down"},
    {N_("Raise its skill"), "<Control>Up"},
    {N_("Lower its skill"), "<Control>Down"},
    {N_("Move it earlier"), "<Control>Left"},
    {N_("Move it later"), "<Control>Right"},
    {N_("Give it the next role"), "r"},
    {N_("Remove it"), "Delete"},

    {N_("Canvas")},
    {N_("Go to the spools"), "<Control>t", "win.spools"},
    {N_("Add a thread, from its spool"), "space"},
    {N_("Cancel a drag, or deselect"), "Escape"},
    {N_("Pan with the arrow keys"), "<Shift>Right"},
    {N_("Zoom in"), "<Control>plus <Control>equal <Control>KP_Add", "win.zoom-in"},
    {N_("Zoom out"), "<Control>minus <Control>KP_Subtract", "win.zoom-out"},
    {N_("Fit the weave"), "<Control>0 <Control>KP_0", "win.zoom-fit"},

    {N_("The Pen")},
    {N_("Take up or put down the pen"), "<Control>g", "win.pen"},
    {N_("Start a line"), "n"},
    {N_("Next point"), "space"},
    {N_("Move the point with the arrow keys"), "Right"},
    {N_("Move the stroke with the arrow keys"), "<Control>Right"},
    {N_("Add a point"), "a"},
    {N_("Remove the point"), "Delete"},
    {N_("Switch corner and curve"), "c"},
    {N_("Close or open the stroke"), "l"},
    {N_("Give the stroke to the core"), "k"},
    {N_("Change the width"), "plus minus"},
    {N_("Mirror the drawing"), "m"},
    {N_("Repeat it around the centre"), "1...8"},

    {N_("Descriptions and Secrets")},
    {N_("Bold"), "<Control>b"},
    {N_("Italics"), "<Control>i"},
    {N_("Bulleted List"), "<Control><Shift>l"},
    {N_("Numbered List"), "<Control><Shift>o"},
    {N_("Join Lines"), "<Control>j"},

    {N_("Casting")},
    {N_("Roll it"), "<Control>r", "win.roll"},
    {N_("Make it castable"), "<Control>m", "win.fix"},
    {N_("Rest the caster"), "<Control><Shift>r", "win.rest"},
    {N_("Edit casters"), "<Control>k", "win.edit-casters"},
    {N_("Edit scenes"), "<Control>l", "win.edit-scenes"},
    {N_("House rules"), "<Control>h", "win.house-rules"},
};

void hd_shortcuts_install(GtkApplication *application)
{
    for (guint i = 0; i < G_N_ELEMENTS(shortcuts); i++) {
        g_auto(GStrv) keys = shortcuts[i].action ? g_strsplit(shortcuts[i].keys, " ", -1) : NULL;
        if (keys)
            gtk_application_set_accels_for_action(application, shortcuts[i].action,
                                                  (const char *const *)keys);
    }
}

static GtkWidget *group_new(const char *title)
{
    GtkWidget *group = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
    GtkWidget *heading = hd_text_label_new("heading");
    hd_label_show(heading, title);
    gtk_box_append(GTK_BOX(group), heading);
    return group;
}

/* GTK shows a key that it has no translation for by its name in code, such as "Page_Up". */
static GtkWidget *keys_new(const char *keys)
{
    GtkWidget *caps = gtk_shortcut_label_new(keys);
    gtk_widget_set_valign(caps, GTK_ALIGN_CENTER);
    for (GtkWidget *cap = gtk_widget_get_first_child(caps); cap; cap = gtk_widget_get_next_sibling(cap)) {
        g_autofree char *name = GTK_IS_LABEL(cap) ? g_strdup(gtk_label_get_text(GTK_LABEL(cap))) : NULL;
        if (name && strchr(name, '_'))
            gtk_label_set_text(GTK_LABEL(cap), g_strdelimit(name, "_", ' '));
    }
    return caps;
}

static GtkWidget *row_new(const char *title, const char *keys)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    gtk_box_append(GTK_BOX(row), g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "hexpand", TRUE,
                                              "wrap", TRUE, "width-chars", 12, NULL));
    gtk_box_append(GTK_BOX(row), keys_new(keys));
    return row;
}

/* Not a GtkShortcutsWindow, whose pages in GTK 4.8 are out of order and have no names. */
void hd_shortcuts_present(GtkWindow *parent)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/org/heddle/Heddle/ui/shortcuts.ui");
    GtkWidget *group = NULL;
    for (guint i = 0; i < G_N_ELEMENTS(shortcuts); i++) {
        const char *title = _(shortcuts[i].title);
        const char *keys = shortcuts[i].keys;
        if (keys) {
            g_autofree char *shown = g_strndup(keys, shortcuts[i].action ? strcspn(keys, " ") : strlen(keys));
            gtk_box_append(GTK_BOX(group), row_new(title, shown));
        } else {
            group = group_new(title);
            gtk_flow_box_append(GTK_FLOW_BOX(gtk_builder_get_object(builder, "groups")), group);
            hd_widget_set_label(gtk_widget_get_parent(group), title);
        }
    }
    GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));
    gtk_window_set_transient_for(window, parent);
    hd_dialog_present(window);
}
