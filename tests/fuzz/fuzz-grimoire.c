/* Whatever opens must save, reopen as the same grimoire, and save again as the same bytes. */
#include "fuzz.h"
#include "reader.h"
#include "writer.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) error = NULL;
    g_autoptr(HdGrimoire) grimoire = hd_grimoire_parse(bytes, "input", NULL, warnings, &error);
    if (!grimoire) {
        hd_fuzz_check_refusal(error);
        return 0;
    }
    g_autoptr(GBytes) saved = hd_grimoire_write(grimoire);
    g_autoptr(HdGrimoire) reopened = hd_grimoire_parse(saved, "saved", NULL, NULL, &error);
    g_assert_no_error(error);
    g_autoptr(GBytes) again = hd_grimoire_write(reopened);
    g_assert_true(g_bytes_equal(saved, again));
    g_assert_true(hd_grimoire_equal(grimoire, reopened));

    g_autoptr(HdSetup) setup = hd_setup_new(grimoire, hd_grimoire_weave(grimoire, 0), NULL, NULL);
    hd_fuzz_cast(setup);
    return 0;
}
