/* Typing a measure as a formula, with its value for the selected weave, and the measures that the grimoire
 * keeps.
 *
 * Signal: "kept" (const char *name). */
#pragma once

#include "view.h"

#define HD_TYPE_MEASURE_EDITOR (hd_measure_editor_get_type())
G_DECLARE_FINAL_TYPE(HdMeasureEditor, hd_measure_editor, HD, MEASURE_EDITOR, HdView)
