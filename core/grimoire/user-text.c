#include "user-text.h"

static char *finish(GString *text)
{
    return g_string_free(text, text->len == 0);
}

/* How many printable ASCII characters it begins with. Most text is nothing else, and needs no cleaning. */
static gsize plain_span(const char *text, gsize most)
{
    gsize n = 0;
    while (n < most && text[n] >= ' ' && text[n] <= '~')
        n++;
    return n;
}

/* Word's bullets are pasted as characters of its Symbol and Wingdings fonts, which no other font has. */
static gunichar without_symbol_font(gunichar c)
{
    return c == 0xF0B7 || c == 0xF0A7 || c == 0xF0D8 || c == 0xF076 ? 0x2022 : c;
}

char *hd_clean_text(const char *text, gsize most)
{
    if (!text)
        return NULL;
    gsize start = plain_span(text, most);
    if (start > 0 && !text[start])
        return g_memdup2(text, start + 1);
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *clean = g_string_sized_new(strlen(valid));
    for (const char *at = valid; *at && most; at = g_utf8_next_char(at)) {
        gsize plain = plain_span(at, most);
        if (plain > 0) {
            g_string_append_len(clean, at, (gssize)plain);
            at += plain - 1;
            most -= plain;
            continue;
        }
        gunichar c = without_symbol_font(g_utf8_get_char(at));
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
    gsize plain = text ? plain_span(text, most) : 0;
    if (plain > 0 && !text[plain] && text[0] != ' ' && text[plain - 1] != ' ')
        return g_strndup(text, plain);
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

/* No character is shorter than a byte, so few texts need counting. */
gboolean hd_is_longer_than(const char *text, gsize most)
{
    return text && strlen(text) > most && (gsize)g_utf8_strlen(text, -1) > most;
}

char *hd_unindent(const char *text)
{
    if (!text)
        return NULL;
    gsize line = strcspn(text, "\n");
    if (line > 0 && !text[line] && !g_ascii_isspace(text[0]) && !g_ascii_isspace(text[line - 1]))
        return g_strdup(text);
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

static char *numbered(const char *stem, guint64 number, gsize most)
{
    g_autofree char *suffix = g_strdup_printf(" %" G_GUINT64_FORMAT, number);
    g_autofree char *fitted = hd_clean_name(stem, most - strlen(suffix));
    return g_strconcat(fitted, suffix, NULL);
}

char *hd_free_name(const char *name, gsize most, HdNameTaken is_taken, gconstpointer data)
{
    guint64 taken = 1;
    const char *space = strrchr(name, ' ');
    gboolean has_number = space && g_ascii_string_to_unsigned(space + 1, 10, 1, G_MAXINT, &taken, NULL);
    g_autofree char *stem = g_strndup(name, has_number ? (gsize)(space - name) : strlen(name));

    /* In strides that double and then halve: one by one, copying a thousand "Ward n" would try a million. */
    guint64 vacant = 0;
    for (guint64 stride = 1; vacant != taken + 1; stride *= 2) {
        guint64 number = vacant ? taken + (vacant - taken) / 2 : taken + stride;
        g_autofree char *candidate = numbered(stem, number, most);
        *(is_taken(candidate, data) ? &taken : &vacant) = number;
    }
    return numbered(stem, vacant, most);
}
