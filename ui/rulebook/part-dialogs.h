/* Adding to, renaming and deleting the part that a page shows. */
#pragma once

#include "part-page.h"

/* Asks only for what it needs: which kind, and a name. */
void hd_part_ask_to_add(HdPartPage *page, const HdPartGroup *group);
void hd_part_ask_to_rename(HdPartPage *page);
/* Says first what would break, if anything. */
void hd_part_ask_to_delete(HdPartPage *page);
