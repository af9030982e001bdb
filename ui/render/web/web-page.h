/* A handout as one HTML file that needs nothing else: the player's own page, for a phone. */
#pragma once

#include "handout.h"

GBytes *hd_web_page(const HdHandout *handout, HdProgress progress, GError **error);
