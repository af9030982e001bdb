#include "errors.h"

/* Words are compared by their beginnings, so that a huge one costs nothing. */
enum { LONGEST = 40 };

/* Lines that carry their file are numbered on from here, each file in a stretch of its own. No file that
 * Heddle reads has so many lines, and a long of 32 bits has room for as many again. */
enum { FIRST_CARRYING_LINE = 1 << 30, LEAST_STRETCH = 1 << 12 };

typedef struct {
    const char *file; /* interned */
    long first, length;
} Stretch;

static GMutex stretches_lock;
static GArray *stretches;

typedef HdErrorPlace HdErrorPrivate;

static void hd_error_private_init(HdErrorPrivate *place)
{
    *place = (HdErrorPlace){0};
}

static void hd_error_private_copy(const HdErrorPrivate *from, HdErrorPrivate *to)
{
    *to = (HdErrorPlace){g_strdup(from->file), from->line, from->column, from->length, g_strdup(from->text)};
}

static void hd_error_private_clear(HdErrorPrivate *place)
{
    g_free(place->file);
    g_free(place->text);
}

G_DEFINE_EXTENDED_ERROR(HdError, hd_error) // NOLINT(bugprone-sizeof-expression)

HdErrorPlace *hd_error_place(const GError *error)
{
    HdErrorPlace *place = error && error->domain == HD_ERROR ? hd_error_get_private(error) : NULL;
    return place && place->text ? place : NULL;
}

GPtrArray *hd_errors_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)g_error_free);
}

gboolean hd_errors_join(const GPtrArray *errors, GError **error)
{
    GError *joined = g_error_copy(errors->pdata[0]);
    GString *lines = g_string_new(joined->message);
    for (guint i = 1; i < errors->len; i++)
        g_string_append_printf(lines, "\n%s", ((GError *)errors->pdata[i])->message);
    g_free(joined->message);
    joined->message = g_string_free(lines, FALSE);
    g_propagate_error(error, joined);
    return FALSE;
}

long hd_lines_in(const char *file, long last_line)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&stretches_lock);
    Stretch next = {g_intern_string(file), FIRST_CARRYING_LINE, MAX(2 * last_line, LEAST_STRETCH)};
    if (!stretches)
        stretches = g_array_new(FALSE, FALSE, sizeof(Stretch));
    for (guint i = 0; i < stretches->len; i++) {
        const Stretch *stretch = &g_array_index(stretches, Stretch, i);
        if (stretch->file == next.file && stretch->length > last_line)
            return stretch->first;
        next.first = stretch->first + stretch->length;
    }
    if (next.length > G_MAXLONG - next.first)
        return 0;
    g_array_append_val(stretches, next);
    return next.first;
}

static Stretch stretch_of(long line)
{
    if (line < FIRST_CARRYING_LINE)
        return (Stretch){0};
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&stretches_lock);
    for (guint i = stretches ? stretches->len : 0; i-- > 0;)
        if (g_array_index(stretches, Stretch, i).first <= line)
            return g_array_index(stretches, Stretch, i);
    return (Stretch){0};
}

const char *hd_line_file(long line, const char *otherwise)
{
    const char *file = stretch_of(line).file;
    return file ? file : otherwise;
}

long hd_line_number(long line)
{
    return MAX(line, 0) - stretch_of(line).first;
}

gboolean hd_fail_at(GError **error, HdError code, const char *file, long line, const char *format, ...)
{
    if (!error)
        return FALSE;
    va_list arguments;
    va_start(arguments, format);
    HdErrorPlace place = {g_strdup(hd_line_file(line, file)), hd_line_number(line),
                          .text = g_strdup_vprintf(format, arguments)};
    va_end(arguments);
    GError *made = place.line > 0
                       ? g_error_new(HD_ERROR, (int)code, "%s:%ld: %s", place.file, place.line, place.text)
                       : g_error_new(HD_ERROR, (int)code, "%s: %s", place.file, place.text);
    *hd_error_get_private(made) = place;
    g_propagate_error(error, made);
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

const char *hd_near(const char *word, const char *const *names)
{
    const char *nearest = hd_nearest(word, names);
    gsize length = nearest ? MAX(strnlen(word, LONGEST), strnlen(nearest, LONGEST)) : 0;
    gsize slips = (gsize)(length >= 3) + (length >= 7) + (length >= 12);
    return nearest && edit_distance(word, nearest) <= slips ? nearest : NULL;
}
