/* The one error domain. A message about a file reads "file:line: what is wrong and what is allowed". */
#pragma once

#include <glib.h>

#define HD_ERROR (hd_error_quark())
GQuark hd_error_quark(void);

typedef enum {
    HD_ERROR_INVALID,       /* a file or a value is wrong */
    HD_ERROR_LIMIT,         /* past a stated limit, too much work included */
    HD_ERROR_NEWER,         /* written in a later format version */
    HD_ERROR_NO_RULEBOOK,   /* names a rulebook that is not to be found */
    HD_ERROR_CHANGED,       /* the file on disk is not the one that was read */
    HD_ERROR_NEEDS_MENDING, /* a record that its rulebook cannot read has no figures */
    HD_ERROR_USAGE,         /* a command line, or a name given on one */
} HdError;

/* Where in a file something is wrong, and what. */
typedef struct {
    char *file;
    long line;            /* from 1; 0 for the file as a whole */
    guint column, length; /* in characters, from 1; 0 when not known */
    char *text;           /* the message without its place */
} HdErrorPlace;

/* NULL unless the error came from hd_fail_at(). */
HdErrorPlace *hd_error_place(const GError *error);
/* An empty list of GError, which owns them. */
GPtrArray *hd_errors_new(void);
/* Makes one error of a list that is not empty: the first, with a line for each of the others. FALSE. */
gboolean hd_errors_join(const GPtrArray *errors, GError **error);

/* For what is put together from several files: add this to a line of `file`, up to `last_line`, and the line
 * carries its file. It can still be counted on from, and hd_fail_at() names that file in place of the one
 * that it is given. */
long hd_lines_in(const char *file, long last_line);
const char *hd_line_file(long line, const char *otherwise);
long hd_line_number(long line);

/* Sets "file:line: message" and returns FALSE. Line 0 leaves the line out. */
gboolean hd_fail_at(GError **error, HdError code, const char *file, long line, const char *format, ...)
    G_GNUC_PRINTF(5, 6);

/* The one of the NULL-terminated `names` that is spelt most like `word`; NULL only if there are none. */
const char *hd_nearest(const char *word, const char *const *names);
/* The same, but NULL unless `word` could be a slip for it. */
const char *hd_near(const char *word, const char *const *names);
