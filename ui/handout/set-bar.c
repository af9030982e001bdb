#include "set-bar.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "picker.h"
#include "user-text.h"

struct _HdSetBar {
    AdwBin parent_instance;
    HdPicker *sets;
    GtkPopover *popover;
    GtkEditable *name;
    GtkWidget *save, *delete;

    HdOrder *order;
    const HdHandoutSet *current; /* of the order's grimoire, or NULL */
    char *last_name;             /* of the set last picked or saved */
};

G_DEFINE_FINAL_TYPE(HdSetBar, hd_set_bar, ADW_TYPE_BIN)

static guint picked_signal;

static void remember(HdSetBar *self, const char *name)
{
    g_free(self->last_name);
    self->last_name = g_strdup(name);
}

static void on_picked(HdSetBar *self, guint position)
{
    g_autoptr(HdHandoutSet) set =
        position > 0 ? hd_handout_set_ref(hd_grimoire_handout_set(self->order->grimoire, position - 1))
                     : NULL;
    remember(self, set ? set->name : NULL);
    if (set)
        g_signal_emit(self, picked_signal, 0, set);
    else
        hd_set_bar_show(self, self->order);
}

static char *typed_name(HdSetBar *self)
{
    return hd_clean_name(gtk_editable_get_text(self->name), HD_MAX_NAME);
}

static void on_typed(HdSetBar *self)
{
    g_autofree char *name = typed_name(self);
    gboolean is_taken = name && hd_order_find_set(self->order->grimoire, name);
    gtk_widget_set_sensitive(self->save, name != NULL);
    gtk_button_set_label(GTK_BUTTON(self->save), is_taken ? _("Replace Set") : _("Save Set"));
}

static void on_opened(HdSetBar *self)
{
    gtk_editable_set_text(self->name, self->last_name ? self->last_name : _("Tonight"));
    on_typed(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->name));
}

static void on_save(HdSetBar *self)
{
    g_autofree char *name = typed_name(self);
    if (!name)
        return;
    gtk_popover_popdown(self->popover);
    remember(self, name);
    hd_document_edit(hd_document_of(GTK_WIDGET(self)), hd_order_keep(self->order, name),
                     _("Save Handout Set"));
    hd_set_bar_show(self, self->order);
}

static void on_delete(HdSetBar *self)
{
    HdDocument *document = hd_document_of(GTK_WIDGET(self));
    g_autofree char *text = g_strdup_printf(_("Deleted the set “%s”"), self->current->name);
    hd_document_edit(document, hd_grimoire_remove_handout_set(self->order->grimoire, self->current->id),
                     _("Delete Handout Set"));
    hd_document_toast_undo(document, text);
}

static gboolean is_chosen(const HdOrder *order, const HdHandoutSet *set)
{
    g_autoptr(HdOrder) saved = hd_order_from_set(order->grimoire, set);
    g_autoptr(GHashTable) weaves = g_hash_table_new(NULL, NULL);
    saved->options.layout = MIN(saved->options.layout, HD_AS_BOOKLET);
    for (guint i = 0; i < saved->weaves->len; i++)
        g_hash_table_add(weaves, saved->weaves->pdata[i]);
    for (guint i = 0; i < order->weaves->len; i++)
        if (!g_hash_table_remove(weaves, order->weaves->pdata[i]))
            return FALSE;
    return g_hash_table_size(weaves) == 0 && saved->caster == order->caster &&
           memcmp(&saved->options, &order->options, sizeof order->options) == 0;
}

void hd_set_bar_show(HdSetBar *self, const HdOrder *order)
{
    G_GNUC_UNUSED g_autoptr(HdOrder) previous = self->order;
    self->order = hd_order_copy(order);
    const HdHandoutSet *last = self->last_name ? hd_order_find_set(order->grimoire, self->last_name) : NULL;
    self->current = last && is_chosen(order, last) ? last : NULL;

    guint n = hd_grimoire_n_handout_sets(order->grimoire), selected = 0;
    g_autofree const char **names = g_new0(const char *, n + 2);
    names[0] = n > 0 ? _("Saved sets") : _("No saved sets");
    for (guint i = 0; i < n; i++) {
        const HdHandoutSet *set = hd_grimoire_handout_set(order->grimoire, i);
        names[i + 1] = set->name;
        selected = set == self->current ? i + 1 : selected;
    }
    hd_picker_show(self->sets, names, selected);
    gtk_widget_set_sensitive(GTK_WIDGET(self->sets), n > 0);
    gtk_widget_set_sensitive(self->delete, self->current != NULL);
}

static void hd_set_bar_finalize(GObject *object)
{
    HdSetBar *self = HD_SET_BAR(object);
    g_clear_pointer(&self->order, hd_order_free);
    g_free(self->last_name);
    G_OBJECT_CLASS(hd_set_bar_parent_class)->finalize(object);
}

static void hd_set_bar_class_init(HdSetBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = hd_set_bar_finalize;
    picked_signal = g_signal_new("picked", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
    g_type_ensure(HD_TYPE_PICKER);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/set-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, HdSetBar, sets);
    gtk_widget_class_bind_template_child(widget_class, HdSetBar, popover);
    gtk_widget_class_bind_template_child(widget_class, HdSetBar, name);
    gtk_widget_class_bind_template_child(widget_class, HdSetBar, save);
    gtk_widget_class_bind_template_child(widget_class, HdSetBar, delete);
    gtk_widget_class_bind_template_callback(widget_class, on_picked);
    gtk_widget_class_bind_template_callback(widget_class, on_typed);
    gtk_widget_class_bind_template_callback(widget_class, on_opened);
    gtk_widget_class_bind_template_callback(widget_class, on_save);
    gtk_widget_class_bind_template_callback(widget_class, on_delete);
}

static void hd_set_bar_init(HdSetBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
