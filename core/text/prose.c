#include "prose.h"

#include <cmark-gfm-core-extensions.h>

/* Deeper lists and quotations join the last that fits, and deeper emphasis is left off, so that whatever
 * walks the tree may recurse. */
enum { MAX_BLOCK_DEPTH = 12, MAX_SPAN_DEPTH = 8 };

typedef struct {
    HdProse *open[MAX_BLOCK_DEPTH + 4]; /* with room for an item and a table's parts */
    guint depth;
    GString *text; /* of the innermost */
    guint span_depth;
    gboolean is_manual;
} Builder;

static void span_clear(HdSpan *span)
{
    g_free(span->link);
}

static HdProse *block_new(HdProseKind kind)
{
    HdProse *block = g_new0(HdProse, 1);
    block->kind = kind;
    block->spans = g_array_new(FALSE, FALSE, sizeof(HdSpan));
    g_array_set_clear_func(block->spans, (GDestroyNotify)span_clear);
    block->children = g_ptr_array_new_with_free_func((GDestroyNotify)hd_prose_free);
    return block;
}

void hd_prose_free(HdProse *prose)
{
    if (!prose)
        return;
    g_free(prose->text);
    g_array_unref(prose->spans);
    g_ptr_array_unref(prose->children);
    g_free(prose);
}

static gboolean is_right_to_left(gunichar letter)
{
    GUnicodeScript script = g_unichar_get_script(letter);
    return script == G_UNICODE_SCRIPT_HEBREW || script == G_UNICODE_SCRIPT_ARABIC ||
           script == G_UNICODE_SCRIPT_SYRIAC || script == G_UNICODE_SCRIPT_THAANA ||
           script == G_UNICODE_SCRIPT_NKO || script == G_UNICODE_SCRIPT_ADLAM;
}

gboolean hd_text_is_right_to_left(const char *text, gssize length)
{
    const char *end = text + (length < 0 ? strlen(text) : (gsize)length);
    int lead = 0;
    for (const char *at = text; at < end; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (g_unichar_isalpha(c))
            lead += c > 0x7F && is_right_to_left(c) ? 1 : -1;
    }
    return lead > 0;
}

static HdProse *innermost(const Builder *builder)
{
    return builder->open[builder->depth];
}

static HdProse *open_block(Builder *builder, HdProseKind kind)
{
    HdProse *block = block_new(kind);
    g_ptr_array_add(innermost(builder)->children, block);
    return builder->open[++builder->depth] = block;
}

static void close_block(Builder *builder)
{
    HdProse *block = builder->open[builder->depth--];
    if (!block->text)
        block->text = g_strdup(builder->text->str);
    int lead = 0;
    for (guint i = 0; i < block->children->len; i++)
        lead += hd_prose_child(block, i)->right_to_left ? 1 : -1;
    /* A table has many cells of figures alone, so it follows its head. */
    if (block->kind == HD_PROSE_TABLE)
        lead = hd_prose_child(block, 0)->right_to_left;
    else if (block->kind == HD_PROSE_ROW)
        lead++;
    block->right_to_left = block->children->len > 0 ? lead > 0 : hd_text_is_right_to_left(block->text, -1);
    g_string_truncate(builder->text, 0);
}

static void add_literal_block(Builder *builder, HdProseKind kind, const char *literal)
{
    open_block(builder, kind)->text = g_strchomp(g_strdup(literal ? literal : ""));
    close_block(builder);
}

static gboolean is_safe_link(const char *url)
{
    const char *scheme = g_uri_peek_scheme(url);
    return scheme && g_strv_contains((const char *const[]){"http", "https", "mailto", NULL}, scheme);
}

/* A node's user data is its span's position, from 1. */
static void open_span(Builder *builder, cmark_node *node, HdSpanKind kind, const char *link)
{
    GArray *spans = innermost(builder)->spans;
    if (builder->span_depth == MAX_SPAN_DEPTH)
        return;
    HdSpan span = {kind, (guint)builder->text->len, 0,
                   link ? g_uri_escape_string(link, "%:/?#[]@!$&+,;=", FALSE) : NULL};
    g_array_append_val(spans, span);
    cmark_node_set_user_data(node, GUINT_TO_POINTER(spans->len));
    builder->span_depth++;
}

static void close_span(Builder *builder, cmark_node *node)
{
    guint number = GPOINTER_TO_UINT(cmark_node_get_user_data(node));
    if (number == 0)
        return;
    GArray *spans = innermost(builder)->spans;
    HdSpan *span = &g_array_index(spans, HdSpan, number - 1);
    if (span->link && span->start == builder->text->len)
        g_string_append(builder->text, span->link);
    span->end = (guint)builder->text->len;
    if (span->start == span->end)
        g_array_set_size(spans, number - 1);
    builder->span_depth--;
}

static gboolean is_in_link(cmark_node *node)
{
    cmark_node *parent = cmark_node_parent(node);
    for (int depth = 0; parent && depth <= MAX_SPAN_DEPTH; depth++, parent = cmark_node_parent(parent))
        if (cmark_node_get_url(parent))
            return TRUE;
    return FALSE;
}

static void enter_inline(Builder *builder, cmark_node *node)
{
    cmark_node_type type = cmark_node_get_type(node);
    const char *url = cmark_node_get_url(node), *literal = cmark_node_get_literal(node);
    if (type == CMARK_NODE_STRONG || type == CMARK_NODE_EMPH)
        open_span(builder, node, type == CMARK_NODE_STRONG ? HD_SPAN_BOLD : HD_SPAN_ITALIC, NULL);
    else if (url && (builder->is_manual || is_safe_link(url)) && !is_in_link(node))
        open_span(builder, node, HD_SPAN_LINK, url);
    else if (type == CMARK_NODE_CODE)
        open_span(builder, node, HD_SPAN_CODE, NULL);
    else if (type == CMARK_NODE_SOFTBREAK || type == CMARK_NODE_LINEBREAK)
        g_string_append_c(builder->text, builder->is_manual && type == CMARK_NODE_SOFTBREAK ? ' ' : '\n');
    if (literal)
        g_string_append(builder->text, literal);
    if (type == CMARK_NODE_CODE)
        close_span(builder, node);
}

static void open_item(Builder *builder)
{
    const HdProse *list = innermost(builder);
    char *mark = list->start < 0 ? g_strdup("•") : g_strdup_printf("%u.", list->start + list->children->len);
    open_block(builder, HD_PROSE_ITEM)->text = mark;
}

static void open_cell(Builder *builder, cmark_node *node)
{
    cmark_node *table = cmark_node_parent(cmark_node_parent(node));
    guint column = innermost(builder)->children->len;
    guint8 align = column < cmark_gfm_extensions_get_table_columns(table)
                       ? cmark_gfm_extensions_get_table_alignments(table)[column]
                       : 0;
    open_block(builder, HD_PROSE_CELL)->align = align == 'c' ? 0.5 : align == 'r';
}

static void enter_block(Builder *builder, cmark_node *node)
{
    cmark_node_type type = cmark_node_get_type(node);
    const char *name = cmark_node_get_type_string(node);
    guint depth = builder->depth;
    gboolean has_room = depth < MAX_BLOCK_DEPTH;
    if (type == CMARK_NODE_PARAGRAPH)
        open_block(builder, HD_PROSE_PARAGRAPH);
    else if (type == CMARK_NODE_HEADING)
        open_block(builder, HD_PROSE_HEADING)->level = (guint)cmark_node_get_heading_level(node);
    else if (type == CMARK_NODE_CODE_BLOCK || type == CMARK_NODE_HTML_BLOCK)
        add_literal_block(builder, type == CMARK_NODE_CODE_BLOCK ? HD_PROSE_CODE : HD_PROSE_PARAGRAPH,
                          cmark_node_get_literal(node));
    else if (type == CMARK_NODE_THEMATIC_BREAK)
        add_literal_block(builder, HD_PROSE_RULE, NULL);
    else if (type == CMARK_NODE_BLOCK_QUOTE && has_room)
        open_block(builder, HD_PROSE_QUOTE);
    else if (type == CMARK_NODE_LIST && has_room)
        open_block(builder, HD_PROSE_LIST)->start =
            cmark_node_get_list_type(node) == CMARK_ORDERED_LIST ? cmark_node_get_list_start(node) : -1;
    else if (type == CMARK_NODE_ITEM && innermost(builder)->kind == HD_PROSE_LIST)
        open_item(builder);
    else if (g_str_equal(name, "table"))
        open_block(builder, HD_PROSE_TABLE);
    else if (g_str_equal(name, "table_header") || g_str_equal(name, "table_row"))
        open_block(builder, HD_PROSE_ROW);
    else if (g_str_equal(name, "table_cell"))
        open_cell(builder, node);
    cmark_node_set_user_data(node, GINT_TO_POINTER(builder->depth > depth));
}

static gpointer find_tables(gpointer unused)
{
    cmark_gfm_core_extensions_ensure_registered();
    return cmark_find_syntax_extension("table");
}

static cmark_node *parse(const char *markdown)
{
    /* The library keeps the characters that its extensions watch for in a table that all parsers share. */
    static GMutex lock;
    static GOnce tables = G_ONCE_INIT;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    cmark_parser *parser = cmark_parser_new(CMARK_OPT_VALIDATE_UTF8);
    cmark_parser_attach_syntax_extension(parser, g_once(&tables, find_tables, NULL));
    cmark_parser_feed(parser, markdown, strlen(markdown));
    cmark_node *document = cmark_parser_finish(parser);
    cmark_parser_free(parser);
    return document;
}

static HdProse *build(const char *markdown, gboolean is_manual)
{
    if (!markdown)
        return NULL;
    g_autoptr(HdProse) whole = block_new(HD_PROSE_WHOLE);
    g_autoptr(GString) text = g_string_new(NULL);
    Builder builder = {{whole}, .text = text, .is_manual = is_manual};
    whole->text = g_strdup("");

    cmark_node *document = parse(markdown);
    cmark_iter *iter = cmark_iter_new(document);
    for (cmark_event_type event; (event = cmark_iter_next(iter)) != CMARK_EVENT_DONE;) {
        cmark_node *node = cmark_iter_get_node(iter);
        gboolean is_inline = (cmark_node_get_type(node) & CMARK_NODE_TYPE_MASK) == CMARK_NODE_TYPE_INLINE;
        if (event == CMARK_EVENT_ENTER)
            (is_inline ? enter_inline : enter_block)(&builder, node);
        else if (is_inline)
            close_span(&builder, node);
        else if (cmark_node_get_user_data(node))
            close_block(&builder);
    }
    cmark_iter_free(iter);
    cmark_node_free(document);
    return whole->children->len > 0 ? g_steal_pointer(&whole) : NULL;
}

HdProse *hd_prose_parse(const char *markdown)
{
    return build(markdown, FALSE);
}

HdProse *hd_prose_parse_manual(const char *markdown)
{
    return build(markdown, TRUE);
}

/* Writes the text of `within`, or of the whole block, and returns the position of the next span after it. */
static guint write_within(const HdProse *block, const HdSpan *within, guint next, const HdSpanWriter *writer,
                          GString *out)
{
    guint at = within ? within->start : 0, end = within ? within->end : (guint)strlen(block->text);
    while (next < block->spans->len && g_array_index(block->spans, HdSpan, next).start < end) {
        const HdSpan *span = &g_array_index(block->spans, HdSpan, next);
        writer->text(out, block, at, span->start, within);
        writer->edge(out, block, span, TRUE);
        next = write_within(block, span, next + 1, writer, out);
        writer->edge(out, block, span, FALSE);
        at = span->end;
    }
    writer->text(out, block, at, end, within);
    return next;
}

void hd_prose_write_spans(const HdProse *block, const HdSpanWriter *writer, GString *out)
{
    write_within(block, NULL, 0, writer, out);
}

static void append_plain(GString *out, const HdProse *block)
{
    g_string_append(out, block->text);
    if (block->kind == HD_PROSE_ITEM)
        g_string_append_c(out, ' ');
    for (guint i = 0; i < block->children->len; i++) {
        if (i > 0)
            g_string_append(out, block->kind == HD_PROSE_ROW ? " · " : "\n");
        append_plain(out, hd_prose_child(block, i));
    }
}

char *hd_prose_to_plain(const HdProse *prose)
{
    GString *out = g_string_new(NULL);
    append_plain(out, prose);
    return g_string_free(out, FALSE);
}
