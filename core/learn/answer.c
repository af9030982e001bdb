#include "answer.h"

#include <glib/gi18n-lib.h>

#include "eval.h"
#include "format.h"
#include "line.h"
#include "reading.h"
#include "remarks.h"

static gboolean asks_of(const HdRulebook *rulebook, HdLine line, HdSubject subject)
{
    g_autofree char *question = hd_line_question(rulebook, line);
    return question && g_strcmp0(question, subject.figure ? subject.figure->id : subject.line) == 0;
}

static const HdPanelRule *find_card(const HdRulebook *rulebook, HdSubject subject, gboolean in_rows)
{
    const GArray *panels = rulebook->rules->panels;
    for (guint i = 0; i < panels->len && subject.person == 0; i++) {
        const HdPanelRule *card = &g_array_index(panels, HdPanelRule, i);
        for (guint row = 0; card->place <= HD_PLACE_SUCCESS && row < (in_rows ? card->rows->len : 1); row++)
            if (asks_of(rulebook, (HdLine){card, in_rows ? &g_array_index(card->rows, HdRowRule, row) : NULL},
                        subject))
                return card;
    }
    return NULL;
}

gboolean hd_subject_card(const HdRulebook *rulebook, HdSubject subject, HdPlace *card)
{
    const HdPanelRule *rule = find_card(rulebook, subject, FALSE);
    rule = rule ? rule : find_card(rulebook, subject, TRUE);
    if (rule)
        *card = rule->place;
    return rule != NULL;
}

/* Takes `sentence`. */
static void add(GString *text, char *sentence)
{
    g_string_append_printf(text, "%s%s", text->len ? " " : "", sentence);
    g_free(sentence);
}

static void say_rulebooks(GString *text, const HdSetup *setup, const HdFigure *figure)
{
    const GArray *answers = hd_grimoire_rulebook(setup->grimoire)->rules->answers, *says = NULL;
    for (guint i = 0; i < answers->len; i++)
        if (g_array_index(answers, HdAnswerRule, i).figure == figure)
            says = g_array_index(answers, HdAnswerRule, i).says;
    g_autoptr(HdMachine) machine = hd_setup_start(setup);
    HdFrame frame;
    hd_frame_init(&frame, machine, 0);
    for (guint i = 0; says && i < says->len; i++) {
        const HdCellRule *say = &g_array_index(says, HdCellRule, i);
        if (!hd_can_tell(&frame, say->text->traits))
            continue;
        HdCursor cursor;
        hd_loop_init(&cursor, &frame, say->loop);
        while (hd_loop_next(&cursor, &frame, say->loop))
            if (hd_text_choose(say->text, &frame))
                add(text, hd_text_fill(say->text, &frame));
    }
    if (machine->error)
        g_string_truncate(text, 0);
}

static void say_required(GString *text, const HdSetup *setup, const HdReading *reading)
{
    for (guint i = 0; i < reading->n_required; i++) {
        const HdRequirement *required = &reading->required[i];
        g_autofree char *need = hd_format_number(required->need, 2);
        g_autofree char *have = hd_format_number(required->have, 2);
        /* Translators: "It takes Air 3, and Alanna has 4." */
        add(text, g_strdup_printf(required->have >= required->need ? _("It takes %s %s, and %s has %s.")
                                                                   : _("It takes %s %s, and %s has only %s."),
                                  hd_tr(required->label), need, setup->caster->name, have));
    }
    if (reading->n_required == 0)
        add(text, g_strdup(_("This weave asks for no special skill.")));
}

static void say_range(GString *text, const HdSpread *spread)
{
    if (spread->n < 2)
        return;
    g_autofree char *least = hd_format_number(spread->at[0].value, 2);
    g_autofree char *odds = hd_format_odds(spread->at[0].chance);
    /* Translators: a number, then how often, such as "about 1 time in 6" */
    add(text, g_strdup_printf(_("At best it is %s, which happens %s."), least, odds));
}

static void say_value(GString *text, const HdWhy *why)
{
    const HdFigure *figure = why->term.subject.figure;
    gboolean is_amount = figure && figure->kind == HD_KIND_NUMBER && g_ascii_isdigit(*why->term.value);
    /* Translators: a figure's name, then its value */
    add(text,
        g_strdup_printf(is_amount ? _("%s comes to %s.") : _("%s: %s."), why->term.label, why->term.value));
}

/* FALSE if there was nothing to say but the value. `card` is the one that the subject heads, or NULL. */
static gboolean say_plainly(GString *text, const HdSetup *setup, const HdWhy *why, const HdPanelRule *card,
                            const HdReading *reading)
{
    const HdFigure *figure = why->term.subject.figure;
    if (card && card->place == HD_PLACE_REQUIRED && reading) {
        say_required(text, setup, reading);
        return TRUE;
    }
    if (reading && figure == reading->rulebook->success) {
        g_autofree char *odds = hd_format_odds(reading->success);
        /* Translators: a caster, then how often, such as "about 5 times in 8" */
        add(text, reading->success > 0 ? g_strdup_printf(_("%s succeeds %s."), setup->caster->name, odds)
                                       : g_strdup(_("No roll is good enough.")));
        return TRUE;
    }
    say_value(text, why);
    if (reading && figure == reading->rulebook->drain && why->term.subject.person == 0)
        say_range(text, &reading->drain);
    return FALSE;
}

HdAnswer hd_answer(const HdSetup *setup, const HdWhy *why)
{
    const HdRulebook *rulebook = hd_grimoire_rulebook(setup->grimoire);
    HdSubject subject = why->term.subject;
    const HdPanelRule *card = find_card(rulebook, subject, FALSE);
    if (card && setup->weave->threads->len == 0)
        return (HdAnswer){g_strdup(_("This weave has no threads yet. Choose a spool to begin."))};
    g_autoptr(HdReading) reading = hd_reading_new(setup, HD_READ_BRIEF, NULL);
    const HdFigure *figure = subject.figure;
    if (reading && reading->n_blockers && figure && (figure->rolled || figure == rulebook->success))
        return (HdAnswer){g_strdup_printf(_("%s cannot cast this as it stands."), setup->caster->name)};

    /* A card's row that names no figure is told of by the card's own answer. */
    const HdPanelRule *owner = subject.line ? find_card(rulebook, subject, TRUE) : NULL;
    GString *text = g_string_new(NULL);
    if (subject.person == 0 && setup->weave->threads->len > 0)
        say_rulebooks(text, setup,
                      !owner                            ? figure
                      : owner->why == rulebook->outcome ? rulebook->success
                                                        : owner->why);
    gboolean is_bare = text->len == 0 && !say_plainly(text, setup, why, card, reading);
    return (HdAnswer){g_string_free(text, FALSE), is_bare};
}
