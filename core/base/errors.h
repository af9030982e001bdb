/* The one error domain. A message about a file reads "file:line: what is wrong and what is allowed". */
#pragma once

#include <glib.h>

#define HD_ERROR (hd_error_quark())
GQuark hd_error_quark(void);

typedef enum {
    HD_ERROR_INVALID,     /* a file or a value is wrong */
    HD_ERROR_LIMIT,       /* past a stated limit, too much work included */
    HD_ERROR_NEWER,       /* written in a later format version */
    HD_ERROR_NO_RULEBOOK, /* names a rulebook that is not to be found */
    HD_ERROR_CHANGED,     /* the file on disk is not the one that was read */
    HD_ERROR_USAGE,       /* a command line, or a name given on one */
} HdError;

/* Sets "file:line: message" and returns FALSE. Line 0 leaves the line out. */
gboolean hd_fail_at(GError **error, HdError code, const char *file, long line, const char *format, ...)
    G_GNUC_PRINTF(5, 6);

/* The one of the NULL-terminated `names` that is spelt most like `word`; NULL only if there are none. */
const char *hd_nearest(const char *word, const char *const *names);
