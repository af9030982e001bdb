/* The states that casters' gauges can be in, for a page whose figures follow them. Every state is read here,
 * so that the page need only look one up. */
#pragma once

#include "handout.h"

typedef struct {
    const HdField *field;
    GArray *values; /* double, ascending: all that it can hold, or evenly spaced ones if those are too many */
    GPtrArray *texts; /* for each, "7 / 10"; words or nothing when numbers are hidden */
    guint start;      /* where the handout's own figures have it */
} HdGaugeScale;

/* One caster's. A state is a position on each scale, counted with the last scale varying fastest. */
typedef struct {
    guint caster_id;   /* as an HdEntry has it */
    char *name;        /* NULL if the edition withholds it */
    GPtrArray *scales; /* HdGaugeScale */
    guint n_states;
    GHashTable *weaves; /* the ids of those that they know or usually cast */
} HdGaugeStates;

/* HdGaugeStates for each caster whom a reader of the handout might be. */
GPtrArray *hd_gauge_states_gather(const HdHandout *handout, GError **error);

/* Gives `visit` the weave's figures in each state in turn: see hd_entry_new_figures(). */
typedef void (*HdStateVisit)(const HdEntry *figures, gpointer data);
gboolean hd_gauge_states_read(const HdGaugeStates *states, const HdHandout *handout, const HdEntry *entry,
                              HdStateVisit visit, gpointer data, GError **error);
