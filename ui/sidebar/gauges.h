/* A slider for each of the caster's fields that run down as they cast. */
#pragma once

#include "editor.h"

#define HD_TYPE_GAUGES (hd_gauges_get_type())
G_DECLARE_FINAL_TYPE(HdGauges, hd_gauges, HD, GAUGES, HdEditor)
