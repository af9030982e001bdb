/* The canvas's keys, wheel, pinch, pointer shape and menu. */
#include "canvas-private.h"

#define WHEEL_ZOOM 1.15
#define PAN_STEP 48.0

enum { SETTLE_MS = 160, PAGE_STEPS = 10 };

static int focused_caption(HdCanvas *self)
{
    return hd_canvas_find_caption(self, gtk_widget_get_focus_child(GTK_WIDGET(self)));
}

/* The selected thread's caption, else whichever has the focus; or -1. */
static int current_caption(HdCanvas *self)
{
    return self->selected >= 0 ? hd_canvas_find_thread(self, self->selected) : focused_caption(self);
}

/* The selected thread's place in the weave, or -1. */
static int selected_place(HdCanvas *self)
{
    return self->selected >= 0 ? hd_weave_find_thread(self->setup->weave, (guint)self->selected) : -1;
}

static gboolean step_field(HdCanvas *self, HdFieldRef ref, int steps)
{
    if (!ref.field ||
        (ref.field->owner == HD_OWNER_THREAD && hd_weave_find_thread(self->setup->weave, ref.index) < 0))
        return FALSE;
    HdChange change = hd_change_by_steps(self->setup, ref, steps);
    hd_canvas_commit(self, &change);
    return TRUE;
}

static gboolean step_value(HdCanvas *self, int steps)
{
    int caption = current_caption(self);
    return caption >= 0 && step_field(self, hd_canvas_caption_field(self, (guint)caption), steps);
}

static gboolean step_skill(HdCanvas *self, int steps)
{
    const HdField *skill = hd_grimoire_rulebook(self->setup->grimoire)->plait.skill;
    return self->selected >= 0 && step_field(self, (HdFieldRef){skill, (guint)self->selected}, steps);
}

static gboolean change_selected(HdCanvas *self, HdChange change)
{
    change.element = (guint)self->selected;
    hd_canvas_commit(self, &change);
    return TRUE;
}

static gboolean remove_selected(HdCanvas *self, int unused)
{
    return selected_place(self) >= 0 && change_selected(self, (HdChange){.kind = HD_CHANGE_REMOVE});
}

static gboolean move_selected(HdCanvas *self, int by)
{
    int place = selected_place(self);
    return place >= 0 &&
           change_selected(self, (HdChange){.kind = HD_CHANGE_MOVE, .position = (guint)MAX(place + by, 0)});
}

static gboolean next_role(HdCanvas *self, int by)
{
    int place = selected_place(self);
    if (place < 0)
        return FALSE;
    HdRole role = g_array_index(self->setup->weave->threads, HdThread, place).role;
    return change_selected(self, (HdChange){.kind = HD_CHANGE_ROLE, .role = (role + by) % HD_N_ROLES});
}

static gboolean deselect(HdCanvas *self, int unused)
{
    if (self->selected < 0)
        return FALSE;
    gtk_widget_grab_focus(GTK_WIDGET(self));
    hd_canvas_select(self, -1);
    return TRUE;
}

static gboolean pan_across(HdCanvas *self, int way)
{
    hd_canvas_pan_to(self, (HdPoint){self->pan.x - way * PAN_STEP, self->pan.y});
    return TRUE;
}

static gboolean pan_down(HdCanvas *self, int way)
{
    hd_canvas_pan_to(self, (HdPoint){self->pan.x, self->pan.y - way * PAN_STEP});
    return TRUE;
}

static void open_menu(HdCanvas *self, HdPoint at)
{
    gtk_popover_set_pointing_to(self->menu, &(GdkRectangle){(int)at.x, (int)at.y, 1, 1});
    gtk_popover_popup(self->menu);
}

static gboolean open_menu_in_middle(HdCanvas *self, int unused)
{
    open_menu(self, (HdPoint){gtk_widget_get_width(GTK_WIDGET(self)) / 2.0,
                              gtk_widget_get_height(GTK_WIDGET(self)) / 2.0});
    return TRUE;
}

typedef struct {
    const char *trigger;
    gboolean (*run)(HdCanvas *self, int amount);
    int amount;
} Key;

static const Key keys[] = {
    {"Up|plus|KP_Add|equal", step_value, 1},
    {"Down|minus|KP_Subtract", step_value, -1},
    {"Page_Up", step_value, PAGE_STEPS},
    {"Page_Down", step_value, -PAGE_STEPS},
    {"<Control>Up", step_skill, 1},
    {"<Control>Down", step_skill, -1},
    {"<Control>Left", move_selected, -1},
    {"<Control>Right", move_selected, 1},
    {"r", next_role, 1},
    {"Delete|KP_Delete|BackSpace", remove_selected, 0},
    {"Escape", deselect, 0},
    {"<Shift>Left", pan_across, -1},
    {"<Shift>Right", pan_across, 1},
    {"<Shift>Up", pan_down, -1},
    {"<Shift>Down", pan_down, 1},
    {"Menu|<Shift>F10", open_menu_in_middle, 0},
};

static gboolean in_popover(HdCanvas *self)
{
    GtkWidget *child = gtk_widget_get_last_child(GTK_WIDGET(self));
    while (child && !(GTK_IS_POPOVER(child) && gtk_widget_get_visible(child)))
        child = gtk_widget_get_prev_sibling(child);
    return child != NULL;
}

static gboolean on_key(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    HdCanvas *self = HD_CANVAS(widget);
    const Key *key = data;
    return self->setup && !in_popover(self) && key->run(self, key->amount);
}

static void settle(gpointer data)
{
    HdCanvas *self = data;
    self->settling = 0;
    hd_plait_view_set_moving(self->plait_view, self->drag.under_way);
}

/* A wheel gives no sign that it has stopped. */
static void keep_moving(HdCanvas *self)
{
    hd_plait_view_set_moving(self->plait_view, TRUE);
    g_clear_handle_id(&self->settling, g_source_remove);
    self->settling = g_timeout_add_once(SETTLE_MS, settle, self);
}

static gboolean on_scroll(HdCanvas *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
    GdkModifierType held = gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(scroll));
    double clicks = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL ? 1 : 1 / PAN_STEP;
    HdPoint way = held & GDK_SHIFT_MASK ? (HdPoint){dy, dx} : (HdPoint){dx, dy};
    if (self->drag.grip != HD_GRIP_NONE)
        return TRUE;
    if (held & GDK_CONTROL_MASK)
        hd_canvas_zoom_at(self, pow(WHEEL_ZOOM, -dy * clicks), self->pointer);
    else
        hd_canvas_pan_to(self, hd_point_along(self->pan, way, -PAN_STEP * clicks));
    keep_moving(self);
    return TRUE;
}

static void on_pinch_begun(HdCanvas *self)
{
    hd_canvas_cancel_drag(self);
    self->pinched = 1;
}

static void on_pinched(HdCanvas *self, double scale, GtkGesture *gesture)
{
    HdPoint at = self->pointer;
    gtk_gesture_get_bounding_box_center(gesture, &at.x, &at.y);
    hd_canvas_zoom_at(self, scale / self->pinched, at);
    self->pinched = scale;
    keep_moving(self);
}

static void on_motion(HdCanvas *self, double x, double y)
{
    static const char *const cursors[HD_GRIP_SPOOL + 1] = {[HD_GRIP_STRENGTH] = "ns-resize",
                                                           [HD_GRIP_AREA] = "move",
                                                           [HD_GRIP_KNOT] = "pointer",
                                                           [HD_GRIP_STRAND] = "pointer"};
    self->pointer = (HdPoint){x, y};
    guint element = 0;
    if (!self->drag.under_way)
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self),
                                        cursors[hd_canvas_grip_at(self, self->pointer, &element)]);
}

static void on_secondary_click(HdCanvas *self, int presses, double x, double y)
{
    guint element = 0;
    HdGrip grip = hd_canvas_grip_at(self, (HdPoint){x, y}, &element);
    if (grip == HD_GRIP_STRAND || grip == HD_GRIP_CAPTION || grip == HD_GRIP_STRENGTH)
        hd_canvas_open_caption(self, (guint)hd_canvas_find_thread(self, (int)element));
    else if (grip == HD_GRIP_KNOT)
        hd_canvas_open_knot(self, (int)element, (HdPoint){x, y});
    else
        open_menu(self, (HdPoint){x, y});
}

static void on_primary_click(HdCanvas *self, int presses, double x, double y)
{
    guint element = 0;
    HdPoint at = {x, y};
    if (presses == 2 && hd_canvas_grip_at(self, at, &element) == HD_GRIP_GROUND &&
        hd_point_distance(
            at, hd_box_nearest(hd_stage_name_box(hd_plait_view_get_stage(self->plait_view)), at)) == 0)
        gtk_widget_activate_action(GTK_WIDGET(self), "win.rename-weave", NULL);
}

static void on_focus_left(HdCanvas *self)
{
    if (self->captions && !self->drag.under_way && !gtk_widget_get_visible(GTK_WIDGET(self->popover)))
        hd_canvas_select(self, -1);
}

static gpointer listen(HdCanvas *self, gpointer controller, const char *signal, GCallback handler)
{
    g_signal_connect_object(controller, signal, handler, self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
    return controller;
}

void hd_canvas_init_input(HdCanvas *self)
{
    GtkEventController *shortcuts = gtk_shortcut_controller_new();
    for (guint i = 0; i < G_N_ELEMENTS(keys); i++)
        gtk_shortcut_controller_add_shortcut(
            GTK_SHORTCUT_CONTROLLER(shortcuts),
            gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys[i].trigger),
                             gtk_callback_action_new(on_key, (gpointer)&keys[i], NULL)));
    gtk_widget_add_controller(GTK_WIDGET(self), shortcuts);

    listen(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES), "scroll",
           G_CALLBACK(on_scroll));
    listen(self, gtk_event_controller_motion_new(), "motion", G_CALLBACK(on_motion));
    listen(self, gtk_event_controller_focus_new(), "leave", G_CALLBACK(on_focus_left));
    listen(self, gtk_gesture_click_new(), "released", G_CALLBACK(on_primary_click));
    gtk_gesture_single_set_button(
        listen(self, gtk_gesture_click_new(), "released", G_CALLBACK(on_secondary_click)),
        GDK_BUTTON_SECONDARY);
    g_signal_connect_object(listen(self, gtk_gesture_zoom_new(), "scale-changed", G_CALLBACK(on_pinched)),
                            "begin", G_CALLBACK(on_pinch_begun), self, G_CONNECT_SWAPPED);
}
