/* What the files behind words.h share: words-figures.c tells a whole figure, words.c values,
 * words-functions.c a rulebook's functions, words-terms.c names, words-dice.c dice, and words-claims.c
 * conditions. */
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
} HdDescriber;

/* words.c */
char *hd_describe(HdDescriber *describer, const HdNode *node, HdBinding need);
/* A quoted choice has no list of its own, so it is named from `choices`. */
char *hd_describe_among(HdDescriber *describer, const HdNode *node, const HdChoices *choices, HdBinding need);
/* The same, for a condition's branches. `results` are all that it can give, or NULL if that is not known. */
char *hd_describe_cases(HdDescriber *describer, const HdNode *node, const HdChoices *choices,
                        const HdSpread *results, HdBinding need);
/* What is left of a formula once the branches that this cast settles are taken, and the reasons given. */
const HdNode *hd_describer_settle(HdDescriber *describer, const HdNode *node, const HdSpread *results);
/* "4 (Skill 12 − 8)": arithmetic with its answer first, where that is known. */
char *hd_describe_worked_out(HdDescriber *describer, const HdNode *node);
/* Takes `words`. */
char *hd_bracket(char *words, HdBinding has, HdBinding need);
/* "a, b and c", or with "or". It leaves `parts` one short. */
char *hd_join(GPtrArray *parts, gboolean either);

/* words-figures.c */
/* Readies `inner`, which uses `frame`, to tell the formula of a figure that dice decide in place of its name.
 * FALSE for any other node, and once enough have been told so. */
gboolean hd_describer_pass(HdDescriber *describer, const HdNode *node, HdDescriber *inner, HdFrame *frame);

/* words-functions.c */
/* A function's label with its arguments in it. Its formula goes among the workings. */
char *hd_describe_function(HdDescriber *describer, const HdNode *node, HdBinding need);
/* Its formula in place of its label, if nothing is lost by that. */
char *hd_describe_function_in_full(HdDescriber *describer, const HdNode *node, const HdSpread *results);
/* Takes `working`. */
void hd_describer_add_working(HdDescriber *describer, guint place, char *working);

/* words-terms.c */
gboolean hd_describer_knows(const HdDescriber *describer, const HdNode *node);
/* NaN for what dice decide. */
double hd_describer_value(HdDescriber *describer, const HdNode *node);
/* Takes `reason`. */
void hd_describer_add_reason(HdDescriber *describer, char *reason);
/* The formula of a figure that the checker made of it; any other node as it is. */
const HdNode *hd_node_unwrap(const HdNode *node);
/* Whether it is a figure, a field or a table's cell. */
gboolean hd_node_is_term(const HdNode *node);
/* Whether it is made of plain numbers and choices, so that its value says all there is to say. */
gboolean hd_describer_is_bare(const HdDescriber *describer, const HdNode *node);
const HdSpread *hd_describer_spread(HdDescriber *describer, const HdNode *node);
/* Its value, even of a figure that dice could decide but in this cast do not; otherwise NaN. */
double hd_describer_sure_value(HdDescriber *describer, const HdNode *node);
/* A term as "Area 3", and as "Area". Either mentions it. */
char *hd_describe_term(HdDescriber *describer, const HdNode *node);
char *hd_describe_name(HdDescriber *describer, const HdNode *node);
/* A pool by its label alone, "Form", for words that say what is counted. */
char *hd_describe_pool(HdDescriber *describer, const HdNode *node);
/* "Allies", "Held weaves". */
const char *hd_loop_source_name(const HdNode *source);

/* words-dice.c */
char *hd_describe_dice(HdDescriber *describer, const HdNode *node, HdBinding need);
/* A figure's label or, of a roll, what is read from it: "successes on Form". */
char *hd_node_figure_name(const HdNode *node);
/* Whether it is a count of some of a roll's dice. */
gboolean hd_node_counts_dice(const HdNode *node);

/* words-claims.c */
/* "Condition is Fresh", "Opposed: no". */
char *hd_describe_value_of_term(HdDescriber *describer, const HdNode *node);
HdTruth hd_describer_truth(HdDescriber *describer, const HdNode *node);
/* Adds the facts that settle a condition. */
void hd_describer_give_reasons(HdDescriber *describer, const HdNode *node);
/* That a condition which dice decide holds, or does not. What is settled of it goes among the reasons. */
char *hd_describe_claim(HdDescriber *describer, const HdNode *node, gboolean holds, HdBinding need);
