/* What the pen's sheet shares between pen-sheet.c and pen-input.c. */
#pragma once

#include "pen-sheet.h"
#include "plait-view.h"

struct _HdPenSheet {
    GtkWidget parent_instance;
    HdPlaitView *plait_view;
    HdPenState state;
    char *text; /* as it last came in or went out */
    guint n_threads;
    HdThreadLook threads[HD_MAX_ELEMENTS + 2];
    HdDisc place; /* where HD_SHEET lies in the widget */

    gboolean pressed, dragging;
    HdPenChange drag; /* what letting go would do */
    HdOutline *tried; /* the outline with that done */
    HdPoint start;    /* on the sheet */
    GArray *track;
    guint tick;
};

HdPoint hd_pen_sheet_from_widget(HdPenSheet *self, HdPoint at);
void hd_pen_sheet_select(HdPenSheet *self, HdOutlineSpot spot);
/* Shows the drag at the next frame, or the outline itself once the drag is over. */
void hd_pen_sheet_follow_drag(HdPenSheet *self);

/* pen-input.c */
void hd_pen_sheet_init_input(HdPenSheet *self);
/* FALSE if there was none. */
gboolean hd_pen_sheet_end_drag(HdPenSheet *self);
