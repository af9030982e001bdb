/* Mending records in bulk: each thing that is wrong is asked about once, however many records it is in. */
#pragma once

#include "misfit.h"

typedef struct {
    char *label; /* translated: "Fog", "Lower it to 2" */
    char *to;    /* the new value, element or field; NULL takes it away */
} HdRemedy;

typedef struct {
    HdMisfit *misfit; /* the first of those alike */
    char *title;      /* translated: "“mist” is now…" */
    char *records;    /* the names of the first few that have it, and how many more */
    GArray *remedies; /* HdRemedy */
    int chosen;       /* among those, or -1 to leave it. At first the one that is plainly meant, if any */
} HdMend;

/* Every HdMend that the grimoire needs. They last no longer than its rulebook. */
GPtrArray *hd_mends_new(const HdGrimoire *grimoire);
/* How many records need mending; all house rules count as one. */
guint hd_grimoire_count_unmended(const HdGrimoire *grimoire);
/* The grimoire with each chosen remedy applied. One that would give a record an element or a field twice is
 * not applied there. */
HdGrimoire *hd_grimoire_mend(const HdGrimoire *grimoire, const GPtrArray *mends, GError **error);
