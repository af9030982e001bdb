/* The line that says how many casts in a row to expect. It is worked out on another thread, and the old line
 * stays until the new one is ready. */
#pragma once

#include <adwaita.h>

#include "setup.h"

#define HD_TYPE_ENDURANCE_LINE (hd_endurance_line_get_type())
G_DECLARE_FINAL_TYPE(HdEnduranceLine, hd_endurance_line, HD, ENDURANCE_LINE, AdwBin)

/* Copies `setup`. NULL hides the line. */
void hd_endurance_line_show(HdEnduranceLine *self, const HdSetup *setup);
