/* Formatted text: a description or a secret, parsed from its Markdown. It is a tree of blocks that owns its
 * parts and never changes. Whatever shows it need take no care of its own: HTML has become text, a picture
 * has become its words, and a link is http, https or mailto. */
#pragma once

#include <glib.h>

typedef enum { HD_SPAN_BOLD, HD_SPAN_ITALIC, HD_SPAN_CODE, HD_SPAN_LINK } HdSpanKind;

/* Bytes of a block's text. Spans nest, and one comes before those within it. */
typedef struct {
    HdSpanKind kind;
    guint start, end;
    char *link;
} HdSpan;

typedef enum {
    /* These have text. */
    HD_PROSE_PARAGRAPH,
    HD_PROSE_HEADING,
    HD_PROSE_CODE,
    HD_PROSE_CELL,
    /* These have children. */
    HD_PROSE_WHOLE,
    HD_PROSE_QUOTE,
    HD_PROSE_LIST,  /* of items */
    HD_PROSE_ITEM,  /* whose `text` is its bullet or number */
    HD_PROSE_TABLE, /* of rows, the first being its head */
    HD_PROSE_ROW,   /* of cells, as many in each */
    HD_PROSE_RULE,  /* which has none */
} HdProseKind;

typedef struct {
    HdProseKind kind;
    char *text;          /* never NULL; a typed line break is "\n" */
    GArray *spans;       /* HdSpan */
    GPtrArray *children; /* HdProse */
    gboolean right_to_left;
    guint level;  /* of a heading, from 1 */
    int start;    /* a numbered list's first number, or -1 */
    double align; /* of a cell: 0 for the start of its column, 0.5 or 1 */
} HdProse;

/* NULL if `markdown` is NULL or says nothing. */
HdProse *hd_prose_parse(const char *markdown);
/* The same for a page of Heddle's own manual, never for a user's text: its lines run on, and every link is
 * kept, a picture being a link to its file. */
HdProse *hd_prose_parse_manual(const char *markdown);
/* NULL is allowed. */
void hd_prose_free(HdProse *prose);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdProse, hd_prose_free)

static inline const HdProse *hd_prose_child(const HdProse *prose, guint position)
{
    return prose->children->pdata[position];
}

/* Its words alone, a line for each paragraph, item or row. */
char *hd_prose_to_plain(const HdProse *prose);
/* Blocks of HTML. A heading of level 1 becomes <h`first_level`>, to sit under the page's own. */
char *hd_prose_to_html(const HdProse *prose, guint first_level);
/* Markdown that any reader shows as Heddle does, without a last line break. */
char *hd_prose_to_markdown(const HdProse *prose, guint first_level);

/* Calls back for each stretch of a block's text and at both ends of each span, in order. */
typedef struct {
    void (*text)(GString *out, const HdProse *block, guint start, guint end, const HdSpan *within);
    void (*edge)(GString *out, const HdProse *block, const HdSpan *span, gboolean opens);
} HdSpanWriter;
void hd_prose_write_spans(const HdProse *block, const HdSpanWriter *writer, GString *out);

/* By most of its letters, since "3d6" may well begin a Hebrew sentence. `length` is in bytes, or -1. */
gboolean hd_text_is_right_to_left(const char *text, gssize length);
