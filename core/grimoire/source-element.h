/* The reader's hold on one element of a file. Its attributes and children are claimed one by one; whatever is
 * left unclaimed is warned of and kept. What does not fit the rulebook is kept too, as a misfit. After an
 * error, everything here does nothing until the next record. */
#pragma once

#include "kept.h"
#include "source.h"

typedef struct {
    HdSource *source;
    xmlNode *node;
    /* Where its own part of each of the source's stacks begins. `known` has the attributes asked for, then
     * the children. */
    guint attributes, children, known;
    const HdFields *fields, *past_fields; /* while the attributes are read, and afterwards */
    xmlNode *child;                       /* the one that hd_element_next() gave */
    gboolean claimed;
    HdGap gap;
} HdElement;

/* Elements close in the reverse of the order that they open, and only the innermost may be used. */
HdElement hd_element_open(HdSource *source, xmlNode *node);
/* Goes through any children that are left, and gives up all that is to be kept. */
HdKept *hd_element_close(HdElement *element);

/* Attributes, which come first. Text is NULL when it is absent or blank. */
char *hd_element_name(HdElement *element, const char *attribute);
char *hd_element_required(HdElement *element, const char *attribute);
/* The name of a record that the file must have. */
char *hd_element_reference(HdElement *element, const char *attribute, HdRecordListKind kind);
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
/* Claims it. `number` and `name` are those of an HdKeptKey; `kept` is taken, and may be NULL. */
void hd_element_claim(HdElement *element, guint number, const char *name, HdKept *kept);
/* Whether a child of its name, with neither number nor name of its own, has been claimed already. */
gboolean hd_element_repeats(const HdElement *element);
/* Leaves it out as saying nothing new, but for the comments in `kept`, which may be NULL. */
void hd_element_drop(HdElement *element, const HdKept *kept);
/* Keeps it as it is written, with no further warning. */
void hd_element_keep(HdElement *element);
/* The text of that child, of at most `most` characters, which is to be claimed with `*kept`. */
char *hd_element_text(HdElement *element, int most, HdKept **kept);
/* Likewise, for a child with an `attribute` that the caller reads. */
char *hd_element_text_with(HdElement *element, const char *attribute, int most, HdKept **kept);

/* The comments and processing instructions around the root. */
HdKept *hd_source_outside(HdSource *source, xmlDoc *document);

/* Each reads a record into the grimoire, and returns its id. */
guint hd_source_weave(HdSource *source, xmlNode *node);
guint hd_source_caster(HdSource *source, xmlNode *node);
guint hd_source_scene(HdSource *source, xmlNode *node);
guint hd_source_handout_set(HdSource *source, xmlNode *node);
guint hd_source_sequence(HdSource *source, xmlNode *node);
guint hd_source_measure(HdSource *source, xmlNode *node);
