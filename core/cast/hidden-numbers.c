#include "hidden-numbers.h"

#include <glib/gi18n-lib.h>

static const GRegex *number_pattern(void)
{
    static GRegex *pattern;
    if (g_once_init_enter(&pattern)) {
        /* Translators: the words that give a number away. Leave out any that is also an article. */
        const char *words =
            _("two three four five six seven eight nine ten eleven twelve thirteen fifteen twenty "
              "thirty forty fifty sixty hundred half third quarter fifth tenth twice");
        g_autofree char *escaped = g_regex_escape_string(words, -1);
        g_autofree char *source = g_strdup_printf("\\p{N}|\\b(?:%s)\\b", g_strdelimit(escaped, " ", '|'));
        g_once_init_leave(&pattern, g_regex_new(source, G_REGEX_CASELESS, 0, NULL));
    }
    return pattern;
}

char *hd_hidden_numbers_strip(const HdGrimoire *grimoire, const char *text)
{
    if (!text || !hd_grimoire_hides_numbers(grimoire) || !g_regex_match(number_pattern(), text, 0, NULL))
        return g_strdup(text);
    /* Each with the space before it. */
    g_autoptr(GRegex) sentences = g_regex_new("(?s).+?(?:[.!?](?=\\s+\\p{Lu})|(?=\\n)|\\z)", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autoptr(GString) left = g_string_new(NULL);
    for (g_regex_match(sentences, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *sentence = g_match_info_fetch(match, 0);
        if (!g_regex_match(number_pattern(), sentence, 0, NULL))
            g_string_append(left, sentence);
    }
    return *g_strstrip(left->str) ? g_strdup(left->str) : NULL;
}
