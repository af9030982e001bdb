#include "fuzz.h"

#include "endurance.h"
#include "panels.h"
#include "roll.h"
#include "why.h"

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    g_log_set_always_fatal(G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
    return 0;
}

void hd_fuzz_check_refusal(const GError *error)
{
    g_assert_nonnull(error);
    g_assert_true(*error->message && g_utf8_validate(error->message, -1, NULL));
}

void hd_fuzz_cast(const HdSetup *setup)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(HdReading) reading = hd_reading_new(setup, HD_READ_ALL, &error);
    if (!reading) {
        hd_fuzz_check_refusal(error);
        return;
    }
    g_assert_true(reading->success >= 0 && reading->success <= 1);
    g_free(hd_summary_text(setup, reading));
    for (HdPlace place = 0; place <= HD_PLACE_VEILED; place++) {
        G_GNUC_UNUSED g_autoptr(GPtrArray) panels = hd_panels_new(setup, place, NULL);
    }
    G_GNUC_UNUSED g_autoptr(GPtrArray) advice = hd_advice_new(setup, NULL);
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    G_GNUC_UNUSED g_autoptr(HdRolled) rolled = hd_roll(setup, rand, NULL);
    hd_endurance(setup, 2, &(HdEndurance){0}, NULL, NULL);
}

void hd_fuzz_explain(const HdSetup *setup, const HdFigure *figure)
{
    G_GNUC_UNUSED g_autoptr(HdWhy) why = hd_why_new(setup, (HdSubject){figure}, NULL);
}
