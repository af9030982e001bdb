/* The Rulebook view: the sections of the grimoire's rulebook, the form of one part, and the selected weave's
 * plait and cards, which follow each keystroke. */
#pragma once

#include "view.h"

#define HD_TYPE_RULEBOOK_VIEW (hd_rulebook_view_get_type())
G_DECLARE_FINAL_TYPE(HdRulebookView, hd_rulebook_view, HD, RULEBOOK_VIEW, HdView)
