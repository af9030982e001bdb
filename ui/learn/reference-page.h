/* The rulebook in words: its credit, its references and its rulings. */
#pragma once

#include "view.h"

#define HD_TYPE_REFERENCE_PAGE (hd_reference_page_get_type())
G_DECLARE_FINAL_TYPE(HdReferencePage, hd_reference_page, HD, REFERENCE_PAGE, HdView)
