#include "dice-odds.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "dice-reader.h"
#include "errors.h"

enum { WORK_PER_STEP = 40, MOST_RESULTS = 200000 };

/* Past this a double no longer tells whole numbers apart, once some hundreds of them are added. */
#define LARGEST_VALUE 1e13

static void add_value(HdTally *values, double value, double chance)
{
    values->shape->budget->spent |= fabs(value) > LARGEST_VALUE;
    hd_tally_add(values, &(double){value + 0.0}, chance);
}

static HdTally *plain_die(const HdDiceReader *reader, const HdDiceTerm *handful)
{
    HdTally *values = hd_tally_new(reader->numbers);
    for (int side = 0; side < handful->sides; side++)
        add_value(values, hd_dice_face(reader->dice, handful, side), 1.0 / handful->sides);
    return values;
}

/* A die's values, by whether a condition holds for them. */
typedef struct {
    HdTally *met, *unmet;
} Split;

static Split split(const HdTally *values, const HdDiceTerm *on)
{
    Split parts = {hd_tally_new(values->shape), hd_tally_new(values->shape)};
    for (HdTallyIter at = {values}; hd_tally_next(&at);)
        add_value(hd_dice_holds(on->low, on->high, at.value) ? parts.met : parts.unmet, at.value, at.chance);
    guint met =
        (on->high == HD_DICE_TOP ? HD_OPEN_ABOVE : 0) | (on->low == HD_DICE_BOTTOM ? HD_OPEN_BELOW : 0);
    parts.met->open = values->open & met;
    parts.unmet->open = values->open & ~met;
    return parts;
}

static void split_clear(Split *parts)
{
    hd_tally_free(parts->met);
    hd_tally_free(parts->unmet);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Split, split_clear)

/* How many turns of `again` are sure to come to `target`, in each read-out that they add to. */
static double turns_to(double target, const HdTally *again)
{
    double smallest = INFINITY;
    for (HdTallyIter at = {again}; hd_tally_next(&at);)
        for (guint i = 0; i < again->shape->width; i++)
            smallest = at.tuple[i] != 0 ? fmin(smallest, fabs(at.tuple[i])) : smallest;
    return target / smallest + 1;
}

static void add_stacked(HdTally *values, const HdTally *met, const Split *fresh)
{
    g_autoptr(HdTally) further =
        hd_tally_until(fresh->met, fresh->unmet, turns_to(values->shape->budget->reach, fresh->met));
    further->open &= ~(guint)HD_OPEN_COUNT;
    hd_tally_add_joined(values, met, further, 1);
}

static void add_doubled(HdTally *values, double chance, const Split *fresh)
{
    double goes_on = hd_tally_sum(fresh->met), stops = hd_tally_sum(fresh->unmet);
    for (int turn = 1; chance > 0 && !values->shape->budget->spent; turn++) {
        gboolean last = chance < HD_NEGLIGIBLE && ldexp(1, turn) > values->shape->budget->reach;
        for (HdTallyIter at = {fresh->unmet}; hd_tally_next(&at);)
            add_value(values, ldexp(at.value, turn), at.chance * chance / (last ? stops : 1));
        chance = last ? 0 : chance * goes_on;
    }
}

/* The dice that one exploding die adds. */
static HdTally *read_extra(HdDiceReader *reader, const Split *fresh, const HdDiceTerm *handful,
                           const HdDiceChain *chain)
{
    g_autoptr(HdTally) again = hd_dice_read_one(reader, fresh->met, handful, chain->next);
    g_autoptr(HdTally) stop = hd_dice_read_one(reader, fresh->unmet, handful, chain->next);
    return hd_tally_until(again, stop,
                          turns_to(reader->shape.budget->target, reader->sorts ? fresh->met : again));
}

static HdTally *read_again(HdDiceReader *reader, const HdTally *values, const HdDiceTerm *handful,
                           const HdDiceChain *chain)
{
    HdDiceTerm on = hd_dice_resolve(reader->dice, chain->term, handful);
    g_autoptr(HdTally) plain = plain_die(reader, handful);
    g_auto(Split) die = split(values, &on);
    g_auto(Split) fresh = split(plain, &on);
    double chance = hd_tally_sum(die.met);
    if (chance > 0 && (on.op == HD_DICE_EXPLODE || on.op == HD_DICE_EXPLODE_ONCE)) {
        HdTally *all = hd_dice_read_one(reader, die.unmet, handful, chain->next);
        g_autoptr(HdTally) first = hd_dice_read_one(reader, die.met, handful, chain->next);
        g_autoptr(HdTally) extra = on.op == HD_DICE_EXPLODE
                                       ? read_extra(reader, &fresh, handful, chain)
                                       : hd_dice_read_one(reader, plain, handful, chain->next);
        hd_tally_add_joined(all, first, extra, 1);
        return all;
    }
    if (on.op == HD_DICE_REROLL)
        hd_tally_add_all(die.unmet, plain, chance);
    else if (on.op == HD_DICE_REROLL_REPEATEDLY)
        hd_tally_add_all(die.unmet, fresh.unmet, chance / hd_tally_sum(fresh.unmet));
    else if (on.op == HD_DICE_STACK && chance > 0)
        add_stacked(die.unmet, die.met, &fresh);
    else if (on.op == HD_DICE_DOUBLE)
        add_doubled(die.unmet, chance, &fresh);
    return hd_dice_read_one(reader, die.unmet, handful, chain->next);
}

gboolean hd_dice_passes(const HdDice *dice, const HdDiceTerm *handful, const HdDiceChain *chain, double value)
{
    for (; chain; chain = chain->next) {
        gboolean again = hd_dice_role(chain->term) == HD_DICE_ROLE_AGAIN;
        HdDiceTerm on = again ? hd_dice_resolve(dice, chain->term, handful) : *chain->term;
        if (again ? hd_dice_holds(on.low, on.high, value) : hd_dice_adjust(&on, value) != value)
            return FALSE;
    }
    return TRUE;
}

static double read_value(const HdDice *dice, const HdDiceReadout *readout, const HdDiceTerm *handful,
                         double value)
{
    switch (readout->kind) {
    case HD_READOUT_SHOWING:
        return hd_dice_holds(readout->low, readout->high, value);
    case HD_READOUT_SYMBOL:
        return hd_dice_symbol(dice, handful, (int)value, readout->low);
    case HD_READOUT_LARGEST_SET:
        return 0;
    case HD_READOUT_VALUE:
    case HD_READOUT_TOTAL:
    case HD_READOUT_HIGHEST:
    case HD_READOUT_LOWEST:
        break;
    }
    return value;
}

HdTally *hd_dice_read_one(HdDiceReader *reader, const HdTally *values, const HdDiceTerm *handful,
                          const HdDiceChain *chain)
{
    if (reader->shape.budget->spent)
        return hd_tally_new(&reader->shape);
    if (chain && hd_dice_role(chain->term) == HD_DICE_ROLE_AGAIN)
        return read_again(reader, values, handful, chain);
    if (chain) {
        HdDiceOp op = chain->term->op;
        g_autoptr(HdTally) adjusted = hd_tally_new(reader->numbers);
        adjusted->open = values->open & ~(guint)(op == HD_DICE_AT_MOST    ? HD_OPEN_ABOVE
                                                 : op == HD_DICE_AT_LEAST ? HD_OPEN_BELOW
                                                                          : 0);
        for (HdTallyIter at = {values}; hd_tally_next(&at);)
            add_value(adjusted, hd_dice_adjust(chain->term, at.value), at.chance);
        return hd_dice_read_one(reader, adjusted, handful, chain->next);
    }
    HdTally *read = hd_tally_new(&reader->shape);
    if (reader->sorts) {
        hd_dice_count_sort(reader, read, values);
        return read;
    }
    double tuple[HD_MAX_READOUTS + 1] = {0};
    for (HdTallyIter at = {values}; hd_tally_next(&at);) {
        for (guint i = 0; i < reader->shape.width; i++)
            tuple[i] = read_value(reader->dice, &reader->readouts[i], handful, at.value);
        hd_tally_add(read, tuple, at.chance);
    }
    read->open = reader->readouts[0].kind == HD_READOUT_TOTAL ? values->open & ~(guint)HD_OPEN_COUNT : 0;
    return read;
}

/* One number that adds up over a term's dice. */
static HdTally *read_number(const HdDiceReader *outer, const HdDice *dice, const HdDiceTerm *term,
                            HdDiceReadout readout)
{
    HdDiceReader reader = {dice, *outer->numbers, outer->numbers, &readout, -1};
    HdTally *numbers = hd_dice_read(&reader, term, NULL);
    numbers->shape = outer->numbers;
    return numbers;
}

static HdTally *read_total(const HdDiceReader *reader, const HdDiceTerm *term)
{
    return read_number(reader, reader->dice, term, (HdDiceReadout){HD_READOUT_TOTAL});
}

static void add_multiples(HdTally *product, const HdTally *values, double factor, double chance)
{
    guint flipped = (values->open & HD_OPEN_ABOVE ? HD_OPEN_BELOW : 0) |
                    (values->open & HD_OPEN_BELOW ? HD_OPEN_ABOVE : 0);
    product->open |= factor > 0 ? values->open : factor < 0 ? flipped : 0;
    for (HdTallyIter at = {values}; hd_tally_next(&at);)
        add_value(product, at.value * factor, at.chance * chance);
}

static HdTally *read_product(const HdDiceReader *reader, const HdDiceTerm *term)
{
    HdTally *product = hd_tally_new(reader->numbers);
    g_autoptr(HdTally) right = read_total(reader, term - 1);
    if (term->op == HD_DICE_NEGATE) {
        add_multiples(product, right, -1, 1);
        return product;
    }
    g_autoptr(HdTally) left = read_total(reader, &reader->dice->terms[term->n]);
    for (HdTallyIter at = {right->open ? left : right}; hd_tally_next(&at);)
        add_multiples(product, right->open ? right : left, at.value, at.chance);
    return product;
}

/* Whatever the units die shows, the tens dice rank ten results that are equally likely. */
static HdTally *read_percentile(const HdDiceReader *reader, int net)
{
    static const int tens[] = {0, 10, 20, 30, 40, 50, 60, 70, 80, 90};
    if (net == 0)
        return plain_die(reader, &(HdDiceTerm){HD_DICE_HANDFUL, 1, .sides = 100});
    HdDice dice;
    hd_dice_init(&dice);
    hd_dice_add(&dice, (HdDiceTerm){HD_DICE_HANDFUL, ABS(net) + 1, .sides = 10,
                                    .own = hd_dice_add_faces(&dice, tens, 10)});
    int kept = hd_dice_add(&dice, (HdDiceTerm){net < 0 ? HD_DICE_KEEP_HIGHEST : HD_DICE_KEEP_LOWEST, 1});
    hd_dice_add(&dice, (HdDiceTerm){HD_DICE_HANDFUL, 1, .sides = 10});
    hd_dice_add(&dice, (HdDiceTerm){HD_DICE_MIX, kept});
    return read_number(reader, &dice, hd_dice_last(&dice), (HdDiceReadout){HD_READOUT_TOTAL});
}

static HdTally *read_whole(const HdDiceReader *reader, const HdDiceTerm *term)
{
    if (term->op == HD_DICE_HITS)
        return read_number(reader, reader->dice, term - 1,
                           (HdDiceReadout){HD_READOUT_SHOWING, term->low, term->high});
    if (term->op == HD_DICE_TOTAL)
        return read_total(reader, term - 1);
    if (term->op == HD_DICE_PERCENTILE)
        return read_percentile(reader, term->n);
    if (term->op != HD_DICE_NUMBER)
        return read_product(reader, term);
    HdTally *number = hd_tally_new(reader->numbers);
    add_value(number, term->n, 1);
    return number;
}

HdTally *hd_dice_read(HdDiceReader *reader, const HdDiceTerm *term, const HdDiceChain *chain)
{
    g_autoptr(HdTally) a = NULL;
    g_autoptr(HdTally) b = NULL;
    if (reader->shape.budget->spent || (term->op == HD_DICE_HANDFUL && term->n == 0))
        return hd_tally_new_nothing(&reader->shape);
    switch (hd_dice_role(term)) {
    case HD_DICE_ROLE_HANDFUL:
        a = plain_die(reader, term);
        b = hd_dice_read_one(reader, a, term, chain);
        return term->n == 1 ? g_steal_pointer(&b) : hd_tally_repeat(b, term->n);
    case HD_DICE_ROLE_MIX:
        a = hd_dice_read(reader, &reader->dice->terms[term->n], chain);
        b = hd_dice_read(reader, term - 1, chain);
        return hd_tally_join(a, b);
    case HD_DICE_ROLE_WHOLE:
        a = read_whole(reader, term);
        return hd_dice_read_one(reader, a, NULL, chain);
    case HD_DICE_ROLE_AGAIN:
    case HD_DICE_ROLE_ADJUST:
        return hd_dice_read(reader, term - 1, &(HdDiceChain){term, chain});
    case HD_DICE_ROLE_SELECT:
        return hd_dice_read_ranked(reader, term, chain);
    }
    g_assert_not_reached();
}

static double reach_with(double reach, int low, int high)
{
    reach = low != HD_DICE_BOTTOM && low != HD_DICE_TOP ? fmax(reach, ABS(low)) : reach;
    return high != HD_DICE_TOP ? fmax(reach, ABS(high)) : reach;
}

/* The rows that callers see: without the count of the value at hand, and with 0 for the highest of no dice.
 */
static GArray *finish(HdTally *read, guint width)
{
    hd_tally_trim(read, 1e-16);
    if (!read->shape->merges)
        return hd_tally_rows(read);
    HdTallyShape shape = {read->shape->budget, width};
    g_autoptr(HdTally) plain = hd_tally_new(&shape);
    double tuple[HD_MAX_READOUTS] = {0};
    for (HdTallyIter at = {read}; hd_tally_next(&at);) {
        for (guint i = 0; i < width; i++)
            tuple[i] = isinf(at.tuple[i]) ? 0 : at.tuple[i];
        hd_tally_add(plain, tuple, at.chance);
    }
    return hd_tally_rows(plain);
}

static GArray *work_out(const HdDice *dice, const HdDiceReadout *wanted, guint n, HdBudget *budget)
{
    HdDiceReadout readouts[HD_MAX_READOUTS + 1];
    HdMerge merges[HD_MAX_READOUTS + 1] = {HD_MERGE_ADD};
    HdTallyShape numbers = {budget, 1};
    HdDiceReader reader = {dice, {budget, n}, &numbers, readouts, -1};
    for (guint i = 0; i < n; i++) {
        readouts[i] = hd_dice_readout(dice, wanted[i]);
        HdDiceReadoutKind kind = readouts[i].kind;
        if (kind == HD_READOUT_LARGEST_SET)
            reader.set = (int)i;
        if (kind == HD_READOUT_HIGHEST || kind == HD_READOUT_LOWEST || kind == HD_READOUT_LARGEST_SET) {
            merges[i] = kind == HD_READOUT_LOWEST ? HD_MERGE_LOWEST : HD_MERGE_HIGHEST;
            reader.shape.merges = merges;
        }
        budget->reach = reach_with(budget->reach, readouts[i].low, readouts[i].high);
    }
    if (reader.set >= 0)
        readouts[reader.shape.width++] = (HdDiceReadout){HD_READOUT_SHOWING, HD_DICE_BOTTOM, HD_DICE_TOP};
    const HdDiceTerm *last = hd_dice_last(dice);
    for (const HdDiceTerm *term = dice->terms; term <= last; term++)
        if (term->op != HD_DICE_HANDFUL)
            budget->reach = reach_with(budget->reach, term->low, term->high);
    for (const HdDiceTerm *term = dice->terms; budget->target && term <= last; term++)
        budget->reach += term->op == HD_DICE_NUMBER ? ABS(term->n) : 0;

    last -= last->op == HD_DICE_HITS;
    g_autoptr(HdTally) read =
        reader.set >= 0 ? hd_dice_read_ranked(&reader, last, NULL) : hd_dice_read(&reader, last, NULL);
    return finish(read, n);
}

static gboolean is_too_hard(const GArray *rows, const HdBudget *budget)
{
    return budget->spent || rows->len > MOST_RESULTS;
}

static gboolean falls_short(const GArray *rows, guint n_readouts, double target)
{
    const double *cells = (const double *)(gconstpointer)rows->data;
    for (guint place = 1; place <= n_readouts; place++) {
        double low = 0, high = 0;
        for (gsize i = 0; i < rows->len; i++) {
            low = MIN(low, cells[i * (n_readouts + 1) + place]);
            high = MAX(high, cells[i * (n_readouts + 1) + place]);
        }
        if (high < target || (low < 0 && -low < target))
            return TRUE;
    }
    return FALSE;
}

/* Odds that are right to 1e-15 are better than none, so they stand if following them further is too hard. */
static GArray *work_out_to_target(const HdDice *dice, const HdDiceReadout *readouts, guint n,
                                  HdBudget *budget)
{
    g_autoptr(GArray) near = work_out(dice, readouts, n, budget);
    if (!dice->target || is_too_hard(near, budget) || !falls_short(near, n, dice->target))
        return g_steal_pointer(&near);
    HdBudget further = {budget->work, .reach = dice->target, .target = dice->target};
    g_autoptr(GArray) far = work_out(dice, readouts, n, &further);
    budget->work = further.work;
    return is_too_hard(far, &further) ? g_steal_pointer(&near) : g_steal_pointer(&far);
}

void hd_dice_odds_init(HdDiceOdds *odds, const HdDice *dice, const HdDiceReadout *readouts, guint n_readouts)
{
    *odds = (HdDiceOdds){0};
    if (!hd_dice_check(dice, NULL, &odds->error))
        return;
    HdBudget budget = {0};
    g_autoptr(GArray) rows = work_out_to_target(dice, readouts, n_readouts, &budget);
    odds->work = budget.work / WORK_PER_STEP;
    odds->too_hard = is_too_hard(rows, &budget);
    if (odds->too_hard) {
        g_set_error_literal(&odds->error, HD_ERROR, HD_ERROR_LIMIT,
                            _("the exact odds of this roll take too much work; try fewer dice, fewer sides "
                              "or fewer modifiers"));
        return;
    }
    odds->n = rows->len;
    double *results = g_array_steal(rows, NULL);
    /* A chance is 1 if and only if nothing else can happen. */
    for (gsize i = 0; i < odds->n; i++) {
        double *chance = &results[i * (n_readouts + 1)];
        *chance = odds->n == 1 ? 1 : MIN(*chance, 1 - DBL_EPSILON / 2);
    }
    odds->rows = results;
}

void hd_dice_odds_clear(HdDiceOdds *odds)
{
    g_clear_error(&odds->error);
    g_free((double *)odds->rows);
}

gboolean hd_dice_spread(const HdDice *dice, HdSpread *spread, GError **error)
{
    g_auto(HdDiceOdds) odds;
    hd_dice_odds_init(&odds, dice, &(HdDiceReadout){HD_READOUT_VALUE}, 1);
    *spread = (HdSpread){.n = odds.n, .at = g_new(HdChance, odds.n)};
    for (gsize i = 0; i < odds.n; i++) {
        spread->at[i] = (HdChance){odds.rows[2 * i + 1], odds.rows[2 * i]};
        spread->mean += spread->at[i].value * spread->at[i].chance;
    }
    if (!odds.error)
        return TRUE;
    g_propagate_error(error, g_steal_pointer(&odds.error));
    return FALSE;
}
