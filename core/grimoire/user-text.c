#include "user-text.h"

static char *finish(GString *text)
{
    return g_string_free(text, text->len == 0);
}

char *hd_clean_text(const char *text, gsize most)
{
    if (!text)
        return NULL;
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *clean = g_string_sized_new(strlen(valid));
    for (const char *at = valid; *at && most; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        gboolean breaks = c == '\n' || c == '\v' || c == '\f' || (c == '\r' && at[1] != '\n');
        /* XML cannot hold the rest, even escaped. */
        if (breaks || c == '\t' || (c >= ' ' && c != 0xFFFE && c != 0xFFFF)) {
            g_string_append_unichar(clean, breaks ? '\n' : c);
            most--;
        }
    }
    return finish(clean);
}

char *hd_clean_name(const char *text, gsize most)
{
    g_autofree char *lines = hd_clean_text(text, G_MAXSIZE);
    if (!lines)
        return NULL;
    GString *name = g_string_new(NULL);
    gsize end = 0;
    for (const char *at = lines; *at && most; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        gboolean control = g_unichar_iscntrl(c) || c == 0x2028 || c == 0x2029;
        gboolean space = control || g_unichar_isspace(c);
        if (space && name->len == 0)
            continue;
        g_string_append_unichar(name, control ? ' ' : c);
        end = space ? end : name->len;
        most--;
    }
    return finish(g_string_truncate(name, end));
}

char *hd_unindent(const char *text)
{
    if (!text)
        return NULL;
    gsize indent = G_MAXSIZE;
    for (const char *at = strchr(text, '\n'); at; at = strchr(at + 1, '\n')) {
        gsize spaces = strspn(at + 1, " \t");
        if (at[1 + spaces] && at[1 + spaces] != '\n')
            indent = MIN(indent, spaces);
    }
    GString *plain = g_string_new(NULL);
    for (const char *at = text + strspn(text, " \t\n"); *at; at++) {
        g_string_append_c(plain, *at);
        if (*at == '\n')
            at += MIN(indent, strspn(at + 1, " \t"));
    }
    return finish(g_string_truncate(plain, strlen(g_strchomp(plain->str))));
}

char *hd_next_name(const char *name, gsize most)
{
    guint64 number = 1;
    const char *space = strrchr(name, ' ');
    gboolean numbered = space && g_ascii_string_to_unsigned(space + 1, 10, 1, G_MAXINT, &number, NULL);
    g_autofree char *stem = g_strndup(name, numbered ? (gsize)(space - name) : strlen(name));
    g_autofree char *suffix = g_strdup_printf(" %u", (guint)number + 1);
    g_autofree char *fitted = hd_clean_name(stem, most - strlen(suffix));
    return g_strconcat(fitted, suffix, NULL);
}
