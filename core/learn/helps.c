#include "helps.h"

#include "fixes.h"
#include "format.h"
#include "panels.h"

typedef struct {
    HdMove move;
    double worth;
} Step;

static void help_free(gpointer data)
{
    HdHelp *help = data;
    g_free(help->words);
    g_free(help->result);
    hd_setup_free(help->setup);
    g_free(help);
}

static char *result_text(const HdSetup *setup, const HdReading *reading, HdPlace card)
{
    if (card == HD_PLACE_COST)
        return hd_cost_text(setup);
    if (card == HD_PLACE_DRAIN)
        return hd_figure_show(reading->rulebook->drain, round(10 * reading->drain.mean) / 10);
    return hd_format_chance(reading->success, 1);
}

/* Higher is better. */
static double merit_of(const HdReading *reading, HdPlace card)
{
    return card == HD_PLACE_COST    ? -reading->cost
           : card == HD_PLACE_DRAIN ? -reading->drain.mean
                                    : reading->success;
}

static gboolean add_fixes(GPtrArray *helps, const HdSetup *setup, GCancellable *cancellable, GError **error)
{
    g_autoptr(HdFixes) fixes = hd_fixes_search(setup, 0, cancellable, error);
    for (guint i = 0; fixes && fixes->verdict == HD_FIXES_REACH && i < MIN(fixes->fixes->len, HD_MAX_HELPS);
         i++) {
        const HdFix *fix = fixes->fixes->pdata[i];
        HdHelp help = {g_strjoinv("\n", fix->words), hd_format_chance(fix->reading->success, 1), fix->sides,
                       hd_setup_copy(fix->setup)};
        g_ptr_array_add(helps, g_memdup2(&help, sizeof help));
    }
    return fixes != NULL;
}

/* What it gains. Of two that gain alike the smaller is better, and a thread fewer makes another weave. */
static double worth_of(const HdMove *move, double gain)
{
    return gain * (move->kind == HD_MOVE_DROP_THREAD ? 0.25 : 1) * (1 - 1e-6 * hd_move_size(move));
}

static int best_first(gconstpointer a, gconstpointer b)
{
    const Step *x = a, *y = b;
    return (x->worth < y->worth) - (x->worth > y->worth);
}

/* The Steps that gain anything, the best first. */
static GArray *find_steps(const HdSetup *setup, HdPlace card, double now, GCancellable *cancellable)
{
    g_autoptr(GArray) moves = hd_moves_list(setup, FALSE);
    GArray *steps = g_array_new(FALSE, FALSE, sizeof(Step));
    for (guint i = 0; i < moves->len && !g_cancellable_is_cancelled(cancellable); i++) {
        const HdMove *move = &g_array_index(moves, HdMove, i);
        /* A gauge is filled by a rest, which is a move of its own. */
        g_autoptr(HdSetup) changed =
            move->ref.field && move->ref.field->gauge ? NULL : hd_moves_make(setup, move, 1);
        g_autoptr(HdReading) reading = changed ? hd_reading_new(changed, HD_READ_BRIEF, NULL) : NULL;
        if (reading && reading->success > 0 && merit_of(reading, card) > now)
            g_array_append_vals(steps, &(Step){*move, worth_of(move, merit_of(reading, card) - now)}, 1);
    }
    g_array_sort(steps, best_first);
    return steps;
}

/* Adds up to `most` of the steps on those `sides`, passing over any whose gain is too small to show. */
static void add_steps(GPtrArray *helps, const HdSetup *setup, HdPlace card, const GArray *steps, guint sides,
                      guint most, const char *now)
{
    for (guint i = 0; i < steps->len && most > 0; i++) {
        const HdMove *move = &g_array_index(steps, Step, i).move;
        g_autoptr(HdSetup) changed = hd_move_side(move) & sides ? hd_moves_make(setup, move, 1) : NULL;
        g_autoptr(HdReading) reading = changed ? hd_reading_new(changed, HD_READ_BRIEF, NULL) : NULL;
        g_autofree char *result = reading ? result_text(changed, reading, card) : NULL;
        if (!result || g_str_equal(result, now))
            continue;
        HdHelp help = {hd_move_text(move, setup), g_steal_pointer(&result), hd_move_side(move),
                       g_steal_pointer(&changed)};
        g_ptr_array_add(helps, g_memdup2(&help, sizeof help));
        most--;
    }
}

GPtrArray *hd_helps_search(const HdSetup *setup, HdPlace card, GCancellable *cancellable, GError **error)
{
    g_autoptr(GPtrArray) helps = g_ptr_array_new_with_free_func(help_free);
    g_autoptr(HdReading) reading = hd_reading_new(setup, HD_READ_BRIEF, error);
    if (!reading)
        return NULL;
    if (setup->weave->threads->len == 0 || (card == HD_PLACE_REQUIRED && !reading->n_blockers))
        return g_steal_pointer(&helps);
    if (reading->n_blockers || (card == HD_PLACE_SUCCESS && reading->success == 0))
        return add_fixes(helps, setup, cancellable, error) ? g_steal_pointer(&helps) : NULL;

    g_autoptr(GArray) steps = find_steps(setup, card, merit_of(reading, card), cancellable);
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
        return NULL;
    g_autofree char *now = result_text(setup, reading, card);
    add_steps(helps, setup, card, steps, HD_SIDE_WEAVE | HD_SIDE_SCENE, HD_MAX_HELPS - 1, now);
    add_steps(helps, setup, card, steps, HD_SIDE_CASTER, 1, now);
    return g_steal_pointer(&helps);
}
