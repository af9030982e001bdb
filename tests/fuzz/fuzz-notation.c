/* The input is one roll in the usual notation, which is parsed, put into words, thrown and worked out. */
#include <math.h>

#include "dice-odds.h"
#include "dice-words.h"
#include "fuzz.h"
#include "notation.h"
#include "throw.h"

/* The odds of a large roll can take a fuzzer seconds, which would starve the parser. */
static gboolean is_small(const HdDice *dice)
{
    int size = 0;
    for (const HdDiceTerm *term = dice->terms; term <= hd_dice_last(dice); term++)
        size += term->op == HD_DICE_HANDFUL       ? term->n * term->sides
                : hd_dice_rules[term->op].repeats ? 40
                                                  : 5;
    return size < 70;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_strndup(size ? (const char *)data : "", size);
    g_autoptr(GError) error = NULL;
    HdDice dice;
    gsize place = 0;
    if (!hd_dice_parse(text, &dice, &place, &error)) {
        g_assert_true(*error->message && g_utf8_validate(error->message, -1, NULL));
        g_assert_true(place <= strlen(text) && g_utf8_validate_len(text, place, NULL));
        return 0;
    }
    g_free(hd_dice_words(&dice, 0));
    g_free(hd_dice_typing_words(&dice));
    g_free(hd_dice_formula(&dice));

    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(GArray) shown = g_array_new(FALSE, FALSE, sizeof(HdDie));
    double value = 0;
    hd_dice_throw(&dice, &(HdHand){.rand = rand}, &(HdDiceReadout){HD_READOUT_VALUE}, 1, &value, shown);

    HdSpread spread = {0};
    if (is_small(&dice) && hd_dice_spread(&dice, &spread, NULL)) {
        double sum = 0;
        for (guint i = 0; i < spread.n; i++)
            sum += spread.at[i].chance;
        g_assert_cmpfloat_with_epsilon(sum, 1, 1e-11);
        g_assert_cmpfloat(hd_spread_chance(&spread, value), >, 0);
    }
    hd_spread_clear(&spread);
    return 0;
}
