/* Whole frames at 1000 × 1000 with Cairo's software renderer: geometry, ground, glow, cords and name. */
#include "samples.h"
#include "strips.h"
#include "support.h"

enum { SIDE = 1000, RUNS = 9 };

typedef struct {
    cairo_surface_t *surface;
    const HdLook *look;
    gboolean moving;
} Frame;

/* What the canvas does for a look that it has not seen before, as each step of a drag may bring. */
static void paint_frame(gpointer data)
{
    const Frame *frame = data;
    g_autoptr(HdPlait) plait =
        frame->moving ? hd_plait_new_in_haste(frame->look) : hd_plait_new(frame->look, FALSE);
    g_autoptr(GArray) captions = hd_captions_new(frame->look);
    HdStage stage = {frame->look, plait, captions, .named = TRUE, .glows = TRUE};
    HdBox room = hd_stage_make_heading(&stage, (HdBox){14, 14, SIDE - 28, SIDE - 28}, 84);
    for (guint i = 0; i < captions->len; i++)
        g_array_index(captions, HdCaption, i).box = (HdBox){0, 0, 130, 44};
    hd_captions_arrange(captions, room, 8, &stage.circle);

    cairo_t *cr = cairo_create(frame->surface);
    HdManner manner = {.detail = frame->moving ? hd_detail_in_motion(plait) : HD_DETAIL_FULL};
    cairo_surface_t *backdrop = hd_strips_make_backdrop(cr, &stage, &manner);
    hd_strips_paint(cr, &stage, &manner, backdrop);
    hd_stage_paint_name(cr, &stage, manner.theme);
    cairo_surface_destroy(backdrop);
    cairo_destroy(cr);
}

static void report_slowest(const char *what, Frame frame, const GPtrArray *looks, double target)
{
    double most = 0;
    const char *name = "";
    for (guint i = 0; i < looks->len; i++) {
        frame.look = looks->pdata[i];
        /* Most weaves are far from the slowest, which one run shows. */
        if (hd_bench_time(paint_frame, &frame, 1) < 0.7 * most)
            continue;
        double time = hd_bench_time(paint_frame, &frame, RUNS);
        name = time > most ? frame.look->name : name;
        most = MAX(most, time);
    }
    g_autofree char *label = g_strdup_printf("%s (%s)", what, name);
    hd_bench_report(label, most, "ms", target);
}

int main(void)
{
    g_autoptr(GPtrArray) looks = samples_all();
    Frame frame = {cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE), looks->pdata[0]};
    g_assert_cmpstr(frame.look->name, ==, "Fireball");
    hd_bench_report("plait at full detail, Fireball", hd_bench_time(paint_frame, &frame, 3 * RUNS), "ms", 12);
    report_slowest("plait at full detail, heaviest", frame, looks, 50);
    frame.moving = TRUE;
    report_slowest("frame of a drag, heaviest", frame, looks, 16);
    cairo_surface_destroy(frame.surface);
    return 0;
}
