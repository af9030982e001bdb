#include "play.h"

#include "eval.h"
#include "rules.h"
#include "viewpoint.h"

/* A fixed range of more steps than this is a limit of the format, and no measure of a full gauge. */
enum { MOST_STEPS = 30 };

const HdList *hd_held_list(const HdRulebook *rulebook)
{
    for (guint i = 0; i < rulebook->lists->len; i++) {
        const HdList *list = rulebook->lists->pdata[i];
        if (list->weave_cost && list->condition)
            return list;
    }
    return NULL;
}

gboolean hd_setup_hold(HdSetup *setup)
{
    const HdRulebook *rulebook = hd_grimoire_rulebook(setup->grimoire);
    const HdList *list = hd_held_list(rulebook);
    g_autoptr(HdSetup) before = hd_setup_copy(setup);
    g_autoptr(HdMachine) machine = hd_setup_start(before);
    hd_setup_carry(setup, machine, rulebook->rules->holds, FALSE);
    if (list)
        hd_setup_add_item(setup, list)->weave = g_strdup(setup->weave->name);

    gboolean changed = list != NULL;
    for (guint i = 0; i < rulebook->rules->holds->len; i++) {
        HdFieldRef ref = {g_array_index(rulebook->rules->holds, HdCarry, i).field, 0};
        changed |= hd_setup_get(before, ref).value != hd_setup_get(setup, ref).value;
    }
    return changed;
}

int hd_drop_choose(HdFrame *frame, const HdDropRule *rule, const HdWeave *weave)
{
    if (hd_eval_figure(frame, rule->when) == 0)
        return -1;
    int dropped = -1;
    double highest = -INFINITY;
    HdCursor cursor;
    hd_loop_init(&cursor, frame, rule->loop);
    while (hd_loop_next(&cursor, frame, rule->loop)) {
        double rank = hd_eval_formula(frame, rule->rank);
        if (rank > highest) {
            highest = rank;
            dropped = (int)(cursor.value - weave->items->len);
        }
    }
    return dropped;
}

const HdField *hd_retry_field(const HdSetup *setup)
{
    const HdField *field = hd_grimoire_rulebook(setup->grimoire)->rules->retry;
    if (!field)
        return NULL;
    HdFieldState state = hd_setup_get(setup, (HdFieldRef){field, 0});
    return state.shown && state.value == 0 ? field : NULL;
}

const char *hd_retry_label(const HdSetup *setup)
{
    return hd_tr(hd_grimoire_rulebook(setup->grimoire)->rules->retry_label);
}

static gboolean same_step(const HdStep *a, const HdStep *b)
{
    return a && b && g_str_equal(a->label, b->label) && g_strcmp0(a->who, b->who) == 0 &&
           g_strcmp0(a->ask, b->ask) == 0;
}

guint hd_retry_faces_kept(const HdSetup *first, const HdSetup *retry, const int *faces, guint n_faces)
{
    guint kept = 0;
    for (; kept < n_faces; kept++) {
        g_autoptr(HdRolled) a = hd_roll_typed(first, faces, kept, NULL);
        g_autoptr(HdRolled) b = hd_roll_typed(retry, faces, kept, NULL);
        if (a && b && !same_step(a->wanted, b->wanted))
            break;
    }
    return kept;
}

double hd_gauge_full(const HdField *field, const HdFieldState *state)
{
    if (field->computed_default)
        return state->fallback;
    return field->computed_max || state->max - state->min <= MOST_STEPS * state->step ? state->max : NAN;
}

static void add_member(GPtrArray *party, const HdGrimoire *grimoire, const HdCaster *caster)
{
    g_ptr_array_add(party, hd_viewpoint_setup((HdViewpoint){caster, .alone = TRUE}, grimoire, NULL, NULL));
}

GPtrArray *hd_party_new(const HdSetup *present, guint most)
{
    const HdGrimoire *grimoire = present->grimoire;
    GPtrArray *party = g_ptr_array_new_with_free_func((GDestroyNotify)hd_setup_free);
    gboolean seated = FALSE;
    for (int players = TRUE; players >= FALSE; players--) {
        for (guint i = 0; i < hd_grimoire_n_casters(grimoire); i++) {
            const HdCaster *caster = hd_grimoire_caster(grimoire, i);
            gboolean is_casting = caster->id == present->caster->id;
            if (!caster->player == !players && (is_casting || party->len + !seated < most)) {
                add_member(party, grimoire, caster);
                seated |= is_casting;
            }
        }
    }
    if (!seated)
        add_member(party, grimoire, present->caster);
    return party;
}

char *hd_party_marks(const HdSetup *member)
{
    const HdFields *fields = &hd_grimoire_rulebook(member->grimoire)->fields[HD_OWNER_CASTER];
    GString *marks = g_string_new(NULL);
    for (guint i = 0; i < fields->n; i++) {
        const HdField *field = fields->at[i];
        if (!field->condition || field->gauge)
            continue;
        HdFieldState state = hd_setup_get(member, (HdFieldRef){field, 0});
        if (!state.shown || state.value == state.fallback)
            continue;
        g_string_append_printf(marks, "%s%s", marks->len ? " · " : "", hd_tr(field->label));
        if ((field->kind != HD_KIND_FLAG || state.value == 0) &&
            !hd_grimoire_hides_numbers(member->grimoire)) {
            g_autofree char *value = hd_field_show(field, state.value);
            g_string_append_printf(marks, " %s", value);
        }
    }
    return g_string_free(marks, marks->len == 0);
}

char *hd_party_worn(const HdGrimoire *grimoire)
{
    enum { MOST_NAMED = 5 };
    GString *names = g_string_new(NULL);
    for (guint i = 0, n = 0; i < hd_grimoire_n_casters(grimoire) && n <= MOST_NAMED; i++) {
        const HdCaster *caster = hd_grimoire_caster(grimoire, i);
        g_autoptr(HdCaster) fresh = hd_caster_without_condition(hd_grimoire_rulebook(grimoire), caster);
        if (fresh == caster)
            continue;
        g_string_append_printf(names, "%s%s", n ? ", " : "", n < MOST_NAMED ? caster->name : "…");
        n++;
    }
    return g_string_free(names, names->len == 0);
}
