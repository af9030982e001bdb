/* Keep as an Example: a setup's records and its figures, written into the rulebook. */
#include <glib/gi18n-lib.h>

#include "format.h"
#include "misfit.h"
#include "reading.h"
#include "rulebook-edits.h"
#include "typed.h"
#include "writer.h"

static gboolean is_named_in(const xmlNode *record, const char *name)
{
    for (const xmlNode *node = record; node; node = hd_xml_next(node, record))
        for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next)
            if (!xmlStrEqual(attribute->name, BAD_CAST "name") &&
                g_strcmp0(hd_xml_value(attribute), name) == 0)
                return TRUE;
    return FALSE;
}

/* Takes out comments, layout and what changes no figure; if `lean`, the weaves that casters know too. */
static void strip(xmlNode *node, gboolean lean)
{
    xmlUnsetProp(node, BAD_CAST "player");
    for (xmlNode *child = node->children, *next = NULL; child; child = next) {
        next = child->next;
        if (child->type == XML_COMMENT_NODE || xmlIsBlankNode(child) ||
            hd_part_is(child, "description secret detail tag gm-only when then") ||
            (lean && hd_part_is(child, "knows"))) {
            xmlUnlinkNode(child);
            xmlFreeNode(child);
        } else if (child->type == XML_ELEMENT_NODE) {
            strip(child, lean);
        }
    }
}

static xmlNode *record_called(const xmlNode *root, const char *kind, const char *name)
{
    HD_EACH_CHILD(record, root)
    if (hd_xml_is(record, kind) && g_strcmp0(hd_xml_get(record, "name"), name) == 0)
        return record;
    return NULL;
}

/* An example is read with its first weave, caster and scene, so the setup's come before those that they name.
 */
static void put_records(GString *markup, const HdSetup *setup, gboolean lean)
{
    g_autoptr(GBytes) bytes = hd_grimoire_write(setup->grimoire);
    g_autoptr(xmlDoc) tree = hd_xml_parse(bytes, "", HD_MAX_GRIMOIRE_MIB, NULL);
    xmlNode *root = xmlDocGetRootElement(tree);
    strip(root, lean);
    xmlNode *first[] = {record_called(root, "caster", setup->caster->name),
                        record_called(root, "scene", setup->scene->name),
                        record_called(root, "weave", setup->weave->name)};
    g_autoptr(GPtrArray) kept = hd_part_children(root, "house-rule", NULL);
    if (first[0] && first[1])
        xmlSetProp(first[1], BAD_CAST "caster", BAD_CAST setup->caster->name);
    for (guint i = 0; i < G_N_ELEMENTS(first); i++)
        if (first[i])
            g_ptr_array_add(kept, first[i]);
    for (guint i = 0; i < kept->len; i++) {
        xmlNode *record = kept->pdata[i];
        if (hd_xml_is(record, "weave"))
            xmlUnsetProp(record, BAD_CAST "scene");
        HD_EACH_CHILD(other, root)
        if (hd_part_is(other, "caster weave") && is_named_in(record, hd_xml_get(other, "name")) &&
            !g_ptr_array_find(kept, other, NULL))
            g_ptr_array_add(kept, other);
        g_autofree char *text = hd_part_markup(record);
        g_string_append_printf(markup, "  %s\n", text);
    }
}

/* Left out if it cannot be asked. */
static void put_expectation(GString *markup, const HdSetup *setup, const char *function, const char *id)
{
    g_autofree char *text = function ? g_strdup_printf("%s(%s)", function, id) : g_strdup(id);
    const HdFormula *formula = hd_typed_formula(hd_grimoire_rulebook(setup->grimoire)->program, text, NULL);
    double value = 0;
    if (!formula || !hd_setup_ask(setup, formula, &value, NULL))
        return;
    g_autofree char *number = hd_format_plain(round(value * 1e6) / 1e6);
    g_string_append_printf(markup, "  <expect value=\"%s\"%s>%s</expect>\n", number,
                           value == round(value) ? "" : " within=\"0.000001\"", text);
}

static void put_expectations(GString *markup, const HdSetup *setup, const HdReading *reading)
{
    const HdRulebook *book = reading->rulebook;
    put_expectation(markup, setup, NULL, "cost");
    put_expectation(markup, setup, reading->n_blockers ? NULL : "chance",
                    reading->n_blockers ? "blocked" : "success");
    for (guint i = 0; !reading->n_blockers && i < book->figures->len; i++) {
        const HdFigure *figure = book->figures->pdata[i];
        if (figure != book->cost && (figure->is_public || figure == book->drain))
            put_expectation(markup, setup, figure->rolled ? "mean" : NULL, figure->id);
    }
}

static char *free_label(const xmlNode *root, const char *name)
{
    char *label = g_strdup(name);
    guint n = 1;
    for (xmlNode *part = xmlFirstElementChild((xmlNode *)root); part; part = xmlNextElementSibling(part)) {
        if (hd_xml_is(part, "example") && g_strcmp0(hd_xml_get(part, "label"), label) == 0) {
            g_free(label);
            label = g_strdup_printf("%s %u", name, ++n);
            part = xmlFirstElementChild((xmlNode *)root);
        }
    }
    return label;
}

/* NULL, with the reason, unless the example holds. */
static char *try_example(const HdSetup *setup, const HdReading *reading, const char *label, gboolean lean,
                         GError **error)
{
    g_autoptr(GString) markup = g_string_new("<example");
    hd_markup_append_attribute(markup, "label", label);
    put_records(g_string_append(markup, ">\n"), setup, lean);
    put_expectations(markup, setup, reading);
    g_string_append(markup, "</example>");

    g_autoptr(HdRulebookSource) trial = hd_rulebook_source_new(reading->rulebook);
    HdPartPlace place = {0};
    g_autoptr(HdRulebook) book = hd_rulebook_source_add(trial, &place, markup->str, FALSE, error)
                                     ? hd_rulebook_source_load(trial, error)
                                     : NULL;
    g_autoptr(GPtrArray) failures = book ? hd_example_failures(book) : NULL;
    g_autofree char *failure =
        book ? hd_example_failure(failures, hd_rulebook_source_part(trial, place)) : NULL;
    if (failure)
        g_set_error_literal(error, HD_ERROR, HD_ERROR_INVALID, failure);
    return book && !failure ? g_strdup(markup->str) : NULL;
}

gboolean hd_example_keep(HdRulebookSource *source, const HdSetup *setup, HdPartPlace *place, GError **error)
{
    g_autoptr(HdReading) reading =
        hd_setup_check_mended(setup, error) ? hd_reading_new(setup, HD_READ_BRIEF, error) : NULL;
    if (!reading)
        return FALSE;
    *place = (HdPartPlace){0};
    g_autofree char *label = free_label(hd_rulebook_source_part(source, *place), setup->weave->name);
    g_autofree char *markup = try_example(setup, reading, label, TRUE, NULL);
    if (!markup)
        markup = try_example(setup, reading, label, FALSE, error);
    return markup && hd_rulebook_source_add(source, place, markup, FALSE, error);
}
