/* Drags. Each move works out the one HdChange that letting go would make, and previews it. */
#include <glib/gi18n-lib.h>

#include "canvas-pointing.h"
#include "canvas-private.h"
#include "help-text.h"
#include "sentence.h"
#include "widgets.h"

#define ELEMENT_KEY "hd-element"
/* All in pixels. */
#define CLICK_SLACK 7.0
#define RING_SLACK 9.0
#define CAPTION_SLACK 36.0
#define HANDLE_TRAVEL 160.0
#define LONGEST_STEP 28.0

static gboolean holds(HdCanvas *self, GtkWidget *widget, HdPoint at)
{
    graphene_rect_t bounds;
    return gtk_widget_is_visible(widget) && gtk_widget_compute_bounds(widget, GTK_WIDGET(self), &bounds) &&
           graphene_rect_contains_point(&bounds, &GRAPHENE_POINT_INIT(at.x, at.y));
}

HdGrip hd_canvas_grip_at(HdCanvas *self, HdPoint at, guint *element)
{
    const HdStage *stage = hd_plait_view_get_stage(self->plait_view);
    if (!stage->captions)
        return HD_GRIP_NONE;
    if (holds(self, self->handle, at) && self->selected >= 0) {
        *element = (guint)self->selected;
        return HD_GRIP_STRENGTH;
    }
    if (holds(self, self->area_handle, at))
        return HD_GRIP_AREA;
    int caption =
        hd_canvas_find_caption(self, gtk_widget_pick(GTK_WIDGET(self), at.x, at.y, GTK_PICK_DEFAULT));
    if (caption >= (int)stage->look->n_threads || holds(self, self->line, at))
        return HD_GRIP_NONE;

    HdDisc disc = hd_stage_plait_disc(stage);
    HdPoint within = hd_point_within(at, disc);
    int knot = caption < 0 ? hd_plait_knot_at(stage->plait, within) : -1;
    if (knot >= 0) {
        *element = (guint)knot;
        return HD_GRIP_KNOT;
    }
    int thread = caption >= 0 ? caption : hd_plait_thread_at(stage->plait, within, CLICK_SLACK / disc.radius);
    if (thread != HD_NO_THREAD) {
        *element = stage->look->threads[thread].element;
        return caption >= 0 ? HD_GRIP_CAPTION : HD_GRIP_STRAND;
    }
    double off_ring = hd_point_distance(at, disc.centre) - hd_stage_ring_radius(stage, stage->look->size);
    return gtk_widget_get_visible(self->area_handle) && fabs(off_ring) < RING_SLACK ? HD_GRIP_AREA
                                                                                    : HD_GRIP_GROUND;
}

static gboolean carries_thread(const HdDrag *drag)
{
    return drag->grip == HD_GRIP_STRAND || drag->grip == HD_GRIP_CAPTION || drag->grip == HD_GRIP_SPOOL;
}

static HdChange strength_change(HdCanvas *self)
{
    HdFieldRef ref = {hd_grimoire_rulebook(self->setup->grimoire)->plait.strength, self->drag.element};
    double step = CLAMP(HANDLE_TRAVEL / hd_change_count_steps(self->setup, ref), 2, LONGEST_STEP);
    return hd_change_by_steps(self->setup, ref, (self->drag.start.y - self->drag.at.y) / step);
}

static HdChange area_change(HdCanvas *self)
{
    const HdStage *stage = &self->drag.stage;
    HdFieldRef ref = {hd_grimoire_rulebook(self->setup->grimoire)->plait.area, 0};
    double grown = hd_stage_ring_size(stage, hd_point_distance(self->drag.at, stage->circle.centre)) -
                   hd_stage_ring_size(stage, hd_point_distance(self->drag.start, stage->circle.centre));
    return hd_change_by_steps(self->setup, ref, grown * hd_change_count_steps(self->setup, ref));
}

/* The place of the thread whose caption is under the pointer, or nearly; or -1. */
static int caption_near(HdCanvas *self)
{
    int found = -1;
    double least = CAPTION_SLACK;
    for (guint i = 0; i < self->setup->weave->threads->len; i++) {
        double distance =
            hd_point_distance(self->drag.at, hd_box_nearest(self->drag.captions[i], self->drag.at));
        found = distance < least ? (int)i : found;
        least = MIN(least, distance);
    }
    return found;
}

static HdChange thread_change(HdCanvas *self)
{
    const HdDrag *drag = &self->drag;
    HdChange change = {.element = drag->element};
    gboolean woven = hd_weave_find_thread(self->setup->weave, drag->element) >= 0;
    gboolean inside = gtk_widget_contains(GTK_WIDGET(self), drag->at.x, drag->at.y);
    for (HdRole role = HD_ROLE_WOVEN; role < (HdRole)HD_N_ROLES; role++)
        if (holds(self, self->role_targets[role], drag->at))
            return (HdChange){woven ? HD_CHANGE_ROLE : HD_CHANGE_ADD, drag->element, role};

    int caption = drag->grip == HD_GRIP_CAPTION ? caption_near(self) : -1;
    gboolean off_weave =
        hd_point_distance(drag->at, drag->stage.circle.centre) > drag->stage.circle.radius + RING_SLACK;
    gboolean dropped =
        !inside || (drag->grip == HD_GRIP_STRAND && off_weave && !holds(self, self->targets, drag->at));
    if (drag->grip == HD_GRIP_SPOOL)
        change.kind = inside && !woven ? HD_CHANGE_ADD : HD_CHANGE_NONE;
    else if (holds(self, self->remove_target, drag->at) || (dropped && caption < 0))
        change.kind = HD_CHANGE_REMOVE;
    else if (caption >= 0)
        change = (HdChange){HD_CHANGE_MOVE, drag->element, .position = (guint)caption};
    return change;
}

static HdChange change_of(HdCanvas *self)
{
    if (carries_thread(&self->drag))
        return thread_change(self);
    return self->drag.grip == HD_GRIP_STRENGTH ? strength_change(self) : area_change(self);
}

static void show_targets(HdCanvas *self)
{
    const HdOption *element =
        &hd_grimoire_rulebook(self->setup->grimoire)->elements->options[self->drag.element];
    for (HdRole role = HD_ROLE_WOVEN; role < (HdRole)HD_N_ROLES; role++) {
        GtkWidget *swatch = gtk_widget_get_first_child(self->role_targets[role]);
        hd_swatch_show_role(HD_SWATCH(swatch), role, element->colour);
        hd_label_show_help(gtk_widget_get_last_child(gtk_widget_get_next_sibling(swatch)),
                           hd_role_meaning(hd_grimoire_rulebook(self->setup->grimoire), role));
    }
    hd_swatch_show_spool(self->carried, element->colour, element->texture);
    gtk_widget_set_visible(self->remove_target, self->drag.grip != HD_GRIP_SPOOL);
    gtk_widget_show(self->targets);
    gtk_widget_show(GTK_WIDGET(self->carried));
}

static void show_aim(HdCanvas *self, const HdChange *change)
{
    gboolean casts = change->kind == HD_CHANGE_ADD || change->kind == HD_CHANGE_ROLE;
    for (HdRole role = HD_ROLE_WOVEN; role < (HdRole)HD_N_ROLES; role++)
        hd_widget_set_class(self->role_targets[role], "aimed", casts && change->role == role);
    hd_widget_set_class(self->remove_target, "aimed", change->kind == HD_CHANGE_REMOVE);
    g_autofree char *hint =
        g_strdup_printf(_("Let go to remove %s"), hd_element_label(self->setup, change->element));
    hd_label_show(self->hint, change->kind == HD_CHANGE_REMOVE ? hint : NULL);
}

static void end_drag(HdCanvas *self)
{
    if (self->drag.escape)
        gtk_widget_remove_controller(gtk_event_controller_get_widget(self->drag.escape), self->drag.escape);
    self->drag = (HdDrag){0};
    gtk_widget_hide(self->targets);
    gtk_widget_hide(GTK_WIDGET(self->carried));
    gtk_widget_hide(self->hint);
    hd_plait_view_set_moving(self->plait_view, FALSE);
}

void hd_canvas_cancel_drag(HdCanvas *self)
{
    gboolean under_way = self->drag.under_way;
    if (under_way && self->drag.grip == HD_GRIP_GROUND)
        hd_canvas_pan_to(self, self->drag.pan);
    end_drag(self);
    if (!under_way)
        return;
    hd_canvas_try(self, &(HdChange){0});
    hd_canvas_select(self, self->selected);
}

static gboolean on_key_in_drag(HdCanvas *self, guint key)
{
    if (key == GDK_KEY_Escape)
        hd_canvas_cancel_drag(self);
    return TRUE;
}

static void take_hold(HdCanvas *self, HdGrip grip, guint element, HdPoint at)
{
    hd_canvas_cancel_drag(self);
    self->drag = (HdDrag){.grip = grip, .element = element, .start = at, .at = at, .pan = self->pan};
    self->drag.stage.circle = hd_plait_view_get_stage(self->plait_view)->circle;
    for (guint i = 0; grip != HD_GRIP_NONE && i < MIN(self->captions->len, HD_MAX_ELEMENTS); i++)
        self->drag.captions[i] = g_array_index(self->captions, HdCaption, i).box;
    if (grip == HD_GRIP_STRENGTH)
        self->drag.handle = hd_stage_anchor(hd_plait_view_get_stage(self->plait_view),
                                            (guint)hd_canvas_find_thread(self, self->selected));
}

static void get_under_way(HdCanvas *self, GtkGesture *gesture)
{
    HdDrag *drag = &self->drag;
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    drag->under_way = TRUE;
    drag->escape = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(drag->escape, GTK_PHASE_CAPTURE);
    g_signal_connect_object(drag->escape, "key-pressed", G_CALLBACK(on_key_in_drag), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self))), drag->escape);
    hd_plait_view_set_moving(self->plait_view, TRUE);
    if (carries_thread(drag))
        show_targets(self);
    if (drag->grip == HD_GRIP_KNOT_SPOOL) {
        hd_swatch_show_spool(self->carried, HD_KNOT_COLOUR, NULL);
        gtk_widget_show(GTK_WIDGET(self->carried));
    } else if (drag->grip != HD_GRIP_GROUND)
        hd_canvas_select(self,
                         drag->grip == HD_GRIP_SPOOL || drag->grip == HD_GRIP_AREA ? -1 : (int)drag->element);
}

static void on_drag_update(HdCanvas *self, double dx, double dy, GtkGesture *gesture)
{
    HdDrag *drag = &self->drag;
    if (drag->grip == HD_GRIP_NONE || drag->grip == HD_GRIP_KNOT ||
        (!drag->under_way && hypot(dx, dy) < CLICK_SLACK))
        return;
    drag->at = (HdPoint){drag->start.x + dx, drag->start.y + dy};
    if (!drag->under_way)
        get_under_way(self, gesture);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
    if (drag->grip == HD_GRIP_GROUND) {
        hd_canvas_pan_to(self, (HdPoint){drag->pan.x + dx, drag->pan.y + dy});
        return;
    }
    if (drag->grip == HD_GRIP_KNOT_SPOOL)
        return;
    HdChange change = change_of(self);
    show_aim(self, &change);
    hd_canvas_try(self, &change);
}

static void click(HdCanvas *self)
{
    const HdDrag *drag = &self->drag;
    int thread = hd_canvas_find_thread(self, (int)drag->element);
    if (drag->grip == HD_GRIP_GROUND || drag->grip == HD_GRIP_AREA) {
        gtk_widget_grab_focus(GTK_WIDGET(self));
        hd_canvas_select(self, -1);
    } else if (drag->grip == HD_GRIP_KNOT) {
        hd_canvas_open_knot(self, (int)drag->element, drag->start);
    } else if (drag->grip == HD_GRIP_STRAND && self->selected != (int)drag->element) {
        hd_canvas_select(self, (int)drag->element);
    } else if ((drag->grip == HD_GRIP_STRAND || drag->grip == HD_GRIP_STRENGTH) && thread != HD_NO_THREAD) {
        hd_canvas_open_caption(self, (guint)thread);
    }
}

static void on_drag_end(HdCanvas *self)
{
    HdDrag *drag = &self->drag;
    if (!drag->under_way) {
        click(self);
    } else if (drag->grip == HD_GRIP_KNOT_SPOOL) {
        if (gtk_widget_contains(GTK_WIDGET(self), drag->at.x, drag->at.y))
            hd_canvas_open_knot(self, -1, drag->at);
    } else if (drag->grip != HD_GRIP_GROUND) {
        HdChange change = change_of(self);
        drag->grip = HD_GRIP_NONE;
        hd_canvas_commit(self, &change);
        hd_canvas_select(self, change.kind == HD_CHANGE_FIELD ? self->selected : -1);
        if (self->selected < 0)
            gtk_widget_grab_focus(GTK_WIDGET(self));
        if (change.role == HD_ROLE_TRIGGER)
            hd_canvas_ask_when(self, change.element);
    }
    end_drag(self);
}

static void on_canvas_pressed(HdCanvas *self, double x, double y, GtkGestureSingle *gesture)
{
    guint element = 0, button = gtk_gesture_single_get_current_button(gesture);
    HdGrip grip = hd_canvas_grip_at(self, (HdPoint){x, y}, &element);
    if (button != GDK_BUTTON_PRIMARY)
        grip = button == GDK_BUTTON_MIDDLE && grip != HD_GRIP_NONE ? HD_GRIP_GROUND : HD_GRIP_NONE;
    take_hold(self, grip, element, (HdPoint){x, y});
}

static void on_spool_pressed(HdCanvas *self, double x, double y, GtkEventController *gesture)
{
    HdPoint at = {0};
    guint element = GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(gesture), ELEMENT_KEY));
    if (self->captions && gtk_widget_translate_coordinates(gtk_event_controller_get_widget(gesture),
                                                           GTK_WIDGET(self), x, y, &at.x, &at.y))
        take_hold(self, element == HD_KNOT_SPOOL ? HD_GRIP_KNOT_SPOOL : HD_GRIP_SPOOL, element, at);
}

/* It listens before a button does, and takes the press from the button only once the pointer has moved. */
static GtkGesture *add_gesture(HdCanvas *self, GtkWidget *widget, GCallback pressed)
{
    GtkGesture *gesture = gtk_gesture_drag_new();
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(gesture), GTK_PHASE_CAPTURE);
    g_signal_connect_object(gesture, "drag-begin", pressed, self, G_CONNECT_SWAPPED);
    g_signal_connect_object(gesture, "drag-update", G_CALLBACK(on_drag_update), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(gesture, "drag-end", G_CALLBACK(on_drag_end), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(gesture, "cancel", G_CALLBACK(hd_canvas_cancel_drag), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(gesture));
    return gesture;
}

void hd_canvas_add_spool(HdCanvas *self, GtkWidget *spool, guint element)
{
    GtkGesture *gesture = add_gesture(self, spool, G_CALLBACK(on_spool_pressed));
    g_object_set_data(G_OBJECT(gesture), ELEMENT_KEY, GUINT_TO_POINTER(element));
}

void hd_canvas_init_drags(HdCanvas *self)
{
    gtk_gesture_single_set_button(
        GTK_GESTURE_SINGLE(add_gesture(self, GTK_WIDGET(self), G_CALLBACK(on_canvas_pressed))), 0);
    for (HdRole role = HD_ROLE_WOVEN; role < (HdRole)HD_N_ROLES; role++) {
        GtkWidget *target = self->role_targets[role] = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
        GtkBox *words = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                     GTK_ALIGN_CENTER, NULL);
        gtk_box_append(words,
                       g_object_new(GTK_TYPE_LABEL, "label", hd_role_label(role), "xalign", 0.0, NULL));
        gtk_box_append(
            words, g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "max-width-chars", 14, "xalign", 0.0, NULL));
        gtk_box_append(GTK_BOX(target), hd_swatch_new());
        gtk_box_append(GTK_BOX(target), GTK_WIDGET(words));
        gtk_widget_insert_before(target, self->targets, self->remove_target);
    }
}
