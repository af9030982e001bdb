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

static gboolean alike(char a, char b)
{
    return g_ascii_tolower(a) == g_ascii_tolower(b);
}

/* Two letters swapped, the commonest slip, count as one edit. */
static gsize edit_distance(const char *a, const char *b)
{
    gsize m = strnlen(a, LONGEST), n = strnlen(b, LONGEST);
    gsize rows[3][LONGEST + 1] = {{0}};
    for (gsize j = 0; j <= n; j++)
        rows[0][j] = j;
    for (gsize i = 1; i <= m; i++) {
        gsize *row = rows[i % 3], *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (gsize j = 1; j <= n; j++) {
            gboolean swapped = i > 1 && j > 1 && alike(a[i - 1], b[j - 2]) && alike(a[i - 2], b[j - 1]);
            gsize changed = swapped ? two_above[j - 2] + 1 : above[j - 1] + 1;
            changed = alike(a[i - 1], b[j - 1]) ? above[j - 1] : changed;
            row[j] = MIN(changed, MIN(above[j], row[j - 1]) + 1);
        }
    }
    return rows[m % 3][n];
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
