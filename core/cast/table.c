#include "table.h"

#include <glib/gi18n-lib.h>

#include "rules.h"

static const HdThrow *find_throw(const HdTable *table, const HdFigure *roll, guint person)
{
    for (guint i = 0; table->throws && i + (guint)table->waiting < table->throws->len; i++) {
        const HdThrow *made = &g_array_index(table->throws, HdThrow, i);
        if (made->figure == roll && made->person == person)
            return made;
    }
    return NULL;
}

static void make_roll(HdFrame *frame, const HdFigure *roll, gpointer data)
{
    HdTable *table = data;
    HdThrow fresh = {.figure = roll, .person = frame->person};
    const HdThrow *made = find_throw(table, roll, frame->person);
    if (!made) {
        if (!hd_eval_dice(frame, roll, &fresh.dice, &fresh.bonus))
            return;
        if (!table->waiting) {
            fresh.faces = table->throws ? g_array_new(FALSE, FALSE, sizeof(HdFace)) : NULL;
            fresh.result = hd_dice_throw(&fresh.dice, &table->hand, fresh.faces);
            table->waiting = table->hand.missing > 0;
            if (table->throws)
                g_array_append_val(table->throws, fresh);
        }
        table->guessed |= table->waiting;
        made = &fresh;
    }
    double *slot = &(roll->per_caster ? frame->own : frame->shared)[roll->slot];
    slot[0] = made->result.value + made->bonus;
    slot[1] = made->result.ones;
}

static void throw_clear(gpointer data)
{
    g_clear_pointer(&((HdThrow *)data)->faces, g_array_unref);
}

gboolean hd_table_init(HdTable *table, const HdSetup *setup, HdHand hand, gboolean keeps, GError **error)
{
    *table = (HdTable){.book = hd_grimoire_rulebook(setup->grimoire),
                       .machine = hd_setup_start_apart(setup),
                       .hand = hand,
                       .throws = keeps ? g_array_new(FALSE, FALSE, sizeof(HdThrow)) : NULL};
    if (keeps)
        g_array_set_clear_func(table->throws, throw_clear);
    table->machine->roll = make_roll;
    table->machine->roll_data = table;
    HdFrame frame;
    hd_frame_init(&frame, table->machine, 0);
    if (hd_eval_figure(&frame, table->book->program->blocked) == 0 || table->machine->error)
        return hd_machine_finish(table->machine, error);
    g_set_error_literal(error, HD_ERROR, HD_ERROR_INVALID, _("a weave that is blocked cannot be cast"));
    return FALSE;
}

void hd_table_clear(HdTable *table)
{
    g_clear_pointer(&table->machine, hd_machine_free);
    g_clear_pointer(&table->throws, g_array_unref);
}

/* Works out all that a story could say, so that any dice which it speaks of fall before it is told. */
static void prepare_story(HdFrame *frame, const HdFigure *figure)
{
    const HdText *story = hd_text_choose(figure->story, frame);
    if (story)
        g_free(hd_text_fill(story, frame));
}

void hd_table_cast(HdTable *table)
{
    const GPtrArray *figures = table->book->figures;
    HdFrame frame;
    for (guint person = 0; person <= table->machine->n_allies; person++) {
        hd_frame_init(&frame, table->machine, person);
        for (guint i = 0; i < figures->len && !table->waiting; i++) {
            const HdFigure *figure = figures->pdata[i];
            if (person > 0 && !figure->per_caster)
                continue;
            if (figure->is_roll && !figure->aside) {
                hd_eval_figure(&frame, figure);
            } else if (!figure->is_roll && figure->story) {
                prepare_story(&frame, figure);
                HdThrow told = {.figure = figure, .person = person};
                if (!table->waiting)
                    g_array_append_val(table->throws, told);
            }
        }
    }
    for (guint i = 0; i < table->throws->len && !table->waiting; i++) {
        HdThrow made = g_array_index(table->throws, HdThrow, i);
        hd_frame_init(&frame, table->machine, made.person);
        prepare_story(&frame, made.figure);
    }
}

gboolean hd_table_finish(HdTable *table, GError **error)
{
    const HdHand *hand = &table->hand;
    guint left = hand->n_typed - hand->used;
    if (hand->bad_sides) {
        g_set_error(error, HD_ERROR, HD_ERROR_INVALID, _("a d%d has no face %d"), hand->bad_sides,
                    hand->bad_face);
        return FALSE;
    }
    /* What was worked out from dice that are yet to fall is no fault of the rulebook's. */
    if (table->waiting)
        g_clear_error(&table->machine->error);
    if (!hd_machine_finish(table->machine, error))
        return FALSE;
    if (left > 0)
        g_set_error(error, HD_ERROR, HD_ERROR_INVALID,
                    g_dngettext(GETTEXT_PACKAGE, "the cast is over with %u die to spare",
                                "the cast is over with %u dice to spare", left),
                    left);
    return left == 0;
}
