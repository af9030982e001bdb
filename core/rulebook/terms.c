#include "terms.h"

static gboolean is_whole_word(const char *text, const char *start, const char *end)
{
    const char *before = g_utf8_find_prev_char(text, start);
    return !(before && g_unichar_isalpha(g_utf8_get_char(before))) &&
           !g_unichar_isalnum(g_utf8_get_char(end));
}

static void find_spelling(GArray *uses, const char *text, const HdGameTerm *term, const char *spelling)
{
    gsize length = strlen(spelling);
    for (const char *at = text; length && (at = strstr(at, spelling)); at += length)
        if (is_whole_word(text, at, at + length))
            g_array_append_vals(uses, &(HdTermUse){term, (guint)(at - text), (guint)(at + length - text)}, 1);
}

static int longest_first(gconstpointer a, gconstpointer b)
{
    const HdTermUse *x = a, *y = b;
    return (int)(y->end - y->start) - (int)(x->end - x->start);
}

GArray *hd_terms_find(const HdRulebook *rulebook, const char *text)
{
    GArray *uses = g_array_new(FALSE, FALSE, sizeof(HdTermUse));
    for (guint i = 0; i < rulebook->terms->len; i++) {
        const HdGameTerm *term = rulebook->terms->pdata[i];
        g_auto(GStrv) spellings = g_strsplit(term->also ? hd_tr(term->also) : "", ",", -1);
        find_spelling(uses, text, term, hd_tr(term->label));
        for (char **spelling = spellings; *spelling; spelling++)
            find_spelling(uses, text, term, g_strstrip(*spelling));
    }
    g_array_sort(uses, longest_first);
    return uses;
}
