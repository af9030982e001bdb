/* Where everything on the canvas goes. Zooming enlarges the whole sheet, captions' places and all, so that a
 * caption never comes to lie on a strand. */
#include "canvas-private.h"
#include "caption-button.h"
#include "widgets.h"

#define MARGIN 14.0
#define GAP 8.0
#define LEAST_ZOOM 0.5
#define MOST_ZOOM 6.0

static HdBox measure(GtkWidget *child, int most_width)
{
    int least = 0, width = 0, height = 0;
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &width, NULL, NULL);
    width = MAX(least, MIN(width, most_width));
    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
    return (HdBox){0, 0, width, height};
}

static void put(GtkWidget *child, HdBox box)
{
    GtkAllocation allocation = {(int)round(box.x), (int)round(box.y), (int)box.width, (int)box.height};
    gtk_widget_size_allocate(child, &allocation, -1);
}

/* `anchor` is the point of the child, 0 to 1 each way, that goes at `at`. */
static void pin(GtkWidget *child, HdPoint at, HdPoint anchor, int most_width)
{
    if (!gtk_widget_get_visible(child))
        return;
    HdBox box = measure(child, most_width);
    put(child, (HdBox){at.x - anchor.x * box.width, at.y - anchor.y * box.height, box.width, box.height});
}

/* Whether they fit as they are. `room` gets what the stage has under its heading. */
static gboolean arrange_captions(HdCanvas *self, HdStage *stage, int width, int height, HdBox *room)
{
    stage->heading = (HdBox){0};
    *room = hd_stage_make_heading(stage, (HdBox){MARGIN, MARGIN, width - 2 * MARGIN, height - 2 * MARGIN},
                                  CLAMP(height * 0.11, 44, 84));
    for (guint i = 0; i < self->captions->len; i++)
        g_array_index(self->captions, HdCaption, i).box = measure(self->buttons[i], (int)(room->width * 0.4));
    return hd_captions_arrange(self->captions, *room, GAP, &stage->circle);
}

static void set_brief(HdCanvas *self, gboolean brief)
{
    for (guint i = 0; i < self->captions->len; i++)
        hd_caption_button_set_brief(HD_CAPTION_BUTTON(self->buttons[i]), brief);
}

static HdBox zoomed(HdCanvas *self, HdBox box, HdPoint middle)
{
    return (HdBox){middle.x + self->pan.x + (box.x - middle.x) * self->zoom,
                   middle.y + self->pan.y + (box.y - middle.y) * self->zoom, box.width * self->zoom,
                   box.height * self->zoom};
}

static void place_stage(HdCanvas *self, int width, int height)
{
    HdStage stage = *hd_plait_view_get_stage(self->plait_view);
    HdPoint middle = {width / 2.0, height / 2.0};
    HdBox room;
    arrange_captions(self, &stage, width, height, &room);
    /* A handle must not slip from under the pointer because its caption grew. */
    gboolean held =
        self->drag.under_way && (self->drag.grip == HD_GRIP_AREA || self->drag.grip == HD_GRIP_STRENGTH);
    room = zoomed(self, room, middle);
    HdDisc circle = {hd_box_middle(room),
                     held ? self->drag.stage.circle.radius : stage.circle.radius * self->zoom};
    hd_captions_place(self->captions, room, circle.radius, GAP);
    hd_plait_view_place(self->plait_view, self->captions, circle, zoomed(self, stage.heading, middle));
}

void hd_canvas_fit_captions(HdCanvas *self)
{
    if (!self->captions || self->width == 0)
        return;
    HdStage stage = *hd_plait_view_get_stage(self->plait_view);
    set_brief(self, FALSE);
    set_brief(self, !arrange_captions(self, &stage, self->width, self->height, &(HdBox){0}));
    place_stage(self, self->width, self->height);
}

static void place_handles(HdCanvas *self)
{
    const HdStage *stage = hd_plait_view_get_stage(self->plait_view);
    const HdPoint middle = {0.5, 0.5};
    double radius = hd_stage_ring_radius(stage, stage->look->size);
    pin(self->area_handle, hd_point_along(stage->circle.centre, (HdPoint){1, 0}, radius), middle, G_MAXINT);

    if (gtk_widget_get_visible(self->line)) {
        HdBox line = hd_plait_view_get_line_box(self->plait_view);
        measure(self->line, G_MAXINT);
        put(self->line, (HdBox){line.x - GAP, line.y - 1, line.width + 2 * GAP, line.height + 3});
    }

    HdDisc disc = hd_stage_plait_disc(stage);
    gboolean under_name = stage->heading.height == 0;
    pin(self->invitation, hd_point_along(disc.centre, (HdPoint){0, 1}, under_name ? 0.13 * disc.radius : 0),
        (HdPoint){0.5, under_name ? 0 : 0.5}, (int)(disc.radius * 1.1));

    int thread = hd_canvas_find_thread(self, self->selected);
    if (self->drag.under_way && self->drag.grip == HD_GRIP_STRENGTH)
        pin(self->handle,
            hd_point_along(self->drag.handle, (HdPoint){0, 1}, self->drag.at.y - self->drag.start.y), middle,
            G_MAXINT);
    else
        pin(self->handle, thread == HD_NO_THREAD ? disc.centre : hd_stage_anchor(stage, (guint)thread),
            middle, G_MAXINT);
}

static void place_drag(HdCanvas *self, int width, int height)
{
    gboolean mirrored = gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL;
    pin(self->targets, (HdPoint){mirrored ? GAP : width - GAP, height / 2.0}, (HdPoint){!mirrored, 0.5},
        G_MAXINT);
    pin(GTK_WIDGET(self->carried), self->drag.at, (HdPoint){0.5, 0.5}, G_MAXINT);
    pin(self->hint, (HdPoint){width / 2.0, height - 2.0}, (HdPoint){0.5, 1}, G_MAXINT);
}

void hd_canvas_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    HdCanvas *self = HD_CANVAS(widget);
    if (width != self->width || height != self->height)
        hd_widget_later(self, G_CALLBACK(hd_canvas_fit_captions));
    self->width = width;
    self->height = height;
    measure(GTK_WIDGET(self->plait_view), width);
    put(GTK_WIDGET(self->plait_view), (HdBox){0, 0, width, height});
    if (self->captions) {
        place_stage(self, width, height);
        for (guint i = 0; i < self->captions->len; i++)
            put(self->buttons[i], g_array_index(self->captions, HdCaption, i).box);
        place_handles(self);
        place_drag(self, width, height);
    }
    gtk_popover_present(GTK_POPOVER(self->popover));
    gtk_popover_present(GTK_POPOVER(self->knot_popover));
    gtk_popover_present(self->combination);
    gtk_popover_present(self->menu);
}

static HdPoint middle_of(HdCanvas *self)
{
    return (HdPoint){gtk_widget_get_width(GTK_WIDGET(self)) / 2.0,
                     gtk_widget_get_height(GTK_WIDGET(self)) / 2.0};
}

/* No farther than keeps the canvas on the sheet, so a weave that fits cannot be nudged aside or lost. */
void hd_canvas_pan_to(HdCanvas *self, HdPoint pan)
{
    HdPoint most = hd_point_along((HdPoint){0, 0}, middle_of(self), MAX(self->zoom - 1, 0));
    self->pan = (HdPoint){CLAMP(pan.x, -most.x, most.x), CLAMP(pan.y, -most.y, most.y)};
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

void hd_canvas_zoom_at(HdCanvas *self, double factor, HdPoint at)
{
    if (self->drag.under_way && self->drag.grip != HD_GRIP_GROUND)
        return;
    double zoom = factor > 0 ? CLAMP(self->zoom * factor, LEAST_ZOOM, MOST_ZOOM) : 1;
    HdPoint fixed = hd_point_minus(at, middle_of(self));
    HdPoint pan = hd_point_along(fixed, hd_point_minus(self->pan, fixed), zoom / self->zoom);
    self->zoom = zoom;
    hd_canvas_pan_to(self, pan);
}

void hd_canvas_zoom(HdCanvas *self, double factor)
{
    hd_canvas_zoom_at(self, factor, middle_of(self));
}

void hd_canvas_reveal(HdCanvas *self, HdBox box)
{
    /* A strand that is clicked stays under the pointer. */
    if (self->drag.grip != HD_GRIP_NONE || box.width == 0)
        return;
    HdPoint middle = middle_of(self);
    HdBox allowed = {MARGIN, MARGIN, MAX(2 * (middle.x - MARGIN) - box.width, 0),
                     MAX(2 * (middle.y - MARGIN) - box.height, 0)};
    HdPoint corner = {box.x, box.y};
    hd_canvas_pan_to(self,
                     hd_point_along(self->pan, hd_point_minus(hd_box_nearest(allowed, corner), corner), 1));
}
