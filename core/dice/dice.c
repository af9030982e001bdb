#include "dice.h"

#include <math.h>

enum { CACHE_SIZE = 512 };

int hd_dice_count(const HdDice *dice)
{
    int count = dice->kind == HD_DICE_PERCENTILE ? 2 : 0;
    for (int i = 0; i < dice->n_terms; i++)
        count += ABS(dice->terms[i].n);
    return count;
}

static HdDiceOdds *odds_new(const HdDice *dice, int capacity)
{
    HdDiceOdds *odds = g_malloc0(sizeof *odds + (gsize)capacity * sizeof(HdDiceResult));
    odds->dice = *dice;
    odds->work = (gsize)capacity;
    return odds;
}

static void odds_add(HdDiceOdds *odds, double chance, int value, int ones)
{
    if (chance > 0)
        odds->at[odds->n++] = (HdDiceResult){chance, value, ones};
}

/* Adds a die to a symmetric distribution of `length` values. Only the rising half is summed, where a sliding
 * window loses no precision; the other half is its mirror. */
static void add_die(double *next, const double *chances, int length, int sides)
{
    int last = length + sides - 2;
    double window = 0;
    for (int i = 0; i <= last / 2; i++) {
        window += (i < length ? chances[i] : 0) - (i >= sides ? chances[i - sides] : 0);
        next[i] = next[last - i] = window / sides;
    }
}

static HdDiceOdds *sum_odds(const HdDice *dice)
{
    int least = 0;
    int capacity = 1;
    for (int i = 0; i < dice->n_terms; i++) {
        least += dice->terms[i].n * (dice->terms[i].n < 0 ? dice->terms[i].sides : 1);
        capacity += ABS(dice->terms[i].n) * (dice->terms[i].sides - 1);
    }
    g_autofree double *rows = g_new0(double, 2 * (gsize)capacity);
    double *chances = rows;
    int length = 1;
    chances[0] = 1;
    for (int i = 0; i < dice->n_terms; i++) {
        for (int die = 0; die < ABS(dice->terms[i].n); die++) {
            double *next = chances == rows ? rows + capacity : rows;
            add_die(next, chances, length, dice->terms[i].sides);
            length += dice->terms[i].sides - 1;
            chances = next;
        }
    }
    HdDiceOdds *odds = odds_new(dice, capacity);
    odds->work += (gsize)capacity * (gsize)hd_dice_count(dice) / 16;
    for (int i = 0; i < length; i++)
        odds_add(odds, chances[i], least + i, 0);
    return odds;
}

static double hit_chance(const HdDice *dice)
{
    int sides = dice->terms[0].sides;
    int target = MAX(dice->target, 1);
    int tops = dice->stacking && sides > 1 ? (target - 1) / sides : 0;
    return pow(sides, -tops) * MAX(0, sides - (target - tops * sides) + 1) / sides;
}

/* The chances of 0 to n successes. `miss` is given apart so that a tiny one keeps its precision. */
static void binomial(double *chances, int n, double hit, double miss)
{
    double ways = 1;
    for (int k = 0; k <= n; k++) {
        chances[k] = ways * pow(hit, k) * pow(miss, n - k);
        ways = ways * (n - k) / (k + 1);
    }
}

static HdDiceOdds *pool_odds(const HdDice *dice)
{
    int n = dice->terms[0].n;
    int sides = dice->terms[0].sides;
    double hit = hit_chance(dice);
    double hits[HD_MAX_DICE + 1] = {0};
    double ones[HD_MAX_DICE + 1] = {1};
    binomial(hits, n, hit, 1 - hit);

    /* A 1 is among the misses, unless nothing misses. */
    gboolean sure = dice->target <= 1;
    double one = MIN(1, 1.0 / sides / (sure ? 1 : 1 - hit));
    if (dice->target == 2)
        one = 1;
    HdDiceOdds *odds = odds_new(dice, dice->ones ? (n + 1) * (n + 2) / 2 : n + 1);
    for (int k = 0; k <= n; k++) {
        int candidates = !dice->ones ? 0 : sure ? n : n - k;
        binomial(ones, candidates, one, 1 - one);
        for (int j = 0; j <= candidates; j++)
            odds_add(odds, hits[k] * ones[j], k, j);
    }
    return odds;
}

/* For each units die the ten results are equally likely, and the best of several has a closed form. */
static HdDiceOdds *percentile_odds(const HdDice *dice)
{
    int tens = ABS(dice->terms[0].n) + 1;
    HdDiceOdds *odds = odds_new(dice, 100);
    for (int value = 1; value <= 100; value++) {
        int below = (value - 1) / 10;
        int beaten = dice->terms[0].n < 0 ? below : 9 - below;
        odds_add(odds, (pow((beaten + 1) / 10.0, tens) - pow(beaten / 10.0, tens)) / 10, value, 0);
    }
    return odds;
}

static guint hash(const HdDice *dice)
{
    guint code = dice->kind * 7919U + (guint)dice->target * 31U + (guint)dice->ones * 257U;
    for (int i = 0; i < dice->n_terms; i++)
        code = code * 131U + (guint)dice->terms[i].n * 1009U + (guint)dice->terms[i].sides;
    return (code * 2654435761U >> 16) % CACHE_SIZE;
}

static void cache_free(gpointer data)
{
    HdDiceOdds **cache = data;
    for (guint i = 0; i < CACHE_SIZE; i++)
        g_free(cache[i]);
    g_free(cache);
}

const HdDiceOdds *hd_dice_odds(const HdDice *dice)
{
    static GPrivate key = G_PRIVATE_INIT(cache_free);
    HdDiceOdds **cache = g_private_get(&key);
    if (!cache) {
        cache = g_new0(HdDiceOdds *, CACHE_SIZE);
        g_private_set(&key, cache);
    }
    HdDiceOdds **entry = &cache[hash(dice)];
    if (!*entry || memcmp(&(*entry)->dice, dice, sizeof *dice) != 0) {
        g_free(*entry);
        *entry = dice->kind == HD_DICE_SUM    ? sum_odds(dice)
                 : dice->kind == HD_DICE_POOL ? pool_odds(dice)
                                              : percentile_odds(dice);
    }
    return *entry;
}
