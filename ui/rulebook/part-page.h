/* The middle of the Rulebook view: a section, or the form of one part. Both are built from the tables in
 * part-kinds.c.
 *
 * Signal: "moved", when it shows something else. */
#pragma once

#include "part-forms.h"
#include "view.h"

#define HD_TYPE_PART_PAGE (hd_part_page_get_type())
G_DECLARE_FINAL_TYPE(HdPartPage, hd_part_page, HD, PART_PAGE, HdView)

void hd_part_page_open_section(HdPartPage *self, const HdRulebookSection *section);
/* In whichever section lists it. */
void hd_part_page_open(HdPartPage *self, HdPartPlace place);
/* Puts the keyboard where a new part wants filling in. */
void hd_part_page_focus_form(HdPartPage *self);
void hd_part_page_go_up(HdPartPage *self);
void hd_part_page_refresh(HdPartPage *self);

const HdRulebookSection *hd_part_page_get_section(HdPartPage *self);
/* NULL while it shows a section. */
const HdPartKind *hd_part_page_get_kind(HdPartPage *self);
/* Lent until the document changes. A section's is the root, unless it is one part's form. */
const xmlNode *hd_part_page_get_part(HdPartPage *self);
