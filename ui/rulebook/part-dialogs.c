#include "part-dialogs.h"

#include <glib/gi18n-lib.h>

#include "alert.h"
#include "editing.h"
#include "picker.h"
#include "widgets.h"

#define HD_TYPE_NAME_DIALOG (hd_name_dialog_get_type())
G_DECLARE_FINAL_TYPE(HdNameDialog, hd_name_dialog, HD, NAME_DIALOG, AdwMessageDialog)

struct _HdNameDialog {
    AdwMessageDialog parent_instance;
    GtkEditable *name, *id;
    GtkWidget *kind, *id_row, *fault;
    HdPartPage *page; /* whose window it does not outlive */

    /* For adding. */
    const HdPartGroup *group;
    GPtrArray *kinds;
    guint chosen;
};

G_DEFINE_FINAL_TYPE(HdNameDialog, hd_name_dialog, ADW_TYPE_MESSAGE_DIALOG)

static HdDocument *document_of(HdPartPage *page)
{
    return hd_view_get_document(HD_VIEW(page));
}

static HdPartPlace place_of(HdPartPage *page)
{
    return hd_part_place(hd_part_page_get_part(page));
}

static HdNameDialog *dialog_new(HdPartPage *page, const char *heading, GCallback proceed)
{
    HdNameDialog *self =
        g_object_new(HD_TYPE_NAME_DIALOG, "transient-for", gtk_widget_get_root(GTK_WIDGET(page)), "heading",
                     heading, "title", heading, NULL);
    self->page = page;
    g_signal_connect_object(page, "moved", G_CALLBACK(gtk_window_close), self, G_CONNECT_SWAPPED);
    g_signal_connect(self, "response::proceed", proceed, NULL);
    return self;
}

static void present(HdNameDialog *self)
{
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->name));
}

/* Adding */

static void add(HdPartPage *page, const HdPartGroup *group, const HdPartKind *kind, const char *name)
{
    HdDocument *document = document_of(page);
    g_autoptr(HdRulebookSource) source = hd_editing_begin(document);
    g_autoptr(GError) error = NULL;
    g_autofree char *label = g_strdup_printf(_("Add: %s"), _(kind->noun));
    HdPartPlace place = place_of(page);
    if (!hd_part_add(source, &place, group, kind, name, &error) ||
        !hd_editing_finish(document, source, label, FALSE, &error)) {
        hd_editing_toast_fault(document, error);
        return;
    }
    hd_part_page_open(page, place);
    hd_part_page_focus_form(page);
}

static void on_add(HdNameDialog *self)
{
    g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(self->name)));
    g_signal_handlers_disconnect_by_data(self->page, self);
    add(self->page, self->group, self->kinds->pdata[self->chosen], name);
}

static void check_addition(HdNameDialog *self)
{
    const HdPartKind *kind = self->kinds->pdata[self->chosen];
    g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(self->name)));
    gboolean is_words = strstr(kind->fresh, "label=\"@name") == NULL && strstr(kind->fresh, ">@name") != NULL;
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->name), is_words ? _("What it says") : _("Name"));
    gtk_widget_set_sensitive(GTK_WIDGET(self->name), hd_kind_asks_name(kind));
    adw_message_dialog_set_body(ADW_MESSAGE_DIALOG(self), kind->help ? _(kind->help) : "");
    adw_message_dialog_set_response_enabled(ADW_MESSAGE_DIALOG(self), "proceed",
                                            *name || !hd_kind_asks_name(kind));
}

static void on_kind_picked(HdNameDialog *self, guint position)
{
    self->chosen = position;
    check_addition(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->name));
}

void hd_part_ask_to_add(HdPartPage *page, const HdPartGroup *group)
{
    g_autoptr(GPtrArray) kinds = hd_group_kinds(hd_part_page_get_part(page), group);
    const HdPartKind *first = kinds->pdata[0];
    if (kinds->len == 1 && !hd_kind_asks_name(first)) {
        add(page, group, first, NULL);
        return;
    }
    const char *what = kinds->len == 1 ? first->noun
                       : group->owner  ? N_("Field")
                       : *group->title ? group->title
                                       : hd_part_page_get_section(page)->title;
    g_autofree char *heading = g_strdup_printf(_("Add: %s"), _(what));
    g_autofree const char **nouns = g_new0(const char *, kinds->len + 1);
    for (guint i = 0; i < kinds->len; i++)
        nouns[i] = _(((const HdPartKind *)kinds->pdata[i])->noun);
    HdNameDialog *self = dialog_new(page, heading, G_CALLBACK(on_add));
    self->group = group;
    self->kinds = g_ptr_array_ref(kinds);
    hd_picker_show(HD_PICKER(self->kind), nouns, 0);
    gtk_widget_set_visible(self->kind, kinds->len > 1);
    g_signal_connect_swapped(self->name, "changed", G_CALLBACK(check_addition), self);
    check_addition(self);
    present(self);
}

/* Renaming */

/* NULL for a part that has no label. */
static const char *typed_label(HdNameDialog *self)
{
    return gtk_widget_get_visible(GTK_WIDGET(self->name)) ? gtk_editable_get_text(self->name) : NULL;
}

static void on_rename(HdNameDialog *self)
{
    HdDocument *document = document_of(self->page);
    g_autoptr(HdRulebookSource) source = hd_editing_begin(document);
    g_autoptr(GError) error = NULL;
    HdGrimoire *next = hd_rulebook_rename(hd_document_get_grimoire(document), source, place_of(self->page),
                                          typed_label(self), gtk_editable_get_text(self->id), &error);
    if (!hd_editing_take(document, next, _("Rename a Part of the Rulebook"), FALSE, &error))
        hd_editing_toast_fault(document, error);
}

static void check_rename(HdNameDialog *self)
{
    g_autoptr(HdRulebookSource) source = hd_editing_begin(document_of(self->page));
    g_autoptr(GError) error = NULL;
    g_autoptr(HdRulebook) renamed = hd_part_rename(source, place_of(self->page), typed_label(self),
                                                   gtk_editable_get_text(self->id), &error)
                                        ? hd_rulebook_source_load(source, &error)
                                        : NULL;
    g_autofree char *fault = error ? hd_editing_fault(error) : NULL;
    hd_label_show(self->fault, fault);
    adw_message_dialog_set_response_enabled(ADW_MESSAGE_DIALOG(self), "proceed",
                                            renamed && hd_rulebook_source_is_changed(source));
}

static void follow_name(HdNameDialog *self)
{
    const xmlNode *part = hd_part_page_get_part(self->page);
    g_autofree char *id =
        hd_part_free_id(part->parent, (const char *)part->name, gtk_editable_get_text(self->name), part);
    if (g_str_equal(id, gtk_editable_get_text(self->id)))
        check_rename(self);
    else
        gtk_editable_set_text(self->id, id);
}

void hd_part_ask_to_rename(HdPartPage *page)
{
    const xmlNode *part = hd_part_page_get_part(page);
    const char *label = hd_xml_get(part, "label");
    HdNameDialog *self = dialog_new(page, _("Rename"), G_CALLBACK(on_rename));
    adw_message_dialog_set_body(
        ADW_MESSAGE_DIALOG(self),
        _("Every formula and this grimoire follow now, and other grimoires when they are opened."));
    adw_message_dialog_set_response_label(ADW_MESSAGE_DIALOG(self), "proceed", _("_Rename"));
    gtk_editable_set_text(self->name, label ? label : "");
    gtk_editable_set_text(self->id, hd_xml_get(part, "id"));
    gtk_widget_set_visible(GTK_WIDGET(self->name), label != NULL);
    gtk_widget_set_visible(self->id_row, TRUE);
    g_signal_connect_swapped(self->name, "changed", G_CALLBACK(follow_name), self);
    g_signal_connect_swapped(self->id, "changed", G_CALLBACK(check_rename), self);
    check_rename(self);
    present(self);
}

/* Deleting */

static void on_delete_answered(HdPartPage *page, const char *response)
{
    /* An outside editor may have taken the part away meanwhile. */
    if (!g_str_equal(response, "destroy") || !hd_part_page_get_kind(page))
        return;
    HdDocument *document = document_of(page);
    g_autoptr(HdRulebookSource) source = hd_editing_begin(document);
    g_autoptr(GError) error = NULL;
    g_autofree char *title = hd_part_title(hd_part_page_get_part(page));
    g_autofree char *told = g_strdup_printf(_("“%s” was deleted"), title);
    HdPartPlace place = place_of(page);
    hd_part_page_go_up(page);
    if (hd_part_delete(source, place, &error) &&
        hd_editing_finish(document, source, _("Delete a Part of the Rulebook"), FALSE, &error))
        hd_document_toast_undo(document, told);
    else
        hd_editing_toast_fault(document, error);
}

void hd_part_ask_to_delete(HdPartPage *page)
{
    gboolean possible = FALSE;
    g_autoptr(GPtrArray) lines =
        hd_deletion_consequences(hd_document_get_grimoire(document_of(page)), place_of(page), &possible);
    if (lines->len == 0) {
        on_delete_answered(page, "destroy");
        return;
    }
    g_ptr_array_add(lines, NULL);
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(page)));
    g_autofree char *body = g_strjoinv("\n\n", (char **)lines->pdata);
    g_autofree char *title = hd_part_title(hd_part_page_get_part(page));
    g_autofree char *heading =
        g_strdup_printf(possible ? _("Delete “%s”?") : _("“%s” Is Still Needed"), title);
    if (possible)
        hd_ask(window, heading, body, _("_Delete"), NULL, G_CALLBACK(on_delete_answered), page);
    else
        hd_alert(window, heading, body);
}

static void hd_name_dialog_finalize(GObject *object)
{
    g_clear_pointer(&HD_NAME_DIALOG(object)->kinds, g_ptr_array_unref);
    G_OBJECT_CLASS(hd_name_dialog_parent_class)->finalize(object);
}

static void hd_name_dialog_class_init(HdNameDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = hd_name_dialog_finalize;
    g_type_ensure(HD_TYPE_PICKER);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/name-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, HdNameDialog, kind);
    gtk_widget_class_bind_template_child(widget_class, HdNameDialog, name);
    gtk_widget_class_bind_template_child(widget_class, HdNameDialog, id_row);
    gtk_widget_class_bind_template_child(widget_class, HdNameDialog, id);
    gtk_widget_class_bind_template_child(widget_class, HdNameDialog, fault);
    gtk_widget_class_bind_template_callback(widget_class, on_kind_picked);
}

static void hd_name_dialog_init(HdNameDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
