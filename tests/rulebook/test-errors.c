/* All that is wrong with a file is said at once, where it is. */
#include "books.h"

static long line_of(const char *text, const char *words)
{
    long line = 1;
    const char *found = strstr(text, words);
    g_assert_nonnull(found);
    for (; text < found; text++)
        line += *text == '\n';
    return line;
}

static GPtrArray *errors_of(const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    GPtrArray *errors = hd_errors_new();
    g_assert_null(hd_rulebook_read(bytes, "w.xml", NULL, errors));
    for (guint i = 0; i < errors->len; i++)
        g_test_message("%s", ((GError *)errors->pdata[i])->message);
    return errors;
}

static void test_all_at_once(void)
{
    static const char *const wrong[] = {"#a99", "min=\"x\"", "house.bsae", "dice(2, 6 +", "{zebra}"};
    g_autofree char *text = hd_test_windlore(
        (const char *[]){"#a99bd6", "#a99", "min=\"0\" max=\"3\"", "min=\"x\" max=\"3\"", "house.base +",
                         "house.bsae +", "dice(2, 6) +", "dice(2, 6 +", "Out of breath", "{zebra}", NULL});
    g_autoptr(GPtrArray) errors = errors_of(text);
    g_assert_cmpuint(errors->len, ==, G_N_ELEMENTS(wrong));
    for (guint i = 0; i < errors->len; i++)
        g_assert_cmpint(hd_error_place(errors->pdata[i])->line, ==, line_of(text, wrong[i]));
    g_assert_cmpstr(hd_error_place(errors->pdata[2])->text, ==,
                    "“bsae” is not known here; the nearest is “base”");
    g_assert_cmpstr(hd_error_place(errors->pdata[4])->text, ==, "“zebra” is not known here");
}

static void test_column(void)
{
    g_autofree char *text = hd_test_windlore((const char *[]){"6 + me.lore", "6 +\n me.lroe", NULL});
    g_autoptr(GPtrArray) errors = errors_of(text);
    const HdErrorPlace *place = hd_error_place(errors->pdata[0]);
    g_assert_cmpuint(errors->len, ==, 1);
    g_assert_cmpstr(place->file, ==, "w.xml");
    g_assert_cmpint(place->line, ==, line_of(text, "lroe"));
    g_assert_cmpuint(place->column, ==, 5);
    g_assert_cmpuint(place->length, ==, 4);
}

static void test_inside_an_example(void)
{
    g_autofree char *text = hd_test_windlore((const char *[]){"id=\"mist\"", "id=\"fog\"", NULL});
    g_autoptr(GFile) file = hd_test_file("windlore.xml", text);
    g_autofree char *err = NULL;
    g_assert_cmpint(hd_test_cli(NULL, &err, "check", g_file_peek_path(file), NULL), ==, 1);
    g_autofree char *pattern =
        g_strdup_printf("*xml:%ld: of is*xml:%ld: in “A fog for smugglers”*", line_of(text, "gale mist"),
                        line_of(text, "<thread element=\"mist\""));
    g_test_message("%s", err);
    g_assert_true(g_pattern_match_simple(pattern, err));
}

static void test_near_misses(void)
{
    const char *path = g_test_get_filename(G_TEST_DIST, "tests", "rulebook", "typo.heddle", NULL);
    for (const char *const *command = (const char *[]){"check", "odds", NULL}; *command; command++) {
        g_autofree char *out = NULL;
        g_autofree char *err = NULL;
        g_assert_cmpint(hd_test_cli(&out, &err, *command, path, NULL), ==, 1);
        g_assert_cmpstr(out, ==, "");
        g_assert_nonnull(strstr(err, ":3: <weave> has no field “aera”; did you mean “area”?"));
        g_assert_nonnull(strstr(err, ":4: <thread> has no field “strenght”; did you mean “strength”?"));
        g_assert_nonnull(strstr(err, ":3: <weave> has no attribute “source”, so it is kept but unused\n"));
    }
}

static void test_the_rest_works(void)
{
    g_autoptr(GFile) file =
        hd_test_file("g.heddle", "<grimoire system='one-power'>"
                                 "<weave name='Slip' aera='3'><thread element='air'/></weave>"
                                 "<weave name='Sound'><thread element='fire'/></weave></grimoire>");
    g_autofree char *out = NULL;
    g_autofree char *err = NULL;
    g_assert_cmpint(hd_test_cli(&out, &err, "odds", g_file_peek_path(file), "--json", NULL), ==, 1);
    g_assert_true(strstr(out, "Sound") && !strstr(out, "Slip"));
    g_assert_true(strstr(err, "“aera”") && g_str_has_suffix(err, "mended: Slip\n"));

    for (const char *const *kind = (const char *[]){"csv", "text", "html", NULL}; *kind; kind++) {
        g_autoptr(GFile) target = hd_test_file(*kind, "");
        g_autofree char *said = NULL;
        g_autofree char *warned = NULL;
        g_autofree char *written = NULL;
        g_assert_cmpint(hd_test_cli(&said, &warned, "export", g_file_peek_path(file), "--as", *kind, "-o",
                                    g_file_peek_path(target), NULL),
                        ==, 1);
        g_assert_true(g_file_get_contents(g_file_peek_path(target), &written, NULL, NULL));
        g_assert_true(strstr(written, "Sound") && !strstr(written, "Slip"));
    }
}

static void test_too_much_work_is_a_warning(void)
{
    hd_test_write_windlore((const char *[]){"dice(2, 6)", "(dice(200, 1000), keep highest 100)", NULL});
    g_autoptr(GFile) file = hd_test_file(
        "g.heddle",
        "<grimoire system='windlore'><weave name='W'><thread element='gale'/></weave></grimoire>");
    g_autofree char *out = NULL;
    g_autofree char *err = NULL;
    g_assert_cmpint(hd_test_cli(&out, &err, "check", g_file_peek_path(file), NULL), ==, 0);
    g_assert_true(strstr(err, "too much work") && g_str_has_suffix(out, "with 1 weave, and 1 warning\n"));
}

static void assert_check(const char *body, const char *option, int status, const char *ending)
{
    g_autofree char *text = g_strdup_printf("<grimoire system='one-power'>%s</grimoire>", body);
    g_autoptr(GFile) file = hd_test_file("g.heddle", text);
    g_autofree char *out = NULL;
    g_autofree char *err = NULL;
    g_assert_cmpint(hd_test_cli(&out, &err, "check", g_file_peek_path(file), option, NULL), ==, status);
    g_test_message("%s%s", err, out);
    g_assert_true(g_str_has_suffix(status ? err : out, ending));
}

static void test_verdicts(void)
{
    static const char warned[] = "<weave name='W' area='2' aera='3' source='page 12'/>";
    assert_check("<weave name='W'/>", "--strict", 0, ": a sound grimoire with 1 weave\n");
    assert_check(warned, NULL, 0, ": a sound grimoire with 1 weave, and 2 warnings\n");
    assert_check(warned, "--strict", 1, ": 0 errors and 2 warnings\n");
    assert_check("<weave/>\n<weave name='A' area='99' scene='Gone'/>\n<caster name='C' player='maybe'/>\n"
                 "<weave name='A'/>",
                 NULL, 1, ": 5 errors\n");

    g_autoptr(GString) many = g_string_new(NULL);
    for (guint i = 0; i < 150; i++)
        g_string_append_printf(many, "<weave name='%u' source='x'/>", i);
    assert_check(many->str, NULL, 0, "and 150 warnings\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/errors/all-at-once", test_all_at_once);
    g_test_add_func("/errors/column", test_column);
    g_test_add_func("/errors/inside-an-example", test_inside_an_example);
    g_test_add_func("/errors/near-misses", test_near_misses);
    g_test_add_func("/errors/the-rest-works", test_the_rest_works);
    g_test_add_func("/errors/too-much-work", test_too_much_work_is_a_warning);
    g_test_add_func("/errors/verdicts", test_verdicts);
    return g_test_run();
}
