/* What a record holds that its rulebook cannot read. It is kept as it was written, like a comment, and until
 * it is mended the record has no figures. */
#pragma once

#include "setup.h"

typedef enum {
    HD_MISFIT_VALUE,      /* a field's value is not allowed */
    HD_MISFIT_HOUSE_RULE, /* nor a house rule's */
    HD_MISFIT_ELEMENT,    /* a thread, or a caster's values, for an element that there is not */
    HD_MISFIT_FIELD,      /* an attribute that was a field, or is a slip for one */
    HD_MISFIT_ITEM,       /* an item of a list that there no longer is */
} HdMisfitKind;

/* Counted, and owns its strings. */
typedef struct {
    HdMisfitKind kind;
    char *element;          /* of the file, that it is or is in */
    char *name;             /* an attribute's, or a house rule's id; may be NULL */
    char *value;            /* may be NULL */
    const HdField *field;   /* whose value it is, or that it is a slip for; may be NULL */
    const HdFields *fields; /* those that an attribute could be; may be NULL */
    char *message;
    long line;
} HdMisfit;

/* Copies the strings of `like`, but takes its message. */
HdMisfit *hd_misfit_new(HdMisfit like);
HdMisfit *hd_misfit_ref(HdMisfit *misfit);
void hd_misfit_unref(HdMisfit *misfit);

typedef struct {
    const HdMisfit *misfit;
    guint record;     /* its id; 0 for a house rule */
    const char *name; /* of that; may be NULL */
} HdMisfitPlace;

/* Every HdMisfitPlace, a record's together, borrowed from the grimoire. */
GArray *hd_grimoire_misfits(const HdGrimoire *grimoire);
/* Fails, naming the first, if any record needs mending: before making anything that would leave that out. */
gboolean hd_grimoire_check_mended(const HdGrimoire *grimoire, GError **error);
gboolean hd_weave_check_mended(const HdWeave *weave, GError **error);
/* Fails with HD_ERROR_NEEDS_MENDING if the cast depends on a record that does. */
gboolean hd_setup_check_mended(const HdSetup *setup, GError **error);
