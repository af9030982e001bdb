/* The sixth system that the manual builds. */
#include "support.h"

static const char *example(const char *name)
{
    return g_test_get_filename(G_TEST_DIST, "docs", "examples", name, NULL);
}

/* Without its spaces, so that indentation does not count. */
static char *read_packed(const char *path)
{
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_auto(GStrv) words = g_strsplit_set(text, " \n", -1);
    return g_strjoinv("", words);
}

static void test_guide_is_the_file(void)
{
    g_autofree char *guide =
        read_packed(g_test_get_filename(G_TEST_DIST, "docs", "writing-a-rulebook.md", NULL));
    g_autofree char *file = read_packed(example("windlore.xml"));
    g_autoptr(GString) built = g_string_new(NULL);
    g_auto(GStrv) blocks = g_strsplit(guide, "```", -1);
    for (char **block = blocks; *block; block++)
        if (g_str_has_prefix(*block, "xml"))
            g_string_append(built, *block + strlen("xml"));
    g_string_append(built, "</rulebook>");
    g_assert_cmpstr(built->str, ==, strstr(file, "<rulebook"));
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
    g_test_add_func("/guide/is-the-file", test_guide_is_the_file);
    g_test_add_func("/guide/commands", test_commands);
    g_test_add_func("/guide/picture", test_picture);
    return g_test_run();
}
