#include "rules-page.h"

#include <glib/gi18n-lib.h>

#include "field-list.h"
#include "house-edits.h"
#include "impact-list.h"
#include "rule-table.h"
#include "split-box.h"
#include "sweep.h"
#include "tried-rules.h"
#include "turn-box.h"
#include "widgets.h"
#include "worker.h"

struct _HdRulesPage {
    HdView parent_instance;
    GtkLabel *summary, *own_title, *own_text;
    HdFieldList *fields;
    GtkBox *tables;
    GtkWidget *reset_all, *verdict, *start_own, *own_buttons;
    HdWorker *worker;
    HdImpactList *impact;
    GtkWidget *sought; /* the row that is pointed out; a weak pointer */

    HdGrimoire *accepted; /* the document's */
    HdGrimoire *draft;    /* the same, with the rules that are being tried */
};

G_DEFINE_FINAL_TYPE(HdRulesPage, hd_rules_page, HD_TYPE_VIEW)

static gpointer work(const HdBalanceQuestion *question, HdProgress progress, GError **error)
{
    const HdSetup *before = question->others->pdata[0];
    return hd_impact_new(before->grimoire, question->setup->grimoire, progress.cancellable, error);
}

static void show_impact(gpointer page, gpointer impact)
{
    hd_impact_list_take(HD_RULES_PAGE(page)->impact, impact);
}

static void show_summary(HdRulesPage *self)
{
    const HdRulebook *rulebook = hd_grimoire_rulebook(self->accepted);
    guint n = hd_house_rules_count_changes(self->accepted, NULL);
    g_autofree char *changed =
        g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "This grimoire has %u house rule.",
                                    "This grimoire has %u house rules.", n),
                        n);
    const char *plain = rulebook->fields[HD_OWNER_HOUSE].n ? _("This grimoire plays by the book.")
                                                           : _("This rulebook has no switches or tables.");
    gtk_label_set_text(self->summary, n ? changed : plain);
    gtk_widget_set_visible(self->reset_all, hd_house_rules_count_changes(self->draft, NULL) > 0);
}

/* Takes `draft`. */
static void show_draft(HdRulesPage *self, HdGrimoire *draft)
{
    static const HdBalanceJob job = {work, show_impact, (GDestroyNotify)hd_impact_free};
    g_clear_pointer(&self->draft, hd_grimoire_unref);
    self->draft = draft;
    g_autoptr(HdSetup) before = hd_setup_new(self->accepted, NULL, NULL, NULL);
    g_autoptr(HdSetup) after = hd_setup_new(draft, NULL, NULL, NULL);
    hd_field_list_show(self->fields, after, &hd_grimoire_rulebook(draft)->fields[HD_OWNER_HOUSE], 0);
    for (GtkWidget *table = gtk_widget_get_first_child(GTK_WIDGET(self->tables)); table;
         table = gtk_widget_get_next_sibling(table))
        hd_rule_table_show(HD_RULE_TABLE(table), after);
    show_summary(self);

    gboolean pending = hd_house_rules_count_changes(draft, self->accepted) > 0;
    gtk_widget_set_visible(self->verdict, pending);
    g_autoptr(GPtrArray) others = hd_setups_for_casters(before, 1);
    if (pending)
        hd_worker_ask(self->worker, &job, self, after, others, NULL, 0);
    else
        hd_worker_say(self->worker, _("Try a Rule"),
                      _("Change a switch or a number to see which weaves it changes, and by how much, before "
                        "you accept it."));
}

static void on_edited(HdRulesPage *self, const HdFieldEdit *edit)
{
    g_autoptr(HdGrimoire) tried = hd_house_rule_set(self->draft, edit->ref.field, edit->value);
    hd_tried_rules_set(hd_view_get_document(HD_VIEW(self)), tried);
}

static void on_reset_all(HdRulesPage *self)
{
    g_autoptr(HdGrimoire) tried = hd_house_rules_take(self->accepted, NULL);
    hd_tried_rules_set(hd_view_get_document(HD_VIEW(self)), tried);
}

static void on_discard(HdRulesPage *self)
{
    hd_tried_rules_set(hd_view_get_document(HD_VIEW(self)), NULL);
}

static void on_accept(HdRulesPage *self)
{
    HdDocument *document = hd_view_get_document(HD_VIEW(self));
    hd_tried_rules_accept(document);
    hd_document_toast_undo(document, _("House rules changed"));
}

static void show_rulebook(HdRulesPage *self, HdRulebook *rulebook)
{
    hd_box_trim(self->tables, gtk_widget_get_first_child(GTK_WIDGET(self->tables)));
    for (guint i = 0; i < rulebook->tables->len; i++) {
        GtkWidget *table = hd_rule_table_new(rulebook, rulebook->tables->pdata[i]);
        g_signal_connect_swapped(table, "edited", G_CALLBACK(on_edited), self);
        gtk_box_append(self->tables, table);
    }
    gtk_widget_set_visible(GTK_WIDGET(self->tables), rulebook->tables->len > 0);

    g_autofree char *path = rulebook->file ? g_file_get_parse_name(rulebook->file) : NULL;
    g_autofree char *text =
        path
            ? g_strdup_printf(_("Its rulebook is %s. Save that in any editor and this window follows."), path)
            : g_strdup(_(
                  "To add an element or a form, or to change a formula, extend the rulebook with your own."));
    gtk_label_set_text(self->own_title, path ? rulebook->name : _("A System of Your Own"));
    gtk_label_set_text(self->own_text, text);
    gtk_widget_set_visible(self->start_own, !path);
    gtk_widget_set_visible(self->own_buttons, path != NULL);
}

static void refresh(HdView *view, HdDocument *document)
{
    HdRulesPage *self = HD_RULES_PAGE(view);
    HdGrimoire *grimoire = hd_document_get_grimoire(document);
    const HdGrimoire *tried = hd_tried_rules_get(document);
    const HdGrimoire *rules = tried ? tried : grimoire;
    if (grimoire == self->accepted && hd_house_rules_count_changes(self->draft, rules) == 0)
        return;
    g_autoptr(HdGrimoire) old = self->accepted;
    self->accepted = hd_grimoire_ref(grimoire);
    gboolean same_book = old && hd_grimoire_rulebook(old) == hd_grimoire_rulebook(grimoire);
    if (!same_book)
        show_rulebook(self, hd_grimoire_rulebook(grimoire));
    show_draft(self, hd_house_rules_take(grimoire, rules));
}

/* The page scrolls to the focus only once it has been laid out. */
static gboolean focus_row(GtkWidget *row, GdkFrameClock *clock, gpointer data)
{
    if (gtk_widget_get_height(row) == 0)
        return G_SOURCE_CONTINUE;
    GtkWidget *body = gtk_list_box_row_get_child(GTK_LIST_BOX_ROW(row));
    gtk_root_set_focus(gtk_widget_get_root(row), NULL);
    gtk_widget_child_focus(body, GTK_DIR_TAB_BACKWARD);
    return G_SOURCE_REMOVE;
}

static void set_sought(HdRulesPage *self, GtkWidget *row)
{
    if (self->sought)
        gtk_widget_remove_css_class(self->sought, "sought");
    g_set_weak_pointer(&self->sought, row);
    if (!row)
        return;
    gtk_widget_add_css_class(row, "sought");
    gtk_widget_add_tick_callback(row, focus_row, NULL, NULL);
}

void hd_rules_page_point_out(HdRulesPage *self, const char *id)
{
    if (!self->accepted)
        return;
    const HdFields *fields = &hd_grimoire_rulebook(self->accepted)->fields[HD_OWNER_HOUSE];
    set_sought(self, hd_field_list_unfold(self->fields, hd_fields_find(fields, id)));
}

/* A flipped switch looks as if it were in force, so leaving a draft behind is worth a word. */
static void hd_rules_page_unmap(GtkWidget *widget)
{
    HdRulesPage *self = HD_RULES_PAGE(widget);
    GTK_WIDGET_CLASS(hd_rules_page_parent_class)->unmap(widget);
    set_sought(self, NULL);
    if (!gtk_widget_get_visible(self->verdict) ||
        !gtk_widget_get_visible(GTK_WIDGET(gtk_widget_get_root(widget))))
        return;
    g_autoptr(AdwToast) toast = adw_toast_new(_("The changed house rules are not yet in force"));
    adw_toast_set_button_label(toast, _("Review"));
    adw_toast_set_action_name(toast, "win.house-rules");
    g_signal_emit_by_name(hd_view_get_document(HD_VIEW(self)), "toast", toast);
}

static void hd_rules_page_finalize(GObject *object)
{
    g_clear_weak_pointer(&HD_RULES_PAGE(object)->sought);
    g_clear_pointer(&HD_RULES_PAGE(object)->accepted, hd_grimoire_unref);
    g_clear_pointer(&HD_RULES_PAGE(object)->draft, hd_grimoire_unref);
    G_OBJECT_CLASS(hd_rules_page_parent_class)->finalize(object);
}

static void hd_rules_page_class_init(HdRulesPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = hd_rules_page_finalize;
    HD_VIEW_CLASS(klass)->refresh = refresh;
    widget_class->unmap = hd_rules_page_unmap;
    g_type_ensure(HD_TYPE_FIELD_LIST);
    g_type_ensure(HD_TYPE_IMPACT_LIST);
    g_type_ensure(HD_TYPE_WORKER);
    g_type_ensure(HD_TYPE_SPLIT_BOX);
    g_type_ensure(HD_TYPE_TURN_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/rules-page.ui");
    gtk_widget_class_bind_template_child(widget_class, HdRulesPage, summary);
    gtk_widget_class_bind_template_child(widget_class, HdRulesPage, own_title);
    gtk_widget_class_bind_template_child(widget_class, HdRulesPage, own_text);
    gtk_widget_class_bind_template_child(widget_class, HdRulesPage, fields);
    gtk_widget_class_bind_template_child(widget_class, HdRulesPage, tables);
    gtk_widget_class_bind_template_child(widget_class, HdRulesPage, reset_all);
    gtk_widget_class_bind_template_child(widget_class, HdRulesPage, verdict);
    gtk_widget_class_bind_template_child(widget_class, HdRulesPage, start_own);
    gtk_widget_class_bind_template_child(widget_class, HdRulesPage, own_buttons);
    gtk_widget_class_bind_template_child(widget_class, HdRulesPage, worker);
    gtk_widget_class_bind_template_child(widget_class, HdRulesPage, impact);
    gtk_widget_class_bind_template_callback(widget_class, on_edited);
    gtk_widget_class_bind_template_callback(widget_class, on_reset_all);
    gtk_widget_class_bind_template_callback(widget_class, on_discard);
    gtk_widget_class_bind_template_callback(widget_class, on_accept);
}

static void hd_rules_page_init(HdRulesPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
