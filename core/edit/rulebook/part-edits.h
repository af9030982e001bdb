/* The edits that the forms make. Each keeps the rulebook whole where it can: a new column gives every row a
 * cell, and the outcome that is left last loses its condition. */
#pragma once

#include "part-forms.h"

/* `value` is as it was typed. */
gboolean hd_part_set(HdRulebookSource *source, HdPartPlace *place, const HdSetting *setting,
                     const char *value, GError **error);

/* Adds one to a group of the part at `place`, which then is the new part's. Its id is made from `name`, which
 * may be NULL if the kind asks for none. */
gboolean hd_part_add(HdRulebookSource *source, HdPartPlace *place, const HdPartGroup *group,
                     const HdPartKind *kind, const char *name, GError **error);
gboolean hd_kind_asks_name(const HdPartKind *kind);
gboolean hd_part_delete(HdRulebookSource *source, HdPartPlace place, GError **error);

/* The part that it would change places with, or NULL if it cannot move that way. */
xmlNode *hd_part_neighbour(const xmlNode *part, gboolean later);
gboolean hd_part_move(HdRulebookSource *source, HdPartPlace *place, gboolean later, GError **error);

/* Whether formulas know it by an id that can change: every system has a `cost` and a `drain`. */
gboolean hd_part_id_can_change(const xmlNode *part);
/* An id like `name` for a part of that XML element under `parent`, which no other part has or had. `self`,
 * the part that is to take it, may be NULL. */
char *hd_part_free_id(const xmlNode *parent, const char *kind, const char *name, const xmlNode *self);
/* `label` may be NULL. */
gboolean hd_part_rename(HdRulebookSource *source, HdPartPlace place, const char *label, const char *id,
                        GError **error);

/* Colours that are easy to tell apart, as "#e8552b", and then NULL. */
extern const char *const hd_element_colours[];
/* 0xRRGGBB, of a colour that a rulebook has accepted. */
guint32 hd_colour_value(const char *colour);
