/* Holding a rulebook to its own worked examples. */
#pragma once

#include "rulebook.h"

/* Runs every example and reads the grimoires inside its lessons and ready casters. Returns a newly allocated
 * "file:line: …" for each thing that is wrong. `n_examples` may be NULL. */
GPtrArray *hd_examples_run(HdRulebook *rulebook, guint *n_examples);
