#include "pips.h"

#include "widgets.h"

enum { PITCH = 22, READ_OUT_PITCH = 16 };

struct _HdPips {
    GtkScale parent_instance;
    HdColour colour; /* transparent for the CSS colour */
    gboolean compares;
    double have;
};

G_DEFINE_FINAL_TYPE(HdPips, hd_pips, GTK_TYPE_SCALE)

static int count(HdPips *self)
{
    return (int)CLAMP(gtk_adjustment_get_upper(gtk_range_get_adjustment(GTK_RANGE(self))), 1, HD_MAX_PIPS);
}

static int pitch(HdPips *self)
{
    return self->compares ? READ_OUT_PITCH : PITCH;
}

/* Turns a distance from the start into one from the left, and back. */
static double mirror(HdPips *self, double x)
{
    GtkWidget *widget = GTK_WIDGET(self);
    return gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL ? gtk_widget_get_width(widget) - x : x;
}

static void paint_cross(cairo_t *cr, double x, double y, double reach)
{
    hd_colour_use(cr, hd_theme_tone(hd_current_theme(), HD_TONE_BAD));
    cairo_move_to(cr, x - reach, y - reach);
    cairo_line_to(cr, x + reach, y + reach);
    cairo_move_to(cr, x + reach, y - reach);
    cairo_line_to(cr, x - reach, y + reach);
    cairo_set_line_width(cr, 2);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_stroke(cr);
}

static void paint_pip(HdPips *self, cairo_t *cr, int number, HdColour colour)
{
    HdColour ink = hd_theme_ink(hd_current_theme());
    double radius = 0.33 * pitch(self);
    double x = mirror(self, (number - 0.5) * pitch(self));
    double y = gtk_widget_get_height(GTK_WIDGET(self)) / 2.0;
    gboolean filled = number <= gtk_range_get_value(GTK_RANGE(self));
    gboolean had = self->compares && number <= self->have;
    if (filled && self->compares && !had) {
        paint_cross(cr, x, y, 0.7 * radius);
        return;
    }
    /* The rim keeps a pale element visible on a light ground, and a dark one on a dark ground. */
    HdColour rim = hd_colour_mix(colour, ink, 0.3);
    cairo_arc(cr, x, y, filled || had ? radius - 0.6 : radius - 1.5, 0, 2 * G_PI);
    hd_colour_use(cr, filled ? colour : hd_colour_fade(ink, had ? 0 : 0.18));
    cairo_fill_preserve(cr);
    hd_colour_use(cr, hd_colour_fade(rim, filled || had ? 1 : 0));
    cairo_set_line_width(cr, 1.2);
    cairo_stroke(cr);
}

static void hd_pips_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    HdPips *self = HD_PIPS(widget);
    GdkRGBA css;
    gtk_style_context_get_color(gtk_widget_get_style_context(widget), &css);
    HdColour colour = self->colour.a > 0 ? self->colour : (HdColour){css.red, css.green, css.blue, 1};
    cairo_t *cr = gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)));
    for (int number = 1; number <= count(self); number++)
        paint_pip(self, cr, number, colour);
    cairo_destroy(cr);
}

static void hd_pips_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                            int *natural, int *minimum_baseline, int *natural_baseline)
{
    HdPips *self = HD_PIPS(widget);
    *minimum = *natural = pitch(self) * (orientation == GTK_ORIENTATION_HORIZONTAL ? count(self) : 1);
}

/* Clicking the last full dot empties it, which is the only way to reach nought. */
static void on_pressed(GtkGestureClick *click, int presses, double x, double y, HdPips *self)
{
    GtkRange *range = GTK_RANGE(self);
    double number = floor(mirror(self, x) / pitch(self)) + 1;
    gtk_gesture_set_state(GTK_GESTURE(click), GTK_EVENT_SEQUENCE_CLAIMED);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    gtk_range_set_value(range, number == gtk_range_get_value(range) ? number - 1 : number);
}

static void hd_pips_class_init(HdPipsClass *klass)
{
    GTK_WIDGET_CLASS(klass)->snapshot = hd_pips_snapshot;
    GTK_WIDGET_CLASS(klass)->measure = hd_pips_measure;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "pips");
}

static void hd_pips_init(HdPips *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    GtkAdjustment *adjustment = gtk_range_get_adjustment(GTK_RANGE(self));
    GtkGesture *click = gtk_gesture_click_new();
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(click), GTK_PHASE_CAPTURE);
    g_signal_connect(click, "pressed", G_CALLBACK(on_pressed), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(click));
    gtk_range_set_increments(GTK_RANGE(self), 1, 1);
    gtk_range_set_round_digits(GTK_RANGE(self), 0);
    gtk_widget_set_valign(widget, GTK_ALIGN_CENTER);
    hd_widget_ignore_scroll(self);
    hd_widget_follow_theme(widget);
    g_signal_connect_object(adjustment, "changed", G_CALLBACK(gtk_widget_queue_resize), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect(self, "value-changed", G_CALLBACK(gtk_widget_queue_draw), NULL);
}

GtkWidget *hd_pips_new(void)
{
    return g_object_new(HD_TYPE_PIPS, NULL);
}

void hd_pips_set_element(HdPips *self, const HdOption *element)
{
    self->colour = element ? hd_colour_from_rgb(element->colour) : (HdColour){0};
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void hd_pips_compare(HdPips *self, double need, double have, double most)
{
    self->compares = TRUE;
    self->have = have;
    gtk_widget_set_can_target(GTK_WIDGET(self), FALSE);
    gtk_widget_set_focusable(GTK_WIDGET(self), FALSE);
    gtk_range_set_range(GTK_RANGE(self), 0, MAX(1, MAX(most, need)));
    gtk_range_set_value(GTK_RANGE(self), need);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}
