/* The names of the grimoire's weaves, to search and to drag, each as a string.
 *
 * Signal: "chosen" (const char *name), when one is clicked. */
#pragma once

#include "view.h"

#define HD_TYPE_WEAVE_SOURCE (hd_weave_source_get_type())
G_DECLARE_FINAL_TYPE(HdWeaveSource, hd_weave_source, HD, WEAVE_SOURCE, HdView)
