#include "notation.h"

#include <glib/gi18n-lib.h>

#include "errors.h"

enum { MOST_NESTING = 32 };

typedef struct {
    HdDice *dice;
    const char *at; /* after an error, its place */
    const char *places[HD_MAX_DICE_TERMS];
    guint nesting;
    GError **error;
} Parser;

static gboolean parse_sum(Parser *parser);

G_GNUC_PRINTF(3, 4) static gboolean fail(Parser *parser, const char *place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(parser->error, g_error_new_valist(HD_ERROR, HD_ERROR_INVALID, format, arguments));
    va_end(arguments);
    parser->at = place;
    return FALSE;
}

static gboolean expected(Parser *parser, const char *what)
{
    if (!*parser->at)
        return fail(parser, parser->at, _("the roll ends where it needs %s"), what);
    g_autofree char *found = g_utf8_substring(parser->at, 0, MIN(g_utf8_strlen(parser->at, 48), 12));
    return fail(parser, parser->at, _("the roll has “%s” where it needs %s"), found, what);
}

static void skip_spaces(Parser *parser)
{
    while (g_unichar_isspace(g_utf8_get_char(parser->at)))
        parser->at = g_utf8_next_char(parser->at);
}

static void skip_spaces_before_digit(Parser *parser)
{
    const char *before = parser->at;
    skip_spaces(parser);
    parser->at = g_ascii_isdigit(*parser->at) ? parser->at : before;
}

static gboolean take(Parser *parser, const char *token)
{
    gsize length = strlen(token);
    if (g_ascii_strncasecmp(parser->at, token, length) != 0)
        return FALSE;
    parser->at += length;
    return TRUE;
}

static gboolean take_spaced(Parser *parser, const char *token)
{
    skip_spaces(parser);
    return take(parser, token);
}

/* Word processors and web pages turn a hyphen into either of the others. */
static gboolean take_minus(Parser *parser)
{
    return take(parser, "-") || take(parser, "−") || take(parser, "–");
}

static int add(Parser *parser, const char *place, HdDiceTerm term)
{
    int index = hd_dice_add(parser->dice, term);
    parser->places[index] = place;
    return index;
}

static int last_term(const Parser *parser)
{
    return (int)parser->dice->n_terms - 1;
}

static gboolean parse_number(Parser *parser, gboolean with_sign, int *number)
{
    const char *start = parser->at;
    int sign = with_sign && take_minus(parser) ? -1 : 1;
    if (with_sign && sign > 0)
        take(parser, "+");
    if (!g_ascii_isdigit(*parser->at))
        return expected(parser, _("a number"));
    for (*number = 0; g_ascii_isdigit(*parser->at); parser->at++) {
        *number = *number * 10 + (*parser->at - '0');
        if (*number > HD_MAX_DICE_NUMBER)
            return fail(parser, start, _("this number is too large; the limit is %d"), HD_MAX_DICE_NUMBER);
    }
    *number *= sign;
    return TRUE;
}

/* Roll20's "!>4" includes the 4 and Foundry's does not. */
static gboolean refuse_ambiguous(Parser *parser, const char *start, const HdDiceTerm *term, char sign,
                                 int face)
{
    const char *token = term->op == HD_DICE_STACK ? "!!" : "x";
    g_autofree char *written = g_strndup(start, (gsize)(parser->at - start));
    g_autofree char *with = g_strdup_printf("%s%c=%d", token, sign, face);
    g_autofree char *without = term->op == HD_DICE_STACK
                                   ? g_strdup_printf("!!%c=%d", sign, face + (sign == '>' ? 1 : -1))
                                   : g_strdup_printf("x%c%d", sign, face);
    return fail(parser, start,
                _("Roll20 and Foundry read “%1$s” differently; write %2$s to include the %4$d, or %3$s to "
                  "leave it out"),
                written, with, without, face);
}

static gboolean parse_condition(Parser *parser, const char *start, HdDiceTerm *term)
{
    static const struct {
        const char *token;
        int way, past;
    } comparisons[] = {{">=", 1, 0}, {"≥", 1, 0},  {"<=", -1, 0}, {"≤", -1, 0},
                       {">", 1, 1},  {"<", -1, 1}, {"=", 0, 0}};
    HdDiceArgument takes = hd_dice_rules[term->op].takes;
    const char *before = parser->at;
    for (guint i = 0; i < G_N_ELEMENTS(comparisons); i++) {
        int way = comparisons[i].way, face = 0;
        if (!take_spaced(parser, comparisons[i].token))
            continue;
        skip_spaces(parser);
        if (!parse_number(parser, TRUE, &face))
            return FALSE;
        if (*start == '!' && comparisons[i].past)
            return refuse_ambiguous(parser, start, term, *comparisons[i].token, face);
        term->low = way < 0 ? HD_DICE_BOTTOM : face + comparisons[i].past;
        term->high = way > 0 ? HD_DICE_TOP : face - comparisons[i].past;
        return TRUE;
    }
    parser->at = before;
    term->low = takes == HD_DICE_TAKES_CONDITION_OR_TOP ? HD_DICE_TOP : 1;
    if (takes == HD_DICE_TAKES_CONDITION && !g_ascii_isdigit(*parser->at))
        return expected(parser, _("a condition, such as >=5"));
    if (g_ascii_isdigit(*parser->at) && !parse_number(parser, FALSE, &term->low))
        return FALSE;
    term->high = term->low;
    return TRUE;
}

/* The length of the longest modifier that the text begins with, or 0. */
static gsize find_modifier(const char *text, HdDiceOp *found)
{
    gsize longest = 0;
    for (HdDiceOp op = 0; op < HD_N_DICE_OPS; op++) {
        for (guint i = 0; i < G_N_ELEMENTS(hd_dice_rules[op].notation); i++) {
            const char *token = hd_dice_rules[op].notation[i];
            if (token && strlen(token) > longest && g_ascii_strncasecmp(text, token, strlen(token)) == 0) {
                longest = strlen(token);
                *found = op;
            }
        }
    }
    return longest;
}

/* How to write a modifier that only Roll20 has, or NULL. */
static const char *respelling(const char *text)
{
    if (g_ascii_strncasecmp(text, "ro", 2) == 0)
        return "r";
    if (g_ascii_tolower(*text) == 'd' && g_ascii_isdigit(text[1]))
        return "dl";
    return *text == '>' ? "cs>=" : *text == '<' ? "cs<=" : NULL;
}

static gboolean is_spaced_digit(const char *text)
{
    return *text == ' ' && g_ascii_isdigit(text[strspn(text, " ")]);
}

static gboolean parse_modifiers(Parser *parser)
{
    for (gboolean counted = FALSE;;) {
        const char *before = parser->at;
        skip_spaces(parser);
        const char *start = parser->at;
        HdDiceTerm term = {0};
        gsize length = find_modifier(start, &term.op);
        const char *ours = respelling(start);
        if (ours)
            return fail(parser, start, _("that is Roll20’s spelling; write %s"), ours);
        if (!length)
            return TRUE;
        if (g_ascii_tolower(*start) == 'x' &&
            (start != before || (length == 1 && is_spaced_digit(start + 1))))
            return fail(parser, start, _("write * to multiply, or x with no space before it to explode"));
        if (counted)
            return fail(parser, start, _("cs turns the dice into a count, so it must be the last modifier"));
        parser->at += length;
        skip_spaces_before_digit(parser);
        HdDiceArgument takes = hd_dice_rules[term.op].takes;
        gboolean parsed = TRUE;
        if (takes == HD_DICE_TAKES_COUNT && !g_ascii_isdigit(*parser->at))
            term.n = 1;
        else if (takes == HD_DICE_TAKES_COUNT || takes == HD_DICE_TAKES_NUMBER)
            parsed = parse_number(parser, TRUE, &term.n);
        else
            parsed = parse_condition(parser, start, &term);
        if (!parsed)
            return FALSE;
        add(parser, start, term);
        counted = term.op == HD_DICE_HITS;
    }
}

static gboolean parse_own_faces(Parser *parser, HdDiceTerm *handful)
{
    handful->own = (int)parser->dice->n_faces + 1;
    do {
        int face = 0;
        skip_spaces(parser);
        if (!parse_number(parser, TRUE, &face))
            return FALSE;
        handful->sides += hd_dice_add_faces(parser->dice, &face, 1) != 0;
    } while (take_spaced(parser, ","));
    return take(parser, "}") || expected(parser, _("a comma or “}”"));
}

/* What follows the "d". */
static gboolean parse_handful(Parser *parser, const char *start, int n)
{
    HdDiceTerm handful = {HD_DICE_HANDFUL, n};
    skip_spaces(parser);
    if (take(parser, "%")) {
        handful.sides = 100;
    } else if (take(parser, "f")) {
        handful.sides = 3;
        handful.own = hd_dice_add_faces(parser->dice, (const int[]){-1, 0, 1}, 3);
    } else if (take(parser, "{")) {
        if (!parse_own_faces(parser, &handful))
            return FALSE;
    } else if (!g_ascii_isdigit(*parser->at)) {
        return expected(parser, _("the die’s sides: a number, %, F or faces in {…}"));
    } else if (!parse_number(parser, FALSE, &handful.sides)) {
        return FALSE;
    }
    add(parser, start, handful);
    return parse_modifiers(parser);
}

/* Whether the term always gives exactly one die, and so is its own total. */
static gboolean is_single(const HdDiceTerm *term)
{
    if (term->op == HD_DICE_HANDFUL)
        return term->n == 1;
    if (term->op == HD_DICE_HITS || term->op == HD_DICE_TOTAL)
        return TRUE;
    gboolean keeps_count = hd_dice_role(term) == HD_DICE_ROLE_ADJUST ||
                           (hd_dice_role(term) == HD_DICE_ROLE_AGAIN && term->op != HD_DICE_EXPLODE &&
                            term->op != HD_DICE_EXPLODE_ONCE);
    return keeps_count && is_single(term - 1);
}

static gboolean parse_group(Parser *parser, const char *start)
{
    int left = -1;
    do {
        if (!parse_sum(parser))
            return FALSE;
        if (!is_single(hd_dice_last(parser->dice)))
            add(parser, start, (HdDiceTerm){HD_DICE_TOTAL});
        left = left < 0 ? last_term(parser) : add(parser, start, (HdDiceTerm){HD_DICE_MIX, left});
    } while (take_spaced(parser, ","));
    if (!take(parser, "}"))
        return expected(parser, _("a comma or “}”"));
    if (!parse_modifiers(parser))
        return FALSE;
    for (int i = left + 1; i <= last_term(parser); i++)
        if (hd_dice_role(&parser->dice->terms[i]) == HD_DICE_ROLE_AGAIN)
            return fail(parser, parser->places[i],
                        _("whole rolls cannot be rolled again; put this after the dice inside the braces"));
    return TRUE;
}

static gboolean parse_factor(Parser *parser);

static gboolean parse_primary(Parser *parser)
{
    const char *start = parser->at;
    int n = 1;
    if (take_minus(parser)) {
        if (!parse_factor(parser))
            return FALSE;
        add(parser, start, (HdDiceTerm){HD_DICE_NEGATE});
        return TRUE;
    }
    if (take(parser, "+"))
        return parse_factor(parser);
    if (take(parser, "("))
        return parse_sum(parser) && (take(parser, ")") || expected(parser, _("+, -, * or “)”")));
    if (take(parser, "{"))
        return parse_group(parser, start);
    if (g_ascii_isdigit(*start) && !parse_number(parser, FALSE, &n))
        return FALSE;
    if (take_spaced(parser, "d"))
        return parse_handful(parser, start, n);
    if (parser->at == start)
        return expected(parser, _("dice or a number, such as 3d6"));
    add(parser, start, (HdDiceTerm){HD_DICE_NUMBER, n});
    return TRUE;
}

static gboolean parse_factor(Parser *parser)
{
    skip_spaces(parser);
    if (parser->nesting++ == MOST_NESTING)
        return fail(parser, parser->at, _("the roll is nested too deeply; the limit is %d"), MOST_NESTING);
    gboolean parsed = parse_primary(parser);
    parser->nesting--;
    return parsed;
}

static gboolean parse_product(Parser *parser)
{
    if (!parse_factor(parser))
        return FALSE;
    while (take_spaced(parser, "*") || take(parser, "×")) {
        const char *start = parser->at;
        int left = last_term(parser);
        if (!parse_factor(parser))
            return FALSE;
        add(parser, start, (HdDiceTerm){HD_DICE_PRODUCT, left});
    }
    return TRUE;
}

static gboolean parse_sum(Parser *parser)
{
    if (!parse_product(parser))
        return FALSE;
    for (;;) {
        const char *start = parser->at;
        int left = last_term(parser);
        gboolean minus = take_minus(parser);
        if (!minus && !take(parser, "+"))
            return TRUE;
        if (!parse_product(parser))
            return FALSE;
        if (minus)
            add(parser, start, (HdDiceTerm){HD_DICE_NEGATE});
        add(parser, start, (HdDiceTerm){HD_DICE_MIX, left});
    }
}

static gboolean parse_roll(Parser *parser)
{
    const char *invalid = NULL;
    guint place = 0;
    if (!g_utf8_validate(parser->at, -1, &invalid))
        return fail(parser, invalid, _("the roll is not valid text"));
    if (!parse_sum(parser))
        return FALSE;
    if (*parser->at)
        return expected(parser, _("a modifier, +, -, * or its end"));
    if (hd_dice_check(parser->dice, &place, parser->error))
        return TRUE;
    parser->at = parser->places[place];
    return FALSE;
}

gboolean hd_dice_parse(const char *text, HdDice *dice, gsize *place, GError **error)
{
    Parser parser = {.dice = dice, .at = text, .error = error};
    hd_dice_init(dice);
    gboolean parsed = parse_roll(&parser);
    if (place)
        *place = (gsize)(parser.at - text);
    return parsed;
}
