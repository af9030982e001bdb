/* How a change to the rulebook becomes an edit of the document. */
#pragma once

#include "document.h"
#include "rulebook-edits.h"

/* The document's rulebook, to be edited. */
HdRulebookSource *hd_editing_begin(HdDocument *document);
/* Makes `source` an undo step; a `repeated` one joins a quick run of its like. A built-in rulebook is
 * extended first. On failure the document is unchanged. */
gboolean hd_editing_finish(HdDocument *document, const HdRulebookSource *source, const char *label,
                           gboolean repeated, GError **error);
/* The same for a grimoire that is under the changed rulebook already. Takes `next`. */
gboolean hd_editing_take(HdDocument *document, HdGrimoire *next, const char *label, gboolean repeated,
                         GError **error);

/* What is wrong, without its place in a file that the user does not see. */
char *hd_editing_fault(const GError *error);
void hd_editing_toast_fault(HdDocument *document, const GError *error);
