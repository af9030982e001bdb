/* All the names that a rulebook's formulas can use, and the owner of everything compiled from them. The
 * loader declares things, has them checked, then calls hd_program_finish(); from then on nothing changes. */
#pragma once

#include "errors.h"
#include "node.h"

enum { HD_MAX_FIGURES = 4000, HD_MAX_QUESTIONS = 500, HD_MAX_DEPTH = 500 };

struct HdProgram {
    const char *file;
    HdFields fields[HD_OWNER_ITEM];
    const HdChoices *elements, *shapes, *roles;
    const HdField *strength; /* the thread's field that words leave unnamed: "Fire 3" */
    const HdFigure *cost, *blocked;

    /* By id. */
    GHashTable *choices, *lists, *figures, *functions;
    GHashTable *symbols; /* every option's id, to its value */

    GPtrArray *wordings;    /* HdWording */
    GPtrArray *all_figures; /* with the unnamed ones, which the checker makes of parts of formulas */
    GPtrArray *questions;   /* the nodes of chance() and mean() */
    guint n_shared, n_own;  /* slots: of the cast, and of each person */

    GHashTable *annexes;    /* HdProgram, by the text of its formula: see typed.h */
    const HdFormula *typed; /* an annex's one formula */
    gboolean is_annex;      /* it borrows all its names, and may add no figure and no way to read a roll */

    GStringChunk *strings;
    GPtrArray *blocks, *arrays, *pointer_arrays;
};

/* A cast's slots begin with the weave's fields and then the scene's; a person's with the caster's. */
static inline guint hd_field_slot(const HdField *field)
{
    return field->slot + (field->owner == HD_OWNER_SCENE ? HD_MAX_FIELDS : 0);
}

/* Where a figure of the cast, or of its caster, is in a machine's values. */
static inline guint hd_figure_address(const HdProgram *program, const HdFigure *figure)
{
    return figure->slot + (figure->per_caster ? program->n_shared : 0);
}

HdProgram *hd_program_new(const char *file);
/* A home for one more formula, beside a finished program that must outlive it. */
HdProgram *hd_program_annex(const HdProgram *program);
void hd_program_free(HdProgram *program);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdProgram, hd_program_free)

/* Memory that lives as long as the program, zeroed. */
gpointer hd_program_alloc(HdProgram *program, gsize size);
#define hd_program_new0(program, type, n) ((type *)hd_program_alloc((program), sizeof(type) * (n)))
const char *hd_program_string(HdProgram *program, const char *text);
GArray *hd_program_array(HdProgram *program, guint element_size);
GPtrArray *hd_program_pointers(HdProgram *program);

/* The value of an option's id, new if it has none yet. */
double hd_program_symbol(HdProgram *program, const char *id);
HdNode *hd_program_node(HdProgram *program, HdOp op, long line, guint n_args, HdNode *const *args);
HdFormula *hd_program_formula(HdProgram *program, HdNode *root);
/* Gives `figure` its slots and a home. One with no id has no name in formulas. NULL past the limit. */
HdFigure *hd_program_add_figure(HdProgram *program, const HdFigure *figure, GError **error);

/* Plans every question, once all formulas are checked. */
gboolean hd_program_finish(HdProgram *program, GError **error);
