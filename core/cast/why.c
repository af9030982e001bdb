#include "why.h"

#include <glib/gi18n-lib.h>

#include "exact.h"
#include "format.h"
#include "words.h"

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

static char *spread_text(const HdFigure *figure, const HdSpread *spread)
{
    if (spread->n == 1)
        return hd_figure_show(figure, spread->at[0].value);
    if (figure->kind == HD_KIND_NUMBER || figure->is_roll) {
        g_autofree char *mean = hd_figure_show(figure, round(spread->mean * 100) / 100);
        return g_strdup_printf(_("%s on average"), mean);
    }
    const HdChance *likeliest = &spread->at[spread->n - 1];
    for (guint i = 0; figure->kind != HD_KIND_FLAG && i < spread->n; i++)
        if (spread->at[i].chance > likeliest->chance)
            likeliest = &spread->at[i];
    g_autofree char *value = hd_figure_show(figure, likeliest->value);
    g_autofree char *chance = hd_format_chance(likeliest->chance, 1);
    /* Translators: a result and its chance, as in "Success, 93.8% of the time". */
    return g_strdup_printf(_("%s, %s of the time"), value, chance);
}

static char *figure_text(HdFrame *frame, const HdFigure *figure)
{
    HdMachine *machine = frame->machine;
    if (!figure->rolled)
        return hd_figure_show(figure, hd_eval_figure(frame, figure));
    HdSpread spread = {0};
    if (figure->aside || hd_eval_figure(frame, machine->program->blocked) == 0)
        tally(machine, figure, figure->per_caster ? frame->person : 0, &spread);
    char *text = spread.n && !machine->error ? spread_text(figure, &spread) : g_strdup(_("As the dice fall"));
    hd_spread_clear(&spread);
    return text;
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

static HdTerm term_of(HdMachine *machine, const HdSetup *setup, HdSubject subject)
{
    const HdFigure *figure = subject.figure;
    HdFrame frame;
    hd_frame_init(&frame, machine, (guint)subject.person);
    HdTerm term = !figure ? field_term(&frame, setup, subject.field)
                          : (HdTerm){.label = g_strdup(hd_tr(figure->label)),
                                     .value = figure_text(&frame, figure),
                                     .opens = TRUE,
                                     .ruled = figure->rulings && figure->rulings->len > 0,
                                     .house_ruled = hd_figure_is_house_ruled(setup->grimoire, figure)};
    term.subject = subject;
    if (subject.person > 0) {
        g_autofree char *label = term.label;
        term.label = g_strdup_printf(_("%s of %s"), label, machine->people[subject.person].name);
    }
    return term;
}

static void term_clear(gpointer data)
{
    HdTerm *term = data;
    g_free(term->label);
    g_free(term->value);
}

HdWhy *hd_why_new(const HdSetup *setup, HdSubject subject, GError **error)
{
    g_autoptr(HdMachine) machine = hd_setup_start(setup);
    g_autoptr(GArray) mentions = g_array_new(FALSE, FALSE, sizeof(HdMention));
    g_autoptr(HdWhy) why = g_new0(HdWhy, 1);
    const HdFigure *figure = subject.figure;
    const HdField *field = subject.field.field;
    /* Someone who was asked about may have left the scene since. */
    if (subject.person < 0 || (guint)subject.person >= machine->n_people)
        subject.person = 0;
    HdFrame frame;
    hd_frame_init(&frame, machine, (guint)subject.person);
    why->term = term_of(machine, setup, subject);
    why->help = hd_tr(figure ? figure->help : field->help);
    why->rulings = figure ? figure->rulings : NULL;
    why->words = figure            ? hd_words(&frame, figure, FALSE, mentions)
                 : why->term.opens ? hd_words_of_formula(&frame, field->computed_default, mentions)
                                   : g_strdup(why->term.value);
    why->terms = g_array_new(FALSE, FALSE, sizeof(HdTerm));
    g_array_set_clear_func(why->terms, term_clear);
    for (guint i = 0; i < mentions->len && !machine->error; i++) {
        const HdMention *mention = &g_array_index(mentions, HdMention, i);
        machine->steps = 0;
        HdTerm term =
            term_of(machine, setup, (HdSubject){mention->figure, mention->field, (int)mention->person});
        g_array_append_val(why->terms, term);
    }
    return hd_machine_finish(machine, error) ? g_steal_pointer(&why) : NULL;
}

void hd_why_free(HdWhy *why)
{
    term_clear(&why->term);
    g_free(why->words);
    g_array_unref(why->terms);
    g_free(why);
}
