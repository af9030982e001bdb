#include "handout-form.h"

#include <glib/gi18n-lib.h>

#include "picker.h"
#include "vocabulary.h"

struct _HdHandoutForm {
    AdwBin parent_instance;
    HdPicker *casters;
    GtkSpinButton *copies;
    GtkWidget *separate_row, *gm_row, *odds_row, *parts_row, *deck_group, *alike_row;
    GtkWidget *paper_row, *one_per_page_row, *bleed_row;

    /* A stateful action for each option, by its name, and "gm" and "hide-numbers". */
    GSimpleActionGroup *actions;
    HdOrder *shown; /* without weaves */
};

G_DEFINE_FINAL_TYPE(HdHandoutForm, hd_handout_form, ADW_TYPE_BIN)

static guint changed_signal;

/* Each has the id of its action. */
static const char *const switches[] = {"packets",     "separate",     "gm",    "hide-numbers", "backs",
                                       "backs-alike", "one-per-page", "bleed", "low-ink"};

static void show_state(HdHandoutForm *self, const char *name, GVariant *state)
{
    g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self->actions), name)),
                              state);
}

static GVariant *state_of(const HdHandoutOptions *options, const char *name)
{
    const char *value = hd_handout_options_get(options, name);
    if (g_str_equal(value, "true") || g_str_equal(value, "false"))
        return g_variant_new_boolean(g_str_equal(value, "true"));
    return g_variant_new_string(value);
}

static void show_options(HdHandoutForm *self)
{
    const HdOrder *order = self->shown;
    HdHandoutOptions options = order->options;
    gboolean has_cards = options.layout == HD_AS_CARDS, has_paper = !has_cards || !options.one_per_page;
    options.bleed = options.bleed || !has_paper;
    for (guint i = 0; hd_handout_option_name(i); i++)
        show_state(self, hd_handout_option_name(i), state_of(&options, hd_handout_option_name(i)));
    show_state(self, "gm", g_variant_new_boolean(!hd_order_is_for_players(order)));
    show_state(self, "hide-numbers", g_variant_new_boolean(hd_order_hides_numbers(order)));

    gtk_spin_button_set_value(self->copies, options.copies);
    gtk_widget_set_visible(self->separate_row, options.packets);
    gtk_widget_set_visible(self->parts_row, has_cards);
    gtk_widget_set_visible(self->deck_group, has_cards);
    gtk_widget_set_visible(self->alike_row, options.backs);
    gtk_widget_set_visible(self->one_per_page_row, has_cards);
    gtk_widget_set_visible(self->bleed_row, has_cards);
    gtk_widget_set_sensitive(self->bleed_row, has_paper);
    gtk_widget_set_sensitive(self->paper_row, has_paper);
    gtk_widget_set_visible(self->odds_row, options.layout == HD_AS_SHEETS && !hd_order_hides_numbers(order));
    gtk_widget_set_sensitive(self->gm_row, !options.packets);
    hd_picker_show_casters(self->casters, order->grimoire,
                           options.packets || options.layout == HD_AS_PLAY_SHEET ? _("Every player")
                                                                                 : _("The usual caster"),
                           order->caster ? order->caster->name : NULL);
}

static void announce(HdHandoutForm *self)
{
    show_options(self);
    g_signal_emit(self, changed_signal, 0);
}

static void on_option(GSimpleAction *action, GVariant *state, gpointer data)
{
    HdHandoutForm *self = data;
    const char *name = g_action_get_name(G_ACTION(action));
    gboolean is_flag = g_variant_is_of_type(state, G_VARIANT_TYPE_BOOLEAN);
    const char *value = !is_flag                       ? g_variant_get_string(state, NULL)
                        : g_variant_get_boolean(state) ? "true"
                                                       : "false";
    hd_handout_options_set(&self->shown->options, name, value, NULL);
    if (g_str_equal(name, "packets"))
        g_clear_pointer(&self->shown->caster, hd_caster_unref);
    announce(self);
}

static void on_gm(GSimpleAction *action, GVariant *state, gpointer data)
{
    HdHandoutForm *self = data;
    self->shown->options.player = !g_variant_get_boolean(state);
    announce(self);
}

/* The choice is recorded only where it differs from the edition's own. */
static void on_hide_numbers(GSimpleAction *action, GVariant *state, gpointer data)
{
    HdHandoutForm *self = data;
    gboolean hides = g_variant_get_boolean(state);
    self->shown->options.numbers = HD_NUMBERS_AUTO;
    if (hd_order_hides_numbers(self->shown) != hides)
        self->shown->options.numbers = hides ? HD_NUMBERS_HIDE : HD_NUMBERS_SHOW;
    announce(self);
}

static void on_copies(HdHandoutForm *self)
{
    int copies = gtk_spin_button_get_value_as_int(self->copies);
    if (!self->shown || self->shown->options.copies == copies)
        return;
    self->shown->options.copies = copies;
    announce(self);
}

static void on_caster(HdHandoutForm *self, guint position)
{
    g_clear_pointer(&self->shown->caster, hd_caster_unref);
    if (position > 0)
        self->shown->caster = hd_caster_ref(hd_grimoire_caster(self->shown->grimoire, position - 1));
    g_signal_emit(self, changed_signal, 0);
}

void hd_handout_form_show(HdHandoutForm *self, const HdOrder *order)
{
    g_clear_pointer(&self->shown, hd_order_free);
    self->shown = hd_order_new(order->grimoire);
    self->shown->caster = order->caster ? hd_caster_ref(order->caster) : NULL;
    self->shown->options = order->options;
    /* A set written by hand may ask for a layout that has no pages to show. */
    if (!hd_handout_has_pages(order->options.layout))
        self->shown->options.layout =
            hd_handout_has_cards(order->options.layout) ? HD_AS_CARDS : HD_AS_BOOKLET;
    show_options(self);
}

void hd_handout_form_fill(HdHandoutForm *self, HdOrder *order)
{
    if (!self->shown)
        return;
    order->options = self->shown->options;
    const HdCaster *chosen = self->shown->caster;
    const HdCaster *caster = chosen ? hd_grimoire_caster_by_id(order->grimoire, chosen->id) : NULL;
    if (chosen && !caster)
        caster = hd_grimoire_find_caster(order->grimoire, chosen->name);
    order->caster = caster ? hd_caster_ref(caster) : NULL;
}

static void hd_handout_form_finalize(GObject *object)
{
    HdHandoutForm *self = HD_HANDOUT_FORM(object);
    g_clear_pointer(&self->shown, hd_order_free);
    g_object_unref(self->actions);
    G_OBJECT_CLASS(hd_handout_form_parent_class)->finalize(object);
}

static void hd_handout_form_class_init(HdHandoutFormClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = hd_handout_form_finalize;
    changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
    g_type_ensure(HD_TYPE_PICKER);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/handout-form.ui");
    gtk_widget_class_bind_template_child(widget_class, HdHandoutForm, casters);
    gtk_widget_class_bind_template_child(widget_class, HdHandoutForm, copies);
    gtk_widget_class_bind_template_child(widget_class, HdHandoutForm, separate_row);
    gtk_widget_class_bind_template_child(widget_class, HdHandoutForm, parts_row);
    gtk_widget_class_bind_template_child(widget_class, HdHandoutForm, deck_group);
    gtk_widget_class_bind_template_child(widget_class, HdHandoutForm, paper_row);
    gtk_widget_class_bind_template_child(widget_class, HdHandoutForm, one_per_page_row);
    gtk_widget_class_bind_template_child(widget_class, HdHandoutForm, bleed_row);
    gtk_widget_class_bind_template_child(widget_class, HdHandoutForm, alike_row);
    gtk_widget_class_bind_template_child(widget_class, HdHandoutForm, odds_row);
    gtk_widget_class_bind_template_child(widget_class, HdHandoutForm, gm_row);
    for (guint i = 0; i < G_N_ELEMENTS(switches); i++)
        gtk_widget_class_bind_template_child_full(widget_class, switches[i], FALSE, 0);
    gtk_widget_class_bind_template_callback(widget_class, on_caster);
    gtk_widget_class_bind_template_callback(widget_class, on_copies);
}

static void add_action(HdHandoutForm *self, const char *name, GVariant *state, GCallback on_change)
{
    gboolean is_flag = g_variant_is_of_type(state, G_VARIANT_TYPE_BOOLEAN);
    g_autoptr(GSimpleAction) action =
        g_simple_action_new_stateful(name, is_flag ? NULL : G_VARIANT_TYPE_STRING, state);
    g_signal_connect_object(action, "change-state", on_change, self, 0);
    g_action_map_add_action(G_ACTION_MAP(self->actions), G_ACTION(action));
}

static gboolean is_on(GAction *action)
{
    g_autoptr(GVariant) state = g_action_get_state(action);
    return g_variant_get_boolean(state);
}

static void show_switch(GAction *action, GParamSpec *property, GtkSwitch *toggle)
{
    gtk_switch_set_active(toggle, is_on(action));
}

static void on_switched(GtkSwitch *toggle, GParamSpec *property, GAction *action)
{
    if (gtk_switch_get_active(toggle) != is_on(action))
        g_action_change_state(action, g_variant_new_boolean(gtk_switch_get_active(toggle)));
    show_switch(action, NULL, toggle);
}

/* Not by "action-name": if the action refused a change, the switch would from then on show its opposite. */
static void join_switch(HdHandoutForm *self, const char *name)
{
    GObject *toggle = gtk_widget_get_template_child(GTK_WIDGET(self), HD_TYPE_HANDOUT_FORM, name);
    GAction *action = g_action_map_lookup_action(G_ACTION_MAP(self->actions), name);
    show_switch(action, NULL, GTK_SWITCH(toggle));
    g_signal_connect_object(action, "notify::state", G_CALLBACK(show_switch), toggle, 0);
    g_signal_connect_object(toggle, "notify::active", G_CALLBACK(on_switched), action, 0);
}

static void hd_handout_form_init(HdHandoutForm *self)
{
    HdHandoutOptions usual = hd_handout_options_default();
    self->actions = g_simple_action_group_new();
    for (guint i = 0; hd_handout_option_name(i); i++)
        add_action(self, hd_handout_option_name(i), state_of(&usual, hd_handout_option_name(i)),
                   G_CALLBACK(on_option));
    add_action(self, "gm", g_variant_new_boolean(FALSE), G_CALLBACK(on_gm));
    add_action(self, "hide-numbers", g_variant_new_boolean(FALSE), G_CALLBACK(on_hide_numbers));
    gtk_widget_insert_action_group(GTK_WIDGET(self), "option", G_ACTION_GROUP(self->actions));
    gtk_widget_init_template(GTK_WIDGET(self));
    for (guint i = 0; i < G_N_ELEMENTS(switches); i++)
        join_switch(self, switches[i]);
    gtk_spin_button_set_adjustment(self->copies,
                                   gtk_adjustment_new(1, 1, hd_set_option_find("copies")->most, 1, 5, 0));
}
