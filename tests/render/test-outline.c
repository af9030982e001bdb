/* The outline language, and what files that misuse it are told. */
#include <glib/gstdio.h>

#include "outline.h"
#include "reader.h"
#include "shapes.h"
#include "support.h"
#include "writer.h"

static void test_refusals(void)
{
    static const char *const bad[][2] = {
        {"", "needs a line, a loop or a circle"},
        {"banana", "“banana” where it needs one of line"},
        {"line 0,0", "too few points"},
        {"loop 0,0 1,1", "too few points"},
        {"line 0,0 0,0", "no length"},
        {"line 0,0 nan,1", "“nan” where it needs a number"},
        {"line 0,0 (1,1", "ends where it needs )"},
        {"circle 0,0 1e9", "“1e9”"},
        {"width 0 circle 0,0 5", "not above 0"},
        {"core circle 0,0 5", "not the core’s"},
        {"repeat 9; circle 0,0 5", "from 1 to 8"},
        {"repeat 2.5; circle 0,0 5", "whole number"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(bad); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_false(hd_outline_parse(bad[i][0], NULL, &error));
        g_assert_nonnull(strstr(error->message, bad[i][1]));
    }
    g_autoptr(GString) text = g_string_new("line");
    for (guint i = 0; i < HD_OUTLINE_MAX_POINTS; i++)
        g_string_append_printf(text, " %u,%u", i, i % 2);
    g_assert_true(hd_outline_parse(text->str, NULL, NULL));
    g_assert_false(hd_outline_parse(g_string_append(text, " 0,9")->str, NULL, NULL));
}

static void test_printing(void)
{
    const char *text =
        "mirror; repeat 5; turn 10; width 8; line 0,0 (5.5,-3) width 12 9,9; core loop 0,0 4,0 4,4";
    HdOutline outline;
    g_assert_true(hd_outline_parse(text, &outline, NULL));
    g_autofree char *printed = hd_outline_print(&outline);
    g_assert_cmpstr(printed, ==, text);

    guint n = 0;
    const HdShape *shapes = hd_shapes(&n);
    for (guint i = 1; i < n; i++) {
        g_assert_true(hd_outline_parse(shapes[i].outline, &outline, NULL));
        g_autofree char *once = hd_outline_print(&outline);
        g_assert_true(hd_outline_parse(once, &outline, NULL));
        g_autofree char *twice = hd_outline_print(&outline);
        g_assert_cmpstr(once, ==, twice);
    }
}

static HdGrimoire *read_grimoire(const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return hd_grimoire_parse(bytes, "f", NULL, NULL, error);
}

#define GRIMOIRE(version, weave) "<grimoire version='" version "' system='one-power'>\n" weave "</grimoire>"

static void test_in_grimoires(void)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(
        read_grimoire(GRIMOIRE("2", "<weave name='W'>\n<outline>banana</outline></weave>"), &error));
    g_assert_nonnull(strstr(error->message, "f:3: the outline has “banana”"));

    /* The release kept an <outline> as an unknown part. It must open, and open again once it is saved. */
    g_autoptr(HdGrimoire) old =
        read_grimoire(GRIMOIRE("1", "<weave name='W'><outline>Act one</outline></weave>"), NULL);
    g_assert_null(hd_grimoire_weave(old, 0)->outline);
    g_autoptr(GBytes) saved = hd_grimoire_write(old);
    g_autofree char *text = g_strndup(g_bytes_get_data(saved, NULL), g_bytes_get_size(saved));
    g_assert_nonnull(strstr(text, "Act one"));
    g_autoptr(HdGrimoire) again = read_grimoire(text, NULL);
    g_assert_nonnull(again);
}

static void check_refuses(const char *text, const char *message)
{
    g_autofree char *path = NULL, *err = NULL, *out = NULL;
    g_close(g_file_open_tmp("outline-XXXXXX.xml", &path, NULL), NULL);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
    g_assert_cmpint(hd_test_cli(&out, &err, "check", path, NULL), ==, 1);
    g_assert_nonnull(strstr(err, message));
    g_unlink(path);
}

#define RULEBOOK(part)                                                                                       \
    "<rulebook version='1' id='mine' name='Mine' extends='colour-form'>\n" part "</rulebook>"

static void test_check_refuses(void)
{
    const char *banana =
        RULEBOOK("<choices id='fruit' label='Fruit'>\n<option id='a' label='A' outline='banana'/></choices>");
    check_refuses(banana, ":3: the outline has “banana”");
    check_refuses(RULEBOOK("<element id='a' label='A' colour='#112233' texture='fur'/>"),
                  ":2: texture is “fur”");
    check_refuses(GRIMOIRE("1", "<weave name='W' shape='blot'/>"),
                  ":2: shape is “blot”, but must be one of ring");

    /* Neither keeps anyone from their work. */
    g_autoptr(GBytes) bytes = g_bytes_new_static(banana, strlen(banana));
    g_autoptr(HdRulebook) rulebook = hd_rulebook_parse(bytes, "f", NULL);
    g_autoptr(HdGrimoire) grimoire = read_grimoire(GRIMOIRE("1", "<weave name='W' shape='blot'/>"), NULL);
    g_assert_nonnull(rulebook);
    g_assert_nonnull(grimoire);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/outline/refusals", test_refusals);
    g_test_add_func("/outline/printing", test_printing);
    g_test_add_func("/outline/in-grimoires", test_in_grimoires);
    g_test_add_func("/outline/check-refuses", test_check_refuses);
    return g_test_run();
}
