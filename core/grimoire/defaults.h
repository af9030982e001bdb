/* A grimoire's <defaults>: the fields that its rulebook had when it was saved, and what each was if left out.
 * By them a record keeps its values when a default moves, and a field that has gone is told from a note of
 * the user's own. Only a rulebook that users can change needs them. */
#pragma once

#include "outgoing.h"
#include "xml.h"

typedef struct HdDefaults HdDefaults;

/* Borrows `node`. */
HdDefaults *hd_defaults_read(const xmlNode *node, const HdRulebook *rulebook);
void hd_defaults_free(HdDefaults *defaults);

/* In these `defaults` may be NULL, for none. */

/* Writes each default that has since moved into a record that left the field out. */
void hd_defaults_pin(const HdDefaults *defaults, xmlNode *record);
/* Whether any has moved for a <caster> or a <scene>, which a grimoire may have left out altogether. */
gboolean hd_defaults_moved(const HdDefaults *defaults, const char *element);
/* Whether the rulebook had such an element and, unless `attribute` is NULL, that field in it. */
gboolean hd_defaults_had(const HdDefaults *defaults, const char *element, const char *attribute);

/* Adds them to the root of a grimoire that is being written. */
void hd_defaults_write(HdOutgoing *root, const HdGrimoire *grimoire);
/* Whether a grimoire would have other <defaults> under the one than under the other. */
gboolean hd_defaults_differ(const HdRulebook *a, const HdRulebook *b);
