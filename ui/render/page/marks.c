#include "marks.h"

#include "bars.h"

static void mark_clear(HdMark *mark)
{
    if (mark->kind == HD_MARK_TEXT) {
        g_free(mark->line.text);
        g_free(mark->line.emphasis);
    } else if (mark->kind == HD_MARK_GROUP) {
        g_array_unref(mark->group);
    }
}

GArray *hd_marks_new(void)
{
    GArray *marks = g_array_new(FALSE, TRUE, sizeof(HdMark));
    g_array_set_clear_func(marks, (GDestroyNotify)mark_clear);
    return marks;
}

HdMark *hd_marks_add(GArray *marks, HdMarkKind kind, HdBox box, HdColour colour, double weight)
{
    g_array_set_size(marks, marks->len + 1);
    HdMark *mark = &g_array_index(marks, HdMark, marks->len - 1);
    mark->kind = kind;
    mark->box = box;
    mark->colour = colour;
    mark->weight = weight;
    return mark;
}

void hd_marks_add_line(GArray *marks, const HdTextLine *line, double x, double baseline)
{
    if (!*line->text)
        return;
    HdMark *mark = hd_marks_add(marks, HD_MARK_TEXT, (HdBox){x + line->x, baseline}, line->type.colour, 0);
    mark->line = *line;
    mark->line.text = g_strdup(line->text);
    mark->line.emphasis = g_strdup(line->emphasis);
}

void hd_marks_add_picture(GArray *marks, HdBox box, const HdLook *look, HdPictureFlags flags)
{
    HdMark *mark = hd_marks_add(marks, HD_MARK_PICTURE, box, (HdColour){0}, 0);
    mark->look = look;
    mark->flags = flags;
}

void hd_marks_add_group(GArray *marks, GArray *group, double x, double y, double angle)
{
    HdMark *mark = hd_marks_add(marks, HD_MARK_GROUP, (HdBox){x, y}, (HdColour){0}, 0);
    mark->group = g_array_ref(group);
    mark->angle = angle;
}

void hd_marks_add_flourish(GArray *marks, HdBox box, HdColour colour)
{
    double braid = 6 * box.height, gap = 0.5 * box.height, gem = 0.5 * box.height;
    double middle = box.x + box.width / 2, y = box.y + box.height / 2;
    hd_marks_add(marks, HD_MARK_BRAID, (HdBox){middle - braid / 2, box.y, braid, box.height}, colour, 0);
    for (int side = -1; side <= 1; side += 2) {
        double x = middle + side * (braid / 2 + gap + gem / 2);
        hd_marks_add(marks, HD_MARK_LOZENGE, (HdBox){x - gem / 2, y - gem / 2, gem, gem}, colour, 0);
        x += side * (gem / 2 + gap);
        hd_marks_add(marks, HD_MARK_RULE, (HdBox){x, y, middle + side * box.width / 2 - x, 0}, colour, 0.45);
    }
}

double hd_marks_add_text(GArray *marks, HdBox box, HdTextStyle type, const char *text)
{
    g_autoptr(GArray) lines = hd_text_style_break(type, NULL, text, box.width);
    double height = 0;
    for (guint i = 0; i < lines->len; i++) {
        const HdTextLine *line = &g_array_index(lines, HdTextLine, i);
        hd_marks_add_line(marks, line, box.x, box.y + height + line->ascent);
        height += line->ascent + line->descent;
    }
    return height;
}

static void trace_notched(cairo_t *cr, double width, double height, double notch)
{
    if (notch <= 0) {
        cairo_rectangle(cr, 0, 0, width, height);
        return;
    }
    cairo_new_sub_path(cr);
    cairo_arc_negative(cr, 0, 0, notch, G_PI_2, 0);
    cairo_arc_negative(cr, width, 0, notch, G_PI, G_PI_2);
    cairo_arc_negative(cr, width, height, notch, -G_PI_2, -G_PI);
    cairo_arc_negative(cr, 0, height, notch, 0, -G_PI_2);
    cairo_close_path(cr);
}

/* A sine wave between two phases, as cubic pieces. */
static void trace_wave(cairo_t *cr, double from, double to, double per_radian, double amplitude)
{
    int pieces = (int)ceil((to - from) / G_PI_2);
    double step = (to - from) / pieces, third = step / 3;
    cairo_move_to(cr, from * per_radian, amplitude * sin(from));
    for (int i = 0; i < pieces; i++) {
        double a = from + i * step, b = a + step;
        cairo_curve_to(cr, (a + third) * per_radian, amplitude * (sin(a) + third * cos(a)),
                       (b - third) * per_radian, amplitude * (sin(b) - third * cos(b)), b * per_radian,
                       amplitude * sin(b));
    }
}

/* Each strand is broken where it passes under the other, so the braid needs no ground of its own. */
static void paint_braid(cairo_t *cr, double width, double height)
{
    const double gap = 0.5;
    int lobes = MAX(2, (int)round(width / (1.25 * height)));
    double per_radian = width / (lobes * G_PI);
    cairo_translate(cr, 0, height / 2);
    for (int under = -1; under < lobes; under++) {
        double from = under <= 0 ? 0 : under * G_PI + gap;
        double to = under + 2 >= lobes ? lobes * G_PI : (under + 2) * G_PI - gap;
        trace_wave(cr, from, to, per_radian, (under % 2 ? 0.42 : -0.42) * height);
    }
    cairo_set_line_width(cr, 0.16 * height);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_stroke(cr);
}

static void paint_rule(cairo_t *cr, const HdMark *mark)
{
    if (mark->kind == HD_MARK_DOTS) {
        cairo_set_dash(cr, (double[]){0, 4 * mark->weight}, 2, 0);
        cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    }
    cairo_move_to(cr, 0, 0);
    cairo_line_to(cr, mark->box.width, mark->box.height);
    cairo_stroke(cr);
}

static void paint_lozenge(cairo_t *cr, double width, double height)
{
    cairo_move_to(cr, width / 2, 0);
    cairo_line_to(cr, width, height / 2);
    cairo_line_to(cr, width / 2, height);
    cairo_line_to(cr, 0, height / 2);
    cairo_fill(cr);
}

/* Charts are drawn for a screen's pixels, which are coarser than suits a page. */
static void paint_histogram(cairo_t *cr, const HdMark *mark, HdTheme theme)
{
    double scale = mark->weight / 12;
    g_autoptr(PangoFontDescription) font = hd_text_style_font(HD_FACE_ROMAN, mark->weight);
    pango_font_description_set_absolute_size(font, 12 * PANGO_SCALE);
    cairo_scale(cr, scale, scale);
    hd_histogram_paint(cr, mark->bars, mark->box.width / scale, mark->box.height / scale, theme, font);
}

static void paint_mark(const HdMark *mark, cairo_t *cr, HdTheme theme)
{
    double width = mark->box.width, height = mark->box.height;
    switch (mark->kind) {
    case HD_MARK_TEXT:
        hd_text_line_paint(&mark->line, cr);
        break;
    case HD_MARK_FILL:
        trace_notched(cr, width, height, mark->notch);
        cairo_fill(cr);
        break;
    case HD_MARK_FRAME:
        trace_notched(cr, width, height, mark->notch);
        cairo_stroke(cr);
        break;
    case HD_MARK_RULE:
    case HD_MARK_DOTS:
        paint_rule(cr, mark);
        break;
    case HD_MARK_LOZENGE:
        paint_lozenge(cr, width, height);
        break;
    case HD_MARK_BRAID:
        paint_braid(cr, width, height);
        break;
    case HD_MARK_PICTURE:
        hd_picture_paint(cr, mark->look, width, height, theme, mark->flags);
        break;
    case HD_MARK_SPOOL:
        hd_picture_paint_spool(cr, mark->element, width, theme);
        break;
    case HD_MARK_HISTOGRAM:
        paint_histogram(cr, mark, theme);
        break;
    case HD_MARK_SHARES:
        hd_outcome_bar_paint(cr, mark->bars, width, height, theme);
        break;
    case HD_MARK_GROUP:
        cairo_rotate(cr, mark->angle);
        hd_marks_paint(mark->group, cr, theme);
        break;
    case HD_MARK_LINK:
        break;
    }
}

void hd_marks_paint(const GArray *marks, cairo_t *cr, HdTheme theme)
{
    for (guint i = 0; i < marks->len; i++) {
        const HdMark *mark = &g_array_index(marks, HdMark, i);
        cairo_save(cr);
        cairo_translate(cr, mark->box.x, mark->box.y);
        hd_colour_use(cr, mark->colour);
        if (mark->weight > 0)
            cairo_set_line_width(cr, mark->weight);
        paint_mark(mark, cr, theme);
        cairo_restore(cr);
    }
}
