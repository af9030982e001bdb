#include "roller.h"

#include <glib/gi18n-lib.h>

#include "dice-words.h"
#include "format.h"
#include "misfit.h"
#include "rules.h"
#include "words.h"

static const HdThrow *find_throw(const HdRoller *roller, const HdFigure *roll, guint person)
{
    for (guint i = 0; roller->throws && i + (guint)roller->waiting < roller->throws->len; i++) {
        const HdThrow *made = &g_array_index(roller->throws, HdThrow, i);
        if (made->figure == roll && made->person == person)
            return made;
    }
    return NULL;
}

char *hd_throw_ask(const HdThrow *made, gboolean veiled)
{
    HdDice dice = *made->dice;
    if (veiled && hd_dice_last(&dice)->op == HD_DICE_HITS) {
        dice.n_terms--;
        dice.n_terms -= hd_dice_last(&dice)->op == HD_DICE_STACK && hd_dice_last(&dice)->n;
    }
    return hd_dice_words(&dice, veiled ? 0 : made->bonus);
}

char *hd_throw_result(const HdThrow *made)
{
    if (made->dice->n_symbols)
        return hd_dice_symbol_words(made->dice, made->values);
    return hd_figure_is_pool(made->figure) ? hd_successes_words((int)made->values[0])
                                           : hd_format_number(made->values[0], 2);
}

static void throw_dice(HdRoller *roller, const HdDice *dice, HdThrow *made)
{
    const HdFormula *formula = made->figure->formula;
    g_autoptr(GError) error = NULL;
    if (!hd_dice_check(dice, NULL, &error)) {
        hd_machine_refuse(roller->machine, formula->root->line, error, FALSE);
        return;
    }
    made->faces = roller->throws ? g_array_new(FALSE, FALSE, sizeof(HdDie)) : NULL;
    hd_dice_throw(dice, &roller->hand, formula->readouts, formula->n_readouts, made->values, made->faces);
    made->values[0] += made->bonus;
    if (roller->hand.overflowed)
        hd_machine_fail(roller->machine, formula->root->line,
                        _("these dice added too many more; the limit is %d"), HD_MAX_THROWN);
    roller->waiting = roller->hand.missing > 0;
    if (roller->throws) {
        made->dice = g_memdup2(dice, sizeof *dice);
        g_array_append_val(roller->throws, *made);
    }
}

static void make_roll(HdFrame *frame, const HdFigure *roll, gpointer data)
{
    HdRoller *roller = data;
    HdThrow fresh = {.figure = roll, .person = frame->person};
    const HdThrow *made = find_throw(roller, roll, frame->person);
    if (!made) {
        HdDice dice;
        if (!hd_eval_dice(frame, roll, &dice, &fresh.bonus))
            return;
        if (!roller->waiting)
            throw_dice(roller, &dice, &fresh);
        roller->guessed |= roller->waiting;
        made = &fresh;
    }
    memcpy(&(roll->per_caster ? frame->own : frame->shared)[roll->slot], made->values, sizeof made->values);
}

static void throw_clear(gpointer data)
{
    HdThrow *made = data;
    g_clear_pointer(&made->faces, g_array_unref);
    g_clear_pointer(&made->dice, g_free);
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
    if (!hd_setup_check_mended(setup, error))
        return FALSE;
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
