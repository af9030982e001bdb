/* Loading what teaches a system: answers, terms, rulings, reference, combinations, lessons, worked examples
 * and ready casters. */
#include <glib/gi18n-lib.h>

#include "loader.h"

#define RECORDS "house-rule caster weave scene"

/* An extension that has its own formula for a figure would be misdescribed by its parent's words. */
static gboolean is_outdated(const xmlNode *answer, const HdFigure *figure)
{
    const char *written_in = hd_line_file(hd_xml_line(answer), NULL);
    return written_in && figure->line > 0 && !hd_line_file(figure->line, NULL);
}

void hd_load_answer(HdLoader *loader, const xmlNode *node)
{
    hd_loader_allow(loader, node, "of", "say");
    GArray *says = hd_program_array(loader->program, sizeof(HdCellRule));
    g_auto(GStrv) ids = g_strsplit(hd_loader_need(loader, node, "of"), " ", -1);
    guint before = loader->rules->answers->len;
    for (char **id = ids; *id && !loader->error; id++) {
        HdAnswerRule answer = {hd_loader_figure(loader, node, *id), says};
        if (answer.figure && !is_outdated(node, answer.figure))
            g_array_append_val(loader->rules->answers, answer);
    }
    if (loader->rules->answers->len == before)
        return;
    if (!xmlFirstElementChild((xmlNode *)node))
        hd_loader_fail(loader, node, _("<%s> needs at least one <%s>"), node->name, "say");
    HD_FOR_CHILDREN (loader, child, node) {
        HdScope scope = {0};
        hd_loader_allow(loader, child, "for when", "");
        HdCellRule say = {hd_loader_loop(loader, child, &scope, HD_ALLOW_QUESTIONS)};
        say.text = hd_loader_text(loader, child, &scope, HD_ALLOW_QUESTIONS);
        g_array_append_val(says, say);
    }
}

void hd_load_term(HdLoader *loader, const xmlNode *node)
{
    HdGameTerm *term = hd_program_new0(loader->program, HdGameTerm, 1);
    hd_loader_allow(loader, node, "label also", "");
    *term = (HdGameTerm){hd_loader_need(loader, node, "label"), hd_loader_get(loader, node, "also"),
                         hd_loader_need(loader, node, NULL)};
    g_ptr_array_add(loader->book->terms, term);
}

void hd_load_ruling(HdLoader *loader, const xmlNode *node)
{
    HdRuling *ruling = hd_program_new0(loader->program, HdRuling, 1);
    hd_loader_allow(loader, node, "label on when", "");
    *ruling = (HdRuling){hd_loader_need(loader, node, "label"), hd_loader_need(loader, node, NULL)};
    ruling->when = hd_loader_formula(loader, node, "when", &(HdScope){0}, HD_TYPE_OF_FLAG, HD_ALLOW_PLAIN);
    g_ptr_array_add(loader->book->rulings, ruling);

    const char *on = hd_loader_get(loader, node, "on");
    g_auto(GStrv) ids = g_strsplit(on ? on : "", " ", -1);
    for (char **id = ids; *id && !loader->error; id++) {
        const HdFigure *figure = hd_loader_figure(loader, node, *id);
        if (figure)
            g_ptr_array_add(figure->rulings, ruling);
    }
}

void hd_load_reference(HdLoader *loader, const xmlNode *node)
{
    HdReference *reference = hd_program_new0(loader->program, HdReference, 1);
    hd_loader_allow(loader, node, "label summary", "say");
    *reference = (HdReference){.label = hd_loader_need(loader, node, "label"),
                               .says = hd_program_pointers(loader->program),
                               .summary = hd_loader_flag(loader, node, "summary")};
    HD_FOR_CHILDREN (loader, child, node)
        if (hd_loader_allow(loader, child, "when", ""))
            g_ptr_array_add(reference->says, hd_loader_text(loader, child, &(HdScope){0}, HD_ALLOW_PLAIN));
    if (reference->says->len == 0)
        reference->text = hd_loader_need(loader, node, NULL);
    else if (hd_loader_content(loader, node))
        hd_loader_fail(loader, node, _("<%s> holds words or <say>, but not both"), node->name);
    g_ptr_array_add(loader->book->references, reference);
}

static double parse_as(HdLoader *loader, const xmlNode *node, const char *attribute, HdKind kind,
                       const HdChoices *choices)
{
    g_autoptr(GError) error = NULL;
    double value = 0;
    if (!hd_field_parse(&(HdField){.id = attribute, .kind = kind, .choices = choices},
                        hd_loader_need(loader, node, attribute), &value, &error))
        hd_loader_fail(loader, node, "%s", error->message);
    return value;
}

void hd_load_combination(HdLoader *loader, const xmlNode *node)
{
    enum { MAX_COMBINATIONS = 5000 };
    const HdRulebook *book = loader->book;
    HdCombination *combination = hd_program_new0(loader->program, HdCombination, 1);
    hd_loader_allow(loader, node, book->plait.form ? "of form line suggested" : "of line suggested", "");
    combination->elements = (guint32)parse_as(loader, node, "of", HD_KIND_SET, book->elements);
    if (book->plait.form && hd_xml_get(node, "form"))
        combination->form =
            hd_choices_get(book->plait.form->choices,
                           parse_as(loader, node, "form", HD_KIND_CHOICE, book->plait.form->choices));
    combination->line = hd_loader_need(loader, node, "line");
    combination->text = hd_loader_need(loader, node, NULL);
    combination->suggested = hd_loader_flag(loader, node, "suggested");
    if (hd_rulebook_combination(book, combination->elements, combination->form))
        hd_loader_fail(loader, node, _("this combination is described already"));
    if (book->combinations->len == MAX_COMBINATIONS)
        hd_loader_fail(loader, node, _("there are too many <%s> here; the limit is %d"), node->name,
                       MAX_COMBINATIONS);
    g_ptr_array_add(book->combinations, combination);
}

typedef struct {
    GString *text;
    long line; /* of the rulebook, that the text has reached */
} Copy;

static void copy_text(Copy *copy, const xmlChar *text, gboolean in_attribute)
{
    g_autofree char *escaped = g_markup_escape_text((const char *)text, -1);
    for (const char *at = escaped; *at; at++) {
        copy->line += *at == '\n' && !in_attribute;
        g_string_append_c(copy->text, *at == '\n' && in_attribute ? ' ' : *at);
    }
}

/* Each tag ends on the line that it has in the rulebook, counting from the first. */
static void copy_children(Copy *copy, const xmlNode *parent)
{
    enum { LONGEST_GAP = 1000 };
    for (const xmlNode *node = parent->children; node; node = node->next) {
        if (node->type == XML_TEXT_NODE)
            copy_text(copy, node->content, FALSE);
        if (node->type != XML_ELEMENT_NODE || hd_xml_is(node, "expect"))
            continue;
        g_string_append_printf(copy->text, "<%s", node->name);
        for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next) {
            if (attribute->ns && !xmlStrEqual(attribute->ns->href, XML_XML_NAMESPACE))
                continue;
            g_string_append_printf(copy->text, " %s%s=\"", attribute->ns ? "xml:" : "", attribute->name);
            copy_text(copy, BAD_CAST hd_xml_value(attribute), TRUE);
            g_string_append_c(copy->text, '"');
        }
        for (; copy->line < hd_xml_line(node) && hd_xml_line(node) - copy->line < LONGEST_GAP; copy->line++)
            g_string_append_c(copy->text, '\n');
        g_string_append_c(copy->text, '>');
        copy_children(copy, node);
        g_string_append_printf(copy->text, "</%s>", node->name);
    }
}

/* The records inside `node` as a whole grimoire, which is read when it is wanted. */
static const char *load_records(HdLoader *loader, const xmlNode *node)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "<grimoire version=\"1\" system=\"%s\">", loader->book->id);
    copy_children(&(Copy){text, hd_xml_line(node)}, node);
    return hd_program_string(loader->program, g_string_append(text, "</grimoire>")->str);
}

static const char *load_grimoire(HdLoader *loader, const xmlNode *node, const char *label)
{
    HdInnerGrimoire inner = {label, load_records(loader, node), hd_xml_line(node)};
    g_array_append_val(loader->rules->inner, inner);
    return inner.text;
}

void hd_load_casters(HdLoader *loader, const xmlNode *node)
{
    hd_loader_allow(loader, node, "", "caster");
    loader->book->casters = load_grimoire(loader, node, "casters");
}

static void load_goal(HdLoader *loader, const xmlNode *node, HdLesson *lesson)
{
    hd_loader_allow(loader, node, "label", "");
    hd_loader_need(loader, node, NULL);
    HdGoal goal = {hd_loader_need(loader, node, "label"),
                   hd_loader_formula(loader, node, NULL, &(HdScope){0}, HD_TYPE_OF_FLAG, HD_ALLOW_QUESTIONS)};
    g_array_append_val(lesson->goals, goal);
}

void hd_load_lesson(HdLoader *loader, const xmlNode *node)
{
    HdLesson *lesson = hd_program_new0(loader->program, HdLesson, 1);
    hd_loader_allow(loader, node, "id label riddle", "task hint rule goal start solution");
    lesson->id = hd_loader_id(loader, node, FALSE);
    lesson->label = hd_loader_need(loader, node, "label");
    lesson->is_riddle = hd_loader_flag(loader, node, "riddle");
    lesson->goals = hd_program_array(loader->program, sizeof(HdGoal));
    HD_FOR_CHILDREN (loader, child, node) {
        if (hd_xml_is(child, "goal"))
            load_goal(loader, child, lesson);
        else if (hd_xml_is(child, "hint") && hd_xml_get(child, "when"))
            hd_loader_chain(loader, child, &(HdScope){0}, HD_ALLOW_QUESTIONS, &lesson->responses);
        else if (hd_xml_is(child, "rule"))
            lesson->rule = hd_loader_need(loader, child, NULL);
        else if (hd_xml_is(child, "task") || hd_xml_is(child, "hint"))
            *(hd_xml_is(child, "task") ? &lesson->task : &lesson->hint) = hd_loader_need(loader, child, NULL);
        else if (hd_loader_allow(loader, child, "", RECORDS))
            *(hd_xml_is(child, "start") ? &lesson->start : &lesson->solution) =
                load_grimoire(loader, child, lesson->label);
    }
    if (!lesson->task || !lesson->hint || !lesson->goals->len || !lesson->start || !lesson->solution)
        hd_loader_fail(loader, node,
                       _("a lesson needs a <task>, a <hint>, a <goal>, a <start> and a <solution>"));
    g_ptr_array_add(loader->book->lessons, lesson);
}

void hd_load_example(HdLoader *loader, const xmlNode *node)
{
    hd_loader_allow(loader, node, "label dice", RECORDS " expect");
    HdExample example = {.label = hd_loader_need(loader, node, "label"),
                         .grimoire = load_records(loader, node),
                         .dice = hd_loader_get(loader, node, "dice"),
                         .expectations = hd_program_array(loader->program, sizeof(HdExpectation)),
                         .line = hd_xml_line(node)};
    HD_FOR_CHILDREN (loader, child, node) {
        if (!hd_xml_is(child, "expect") || !hd_loader_allow(loader, child, "value within", ""))
            continue;
        HdExpectation expectation = {
            .source = hd_loader_need(loader, child, NULL),
            .formula = hd_loader_formula(loader, child, NULL, &(HdScope){0}, HD_TYPE_OF_NUMBER,
                                         example.dice ? HD_ALLOW_DICE : HD_ALLOW_QUESTIONS),
            .value = hd_loader_number(loader, child, "value", 1),
            .within = hd_loader_number(loader, child, "within", 1e-9),
        };
        g_array_append_val(example.expectations, expectation);
    }
    g_array_append_val(loader->rules->examples, example);
}
