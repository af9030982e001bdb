#include "loader.h"

#include <glib/gi18n-lib.h>

#include "parse.h"

void hd_loader_fail(HdLoader *loader, const xmlNode *node, const char *format, ...)
{
    if (loader->error)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    hd_fail_at(&loader->error, HD_ERROR_INVALID, loader->program->file, hd_xml_line(node), "%s", message);
    loader->culprit = node;
}

static gboolean is_abandoned(const HdFormula *formula)
{
    return formula && formula->state == HD_CHECKING;
}

/* A formula that the checker gave up on would seem to its next user to depend on itself. */
static void lose_abandoned(HdLoader *loader)
{
    for (guint i = 0; i < loader->book->figures->len; i++) {
        const HdFigure *figure = loader->book->figures->pdata[i];
        hd_faults_lose(loader->faults, is_abandoned(figure->formula) ? figure->id : NULL);
    }
    g_autoptr(GList) functions = g_hash_table_get_values(loader->program->functions);
    for (const GList *at = functions; at; at = at->next) {
        const HdFunction *function = at->data;
        hd_faults_lose(loader->faults, is_abandoned(function->formula) ? function->id : NULL);
    }
    for (guint i = 0; i < loader->all_fields->len; i++) {
        const HdField *field = loader->all_fields->pdata[i];
        if (is_abandoned(field->computed_default) || is_abandoned(field->computed_min) ||
            is_abandoned(field->computed_max))
            hd_faults_lose(loader->faults, field->id);
    }
}

/* As in "area must be the id of…", which does not say the id that was lost. */
static gboolean is_about_lost(const HdLoader *loader)
{
    const HdErrorPlace *place = hd_error_place(loader->error);
    const xmlNode *node = place ? loader->culprit : NULL;
    for (const xmlAttr *attribute = node ? node->properties : NULL; attribute; attribute = attribute->next)
        if (g_str_has_prefix(place->text, (const char *)attribute->name) &&
            g_hash_table_contains(loader->faults->lost, hd_xml_value(attribute)))
            return TRUE;
    return FALSE;
}

void hd_loader_go_on(HdLoader *loader)
{
    if (!loader->error || !loader->faults || loader->faults->stopped)
        return;
    if (!is_about_lost(loader))
        hd_faults_add(loader->faults, g_error_copy(loader->error));
    loader->culprit = NULL;
    lose_abandoned(loader);
    if (!loader->faults->stopped)
        g_clear_error(&loader->error);
}

/* Its position among the space-separated `words`, or -1. */
static int find_word(const char *words, const char *word)
{
    gsize length = strlen(word);
    for (int position = 0; *words; position++) {
        gsize here = strcspn(words, " ");
        if (here == length && strncmp(words, word, length) == 0)
            return position;
        words += here + (words[here] == ' ');
    }
    return -1;
}

static char *list_words(const char *words)
{
    GString *list = g_string_new(*words ? words : _("nothing"));
    g_string_replace(list, " ", ", ", 0);
    return g_string_free(list, FALSE);
}

gboolean hd_loader_allow(HdLoader *loader, const xmlNode *node, const char *attributes, const char *children)
{
    for (const xmlAttr *attribute = node->properties; attributes && attribute; attribute = attribute->next) {
        if (!attribute->ns && find_word(attributes, (const char *)attribute->name) < 0) {
            g_autofree char *allowed = list_words(attributes);
            hd_loader_fail(loader, node, _("<%s> has no attribute “%s”; it takes %s"), node->name,
                           attribute->name, allowed);
        }
    }
    for (xmlNode *child = xmlFirstElementChild((xmlNode *)node); child;
         child = xmlNextElementSibling(child)) {
        if (children && find_word(children, (const char *)child->name) < 0) {
            g_autofree char *allowed = list_words(children);
            hd_loader_fail(loader, child, _("<%s> cannot stand in <%s>, which holds %s"), child->name,
                           node->name, allowed);
        }
    }
    return !loader->error;
}

/* As gettext's extractor does, so that the text is found in a catalogue. */
static const char *keep_spaced(HdLoader *loader, const char *text)
{
    if (!text)
        return NULL;
    char *kept = g_string_chunk_insert(loader->program->strings, text);
    char *out = kept;
    for (; *text; text++) {
        if (!g_ascii_isspace(*text))
            *out++ = *text;
        else if (out > kept && out[-1] != ' ')
            *out++ = ' ';
    }
    out[out > kept && out[-1] == ' ' ? -1 : 0] = '\0';
    return *kept ? kept : NULL;
}

static char *own_text(const xmlNode *node)
{
    GString *text = g_string_new(NULL);
    for (const xmlNode *child = node->children; child; child = child->next)
        if (child->type == XML_TEXT_NODE)
            g_string_append(text, (const char *)child->content);
    return g_string_free(text, FALSE);
}

const char *hd_loader_get(HdLoader *loader, const xmlNode *node, const char *attribute)
{
    return keep_spaced(loader, hd_xml_get(node, attribute));
}

const char *hd_loader_content(HdLoader *loader, const xmlNode *node)
{
    g_autofree char *text = own_text(node);
    return keep_spaced(loader, text);
}

const char *hd_loader_need(HdLoader *loader, const xmlNode *node, const char *attribute)
{
    const char *value = attribute ? hd_loader_get(loader, node, attribute) : hd_loader_content(loader, node);
    if (!value && attribute)
        hd_loader_fail(loader, node, _("<%s> needs the attribute “%s”"), node->name, attribute);
    else if (!value)
        hd_loader_fail(loader, node, _("<%s> cannot be empty"), node->name);
    return value ? value : "";
}

const char *hd_loader_id(HdLoader *loader, const xmlNode *node, gboolean name)
{
    const char *id = hd_loader_need(loader, node, "id");
    const char *letters =
        name ? "abcdefghijklmnopqrstuvwxyz0123456789_" : "abcdefghijklmnopqrstuvwxyz0123456789_-";
    if (id[strspn(id, letters)] || strlen(id) > 64 || (name && !g_ascii_isalpha(*id)))
        hd_loader_fail(
            loader, node,
            name ? _("the id “%s” must be up to 64 lower-case letters, digits and _, a letter first")
                 : _("the id “%s” must be up to 64 lower-case letters, digits, - and _"),
            id);
    return id;
}

static gboolean parse_as(HdKind kind, const char *attribute, const char *text, double *value, GError **error)
{
    HdField like = {.id = attribute, .kind = kind, .min = -1e9, .max = 1e9, .step = 1};
    return hd_field_parse(&like, text, value, error);
}

gboolean hd_loader_flag(HdLoader *loader, const xmlNode *node, const char *attribute)
{
    const char *text = hd_xml_get(node, attribute);
    g_autoptr(GError) error = NULL;
    double value = 0;
    if (text && !parse_as(HD_KIND_FLAG, attribute, text, &value, &error))
        hd_loader_fail(loader, node, "%s", error->message);
    return value != 0;
}

gboolean hd_loader_is_number(const char *text, double *value)
{
    char *end = NULL;
    *value = g_ascii_strtod(text, &end);
    return end > text && !text[strspn(text, " +-.0123456789")] && !end[strspn(end, " ")] &&
           fabs(*value) <= 1e12;
}

double hd_loader_number(HdLoader *loader, const xmlNode *node, const char *attribute, double otherwise)
{
    const char *text =
        isnan(otherwise) ? hd_loader_need(loader, node, attribute) : hd_xml_get(node, attribute);
    double value = otherwise;
    if (text && !hd_loader_is_number(text, &value))
        hd_loader_fail(loader, node, _("%s is “%s”, but must be a number such as 3 or -0.25"), attribute,
                       text);
    return loader->error ? 1 : value;
}

guint hd_loader_word(HdLoader *loader, const xmlNode *node, const char *attribute, const char *words)
{
    const char *word = hd_xml_get(node, attribute);
    int position = word ? find_word(words, word) : 0;
    if (position < 0) {
        g_autofree char *allowed = list_words(words);
        hd_loader_fail(loader, node, _("%s is “%s”, but must be one of %s"), attribute, word, allowed);
    }
    return (guint)MAX(position, 0);
}

static gpointer look_up(HdLoader *loader, const xmlNode *node, GHashTable *table, const char *id)
{
    gpointer found = id ? g_hash_table_lookup(table, id) : NULL;
    if (id && !found) {
        g_autofree gpointer *ids = g_hash_table_get_keys_as_array(table, NULL);
        const char *nearest = hd_near(id, (const char *const *)ids);
        if (nearest)
            hd_loader_fail(loader, node, _("“%s” is not known here; the nearest is “%s”"), id, nearest);
        else
            hd_loader_fail(loader, node, _("“%s” is not known here"), id);
    }
    return found;
}

const HdChoices *hd_loader_choices(HdLoader *loader, const xmlNode *node, const char *id)
{
    return look_up(loader, node, loader->program->choices, id);
}

const HdFigure *hd_loader_figure(HdLoader *loader, const xmlNode *node, const char *id)
{
    return look_up(loader, node, loader->program->figures, id);
}

gboolean hd_loader_claim(HdLoader *loader, const xmlNode *node, const char *id)
{
    static const char *const engines[] = {"outcome",  "outcomes", "success", "blocked",
                                          "elements", "tones",    NULL};
    const HdProgram *program = loader->program;
    if (hd_is_reserved(id) || g_strv_contains(engines, id))
        hd_loader_fail(loader, node, _("“%s” is a word of the language; choose another name"), id);
    if (g_hash_table_contains(program->figures, id) || g_hash_table_contains(program->functions, id) ||
        g_hash_table_contains(program->choices, id) || g_hash_table_contains(program->lists, id))
        hd_loader_fail(loader, node, _("the id “%s” is taken; each must be used once"), id);
    return !loader->error;
}

HdFormula *hd_loader_parse(HdLoader *loader, const xmlNode *node, const char *attribute)
{
    g_autofree char *text = attribute ? g_strdup(hd_xml_get(node, attribute)) : own_text(node);
    if (loader->error || !text || (!attribute && !text[strspn(text, " \t\r\n")]))
        return NULL;
    HdNode *root = hd_parse(loader->program, text, hd_xml_line(node), &loader->error);
    if (!root)
        loader->culprit = node;
    return root ? hd_program_formula(loader->program, root) : NULL;
}

HdFormula *hd_loader_formula(HdLoader *loader, const xmlNode *node, const char *attribute,
                             const HdScope *scope, HdTypeKind kind, HdAllow allow)
{
    HdFormula *formula = hd_loader_parse(loader, node, attribute);
    HdType want = {.kind = kind};
    return formula && hd_check(loader->program, formula->root, scope, &want, allow, &loader->error) ? formula
                                                                                                    : NULL;
}

HdFormula *hd_loader_tone(HdLoader *loader, const xmlNode *node, const HdScope *scope, HdAllow allow)
{
    const char *text = hd_xml_get(node, "tone");
    const HdOption *plain = text ? hd_choices_find(loader->tones, text) : NULL;
    HdFormula *formula = NULL;
    if (plain) {
        formula =
            hd_program_formula(loader->program, hd_program_node(loader->program, HD_OP_NUMBER, 0, 0, NULL));
        formula->root->number = plain->value;
    } else {
        formula = hd_loader_formula(loader, node, "tone", scope, HD_TYPE_OF_CHOICE, allow);
    }
    if (formula && !formula->root->type.choices)
        formula->root->type.choices = loader->tones;
    return formula;
}

HdLoop *hd_loader_loop(HdLoader *loader, const xmlNode *node, HdScope *scope, HdAllow allow)
{
    const char *text = hd_xml_get(node, "for");
    if (!text || loader->error)
        return NULL;
    HdLoop *loop = hd_parse_loop(loader->program, text, hd_xml_line(node), &loader->error);
    return loop && hd_check_loop(loader->program, loop, scope, allow, &loader->error) ? loop : NULL;
}

HdText *hd_loader_text(HdLoader *loader, const xmlNode *node, const HdScope *scope, HdAllow allow)
{
    const char *source = hd_loader_content(loader, node);
    if (!hd_loader_allow(loader, node, NULL, ""))
        return NULL;
    HdText *text = hd_text_compile(loader->program, source ? source : "", hd_xml_line(node), scope, allow,
                                   &loader->error);
    if (text)
        text->when = hd_loader_formula(loader, node, "when", scope, HD_TYPE_OF_FLAG, allow);
    if (text && text->when)
        text->traits |= text->when->root->traits;
    return text;
}

HdText *hd_loader_chain(HdLoader *loader, const xmlNode *node, const HdScope *scope, HdAllow allow,
                        HdText **chain)
{
    for (guint length = 0; *chain; chain = &(*chain)->next)
        if (++length == HD_MAX_NESTING)
            hd_loader_fail(loader, node, _("there are too many <%s> here; the limit is %d"), node->name,
                           HD_MAX_NESTING);
    *chain = hd_loader_text(loader, node, scope, allow);
    return *chain;
}
