#include "outline.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "errors.h"

#define DEFAULT_HALF 7.0
#define MOST_COORDINATE 10000.0

typedef struct {
    char **word;
    double half;
    GError **error;
} Reader;

HdStroke hd_stroke_oval(HdPoint centre, HdPoint radii, double half)
{
    /* The curves in a rectangle's corners make an exact ellipse. A circle's stands on a corner, so that its
     * plait starts at the top. */
    HdStroke stroke = {.n = 4, .closed = TRUE};
    for (guint i = 0; i < stroke.n; i++) {
        HdPoint way = hd_point_heading(G_PI * (i + (radii.x == radii.y ? 0 : 0.5)) / 2);
        stroke.at[i] = (HdVertex){
            {centre.x + G_SQRT2 * way.x * radii.x, centre.y + G_SQRT2 * way.y * radii.y}, half, TRUE};
    }
    return stroke;
}

double hd_stroke_span(const HdStroke *stroke)
{
    double span = 0;
    for (guint i = stroke->closed ? 0 : 1; i < stroke->n; i++)
        span += hd_point_distance(stroke->at[i].at, stroke->at[(i + stroke->n - 1) % stroke->n].at);
    return span;
}

/* Reading */

G_GNUC_PRINTF(2, 3) static gboolean fail(Reader *reader, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(reader->error, g_error_new_valist(HD_ERROR, HD_ERROR_INVALID, format, arguments));
    va_end(arguments);
    return FALSE;
}

static gboolean expected(Reader *reader, const char *wanted)
{
    if (!*reader->word)
        return fail(reader, _("the outline ends where it needs %s"), wanted);
    g_autofree char *word = g_utf8_substring(*reader->word, 0, MIN(g_utf8_strlen(*reader->word, -1), 24));
    return fail(reader, _("the outline has “%s” where it needs %s"), word, wanted);
}

static gboolean take(Reader *reader, const char *word)
{
    gboolean found = g_strcmp0(*reader->word, word) == 0;
    reader->word += found;
    return found;
}

static gboolean take_number(Reader *reader, double *number)
{
    if (!*reader->word)
        return FALSE;
    char *end = NULL;
    *number = g_ascii_strtod(*reader->word, &end);
    gboolean found = *end == '\0' && fabs(*number) <= MOST_COORDINATE;
    reader->word += found;
    return found;
}

static gboolean need_number(Reader *reader, double *number)
{
    return take_number(reader, number) || expected(reader, _("a number from −10000 to 10000"));
}

static gboolean need_point(Reader *reader, HdPoint *point)
{
    return need_number(reader, &point->x) && need_number(reader, &point->y);
}

static gboolean need_width(Reader *reader)
{
    double width = 0;
    if (!need_number(reader, &width))
        return FALSE;
    reader->half = width / 2;
    return width > 0 || fail(reader, _("the outline has a width that is not above 0"));
}

static gboolean need_repeats(Reader *reader, guint *repeats)
{
    double times = 0;
    if (!take_number(reader, &times) || times != round(times) || times < 1 || times > HD_OUTLINE_MAX_REPEATS)
        return fail(reader, _("the outline’s “repeat” needs a whole number from 1 to %d"),
                    HD_OUTLINE_MAX_REPEATS);
    *repeats = (guint)times;
    return TRUE;
}

static gboolean need_vertices(Reader *reader, HdStroke *stroke)
{
    while (*reader->word && !take(reader, ";")) {
        if (take(reader, "width")) {
            if (!need_width(reader))
                return FALSE;
            continue;
        }
        if (stroke->n == HD_OUTLINE_MAX_POINTS)
            return fail(reader, _("the outline has a path of more than %d points"), HD_OUTLINE_MAX_POINTS);
        HdVertex vertex = {.curved = take(reader, "("), .half = reader->half};
        if (!need_point(reader, &vertex.at) ||
            (vertex.curved && !take(reader, ")") && !expected(reader, ")")))
            return FALSE;
        stroke->at[stroke->n++] = vertex;
    }
    return stroke->n >= (stroke->closed ? 3 : 2) ||
           fail(reader, _("the outline has too few points: a line needs two, and a loop three"));
}

static gboolean need_stroke(Reader *reader, HdStroke *stroke)
{
    stroke->n = 0;
    stroke->closed = take(reader, "loop");
    if (stroke->closed || take(reader, "line"))
        return need_vertices(reader, stroke);
    if (!take(reader, "circle"))
        return expected(reader, _("one of line, loop, circle, core, width, turn, mirror and repeat"));

    HdPoint centre = {0}, radii = {0};
    if (!need_point(reader, &centre) || !need_number(reader, &radii.x))
        return FALSE;
    if (!take_number(reader, &radii.y))
        radii.y = radii.x;
    *stroke = hd_stroke_oval(centre, radii, reader->half);
    return TRUE;
}

static gboolean need_statement(Reader *reader, HdOutline *outline)
{
    if (take(reader, ";"))
        return TRUE;
    if (take(reader, "mirror"))
        return outline->mirrored = TRUE;
    if (take(reader, "repeat"))
        return need_repeats(reader, &outline->repeats);
    if (take(reader, "width"))
        return need_width(reader);
    if (take(reader, "turn"))
        return need_number(reader, &outline->turn);
    if (outline->n == HD_OUTLINE_MAX_STROKES)
        return fail(reader, _("the outline has more than %d paths"), HD_OUTLINE_MAX_STROKES);

    HdStroke *stroke = &outline->strokes[outline->n++];
    gboolean core = take(reader, "core");
    if (!need_stroke(reader, stroke))
        return FALSE;
    stroke->core = core;
    return hd_stroke_span(stroke) > 0.01 || fail(reader, _("the outline has a path of no length"));
}

/* Commas only separate; brackets and semicolons are words of their own. */
static GStrv split_words(const char *text)
{
    g_autoptr(GString) spaced = g_string_new(text);
    g_string_replace(spaced, "(", " ( ", 0);
    g_string_replace(spaced, ")", " ) ", 0);
    g_string_replace(spaced, ";", " ; ", 0);
    g_auto(GStrv) parts = g_strsplit_set(spaced->str, " ,\t\r\n", -1);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    for (char **part = parts; *part; part++)
        if (**part)
            g_strv_builder_add(words, *part);
    return g_strv_builder_end(words);
}

gboolean hd_outline_parse(const char *text, HdOutline *outline, GError **error)
{
    HdOutline unwanted;
    Reader reader = {.half = DEFAULT_HALF, .error = error};
    outline = outline ? outline : &unwanted;
    outline->n = outline->mirrored = 0;
    outline->repeats = 1;
    outline->turn = 0;
    if (strnlen(text, HD_OUTLINE_MAX_BYTES + 1) > HD_OUTLINE_MAX_BYTES)
        return fail(&reader, _("the outline is longer than %d bytes"), HD_OUTLINE_MAX_BYTES);

    g_auto(GStrv) words = split_words(text);
    reader.word = words;
    while (*reader.word)
        if (!need_statement(&reader, outline))
            return FALSE;
    for (guint i = 0; i < outline->n; i++)
        if (!outline->strokes[i].core)
            return TRUE;
    return fail(&reader, _("the outline needs a line, a loop or a circle that is not the core’s"));
}

/* Writing */

static void print_number(GString *text, const char *before, double number)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    /* Adding 0 makes −0 plain. */
    g_string_append_printf(text, "%s%s", before,
                           g_ascii_formatd(digits, sizeof digits, "%g", round(number * 10) / 10 + 0.0));
}

static void print_width(GString *text, const char *before, double half, double *last)
{
    half = MAX(half, 0.05);
    if (round(half * 20) != round(*last * 20))
        print_number(text, before, 2 * half);
    *last = half;
}

char *hd_outline_print(const HdOutline *outline)
{
    if (outline->n == 0)
        return NULL;
    GString *text = g_string_new(outline->mirrored ? "; mirror" : "");
    if (outline->repeats > 1)
        print_number(text, "; repeat ", outline->repeats);
    if (outline->turn != 0)
        print_number(text, "; turn ", outline->turn);
    double half = 0;
    for (const HdStroke *stroke = outline->strokes; stroke < outline->strokes + outline->n; stroke++) {
        print_width(text, "; width ", stroke->at[0].half, &half);
        g_string_append_printf(text, "; %s%s", stroke->core ? "core " : "", stroke->closed ? "loop" : "line");
        for (const HdVertex *vertex = stroke->at; vertex < stroke->at + stroke->n; vertex++) {
            print_width(text, " width ", vertex->half, &half);
            print_number(text, vertex->curved ? " (" : " ", vertex->at.x);
            print_number(text, ",", vertex->at.y);
            g_string_append(text, vertex->curved ? ")" : "");
        }
    }
    return g_string_free(g_string_erase(text, 0, strlen("; ")), FALSE);
}
