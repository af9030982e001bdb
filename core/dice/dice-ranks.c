/* Dice that are compared with one another: kept, dropped or matched. The values are taken one at a time from
 * one end, carrying how many dice of each sort have been placed, with each step weighed by a binomial. This
 * is the method of Albert Julius Liu's "Icepool: Efficient Computation of Dice Pool Probabilities" (AIIDE
 * 2022). */
#include <math.h>

#include "dice-reader.h"

static void sort_free(gpointer data)
{
    g_array_unref(((HdDieSort *)data)->rows);
    g_free(data);
}

static gboolean is_sort(gconstpointer sort, gconstpointer rows)
{
    const GArray *a = ((const HdDieSort *)sort)->rows, *b = rows;
    return a->len == b->len && memcmp(a->data, b->data, (gsize)a->len * 2 * sizeof(double)) == 0;
}

void hd_dice_count_sort(HdDiceReader *reader, HdTally *counts, const HdTally *values)
{
    double chance = hd_tally_sum(values);
    g_autoptr(GArray) rows = hd_tally_rows(values);
    if (rows->len == 0 || !hd_budget_spend(reader->shape.budget, (gsize)reader->sorts->len * 8))
        return;
    for (gsize i = 0; i < rows->len; i++)
        ((double *)(gpointer)rows->data)[2 * i] /= chance;
    guint place = reader->sorts->len;
    if (!g_ptr_array_find_with_equal_func(reader->sorts, rows, is_sort, &place)) {
        reader->too_many_sorts |= place == reader->shape.width;
        if (reader->too_many_sorts)
            return;
        HdDieSort sort = {g_steal_pointer(&rows), values->open};
        g_ptr_array_add(reader->sorts, g_memdup2(&sort, sizeof sort));
    }
    double tuple[HD_MAX_TALLY_WIDTH];
    for (guint i = 0; i < reader->shape.width; i++)
        tuple[i] = i == place;
    hd_tally_add(counts, tuple, chance);
}

/* Some dice of one sort, and the values that they may still show. */
typedef struct {
    int n;
    const double *rows;
    gsize left;
    double *beyond; /* beyond[i] is the chance of the last i values */
    gsize n_values;
} Batch;

/* The ways so far: a tally for each count of the dice that each batch has placed. */
typedef struct {
    HdStates placed;
    GPtrArray *tallies;
} Ways;

typedef struct {
    HdDiceReader *reader;
    const HdDiceTerm *handful;
    const HdDiceChain *chain;
    Batch batches[HD_MAX_TALLY_WIDTH];
    guint n_batches;
    gboolean rising;
    int from, to;      /* the ranks that are kept, counted from the end where the sweep begins */
    GPtrArray *powers; /* what 0, 1, 2… kept dice of the value at hand give */
    HdTally *done;     /* the ways that have placed all that is kept */
} Sweep;

static Ways *ways_new(const Sweep *sweep)
{
    Ways *ways = g_new(Ways, 1);
    hd_states_init(&ways->placed, sweep->n_batches);
    ways->tallies = g_ptr_array_new_with_free_func((GDestroyNotify)hd_tally_free);
    hd_budget_spend(sweep->reader->shape.budget, 400);
    return ways;
}

static void ways_free(Ways *ways)
{
    hd_states_clear(&ways->placed);
    g_ptr_array_unref(ways->tallies);
    g_free(ways);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ways, ways_free)

static HdTally *ways_find(const Sweep *sweep, Ways *ways, const double *placed)
{
    hd_budget_spend(sweep->reader->shape.budget, 24 + 4 * (gsize)sweep->n_batches);
    guint row = hd_states_add(&ways->placed, placed, 0);
    if (row == ways->tallies->len)
        g_ptr_array_add(ways->tallies, hd_tally_new(&sweep->reader->shape));
    return ways->tallies->pdata[row];
}

/* The chance, then the value, of the batch's next. */
static const double *next_row(const Sweep *sweep, const Batch *batch, gsize left)
{
    return batch->rows + 2 * (sweep->rising ? batch->n_values - left : left - 1);
}

static const HdTally *kept_dice(Sweep *sweep, int n)
{
    GPtrArray *powers = sweep->powers;
    while (powers->len <= (guint)n)
        g_ptr_array_add(powers, hd_tally_join(powers->pdata[powers->len - 1], powers->pdata[1]));
    return powers->pdata[n];
}

/* Lets any number of one batch's dice show the value at hand. */
static Ways *place_batch(Sweep *sweep, const Ways *ways, guint index)
{
    Batch *batch = &sweep->batches[index];
    double shows = next_row(sweep, batch, batch->left)[0] / batch->beyond[batch->left];
    double waits = batch->beyond[batch->left - 1] / batch->beyond[batch->left];
    double chances[HD_MAX_BINOMIAL + 1], placed[HD_MAX_TALLY_WIDTH];
    Ways *next = ways_new(sweep);
    batch->left--;
    for (guint row = 0; row < ways->placed.n; row++) {
        const HdTally *so_far = ways->tallies->pdata[row];
        int rank = 0;
        memcpy(placed, hd_states_row(&ways->placed, row) + 1, sweep->n_batches * sizeof(double));
        for (guint i = 0; i < sweep->n_batches; i++)
            rank += (int)placed[i];
        int before = (int)placed[index], unplaced = batch->n - before;
        if (!hd_budget_spend(sweep->reader->shape.budget, 12 * (gsize)unplaced + sweep->n_batches))
            break;
        hd_binomial(chances, unplaced, shows, waits);
        int first_kept = MAX(rank, sweep->from);
        double completes = 0;
        for (int k = 0; k <= unplaced; k++) {
            placed[index] = before + k;
            if (rank + k >= sweep->to)
                completes += chances[k];
            else if (chances[k] > 0)
                hd_tally_add_joined(ways_find(sweep, next, placed), so_far,
                                    kept_dice(sweep, MAX(0, rank + k - first_kept)), chances[k]);
        }
        if (completes > 0)
            hd_tally_add_joined(sweep->done, so_far, kept_dice(sweep, sweep->to - first_kept), completes);
    }
    return next;
}

/* Weighs the dice of the value at hand against the largest set so far. Takes `tally`. */
static HdTally *close_set(const HdDiceReader *reader, HdTally *tally)
{
    g_autoptr(HdTally) open = tally;
    HdTally *closed = hd_tally_new(&reader->shape);
    guint last = reader->shape.width - 1;
    double tuple[HD_MAX_READOUTS + 1] = {0};
    for (HdTallyIter at = {open}; hd_tally_next(&at);) {
        memcpy(tuple, at.tuple, last * sizeof(double));
        tuple[reader->set] = MAX(tuple[reader->set], at.tuple[last]);
        hd_tally_add(closed, tuple, at.chance);
    }
    return closed;
}

/* NaN once there is none. */
static double next_value(const Sweep *sweep)
{
    double value = NAN;
    for (const Batch *batch = sweep->batches; batch < sweep->batches + sweep->n_batches; batch++)
        if (batch->left)
            value = (sweep->rising ? fmin : fmax)(value, next_row(sweep, batch, batch->left)[1]);
    return value;
}

static void run(Sweep *sweep)
{
    HdDiceReader *reader = sweep->reader;
    g_autoptr(Ways) ways = ways_new(sweep);
    hd_states_add(&ways->placed, (const double[HD_MAX_TALLY_WIDTH]){0}, 0);
    g_ptr_array_add(ways->tallies, hd_tally_new_nothing(&reader->shape));
    g_ptr_array_add(sweep->powers, hd_tally_new_nothing(&reader->shape));
    while (ways->placed.n && hd_budget_spend(reader->shape.budget, 16 * (gsize)sweep->n_batches)) {
        double value = next_value(sweep);
        if (isnan(value))
            break;
        g_autoptr(HdTally) die = hd_tally_new(reader->numbers);
        hd_tally_add(die, &value, 1);
        g_ptr_array_set_size(sweep->powers, 1);
        g_ptr_array_add(sweep->powers, hd_dice_read_one(reader, die, sweep->handful, sweep->chain));
        for (guint i = 0; i < sweep->n_batches; i++) {
            const Batch *batch = &sweep->batches[i];
            if (batch->left && next_row(sweep, batch, batch->left)[1] == value) {
                g_autoptr(Ways) before = ways;
                ways = place_batch(sweep, before, i);
            }
        }
        for (guint i = 0; reader->set >= 0 && i < ways->tallies->len; i++)
            ways->tallies->pdata[i] = close_set(reader, ways->tallies->pdata[i]);
        if (reader->set >= 0)
            sweep->done = close_set(reader, sweep->done);
    }
}

static void add_batch(Sweep *sweep, const HdDieSort *sort, int n)
{
    gsize n_values = sort->rows->len;
    Batch *batch = &sweep->batches[sweep->n_batches++];
    *batch = (Batch){n, (const double *)(gpointer)sort->rows->data, n_values, g_new(double, n_values + 1),
                     n_values};
    batch->beyond[0] = 0;
    for (gsize left = 1; left <= n_values; left++)
        batch->beyond[left] = batch->beyond[left - 1] + next_row(sweep, batch, left)[0];
}

/* What is kept, by the terms after `under` up to `last`, of so many dice of each sort. */
static HdTally *read_counts(Sweep *sweep, const GPtrArray *sorts, const double *counts,
                            const HdDiceTerm *under, const HdDiceTerm *last)
{
    HdDiceReader *reader = sweep->reader;
    int n = 0, open_above = 0, open_below = 0;
    for (guint i = 0; i < sorts->len; i++) {
        guint open = ((const HdDieSort *)sorts->pdata[i])->open;
        n += (int)counts[i];
        open_above += open & HD_OPEN_ABOVE ? (int)counts[i] : 0;
        open_below += open & HD_OPEN_BELOW ? (int)counts[i] : 0;
    }
    int from = 0, to = n;
    while (under++ < last)
        hd_dice_select(under, &from, &to);
    reader->shape.budget->spent |= n > HD_MAX_BINOMIAL;
    if (from == to || reader->shape.budget->spent)
        return hd_tally_new_nothing(&reader->shape);

    sweep->rising = n - from < to;
    sweep->from = sweep->rising ? n - to : from;
    sweep->to = sweep->rising ? n - from : to;
    sweep->n_batches = 0;
    for (guint i = 0; i < sorts->len; i++)
        if (counts[i] > 0)
            add_batch(sweep, sorts->pdata[i], (int)counts[i]);
    sweep->done = hd_tally_new(&reader->shape);
    run(sweep);
    g_ptr_array_set_size(sweep->powers, 0);
    for (guint i = 0; i < sweep->n_batches; i++)
        g_free(sweep->batches[i].beyond);
    if (!sweep->chain && !reader->sorts && reader->readouts[0].kind == HD_READOUT_TOTAL)
        sweep->done->open |=
            (open_above > from ? HD_OPEN_ABOVE : 0) | (open_below > n - to ? HD_OPEN_BELOW : 0);
    return sweep->done;
}

/* How many dice of each sort a term gives. A tuple's width is fixed, so this starts afresh when it proves too
 * narrow. */
static HdTally *count_sorts(HdDiceReader *counter, const HdDiceTerm *term)
{
    for (counter->shape.width = 4;; counter->shape.width *= 2) {
        counter->too_many_sorts = FALSE;
        g_ptr_array_set_size(counter->sorts, 0);
        HdTally *counts = hd_dice_read(counter, term, NULL);
        counter->shape.budget->spent |= counter->too_many_sorts && counter->shape.width == HD_MAX_TALLY_WIDTH;
        if (!counter->too_many_sorts || counter->shape.budget->spent)
            return counts;
        hd_tally_free(counts);
    }
}

HdTally *hd_dice_read_ranked(HdDiceReader *reader, const HdDiceTerm *term, const HdDiceChain *chain)
{
    const HdDiceTerm *under = term;
    while (hd_dice_role(under) == HD_DICE_ROLE_SELECT)
        under--;
    g_autoptr(GPtrArray) sorts = g_ptr_array_new_with_free_func(sort_free);
    HdDiceReader counter = {reader->dice, {reader->shape.budget}, reader->numbers, .set = -1, .sorts = sorts};
    g_autoptr(HdTally) counts = count_sorts(&counter, under);

    g_autoptr(GPtrArray) powers = g_ptr_array_new_with_free_func((GDestroyNotify)hd_tally_free);
    g_autofree Sweep *sweep = g_new(Sweep, 1);
    sweep->reader = reader;
    sweep->handful = hd_dice_sole_handful(term);
    sweep->chain = chain;
    sweep->powers = powers;
    HdTally *read = hd_tally_new(&reader->shape);
    for (HdTallyIter at = {counts}; !reader->too_many_sorts && hd_tally_next(&at);) {
        /* Where dice add dice without end, most counts are too rare to move any chance that a double can
         * hold. */
        if ((counts->open & HD_OPEN_COUNT) && at.chance < HD_NEGLIGIBLE / 1000)
            continue;
        g_autoptr(HdTally) kept = read_counts(sweep, sorts, at.tuple, under, term);
        hd_tally_add_all(read, kept, at.chance);
    }
    return read;
}
