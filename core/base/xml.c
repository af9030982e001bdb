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
    const char *text;
    gsize size;
    HdXmlChildFunc each;
    gpointer data;
    gsize n_fed;   /* bytes that the parser has had */
    int ns_before; /* its `nsNr` after the last whole start tag */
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
    if (problem->code == XML_I18N_CONV_FAILED || problem->code == XML_ERR_INVALID_ENCODING ||
        (problem->code == XML_ERR_INVALID_CHAR && strstr(text, "UTF-8")))
        hd_fail_at(&parse->error, HD_ERROR_INVALID, parse->name, problem->line,
                   _("the file is not in the encoding that its first line declares; save it as UTF-8"));
    else if (problem->code == XML_ERR_NAME_REQUIRED &&
             g_strstr_len(parse->text, (gssize)parse->size, "\n<<<<<<< "))
        hd_fail_at(&parse->error, HD_ERROR_INVALID, parse->name, problem->line,
                   _("a merge is unfinished; keep one version of the lines between <<<<<<< and >>>>>>>, and "
                     "remove the marks"));
    else if (problem->code == XML_ERR_NAME_REQUIRED || problem->code == XML_ERR_ENTITYREF_SEMICOL_MISSING ||
             problem->code == XML_ERR_LT_IN_ATTRIBUTE)
        hd_fail_at(&parse->error, HD_ERROR_INVALID, parse->name, problem->line,
                   _("this is not well-formed XML (%s); in text, write & as &amp; and < as &lt;"), text);
    else
        hd_fail_at(&parse->error, HD_ERROR_INVALID, parse->name, problem->line,
                   _("this is not well-formed XML (%s)"), text);
    hd_error_place(parse->error)->column = (guint)MAX(problem->int2, 0);
}

static void on_doctype(void *data, const xmlChar *name, const xmlChar *external, const xmlChar *system)
{
    stop(data, HD_ERROR_LIMIT, xmlSAX2GetLineNumber(data), _("a DOCTYPE is not allowed; remove it"));
}

static void refuse_attributes(xmlParserCtxt *context)
{
    Parse *parse = context->_private;
    if (!parse->error)
        hd_fail_at(&parse->error, HD_ERROR_LIMIT, parse->name, xmlSAX2GetLineNumber(context),
                   _("an element has too many attributes; the limit is %d"), HD_MAX_XML_ATTRIBUTES);
}

/* Gives the parser its next few bytes, or none once the file has been refused. */
static int feed(void *data, char *buffer, int room)
{
    xmlParserCtxt *context = data;
    Parse *parse = context->_private;
#if LIBXML_VERSION < 21200
    /* These versions compare every pair of attributes before they report the element, so it is caught half
     * read. One takes five slots, in an array that doubles; a namespace takes two. */
    if (context->maxatts > 2 * 5 * (HD_MAX_XML_ATTRIBUTES + 1) ||
        context->nsNr - parse->ns_before > 2 * HD_MAX_XML_ATTRIBUTES)
        refuse_attributes(context);
#endif
    gsize n = parse->error ? 0 : MIN((gsize)room, parse->size - parse->n_fed);
    if (n > 0)
        memcpy(buffer, parse->text + parse->n_fed, n);
    parse->n_fed += n;
    return (int)n;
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
    if (n_attributes + n_namespaces > HD_MAX_XML_ATTRIBUTES) {
        refuse_attributes(context);
        xmlStopParser(context);
        return;
    }
#if LIBXML_VERSION < 21200
    ((Parse *)context->_private)->ns_before = context->nsNr;
#endif
    xmlSAX2StartElementNs(context, name, prefix, uri, n_namespaces, namespaces, n_attributes, n_defaulted,
                          attributes);
    /* An element's own `line` stops at 65,535, past which libxml2 guesses from its neighbours. */
    if (context->node)
        context->node->_private = GSIZE_TO_POINTER(xmlSAX2GetLineNumber(context));
}

static void on_element_end(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
    xmlParserCtxt *context = data;
    const Parse *parse = context->_private;
    xmlNode *node = context->node;
    xmlSAX2EndElementNs(context, name, prefix, uri);
    if (!parse->each || parse->error || !context->node || context->node->parent->type != XML_DOCUMENT_NODE)
        return;
    parse->each(node, parse->data);
    xmlSetStructuredErrorFunc(context, on_error); /* `each` may have parsed another file */
}

static gboolean check_size(guint64 size, const char *name, guint max_mib, GError **error)
{
    return size <= (guint64)max_mib << 20 ||
           hd_fail_at(error, HD_ERROR_LIMIT, name, 0, _("the file is too large; the limit is %u MiB"),
                      max_mib);
}

/* A pipe or a device has no size to go by, so the reading itself stops just past the limit. */
static GBytes *read_at_most(GFile *file, gsize expected, gsize most, GError **error)
{
    enum { BLOCK = 1 << 16 };
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, error);
    g_autoptr(GString) text = g_string_sized_new(expected + BLOCK);
    gssize n = stream ? 1 : -1;
    while (n > 0 && text->len <= most) {
        gsize length = text->len;
        g_string_set_size(text, length + BLOCK);
        n = g_input_stream_read(G_INPUT_STREAM(stream), text->str + length, BLOCK, NULL, error);
        g_string_truncate(text, length + (gsize)MAX(n, 0));
    }
    return n < 0 ? NULL : g_string_free_to_bytes(g_steal_pointer(&text));
}

GBytes *hd_xml_load(GFile *file, const char *name, guint max_mib, GError **error)
{
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, G_FILE_ATTRIBUTE_STANDARD_SIZE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
    guint64 size = info ? g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_STANDARD_SIZE) : 0;
    if (!check_size(size, name, max_mib, error))
        return NULL;
    g_autoptr(GError) cause = NULL;
    g_autoptr(GBytes) bytes = read_at_most(file, size, (gsize)max_mib << 20, &cause);
    if (!bytes) {
        g_set_error(error, cause->domain, cause->code, "%s: %s", name, hd_reason_of(cause));
        return NULL;
    }
    return check_size(g_bytes_get_size(bytes), name, max_mib, error) ? g_steal_pointer(&bytes) : NULL;
}

const char *hd_reason_of(const GError *error)
{
    const char *reason = g_strrstr(error->message, ": ");
    return reason ? reason + strlen(": ") : error->message;
}

/* An editor that saves with a byte-order mark leaves the declaration as it was, so the mark is the truth. */
static int options_for(const char *text, gsize size)
{
    gboolean marked = size >= 3 && (memcmp(text, "\xEF\xBB\xBF", 3) == 0 ||
                                    memcmp(text, "\xFF\xFE", 2) == 0 || memcmp(text, "\xFE\xFF", 2) == 0);
    /* HUGE lifts libxml2's own limits, so that it is one of Heddle's that is met, and named. */
    return XML_PARSE_NONET | XML_PARSE_HUGE | XML_PARSE_BIG_LINES | XML_PARSE_NOCDATA | XML_PARSE_COMPACT |
           (marked ? XML_PARSE_IGNORE_ENC : 0);
}

xmlDoc *hd_xml_parse(GBytes *bytes, const char *name, guint max_mib, GError **error)
{
    return hd_xml_parse_each(bytes, name, max_mib, NULL, NULL, error);
}

xmlDoc *hd_xml_parse_each(GBytes *bytes, const char *name, guint max_mib, HdXmlChildFunc each, gpointer data,
                          GError **error)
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

    Parse parse = {name, text, size, each, data};
    xmlParserCtxt *context = xmlNewParserCtxt();
    context->_private = &parse;
    context->sax->serror = on_error;
    context->sax->internalSubset = on_doctype;
    context->sax->startElementNs = on_element;
    context->sax->endElementNs = on_element_end;
    /* Failures to decode come by this handler, which is the thread's own, or else go to stderr. */
    xmlSetStructuredErrorFunc(context, on_error);
    g_autoptr(xmlDoc) document =
        xmlCtxtReadIO(context, feed, NULL, context, NULL, NULL, options_for(text, size));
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

void hd_xml_empty(xmlNode *node)
{
    xmlFreeNodeList(g_steal_pointer(&node->children));
    xmlFreePropList(g_steal_pointer(&node->properties));
    node->last = NULL;
}

long hd_xml_line(const xmlNode *node)
{
    return node && node->_private ? (long)GPOINTER_TO_SIZE(node->_private) : xmlGetLineNo(node);
}

void hd_xml_set_line(xmlNode *node, long line)
{
    node->_private = GSIZE_TO_POINTER(line);
}

xmlNode *hd_xml_next(const xmlNode *node, const xmlNode *top)
{
    xmlNode *next = xmlFirstElementChild((xmlNode *)node);
    for (; !next && node != top; node = node->parent)
        next = xmlNextElementSibling((xmlNode *)node);
    return next;
}

GFile *hd_file_real_folder(GFile *file)
{
    g_autofree char *path = g_file_is_native(file) ? realpath(g_file_peek_path(file), NULL) : NULL;
    gboolean linked = path && g_file_test(g_file_peek_path(file), G_FILE_TEST_IS_SYMLINK);
    g_autoptr(GFile) real = linked ? g_file_new_for_path(path) : g_object_ref(file);
    return g_file_get_parent(real);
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
