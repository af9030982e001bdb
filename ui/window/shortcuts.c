#include "shortcuts.h"

#include <glib/gi18n-lib.h>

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

    {N_("Threads on the Canvas")},
    {N_("Add a thread, from its spool"), "space"},
    {N_("Edit the thread"), "Return"},
    {N_("Change its strength, or the area"), "Up Down"},
    {N_("Change it by ten steps"), "Page_Up Page_Down"},
    {N_("Raise its skill"), "<Control>Up"},
    {N_("Lower its skill"), "<Control>Down"},
    {N_("Move it earlier"), "<Control>Left"},
    {N_("Move it later"), "<Control>Right"},
    {N_("Give it the next role"), "r"},
    {N_("Remove it"), "Delete"},
    {N_("Cancel a drag, or deselect"), "Escape"},

    {N_("Canvas")},
    {N_("Pan with the arrow keys"), "<Shift>Right"},
    {N_("Zoom in"), "<Control>plus <Control>equal <Control>KP_Add", "win.zoom-in"},
    {N_("Zoom out"), "<Control>minus <Control>KP_Subtract", "win.zoom-out"},
    {N_("Fit the weave"), "<Control>0 <Control>KP_0", "win.zoom-fit"},

    {N_("Casting")},
    {N_("Roll it"), "<Control>r", "win.roll"},
    {N_("Make it castable"), "<Control>m", "win.fix"},
    {N_("Rest the caster"), "<Control><Shift>r", "win.rest"},
    {N_("Edit casters"), "<Control>k", "win.edit-casters"},
    {N_("Edit scenes"), "<Control>l", "win.edit-scenes"},
    {N_("House rules"), "<Control>h", "win.house-rules"},

    {N_("Window")},
    {N_("Weave view"), "<Alt>1", "win.view::weave"},
    {N_("Learn view"), "<Alt>2", "win.view::learn"},
    {N_("Balance view"), "<Alt>3", "win.view::balance"},
    {N_("Handouts view"), "<Alt>4", "win.view::handouts"},
    {N_("Show or hide the library"), "F9", "win.library"},
    {N_("Show or hide the reading"), "<Shift>F9", "win.sidebar"},
    {N_("Show or hide the details"), "<Control>i", "win.details"},
    {N_("Main menu"), "F10"},
    {N_("Keyboard shortcuts"), "<Control>question", "app.shortcuts"},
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

static void append(GString *text, const char *format, ...) G_GNUC_PRINTF(2, 3);

static void append(GString *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *escaped = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(text, escaped);
}

/* In GTK 4.8, only a builder can fill a shortcuts window. */
static char *describe_window(void)
{
    GString *text =
        g_string_new("<interface><object class='GtkShortcutsWindow' id='window'><child>"
                     "<object class='GtkShortcutsSection'><property name='max-height'>11</property>");
    for (guint i = 0; i < G_N_ELEMENTS(shortcuts); i++) {
        const char *keys = shortcuts[i].keys;
        if (!keys) {
            g_string_append(text, i > 0 ? "</object></child>" : "");
            append(text, "<child><object class='GtkShortcutsGroup'><property name='title'>%s</property>",
                   _(shortcuts[i].title));
            continue;
        }
        g_autofree char *shown = g_strndup(keys, shortcuts[i].action ? strcspn(keys, " ") : strlen(keys));
        append(text,
               "<child><object class='GtkShortcutsShortcut'><property name='title'>%s</property>"
               "<property name='accelerator'>%s</property></object></child>",
               _(shortcuts[i].title), shown);
    }
    return g_string_free(g_string_append(text, "</object></child></object></child></object></interface>"),
                         FALSE);
}

void hd_shortcuts_present(GtkWindow *parent)
{
    g_autofree char *description = describe_window();
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_string(description, -1);
    GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));
    g_object_set(window, "title", _("Keyboard Shortcuts"), "transient-for", parent, "modal", TRUE,
                 "destroy-with-parent", TRUE, NULL);
    gtk_window_present(window);
}
