/* A formula as a tree. The parser builds it, the checker resolves its names in place, and after that it never
 * changes. Its program owns it. */
#pragma once

#include "dice.h"
#include "figure.h"
#include "op.h"

enum { HD_MAX_NESTING = 64, HD_MAX_LOCALS = 8 };

typedef struct HdNode HdNode;
typedef struct HdPlan HdPlan;
typedef struct HdProgram HdProgram;
typedef struct HdFunction HdFunction;

/* The first six are the kinds of field. */
typedef enum {
    HD_TYPE_OF_NUMBER = HD_KIND_NUMBER,
    HD_TYPE_OF_FLAG = HD_KIND_FLAG,
    HD_TYPE_OF_CHOICE = HD_KIND_CHOICE,
    HD_TYPE_OF_TEXT = HD_KIND_TEXT,
    HD_TYPE_OF_SET = HD_KIND_SET,
    HD_TYPE_OF_PERSON = HD_KIND_PERSON,
    HD_TYPE_OF_THREAD,
    HD_TYPE_OF_ITEM,
    HD_TYPE_OF_HITS, /* a roll that counts hits, once it is made */
    HD_TYPE_OF_DICE, /* to be rolled */
    HD_TYPE_OF_FACES,
} HdTypeKind;

typedef struct {
    HdTypeKind kind;
    const HdChoices *choices; /* NULL for a choice from no one list */
    const HdList *list;
} HdType;

/* What a node involves, itself or through the figures that it names. */
typedef enum {
    HD_TRAIT_CAST_DICE = 1 << 0,
    HD_TRAIT_ASIDE_DICE = 1 << 1,
    HD_TRAIT_ROLLED = HD_TRAIT_CAST_DICE | HD_TRAIT_ASIDE_DICE,
    HD_TRAIT_ASKS = 1 << 2,       /* chance, mean or with */
    HD_TRAIT_SUPPOSES = 1 << 3,   /* with */
    HD_TRAIT_NEEDS_CAST = 1 << 4, /* asks about this very cast, so means nothing when it is blocked */
    HD_TRAIT_OWN = 1 << 5,        /* differs from one caster to the next */
    HD_TRAIT_ALLY_DICE = 1 << 6,  /* an ally's roll that no aggregate has gathered yet */
} HdTraits;

/* A die's own faces, or the names of a roll's symbols. */
typedef struct {
    guint n_sides;
    guint n_symbols; /* 0 where each face is one number */
    const int *numbers;
    const char *names[HD_MAX_SYMBOLS];
} HdFaceList;

struct HdNode {
    HdOp op;
    guint slot;
    double number;
    HdNode **args;
    guint n_args;
    guint size; /* the steps that evaluating it is charged */
    const HdField *field;
    const HdFigure *figure;
    const HdFunction *function;
    const HdChoices *choices;
    const HdFaceList *faces;
    HdPlan *plan;

    const char *name;
    HdType type;
    guint traits;
    guint locals; /* bit i if it reads local i and does not bind it */
    guint depth;  /* of evaluation, through every figure and function */
    long line;
};

typedef enum { HD_UNCHECKED, HD_CHECKING, HD_CHECKED } HdCheckState;

struct HdFormula {
    HdNode *root;
    HdCheckState state;
    gboolean fold; /* an aggregate of allies' rolls, worked out one ally at a time */

    /* A roll has a slot for each way in which some formula reads it. The first is its value. */
    guint n_readouts;
    HdDiceReadout *readouts;
    gboolean counts_hits;
    gboolean reads_values;     /* and not only its hits and its ones */
    const HdFaceList *symbols; /* or NULL */
};

/* The variables that a formula may use. */
typedef struct {
    gboolean per_caster;
    guint n_locals;
    struct {
        const char *name;
        HdType type;
    } locals[HD_MAX_LOCALS];
} HdScope;

struct HdFunction {
    const char *id;
    const char *label; /* in words, with each parameter in braces */
    HdScope parameters;
    const HdChoices *choices;
    HdFormula *formula;
    long line;
};

/* "t in threads": local `slot` takes each value of `source` in turn. */
typedef struct {
    const char *name;
    HdNode *source;
    guint slot;
} HdLoop;
