#include "reads.h"

#include "program.h"

GHashTable *hd_reads_new(void)
{
    return g_hash_table_new(NULL, NULL);
}

static void walk(GHashTable *reads, const HdProgram *program, const HdNode *node, gboolean into_fields)
{
    if (node->op == HD_OP_THREAD_ROLE || node->op == HD_OP_SHAPE)
        g_hash_table_add(reads, (gpointer)(node->op == HD_OP_SHAPE ? program->shapes : program->roles));
    if (node->op == HD_OP_ITEMS)
        g_hash_table_add(reads, (gpointer)node->type.list);
    if (node->field && g_hash_table_add(reads, (gpointer)node->field) && into_fields)
        hd_reads_add_field(reads, program, node->field, into_fields);
    if (node->figure && g_hash_table_add(reads, (gpointer)node->figure)) {
        hd_reads_add(reads, program, node->figure->formula, into_fields);
        hd_reads_add(reads, program, node->figure->is_roll ? node->figure->when : NULL, into_fields);
    }
    if (node->function && g_hash_table_add(reads, (gpointer)node->function))
        hd_reads_add(reads, program, node->function->formula, into_fields);
    for (guint i = 0; i < node->n_args; i++)
        walk(reads, program, node->args[i], into_fields);
}

void hd_reads_add(GHashTable *reads, const HdProgram *program, const HdFormula *formula, gboolean into_fields)
{
    if (formula)
        walk(reads, program, formula->root, into_fields);
}

void hd_reads_add_field(GHashTable *reads, const HdProgram *program, const HdField *field,
                        gboolean into_fields)
{
    const HdFormula *parts[] = {field->computed_default, field->computed_min, field->computed_max,
                                field->shown};
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
        hd_reads_add(reads, program, parts[i], into_fields);
}
