#include "item-list.h"

#include <glib/gi18n-lib.h>

#include "field-row.h"
#include "help-text.h"
#include "number-box.h"
#include "scene-edits.h"
#include "text-field.h"
#include "weave-chooser.h"
#include "widgets.h"

/* The widgets of one item, which belong to the list. */
typedef struct {
    guint index; /* among hd_setup_items() */
    GtkWidget *name, *weave, *remove, *meaning;
    GtkWidget *number; /* a list's only field goes beside the name if it is a number; else NULL */
    GtkWidget *fields[HD_MAX_SMALL_FIELDS];
} Parts;

struct _HdItemList {
    HdEditor parent_instance;
    GtkWidget *heading, *help, *chooser;
    GtkMenuButton *add;
    GtkBox *offers;
    GtkListBox *rows;
    HdRulebook *rulebook;
    const HdList *list;
    GArray *parts;
};

G_DEFINE_FINAL_TYPE(HdItemList, hd_item_list, HD_TYPE_EDITOR)

static guint index_of(GtkWidget *control)
{
    GtkWidget *row = gtk_widget_get_ancestor(control, GTK_TYPE_LIST_BOX_ROW);
    return GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(row), "index"));
}

static void add_item(HdItemList *self, const HdPreset *preset, const char *weave)
{
    g_autofree char *label = g_strdup_printf(_("Add %s"), hd_tr(self->list->item_label));
    HdGrimoire *next = hd_items_append(hd_editor_get_setup(self), self->list, preset, weave);
    gtk_menu_button_popdown(self->add);
    hd_document_edit(hd_document_of(GTK_WIDGET(self)), next, label);
}

static void on_offer(HdItemList *self, GtkWidget *button)
{
    guint position = hd_widget_get_position(button);
    add_item(self, position > 0 ? &self->list->presets[position - 1] : NULL, NULL);
}

static void on_weave_chosen(HdItemList *self, const char *name)
{
    add_item(self, NULL, name);
}

static void on_remove(HdItemList *self, GtkWidget *button)
{
    g_autofree char *label = g_strdup_printf(_("Remove %s"), hd_tr(self->list->item_label));
    HdGrimoire *next = hd_items_remove(hd_editor_get_setup(self), self->list->owner, index_of(button));
    gtk_widget_grab_focus(GTK_WIDGET(self->add));
    hd_document_edit(hd_document_of(GTK_WIDGET(self)), next, label);
}

static void on_named(HdItemList *self, const char *text, GtkWidget *field)
{
    g_autofree char *label = g_strdup_printf(_("Rename %s"), hd_tr(self->list->item_label));
    HdGrimoire *next = hd_items_rename(hd_editor_get_setup(self), self->list->owner, index_of(field), text);
    hd_document_edit_again(hd_document_of(GTK_WIDGET(self)), next, label);
}

static void on_number(HdItemList *self, double value, GtkWidget *box)
{
    hd_editor_edit_field(self, &(HdFieldEdit){{self->list->fields.at[0], index_of(box)}, value});
}

static gboolean has_one_number(const HdList *list)
{
    return list->fields.n == 1 && list->fields.at[0]->kind == HD_KIND_NUMBER;
}

static void add_head(HdItemList *self, Parts *parts)
{
    const char *item_label = hd_tr(self->list->item_label);
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", item_label, "has-frame", FALSE,
                                    "width-chars", 6, "max-width-chars", 6, NULL);
    GtkBox *line = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
    GtkBox *body = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    GtkWidget *row =
        g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", body, "activatable", FALSE, "focusable", FALSE, NULL);
    parts->meaning = hd_text_label_new("meaning");
    gtk_box_append(body, GTK_WIDGET(line));
    gtk_box_append(body, parts->meaning);
    parts->name = g_object_new(HD_TYPE_TEXT_FIELD, "child", entry, "hexpand", TRUE, NULL);
    parts->weave =
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    parts->remove = hd_icon_button_new("window-close-symbolic", _("Remove"));
    hd_widget_set_label(entry, item_label);
    g_signal_connect_swapped(parts->name, "edited", G_CALLBACK(on_named), self);
    g_signal_connect_swapped(parts->remove, "clicked", G_CALLBACK(on_remove), self);
    gtk_box_append(line, parts->name);
    gtk_box_append(line, parts->weave);
    if (has_one_number(self->list)) {
        const HdField *field = self->list->fields.at[0];
        parts->number = hd_number_box_new(field);
        hd_widget_set_label(adw_bin_get_child(ADW_BIN(parts->number)), hd_tr(field->label));
        hd_widget_set_tooltip(parts->number, hd_tr(field->label));
        g_signal_connect_swapped(parts->number, "entered", G_CALLBACK(on_number), self);
        gtk_box_append(line, parts->number);
    }
    gtk_box_append(line, parts->remove);
    g_object_set_data(G_OBJECT(row), "index", GUINT_TO_POINTER(parts->index));
    gtk_widget_add_css_class(row, "field");
    gtk_list_box_append(self->rows, row);
}

static guint rows_per_item(const HdList *list)
{
    return has_one_number(list) ? 1 : 1 + list->fields.n;
}

static void add_parts(HdItemList *self, guint index)
{
    Parts parts = {index};
    add_head(self, &parts);
    for (guint i = 0; i + 1 < rows_per_item(self->list); i++) {
        parts.fields[i] = hd_field_row_new(self->rulebook, (HdFieldRef){self->list->fields.at[i], index});
        g_signal_connect_swapped(parts.fields[i], "edited", G_CALLBACK(hd_editor_edit_field), self);
        gtk_list_box_append(self->rows, parts.fields[i]);
    }
    g_array_append_val(self->parts, parts);
}

static void keep_parts(HdItemList *self, guint n)
{
    hd_list_box_trim(self->rows, n * rows_per_item(self->list));
    g_array_set_size(self->parts, n);
}

static void show_parts(HdItemList *self, const Parts *parts, const HdSetup *setup)
{
    const HdList *list = self->list;
    const HdItem *item = hd_setup_item(setup, list->owner, parts->index);
    const char *name = item->weave ? item->weave : item->name;
    g_autofree char *remove = g_strdup_printf(_("Remove %s"), name ? name : hd_tr(list->item_label));
    hd_text_field_show(HD_TEXT_FIELD(parts->name),
                       list->owner == HD_OWNER_WEAVE ? setup->weave->id : setup->caster->id, item->name);
    gtk_widget_set_visible(parts->name, !item->weave);
    hd_label_show(parts->weave, item->weave);
    hd_widget_set_label(parts->remove, remove);
    for (guint i = 0; i < list->fields.n; i++) {
        HdFieldState state = hd_setup_get(setup, (HdFieldRef){list->fields.at[i], parts->index});
        GtkWidget *control = parts->number ? parts->number : parts->fields[i];
        if (parts->number)
            hd_number_box_show(HD_NUMBER_BOX(control), &state);
        else
            hd_field_row_show(HD_FIELD_ROW(control), setup);
        hd_label_show_help(parts->meaning, parts->number
                                               ? hd_field_meaning(list->fields.at[i], state.value, -1, NULL)
                                               : NULL);
        gtk_widget_set_visible(control, state.shown);
        gtk_widget_set_sensitive(control, !item->weave || list->fields.at[i] != list->weave_cost);
    }
}

static void refresh(HdEditor *editor, const HdSetup *setup)
{
    HdItemList *self = HD_ITEM_LIST(editor);
    g_autoptr(GPtrArray) items = hd_setup_items(setup, self->list->owner);
    guint n = 0;
    for (guint i = 0; i < items->len; i++) {
        if (((const HdItem *)items->pdata[i])->list != self->list)
            continue;
        if (n < self->parts->len && g_array_index(self->parts, Parts, n).index != i)
            keep_parts(self, n);
        if (n == self->parts->len)
            add_parts(self, i);
        show_parts(self, &g_array_index(self->parts, Parts, n++), setup);
    }
    keep_parts(self, n);
    hd_container_set_visible(self->rows, n > 0);
    if (self->list->weave_cost)
        hd_editor_show(self->chooser, setup);
}

static void add_offer(HdItemList *self, const char *label, const char *value, const char *meaning)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 12, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", grid, "has-frame", FALSE, NULL);
    GtkWidget *below = hd_text_label_new("meaning");
    GtkWidget *figure = gtk_label_new(NULL);
    gtk_label_set_max_width_chars(GTK_LABEL(below), 36);
    hd_label_show_help(below, meaning);
    gtk_grid_attach(grid, g_object_new(GTK_TYPE_LABEL, "label", label, "xalign", 0.0, "hexpand", TRUE, NULL),
                    0, 0, 1, 1);
    hd_label_show_help(figure, value);
    gtk_grid_attach(grid, figure, 1, 0, 1, 1);
    gtk_grid_attach(grid, below, 0, 1, 2, 1);
    hd_widget_set_label(button, label);
    gtk_accessible_update_relation(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY, figure, NULL,
                                   -1);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_offer), self);
    gtk_box_append(self->offers, button);
}

static void add_offers(HdItemList *self)
{
    const HdList *list = self->list;
    g_autofree char *blank = list->weave_cost
                                 ? g_strdup_printf(_("Type Its %s Instead"), hd_tr(list->weave_cost->label))
                                 : g_strdup(_("One of Your Own"));
    add_offer(self, blank, NULL, NULL);
    for (guint i = 0; i < list->n_presets; i++) {
        const HdPreset *preset = &list->presets[i];
        g_autofree char *value = has_one_number(list) && !isnan(preset->values[0])
                                     ? hd_field_show(list->fields.at[0], preset->values[0])
                                     : NULL;
        add_offer(self, hd_tr(preset->label), value, hd_tr(preset->meaning));
    }
}

static void hd_item_list_finalize(GObject *object)
{
    hd_rulebook_unref(HD_ITEM_LIST(object)->rulebook);
    g_array_unref(HD_ITEM_LIST(object)->parts);
    G_OBJECT_CLASS(hd_item_list_parent_class)->finalize(object);
}

static void hd_item_list_class_init(HdItemListClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = hd_item_list_finalize;
    HD_EDITOR_CLASS(klass)->refresh = refresh;
    g_type_ensure(HD_TYPE_WEAVE_CHOOSER);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/item-list.ui");
    gtk_widget_class_bind_template_child(widget_class, HdItemList, heading);
    gtk_widget_class_bind_template_child(widget_class, HdItemList, help);
    gtk_widget_class_bind_template_child(widget_class, HdItemList, chooser);
    gtk_widget_class_bind_template_child(widget_class, HdItemList, add);
    gtk_widget_class_bind_template_child(widget_class, HdItemList, offers);
    gtk_widget_class_bind_template_child(widget_class, HdItemList, rows);
    gtk_widget_class_bind_template_callback(widget_class, on_weave_chosen);
}

static void hd_item_list_init(HdItemList *self)
{
    self->parts = g_array_new(FALSE, FALSE, sizeof(Parts));
    gtk_widget_init_template(GTK_WIDGET(self));
}

static GtkWidget *item_list_new(HdRulebook *rulebook, const HdList *list)
{
    HdItemList *self = g_object_new(HD_TYPE_ITEM_LIST, NULL);
    g_autofree char *add = g_strdup_printf(_("Add %s"), hd_tr(list->item_label));
    self->rulebook = hd_rulebook_ref(rulebook);
    self->list = list;
    hd_label_show(self->heading, hd_tr(list->label));
    hd_label_show_help(self->help, hd_tr(list->help));
    hd_widget_set_tooltip(self->add, add);
    hd_widget_set_label(gtk_widget_get_first_child(GTK_WIDGET(self->add)), add);
    gtk_widget_set_visible(self->chooser, list->weave_cost != NULL);
    add_offers(self);
    return GTK_WIDGET(self);
}

void hd_item_lists_show(GtkBox *box, const HdSetup *setup, HdOwner owner)
{
    HdRulebook *rulebook = hd_grimoire_rulebook(setup->grimoire);
    GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(box));
    if (child && HD_ITEM_LIST(child)->rulebook != rulebook)
        hd_box_trim(box, g_steal_pointer(&child));
    for (guint i = 0; i < rulebook->lists->len; i++) {
        const HdList *list = rulebook->lists->pdata[i];
        if (list->owner != owner)
            continue;
        if (!child) {
            child = item_list_new(rulebook, list);
            gtk_box_append(box, child);
        }
        hd_editor_show(child, setup);
        child = gtk_widget_get_next_sibling(child);
    }
    hd_container_set_visible(box, gtk_widget_get_first_child(GTK_WIDGET(box)) != NULL);
}
