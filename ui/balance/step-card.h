/* One cast of a sequence, with its odds. It can be dragged, as its position among its siblings. Its buttons
 * activate sequence.hold, sequence.move and sequence.remove on an ancestor. */
#pragma once

#include <gtk/gtk.h>

#include "sequence.h"

#define HD_TYPE_STEP_CARD (hd_step_card_get_type())
G_DECLARE_FINAL_TYPE(HdStepCard, hd_step_card, HD, STEP_CARD, GtkBox)

void hd_step_card_show(HdStepCard *self, const HdSequenceOdds *odds, guint position);
