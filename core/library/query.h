/* Which of a grimoire's weaves to list, and in what order. It owns its strings; all zeros lists every weave
 * as the file has them. */
#pragma once

#include "setup.h"

typedef enum { HD_SORT_AS_WRITTEN, HD_SORT_NAME, HD_SORT_COST, HD_SORT_ODDS } HdSort;

typedef struct {
    GStrv words;       /* see hd_query_set_text(); may be NULL */
    guint32 elements;  /* a thread of each of these: bit i for element i */
    char *tag;         /* may be NULL */
    char *known_by;    /* a caster's name; may be NULL */
    char *castable_by; /* likewise: nothing blocks them, and costs and odds are theirs */
    char *casting_as;  /* else costs and odds are this caster's; NULL for whoever usually casts each weave */
    gboolean by_tag;   /* a weave stands under each of its tags */
    char *by_field;    /* else under its value of the weave's choice field with this id; may be NULL */
    HdSort sort;
} HdQuery;

HdQuery hd_query_copy(const HdQuery *query);
void hd_query_clear(HdQuery *query);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HdQuery, hd_query_clear)

/* Every word of `text` is to be somewhere in a weave's name, description or tags, whatever its case or
 * accents. */
void hd_query_set_text(HdQuery *query, const char *text);
/* Whether it can leave a weave out. */
gboolean hd_query_narrows(const HdQuery *query);
/* Makes it list every weave again, in the same order. */
void hd_query_widen(HdQuery *query);

gboolean hd_query_matches(const HdQuery *query, const HdGrimoire *grimoire, const HdWeave *weave);
/* The cast whose cost and odds are listed for the weave. */
HdSetup *hd_query_setup(const HdQuery *query, const HdGrimoire *grimoire, const HdWeave *weave);

/* The name to show beside that cast's figures, or NULL where they are those of the caster who is being looked
 * as or, without one, of the usual scene's. */
const char *hd_query_caster_to_name(const HdQuery *query, const HdSetup *setup);

/* Every tag in use, in alphabetical order. */
GStrv hd_tags_in_use(const HdGrimoire *grimoire);
