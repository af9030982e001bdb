/* How a path turns at its vertices. */
#include "outline.h"

/* The radius of a corner, in half-widths of the plait that turns it. */
#define CORNER 1.0
/* The most that rounding may take off a sharp one, in the same. */
#define LONGEST_CUT 2.4

typedef struct {
    HdVertex vertex;
    double reach; /* how far from it the path starts to turn, if it is a corner */
} Turning;

static double cosine_at(HdPoint before, HdPoint at, HdPoint after)
{
    return hd_point_dot(hd_point_unit(hd_point_minus(at, before)), hd_point_unit(hd_point_minus(after, at)));
}

static Turning turning_at(const HdVertex *vertices, guint n, gboolean closed, guint place)
{
    HdVertex vertex = vertices[place];
    if (!closed && (place == 0 || place == n - 1))
        return (Turning){{vertex.at, vertex.half, FALSE}, 0};
    double cosine = cosine_at(vertices[(place + n - 1) % n].at, vertex.at, vertices[(place + 1) % n].at);
    return (Turning){vertex, vertex.half *
                                 MIN(CORNER * sqrt(MAX(1 - cosine, 0) / MAX(1 + cosine, 1e-3)), LONGEST_CUT)};
}

/* Where a bend meets its leg to `other`. A curve takes all that the leg can spare. */
static HdDisc bend_end(Turning own, Turning other)
{
    double leg = MAX(hd_point_distance(own.vertex.at, other.vertex.at), 1e-9);
    double share = own.reach / MAX(leg, own.reach + other.reach);
    if (own.vertex.curved)
        share = other.vertex.curved ? 0.5 : 1 - MIN(other.reach / leg, 0.6);
    else if (other.vertex.curved)
        share = MIN(own.reach / leg, 0.6);
    return (HdDisc){hd_point_lerp(own.vertex.at, other.vertex.at, share),
                    hd_lerp(own.vertex.half, other.vertex.half, share)};
}

HdBend hd_bend_new(const HdVertex *vertices, guint n, gboolean closed, guint place)
{
    Turning own = turning_at(vertices, n, closed, place);
    HdBend bend = {bend_end(own, turning_at(vertices, n, closed, (place + n - 1) % n)),
                   bend_end(own, turning_at(vertices, n, closed, (place + 1) % n)), own.vertex};
    bend.weight = sqrt(MAX(1 + cosine_at(bend.from.centre, own.vertex.at, bend.to.centre), 0.02) / 2);
    return bend;
}

/* A conic, which is an arc of a circle when its two legs are equal. */
HdDisc hd_bend_at(const HdBend *bend, double t)
{
    double a = (1 - t) * (1 - t), b = 2 * bend->weight * t * (1 - t), c = t * t, sum = a + b + c;
    return (HdDisc){{(a * bend->from.centre.x + b * bend->vertex.at.x + c * bend->to.centre.x) / sum,
                     (a * bend->from.centre.y + b * bend->vertex.at.y + c * bend->to.centre.y) / sum},
                    (a * bend->from.radius + b * bend->vertex.half + c * bend->to.radius) / sum};
}
