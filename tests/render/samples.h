/* Weaves to paint, for the tests, the benchmark and the contact sheets. Each array holds HdLook and frees it.
 */
#pragma once

#include "look.h"

/* Every weave of one starter grimoire, or of all for NULL. */
GPtrArray *samples_starters(const char *system);
/* Each colour in each form. */
GPtrArray *samples_pairs(void);
/* Each free shape, with a core. */
GPtrArray *samples_shapes(void);
/* Each of figures.h. */
GPtrArray *samples_drawn(void);
/* From no thread to every element at its most, in each role and state. */
GPtrArray *samples_extremes(void);
/* The starters, shapes and extremes, in that order. */
GPtrArray *samples_all(void);
