/* The grimoire's sequences: weaves in a row, with the exact chance of each step and of the whole. */
#pragma once

#include "view.h"

#define HD_TYPE_SEQUENCE_PAGE (hd_sequence_page_get_type())
G_DECLARE_FINAL_TYPE(HdSequencePage, hd_sequence_page, HD, SEQUENCE_PAGE, HdView)
