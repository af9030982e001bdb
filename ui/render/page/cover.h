/* A booklet's cover: its title and one of its plaits, in a braided frame. */
#pragma once

#include "pages.h"

void hd_cover_lay_out(const HdPages *pages, const HdHandout *handout, GArray *page);
