#include "ally-list.h"

#include <glib/gi18n-lib.h>

#include "format.h"
#include "number-box.h"
#include "picker.h"
#include "scene-edits.h"
#include "widgets.h"

struct _HdAllyList {
    HdEditor parent_instance;
    GtkListBox *rows;
    GtkWidget *heading, *add, *help;
};

/* The widgets of a row, which it owns as data. */
typedef struct {
    GtkWidget *picker, *count, *drain;
} Parts;

static const HdField count_field = {
    .id = "count", .kind = HD_KIND_NUMBER, .min = 1, .max = HD_MAX_CIRCLE, .step = 1};

G_DEFINE_FINAL_TYPE(HdAllyList, hd_ally_list, HD_TYPE_EDITOR)

static guint position_of(GtkWidget *control)
{
    return (guint)gtk_list_box_row_get_index(
        GTK_LIST_BOX_ROW(gtk_widget_get_ancestor(control, GTK_TYPE_LIST_BOX_ROW)));
}

static HdAlly *change_ally(HdSetup *setup, GtkWidget *control)
{
    return &g_array_index(hd_setup_change_scene(setup)->allies, HdAlly, position_of(control));
}

static void on_picked(HdAllyList *self, guint position, GtkWidget *picker)
{
    g_autoptr(HdSetup) changed = hd_setup_copy(hd_editor_get_setup(self));
    HdAlly *ally = change_ally(changed, picker);
    g_free(ally->caster);
    ally->caster = hd_picker_dup_choice(HD_PICKER(picker), position);
    hd_editor_commit(self, changed, _("Change Ally"));
}

static void on_count(HdAllyList *self, double count, GtkWidget *box)
{
    g_autoptr(HdSetup) changed = hd_setup_copy(hd_editor_get_setup(self));
    change_ally(changed, box)->count = (guint)count;
    hd_editor_commit_again(self, changed, _("Change Number of Allies"));
}

static void on_remove(HdAllyList *self, GtkWidget *button)
{
    g_autoptr(HdSetup) changed = hd_setup_copy(hd_editor_get_setup(self));
    g_array_remove_index(hd_setup_change_scene(changed)->allies, position_of(button));
    gtk_widget_grab_focus(self->add);
    hd_editor_commit(self, changed, _("Remove Ally"));
}

static gboolean takes_part(const HdSetup *setup, const char *name)
{
    gboolean found = g_strcmp0(setup->caster->name, name) == 0;
    for (guint i = 0; i < setup->scene->allies->len; i++)
        found |= g_str_equal(g_array_index(setup->scene->allies, HdAlly, i).caster, name);
    for (guint i = 0; i < HD_MAX_FIELDS; i++)
        found |= g_strcmp0(setup->scene->people[i], name) == 0;
    return found;
}

/* Someone who is not in the scene yet; failing that, one more like the last caster. */
static const char *next_ally(const HdSetup *setup)
{
    const char *name = NULL;
    for (guint i = 0; i < hd_grimoire_n_casters(setup->grimoire); i++) {
        name = hd_grimoire_caster(setup->grimoire, i)->name;
        if (!takes_part(setup, name))
            break;
    }
    return name;
}

static void on_add(HdAllyList *self)
{
    g_autoptr(HdSetup) changed = hd_setup_copy(hd_editor_get_setup(self));
    const char *name = next_ally(changed);
    hd_scene_add_ally(hd_setup_change_scene(changed), name, 1);
    hd_editor_commit_company(self, changed, _("Add Ally"));
}

static GtkListBoxRow *add_row(HdAllyList *self)
{
    Parts parts = {g_object_new(HD_TYPE_PICKER, "label", _("Ally"), "hexpand", TRUE, NULL),
                   hd_number_box_new(&count_field), hd_text_label_new("meaning")};
    GtkWidget *remove = hd_icon_button_new("window-close-symbolic", _("Remove Ally"));
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 6, "row-spacing", 3, NULL);
    GtkWidget *row =
        g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", grid, "activatable", FALSE, "focusable", FALSE, NULL);
    gtk_grid_attach(grid, parts.picker, 0, 0, 1, 1);
    gtk_grid_attach(grid, parts.count, 1, 0, 1, 1);
    gtk_grid_attach(grid, remove, 2, 0, 1, 1);
    gtk_grid_attach(grid, parts.drain, 0, 1, 3, 1);
    hd_widget_set_label(adw_bin_get_child(ADW_BIN(parts.count)), _("How many alike"));
    hd_widget_set_tooltip(parts.count, _("How many alike"));
    g_signal_connect_swapped(parts.picker, "picked", G_CALLBACK(on_picked), self);
    g_signal_connect_swapped(parts.count, "entered", G_CALLBACK(on_count), self);
    g_signal_connect_swapped(remove, "clicked", G_CALLBACK(on_remove), self);
    g_object_set_data_full(G_OBJECT(row), "parts", g_memdup2(&parts, sizeof parts), g_free);
    gtk_widget_add_css_class(row, "field");
    gtk_list_box_append(self->rows, row);
    return GTK_LIST_BOX_ROW(row);
}

static char *drain_text(const HdReading *reading, guint position, guint count)
{
    if (!reading || position >= reading->n_allies)
        return NULL;
    const HdSpread *drain = &reading->allies[position];
    g_autofree char *mean = hd_format_number(drain->mean, 2);
    g_autofree char *most = hd_format_number(drain->at[drain->n - 1].value, 2);
    if (drain->n == 1)
        return g_strdup_printf(count > 1 ? _("Drain for each: %s") : _("Drain: %s"), mean);
    return g_strdup_printf(count > 1 ? _("Drain for each: %s on average, %s at most")
                                     : _("Drain: %s on average, %s at most"),
                           mean, most);
}

static void refresh(HdEditor *editor, const HdSetup *setup)
{
    HdAllyList *self = HD_ALLY_LIST(editor);
    const HdRulebook *rulebook = hd_grimoire_rulebook(setup->grimoire);
    const GArray *allies = setup->scene->allies;
    gboolean reads = allies->len > 0 && !hd_grimoire_hides_numbers(setup->grimoire);
    g_autoptr(HdReading) reading = reads ? hd_reading_new(setup, HD_READ_ALL, NULL) : NULL;
    int room = HD_MAX_CIRCLE - 1;
    for (guint i = 0; i < allies->len; i++)
        room -= (int)g_array_index(allies, HdAlly, i).count;

    for (guint i = 0; i < allies->len; i++) {
        const HdAlly *ally = &g_array_index(allies, HdAlly, i);
        GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->rows, (int)i);
        const Parts *parts = g_object_get_data(G_OBJECT(row ? row : add_row(self)), "parts");
        g_autofree char *drain = drain_text(reading, i, ally->count);
        hd_picker_show_casters(HD_PICKER(parts->picker), setup->grimoire, NULL, ally->caster);
        hd_number_box_show(
            HD_NUMBER_BOX(parts->count),
            &(HdFieldState){.value = ally->count, .min = 1, .max = ally->count + MAX(room, 0), .step = 1});
        hd_label_show(parts->drain, drain);
    }
    hd_list_box_trim(self->rows, allies->len);
    hd_container_set_visible(self->rows, allies->len > 0);
    gtk_widget_set_sensitive(self->add, room > 0 && hd_grimoire_n_casters(setup->grimoire) > 0);
    hd_label_show(self->heading, hd_tr(rulebook->allies_label));
    hd_label_show(self->help, hd_tr(rulebook->allies_help));
}

static void hd_ally_list_class_init(HdAllyListClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    HD_EDITOR_CLASS(klass)->refresh = refresh;
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/ally-list.ui");
    gtk_widget_class_bind_template_child(widget_class, HdAllyList, rows);
    gtk_widget_class_bind_template_child(widget_class, HdAllyList, heading);
    gtk_widget_class_bind_template_child(widget_class, HdAllyList, add);
    gtk_widget_class_bind_template_child(widget_class, HdAllyList, help);
    gtk_widget_class_bind_template_callback(widget_class, on_add);
}

static void hd_ally_list_init(HdAllyList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
