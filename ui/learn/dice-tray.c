#include "dice-tray.h"

#include <glib/gi18n-lib.h>

#include "dice-words.h"
#include "format.h"
#include "pieces.h"
#include "roll.h"
#include "text.h"

struct _HdDiceTray {
    GtkWidget parent_instance;
    GArray *dice;
    double progress;
};

G_DEFINE_FINAL_TYPE(HdDiceTray, hd_dice_tray, GTK_TYPE_WIDGET)

/* From one die to the next, in pixels. */
static int pitch_of(GtkWidget *widget)
{
    g_autoptr(PangoLayout) line = gtk_widget_create_pango_layout(widget, "0");
    int height = 0;
    pango_layout_get_pixel_size(line, NULL, &height);
    return height * 9 / 4;
}

/* Shapes are drawn about the origin, with a radius of 1. */

static void trace_polygon(cairo_t *cr, int corners, double radius, double turn)
{
    for (int i = 0; i < corners; i++) {
        double angle = 2 * G_PI * (i + turn) / corners;
        cairo_line_to(cr, radius * sin(angle), -radius * cos(angle));
    }
    cairo_close_path(cr);
}

static void trace_die(cairo_t *cr, guint sides)
{
    static const double ten[][2] = {{0, -0.94}, {0.86, -0.2},  {0.86, 0.32},
                                    {0, 0.9},   {-0.86, 0.32}, {-0.86, -0.2}};
    switch (sides) {
    case 4:
        cairo_move_to(cr, 0, -0.92);
        cairo_line_to(cr, 0.9, 0.62);
        cairo_line_to(cr, -0.9, 0.62);
        break;
    case 6:
        trace_polygon(cr, 4, 0.98, 0.5);
        break;
    case 8:
        trace_polygon(cr, 4, 0.94, 0);
        break;
    case 10:
    case 100:
        for (guint i = 0; i < G_N_ELEMENTS(ten); i++)
            cairo_line_to(cr, ten[i][0], ten[i][1]);
        break;
    default:
        trace_polygon(cr, sides == 12 ? 5 : 6, 0.9, 0);
    }
    cairo_close_path(cr);
}

static void paint_pips(cairo_t *cr, int face)
{
    /* Bit i is the pip in row i / 3 and column i % 3. */
    static const guint pips[] = {0020, 0104, 0124, 0505, 0525, 0555};
    for (int i = 0; i < 9; i++) {
        int row = i / 3 - 1, column = i % 3 - 1;
        if (!(pips[face - 1] >> i & 1))
            continue;
        cairo_arc(cr, 0.42 * column, 0.42 * row, 0.14, 0, 2 * G_PI);
        cairo_fill(cr);
    }
}

static char *face_text(const HdDie *die)
{
    return die->symbolic ? g_strdup(die->symbols) : hd_format_number(die->face, 0);
}

static void paint_text(cairo_t *cr, const char *words, double size, double room, HdColour ink)
{
    /* A digit is about 0.6 of its size wide. */
    double fitted = MIN(size, room / (0.6 * (double)MAX(1, g_utf8_strlen(words, -1))));
    g_autoptr(PangoLayout) text = hd_text_new(words, HD_FONT_SANS_BOLD, fitted);
    hd_text_paint(cr, text, 0, -hd_text_height(text) / 2, 0.5, ink);
}

static void paint_face(cairo_t *cr, const HdDie *die, double radius, HdColour ink)
{
    cairo_save(cr);
    hd_colour_use(cr, ink);
    if (die->sides == 6 && !die->own && die->face >= 1 && die->face <= 6) {
        cairo_scale(cr, radius, radius);
        paint_pips(cr, die->face);
    } else {
        g_autofree char *text = face_text(die);
        paint_text(cr, text, radius * 0.88, radius * (die->symbolic ? 1.1 : 1.3), ink);
    }
    cairo_restore(cr);
}

/* A disc on the die's corner, with `words` in it or, with none, a turning arrow. */
static void paint_badge(cairo_t *cr, double x, double y, double radius, guint32 colour, const char *words)
{
    HdColour white = hd_colour_from_rgb(0xffffff);
    double size = 0.4 * radius;
    cairo_save(cr);
    cairo_translate(cr, x * radius, y * radius);
    cairo_new_path(cr);
    cairo_arc(cr, 0, 0, size, 0, 2 * G_PI);
    hd_colour_use(cr, hd_colour_from_rgb(colour));
    cairo_fill(cr);
    if (words) {
        paint_text(cr, words, size * 1.45, size * 1.6, white);
    } else {
        cairo_scale(cr, size, size);
        hd_colour_use(cr, white);
        cairo_set_line_width(cr, 0.22);
        cairo_arc(cr, 0, 0, 0.5, 0.1 * G_PI, 1.6 * G_PI);
        cairo_stroke(cr);
        cairo_move_to(cr, 0.1, -0.85);
        cairo_line_to(cr, 0.62, -0.34);
        cairo_line_to(cr, 0.0, -0.12);
        cairo_fill(cr);
    }
    cairo_restore(cr);
}

static gboolean is_set_aside(const HdDie *die)
{
    return die->use == HD_DIE_DROPPED || die->use == HD_DIE_REROLLED;
}

/* Each of these has a shape of its own, so that none is told by colour alone. */
static void paint_marks(cairo_t *cr, const HdDie *die, double radius, HdColour foreground)
{
    if (is_set_aside(die)) {
        hd_colour_use(cr, hd_colour_fade(foreground, 0.55));
        cairo_set_line_width(cr, 0.07 * radius);
        cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
        cairo_new_path(cr);
        cairo_move_to(cr, -0.8 * radius, 0.6 * radius);
        cairo_line_to(cr, 0.8 * radius, -0.6 * radius);
        cairo_stroke(cr);
    }
    if (die->use == HD_DIE_REROLLED)
        paint_badge(cr, 0.68, -0.68, radius, 0x1c64b8, NULL);
    else if (die->exploded)
        paint_badge(cr, 0.68, -0.68, radius, 0xb84a00, "!");
    if (die->use == HD_DIE_TAKEN)
        paint_badge(cr, -0.68, -0.68, radius, 0xa51d2d, "−");
    if (die->value != die->face) {
        g_autofree char *value = hd_format_number(die->value, 0);
        paint_badge(cr, 0.68, 0.68, radius, 0x613583, value);
    }
}

static void paint_die(cairo_t *cr, const HdDie *die, double radius, HdColour foreground)
{
    gboolean dim = die->use == HD_DIE_MISS || is_set_aside(die);
    gboolean plain = die->use != HD_DIE_HIT;
    HdColour white = hd_colour_from_rgb(0xffffff), black = hd_colour_from_rgb(0x23202b);
    HdColour body = plain ? hd_colour_from_rgb(0xf1e8d2)
                          : hd_colour_mix(hd_theme_tone(HD_THEME_PAPER, HD_TONE_GOOD), black, 0.18);
    cairo_save(cr);
    cairo_scale(cr, radius, radius);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    trace_die(cr, die->own && die->sides == 3 ? 6 : die->sides);
    /* A miss is hollow, so that colour is not all that tells it from a hit. */
    hd_colour_use(cr, dim ? hd_colour_fade(foreground, 0.3) : hd_colour_mix(body, black, 0.35));
    cairo_set_line_width(cr, dim ? 0.08 : 0.22);
    cairo_stroke_preserve(cr);
    if (!dim) {
        cairo_pattern_t *sheen = cairo_pattern_create_linear(-0.5, -1, 0.3, 0.6);
        HdColour light = hd_colour_mix(body, white, 0.3);
        cairo_pattern_add_color_stop_rgb(sheen, 0, light.r, light.g, light.b);
        cairo_pattern_add_color_stop_rgb(sheen, 1, body.r, body.g, body.b);
        cairo_set_source(cr, sheen);
        cairo_pattern_destroy(sheen);
        cairo_set_line_width(cr, 0.11);
        cairo_stroke_preserve(cr);
        cairo_fill(cr);
    }
    cairo_new_path(cr);
    cairo_restore(cr);
    paint_face(cr, die, radius, dim ? hd_colour_fade(foreground, 0.7) : plain ? black : white);
    paint_marks(cr, die, radius, foreground);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    HdDiceTray *self = HD_DICE_TRAY(widget);
    int width = gtk_widget_get_width(widget), pitch = pitch_of(widget);
    guint across = (guint)MAX(1, width / pitch);
    gboolean mirrored = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL;
    double unsettled = pow(1 - self->progress, 2);
    GdkRGBA ink;
    gtk_style_context_get_color(gtk_widget_get_style_context(widget), &ink);

    graphene_rect_t bounds = GRAPHENE_RECT_INIT(0, 0, (float)width, (float)gtk_widget_get_height(widget));
    graphene_rect_inset(&bounds, 0, (float)-pitch / 2);
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &bounds);
    for (guint i = 0; i < self->dice->len; i++) {
        HdDie die = g_array_index(self->dice, HdDie, i);
        guint row = i / across;
        double x = (i % across + 0.5) * pitch;
        int passing = (int)(1 + (i * 7 + (guint)(unsettled * 9) * 5) % MAX(die.sides, 1));
        if (unsettled > 0.04)
            die = (HdDie){die.sides, passing, passing, .symbolic = die.own, .own = die.own};
        cairo_save(cr);
        cairo_translate(cr, mirrored ? width - x : x, (row + 0.5 - 0.4 * unsettled) * pitch);
        cairo_rotate(cr, unsettled * (i % 2 ? 5 : -4));
        paint_die(cr, &die, pitch * 0.45, (HdColour){ink.red, ink.green, ink.blue, ink.alpha});
        cairo_restore(cr);
    }
    cairo_destroy(cr);
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                    int *minimum_baseline, int *natural_baseline)
{
    int n = MAX(1, (int)HD_DICE_TRAY(widget)->dice->len), pitch = pitch_of(widget);
    int across = for_size < 0 ? n : MAX(1, for_size / pitch);
    *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? pitch : (n + across - 1) / across * pitch;
    *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? n * pitch : *minimum;
}

static GtkSizeRequestMode get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void finalize(GObject *object)
{
    g_array_unref(HD_DICE_TRAY(object)->dice);
    G_OBJECT_CLASS(hd_dice_tray_parent_class)->finalize(object);
}

static void hd_dice_tray_class_init(HdDiceTrayClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    widget_class->snapshot = snapshot;
    widget_class->measure = measure;
    widget_class->get_request_mode = get_request_mode;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void hd_dice_tray_init(HdDiceTray *self)
{
    self->progress = 1;
}

HdDiceTray *hd_dice_tray_new(GArray *dice)
{
    HdDiceTray *self = g_object_new(HD_TYPE_DICE_TRAY, NULL);
    self->dice = g_array_ref(dice);
    g_autoptr(GString) name = g_string_new(_("Dice:"));
    gboolean marked = FALSE;
    for (guint i = 0; i < dice->len; i++) {
        g_autofree char *words = hd_die_words(&g_array_index(dice, HdDie, i));
        g_string_append_printf(name, " %s", words);
        marked |= strchr(words, '(') != NULL;
    }
    hd_widget_set_label(self, name->str);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), marked ? name->str : NULL);
    return self;
}

void hd_dice_tray_set_progress(HdDiceTray *self, double progress)
{
    if (self->progress != progress)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->progress = progress;
}
