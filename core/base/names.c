#include "names.h"

char *hd_name_key(const char *name)
{
    if (g_str_is_ascii(name))
        return g_strdup(name);
    GString *key = g_string_new(NULL);
    /* An acute accent stands for an apostrophe on many keyboards, and NFKD would make it a space. */
    for (const char *at = name; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (g_utf8_strchr("‘’‚‛ʼ´", -1, c))
            g_string_append_c(key, '\'');
        else if (g_utf8_strchr("“”„‟", -1, c))
            g_string_append_c(key, '"');
        else if (g_utf8_strchr("‐‑", -1, c))
            g_string_append_c(key, '-');
        else if (g_unichar_type(c) != G_UNICODE_FORMAT)
            g_string_append_unichar(key, c);
    }
    g_autofree char *plain = g_string_free(key, FALSE);
    return g_utf8_normalize(plain, -1, G_NORMALIZE_NFKD);
}

static char *caseless_key(const char *name)
{
    g_autofree char *folded = g_utf8_casefold(name, -1);
    return g_strstrip(hd_name_key(folded));
}

gboolean hd_name_is(const char *name, const char *typed)
{
    g_autofree char *first = caseless_key(name);
    g_autofree char *second = caseless_key(typed);
    return g_str_equal(first, second);
}

/* Letters such as ø and ł have no accent to take off. GLib would spell the first of `stroked` "oe", and has
 * nothing for the others. */
static void append_plain(GString *plain, gunichar c)
{
    static const char stroked[] = "øđðħŧı", unstroked[] = "oddhti";
    const char *found = g_utf8_strchr(stroked, -1, c);
    c = found ? (gunichar)unstroked[g_utf8_pointer_to_offset(stroked, found)] : c;
    char one[8] = {0};
    g_unichar_to_utf8(c, one);
    gboolean latin = c > 127 && (g_unichar_get_script(c) == G_UNICODE_SCRIPT_LATIN || g_unichar_ispunct(c));
    g_autofree char *ascii = latin ? g_str_to_ascii(one, "C") : NULL;
    g_string_append(plain, ascii && *ascii != '?' ? ascii : one);
}

/* Without case or accents. */
static char *fold(const char *text)
{
    if (g_str_is_ascii(text))
        return g_ascii_strdown(text, -1);
    GString *plain = g_string_new(NULL);
    g_autofree char *key = caseless_key(text);
    for (const char *at = key; *at; at = g_utf8_next_char(at))
        if (g_unichar_type(g_utf8_get_char(at)) != G_UNICODE_NON_SPACING_MARK)
            append_plain(plain, g_utf8_get_char(at));
    return g_string_free(g_string_ascii_down(plain), FALSE);
}

/* Folded first, as the C locale would order by case and accents. */
char *hd_name_sort_key(const char *name)
{
    g_autofree char *folded = fold(name);
    return g_utf8_collate_key_for_filename(folded, -1);
}

int hd_name_compare(const char *a, const char *b)
{
    g_autofree char *first = hd_name_sort_key(a);
    g_autofree char *second = hd_name_sort_key(b);
    int order = strcmp(first, second);
    return order ? order : strcmp(a, b);
}

GStrv hd_search_words(const char *typed)
{
    g_autofree char *plain = g_strstrip(fold(typed));
    return *plain ? g_strsplit_set(plain, " \t\n", -1) : NULL;
}

gboolean hd_search_finds(const char *const *words, const char *text)
{
    g_autofree char *plain = fold(text);
    while (*words && strstr(plain, *words))
        words++;
    return !*words;
}
