/* What a checked formula depends on, through every figure and function that it names. */
#pragma once

#include "node.h"

/* A set of HdFields and HdLists, with the program's `roles` and `shapes` where those are read. */
GHashTable *hd_reads_new(void);
/* `formula` may be NULL. With `into_fields`, what a field's default, range and `shown` read counts too. */
void hd_reads_add(GHashTable *reads, const HdProgram *program, const HdFormula *formula,
                  gboolean into_fields);
/* Adds what a field's default, range and `shown` read. */
void hd_reads_add_field(GHashTable *reads, const HdProgram *program, const HdField *field,
                        gboolean into_fields);
