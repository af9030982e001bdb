#include "balance-view.h"

#include <glib/gi18n-lib.h>

#include "casters-page.h"
#include "compare-page.h"
#include "dice-page.h"
#include "endurance-page.h"
#include "odds-page.h"
#include "own-dialog.h"
#include "picker.h"
#include "pin.h"
#include "rules-page.h"
#include "sweep-page.h"
#include "sweep.h"

#define WINDOW_KEY "hd-balance-view"

struct _HdBalanceView {
    HdView parent_instance;
    GtkWidget *subject;
    HdPicker *weave, *caster;
    GtkStack *veil, *pages;
};

G_DEFINE_FINAL_TYPE(HdBalanceView, hd_balance_view, HD_TYPE_VIEW)

static void refresh(HdView *view, HdDocument *document)
{
    HdBalanceView *self = HD_BALANCE_VIEW(view);
    const HdSetup *setup = hd_document_get_setup(document);
    guint n = hd_grimoire_n_weaves(setup->grimoire);
    hd_picker_show_weaves(self->weave, setup);
    const HdCaster *chosen = hd_document_get_viewpoint(document).caster;
    /* Translators: a caster's name */
    g_autofree char *usual = g_strdup_printf(_("As usual: %s"), setup->caster->name);
    hd_picker_show_casters(self->caster, setup->grimoire, chosen ? _("Whoever usually casts it") : usual,
                           chosen ? chosen->name : NULL);
    gtk_widget_set_visible(self->subject, n > 0);
    gtk_stack_set_visible_child_name(self->veil,
                                     hd_grimoire_hides_numbers(setup->grimoire) ? "hidden" : "shown");
    gtk_widget_set_visible(GTK_WIDGET(self->caster), hd_grimoire_n_casters(setup->grimoire) > 1);
}

static void on_weave_picked(HdBalanceView *self, guint position)
{
    HdDocument *document = hd_view_get_document(HD_VIEW(self));
    hd_document_select(document, hd_grimoire_weave(hd_document_get_grimoire(document), position)->id);
}

static void on_caster_picked(HdBalanceView *self, guint position)
{
    HdDocument *document = hd_view_get_document(HD_VIEW(self));
    const HdGrimoire *grimoire = hd_document_get_grimoire(document);
    hd_document_cast_as(document, position ? hd_grimoire_caster(grimoire, position - 1) : NULL);
}

/* The window's actions find the view through this. */
static void hd_balance_view_root(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(hd_balance_view_parent_class)->root(widget);
    g_object_set_data(G_OBJECT(gtk_widget_get_root(widget)), WINDOW_KEY, widget);
}

static void hd_balance_view_class_init(HdBalanceViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    HD_VIEW_CLASS(klass)->refresh = refresh;
    widget_class->root = hd_balance_view_root;
    g_type_ensure(HD_TYPE_CASTERS_PAGE);
    g_type_ensure(HD_TYPE_COMPARE_PAGE);
    g_type_ensure(HD_TYPE_DICE_PAGE);
    g_type_ensure(HD_TYPE_ENDURANCE_PAGE);
    g_type_ensure(HD_TYPE_ODDS_PAGE);
    g_type_ensure(HD_TYPE_PICKER);
    g_type_ensure(HD_TYPE_RULES_PAGE);
    g_type_ensure(HD_TYPE_SWEEP_PAGE);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    gtk_widget_class_set_css_name(widget_class, "balance");
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/balance-view.ui");
    gtk_widget_class_bind_template_child(widget_class, HdBalanceView, subject);
    gtk_widget_class_bind_template_child(widget_class, HdBalanceView, weave);
    gtk_widget_class_bind_template_child(widget_class, HdBalanceView, caster);
    gtk_widget_class_bind_template_child(widget_class, HdBalanceView, pages);
    gtk_widget_class_bind_template_child(widget_class, HdBalanceView, veil);
    gtk_widget_class_bind_template_callback(widget_class, on_weave_picked);
    gtk_widget_class_bind_template_callback(widget_class, on_caster_picked);
}

static void hd_balance_view_init(HdBalanceView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static GtkWidget *show_page(GtkWidget *window, const char *page)
{
    gtk_widget_activate_action(window, "win.view", "s", "balance");
    HdBalanceView *self = g_object_get_data(G_OBJECT(window), WINDOW_KEY);
    gtk_stack_set_visible_child_name(self->pages, page);
    return gtk_stack_get_visible_child(self->pages);
}

static void house_rules(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    show_page(window, "rules");
}

static void house_rule(GSimpleAction *action, GVariant *id, gpointer window)
{
    hd_rules_page_point_out(HD_RULES_PAGE(show_page(window, "rules")), g_variant_get_string(id, NULL));
}

static void own_rulebook(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    hd_own_dialog_present(window);
}

static void edit_rulebook(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    hd_own_rulebook_edit(window);
}

static void show_rulebook(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    hd_own_rulebook_show_folder(window);
}

static void compare(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    show_page(window, "compare");
}

static void pin_weave(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    HdDocument *document = hd_document_of(window);
    const HdWeave *weave = hd_document_get_weave(document);
    if (!weave)
        return;
    hd_pin_selected(document);
    HdBalanceView *self = g_object_get_data(window, WINDOW_KEY);
    if (self && gtk_widget_get_mapped(gtk_stack_get_child_by_name(self->pages, "compare")))
        return;
    g_autofree char *title = g_markup_printf_escaped(_("Pinned “%s”"), weave->name);
    g_autoptr(AdwToast) toast = adw_toast_new(title);
    adw_toast_set_button_label(toast, _("Compare"));
    adw_toast_set_action_name(toast, "win.compare");
    g_signal_emit_by_name(document, "toast", toast);
}

void hd_balance_add_actions(GtkApplicationWindow *window)
{
    static const GActionEntry entries[] = {
        {"house-rules", house_rules},     {"own-rulebook", own_rulebook}, {"edit-rulebook", edit_rulebook},
        {"show-rulebook", show_rulebook}, {"pin-weave", pin_weave},       {"compare", compare},
        {"house-rule", house_rule, "s"},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), window);
}
