#include "dice-words.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "format.h"

/* How tightly some text holds together. */
typedef enum { BIND_MODIFIED, BIND_SUM, BIND_PRODUCT, BIND_ATOM } Binding;

typedef struct {
    const HdDice *dice;
    gboolean formula;
} Writer;

static char *write_term(const Writer *writer, const HdDiceTerm *term, Binding need);

char *hd_dice_percentile_words(int net)
{
    if (net > 0)
        return g_strdup_printf(
            g_dngettext(GETTEXT_PACKAGE, "d100 with %d bonus die", "d100 with %d bonus dice", (gulong)net),
            net);
    if (net < 0)
        return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "d100 with %d penalty die",
                                           "d100 with %d penalty dice", (gulong)-net),
                               -net);
    return g_strdup(_("d100"));
}

char *hd_dice_condition_words(const char *face, int way)
{
    if (!face)
        return g_strdup(_("the top face"));
    return way ? g_strdup_printf(way > 0 ? _("%s or more") : _("%s or less"), face) : g_strdup(face);
}

char *hd_dice_modifier_words(const char *dice, HdDiceOp op, const char *argument)
{
    g_autoptr(GString) words = g_string_new(_(hd_dice_rules[op].words));
    g_string_replace(words, "{}", argument, 1);
    return g_strconcat(dice, ", ", words->str, NULL);
}

static char *write_number(const Writer *writer, int number)
{
    return g_strdup_printf("%s%d", number >= 0 ? "" : writer->formula ? "-" : "−", ABS(number));
}

static char *write_faces(const Writer *writer, const int *faces, guint n)
{
    GString *list = g_string_new(writer->formula ? "[" : "{");
    for (guint i = 0; i < n; i++) {
        g_autofree char *face = write_number(writer, faces[i]);
        g_string_append_printf(list, "%s%s", i ? ", " : "", face);
    }
    g_string_append_c(list, writer->formula ? ']' : '}');
    return g_string_free(list, FALSE);
}

char *hd_dice_faces_words(const int *faces, guint n)
{
    return write_faces(&(Writer){0}, faces, n);
}

static char *write_handful(const Writer *writer, const HdDiceTerm *term)
{
    if (!term->own || writer->dice->n_symbols)
        return g_strdup_printf(writer->formula ? "dice(%d, %d)" : _("%dd%d"), term->n, term->sides);
    g_autofree char *faces = write_faces(writer, &writer->dice->faces[term->own - 1], (guint)term->sides);
    /* Translators: so many dice, and the faces that each has: "2d{0, 1, 3}" */
    return g_strdup_printf(writer->formula ? "dice(%d, %s)" : _("%dd%s"), term->n, faces);
}

static char *write_argument(const Writer *writer, const HdDiceTerm *term)
{
    HdDiceArgument takes = hd_dice_rules[term->op].takes;
    if (takes == HD_DICE_TAKES_NOTHING)
        return g_strdup("");
    if (takes == HD_DICE_TAKES_COUNT || takes == HD_DICE_TAKES_NUMBER)
        return write_number(writer, term->n);
    int way = term->low == HD_DICE_BOTTOM ? -1 : term->high == HD_DICE_TOP;
    g_autofree char *face =
        term->low == HD_DICE_TOP ? NULL : write_number(writer, way < 0 ? term->high : term->low);
    if (takes == HD_DICE_TAKES_PAIR) {
        g_autofree char *value = write_number(writer, term->n);
        /* Translators: a face, and what it counts as: "counting 10 as 0" */
        return g_strdup_printf(writer->formula ? "%s as %s" : _("%s as %s"), face, value);
    }
    if (!writer->formula)
        return hd_dice_condition_words(face, way);
    return face ? g_strconcat("on ", face,
                              way > 0   ? " or more"
                              : way < 0 ? " or less"
                                        : "",
                              NULL)
                : g_strdup("");
}

/* In words, what is not there to roll and what the way of typing already tells are left out. */
static gboolean is_unsaid(const Writer *writer, const HdDiceTerm *term)
{
    while (term->op == HD_DICE_NEGATE)
        term--;
    return !writer->formula && term->op == HD_DICE_HANDFUL && term->n == 0;
}

static char *write_mix(const Writer *writer, const HdDiceTerm *term)
{
    const HdDiceTerm *left = &writer->dice->terms[term->n], *right = term - 1;
    if (is_unsaid(writer, right) || is_unsaid(writer, left))
        return write_term(writer, is_unsaid(writer, right) ? left : right, BIND_SUM);
    gboolean minus = right->op == HD_DICE_NEGATE;
    g_autofree char *a = write_term(writer, left, BIND_SUM);
    g_autofree char *b = write_term(writer, right - minus, minus ? BIND_PRODUCT : BIND_SUM);
    return g_strconcat(a, !minus ? " + " : writer->formula ? " - " : " − ", b, NULL);
}

static char *write_modified(const Writer *writer, const HdDiceTerm *term)
{
    const HdDiceTerm *under = term - 1;
    /* A die that stacks only to reach its target is told by that. */
    under -= under->op == HD_DICE_STACK && under->n && !writer->formula;
    if (is_unsaid(writer, under))
        return g_strdup(_("no dice"));
    g_autofree char *dice = write_term(writer, under, BIND_MODIFIED);
    g_autofree char *argument = write_argument(writer, term);
    if (!writer->formula)
        return hd_dice_modifier_words(dice, term->op, argument);
    return g_strconcat(dice, ", ", hd_dice_rules[term->op].phrase, *argument ? " " : "", argument, NULL);
}

/* Whether a rulebook would take the term for a plain number. */
static gboolean is_number(const HdDice *dice, const HdDiceTerm *term)
{
    if (term->op == HD_DICE_MIX || term->op == HD_DICE_PRODUCT)
        return is_number(dice, &dice->terms[term->n]) && is_number(dice, term - 1);
    return term->op == HD_DICE_NUMBER || (term->op == HD_DICE_NEGATE && is_number(dice, term - 1));
}

static char *write_term(const Writer *writer, const HdDiceTerm *term, Binding need)
{
    g_autofree char *a = NULL;
    g_autofree char *b = NULL;
    g_autofree char *text = NULL;
    Binding has = BIND_ATOM;
    if (term->op == HD_DICE_HANDFUL) {
        text = is_unsaid(writer, term) ? g_strdup("0") : write_handful(writer, term);
    } else if (term->op == HD_DICE_NUMBER) {
        text = write_number(writer, term->n);
    } else if (term->op == HD_DICE_PERCENTILE) {
        text =
            writer->formula ? g_strdup_printf("percentile(%d)", term->n) : hd_dice_percentile_words(term->n);
    } else if (term->op == HD_DICE_MIX) {
        text = write_mix(writer, term);
        has = BIND_SUM;
    } else if (term->op == HD_DICE_NEGATE) {
        a = write_term(writer, term - 1, BIND_ATOM);
        text = g_strconcat(is_unsaid(writer, term) ? "" : writer->formula ? "-" : "−", a, NULL);
    } else if (term->op == HD_DICE_PRODUCT) {
        a = write_term(writer, &writer->dice->terms[term->n], BIND_PRODUCT);
        b = write_term(writer, term - 1, BIND_ATOM);
        text = g_strconcat(a, writer->formula ? " * " : " × ", b, NULL);
        has = BIND_PRODUCT;
    } else {
        text = write_modified(writer, term);
        has = BIND_MODIFIED;
    }
    return has >= need ? g_steal_pointer(&text) : g_strconcat("(", text, ")", NULL);
}

char *hd_dice_words(const HdDice *dice, double bonus)
{
    g_autofree char *words =
        write_term(&(Writer){dice}, hd_dice_last(dice), bonus != 0 ? BIND_SUM : BIND_MODIFIED);
    if (bonus == 0)
        return g_steal_pointer(&words);
    if (g_str_equal(words, "0"))
        return hd_format_number(bonus, 2);
    g_autofree char *number = hd_format_number(fabs(bonus), 2);
    return g_strconcat(words, bonus < 0 ? " − " : " + ", number, NULL);
}

char *hd_dice_formula(const HdDice *dice)
{
    g_autofree char *formula = write_term(&(Writer){dice, TRUE}, hd_dice_last(dice), BIND_MODIFIED);
    return g_strconcat(formula, is_number(dice, hd_dice_last(dice)) ? ", added up" : "", NULL);
}

char *hd_dice_symbol_words(const HdDice *dice, const double *counts)
{
    GString *words = g_string_new(NULL);
    for (guint i = 0; i < dice->n_symbols; i++) {
        g_autofree char *count = hd_format_number(counts[i], 0);
        if (counts[i] != 0)
            g_string_append_printf(words, "%s%s %s", words->len ? ", " : "", count, dice->symbols[i]);
    }
    if (!words->len)
        g_string_append(words, _("no symbol"));
    return g_string_free(words, FALSE);
}

static void list_faces(GString *words, const HdDice *dice, const HdDiceTerm *handful)
{
    g_string_append_c(words, '\n');
    g_string_append_printf(words, _("%dd%d"), handful->n, handful->sides);
    for (int face = 1; face <= handful->sides; face++) {
        double counts[HD_MAX_SYMBOLS] = {0};
        for (guint i = 0; i < dice->n_symbols; i++)
            counts[i] = hd_dice_symbol(dice, handful, face, (int)i);
        g_autofree char *symbols = hd_dice_symbol_words(dice, counts);
        g_string_append_printf(words, "%s %d = %s", face > 1 ? ";" : ":", face, symbols);
    }
}

char *hd_dice_typing_words(const HdDice *dice)
{
    gboolean selects = FALSE;
    const char *order = NULL;
    for (const HdDiceTerm *term = dice->terms; term <= hd_dice_last(dice); term++) {
        if (term->op == HD_DICE_PERCENTILE && term->n != 0)
            order = _("Give each tens die, then the units die, as in 70 20 5.");
        else if (hd_dice_role(term) == HD_DICE_ROLE_AGAIN && selects)
            order = _("Give all the dice first, then the further rolls of those that are kept.");
        else if (term->op == HD_DICE_STACK && term->low == HD_DICE_TOP && !order)
            order = _("A top face is rolled again and added: give it, then the next, as in 10 4.");
        else if (hd_dice_role(term) == HD_DICE_ROLE_AGAIN)
            order = _("Follow each die at once with its reroll, or with the die that it adds.");
        selects = term->op != HD_DICE_HANDFUL && (selects || hd_dice_role(term) == HD_DICE_ROLE_SELECT);
    }
    if (!dice->n_symbols)
        return g_strdup(order);
    GString *words = g_string_new(order);
    g_string_append_printf(words, "%s%s", order ? " " : "", _("Give each face by its number."));
    for (const HdDiceTerm *term = dice->terms; term <= hd_dice_last(dice); term++)
        if (term->op == HD_DICE_HANDFUL && term->n > 0)
            list_faces(words, dice, term);
    return g_string_free(words, FALSE);
}

char *hd_die_words(const HdDie *die)
{
    g_autofree char *face =
        !die->symbolic ? hd_format_number(die->face, 0) : g_strdup(*die->symbols ? die->symbols : _("blank"));
    g_autofree char *value = hd_format_number(die->value, 0);
    g_autoptr(GString) notes = g_string_new(NULL);
    if (die->exploded)
        g_string_append_printf(notes, ", %s", _("exploded"));
    if (die->value != die->face)
        g_string_append_printf(g_string_append(notes, ", "), _("counts as %s"), value);
    if (die->use == HD_DIE_DROPPED || die->use == HD_DIE_REROLLED)
        g_string_append_printf(notes, ", %s", die->use == HD_DIE_DROPPED ? _("dropped") : _("rerolled"));
    return notes->len ? g_strdup_printf("%s (%s)", face, notes->str + 2) : g_steal_pointer(&face);
}
