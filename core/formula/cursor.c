/* Running over lists. */
#include "eval.h"

void hd_cursor_init(HdCursor *cursor, HdFrame *frame, const HdNode *source)
{
    const HdMachine *machine = frame->machine;
    *cursor = (HdCursor){.machine = machine, .source = source, .end = 1, .count = 1};
    switch (source ? source->op : HD_OP_NUMBER) {
    case HD_OP_THREADS:
        cursor->end = machine->n_threads;
        break;
    case HD_OP_ALLIES:
    case HD_OP_EVERYONE:
        cursor->next = source->op == HD_OP_ALLIES;
        cursor->end = 1 + machine->n_allies;
        break;
    case HD_OP_ITEMS:
        cursor->end = machine->n_items;
        hd_machine_spend(frame->machine, machine->n_items / 4, source->line);
        break;
    case HD_OP_OPTIONS:
        cursor->end = source->choices->n_options;
        cursor->set = source->n_args ? hd_eval(frame, source->args[0]) : 0;
        break;
    case HD_OP_RANGE:
        cursor->next = ceil(hd_eval(frame, source->args[0]));
        cursor->end = floor(hd_eval(frame, source->args[1])) + 1;
        break;
    default:
        break;
    }
}

gboolean hd_cursor_next(HdCursor *cursor)
{
    const HdNode *source = cursor->source;
    HdOp op = source ? source->op : HD_OP_NUMBER;
    while (cursor->next < cursor->end) {
        cursor->value = cursor->next++;
        if (op == HD_OP_ALLIES || op == HD_OP_EVERYONE) {
            cursor->count = cursor->machine->people[(guint)cursor->value].count;
        } else if (op == HD_OP_ITEMS) {
            if (cursor->machine->items[(guint)cursor->value].list != source->type.list)
                continue;
        } else if (op == HD_OP_OPTIONS) {
            if (source->n_args && !hd_set_has(cursor->set, (guint)cursor->value))
                continue;
            cursor->value = source->choices->options[(guint)cursor->value].value;
        }
        return TRUE;
    }
    return FALSE;
}

void hd_loop_init(HdCursor *cursor, HdFrame *frame, const HdLoop *loop)
{
    hd_cursor_init(cursor, frame, loop ? loop->source : NULL);
}

gboolean hd_loop_next(HdCursor *cursor, HdFrame *frame, const HdLoop *loop)
{
    /* These loops make rows and messages, each of which costs far more than a step. */
    enum { TURN = 2000 };
    if (!hd_cursor_next(cursor))
        return FALSE;
    if (!loop)
        return TRUE;
    frame->locals[loop->slot] = cursor->value;
    return hd_machine_spend(frame->machine, TURN, loop->source->line);
}
