/* A titled run of lines, tables and charts: the form that content takes before any layout. Text is translated
 * and owned by the passage. */
#pragma once

#include "panels.h"
#include "prose.h"

typedef enum {
    HD_LINE_TEXT,   /* `text` after a run-in `label`; either may be NULL */
    HD_LINE_HEAD,   /* `cells` that head a table */
    HD_LINE_ROW,    /* `cells`; in a row that is short of them, the last takes the rest of the width */
    HD_LINE_CHART,  /* a histogram of `bars` */
    HD_LINE_SHARES, /* one bar, divided among `bars` */
    HD_LINE_SCORES, /* `scores`: a label and a value by turns */
    HD_LINE_PROSE,  /* `prose` */
} HdPassageLineKind;

typedef struct {
    HdPassageLineKind kind;
    char *label;
    char *text;
    GStrv cells, scores;
    HdProse *prose;
    GArray *bars;            /* HdBar */
    const HdOption *element; /* what the line is about, or NULL; the rulebook's */
    gboolean stressed;       /* the row that stands for things as they are */
    guint weave;             /* the id of a weave that the row refers to, or 0 */
} HdPassageLine;

typedef struct {
    char *title;
    char *headline;   /* may be NULL */
    GPtrArray *lines; /* HdPassageLine */
} HdPassage;

HdPassage *hd_passage_new(const char *title);
/* The same lines under the same title, without the headline. */
HdPassage *hd_passage_body(const HdPassage *passage);
void hd_passage_free(HdPassage *passage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdPassage, hd_passage_free)
/* An empty array that owns its HdPassages. */
GPtrArray *hd_passages_new(void);

HdPassageLine *hd_passage_add_text(HdPassage *passage, const char *label, const char *text);
/* Adds nothing if `markdown` is NULL or says nothing. */
void hd_passage_add_prose(HdPassage *passage, const char *markdown);
/* Takes `cells`. */
HdPassageLine *hd_passage_add_cells(HdPassage *passage, HdPassageLineKind kind, GStrv cells);
/* Takes `scores`, and adds nothing if there are none. */
void hd_passage_add_scores(HdPassage *passage, GStrv scores);
void hd_passage_add_bars(HdPassage *passage, HdPassageLineKind kind, GArray *bars);

/* For passages of text, tables and bars; one with prose or scores equals none. */
gboolean hd_passage_equal(const HdPassage *a, const HdPassage *b);
/* Removes the lines of text and the whole tables that `other` has too. */
void hd_passage_drop_repeats(HdPassage *passage, const HdPassage *other);

/* How many lines the table that starts at `first` has, and how many columns; 0 if none starts there. */
guint hd_passage_table(const HdPassage *passage, guint first, guint *columns);
