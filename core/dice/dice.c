#include "dice.h"

#include <glib/gi18n-lib.h>

#include "errors.h"

/* Translators: these follow some dice and a comma, and {} is a face or a number: "6d10, adding a die on 9 or
 * more" */
const HdDiceRule hd_dice_rules[HD_N_DICE_OPS] = {
    [HD_DICE_HANDFUL] = {HD_DICE_ROLE_HANDFUL},
    [HD_DICE_NUMBER] = {HD_DICE_ROLE_WHOLE},
    [HD_DICE_PERCENTILE] = {HD_DICE_ROLE_WHOLE},
    [HD_DICE_MIX] = {HD_DICE_ROLE_MIX},
    [HD_DICE_PRODUCT] = {HD_DICE_ROLE_WHOLE},
    [HD_DICE_NEGATE] = {HD_DICE_ROLE_WHOLE},
    [HD_DICE_TOTAL] = {HD_DICE_ROLE_WHOLE, HD_DICE_TAKES_NOTHING, "added up", {NULL}, N_("added up")},
    [HD_DICE_HITS] = {HD_DICE_ROLE_WHOLE, HD_DICE_TAKES_CONDITION, "hit", {"cs"}, N_("each at {}")},
    [HD_DICE_REROLL] =
        {HD_DICE_ROLE_AGAIN, HD_DICE_TAKES_CONDITION_OR_ONE, "reroll", {"r"}, N_("rerolled once on {}")},
    [HD_DICE_REROLL_REPEATEDLY] = {HD_DICE_ROLE_AGAIN,
                                   HD_DICE_TAKES_CONDITION_OR_ONE,
                                   "reroll repeatedly",
                                   {"rr"},
                                   N_("always rerolled on {}"),
                                   TRUE},
    [HD_DICE_EXPLODE] = {HD_DICE_ROLE_AGAIN,
                         HD_DICE_TAKES_CONDITION_OR_TOP,
                         "explode",
                         {"x", "!"},
                         N_("adding a die on {}"),
                         TRUE},
    [HD_DICE_EXPLODE_ONCE] = {HD_DICE_ROLE_AGAIN,
                              HD_DICE_TAKES_CONDITION_OR_TOP,
                              "explode once",
                              {"xo"},
                              N_("adding a die once on {}")},
    [HD_DICE_STACK] = {HD_DICE_ROLE_AGAIN,
                       HD_DICE_TAKES_CONDITION_OR_TOP,
                       "stack",
                       {"!!"},
                       N_("rolled again and added on {}"),
                       TRUE},
    [HD_DICE_DOUBLE] = {HD_DICE_ROLE_AGAIN,
                        HD_DICE_TAKES_CONDITION_OR_ONE,
                        "double",
                        {NULL},
                        N_("rolled again and doubled on {}"),
                        TRUE},
    [HD_DICE_AT_LEAST] =
        {HD_DICE_ROLE_ADJUST, HD_DICE_TAKES_NUMBER, "at least", {"min"}, N_("each counting at least {}")},
    [HD_DICE_AT_MOST] =
        {HD_DICE_ROLE_ADJUST, HD_DICE_TAKES_NUMBER, "at most", {"max"}, N_("each counting at most {}")},
    [HD_DICE_COUNT_AS] = {HD_DICE_ROLE_ADJUST, HD_DICE_TAKES_PAIR, "count", {NULL}, N_("counting {}")},
    [HD_DICE_KEEP_HIGHEST] =
        {HD_DICE_ROLE_SELECT, HD_DICE_TAKES_COUNT, "keep highest", {"kh", "k"}, N_("keeping the highest {}")},
    [HD_DICE_KEEP_LOWEST] =
        {HD_DICE_ROLE_SELECT, HD_DICE_TAKES_COUNT, "keep lowest", {"kl"}, N_("keeping the lowest {}")},
    [HD_DICE_DROP_HIGHEST] =
        {HD_DICE_ROLE_SELECT, HD_DICE_TAKES_COUNT, "drop highest", {"dh"}, N_("dropping the highest {}")},
    [HD_DICE_DROP_LOWEST] =
        {HD_DICE_ROLE_SELECT, HD_DICE_TAKES_COUNT, "drop lowest", {"dl"}, N_("dropping the lowest {}")},
};

int hd_dice_add_faces(HdDice *dice, const int *faces, guint n)
{
    if (n > HD_MAX_OWN_FACES - dice->n_faces) {
        dice->overfull = TRUE;
        return 0;
    }
    memcpy(dice->faces + dice->n_faces, faces, n * sizeof *faces);
    dice->n_faces += n;
    return (int)(dice->n_faces - n) + 1;
}

int hd_dice_face(const HdDice *dice, const HdDiceTerm *handful, int side)
{
    return handful->own && !dice->n_symbols ? dice->faces[handful->own - 1 + side] : side + 1;
}

int hd_dice_symbol(const HdDice *dice, const HdDiceTerm *handful, int face, int symbol)
{
    return dice->faces[handful->own - 1 + (face - 1) * (int)dice->n_symbols + symbol];
}

HdDiceTerm hd_dice_resolve(const HdDice *dice, const HdDiceTerm *modifier, const HdDiceTerm *handful)
{
    HdDiceTerm resolved = *modifier;
    if (modifier->low != HD_DICE_TOP)
        return resolved;
    resolved.low = hd_dice_face(dice, handful, handful->sides - 1);
    for (int side = 0; handful->own && side < handful->sides; side++)
        resolved.low = MAX(resolved.low, hd_dice_face(dice, handful, side));
    resolved.high = resolved.low;
    return resolved;
}

const HdDiceTerm *hd_dice_sole_handful(const HdDiceTerm *term)
{
    for (; term->op != HD_DICE_HANDFUL; term--)
        if (hd_dice_role(term) == HD_DICE_ROLE_MIX || hd_dice_role(term) == HD_DICE_ROLE_WHOLE)
            return NULL;
    return term;
}

HdDiceReadout hd_dice_readout(const HdDice *dice, HdDiceReadout readout)
{
    const HdDiceTerm *last = hd_dice_last(dice);
    if (readout.kind != HD_READOUT_VALUE)
        return readout;
    if (last->op == HD_DICE_HITS)
        return (HdDiceReadout){HD_READOUT_SHOWING, last->low, last->high};
    return (HdDiceReadout){dice->n_symbols ? HD_READOUT_SYMBOL : HD_READOUT_TOTAL};
}

double hd_dice_adjust(const HdDiceTerm *term, double value)
{
    gboolean changes = term->op == HD_DICE_AT_LEAST  ? value < term->n
                       : term->op == HD_DICE_AT_MOST ? value > term->n
                                                     : value == term->low;
    return changes ? term->n : value;
}

void hd_dice_select(const HdDiceTerm *term, int *from, int *to)
{
    int n = CLAMP(term->n, 0, *to - *from);
    if (term->op == HD_DICE_KEEP_HIGHEST)
        *to = *from + n;
    else if (term->op == HD_DICE_KEEP_LOWEST)
        *from = *to - n;
    else if (term->op == HD_DICE_DROP_HIGHEST)
        *from += n;
    else
        *to -= n;
}

G_GNUC_PRINTF(3, 4) static gboolean refuse(GError **error, HdError code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(HD_ERROR, (int)code, format, arguments));
    va_end(arguments);
    return FALSE;
}

static gboolean check_ends(const HdDice *dice, const HdDiceTerm *modifier, const HdDiceTerm *handful,
                           GError **error)
{
    HdDiceTerm on = hd_dice_resolve(dice, modifier, handful);
    gboolean ends = !hd_dice_rules[modifier->op].repeats || handful->n == 0;
    for (int side = 0; side < handful->sides && !ends; side++)
        ends = !hd_dice_holds(on.low, on.high, hd_dice_face(dice, handful, side));
    return ends ||
           refuse(error, HD_ERROR_INVALID, _("this roll can never end, because every face is rolled again"));
}

/* That each of a term's dice is a real one of a known kind, which `modifier` can roll again. */
static gboolean check_again(const HdDice *dice, const HdDiceTerm *modifier, const HdDiceTerm *term,
                            GError **error)
{
    const HdDiceTerm *handful = hd_dice_sole_handful(term);
    if (handful)
        return check_ends(dice, modifier, handful, error);
    if (hd_dice_role(term) == HD_DICE_ROLE_WHOLE)
        return refuse(error, HD_ERROR_INVALID,
                      _("only dice can be rolled again, and this is a total or a count"));
    if (hd_dice_role(term) == HD_DICE_ROLE_SELECT)
        return refuse(error, HD_ERROR_INVALID,
                      _("dice of mixed kinds cannot be rolled again once some are kept or dropped"));
    return (term->op != HD_DICE_MIX || check_again(dice, modifier, &dice->terms[term->n], error)) &&
           check_again(dice, modifier, term - 1, error);
}

static gboolean suits_symbols(const HdDiceTerm *term)
{
    if (term->op == HD_DICE_HANDFUL)
        return term->own != 0;
    if (hd_dice_role(term) == HD_DICE_ROLE_SELECT)
        return hd_dice_sole_handful(term) != NULL;
    return term->op == HD_DICE_MIX || (hd_dice_role(term) == HD_DICE_ROLE_AGAIN &&
                                       term->op != HD_DICE_STACK && term->op != HD_DICE_DOUBLE);
}

static gboolean check_term(const HdDice *dice, const HdDiceTerm *term, int *count, GError **error)
{
    if (term->op == HD_DICE_HANDFUL && (term->sides < 1 || term->sides > HD_MAX_SIDES))
        return refuse(error, HD_ERROR_INVALID, _("a die has %d sides here, but must have 1 to %d"),
                      term->sides, HD_MAX_SIDES);
    *count += term->op == HD_DICE_HANDFUL ? term->n : term->op == HD_DICE_PERCENTILE ? ABS(term->n) + 2 : 0;
    if (*count > HD_MAX_DICE)
        return refuse(error, HD_ERROR_LIMIT, _("this rolls %d dice; the limit is %d"), *count, HD_MAX_DICE);
    if (dice->n_symbols && !suits_symbols(term))
        return refuse(error, HD_ERROR_INVALID,
                      _("dice with symbols can only be added to others with symbols, rerolled, exploded, and "
                        "kept or dropped among their own kind"));
    return hd_dice_role(term) != HD_DICE_ROLE_AGAIN || check_again(dice, term, term - 1, error);
}

gboolean hd_dice_check(const HdDice *dice, guint *place, GError **error)
{
    guint i = dice->overfull ? dice->n_terms - 1 : 0;
    int count = 0;
    if (dice->overfull)
        refuse(error, HD_ERROR_LIMIT,
               _("this roll is too long; the limit is %d parts and %d faces of its own"), HD_MAX_DICE_TERMS,
               HD_MAX_OWN_FACES);
    while (!dice->overfull && i < dice->n_terms && check_term(dice, &dice->terms[i], &count, error))
        i++;
    if (place)
        *place = i;
    return i == dice->n_terms;
}
