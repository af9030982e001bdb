/* What a roll is: the one definition that checking, odds, throwing, words and both parsers share.
 *
 * A roll is a list of terms in postfix order. Each term gives some dice: it picks them up, changes those of
 * the term before it, or joins two terms. A term that is WHOLE gives one number, which later terms take as a
 * die. */
#pragma once

#include <glib.h>

enum {
    HD_MAX_DICE = 200,
    HD_MAX_SIDES = 1000,
    HD_MAX_DICE_NUMBER = 1000000, /* a face, a target or a number that is added */
    HD_MAX_DICE_TERMS = 160,
    HD_MAX_OWN_FACES = 400, /* numbers, in all of a roll's lists of faces */
    HD_MAX_SYMBOLS = 6,
    HD_MAX_READOUTS = 8,
};

typedef enum {
    HD_DICE_HANDFUL,
    HD_DICE_NUMBER,
    HD_DICE_PERCENTILE,
    HD_DICE_MIX,
    HD_DICE_PRODUCT,
    HD_DICE_NEGATE,
    HD_DICE_TOTAL,
    HD_DICE_HITS,
    HD_DICE_REROLL,
    HD_DICE_REROLL_REPEATEDLY,
    HD_DICE_EXPLODE,
    HD_DICE_EXPLODE_ONCE,
    HD_DICE_STACK,
    HD_DICE_DOUBLE,
    HD_DICE_AT_LEAST,
    HD_DICE_AT_MOST,
    HD_DICE_COUNT_AS,
    HD_DICE_KEEP_HIGHEST,
    HD_DICE_KEEP_LOWEST,
    HD_DICE_DROP_HIGHEST,
    HD_DICE_DROP_LOWEST,
    HD_N_DICE_OPS
} HdDiceOp;

typedef enum {
    HD_DICE_ROLE_HANDFUL,
    HD_DICE_ROLE_MIX,
    HD_DICE_ROLE_WHOLE,
    HD_DICE_ROLE_AGAIN,  /* each die that meets the condition brings a further roll of a plain die like it */
    HD_DICE_ROLE_ADJUST, /* each die counts as something else */
    HD_DICE_ROLE_SELECT, /* some dice are set aside, by rank */
} HdDiceRole;

typedef enum {
    HD_DICE_TAKES_NOTHING,
    HD_DICE_TAKES_COUNT,  /* `n`, 1 unless given */
    HD_DICE_TAKES_NUMBER, /* `n` */
    HD_DICE_TAKES_PAIR,   /* the face `low`, and `n` */
    HD_DICE_TAKES_CONDITION,
    HD_DICE_TAKES_CONDITION_OR_ONE,
    HD_DICE_TAKES_CONDITION_OR_TOP,
} HdDiceArgument;

typedef struct {
    HdDiceRole role;
    HdDiceArgument takes;
    const char *phrase;      /* in a rulebook; NULL for what is no modifier */
    const char *notation[2]; /* either may be NULL */
    const char *words;       /* untranslated, with the argument at "{}" */
    gboolean repeats;        /* for as long as the condition holds */
} HdDiceRule;

/* By HdDiceOp. */
extern const HdDiceRule hd_dice_rules[HD_N_DICE_OPS];

/* A condition holds from `low` to `high`. With both HD_DICE_TOP, it holds for a die's top face. */
#define HD_DICE_TOP G_MAXINT
#define HD_DICE_BOTTOM G_MININT

/* Compared as bytes, so what a term does not use stays 0. */
typedef struct {
    HdDiceOp op;
    /* How many dice; a number; a percentile's bonus dice; where the left of two terms ends; or the total at
     * which a die stops stacking because nothing more is asked of it, with 0 for none. */
    int n;
    union {
        struct {
            int low, high;
        };
        struct {
            int sides;
            int own; /* where its faces begin in `faces`, plus 1; 0 for 1 to `sides` */
        };
    };
} HdDiceTerm;

typedef struct {
    guint n_terms, n_faces;
    /* With symbols, an own face is a count of each, and its number is its place in the list, from 1. */
    guint n_symbols;
    const char *const *symbols; /* their names, lent */
    gboolean overfull;
    int target; /* see hd_dice_aim() */
    HdDiceTerm terms[HD_MAX_DICE_TERMS];
    int faces[HD_MAX_OWN_FACES];
} HdDice;

/* One way to read the dice that are left. Of no dice, each is 0. */
typedef enum {
    HD_READOUT_VALUE, /* the hits if the roll ends by counting them, else its first symbol, else the total */
    HD_READOUT_TOTAL,
    HD_READOUT_SHOWING, /* how many are from `low` to `high` */
    HD_READOUT_HIGHEST,
    HD_READOUT_LOWEST,
    HD_READOUT_LARGEST_SET,
    HD_READOUT_SYMBOL, /* the one at `low` */
} HdDiceReadoutKind;

typedef struct {
    HdDiceReadoutKind kind;
    int low, high;
} HdDiceReadout;

static inline void hd_dice_init(HdDice *dice)
{
    dice->n_terms = dice->n_faces = dice->n_symbols = 0;
    dice->symbols = NULL;
    dice->overfull = FALSE;
    dice->target = 0;
}

/* Returns the term's place. One too many is left for hd_dice_check() to report. */
static inline int hd_dice_add(HdDice *dice, HdDiceTerm term)
{
    if (G_LIKELY(dice->n_terms < HD_MAX_DICE_TERMS))
        dice->terms[dice->n_terms++] = term;
    else
        dice->overfull = TRUE;
    return (int)dice->n_terms - 1;
}

/* Returns the `own` of a handful with these faces. */
int hd_dice_add_faces(HdDice *dice, const int *faces, guint n);

/* Refuses what is past a limit, can never end or has no meaning, and gives the term at fault through `place`,
 * which may be NULL. All else here needs dice that have passed. */
gboolean hd_dice_check(const HdDice *dice, guint *place, GError **error);

static inline const HdDiceTerm *hd_dice_last(const HdDice *dice)
{
    return &dice->terms[dice->n_terms - 1];
}

static inline HdDiceRole hd_dice_role(const HdDiceTerm *term)
{
    return hd_dice_rules[term->op].role;
}

/* Whether some of its dice go on for as long as they are lucky, and more is read of them than a hit. */
static inline gboolean hd_dice_is_endless(const HdDice *dice)
{
    for (const HdDiceTerm *term = dice->terms + 1; term < dice->terms + dice->n_terms; term++)
        if (term->op == HD_DICE_EXPLODE || term->op == HD_DICE_DOUBLE ||
            (term->op == HD_DICE_STACK && !term->n))
            return TRUE;
    return FALSE;
}

/* Has its odds followed past `target` and its negative, however unlikely those are. It is rounded up, so that
 * near targets share their odds. */
static inline void hd_dice_aim(HdDice *dice, double target)
{
    dice->target = (target < HD_MAX_DICE_NUMBER ? (int)target : HD_MAX_DICE_NUMBER) / 16 * 16 + 16;
}

/* The number on a side, counted from 0. */
int hd_dice_face(const HdDice *dice, const HdDiceTerm *handful, int side);
/* How many of a symbol the face with this number shows. */
int hd_dice_symbol(const HdDice *dice, const HdDiceTerm *handful, int face, int symbol);
/* The modifier, with "the top face" made that of `handful`. */
HdDiceTerm hd_dice_resolve(const HdDice *dice, const HdDiceTerm *modifier, const HdDiceTerm *handful);
/* The handful that all of a term's dice come from, or NULL. */
const HdDiceTerm *hd_dice_sole_handful(const HdDiceTerm *term);
/* What HD_READOUT_VALUE stands for; any other as it is. */
HdDiceReadout hd_dice_readout(const HdDice *dice, HdDiceReadout readout);

static inline gboolean hd_dice_holds(int low, int high, double value)
{
    return (low == HD_DICE_BOTTOM || value >= low) && (high == HD_DICE_TOP || value <= high);
}

/* What a die counts as after a term that adjusts it. */
double hd_dice_adjust(const HdDiceTerm *term, double value);
/* Narrows the ranks from `*from` up to `*to`, where 0 is the highest die, to those that a term selects. */
void hd_dice_select(const HdDiceTerm *term, int *from, int *to);

/* The terms that are still to act on each die, the first first. */
typedef struct HdDiceChain {
    const HdDiceTerm *term;
    const struct HdDiceChain *next;
} HdDiceChain;
