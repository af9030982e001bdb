#include "xml.h"

#include <glib/gi18n-lib.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>

#include "errors.h"

#if LIBXML_VERSION >= 21200
typedef const xmlError XmlError;
#else
typedef xmlError XmlError;
#endif

typedef struct {
    const char *name;
    GError *error; /* the first: later ones are its echoes */
} Parse;

static void stop(xmlParserCtxt *context, HdError code, long line, const char *message)
{
    Parse *parse = context->_private;
    if (!parse->error)
        hd_fail_at(&parse->error, code, parse->name, line, "%s", message);
    xmlStopParser(context);
}

static void on_error(void *data, XmlError *problem)
{
    Parse *parse = ((xmlParserCtxt *)data)->_private;
    if (problem->level < XML_ERR_ERROR || problem->code == XML_ERR_DOCUMENT_EMPTY || parse->error)
        return;
    g_autofree char *text = g_utf8_make_valid(problem->message ? problem->message : "", -1);
    g_strdelimit(g_strstrip(text), "\n", ' ');
    if (problem->code == XML_I18N_CONV_FAILED ||
        (problem->code == XML_ERR_INVALID_CHAR && strstr(text, "UTF-8")))
        hd_fail_at(&parse->error, HD_ERROR_INVALID, parse->name, problem->line,
                   _("the file is not in the encoding that its first line declares; save it as UTF-8"));
    else if (problem->code == XML_ERR_NAME_REQUIRED || problem->code == XML_ERR_ENTITYREF_SEMICOL_MISSING ||
             problem->code == XML_ERR_LT_IN_ATTRIBUTE)
        hd_fail_at(&parse->error, HD_ERROR_INVALID, parse->name, problem->line,
                   _("this is not well-formed XML (%s); in text, write & as &amp; and < as &lt;"), text);
    else
        hd_fail_at(&parse->error, HD_ERROR_INVALID, parse->name, problem->line,
                   _("this is not well-formed XML (%s)"), text);
}

static void on_doctype(void *data, const xmlChar *name, const xmlChar *external, const xmlChar *system)
{
    stop(data, HD_ERROR_LIMIT, xmlSAX2GetLineNumber(data), _("a DOCTYPE is not allowed; remove it"));
}

static void on_element(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                       int n_namespaces, const xmlChar **namespaces, int n_attributes, int n_defaulted,
                       const xmlChar **attributes)
{
    xmlParserCtxt *context = data;
    guint depth = 0;
    for (const xmlNode *open = context->node; open && open->type == XML_ELEMENT_NODE; open = open->parent)
        depth++;
    if (depth >= HD_MAX_XML_DEPTH) {
        g_autofree char *message =
            g_strdup_printf(_("elements are nested too deeply; the limit is %d"), HD_MAX_XML_DEPTH);
        stop(context, HD_ERROR_LIMIT, xmlSAX2GetLineNumber(context), message);
        return;
    }
    xmlSAX2StartElementNs(context, name, prefix, uri, n_namespaces, namespaces, n_attributes, n_defaulted,
                          attributes);
    /* An element's own `line` stops at 65,535, past which libxml2 guesses from its neighbours. */
    if (context->node)
        context->node->_private = GINT_TO_POINTER(xmlSAX2GetLineNumber(context));
}

static gboolean check_size(guint64 size, const char *name, guint max_mib, GError **error)
{
    return size <= (guint64)max_mib << 20 ||
           hd_fail_at(error, HD_ERROR_LIMIT, name, 0, _("the file is too large; the limit is %u MiB"),
                      max_mib);
}

GBytes *hd_xml_load(GFile *file, const char *name, guint max_mib, char **etag, GError **error)
{
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, G_FILE_ATTRIBUTE_STANDARD_SIZE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
    if (info && !check_size((guint64)g_file_info_get_size(info), name, max_mib, error))
        return NULL;
    GBytes *bytes = g_file_load_bytes(file, NULL, etag, error);
    if (!bytes)
        g_prefix_error(error, "%s: ", name);
    return bytes;
}

xmlDoc *hd_xml_parse(GBytes *bytes, const char *name, guint max_mib, GError **error)
{
    static gsize ready;
    if (g_once_init_enter(&ready)) {
        xmlInitParser();
        g_once_init_leave(&ready, 1);
    }
    gsize size = 0;
    const char *text = g_bytes_get_data(bytes, &size);
    if (!check_size(size, name, max_mib, error))
        return NULL;

    Parse parse = {.name = name};
    xmlParserCtxt *context = xmlNewParserCtxt();
    context->_private = &parse;
    context->sax->serror = on_error;
    context->sax->internalSubset = on_doctype;
    context->sax->startElementNs = on_element;
    /* Failures to decode come by this handler, which is the thread's own, or else go to stderr. */
    xmlSetStructuredErrorFunc(context, on_error);
    g_autoptr(xmlDoc) document = xmlCtxtReadMemory(context, text, (int)size, NULL, NULL,
                                                   XML_PARSE_NONET | XML_PARSE_BIG_LINES | XML_PARSE_NOCDATA);
    xmlSetStructuredErrorFunc(NULL, NULL);
    xmlFreeParserCtxt(context);

    if (parse.error)
        g_propagate_error(error, parse.error);
    else if (!document || !xmlDocGetRootElement(document))
        hd_fail_at(error, HD_ERROR_INVALID, name, 1, _("the file is empty, or is not XML"));
    else
        return g_steal_pointer(&document);
    return NULL;
}

long hd_xml_line(const xmlNode *node)
{
    return node && node->_private ? GPOINTER_TO_INT(node->_private) : xmlGetLineNo(node);
}

gboolean hd_xml_is(const xmlNode *node, const char *name)
{
    return node->type == XML_ELEMENT_NODE && strcmp((const char *)node->name, name) == 0;
}

/* With no DOCTYPE there are no entities, so a value is at most one text node. */
const char *hd_xml_value(const xmlAttr *attribute)
{
    return attribute->children && attribute->children->content ? (const char *)attribute->children->content
                                                               : "";
}

const char *hd_xml_get(const xmlNode *node, const char *name)
{
    for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next)
        if (!attribute->ns && strcmp((const char *)attribute->name, name) == 0)
            return hd_xml_value(attribute);
    return NULL;
}
