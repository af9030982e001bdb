/* A formula as a tree. The parser builds it, the checker resolves its names in place, and after that it never
 * changes. Its program owns it. */
#pragma once

#include "figure.h"

enum { HD_MAX_NESTING = 64, HD_MAX_LOCALS = 8 };

typedef struct HdNode HdNode;
typedef struct HdPlan HdPlan;
typedef struct HdProgram HdProgram;
typedef struct HdFunction HdFunction;

typedef enum {
    HD_OP_NUMBER, /* `number`: a flag, a choice or the caster too */
    HD_OP_SHARED, /* the cast's `slot`: a figure, or a field of the weave or the scene */
    HD_OP_OWN,    /* `slot` of whoever the formula is worked out for */
    HD_OP_LOCAL,  /* `slot` among the loop variables and parameters */

    /* As parsed; the checker leaves none of these. */
    HD_OP_NAME,
    HD_OP_QUOTED,
    HD_OP_DOT,
    HD_OP_INDEX,
    HD_OP_CALL,

    HD_OP_ME,
    HD_OP_KNOWN,
    HD_OP_WEAVES_KNOWN,
    HD_OP_HOUSE,          /* `field` */
    HD_OP_MEMBER,         /* `slot` of a person */
    HD_OP_LEADS,          /* a person */
    HD_OP_ELEMENT_FIELD,  /* `field` of a person's element */
    HD_OP_THREAD,         /* an element's thread, or -1 */
    HD_OP_THREAD_ELEMENT, /* of a thread */
    HD_OP_THREAD_FIELD,   /* `field` of a thread */
    HD_OP_ITEM_FIELD,     /* `field` of an item */
    HD_OP_BAND,           /* the row of `choices` that a number falls in */
    HD_OP_CELL,           /* column `slot` of a row of `choices` */

    HD_OP_ADD,
    HD_OP_SUBTRACT,
    HD_OP_MULTIPLY,
    HD_OP_DIVIDE,
    HD_OP_NEGATE,
    HD_OP_EQUAL,
    HD_OP_UNEQUAL,
    HD_OP_LESS,
    HD_OP_AT_MOST,
    HD_OP_MORE,
    HD_OP_AT_LEAST,
    HD_OP_AND,
    HD_OP_OR,
    HD_OP_NOT,
    HD_OP_IF,
    HD_OP_MIN,
    HD_OP_MAX,
    HD_OP_CLAMP,
    HD_OP_FLOOR,
    HD_OP_CEIL,
    HD_OP_ROUND,
    HD_OP_ABS,
    HD_OP_HAS,     /* a set and a choice */
    HD_OP_PRESENT, /* a person or a thread */
    HD_OP_APPLY,   /* `function` */

    /* What a loop runs over. */
    HD_OP_THREADS,
    HD_OP_ALLIES,
    HD_OP_EVERYONE,
    HD_OP_ITEMS,   /* of `type.list` */
    HD_OP_OPTIONS, /* of `choices`, or just those in a set */
    HD_OP_RANGE,

    /* A source and a body, which has the variable `name` in local `slot`. */
    HD_OP_SUM,
    HD_OP_LOWEST,
    HD_OP_HIGHEST,
    HD_OP_ANY,
    HD_OP_ALL,
    HD_OP_COUNT, /* of a source alone */

    HD_OP_CHANCE, /* by `plan` */
    HD_OP_MEAN,
    HD_OP_WITH, /* fields and values in pairs, then a body */

    HD_OP_DICE,
    HD_OP_POOL,
    HD_OP_STACKING_POOL,
    HD_OP_PERCENTILE,
} HdOp;

/* The first five are the kinds of field. */
typedef enum {
    HD_TYPE_OF_NUMBER = HD_KIND_NUMBER,
    HD_TYPE_OF_FLAG = HD_KIND_FLAG,
    HD_TYPE_OF_CHOICE = HD_KIND_CHOICE,
    HD_TYPE_OF_SET = HD_KIND_SET,
    HD_TYPE_OF_PERSON = HD_KIND_PERSON,
    HD_TYPE_OF_THREAD,
    HD_TYPE_OF_ITEM,
    HD_TYPE_OF_HITS,  /* a pool that has been rolled */
    HD_TYPE_OF_DICE,  /* dice to be added up */
    HD_TYPE_OF_THROW, /* a pool or a percentile, to be rolled */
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
    gboolean fold;        /* an aggregate of allies' rolls, worked out one ally at a time */
    gboolean counts_ones; /* a pool whose ones something reads */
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
