/* The grimoire's weaves with a search, each with what it would cost the setup's caster.
 *
 * Property: "checks", to tick those that the caster knows. Signal: "chosen" (const char *name). */
#pragma once

#include "editor.h"

#define HD_TYPE_WEAVE_CHOOSER (hd_weave_chooser_get_type())
G_DECLARE_FINAL_TYPE(HdWeaveChooser, hd_weave_chooser, HD, WEAVE_CHOOSER, HdEditor)
