#include "throw.h"

#include <math.h>

/* A die that is still in play, or a whole roll that counts as one. */
typedef struct {
    double value;
    const HdDiceTerm *handful; /* NULL for a whole roll */
    guint first, end;          /* its part of what is shown */
} Live;

typedef struct {
    const HdDice *dice;
    HdHand *hand;
    GArray *shown;
    guint n_live;
    Live live[HD_MAX_THROWN];
} Table;

static void throw_term(Table *table, const HdDiceTerm *term, const HdDiceChain *chain);

/* FALSE if there is no face to be had. A ten or a hundred may be typed as 0, and with `tens` a 7 as 70. */
static gboolean draw(Table *table, const HdDiceTerm *handful, gboolean tens, int *face)
{
    HdHand *hand = table->hand;
    if (hand->rand) {
        *face = hd_dice_face(table->dice, handful, g_rand_int_range(hand->rand, 0, handful->sides));
        return !hand->overflowed;
    }
    if (hand->used == hand->n_typed) {
        hand->missing++;
        return FALSE;
    }
    int typed = hand->typed[hand->used++];
    *face = tens && typed % 10 == 0 ? typed / 10 : typed;
    if (*face == 0 && !handful->own && (handful->sides == 10 || handful->sides == 100))
        *face = handful->sides;
    for (int side = 0; side < handful->sides; side++)
        if (hd_dice_face(table->dice, handful, side) == *face)
            return TRUE;
    if (!hand->bad_sides) {
        hand->bad_face = typed;
        hand->bad_sides = handful->sides;
    }
    return FALSE;
}

static guint n_shown(const Table *table)
{
    return table->shown ? table->shown->len : 0;
}

static HdDie *shown_at(const Table *table, guint index)
{
    return &g_array_index(table->shown, HdDie, index);
}

/* Each symbol's initial as often as the face has it, or a count and the initial if that is shorter. */
static void write_symbols(const HdDice *dice, const HdDiceTerm *handful, HdDie *die)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < (int)dice->n_symbols; i++) {
        int count = hd_dice_symbol(dice, handful, die->face, i);
        g_string_append(text, count < 0 ? "−" : "");
        if (ABS(count) > 2)
            g_string_append_printf(text, "%d", ABS(count));
        for (int j = 0; j < (ABS(count) > 2 ? 1 : ABS(count)); j++)
            g_string_append_c(text, g_ascii_toupper(dice->symbols[i][0]));
    }
    const char *end = NULL;
    g_utf8_validate_len(text->str, MIN(text->len, sizeof die->symbols - 1), &end);
    memcpy(die->symbols, text->str, (gsize)(end - text->str));
}

static Live show(Table *table, const HdDiceTerm *handful, int face)
{
    guint first = n_shown(table);
    if (table->shown) {
        HdDie die = {(guint)handful->sides, face, face, .own = handful->own != 0,
                     .symbolic = table->dice->n_symbols > 0};
        if (die.symbolic)
            write_symbols(table->dice, handful, &die);
        g_array_append_val(table->shown, die);
    }
    return (Live){face, handful, first, n_shown(table)};
}

static gboolean roll(Table *table, const HdDiceTerm *handful, Live *die)
{
    int face = 0;
    if (!draw(table, handful, FALSE, &face))
        return FALSE;
    *die = show(table, handful, face);
    return TRUE;
}

/* What is already set aside stays so. */
static void mark(Table *table, const Live *die, HdDieUse use)
{
    for (guint i = die->first; i < die->end; i++) {
        HdDie *shown = shown_at(table, i);
        if (shown->use != HD_DIE_DROPPED && shown->use != HD_DIE_REROLLED &&
            (use != HD_DIE_TAKEN || shown->use != HD_DIE_MISS))
            shown->use = use == HD_DIE_TAKEN && shown->use == HD_DIE_TAKEN ? HD_DIE_KEPT : use;
    }
}

static void put_down(Table *table, Live die)
{
    if (table->shown && die.handful)
        shown_at(table, die.first)->value = die.value;
    if (table->n_live < HD_MAX_THROWN)
        table->live[table->n_live++] = die;
    else
        table->hand->overflowed = TRUE;
}

static gboolean meets(const HdDiceTerm *on, double value)
{
    return hd_dice_holds(on->low, on->high, value);
}

static void stack(Table *table, const HdDiceTerm *on, Live *die)
{
    int face = 0;
    for (gboolean again = TRUE;
         again && (!on->n || die->value < on->n) && draw(table, die->handful, FALSE, &face);) {
        die->value += face;
        again = meets(on, face);
        if (table->shown) {
            shown_at(table, die->first)->face = (int)CLAMP(die->value, G_MININT, G_MAXINT);
            shown_at(table, die->first)->exploded = TRUE;
        }
    }
}

static gboolean reroll(Table *table, const HdDiceTerm *on, Live *die)
{
    double factor = 1;
    do {
        mark(table, die, HD_DIE_REROLLED);
        if (!roll(table, die->handful, die))
            return FALSE;
        factor = on->op == HD_DICE_DOUBLE ? fmin(2 * factor, 0x1p100) : 1;
    } while (hd_dice_rules[on->op].repeats && meets(on, die->value));
    die->value *= factor;
    return TRUE;
}

static void follow(Table *table, Live die, const HdDiceChain *chain);

static void explode(Table *table, const HdDiceTerm *on, Live die, const HdDiceChain *rest)
{
    do {
        if (table->shown)
            shown_at(table, die.first)->exploded = TRUE;
        follow(table, die, rest);
        if (!roll(table, die.handful, &die))
            return;
    } while (hd_dice_rules[on->op].repeats && meets(on, die.value));
    follow(table, die, rest);
}

static void follow(Table *table, Live die, const HdDiceChain *chain)
{
    for (; chain; chain = chain->next) {
        if (hd_dice_role(chain->term) == HD_DICE_ROLE_ADJUST) {
            die.value = hd_dice_adjust(chain->term, die.value);
            continue;
        }
        HdDiceTerm on = hd_dice_resolve(table->dice, chain->term, die.handful);
        if (!meets(&on, die.value))
            continue;
        if (on.op == HD_DICE_EXPLODE || on.op == HD_DICE_EXPLODE_ONCE) {
            explode(table, &on, die, chain->next);
            return;
        }
        if (on.op == HD_DICE_STACK)
            stack(table, &on, &die);
        else if (!reroll(table, &on, &die))
            return;
    }
    put_down(table, die);
}

/* Of two that are equal, the earlier stays. */
static void throw_selection(Table *table, const HdDiceTerm *term, const HdDiceChain *chain)
{
    guint start = table->n_live;
    throw_term(table, term - 1, NULL);
    int n = (int)(table->n_live - start), from = 0, to = n;
    g_autofree Live *dice = g_memdup2(table->live + start, (gsize)n * sizeof(Live));
    table->n_live = start;
    hd_dice_select(term, &from, &to);
    for (int i = 0; i < n; i++) {
        int rank = 0;
        for (int j = 0; j < n; j++)
            rank += dice[j].value > dice[i].value ||
                    (dice[j].value == dice[i].value && (from == 0 ? j < i : j > i));
        if (rank >= from && rank < to)
            follow(table, dice[i], chain);
        else
            mark(table, &dice[i], HD_DIE_DROPPED);
    }
}

static double count_hits(Table *table, guint start, const HdDiceTerm *on)
{
    double hits = 0;
    for (const Live *die = table->live + start; die < table->live + table->n_live; die++) {
        hits += meets(on, die->value);
        mark(table, die, meets(on, die->value) ? HD_DIE_HIT : HD_DIE_MISS);
    }
    return hits;
}

static double throw_total(Table *table, const HdDiceTerm *term)
{
    guint start = table->n_live;
    double total = 0;
    throw_term(table, term, NULL);
    while (table->n_live > start)
        total += table->live[--table->n_live].value;
    return total;
}

/* The tens dice share one units die, and 00 with 0 is 100. */
static double throw_percentile(Table *table, int net)
{
    static const HdDiceTerm d10 = {HD_DICE_HANDFUL, 1, .sides = 10},
                            d100 = {HD_DICE_HANDFUL, 1, .sides = 100};
    Live die = {0};
    if (net == 0)
        return roll(table, &d100, &die) ? die.value : 0;
    int tens[HD_MAX_DICE] = {0}, units = 0, best = 0, kept = 0;
    gboolean whole = TRUE;
    for (int i = 0; i <= ABS(net); i++)
        whole &= draw(table, &d10, TRUE, &tens[i]);
    whole &= draw(table, &d10, FALSE, &units);
    for (int i = 0; i <= ABS(net); i++) {
        int value = (tens[i] % 10 * 10 + units % 10 + 99) % 100 + 1;
        if (i == 0 || (net > 0 ? value < best : value > best)) {
            best = value;
            kept = i;
        }
    }
    for (int i = 0; i <= ABS(net) && tens[i]; i++) {
        die = show(table, &d10, tens[i] % 10 * 10);
        mark(table, &die, i == kept || !whole ? HD_DIE_KEPT : HD_DIE_DROPPED);
    }
    if (whole)
        show(table, &d10, units % 10);
    return best;
}

static void throw_whole(Table *table, const HdDiceTerm *term, const HdDiceChain *chain)
{
    Live whole = {.value = term->n, .first = n_shown(table)};
    guint start = table->n_live;
    if (term->op == HD_DICE_PERCENTILE) {
        whole.value = throw_percentile(table, term->n);
    } else if (term->op == HD_DICE_HITS) {
        throw_term(table, term - 1, NULL);
        whole.value = count_hits(table, start, term);
        table->n_live = start;
    } else if (term->op != HD_DICE_NUMBER) {
        whole.value = term->op == HD_DICE_PRODUCT  ? throw_total(table, &table->dice->terms[term->n])
                      : term->op == HD_DICE_NEGATE ? -1
                                                   : 1;
        whole.value *= throw_total(table, term - 1);
    }
    whole.end = n_shown(table);
    if (term->op == HD_DICE_NEGATE)
        mark(table, &whole, HD_DIE_TAKEN);
    follow(table, whole, chain);
}

static void throw_term(Table *table, const HdDiceTerm *term, const HdDiceChain *chain)
{
    Live die;
    switch (hd_dice_role(term)) {
    case HD_DICE_ROLE_HANDFUL:
        for (int i = 0; i < term->n; i++)
            if (roll(table, term, &die))
                follow(table, die, chain);
        break;
    case HD_DICE_ROLE_MIX:
        throw_term(table, &table->dice->terms[term->n], chain);
        throw_term(table, term - 1, chain);
        break;
    case HD_DICE_ROLE_WHOLE:
        throw_whole(table, term, chain);
        break;
    case HD_DICE_ROLE_AGAIN:
    case HD_DICE_ROLE_ADJUST:
        throw_term(table, term - 1, &(HdDiceChain){term, chain});
        break;
    case HD_DICE_ROLE_SELECT:
        throw_selection(table, term, chain);
        break;
    }
}

static double count_alike(const Table *table, double value)
{
    double n = 0;
    for (guint i = 0; i < table->n_live; i++)
        n += table->live[i].value == value;
    return n;
}

static double read_table(const Table *table, HdDiceReadout readout)
{
    double result = 0;
    for (guint i = 0; i < table->n_live; i++) {
        double value = table->live[i].value;
        switch (readout.kind) {
        case HD_READOUT_VALUE:
        case HD_READOUT_TOTAL:
            result += value;
            break;
        case HD_READOUT_SHOWING:
            result += hd_dice_holds(readout.low, readout.high, value);
            break;
        case HD_READOUT_HIGHEST:
            result = i ? MAX(result, value) : value;
            break;
        case HD_READOUT_LOWEST:
            result = i ? MIN(result, value) : value;
            break;
        case HD_READOUT_LARGEST_SET:
            result = fmax(result, count_alike(table, value));
            break;
        case HD_READOUT_SYMBOL:
            result += hd_dice_symbol(table->dice, table->live[i].handful, (int)value, readout.low);
            break;
        }
    }
    return result + 0.0;
}

void hd_dice_throw(const HdDice *dice, HdHand *hand, const HdDiceReadout *readouts, guint n_readouts,
                   double *values, GArray *shown)
{
    Table table;
    table.dice = dice;
    table.hand = hand;
    table.shown = shown;
    table.n_live = 0;
    const HdDiceTerm *last = hd_dice_last(dice);
    throw_term(&table, last - (last->op == HD_DICE_HITS), NULL);
    if (shown && last->op == HD_DICE_HITS)
        count_hits(&table, 0, last);
    for (guint i = 0; i < n_readouts; i++)
        values[i] = read_table(&table, hd_dice_readout(dice, readouts[i]));
}
