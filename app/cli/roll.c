/* heddle-cli roll: one cast told step by step, or many tallied. */
#include <glib/gi18n-lib.h>
#include <locale.h>
#include <stdio.h>

#include "cli.h"
#include "dice-words.h"
#include "format.h"
#include "json.h"
#include "roll.h"
#include "sentence.h"

enum { MAX_TIMES = 10000000 };

/* The options as they were typed. */
typedef struct {
    char *seed, *times, *dice;
    gboolean json;
} Options;

/* What was asked, and what came of it: `rolled` or `counts`, or neither for a blocked weave. */
typedef struct {
    gint64 seed;
    gint64 times;
    GArray *faces;
    HdSetup *setup;
    HdReading *reading;
    HdRolled *rolled;
    guint *counts;
} Cast;

static void options_clear(Options *options)
{
    g_free(options->seed);
    g_free(options->times);
    g_free(options->dice);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

static void cast_clear(Cast *cast)
{
    g_clear_pointer(&cast->faces, g_array_unref);
    g_clear_pointer(&cast->rolled, hd_rolled_free);
    g_clear_pointer(&cast->reading, hd_reading_free);
    g_clear_pointer(&cast->setup, hd_setup_free);
    g_free(cast->counts);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Cast, cast_clear)

/* Dice that do not fit are the command line's fault, not the file's. */
static gboolean blame_dice(GError *cause, GError **error)
{
    cause->domain = HD_ERROR;
    cause->code = HD_ERROR_USAGE;
    g_propagate_prefixed_error(error, cause, "--dice: ");
    return FALSE;
}

static gboolean read_options(const Options *options, Cast *cast, GError **error)
{
    if (options->dice && (options->seed || options->times)) {
        g_set_error_literal(error, HD_ERROR, HD_ERROR_USAGE,
                            _("--dice gives the dice of one cast, so it cannot go with --seed or --times"));
        return FALSE;
    }
    GError *cause = NULL;
    if (options->dice && !(cast->faces = hd_faces_parse(options->dice, &cause)))
        return blame_dice(cause, error);
    cast->seed = g_random_int();
    return hd_cli_number("--seed", options->seed, 0, G_MAXINT64, &cast->seed, error) &&
           hd_cli_number("--times", options->times, 1, MAX_TIMES, &cast->times, error);
}

static gboolean roll_typed(Cast *cast, GError **error)
{
    GError *cause = NULL;
    cast->rolled = hd_roll_typed(cast->setup, (const int *)cast->faces->data, cast->faces->len, &cause);
    if (!cast->rolled)
        return blame_dice(cause, error);
    const HdStep *wanted = cast->rolled->wanted;
    guint n = cast->rolled->n_wanted;
    if (wanted)
        g_set_error(error, HD_ERROR, HD_ERROR_USAGE,
                    g_dngettext(GETTEXT_PACKAGE, "--dice needs %u more die, for %s (%s)",
                                "--dice needs %u more dice, for %s (%s)", n),
                    n, wanted->label, wanted->ask);
    return wanted == NULL;
}

static gboolean roll(Cast *cast, GError **error)
{
    cast->reading = hd_reading_new(cast->setup, HD_READ_BRIEF | HD_READ_PARTIAL, error);
    if (!cast->reading || cast->reading->n_blockers)
        return cast->reading != NULL;
    if (cast->faces)
        return roll_typed(cast, error);

    guint32 seed[] = {(guint32)cast->seed, (guint32)(cast->seed >> 32)};
    g_autoptr(GRand) rand = g_rand_new_with_seed_array(seed, G_N_ELEMENTS(seed));
    if (cast->times) {
        cast->counts = g_new0(guint, cast->reading->rulebook->outcomes->n_options);
        return hd_roll_many(cast->setup, rand, (guint)cast->times, cast->counts, error);
    }
    cast->rolled = hd_roll(cast->setup, rand, error);
    return cast->rolled != NULL;
}

static void print_step(const HdStep *step)
{
    g_autoptr(GString) line = g_string_new("  ");
    if (step->who)
        g_string_append_printf(line, "%s · ", step->who);
    g_string_append(line, step->label);
    if (step->ask)
        g_string_append_printf(line, " (%s)", step->ask);
    g_string_append_c(line, ':');
    for (guint i = 0; i < step->dice->len; i++) {
        g_autofree char *die = hd_die_words(&g_array_index(step->dice, HdDie, i));
        g_string_append_printf(line, " %s", die);
    }
    if (step->result)
        g_string_append_printf(line, step->dice->len ? " → %s" : " %s", step->result);
    g_print("%s\n", line->str);
}

static void print_story(const HdSetup *setup, const HdRolled *rolled)
{
    for (guint i = 0; i < rolled->steps->len; i++)
        print_step(rolled->steps->pdata[i]);
    g_print(_("Outcome: %s\n"), hd_tr(rolled->outcome->label));
    if (rolled->outcome->success) {
        g_autofree char *does = hd_sentence_text(setup, HD_SENTENCE_PLAIN);
        g_print("  %s\n", does);
    }
    for (char **change = rolled->changes; *change; change++)
        g_print("  %s\n", *change);
}

static void print_tally(const Cast *cast)
{
    const HdChoices *outcomes = cast->reading->rulebook->outcomes;
    g_autofree double *rolled = g_new(double, outcomes->n_options);
    g_autofree double *odds = g_new(double, outcomes->n_options);
    for (guint i = 0; i < outcomes->n_options; i++) {
        rolled[i] = cast->counts[i] / (double)cast->times;
        odds[i] = hd_spread_chance(&cast->reading->outcomes, outcomes->options[i].value);
    }
    g_auto(GStrv) shares = hd_format_shares(rolled, outcomes->n_options, 2);
    g_auto(GStrv) exact = hd_format_shares(odds, outcomes->n_options, 2);
    for (guint i = 0; i < outcomes->n_options; i++)
        if (cast->reading->no_odds)
            g_print("%10u  %s: %s\n", cast->counts[i], hd_tr(outcomes->options[i].label), shares[i]);
        else if (odds[i] > 0 || cast->counts[i] > 0)
            g_print(_("%10u  %s: %s, against odds of %s\n"), cast->counts[i],
                    hd_tr(outcomes->options[i].label), shares[i], exact[i]);
}

static void print_text(const Cast *cast)
{
    g_print(_("%s, cast by %s\n"), cast->setup->weave->name, cast->setup->caster->name);
    for (guint i = 0; i < cast->reading->n_blockers; i++)
        g_print(_("  Blocked: %s\n"), cast->reading->blockers[i].message);
    if (cast->rolled)
        print_story(cast->setup, cast->rolled);
    if (cast->counts)
        print_tally(cast);
    if (!cast->faces && !cast->reading->n_blockers)
        g_print(_("Seed: %lld\n"), (long long)cast->seed);
}

static JsonObject *step_json(const HdStep *step)
{
    static const char *const use_names[] = {
        [HD_DIE_KEPT] = "kept",        [HD_DIE_HIT] = "hit",         [HD_DIE_MISS] = "miss",
        [HD_DIE_TAKEN] = "subtracted", [HD_DIE_DROPPED] = "dropped", [HD_DIE_REROLLED] = "rerolled"};
    JsonObject *object = json_object_new();
    json_object_set_string_member(object, "ally", step->who);
    json_object_set_string_member(object, "label", step->label);
    json_object_set_string_member(object, "roll", step->ask);
    JsonArray *dice = hd_json_add_array(object, "dice");
    for (guint i = 0; i < step->dice->len; i++)
        json_array_add_int_element(dice, g_array_index(step->dice, HdDie, i).face);
    JsonArray *uses = hd_json_add_array(object, "uses");
    for (guint i = 0; i < step->dice->len; i++)
        json_array_add_string_element(uses, use_names[g_array_index(step->dice, HdDie, i).use]);
    json_object_set_string_member(object, "result", step->result);
    return object;
}

/* The fields that the cast changed, each as --set would name it. */
static void add_carried(JsonObject *object, const Cast *cast, HdOwner owner)
{
    const HdRulebook *rulebook = cast->reading->rulebook;
    for (guint i = 0; i < rulebook->fields[owner].n; i++) {
        HdFieldRef ref = {rulebook->fields[owner].at[i], 0};
        if (ref.field->kind == HD_KIND_PERSON)
            continue;
        double value = hd_setup_get(cast->rolled->after, ref).value;
        if (value == hd_setup_get(cast->setup, ref).value)
            continue;
        g_autofree char *path = hd_field_ref_path(rulebook, ref);
        g_autofree char *text = hd_field_write(ref.field, value);
        if (ref.field->kind == HD_KIND_NUMBER)
            hd_json_add_number(object, path, value);
        else if (ref.field->kind == HD_KIND_FLAG)
            json_object_set_boolean_member(object, path, value != 0);
        else
            json_object_set_string_member(object, path, text);
    }
}

static void add_story(JsonObject *object, const Cast *cast)
{
    const HdRolled *rolled = cast->rolled;
    JsonArray *steps = hd_json_add_array(object, "steps");
    for (guint i = 0; i < rolled->steps->len; i++)
        json_array_add_object_element(steps, step_json(rolled->steps->pdata[i]));
    json_object_set_string_member(object, "outcome", rolled->outcome->id);
    json_object_set_boolean_member(object, "succeeded", rolled->outcome->success);
    hd_json_add_number(object, "drain", rolled->drain);
    JsonArray *changes = hd_json_add_array(object, "changes");
    for (char **change = rolled->changes; *change; change++)
        json_array_add_string_element(changes, *change);
    JsonObject *after = hd_json_add_object(object, "after");
    add_carried(after, cast, HD_OWNER_CASTER);
    add_carried(after, cast, HD_OWNER_SCENE);
}

static void add_tally(JsonObject *object, const Cast *cast)
{
    const HdChoices *outcomes = cast->reading->rulebook->outcomes;
    json_object_set_int_member(object, "times", cast->times);
    JsonObject *tally = hd_json_add_object(object, "outcomes");
    for (guint i = 0; i < outcomes->n_options; i++)
        if (cast->counts[i] || hd_spread_chance(&cast->reading->outcomes, outcomes->options[i].value) > 0)
            json_object_set_int_member(tally, outcomes->options[i].id, cast->counts[i]);
}

static void print_json(const Cast *cast)
{
    g_autoptr(JsonObject) object = hd_json_cast_new(cast->setup, cast->reading);
    if (!cast->faces)
        json_object_set_int_member(object, "seed", cast->seed);
    if (cast->rolled)
        add_story(object, cast);
    if (cast->counts)
        add_tally(object, cast);

    g_autofree char *text = hd_json_text(object, TRUE);
    puts(text);
}

int hd_cli_roll(int argc, char **argv)
{
    g_auto(Options) options = {0};
    const GOptionEntry entries[] = {
        {"seed", 0, 0, G_OPTION_ARG_STRING, &options.seed, N_("Roll the same dice each time"), "N"},
        {"times", 0, 0, G_OPTION_ARG_STRING, &options.times, N_("Tally this many casts from the same start"),
         "N"},
        {"dice", 0, 0, G_OPTION_ARG_STRING, &options.dice,
         N_("Use dice from the table, in the order rolled: \"1 2 4 9\""), N_("FACES")},
        {"json", 0, 0, G_OPTION_ARG_NONE, &options.json, N_("Print JSON"), NULL},
        {NULL},
    };
    g_autoptr(GError) error = NULL;
    g_auto(Cast) cast = {0};
    g_autoptr(HdCliInput) input =
        hd_cli_input_new(argc, argv, _("Casts a weave with dice and tells what happens."), entries, &error);
    if (!input || !read_options(&options, &cast, &error))
        return hd_cli_fail(error);

    /* The story is part of the JSON, which is the same in every locale. */
    if (options.json) {
        setlocale(LC_MESSAGES, "C");
        setlocale(LC_NUMERIC, "C");
    }
    cast.setup = hd_cli_only_setup(input, &error);
    if (!cast.setup || !roll(&cast, &error))
        return hd_cli_fail(error);
    (options.json ? print_json : print_text)(&cast);
    return HD_EXIT_OK;
}
