/* Everyone's gauges and conditions side by side. Pressing a name casts as that caster. */
#pragma once

#include "view.h"

#define HD_TYPE_PARTY_STRIP (hd_party_strip_get_type())
G_DECLARE_FINAL_TYPE(HdPartyStrip, hd_party_strip, HD, PARTY_STRIP, HdView)
