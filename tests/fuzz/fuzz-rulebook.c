/* Whatever loads must answer for its own examples, and for a weave of each default. */
#include "examples.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(HdRulebook) rulebook = hd_rulebook_parse(bytes, "input", &error);
    if (!rulebook) {
        hd_fuzz_check_refusal(error);
        return 0;
    }
    g_ptr_array_unref(hd_examples_run(rulebook, NULL));

    g_autoptr(HdGrimoire) grimoire = hd_grimoire_new(rulebook);
    g_autoptr(HdWeave) weave = hd_weave_new("Weave");
    hd_weave_add_thread(weave, 0);
    g_autoptr(HdSetup) setup = hd_setup_new(grimoire, weave, NULL, NULL);
    hd_fuzz_cast(setup);
    hd_fuzz_explain(setup, rulebook->cost);
    hd_fuzz_explain(setup, rulebook->drain);
    return 0;
}
