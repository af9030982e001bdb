#include "roller.h"

#include <glib/gi18n-lib.h>

#include "rules.h"

static const HdThrow *find_throw(const HdRoller *roller, const HdFigure *roll, guint person)
{
    for (guint i = 0; roller->throws && i + (guint)roller->waiting < roller->throws->len; i++) {
        const HdThrow *made = &g_array_index(roller->throws, HdThrow, i);
        if (made->figure == roll && made->person == person)
            return made;
    }
    return NULL;
}

static void make_roll(HdFrame *frame, const HdFigure *roll, gpointer data)
{
    HdRoller *roller = data;
    HdThrow fresh = {.figure = roll, .person = frame->person};
    const HdThrow *made = find_throw(roller, roll, frame->person);
    if (!made) {
        if (!hd_eval_dice(frame, roll, &fresh.dice, &fresh.bonus))
            return;
        if (!roller->waiting) {
            fresh.faces = roller->throws ? g_array_new(FALSE, FALSE, sizeof(HdFace)) : NULL;
            fresh.result = hd_dice_throw(&fresh.dice, &roller->hand, fresh.faces);
            roller->waiting = roller->hand.missing > 0;
            if (roller->throws)
                g_array_append_val(roller->throws, fresh);
        }
        roller->guessed |= roller->waiting;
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

gboolean hd_roller_init(HdRoller *roller, const HdSetup *setup, HdHand hand, gboolean keeps, GError **error)
{
    *roller = (HdRoller){.book = hd_grimoire_rulebook(setup->grimoire),
                         .machine = hd_setup_start_apart(setup),
                         .hand = hand,
                         .throws = keeps ? g_array_new(FALSE, FALSE, sizeof(HdThrow)) : NULL};
    if (keeps)
        g_array_set_clear_func(roller->throws, throw_clear);
    roller->machine->roll = make_roll;
    roller->machine->roll_data = roller;
    HdFrame frame;
    hd_frame_init(&frame, roller->machine, 0);
    if (hd_eval_figure(&frame, roller->book->program->blocked) == 0 || roller->machine->error)
        return hd_machine_finish(roller->machine, error);
    g_set_error_literal(error, HD_ERROR, HD_ERROR_INVALID, _("a weave that is blocked cannot be cast"));
    return FALSE;
}

void hd_roller_clear(HdRoller *roller)
{
    g_clear_pointer(&roller->machine, hd_machine_free);
    g_clear_pointer(&roller->throws, g_array_unref);
}

/* Works out all that a story could say, so that any dice which it speaks of fall before it is told. */
static void prepare_story(HdFrame *frame, const HdFigure *figure)
{
    const HdText *story = hd_text_choose(figure->story, frame);
    if (story)
        g_free(hd_text_fill(story, frame));
}

void hd_roller_cast(HdRoller *roller)
{
    const GPtrArray *figures = roller->book->figures;
    HdFrame frame;
    for (guint person = 0; person <= roller->machine->n_allies; person++) {
        hd_frame_init(&frame, roller->machine, person);
        for (guint i = 0; i < figures->len && !roller->waiting; i++) {
            const HdFigure *figure = figures->pdata[i];
            if (person > 0 && !figure->per_caster)
                continue;
            if (figure->is_roll && !figure->aside) {
                hd_eval_figure(&frame, figure);
            } else if (!figure->is_roll && figure->story) {
                prepare_story(&frame, figure);
                HdThrow told = {.figure = figure, .person = person};
                if (!roller->waiting)
                    g_array_append_val(roller->throws, told);
            }
        }
    }
    for (guint i = 0; i < roller->throws->len && !roller->waiting; i++) {
        HdThrow made = g_array_index(roller->throws, HdThrow, i);
        hd_frame_init(&frame, roller->machine, made.person);
        prepare_story(&frame, made.figure);
    }
}

gboolean hd_roller_finish(HdRoller *roller, GError **error)
{
    const HdHand *hand = &roller->hand;
    guint left = hand->n_typed - hand->used;
    if (hand->bad_sides) {
        g_set_error(error, HD_ERROR, HD_ERROR_INVALID, _("a d%d has no face %d"), hand->bad_sides,
                    hand->bad_face);
        return FALSE;
    }
    /* What was worked out from dice that are yet to fall is no fault of the rulebook's. */
    if (roller->waiting)
        g_clear_error(&roller->machine->error);
    if (!hd_machine_finish(roller->machine, error))
        return FALSE;
    if (left > 0)
        g_set_error(error, HD_ERROR, HD_ERROR_INVALID,
                    g_dngettext(GETTEXT_PACKAGE, "the cast is over with %u die to spare",
                                "the cast is over with %u dice to spare", left),
                    left);
    return left == 0;
}
