/* The exact odds of large rolls, from their notation and with no cache, and the time to refuse one past the
 * limits. */
#include "dice-odds.h"
#include "notation.h"
#include "support.h"

static void work_out(gpointer roll)
{
    HdDice dice;
    g_auto(HdSpread) spread = {0};
    g_assert_true(hd_dice_parse(roll, &dice, NULL, NULL));
    hd_dice_spread(&dice, &spread, NULL);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *what, *roll;
        double target;
    } rolls[] = {
        {"odds of", "10d10!!kh5", 10},
        {"odds of", "100d10kh50", 13},
        {"odds of", "20d6!!", 17},
        {"odds of", "20d20kh10", 1},
        {"odds of", "100d100", 40},
        {"refusing", "200d1000kh100", 500},
        {"refusing", "50d20xkh20r1xdl3", 500},
        {"refusing", "d1000*d1000*d1000", 500},
    };
    g_test_init(&argc, &argv, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(rolls); i++) {
        g_autofree char *label = g_strjoin(" ", rolls[i].what, rolls[i].roll, NULL);
        hd_bench_report(label, hd_bench_time(work_out, (gpointer)rolls[i].roll, 11), "ms", rolls[i].target);
    }
    return 0;
}
