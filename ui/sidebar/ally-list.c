#include "ally-list.h"

#include <glib/gi18n-lib.h>

#include "format.h"
#include "help-text.h"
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

static void on_picked(HdAllyList *self, guint position, GtkWidget *picker)
{
    const HdSetup *setup = hd_editor_get_setup(self);
    guint ally = position_of(picker);
    hd_document_edit(hd_document_of(picker),
                     hd_scenes_set_ally(setup, ally, hd_grimoire_caster(setup->grimoire, position)->name,
                                        g_array_index(setup->scene->allies, HdAlly, ally).count),
                     _("Change Ally"));
}

static void on_count(HdAllyList *self, double count, GtkWidget *box)
{
    hd_document_edit_again(
        hd_document_of(box),
        hd_scenes_set_ally(hd_editor_get_setup(self), position_of(box), NULL, (guint)count),
        _("Change Number of Allies"));
}

static void on_remove(HdAllyList *self, GtkWidget *button)
{
    HdGrimoire *next = hd_scenes_set_ally(hd_editor_get_setup(self), position_of(button), NULL, 0);
    gtk_widget_grab_focus(self->add);
    hd_document_edit(hd_document_of(GTK_WIDGET(self)), next, _("Remove Ally"));
}

static void on_add(HdAllyList *self)
{
    hd_document_edit(hd_document_of(GTK_WIDGET(self)), hd_scenes_add_ally(hd_editor_get_setup(self)),
                     _("Add Ally"));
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
    int room = hd_scene_room(setup->scene);

    for (guint i = 0; i < allies->len; i++) {
        const HdAlly *ally = &g_array_index(allies, HdAlly, i);
        GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->rows, (int)i);
        const Parts *parts = g_object_get_data(G_OBJECT(row ? row : add_row(self)), "parts");
        g_autofree char *drain = drain_text(reading, i, ally->count);
        hd_picker_show_casters(HD_PICKER(parts->picker), setup->grimoire, NULL,
                               hd_setup_person(setup, ally->caster, ally->count)->name);
        hd_number_box_show(
            HD_NUMBER_BOX(parts->count),
            &(HdFieldState){.value = ally->count, .min = 1, .max = ally->count + MAX(room, 0), .step = 1});
        hd_label_show(parts->drain, drain);
    }
    hd_list_box_trim(self->rows, allies->len);
    hd_container_set_visible(self->rows, allies->len > 0);
    gtk_widget_set_sensitive(self->add, room > 0 && hd_grimoire_n_casters(setup->grimoire) > 0);
    hd_label_show(self->heading, hd_tr(rulebook->allies_label));
    hd_label_show_help(self->help, hd_tr(rulebook->allies_help));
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
