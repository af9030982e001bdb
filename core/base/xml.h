/* Reading XML safely, for rulebooks and grimoires alike. */
#pragma once

#include <gio/gio.h>
#include <libxml/tree.h>

enum { HD_MAX_XML_DEPTH = 64, HD_MAX_XML_ATTRIBUTES = 1000 };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)

/* A whole file, refused unread if it has more than `max_mib` MiB. */
GBytes *hd_xml_load(GFile *file, const char *name, guint max_mib, GError **error);
/* The folder of the file itself or, for a symbolic link, of the file that it leads to. May be NULL. */
GFile *hd_file_real_folder(GFile *file);
/* The end of one of GLib's messages about a file, without the path that it repeats: "Permission denied". */
const char *hd_reason_of(const GError *error);

/* A document that has a root, no DOCTYPE and no nesting past the limit. `name` is the file in messages. */
xmlDoc *hd_xml_parse(GBytes *bytes, const char *name, guint max_mib, GError **error);
/* The same, calling `each` as every element directly under the root ends. The rest of the file has not been
 * seen by then, and may yet be refused. */
typedef void (*HdXmlChildFunc)(xmlNode *child, gpointer data);
xmlDoc *hd_xml_parse_each(GBytes *bytes, const char *name, guint max_mib, HdXmlChildFunc each, gpointer data,
                          GError **error);
/* Frees an element's attributes and children, and leaves it its name, line and place. */
void hd_xml_empty(xmlNode *node);

long hd_xml_line(const xmlNode *node);
void hd_xml_set_line(xmlNode *node, long line);
/* The element after `node` in the file, children first, while that is inside `top`; else NULL. */
xmlNode *hd_xml_next(const xmlNode *node, const xmlNode *top);
gboolean hd_xml_is(const xmlNode *node, const char *name);
/* An attribute's value, borrowed from the document, or NULL if it is absent. */
const char *hd_xml_get(const xmlNode *node, const char *name);
const char *hd_xml_value(const xmlAttr *attribute);
