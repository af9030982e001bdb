#include "balance-view.h"

#include <glib/gi18n-lib.h>

#include "casters-page.h"
#include "compare-page.h"
#include "dice-page.h"
#include "endurance-page.h"
#include "exploit-page.h"
#include "own-dialog.h"
#include "picker.h"
#include "pin.h"
#include "play.h"
#include "progression-page.h"
#include "rules-page.h"
#include "sequence-page.h"
#include "sweep-page.h"
#include "turn-box.h"
#include "widgets.h"
#include "worth-page.h"

#define WINDOW_KEY "hd-balance-view"

enum {
    HAS_WEAVE = 1 << 0,     /* it follows that picker */
    HAS_CASTER = 1 << 1,    /* likewise */
    EACH_WEAVE = 1 << 2,    /* so no one caster is the usual one */
    AS_THEY_STAND = 1 << 3, /* its casters are not rested first */
    OF_A_CAST = HAS_WEAVE | HAS_CASTER | AS_THEY_STAND,
};

typedef struct {
    const char *name, *title, *question;
    GType (*type)(void);
    guint traits;
    const char *heading; /* of the group that it begins */
} Page;

static const Page all_pages[] = {
    {"sweep", N_("Sweep"), N_("What happens as a field changes?"), hd_sweep_page_get_type, OF_A_CAST,
     N_("This weave")},
    {"endurance", N_("Endurance"), N_("How many times can it be cast?"), hd_endurance_page_get_type,
     OF_A_CAST},
    {"compare", N_("Compare"), N_("How does it differ from others, or from what it was?"),
     hd_compare_page_get_type, OF_A_CAST},
    {"worth", N_("Worth"), N_("Which weaves give too much, or too little, for their cost?"),
     hd_worth_page_get_type, HAS_CASTER | EACH_WEAVE | AS_THEY_STAND, N_("The whole grimoire")},
    {"casters", N_("Casters"), N_("Who can cast what?"), hd_casters_page_get_type, AS_THEY_STAND},
    {"progression", N_("Progression"), N_("When does each weave come within reach?"),
     hd_progression_page_get_type, HAS_CASTER},
    {"sequences", N_("Sequences"), N_("Will a run of casts come off?"), hd_sequence_page_get_type,
     HAS_CASTER | EACH_WEAVE | AS_THEY_STAND},
    {"exploits", N_("Exploits"), N_("What is the best weave that the rules allow?"), hd_exploit_page_get_type,
     HAS_CASTER | AS_THEY_STAND, N_("The rules")},
    {"rules", N_("House Rules"), N_("What would another rule change?"), hd_rules_page_get_type,
     AS_THEY_STAND},
    {"dice", N_("Dice"), N_("How do these dice fall?"), hd_dice_page_get_type},
};

struct _HdBalanceView {
    HdView parent_instance;
    AdwFlap *flap;
    GtkListBox *list;
    GtkLabel *question, *worn;
    GtkWidget *toggle, *subject, *pin, *wear;
    HdPicker *weave, *caster;
    GtkStack *veil, *pages;
    const Page *page;
};

G_DEFINE_FINAL_TYPE(HdBalanceView, hd_balance_view, HD_TYPE_VIEW)

/* An evening of play changes every figure here, and no gauge is in view to say so. */
static void show_wear(HdBalanceView *self, const HdGrimoire *grimoire)
{
    g_autofree char *names = self->page->traits & AS_THEY_STAND ? hd_party_worn(grimoire) : NULL;
    /* Translators: one caster's name, or several */
    g_autofree char *text =
        names ? g_strdup_printf(_("Figures allow for what play has done to %s."), names) : NULL;
    hd_label_show(self->worn, text);
    gtk_widget_set_visible(self->wear, names != NULL);
}

static void refresh(HdView *view, HdDocument *document)
{
    HdBalanceView *self = HD_BALANCE_VIEW(view);
    const HdSetup *setup = hd_document_get_setup(document);
    guint n = hd_grimoire_n_weaves(setup->grimoire);
    hd_picker_show_weaves(self->weave, setup);
    const HdCaster *chosen = hd_document_get_viewpoint(document).caster;
    /* Translators: a caster's name */
    g_autofree char *usual = g_strdup_printf(_("As usual: %s"), setup->caster->name);
    gboolean names_one = !chosen && !(self->page->traits & EACH_WEAVE);
    hd_picker_show_casters(self->caster, setup->grimoire, names_one ? usual : _("Whoever usually casts it"),
                           chosen ? chosen->name : NULL);
    gtk_widget_set_visible(self->subject, n > 0);
    show_wear(self, setup->grimoire);
    gtk_stack_set_visible_child_name(self->veil,
                                     hd_grimoire_hides_numbers(setup->grimoire) ? "hidden" : "shown");
    gtk_widget_set_visible(GTK_WIDGET(self->caster),
                           (self->page->traits & HAS_CASTER) && hd_grimoire_n_casters(setup->grimoire) > 1);
}

/* A page is made when it is first wanted. */
static void on_row_selected(HdBalanceView *self, GtkListBoxRow *row)
{
    if (!row)
        return;
    const Page *page = self->page = &all_pages[gtk_list_box_row_get_index(row)];
    if (!gtk_stack_get_child_by_name(self->pages, page->name))
        gtk_stack_add_titled(self->pages, g_object_new(page->type(), NULL), page->name, _(page->title));
    gtk_stack_set_visible_child_name(self->pages, page->name);
    gtk_label_set_text(self->question, _(page->question));
    gtk_widget_set_visible(GTK_WIDGET(self->weave), (page->traits & HAS_WEAVE) != 0);
    gtk_widget_set_visible(self->pin, (page->traits & HAS_WEAVE) != 0);
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        refresh(HD_VIEW(self), hd_view_get_document(HD_VIEW(self)));
}

static void on_row_activated(HdBalanceView *self)
{
    adw_flap_set_reveal_flap(self->flap, !adw_flap_get_folded(self->flap));
}

static void show_toggle(HdBalanceView *self)
{
    gtk_widget_set_visible(self->toggle, adw_flap_get_folded(self->flap));
}

static void add_heading(GtkListBoxRow *row, GtkListBoxRow *before, gpointer unused)
{
    const char *heading = all_pages[gtk_list_box_row_get_index(row)].heading;
    if (heading && !gtk_list_box_row_get_header(row)) {
        GtkWidget *label = hd_text_label_new("group");
        gtk_label_set_text(GTK_LABEL(label), _(heading));
        gtk_list_box_row_set_header(row, label);
    }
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
    g_type_ensure(HD_TYPE_PICKER);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    gtk_widget_class_set_css_name(widget_class, "balance");
    g_type_ensure(HD_TYPE_TURN_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/balance-view.ui");
    gtk_widget_class_bind_template_child(widget_class, HdBalanceView, subject);
    gtk_widget_class_bind_template_child(widget_class, HdBalanceView, weave);
    gtk_widget_class_bind_template_child(widget_class, HdBalanceView, caster);
    gtk_widget_class_bind_template_child(widget_class, HdBalanceView, pages);
    gtk_widget_class_bind_template_child(widget_class, HdBalanceView, veil);
    gtk_widget_class_bind_template_child(widget_class, HdBalanceView, flap);
    gtk_widget_class_bind_template_child(widget_class, HdBalanceView, list);
    gtk_widget_class_bind_template_child(widget_class, HdBalanceView, question);
    gtk_widget_class_bind_template_child(widget_class, HdBalanceView, toggle);
    gtk_widget_class_bind_template_child(widget_class, HdBalanceView, pin);
    gtk_widget_class_bind_template_child(widget_class, HdBalanceView, wear);
    gtk_widget_class_bind_template_child(widget_class, HdBalanceView, worn);
    gtk_widget_class_bind_template_callback(widget_class, on_row_selected);
    gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_weave_picked);
    gtk_widget_class_bind_template_callback(widget_class, on_caster_picked);
}

static void hd_balance_view_init(HdBalanceView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_object_bind_property(self->flap, "reveal-flap", self->toggle, "active",
                           G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
    hd_widget_follow(self, self->flap, "notify::folded", G_CALLBACK(show_toggle));
    gtk_list_box_set_header_func(self->list, add_heading, NULL, NULL);
    for (const Page *page = all_pages; page < all_pages + G_N_ELEMENTS(all_pages); page++) {
        GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", _(page->title), "xalign", 0.0, NULL);
        gtk_list_box_append(self->list, label);
        hd_widget_set_label(gtk_widget_get_parent(label), _(page->title));
        hd_widget_set_tooltip(gtk_widget_get_parent(label), _(page->question));
    }
    gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, 0));
}

static GtkWidget *show_page(GtkWidget *window, const char *page)
{
    gtk_widget_activate_action(window, "win.view", "s", "balance");
    HdBalanceView *self = g_object_get_data(G_OBJECT(window), WINDOW_KEY);
    for (guint i = 0; i < G_N_ELEMENTS(all_pages); i++)
        if (g_str_equal(all_pages[i].name, page))
            gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, (int)i));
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

static void balance_page(GSimpleAction *action, GVariant *name, gpointer window)
{
    show_page(window, g_variant_get_string(name, NULL));
}

static void pin_weave(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    HdDocument *document = hd_document_of(window);
    const HdWeave *weave = hd_document_get_weave(document);
    if (!weave)
        return;
    hd_pin_selected(document);
    HdBalanceView *self = g_object_get_data(window, WINDOW_KEY);
    if (self && gtk_widget_get_mapped(GTK_WIDGET(self)) && self->page->type == hd_compare_page_get_type)
        return;
    g_autofree char *title = g_markup_printf_escaped(_("Pinned “%s”"), weave->name);
    g_autoptr(AdwToast) toast = adw_toast_new(title);
    adw_toast_set_button_label(toast, _("Compare"));
    adw_toast_set_detailed_action_name(toast, "win.balance-page::compare");
    g_signal_emit_by_name(document, "toast", toast);
}

void hd_balance_add_actions(GtkApplicationWindow *window)
{
    static const GActionEntry entries[] = {
        {"house-rules", house_rules},     {"own-rulebook", own_rulebook}, {"edit-rulebook", edit_rulebook},
        {"show-rulebook", show_rulebook}, {"pin-weave", pin_weave},       {"balance-page", balance_page, "s"},
        {"house-rule", house_rule, "s"},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), window);
}
