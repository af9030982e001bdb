/* The sidebar's figures: the four cards, then whatever else the rulebook shows. */
#pragma once

#include <gtk/gtk.h>

#include "setup.h"

#define HD_TYPE_READOUT (hd_readout_get_type())
G_DECLARE_FINAL_TYPE(HdReadout, hd_readout, HD, READOUT, GtkBox)

/* With a `preview`, which may be NULL, that is what is read, and the headlines say how it differs. */
void hd_readout_show(HdReadout *self, const HdSetup *setup, const HdSetup *preview);
/* How far down the last of the four cards ends. */
double hd_readout_get_cards_end(HdReadout *self);
