/* A rulebook's text with formulas in braces: "Needs {t.element} {t.skill}". A translation repeats each hole
 * as it stands, in any order. "{n|die|dice}" gives one word or the other. */
#pragma once

#include "check.h"
#include "machine.h"

typedef enum {
    HD_HOLE_PLAIN,
    HD_HOLE_PERCENT,
    HD_HOLE_SIGNED,
    HD_HOLE_MEANING,
    HD_HOLE_WORKING,
    HD_HOLE_CUE,
    HD_HOLE_SEQUEL,
    HD_HOLE_ODDS,
} HdHoleStyle;

/* Words for a value, which texts share by writing "{id(value)}". Its texts have the value in local 0. */
typedef struct {
    const char *id;
    HdScope parameter;
    HdText *text;
} HdWording;

typedef struct {
    const char *source;
    HdHoleStyle style;
    const HdWording *wording; /* may be NULL */
    HdFormula *formula;
    gboolean picks_word; /* as in "{n|die|dice}" */
} HdHole;

struct HdText {
    const char *source;
    GArray *holes; /* HdHole */
    guint traits;  /* of all its formulas */
    HdFormula *when;
    HdFormula *tone;   /* a choice, whose tone is taken */
    const char *sense; /* if not NULL, the thread in local 0 must have a meaning of this sense */
    HdText *next;      /* what to say instead if `when` does not hold */
};

HdText *hd_text_compile(HdProgram *program, const char *source, long line, const HdScope *scope,
                        HdAllow allow, GError **error);

/* The first of a chain of texts whose condition holds, or NULL. */
const HdText *hd_text_choose(const HdText *text, HdFrame *frame);
/* In the user's language. */
char *hd_text_fill(const HdText *text, HdFrame *frame);
/* As the rulebook wrote it, the same in every locale. */
char *hd_text_fill_untranslated(const HdText *text, HdFrame *frame);

typedef enum { HD_SAY_PLAIN = 0, HD_SAY_UNTRANSLATED = 1 << 0, HD_SAY_NO_NUMBERS = 1 << 1 } HdSayFlags;

/* The first of a chain of texts that holds and can be said whole, filled in; or NULL. One cannot be if a hole
 * comes out empty, or if it has a number where none is wanted. */
char *hd_text_say(const HdText *text, HdFrame *frame, HdSayFlags flags);
/* The meaning of the thread at that position, in the sense that was picked for it; or NULL. */
const HdMeaning *hd_thread_meaning(HdFrame *frame, guint position);
/* Half of a trigger as it fits into a sentence: "When it rains." gives "it rains". NULL if it says nothing.
 */
char *hd_trigger_words(const char *typed, gboolean is_cue, gboolean translated);

/* What stands in a hole, translated. */
char *hd_hole_show(const HdHole *hole, HdFrame *frame);
/* Whether it shows a number of which one could ask why. */
gboolean hd_hole_has_working(const HdHole *hole);

/* A value of a node's type as a person reads it, translated. */
char *hd_show_value(const HdMachine *machine, HdType type, double value);
/* The tone of the choice that `formula` gives; plain if it is NULL. */
HdTone hd_eval_tone(HdFrame *frame, const HdFormula *formula);
