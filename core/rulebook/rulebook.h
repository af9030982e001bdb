/* A magic system, loaded and checked. Immutable, counted and safe to share between threads. Everything that
 * it points to lives as long as it does. Its texts are untranslated: see hd_tr(). */
#pragma once

#include <gio/gio.h>

#include "errors.h"
#include "figure.h"

enum { HD_RULEBOOK_VERSION = 1, HD_MAX_RULEBOOK_MIB = 4 };

typedef struct HdProgram HdProgram;
typedef struct HdRules HdRules;

/* Which of the weave's fields drive the picture. Any but `strength` may be NULL. */
typedef struct {
    const HdField *strength; /* a thread's: its thickness, and what its handle changes */
    const HdField *skill;    /* a thread's: more and finer strands */
    const HdField *area;     /* the weave's: its size, and what the outer ring changes */
    const HdField *form;     /* the weave's: a choice whose options have outlines */
    const HdList *knots;     /* the weave's: a knot for each item */
    const HdFigure *rings;   /* an area that dice decide */
} HdPlaitRules;

/* What some elements do together; with `form`, what they do in that form. */
typedef struct {
    guint32 elements; /* bit i for element i */
    const HdOption *form;
    const char *line; /* a few words, for under a weave's name */
    const char *text;
    gboolean suggested; /* not from the system's author */
} HdCombination;

typedef struct {
    const char *label;
    const HdFormula *formula; /* see hd_setup_ask() */
} HdGoal;

typedef struct {
    const char *id;
    const char *label;
    const char *task;
    const char *hint;     /* for whoever asks */
    HdText *responses;    /* hints that answer what was tried: a chain, which may be NULL */
    const char *rule;     /* what it teaches; may be NULL */
    gboolean is_riddle;   /* it says what is wanted, and not how */
    GArray *goals;        /* HdGoal, all to be met */
    const char *start;    /* a whole grimoire, whose first weave is the one to work on */
    const char *solution; /* another that meets the goals */
} HdLesson;

/* A word of the game's, and what it means. */
typedef struct {
    const char *label;
    const char *also; /* other ways in which it is written, with commas between; may be NULL */
    const char *text;
} HdGameTerm;

/* A passage of the rules in words. Those marked `summary` make up the one-page summary. What it says
 * depends on the house rules: see hd_reference_text(). */
typedef struct {
    const char *label;
    const char *text; /* fixed words, or NULL if it has `says` */
    GPtrArray *says;  /* HdText */
    gboolean summary;
} HdReference;

typedef struct HdRulebook {
    const char *id;
    const char *name;
    const char *game;
    const char *credit;
    const char *about;      /* one line */
    gboolean hides_numbers; /* players' handouts say "likely" and not "75%" unless asked */
    GFile *file;            /* NULL when built in */
    GBytes *source;
    GBytes *stored;            /* what the file held when it was read: `source`, until that is revised */
    struct HdRulebook *parent; /* the one that it extends, or NULL */

    const HdChoices *elements;
    const HdChoices *outcomes;
    HdFields fields[HD_OWNER_ITEM]; /* by owner */
    GPtrArray *lists;               /* HdList */
    GPtrArray *tables;              /* HdChoices with columns */
    const char *allies_label;       /* NULL in a system without allies */
    const char *allies_help;

    GPtrArray *figures; /* HdFigure, in the order declared */
    const HdFigure *cost, *drain, *outcome, *success;

    HdPlaitRules plait;
    GPtrArray *rulings;      /* HdRuling */
    GPtrArray *references;   /* HdReference */
    GPtrArray *terms;        /* HdGameTerm */
    GPtrArray *combinations; /* HdCombination */
    GPtrArray *lessons;      /* HdLesson */
    const char *casters;     /* a whole grimoire of ready casters; a new grimoire starts with the first */

    HdProgram *program;
    HdRules *rules;
} HdRulebook;

/* `name` is the file in messages. `file` is where the bytes are kept, or will be, and may be NULL; a parent
 * is looked for beside it. Gives NULL, and adds all that is wrong to `errors` (see hd_errors_new() and
 * hd_error_place()), which may be NULL. */
HdRulebook *hd_rulebook_read(GBytes *bytes, const char *name, GFile *file, GPtrArray *errors);
/* The same, but despite errors it may give a rulebook that has its names and nothing else to rely on: enough
 * to read the records inside it, and never to be cast with. */
HdRulebook *hd_rulebook_read_in_part(GBytes *bytes, const char *name, GFile *file, GPtrArray *errors);
/* A new version of `rulebook`, in its file and with its parent as that was loaded. Touches no file unless the
 * bytes name another parent. */
HdRulebook *hd_rulebook_revise(const HdRulebook *rulebook, GBytes *bytes, GPtrArray *errors);
/* These give one error, with a line for each thing that is wrong. */
HdRulebook *hd_rulebook_parse(GBytes *bytes, const char *name, GError **error);
HdRulebook *hd_rulebook_load(GFile *file, GError **error);
/* By their sources, and their parents'. Either may be NULL. */
gboolean hd_rulebook_equal(const HdRulebook *a, const HdRulebook *b);
HdRulebook *hd_rulebook_ref(HdRulebook *rulebook);
void hd_rulebook_unref(HdRulebook *rulebook);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdRulebook, hd_rulebook_unref)

const HdFigure *hd_rulebook_figure(const HdRulebook *rulebook, const char *id);
/* The combination of just these elements, in `form` if that is not NULL; or NULL. */
const HdCombination *hd_rulebook_combination(const HdRulebook *rulebook, guint32 elements,
                                             const HdOption *form);
