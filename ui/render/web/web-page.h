/* A handout as one HTML file that needs nothing else, and runs no script. */
#pragma once

#include "handout.h"

GBytes *hd_web_page(const HdHandout *handout, HdProgress progress, GError **error);
