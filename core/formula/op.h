/* What a node of a formula does. The order means nothing. The switches that classify, evaluate and describe
 * an operator have no default, so the build fails until each of them knows a new one. */
#pragma once

#include <glib.h>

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
    HD_OP_SHAPE,
    HD_OP_HOUSE,          /* `field` */
    HD_OP_MEMBER,         /* `slot` of a person */
    HD_OP_LEADS,          /* a person */
    HD_OP_ELEMENT_FIELD,  /* `field` of a person's element */
    HD_OP_THREAD,         /* an element's thread, or -1 */
    HD_OP_THREAD_ELEMENT, /* of a thread */
    HD_OP_THREAD_ROLE,
    HD_OP_THREAD_GROUP, /* its element's, as a text */
    HD_OP_THREAD_FIELD, /* `field` of a thread */
    HD_OP_ITEM_FIELD,   /* `field` of an item */
    HD_OP_BAND,         /* the row of `choices` that a number falls in */
    HD_OP_CELL,         /* column `slot` of a row of `choices` */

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
    HD_OP_POW,
    HD_OP_SQRT,
    HD_OP_MOD,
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
    HD_OP_PRODUCT,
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
    HD_OP_FACES,  /* `faces`, in place of a number of sides */
    HD_OP_MODIFY, /* dice, then any arguments of the HdDiceOp in `slot`; `number` is 1 for "or more", −1 for
                     "or less" */
    HD_OP_SHOWING, /* dice, whose symbols have the names in `faces` */
} HdOp;

typedef enum {
    HD_FAMILY_PLAIN,
    HD_FAMILY_SLOT,
    HD_FAMILY_UNCHECKED,
    HD_FAMILY_LOOKUP,
    HD_FAMILY_ARITHMETIC,
    HD_FAMILY_COMPARISON,
    HD_FAMILY_LOGIC,
    HD_FAMILY_BRANCH,
    HD_FAMILY_FUNCTION,
    HD_FAMILY_SOURCE,
    HD_FAMILY_AGGREGATE,
    HD_FAMILY_QUESTION,
    HD_FAMILY_DICE,
} HdOpFamily;

static inline HdOpFamily hd_op_family(HdOp op)
{
    switch (op) {
    case HD_OP_NUMBER:
    case HD_OP_LOCAL:
        return HD_FAMILY_PLAIN;
    case HD_OP_SHARED:
    case HD_OP_OWN:
        return HD_FAMILY_SLOT;
    case HD_OP_NAME:
    case HD_OP_QUOTED:
    case HD_OP_DOT:
    case HD_OP_INDEX:
    case HD_OP_CALL:
        return HD_FAMILY_UNCHECKED;
    case HD_OP_ME:
    case HD_OP_KNOWN:
    case HD_OP_WEAVES_KNOWN:
    case HD_OP_HOUSE:
    case HD_OP_MEMBER:
    case HD_OP_LEADS:
    case HD_OP_ELEMENT_FIELD:
    case HD_OP_THREAD:
    case HD_OP_THREAD_ELEMENT:
    case HD_OP_THREAD_ROLE:
    case HD_OP_THREAD_GROUP:
    case HD_OP_SHAPE:
    case HD_OP_THREAD_FIELD:
    case HD_OP_ITEM_FIELD:
    case HD_OP_BAND:
    case HD_OP_CELL:
        return HD_FAMILY_LOOKUP;
    case HD_OP_ADD:
    case HD_OP_SUBTRACT:
    case HD_OP_MULTIPLY:
    case HD_OP_DIVIDE:
    case HD_OP_NEGATE:
        return HD_FAMILY_ARITHMETIC;
    case HD_OP_EQUAL:
    case HD_OP_UNEQUAL:
    case HD_OP_LESS:
    case HD_OP_AT_MOST:
    case HD_OP_MORE:
    case HD_OP_AT_LEAST:
        return HD_FAMILY_COMPARISON;
    case HD_OP_AND:
    case HD_OP_OR:
    case HD_OP_NOT:
        return HD_FAMILY_LOGIC;
    case HD_OP_IF:
        return HD_FAMILY_BRANCH;
    case HD_OP_MIN:
    case HD_OP_MAX:
    case HD_OP_CLAMP:
    case HD_OP_FLOOR:
    case HD_OP_CEIL:
    case HD_OP_ROUND:
    case HD_OP_ABS:
    case HD_OP_POW:
    case HD_OP_SQRT:
    case HD_OP_MOD:
    case HD_OP_HAS:
    case HD_OP_PRESENT:
    case HD_OP_APPLY:
        return HD_FAMILY_FUNCTION;
    case HD_OP_THREADS:
    case HD_OP_ALLIES:
    case HD_OP_EVERYONE:
    case HD_OP_ITEMS:
    case HD_OP_OPTIONS:
    case HD_OP_RANGE:
        return HD_FAMILY_SOURCE;
    case HD_OP_SUM:
    case HD_OP_PRODUCT:
    case HD_OP_LOWEST:
    case HD_OP_HIGHEST:
    case HD_OP_ANY:
    case HD_OP_ALL:
    case HD_OP_COUNT:
        return HD_FAMILY_AGGREGATE;
    case HD_OP_CHANCE:
    case HD_OP_MEAN:
    case HD_OP_WITH:
        return HD_FAMILY_QUESTION;
    case HD_OP_DICE:
    case HD_OP_POOL:
    case HD_OP_STACKING_POOL:
    case HD_OP_PERCENTILE:
    case HD_OP_FACES:
    case HD_OP_MODIFY:
    case HD_OP_SHOWING:
        return HD_FAMILY_DICE;
    }
    g_assert_not_reached();
}
