#include "examples.h"

#include <glib/gi18n-lib.h>

#include "format.h"
#include "reader.h"
#include "roll.h"
#include "roller.h"
#include "rules.h"

/* `message` is the reader's, about a file with no name, so it begins ":line: ". */
static void add_inner_fault(const HdRulebook *book, const HdInnerGrimoire *inner, const char *message,
                            GPtrArray *faults)
{
    char *rest = (char *)message + (*message == ':');
    long line = (long)g_ascii_strtoll(rest, &rest, 10);
    GError *error = NULL;
    hd_fail_at(&error, HD_ERROR_INVALID, book->program->file, inner->line + MAX(line - 1, 0),
               _("in “%s”, %s"), inner->label, rest + strspn(rest, ": "));
    g_ptr_array_add(faults, error);
}

/* A warning is a fault here: the rulebook's author can mend it, and its users cannot. */
static HdGrimoire *read_inner(HdRulebook *book, const HdInnerGrimoire *inner, gboolean sound,
                              GPtrArray *faults)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(inner->text, strlen(inner->text));
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) error = NULL;
    HdGrimoire *grimoire = hd_grimoire_parse_with(bytes, "", book, sound ? warnings : NULL, &error);
    g_auto(GStrv) lines = g_strsplit(error ? error->message : "", "\n", -1);
    for (char **line = lines; *line; line++)
        add_inner_fault(book, inner, *line, faults);
    for (guint i = 0; i < warnings->len; i++)
        add_inner_fault(book, inner, warnings->pdata[i], faults);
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
        GError *error = NULL;
        hd_fail_at(&error, HD_ERROR_INVALID, machine->program->file, expectation->formula->root->line,
                   _("in “%s”, %s is %s, but should be %s"), example->label, expectation->source, got,
                   wanted);
        g_ptr_array_add(faults, error);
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

static void run_example(HdRulebook *book, const HdExample *example, gboolean sound, GPtrArray *faults)
{
    HdInnerGrimoire inner = {example->label, example->grimoire, example->line};
    g_autoptr(HdGrimoire) grimoire = read_inner(book, &inner, sound, faults);
    if (!grimoire || !sound)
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
    GError *fault = NULL;
    if (error && !hd_fail_at(&fault, HD_ERROR_INVALID, book->program->file, example->line, _("in “%s”, %s"),
                             example->label, error->message))
        g_ptr_array_add(faults, fault);
}

void hd_examples_check(HdRulebook *rulebook, gboolean sound, GPtrArray *errors)
{
    const HdRules *rules = rulebook->rules;
    for (guint i = 0; rules->flaws && i < rules->flaws->len; i++) {
        const HdFlaw *flaw = &g_array_index(rules->flaws, HdFlaw, i);
        GError *error = NULL;
        hd_fail_at(&error, HD_ERROR_INVALID, rulebook->program->file, flaw->line, "%s", flaw->text);
        g_ptr_array_add(errors, error);
    }
    for (guint i = 0; i < rules->examples->len; i++)
        run_example(rulebook, &g_array_index(rules->examples, HdExample, i), sound, errors);
    for (guint i = 0; i < rules->inner->len; i++) {
        G_GNUC_UNUSED g_autoptr(HdGrimoire) read =
            read_inner(rulebook, &g_array_index(rules->inner, HdInnerGrimoire, i), sound, errors);
    }
}

GPtrArray *hd_examples_run(HdRulebook *rulebook, guint *n_examples)
{
    g_autoptr(GPtrArray) errors = hd_errors_new();
    hd_examples_check(rulebook, TRUE, errors);
    GPtrArray *faults = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < errors->len; i++)
        g_ptr_array_add(faults, g_strdup(((GError *)errors->pdata[i])->message));
    if (n_examples)
        *n_examples = rulebook->rules->examples->len;
    return faults;
}
