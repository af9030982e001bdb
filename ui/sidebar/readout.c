#include "readout.h"

#include <glib/gi18n-lib.h>

#include "bar-chart.h"
#include "endurance-line.h"
#include "panel-box.h"
#include "requirements.h"
#include "widgets.h"

enum { N_CARDS = HD_PLACE_SUCCESS + 1 };

/* Under this chance of success a weave is risky; under the second, if it can also end gravely. */
static const double SAFE_CHANCE = 0.7;
static const double SAFE_CHANCE_IF_GRAVE = 0.9;

struct _HdReadout {
    GtkBox parent_instance;
    HdPanelBox *fault, *cost, *required, *drain, *success;
    GtkGrid *requirements;
    GtkBox *blockers, *first, *advice, *more;
    GtkWidget *blocked, *safer;
    GtkExpander *fold;
    HdEnduranceLine *endurance;
    HdOutcomeBar *outcomes;

    HdSetup *shown;
    HdSetup *plain;                  /* the setup without any preview */
    GPtrArray *plain_cards[N_CARDS]; /* its panels, so that a drag does not work them out again and again */
};

G_DEFINE_FINAL_TYPE(HdReadout, hd_readout, GTK_TYPE_BOX)

static HdPanelBox *card_at(HdReadout *self, HdPlace place)
{
    HdPanelBox *cards[N_CARDS] = {self->cost, self->required, self->drain, self->success};
    return cards[place];
}

static gboolean same_setup(const HdSetup *a, const HdSetup *b)
{
    return a && a->grimoire == b->grimoire && a->weave == b->weave && a->caster == b->caster &&
           a->scene == b->scene;
}

static void forget_plain(HdReadout *self)
{
    g_clear_pointer(&self->plain, hd_setup_free);
    for (guint place = 0; place < N_CARDS; place++)
        g_clear_pointer(&self->plain_cards[place], g_ptr_array_unref);
}

static const HdPanel *plain_card(HdReadout *self, HdPlace place, GError **error)
{
    if (!self->plain_cards[place])
        self->plain_cards[place] = hd_panels_new(self->plain, place, error);
    return self->plain_cards[place] ? self->plain_cards[place]->pdata[0] : NULL;
}

static gboolean show_card(HdReadout *self, HdPlace place, GError **error)
{
    gboolean tried = !same_setup(self->plain, self->shown);
    const HdPanel *plain = plain_card(self, place, tried ? NULL : error);
    g_autoptr(GPtrArray) panels = tried ? hd_panels_new(self->shown, place, error) : NULL;
    const HdPanel *panel = !tried ? plain : panels ? panels->pdata[0] : NULL;
    if (!panel)
        return FALSE;
    char dash[] = "—";
    HdPanel card = *panel;
    if (!card.headline) {
        card.headline = dash;
        card.tone = HD_TONE_DIM;
    }
    hd_panel_box_show(card_at(self, place), &card, tried ? plain : NULL, self->shown->grimoire);
    return TRUE;
}

static void show_blockers(HdReadout *self, const HdReading *reading)
{
    g_autoptr(GPtrArray) notes = g_ptr_array_new();
    /* An empty weave has done nothing wrong, and the canvas invites its first thread. */
    for (guint i = 0; self->shown->weave->threads->len > 0 && i < reading->n_blockers; i++)
        g_ptr_array_add(notes, &reading->blockers[i]);
    hd_notes_show(self->blockers, (const HdNote *const *)notes->pdata, notes->len,
                  "action-unavailable-symbolic");
    gtk_widget_set_visible(self->blocked, notes->len > 0);
}

static gboolean is_risky(const HdReading *reading, const GArray *outcomes)
{
    for (guint i = 0; i < outcomes->len; i++)
        if (g_array_index(outcomes, HdBar, i).tone == HD_TONE_GRAVE &&
            reading->success < SAFE_CHANCE_IF_GRAVE)
            return TRUE;
    return reading->n_blockers == 0 && reading->success < SAFE_CHANCE;
}

static void show_more(HdReadout *self)
{
    if (self->shown && gtk_expander_get_expanded(self->fold))
        hd_panels_show(self->more, self->shown, HD_PLACE_MORE);
}

static gboolean show_figures(HdReadout *self, const HdReading *reading, GError **error)
{
    for (guint place = 0; place < N_CARDS; place++)
        if (!show_card(self, place, error))
            return FALSE;
    g_autoptr(GPtrArray) advice = hd_advice_new(self->shown, error);
    if (!advice)
        return FALSE;
    g_autoptr(GArray) outcomes = hd_outcome_bars(reading);
    hd_requirements_show(self->requirements, reading);
    hd_outcome_bar_show(self->outcomes, outcomes);
    gtk_widget_set_visible(self->safer, is_risky(reading, outcomes));
    hd_panels_show(self->first, self->shown, HD_PLACE_FIRST);
    hd_notes_show(self->advice, (const HdNote *const *)advice->pdata, advice->len,
                  "dialog-information-symbolic");
    show_more(self);
    return TRUE;
}

static void show_veiled(HdReadout *self)
{
    g_autofree char *label = g_strdup(_("Cannot be cast"));
    g_autoptr(GPtrArray) rows = g_ptr_array_new();
    hd_panel_box_show(self->required, &(HdPanel){.label = label, .rows = rows}, NULL, NULL);
    hd_panels_show(self->first, self->shown, HD_PLACE_VEILED);
}

static void show_parts(HdReadout *self, gboolean figures, const HdReading *reading, const GError *error)
{
    gboolean blocked = reading && reading->n_blockers > 0;
    for (guint place = 0; place < N_CARDS; place++)
        gtk_widget_set_visible(GTK_WIDGET(card_at(self, place)),
                               figures || (place == HD_PLACE_REQUIRED && blocked && !error));
    gtk_widget_set_visible(GTK_WIDGET(self->fold), figures);
    gtk_widget_set_visible(GTK_WIDGET(self->fault), error != NULL);
    hd_endurance_line_show(self->endurance, figures && !blocked && !reading->no_odds ? self->shown : NULL);
    if (!figures) {
        gtk_widget_hide(GTK_WIDGET(self->requirements));
        gtk_widget_hide(GTK_WIDGET(self->advice));
        gtk_widget_hide(self->safer);
    }
    if (error) {
        gtk_widget_hide(GTK_WIDGET(self->first));
        hd_panel_box_show_error(self->fault, error);
    }
}

static void hd_readout_finalize(GObject *object)
{
    forget_plain(HD_READOUT(object));
    g_clear_pointer(&HD_READOUT(object)->shown, hd_setup_free);
    G_OBJECT_CLASS(hd_readout_parent_class)->finalize(object);
}

static void hd_readout_class_init(HdReadoutClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = hd_readout_finalize;
    g_type_ensure(HD_TYPE_PANEL_BOX);
    g_type_ensure(HD_TYPE_OUTCOME_BAR);
    g_type_ensure(HD_TYPE_ENDURANCE_LINE);
    gtk_widget_class_set_css_name(widget_class, "readout");
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/readout.ui");
    gtk_widget_class_bind_template_child(widget_class, HdReadout, fault);
    gtk_widget_class_bind_template_child(widget_class, HdReadout, cost);
    gtk_widget_class_bind_template_child(widget_class, HdReadout, required);
    gtk_widget_class_bind_template_child(widget_class, HdReadout, drain);
    gtk_widget_class_bind_template_child(widget_class, HdReadout, success);
    gtk_widget_class_bind_template_child(widget_class, HdReadout, requirements);
    gtk_widget_class_bind_template_child(widget_class, HdReadout, blockers);
    gtk_widget_class_bind_template_child(widget_class, HdReadout, first);
    gtk_widget_class_bind_template_child(widget_class, HdReadout, advice);
    gtk_widget_class_bind_template_child(widget_class, HdReadout, more);
    gtk_widget_class_bind_template_child(widget_class, HdReadout, blocked);
    gtk_widget_class_bind_template_child(widget_class, HdReadout, safer);
    gtk_widget_class_bind_template_child(widget_class, HdReadout, fold);
    gtk_widget_class_bind_template_child(widget_class, HdReadout, endurance);
    gtk_widget_class_bind_template_child(widget_class, HdReadout, outcomes);
    gtk_widget_class_bind_template_callback(widget_class, show_more);
}

static void hd_readout_init(HdReadout *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void hd_readout_show(HdReadout *self, const HdSetup *setup, const HdSetup *preview)
{
    if (!same_setup(self->plain, setup)) {
        forget_plain(self);
        self->plain = hd_setup_copy(setup);
    }
    g_clear_pointer(&self->shown, hd_setup_free);
    self->shown = hd_setup_copy(preview ? preview : setup);

    g_autoptr(GError) error = NULL;
    g_autoptr(HdReading) reading = hd_reading_new(self->shown, HD_READ_BRIEF | HD_READ_PARTIAL, &error);
    gboolean veiled = hd_grimoire_hides_numbers(setup->grimoire);
    hd_widget_set_class(self->first, "lesser", !veiled);
    gboolean figures = reading && !veiled && show_figures(self, reading, &error);
    if (reading)
        show_blockers(self, reading);
    if (reading && veiled)
        show_veiled(self);
    show_parts(self, figures, reading, error);
}

double hd_readout_get_cards_end(HdReadout *self)
{
    graphene_rect_t bounds;
    if (!gtk_widget_get_visible(GTK_WIDGET(self->success)) ||
        !gtk_widget_compute_bounds(GTK_WIDGET(self->success), GTK_WIDGET(self), &bounds))
        return 0;
    return bounds.origin.y + bounds.size.height;
}
