#include "outline-edits.h"

/* How far a line grows when a point is added at its end. */
#define GROWTH 16.0

enum { SOLVING_ROUNDS = 12, BEND_SAMPLES = 8 };

static gboolean is_end(const HdStroke *stroke, guint point)
{
    return !stroke->closed && (point == 0 || point == stroke->n - 1);
}

HdPoint hd_stroke_handle(const HdStroke *stroke, guint point)
{
    if (!stroke->at[point].curved || is_end(stroke, point))
        return stroke->at[point].at;
    HdBend bend = hd_bend_new(stroke->at, stroke->n, stroke->closed, point);
    return hd_bend_at(&bend, 0.5).centre;
}

static void find_handles(const HdStroke *stroke, HdPoint *handles)
{
    for (guint i = 0; i < stroke->n; i++)
        handles[i] = hd_stroke_handle(stroke, i);
}

void hd_stroke_pass_through(HdStroke *stroke, const HdPoint *handles)
{
    for (guint round = 0; round < SOLVING_ROUNDS; round++) {
        HdPoint now[HD_OUTLINE_MAX_POINTS];
        find_handles(stroke, now);
        for (guint i = 0; i < stroke->n; i++)
            stroke->at[i].at = hd_point_along(stroke->at[i].at, hd_point_minus(handles[i], now[i]), 1);
    }
}

double hd_stroke_width(const HdStroke *stroke)
{
    double half = 0;
    for (guint i = 0; i < stroke->n; i++)
        half = MAX(half, stroke->at[i].half);
    return 2 * half;
}

HdOutlineSpot hd_outline_find_point(const HdOutline *outline, HdPoint at, double slack)
{
    HdOutlineSpot found = HD_NO_SPOT;
    for (guint i = 0; i < outline->n; i++) {
        for (guint j = 0; j < outline->strokes[i].n; j++) {
            double distance = hd_point_distance(hd_stroke_handle(&outline->strokes[i], j), at);
            found = distance <= slack ? (HdOutlineSpot){(int)i, j} : found;
            slack = MIN(slack, distance);
        }
    }
    return found;
}

/* How far `at` lies outside the band between a point and the next. */
static double off_band(const HdStroke *stroke, guint point, HdPoint at)
{
    HdBend bends[] = {hd_bend_new(stroke->at, stroke->n, stroke->closed, point),
                      hd_bend_new(stroke->at, stroke->n, stroke->closed, (point + 1) % stroke->n)};
    HdDisc from = hd_bend_at(&bends[0], 0.5);
    double least = G_MAXDOUBLE;
    for (guint i = BEND_SAMPLES / 2 + 1; i <= BEND_SAMPLES * 3 / 2 + 1; i++) {
        HdDisc to =
            hd_bend_at(&bends[i / (BEND_SAMPLES + 1)], (double)(i % (BEND_SAMPLES + 1)) / BEND_SAMPLES);
        least = MIN(least, hd_point_distance(hd_segment_nearest(from.centre, to.centre, at), at) - to.radius);
        from = to;
    }
    return least;
}

HdOutlineSpot hd_outline_find_band(const HdOutline *outline, HdPoint at)
{
    HdOutlineSpot found = HD_NO_SPOT;
    double least = 0;
    for (guint i = 0; i < outline->n; i++) {
        for (guint j = 0; j < outline->strokes[i].n - !outline->strokes[i].closed; j++) {
            double off = off_band(&outline->strokes[i], j, at);
            found = off < least ? (HdOutlineSpot){(int)i, j} : found;
            least = MIN(least, off);
        }
    }
    return found;
}

HdOutlineSpot hd_outline_step(const HdOutline *outline, HdOutlineSpot from, int by)
{
    int total = 0, place = by > 0 ? by - 1 : by;
    for (guint i = 0; i < outline->n; i++) {
        place = (int)i == from.stroke ? total + (int)from.point + by : place;
        total += (int)outline->strokes[i].n;
    }
    if (total == 0)
        return HD_NO_SPOT;
    HdOutlineSpot spot = {0, (guint)((place % total + total) % total)};
    while (spot.point >= outline->strokes[spot.stroke].n)
        spot.point -= outline->strokes[spot.stroke++].n;
    return spot;
}

gboolean hd_outline_is_sound(const HdOutline *outline)
{
    g_autofree char *text = hd_outline_print(outline);
    return !text || hd_outline_parse(text, NULL, NULL);
}

/* Around its handles and the bands there; about the sheet's centre if its symmetry is. */
static HdDisc enclose(const HdOutline *outline)
{
    HdPoint low = {G_MAXDOUBLE, G_MAXDOUBLE}, high = {-G_MAXDOUBLE, -G_MAXDOUBLE};
    for (const HdStroke *stroke = outline->strokes; stroke < outline->strokes + outline->n; stroke++) {
        for (guint i = 0; i < stroke->n; i++) {
            HdPoint at = hd_stroke_handle(stroke, i);
            low = (HdPoint){MIN(low.x, at.x), MIN(low.y, at.y)};
            high = (HdPoint){MAX(high.x, at.x), MAX(high.y, at.y)};
        }
    }
    HdDisc disc = {outline->mirrored || outline->repeats > 1 ? HD_SHEET.centre
                                                             : hd_point_lerp(low, high, 0.5)};
    for (const HdStroke *stroke = outline->strokes; stroke < outline->strokes + outline->n; stroke++)
        for (guint i = 0; i < stroke->n; i++)
            disc.radius = MAX(disc.radius, hd_point_distance(hd_stroke_handle(stroke, i), disc.centre) +
                                               stroke->at[i].half);
    return disc;
}

void hd_outline_lay_on_sheet(HdOutline *outline)
{
    if (outline->n == 0)
        return;
    HdDisc around = enclose(outline);
    if (outline->turn == 0 && around.radius > 2 &&
        hd_point_distance(around.centre, HD_SHEET.centre) + around.radius < 4 * HD_SHEET.radius)
        return;
    /* A mirror stands upright, so a mirrored figure can only keep its turn. */
    double angle = outline->mirrored ? 0 : outline->turn * G_PI / 180;
    outline->turn = outline->mirrored ? outline->turn : 0;
    for (HdStroke *stroke = outline->strokes; stroke < outline->strokes + outline->n; stroke++) {
        for (HdVertex *vertex = stroke->at; vertex < stroke->at + stroke->n; vertex++) {
            vertex->at =
                hd_point_along(HD_SHEET.centre, hd_point_turned(hd_point_within(vertex->at, around), angle),
                               HD_SHEET.radius);
            vertex->half *= HD_SHEET.radius / around.radius;
        }
    }
}

gboolean hd_outline_add_stroke(HdOutline *outline, const HdStroke *stroke)
{
    if (outline->n == HD_OUTLINE_MAX_STROKES)
        return FALSE;
    outline->strokes[outline->n++] = *stroke;
    return TRUE;
}

void hd_outline_remove_stroke(HdOutline *outline, guint stroke)
{
    gboolean has_body = FALSE;
    for (outline->n--; stroke < outline->n; stroke++)
        outline->strokes[stroke] = outline->strokes[stroke + 1];
    for (guint i = 0; i < outline->n; i++)
        has_body |= !outline->strokes[i].core;
    /* A core cannot stand alone. */
    for (guint i = 0; !has_body && i < outline->n; i++)
        outline->strokes[i].core = FALSE;
}

HdOutlineSpot hd_outline_remove_point(HdOutline *outline, HdOutlineSpot spot)
{
    HdStroke *stroke = &outline->strokes[spot.stroke];
    if (stroke->n == 2) {
        hd_outline_remove_stroke(outline, (guint)spot.stroke);
        return HD_NO_SPOT;
    }
    HdPoint handles[HD_OUTLINE_MAX_POINTS];
    find_handles(stroke, handles);
    stroke->n--;
    for (guint i = spot.point; i < stroke->n; i++) {
        stroke->at[i] = stroke->at[i + 1];
        handles[i] = handles[i + 1];
    }
    stroke->closed &= stroke->n > 2;
    hd_stroke_pass_through(stroke, handles);
    return (HdOutlineSpot){spot.stroke, spot.point - (spot.point > 0)};
}

void hd_stroke_move(HdStroke *stroke, HdPoint by)
{
    for (guint i = 0; i < stroke->n; i++)
        stroke->at[i].at = hd_point_along(stroke->at[i].at, by, 1);
}

void hd_stroke_move_point(HdStroke *stroke, guint point, HdPoint to)
{
    HdPoint handles[HD_OUTLINE_MAX_POINTS];
    find_handles(stroke, handles);
    handles[point] = to;
    hd_stroke_pass_through(stroke, handles);
}

static HdPoint place_after(const HdStroke *stroke, guint point)
{
    HdPoint from = stroke->at[point].at;
    if (!stroke->closed && point == stroke->n - 1)
        return hd_point_along(from, hd_point_unit(hd_point_minus(from, stroke->at[point - 1].at)), GROWTH);
    return hd_point_lerp(from, stroke->at[(point + 1) % stroke->n].at, 0.5);
}

gboolean hd_stroke_add_point(HdStroke *stroke, guint point, const HdPoint *at)
{
    if (stroke->n == HD_OUTLINE_MAX_POINTS)
        return FALSE;
    HdPoint handles[HD_OUTLINE_MAX_POINTS], added = at ? *at : place_after(stroke, point);
    find_handles(stroke, handles);
    /* An end that stops being one carries the line smoothly on. */
    stroke->at[point].curved |= is_end(stroke, point) && point > 0;
    for (guint i = stroke->n++; i > point + 1; i--) {
        stroke->at[i] = stroke->at[i - 1];
        handles[i] = handles[i - 1];
    }
    stroke->at[point + 1] = (HdVertex){added, stroke->at[point].half, TRUE};
    handles[point + 1] = added;
    hd_stroke_pass_through(stroke, handles);
    return TRUE;
}

gboolean hd_stroke_set_curved(HdStroke *stroke, guint point, gboolean curved)
{
    if (is_end(stroke, point))
        return FALSE;
    HdPoint handles[HD_OUTLINE_MAX_POINTS];
    find_handles(stroke, handles);
    stroke->at[point].curved = curved;
    hd_stroke_pass_through(stroke, handles);
    return TRUE;
}

gboolean hd_stroke_set_closed(HdStroke *stroke, gboolean closed)
{
    if (stroke->n < 3)
        return FALSE;
    HdPoint handles[HD_OUTLINE_MAX_POINTS];
    find_handles(stroke, handles);
    stroke->closed = closed;
    hd_stroke_pass_through(stroke, handles);
    return TRUE;
}

void hd_stroke_set_width(HdStroke *stroke, double width)
{
    double factor = width / hd_stroke_width(stroke);
    for (guint i = 0; i < stroke->n; i++)
        stroke->at[i].half *= factor;
}
