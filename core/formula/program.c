#include "program.h"

#include <glib/gi18n-lib.h>

#include "stages.h"

static void make_room(HdProgram *program, gsize for_strings)
{
    program->strings = g_string_chunk_new(for_strings);
    program->blocks = g_ptr_array_new_with_free_func(g_free);
    program->arrays = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    program->pointer_arrays = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    program->annexes = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)hd_program_free);
    program->questions = hd_program_pointers(program);
}

HdProgram *hd_program_new(const char *file)
{
    HdProgram *program = g_new0(HdProgram, 1);
    make_room(program, 8192);
    program->file = hd_program_string(program, file);
    program->choices = g_hash_table_new(g_str_hash, g_str_equal);
    program->lists = g_hash_table_new(g_str_hash, g_str_equal);
    program->figures = g_hash_table_new(g_str_hash, g_str_equal);
    program->functions = g_hash_table_new(g_str_hash, g_str_equal);
    program->symbols = g_hash_table_new(g_str_hash, g_str_equal);
    program->wordings = hd_program_pointers(program);
    program->all_figures = hd_program_pointers(program);
    program->n_shared = 2 * HD_MAX_FIELDS;
    program->n_own = HD_MAX_FIELDS;
    return program;
}

HdProgram *hd_program_annex(const HdProgram *program)
{
    HdProgram *annex = g_memdup2(program, sizeof *program);
    make_room(annex, 256);
    annex->is_annex = TRUE;
    return annex;
}

void hd_program_free(HdProgram *program)
{
    g_hash_table_unref(program->annexes);
    if (!program->is_annex) {
        g_hash_table_unref(program->choices);
        g_hash_table_unref(program->lists);
        g_hash_table_unref(program->figures);
        g_hash_table_unref(program->functions);
        g_hash_table_unref(program->symbols);
    }
    g_ptr_array_unref(program->pointer_arrays);
    g_ptr_array_unref(program->arrays);
    g_ptr_array_unref(program->blocks);
    g_string_chunk_free(program->strings);
    g_free(program);
}

gpointer hd_program_alloc(HdProgram *program, gsize size)
{
    gpointer block = g_malloc0(MAX(size, 1));
    g_ptr_array_add(program->blocks, block);
    return block;
}

const char *hd_program_string(HdProgram *program, const char *text)
{
    return text ? g_string_chunk_insert(program->strings, text) : NULL;
}

GArray *hd_program_array(HdProgram *program, guint element_size)
{
    GArray *array = g_array_new(FALSE, TRUE, element_size);
    g_ptr_array_add(program->arrays, array);
    return array;
}

GPtrArray *hd_program_pointers(HdProgram *program)
{
    GPtrArray *array = g_ptr_array_new();
    g_ptr_array_add(program->pointer_arrays, array);
    return array;
}

double hd_program_symbol(HdProgram *program, const char *id)
{
    guint value = GPOINTER_TO_UINT(g_hash_table_lookup(program->symbols, id));
    if (!value) {
        value = g_hash_table_size(program->symbols) + 1;
        g_hash_table_insert(program->symbols, (char *)hd_program_string(program, id),
                            GUINT_TO_POINTER(value));
    }
    return value;
}

HdNode *hd_program_node(HdProgram *program, HdOp op, long line, guint n_args, HdNode *const *args)
{
    HdNode *node = hd_program_alloc(program, sizeof *node + n_args * sizeof(gpointer));
    *node = (HdNode){.op = op, .line = line, .n_args = n_args, .args = (HdNode **)(node + 1)};
    for (guint i = 0; i < n_args; i++) {
        node->args[i] = args[i];
        node->depth = MAX(node->depth, args[i]->depth + 1);
    }
    return node;
}

HdFormula *hd_program_formula(HdProgram *program, HdNode *root)
{
    HdFormula *formula = hd_program_new0(program, HdFormula, 1);
    formula->root = root;
    return formula;
}

HdFigure *hd_program_add_figure(HdProgram *program, const HdFigure *figure, GError **error)
{
    if (program->is_annex) {
        hd_fail_at(error, HD_ERROR_INVALID, program->file, figure->line,
                   _("only a figure of the rulebook can gather the allies’ rolls"));
        return NULL;
    }
    if (program->all_figures->len >= HD_MAX_FIGURES) {
        hd_fail_at(error, HD_ERROR_LIMIT, program->file, figure->line,
                   _("there are too many formulas; the limit is %d"), HD_MAX_FIGURES);
        return NULL;
    }
    HdFigure *added = hd_program_new0(program, HdFigure, 1);
    guint *slots = figure->per_caster ? &program->n_own : &program->n_shared;
    *added = *figure;
    added->slot = *slots;
    *slots += figure->is_roll ? HD_MAX_READOUTS : 1;
    g_ptr_array_add(program->all_figures, added);
    if (added->id)
        g_hash_table_insert(program->figures, (char *)added->id, added);
    return added;
}

gboolean hd_program_finish(HdProgram *program, GError **error)
{
    for (guint i = 0; i < program->questions->len; i++) {
        HdNode *question = program->questions->pdata[i];
        question->plan = hd_plan_for_question(program, question, error);
        if (!question->plan)
            return FALSE;
    }
    return TRUE;
}
