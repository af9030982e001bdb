/* One caster's sheet and known weaves, with the rulebook's panels beside them. */
#pragma once

#include "editor.h"

#define HD_TYPE_CASTER_EDITOR (hd_caster_editor_get_type())
G_DECLARE_FINAL_TYPE(HdCasterEditor, hd_caster_editor, HD, CASTER_EDITOR, HdEditor)

/* Has one of the document's casters learn a weave, or forget it. */
void hd_caster_toggle_known(const HdCaster *caster, const char *weave, HdDocument *document);
