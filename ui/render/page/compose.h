/* The house style: how headings, passages and the parts of an entry are set in a galley. */
#pragma once

#include "entry.h"
#include "galley.h"

/* The smallest type that a reader is given, in points. */
#define HD_LEAST_TYPE 6.5

/* Small capitals over a rule, with the headline, which may be NULL, at the far end. */
void hd_compose_heading(HdGalley *galley, const char *title, const char *headline);

typedef struct {
    HdCell *cells; /* their places are worked out; in a row that is short of them, the last takes the rest */
    guint n_cells;
    gboolean heads;
    guint anchor; /* for its first slab */
} HdTableRow;

/* A table as wide as the measure, with the cells' type made a little smaller. */
void hd_compose_rows(HdGalley *galley, const HdTableRow *rows, guint n_rows, guint columns);
/* A row that refers to a weave has that weave's id as its slab's anchor. */
void hd_compose_table(HdGalley *galley, HdPassageLine *const *lines, guint n_lines, guint columns);
/* `label`, which may be NULL, runs in to the text. Headings and bullets take its colour. */
void hd_compose_formatted(HdGalley *galley, HdTextStyle type, const char *label, const HdProse *prose);
void hd_compose_lines(HdGalley *galley, const HdPassage *passage);
/* The same, with short lines side by side. */
void hd_compose_packed(HdGalley *galley, const HdPassage *passage);
/* Under a heading. Nothing is set for a passage that is NULL or has only a title. */
void hd_compose_passage(HdGalley *galley, const HdPassage *passage);
void hd_compose_passages(HdGalley *galley, const GPtrArray *passages);

/* The weave's name at `scale` times the galley's size, or smaller if it is long, over its line. */
void hd_compose_name(HdGalley *galley, const HdLook *look, double scale, double align);
/* The stats side by side between two rules, their values at `scale`. */
void hd_compose_stats(HdGalley *galley, const GPtrArray *stats, double scale);
/* Threads, what is required and what to roll, closely set, in two columns if they are short. */
void hd_compose_workings_wide(HdGalley *galley, const HdEntry *entry);
void hd_compose_blocked(HdGalley *galley, const HdEntry *entry);
void hd_compose_secret(HdGalley *galley, const HdProse *secret);
/* The details, the description, then the secret. */
void hd_compose_prose(HdGalley *galley, const HdEntry *entry);
