#include "prose.h"

static void write_text(GString *out, const HdProse *block, guint start, guint end, const HdSpan *within)
{
    g_autofree char *escaped = g_markup_escape_text(block->text + start, end - start);
    for (const char *at = escaped; *at; at++) {
        if (*at == '\n' && block->kind != HD_PROSE_CODE)
            g_string_append(out, "<br>");
        else
            g_string_append_c(out, *at);
    }
}

static void write_edge(GString *out, const HdProse *block, const HdSpan *span, gboolean opens)
{
    static const char *const tags[] = {
        [HD_SPAN_BOLD] = "strong", [HD_SPAN_ITALIC] = "em", [HD_SPAN_CODE] = "code", [HD_SPAN_LINK] = "a"};
    g_autofree char *link = opens && span->link ? g_markup_escape_text(span->link, -1) : NULL;
    if (link)
        g_string_append_printf(out, "<a href=\"%s\" rel=\"noreferrer\">", link);
    else
        g_string_append_printf(out, "<%s%s>", opens ? "" : "/", tags[span->kind]);
}

static const char *tag_of(const HdProse *block, guint first_level, gboolean heads)
{
    static const char *const headings[] = {"h1", "h2", "h3", "h4", "h5", "h6"};
    static const char *const tags[] = {
        [HD_PROSE_PARAGRAPH] = "p", [HD_PROSE_CODE] = "pre",    [HD_PROSE_QUOTE] = "blockquote",
        [HD_PROSE_ITEM] = "li",     [HD_PROSE_TABLE] = "table", [HD_PROSE_ROW] = "tr",
        [HD_PROSE_RULE] = "hr"};
    if (block->kind == HD_PROSE_HEADING)
        return headings[CLAMP(block->level + first_level - 1, 1, 6) - 1];
    if (block->kind == HD_PROSE_LIST)
        return block->start < 0 ? "ul" : "ol";
    if (block->kind == HD_PROSE_CELL)
        return heads ? "th" : "td";
    return tags[block->kind];
}

static void write_block(GString *out, const HdProse *block, guint first_level, gboolean heads)
{
    static const HdSpanWriter writer = {write_text, write_edge};
    const char *tag = tag_of(block, first_level, heads);
    g_string_append_printf(out, "<%s", tag);
    if (block->kind != HD_PROSE_ROW && block->kind != HD_PROSE_CELL && block->kind != HD_PROSE_ITEM)
        g_string_append(out, block->right_to_left ? " dir=\"rtl\"" : " dir=\"ltr\"");
    if (block->kind == HD_PROSE_LIST && block->start >= 0 && block->start != 1)
        g_string_append_printf(out, " start=\"%d\"", block->start);
    if (block->align > 0)
        g_string_append(out, block->align < 1 ? " align=\"center\"" : " align=\"right\"");
    g_string_append_c(out, '>');
    if (block->kind != HD_PROSE_ITEM)
        hd_prose_write_spans(block, &writer, out);
    for (guint i = 0; i < block->children->len; i++) {
        const HdProse *child = hd_prose_child(block, i);
        if (i == 0 && block->kind == HD_PROSE_ITEM && child->kind == HD_PROSE_PARAGRAPH)
            hd_prose_write_spans(child, &writer, out);
        else
            write_block(out, child, first_level, block->kind == HD_PROSE_TABLE ? i == 0 : heads);
    }
    if (block->kind != HD_PROSE_RULE)
        g_string_append_printf(out, "</%s>", tag);
}

char *hd_prose_to_html(const HdProse *prose, guint first_level)
{
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < prose->children->len; i++) {
        write_block(out, hd_prose_child(prose, i), first_level, FALSE);
        g_string_append_c(out, '\n');
    }
    return g_string_free(out, FALSE);
}
