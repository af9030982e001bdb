#include "xml-spans.h"

#define SPACE " \t\r\n"

static void span_clear(gpointer data)
{
    HdElementSpan *span = data;
    g_array_unref(span->attributes);
    g_array_unref(span->texts);
}

static gsize after(const char *text, gsize at, const char *end)
{
    const char *found = strstr(text + at, end);
    return found ? (gsize)(found - text) + strlen(end) : strlen(text);
}

static HdElementSpan read_start_tag(const char *text, gsize start)
{
    HdElementSpan span = {.whole = {start},
                          .heading_end = start + strcspn(text + start, SPACE "/>"),
                          .attributes = g_array_new(FALSE, FALSE, sizeof(HdAttributeSpan)),
                          .texts = g_array_new(FALSE, FALSE, sizeof(HdStretch))};
    for (;;) {
        gsize at = span.heading_end + strspn(text + span.heading_end, SPACE);
        if (strchr("/>", text[at]))
            break;
        gsize quote = at + strcspn(text + at, "\"'");
        span.heading_end = after(text, quote + 1, (char[]){text[quote], '\0'});
        HdAttributeSpan attribute = {{at, at + strcspn(text + at, SPACE "=")},
                                     {quote + 1, span.heading_end - 1}};
        g_array_append_val(span.attributes, attribute);
    }
    span.whole.end = span.inside.start = span.inside.end = after(text, span.heading_end, ">");
    return span;
}

static gsize read_text(const char *text, gsize at, HdElementSpan *holder)
{
    HdStretch run = {at + strspn(text + at, SPACE)};
    at += strcspn(text + at, "<");
    while (g_str_has_prefix(text + at, "<![CDATA[")) {
        at = after(text, at, "]]>");
        at += strcspn(text + at, "<");
    }
    for (run.end = at; run.end > run.start && strchr(SPACE, text[run.end - 1]);)
        run.end--;
    if (holder && run.end > run.start)
        g_array_append_val(holder->texts, run);
    return at;
}

GArray *hd_xml_spans(const char *text)
{
    GArray *spans = g_array_new(FALSE, FALSE, sizeof(HdElementSpan));
    g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(guint));
    g_array_set_clear_func(spans, span_clear);
    for (gsize at = 0;;) {
        HdElementSpan *holder =
            open->len ? &g_array_index(spans, HdElementSpan, g_array_index(open, guint, open->len - 1))
                      : NULL;
        at = read_text(text, at, holder);
        if (!text[at])
            return spans;
        if (text[at + 1] == '!' || text[at + 1] == '?') {
            at = after(text, at + (text[at + 1] == '!' ? strlen("<!--") : 1),
                       text[at + 1] == '!' ? "-->" : "?>");
        } else if (text[at + 1] == '/' && holder) {
            holder->inside.end = at;
            holder->whole.end = at = after(text, at, ">");
            g_array_set_size(open, open->len - 1);
        } else {
            HdElementSpan span = read_start_tag(text, at);
            at = span.whole.end;
            if (text[at - 2] != '/')
                g_array_append_val(open, spans->len);
            g_array_append_val(spans, span);
        }
    }
}

const HdAttributeSpan *hd_span_attribute(const HdElementSpan *span, const char *text, const char *name)
{
    for (guint i = 0; i < span->attributes->len; i++) {
        const HdAttributeSpan *attribute = &g_array_index(span->attributes, HdAttributeSpan, i);
        gsize length = attribute->name.end - attribute->name.start;
        if (length == strlen(name) && strncmp(text + attribute->name.start, name, length) == 0)
            return attribute;
    }
    return NULL;
}
