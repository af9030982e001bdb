/* The sixth system that the manual builds. */
#include "support.h"

static const char *example(const char *name)
{
    return g_test_get_filename(G_TEST_DIST, "docs", "examples", name, NULL);
}

static void test_reference_is_a_rulebook(void)
{
    g_autofree char *reference = NULL;
    g_assert_true(g_file_get_contents(g_test_get_filename(G_TEST_DIST, "docs", "rulebook-reference.md", NULL),
                                      &reference, NULL, NULL));
    g_autoptr(GString) built = g_string_new(NULL);
    g_auto(GStrv) blocks = g_strsplit(reference, "```", -1);
    for (char **block = blocks; *block; block++)
        if (g_str_has_prefix(*block, "xml"))
            g_string_append(built, *block + strlen("xml"));
    g_autofree char *path = g_build_filename(g_get_user_cache_dir(), "bells.xml", NULL), *faults = NULL;
    g_mkdir_with_parents(g_get_user_cache_dir(), 0700);
    g_assert_true(g_file_set_contents(path, built->str, -1, NULL));
    hd_test_cli(NULL, &faults, "check", path, NULL);
    g_assert_cmpstr(faults, ==, "");
}

static void assert_prints(const char *wanted, const char *command, const char *option, const char *value)
{
    g_autofree char *out = NULL;
    g_assert_cmpint(hd_test_cli(&out, NULL, command, example("harbour.heddle"), option, value, NULL), ==, 0);
    g_test_message("%s", out);
    g_assert_nonnull(strstr(out, wanted));
}

/* Cost 4 makes the target 9, which 2d6 + 3 reaches in 26 throws of 36, and 2d6 + 5 in 33. */
static void test_commands(void)
{
    g_assert_cmpint(hd_test_cli(NULL, NULL, "check", example("windlore.xml"), NULL), ==, 0);
    assert_prints("Success: 72.2%", "odds", "--casts", "5");
    assert_prints("Whistle (2d6 + 3)", "roll", "--seed", "1");
    assert_prints("Outcome: Squall\n  Breath 9 → 5", "roll", "--dice", "1 1");
    assert_prints("\n5,4,0.91666", "sweep", "--vary", "caster.lore=3..5");
}

static void test_picture(void)
{
    g_autofree char *path = g_build_filename(g_get_user_cache_dir(), "fog.png", NULL);
    g_autofree char *png = NULL;
    gsize size = 0;
    g_mkdir_with_parents(g_get_user_cache_dir(), 0700);
    g_assert_cmpint(
        hd_test_cli(NULL, NULL, "export", example("harbour.heddle"), "--as", "png", "-o", path, NULL), ==, 0);
    g_assert_true(g_file_get_contents(path, &png, &size, NULL));
    g_assert_true(g_str_has_prefix(png, "\x89PNG"));
    g_assert_cmpuint(size, >, 20000);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/guide/reference-is-a-rulebook", test_reference_is_a_rulebook);
    g_test_add_func("/guide/commands", test_commands);
    g_test_add_func("/guide/picture", test_picture);
    return g_test_run();
}
