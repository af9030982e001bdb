#include "paths.h"

enum { CIRCLE_STEPS = 96 };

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

HdPath hd_path_circle(HdDisc circle, double half)
{
    HdPath path = {.discs = g_array_new(FALSE, FALSE, sizeof(HdDisc)), .closed = TRUE};
    for (guint i = 0; i < CIRCLE_STEPS; i++) {
        HdDisc disc = {
            hd_point_along(circle.centre, hd_point_heading(2 * G_PI * i / CIRCLE_STEPS), circle.radius),
            half};
        g_array_append_val(path.discs, disc);
    }
    return path;
}

gboolean hd_path_is_copy(const HdPath *path, const HdPath *other)
{
    return path->stroke == other->stroke && path->closed == other->closed;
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

static HdDisc disc_between(HdDisc a, HdDisc b, double share)
{
    return (HdDisc){hd_point_lerp(a.centre, b.centre, share), hd_lerp(a.radius, b.radius, share)};
}

void hd_path_space(HdPath *path, guint n)
{
    double step = hd_path_length(path) / (n - !path->closed);
    g_autoptr(GArray) old = path->discs;
    const HdDisc *discs = (const HdDisc *)old->data;
    guint from = 0, last = old->len - (path->closed ? 1 : 2);
    double start = 0, leg = hd_point_distance(discs[0].centre, discs[1].centre);
    path->discs = g_array_sized_new(FALSE, FALSE, sizeof(HdDisc), n);
    for (guint i = 0; i < n; i++) {
        while (from < last && start + leg < i * step) {
            start += leg;
            from++;
            leg = hd_point_distance(discs[from].centre, discs[(from + 1) % old->len].centre);
        }
        HdDisc disc = disc_between(discs[from], discs[(from + 1) % old->len],
                                   leg > 0 ? MIN((i * step - start) / leg, 1) : 0);
        g_array_append_val(path->discs, disc);
    }
}

HdDisc hd_path_at(const HdPath *path, double share)
{
    guint n = path->discs->len;
    double place = path->closed ? (share - floor(share)) * n : CLAMP(share, 0, 1) * (n - 1);
    return disc_between(g_array_index(path->discs, HdDisc, (guint)place % n),
                        g_array_index(path->discs, HdDisc, ((guint)place + 1) % n), place - floor(place));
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

HdDisc hd_paths_enclose(const GArray *paths)
{
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(HdDisc));
    for (guint i = 0; i < paths->len; i++) {
        const GArray *discs = g_array_index(paths, HdPath, i).discs;
        g_array_append_vals(all, discs->data, discs->len);
    }
    return hd_discs_enclose(all);
}

void hd_paths_fit(GArray *paths, HdDisc around)
{
    for (guint i = 0; i < paths->len; i++) {
        GArray *discs = g_array_index(paths, HdPath, i).discs;
        for (guint j = 0; j < discs->len; j++) {
            HdDisc *disc = &g_array_index(discs, HdDisc, j);
            disc->centre = hd_point_within(disc->centre, around);
            disc->radius = CLAMP(disc->radius / around.radius, 0.015, 0.4);
        }
    }
}

GArray *hd_paths_parse(const char *text)
{
    HdOutline outline;
    if (!text || !hd_outline_parse(text, &outline, NULL))
        return NULL;
    GArray *paths = hd_paths_of(&outline);
    hd_paths_fit(paths, hd_paths_enclose(paths));
    return paths;
}
