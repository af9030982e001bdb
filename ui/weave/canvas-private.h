/* What the canvas's own files share. */
#pragma once

#include "canvas.h"
#include "combinations.h"
#include "knot-popover.h"
#include "plait-view.h"
#include "swatch.h"
#include "thread-popover.h"

enum { HD_MAX_CAPTIONS = HD_MAX_ELEMENTS + 2, HD_N_ROLES = HD_ROLE_TRIGGER + 1 };

typedef enum {
    HD_GRIP_NONE,
    HD_GRIP_GROUND,   /* pans */
    HD_GRIP_STRENGTH, /* the selected thread's handle */
    HD_GRIP_AREA,     /* the outer ring */
    HD_GRIP_KNOT,     /* `element` is its place among the knots */
    HD_GRIP_KNOT_SPOOL,
    HD_GRIP_STRAND,
    HD_GRIP_CAPTION,
    HD_GRIP_SPOOL,
} HdGrip;

/* A drag is judged against the picture as it was at the start, as its own preview moves things about. */
typedef struct {
    HdGrip grip;
    gboolean under_way; /* it has gone far enough not to be a click */
    guint element;
    HdPoint start, at;
    HdPoint pan;
    HdStage stage; /* only its circle is good */
    HdPoint handle;
    HdBox captions[HD_MAX_ELEMENTS];
    GtkEventController *escape; /* on the window while it is under way */
} HdDrag;

struct _HdCanvas {
    GtkWidget parent_instance;
    HdPlaitView *plait_view;
    GtkWidget *invitation, *hint;
    GtkWidget *handle, *handle_value, *area_handle;
    GtkWidget *targets, *remove_target, *role_targets[HD_N_ROLES];
    HdSwatch *carried;
    HdThreadPopover *popover;
    HdKnotPopover *knot_popover;
    GtkPopover *menu, *combination;
    GtkWidget *line; /* a bare button over the line under the name */
    GtkWidget *combination_name, *combination_text, *combination_suggested;

    HdSetup *setup; /* as the last edit left it */
    GArray *captions;
    GtkWidget *buttons[HD_MAX_CAPTIONS]; /* made as they are needed, and hidden when they are not */

    int selected; /* an element, or -1 */
    double zoom;
    int width, height; /* as last laid out */
    HdPoint pan;       /* of the picture's middle from the canvas's */
    HdPoint pointer;
    double pinched; /* the scale of a pinch so far */
    guint settling; /* a timeout, after scrolling */
    HdDrag drag;
    HdChange tried;
};

/* The thread's place among those on show, or HD_NO_THREAD. */
int hd_canvas_find_thread(HdCanvas *self, int element);
/* The place of the caption that holds a widget, which may be NULL; or -1. */
int hd_canvas_find_caption(HdCanvas *self, GtkWidget *widget);
/* The field that a caption's handle or ring changes. Its `field` is NULL if there is none. */
HdFieldRef hd_canvas_caption_field(HdCanvas *self, guint caption);
void hd_canvas_open_caption(HdCanvas *self, guint caption);

/* canvas-layout.c */
void hd_canvas_allocate(GtkWidget *widget, int width, int height, int baseline);
/* Leaves out the captions' details if they would not fit. */
void hd_canvas_fit_captions(HdCanvas *self);
void hd_canvas_pan_to(HdCanvas *self, HdPoint pan);
void hd_canvas_zoom_at(HdCanvas *self, double factor, HdPoint at);
void hd_canvas_reveal(HdCanvas *self, HdBox box);

/* canvas-drag.c */
void hd_canvas_init_drags(HdCanvas *self);
void hd_canvas_cancel_drag(HdCanvas *self);
/* What a press there would take hold of. Sets `element` for a thread. */
HdGrip hd_canvas_grip_at(HdCanvas *self, HdPoint at, guint *element);

/* canvas-input.c */
void hd_canvas_init_input(HdCanvas *self);

/* canvas-touch.c */
void hd_canvas_init_touch(HdCanvas *self);
/* Edits the nth knot, or with -1 offers new ones. */
void hd_canvas_open_knot(HdCanvas *self, int knot, HdPoint at);
void hd_canvas_open_combination(HdCanvas *self);
