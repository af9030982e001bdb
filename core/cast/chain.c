/* A state is the values of the fields that carry over, then a mask of the scene's items that are absent. Each
 * weave is cast from each state once, when it first gets there. */
#include "chain.h"

#include <glib/gi18n-lib.h>

#include "exact.h"
#include "misfit.h"
#include "play.h"
#include "reading.h"
#include "rules.h"
#include "states.h"

enum {
    /* Room for any built-in system: the most tangled takes about 26 readings’ worth for 100 casts. */
    MAX_WORK = 40 * HD_MAX_STEPS,
    MAX_MASKED = 52, /* the bits of a double */
    MAX_WIDTH = 2 * HD_MAX_FIELDS + 2,
};

typedef struct {
    guint to;
    double chance, success; /* of coming there, and of doing so by succeeding */
    gboolean can_fail;
} Move;

/* What one weave does in one state. */
typedef struct {
    gboolean is_known, blocked;
    guint first_move, n_moves; /* none until it has been cast */
} Prospect;

typedef struct {
    HdSetup *setup;
    HdMachine *machine;
    HdFrame frame;
    HdMachineEntry *items; /* all that it could have */
    guint n_items;
    gboolean holds;
    guint64 held; /* the bit of the item that it becomes, or 0 */
    GArray *prospects;
} Cast;

typedef struct {
    double any, flawless; /* the chance of being in a state, and of having come there without a failure */
} Presence;

struct HdChain {
    const HdRules *rules;
    const HdRulebook *book;
    gboolean drops;
    GPtrArray *casts;  /* owns them */
    GPtrArray *linked; /* the Cast of each link */
    const HdField *fields[MAX_WIDTH];
    const HdCarry *carries[MAX_WIDTH]; /* NULL for a field that only holding changes */
    guint n_fields;

    HdStates states; /* within their ranges */
    GArray *now, *next;
    HdStates raw;   /* what casts have left, before it is brought into range, and whether it is held… */
    GArray *of_raw; /* …and the state (guint) that each comes to, where it is not */
    GArray *moves;
    gboolean has_failed; /* something so far can have */
    gsize work;

    /* Of the cast in hand. */
    Cast *cast;
    double before[MAX_WIDTH];
    HdStates results;
};

static void enter(HdChain *chain, Cast *cast, const double *tuple)
{
    HdMachine *machine = cast->machine;
    for (guint i = 0; i < chain->n_fields; i++)
        *hd_machine_input(machine, chain->fields[i]) = isinf(tuple[i]) ? HD_UNSET : tuple[i];
    guint own = machine->n_items = cast->setup->weave->items->len;
    for (guint i = 0; own + i < cast->n_items; i++)
        if (i >= MAX_MASKED || !hd_set_has(tuple[chain->n_fields], i))
            machine->items[machine->n_items++] = cast->items[own + i];
    chain->work += machine->steps + 200;
    hd_machine_forget(machine);
}

/* The state that the machine's inputs are in. */
static guint present_state(HdChain *chain, Cast *cast, double absent)
{
    double tuple[MAX_WIDTH];
    for (guint i = 0; i < chain->n_fields; i++)
        tuple[i] =
            hd_eval_field(&cast->frame, chain->fields[i], *hd_machine_input(cast->machine, chain->fields[i]));
    tuple[chain->n_fields] = absent;
    guint state = hd_states_add(&chain->states, tuple, 0);
    g_array_set_size(chain->now, chain->states.n);
    g_array_set_size(chain->next, chain->states.n);
    return state;
}

/* Infinity stands for a field that is reset, as NaN would not merge with itself. */
static double carried(Cast *cast, const HdCarry *carry)
{
    if (!carry->figure)
        return INFINITY;
    return hd_machine_fit(cast->machine, carry->field, hd_eval_figure(&cast->frame, carry->figure));
}

static double absent_after_drops(const HdChain *chain, Cast *cast)
{
    double before = chain->before[chain->n_fields], after = before;
    for (guint i = 0; chain->drops && i < chain->rules->drops->len; i++) {
        int left = hd_drop_choose(&cast->frame, &g_array_index(chain->rules->drops, HdDropRule, i),
                                  cast->setup->weave);
        for (guint bit = 0; left >= 0; bit++)
            if (!hd_set_has(before, bit) && left-- == 0)
                after = hd_set_with(after, bit, TRUE);
    }
    return after;
}

static void note_result(double chance, gpointer data)
{
    HdChain *chain = data;
    Cast *cast = chain->cast;
    gboolean success = hd_eval_figure(&cast->frame, chain->book->success) != 0;
    double tuple[MAX_WIDTH];
    for (guint i = 0; i < chain->n_fields; i++)
        tuple[i] = chain->carries[i] ? carried(cast, chain->carries[i]) : chain->before[i];
    tuple[chain->n_fields] = absent_after_drops(chain, cast);
    tuple[chain->n_fields + 1] = success && cast->holds;

    guint first = chain->moves->len - chain->results.n;
    guint index = first + hd_states_add(&chain->results, tuple, chance);
    g_array_set_size(chain->moves, first + chain->results.n);
    Move *move = &g_array_index(chain->moves, Move, index);
    move->chance += chance;
    move->success += success ? chance : 0;
    move->can_fail |= !success;
}

static guint place_of(const HdChain *chain, const HdField *field)
{
    guint place = 0;
    while (place < chain->n_fields && chain->fields[place] != field)
        place++;
    return place;
}

static guint state_on_holding(HdChain *chain, Cast *cast, const double *result)
{
    double tuple[MAX_WIDTH];
    memcpy(tuple, result, (chain->n_fields + 1) * sizeof *tuple);
    enter(chain, cast, tuple);
    for (guint i = 0; i < chain->rules->holds->len; i++) {
        const HdCarry *hold = &g_array_index(chain->rules->holds, HdCarry, i);
        tuple[place_of(chain, hold->field)] = carried(cast, hold);
    }
    tuple[chain->n_fields] = (double)((guint64)tuple[chain->n_fields] & ~cast->held);
    enter(chain, cast, tuple);
    return present_state(chain, cast, tuple[chain->n_fields]);
}

static guint state_after(HdChain *chain, Cast *cast, const double *result)
{
    if (result[chain->n_fields + 1] != 0)
        return state_on_holding(chain, cast, result);
    guint raw = hd_states_add(&chain->raw, result, 0);
    if (raw == chain->of_raw->len) {
        enter(chain, cast, result);
        guint state = present_state(chain, cast, result[chain->n_fields]);
        g_array_append_val(chain->of_raw, state);
    }
    return g_array_index(chain->of_raw, guint, raw);
}

static Prospect *prospect_in(HdChain *chain, Cast *cast, guint state)
{
    g_array_set_size(cast->prospects, chain->states.n);
    Prospect *prospect = &g_array_index(cast->prospects, Prospect, state);
    if (!prospect->is_known) {
        enter(chain, cast, hd_states_row(&chain->states, state) + 1);
        prospect->is_known = TRUE;
        prospect->blocked = hd_eval_figure(&cast->frame, chain->book->program->blocked) != 0;
    }
    return prospect;
}

static void cast_from(HdChain *chain, Cast *cast, guint state, Prospect *prospect)
{
    chain->cast = cast;
    memcpy(chain->before, hd_states_row(&chain->states, state) + 1, (chain->n_fields + 1) * sizeof(double));
    enter(chain, cast, chain->before);
    hd_states_reset(&chain->results, chain->n_fields + 2);
    prospect->first_move = chain->moves->len;
    hd_exact_visit(cast->machine, chain->rules->carried.plan, note_result, chain);
    prospect->n_moves = chain->results.n;
    for (guint i = 0; i < prospect->n_moves; i++)
        g_array_index(chain->moves, Move, prospect->first_move + i).to =
            state_after(chain, cast, hd_states_row(&chain->results, i) + 1);
    chain->work += 20 * (gsize)prospect->n_moves;
}

static Presence *presence(const GArray *presences, guint state)
{
    return &g_array_index(presences, Presence, state);
}

gboolean hd_chain_tried(HdChain *chain, guint link, double *chance, GError **error)
{
    Cast *cast = chain->linked->pdata[link];
    gboolean can_be_blocked = FALSE;
    double sum = 0;
    for (guint i = 0; i < chain->states.n; i++) {
        double here = presence(chain->now, i)->any;
        if (here > 0 && prospect_in(chain, cast, i)->blocked)
            can_be_blocked = TRUE;
        else
            sum += here;
    }
    *chance = hd_exact_settle(sum, can_be_blocked);
    return hd_machine_finish(cast->machine, error);
}

/* One blocker over all the states. Its message is that of the likeliest in which it holds. */
typedef struct {
    const char *id;
    char *message;
    double chance, likeliest;
    guint last_state;
} Hindrance;

static void note_hindrance(GArray *all, const HdNote *blocker, guint state, double chance)
{
    guint i = 0;
    while (i < all->len && g_strcmp0(g_array_index(all, Hindrance, i).id, blocker->id) != 0)
        i++;
    if (i == all->len)
        g_array_append_vals(all, &(Hindrance){blocker->id, .last_state = G_MAXUINT}, 1);
    Hindrance *its = &g_array_index(all, Hindrance, i);
    its->chance += its->last_state == state ? 0 : chance;
    its->last_state = state;
    if (chance > its->likeliest) {
        g_free(its->message);
        its->message = g_strdup(blocker->message);
        its->likeliest = chance;
    }
}

char *hd_chain_blocker(HdChain *chain, guint link)
{
    Cast *cast = chain->linked->pdata[link];
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(Hindrance));
    for (guint i = 0; i < chain->states.n; i++) {
        double chance = presence(chain->now, i)->any;
        if (!(chance > 0) || !prospect_in(chain, cast, i)->blocked)
            continue;
        enter(chain, cast, hd_states_row(&chain->states, i) + 1);
        g_autoptr(HdReading) reading = hd_reading_of_blockers(cast->machine, cast->setup->grimoire);
        for (guint j = 0; j < reading->n_blockers; j++)
            note_hindrance(all, &reading->blockers[j], i, chance);
    }
    Hindrance worst = {0};
    for (guint i = 0; i < all->len; i++) {
        Hindrance next = g_array_index(all, Hindrance, i);
        g_free(next.chance > worst.chance ? worst.message : next.message);
        worst = next.chance > worst.chance ? next : worst;
    }
    return worst.message;
}

/* Returns whether it can fail. */
static gboolean move_on(HdChain *chain, Presence from, const Prospect *prospect, Presence *won)
{
    gboolean can_fail = FALSE;
    const Move *moves = &g_array_index(chain->moves, Move, prospect->first_move);
    for (const Move *move = moves; move < moves + prospect->n_moves; move++) {
        presence(chain->next, move->to)->any += from.any * move->chance;
        presence(chain->next, move->to)->flawless += from.flawless * move->success;
        won->any += from.any * move->success;
        won->flawless += from.flawless * move->success;
        can_fail |= move->can_fail;
    }
    chain->work += prospect->n_moves;
    return can_fail;
}

gboolean hd_chain_cast(HdChain *chain, guint link, double *success, double *all, GCancellable *cancellable,
                       GError **error)
{
    Cast *cast = chain->linked->pdata[link];
    Presence won = {0};
    gboolean can_fail = FALSE;
    for (guint i = 0, n = chain->states.n; i < n; i++) {
        Presence from = *presence(chain->now, i);
        if (from.any == 0)
            continue;
        Prospect *prospect = prospect_in(chain, cast, i);
        if (prospect->blocked) {
            presence(chain->next, i)->any += from.any;
            can_fail = TRUE;
            continue;
        }
        if (prospect->n_moves == 0) {
            cast_from(chain, cast, i, prospect);
            if (!hd_machine_finish(cast->machine, error) ||
                g_cancellable_set_error_if_cancelled(cancellable, error))
                return FALSE;
        }
        can_fail |= move_on(chain, from, prospect, &won);
        if (chain->work > MAX_WORK)
            return hd_fail_at(error, HD_ERROR_LIMIT, chain->book->program->file, 0,
                              _("so many casts in a row take too much work; ask for fewer"));
    }
    for (guint i = 0; i < chain->states.n; i++) {
        *presence(chain->now, i) = *presence(chain->next, i);
        *presence(chain->next, i) = (Presence){0};
    }
    chain->has_failed |= can_fail;
    *success = hd_exact_settle(won.any, can_fail);
    *all = hd_exact_settle(won.flawless, chain->has_failed);
    return hd_machine_finish(cast->machine, error);
}

double hd_chain_mean(const HdChain *chain, const HdField *field)
{
    guint place = place_of(chain, field);
    double mean = place < chain->n_fields ? 0 : NAN;
    for (guint i = 0; place < chain->n_fields && i < chain->states.n; i++)
        mean += presence(chain->now, i)->any * hd_states_row(&chain->states, i)[1 + place];
    return mean;
}

static void add_fields(HdChain *chain, const GArray *changes)
{
    for (guint i = 0; i < changes->len; i++) {
        const HdCarry *change = &g_array_index(changes, HdCarry, i);
        if (change->for_allies)
            continue;
        guint place = place_of(chain, change->field);
        chain->n_fields = MAX(chain->n_fields, place + 1);
        chain->fields[place] = change->field;
        if (changes == chain->rules->carries)
            chain->carries[place] = change;
    }
}

static void cast_free(gpointer data)
{
    Cast *cast = data;
    hd_machine_free(cast->machine);
    hd_setup_free(cast->setup);
    g_array_unref(cast->prospects);
    g_free(cast->items);
    g_free(cast);
}

/* Links that do the same share one, and with it all that has been worked out. */
static Cast *cast_for(HdChain *chain, const HdSetup *setup, HdChainLink link, guint64 held)
{
    for (guint i = 0; i < chain->casts->len; i++) {
        Cast *cast = chain->casts->pdata[i];
        if (cast->holds == link.hold && cast->held == held && hd_weave_equal(cast->setup->weave, link.weave))
            return cast;
    }
    Cast *cast = g_new(Cast, 1);
    *cast = (Cast){.setup = hd_setup_copy(setup),
                   .holds = link.hold,
                   .held = held,
                   .prospects = g_array_new(FALSE, TRUE, sizeof(Prospect))};
    hd_weave_unref(cast->setup->weave);
    cast->setup->weave = hd_weave_ref(link.weave);
    cast->machine = hd_setup_start(cast->setup);
    cast->n_items = cast->machine->n_items;
    cast->items = g_memdup2(cast->machine->items, cast->n_items * sizeof *cast->items);
    hd_frame_init(&cast->frame, cast->machine, 0);
    g_ptr_array_add(chain->casts, cast);
    return cast;
}

/* Gives the caster an item for each weave that may come to be held, and sets its bit in `held`. */
static gboolean add_held_items(HdSetup *setup, const HdChainLink *links, guint n_links, guint64 *held,
                               GError **error)
{
    const HdRulebook *book = hd_grimoire_rulebook(setup->grimoire);
    const HdList *list = hd_held_list(book);
    guint first = setup->caster->items->len, n_added = 0;
    for (guint i = 0; list && i < n_links; i++) {
        if (!links[i].hold)
            continue;
        hd_grimoire_take(&setup->grimoire, hd_grimoire_put_weave(setup->grimoire, (HdWeave *)links[i].weave));
        hd_setup_add_item(setup, list)->weave = g_strdup(links[i].weave->name);
        held[i] = G_GUINT64_CONSTANT(1) << MIN(first + n_added, MAX_MASKED);
        n_added++;
    }
    g_autoptr(GPtrArray) items = hd_setup_items(setup, HD_OWNER_SCENE);
    return items->len <= MAX_MASKED ||
           hd_fail_at(error, HD_ERROR_LIMIT, book->program->file, 0,
                      _("too much is held at once for a sequence; the limit is %d"), MAX_MASKED);
}

HdChain *hd_chain_new(const HdSetup *setup, const HdChainLink *links, guint n_links, gboolean drops,
                      GError **error)
{
    g_return_val_if_fail(n_links > 0, NULL);
    g_autoptr(HdChain) chain = g_new0(HdChain, 1);
    chain->book = hd_grimoire_rulebook(setup->grimoire);
    chain->rules = chain->book->rules;
    chain->drops = drops;
    chain->casts = g_ptr_array_new_with_free_func(cast_free);
    chain->linked = g_ptr_array_new();
    chain->now = g_array_new(FALSE, TRUE, sizeof(Presence));
    chain->next = g_array_new(FALSE, TRUE, sizeof(Presence));
    chain->of_raw = g_array_new(FALSE, FALSE, sizeof(guint));
    chain->moves = g_array_new(FALSE, TRUE, sizeof(Move));
    add_fields(chain, chain->rules->carries);
    add_fields(chain, chain->rules->holds);
    hd_states_init(&chain->states, chain->n_fields + 1);
    hd_states_init(&chain->raw, chain->n_fields + 1);
    hd_states_init(&chain->results, chain->n_fields + 2);

    g_autoptr(HdSetup) laden = hd_setup_copy(setup);
    g_autofree guint64 *held = g_new0(guint64, n_links);
    laden->reach = HD_REACH_WEAVE;
    if (drops && !add_held_items(laden, links, n_links, held, error))
        return NULL;
    guint64 absent = 0;
    for (guint i = 0; i < n_links; i++) {
        Cast *cast = cast_for(chain, laden, links[i], held[i]);
        if (!hd_setup_check_mended(cast->setup, error))
            return NULL;
        g_ptr_array_add(chain->linked, cast);
        absent |= held[i];
    }
    guint start = present_state(chain, chain->linked->pdata[0], (double)absent);
    *presence(chain->now, start) = (Presence){1, 1};
    return g_steal_pointer(&chain);
}

void hd_chain_free(HdChain *chain)
{
    g_ptr_array_unref(chain->linked);
    g_ptr_array_unref(chain->casts);
    g_array_unref(chain->now);
    g_array_unref(chain->next);
    g_array_unref(chain->of_raw);
    g_array_unref(chain->moves);
    hd_states_clear(&chain->states);
    hd_states_clear(&chain->raw);
    hd_states_clear(&chain->results);
    g_free(chain);
}
