/* Small random rolls, held to plain enumeration: every sequence of faces is tried, both on a naive reading of
 * the notation that shares no code with the engine, and as typed dice. Where a roll has no end, what is left
 * untried bounds the error. */
#include <math.h>

#include "dice-odds.h"
#include "dice-words.h"
#include "notation.h"
#include "states.h"
#include "support.h"
#include "throw.h"
#include "toy.h"

enum { LONGEST = 9, N_READOUTS = 5 };

static const HdDiceReadout readouts[N_READOUTS] = {{HD_READOUT_TOTAL},
                                                   {HD_READOUT_SHOWING, 2, HD_DICE_TOP},
                                                   {HD_READOUT_HIGHEST},
                                                   {HD_READOUT_LOWEST},
                                                   {HD_READOUT_LARGEST_SET}};

typedef struct {
    const char *name;
    int n; /* a count, a bound, or the face of a condition */
    char comparison;
} Modifier;

typedef struct {
    int n, faces[3];
    guint n_modifiers;
    Modifier modifiers[4];
} Handful;

/* Every die has three sides, so a way to fall is a number in base 3. */
typedef struct {
    int sides[LONGEST], length, used;
} Tape;

typedef struct {
    int n, values[4 * LONGEST];
} Pool;

static int next_face(Tape *tape, const Handful *handful)
{
    return handful->faces[tape->used++ < tape->length ? tape->sides[tape->used - 1] : 0];
}

static gboolean holds(const Tape *tape, const Modifier *on, int value)
{
    return tape->used <= tape->length && (on->comparison == '>'   ? value >= on->n
                                          : on->comparison == '<' ? value <= on->n
                                                                  : value == on->n);
}

static int ascending(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static void select_dice(Pool *pool, const Modifier *modifier)
{
    int n = MIN(modifier->n, pool->n), left = modifier->name[0] == 'k' ? n : pool->n - n;
    qsort(pool->values, (gsize)pool->n, sizeof(int), ascending);
    if (g_str_equal(modifier->name, "kh") || g_str_equal(modifier->name, "dl"))
        memmove(pool->values, pool->values + pool->n - left, (gsize)left * sizeof(int));
    pool->n = left;
}

static void modify(Pool *pool, const Modifier *modifier, const Handful *handful, Tape *tape)
{
    const char *name = modifier->name;
    int before = pool->n;
    if (strchr("kd", name[0])) {
        select_dice(pool, modifier);
        return;
    }
    for (int i = 0; i < (g_str_equal(name, "x") ? pool->n : before); i++) {
        int *die = &pool->values[i];
        if (name[0] == 'm')
            *die = name[1] == 'i' ? MAX(*die, modifier->n) : MIN(*die, modifier->n);
        else if (name[0] == 'x' && holds(tape, modifier, *die))
            pool->values[pool->n++] = next_face(tape, handful);
        else if (g_str_equal(name, "r") && holds(tape, modifier, *die))
            *die = next_face(tape, handful);
        while (g_str_equal(name, "rr") && holds(tape, modifier, *die))
            *die = next_face(tape, handful);
        for (int face = *die; name[0] == '!' && holds(tape, modifier, face); *die += face)
            face = next_face(tape, handful);
    }
}

static Pool roll_naively(const Handful *handful, Tape *tape)
{
    Pool pool = {0};
    while (pool.n < handful->n)
        pool.values[pool.n++] = next_face(tape, handful);
    for (guint i = 0; i < handful->n_modifiers; i++)
        modify(&pool, &handful->modifiers[i], handful, tape);
    return pool;
}

static void read_naively(Pool *pool, double *values)
{
    qsort(pool->values, (gsize)pool->n, sizeof(int), ascending);
    memset(values, 0, N_READOUTS * sizeof *values);
    for (int i = 0, run = 0; i < pool->n; i++) {
        run = i && pool->values[i] == pool->values[i - 1] ? run + 1 : 1;
        values[0] += pool->values[i];
        values[1] += pool->values[i] >= 2;
        values[2] = pool->values[i];
        values[3] = pool->values[0];
        values[4] = MAX(values[4], run);
    }
}

typedef struct {
    Handful handfuls[3];
    guint n;       /* more than one make a group… */
    Modifier last; /* …with this modifier */
    HdDice dice;
    gboolean typed;
    guint first, width; /* of the read-outs */
    HdStates found;
    double untried;
} Trial;

/* FALSE if the tape is too short. */
static gboolean try_tape(const Trial *trial, Tape *tape, double *values)
{
    if (trial->typed) {
        int faces[LONGEST];
        for (int i = 0; i < tape->length; i++)
            faces[i] = trial->handfuls[0].faces[tape->sides[i]];
        HdHand hand = {.typed = faces, .n_typed = (guint)tape->length};
        hd_dice_throw(&trial->dice, &hand, readouts, N_READOUTS, values, NULL);
        g_assert_cmpint(hand.bad_sides, ==, 0);
        return hand.missing == 0;
    }
    tape->used = 0;
    Pool pool = {0}, group = {0};
    for (guint i = 0; i < trial->n; i++) {
        pool = roll_naively(&trial->handfuls[i], tape);
        read_naively(&pool, values);
        group.values[group.n++] = (int)values[0];
    }
    if (trial->n > 1) {
        select_dice(&group, &trial->last);
        read_naively(&group, values);
    }
    return tape->used <= tape->length;
}

static void enumerate(Trial *trial, Tape *tape, double chance)
{
    double values[N_READOUTS];
    if (try_tape(trial, tape, values)) {
        hd_states_add(&trial->found, values + trial->first, chance);
    } else if (tape->length == LONGEST) {
        trial->untried += chance;
    } else {
        tape->length++;
        for (int side = 0; side < 3; side++) {
            tape->sides[tape->length - 1] = side;
            enumerate(trial, tape, chance / 3);
        }
        tape->length--;
    }
}

static void hold_to_enumeration(Trial *trial, const HdDiceOdds *odds)
{
    hd_states_init(&trial->found, trial->width);
    trial->untried = 0;
    enumerate(trial, &(Tape){0}, 1);
    double sum = 0;
    for (gsize i = 0; i < odds->n; i++) {
        const double *row = odds->rows + i * (trial->width + 1);
        hd_states_add(&trial->found, row + 1, -row[0]);
        sum += row[0];
    }
    g_assert_cmpfloat_with_epsilon(sum, 1, 1e-12);
    for (guint i = 0; i < trial->found.n; i++) {
        g_assert_cmpfloat(*hd_states_row(&trial->found, i), <, 1e-12);
        g_assert_cmpfloat(*hd_states_row(&trial->found, i), >, -trial->untried - 1e-12);
    }
    hd_states_clear(&trial->found);
}

static Modifier random_modifier(GRand *rand, const int *faces, gboolean selects, GString *text)
{
    static const char *const names[] = {"kh", "kl", "dh", "dl", "min", "max", "r", "xo", "rr", "x", "!!"};
    int which = g_rand_int_range(rand, 0, selects ? 4 : G_N_ELEMENTS(names));
    int side = g_rand_int_range(rand, 0, 3);
    Modifier modifier = {names[which], which < 4 ? side + (which < 2) : faces[side], "<=>"[side]};
    if (which < 6)
        g_string_append_printf(text, "%s%d", modifier.name, modifier.n);
    else
        g_string_append_printf(text, "%s%s%d", modifier.name,
                               side == 0   ? "<="
                               : side == 1 ? "="
                                           : ">=",
                               modifier.n);
    return modifier;
}

static char *random_roll(GRand *rand, Trial *trial)
{
    static const struct {
        const char *name;
        int faces[3];
    } kinds[] = {{"3", {1, 2, 3}}, {"F", {-1, 0, 1}}, {"{0,2,2}", {0, 2, 2}}, {"{-3,1,4}", {-3, 1, 4}}};
    int kind = g_rand_int_range(rand, 0, G_N_ELEMENTS(kinds));
    trial->n = g_rand_int_range(rand, 0, 4) ? 1 : (guint)g_rand_int_range(rand, 2, 4);
    GString *text = g_string_new(trial->n > 1 ? "{" : "");
    for (Handful *handful = trial->handfuls; handful < trial->handfuls + trial->n; handful++) {
        handful->n = g_rand_int_range(rand, 1, trial->n > 1 ? 3 : 5);
        memcpy(handful->faces, kinds[kind].faces, sizeof handful->faces);
        g_string_append_printf(text, "%s%dd%s", handful > trial->handfuls ? ", " : "", handful->n,
                               kinds[kind].name);
        handful->n_modifiers = (guint)g_rand_int_range(rand, 0, trial->n > 1 ? 2 : 5);
        for (guint i = 0; i < handful->n_modifiers; i++)
            handful->modifiers[i] = random_modifier(rand, handful->faces, FALSE, text);
    }
    if (trial->n > 1)
        trial->last = random_modifier(rand, kinds[kind].faces, TRUE, g_string_append_c(text, '}'));
    return g_string_free(text, FALSE);
}

static void test_enumeration(void)
{
    enum { ROLLS = 250 };
    g_autoptr(GRand) rand = g_rand_new_with_seed(17);
    guint held = 0, n = g_test_thorough() ? 20 * ROLLS : ROLLS;
    for (guint i = 0; i < n; i++) {
        Trial trial;
        g_autofree char *roll = random_roll(rand, &trial);
        trial.first = (guint)g_rand_int_range(rand, 0, 2 * N_READOUTS);
        trial.first = trial.first < N_READOUTS ? trial.first : 0;
        trial.width =
            g_rand_boolean(rand) ? 1 : (guint)g_rand_int_range(rand, 1, (int)(N_READOUTS - trial.first) + 1);
        g_test_message("%s, read-outs %u+%u", roll, trial.first, trial.width);
        g_assert_true(hd_dice_parse(roll, &trial.dice, NULL, NULL));
        g_auto(HdDiceOdds) odds;
        hd_dice_odds_init(&odds, &trial.dice, readouts + trial.first, trial.width);
        if (odds.too_hard)
            g_test_message("too much work");
        for (trial.typed = FALSE; !odds.too_hard && trial.typed <= TRUE; trial.typed++)
            hold_to_enumeration(&trial, &odds);
        held += !odds.too_hard;
    }
    g_assert_cmpuint(held, >, n * 98 / 100);
}

/* The formula that the bench offers for a roll has that roll's odds. */
static void test_formulas(void)
{
    static const char *const rolls[] = {"4d6kh3 + 2",
                                        "2d6cs>=3 - 2 * 3d10",
                                        "{d8!!, d6!!}kh - 1",
                                        "{2d4 + 1, 3, d4 * d4}dl",
                                        "-(d6 - 1) * (2 + d4)",
                                        "7",
                                        "2 * -3",
                                        "4dFr=-1min0",
                                        "3d4rr<2xo>3max3kl2",
                                        "d6 - (d4 - d8)",
                                        "5 - 3d6x>=5cs<=2",
                                        "{3d4, d6}cs>5 + 1",
                                        "d{-2,0,7}!!=0dh0",
                                        "2d6 - -d4"};
    for (guint i = 0; i < G_N_ELEMENTS(rolls); i++) {
        HdDice dice;
        g_auto(HdSpread) spread = {0};
        g_autoptr(GError) error = NULL;
        g_assert_true(hd_dice_parse(rolls[i], &dice, NULL, NULL) && hd_dice_spread(&dice, &spread, NULL));
        g_autofree char *formula = hd_dice_formula(&dice);
        g_autofree char *parts = g_strdup_printf(
            "<roll id='r' label='R'>%s</roll><figure id='x' label='X' public='true'>r%s</figure>", formula,
            g_str_has_prefix(rolls[i], "{3d4") ? ".hits" : "");
        g_test_message("%s", formula);
        g_autoptr(HdRulebook) rulebook = hd_toy_rulebook(parts, &error);
        g_assert_no_error(error);
        g_autoptr(HdSetup) setup = hd_toy_setup(rulebook);
        g_autoptr(HdReading) reading = hd_reading_new(setup, HD_READ_ALL, &error);
        const HdSpread *read = hd_reading_figure(reading, hd_rulebook_figure(rulebook, "x"));
        for (guint j = 0; j < spread.n; j++)
            g_assert_cmpfloat_with_epsilon(hd_spread_chance(read, spread.at[j].value), spread.at[j].chance,
                                           1e-13);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/dice-properties/enumeration", test_enumeration);
    g_test_add_func("/dice-properties/formulas", test_formulas);
    return g_test_run();
}
