#include "errors.h"

/* Words are compared by their beginnings, so that a huge one costs nothing. */
enum { LONGEST = 40 };

G_DEFINE_QUARK(heddle, hd_error)

gboolean hd_fail_at(GError **error, HdError code, const char *file, long line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (line > 0)
        g_set_error(error, HD_ERROR, (int)code, "%s:%ld: %s", file, line, message);
    else
        g_set_error(error, HD_ERROR, (int)code, "%s: %s", file, message);
    return FALSE;
}

static gsize edit_distance(const char *a, const char *b)
{
    gsize n = strnlen(b, LONGEST);
    gsize row[LONGEST + 1];
    for (gsize j = 0; j <= n; j++)
        row[j] = j;
    for (gsize i = 0; i < LONGEST && a[i]; i++) {
        gsize diagonal = row[0]++;
        for (gsize j = 1; j <= n; j++) {
            gsize changed = diagonal + (g_ascii_tolower(a[i]) != g_ascii_tolower(b[j - 1]));
            diagonal = row[j];
            row[j] = MIN(changed, MIN(row[j], row[j - 1]) + 1);
        }
    }
    return row[n];
}

const char *hd_nearest(const char *word, const char *const *names)
{
    const char *nearest = NULL;
    gsize least = G_MAXSIZE;
    for (; *names; names++) {
        gsize distance = edit_distance(word, *names);
        if (distance < least) {
            least = distance;
            nearest = *names;
        }
    }
    return nearest;
}
