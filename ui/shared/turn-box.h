/* A row that turns into a column when it is too narrow for its children.
 *
 * Properties: "spacing" and "homogeneous", as a GtkBox has, and "turns-below", a width under which it turns
 * although they could still be squeezed in. */
#pragma once

#include <gtk/gtk.h>

#define HD_TYPE_TURN_BOX (hd_turn_box_get_type())
G_DECLARE_FINAL_TYPE(HdTurnBox, hd_turn_box, HD, TURN_BOX, GtkWidget)
