/* Loading what teaches a system: rulings, reference, combinations, lessons, worked examples and ready
 * casters. */
#include <glib/gi18n-lib.h>

#include "loader.h"

#define RECORDS "house-rule caster weave scene"

void hd_load_ruling(HdLoader *loader, const xmlNode *node)
{
    HdRuling *ruling = hd_program_new0(loader->program, HdRuling, 1);
    hd_loader_allow(loader, node, "label on", "");
    *ruling = (HdRuling){hd_loader_need(loader, node, "label"), hd_loader_need(loader, node, NULL)};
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

/* The records inside `node` as a whole grimoire, which is read when it is wanted. */
static const char *load_grimoire(HdLoader *loader, const xmlNode *node)
{
    xmlBuffer *buffer = xmlBufferCreate();
    HD_FOR_CHILDREN (loader, child, node)
        if (!hd_xml_is(child, "expect"))
            xmlNodeDump(buffer, child->doc, child, 0, 0);
    g_autofree char *text = g_strdup_printf("<grimoire version=\"1\" system=\"%s\">%s</grimoire>",
                                            loader->book->id, (const char *)xmlBufferContent(buffer));
    xmlBufferFree(buffer);
    return hd_program_string(loader->program, text);
}

void hd_load_casters(HdLoader *loader, const xmlNode *node)
{
    hd_loader_allow(loader, node, "", "caster");
    loader->book->casters = load_grimoire(loader, node);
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
    hd_loader_allow(loader, node, "id label", "task hint goal start solution");
    lesson->id = hd_loader_id(loader, node, FALSE);
    lesson->label = hd_loader_need(loader, node, "label");
    lesson->goals = hd_program_array(loader->program, sizeof(HdGoal));
    HD_FOR_CHILDREN (loader, child, node) {
        if (hd_xml_is(child, "goal"))
            load_goal(loader, child, lesson);
        else if (hd_xml_is(child, "task") || hd_xml_is(child, "hint"))
            *(hd_xml_is(child, "task") ? &lesson->task : &lesson->hint) = hd_loader_need(loader, child, NULL);
        else if (hd_loader_allow(loader, child, "", RECORDS))
            *(hd_xml_is(child, "start") ? &lesson->start : &lesson->solution) = load_grimoire(loader, child);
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
                         .grimoire = load_grimoire(loader, node),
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
