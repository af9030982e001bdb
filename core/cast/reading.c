#include "reading.h"

#include <glib/gi18n-lib.h>

#include "exact.h"
#include "hidden-numbers.h"
#include "misfit.h"
#include "remarks.h"
#include "rules.h"

static void read_blockers(HdReading *reading, HdMachine *machine, gboolean translated)
{
    g_autoptr(GArray) notes = g_array_new(FALSE, FALSE, sizeof(HdNote));
    if (machine->n_threads == 0) {
        const char *message = N_("Add a thread to begin");
        HdNote empty = {"empty", g_strdup(translated ? _(message) : message)};
        g_array_append_val(notes, empty);
    } else {
        hd_notes_collect(machine, reading->rulebook->rules->blockers, translated, notes);
    }
    reading->n_blockers = notes->len;
    reading->blockers = g_array_steal(notes, NULL);
}

/* One general message stands for all those that are nothing without their numbers. */
static void hide_numbers_of_blockers(HdReading *reading, const HdGrimoire *grimoire)
{
    guint n = 0;
    gboolean has_general = FALSE;
    for (guint i = 0; i < reading->n_blockers; i++) {
        g_autofree char *message = reading->blockers[i].message;
        char *left = hd_hidden_numbers_strip(grimoire, message);
        if (left || !has_general)
            reading->blockers[n++] = (HdNote){reading->blockers[i].id,
                                              left ? left : g_strdup(_("More than the caster can manage"))};
        has_general |= !left;
    }
    reading->n_blockers = n;
}

HdReading *hd_reading_of_blockers(HdMachine *machine, const HdGrimoire *grimoire)
{
    HdReading *reading = g_new(HdReading, 1);
    *reading = (HdReading){.rulebook = hd_rulebook_ref(hd_grimoire_rulebook(grimoire))};
    read_blockers(reading, machine, TRUE);
    if (hd_grimoire_hides_numbers(grimoire))
        hide_numbers_of_blockers(reading, grimoire);
    return reading;
}

static void read_required(HdReading *reading, HdFrame *frame)
{
    const HdMachine *machine = frame->machine;
    const GArray *rules = reading->rulebook->rules->required;
    reading->required = g_new(HdRequirement, (gsize)rules->len * machine->n_threads);
    for (guint i = 0; i < rules->len && machine->n_threads > 0; i++) {
        const HdRequiredRule *rule = &g_array_index(rules, HdRequiredRule, i);
        for (guint thread = 0; thread < (rule->loop ? machine->n_threads : 1); thread++) {
            HdRequirement *required = &reading->required[reading->n_required++];
            *required = (HdRequirement){.id = rule->id, .label = rule->label, .element = -1};
            if (rule->loop) {
                frame->locals[rule->loop->slot] = thread;
                required->element = (int)machine->threads[thread].element;
                required->id = reading->rulebook->elements->options[required->element].id;
                required->label = reading->rulebook->elements->options[required->element].label;
            }
            required->need = hd_eval_formula(frame, rule->need);
            required->have = hd_eval_formula(frame, rule->have);
            required->most = hd_eval_formula(frame, rule->most);
        }
    }
}

static double chance_of_success(const HdChoices *outcomes, const HdSpread *spread)
{
    double chance = 0;
    gboolean can_fail = FALSE;
    for (guint i = 0; i < spread->n; i++) {
        const HdOption *outcome = hd_choices_get(outcomes, spread->at[i].value);
        if (outcome && outcome->success)
            chance += spread->at[i].chance;
        else
            can_fail = TRUE;
    }
    return hd_exact_settle(chance, can_fail);
}

static void read_odds(HdReading *reading, HdFrame *frame, const HdCastQuery *query)
{
    HdMachine *machine = frame->machine;
    const GPtrArray *tallied = query->wanted.tallied;
    g_autofree HdSpread *spreads = g_new0(HdSpread, tallied->len);
    if (query->wanted.ally_tallied) {
        reading->n_allies = machine->n_allies;
        reading->allies = g_new0(HdSpread, machine->n_allies);
    }
    hd_exact_tally(machine, query->plan, &query->wanted, spreads, reading->allies);
    reading->outcomes = spreads[HD_TALLY_OUTCOME];
    reading->drain = spreads[HD_TALLY_DRAIN];
    reading->success = chance_of_success(reading->rulebook->outcomes, &reading->outcomes);

    reading->figures = g_new(HdFigureReading, tallied->len - HD_TALLY_FIGURES);
    for (guint i = HD_TALLY_FIGURES; i < tallied->len; i++) {
        const HdFigure *figure = tallied->pdata[i];
        if (hd_eval_formula(frame, figure->when) != 0)
            reading->figures[reading->n_figures++] = (HdFigureReading){figure, spreads[i]};
        else
            hd_spread_clear(&spreads[i]);
    }
}

static void forget_odds(HdReading *reading)
{
    for (guint i = 0; i < reading->n_figures; i++)
        hd_spread_clear(&reading->figures[i].spread);
    for (guint i = 0; i < reading->n_allies; i++)
        hd_spread_clear(&reading->allies[i]);
    reading->n_figures = reading->n_allies = 0;
    hd_spread_clear(&reading->outcomes);
    hd_spread_clear(&reading->drain);
}

static void read_odds_or_why_not(HdReading *reading, HdFrame *frame, const HdCastQuery *query,
                                 HdReadFlags flags)
{
    HdMachine *machine = frame->machine;
    read_odds(reading, frame, query);
    if (!machine->too_hard || !(flags & HD_READ_PARTIAL))
        return;
    forget_odds(reading);
    reading->success = NAN;
    /* It may be printed, so it does not say which folder the rulebook is in. */
    const HdErrorPlace *place = hd_error_place(machine->error);
    g_autofree char *file = g_path_get_basename(place->file);
    reading->no_odds = g_strdup_printf("%s:%ld: %s", file, place->line, place->text);
    g_clear_error(&machine->error);
}

HdReading *hd_reading_new(const HdSetup *setup, HdReadFlags flags, GError **error)
{
    if (!hd_setup_check_mended(setup, error))
        return NULL;
    HdRulebook *book = hd_grimoire_rulebook(setup->grimoire);
    g_autoptr(HdMachine) machine = hd_setup_start(setup);
    g_autoptr(HdReading) reading = g_new(HdReading, 1);
    HdFrame frame;
    hd_frame_init(&frame, machine, 0);
    *reading = (HdReading){.rulebook = hd_rulebook_ref(book), .cost = hd_eval_figure(&frame, book->cost)};
    read_required(reading, &frame);
    if (hd_eval_figure(&frame, book->program->blocked) != 0)
        read_blockers(reading, machine, !(flags & HD_READ_UNTRANSLATED));
    else if (!machine->error)
        read_odds_or_why_not(reading, &frame,
                             flags & HD_READ_BRIEF ? &book->rules->brief : &book->rules->full, flags);
    if (hd_grimoire_hides_numbers(setup->grimoire) && !(flags & HD_READ_UNTRANSLATED))
        hide_numbers_of_blockers(reading, setup->grimoire);
    return hd_machine_finish(machine, error) ? g_steal_pointer(&reading) : NULL;
}

void hd_reading_free(HdReading *reading)
{
    for (guint i = 0; i < reading->n_blockers; i++)
        g_free(reading->blockers[i].message);
    forget_odds(reading);
    g_free(reading->no_odds);
    g_free(reading->blockers);
    g_free(reading->required);
    g_free(reading->figures);
    g_free(reading->allies);
    hd_rulebook_unref(reading->rulebook);
    g_free(reading);
}

const HdSpread *hd_reading_figure(const HdReading *reading, const HdFigure *figure)
{
    for (guint i = 0; i < reading->n_figures; i++)
        if (reading->figures[i].figure == figure)
            return &reading->figures[i].spread;
    const HdSpread *own = figure == reading->rulebook->drain     ? &reading->drain
                          : figure == reading->rulebook->outcome ? &reading->outcomes
                                                                 : NULL;
    return own && own->n ? own : NULL;
}
