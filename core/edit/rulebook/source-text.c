#include "source-text.h"

#include "rulebook.h"

void hd_source_text_init(HdSourceText *source, GBytes *bytes)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    *source = (HdSourceText){g_string_new_len(data, (gssize)size)};
    g_autoptr(xmlDoc) tree = hd_xml_parse(bytes, "", HD_MAX_RULEBOOK_MIB, NULL);
    if (g_utf8_validate_len(data, size, NULL) &&
        (!tree->encoding || xmlStrcasecmp(tree->encoding, BAD_CAST "UTF-8") == 0))
        return;
    xmlChar *text = NULL;
    int length = 0;
    xmlDocDumpMemoryEnc(tree, &text, &length, "UTF-8");
    g_string_assign(source->text, (const char *)text);
    xmlFree(text);
}

static void forget_tree(HdSourceText *source)
{
    g_clear_pointer(&source->spans, g_array_unref);
    g_clear_pointer(&source->nodes, g_ptr_array_unref);
    g_clear_pointer(&source->tree, xmlFreeDoc);
}

void hd_source_text_clear(HdSourceText *source)
{
    forget_tree(source);
    g_string_free(source->text, TRUE);
}

gboolean hd_source_text_read(HdSourceText *source, const char *name, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(source->text->str, source->text->len);
    forget_tree(source);
    source->tree = hd_xml_parse(bytes, name, HD_MAX_RULEBOOK_MIB, error);
    if (!source->tree)
        return FALSE;
    source->spans = hd_xml_spans(source->text->str);
    source->nodes = g_ptr_array_new();
    xmlNode *root = xmlDocGetRootElement(source->tree);
    for (xmlNode *node = root; node; node = hd_xml_next(node, root)) {
        g_ptr_array_add(source->nodes, node);
        hd_xml_set_line(node, source->nodes->len);
    }
    return TRUE;
}

const HdElementSpan *hd_source_text_span(const HdSourceText *source, const xmlNode *node)
{
    return &g_array_index(source->spans, HdElementSpan, hd_xml_line(node) - 1);
}

xmlNode *hd_source_text_node_at(const HdSourceText *source, gsize offset)
{
    for (guint i = 0; i < source->spans->len; i++)
        if (g_array_index(source->spans, HdElementSpan, i).whole.start == offset)
            return source->nodes->pdata[i];
    return NULL;
}

char *hd_source_text_copy(const HdSourceText *source, HdStretch stretch)
{
    return g_strndup(source->text->str + stretch.start, stretch.end - stretch.start);
}

/* Layout */

static gsize line_start(const HdSourceText *source, gsize at)
{
    while (at > 0 && source->text->str[at - 1] != '\n')
        at--;
    return at;
}

/* A line break as the file writes them, and the indentation of the line that holds `at`. */
static char *break_like(const HdSourceText *source, gsize at, const char *more)
{
    const char *line = source->text->str + line_start(source, at);
    return g_strdup_printf("%s%.*s%s", strstr(source->text->str, "\r\n") ? "\r\n" : "\n",
                           (int)strspn(line, " \t"), line, more);
}

static char *indent(const char *lines, const char *line_break)
{
    g_auto(GStrv) split = g_strsplit(lines, "\n", -1);
    return g_strjoinv(line_break, split);
}

char *hd_lines_outdent(const char *lines, gsize width)
{
    GString *out = g_string_new(NULL);
    for (const char *at = lines; *at; at++) {
        if (*at != '\r')
            g_string_append_c(out, *at);
        if (*at == '\n')
            at += MIN(strspn(at + 1, " \t"), width);
    }
    return g_string_free(out, FALSE);
}

char *hd_source_text_markup(const HdSourceText *source, const xmlNode *node)
{
    HdStretch whole = hd_source_text_span(source, node)->whole;
    g_autofree char *markup = hd_source_text_copy(source, whole);
    return hd_lines_outdent(markup, strspn(source->text->str + line_start(source, whole.start), " \t"));
}

char *hd_xml_escape(const char *text, gboolean in_attribute)
{
    GString *escaped = g_string_new(text);
    g_string_replace(escaped, "&", "&amp;", 0);
    g_string_replace(escaped, "<", "&lt;", 0);
    g_string_replace(escaped, "]]>", "]]&gt;", 0);
    if (in_attribute)
        g_string_replace(escaped, "\"", "&quot;", 0);
    for (char *c = escaped->str; *c; c++)
        if (*c != 0x7f && g_ascii_iscntrl(*c) && (in_attribute || *c != '\n'))
            *c = ' ';
    return g_string_free(escaped, FALSE);
}

/* Changes */

void hd_source_text_splice(HdSourceText *source, HdStretch stretch, const char *text)
{
    g_string_erase(source->text, (gssize)stretch.start, (gssize)(stretch.end - stretch.start));
    g_string_insert(source->text, (gssize)stretch.start, text);
}

static gsize before_space(const HdSourceText *source, gsize at)
{
    while (at > 0 && g_ascii_isspace(source->text->str[at - 1]))
        at--;
    return at;
}

void hd_source_text_set_attribute(HdSourceText *source, const xmlNode *node, const char *name,
                                  const char *value)
{
    const HdElementSpan *span = hd_source_text_span(source, node);
    const HdAttributeSpan *old = hd_span_attribute(span, source->text->str, name);
    g_autofree char *escaped = hd_xml_escape(value ? value : "", TRUE);
    g_autofree char *whole = g_strdup_printf(" %s=\"%s\"", name, escaped);
    if (old && value)
        hd_source_text_splice(source, (HdStretch){old->value.start - 1, old->value.end + 1},
                              strchr(whole, '"'));
    else if (old)
        hd_source_text_splice(source, (HdStretch){before_space(source, old->name.start), old->value.end + 1},
                              "");
    else if (value)
        hd_source_text_splice(source, (HdStretch){span->heading_end, span->heading_end}, whole);
}

static gboolean is_one_tag(const HdElementSpan *span)
{
    return span->inside.start == span->whole.end;
}

/* Gives <empty/> an end tag, with `inside` before it. */
static void open_up(HdSourceText *source, const xmlNode *node, const char *inside)
{
    const HdElementSpan *span = hd_source_text_span(source, node);
    g_autofree char *rest = g_strdup_printf(">%s</%s>", inside, node->name);
    hd_source_text_splice(source, (HdStretch){span->heading_end, span->whole.end}, rest);
}

void hd_source_text_set_content(HdSourceText *source, const xmlNode *node, const char *content)
{
    const HdElementSpan *span = hd_source_text_span(source, node);
    const HdStretch *runs = (const HdStretch *)(gpointer)span->texts->data;
    HdStretch first = span->texts->len ? runs[0] : (HdStretch){span->inside.start, span->inside.start};
    g_autofree char *escaped = hd_xml_escape(content, FALSE);
    g_autofree char *line_break = break_like(source, span->whole.start, "  ");
    g_autofree char *laid = indent(escaped, line_break);
    for (guint i = span->texts->len; i > 1; i--)
        hd_source_text_splice(source, runs[i - 1], "");
    if (!is_one_tag(span))
        hd_source_text_splice(source, first, laid);
    else if (*laid)
        open_up(source, node, laid);
}

void hd_source_text_replace(HdSourceText *source, const xmlNode *node, const char *markup)
{
    HdStretch whole = hd_source_text_span(source, node)->whole;
    const char *text = source->text->str;
    gsize line = line_start(source, whole.start);
    gsize rest = whole.end + strspn(text + whole.end, " \t\r");
    if (!*markup && line + strspn(text + line, " \t") == whole.start && text[rest] == '\n')
        whole = (HdStretch){line, rest + 1};
    g_autofree char *line_break = break_like(source, whole.start, "");
    g_autofree char *laid = indent(markup, line_break);
    hd_source_text_splice(source, whole, laid);
}

gsize hd_source_text_add_beside(HdSourceText *source, const xmlNode *sibling, const char *markup,
                                gboolean before)
{
    HdStretch whole = hd_source_text_span(source, sibling)->whole;
    g_autofree char *line_break = break_like(source, whole.start, "");
    g_autofree char *laid = indent(markup, line_break);
    g_autofree char *added = g_strconcat(before ? laid : line_break, before ? line_break : laid, NULL);
    /* A comment on the sibling's line is the sibling's. */
    const char *rest = source->text->str + whole.end + strspn(source->text->str + whole.end, " \t");
    const char *comment_end = g_str_has_prefix(rest, "<!--") ? strstr(rest, "-->") + strlen("-->") : NULL;
    gsize at = before ? whole.start : comment_end ? (gsize)(comment_end - source->text->str) : whole.end;
    hd_source_text_splice(source, (HdStretch){at, at}, added);
    return before ? at : at + strlen(line_break);
}

gsize hd_source_text_append(HdSourceText *source, const xmlNode *parent, const char *markup)
{
    const HdElementSpan *span = hd_source_text_span(source, parent);
    const xmlNode *last = xmlLastElementChild((xmlNode *)parent);
    if (last)
        return hd_source_text_add_beside(source, last, markup, FALSE);
    g_autofree char *outer = break_like(source, span->whole.start, "");
    g_autofree char *inner = break_like(source, span->whole.start, "  ");
    g_autofree char *laid = indent(markup, inner);
    g_autofree char *added = g_strconcat(inner, laid, outer, NULL);
    gsize at = is_one_tag(span) ? span->heading_end + 1 : before_space(source, span->inside.end);
    if (is_one_tag(span))
        open_up(source, parent, added);
    else
        hd_source_text_splice(source, (HdStretch){at, span->inside.end}, added);
    return at + strlen(inner);
}
