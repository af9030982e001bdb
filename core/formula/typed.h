/* Formulas that a user types against a rulebook that is already loaded. */
#pragma once

#include "program.h"

/* A number or a condition, which may ask for chances and means. It lives as long as the program, which is
 * otherwise unchanged, so any thread may call this. The error has no file or line in its message. */
const HdFormula *hd_typed_formula(const HdProgram *program, const char *text, GError **error);
