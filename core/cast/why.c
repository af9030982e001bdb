#include "why.h"

#include <glib/gi18n-lib.h>

#include "exact.h"
#include "format.h"
#include "words.h"

enum { MOST_TALLIES = 250, MOST_ODDS = 12 };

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
    if (inquiry->tallies->len == MOST_TALLIES || machine->error || !is_cast(machine, figure))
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
        g_autofree char *mean = hd_figure_show(figure, round(spread->mean * 100) / 100);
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
    const HdSpread *spread = spread_of(figure, frame->person, inquiry);
    if (spread)
        return spread_text(figure, spread);
    return g_strdup(is_cast(inquiry->machine, figure) ? _("As the dice fall") : _("Blocked"));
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
    const HdSpread *spread = figure && figure->rolled ? spread_of(figure, frame->person, inquiry) : NULL;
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
    HdTerm term = !figure ? field_term(&frame, setup, subject.field)
                          : (HdTerm){.label = g_strdup(hd_tr(figure->label)),
                                     .value = figure_text(inquiry, &frame, figure),
                                     .opens = TRUE,
                                     .ruled = figure->rulings && figure->rulings->len > 0,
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

static GArray *terms_new(Inquiry *inquiry, const GArray *mentions)
{
    GArray *terms = g_array_new(FALSE, FALSE, sizeof(HdTerm));
    g_array_set_clear_func(terms, term_clear);
    for (guint i = 0; mentions && i < mentions->len && !inquiry->machine->error; i++) {
        const HdMention *mention = &g_array_index(mentions, HdMention, i);
        inquiry->machine->steps = 0;
        HdTerm term = term_of(inquiry, (HdSubject){mention->figure, mention->field, (int)mention->person});
        term.mention = g_strdup(mention->words);
        g_array_append_val(terms, term);
    }
    return terms;
}

static char *successes_text(const HdChoices *outcomes)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < outcomes->n_options; i++)
        if (outcomes->options[i].success)
            g_string_append_printf(names, "%s%s", names->len ? ", " : "", hd_tr(outcomes->options[i].label));
    return g_strdup_printf(_("Counts as success: %s"), names->str);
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
    const HdField *field = subject.field.field;
    /* Someone who was asked about may have left the scene since. */
    if (subject.person < 0 || (guint)subject.person >= machine->n_people)
        subject.person = 0;
    HdFrame frame;
    hd_frame_init(&frame, machine, (guint)subject.person);
    why->term = term_of(&inquiry, subject);
    why->help = hd_tr(figure ? figure->help : field->help);
    why->rulings = figure ? figure->rulings : NULL;
    why->term.ruled = why->rulings && why->rulings->len > 0;

    g_autoptr(HdWords) words = figure            ? hd_words_of_figure(&frame, figure, spread_of, &inquiry)
                               : why->term.opens ? hd_words_of_formula(&frame, field->computed_default)
                                                 : NULL;
    if (words && subject.figure == book->success)
        g_ptr_array_insert(words->reasons, 0, successes_text(book->outcomes));
    why->words = sentence_new(words ? words->formula : why->term.value);
    why->reasons = sentences_new(words ? words->reasons : NULL);
    why->workings = sentences_new(words ? words->workings : NULL);
    why->terms = terms_new(&inquiry, words ? words->mentions : NULL);
    why->odds = odds_new(&inquiry, &frame, figure);
    return hd_machine_finish(machine, error) ? g_steal_pointer(&why) : NULL;
}

void hd_why_free(HdWhy *why)
{
    term_clear(&why->term);
    g_free(why->words);
    g_strfreev(why->reasons);
    g_strfreev(why->workings);
    g_array_unref(why->odds);
    g_array_unref(why->terms);
    g_free(why);
}
