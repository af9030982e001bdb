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

/* The tuple's row, which has no chance yet if it is new. */
guint hd_states_place(HdStates *states, const double *tuple);

static inline double *hd_states_row(const HdStates *states, guint row)
{
    return states->rows + (gsize)row * (states->width + 1);
}

static inline gboolean hd_states_match(const HdStates *states, guint row, const double *tuple)
{
    const double *values = hd_states_row(states, row) + 1;
    for (guint i = 0; i < states->width; i++)
        if (values[i] != tuple[i])
            return FALSE;
    return TRUE;
}

/* Returns the tuple's row. */
static inline guint hd_states_add(HdStates *states, const double *tuple, double chance)
{
    if (states->n == 0 || !hd_states_match(states, states->last, tuple))
        states->last = hd_states_place(states, tuple);
    *hd_states_row(states, states->last) += chance;
    return states->last;
}
