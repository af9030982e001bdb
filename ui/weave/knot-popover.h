/* The popover of the weave's knots: it offers new ones, or edits one. It edits the document itself. */
#pragma once

#include "document.h"

#define HD_TYPE_KNOT_POPOVER (hd_knot_popover_get_type())
G_DECLARE_FINAL_TYPE(HdKnotPopover, hd_knot_popover, HD, KNOT_POPOVER, GtkPopover)

/* Sets it up for the nth knot, or with -1 for tying another. The setup's rulebook has knots. */
void hd_knot_popover_choose(HdKnotPopover *self, const HdSetup *setup, int knot);
/* Keeps it up to date, and closes it if what it was about has gone. */
void hd_knot_popover_show(HdKnotPopover *self, const HdSetup *setup);
