#include "markdown-escape.h"

static gboolean ends_word(char c)
{
    return !c || g_ascii_isspace(c);
}

/* The character that would make `line` the start of a list, a heading, a rule or the like; or NULL. */
static const char *block_mark_of(const char *line)
{
    gsize digits = strspn(line, "0123456789");
    if (digits > 0)
        return (line[digits] == '.' || line[digits] == ')') && ends_word(line[digits + 1]) ? line + digits
                                                                                           : NULL;
    gsize ruled = strspn(line, "-=|:*_ \t");
    gboolean is_rule = ruled > 0 && (!line[ruled] || line[ruled] == '\n');
    gboolean is_bullet = (*line == '-' || *line == '+' || *line == '*') && ends_word(line[1]);
    gboolean is_heading = *line == '#' && ends_word(line[strspn(line, "#")]);
    return is_rule || is_bullet || is_heading || *line == '>' || g_str_has_prefix(line, "~~~") ? line : NULL;
}

static gboolean begins_entity(const char *at)
{
    const char *end = at + 1 + (at[1] == '#');
    while (g_ascii_isalnum(*end))
        end++;
    return *end == ';';
}

static gboolean is_inline_mark(const char *at, char before)
{
    gboolean stands_alone = before == ' ' && at[1] == ' ';
    switch (*at) {
    case '`':
        return TRUE;
    case '*':
        return !stands_alone;
    case '_':
        return !stands_alone && !(g_ascii_isalnum(before) && g_ascii_isalnum(at[1]));
    case '\\':
        return ends_word(at[1]) || g_ascii_ispunct(at[1]);
    case '<':
        return !ends_word(at[1]);
    case '&':
        return begins_entity(at);
    case ']':
        return at[1] == '(' || at[1] == ':';
    default:
        return FALSE;
    }
}

/* Returns where the line ends. */
static const char *append_line(GString *out, const char *line)
{
    const char *end = line + strcspn(line, "\n");
    gsize indent = strspn(line, " \t");
    if (line + indent == end) {
        g_string_append_len(out, line, (gssize)indent);
        return end;
    }
    /* Markdown drops an indent, or takes it for code, unless it begins with an entity. */
    if (indent > 0)
        g_string_append_printf(out, "&#%d;", *line);
    const char *block_mark = indent > 0 ? NULL : block_mark_of(line);
    for (const char *at = line + (indent > 0); at < end; at++) {
        if (at == block_mark || is_inline_mark(at, at > line + indent ? at[-1] : '\n'))
            g_string_append_c(out, '\\');
        g_string_append_c(out, *at);
    }
    return end;
}

char *hd_markdown_escape(const char *plain)
{
    GString *out = g_string_sized_new(strlen(plain));
    for (const char *at = append_line(out, plain); *at; at = append_line(out, at + 1))
        g_string_append_c(out, '\n');
    return g_string_free(out, FALSE);
}

static gboolean is_mark_anywhere(const char *text, const char *at)
{
    if (strchr("\\`*_[]#|~$^{}", *at))
        return TRUE;
    if ((*at == '%' || *at == '=') && (at[1] == *at || (at > text && at[-1] == *at)))
        return TRUE;
    const char *line = at;
    while ((*at == '.' || *at == ')') && line > text && g_ascii_isdigit(line[-1]))
        line--;
    gboolean begins_line = line == text || line[-1] == '\n';
    return begins_line && (line < at ? ends_word(at[1]) : strchr("-+=>:", *at) != NULL);
}

void hd_markdown_append_char(GString *out, const char *text, const char *at)
{
    gboolean is_indent = (*at == ' ' || *at == '\t') && (at == text || at[-1] == '\n');
    if (*at == '<' && !ends_word(at[1]))
        g_string_append(out, "&lt;");
    else if (*at == '&' && begins_entity(at))
        g_string_append(out, "&amp;");
    else if (is_indent)
        g_string_append_printf(out, "&#%d;", *at);
    else
        g_string_append_c(is_mark_anywhere(text, at) ? g_string_append_c(out, '\\') : out, *at);
}

void hd_markdown_append(GString *out, const char *text, const char *line_break)
{
    for (const char *at = text; *at; at++) {
        if (*at == '\n')
            g_string_append(out, line_break);
        else
            hd_markdown_append_char(out, text, at);
    }
}
