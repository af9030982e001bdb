/* The house style: how headings, passages and the parts of an entry are set in a galley. */
#pragma once

#include "entry.h"
#include "galley.h"

/* Small capitals over a rule, with the headline, which may be NULL, at the far end. */
void hd_compose_heading(HdGalley *galley, const char *title, const char *headline);
/* A row that refers to a weave has that weave's id as its slab's anchor. */
void hd_compose_table(HdGalley *galley, HdPassageLine *const *lines, guint n_lines, guint columns);
void hd_compose_lines(HdGalley *galley, const HdPassage *passage);
/* Under a heading. Nothing is set for a passage that is NULL or has only a title. */
void hd_compose_passage(HdGalley *galley, const HdPassage *passage);
void hd_compose_passages(HdGalley *galley, const GPtrArray *passages);

/* The weave's name at `scale` times the galley's size, or smaller if it is long, over its line. */
void hd_compose_name(HdGalley *galley, const HdEntry *entry, double scale, double align);
/* The stats side by side between two rules, their values at `scale`. */
void hd_compose_stats(HdGalley *galley, const HdEntry *entry, double scale);
/* Threads, what is required and what to roll, closely set and without headings. */
void hd_compose_workings(HdGalley *galley, const HdEntry *entry);
/* The same where there is room for two columns. */
void hd_compose_workings_wide(HdGalley *galley, const HdEntry *entry);
void hd_compose_blocked(HdGalley *galley, const HdEntry *entry);
/* The description, then the secret. */
void hd_compose_prose(HdGalley *galley, const HdEntry *entry);
