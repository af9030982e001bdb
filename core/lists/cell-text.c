#include "cell-text.h"

typedef enum { NO_TAG = 0, BOLD = 1, ITALIC = 2, BREAK, PARAGRAPH, ITEM, IGNORED } Tag;

typedef struct {
    GString *out;
    int open, wanted; /* BOLD and ITALIC: those whose marks are open, and those that the next word has */
    Tag outer;        /* of the two, the one that was opened first */
} Marks;

/* `*end` is set to what follows the tag. */
static Tag tag_at(const char *at, const char **end)
{
    static const struct {
        const char *name;
        Tag tag;
    } tags[] = {{"b", BOLD},      {"strong", BOLD},  {"i", ITALIC},     {"em", ITALIC}, {"br", BREAK},
                {"p", PARAGRAPH}, {"ul", PARAGRAPH}, {"ol", PARAGRAPH}, {"li", ITEM},   {"u", IGNORED}};
    for (guint i = 0; *at == '<' && i < G_N_ELEMENTS(tags); i++) {
        const char *name = at + 1 + (at[1] == '/');
        if (g_ascii_strncasecmp(name, tags[i].name, strlen(tags[i].name)) != 0)
            continue;
        name += strlen(tags[i].name);
        name += strspn(name, " /");
        *end = name + 1;
        if (*name == '>')
            return tags[i].tag;
    }
    return NO_TAG;
}

static const char *stars(int emphasis)
{
    return emphasis == (BOLD | ITALIC) ? "***" : emphasis == BOLD ? "**" : emphasis == ITALIC ? "*" : "";
}

/* Right after the last word, as Markdown has it. Returns whether they end the text so far after punctuation.
 */
static gboolean close_marks(Marks *marks, int which)
{
    GString *out = marks->out;
    gsize end = out->len;
    while (end > 0 && g_ascii_isspace(out->str[end - 1]))
        end--;
    gboolean follow_punctuation = which && end == out->len && g_ascii_ispunct(out->str[end - 1]);
    g_string_insert(out, (gssize)end, stars(which));
    marks->open &= ~which;
    return follow_punctuation;
}

/* Stars between punctuation and a letter are no mark, unless the letter is written as an entity. */
static void append_marked(Marks *marks, gunichar c)
{
    GString *out = marks->out;
    gboolean is_stuck = FALSE;
    if (c == '\n')
        close_marks(marks, marks->open);
    if (!g_unichar_isspace(c)) {
        is_stuck = close_marks(marks, marks->open & ~marks->wanted) && g_unichar_isalnum(c);
        char last = (char)(out->len > 0 ? out->str[out->len - 1] : ' ');
        if ((marks->wanted & ~marks->open) && g_unichar_ispunct(c) && g_ascii_isalnum(last))
            g_string_append_printf(g_string_truncate(out, out->len - 1), "&#%d;", last);
        g_string_append(out, stars(marks->wanted & ~marks->open));
        marks->open = marks->wanted;
    }
    if (is_stuck)
        g_string_append_printf(out, "&#%u;", c);
    else
        g_string_append_unichar(out, c);
}

/* Markdown's marks cannot overlap, so closing the outer closes both. */
static void take_emphasis(Marks *marks, Tag tag, gboolean closes)
{
    marks->outer = marks->wanted ? marks->outer : tag;
    if (closes)
        marks->wanted = tag == marks->outer ? 0 : marks->wanted & ~(int)tag;
    else
        marks->wanted |= (int)tag;
}

/* Ends the line, and leaves at least `breaks` line breaks. */
static void break_line(Marks *marks, guint breaks)
{
    for (guint i = 1; i <= breaks && marks->out->len >= i; i++)
        if (marks->out->str[marks->out->len - i] != '\n')
            append_marked(marks, '\n');
}

char *hd_cell_without_html(const char *cell, gboolean as_markdown)
{
    if (!strchr(cell, '<'))
        return g_strdup(cell);
    Marks marks = {g_string_new(NULL)};
    gboolean in_table = *cell == '|';
    for (const char *at = cell, *end = NULL; *at;) {
        gboolean is_protected = *at == '\\' && tag_at(at + 1, &end);
        at += is_protected;
        Tag tag = is_protected ? NO_TAG : tag_at(at, &end);
        gboolean closes = at[1] == '/';
        in_table = *at == '\n' ? at[1] == '|' : in_table;
        if (!tag)
            append_marked(&marks, g_utf8_get_char(at));
        else if ((tag == BOLD || tag == ITALIC) && as_markdown)
            take_emphasis(&marks, tag, closes);
        else if (tag == BREAK && *end != '\n')
            append_marked(&marks, in_table && *end != '|' ? ' ' : '\n');
        else if (tag == PARAGRAPH || tag == ITEM)
            break_line(&marks, tag == ITEM ? 1 : 2);
        if (tag == ITEM && !closes)
            g_string_append(marks.out, "- ");
        at = tag ? end : g_utf8_next_char(at);
    }
    close_marks(&marks, marks.open);
    return g_strchomp(g_string_free(marks.out, FALSE));
}

char *hd_cell_protect_html(const char *text)
{
    GString *cell = g_string_new(NULL);
    for (const char *end = NULL; *text; text++)
        g_string_append_c(tag_at(text, &end) ? g_string_append_c(cell, '\\') : cell, *text);
    return g_string_free(cell, FALSE);
}

/* Appends what is between the quotation marks that begin at `at`, and returns the last of them. */
static const char *take_quoted(GString *value, const char *at)
{
    while (at[1] && (at[1] != '"' || at[2] == '"')) {
        at += at[1] == '"' ? 2 : 1;
        g_string_append_c(value, *at);
    }
    return at[1] ? at + 1 : at;
}

GStrv hd_cell_split(const char *cell)
{
    g_autoptr(GStrvBuilder) values = g_strv_builder_new();
    g_autoptr(GString) value = g_string_new(NULL);
    int depth = 0;
    for (const char *at = cell;; at++) {
        if (!*at || (depth <= 0 && strchr(",;\n", *at))) {
            if (*g_strchomp(value->str))
                g_strv_builder_add(values, value->str);
            if (!*at)
                return g_strv_builder_end(values);
            g_string_truncate(value, 0);
        } else if (*at == '"' && value->len == 0) {
            at = take_quoted(value, at);
        } else if (value->len > 0 || !g_ascii_isspace(*at)) {
            depth = MAX(0, depth + (*at == '(') - (*at == ')'));
            g_string_append_c(value, *at);
        }
    }
}

void hd_cell_append(GString *cell, const char *value)
{
    g_autofree char *followed = g_strconcat(value, ",x", NULL);
    g_auto(GStrv) read = hd_cell_split(followed);
    g_string_append(cell, cell->len > 0 ? ", " : "");
    if (g_strv_length(read) == 2 && g_utf8_strlen(value, -1) > 1 && g_str_equal(read[0], value)) {
        g_string_append(cell, value);
        return;
    }
    g_autoptr(GString) quoted = g_string_new(value);
    g_string_replace(quoted, "\"", "\"\"", 0);
    g_string_append_printf(cell, "\"%s\"", quoted->str);
}
