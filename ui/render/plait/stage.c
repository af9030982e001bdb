#include "stage.h"

#include "aura.h"
#include "text.h"

/* The smallest area's ring, as a share of the largest's. */
#define SMALLEST 0.79
#define PLAIT_IN_RING 0.925
#define RINGS_APART 0.045
#define LEAST_HOLLOW 0.36

enum { TICKS = 72 };

static gboolean names_in_hollow(const HdStage *stage)
{
    return stage->plait->hollow.radius >= LEAST_HOLLOW;
}

HdBox hd_stage_make_heading(HdStage *stage, HdBox room, double height)
{
    if (!stage->named || names_in_hollow(stage))
        return room;
    stage->heading = (HdBox){room.x, room.y, room.width, height};
    height *= 1.12;
    return (HdBox){room.x, room.y + height, room.width, room.height - height};
}

double hd_stage_ring_radius(const HdStage *stage, double size)
{
    return stage->circle.radius * hd_lerp(SMALLEST, 1, CLAMP(size, 0, 1));
}

double hd_stage_ring_size(const HdStage *stage, double radius)
{
    return (radius / stage->circle.radius - SMALLEST) / (1 - SMALLEST);
}

/* Likely sizes may be close together, or in any order: this is the radius of the nth smallest, held apart. */
static double likely_radius(const HdStage *stage, guint nth)
{
    const HdLook *look = stage->look;
    double low = 1, high = 0, sum = 0;
    for (guint i = 0; i < look->n_rings; i++) {
        low = MIN(low, look->rings[i].size);
        high = MAX(high, look->rings[i].size);
        sum += look->rings[i].size;
    }
    double apart = RINGS_APART * stage->circle.radius;
    double sizes[HD_MAX_RINGS] = {low, look->n_rings > 2 ? sum - low - high : high, high};
    double radius = hd_stage_ring_radius(stage, high);
    for (guint i = look->n_rings - 1; i > nth; i--)
        radius = MIN(radius - apart, hd_stage_ring_radius(stage, sizes[i - 1]));
    return radius;
}

HdDisc hd_stage_plait_disc(const HdStage *stage)
{
    HdDisc disc = stage->circle;
    if (!stage->captions)
        return disc;
    if (stage->look->n_rings > 0)
        disc.radius = PLAIT_IN_RING * likely_radius(stage, 0);
    else if (stage->look->area_name)
        disc.radius = PLAIT_IN_RING * hd_stage_ring_radius(stage, stage->look->size);
    else
        disc.radius *= hd_lerp(0.86, 0.97, CLAMP(stage->look->size, 0, 1));
    return disc;
}

HdBox hd_stage_name_box(const HdStage *stage)
{
    if (!names_in_hollow(stage))
        return stage->heading;
    HdDisc disc = hd_stage_plait_disc(stage);
    HdPoint middle = hd_point_along(disc.centre, stage->plait->hollow.centre, disc.radius);
    double hollow = stage->plait->hollow.radius * disc.radius;
    return (HdBox){middle.x - 0.75 * hollow, middle.y - 0.31 * hollow, 1.5 * hollow, 0.62 * hollow};
}

HdPoint hd_stage_anchor(const HdStage *stage, guint thread)
{
    HdDisc disc = hd_stage_plait_disc(stage);
    HdPoint from = hd_box_nearest(g_array_index(stage->captions, HdCaption, thread).box, disc.centre);
    HdPoint found = hd_point_along((HdPoint){0, 0}, hd_point_minus(from, disc.centre), 1 / disc.radius);
    hd_plait_nearest(stage->plait, (int)thread, found, &found);
    return hd_point_along(disc.centre, found, disc.radius);
}

static double hairline(cairo_t *cr, const HdStage *stage)
{
    return MAX(stage->circle.radius / 320, 0.6 * hd_pixel_size(cr));
}

static void trace_circle(cairo_t *cr, HdPoint centre, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
}

/* The area's caption is the last. */
static void paint_area_leader(cairo_t *cr, const HdStage *stage, double radius)
{
    HdPoint centre = stage->circle.centre;
    HdPoint from =
        hd_box_nearest(g_array_index(stage->captions, HdCaption, stage->captions->len - 1).box, centre);
    HdPoint to = hd_point_along(centre, hd_point_unit(hd_point_minus(from, centre)), radius);
    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
    cairo_stroke(cr);
}

/* Graduated like an astrolabe. */
static void paint_area(cairo_t *cr, const HdStage *stage, HdColour ink)
{
    HdPoint centre = stage->circle.centre;
    double radius = hd_stage_ring_radius(stage, stage->look->size);
    hd_colour_use(cr, hd_colour_fade(ink, 0.34));
    trace_circle(cr, centre, radius);
    cairo_stroke(cr);
    paint_area_leader(cr, stage, radius);
    for (guint i = 0; i < TICKS; i++) {
        HdPoint way = hd_point_heading(2 * G_PI * i / TICKS);
        HdPoint from = hd_point_along(centre, way, radius);
        HdPoint to = hd_point_along(centre, way, radius * (i % 6 ? 0.988 : 0.968));
        cairo_move_to(cr, from.x, from.y);
        cairo_line_to(cr, to.x, to.y);
        cairo_stroke(cr);
    }
}

/* The surer a size, the more solid its ring. */
static void paint_likely_sizes(cairo_t *cr, const HdStage *stage, HdColour ink)
{
    double unit = hairline(cr, stage);
    cairo_save(cr);
    for (guint i = 0; i < stage->look->n_rings; i++) {
        cairo_set_dash(cr, (double[]){unit * (i == 1 ? 8 : 2), unit * 6}, i > 0 ? 2 : 0, 0);
        hd_colour_use(cr, hd_colour_fade(ink, 0.42));
        trace_circle(cr, stage->circle.centre, likely_radius(stage, i));
        cairo_stroke(cr);
    }
    paint_area_leader(cr, stage, likely_radius(stage, stage->look->n_rings - 1));
    cairo_restore(cr);
}

static void paint_leaders(cairo_t *cr, const HdStage *stage, const HdManner *manner)
{
    for (guint i = 0; i < stage->look->n_threads; i++) {
        HdPoint to = hd_stage_anchor(stage, i);
        HdPoint from = hd_box_nearest(g_array_index(stage->captions, HdCaption, i).box, stage->circle.centre);
        /* A line right across the picture would confuse more than it told. */
        if (hd_point_distance(from, to) > stage->circle.radius)
            continue;
        HdColour colour = hd_manner_dye(manner, stage->look, (int)i).accent;
        hd_colour_use(cr, hd_colour_fade(colour, 0.7 * hd_manner_woven(manner, (int)i)));
        cairo_move_to(cr, from.x, from.y);
        cairo_line_to(cr, to.x, to.y);
        cairo_stroke(cr);
    }
}

/* The largest type, down to half of `size`, at which the text takes at most `lines` and breaks no word. */
static PangoLayout *set_to_fit(const char *words, HdFont font, double size, double width, guint lines)
{
    for (guint tenths = 10;; tenths--) {
        PangoLayout *text = hd_text_new(words, font, size * tenths / 10);
        hd_text_wrap(text, width, lines, PANGO_ALIGN_CENTER);
        if (tenths == 5)
            return text;
        pango_layout_set_wrap(text, PANGO_WRAP_WORD);
        /* One line a little smaller is better than a second line of one word. */
        gboolean settles = pango_layout_get_line_count(text) <= (tenths >= 9 ? 1 : 2);
        if (settles && !pango_layout_is_ellipsized(text) && hd_text_width(text) <= width)
            return text;
        g_object_unref(text);
    }
}

HdBox hd_stage_paint_name(cairo_t *cr, const HdStage *stage, HdTheme theme)
{
    HdDisc disc = hd_stage_plait_disc(stage);
    if (!stage->named || !(disc.radius > 0))
        return (HdBox){0};
    HdColour ink = hd_theme_ink(theme);
    gboolean inside = names_in_hollow(stage);
    HdBox box = hd_stage_name_box(stage);
    HdPoint middle = hd_box_middle(box);
    double size = box.height / 2, width = box.width;
    const char *line = stage->look->line;

    g_autoptr(PangoLayout) name = set_to_fit(stage->look->name, HD_FONT_SERIF, size, width, inside ? 3 : 1);
    g_autoptr(PangoLayout) below =
        set_to_fit(line, HD_FONT_SERIF_ITALIC, size * (inside ? 0.46 : 0.54), width, inside ? 2 : 1);
    pango_layout_set_line_spacing(name, 0.85F);
    double top = middle.y - (hd_text_height(name) + (line ? hd_text_height(below) : 0)) / 2;
    hd_text_paint(cr, name, middle.x, top, 0.5, ink);
    hd_text_paint(cr, below, middle.x, top + hd_text_height(name), 0.5, hd_colour_fade(ink, 0.76));
    return (HdBox){middle.x - hd_text_width(below) / 2, top + hd_text_height(name), hd_text_width(below),
                   hd_text_height(below)};
}

/* The first thread that is woven in, or HD_NO_THREAD. */
static int first_woven(const HdLook *look)
{
    for (guint i = 0; i < look->n_threads; i++)
        if (look->threads[i].role == HD_ROLE_WOVEN)
            return (int)i;
    return HD_NO_THREAD;
}

static void enter(cairo_t *cr, HdDisc disc)
{
    cairo_save(cr);
    cairo_translate(cr, disc.centre.x, disc.centre.y);
    cairo_scale(cr, disc.radius, disc.radius);
}

void hd_stage_paint_glow(cairo_t *cr, const HdStage *stage, const HdManner *manner)
{
    HdDisc disc = hd_stage_plait_disc(stage);
    if (!stage->glows || stage->backed || !(disc.radius > 0))
        return;
    enter(cr, disc);
    hd_aura_paint_glow(cr, stage->plait, stage->look, manner, stage->look->strained ? 1.8 : 1);
    cairo_restore(cr);
}

void hd_stage_paint(cairo_t *cr, const HdStage *stage, const HdManner *manner)
{
    const HdLook *look = stage->look;
    HdDisc disc = hd_stage_plait_disc(stage);
    HdColour ink = hd_theme_ink(manner->theme);
    if (!(disc.radius > 0))
        return;
    cairo_save(cr);
    cairo_new_path(cr);
    hd_stage_paint_glow(cr, stage, manner);
    if (stage->glows) {
        enter(cr, disc);
        hd_aura_paint_motes(cr, stage->plait, look, manner);
        cairo_restore(cr);
    }
    if (stage->captions) {
        cairo_set_line_width(cr, hairline(cr, stage));
        if (look->n_rings > 0)
            paint_likely_sizes(cr, stage, ink);
        else if (look->area_name)
            paint_area(cr, stage, ink);
        paint_leaders(cr, stage, manner);
    }

    enter(cr, disc);
    int body = first_woven(look);
    if (body == HD_NO_THREAD)
        hd_aura_paint_ghost(cr, stage->plait, manner->theme);
    else if (!stage->plait->is_ring && manner->theme != HD_THEME_LOW_INK)
        hd_aura_paint_veil(
            cr, stage->plait,
            hd_colour_fade(hd_manner_dye(manner, look, body).accent, hd_manner_woven(manner, body)));
    hd_cords_paint(cr, stage->plait, look, manner);
    if (look->strained && look->n_threads > 0)
        hd_aura_paint_strain(cr, stage->plait, manner->theme);
    cairo_restore(cr);

    hd_stage_paint_name(cr, stage, manner->theme);
    cairo_restore(cr);
}
