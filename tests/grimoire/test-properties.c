/* After any run of edits, with any text and any values, a grimoire saves and reopens as itself. */
#include "texts.h"

enum { SEED = 5, STEPS = 400, STEPS_A_SAVE = 8 };

static guint below(GRand *rand, guint n)
{
    return (guint)g_rand_int_range(rand, 0, (gint32)n);
}

static void scribble(GRand *rand, char **text)
{
    static const char *const pieces[] = {
        "&",      "<",      ">",      "\"",     "'",        "]]>",  "<!--", "&#10;", " ",
        "  ",     "\t",     "\n",     "\r",     "\n  ",     "\x01", "\v",   "\x7f",  "\xff",
        "\u00A0", "\u2028", "\uFEFF", "\u202E", "\xc2\x85", "🔥",    "אש",   "a",     "2",
    };
    GString *typed = g_string_new(NULL);
    for (guint n = below(rand, 6); n > 0; n--)
        g_string_append(typed, pieces[below(rand, G_N_ELEMENTS(pieces))]);
    g_free(*text);
    *text = g_string_free(typed, FALSE);
}

static double any_value(GRand *rand, const HdField *field)
{
    if (below(rand, 4) == 0)
        return HD_UNSET;
    if (field->kind == HD_KIND_CHOICE)
        return field->choices->options[below(rand, field->choices->n_options)].value;
    return field->kind == HD_KIND_NUMBER ? g_rand_double_range(rand, field->min - 2, field->max + 2)
                                         : below(rand, 4);
}

static void fill(GRand *rand, const HdFields *fields, double *values)
{
    for (guint i = 0; i < fields->n; i++)
        values[i] = any_value(rand, fields->at[i]);
}

static void add_items(GRand *rand, const HdSetup *setup, HdOwner owner, GArray *items)
{
    const GPtrArray *lists = hd_grimoire_rulebook(setup->grimoire)->lists;
    for (guint i = 0; i < lists->len; i++) {
        const HdList *list = lists->pdata[i];
        if (list->owner != owner)
            continue;
        HdItem *item = hd_items_add(items, list);
        scribble(rand, &item->name);
        item->weave = g_strdup(setup->weave->name);
        fill(rand, &list->fields, item->values);
    }
}

static HdGrimoire *edit_weave(GRand *rand, const HdSetup *setup, gboolean fresh)
{
    const HdRulebook *rulebook = hd_grimoire_rulebook(setup->grimoire);
    g_autoptr(HdWeave) weave = fresh ? hd_weave_new(NULL) : hd_weave_copy(setup->weave);
    scribble(rand, &weave->name);
    scribble(rand, &weave->description);
    scribble(rand, &weave->secret);
    g_strfreev(weave->tags);
    weave->tags = g_new0(char *, 3);
    scribble(rand, &weave->tags[0]);
    scribble(rand, &weave->tags[1]);
    g_free(weave->scene);
    weave->scene = g_strdup(setup->scene->name);
    fill(rand, &rulebook->fields[HD_OWNER_WEAVE], weave->values);
    if (weave->threads->len && g_rand_boolean(rand))
        g_array_remove_index(weave->threads, 0);
    HdThread *thread = hd_weave_add_thread(weave, below(rand, rulebook->elements->n_options));
    thread->role = below(rand, HD_ROLE_TRIGGER + 1);
    scribble(rand, &thread->when);
    scribble(rand, &thread->sense);
    fill(rand, &rulebook->fields[HD_OWNER_THREAD], thread->values);
    add_items(rand, setup, HD_OWNER_WEAVE, weave->items);
    return hd_grimoire_put_weave(setup->grimoire, weave);
}

static HdGrimoire *edit_caster(GRand *rand, const HdSetup *setup, gboolean fresh)
{
    const HdRulebook *rulebook = hd_grimoire_rulebook(setup->grimoire);
    g_autoptr(HdCaster) caster = fresh ? hd_caster_new(NULL) : hd_caster_copy(setup->caster);
    scribble(rand, &caster->name);
    scribble(rand, &caster->description);
    if (setup->weave->name)
        g_hash_table_add(caster->knows, g_strdup(setup->weave->name));
    fill(rand, &rulebook->fields[HD_OWNER_CASTER], caster->values);
    fill(rand, &rulebook->fields[HD_OWNER_ELEMENT],
         caster->elements[below(rand, rulebook->elements->n_options)]);
    return hd_grimoire_put_caster(setup->grimoire, caster);
}

static HdGrimoire *edit_scene(GRand *rand, const HdSetup *setup, gboolean fresh)
{
    g_autoptr(HdScene) scene = fresh ? hd_scene_new(NULL) : hd_scene_copy(setup->scene);
    scribble(rand, &scene->name);
    fill(rand, &hd_grimoire_rulebook(setup->grimoire)->fields[HD_OWNER_SCENE], scene->values);
    hd_scene_add_ally(scene, setup->caster->name, below(rand, 50));
    add_items(rand, setup, HD_OWNER_SCENE, scene->items);
    return hd_grimoire_put_scene(setup->grimoire, scene);
}

static HdGrimoire *edit_whole(GRand *rand, const HdSetup *setup, gboolean title)
{
    const HdFields *rules = &hd_grimoire_rulebook(setup->grimoire)->fields[HD_OWNER_HOUSE];
    const HdField *rule = rules->at[below(rand, rules->n)];
    g_autofree char *text = NULL;
    scribble(rand, &text);
    return title ? hd_grimoire_set_title(setup->grimoire, text)
                 : hd_grimoire_set_house_rule(setup->grimoire, rule, any_value(rand, rule));
}

static HdGrimoire *remove_one(GRand *rand, const HdSetup *setup, gboolean weave)
{
    if (weave)
        return hd_grimoire_remove_weave(setup->grimoire, setup->weave->id);
    return g_rand_boolean(rand) ? hd_grimoire_remove_caster(setup->grimoire, setup->caster->id)
                                : hd_grimoire_remove_scene(setup->grimoire, setup->scene->id);
}

static void test_any_edits(gconstpointer system)
{
    static HdGrimoire *(*const edits[])(GRand *, const HdSetup *, gboolean) = {
        edit_weave, edit_weave, edit_caster, edit_scene, edit_whole, remove_one};
    g_autoptr(GRand) rand = g_rand_new_with_seed(SEED);
    g_autoptr(HdGrimoire) first = hd_test_starter(system);
    g_autofree char *before = hd_text_write(first);
    g_autoptr(HdGrimoire) grimoire = hd_grimoire_ref(first);
    for (guint step = 1; step <= STEPS; step++) {
        const HdWeave *weave = hd_grimoire_weave(grimoire, below(rand, hd_grimoire_n_weaves(grimoire) + 1));
        const HdCaster *caster =
            hd_grimoire_caster(grimoire, below(rand, hd_grimoire_n_casters(grimoire) + 1));
        const HdScene *scene = hd_grimoire_scene(grimoire, below(rand, hd_grimoire_n_scenes(grimoire) + 1));
        g_autoptr(HdSetup) setup = hd_setup_new(grimoire, weave, caster, scene);
        guint edit = below(rand, G_N_ELEMENTS(edits));
        hd_grimoire_take(&grimoire, edits[edit](rand, setup, g_rand_boolean(rand)));
        if (step % STEPS_A_SAVE == 0)
            hd_assert_round_trip(grimoire);
    }
    g_autofree char *after = hd_text_write(first);
    g_assert_cmpstr(before, ==, after);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const char *const *system = hd_test_systems; *system; system++) {
        g_autofree char *path = g_strconcat("/any-edits/", *system, NULL);
        g_test_add_data_func(path, *system, test_any_edits);
    }
    return g_test_run();
}
