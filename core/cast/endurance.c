/* A Markov chain over the values of what carries over. Each state is cast from once, when first reached. */
#include "endurance.h"

#include <glib/gi18n-lib.h>

#include "exact.h"
#include "misfit.h"
#include "rules.h"
#include "states.h"

/* Room for any built-in system: the most tangled takes about 26 readings’ worth for 100 casts. */
enum { MAX_WORK = 40 * HD_MAX_STEPS };

typedef struct {
    guint to;
    double chance;
} Move;

typedef struct {
    gboolean blocked;
    double success;
    guint first_move, n_moves; /* none until it has been cast from */
    double now, next;          /* the chance of being here */
} State;

typedef struct {
    const HdRulebook *book;
    HdMachine *machine;
    HdFrame frame;
    const HdCarry *carries[HD_MAX_FIELDS];
    guint width;
    HdStates values; /* of each state, within their ranges */
    GArray *states;  /* State, in step with `values` */
    HdStates raw;    /* what casts have left, before it is brought into range… */
    GArray *of_raw;  /* …and the state (guint) that each comes to */
    GArray *moves;
    HdStates results; /* of the cast in hand */
    double success;
    gsize work;
} Chain;

static void enter(Chain *chain, const double *tuple)
{
    for (guint i = 0; i < chain->width; i++)
        *hd_machine_input(chain->machine, chain->carries[i]->field) = isinf(tuple[i]) ? HD_UNSET : tuple[i];
    chain->work += chain->machine->steps + 200;
    hd_machine_forget(chain->machine);
}

/* The state that the machine's inputs are in. */
static guint present_state(Chain *chain)
{
    double tuple[HD_MAX_FIELDS];
    for (guint i = 0; i < chain->width; i++) {
        const HdField *field = chain->carries[i]->field;
        tuple[i] = hd_eval_field(&chain->frame, field, *hd_machine_input(chain->machine, field));
    }
    guint index = hd_states_add(&chain->values, tuple, 0);
    if (index == chain->states->len) {
        State state = {.blocked = hd_eval_figure(&chain->frame, chain->book->program->blocked) != 0};
        g_array_append_val(chain->states, state);
    }
    return index;
}

/* Infinity stands for a field that is reset, as NaN would not merge with itself. */
static void note_result(double chance, gpointer data)
{
    Chain *chain = data;
    double tuple[HD_MAX_FIELDS];
    for (guint i = 0; i < chain->width; i++) {
        const HdCarry *carry = chain->carries[i];
        tuple[i] = carry->figure ? hd_machine_fit(chain->machine, carry->field,
                                                  hd_eval_figure(&chain->frame, carry->figure))
                                 : INFINITY;
    }
    hd_states_add(&chain->results, tuple, chance);
    chain->success += chance * hd_eval_figure(&chain->frame, chain->book->success);
}

static void cast_from(Chain *chain, guint index)
{
    enter(chain, hd_states_row(&chain->values, index) + 1);
    hd_states_reset(&chain->results, chain->width);
    chain->success = 0;
    hd_exact_visit(chain->machine, chain->book->rules->endurance.plan, note_result, chain);

    guint first = chain->moves->len;
    for (guint i = 0; i < chain->results.n; i++) {
        const double *row = hd_states_row(&chain->results, i);
        guint raw = hd_states_add(&chain->raw, row + 1, 0);
        if (raw == chain->of_raw->len) {
            enter(chain, row + 1);
            guint state = present_state(chain);
            g_array_append_val(chain->of_raw, state);
        }
        Move move = {g_array_index(chain->of_raw, guint, raw), row[0]};
        g_array_append_val(chain->moves, move);
    }
    State *state = &g_array_index(chain->states, State, index);
    state->success = chain->success;
    state->first_move = first;
    state->n_moves = chain->moves->len - first;
    chain->work += 20 * (gsize)state->n_moves;
}

/* Moves the chance of each standing state on by one cast, and gives the successes to expect from it. */
static gboolean step(Chain *chain, double *successes, GCancellable *cancellable, GError **error)
{
    for (guint i = 0, n = chain->states->len; i < n; i++) {
        if (g_array_index(chain->states, State, i).now == 0)
            continue;
        if (g_array_index(chain->states, State, i).n_moves == 0) {
            cast_from(chain, i);
            if (!hd_machine_finish(chain->machine, error) ||
                g_cancellable_set_error_if_cancelled(cancellable, error))
                return FALSE;
        }
        State *states = (State *)(gpointer)chain->states->data;
        const Move *moves = &g_array_index(chain->moves, Move, states[i].first_move);
        for (guint j = 0; j < states[i].n_moves; j++)
            states[moves[j].to].next += states[i].now * moves[j].chance;
        *successes += states[i].now * states[i].success;
        chain->work += states[i].n_moves;
        if (chain->work > MAX_WORK)
            return hd_fail_at(error, HD_ERROR_LIMIT, chain->book->program->file, 0,
                              _("so many casts in a row take too much work; ask for fewer"));
    }
    return TRUE;
}

/* Drops the chance that has come to a blocker, and returns what is left of `before`. */
static double settle(Chain *chain, double before)
{
    double standing = 0;
    gboolean fell = FALSE;
    for (guint i = 0; i < chain->states->len; i++) {
        State *state = &g_array_index(chain->states, State, i);
        fell |= state->blocked && state->next > 0;
        state->now = state->blocked ? 0 : state->next;
        state->next = 0;
        standing += state->now;
    }
    return fell ? MIN(before, hd_exact_settle(standing, TRUE)) : before;
}

static gboolean run(Chain *chain, HdEndurance *endurance, GCancellable *cancellable, GError **error)
{
    present_state(chain);
    State *start = &g_array_index(chain->states, State, 0);
    double standing = start->now = !start->blocked;
    double successes = 0;
    for (guint k = 0; k < endurance->casts; k++) {
        endurance->expected_casts += standing;
        if (!step(chain, &successes, cancellable, error))
            return FALSE;
        endurance->successes[k] = successes;
        endurance->standing[k] = standing = settle(chain, standing);
    }
    return hd_machine_finish(chain->machine, error);
}

gboolean hd_endurance(const HdSetup *setup, guint casts, HdEndurance *endurance, GCancellable *cancellable,
                      GError **error)
{
    if (!hd_setup_check_mended(setup, error))
        return FALSE;
    g_autoptr(HdMachine) machine = hd_setup_start(setup);
    g_autoptr(GArray) states = g_array_new(FALSE, FALSE, sizeof(State));
    g_autoptr(GArray) of_raw = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(Move));
    Chain chain = {.book = hd_grimoire_rulebook(setup->grimoire),
                   .machine = machine,
                   .states = states,
                   .of_raw = of_raw,
                   .moves = moves};
    const GArray *carries = chain.book->rules->carries;
    for (guint i = 0; i < carries->len; i++)
        if (!g_array_index(carries, HdCarry, i).for_allies)
            chain.carries[chain.width++] = &g_array_index(carries, HdCarry, i);
    hd_frame_init(&chain.frame, machine, 0);
    hd_states_init(&chain.values, chain.width);
    hd_states_init(&chain.raw, chain.width);
    hd_states_init(&chain.results, chain.width);

    *endurance = (HdEndurance){.casts = MIN(casts, HD_MAX_CASTS)};
    gboolean done = run(&chain, endurance, cancellable, error);
    hd_states_clear(&chain.values);
    hd_states_clear(&chain.raw);
    hd_states_clear(&chain.results);
    return done;
}

char *hd_endurance_text(const HdEndurance *endurance)
{
    guint all = endurance->casts;
    guint usual = (guint)round(endurance->expected_casts);
    gboolean certain = usual == endurance->expected_casts;
    if (all == 0 || usual == 0)
        return g_strdup(_("Cannot be cast"));
    if (endurance->standing[all - 1] >= 0.5)
        return g_strdup_printf(
            g_dngettext(GETTEXT_PACKAGE, "More than %u cast in a row", "More than %u casts in a row", all),
            all);
    return g_strdup_printf(
        certain ? g_dngettext(GETTEXT_PACKAGE, "%u cast left", "%u casts left", usual)
                : g_dngettext(GETTEXT_PACKAGE, "About %u cast in a row", "About %u casts in a row", usual),
        usual);
}
