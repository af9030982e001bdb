#include "markdown-escape.h"
#include "prose.h"

static void write_text(GString *out, const HdProse *block, guint start, guint end, const HdSpan *within)
{
    gboolean is_code = within && within->kind == HD_SPAN_CODE;
    for (const char *at = block->text + start; at < block->text + end; at++) {
        if (*at == '\n')
            g_string_append(out, block->kind == HD_PROSE_PARAGRAPH && !is_code ? "  \n" : " ");
        else if (!is_code)
            hd_markdown_append_char(out, block->text, at);
        else
            g_string_append_len(
                *at == '|' && block->kind == HD_PROSE_CELL ? g_string_append_c(out, '\\') : out, at, 1);
    }
}

/* More backticks than any run in the code has. */
static char *fence_for(const char *code, gsize length, gsize least)
{
    gsize longest = 0, run = 0;
    for (gsize i = 0; i < length; i++) {
        run = code[i] == '`' ? run + 1 : 0;
        longest = MAX(longest, run);
    }
    return g_strnfill(MAX(least, longest + 1), '`');
}

static gboolean is_in_word(char c)
{
    return c && !g_ascii_isspace(c) && !g_ascii_ispunct(c);
}

static void write_edge(GString *out, const HdProse *block, const HdSpan *span, gboolean opens)
{
    const char *text = block->text;
    if (span->kind == HD_SPAN_BOLD) {
        g_string_append(out, "**");
    } else if (span->kind == HD_SPAN_ITALIC) {
        /* Underscores cannot run together with the stars of bold, but do nothing inside a word. */
        gboolean in_word =
            (span->start > 0 && is_in_word(text[span->start - 1])) || is_in_word(text[span->end]);
        g_string_append_c(out, in_word ? '*' : '_');
    } else if (span->kind == HD_SPAN_CODE) {
        g_autofree char *fence = fence_for(text + span->start, span->end - span->start, 1);
        const char *gap = fence[1] ? " " : "";
        g_string_append(g_string_append(out, opens ? fence : gap), opens ? gap : fence);
    } else if (opens) {
        /* Or it would be a picture, which is fetched. */
        if (span->start > 0 && text[span->start - 1] == '!' && out->str[out->len - 1] == '!')
            g_string_insert_c(out, (gssize)out->len - 1, '\\');
        g_string_append_c(out, '[');
    } else {
        g_string_append_printf(out, "](%s)", span->link);
    }
}

static const HdSpanWriter writer = {write_text, write_edge};

static void write_table(GString *out, const HdProse *table)
{
    for (guint i = 0; i < table->children->len; i++) {
        const HdProse *row = hd_prose_child(table, i);
        g_string_append(out, i > 0 ? "\n|" : "|");
        for (guint j = 0; j < row->children->len; j++) {
            hd_prose_write_spans(hd_prose_child(row, j), &writer, g_string_append_c(out, ' '));
            g_string_append(out, " |");
        }
        for (guint j = 0; i == 0 && j < row->children->len; j++) {
            double align = hd_prose_child(row, j)->align;
            g_string_append(g_string_append(out, j == 0 ? "\n|" : ""), align == 0  ? "---|"
                                                                       : align < 1 ? ":-:|"
                                                                                   : "--:|");
        }
    }
}

static void write_block(GString *out, const HdProse *block, guint first_level);

static void write_children(GString *out, const HdProse *block, guint first_level)
{
    for (guint i = 0; i < block->children->len; i++) {
        const HdProse *child = hd_prose_child(block, i);
        gboolean is_close =
            block->kind == HD_PROSE_LIST ||
            (block->kind == HD_PROSE_ITEM && child->kind == HD_PROSE_LIST && ABS(child->start) == 1);
        if (i > 0)
            g_string_append(out, is_close ? "\n" : "\n\n");
        write_block(out, child, first_level);
    }
}

/* The children, with `first` before their first line and `later` before the others. */
static void write_indented(GString *out, const HdProse *block, guint first_level, const char *first,
                           const char *later)
{
    g_autoptr(GString) inner = g_string_new(NULL);
    write_children(inner, block, first_level);
    g_string_append(out, first);
    for (const char *at = inner->str; *at; at++) {
        g_string_append_c(out, *at);
        if (*at == '\n' && (at[1] != '\n' || *later != ' '))
            g_string_append(out, later);
    }
}

static void write_block(GString *out, const HdProse *block, guint first_level)
{
    if (block->kind == HD_PROSE_PARAGRAPH) {
        hd_prose_write_spans(block, &writer, out);
    } else if (block->kind == HD_PROSE_HEADING) {
        g_string_append_len(out, "######", MIN(block->level + first_level - 1, 6));
        hd_prose_write_spans(block, &writer, g_string_append_c(out, ' '));
    } else if (block->kind == HD_PROSE_CODE) {
        g_autofree char *fence = fence_for(block->text, strlen(block->text), 3);
        g_string_append_printf(out, "%s\n%s\n%s", fence, block->text, fence);
    } else if (block->kind == HD_PROSE_RULE) {
        g_string_append(out, "___");
    } else if (block->kind == HD_PROSE_TABLE) {
        write_table(out, block);
    } else if (block->kind == HD_PROSE_QUOTE) {
        write_indented(out, block, first_level, "> ", "> ");
    } else if (block->kind == HD_PROSE_ITEM) {
        g_autofree char *mark = g_strconcat(g_ascii_isdigit(*block->text) ? block->text : "*", " ", NULL);
        g_autofree char *indent = g_strnfill(strlen(mark), ' ');
        write_indented(out, block, first_level, mark, indent);
    } else {
        write_children(out, block, first_level);
    }
}

char *hd_prose_to_markdown(const HdProse *prose, guint first_level)
{
    GString *out = g_string_new(NULL);
    write_block(out, prose, first_level);
    return g_string_free(out, FALSE);
}
