/* What the files behind words.h share: words-figures.c tells a whole figure, words.c values,
 * words-functions.c a rulebook's functions, words-terms.c names and dice, and words-claims.c conditions. */
#pragma once

#include "words.h"

/* How tightly some words hold together; looser ones are bracketed where tighter are needed. */
typedef enum {
    HD_BIND_PHRASE,
    HD_BIND_EITHER,
    HD_BIND_BOTH,
    HD_BIND_SUM,
    HD_BIND_PRODUCT,
    HD_BIND_ATOM
} HdBinding;

typedef enum { HD_TRUTH_NO, HD_TRUTH_YES, HD_TRUTH_DICE_DECIDE } HdTruth;

typedef struct {
    HdFrame *frame;
    HdWords *words;     /* takes the mentions and the workings; NULL to tell in brief */
    GPtrArray *reasons; /* NULL likewise */
    HdSpreadFunc spread_of;
    gpointer spread_data;

    /* Inside a function. */
    char *arguments[HD_MAX_LOCALS];         /* each in words; NULL for one that is told by its value */
    const HdSpread *spreads[HD_MAX_LOCALS]; /* of those that dice decide, where it is known */
    guint rolled_arguments;                 /* bit i if dice decide argument i */
} HdTeller;

/* words.c */
char *hd_tell(HdTeller *teller, const HdNode *node, HdBinding need);
/* A quoted choice has no list of its own, so it is named from `choices`. */
char *hd_tell_among(HdTeller *teller, const HdNode *node, const HdChoices *choices, HdBinding need);
/* The same, for a condition's branches. `results` are all that it can give, or NULL if that is not known. */
char *hd_tell_cases(HdTeller *teller, const HdNode *node, const HdChoices *choices, const HdSpread *results,
                    HdBinding need);
/* What is left of a formula once the branches that this cast settles are taken, and the reasons given. */
const HdNode *hd_teller_settle(HdTeller *teller, const HdNode *node, const HdSpread *results);
/* "4 (Skill 12 − 8)": arithmetic with its answer first, where that is known. */
char *hd_tell_worked_out(HdTeller *teller, const HdNode *node);
/* Takes `words`. */
char *hd_bracket(char *words, HdBinding has, HdBinding need);
/* "a, b and c", or with "or". It leaves `parts` one short. */
char *hd_join(GPtrArray *parts, gboolean either);

/* words-figures.c */
/* Readies `inner`, which uses `frame`, to tell the formula of a figure that dice decide in place of its name.
 * FALSE for any other node, and once enough have been told so. */
gboolean hd_teller_pass(HdTeller *teller, const HdNode *node, HdTeller *inner, HdFrame *frame);

/* words-functions.c */
/* A function's label with its arguments in it. Its formula goes among the workings. */
char *hd_tell_function(HdTeller *teller, const HdNode *node, HdBinding need);
/* Its formula in place of its label, if nothing is lost by that. */
char *hd_tell_function_in_full(HdTeller *teller, const HdNode *node, const HdSpread *results);
/* Takes `working`. */
void hd_teller_add_working(HdTeller *teller, guint place, char *working);

/* words-terms.c */
gboolean hd_teller_knows(const HdTeller *teller, const HdNode *node);
/* NaN for what dice decide. */
double hd_teller_value(HdTeller *teller, const HdNode *node);
/* Takes `reason`. */
void hd_teller_add_reason(HdTeller *teller, char *reason);
/* The formula of a figure that the checker made of it; any other node as it is. */
const HdNode *hd_node_unwrap(const HdNode *node);
/* Whether it is a figure, a field or a table's cell. */
gboolean hd_node_is_term(const HdNode *node);
/* Whether it is made of plain numbers and choices, so that its value says all there is to say. */
gboolean hd_teller_is_bare(const HdTeller *teller, const HdNode *node);
const HdSpread *hd_teller_spread(HdTeller *teller, const HdNode *node);
/* Its value, even of a figure that dice could decide but in this cast do not; otherwise NaN. */
double hd_teller_sure_value(HdTeller *teller, const HdNode *node);
/* A term as "Area 3", and as "Area". Either mentions it. */
char *hd_tell_term(HdTeller *teller, const HdNode *node);
char *hd_tell_name(HdTeller *teller, const HdNode *node);
/* A pool by its label alone, "Form", for words that say what is counted. */
char *hd_tell_pool(HdTeller *teller, const HdNode *node);
char *hd_tell_dice(HdTeller *teller, const HdNode *node, HdBinding need);
/* "Allies", "Held weaves". */
const char *hd_loop_source_name(const HdNode *source);

/* words-claims.c */
/* "Condition is Fresh", "Opposed: no". */
char *hd_tell_value_of_term(HdTeller *teller, const HdNode *node);
HdTruth hd_teller_truth(HdTeller *teller, const HdNode *node);
/* Adds the facts that settle a condition. */
void hd_teller_give_reasons(HdTeller *teller, const HdNode *node);
/* That a condition which dice decide holds, or does not. What is settled of it goes among the reasons. */
char *hd_tell_claim(HdTeller *teller, const HdNode *node, gboolean holds, HdBinding need);
