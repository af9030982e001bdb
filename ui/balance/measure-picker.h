/* Choosing one of a grimoire's measures with an HdPicker. */
#pragma once

#include "measure.h"
#include "picker.h"

/* Selects the measure with this id, which may be NULL, or else the first. */
void hd_picker_show_measures(HdPicker *picker, const HdGrimoire *grimoire, const char *id);
/* The measure at a position among those. */
HdMeasure hd_measure_at(const HdGrimoire *grimoire, guint position);
