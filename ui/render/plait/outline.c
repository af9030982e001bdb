#include "outline.h"

#include <string.h>

#define DEFAULT_WIDTH 14.0
#define MOST_COORDINATE 10000.0
/* The radius of a corner, in half-widths of the plait that turns it. */
#define CORNER 1.0

enum { ARC_STEPS = 12, CIRCLE_STEPS = 96 };

typedef struct {
    HdPoint at;
    double half;
    gboolean curved;
} Vertex;

typedef struct {
    char **word;
    double half;
    double turn;
} Reader;

void hd_path_clear(HdPath *path)
{
    g_clear_pointer(&path->discs, g_array_unref);
}

GArray *hd_paths_new(void)
{
    GArray *paths = g_array_new(FALSE, FALSE, sizeof(HdPath));
    g_array_set_clear_func(paths, (GDestroyNotify)hd_path_clear);
    return paths;
}

static HdPath oval(HdPoint centre, HdPoint radii, double half)
{
    HdPath path = {.discs = g_array_new(FALSE, FALSE, sizeof(HdDisc)), .closed = TRUE};
    for (guint i = 0; i < CIRCLE_STEPS; i++) {
        HdPoint way = hd_point_heading(2 * G_PI * i / CIRCLE_STEPS);
        HdDisc disc = {{centre.x + way.x * radii.x, centre.y + way.y * radii.y}, half};
        g_array_append_val(path.discs, disc);
    }
    return path;
}

HdPath hd_path_circle(HdDisc circle, double half)
{
    return oval(circle.centre, (HdPoint){circle.radius, circle.radius}, half);
}

double hd_path_length(const HdPath *path)
{
    const HdDisc *discs = (const HdDisc *)path->discs->data;
    guint n = path->discs->len;
    double length = 0;
    for (guint i = path->closed ? 0 : 1; i < n; i++)
        length += hd_point_distance(discs[i].centre, discs[(i + n - 1) % n].centre);
    return length;
}

double hd_path_widest(const HdPath *path)
{
    double half = 0;
    for (guint i = 0; i < path->discs->len; i++)
        half = MAX(half, g_array_index(path->discs, HdDisc, i).radius);
    return half;
}

void hd_path_trace(cairo_t *cr, const HdPath *path)
{
    cairo_new_sub_path(cr);
    for (guint i = 0; i < path->discs->len; i++) {
        HdPoint at = g_array_index(path->discs, HdDisc, i).centre;
        cairo_line_to(cr, at.x, at.y);
    }
    if (path->closed)
        cairo_close_path(cr);
}

static HdDisc farthest(const GArray *discs, HdPoint from)
{
    HdDisc found = {from, 0};
    for (guint i = 0; i < discs->len; i++) {
        HdDisc disc = g_array_index(discs, HdDisc, i);
        double reach = hd_point_distance(disc.centre, from) + disc.radius;
        if (reach > found.radius)
            found = (HdDisc){disc.centre, reach};
    }
    return found;
}

HdDisc hd_discs_enclose(const GArray *discs)
{
    HdPoint low = {G_MAXDOUBLE, G_MAXDOUBLE}, high = {-G_MAXDOUBLE, -G_MAXDOUBLE};
    for (guint i = 0; i < discs->len; i++) {
        HdDisc disc = g_array_index(discs, HdDisc, i);
        low = (HdPoint){MIN(low.x, disc.centre.x - disc.radius), MIN(low.y, disc.centre.y - disc.radius)};
        high = (HdPoint){MAX(high.x, disc.centre.x + disc.radius), MAX(high.y, disc.centre.y + disc.radius)};
    }

    /* Ever smaller steps toward the farthest disc close in on the centre. */
    HdPoint centre = hd_point_lerp(low, high, 0.5);
    HdDisc best = {centre, G_MAXDOUBLE};
    for (guint step = 0; step < 32; step++) {
        HdDisc far = farthest(discs, centre);
        if (far.radius < best.radius * 0.995)
            best = (HdDisc){centre, far.radius};
        centre = hd_point_lerp(centre, far.centre, 0.25 / (step + 4));
    }
    return best;
}

/* How far from a vertex the path starts to turn, if it is a corner. */
static double corner_reach(const Vertex *before, const Vertex *vertex, const Vertex *after)
{
    double cosine = hd_point_dot(hd_point_unit(hd_point_minus(vertex->at, before->at)),
                                 hd_point_unit(hd_point_minus(after->at, vertex->at)));
    return CORNER * vertex->half * sqrt(MAX(1 - cosine, 0) / MAX(1 + cosine, 1e-3));
}

/* Where the turn at a vertex meets its leg to `other`. A curve takes all that the leg can spare. */
static HdDisc turn_end(const Vertex *vertex, double reach, const Vertex *other, double other_reach)
{
    double leg = MAX(hd_point_distance(vertex->at, other->at), 1e-9);
    double share = reach / MAX(leg, reach + other_reach);
    if (vertex->curved)
        share = other->curved ? 0.5 : 1 - MIN(other_reach / leg, 0.6);
    else if (other->curved)
        share = MIN(reach / leg, 0.6);
    return (HdDisc){hd_point_lerp(vertex->at, other->at, share), hd_lerp(vertex->half, other->half, share)};
}

/* A conic, which is an arc of a circle when its two legs are equal. */
static void add_turn(GArray *discs, HdDisc from, const Vertex *vertex, HdDisc to)
{
    double cosine = hd_point_dot(hd_point_unit(hd_point_minus(vertex->at, from.centre)),
                                 hd_point_unit(hd_point_minus(to.centre, vertex->at)));
    double weight = sqrt(MAX(1 + cosine, 0.02) / 2);
    for (guint i = 0; i <= ARC_STEPS; i++) {
        double t = (double)i / ARC_STEPS;
        double a = (1 - t) * (1 - t), b = 2 * weight * t * (1 - t), c = t * t, sum = a + b + c;
        HdDisc disc = {{(a * from.centre.x + b * vertex->at.x + c * to.centre.x) / sum,
                        (a * from.centre.y + b * vertex->at.y + c * to.centre.y) / sum},
                       (a * from.radius + b * vertex->half + c * to.radius) / sum};
        g_array_append_val(discs, disc);
    }
}

static HdPath round_off(Vertex *vertices, guint n, gboolean closed)
{
    HdPath path = {.discs = g_array_new(FALSE, FALSE, sizeof(HdDisc)), .closed = closed};
    double reaches[HD_OUTLINE_MAX_POINTS];
    for (guint i = 0; i < n; i++) {
        gboolean end = !closed && (i == 0 || i == n - 1);
        vertices[i].curved &= !end;
        reaches[i] = end ? 0 : corner_reach(&vertices[(i + n - 1) % n], &vertices[i], &vertices[(i + 1) % n]);
    }
    for (guint i = 0; i < n; i++) {
        guint before = (i + n - 1) % n, after = (i + 1) % n;
        add_turn(path.discs, turn_end(&vertices[i], reaches[i], &vertices[before], reaches[before]),
                 &vertices[i], turn_end(&vertices[i], reaches[i], &vertices[after], reaches[after]));
    }

    /* A loop starts in the middle of its first turn, so that a symmetric shape gets a symmetric plait. */
    if (closed) {
        HdDisc start[ARC_STEPS / 2];
        for (guint i = 0; i < G_N_ELEMENTS(start); i++)
            start[i] = g_array_index(path.discs, HdDisc, i);
        g_array_remove_range(path.discs, 0, G_N_ELEMENTS(start));
        g_array_append_vals(path.discs, start, G_N_ELEMENTS(start));
    }
    return path;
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

static gboolean take_point(Reader *reader, HdPoint *point)
{
    return take_number(reader, &point->x) && take_number(reader, &point->y);
}

static gboolean take_width(Reader *reader)
{
    double width = 0;
    if (!take_number(reader, &width) || width <= 0)
        return FALSE;
    reader->half = width / 2;
    return TRUE;
}

static gboolean take_vertices(Reader *reader, gboolean closed, HdPath *path)
{
    Vertex vertices[HD_OUTLINE_MAX_POINTS];
    guint n = 0;
    while (*reader->word && !take(reader, ";")) {
        if (take(reader, "width")) {
            if (!take_width(reader))
                return FALSE;
            continue;
        }
        Vertex vertex = {.curved = take(reader, "("), .half = reader->half};
        if (n == HD_OUTLINE_MAX_POINTS || !take_point(reader, &vertex.at) ||
            vertex.curved != take(reader, ")"))
            return FALSE;
        vertices[n++] = vertex;
    }
    if (n < (closed ? 3 : 2))
        return FALSE;
    *path = round_off(vertices, n, closed);
    return TRUE;
}

static gboolean take_path(Reader *reader, HdPath *path)
{
    gboolean closed = take(reader, "loop");
    if (closed || take(reader, "line"))
        return take_vertices(reader, closed, path);

    HdPoint centre, radii;
    if (!take(reader, "circle") || !take_point(reader, &centre) || !take_number(reader, &radii.x))
        return FALSE;
    if (!take_number(reader, &radii.y))
        radii.y = radii.x;
    *path = oval(centre, radii, reader->half);
    return TRUE;
}

static gboolean take_statement(Reader *reader, GArray *paths)
{
    if (take(reader, ";"))
        return TRUE;
    if (take(reader, "width"))
        return take_width(reader);
    if (take(reader, "turn"))
        return take_number(reader, &reader->turn);

    gboolean core = take(reader, "core");
    HdPath path;
    if (paths->len == HD_OUTLINE_MAX_PATHS || !take_path(reader, &path))
        return FALSE;
    path.core = core;
    g_array_append_val(paths, path);
    return hd_path_length(&path) > 0.01;
}

static gboolean fit(GArray *paths, double degrees)
{
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(HdDisc));
    gboolean has_body = FALSE;
    for (guint i = 0; i < paths->len; i++) {
        const HdPath *path = &g_array_index(paths, HdPath, i);
        g_array_append_vals(all, path->discs->data, path->discs->len);
        has_body |= !path->core;
    }
    if (!has_body)
        return FALSE;

    HdDisc around = hd_discs_enclose(all);
    double cosine = cos(degrees * G_PI / 180) / around.radius,
           sine = sin(degrees * G_PI / 180) / around.radius;
    for (guint i = 0; i < paths->len; i++) {
        GArray *discs = g_array_index(paths, HdPath, i).discs;
        for (guint j = 0; j < discs->len; j++) {
            HdDisc *disc = &g_array_index(discs, HdDisc, j);
            HdPoint from = hd_point_minus(disc->centre, around.centre);
            disc->centre = (HdPoint){from.x * cosine - from.y * sine, from.x * sine + from.y * cosine};
            disc->radius = CLAMP(disc->radius / around.radius, 0.015, 0.4);
        }
    }
    return TRUE;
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

GArray *hd_outline_parse(const char *text)
{
    if (!text || strnlen(text, HD_OUTLINE_MAX_BYTES + 1) > HD_OUTLINE_MAX_BYTES)
        return NULL;
    g_auto(GStrv) words = split_words(text);
    g_autoptr(GArray) paths = hd_paths_new();
    Reader reader = {.word = words, .half = DEFAULT_WIDTH / 2};
    while (*reader.word)
        if (!take_statement(&reader, paths))
            return NULL;
    return fit(paths, reader.turn) ? g_steal_pointer(&paths) : NULL;
}
