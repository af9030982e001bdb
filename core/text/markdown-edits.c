#include "markdown-edits.h"

#define BULLET "[-+*•◦▪]"
#define NUMBER "\\d+[.)]"

/* The length of the start of `line` that matches, or 0. */
static gsize span_of(const char *pattern, const char *line)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_ANCHORED, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int end = 0;
    if (g_regex_match(regex, line, 0, &match))
        g_match_info_fetch_pos(match, 0, NULL, &end);
    return (gsize)end;
}

static gboolean is_blank(const char *line)
{
    return !line[strspn(line, " \t")];
}

/* One star is italics and two are bold, so three are both. */
static gboolean has_emphasis(const char *words, gsize width)
{
    gsize opening = strspn(words, "*"), length = strlen(words), closing = 0;
    while (closing < length - opening && words[length - 1 - closing] == '*')
        closing++;
    gsize stars = MIN(opening, closing);
    return stars == width || stars == 3;
}

static gsize start_of_words(const char *line)
{
    return span_of("\\s*((" BULLET "|" NUMBER "|#+|>)\\s+)*", line);
}

char *hd_markdown_toggle_emphasis(const char *text, const char *mark)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    gsize width = strlen(mark);
    gboolean all_have = TRUE;
    for (char **line = lines; *line; line++) {
        g_autofree char *words = g_strchomp(g_strdup(*line + start_of_words(*line)));
        all_have = all_have && (!*words || has_emphasis(words, width));
    }
    GString *out = g_string_new(NULL);
    for (char **line = lines; *line; line++) {
        gsize start = start_of_words(*line);
        g_autofree char *words = g_strchomp(g_strdup(*line + start));
        g_string_append_len(out, *line, (gssize)start);
        if (*words && all_have)
            g_string_append_len(out, words + width, (gssize)(strlen(words) - 2 * width));
        else if (*words && !has_emphasis(words, width))
            g_string_append_printf(out, "%s%s%s", mark, words, mark);
        else
            g_string_append(out, words);
        g_string_append(g_string_append(out, *line + start + strlen(words)), line[1] ? "\n" : "");
    }
    return g_string_free(out, FALSE);
}

char *hd_markdown_toggle_list(const char *lines, gboolean numbered)
{
    if (is_blank(lines))
        return g_strdup(numbered ? "1. " : "- ");
    g_auto(GStrv) each = g_strsplit(lines, "\n", -1);
    gboolean is_list = TRUE;
    for (char **line = each; *line; line++)
        is_list =
            is_list && (is_blank(*line) || span_of(numbered ? "\\s*" NUMBER "\\s" : "\\s*[-+*]\\s", *line));
    GString *out = g_string_new(NULL);
    guint number = 0;
    for (char **line = each; *line; line++) {
        gsize indent = strspn(*line, " \t");
        g_string_append_len(out, *line, (gssize)indent);
        if (!is_list && !is_blank(*line) && numbered)
            g_string_append_printf(out, "%u. ", ++number);
        else if (!is_list && !is_blank(*line))
            g_string_append(out, "- ");
        g_string_append(out, *line + indent + span_of("\\\\?(" BULLET "|" NUMBER ")\\s+", *line + indent));
        g_string_append(out, line[1] ? "\n" : "");
    }
    return g_string_free(out, FALSE);
}

char *hd_markdown_join_lines(const char *text)
{
    /* A break after a line of running text, and before one that begins nothing of its own. */
#define OWN_LINE "\\h*(?:\\||#+\\h|[-=_*]{3,}\\h*$|```)"
    static const char *const steps[][2] = {
        {"(?<=\\p{L})[-\\x{AD}\\x{2010}]\\h*\\n\\h*(?=\\p{Ll})", ""},
        {"(?<=\\w-)\\h*\\n\\h*(?=\\w)", ""},
        {"^" OWN_LINE ".*\\n(*SKIP)(*FAIL)|(?<=\\S)\\h*\\n(?!" OWN_LINE "|\\h*(?:" BULLET "|" NUMBER
         "|>)\\h)\\h*(?=\\S)",
         " "},
    };
    char *joined = g_strdup(text);
    for (guint i = 0; i < G_N_ELEMENTS(steps); i++) {
        g_autoptr(GRegex) regex = g_regex_new(steps[i][0], G_REGEX_MULTILINE, 0, NULL);
        g_autofree char *before = joined;
        joined = g_regex_replace_literal(regex, before, -1, 0, steps[i][1], 0, NULL);
    }
    return joined;
}
