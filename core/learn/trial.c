#include "trial.h"

#include "eval.h"
#include "hidden-numbers.h"
#include "phrase.h"
#include "reader.h"
#include "remarks.h"
#include "viewpoint.h"

/* What differs between two setups, of the things that a lesson may keep fixed. */
typedef struct {
    gboolean rules, casters, gauges, choice;
} Changes;

struct HdTrial {
    const HdLesson *lesson;
    HdSetup *start, *solution;
    Changes free; /* what the solution changes, and so the player may */
};

static void translate_name(char **name)
{
    g_autofree char *written = *name;
    *name = g_strdup(hd_tr(written));
}

/* A lesson's words speak of its weaves and scenes, so their names are in the same language. */
static void translate_names(HdGrimoire **grimoire)
{
    for (guint i = 0; i < hd_grimoire_n_weaves(*grimoire); i++) {
        g_autoptr(HdWeave) weave = hd_weave_copy(hd_grimoire_weave(*grimoire, i));
        translate_name(&weave->name);
        hd_grimoire_take(grimoire, hd_grimoire_put_weave(*grimoire, weave));
    }
    for (guint i = 0; i < hd_grimoire_n_scenes(*grimoire); i++) {
        g_autoptr(HdScene) scene = hd_scene_copy(hd_grimoire_scene(*grimoire, i));
        translate_name(&scene->name);
        hd_grimoire_take(grimoire, hd_grimoire_put_scene(*grimoire, scene));
    }
}

static HdSetup *read_setup(HdRulebook *rulebook, const HdLesson *lesson, const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(HdGrimoire) grimoire =
        hd_grimoire_parse_with(bytes, hd_tr(lesson->label), rulebook, NULL, error);
    if (!grimoire)
        return NULL;
    translate_names(&grimoire);
    return hd_setup_new(grimoire, hd_grimoire_n_weaves(grimoire) ? hd_grimoire_weave(grimoire, 0) : NULL,
                        NULL, NULL);
}

static gboolean same(double a, double b)
{
    return a == b || (isnan(a) && isnan(b));
}

static gboolean same_values(const double *a, const double *b, guint n)
{
    for (guint i = 0; i < n; i++)
        if (!same(a[i], b[i]))
            return FALSE;
    return TRUE;
}

static void compare_casters(Changes *changes, const HdRulebook *rulebook, const HdCaster *before,
                            const HdCaster *after)
{
    const HdFields *fields = &rulebook->fields[HD_OWNER_CASTER];
    for (guint i = 0; i < fields->n; i++)
        if (!same(before->values[fields->at[i]->slot], after->values[fields->at[i]->slot]))
            *(fields->at[i]->gauge ? &changes->gauges : &changes->casters) = TRUE;
    for (guint i = 0; i < rulebook->elements->n_options; i++)
        if (!same_values(before->elements[i], after->elements[i], HD_MAX_SMALL_FIELDS))
            changes->casters = TRUE;
}

static Changes changes_between(const HdSetup *from, const HdSetup *to)
{
    const HdRulebook *rulebook = hd_grimoire_rulebook(from->grimoire);
    Changes changes = {.rules = !same_values(hd_grimoire_house_rules(from->grimoire),
                                             hd_grimoire_house_rules(to->grimoire),
                                             rulebook->fields[HD_OWNER_HOUSE].n),
                       .choice = !g_str_equal(from->caster->name, to->caster->name)};
    g_autoptr(HdGrimoire) changed = hd_setup_commit(to);
    for (guint i = 0; i < hd_grimoire_n_casters(changed); i++) {
        const HdCaster *after = hd_grimoire_caster(changed, i);
        const HdCaster *before = hd_grimoire_find_caster(from->grimoire, after->name);
        if (before)
            compare_casters(&changes, rulebook, before, after);
        else
            changes.casters = TRUE;
    }
    return changes;
}

HdTrial *hd_trial_new(HdRulebook *rulebook, const HdLesson *lesson, GError **error)
{
    g_autoptr(HdTrial) trial = g_new0(HdTrial, 1);
    trial->lesson = lesson;
    trial->start = read_setup(rulebook, lesson, lesson->start, error);
    trial->solution = trial->start ? read_setup(rulebook, lesson, lesson->solution, error) : NULL;
    if (!trial->solution)
        return NULL;
    trial->free = changes_between(trial->start, trial->solution);
    return g_steal_pointer(&trial);
}

void hd_trial_free(HdTrial *trial)
{
    g_clear_pointer(&trial->start, hd_setup_free);
    g_clear_pointer(&trial->solution, hd_setup_free);
    g_free(trial);
}

const HdSetup *hd_trial_start(const HdTrial *trial)
{
    return trial->start;
}

const HdSetup *hd_trial_solution(const HdTrial *trial)
{
    return trial->solution;
}

static void put_back_rules(const HdTrial *trial, HdGrimoire **grimoire)
{
    const HdFields *rules = &hd_grimoire_rulebook(*grimoire)->fields[HD_OWNER_HOUSE];
    const double *given = hd_grimoire_house_rules(trial->start->grimoire);
    for (guint i = 0; i < rules->n; i++) {
        guint slot = rules->at[i]->slot;
        if (!same(given[slot], hd_grimoire_house_rules(*grimoire)[slot]))
            hd_grimoire_take(grimoire, hd_grimoire_set_house_rule(*grimoire, rules->at[i], given[slot]));
    }
}

static void put_back_caster(const HdTrial *trial, HdGrimoire **grimoire, const HdCaster *given)
{
    const HdFields *fields = &hd_grimoire_rulebook(*grimoire)->fields[HD_OWNER_CASTER];
    const HdCaster *now = hd_grimoire_find_caster(*grimoire, given->name);
    g_autoptr(HdCaster) caster = hd_caster_copy(now ? now : given);
    for (guint i = 0; i < fields->n; i++)
        if (!fields->at[i]->gauge || !trial->free.gauges)
            caster->values[fields->at[i]->slot] = given->values[fields->at[i]->slot];
    memcpy(caster->elements, given->elements, sizeof caster->elements);
    hd_grimoire_take(grimoire, hd_grimoire_put_caster(*grimoire, caster));
}

static void put_back_casters(const HdTrial *trial, HdGrimoire **grimoire)
{
    const HdGrimoire *start = trial->start->grimoire;
    for (guint i = hd_grimoire_n_casters(*grimoire); i-- > 0;) {
        const HdCaster *caster = hd_grimoire_caster(*grimoire, i);
        if (!hd_grimoire_find_caster(start, caster->name))
            hd_grimoire_take(grimoire, hd_grimoire_remove_caster(*grimoire, caster->id));
    }
    for (guint i = 0; i < hd_grimoire_n_casters(start); i++)
        put_back_caster(trial, grimoire, hd_grimoire_caster(start, i));
}

HdSetup *hd_trial_put_back(const HdTrial *trial, const HdSetup *setup)
{
    g_autoptr(HdGrimoire) grimoire = hd_setup_commit(setup);
    if (!trial->free.rules)
        put_back_rules(trial, &grimoire);
    if (!trial->free.casters)
        put_back_casters(trial, &grimoire);

    const char *name = trial->free.choice ? setup->caster->name : trial->start->caster->name;
    return hd_viewpoint_setup((HdViewpoint){hd_grimoire_find_caster(grimoire, name)}, grimoire,
                              hd_grimoire_weave_by_id(grimoire, setup->weave->id), NULL);
}

gboolean hd_trial_allows(const HdTrial *trial, const HdSetup *from, const HdSetup *to)
{
    Changes made = changes_between(from, to), free = trial->free;
    return (free.rules || !made.rules) && (free.choice || !made.choice) &&
           (free.casters || (!made.casters && (free.gauges || !made.gauges)));
}

char *hd_lesson_respond(const HdLesson *lesson, const HdSetup *setup)
{
    g_autoptr(HdMachine) machine = hd_setup_start(setup);
    HdFrame frame;
    hd_frame_init(&frame, machine, 0);
    for (const HdText *hint = lesson->responses; hint; hint = hint->next) {
        if (!hd_can_tell(&frame, hint->traits) || hd_eval_formula(&frame, hint->when) == 0)
            continue;
        g_autofree char *text = hd_text_fill(hint, &frame);
        return machine->error ? NULL : hd_hidden_numbers_strip(setup->grimoire, text);
    }
    return NULL;
}

static gboolean can_show(const HdGrimoire *grimoire, const char *text)
{
    g_autofree char *left = hd_hidden_numbers_strip(grimoire, hd_tr(text));
    return g_strcmp0(left, hd_tr(text)) == 0;
}

gboolean hd_lesson_suits(const HdLesson *lesson, const HdGrimoire *grimoire)
{
    for (guint i = 0; i < lesson->goals->len; i++)
        if (!can_show(grimoire, g_array_index(lesson->goals, HdGoal, i).label))
            return FALSE;
    return can_show(grimoire, lesson->label) && can_show(grimoire, lesson->task);
}

gboolean hd_goal_is_met(const HdGoal *goal, const HdSetup *setup)
{
    double value = 0;
    return hd_setup_ask(setup, goal->formula, &value, NULL) && value != 0;
}

static gboolean meets_all(const HdTrial *trial, const HdSetup *setup)
{
    for (guint i = 0; i < trial->lesson->goals->len; i++)
        if (!hd_goal_is_met(&g_array_index(trial->lesson->goals, HdGoal, i), setup))
            return FALSE;
    return TRUE;
}

HdTrialVerdict hd_trial_judge(const HdTrial *trial, const HdSetup *setup)
{
    if (!meets_all(trial, setup))
        return HD_TRIAL_OPEN;
    g_autoptr(HdSetup) fair = hd_trial_put_back(trial, setup);
    return meets_all(trial, fair) ? HD_TRIAL_PASSED : HD_TRIAL_UNFAIR;
}
