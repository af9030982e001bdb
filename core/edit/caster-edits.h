/* Edits to a caster's sheet, and to who is in the grimoire. Text is cleaned as hd_grimoire_put_caster() says.
 */
#pragma once

#include "grimoire.h"

HdGrimoire *hd_casters_add_blank(const HdGrimoire *grimoire);
/* `original` may be another grimoire's. */
HdGrimoire *hd_casters_add_copy(const HdGrimoire *grimoire, const HdCaster *original, const char *name);

HdGrimoire *hd_caster_rename(const HdGrimoire *grimoire, const HdCaster *caster, const char *name);
HdGrimoire *hd_caster_set_description(const HdGrimoire *grimoire, const HdCaster *caster, const char *text);
HdGrimoire *hd_caster_set_player(const HdGrimoire *grimoire, const HdCaster *caster, gboolean player);
HdGrimoire *hd_caster_set_known(const HdGrimoire *grimoire, const HdCaster *caster, const char *weave,
                                gboolean known);
