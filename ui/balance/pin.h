/* The weaves that are pinned for comparison. Each is kept with the caster, the scene and the rules that it
 * had, so that any later change shows. Pins last as long as the window and are no part of the grimoire. */
#pragma once

#include "document.h"

enum { HD_MAX_PINS = 5 };

/* Pins the selected weave, if there is one; past the limit, the oldest pin goes. Both make the document's
 * views refresh. */
void hd_pin_selected(HdDocument *document);
void hd_pin_remove(HdDocument *document, guint position);

/* HdSetups: a copy of the document's own, then of each pin. */
GPtrArray *hd_pin_dup_setups(HdDocument *document);
