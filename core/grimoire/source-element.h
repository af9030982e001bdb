/* The reader's hold on one element of a file. Its attributes and children are claimed one by one; whatever is
 * left unclaimed is warned of and kept. After the first error, everything here does nothing. */
#pragma once

#include "grimoire-private.h"
#include "kept.h"
#include "xml.h"

/* A typed value whose range depends on the rest of the grimoire. */
typedef struct {
    long line;
    HdLedgerKind kind;
    guint id;
    HdFieldRef ref;
    double value;
} HdBounded;

typedef struct {
    const char *name; /* of the file */
    HdGrimoire *grimoire;
    GError *error;
    GPtrArray *warnings;
    guint n_unsaid;                  /* warnings past the most that are worth reading */
    GHashTable *names[HD_N_LEDGERS]; /* every record's, known before any is read */
    HdBounded record;                /* the kind and id of the one being read */
    GArray *bounded;                 /* HdBounded */
    GPtrArray *senses;               /* what a thread's `meaning` may be, then NULL */
} HdSource;

typedef struct {
    HdSource *source;
    xmlNode *node;
    HdKept *kept;
    GPtrArray *known;                     /* the attributes asked for, then the children */
    const HdFields *fields, *past_fields; /* while the attributes are read, and afterwards */
    xmlNode *child;                       /* the one that hd_element_next() gave */
    gboolean claimed;
    HdGap gap;
} HdElement;

void hd_source_fail(HdSource *source, const xmlNode *node, HdError code, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
void hd_source_warn(HdSource *source, long line, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* A name, cleaned and held to the limit; NULL if it is absent or blank. */
char *hd_source_name(HdSource *source, const xmlNode *node, const char *text);

HdElement hd_element_open(HdSource *source, xmlNode *node);
/* Goes through any children that are left, and gives up all that is to be kept. */
HdKept *hd_element_close(HdElement *element);

/* Attributes, which come first. Text is NULL when it is absent or blank. */
char *hd_element_name(HdElement *element, const char *attribute);
char *hd_element_required(HdElement *element, const char *attribute);
/* The name of a record that the file has. */
char *hd_element_reference(HdElement *element, const char *attribute, HdLedgerKind kind);
/* The position of its value among the NULL-terminated `words`; 0 when it is absent. */
guint hd_element_word(HdElement *element, const char *attribute, const char *const *words);
/* For a word that changes no figure: spelt as in `words` or, with a warning, as it was typed. */
char *hd_element_loose_word(HdElement *element, const char *attribute, const char *const *words);
/* A value for a field that the format has and the rulebook does not; HD_UNSET when it is absent. */
double hd_element_value(HdElement *element, const char *attribute, const HdField *field);
/* The rulebook's fields. `index` is that of an HdFieldRef; `people` may be NULL. */
void hd_element_fields(HdElement *element, const HdFields *fields, guint index, double *values,
                       char **people);

/* Moves to the next child element, keeping the comments on the way. */
gboolean hd_element_next(HdElement *element);
/* Whether that child is called `name`, which is hereby a name that it may have. */
gboolean hd_element_at(HdElement *element, const char *name);
/* Claims it. `number` and `name` are for hd_kept_key(); `kept` is taken, and may be NULL. */
void hd_element_claim(HdElement *element, guint number, const char *name, HdKept *kept);
/* Whether a child of its name, with neither number nor name of its own, has been claimed already. */
gboolean hd_element_repeats(const HdElement *element);
/* Leaves it out as saying nothing new, but for the comments in `kept`, which may be NULL. */
void hd_element_drop(HdElement *element, const HdKept *kept);
/* Keeps it as it is written, with no further warning. */
void hd_element_keep(HdElement *element);
/* The text of that child, which is to be claimed with `*kept`. */
char *hd_element_text(HdElement *element, HdKept **kept);

/* The comments and processing instructions around the root. */
HdKept *hd_source_outside(HdSource *source, xmlDoc *document);

/* Each reads a record into the grimoire, and returns its id. */
guint hd_source_weave(HdSource *source, xmlNode *node);
guint hd_source_caster(HdSource *source, xmlNode *node);
guint hd_source_scene(HdSource *source, xmlNode *node);
guint hd_source_handout_set(HdSource *source, xmlNode *node);
