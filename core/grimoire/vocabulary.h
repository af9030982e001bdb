/* The words that the format has whatever the system, and that the layers above give a meaning to. Each list
 * ends with NULL. */
#pragma once

#include <glib.h>

typedef struct {
    const char *name;
    const char *values[8]; /* a flag's are "false" and "true" */
    guint most;            /* of a count, which starts at 1 and has no `values` */
} HdSetOption;

/* What a handout set may choose. */
extern const HdSetOption hd_set_options[];
/* NULL when there is none. */
const HdSetOption *hd_set_option_find(const char *name);
/* A count, or else the position of a value, in any case; -1 if the option has no such value. */
int hd_set_option_parse(const HdSetOption *option, const char *value);
