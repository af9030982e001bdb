/* The text of an XML file with its tree, and the changes to it that keep its layout. */
#pragma once

#include "xml-spans.h"
#include "xml.h"

typedef struct {
    GString *text;
    GArray *spans;    /* HdElementSpan */
    GPtrArray *nodes; /* in the same order. A node's line is its position here, from 1 */
    xmlDoc *tree;
} HdSourceText;

/* A file in another encoding becomes UTF-8. It must be well formed. */
void hd_source_text_init(HdSourceText *source, GBytes *bytes);
void hd_source_text_clear(HdSourceText *source);
/* The changes below move the text alone, so several are made from its end towards its start, and then this.
 */
gboolean hd_source_text_read(HdSourceText *source, const char *name, GError **error);

const HdElementSpan *hd_source_text_span(const HdSourceText *source, const xmlNode *node);
/* The element that begins there, or NULL. */
xmlNode *hd_source_text_node_at(const HdSourceText *source, gsize offset);
char *hd_source_text_copy(const HdSourceText *source, HdStretch stretch);
/* With no indentation of its own. */
char *hd_source_text_markup(const HdSourceText *source, const xmlNode *node);

void hd_source_text_splice(HdSourceText *source, HdStretch stretch, const char *text);
/* NULL takes it away. */
void hd_source_text_set_attribute(HdSourceText *source, const xmlNode *node, const char *name,
                                  const char *value);
void hd_source_text_set_content(HdSourceText *source, const xmlNode *node, const char *content);
/* Empty markup takes its line along. */
void hd_source_text_replace(HdSourceText *source, const xmlNode *node, const char *markup);
/* These give the offset of the new element. */
gsize hd_source_text_add_beside(HdSourceText *source, const xmlNode *sibling, const char *markup,
                                gboolean before);
gsize hd_source_text_append(HdSourceText *source, const xmlNode *parent, const char *markup);

/* With what XML cannot hold as it is made an entity. */
char *hd_xml_escape(const char *text, gboolean in_attribute);
/* With up to `width` spaces taken from each line but the first. */
char *hd_lines_outdent(const char *lines, gsize width);
