/* House rules that are being tried in a document, and are not yet in force. They outlast other edits, but not
 * a change to the rules that they started from. They are unsaved work: drafts keep them, and closing asks. */
#pragma once

#include "document.h"

/* A grimoire that has those rules, whose other content may be out of date; NULL if there are none. Lent. */
const HdGrimoire *hd_tried_rules_get(HdDocument *document);
/* Tries the rules of `from`, or none if that is NULL. The document emits "changed". */
void hd_tried_rules_set(HdDocument *document, const HdGrimoire *from);
/* Puts them in force, as an undo step. */
void hd_tried_rules_accept(HdDocument *document);
