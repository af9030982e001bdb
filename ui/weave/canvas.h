/* The canvas: a weave's picture, with its captions and handles, on which it is edited. It holds only what
 * passes (the selected thread, the zoom, a drag); every edit is an HdChange sent to the document. */
#pragma once

#include "change.h"
#include "document.h"

#define HD_TYPE_CANVAS (hd_canvas_get_type())
G_DECLARE_FINAL_TYPE(HdCanvas, hd_canvas, HD, CANVAS, GtkWidget)

void hd_canvas_show(HdCanvas *self, HdDocument *document);

/* Previews a change; one of kind NONE ends the preview. */
void hd_canvas_try(HdCanvas *self, const HdChange *change);
/* The same for a pointer that merely rests on something, which gives way to a drag. */
void hd_canvas_hover(HdCanvas *self, const HdChange *change);
/* Makes it an undo step, or says why it cannot be made. */
void hd_canvas_commit(HdCanvas *self, const HdChange *change);

/* Selects an element's thread and gives its caption the focus; -1 selects none. */
void hd_canvas_select(HdCanvas *self, int element);
/* Lets a thread of the element be dragged from a widget onto the canvas; or a knot, for HD_KNOT_SPOOL. */
#define HD_KNOT_SPOOL G_MAXUINT
void hd_canvas_add_spool(HdCanvas *self, GtkWidget *spool, guint element);
/* Opens the list of knots that can be tied, at their spool. */
void hd_canvas_offer_knots(HdCanvas *self, GtkWidget *spool);

/* By a factor; 0 fits the weave to the canvas. */
void hd_canvas_zoom(HdCanvas *self, double factor);
