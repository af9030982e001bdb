#include "revision-dialog.h"

#include "alert.h"
#include "impact-list.h"

#define HD_TYPE_REVISION_DIALOG (hd_revision_dialog_get_type())
G_DECLARE_FINAL_TYPE(HdRevisionDialog, hd_revision_dialog, HD, REVISION_DIALOG, AdwWindow)

struct _HdRevisionDialog {
    AdwWindow parent_instance;
    HdImpactList *impact;
    GtkWidget *failing;
    GtkLabel *failures;
};

G_DEFINE_FINAL_TYPE(HdRevisionDialog, hd_revision_dialog, ADW_TYPE_WINDOW)

static void hd_revision_dialog_class_init(HdRevisionDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    g_type_ensure(HD_TYPE_IMPACT_LIST);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/revision-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, HdRevisionDialog, impact);
    gtk_widget_class_bind_template_child(widget_class, HdRevisionDialog, failing);
    gtk_widget_class_bind_template_child(widget_class, HdRevisionDialog, failures);
}

static void hd_revision_dialog_init(HdRevisionDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void hd_revision_dialog_present(GtkWindow *window, HdRevision *revision)
{
    HdRevisionDialog *self = g_object_new(HD_TYPE_REVISION_DIALOG, "transient-for", window, NULL);
    g_autoptr(GString) failures = g_string_new(NULL);
    for (guint i = 0; i < revision->failures->len; i++)
        g_string_append_printf(failures, "%s%s", i ? "\n\n" : "", (char *)revision->failures->pdata[i]);
    gtk_label_set_text(self->failures, failures->str);
    gtk_widget_set_visible(self->failing, failures->len > 0);
    gtk_widget_set_visible(GTK_WIDGET(self->impact), revision->impact != NULL);
    if (revision->impact)
        hd_impact_list_take(self->impact, g_steal_pointer(&revision->impact));
    hd_revision_free(revision);
    hd_dialog_present(self);
}
