/* What people type, made fit for a file. Each takes NULL or any bytes, and gives NULL when nothing is left.
 */
#pragma once

#include <glib.h>

/* One line without controls or outer spaces, of at most `most` characters. */
char *hd_clean_name(const char *text, gsize most);
/* Likewise, but with its tabs, spaces and line breaks; every kind of break becomes "\n". */
char *hd_clean_text(const char *text, gsize most);
/* Without the outer space, and the indentation of later lines, that come from laying text out in a file. */
char *hd_unindent(const char *text);

typedef gboolean (*HdNameTaken)(const char *name, gconstpointer data);
/* A name to use in place of one that is taken: "Fireball" gives "Fireball 2", and that "Fireball 3". */
char *hd_free_name(const char *name, gsize most, HdNameTaken is_taken, gconstpointer data);

/* In characters. `text` may be NULL. */
gboolean hd_is_longer_than(const char *text, gsize most);
