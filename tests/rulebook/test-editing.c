/* The edits that the Rulebook view makes. */
#include "balance-records.h"
#include "books.h"
#include "completion.h"
#include "history.h"
#include "new-system.h"
#include "rulebook-edits.h"
#include "setting-result.h"
#include "shelf.h"
#include "writer.h"

#define WEAVES                                                                                               \
    "<caster name='Witch' lore='3'/><weave name='Fog' reach='1'><thread element='gale'/>"                    \
    "<thread element='mist' force='2'/><secret>Smuggled</secret></weave>"

static HdGrimoire *windlore(const char *const *changes)
{
    hd_test_write_windlore(changes);
    g_autoptr(GFile) file =
        hd_test_file("test.heddle", "<grimoire version='2' system='windlore'>" WEAVES
                                    "<measure name='Mine' formula='mean(drain) / weave.reach'/></grimoire>");
    return hd_test_open(file);
}

static HdRulebookSource *source_of(const HdGrimoire *grimoire)
{
    return hd_rulebook_source_new(hd_grimoire_rulebook(grimoire));
}

static char *text_of(const HdGrimoire *grimoire)
{
    GBytes *bytes = hd_grimoire_rulebook(grimoire)->source;
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static xmlNode *root_of(const HdRulebookSource *source)
{
    return hd_rulebook_source_part(source, (HdPartPlace){0});
}

static xmlNode *find(const HdRulebookSource *source, const char *kind, const char *id)
{
    for (xmlNode *root = root_of(source), *node = root; node; node = hd_xml_next(node, root))
        if (hd_xml_is(node, kind) && (!id || g_strcmp0(hd_xml_get(node, "id"), id) == 0))
            return node;
    g_error("no <%s> “%s”", kind, id);
}

static HdGrimoire *applied(const HdGrimoire *grimoire, const HdRulebookSource *source)
{
    g_autoptr(GError) error = NULL;
    HdGrimoire *next = hd_rulebook_apply(grimoire, source, &error);
    g_assert_no_error(error);
    return next;
}

static void set(HdRulebookSource *source, const char *kind, const char *id, const char *attribute,
                const char *value)
{
    HdPartPlace place = hd_part_place(find(source, kind, id));
    g_assert_true(hd_rulebook_source_set(source, &place, attribute, value, NULL));
}

/* The starter under an extension that is a file. */
static HdGrimoire *extended(const char *system)
{
    g_autoptr(HdGrimoire) starter = hd_test_starter(system);
    g_autoptr(HdRulebook) book = hd_test_extension("mine", system, "", NULL);
    return hd_grimoire_reread(starter, "", book, NULL, NULL);
}

/* The starter under a copy of the system that has an id of its own. */
static HdGrimoire *copied(const char *system)
{
    g_autoptr(HdGrimoire) starter = hd_test_starter(system);
    g_autofree char *text = text_of(starter), *id = g_strdup_printf("id=\"%s\"", system);
    g_autoptr(GString) copy = g_string_new(text);
    g_string_replace(copy, id, "id=\"copy\"", 1);
    g_autoptr(GFile) file = hd_test_file("copy.xml", copy->str);
    g_autoptr(HdRulebook) book = hd_rulebook_load(file, NULL);
    return hd_grimoire_reread(starter, "", book, NULL, NULL);
}

static void test_layout_stays(void)
{
    const char *odd[] = {"<figure id=\"cost\" label=\"Knots\">",
                         "<!-- a <b> -->\r\n  <figure  label = 'Knots'\n     id='cost'><!-- why -->", NULL};
    g_autoptr(HdGrimoire) before = windlore(odd);
    g_autoptr(HdRulebookSource) source = source_of(before);
    set(source, "figure", "cost", "label", "Tom's \"<Knots>\" & Ærø");
    set(source, "figure", "cost", HD_CONTENT, "if weave.reach < 2 then 1 else 2");
    g_autoptr(HdGrimoire) after = applied(before, source);
    g_autofree char *old = text_of(before), *text = text_of(after);
    g_autoptr(GString) wanted = g_string_new(old);
    g_string_replace(wanted, "'Knots'", "\"Tom's &quot;&lt;Knots>&quot; &amp; Ærø\"", 1);
    g_string_replace(wanted, "weave.reach + sum(t in threads: t.force)",
                     "if weave.reach &lt; 2 then 1 else 2", 1);
    g_assert_cmpstr(text, ==, wanted->str);
    g_assert_cmpstr(hd_grimoire_rulebook(after)->cost->label, ==, "Tom's \"<Knots>\" & Ærø");
}

static void test_latin_1(void)
{
    g_autoptr(HdGrimoire) before =
        windlore((const char *[]){"UTF-8", "ISO-8859-1", "\"Gale\"", "\"B\xf6\"", NULL});
    g_autoptr(HdRulebookSource) source = source_of(before);
    set(source, "element", "mist", "label", "Nebel ✶");
    g_autoptr(HdGrimoire) after = applied(before, source);
    g_assert_cmpstr(hd_grimoire_rulebook(after)->elements->options[0].label, ==, "Bö");
    g_assert_cmpstr(hd_grimoire_rulebook(after)->elements->options[1].label, ==, "Nebel ✶");
}

static void test_extension_holds_differences(void)
{
    g_autoptr(HdGrimoire) before = extended("colour-form");
    g_autoptr(HdRulebookSource) source = source_of(before);
    set(source, "row", "arrow", "range", "120");
    set(source, "row", "arrow", "speed", "90");
    set(source, "number", "level", "max", "30");
    g_assert_true(hd_part_delete(source, hd_part_place(find(source, "element", "quartz")), NULL));
    g_autoptr(HdGrimoire) after = applied(before, source);
    g_autofree char *text = text_of(after);
    g_assert_nonnull(strstr(text, "  <amend part=\"table\" id=\"forms\">\n    <amend part=\"row\" "
                                  "id=\"arrow\" range=\"120\" speed=\"90\"/>\n  </amend>\n"));
    g_assert_nonnull(strstr(text, "<amend part=\"number\" id=\"level\" max=\"30\"/>"));
    g_assert_nonnull(strstr(text, "<remove part=\"element\" id=\"quartz\"/>"));
    g_assert_cmpuint(strlen(text), <, 500);
}

static void test_combination_is_not_overwritten(void)
{
    g_autoptr(HdGrimoire) before = extended("one-power");
    g_autoptr(HdRulebookSource) source = source_of(before);
    g_autoptr(GPtrArray) all = hd_part_children(root_of(source), "combination", NULL);
    g_autofree char *taken = g_strdup(hd_xml_get(all->pdata[1], "of"));
    HdPartPlace place = hd_part_place(all->pdata[0]);
    gboolean took = hd_rulebook_source_set(source, &place, "of", taken, NULL);
    g_autoptr(HdGrimoire) after = took ? hd_rulebook_apply(before, source, NULL) : NULL;
    g_assert_null(after);
}

static guint count_ids(const xmlNode *root, const char *id)
{
    guint n = 0;
    for (const xmlNode *node = root; node; node = hd_xml_next(node, root))
        n += hd_part_name(node).quoted && g_strcmp0(hd_xml_get(node, "id"), id) == 0;
    return n;
}

/* Every part that can be renamed is, one after another, and no figure moves. */
static void rename_all(HdGrimoire *grimoire, gboolean needs_no_former_ids)
{
    g_autoptr(HdRulebookSource) first = source_of(grimoire), source = source_of(grimoire);
    g_autoptr(GError) error = NULL;
    guint n = 0;
    for (xmlNode *root = root_of(first), *node = root; node; node = hd_xml_next(node, root)) {
        /* An id that two lists have may stay in a formula, since it could be either's. */
        gboolean shared = hd_part_name(node).quoted && count_ids(root, hd_xml_get(node, "id")) > 1;
        if (!hd_part_id_can_change(node) || hd_xml_is(node->parent, "caster") ||
            (shared && needs_no_former_ids))
            continue;
        g_autofree char *id = g_strdup_printf("part_%u", ++n);
        if (!needs_no_former_ids && n % 5 && !hd_part_is(node, "table column outcome wording"))
            continue;
        hd_part_rename(source, hd_part_place(node), NULL, id, &error);
        g_assert_no_error(error);
    }
    g_autoptr(HdGrimoire) after = applied(grimoire, source);
    g_autofree char *wanted = hd_test_figures(grimoire), *got = hd_test_figures(after);
    g_assert_cmpstr(got, ==, wanted);
    g_autoptr(GPtrArray) failures = hd_example_failures(hd_grimoire_rulebook(after));
    g_assert_cmpstr(failures->len ? failures->pdata[0] : NULL, ==, NULL);
    /* So every formula was rewritten, and none leans on a former id. */
    for (xmlNode *renamed;
         needs_no_former_ids && (renamed = hd_part_child(root_of(source), "renamed", NULL));)
        g_assert_true(hd_rulebook_source_remove(source, hd_part_place(renamed), NULL));
    g_autoptr(HdRulebook) bare = hd_rulebook_source_load(source, &error);
    g_assert_no_error(error);
    g_assert_nonnull(bare);
}

static void test_rename_own(gconstpointer system)
{
    g_autoptr(HdGrimoire) grimoire = copied(system);
    rename_all(grimoire, TRUE);
}

static void test_rename_inherited(void)
{
    g_autoptr(HdGrimoire) grimoire = extended("colour-form");
    rename_all(grimoire, FALSE);
}

static void test_house_rule_follows(void)
{
    g_autoptr(HdGrimoire) starter = extended("colour-form");
    const HdField *cell =
        hd_fields_find(&hd_grimoire_rulebook(starter)->fields[HD_OWNER_HOUSE], "forms.arrow.range");
    g_autoptr(HdGrimoire) before = hd_grimoire_set_house_rule(starter, cell, 77);
    g_autoptr(HdRulebookSource) source = source_of(before);
    const char *const renames[][3] = {
        {"row", "arrow", "dart"}, {"table", "forms", "moulds"}, {"column", "range", "reach"}};
    for (guint i = 0; i < G_N_ELEMENTS(renames); i++)
        g_assert_true(hd_part_rename(source, hd_part_place(find(source, renames[i][0], renames[i][1])), NULL,
                                     renames[i][2], NULL));
    g_autoptr(HdGrimoire) after = applied(before, source);
    cell = hd_fields_find(&hd_grimoire_rulebook(after)->fields[HD_OWNER_HOUSE], "moulds.dart.reach");
    g_assert_cmpfloat(hd_grimoire_house_rules(after)[cell->slot], ==, 77);
}

static void test_rename_reaches_measures(void)
{
    g_autoptr(HdGrimoire) before = windlore((const char *[]){NULL});
    g_autoptr(HdRulebookSource) source = source_of(before);
    g_autoptr(HdGrimoire) after = hd_rulebook_rename(
        before, source, hd_part_place(find(source, "number", "reach")), "Range", "range", NULL);
    g_autofree char *text = text_of(after);
    g_assert_cmpstr(hd_grimoire_measure(after, 0)->formula, ==, "mean(drain) / weave.range");
    g_assert_nonnull(strstr(text, "area=\"range\""));
    g_assert_nonnull(strstr(text, ">weave.range + sum"));
    g_assert_false(
        hd_part_rename(source, hd_part_place(find(source, "figure", "target")), NULL, "lungs", NULL));
}

/* Each kind that a group offers is added, with whatever it can hold in turn; then that is deleted. */
static void add_all(const HdGrimoire *grimoire, HdPartPlace holder, const HdPartGroup *groups)
{
    g_autoptr(HdRulebookSource) shown = source_of(grimoire);
    for (const HdPartGroup *group = groups; group && group->title; group++) {
        g_autoptr(GPtrArray) kinds = hd_group_kinds(hd_rulebook_source_part(shown, holder), group);
        for (guint i = 0; i < kinds->len; i++) {
            const HdPartKind *kind = kinds->pdata[i];
            g_autoptr(HdRulebookSource) source = source_of(grimoire);
            g_autoptr(GError) error = NULL;
            HdPartPlace place = holder;
            g_test_message("%s in %s", kind->name, group->title);
            if (!hd_part_add(source, &place, group, kind, "A \"new\" <one>", &error) &&
                g_str_equal(kind->name, "drop"))
                continue;
            g_assert_no_error(error);
            g_autoptr(HdGrimoire) added = applied(grimoire, source);
            const xmlNode *part = hd_rulebook_source_part(source, place);
            g_assert_true(g_str_has_prefix(kind->name, (const char *)part->name));
            add_all(added, place, hd_part_kind(part)->groups);
            g_assert_true(hd_part_delete(source, place, NULL));
            hd_grimoire_unref(applied(grimoire, source));
        }
    }
}

static void test_add_everything(gconstpointer system)
{
    g_autoptr(HdGrimoire) grimoire = system ? extended(system) : windlore((const char *[]){NULL});
    for (const HdRulebookSection *section = hd_rulebook_sections; section->id; section++)
        add_all(grimoire, (HdPartPlace){0}, section->groups);
}

/* So a new attribute of the language cannot be forgotten. */
static void test_forms_show_everything(gconstpointer system)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_starter(system);
    g_autoptr(HdRulebookSource) source = source_of(grimoire);
    for (xmlNode *root = root_of(source), *node = root; node; node = hd_xml_next(node, root)) {
        const xmlNode *top = node;
        while (top != root && top->parent != root)
            top = top->parent;
        if (hd_part_is(top, "rulebook about panel lesson casters example") ||
            hd_part_is(node, "fields sentence"))
            continue;
        g_test_message("<%s> in <%s>", node->name, top->name);
        g_assert_nonnull(hd_part_kind(node));
        g_autoptr(GArray) settings = hd_part_settings(node, hd_part_kind(node)->settings);
        g_autoptr(GString) shown = g_string_new(hd_xml_is(node, "required") ? "id for" : "id item");
        for (guint i = 0; i < settings->len; i++)
            g_string_append_printf(shown, " %s", g_array_index(settings, HdSetting, i).attribute);
        for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next)
            if (!attribute->ns && !hd_words_have(shown->str, (const char *)attribute->name))
                g_test_fail_printf("no form has %s of <%s> in <%s>", attribute->name, node->name, top->name);
        g_assert_true(hd_part_section(node) != hd_rulebook_sections);
    }
}

static void test_only_saved_defaults_are_kept(void)
{
    g_autoptr(HdGrimoire) grimoire = windlore((const char *[]){NULL});
    g_autoptr(HdRulebookSource) source = source_of(grimoire);
    HdPartPlace place = hd_part_place(find(source, "number", "force")->parent);
    g_assert_true(hd_rulebook_source_add(source, &place, "<number id='pitch' label='Pitch' min='0' max='5'/>",
                                         FALSE, NULL));
    hd_grimoire_take(&grimoire, applied(grimoire, source));
    set(source, "number", "pitch", "default", "4");
    set(source, "number", "force", "default", "3");
    hd_grimoire_take(&grimoire, applied(grimoire, source));
    g_autoptr(HdSetup) setup = hd_setup_new(grimoire, hd_grimoire_weave(grimoire, 0), NULL, NULL);
    const HdFields *fields = &hd_grimoire_rulebook(grimoire)->fields[HD_OWNER_THREAD];
    g_assert_cmpfloat(hd_setup_get(setup, (HdFieldRef){hd_fields_find(fields, "force"), 0}).value, ==, 1);
    g_assert_cmpfloat(hd_setup_get(setup, (HdFieldRef){hd_fields_find(fields, "pitch"), 0}).value, ==, 4);
}

static void test_order(void)
{
    g_autoptr(HdGrimoire) before = windlore((const char *[]){NULL});
    g_autoptr(HdRulebookSource) source = source_of(before);
    HdPartPlace place = hd_part_place(find(source, "outcome", "heard"));
    g_assert_null(hd_part_neighbour(find(source, "outcome", "calm"), TRUE));
    g_assert_true(hd_part_move(source, &place, FALSE, NULL));
    g_assert_true(hd_rulebook_source_part(source, place) == find(source, "outcome", NULL));
    set(source, "figure", "drain", HD_CONTENT, "1");
    g_assert_true(hd_part_delete(source, hd_part_place(find(source, "outcome", "squall")), NULL));
    g_autoptr(HdGrimoire) after = applied(before, source);
    g_assert_cmpstr(hd_grimoire_rulebook(after)->outcomes->options[0].id, ==, "heard");
    g_assert_cmpuint(hd_grimoire_rulebook(after)->outcomes->n_options, ==, 3);
}

static void assert_deletion(const HdGrimoire *grimoire, const char *kind, const char *id, gboolean can,
                            const char *wanted)
{
    g_autoptr(HdRulebookSource) source = source_of(grimoire);
    gboolean possible = !can;
    g_autoptr(GPtrArray) lines =
        hd_deletion_consequences(grimoire, hd_part_place(find(source, kind, id)), &possible);
    g_ptr_array_add(lines, NULL);
    g_autofree char *said = g_strjoinv("|", (char **)lines->pdata);
    g_assert_cmpstr(said, ==, wanted);
    g_assert_cmpint(possible, ==, can);
}

static void test_deletion(void)
{
    g_autoptr(HdGrimoire) grimoire = windlore((const char *[]){NULL});
    assert_deletion(grimoire, "element", "frost", TRUE, "");
    assert_deletion(grimoire, "element", "mist", TRUE,
                    "These go with it: Gale + Mist; A fog for smugglers|These will need mending: Fog");
    assert_deletion(grimoire, "flag", "at_sea", FALSE,
                    "Change these first, as they use it: Target; Worth the voyage?");
}

static void test_keep_example(gconstpointer system)
{
    g_autoptr(HdGrimoire) grimoire = extended(system);
    guint n = hd_grimoire_n_weaves(grimoire);
    for (guint i = 0; i < n; i += 6) {
        const HdCaster *caster = hd_grimoire_caster(grimoire, i % hd_grimoire_n_casters(grimoire));
        g_autoptr(HdSetup) setup = hd_setup_new(grimoire, hd_grimoire_weave(grimoire, i), caster, NULL);
        g_autoptr(HdRulebookSource) source = source_of(grimoire);
        g_autoptr(GError) error = NULL;
        HdPartPlace place;
        hd_example_keep(source, setup, &place, &error);
        g_assert_no_error(error);
        g_assert_true(hd_xml_is(hd_rulebook_source_part(source, place), "example"));
    }
}

static void test_example_notices(void)
{
    g_autoptr(HdGrimoire) grimoire = windlore((const char *[]){NULL});
    g_autoptr(HdSetup) setup = hd_setup_new(grimoire, hd_grimoire_weave(grimoire, 0), NULL, NULL);
    g_autoptr(HdRulebookSource) source = source_of(grimoire);
    HdPartPlace place;
    g_assert_true(hd_example_keep(source, setup, &place, NULL));
    set(source, "number", "base", "default", "6");
    g_autoptr(HdGrimoire) after = applied(grimoire, source);
    g_autoptr(GPtrArray) failures = hd_example_failures(hd_grimoire_rulebook(after));
    g_autofree char *failure = hd_example_failure(failures, hd_rulebook_source_part(source, place)),
                    *text = text_of(after);
    g_assert_cmpstr(failure, ==, "chance(success) is 0.583333333, but should be 0.722222");
    g_assert_null(strstr(text, "Smuggled"));
}

static void assert_completes(const xmlNode *part, const char *typed, const char *wanted)
{
    gsize word = 0;
    g_autoptr(GArray) completions = hd_completions_new(part, typed, &word);
    g_autoptr(GString) got = g_string_new(NULL);
    for (guint i = 0; i < completions->len; i++)
        g_string_append_printf(got, "%s%s", i ? " " : "", g_array_index(completions, HdCompletion, i).text);
    g_assert_cmpstr(got->str, ==, wanted);
}

static void test_completion(void)
{
    g_autoptr(HdGrimoire) grimoire = windlore((const char *[]){NULL});
    g_autoptr(HdRulebookSource) source = source_of(grimoire);
    const xmlNode *cost = find(source, "figure", "cost");
    assert_completes(cost, "1 + weave.", "reach shape");
    assert_completes(cost, "caster.l", "lore lungs leads");
    assert_completes(cost, "sum(x in threads: x.f", "force");
    assert_completes(cost, "threads['gale'].f", "force");
    assert_completes(cost, "whi", "whistle");
    assert_completes(cost, "whistle.hi", "hits highest");
    assert_completes(cost, "at_", "scene.at_sea");
    assert_completes(cost, "has(threads, 'm", "mist'");
    assert_completes(cost, "outcome = 'f", "fair'");
    assert_completes(cost, "1.", "");
    assert_completes(cost, "sum(x in x: x.", "");
    assert_completes(find(source, "blocker", "lore"), "t.f", "force");
}

static void assert_result(const HdGrimoire *grimoire, const xmlNode *part, const char *attribute,
                          const char *wanted)
{
    g_autoptr(HdSetup) setup = hd_setup_new(grimoire, hd_grimoire_weave(grimoire, 0), NULL, NULL);
    g_autoptr(HdRulebookSource) source = source_of(grimoire);
    const HdSetting *setting = hd_part_kind(part)->settings;
    while (!g_str_equal(setting->attribute, attribute))
        setting++;
    g_autofree char *text = hd_setting_value(source, part, setting),
                    *result = hd_setting_result(setup, part, setting, text);
    g_assert_cmpstr(result, ==, wanted);
}

static void test_results(void)
{
    g_autoptr(HdGrimoire) grimoire = windlore((const char *[]){NULL});
    g_autoptr(HdRulebookSource) source = source_of(grimoire);
    assert_result(grimoire, find(source, "figure", "target"), HD_CONTENT, "9");
    assert_result(grimoire, find(source, "roll", "whistle"), HD_CONTENT, "10 on average");
    assert_result(grimoire, find(source, "outcome", "fair"), "when", "16.7% of casts");
    assert_result(grimoire, find(source, "required", NULL), HD_CONTENT, "Gale: 1 · Mist: 3");
}

static void test_new_systems(void)
{
    g_autoptr(GFile) file = g_file_new_for_path("/nowhere/mine.xml");
    for (const HdDiceRecipe *dice = hd_dice_recipes; dice->label; dice++) {
        for (const HdCostRecipe *cost = hd_cost_recipes; cost->label; cost++) {
            HdSystemAnswers answers = {"<Mine> & \"yours\"", "Verbs & <Co>: Make, Make, 火; \"Nouns\": Fire,",
                                       dice, cost, "Skill"};
            g_autoptr(GError) error = NULL;
            g_autoptr(HdGrimoire) grimoire = hd_new_system(&answers, file, &error);
            g_assert_no_error(error);
            g_autoptr(HdSetup) setup = hd_setup_new(grimoire, hd_grimoire_weave(grimoire, 0), NULL, NULL);
            g_autoptr(HdReading) reading = hd_reading_new(setup, HD_READ_ALL, NULL);
            g_assert_cmpuint(hd_grimoire_rulebook(grimoire)->elements->n_options, ==, 4);
            g_assert_cmpfloat(reading->success, >, 0.5);
            g_assert_cmpfloat(reading->success, <, 1);
        }
    }
    g_assert_null(
        hd_new_system(&(HdSystemAnswers){"Mine", " , ", hd_dice_recipes, hd_cost_recipes, ""}, file, NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/editing/layout-stays", test_layout_stays);
    g_test_add_func("/editing/latin-1", test_latin_1);
    g_test_add_func("/editing/extension-holds-differences", test_extension_holds_differences);
    g_test_add_func("/editing/combination-is-not-overwritten", test_combination_is_not_overwritten);
    g_test_add_func("/editing/rename-inherited", test_rename_inherited);
    g_test_add_func("/editing/house-rule-follows", test_house_rule_follows);
    g_test_add_func("/editing/rename-reaches-measures", test_rename_reaches_measures);
    g_test_add_data_func("/editing/add-to-own", NULL, test_add_everything);
    g_test_add_data_func("/editing/add-to-inherited", "colour-form", test_add_everything);
    g_test_add_func("/editing/only-saved-defaults-are-kept", test_only_saved_defaults_are_kept);
    g_test_add_func("/editing/order", test_order);
    g_test_add_func("/editing/deletion", test_deletion);
    g_test_add_func("/editing/example-notices", test_example_notices);
    g_test_add_func("/editing/completion", test_completion);
    g_test_add_func("/editing/results", test_results);
    g_test_add_func("/editing/new-systems", test_new_systems);
    for (const char *const *system = hd_test_systems; *system; system++) {
        g_autofree char *renaming = g_strconcat("/editing/rename-own/", *system, NULL);
        g_autofree char *showing = g_strconcat("/editing/forms-show-everything/", *system, NULL);
        g_autofree char *keeping = g_strconcat("/editing/keep-example/", *system, NULL);
        g_test_add_data_func(renaming, *system, test_rename_own);
        g_test_add_data_func(showing, *system, test_forms_show_everything);
        g_test_add_data_func(keeping, *system, test_keep_example);
    }
    return g_test_run();
}
