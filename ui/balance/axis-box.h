/* The controls for one axis of a sweep: its field and, for a number, its range.
 *
 * Property: "label". Signal: "changed" (const HdSweepPlanAxis *), only for the user's own doing. */
#pragma once

#include <gtk/gtk.h>

#include "sweep-plan.h"

#define HD_TYPE_AXIS_BOX (hd_axis_box_get_type())
G_DECLARE_FINAL_TYPE(HdAxisBox, hd_axis_box, HD, AXIS_BOX, GtkBox)

/* `axis` has a field, of the setup's rulebook. */
void hd_axis_box_show(HdAxisBox *self, const HdSetup *setup, const HdSweepPlanAxis *axis);
