#include "tally.h"

#include <math.h>

enum {
    WIDEST_ARRAY = 1 << 16,
    CALL_WORK = 40,
    MANY_ROWS = 1 << 15, /* from which a hashed one waits for memory… */
    MEMORY_WORK = 200,   /* …this long */
    LONG_RUN = 8,        /* of equal chances, from which a moving sum is quicker */
    HASHED_CELLS = sizeof(HdStates) / sizeof(double),
};

static gboolean is_one_sum(const HdTallyShape *shape)
{
    return shape->width == 1 && (!shape->merges || shape->merges[0] == HD_MERGE_ADD);
}

static gsize length_of(const HdTally *tally)
{
    return tally->hashed ? tally->hashed->n : tally->n;
}

static gsize cells_of(const HdTally *tally)
{
    return tally->hashed ? HASHED_CELLS + (gsize)tally->hashed->n * (tally->shape->width + 3)
                         : tally->capacity;
}

static void become_hashed(HdTally *tally)
{
    HdBudget *budget = tally->shape->budget;
    budget->cells -= cells_of(tally);
    hd_budget_spend(budget, tally->n * 8);
    tally->hashed = g_new(HdStates, 1);
    hd_states_init(tally->hashed, tally->shape->width);
    for (gsize i = 0; i < tally->n; i++)
        if (tally->chances[i] > 0)
            hd_states_add(tally->hashed, &(double){tally->low + (double)i}, tally->chances[i]);
    g_clear_pointer(&tally->block, g_free);
    tally->n = 0;
    budget->cells += cells_of(tally);
}

HdTally *hd_tally_new(const HdTallyShape *shape)
{
    HdTally *tally = g_new(HdTally, 1);
    *tally = (HdTally){.shape = shape};
    hd_budget_spend(shape->budget, (gsize)4 * CALL_WORK);
    if (!is_one_sum(shape))
        become_hashed(tally);
    return tally;
}

HdTally *hd_tally_new_nothing(const HdTallyShape *shape)
{
    double tuple[HD_MAX_TALLY_WIDTH];
    tuple[0] = 0;
    for (guint i = 0; i < shape->width; i++) {
        HdMerge merge = shape->merges ? shape->merges[i] : HD_MERGE_ADD;
        tuple[i] = merge == HD_MERGE_HIGHEST ? -INFINITY : merge == HD_MERGE_LOWEST ? INFINITY : 0;
    }
    HdTally *tally = hd_tally_new(shape);
    hd_tally_add(tally, tuple, 1);
    return tally;
}

void hd_tally_free(HdTally *tally)
{
    if (!tally)
        return;
    tally->shape->budget->cells -= cells_of(tally);
    if (tally->hashed)
        hd_states_clear(tally->hashed);
    g_free(tally->hashed);
    g_free(tally->block);
    g_free(tally);
}

/* Where the chance of `low` is, with room for `n` values. NULL if the tally is hashed, as it may now have
 * become. */
static double *reserve(HdTally *tally, double low, gsize n)
{
    double first = tally->n ? MIN(low, tally->low) : low;
    double end = tally->n ? MAX(low + (double)n, tally->low + (double)tally->n) : low + (double)n;
    if (!tally->hashed && !(end - first <= WIDEST_ARRAY && fabs(first) < 1e15))
        become_hashed(tally);
    if (tally->hashed)
        return NULL;
    gsize length = (gsize)(end - first);
    gsize before = tally->n ? (gsize)(tally->low - first) : 0;
    gsize offset = tally->block ? (gsize)(tally->chances - tally->block) : 0;
    if (!tally->block || before > offset || offset - before + length > tally->capacity) {
        gsize margin = length / 4 + 8;
        double *block = g_new0(double, length + 2 * margin);
        if (tally->n)
            memcpy(block + margin + before, tally->chances, tally->n * sizeof(double));
        g_free(tally->block);
        tally->shape->budget->cells += length + 2 * margin - tally->capacity;
        hd_budget_spend(tally->shape->budget, length + CALL_WORK);
        tally->block = block;
        tally->capacity = length + 2 * margin;
        offset = margin + before;
    }
    tally->chances = tally->block + offset - before;
    tally->low = first;
    tally->n = length;
    return tally->chances + (gsize)(low - first);
}

void hd_tally_add(HdTally *tally, const double *tuple, double chance)
{
    HdBudget *budget = tally->shape->budget;
    if (!(chance > 0) || !hd_budget_spend(budget, 24 + 4 * (gsize)tally->shape->width))
        return;
    double *cell = tally->hashed ? NULL : reserve(tally, tuple[0], 1);
    if (cell) {
        *cell += chance;
        return;
    }
    guint before = tally->hashed->n;
    budget->work += before > MANY_ROWS ? MEMORY_WORK : 0;
    hd_states_add(tally->hashed, tuple, chance);
    budget->cells += (gsize)(tally->hashed->n - before) * (tally->shape->width + 3);
}

gboolean hd_tally_next(HdTallyIter *at)
{
    const HdTally *tally = at->tally;
    gsize from = at->next;
    while (!tally->hashed && at->next < tally->n && tally->chances[at->next] == 0)
        at->next++;
    if (!hd_budget_spend(tally->shape->budget, 4 + at->next - from) || at->next >= length_of(tally))
        return FALSE;
    const double *row = tally->hashed ? hd_states_row(tally->hashed, (guint)at->next) : NULL;
    at->chance = row ? row[0] : tally->chances[at->next];
    at->value = row ? row[1] : tally->low + (double)at->next;
    at->tuple = row ? row + 1 : &at->value;
    at->next++;
    return TRUE;
}

/* Four at a time, which a compiler turns into vector instructions without being asked. */
static void add_scaled(double *restrict to, const double *restrict from, gsize n, double weight)
{
    gsize i = 0;
    for (; i + 4 <= n; i += 4) {
        to[i] += weight * from[i];
        to[i + 1] += weight * from[i + 1];
        to[i + 2] += weight * from[i + 2];
        to[i + 3] += weight * from[i + 3];
    }
    for (; i < n; i++)
        to[i] += weight * from[i];
}

/* Adds `from` at `run` shifts in a row. Each window is the end of one block and the start of the next, so
 * nothing is subtracted and a tiny chance keeps its precision. */
static void add_moving_sum(double *restrict to, const double *restrict from, gsize n, gsize run,
                           double weight)
{
    for (gsize start = 0; start < n; start += run) {
        gsize length = MIN(run, n - start);
        double head = 0, tail = 0;
        for (gsize i = 0; i < run; i++) {
            head += i < length ? from[start + i] : 0;
            to[start + i] += weight * head;
        }
        for (gsize i = length - 1; i > 0; i--) {
            tail += from[start + i];
            to[start + run + i - 1] += weight * tail;
        }
    }
}

static void convolve(HdBudget *budget, double *to, const HdTally *longer, const HdTally *shorter,
                     double weight)
{
    for (gsize i = 0; i < shorter->n && !budget->spent;) {
        double chance = shorter->chances[i];
        gsize run = 1;
        while (i + run < shorter->n && shorter->chances[i + run] == chance)
            run++;
        if (chance > 0 && hd_budget_spend(budget, longer->n * MIN(run, LONG_RUN))) {
            if (run >= LONG_RUN)
                add_moving_sum(to + i, longer->chances, longer->n, run, weight * chance);
            for (gsize j = 0; run < LONG_RUN && j < run; j++)
                add_scaled(to + i + j, longer->chances, longer->n, weight * chance);
        }
        i += run;
    }
}

static void merge(const HdTallyShape *shape, double *tuple, const double *a, const double *b)
{
    for (guint i = 0; i < shape->width; i++) {
        HdMerge how = shape->merges ? shape->merges[i] : HD_MERGE_ADD;
        tuple[i] = how == HD_MERGE_ADD       ? a[i] + b[i]
                   : how == HD_MERGE_CAPPED  ? MIN(a[i] + b[i], shape->cap)
                   : how == HD_MERGE_HIGHEST ? MAX(a[i], b[i])
                                             : MIN(a[i], b[i]);
    }
}

void hd_tally_add_joined(HdTally *tally, const HdTally *a, const HdTally *b, double weight)
{
    HdBudget *budget = tally->shape->budget;
    const HdTally *longer = length_of(a) >= length_of(b) ? a : b;
    const HdTally *shorter = longer == a ? b : a;
    if (!(weight > 0) || length_of(shorter) == 0 || !hd_budget_spend(budget, CALL_WORK + length_of(shorter)))
        return;
    tally->open |= a->open | b->open;
    double *to = a->hashed || b->hashed ? NULL : reserve(tally, a->low + b->low, a->n + b->n - 1);
    if (to) {
        convolve(budget, to, longer, shorter, weight);
        return;
    }
    double tuple[HD_MAX_TALLY_WIDTH];
    tuple[0] = 0;
    double rarest = tally->open & HD_OPEN_COUNT ? tally->shape->rarest : 0;
    for (HdTallyIter i = {shorter}; hd_tally_next(&i);) {
        for (HdTallyIter j = {longer}; hd_tally_next(&j);) {
            if (weight * i.chance * j.chance < rarest)
                continue;
            merge(tally->shape, tuple, i.tuple, j.tuple);
            hd_tally_add(tally, tuple, weight * i.chance * j.chance);
        }
    }
}

void hd_tally_add_all(HdTally *tally, const HdTally *from, double weight)
{
    if (!(weight > 0) || length_of(from) == 0 || !hd_budget_spend(tally->shape->budget, CALL_WORK + from->n))
        return;
    tally->open |= from->open;
    double *to = from->hashed ? NULL : reserve(tally, from->low, from->n);
    if (to)
        add_scaled(to, from->chances, from->n, weight);
    for (HdTallyIter at = {from}; !to && hd_tally_next(&at);)
        hd_tally_add(tally, at.tuple, weight * at.chance);
}

HdTally *hd_tally_join(const HdTally *a, const HdTally *b)
{
    HdTally *joined = hd_tally_new(a->shape);
    hd_tally_add_joined(joined, a, b, 1);
    return joined;
}

double hd_tally_sum(const HdTally *tally)
{
    double sum = 0;
    for (HdTallyIter at = {tally}; hd_tally_next(&at);)
        sum += at.chance;
    return sum;
}

void hd_binomial(double *chances, int n, double hit, double miss)
{
    chances[0] = 1;
    for (int k = 0; k < n; k++)
        chances[k + 1] = chances[k] * (hit * (n - k) / (k + 1));
    double misses = 1;
    for (int k = n; k >= 0; k--) {
        chances[k] *= misses;
        misses *= miss;
    }
}

/* A pool of hits, ones and other misses is a multinomial. NULL for a die with more results, or with any that
 * do not add. */
static HdTally *repeat_few(const HdTally *one, int n)
{
    enum { FEW = 3, NARROW = 4 };
    double tuples[FEW][NARROW] = {{0}}, chance[FEW] = {0}, tuple[NARROW] = {0};
    guint width = one->shape->width, found = 0;
    if (one->shape->merges || width > NARROW || n > HD_MAX_BINOMIAL)
        return NULL;
    for (HdTallyIter at = {one}; hd_tally_next(&at); found++) {
        if (found == FEW)
            return NULL;
        chance[found] = at.chance;
        memcpy(tuples[found], at.tuple, width * sizeof(double));
    }
    HdTally *all = hd_tally_new(one->shape);
    double firsts[HD_MAX_BINOMIAL + 1], thirds[HD_MAX_BINOMIAL + 1] = {1};
    double rest = chance[1] + chance[2];
    hd_binomial(firsts, n, chance[0] / (chance[0] + rest), rest / (chance[0] + rest));
    for (int i = 0; i <= n; i++) {
        int most = found == FEW ? n - i : 0;
        if (found == FEW)
            hd_binomial(thirds, most, chance[2] / rest, chance[1] / rest);
        for (int k = 0; k <= most; k++) {
            for (guint place = 0; place < width; place++)
                tuple[place] = i * tuples[0][place] + (n - i - k) * tuples[1][place] + k * tuples[2][place];
            hd_tally_add(all, tuple, firsts[i] * thirds[k]);
        }
    }
    return all;
}

HdTally *hd_tally_repeat(const HdTally *one, int n)
{
    HdTally *all = one->open ? NULL : repeat_few(one, n);
    if (all)
        return all;
    all = hd_tally_new_nothing(one->shape);
    for (int i = 0; i < n; i++) {
        g_autoptr(HdTally) before = all;
        all = hd_tally_join(before, one);
        hd_tally_trim(all, HD_NEGLIGIBLE);
    }
    return all;
}

HdTally *hd_tally_until(const HdTally *again, const HdTally *stop, double least)
{
    HdTally *all = hd_tally_new(stop->shape);
    g_autoptr(HdTally) turn = hd_tally_new(stop->shape);
    double goes_on = hd_tally_sum(again), stops = hd_tally_sum(stop);
    double remains = 1;
    hd_tally_add_all(turn, stop, 1);
    turn->open |= goes_on > 0 ? HD_OPEN_COUNT : 0;
    for (int i = 0; !stop->shape->budget->spent; i++) {
        gboolean last = remains < HD_NEGLIGIBLE && (i >= least || remains < 1e-280);
        hd_tally_add_all(all, turn, last ? 1 / stops : 1);
        if (last)
            break;
        g_autoptr(HdTally) before = turn;
        turn = hd_tally_join(before, again);
        remains *= goes_on;
    }
    for (HdTallyIter at = {again}; hd_tally_next(&at);)
        all->open |= at.value > 0 ? HD_OPEN_ABOVE : at.value < 0 ? HD_OPEN_BELOW : 0;
    return all;
}

void hd_tally_trim(HdTally *tally, double remainder)
{
    double reach = tally->shape->budget->reach;
    double *chances = tally->chances;
    while ((tally->open & HD_OPEN_ABOVE) && tally->n > 1 && tally->low + (double)tally->n - 2 > reach) {
        gsize next = tally->n - 2;
        while (next > 0 && chances[next] == 0)
            next--;
        if (chances[tally->n - 1] + chances[next] >= remainder || tally->low + (double)next <= reach)
            break;
        chances[next] += chances[tally->n - 1];
        chances[tally->n - 1] = 0;
        tally->n = next + 1;
    }
    while ((tally->open & HD_OPEN_BELOW) && tally->n > 1 && tally->low + 1 < -reach) {
        gsize next = 1;
        while (next < tally->n - 1 && chances[next] == 0)
            next++;
        if (chances[0] + chances[next] >= remainder || tally->low + (double)next >= -reach)
            break;
        chances[next] += chances[0];
        chances[0] = 0;
        tally->chances = chances += next;
        tally->low += (double)next;
        tally->n -= next;
    }
}

static int compare_rows(gconstpointer a, gconstpointer b, gpointer width)
{
    const double *x = a, *y = b;
    for (guint i = 1; i <= GPOINTER_TO_UINT(width); i++)
        if (x[i] != y[i])
            return x[i] < y[i] ? -1 : 1;
    return 0;
}

GArray *hd_tally_rows(const HdTally *tally)
{
    guint width = tally->shape->width;
    GArray *rows =
        g_array_sized_new(FALSE, FALSE, (width + 1) * (guint)sizeof(double), (guint)length_of(tally));
    double row[HD_MAX_TALLY_WIDTH + 1];
    for (HdTallyIter at = {tally}; hd_tally_next(&at);) {
        row[0] = at.chance;
        memcpy(row + 1, at.tuple, width * sizeof(double));
        g_array_append_vals(rows, row, 1);
    }
    if (tally->hashed &&
        hd_budget_spend(tally->shape->budget, (gsize)rows->len * 8 * g_bit_storage(rows->len)))
        g_array_sort_with_data(rows, compare_rows, GUINT_TO_POINTER(width));
    return rows;
}
