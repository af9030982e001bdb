/* The evaluator, set to one cast. It works each figure out when first asked and remembers it. A fault (a
 * division by zero, too much work) sets `error` once; every value after that is meaningless but harmless. */
#pragma once

#include "dice.h"
#include "program.h"

/* Work is counted and never timed, so that a rulebook is refused on every machine or on none. */
enum { HD_MAX_STEPS = 10000000 };

typedef struct HdMachine HdMachine;

typedef struct {
    const char *name;
    guint count; /* of allies alike */
    double values[HD_MAX_FIELDS];
    const double (*elements)[HD_MAX_SMALL_FIELDS];
} HdPerson;

/* A thread, or an item of a list. */
typedef struct {
    const HdList *list;
    const char *name;
    guint element, role;
    const char *sense, *cue, *sequel; /* a thread's meaning, and a trigger's two halves; any may be NULL */
    double values[HD_MAX_SMALL_FIELDS];
} HdMachineEntry;

/* Where a formula is being worked out: for whom, and with which variables. */
typedef struct {
    HdMachine *machine;
    double *shared, *own;
    guint person;
    double locals[HD_MAX_LOCALS];
} HdFrame;

struct HdMachine {
    const HdProgram *program;

    /* The inputs as typed, which whoever makes the machine fills in. */
    const double *house;
    double weave[HD_MAX_FIELDS];
    const char *shape;           /* the id of one of the program's `shapes`; anything else is the first */
    double scene[HD_MAX_FIELDS]; /* a person is an index into `people`, or -1 */
    guint n_people, n_allies;    /* the caster, the allies, then anyone that the scene names */
    HdPerson *people;
    guint n_threads, n_items;
    HdMachineEntry *threads, *items;
    gboolean known;
    guint weaves_known;

    /* Makes a roll whose result is wanted, by filling its slots. NULL when rolls are enumerated. */
    void (*roll)(HdFrame *frame, const HdFigure *roll, gpointer data);
    gpointer roll_data;

    gsize steps;
    GError *error;
    gboolean too_hard;     /* `error` is only that something takes too much work */
    gboolean without_odds; /* whoever words this cast is to leave out what asks about its dice */
    double *values;        /* the cast's slots, then each person's; NaN until known */
};

HdMachine *hd_machine_new(const HdProgram *program, guint n_people, guint n_threads, guint n_items);
/* One with the same inputs and nothing worked out. */
HdMachine *hd_machine_fork(const HdMachine *machine);
void hd_machine_free(HdMachine *machine);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdMachine, hd_machine_free)

/* Forgets all that was worked out, as is needed after a change to the inputs. */
void hd_machine_forget(HdMachine *machine);
/* Where a field of the weave, the scene or the caster is typed. */
double *hd_machine_input(HdMachine *machine, const HdField *field);
/* A formula's result as a value that the field can hold. */
double hd_machine_fit(HdMachine *machine, const HdField *field, double value);

/* Returns 0, for convenience. */
double hd_machine_fail(HdMachine *machine, long line, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Fails with a refusal from core/dice. */
void hd_machine_refuse(HdMachine *machine, long line, const GError *error, gboolean too_hard);
gboolean hd_machine_overworked(HdMachine *machine, long line);
/* Hands over the fault, if there was one, and then returns FALSE. */
gboolean hd_machine_finish(HdMachine *machine, GError **error);

static inline const HdOption *hd_machine_shape(const HdMachine *machine)
{
    const HdOption *shape = machine->shape ? hd_choices_find(machine->program->shapes, machine->shape) : NULL;
    return shape ? shape : machine->program->shapes->options;
}

/* FALSE once there is a fault, which ends any loop. */
static inline gboolean hd_machine_spend(HdMachine *machine, gsize steps, long line)
{
    machine->steps += steps;
    return G_LIKELY(machine->steps <= HD_MAX_STEPS) || hd_machine_overworked(machine, line);
}

/* Leaves the variables unset. */
static inline void hd_frame_init(HdFrame *frame, HdMachine *machine, guint person)
{
    frame->machine = machine;
    frame->shared = machine->values;
    frame->own = machine->values + machine->program->n_shared + (gsize)person * machine->program->n_own;
    frame->person = person;
}
