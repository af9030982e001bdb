/* From a formula's text to its tree, with no names resolved. `line` is where the text begins. */
#pragma once

#include "program.h"

HdNode *hd_parse(HdProgram *program, const char *text, long line, GError **error);
/* "t in threads". */
HdLoop *hd_parse_loop(HdProgram *program, const char *text, long line, GError **error);

/* Whether the language keeps the word for itself. */
gboolean hd_is_keyword(const char *word);
