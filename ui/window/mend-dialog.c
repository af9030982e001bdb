#include "mend-dialog.h"

#include <glib/gi18n-lib.h>

#include "alert.h"
#include "document.h"
#include "mending.h"

/* The rest are asked about once these are mended. */
enum { MOST_ROWS = 100 };

#define HD_TYPE_MEND_DIALOG (hd_mend_dialog_get_type())
G_DECLARE_FINAL_TYPE(HdMendDialog, hd_mend_dialog, HD, MEND_DIALOG, AdwWindow)

struct _HdMendDialog {
    AdwWindow parent_instance;
    GtkListBox *rows;
    GtkWidget *apply;
    HdRulebook *rulebook; /* which the mends are for */
    GPtrArray *mends;
};

G_DEFINE_FINAL_TYPE(HdMendDialog, hd_mend_dialog, ADW_TYPE_WINDOW)

/* The first of each row's choices leaves things as they are. */
static void on_chosen(HdMendDialog *self)
{
    gboolean any = FALSE;
    for (guint i = 0; i < self->mends->len; i++) {
        HdMend *mend = self->mends->pdata[i];
        GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->rows, (int)i);
        mend->chosen = row ? (int)adw_combo_row_get_selected(ADW_COMBO_ROW(row)) - 1 : -1;
        any = any || mend->chosen >= 0;
    }
    gtk_widget_set_sensitive(self->apply, any);
}

static void add_row(HdMendDialog *self, const HdMend *mend)
{
    g_autoptr(GtkStringList) choices = gtk_string_list_new((const char *[]){_("Not yet"), NULL});
    for (guint i = 0; i < mend->remedies->len; i++)
        gtk_string_list_append(choices, g_array_index(mend->remedies, HdRemedy, i).label);
    GtkWidget *row = g_object_new(ADW_TYPE_COMBO_ROW, "use-markup", FALSE, "model", choices, NULL);
    g_object_set(row, "title", mend->title, "subtitle", mend->records, "selected", (guint)(mend->chosen + 1),
                 NULL);
    g_signal_connect_object(row, "notify::selected", G_CALLBACK(on_chosen), self, G_CONNECT_SWAPPED);
    gtk_list_box_append(self->rows, row);
}

static void show_mends(HdMendDialog *self, const HdGrimoire *grimoire)
{
    for (GtkListBoxRow *row = NULL; (row = gtk_list_box_get_row_at_index(self->rows, 0));)
        gtk_list_box_remove(self->rows, GTK_WIDGET(row));
    g_clear_pointer(&self->mends, g_ptr_array_unref);
    g_clear_pointer(&self->rulebook, hd_rulebook_unref);
    self->rulebook = hd_rulebook_ref(hd_grimoire_rulebook(grimoire));
    self->mends = hd_mends_new(grimoire);
    for (guint i = 0; i < MIN(self->mends->len, MOST_ROWS); i++)
        add_row(self, self->mends->pdata[i]);
    on_chosen(self);
}

static void on_apply(HdMendDialog *self)
{
    HdDocument *document = hd_document_of(GTK_WIDGET(self));
    g_autoptr(GError) error = NULL;
    HdGrimoire *mended = hd_grimoire_mend(hd_document_get_grimoire(document), self->mends, &error);
    if (!mended) {
        hd_alert(GTK_WINDOW(self), _("Nothing Was Mended"), error->message);
        return;
    }
    gboolean changes = !hd_grimoire_equal(mended, hd_document_get_grimoire(document));
    hd_document_edit(document, mended, _("Mend"));
    if (!changes) {
        hd_alert(GTK_WINDOW(self), _("Nothing Was Mended"),
                 _("These records already have what was chosen. Choose another, or Remove it."));
        return;
    }
    hd_document_toast_undo(document, hd_grimoire_count_unmended(hd_document_get_grimoire(document)) > 0
                                         ? _("Mended in part")
                                         : _("All mended"));
    gtk_window_destroy(GTK_WINDOW(self));
}

static void hd_mend_dialog_finalize(GObject *object)
{
    HdMendDialog *self = HD_MEND_DIALOG(object);
    g_clear_pointer(&self->mends, g_ptr_array_unref);
    g_clear_pointer(&self->rulebook, hd_rulebook_unref);
    G_OBJECT_CLASS(hd_mend_dialog_parent_class)->finalize(object);
}

static void hd_mend_dialog_class_init(HdMendDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = hd_mend_dialog_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/mend-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, HdMendDialog, rows);
    gtk_widget_class_bind_template_child(widget_class, HdMendDialog, apply);
    gtk_widget_class_bind_template_callback(widget_class, on_apply);
}

static void hd_mend_dialog_init(HdMendDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

/* The rulebook may be saved again in an editor while the questions are open. */
static void follow_document(HdMendDialog *self, HdDocument *document)
{
    const HdGrimoire *grimoire = hd_document_get_grimoire(document);
    if (!gtk_widget_get_visible(GTK_WIDGET(self)) || hd_grimoire_rulebook(grimoire) == self->rulebook)
        return;
    show_mends(self, grimoire);
    if (self->mends->len == 0)
        gtk_window_destroy(GTK_WINDOW(self));
}

void hd_mend_dialog_present(GtkWindow *window)
{
    HdDocument *document = hd_document_of(GTK_WIDGET(window));
    HdMendDialog *self = g_object_new(HD_TYPE_MEND_DIALOG, "transient-for", window, NULL);
    show_mends(self, hd_document_get_grimoire(document));
    g_signal_connect_object(document, "changed", G_CALLBACK(follow_document), self, G_CONNECT_SWAPPED);
    hd_dialog_present(self);
}
