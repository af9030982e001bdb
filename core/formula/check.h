/* Checking formulas when a rulebook loads: names, types, cycles, and where dice may stand. Each of these
 * first checks whatever the formula names, so the order of a rulebook's parts does not matter. */
#pragma once

#include "program.h"

/* What a formula may involve, besides plain values. */
typedef enum {
    HD_ALLOW_PLAIN = 0,
    HD_ALLOW_DICE = 1 << 0,      /* the cast's rolls */
    HD_ALLOW_QUESTIONS = 1 << 1, /* chance(), mean() and with() */
} HdAllow;

gboolean hd_check_figure(HdProgram *program, const HdFigure *figure, GError **error);
gboolean hd_check_function(HdProgram *program, const HdFunction *function, GError **error);
gboolean hd_check_field(HdProgram *program, const HdField *field, GError **error);

/* A formula that nothing names. `want` may be NULL, for any value that can be shown. */
gboolean hd_check(HdProgram *program, HdNode *root, const HdScope *scope, const HdType *want, HdAllow allow,
                  GError **error);
/* That a checked formula involves no more than is allowed. */
gboolean hd_check_allowed(HdProgram *program, const HdNode *root, HdAllow allow, GError **error);
/* Adds the loop's variable to `scope`. */
gboolean hd_check_loop(HdProgram *program, HdLoop *loop, HdScope *scope, HdAllow allow, GError **error);

HdType hd_field_type(const HdField *field);
/* Whether the language gives the word a meaning of its own. */
gboolean hd_is_reserved(const char *word);
