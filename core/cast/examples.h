/* Holding a rulebook to its own worked examples. */
#pragma once

#include "rulebook.h"

/* Runs every example and reads the records inside the lessons and ready casters, adding a GError with its
 * place to `errors` for each thing that is wrong. Unless `sound`, as after hd_rulebook_read_in_part(), it
 * only reads. */
void hd_examples_check(HdRulebook *rulebook, gboolean sound, GPtrArray *errors);
/* Their messages alone, newly allocated. `n_examples` may be NULL. */
GPtrArray *hd_examples_run(HdRulebook *rulebook, guint *n_examples);
