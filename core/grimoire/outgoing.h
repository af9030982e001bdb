/* An element on its way into a file. The writer says what it holds, in Heddle's own order; it is then laid
 * out in the order that it was read in, with what was kept of it. */
#pragma once

#include "kept.h"

typedef struct HdOutgoing HdOutgoing;

/* Fills in a child, when its turn comes. */
typedef void (*HdOutgoingFill)(HdOutgoing *outgoing, gconstpointer data, guint number);

struct HdOutgoing {
    const HdRulebook *rulebook;
    const HdKept *kept; /* starts as what its parent kept of it; a record puts its own here */
    const char *text;   /* for an element of text */
    GArray *attributes, *children;
};

typedef struct {
    const char *element;
    guint number;     /* given to `fill`, and with `name` part of its HdKeptKey */
    const char *name; /* may be NULL */
    HdOutgoingFill fill;
    gconstpointer data;
    gboolean unordered; /* its place among those like it means nothing */
    gboolean empty;     /* written only if the file had it with a comment or an unknown part */
} HdOutgoingChild;

/* A NULL value is left out. `name` is borrowed. */
void hd_outgoing_set(HdOutgoing *outgoing, const char *name, const char *value);
/* Those that were typed. `people` may be NULL. */
void hd_outgoing_set_fields(HdOutgoing *outgoing, const HdFields *fields, const double *values,
                            char *const *people);
/* Children whose order matters among themselves are added one after another. */
void hd_outgoing_add(HdOutgoing *outgoing, HdOutgoingChild child);

GBytes *hd_outgoing_write(const HdRulebook *rulebook, const HdKept *outside, HdOutgoingChild root);
