/* Edits to a weave's labelled details. */
#pragma once

#include "grimoire.h"

/* `typed` is a label, with or without a colon and its text: "Range: 30 feet". */
HdGrimoire *hd_detail_add(const HdGrimoire *grimoire, const HdWeave *weave, const char *typed);
HdGrimoire *hd_detail_set_label(const HdGrimoire *grimoire, const HdWeave *weave, guint position,
                                const char *label);
HdGrimoire *hd_detail_set_text(const HdGrimoire *grimoire, const HdWeave *weave, guint position,
                               const char *text);
HdGrimoire *hd_detail_remove(const HdGrimoire *grimoire, const HdWeave *weave, guint position);
