#include "handout-view.h"

#include <glib/gi18n-lib.h>

#include "alert.h"
#include "delivery.h"
#include "export-bar.h"
#include "handout-form.h"
#include "job.h"
#include "page-preview.h"
#include "pane-tabs.h"
#include "printing.h"
#include "privacy.h"
#include "set-bar.h"
#include "weave-checklist.h"

/* A larger grimoire starts with only its selected weave ticked. */
enum { MOST_TICKED_AT_FIRST = 300 };
/* Pages take memory, and the preview's are laid out again at every change. */
enum { MOST_PREVIEWED = 500 };

struct _HdHandoutView {
    HdView parent_instance;
    HdSetBar *sets;
    HdWeaveChecklist *checklist;
    HdHandoutForm *form;
    HdPagePreview *preview;
    HdExportBar *export_bar;
    GtkStack *stack;
    AdwStatusPage *trouble;
    GtkWidget *edit_casters;
    GtkLabel *summary;
    GtkSpinner *spinner;

    HdOrder *order;
    HdJob *laying;   /* out the preview */
    HdJob *printing; /* while the pages to print are laid out */
};

G_DEFINE_FINAL_TYPE(HdHandoutView, hd_handout_view, HD_TYPE_VIEW)

static gpointer lay_out(gpointer order, HdProgress progress, GError **error)
{
    return hd_pages_new(order, progress, error);
}

static char *summary_text(const HdPages *pages, const HdOrder *order)
{
    const HdHandout *first = pages->handouts->pdata[0];
    guint n_packets = pages->handouts->len, n_pages = pages->pages->len;
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
    if (((const HdHandout *)pages->handouts->pdata[n_packets - 1])->is_cut)
        g_ptr_array_add(parts, g_strdup_printf(_("Previewing only the first %u weaves"), MOST_PREVIEWED));
    if (first->owner)
        g_ptr_array_add(
            parts,
            g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u packet", "%u packets", n_packets), n_packets));
    if (pages->n_cards > 0)
        g_ptr_array_add(parts,
                        g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u card", "%u cards", pages->n_cards),
                                        pages->n_cards));
    g_ptr_array_add(parts,
                    g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u page", "%u pages", n_pages), n_pages));
    g_ptr_array_add(parts, hd_receipt_text(&(HdReceipt){pages->n_continued}, order, " · "));
    g_ptr_array_add(parts, NULL);
    return g_strjoinv(" · ", (char **)parts->pdata);
}

static void on_ready_to_print(gpointer owner, gpointer result, const GError *error, gpointer order)
{
    HdHandoutView *self = owner;
    g_autoptr(HdPages) pages = result;
    gtk_spinner_set_spinning(self->spinner, self->laying != NULL);
    if (pages)
        hd_print_pages(GTK_WIDGET(self), pages);
    else
        hd_alert(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), _("Could Not Print"), error->message);
}

static void on_laid_out(gpointer owner, gpointer result, const GError *error, gpointer order)
{
    HdHandoutView *self = owner;
    g_autoptr(HdPages) pages = result;
    gtk_spinner_set_spinning(self->spinner, self->printing != NULL);

    g_autofree char *text =
        pages ? summary_text(pages, self->order) : g_markup_escape_text(error->message, -1);
    gtk_label_set_text(self->summary, pages ? text : "");
    if (pages) {
        hd_page_preview_show(self->preview, pages);
    } else {
        gboolean is_too_much = g_error_matches(error, HD_ERROR, HD_ERROR_LIMIT);
        adw_status_page_set_title(self->trouble,
                                  is_too_much ? _("Too Much to Hand Out") : _("Nothing to Hand Out"));
        adw_status_page_set_description(
            self->trouble, self->order->weaves->len > 0 ? text : _("Tick the weaves that you want."));
        gtk_widget_set_visible(self->edit_casters,
                               self->order->options.packets && self->order->weaves->len > 0 && !is_too_much);
        hd_export_bar_offer(self->export_bar, NULL);
    }
    gtk_stack_set_visible_child(self->stack, pages ? GTK_WIDGET(self->preview) : GTK_WIDGET(self->trouble));
}

/* Reads the order from the controls, and starts on its pages. */
static void reorder(HdHandoutView *self)
{
    g_clear_pointer(&self->order, hd_order_free);
    self->order = hd_order_new(hd_document_get_grimoire(hd_view_get_document(HD_VIEW(self))));
    hd_handout_form_fill(self->form, self->order);
    hd_weave_checklist_fill(self->checklist, self->order);
    hd_set_bar_show(self->sets, self->order);
    hd_export_bar_offer(self->export_bar, self->order->weaves->len > 0 ? self->order : NULL);

    static const HdJobKind laying = {lay_out, on_laid_out, (GDestroyNotify)hd_order_free,
                                     (GDestroyNotify)hd_pages_unref};
    gtk_spinner_start(self->spinner);
    HdOrder *preview = hd_order_copy(self->order);
    preview->most = MOST_PREVIEWED;
    hd_job_start(&self->laying, &laying, self, preview);
}

static void on_options_changed(HdHandoutView *self)
{
    /* Packets are one step: they start from all that each player knows. */
    g_autoptr(HdOrder) next = hd_order_new(self->order->grimoire);
    hd_handout_form_fill(self->form, next);
    if (next->options.packets && !self->order->options.packets)
        hd_weave_checklist_tick(self->checklist, NULL);
    reorder(self);
}

static void on_set_picked(HdHandoutView *self, const HdHandoutSet *set)
{
    g_autoptr(HdOrder) order = hd_order_from_set(self->order->grimoire, set);
    hd_weave_checklist_tick_order(self->checklist, order);
    hd_handout_form_show(self->form, order);
    reorder(self);
}

static void hd_handout_view_refresh(HdView *view, HdDocument *document)
{
    HdHandoutView *self = HD_HANDOUT_VIEW(view);
    HdGrimoire *grimoire = hd_document_get_grimoire(document);
    if (self->order && self->order->grimoire == grimoire)
        return;
    hd_weave_checklist_show(self->checklist, grimoire);
    if (!self->order && hd_grimoire_n_weaves(grimoire) > MOST_TICKED_AT_FIRST)
        hd_weave_checklist_tick(self->checklist,
                                (const char *[]){hd_document_get_weave(document)->name, NULL});
    reorder(self);
    hd_handout_form_show(self->form, self->order);
}

static void hd_handout_view_dispose(GObject *object)
{
    g_clear_pointer(&HD_HANDOUT_VIEW(object)->order, hd_order_free);
    G_OBJECT_CLASS(hd_handout_view_parent_class)->dispose(object);
}

static void hd_handout_view_class_init(HdHandoutViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = hd_handout_view_dispose;
    HD_VIEW_CLASS(klass)->refresh = hd_handout_view_refresh;
    g_type_ensure(HD_TYPE_SET_BAR);
    g_type_ensure(HD_TYPE_WEAVE_CHECKLIST);
    g_type_ensure(HD_TYPE_HANDOUT_FORM);
    g_type_ensure(HD_TYPE_PAGE_PREVIEW);
    g_type_ensure(HD_TYPE_EXPORT_BAR);
    g_type_ensure(HD_TYPE_PANE_TABS);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/handout-view.ui");
    gtk_widget_class_bind_template_child(widget_class, HdHandoutView, sets);
    gtk_widget_class_bind_template_child(widget_class, HdHandoutView, checklist);
    gtk_widget_class_bind_template_child(widget_class, HdHandoutView, form);
    gtk_widget_class_bind_template_child(widget_class, HdHandoutView, preview);
    gtk_widget_class_bind_template_child(widget_class, HdHandoutView, export_bar);
    gtk_widget_class_bind_template_child(widget_class, HdHandoutView, stack);
    gtk_widget_class_bind_template_child(widget_class, HdHandoutView, trouble);
    gtk_widget_class_bind_template_child(widget_class, HdHandoutView, edit_casters);
    gtk_widget_class_bind_template_child(widget_class, HdHandoutView, summary);
    gtk_widget_class_bind_template_child(widget_class, HdHandoutView, spinner);
    gtk_widget_class_bind_template_callback(widget_class, reorder);
    gtk_widget_class_bind_template_callback(widget_class, on_options_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_set_picked);
}

static void hd_handout_view_init(HdHandoutView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static HdHandoutView *find_view(GtkWidget *widget)
{
    if (HD_IS_VIEW(widget))
        return HD_IS_HANDOUT_VIEW(widget) ? HD_HANDOUT_VIEW(widget) : NULL;
    HdHandoutView *found = NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = find_view(child);
    return found;
}

/* Up to date, even if the window has yet to map it. */
static HdHandoutView *bring_forward(GtkWidget *window)
{
    gtk_widget_activate_action(window, "win.view", "s", "handouts");
    HdHandoutView *self = find_view(window);
    hd_handout_view_refresh(HD_VIEW(self), hd_view_get_document(HD_VIEW(self)));
    return self;
}

static void on_print(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    HdHandoutView *self = bring_forward(window);
    static const HdJobKind printing = {lay_out, on_ready_to_print, (GDestroyNotify)hd_order_free,
                                       (GDestroyNotify)hd_pages_unref};
    gtk_spinner_start(self->spinner);
    hd_job_start(&self->printing, &printing, self, hd_order_copy(self->order));
}

static void on_hand_out(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    HdHandoutView *self = bring_forward(window);
    g_autofree const char **names = g_variant_get_strv(parameter, NULL);
    hd_weave_checklist_tick(self->checklist, names[0] ? names : NULL);
    reorder(self);
}

void hd_handouts_add_actions(GtkApplicationWindow *window)
{
    static const GActionEntry entries[] = {{"print", on_print}, {"hand-out", on_hand_out, "as"}};
    g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), window);
}
