/* Formatted text: its model, its forms and its edits. */
#include "markdown-edits.h"
#include "markdown-escape.h"
#include "prose.h"

#define MUDDLE "* **Range:** 30 feet\n* Deals 1d3 + _wit_\n\n| d10 | The target |\n|---|--:|\n| 1 | wanders |"

static void assert_takes(char *actual, const char *expected)
{
    g_assert_cmpstr(actual, ==, expected);
    g_free(actual);
}

static void assert_html(const char *markdown, const char *expected)
{
    g_autoptr(HdProse) prose = hd_prose_parse(markdown);
    assert_takes(g_strchomp(hd_prose_to_html(prose, 3)), expected);
}

static void test_forms(void)
{
    g_autoptr(HdProse) prose = hd_prose_parse(MUDDLE);
    assert_takes(hd_prose_to_markdown(prose, 1), MUDDLE);
    assert_takes(hd_prose_to_plain(prose),
                 "• Range: 30 feet\n• Deals 1d3 + wit\nd10 · The target\n1 · wanders");
    assert_html(
        MUDDLE,
        "<ul dir=\"ltr\"><li><strong>Range:</strong> 30 feet</li><li>Deals 1d3 + <em>wit</em></li></ul>\n"
        "<table dir=\"ltr\"><tr><th>d10</th><th align=\"right\">The target</th></tr>"
        "<tr><td>1</td><td align=\"right\">wanders</td></tr></table>");
    assert_html("# Up\none\ntwo", "<h3 dir=\"ltr\">Up</h3>\n<p dir=\"ltr\">one<br>two</p>");
    assert_html("3d6 נזק\n\nEnglish", "<p dir=\"rtl\">3d6 נזק</p>\n<p dir=\"ltr\">English</p>");
    g_assert_null(hd_prose_parse(" \n"));
}

static void test_nothing_runs_or_is_fetched(void)
{
    assert_html("<script>x</script>", "<p dir=\"ltr\">&lt;script&gt;x&lt;/script&gt;</p>");
    assert_html("[a](javascript:x) [b](file:///c) <ftp://d>", "<p dir=\"ltr\">a b ftp://d</p>");
    g_autoptr(HdProse) prose = hd_prose_parse("![map](https://example.org/m.png) <img src=x> ![[Note]]");
    assert_takes(hd_prose_to_markdown(prose, 1),
                 "[map](https://example.org/m.png) &lt;img src=x> !\\[\\[Note\\]\\]");
}

static void test_deep_nesting(void)
{
    for (const char *const *mark = (const char *const[]){"> ", "- ", "*a ", NULL}; *mark; mark++) {
        g_autoptr(GString) deep = g_string_new(NULL);
        for (int i = 0; i < 2000; i++)
            g_string_append(g_string_prepend(deep, *mark), " end*");
        g_autoptr(HdProse) prose = hd_prose_parse(deep->str);
        g_autofree char *markdown = hd_prose_to_markdown(prose, 1);
        g_assert_nonnull(strstr(markdown, "end"));
    }
}

static char *random_plain_text(GRand *rand)
{
    static const char *const pieces[] = {"*",   "**",  "_",   "`",    "#",  "# ",  "-",  "- ",      "1. ",
                                         "2) ", "|",   "---", "=",    "[",  "](",  ")",  "]:",      "<",
                                         ">",   "<b>", "&",   "amp;", "\\", "~~~", " ",  "  ",      "a",
                                         "é",   "!",   ":",   "\n",   "\n", "+ ",  "\t", "http://x"};
    GString *text = g_string_new("a\n");
    for (int n = g_rand_int_range(rand, 1, 14); n > 0; n--)
        g_string_append(text, pieces[g_rand_int_range(rand, 0, G_N_ELEMENTS(pieces))]);
    return g_string_free(text, FALSE);
}

static char *without_blank_ends(const char *text)
{
    g_autoptr(GRegex) ends = g_regex_new("\\s*\\n", 0, 0, NULL);
    return g_strchomp(g_regex_replace_literal(ends, text, -1, 0, "\n", 0, NULL));
}

static void assert_reads_as(const char *markdown, const char *plain)
{
    g_autoptr(HdProse) prose = hd_prose_parse(markdown);
    g_autofree char *read = hd_prose_to_plain(prose), *expected = without_blank_ends(plain);
    assert_takes(without_blank_ends(read), expected);
}

static void test_escaped_text_reads_the_same(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (int i = 0; i < 5000; i++) {
        g_autofree char *plain = random_plain_text(rand);
        g_autofree char *escaped = hd_markdown_escape(plain);
        assert_reads_as(escaped, plain);
        g_autoptr(HdProse) prose = hd_prose_parse(escaped);
        g_autofree char *for_others = hd_prose_to_markdown(prose, 1);
        assert_reads_as(for_others, plain);
    }
    assert_takes(hd_markdown_escape("2 * 3, a_b [c] ~5, D&D < 4.\n-2 to hit"),
                 "2 * 3, a_b [c] ~5, D&D < 4.\n-2 to hit");
}

static void test_edits(void)
{
    assert_takes(hd_markdown_toggle_emphasis("- one \ntwo", "**"), "- **one** \n**two**");
    assert_takes(hd_markdown_toggle_emphasis("**one**", "*"), "***one***");
    assert_takes(hd_markdown_toggle_emphasis("***one***", "**"), "*one*");
    assert_takes(hd_markdown_toggle_list("a\n\n• b", TRUE), "1. a\n\n2. b");
    assert_takes(hd_markdown_toggle_list("- a\n- b", FALSE), "a\nb");
    assert_takes(
        hd_markdown_join_lines("# Up\nA bright\nstreak flash-\nes, 20-\nfoot.\n\n- a\nb\n- c\n| d |\ne"),
        "# Up\nA bright streak flashes, 20-foot.\n\n- a b\n- c\n| d |\ne");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/prose/forms", test_forms);
    g_test_add_func("/prose/nothing-runs-or-is-fetched", test_nothing_runs_or_is_fetched);
    g_test_add_func("/prose/deep-nesting", test_deep_nesting);
    g_test_add_func("/prose/escaped-text-reads-the-same", test_escaped_text_reads_the_same);
    g_test_add_func("/prose/edits", test_edits);
    return g_test_run();
}
