#include "machine.h"

#include <glib/gi18n-lib.h>

static gsize count_values(const HdProgram *program, guint n_people)
{
    return program->n_shared + (gsize)n_people * program->n_own;
}

/* A machine and its arrays are one block, as a reading is too quick to afford several. */
static gsize inputs_size(guint n_people, guint n_entries)
{
    return sizeof(HdMachine) + n_people * sizeof(HdPerson) + n_entries * sizeof(HdMachineEntry);
}

static HdMachine *allocate(const HdProgram *program, guint n_people, guint n_entries)
{
    return g_malloc(inputs_size(n_people, n_entries) + count_values(program, n_people) * sizeof(double));
}

static HdMachine *lay_out(HdMachine *machine)
{
    machine->people = (HdPerson *)(machine + 1);
    machine->threads = (HdMachineEntry *)(machine->people + machine->n_people);
    machine->items = machine->threads + machine->n_threads;
    machine->values = (double *)(machine->items + machine->n_items);
    machine->error = NULL;
    hd_machine_forget(machine);
    return machine;
}

HdMachine *hd_machine_new(const HdProgram *program, guint n_people, guint n_threads, guint n_items)
{
    HdMachine *machine = allocate(program, n_people, n_threads + n_items);
    *machine =
        (HdMachine){.program = program, .n_people = n_people, .n_threads = n_threads, .n_items = n_items};
    return lay_out(machine);
}

HdMachine *hd_machine_fork(const HdMachine *machine)
{
    guint n_entries = machine->n_threads + machine->n_items;
    HdMachine *fork = allocate(machine->program, machine->n_people, n_entries);
    memcpy(fork, machine, inputs_size(machine->n_people, n_entries));
    return lay_out(fork);
}

void hd_machine_free(HdMachine *machine)
{
    g_clear_error(&machine->error);
    g_free(machine);
}

void hd_machine_forget(HdMachine *machine)
{
    /* A double with every bit set is a NaN. */
    memset(machine->values, 0xff, count_values(machine->program, machine->n_people) * sizeof(double));
    if (!machine->error)
        machine->steps = 0;
    /* In every system, a weave with no thread costs nothing. */
    if (machine->n_threads == 0 && machine->program->cost)
        machine->values[hd_figure_address(machine->program, machine->program->cost)] = 0;
}

double *hd_machine_input(HdMachine *machine, const HdField *field)
{
    double *values = field->owner == HD_OWNER_WEAVE   ? machine->weave
                     : field->owner == HD_OWNER_SCENE ? machine->scene
                                                      : machine->people[0].values;
    return &values[field->slot];
}

double hd_machine_fit(HdMachine *machine, const HdField *field, double value)
{
    if (field->kind == HD_KIND_NUMBER) {
        double stepped = field->min + round((value - field->min) / field->step) * field->step;
        return fmax(field->min, fmin(stepped, field->max));
    }
    if (field->kind == HD_KIND_CHOICE && !hd_choices_get(field->choices, value)) {
        hd_machine_fail(machine, field->line, _("a formula gives “%s” a choice that is not one of its own"),
                        field->id);
        return field->choices->options[0].value;
    }
    return value;
}

static void fail(HdMachine *machine, HdError code, long line, const char *message)
{
    if (!machine->error)
        hd_fail_at(&machine->error, code, machine->program->file, line, "%s", message);
    machine->steps = HD_MAX_STEPS + 1;
}

double hd_machine_fail(HdMachine *machine, long line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fail(machine, HD_ERROR_INVALID, line, message);
    return 0;
}

void hd_machine_refuse(HdMachine *machine, long line, const GError *error, gboolean too_hard)
{
    machine->too_hard |= too_hard && !machine->error;
    fail(machine, (HdError)error->code, line, error->message);
}

gboolean hd_machine_overworked(HdMachine *machine, long line)
{
    if (!machine->error) {
        g_autofree char *message = g_strdup_printf(
            _("this takes too much work; the limit is %d steps for one reading"), HD_MAX_STEPS);
        machine->too_hard = TRUE;
        fail(machine, HD_ERROR_LIMIT, line, message);
    }
    return FALSE;
}

gboolean hd_machine_finish(HdMachine *machine, GError **error)
{
    if (!machine->error)
        return TRUE;
    g_propagate_error(error, g_steal_pointer(&machine->error));
    return FALSE;
}
