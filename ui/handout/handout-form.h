/* The controls for an order's caster and options. Only those that bear on the layout are shown.
 *
 * Signal: "changed", only for the user's own doing. */
#pragma once

#include <adwaita.h>

#include "order.h"

#define HD_TYPE_HANDOUT_FORM (hd_handout_form_get_type())
G_DECLARE_FINAL_TYPE(HdHandoutForm, hd_handout_form, HD, HANDOUT_FORM, AdwBin)

/* Shows the order's caster and options. */
void hd_handout_form_show(HdHandoutForm *self, const HdOrder *order);
/* Gives an order those that are shown, finding the caster in the order's own grimoire. */
void hd_handout_form_fill(HdHandoutForm *self, HdOrder *order);
