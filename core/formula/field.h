/* Fields: the inputs that a rulebook declares. All of these belong to their rulebook and never change.
 *
 * Every value is a double: a number is itself, a flag is 0 or 1, a choice is its option's `value`, a text is
 * a number that stands for it, and a set has bit i for option i. HD_UNSET stands for "not typed", which reads
 * as the field's default. Labels and other texts are as the rulebook wrote them: pass them through hd_tr() to
 * show them. */
#pragma once

#include <glib.h>
#include <math.h>

#define HD_UNSET ((double)NAN)

/* The most that a rulebook may declare, so that a record can hold its values inline. */
enum {
    HD_MAX_ELEMENTS = 32,
    HD_MAX_FIELDS = 48,      /* on a caster, a weave or a scene */
    HD_MAX_SMALL_FIELDS = 8, /* on a thread, a caster's element or a list's item */
    HD_MAX_SET_OPTIONS = 48,
    HD_MAX_FIELD_TEXT = 200, /* characters */
};

typedef struct HdFormula HdFormula;
typedef struct HdField HdField;
typedef struct HdList HdList;

typedef enum {
    HD_KIND_NUMBER,
    HD_KIND_FLAG,
    HD_KIND_CHOICE,
    HD_KIND_TEXT,
    HD_KIND_SET,
    HD_KIND_PERSON
} HdKind;

typedef enum {
    HD_OWNER_HOUSE, /* house rules, the cells of tables included */
    HD_OWNER_CASTER,
    HD_OWNER_ELEMENT, /* a caster has these once for each element */
    HD_OWNER_WEAVE,
    HD_OWNER_THREAD,
    HD_OWNER_SCENE,
    HD_OWNER_ITEM, /* of a list, which holds its own fields */
} HdOwner;

/* How welcome a thing is, which decides its colour. */
typedef enum {
    HD_TONE_PLAIN,
    HD_TONE_DIM,
    HD_TONE_GREAT,
    HD_TONE_GOOD,
    HD_TONE_FAIR,
    HD_TONE_POOR,
    HD_TONE_BAD,
    HD_TONE_GRAVE,
} HdTone;

/* Which way the search for a fix may move a field. Raising a set adds one option. */
typedef enum { HD_LEVER_NONE, HD_LEVER_LOWER, HD_LEVER_RAISE, HD_LEVER_EITHER } HdLever;

/* An id that an option or a field had before it was renamed, and still answers to. */
typedef struct HdFormerId {
    const char *id;
    const struct HdFormerId *next;
} HdFormerId;

typedef struct {
    const char *id;
    const char *label;
    const char *meaning; /* may be NULL */
    double value;        /* the same for one id throughout a rulebook */
    HdTone tone;
    gboolean success;    /* an outcome that counts as success */
    const char *beside;  /* an outcome whose chance is shown beside that of success, after these words */
    const char *outline; /* a form's silhouette, or NULL */
    const char *texture; /* an element's */
    const char *group;   /* an element's: the heading that its spool stands under, or NULL */
    guint32 colour;      /* an element's, 0xRRGGBB */
    const HdFormerId *former;
} HdOption;

typedef struct {
    const char *id;
    const char *label;
    HdKind kind; /* a number or a text */
} HdColumn;

/* A list of options. With columns it is a table, whose rows are the options and whose cells are house rules.
 * A banded table's first column is `up_to`; the last row has no such cell and takes everything above. */
typedef struct {
    const char *id;
    const char *label;
    const char *help;
    guint n_options;
    HdOption *options;
    gboolean banded;
    guint n_columns;
    HdColumn *columns;
    const HdField **cells; /* row by row */
} HdChoices;

/* What a value means, from `value` up to the next one that has a meaning. */
typedef struct {
    double value;
    int element;       /* -1 for every element */
    const char *sense; /* an id that tells several meanings of one value apart, or NULL */
    const char *text;
} HdMeaning;

struct HdField {
    const char *id; /* a table's cell is "table.row.column" */
    const char *label;
    const char *help;  /* may be NULL */
    const char *unit;  /* may be NULL */
    const char *group; /* the heading that it stands under, or NULL */
    gboolean rare;     /* folded away */
    gboolean gauge;    /* runs down as the caster casts: shown beside the caster's name */
    gboolean
        condition; /* what play does to one caster. A scene's field of this kind is kept with its caster */
    gboolean soft_max; /* `max` only sizes controls: `computed_max` lowers any value above it too */
    gboolean stand_in; /* the strength of a system that has none: always 1, and no field of any record */
    HdLever lever;
    HdKind kind;
    HdOwner owner;
    guint slot;               /* its place in a record's values */
    const HdList *list;       /* an item's field: whose */
    const HdChoices *table;   /* a table's cell: whose */
    const HdChoices *choices; /* a choice or a set */
    double min, max, step;    /* the fixed range; a value outside it is an error */
    double fallback;          /* the default, or HD_UNSET when a formula gives it */
    const HdFormula *computed_default, *computed_min, *computed_max, *computed_step, *shown;
    guint n_meanings;
    HdMeaning *meanings;
    const HdFormerId *former;
    long line;
};

typedef struct {
    guint n;
    HdField **at;
} HdFields;

typedef struct {
    const char *label;
    const char *meaning;
    double values[HD_MAX_SMALL_FIELDS];
} HdPreset;

/* Any number of small records on a weave or a scene, each with an optional name. */
struct HdList {
    const char *id;   /* in formulas */
    const char *item; /* the XML element of one of them */
    const char *label;
    const char *item_label;
    const char *help;
    HdOwner owner;
    gboolean condition; /* a scene's list whose items are kept with their caster */
    HdFields fields;
    const HdField *weave_cost; /* if not NULL, an item may name a weave, whose cost this field then takes */
    guint n_presets;
    HdPreset *presets;
};

/* Whether a record of this kind may have the list's items. */
static inline gboolean hd_list_is_kept_by(const HdList *list, HdOwner record)
{
    return record == HD_OWNER_CASTER ? list->condition : list->owner == record;
}

/* One field of one record: `index` is the element for a thread or a caster's element, the position among
 * hd_setup_items() for an item, and otherwise 0. */
typedef struct {
    const HdField *field;
    guint index;
} HdFieldRef;

/* A rulebook's text in the user's language. NULL stays NULL. */
const char *hd_tr(const char *text);

/* Ids are matched whatever their case. */
gboolean hd_is_same_id(const char *a, const char *b);
/* These give NULL when there is none. A former id serves too. */
const HdField *hd_fields_find(const HdFields *fields, const char *id);
const HdOption *hd_choices_find(const HdChoices *choices, const char *id);
const HdOption *hd_choices_get(const HdChoices *choices, double value);

/* A text and its value. The empty one is 0; any other is kept until the program ends. */
double hd_value_of_text(const char *text);
const char *hd_text_of_value(double value);

gboolean hd_set_has(double set, guint option);
double hd_set_with(double set, guint option, gboolean member);

/* Reads a value as people type it ("+2", " 0,25", "True", "Fire") and holds it to the fixed range. The error
 * says what is allowed, with no file or line. Not for a field of kind PERSON. */
gboolean hd_field_parse(const HdField *field, const char *text, double *value, GError **error);
/* The value as a file holds it, the same in every locale. */
char *hd_field_write(const HdField *field, double value);
/* The value as a person reads it, translated: "3", "Yes", "Cloud Dancing, Healing". */
char *hd_field_show(const HdField *field, double value);
/* What the value means, translated, or NULL. `element` may be -1, and `sense` NULL for the first. */
const char *hd_field_meaning(const HdField *field, double value, int element, const char *sense);
gboolean hd_field_has_sense(const HdField *field, const char *sense);
/* Every HdMeaning of the value, for a choice among them. */
GPtrArray *hd_field_meanings(const HdField *field, double value, int element);
