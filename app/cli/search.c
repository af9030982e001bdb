/* heddle-cli search: the best weaves that the rules allow. */
#include "search.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>

#include "cli.h"
#include "json.h"

static gboolean read_query(const HdGrimoire *grimoire, const char *goal, GStrv limits, HdSearchQuery *query,
                           GError **error)
{
    if (!goal)
        return hd_cli_misuse(error, _("say what to search for, as in --best success"));
    if (limits && g_strv_length(limits) > HD_MAX_LIMITS)
        return hd_cli_misuse(error, _("there are too many limits; the most is %d"), HD_MAX_LIMITS);
    for (; limits && *limits; limits++)
        if (!hd_search_limit_parse(grimoire, *limits, &query->limits[query->n_limits++], error))
            return FALSE;
    return hd_measure_find(grimoire, goal, &query->goal, error);
}

static void print_json(const HdSearch *search)
{
    g_autoptr(JsonObject) object = json_object_new();
    json_object_set_boolean_member(object, "exhaustive", hd_search_is_exhaustive(search));
    hd_json_add_number(object, "candidates", (double)search->n_candidates);
    JsonArray *finds = hd_json_add_array(object, "finds");
    for (guint i = 0; i < search->finds->len; i++) {
        const HdSearchFind *find = &g_array_index(search->finds, HdSearchFind, i);
        const HdRulebook *rulebook = hd_grimoire_rulebook(find->setup->grimoire);
        JsonObject *found = json_object_new();
        json_array_add_object_element(finds, found);
        hd_json_add_number(found, "value", find->value);
        JsonObject *fields = hd_json_add_object(found, "set");
        g_autoptr(GArray) refs = hd_search_find_fields(find);
        for (guint j = 0; j < refs->len; j++) {
            HdFieldRef ref = g_array_index(refs, HdFieldRef, j);
            g_autofree char *path = hd_field_ref_path(rulebook, ref);
            g_autofree char *value = hd_field_write(ref.field, hd_setup_get(find->setup, ref).value);
            json_object_set_string_member(fields, path, value);
        }
    }
    g_autofree char *text = hd_json_text(object, FALSE);
    printf("%s\n", text);
}

static void print_text(const HdSearch *search)
{
    for (guint i = 0; i < search->finds->len; i++) {
        const HdSearchFind *find = &g_array_index(search->finds, HdSearchFind, i);
        g_autofree char *recipe = hd_search_find_recipe(find);
        g_autofree char *figures = hd_search_find_text(search, find, " · ");
        g_print("%s\n  %s\n", recipe, figures);
    }
    g_autofree char *extent = hd_search_extent(search);
    g_print("%s\n%s\n", search->finds->len ? "" : _("No weave was found that meets the limits."), extent);
}

int hd_cli_search(int argc, char **argv)
{
    g_autofree char *goal = NULL;
    g_autofree char *top = NULL;
    g_auto(GStrv) limits = NULL;
    gboolean json = FALSE;
    const GOptionEntry entries[] = {
        {"best", 0, 0, G_OPTION_ARG_STRING, &goal, N_("What to make the most of: a figure, or a formula"),
         N_("MEASURE")},
        {"limit", 0, 0, G_OPTION_ARG_STRING_ARRAY, &limits,
         /* xgettext:no-c-format */
         N_("Keep to a limit, such as “success>=75%” or “cost<=6”"), N_("LIMIT")},
        {"top", 0, 0, G_OPTION_ARG_STRING, &top, N_("Print this many weaves"), "N"},
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print JSON"), NULL},
        {NULL},
    };
    g_autoptr(GError) error = NULL;
    g_autoptr(HdCliInput) input =
        hd_cli_input_new(argc, argv, _("Searches all the weaves that the rules allow a caster for the best."),
                         entries, &error);
    HdSearchQuery query = {.most_candidates = HD_USUAL_CANDIDATES};
    gint64 n_finds = HD_USUAL_FINDS;
    if (!input || !hd_cli_number("--top", top, 1, 100, &n_finds, &error) ||
        !read_query(input->grimoire, goal, limits, &query, &error))
        return hd_cli_fail(error);
    query.most_finds = (guint)n_finds;
    g_autoptr(HdSetup) setup =
        hd_cli_setup(input, input->named_weaves ? input->weaves->pdata[0] : NULL, &error);
    g_autoptr(HdSearch) search =
        setup ? hd_search_new(setup, &query, hd_progress(NULL, NULL, NULL), &error) : NULL;
    if (!search)
        return hd_cli_fail(error);
    (json ? print_json : print_text)(search);
    return HD_EXIT_OK;
}
