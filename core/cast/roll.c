#include "roll.h"

#include <glib/gi18n-lib.h>

#include "dice-words.h"
#include "eval.h"
#include "format.h"
#include "hidden-numbers.h"
#include "play.h"
#include "roller.h"
#include "rules.h"
#include "words.h"

static void step_free(gpointer data)
{
    HdStep *step = data;
    g_free(step->who);
    g_free(step->label);
    g_free(step->ask);
    g_free(step->order);
    g_array_unref(step->dice);
    g_free(step->result);
    g_free(step);
}

/* Allies alike are told apart by number. */
static char *name_of(const HdMachine *machine, guint person)
{
    const char *name = machine->people[person].name;
    guint first = person;
    while (first > 1 && machine->people[first - 1].name == name)
        first--;
    gboolean alike =
        first < person || (person < machine->n_allies && machine->people[person + 1].name == name);
    return alike ? g_strdup_printf("%s %u", name, person - first + 1) : g_strdup(name);
}

static HdStep *step_new(const HdRoller *roller, const HdThrow *made, const HdGrimoire *grimoire)
{
    HdStep *step = g_new(HdStep, 1);
    *step =
        (HdStep){.who = made->person ? name_of(roller->machine, made->person) : NULL,
                 .label = g_strdup(hd_tr(made->figure->label)),
                 .ask = made->faces ? hd_throw_ask(made, hd_grimoire_hides_numbers(grimoire)) : NULL,
                 .order = made->faces ? hd_dice_typing_words(made->dice) : NULL,
                 .dice = made->faces ? g_array_ref(made->faces) : g_array_new(FALSE, FALSE, sizeof(HdDie))};
    return step;
}

/* The rulebook's story if it has one that can be told yet, or else what the dice come to. */
static char *result_of(HdRoller *roller, const HdThrow *made)
{
    HdFrame frame;
    hd_frame_init(&frame, roller->machine, made->person);
    if (roller->waiting) {
        g_clear_error(&roller->machine->error);
        hd_machine_forget(roller->machine);
        roller->guessed = FALSE;
    }
    const HdText *story = hd_text_choose(made->figure->story, &frame);
    g_autofree char *told = story ? hd_text_fill(story, &frame) : NULL;
    if (told && !roller->guessed)
        return g_steal_pointer(&told);
    return made->faces ? hd_throw_result(made) : NULL;
}

static void tell_steps(HdRoller *roller, const HdGrimoire *grimoire, HdRolled *rolled)
{
    for (guint i = 0; i < roller->throws->len; i++) {
        HdThrow made = g_array_index(roller->throws, HdThrow, i);
        if (roller->waiting && i == roller->throws->len - 1) {
            rolled->wanted = step_new(roller, &made, grimoire);
            rolled->n_wanted = roller->hand.missing;
            return;
        }
        g_autofree char *in_full = result_of(roller, &made);
        char *result = hd_hidden_numbers_strip(grimoire, in_full);
        if (result || (made.faces && made.faces->len > 0)) {
            HdStep *step = step_new(roller, &made, grimoire);
            step->result = result ? result : g_strdup("");
            g_ptr_array_add(rolled->steps, step);
        }
    }
}

static char *change_text(const HdGrimoire *grimoire, const HdField *field, double from, double to)
{
    const char *label = hd_tr(field->label);
    if (field->kind == HD_KIND_NUMBER && hd_grimoire_hides_numbers(grimoire))
        /* Translators: one of a caster's scores, such as "Pool" */
        return g_strdup_printf(to > from ? _("%s rises") : _("%s falls"), label);
    g_autofree char *was = hd_field_show(field, from);
    g_autofree char *is = hd_field_show(field, to);
    return g_strdup_printf("%s%s %s → %s", label, field->kind == HD_KIND_NUMBER ? "" : ":", was, is);
}

static void tell_changes_of(GStrvBuilder *changes, const HdSetup *before, const HdSetup *after,
                            const char *ally)
{
    const GArray *carries = hd_grimoire_rulebook(before->grimoire)->rules->carries;
    for (guint i = 0; i < carries->len; i++) {
        const HdCarry *carry = &g_array_index(carries, HdCarry, i);
        double from = hd_setup_get(before, (HdFieldRef){carry->field}).value;
        double to = hd_setup_get(after, (HdFieldRef){carry->field}).value;
        if (carry->for_allies != (ally != NULL) || from == to)
            continue;
        g_autofree char *text = change_text(before->grimoire, carry->field, from, to);
        g_autofree char *change = ally ? g_strjoin(" · ", ally, text, NULL) : g_strdup(text);
        g_strv_builder_add(changes, change);
    }
}

static void tell_changes(GStrvBuilder *changes, const HdSetup *before, const HdSetup *after)
{
    tell_changes_of(changes, before, after, NULL);
    for (guint i = 0; i < hd_grimoire_n_casters(before->grimoire); i++) {
        const HdCaster *was = hd_grimoire_caster(before->grimoire, i);
        const HdCaster *is = hd_grimoire_caster(after->grimoire, i);
        if (was == is)
            continue;
        g_autoptr(HdSetup) from = hd_setup_new(before->grimoire, before->weave, was, before->scene);
        g_autoptr(HdSetup) to = hd_setup_new(after->grimoire, before->weave, is, before->scene);
        tell_changes_of(changes, from, to, was->name);
    }
}

/* Takes off `after` what the cast drops, and says so in `changes`. */
static void drop_items(HdSetup *after, HdFrame *frame, GStrvBuilder *changes)
{
    const GArray *rules = hd_grimoire_rulebook(after->grimoire)->rules->drops;
    g_autoptr(GHashTable) dropped = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < rules->len; i++)
        g_hash_table_add(dropped, GINT_TO_POINTER(hd_drop_choose(frame, &g_array_index(rules, HdDropRule, i),
                                                                 after->weave)));
    g_autoptr(HdSetup) before = hd_setup_copy(after);
    g_autoptr(GPtrArray) items = hd_setup_items(before, HD_OWNER_SCENE);
    for (guint i = items->len; i-- > 0;) {
        if (!g_hash_table_contains(dropped, GINT_TO_POINTER((int)i)))
            continue;
        const HdItem *item = items->pdata[i];
        const char *name = item->name ? item->name : item->weave;
        /* Translators: what a cast takes off a list, as in "Dropped: Bridge of Air" */
        g_autofree char *change =
            g_strdup_printf(_("Dropped: %s"), name ? name : hd_tr(item->list->item_label));
        g_strv_builder_add(changes, change);
        hd_setup_remove_item(after, HD_OWNER_SCENE, i);
    }
}

/* Gives each roll dice of its own, whatever was rolled before it. */
typedef struct {
    guint32 seed;
    GRand *rand;
    void (*roll)(HdFrame *frame, const HdFigure *roll, gpointer data);
    gpointer roll_data;
} Seeder;

static void roll_from_seed(HdFrame *frame, const HdFigure *roll, gpointer data)
{
    const Seeder *seeder = data;
    guint32 key[] = {seeder->seed, g_str_hash(roll->id), frame->person};
    g_rand_set_seed_array(seeder->rand, key, G_N_ELEMENTS(key));
    seeder->roll(frame, roll, seeder->roll_data);
}

static HdRolled *roll(const HdSetup *setup, HdHand hand, Seeder *seeder, GError **error)
{
    g_auto(HdRoller) roller = {0};
    if (!hd_roller_init(&roller, setup, hand, TRUE, error))
        return NULL;
    if (seeder) {
        seeder->roll = roller.machine->roll;
        seeder->roll_data = roller.machine->roll_data;
        roller.machine->roll = roll_from_seed;
        roller.machine->roll_data = seeder;
    }
    g_autoptr(HdRolled) rolled = g_new0(HdRolled, 1);
    HdFrame frame;
    hd_frame_init(&frame, roller.machine, 0);
    hd_roller_cast(&roller);
    double outcome = hd_eval_figure(&frame, roller.book->outcome);
    double drain = hd_eval_figure(&frame, roller.book->drain);
    g_autoptr(HdSetup) after = hd_setup_copy(setup);
    g_autoptr(GStrvBuilder) changes = g_strv_builder_new();
    hd_setup_carry(after, roller.machine, roller.book->rules->carries, FALSE);
    drop_items(after, &frame, changes);

    rolled->steps = g_ptr_array_new_with_free_func(step_free);
    tell_steps(&roller, setup->grimoire, rolled);
    if (!hd_roller_finish(&roller, error))
        return NULL;
    if (!roller.waiting) {
        rolled->outcome = hd_choices_get(roller.book->outcomes, outcome);
        rolled->drain = drain;
        tell_changes(changes, setup, after);
        rolled->changes = g_strv_builder_end(changes);
        rolled->after = g_steal_pointer(&after);
    }
    return g_steal_pointer(&rolled);
}

HdRolled *hd_roll(const HdSetup *setup, GRand *rand, GError **error)
{
    return roll(setup, (HdHand){.rand = rand}, NULL, error);
}

HdRolled *hd_roll_seeded(const HdSetup *setup, guint32 seed, GError **error)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    return roll(setup, (HdHand){.rand = rand}, &(Seeder){seed, rand}, error);
}

HdRolled *hd_roll_typed(const HdSetup *setup, const int *faces, guint n_faces, GError **error)
{
    return roll(setup, (HdHand){.typed = faces, .n_typed = n_faces}, NULL, error);
}

void hd_rolled_free(HdRolled *rolled)
{
    g_clear_pointer(&rolled->steps, g_ptr_array_unref);
    g_clear_pointer(&rolled->wanted, step_free);
    g_clear_pointer(&rolled->after, hd_setup_free);
    g_strfreev(rolled->changes);
    g_free(rolled);
}

gboolean hd_roll_many(const HdSetup *setup, GRand *rand, guint times, guint *counts, GError **error)
{
    g_auto(HdRoller) roller = {0};
    if (!hd_roller_init(&roller, setup, (HdHand){.rand = rand}, FALSE, error))
        return FALSE;
    const HdChoices *outcomes = roller.book->outcomes;
    HdFrame frame;
    hd_frame_init(&frame, roller.machine, 0);
    for (guint i = 0; i < times && !roller.machine->error; i++) {
        hd_machine_forget(roller.machine);
        const HdOption *outcome = hd_choices_get(outcomes, hd_eval_figure(&frame, roller.book->outcome));
        if (outcome)
            counts[outcome - outcomes->options]++;
    }
    return hd_roller_finish(&roller, error);
}

GArray *hd_faces_parse(const char *text, GError **error)
{
    g_autofree char *plain = g_utf8_normalize(text, -1, G_NORMALIZE_ALL);
    g_autoptr(GString) typed = g_string_new(plain ? plain : "?");
    g_string_replace(typed, "−", "-", 0);
    g_auto(GStrv) words = g_strsplit_set(typed->str, " ,;\t\r\n", -1);
    g_autoptr(GArray) faces = g_array_new(FALSE, FALSE, sizeof(int));
    for (char **word = words; *word; word++) {
        gint64 number = 0;
        if (!**word)
            continue;
        if (!g_ascii_string_to_signed(*word, 10, -HD_MAX_DICE_NUMBER, HD_MAX_DICE_NUMBER, &number, NULL)) {
            g_set_error(error, HD_ERROR, HD_ERROR_INVALID,
                        _("“%s” is not a die’s face; give whole numbers, with spaces between"), *word);
            return NULL;
        }
        int face = (int)number;
        g_array_append_val(faces, face);
    }
    return g_steal_pointer(&faces);
}
