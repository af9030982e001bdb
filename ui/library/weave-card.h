/* A small plait with a name and a summary beside it. A list view keeps some two hundred rows ready, so a card
 * costs next to nothing until it is drawn: it typesets its own two lines, and its size depends on neither. */
#pragma once

#include "plait-image.h"

#define HD_TYPE_WEAVE_CARD (hd_weave_card_get_type())
G_DECLARE_FINAL_TYPE(HdWeaveCard, hd_weave_card, HD, WEAVE_CARD, GtkWidget)

GtkWidget *hd_weave_card_new(void);
/* Takes `look`. */
void hd_weave_card_show(HdWeaveCard *self, HdLook *look, const char *name, const char *summary);
/* Pins a badge on the plait of a weave that is GM-only. */
void hd_weave_card_mark(HdWeaveCard *self, gboolean gm_only);
