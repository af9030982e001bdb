#include "look.h"

#include <glib/gi18n-lib.h>

#include "exact.h"
#include "format.h"
#include "hidden-numbers.h"
#include "rules.h"
#include "shapes.h"

static double share_of(const HdField *field, double value)
{
    return field->max > field->min ? (value - field->min) / (field->max - field->min) : 0.5;
}

static double unit_interval(double value)
{
    return fmax(0, fmin(value, 1));
}

/* "3 · a bonfire", or the meaning alone where numbers are hidden. */
static char *detail_of(const HdGrimoire *grimoire, const HdField *field, double value, const char *meaning)
{
    if (field->stand_in)
        return g_strdup("");
    if (hd_grimoire_hides_numbers(grimoire)) {
        char *words = hd_hidden_numbers_strip(grimoire, meaning);
        return words ? words : g_strdup("");
    }
    g_autofree char *shown = hd_field_show(field, value);
    return g_strjoin(" · ", shown, meaning, NULL);
}

static char *trigger_of(const HdThread *thread)
{
    if (thread->role != HD_ROLE_TRIGGER || (!thread->when && !thread->then))
        return NULL;
    return g_strdup_printf(_("When %s, then %s"), thread->when ? thread->when : "…",
                           thread->then ? thread->then : "…");
}

static gboolean is_frayed(HdFrame *frame, const HdRules *rules, guint position)
{
    if (rules->frayed)
        return hd_eval_formula(frame, rules->frayed) != 0;
    for (guint i = 0; i < rules->required->len; i++) {
        const HdRequiredRule *rule = &g_array_index(rules->required, HdRequiredRule, i);
        if (!rule->loop)
            continue;
        frame->locals[rule->loop->slot] = position;
        if (hd_eval_formula(frame, rule->need) > hd_eval_formula(frame, rule->have))
            return TRUE;
    }
    return FALSE;
}

static HdThreadLook look_at_thread(HdFrame *frame, const HdSetup *setup, guint position)
{
    const HdRulebook *book = hd_grimoire_rulebook(setup->grimoire);
    const HdRules *rules = book->rules;
    const HdField *field = book->plait.strength;
    const HdField *skill = book->plait.skill;
    const HdThread *thread = &g_array_index(setup->weave->threads, HdThread, position);
    const HdOption *element = &book->elements->options[thread->element];
    gboolean hidden = hd_grimoire_hides_numbers(setup->grimoire);
    frame->locals[0] = position;

    double strength = hd_eval_field(frame, field, thread->values[field->slot]);
    double strands = rules->strands ? hd_eval_formula(frame, rules->strands)
                     : skill
                         ? 1 + 4 * share_of(skill, hd_eval_field(frame, skill, thread->values[skill->slot]))
                         : 2;
    const HdText *said = hidden ? NULL : hd_text_choose(rules->detail, frame);
    const char *meaning = hd_field_meaning(field, strength, (int)thread->element, thread->sense);
    HdThreadLook look = {
        .element = thread->element,
        .colour = element->colour,
        .texture = element->texture,
        .thickness = unit_interval(rules->thickness  ? hd_eval_formula(frame, rules->thickness)
                                   : field->stand_in ? 0.5
                                                     : share_of(field, strength)),
        .strands = (guint)fmax(1, fmin(round(strands), 5)),
        .role = thread->role,
        .name = g_strdup(hd_tr(element->label)),
        .detail = said ? hd_text_fill(said, frame) : detail_of(setup->grimoire, field, strength, meaning),
        .trigger = trigger_of(thread),
    };
    look.frayed = is_frayed(frame, rules, position);
    return look;
}

/* The smallest combination that accounts for every strong thread, and for nothing that the weave lacks. A
 * trigger only sets the weave off, and a thread under a third of the strongest is too faint to count. */
static const HdCombination *best_combination(HdFrame *frame, const HdRulebook *book, const HdOption *form,
                                             const GArray *threads)
{
    const HdField *field = book->plait.strength;
    double strengths[HD_MAX_ELEMENTS] = {0}, strongest = 0;
    guint32 present = 0, strong = 0;
    for (guint i = 0; i < threads->len; i++) {
        const HdThread *thread = &g_array_index(threads, HdThread, i);
        if (thread->role == HD_ROLE_TRIGGER)
            continue;
        present |= 1U << thread->element;
        strengths[thread->element] = fabs(hd_eval_field(frame, field, thread->values[field->slot]));
        strongest = fmax(strongest, strengths[thread->element]);
    }
    for (guint i = 0; i < book->elements->n_options; i++)
        strong |= 3 * strengths[i] >= strongest ? present & 1U << i : 0;

    const HdCombination *best = NULL;
    int best_rank = G_MAXINT;
    for (guint i = 0; i < book->combinations->len; i++) {
        const HdCombination *combination = book->combinations->pdata[i];
        int rank = 2 * __builtin_popcount(combination->elements) - (combination->form != NULL);
        if (!(combination->elements & ~present) && !(strong & ~combination->elements) &&
            (!combination->form || combination->form == form) && rank < best_rank) {
            best = combination;
            best_rank = rank;
        }
    }
    return best;
}

/* The sizes that one in ten, half and nine in ten of the casts that have any size stay within. */
static void add_rings(HdLook *look, HdMachine *machine)
{
    static const double shares[] = {0.1, 0.5, 0.9};
    const HdCastQuery *query = &look->rulebook->rules->rings;
    HdSpread spread = {0};
    hd_exact_tally(machine, query->plan, &query->wanted, &spread, NULL);
    double none = 0;
    for (guint i = 0; i < spread.n && spread.at[i].value <= 0; i++)
        none += spread.at[i].chance;
    double largest = spread.n && !machine->error ? spread.at[spread.n - 1].value : 0;
    for (guint i = 0; largest > 0 && i < G_N_ELEMENTS(shares); i++) {
        double value = hd_spread_quantile(&spread, none + (1 - none) * shares[i]);
        if (value <= 0 || (i != 1 && value == hd_spread_quantile(&spread, (1 + none) / 2)))
            continue;
        g_autofree char *size = hd_figure_show(look->rulebook->plait.rings, value);
        look->rings[look->n_rings++] = (HdRingLook){unit_interval(log1p(value) / log1p(largest)),
                                                    g_strdup_printf(i == 0   ? _("As little as %s")
                                                                    : i == 1 ? _("Usually %s")
                                                                             : _("Up to %s"),
                                                                    size)};
    }
    hd_spread_clear(&spread);
}

static void look_at_size(HdLook *look, HdFrame *frame, const HdSetup *setup)
{
    const HdRulebook *book = look->rulebook;
    const HdField *area = book->plait.area;
    gboolean hidden = hd_grimoire_hides_numbers(setup->grimoire);
    look->size = 0.5;
    if (area && hd_eval_formula(frame, area->shown) != 0) {
        double value = hd_eval_field(frame, area, setup->weave->values[area->slot]);
        look->size = share_of(area, value);
        look->area_name = g_strdup(hd_tr(area->label));
        look->area_detail = detail_of(setup->grimoire, area, value, hd_field_meaning(area, value, -1, NULL));
    }
    if (book->rules->size)
        look->size = unit_interval(hd_eval_formula(frame, book->rules->size));
    if (book->plait.rings && !hidden && hd_eval_figure(frame, book->program->blocked) == 0 &&
        hd_eval_formula(frame, book->plait.rings->when) != 0)
        add_rings(look, frame->machine);
}

static GStrv knots_of(const HdWeave *weave, const HdList *list)
{
    g_autoptr(GStrvBuilder) knots = g_strv_builder_new();
    for (guint i = 0; i < weave->items->len; i++) {
        const HdItem *item = &g_array_index(weave->items, HdItem, i);
        if (item->list == list)
            g_strv_builder_add(knots, item->name ? hd_tr(item->name) : hd_tr(list->item_label));
    }
    return g_strv_builder_end(knots);
}

/* A rulebook's fault is the reading's to report; the picture makes do with what could be worked out. */
HdLook *hd_look_new(const HdSetup *setup)
{
    HdRulebook *book = hd_grimoire_rulebook(setup->grimoire);
    const HdWeave *weave = setup->weave;
    const HdField *forms = book->plait.form;
    g_autoptr(HdMachine) machine = hd_setup_start(setup);
    HdFrame frame;
    hd_frame_init(&frame, machine, 0);
    const HdOption *form =
        forms ? hd_choices_get(forms->choices, hd_eval_field(&frame, forms, weave->values[forms->slot]))
              : NULL;

    HdLook *look = g_new(HdLook, 1);
    *look = (HdLook){.rulebook = hd_rulebook_ref(book),
                     .name = g_strdup(weave->name),
                     .drawing = g_strdup(weave->outline),
                     .shape = g_strdup(weave->shape),
                     .outline = form ? form->outline : NULL,
                     .knots = knots_of(weave, book->plait.knots),
                     .strained = machine->n_threads > 0 && book->rules->strained &&
                                 hd_eval_formula(&frame, book->rules->strained) != 0,
                     .n_threads = machine->n_threads,
                     .threads = g_new(HdThreadLook, machine->n_threads)};
    for (guint i = 0; i < look->n_threads; i++)
        look->threads[i] = look_at_thread(&frame, setup, i);
    const HdCombination *combination = best_combination(&frame, book, form, weave->threads);
    look->combination = combination;
    look->line = combination ? g_strdup(hd_tr(combination->line)) : NULL;
    look_at_size(look, &frame, setup);
    return look;
}

void hd_look_free(HdLook *look)
{
    for (guint i = 0; i < look->n_threads; i++) {
        g_free(look->threads[i].name);
        g_free(look->threads[i].detail);
        g_free(look->threads[i].trigger);
    }
    for (guint i = 0; i < look->n_rings; i++)
        g_free(look->rings[i].label);
    g_free(look->name);
    g_free(look->line);
    g_free(look->drawing);
    g_free(look->shape);
    g_free(look->area_name);
    g_free(look->area_detail);
    g_strfreev(look->knots);
    g_free(look->threads);
    g_clear_pointer(&look->rulebook, hd_rulebook_unref);
    g_free(look);
}

const char *hd_look_outline(const HdLook *look)
{
    if (look->drawing)
        return look->drawing;
    return look->shape ? hd_shape_find(look->shape)->outline : look->outline;
}

static gboolean threads_equal(const HdThreadLook *a, const HdThreadLook *b)
{
    return a->element == b->element && a->thickness == b->thickness && a->strands == b->strands &&
           a->role == b->role && a->frayed == b->frayed && g_strcmp0(a->detail, b->detail) == 0 &&
           g_strcmp0(a->trigger, b->trigger) == 0;
}

gboolean hd_look_equal(const HdLook *a, const HdLook *b)
{
    gboolean equal = a->rulebook == b->rulebook && a->outline == b->outline && a->size == b->size &&
                     a->strained == b->strained && a->n_threads == b->n_threads && a->n_rings == b->n_rings &&
                     g_strcmp0(a->name, b->name) == 0 && g_strcmp0(a->line, b->line) == 0 &&
                     g_strcmp0(a->drawing, b->drawing) == 0 && g_strcmp0(a->shape, b->shape) == 0 &&
                     g_strcmp0(a->area_detail, b->area_detail) == 0 &&
                     g_strv_equal((const char *const *)a->knots, (const char *const *)b->knots);
    for (guint i = 0; equal && i < a->n_threads; i++)
        equal = threads_equal(&a->threads[i], &b->threads[i]);
    for (guint i = 0; equal && i < a->n_rings; i++)
        equal = a->rings[i].size == b->rings[i].size && strcmp(a->rings[i].label, b->rings[i].label) == 0;
    return equal;
}
