#include "examples.h"

#include <glib/gi18n-lib.h>

#include "format.h"
#include "reader.h"
#include "roll.h"
#include "roller.h"
#include "rules.h"

/* A warning is a fault here: the rulebook's author can mend it, and its users cannot. */
static HdGrimoire *read_inner(HdRulebook *book, const char *text, const char *label, GPtrArray *faults)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autofree char *name = g_strdup_printf("%s: “%s”", book->program->file, label);
    g_autoptr(GError) error = NULL;
    HdGrimoire *grimoire = hd_grimoire_parse_with(bytes, name, book, faults, &error);
    if (!grimoire)
        g_ptr_array_add(faults, g_strdup(error->message));
    return grimoire;
}

static void expect(const HdExample *example, HdMachine *machine, GPtrArray *faults)
{
    HdFrame frame;
    hd_frame_init(&frame, machine, 0);
    for (guint i = 0; i < example->expectations->len; i++) {
        const HdExpectation *expectation = &g_array_index(example->expectations, HdExpectation, i);
        double value = hd_eval_formula(&frame, expectation->formula);
        if (machine->error || fabs(value - expectation->value) <= expectation->within)
            continue;
        g_autofree char *got = hd_format_number(value, 9);
        g_autofree char *wanted = hd_format_number(expectation->value, 9);
        g_ptr_array_add(faults, g_strdup_printf(_("%s:%ld: in “%s”, %s is %s, but should be %s"),
                                                machine->program->file, expectation->formula->root->line,
                                                example->label, expectation->source, got, wanted));
    }
}

static gboolean replay(const HdExample *example, const HdSetup *setup, GPtrArray *faults, GError **error)
{
    g_autoptr(GArray) faces = hd_faces_parse(example->dice, error);
    g_auto(HdRoller) roller = {0};
    if (!faces ||
        !hd_roller_init(&roller, setup,
                        (HdHand){.typed = (int *)(gpointer)faces->data, .n_typed = faces->len}, TRUE, error))
        return FALSE;
    hd_roller_cast(&roller);
    if (!roller.waiting)
        expect(example, roller.machine, faults);
    if (!roller.waiting)
        return hd_roller_finish(&roller, error);
    g_set_error(error, HD_ERROR, HD_ERROR_INVALID, _("the dice run out at “%s”"),
                g_array_index(roller.throws, HdThrow, roller.throws->len - 1).figure->id);
    return FALSE;
}

static void run_example(HdRulebook *book, const HdExample *example, GPtrArray *faults)
{
    g_autoptr(HdGrimoire) grimoire = read_inner(book, example->grimoire, example->label, faults);
    if (!grimoire)
        return;
    const HdWeave *weave = hd_grimoire_n_weaves(grimoire) ? hd_grimoire_weave(grimoire, 0) : NULL;
    g_autoptr(HdSetup) setup = hd_setup_new(grimoire, weave, NULL, NULL);
    g_autoptr(GError) error = NULL;
    if (example->dice) {
        replay(example, setup, faults, &error);
    } else {
        g_autoptr(HdMachine) machine = hd_setup_start(setup);
        expect(example, machine, faults);
        hd_machine_finish(machine, &error);
    }
    if (error)
        g_ptr_array_add(faults, g_strdup_printf(_("%s:%ld: in “%s”, %s"), book->program->file, example->line,
                                                example->label, error->message));
}

static void check_inner(HdRulebook *book, const char *text, const char *label, GPtrArray *faults)
{
    G_GNUC_UNUSED g_autoptr(HdGrimoire) grimoire = read_inner(book, text, label, faults);
}

GPtrArray *hd_examples_run(HdRulebook *rulebook, guint *n_examples)
{
    const GArray *examples = rulebook->rules->examples;
    GPtrArray *faults = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < examples->len; i++)
        run_example(rulebook, &g_array_index(examples, HdExample, i), faults);
    for (guint i = 0; i < rulebook->lessons->len; i++) {
        const HdLesson *lesson = rulebook->lessons->pdata[i];
        check_inner(rulebook, lesson->start, lesson->label, faults);
        check_inner(rulebook, lesson->solution, lesson->label, faults);
    }
    check_inner(rulebook, rulebook->casters, "casters", faults);
    if (n_examples)
        *n_examples = examples->len;
    return faults;
}
