/* The pen's pointer and keys. A mouse, a finger and a stylus all reach it as one drag. */
#include "pen-sheet-private.h"

/* In pixels. */
#define CLICK_SLACK 5.0
#define POINT_SLACK 10.0
#define FINGER_SLACK 20.0
/* In the sheet's units. */
#define KEY_STEP 2.0
#define LONG_STEP 10.0

static double in_units(HdPenSheet *self, double pixels)
{
    return pixels * HD_SHEET.radius / self->place.radius;
}

static HdOutlineSpot point_under(HdPenSheet *self, HdPoint at, gpointer controller)
{
    GdkDevice *device = gtk_event_controller_get_current_event_device(controller);
    gboolean finger = device && gdk_device_get_source(device) == GDK_SOURCE_TOUCHSCREEN;
    return hd_outline_find_point(&self->state.outline, at,
                                 in_units(self, finger ? FINGER_SLACK : POINT_SLACK));
}

gboolean hd_pen_sheet_end_drag(HdPenSheet *self)
{
    gboolean was_dragging = self->dragging;
    self->pressed = self->dragging = FALSE;
    if (was_dragging)
        hd_pen_sheet_follow_drag(self);
    return was_dragging;
}

static void on_drag_begin(HdPenSheet *self, double x, double y, GtkEventController *gesture)
{
    self->start = hd_pen_sheet_from_widget(self, (HdPoint){x, y});
    self->pressed = TRUE;
    self->drag = (HdPenChange){HD_PEN_DRAW, self->state.width, .track = self->track};
    *self->tried = self->state.outline;
    g_array_append_val(g_array_set_size(self->track, 0), self->start);
    gtk_widget_grab_focus(GTK_WIDGET(self));

    gboolean whole = (gtk_event_controller_get_current_event_state(gesture) & GDK_SHIFT_MASK) != 0;
    HdOutlineSpot spot = point_under(self, self->start, gesture);
    spot = whole && spot.stroke < 0 ? hd_outline_find_band(&self->state.outline, self->start) : spot;
    if (spot.stroke >= 0) {
        self->drag.kind = whole ? HD_PEN_MOVE_STROKE : HD_PEN_MOVE_POINT;
        hd_pen_sheet_select(self, spot);
    }
}

/* GTK hands on one event a frame, and keeps those between as its history. */
static void add_history(HdPenSheet *self, GtkEventController *gesture, HdPoint now)
{
    GdkEvent *event = gtk_event_controller_get_current_event(gesture);
    HdPoint last = {0};
    if (!event || gdk_event_get_event_type(event) != GDK_MOTION_NOTIFY ||
        !gdk_event_get_position(event, &last.x, &last.y))
        return;
    guint n = 0;
    g_autofree GdkTimeCoord *history = gdk_event_get_history(event, &n);
    for (guint i = 0; i < n; i++) {
        HdPoint then = {history[i].axes[GDK_AXIS_X], history[i].axes[GDK_AXIS_Y]};
        HdPoint at = hd_point_along(now, hd_point_minus(then, last), in_units(self, 1));
        if ((history[i].flags & GDK_AXIS_FLAG_X) && (history[i].flags & GDK_AXIS_FLAG_Y))
            g_array_append_val(self->track, at);
    }
}

static void on_drag_update(HdPenSheet *self, double dx, double dy, GtkEventController *gesture)
{
    if (!self->pressed)
        return;
    self->drag.at = (HdPoint){in_units(self, dx), in_units(self, dy)};
    HdPoint at = hd_point_along(self->start, self->drag.at, 1);
    add_history(self, gesture, at);
    g_array_append_val(self->track, at);
    if (!self->dragging && hypot(dx, dy) < CLICK_SLACK)
        return;
    self->dragging = TRUE;
    gtk_gesture_set_state(GTK_GESTURE(gesture), GTK_EVENT_SEQUENCE_CLAIMED);
    hd_pen_sheet_follow_drag(self);
}

/* On a band it selects the stroke, and on the bare sheet it deselects or else makes a dot. */
static void click(HdPenSheet *self)
{
    HdOutlineSpot band = hd_outline_find_band(&self->state.outline, self->start);
    const HdPlait *plait = hd_plait_view_get_stage(self->plait_view)->plait;
    gboolean on_copy =
        hd_plait_thread_at(plait, hd_point_within(self->start, HD_SHEET), 0.02) != HD_NO_THREAD;
    if (band.stroke >= 0 || self->state.spot.stroke >= 0 || on_copy)
        hd_pen_sheet_select(self, band);
    else
        hd_pen_sheet_change(self, self->drag, FALSE);
}

static void on_drag_end(HdPenSheet *self)
{
    gboolean pressed = self->pressed;
    if (hd_pen_sheet_end_drag(self))
        hd_pen_sheet_change(self, self->drag, FALSE);
    else if (pressed && self->drag.kind == HD_PEN_DRAW)
        click(self);
}

static void on_click(HdPenSheet *self, int presses, double x, double y, GtkGestureSingle *gesture)
{
    HdPoint at = hd_pen_sheet_from_widget(self, (HdPoint){x, y});
    HdOutlineSpot point = point_under(self, at, gesture),
                  band = hd_outline_find_band(&self->state.outline, at);
    gboolean secondary = gtk_gesture_single_get_current_button(gesture) == GDK_BUTTON_SECONDARY;
    if (self->dragging || (secondary ? point.stroke < 0 : presses != 2 || MAX(point.stroke, band.stroke) < 0))
        return;
    hd_pen_sheet_end_drag(self);
    hd_pen_sheet_select(self, point.stroke >= 0 ? point : band);
    HdPenChangeKind kind = point.stroke >= 0 ? HD_PEN_CORNER : HD_PEN_ADD_POINT_AT;
    hd_pen_sheet_change(self, (HdPenChange){secondary ? HD_PEN_REMOVE_POINT : kind, .at = at}, FALSE);
}

static void on_motion(HdPenSheet *self, double x, double y, GtkEventController *motion)
{
    gboolean on_point =
        point_under(self, hd_pen_sheet_from_widget(self, (HdPoint){x, y}), motion).stroke >= 0;
    if (!self->pressed)
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self), on_point ? "move" : "crosshair");
}

static gboolean on_arrow(HdPenSheet *self, guint key, GdkModifierType held)
{
    double step = held & GDK_SHIFT_MASK ? LONG_STEP : KEY_STEP;
    HdPoint by = {step * ((key == GDK_KEY_Right) - (key == GDK_KEY_Left)),
                  step * ((key == GDK_KEY_Down) - (key == GDK_KEY_Up))};
    if (by.x == 0 && by.y == 0)
        return FALSE;
    if (self->state.spot.stroke < 0)
        hd_pen_sheet_select(self, hd_outline_step(&self->state.outline, HD_NO_SPOT, 1));
    else
        hd_pen_sheet_change(
            self, (HdPenChange){held & GDK_CONTROL_MASK ? HD_PEN_MOVE_STROKE : HD_PEN_MOVE_POINT, .at = by},
            TRUE);
    return TRUE;
}

/* FALSE if the key makes no change. */
static gboolean change_of_key(const HdPenState *state, guint key, GdkModifierType held, HdPenChange *change)
{
    static const struct {
        guint key;
        HdPenChangeKind kind;
    } plain[] = {{GDK_KEY_n, HD_PEN_NEW_LINE},       {GDK_KEY_a, HD_PEN_ADD_POINT},
                 {GDK_KEY_Insert, HD_PEN_ADD_POINT}, {GDK_KEY_c, HD_PEN_CORNER},
                 {GDK_KEY_l, HD_PEN_LOOP},           {GDK_KEY_k, HD_PEN_CORE},
                 {GDK_KEY_m, HD_PEN_MIRROR}};
    gunichar typed = gdk_keyval_to_unicode(key);
    *change = (HdPenChange){HD_PEN_DRAW, state->width};
    for (guint i = 0; i < G_N_ELEMENTS(plain); i++)
        change->kind = gdk_keyval_to_lower(key) == plain[i].key ? plain[i].kind : change->kind;
    if (key == GDK_KEY_Delete || key == GDK_KEY_KP_Delete || key == GDK_KEY_BackSpace)
        change->kind = held & GDK_SHIFT_MASK ? HD_PEN_REMOVE_STROKE : HD_PEN_REMOVE_POINT;
    else if (typed >= '1' && typed <= '0' + HD_OUTLINE_MAX_REPEATS)
        *change = (HdPenChange){HD_PEN_REPEAT, typed - '0'};
    else if (typed == '+' || typed == '=' || typed == '-')
        *change = (HdPenChange){HD_PEN_WIDTH, round(state->width) + (typed == '-' ? -1 : 1)};
    return change->kind != HD_PEN_DRAW;
}

static gboolean on_key(HdPenSheet *self, guint key, guint code, GdkModifierType held)
{
    const HdPenState *state = &self->state;
    HdPenChange change;
    if (self->dragging)
        return key != GDK_KEY_Escape || hd_pen_sheet_end_drag(self);
    if (!(held & GDK_ALT_MASK) && on_arrow(self, key, held))
        return TRUE;
    if (held & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return FALSE;

    if (key == GDK_KEY_Escape && state->spot.stroke >= 0)
        hd_pen_sheet_select(self, HD_NO_SPOT);
    else if (key == GDK_KEY_space)
        hd_pen_sheet_select(self,
                            hd_outline_step(&state->outline, state->spot, held & GDK_SHIFT_MASK ? -1 : 1));
    else if (change_of_key(state, key, held, &change))
        hd_pen_sheet_change(self, change, change.kind == HD_PEN_WIDTH);
    else
        return FALSE;
    return TRUE;
}

void hd_pen_sheet_init_input(HdPenSheet *self)
{
    GtkGesture *drag = gtk_gesture_drag_new(), *clicks = gtk_gesture_click_new(),
               *secondary = gtk_gesture_click_new();
    GtkEventController *controllers[] = {GTK_EVENT_CONTROLLER(drag), GTK_EVENT_CONTROLLER(clicks),
                                         gtk_event_controller_motion_new(), gtk_event_controller_key_new(),
                                         GTK_EVENT_CONTROLLER(secondary)};
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(secondary), GDK_BUTTON_SECONDARY);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    g_signal_connect_swapped(drag, "cancel", G_CALLBACK(hd_pen_sheet_end_drag), self);
    g_signal_connect_swapped(clicks, "released", G_CALLBACK(on_click), self);
    g_signal_connect_swapped(secondary, "pressed", G_CALLBACK(on_click), self);
    g_signal_connect_swapped(controllers[2], "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(controllers[3], "key-pressed", G_CALLBACK(on_key), self);
    for (guint i = 0; i < G_N_ELEMENTS(controllers); i++)
        gtk_widget_add_controller(GTK_WIDGET(self), controllers[i]);
}
