#include "typed.h"

#include "check.h"
#include "parse.h"

G_LOCK_DEFINE_STATIC(typed);

static HdFormula *compile(HdProgram *annex, const char *text, GError **error)
{
    HdNode *root = hd_parse(annex, text, 1, error);
    gboolean sound =
        root &&
        hd_check(annex, root, &(HdScope){0}, &(HdType){HD_TYPE_OF_NUMBER}, HD_ALLOW_QUESTIONS, error) &&
        hd_program_finish(annex, error);
    return sound ? hd_program_formula(annex, root) : NULL;
}

const HdFormula *hd_typed_formula(const HdProgram *program, const char *text, GError **error)
{
    g_autoptr(GError) fault = NULL;
    G_LOCK(typed);
    HdProgram *annex = g_hash_table_lookup(program->annexes, text);
    if (!annex) {
        annex = hd_program_annex(program);
        annex->typed = compile(annex, text, &fault);
        if (annex->typed)
            g_hash_table_insert(program->annexes, (char *)hd_program_string(annex, text), annex);
        else
            g_clear_pointer(&annex, hd_program_free);
    }
    G_UNLOCK(typed);
    if (fault)
        g_set_error_literal(error, HD_ERROR, HD_ERROR_USAGE, hd_error_place(fault)->text);
    return annex ? annex->typed : NULL;
}
