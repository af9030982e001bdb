/* A cast as it is told: the plait on a dark stage and, beside it, each step with its dice. It plays as an
 * animation unless the desktop has turned those off. In a template, a child of type "footer" goes under the
 * steps. */
#pragma once

#include <adwaita.h>

#include "roll.h"

#define HD_TYPE_STORY (hd_story_get_type())
G_DECLARE_FINAL_TYPE(HdStory, hd_story, HD, STORY, AdwBin)

/* Borrows neither. `rolled` is NULL for no cast, and may be unfinished. Dice that were typed do not `tumble`.
 */
void hd_story_tell(HdStory *self, const HdSetup *setup, const HdRolled *rolled, gboolean tumble);
