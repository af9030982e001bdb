/* Matching and ordering names, as people type and paste them. Text must be UTF-8. */
#pragma once

#include <glib.h>

/* Equal for names that a reader cannot tell apart: they differ only in Unicode form, in curly or straight
 * quotes, or in characters that do not show, such as a soft hyphen. */
char *hd_name_key(const char *name);
/* Whether `typed` means `name`: as above, but in any case and with any spaces around it. */
gboolean hd_name_is(const char *name, const char *typed);

/* The order of every list of names: "Ward 2" before "Ward 10", whatever their case and accents. */
int hd_name_compare(const char *a, const char *b);
/* For sorting many: strcmp() gives these the same order. */
char *hd_name_sort_key(const char *name);

/* The words of a search, or NULL if it is blank. */
GStrv hd_search_words(const char *typed);
/* Whether each of those words is somewhere in `text`, whatever their case and accents. */
gboolean hd_search_finds(const char *const *words, const char *text);
