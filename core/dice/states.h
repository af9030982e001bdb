/* A distribution over tuples of values, in which equal tuples merge. It may live on the stack, but not move.
 */
#pragma once

#include <glib.h>

typedef struct {
    guint width; /* values in a tuple */
    guint n;
    double *rows; /* each a chance, then its tuple */

    gsize capacity; /* of `rows`, in doubles */
    guint last;     /* the row that was last added to */
    guint *index;   /* open addressing, once there are too many rows to search */
    guint index_size;
    double few[96];
} HdStates;

void hd_states_init(HdStates *states, guint width);
void hd_states_clear(HdStates *states);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HdStates, hd_states_clear)
/* Empties it, for tuples of `width`. */
void hd_states_reset(HdStates *states, guint width);

/* Returns the tuple's row. */
guint hd_states_add(HdStates *states, const double *tuple, double chance);

static inline double *hd_states_row(const HdStates *states, guint row)
{
    return states->rows + (gsize)row * (states->width + 1);
}
