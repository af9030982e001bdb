/* The words that the format has whatever the system, and that the layers above give a meaning to. Each list
 * ends with NULL. */
#pragma once

#include <glib.h>

typedef struct {
    const char *name;
    const char *values[6]; /* a flag's are "false" and "true" */
} HdSetOption;

/* What a handout set may choose. */
extern const HdSetOption hd_set_options[];
/* NULL when there is none. */
const HdSetOption *hd_set_option_find(const char *name);
