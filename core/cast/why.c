#include "why.h"

#include <glib/gi18n-lib.h>

#include "exact.h"
#include "format.h"
#include "line.h"
#include "remarks.h"
#include "words.h"

enum { MOST_TALLIES = 250, MOST_ODDS = 12, LONGEST_SUMMARY = 110, SUMMARY_STEPS = 100000 };

/* The spread of any figure, by a plan made for the occasion, as the rulebook's own program never changes. It
 * is left empty for the dice of someone who only stands by. */
static void tally(HdMachine *machine, const HdFigure *figure, guint person, HdSpread *spread)
{
    g_autoptr(HdProgram) scratch = hd_program_new(machine->program->file);
    g_autoptr(GPtrArray) tallied = g_ptr_array_new();
    g_autofree HdSpread *allies = person ? g_new0(HdSpread, machine->n_allies) : NULL;
    scratch->n_shared = machine->program->n_shared;
    if (!person)
        g_ptr_array_add(tallied, (gpointer)figure);
    HdWanted wanted = {.tallied = tallied, .ally_tallied = person ? figure : NULL};
    const HdPlan *plan = person <= machine->n_allies ? hd_plan_new(scratch, &wanted, NULL) : NULL;
    if (plan)
        hd_exact_tally(machine, plan, &wanted, spread, allies);
    for (guint i = 0; allies && i < machine->n_allies; i++) {
        if (i + 1 == person)
            *spread = allies[i];
        else
            hd_spread_clear(&allies[i]);
    }
}

/* One question and the spreads that it has needed, each worked out once. */
typedef struct {
    const HdSetup *setup;
    HdMachine *machine;
    GPtrArray *tallies; /* Tally */
    gboolean stuck;     /* a blocked cast could not be followed */
} Inquiry;

typedef struct {
    const HdFigure *figure;
    guint person;
    HdSpread spread;
} Tally;

static void tally_free(gpointer data)
{
    hd_spread_clear(&((Tally *)data)->spread);
    g_free(data);
}

static gboolean is_cast(HdMachine *machine, const HdFigure *figure)
{
    HdFrame frame;
    hd_frame_init(&frame, machine, 0);
    return figure->aside || hd_eval_figure(&frame, machine->program->blocked) == 0;
}

/* Drops a fault met while working out something that the answer can do without. TRUE if there was one. */
static gboolean recover(HdMachine *machine)
{
    if (!machine->error)
        return FALSE;
    g_clear_error(&machine->error);
    hd_machine_forget(machine);
    return TRUE;
}

/* A blocked cast is followed as if it were not, so that its words too leave out what cannot happen. */
static const HdSpread *spread_of(const HdFigure *figure, guint person, gpointer data)
{
    Inquiry *inquiry = data;
    HdMachine *machine = inquiry->machine;
    person = figure->per_caster ? person : 0;
    for (guint i = 0; i < inquiry->tallies->len; i++) {
        const Tally *known = inquiry->tallies->pdata[i];
        if (known->figure == figure && known->person == person)
            return known->spread.n ? &known->spread : NULL;
    }
    if (inquiry->tallies->len == MOST_TALLIES || machine->error || inquiry->stuck)
        return NULL;
    gboolean cast = is_cast(machine, figure);
    if (machine->error)
        return NULL;

    Tally *fresh = g_memdup2(&(Tally){figure, person}, sizeof(Tally));
    g_ptr_array_add(inquiry->tallies, fresh);
    /* Each is allowed the work of one reading. */
    gsize steps = machine->steps;
    machine->steps = 0;
    tally(machine, figure, person, &fresh->spread);
    machine->steps = steps;
    if (machine->error)
        hd_spread_clear(&fresh->spread);
    inquiry->stuck = !cast && recover(machine);
    return fresh->spread.n ? &fresh->spread : NULL;
}

static char *value_text(const HdFigure *figure, double value)
{
    return hd_figure_is_chance(figure) ? hd_format_chance(value, 1)
           : hd_figure_is_pool(figure) ? hd_successes_words((int)value)
                                       : hd_figure_show(figure, value);
}

static char *spread_text(const HdFigure *figure, const HdSpread *spread)
{
    if (spread->n == 1)
        return value_text(figure, spread->at[0].value);
    if (figure->kind == HD_KIND_NUMBER || figure->is_roll) {
        double rounded = round(spread->mean * 100) / 100;
        g_autofree char *mean =
            rounded == 0 && spread->mean > 0 ? hd_format_mean(spread->mean) : hd_figure_show(figure, rounded);
        return g_strdup_printf(hd_figure_is_pool(figure) ? _("%s successes on average") : _("%s on average"),
                               mean);
    }
    if (figure->kind == HD_KIND_FLAG)
        return hd_format_chance(hd_spread_chance(spread, 1), 1);
    const HdChance *likeliest = spread->at;
    for (guint i = 1; i < spread->n; i++)
        if (spread->at[i].chance > likeliest->chance)
            likeliest = &spread->at[i];
    g_autofree char *value = hd_figure_show(figure, likeliest->value);
    g_autofree char *chance = hd_format_chance(likeliest->chance, 1);
    /* Translators: the likeliest result and its chance, as in "Woven, 93.8%". */
    return g_strdup_printf(_("%s, %s"), value, chance);
}

/* A roll that is not made counts as 0, which would make its odds misleading. A pool's 0 is no success, and
 * true. */
static const char *instead_of_odds(Inquiry *inquiry, HdFrame *frame, const HdFigure *figure)
{
    g_autoptr(HdWords) words = figure->is_roll ? hd_words_of_figure(frame, figure, spread_of, inquiry) : NULL;
    if (words && words->unrolled)
        return _("Not rolled");
    return words && words->occasional && !hd_figure_is_pool(figure) ? _("Not always rolled") : NULL;
}

static char *figure_text(Inquiry *inquiry, HdFrame *frame, const HdFigure *figure)
{
    if (!figure->rolled)
        return value_text(figure, hd_eval_figure(frame, figure));
    const char *instead = instead_of_odds(inquiry, frame, figure);
    if (instead)
        return g_strdup(instead);
    if (!is_cast(inquiry->machine, figure))
        return g_strdup(_("Blocked"));
    const HdSpread *spread = spread_of(figure, frame->person, inquiry);
    if (spread && figure == hd_grimoire_rulebook(inquiry->setup->grimoire)->success)
        return hd_format_chance(hd_spread_chance(spread, 1), 1);
    return spread ? spread_text(figure, spread) : g_strdup(_("As the dice fall"));
}

static void odds_clear(gpointer data)
{
    g_free(((HdOdds *)data)->label);
}

static void add_odds(GArray *odds, const HdFigure *figure, const HdSpread *spread, double value)
{
    double chance = hd_spread_chance(spread, value);
    if (chance > 0)
        g_array_append_vals(odds, &(HdOdds){value_text(figure, value), chance}, 1);
}

static GArray *odds_new(Inquiry *inquiry, HdFrame *frame, const HdFigure *figure)
{
    GArray *odds = g_array_new(FALSE, FALSE, sizeof(HdOdds));
    g_array_set_clear_func(odds, odds_clear);
    gboolean rolled = figure && figure->rolled && is_cast(inquiry->machine, figure);
    const HdSpread *spread = rolled ? spread_of(figure, frame->person, inquiry) : NULL;
    if (!spread || spread->n < 2 || spread->n > MOST_ODDS || instead_of_odds(inquiry, frame, figure))
        return odds;
    const HdChoices *choices = figure->kind == HD_KIND_CHOICE ? figure->choices : NULL;
    for (guint i = 0; i < (choices ? choices->n_options : spread->n); i++)
        add_odds(odds, figure, spread, choices ? choices->options[i].value : spread->at[i].value);
    return odds;
}

/* An item's index counts through the weave's items and then the scene's, as the machine holds them. */
static double typed_value(HdFrame *frame, HdFieldRef ref)
{
    HdMachine *machine = frame->machine;
    const HdPerson *person = &machine->people[frame->person];
    guint slot = ref.field->slot;
    switch (ref.field->owner) {
    case HD_OWNER_HOUSE:
        return machine->house[slot];
    case HD_OWNER_CASTER:
        return person->values[slot];
    case HD_OWNER_ELEMENT:
        return person->elements[ref.index][slot];
    case HD_OWNER_ITEM:
        return ref.index < machine->n_items ? machine->items[ref.index].values[slot] : HD_UNSET;
    case HD_OWNER_THREAD:
        for (guint i = 0; i < machine->n_threads; i++)
            if (machine->threads[i].element == ref.index)
                return machine->threads[i].values[slot];
        return 0;
    default:
        return *hd_machine_input(machine, ref.field);
    }
}

static HdTerm field_term(HdFrame *frame, const HdSetup *setup, HdFieldRef ref)
{
    const HdField *field = ref.field;
    double typed = typed_value(frame, ref);
    double value = hd_eval_field(frame, field, typed);
    return (HdTerm){.label = hd_field_ref_label(hd_grimoire_rulebook(setup->grimoire), ref),
                    .value = field->kind != HD_KIND_PERSON ? hd_field_show(field, value)
                             : value >= 0 ? g_strdup(frame->machine->people[(guint)value].name)
                                          : g_strdup(_("Nobody")),
                    .opens = field->computed_default && isnan(typed),
                    .house_rule = field->owner == HD_OWNER_HOUSE,
                    .house_ruled = hd_field_is_house_ruled(setup->grimoire, field)};
}

static HdTerm term_of(Inquiry *inquiry, HdSubject subject)
{
    HdMachine *machine = inquiry->machine;
    const HdSetup *setup = inquiry->setup;
    const HdFigure *figure = subject.figure;
    HdFrame frame;
    hd_frame_init(&frame, machine, (guint)subject.person);
    g_autoptr(GPtrArray) rulings = g_ptr_array_new();
    hd_rulings_collect(&frame, figure, rulings);
    HdTerm term = !figure ? field_term(&frame, setup, subject.field)
                          : (HdTerm){.label = g_strdup(hd_tr(figure->label)),
                                     .value = figure_text(inquiry, &frame, figure),
                                     .opens = TRUE,
                                     .ruled = rulings->len > 0,
                                     .house_ruled = hd_figure_is_house_ruled(setup->grimoire, figure)};
    term.subject = subject;
    if (subject.person > 0) {
        g_autofree char *label = term.label;
        term.label = g_strdup_printf(_("%s’s %s"), machine->people[subject.person].name, label);
    }
    return term;
}

static void term_clear(gpointer data)
{
    HdTerm *term = data;
    g_free(term->label);
    g_free(term->value);
    g_free(term->mention);
    g_free(term->summary);
}

static char *sentence_new(const char *words)
{
    if (!*words)
        return g_strdup("");
    /* Dice keep their small letter. */
    GString *sentence = g_string_new(g_utf8_next_char(words));
    gunichar first = g_utf8_get_char(words);
    g_string_prepend_unichar(sentence, g_ascii_isdigit(*sentence->str) ? first : g_unichar_totitle(first));
    return g_string_free(sentence, FALSE);
}

static GStrv sentences_new(const GPtrArray *lines)
{
    GStrv sentences = g_new0(char *, (lines ? lines->len : 0) + 1);
    for (guint i = 0; lines && i < lines->len; i++)
        sentences[i] = sentence_new(lines->pdata[i]);
    return sentences;
}

static char *summary_new(Inquiry *inquiry, const HdTerm *term)
{
    HdMachine *machine = inquiry->machine;
    const HdFigure *figure = term->subject.figure;
    /* A flag or a choice is explained by its reasons, and its formula would only repeat its value. */
    if (!figure || machine->error || (figure->kind != HD_KIND_NUMBER && !figure->is_roll))
        return NULL;
    HdFrame frame;
    hd_frame_init(&frame, machine, (guint)term->subject.person);
    machine->steps = HD_MAX_STEPS - SUMMARY_STEPS;
    g_autoptr(HdWords) told = hd_words_of_figure(&frame, figure, spread_of, inquiry);
    char *words = told->formula;
    machine->steps = 0;
    if (recover(machine) || g_str_has_prefix(term->value, words) || g_str_equal(term->mention, words))
        return NULL;
    if (g_utf8_strlen(words, -1) > LONGEST_SUMMARY)
        return g_strdup(figure->help ? hd_tr(figure->help) : NULL);
    return sentence_new(g_strdelimit(words, "\n", ' '));
}

static int in_formula_first(gconstpointer a, gconstpointer b, gpointer formula)
{
    return !strstr(formula, ((const HdTerm *)a)->mention) - !strstr(formula, ((const HdTerm *)b)->mention);
}

static GArray *terms_new(Inquiry *inquiry, const GArray *mentions)
{
    GArray *terms = g_array_new(FALSE, FALSE, sizeof(HdTerm));
    g_array_set_clear_func(terms, term_clear);
    for (guint i = 0; mentions && i < mentions->len && !inquiry->machine->error; i++) {
        const HdMention *mention = &g_array_index(mentions, HdMention, i);
        inquiry->machine->steps = 0;
        HdTerm term = term_of(inquiry, (HdSubject){mention->figure, mention->field, (int)mention->person});
        term.mention = g_strdup(mention->words);
        term.summary = summary_new(inquiry, &term);
        g_array_append_val(terms, term);
    }
    return terms;
}

/* Which outcomes add up to the chance of success, where more than one can. */
static void add_successes(GPtrArray *reasons, const HdChoices *outcomes, const HdSpread *spread)
{
    g_autoptr(GString) names = g_string_new(NULL);
    guint n = 0;
    for (guint i = 0; spread && i < outcomes->n_options; i++)
        if (outcomes->options[i].success && hd_spread_chance(spread, outcomes->options[i].value) > 0)
            g_string_append_printf(names, "%s%s", n++ ? ", " : "", hd_tr(outcomes->options[i].label));
    if (n > 1)
        g_ptr_array_insert(reasons, 0, g_strdup_printf(_("Counts as success: %s"), names->str));
}

gboolean hd_subject_find(const HdRulebook *rulebook, const char *question, HdSubject *subject)
{
    *subject = (HdSubject){hd_rulebook_figure(rulebook, question)};
    if (!subject->figure && hd_line_find(rulebook, question).panel)
        subject->line = question;
    return subject->figure || subject->line;
}

/* Sets the heading of `why`, and returns the words, or NULL for an input. `figure` explains the subject. */
static HdWords *tell(Inquiry *inquiry, HdFrame *frame, HdSubject subject, const HdFigure *figure, HdWhy *why)
{
    const HdRulebook *book = hd_grimoire_rulebook(inquiry->setup->grimoire);
    if (subject.line) {
        why->term.subject = subject;
        return hd_line_tell(hd_line_find(book, subject.line), frame, spread_of, inquiry, &why->term.label,
                            &why->term.value);
    }
    why->term = term_of(inquiry, subject);
    why->help = hd_tr(figure ? figure->help : subject.field.field->help);
    if (!figure)
        return why->term.opens ? hd_words_of_formula(frame, subject.field.field->computed_default) : NULL;
    HdWords *words = hd_words_of_figure(frame, figure, spread_of, inquiry);
    if (subject.figure == book->success)
        add_successes(words->reasons, book->outcomes, spread_of(figure, 0, inquiry));
    return words;
}

HdWhy *hd_why_new(const HdSetup *setup, HdSubject subject, GError **error)
{
    g_autoptr(HdMachine) machine = hd_setup_start(setup);
    g_autoptr(GPtrArray) tallies = g_ptr_array_new_with_free_func(tally_free);
    g_autoptr(HdWhy) why = g_new0(HdWhy, 1);
    Inquiry inquiry = {setup, machine, tallies};
    /* Success is explained by the outcomes, some of which count as it. */
    const HdRulebook *book = hd_grimoire_rulebook(setup->grimoire);
    const HdFigure *figure = subject.figure == book->success ? book->outcome : subject.figure;
    /* Someone who was asked about may have left the scene since. */
    if (subject.person < 0 || (guint)subject.person >= machine->n_people)
        subject.person = 0;
    HdFrame frame;
    hd_frame_init(&frame, machine, (guint)subject.person);
    g_autoptr(HdWords) words = tell(&inquiry, &frame, subject, figure, why);

    why->rulings = g_ptr_array_new();
    hd_rulings_collect(&frame, figure, why->rulings);
    for (guint i = 0; words && i < words->passed->len; i++)
        hd_rulings_collect(&frame, words->passed->pdata[i], why->rulings);
    why->term.ruled = why->rulings->len > 0;
    why->words = sentence_new(words ? words->formula : why->term.value);
    why->reasons = sentences_new(words ? words->reasons : NULL);
    why->workings = sentences_new(words ? words->workings : NULL);
    why->terms = terms_new(&inquiry, words ? words->mentions : NULL);
    if (words)
        g_array_sort_with_data(why->terms, in_formula_first, words->formula);
    why->odds = odds_new(&inquiry, &frame, figure);
    for (guint i = 0; subject.line && i < why->terms->len; i++)
        why->term.house_ruled |= g_array_index(why->terms, HdTerm, i).house_ruled;
    return hd_machine_finish(machine, error) ? g_steal_pointer(&why) : NULL;
}

void hd_why_free(HdWhy *why)
{
    term_clear(&why->term);
    g_free(why->words);
    g_strfreev(why->reasons);
    g_strfreev(why->workings);
    g_ptr_array_unref(why->rulings);
    g_array_unref(why->odds);
    g_array_unref(why->terms);
    g_free(why);
}
