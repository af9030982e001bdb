/* Figures as hands draw them, steady and clumsy, put through the pen's own smoothing. */
#pragma once

#include "outline.h"

guint figures_count(void);
const char *figures_name(guint figure);
void figures_draw(guint figure, HdOutline *outline);
/* The same by its name. */
void figures_draw_named(const char *name, HdOutline *outline);
