/* The weaves that a draft of house rules would change, the most changed first. */
#pragma once

#include <adwaita.h>

#include "impact.h"

#define HD_TYPE_IMPACT_LIST (hd_impact_list_get_type())
G_DECLARE_FINAL_TYPE(HdImpactList, hd_impact_list, HD, IMPACT_LIST, GtkBox)

void hd_impact_list_take(HdImpactList *self, HdImpact *impact);
