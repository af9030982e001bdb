#include "knot-popover.h"

#include <glib/gi18n-lib.h>

#include "field-list.h"
#include "help-text.h"
#include "hidden-numbers.h"
#include "scene-edits.h"
#include "text-field.h"
#include "widgets.h"

struct _HdKnotPopover {
    GtkPopover parent_instance;
    GtkWidget *title, *about, *offers_box, *knot_box;
    GtkListBox *offers;
    HdTextField *name;
    HdFieldList *fields;

    HdRulebook *rulebook;
    guint weave_id;
    int item; /* among the weave's, or -1 while it offers new ones */
};

G_DEFINE_FINAL_TYPE(HdKnotPopover, hd_knot_popover, GTK_TYPE_POPOVER)

static const HdSetup *setup_of(HdKnotPopover *self)
{
    return hd_document_get_setup(hd_document_of(GTK_WIDGET(self)));
}

static void on_offer(HdKnotPopover *self, GtkListBoxRow *row)
{
    const HdList *list = self->rulebook->plait.knots;
    guint place = (guint)gtk_list_box_row_get_index(row);
    const HdPreset *preset = place < list->n_presets ? &list->presets[place] : NULL;
    g_autofree char *label = g_strdup_printf(_("Add %s"), hd_tr(list->item_label));
    hd_document_edit(hd_document_of(GTK_WIDGET(self)), hd_items_append(setup_of(self), list, preset, NULL),
                     label);
    if (preset) {
        gtk_popover_popdown(GTK_POPOVER(self));
        return;
    }
    self->item = (int)setup_of(self)->weave->items->len - 1;
    hd_knot_popover_show(self, setup_of(self));
    gtk_widget_child_focus(GTK_WIDGET(self->name), GTK_DIR_TAB_FORWARD);
}

static void on_named(HdKnotPopover *self, const char *name)
{
    g_autofree char *label = g_strdup_printf(_("Rename %s"), hd_tr(self->rulebook->plait.knots->item_label));
    if (self->item >= 0)
        hd_document_edit_again(hd_document_of(GTK_WIDGET(self)),
                               hd_items_rename(setup_of(self), HD_OWNER_WEAVE, (guint)self->item, name),
                               label);
}

static void on_field_edited(HdKnotPopover *self, const HdFieldEdit *edit)
{
    hd_field_edit_commit(edit, setup_of(self), hd_document_of(GTK_WIDGET(self)));
}

static void on_untie(HdKnotPopover *self)
{
    g_autofree char *label = g_strdup_printf(_("Remove %s"), hd_tr(self->rulebook->plait.knots->item_label));
    HdGrimoire *next = hd_items_remove(setup_of(self), HD_OWNER_WEAVE, (guint)self->item);
    gtk_popover_popdown(GTK_POPOVER(self));
    hd_document_edit(hd_document_of(GTK_WIDGET(self)), next, label);
}

static void add_offer(HdKnotPopover *self, const char *label, const char *meaning, const char *value)
{
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);
    g_object_set(row, "title", label, "subtitle", meaning ? meaning : "", NULL);
    adw_action_row_add_suffix(row, gtk_label_new(value));
    gtk_list_box_append(self->offers, GTK_WIDGET(row));
}

static void list_offers(HdKnotPopover *self, const HdGrimoire *grimoire, const HdList *list)
{
    hd_list_box_trim(self->offers, 0);
    for (const HdPreset *preset = list->presets; preset < list->presets + list->n_presets; preset++) {
        gboolean valued =
            list->fields.n == 1 && !isnan(preset->values[0]) && !hd_grimoire_hides_numbers(grimoire);
        g_autofree char *value = valued ? hd_field_show(list->fields.at[0], preset->values[0]) : NULL;
        g_autofree char *meaning = hd_hidden_numbers_strip(grimoire, hd_tr(preset->meaning));
        add_offer(self, hd_tr(preset->label), meaning, value);
    }
    add_offer(self, _("One of Your Own"), NULL, NULL);
}

void hd_knot_popover_choose(HdKnotPopover *self, const HdSetup *setup, int knot)
{
    HdRulebook *rulebook = hd_rulebook_ref(hd_grimoire_rulebook(setup->grimoire));
    const HdList *list = rulebook->plait.knots;
    g_clear_pointer(&self->rulebook, hd_rulebook_unref);
    self->rulebook = rulebook;
    self->weave_id = setup->weave->id;
    self->item = -1;
    for (guint i = 0; knot >= 0 && i < setup->weave->items->len; i++)
        if (g_array_index(setup->weave->items, HdItem, i).list == list && knot-- == 0)
            self->item = (int)i;
    if (self->item < 0)
        list_offers(self, setup->grimoire, list);
    hd_label_show(self->title, hd_tr(list->item_label));
    hd_label_show_help(self->about, hd_tr(list->help));
    hd_widget_set_label(self, hd_tr(list->item_label));
    hd_knot_popover_show(self, setup);
}

void hd_knot_popover_show(HdKnotPopover *self, const HdSetup *setup)
{
    const GArray *items = setup->weave->items;
    const HdItem *item =
        self->item >= 0 && self->item < (int)items->len ? &g_array_index(items, HdItem, self->item) : NULL;
    if (hd_grimoire_rulebook(setup->grimoire) != self->rulebook || setup->weave->id != self->weave_id ||
        (self->item >= 0 && (!item || item->list != self->rulebook->plait.knots))) {
        gtk_popover_popdown(GTK_POPOVER(self));
        return;
    }
    gtk_widget_set_visible(self->offers_box, !item);
    gtk_widget_set_visible(self->knot_box, item != NULL);
    if (item) {
        hd_text_field_show(self->name, (guint)self->item, item->name);
        hd_field_list_show(self->fields, setup, &item->list->fields, (guint)self->item);
    }
}

static void hd_knot_popover_finalize(GObject *object)
{
    g_clear_pointer(&HD_KNOT_POPOVER(object)->rulebook, hd_rulebook_unref);
    G_OBJECT_CLASS(hd_knot_popover_parent_class)->finalize(object);
}

static void hd_knot_popover_class_init(HdKnotPopoverClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = hd_knot_popover_finalize;
    g_type_ensure(HD_TYPE_FIELD_LIST);
    g_type_ensure(HD_TYPE_TEXT_FIELD);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/knot-popover.ui");
    gtk_widget_class_bind_template_child(widget_class, HdKnotPopover, title);
    gtk_widget_class_bind_template_child(widget_class, HdKnotPopover, about);
    gtk_widget_class_bind_template_child(widget_class, HdKnotPopover, offers_box);
    gtk_widget_class_bind_template_child(widget_class, HdKnotPopover, knot_box);
    gtk_widget_class_bind_template_child(widget_class, HdKnotPopover, offers);
    gtk_widget_class_bind_template_child(widget_class, HdKnotPopover, name);
    gtk_widget_class_bind_template_child(widget_class, HdKnotPopover, fields);
    gtk_widget_class_bind_template_callback(widget_class, on_offer);
    gtk_widget_class_bind_template_callback(widget_class, on_named);
    gtk_widget_class_bind_template_callback(widget_class, on_field_edited);
    gtk_widget_class_bind_template_callback(widget_class, on_untie);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "win.undo", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "win.save", NULL);
}

static void hd_knot_popover_init(HdKnotPopover *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
