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

static gboolean is_sort(gconstpointer first, gconstpointer second)
{
    const HdDieSort *a = first, *b = second;
    return a->n == b->n && a->from == b->from && a->to == b->to && a->rows->len == b->rows->len &&
           memcmp(a->rows->data, b->rows->data, (gsize)a->rows->len * 2 * sizeof(double)) == 0;
}

/* Counts the ranks from `from` up to `to` of `n` dice that have these values. */
static void count_ranks(HdDiceReader *reader, HdTally *counts, const HdTally *values, int n, int from, int to,
                        double chance)
{
    double sum = hd_tally_sum(values);
    g_autoptr(GArray) rows = hd_tally_rows(values);
    if (rows->len == 0 || !hd_budget_spend(reader->shape.budget, (gsize)reader->sorts->len * 8))
        return;
    for (gsize i = 0; i < rows->len; i++)
        ((double *)(gpointer)rows->data)[2 * i] /= sum;
    gboolean apart = rows->len == 1 || to - from == n;
    HdDieSort sort = {rows, values->open, apart ? 1 : n, apart ? 0 : from, apart ? 1 : to};
    guint place = reader->sorts->len;
    if (!g_ptr_array_find_with_equal_func(reader->sorts, &sort, is_sort, &place)) {
        reader->too_many_sorts |= place == reader->shape.width;
        if (reader->too_many_sorts)
            return;
        if (reader->sort_merges)
            reader->sort_merges[place] = rows->len == 1 ? HD_MERGE_CAPPED : HD_MERGE_ADD;
        g_array_ref(rows);
        g_ptr_array_add(reader->sorts, g_memdup2(&sort, sizeof sort));
    }
    double tuple[HD_MAX_TALLY_WIDTH];
    for (guint i = 0; i < reader->shape.width; i++)
        tuple[i] = i != place ? 0 : apart ? to - from : 1;
    hd_tally_add(counts, tuple, chance);
}

void hd_dice_count_sort(HdDiceReader *reader, HdTally *counts, const HdTally *values)
{
    count_ranks(reader, counts, values, 1, 0, 1, hd_tally_sum(values));
}

/* Some dice of one sort, and the values that they may still show. */
typedef struct {
    int n;
    int from, to; /* those that take part, counted as the sweep goes */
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

/* How many of the first `placed` dice of a batch take part. */
static inline int ranked(const Batch *batch, int placed)
{
    return CLAMP(placed, batch->from, batch->to) - batch->from;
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
            rank += ranked(&sweep->batches[i], (int)placed[i]);
        int before = (int)placed[index], unplaced = batch->n - before;
        if (!hd_budget_spend(sweep->reader->shape.budget, 12 * (gsize)unplaced + sweep->n_batches))
            break;
        hd_binomial(chances, unplaced, shows, waits);
        int first_kept = MAX(rank, sweep->from);
        double completes = 0;
        for (int k = 0; k <= unplaced; k++) {
            placed[index] = before + k;
            int reached = rank + ranked(batch, before + k) - ranked(batch, before);
            if (reached >= sweep->to)
                completes += chances[k];
            else if (chances[k] > 0)
                hd_tally_add_joined(ways_find(sweep, next, placed), so_far,
                                    kept_dice(sweep, MAX(0, reached - first_kept)), chances[k]);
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

static void read_value_at_hand(Sweep *sweep, double value)
{
    g_autoptr(HdTally) die = hd_tally_new(sweep->reader->numbers);
    hd_tally_add(die, &value, 1);
    g_ptr_array_set_size(sweep->powers, 1);
    g_ptr_array_add(sweep->powers, hd_dice_read_one(sweep->reader, die, sweep->handful, sweep->chain));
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
        read_value_at_hand(sweep, value);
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

/* The ranks count from the highest die. */
static void add_batch(Sweep *sweep, const HdDieSort *sort, int n, int from, int to)
{
    sweep->reader->shape.budget->spent |= sweep->n_batches == HD_MAX_TALLY_WIDTH;
    if (sweep->n_batches == HD_MAX_TALLY_WIDTH)
        return;
    gsize n_values = sort->rows->len;
    Batch *batch = &sweep->batches[sweep->n_batches++];
    *batch = (Batch){n,
                     sweep->rising ? n - to : from,
                     sweep->rising ? n - from : to,
                     (const double *)(gpointer)sort->rows->data,
                     n_values,
                     g_new(double, n_values + 1),
                     n_values};
    batch->beyond[0] = 0;
    for (gsize left = 1; left <= n_values; left++)
        batch->beyond[left] = batch->beyond[left - 1] + next_row(sweep, batch, left)[0];
}

/* The next of a sort's values, from the highest: one that the chain acts on, or all until such a one. */
static HdTally *take_stretch(const Sweep *sweep, const HdDieSort *sort, gsize *left, gboolean *passes)
{
    const double *rows = (const double *)(gconstpointer)sort->rows->data;
    const HdDice *dice = sweep->reader->dice;
    HdTally *stretch = hd_tally_new(sweep->reader->numbers);
    *passes = hd_dice_passes(dice, sweep->handful, sweep->chain, rows[2 * *left - 1]);
    stretch->open = *passes && *left == sort->rows->len ? sort->open & HD_OPEN_ABOVE : 0;
    do {
        --*left;
        hd_tally_add(stretch, &rows[2 * *left + 1], rows[2 * *left]);
    } while (*passes && *left && hd_dice_passes(dice, sweep->handful, sweep->chain, rows[2 * *left - 1]));
    stretch->open |= *passes && *left == 0 ? sort->open & HD_OPEN_BELOW : 0;
    return stretch;
}

/* The ranks from `from` up to `to` of the `n` dice that fell in a stretch. */
static HdTally *count_stretch(Sweep *sweep, const HdTally *stretch, gboolean passes, int n, int from, int to)
{
    if (from >= to)
        return hd_tally_new_nothing(&sweep->reader->shape);
    HdTally *counts = hd_tally_new(&sweep->reader->shape);
    if (passes)
        count_ranks(sweep->reader, counts, stretch, n, from, to, 1);
    else
        hd_tally_add_all(counts, kept_dice(sweep, to - from), 1);
    return counts;
}

/* For dice that are kept only to be ranked again. To tell each value apart would be to list the ways that
 * they fall, so all that fall in one stretch of values go on as one sort, which remembers its ranks. */
static HdTally *count_kept(Sweep *sweep, const HdDieSort *sort, int n, int from, int to)
{
    HdDiceReader *reader = sweep->reader;
    HdTally *done = hd_tally_new(&reader->shape);
    g_autoptr(GPtrArray) ways = g_ptr_array_new_with_free_func((GDestroyNotify)hd_tally_free);
    for (int rank = 0; rank < to; rank++)
        g_ptr_array_add(ways, (rank ? hd_tally_new : hd_tally_new_nothing)(&reader->shape));
    g_ptr_array_add(sweep->powers, hd_tally_new_nothing(&reader->shape));
    for (gsize left = sort->rows->len; left && hd_budget_spend(reader->shape.budget, left);) {
        gboolean passes = FALSE;
        g_autoptr(HdTally) stretch = take_stretch(sweep, sort, &left, &passes);
        double shows = hd_tally_sum(stretch), waits = 0, chances[HD_MAX_BINOMIAL + 1];
        for (gsize i = 0; i < left; i++)
            waits += ((const double *)(gconstpointer)sort->rows->data)[2 * i];
        if (!passes)
            read_value_at_hand(sweep, ((const double *)(gconstpointer)sort->rows->data)[2 * left + 1]);
        for (int rank = to - 1; rank >= 0; rank--) {
            g_autoptr(HdTally) so_far = ways->pdata[rank];
            ways->pdata[rank] = hd_tally_new(&reader->shape);
            hd_binomial(chances, n - rank, shows / (shows + waits), waits / (shows + waits));
            for (int k = 0; k <= n - rank && hd_tally_next(&(HdTallyIter){so_far}); k++) {
                if (!(chances[k] > 0))
                    continue;
                g_autoptr(HdTally) kept =
                    count_stretch(sweep, stretch, passes, k, MAX(from - rank, 0), MIN(to - rank, k));
                hd_tally_add_joined(rank + k >= to ? done : ways->pdata[rank + k], so_far, kept, chances[k]);
            }
        }
    }
    g_ptr_array_set_size(sweep->powers, 0);
    return done;
}

/* What is kept, by the terms after `under` up to `last`, of so many dice of each sort. */
static HdTally *read_counts(Sweep *sweep, const GPtrArray *sorts, const double *counts,
                            const HdDiceTerm *under, const HdDiceTerm *last)
{
    HdDiceReader *reader = sweep->reader;
    int n = 0, open_above = 0, open_below = 0;
    const HdDieSort *sole = NULL; /* if all are single dice of it */
    for (guint i = 0; i < sorts->len; i++) {
        const HdDieSort *sort = sorts->pdata[i];
        int its = (int)counts[i] * (sort->to - sort->from);
        sole = its == 0 ? sole : n == 0 && sort->n == 1 ? sort : NULL;
        n += its;
        open_above += sort->open & HD_OPEN_ABOVE ? its : 0;
        open_below += sort->open & HD_OPEN_BELOW ? its : 0;
    }
    int from = 0, to = n;
    while (under++ < last)
        hd_dice_select(under, &from, &to);
    reader->shape.budget->spent |= n > HD_MAX_BINOMIAL;
    if (from == to || reader->shape.budget->spent)
        return hd_tally_new_nothing(&reader->shape);
    if (sole && reader->sorts)
        return count_kept(sweep, sole, n, from, to);

    sweep->rising = n - from < to;
    sweep->from = sweep->rising ? n - to : from;
    sweep->to = sweep->rising ? n - from : to;
    sweep->n_batches = 0;
    for (guint i = 0; i < sorts->len; i++) {
        const HdDieSort *sort = sorts->pdata[i];
        if (sort->n == 1 && counts[i] > 0)
            add_batch(sweep, sort, (int)counts[i], 0, (int)counts[i]);
        for (int j = 0; sort->n > 1 && j < counts[i]; j++)
            add_batch(sweep, sort, sort->n, sort->from, sort->to);
    }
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
    HdMerge merges[HD_MAX_TALLY_WIDTH] = {HD_MERGE_ADD};
    if (under != term && (under[1].op == HD_DICE_KEEP_HIGHEST || under[1].op == HD_DICE_KEEP_LOWEST)) {
        counter.shape.merges = counter.sort_merges = merges;
        counter.shape.cap = MAX(under[1].n, 0);
    }
    /* Where dice add dice without end, most counts are too rare to move any chance that a double can hold. */
    double rare = reader->shape.budget->target ? 0 : HD_NEGLIGIBLE / 1000;
    counter.shape.rarest = rare / 1000;
    g_autoptr(HdTally) counts = count_sorts(&counter, under);

    g_autoptr(GPtrArray) powers = g_ptr_array_new_with_free_func((GDestroyNotify)hd_tally_free);
    g_autofree Sweep *sweep = g_new(Sweep, 1);
    sweep->reader = reader;
    sweep->handful = hd_dice_sole_handful(term);
    sweep->chain = chain;
    sweep->powers = powers;
    HdTally *read = hd_tally_new(&reader->shape);
    for (HdTallyIter at = {counts}; !reader->too_many_sorts && hd_tally_next(&at);) {
        if ((counts->open & HD_OPEN_COUNT) && at.chance < rare)
            continue;
        g_autoptr(HdTally) kept = read_counts(sweep, sorts, at.tuple, under, term);
        hd_tally_add_all(read, kept, at.chance);
    }
    return read;
}
