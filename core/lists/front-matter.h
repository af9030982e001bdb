/* The flat YAML at the head of a note. */
#pragma once

#include <glib.h>

/* A table from each property's name to a GStrv of its values, or NULL if the note has none that can be read.
 * `*body` is set to what follows. */
GHashTable *hd_front_matter_parse(const char *note, const char **body);
/* The first value, or NULL. */
const char *hd_front_matter_get(GHashTable *properties, const char *name);
/* All of them; never NULL. */
const char *const *hd_front_matter_list(GHashTable *properties, const char *name);
