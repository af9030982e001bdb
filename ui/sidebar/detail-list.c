#include "detail-list.h"

#include <glib/gi18n-lib.h>

#include "detail-edits.h"
#include "document.h"
#include "text-field.h"
#include "widgets.h"

struct _HdDetailList {
    HdEditor parent_instance;
    GtkBox *rows;
    GtkEditable *new_detail;
};

G_DEFINE_FINAL_TYPE(HdDetailList, hd_detail_list, HD_TYPE_EDITOR)

static guint row_of(gpointer part)
{
    return hd_widget_get_position(gtk_widget_get_parent(part));
}

static void on_label(HdDetailList *self, const char *label, HdTextField *field)
{
    const HdSetup *setup = hd_editor_get_setup(self);
    if (!hd_text_is_blank(label))
        hd_document_edit_again(hd_document_of(GTK_WIDGET(self)),
                               hd_detail_set_label(setup->grimoire, setup->weave, row_of(field), label),
                               _("Change Detail"));
}

static void on_text(HdDetailList *self, const char *text, HdTextField *field)
{
    const HdSetup *setup = hd_editor_get_setup(self);
    hd_document_edit_again(hd_document_of(GTK_WIDGET(self)),
                           hd_detail_set_text(setup->grimoire, setup->weave, row_of(field), text),
                           _("Change Detail"));
}

static void on_removed(HdDetailList *self, GtkButton *button)
{
    const HdSetup *setup = hd_editor_get_setup(self);
    HdGrimoire *next = hd_detail_remove(setup->grimoire, setup->weave, row_of(button));
    gtk_widget_grab_focus(GTK_WIDGET(self->new_detail));
    hd_document_edit(hd_document_of(GTK_WIDGET(self)), next, _("Remove Detail"));
}

static void on_added(HdDetailList *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)) || hd_text_is_blank(gtk_editable_get_text(self->new_detail)))
        return;
    const HdSetup *setup = hd_editor_get_setup(self);
    HdGrimoire *next = hd_detail_add(setup->grimoire, setup->weave, gtk_editable_get_text(self->new_detail));
    gtk_editable_set_text(self->new_detail, "");
    hd_document_edit(hd_document_of(GTK_WIDGET(self)), next, _("Add Detail"));
}

static GtkWidget *add_row(HdDetailList *self)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/org/heddle/Heddle/ui/detail-row.ui");
    GtkWidget *row = GTK_WIDGET(gtk_builder_get_object(builder, "row"));
    g_signal_connect_swapped(gtk_builder_get_object(builder, "label"), "edited", G_CALLBACK(on_label), self);
    g_signal_connect_swapped(gtk_builder_get_object(builder, "text"), "edited", G_CALLBACK(on_text), self);
    g_signal_connect_swapped(gtk_builder_get_object(builder, "remove"), "clicked", G_CALLBACK(on_removed),
                             self);
    gtk_box_append(self->rows, row);
    return row;
}

static void refresh(HdEditor *editor, const HdSetup *setup)
{
    HdDetailList *self = HD_DETAIL_LIST(editor);
    const HdWeave *weave = setup->weave;
    GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->rows));
    for (guint i = 0; i < weave->details->len; i++, row = gtk_widget_get_next_sibling(row)) {
        const HdWeaveDetail *detail = &g_array_index(weave->details, HdWeaveDetail, i);
        row = row ? row : add_row(self);
        GtkWidget *label = gtk_widget_get_first_child(row), *text = gtk_widget_get_next_sibling(label);
        g_autofree char *remove = g_strdup_printf(_("Remove %s"), detail->label);
        hd_text_field_show(HD_TEXT_FIELD(label), weave->id, detail->label);
        hd_text_field_show(HD_TEXT_FIELD(text), weave->id, detail->text);
        hd_widget_set_label(adw_bin_get_child(ADW_BIN(text)), detail->label);
        hd_widget_set_label(gtk_widget_get_last_child(row), remove);
    }
    hd_box_trim(self->rows, row);
    hd_container_set_visible(self->rows, weave->details->len > 0);
}

static void hd_detail_list_class_init(HdDetailListClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    HD_EDITOR_CLASS(klass)->refresh = refresh;
    g_type_ensure(HD_TYPE_TEXT_FIELD);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/detail-list.ui");
    gtk_widget_class_bind_template_child(widget_class, HdDetailList, rows);
    gtk_widget_class_bind_template_child(widget_class, HdDetailList, new_detail);
    gtk_widget_class_bind_template_callback(widget_class, on_added);
}

static void hd_detail_list_init(HdDetailList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
