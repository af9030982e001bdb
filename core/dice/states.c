#include "states.h"

enum { SEARCHED = 12 };

void hd_states_init(HdStates *states, guint width)
{
    states->rows = states->few;
    states->capacity = G_N_ELEMENTS(states->few);
    states->index = NULL;
    hd_states_reset(states, width);
}

void hd_states_clear(HdStates *states)
{
    if (states->rows != states->few)
        g_free(states->rows);
    g_free(states->index);
}

void hd_states_reset(HdStates *states, guint width)
{
    states->width = width;
    states->n = states->last = states->index_size = 0;
}

/* Where the tuple's row + 1 is in the index, or the empty place for it. */
static guint *probe(const HdStates *states, const double *tuple)
{
    guint64 hash = 0;
    for (guint i = 0; i < states->width; i++) {
        double value = tuple[i] + 0.0; /* −0 is 0 */
        guint64 bits = 0;
        memcpy(&bits, &value, sizeof bits);
        hash = (hash ^ bits ^ bits >> 32) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
        hash ^= hash >> 29;
    }
    guint mask = states->index_size - 1;
    guint place = (guint)(hash >> 32) & mask;
    while (states->index[place] && !hd_states_match(states, states->index[place] - 1, tuple))
        place = (place + 1) & mask;
    return &states->index[place];
}

static void grow_index(HdStates *states)
{
    states->index_size = MAX(128, states->index_size * 4);
    g_free(states->index);
    states->index = g_new0(guint, states->index_size);
    for (guint row = 0; row < states->n; row++)
        *probe(states, hd_states_row(states, row) + 1) = row + 1;
}

/* The tuple's row, which is `n` if it is new. */
static guint find(HdStates *states, const double *tuple)
{
    if (states->n <= SEARCHED) {
        guint row = 0;
        while (row < states->n && !hd_states_match(states, row, tuple))
            row++;
        return row;
    }
    if (states->n * 2 >= states->index_size)
        grow_index(states);
    guint *place = probe(states, tuple);
    if (!*place)
        *place = states->n + 1;
    return *place - 1;
}

static void append(HdStates *states, const double *tuple)
{
    gsize used = (gsize)states->n * (states->width + 1);
    if (used + states->width + 1 > states->capacity) {
        states->capacity *= 4;
        double *rows = g_new(double, states->capacity);
        memcpy(rows, states->rows, used * sizeof(double));
        if (states->rows != states->few)
            g_free(states->rows);
        states->rows = rows;
    }
    double *row = hd_states_row(states, states->n++);
    row[0] = 0;
    for (guint i = 0; i < states->width; i++)
        row[1 + i] = tuple[i];
}

guint hd_states_place(HdStates *states, const double *tuple)
{
    guint row = find(states, tuple);
    if (row == states->n)
        append(states, tuple);
    return row;
}
