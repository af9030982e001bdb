/* The weave that is pinned for comparison. It is kept as it was, so that it can be set against its own later
 * self. A pin lasts as long as the window and is no part of the grimoire. */
#pragma once

#include "document.h"

/* Pins the selected weave, if there is one. Both make the document's views refresh. */
void hd_pin_selected(HdDocument *document);
void hd_pin_clear(HdDocument *document);

/* The pinned weave under the present casters, scenes and house rules; NULL if there is none. */
HdSetup *hd_pin_dup_setup(HdDocument *document);
