/* What one gesture on the canvas does to a weave, as a value that can be tried, compared and applied. No GTK.
 */
#pragma once

#include "setup.h"

typedef enum {
    HD_CHANGE_NONE,
    HD_CHANGE_ADD,    /* element, role; where a weave has room for one thread, it takes the old one's place */
    HD_CHANGE_REMOVE, /* element */
    HD_CHANGE_MOVE,   /* element, position */
    HD_CHANGE_ROLE,   /* element, role */
    HD_CHANGE_SENSE,  /* element, text */
    HD_CHANGE_WHEN,   /* element, text */
    HD_CHANGE_THEN,   /* element, text */
    HD_CHANGE_FIELD,  /* ref, value */
    HD_CHANGE_FORM,   /* value; a free shape or a drawing gives way to it */
    HD_CHANGE_SHAPE,  /* text, which is a free shape's id; a drawing gives way to it */
    HD_CHANGE_DRAWING,     /* text, which is an outline; the weave keeps the shape that it was drawn from */
    HD_CHANGE_NEW_DRAWING, /* text, or NULL for none; the free shape goes */
} HdChangeKind;

typedef struct {
    HdChangeKind kind;
    guint element;
    HdRole role;
    guint position;
    HdFieldRef ref;
    double value;
    const char *text; /* borrowed */
} HdChange;

/* Returns the name of the undo step; or NULL, with the setup as it was, if the change cannot be made. */
char *hd_change_apply(const HdChange *change, HdSetup *setup);
gboolean hd_change_equal(const HdChange *a, const HdChange *b);

/* Moves a field by a number of its steps, or of its options, as far as its range allows. */
HdChange hd_change_by_steps(const HdSetup *setup, HdFieldRef ref, double steps);
/* How many steps the field has from end to end; at least 1. */
double hd_change_count_steps(const HdSetup *setup, HdFieldRef ref);

/* Translated. */
const char *hd_element_label(const HdSetup *setup, guint element);
