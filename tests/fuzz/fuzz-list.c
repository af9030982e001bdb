/* Whatever a list makes must save and reopen as the same weaves, and its texts must parse. */
#include "fuzz.h"
#include "list-reader.h"
#include "prose.h"
#include "reader.h"
#include "support.h"
#include "writer.h"

static void check_text(const char *markdown)
{
    g_autoptr(HdProse) prose = hd_prose_parse(markdown);
    if (!prose)
        return;
    g_autofree char *html = hd_prose_to_html(prose, 1), *again = hd_prose_to_markdown(prose, 1);
    g_assert_true(g_utf8_validate(html, -1, NULL) && g_utf8_validate(again, -1, NULL));
    g_assert_null(strstr(html, "<script"));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static HdGrimoire *grimoires[2];
    if (!grimoires[size % 2])
        grimoires[size % 2] = hd_test_grimoire(size % 2 ? "hero" : "one-power", "");
    const HdGrimoire *into = grimoires[size % 2];
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(HdListPlan) plan =
        hd_list_plan_parse(hd_grimoire_rulebook(into), bytes, "input", NULL, NULL, &error);
    g_autoptr(HdListResult) result = plan ? hd_list_read(plan, into, &error) : NULL;
    if (!result) {
        hd_fuzz_check_refusal(error);
        return 0;
    }
    for (guint i = 0; i < result->faults->len; i++)
        g_assert_true(g_utf8_validate(result->faults->pdata[i], -1, NULL));
    for (guint i = 0; i < hd_grimoire_n_weaves(result->weaves); i++)
        check_text(hd_grimoire_weave(result->weaves, i)->description);
    g_autoptr(GBytes) saved = hd_grimoire_write(result->weaves);
    g_autoptr(HdGrimoire) reopened = hd_grimoire_parse(saved, "saved", NULL, NULL, &error);
    g_assert_no_error(error);
    g_assert_true(hd_grimoire_equal(result->weaves, reopened));
    return 0;
}
