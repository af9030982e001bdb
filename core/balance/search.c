/* Weaves of one thread are searched first, then of two, and so on: every one of them while there are few
 * enough, and after that only near the best of one thread fewer. */
#include "search.h"

#include <glib/gi18n-lib.h>

#include "parallel.h"
#include "search-space.h"
#include "sentence.h"

/* How many of the best are given one thread more, and how much smaller a set of elements is than one weave
 * that takes as long. */
enum { N_SEEDS = 8, SET_OVERHEAD = 20 };

typedef struct {
    HdSearchResult result;
    const HdWeave *start;
} Task;

/* The sets of elements of one size. */
typedef struct {
    const HdSearchTerms *terms;
    GArray *tasks;
    gboolean tries_all;
    HdProgress progress;
    int n_done; /* atomic */
} Round;

static void run_task(guint index, gpointer data)
{
    Round *round = data;
    Task *task = &g_array_index(round->tasks, Task, index);
    if (g_cancellable_is_cancelled(round->progress.cancellable))
        return;
    if (round->tries_all)
        hd_search_space_try_all(round->terms, &task->result);
    else
        hd_search_space_climb(round->terms, task->start, &task->result);
    hd_progress_step(round->progress, (guint)g_atomic_int_add(&round->n_done, 1) + 1, round->tasks->len,
                     NULL);
}

static void add_every_set(GArray *tasks, guint32 chosen, guint first, guint n_elements, guint size)
{
    if (size == 0)
        g_array_append_vals(tasks, &(Task){.result.elements = chosen}, 1);
    for (guint i = first; size > 0 && i + size <= n_elements; i++)
        add_every_set(tasks, chosen | 1U << i, i + 1, n_elements, size - 1);
}

static guint count_bits(guint32 set)
{
    return set ? 1 + count_bits(set & (set - 1)) : 0;
}

/* `results` are in order, the best first. */
static void add_larger_sets(GArray *tasks, const GArray *results, guint n_elements, guint size)
{
    g_autoptr(GHashTable) added = g_hash_table_new(NULL, NULL);
    for (guint i = 0, n_seeds = 0; i < results->len && n_seeds < N_SEEDS; i++) {
        const HdSearchResult *seed = &g_array_index(results, HdSearchResult, i);
        if (count_bits(seed->elements) != size - 1)
            continue;
        n_seeds++;
        for (guint element = 0; element < n_elements; element++) {
            guint32 set = seed->elements | 1U << element;
            if (set != seed->elements && g_hash_table_add(added, GUINT_TO_POINTER(set)))
                g_array_append_vals(tasks, &(Task){.result.elements = set, .start = seed->best}, 1);
        }
    }
}

static int compare_results(gconstpointer a, gconstpointer b)
{
    const HdSearchResult *one = a, *other = b;
    if (fabs(one->score - other->score) > 1e-9)
        return one->score > other->score ? -1 : 1;
    return (one->cost > other->cost) - (one->cost < other->cost);
}

static void result_clear(gpointer result)
{
    hd_weave_unref(((HdSearchResult *)result)->best);
}

static double count_sets(guint n_elements, guint size)
{
    return size == 0 ? 1 : count_sets(n_elements, size - 1) * (n_elements - size + 1) / size;
}

/* How many weaves there are of each number of threads, as far as is known. */
typedef struct {
    guint n_elements;
    double thread, weave;
} Estimate;

static double estimate_for(const Estimate *estimate, guint size)
{
    return count_sets(estimate->n_elements, size) *
           (pow(estimate->thread, size) * estimate->weave + SET_OVERHEAD);
}

/* The share of the work that is done before the round of this size. */
static double share_before(const Estimate *estimate, const HdSearch *search, guint size)
{
    double before = 0, all = 0;
    for (guint i = 1; i <= search->most_threads; i++) {
        double more = estimate_for(estimate, i);
        all += all + more <= search->query.most_candidates ? more : search->query.most_candidates / 100.0;
        before = i < size ? all : before;
    }
    return before / all;
}

static gboolean run_rounds(HdSearch *search, const HdSearchTerms *terms, GArray *results, HdProgress progress,
                           GError **error)
{
    Estimate estimate = {hd_grimoire_rulebook(terms->setup->grimoire)->elements->n_options};
    hd_search_space_size(terms, &estimate.thread, &estimate.weave);
    gboolean tries_all = TRUE;
    for (guint size = 1; size <= search->most_threads; size++) {
        g_autoptr(GArray) tasks = g_array_new(FALSE, FALSE, sizeof(Task));
        tries_all &=
            (double)search->n_candidates + estimate_for(&estimate, size) <= search->query.most_candidates;
        if (tries_all || size == 1)
            add_every_set(tasks, 0, 0, estimate.n_elements, size);
        else
            add_larger_sets(tasks, results, estimate.n_elements, size);
        HdProgress part = hd_progress_part(progress, size == 1 ? 0 : share_before(&estimate, search, size),
                                           size == 1 ? 0 : share_before(&estimate, search, size + 1));
        hd_parallel(tasks->len, run_task, &(Round){terms, tasks, tries_all, part});

        gboolean covered = tries_all && search->threads_covered == size - 1;
        for (guint i = 0; i < tasks->len; i++) {
            const HdSearchResult *result = &g_array_index(tasks, Task, i).result;
            search->n_candidates += result->n_candidates;
            covered &= !result->is_partial;
            if (result->best)
                g_array_append_vals(results, result, 1);
        }
        search->threads_covered += covered;
        g_array_sort(results, compare_results);
        if (g_cancellable_set_error_if_cancelled(progress.cancellable, error))
            return FALSE;
        /* Many settings turn out to have no bearing. */
        if (size == 1 && tries_all)
            estimate.weave = (double)search->n_candidates / (tasks->len * estimate.thread);
    }
    return TRUE;
}

/* A value that has no bearing, or is the default, is left untyped. */
static void tidy(HdSetup *setup, HdFieldRef ref)
{
    HdFieldState state = hd_setup_get(setup, ref);
    gboolean is_strength = ref.field == hd_grimoire_rulebook(setup->grimoire)->plait.strength;
    hd_setup_set(setup, ref,
                 state.shown && (is_strength || state.value != state.fallback) ? state.value : HD_UNSET);
}

static GArray *fields_of(const HdSetup *setup)
{
    const HdFields *fields = hd_grimoire_rulebook(setup->grimoire)->fields;
    GArray *refs = g_array_new(FALSE, FALSE, sizeof(HdFieldRef));
    for (guint thread = 0; thread < setup->weave->threads->len; thread++) {
        guint element = g_array_index(setup->weave->threads, HdThread, thread).element;
        for (guint i = 0; i < fields[HD_OWNER_THREAD].n; i++)
            g_array_append_vals(refs, &(HdFieldRef){fields[HD_OWNER_THREAD].at[i], element}, 1);
    }
    for (guint i = 0; i < fields[HD_OWNER_WEAVE].n; i++)
        g_array_append_vals(refs, &(HdFieldRef){fields[HD_OWNER_WEAVE].at[i], 0}, 1);
    return refs;
}

static HdSetup *setup_of(const HdSetup *given, const HdWeave *weave)
{
    HdSetup *setup = hd_setup_copy(given);
    hd_weave_unref(setup->weave);
    setup->weave = hd_weave_ref(weave);
    g_autoptr(GArray) refs = fields_of(setup);
    for (guint i = 0; i < refs->len; i++)
        tidy(setup, g_array_index(refs, HdFieldRef, i));
    char *name = hd_sentence_name(setup);
    HdWeave *own = hd_setup_change_weave(setup);
    g_free(own->name);
    own->name = name ? name : g_strdup(_("New Weave"));
    own->scene = hd_scene_is_usual(setup->grimoire, setup->scene) ? NULL : g_strdup(setup->scene->name);
    return setup;
}

/* Whether a better or equal result makes do with only some of its elements. */
static gboolean adds_nothing(const GArray *results, guint index)
{
    guint32 elements = g_array_index(results, HdSearchResult, index).elements;
    for (guint i = 0; i < index; i++)
        if ((g_array_index(results, HdSearchResult, i).elements & ~elements) == 0)
            return TRUE;
    return FALSE;
}

static void add_finds(HdSearch *search, const HdSearchTerms *terms, const GArray *results)
{
    const HdSearchQuery *query = &search->query;
    for (guint i = 0; i < results->len && search->finds->len < query->most_finds; i++) {
        const HdSearchResult *result = &g_array_index(results, HdSearchResult, i);
        if (adds_nothing(results, i) || (result->score == 0 && hd_measure_is_worth(&query->goal)))
            continue;
        HdSearchFind find = {setup_of(terms->setup, result->best), terms->sense * result->score};
        for (guint j = 0; j < query->n_limits; j++)
            find.limited[j] = hd_measure_ask(&query->limits[j].measure, find.setup);
        g_array_append_val(search->finds, find);
    }
}

static void find_clear(gpointer find)
{
    hd_setup_free(((HdSearchFind *)find)->setup);
}

HdSearch *hd_search_new(const HdSetup *setup, const HdSearchQuery *query, HdProgress progress, GError **error)
{
    const HdRulebook *rulebook = hd_grimoire_rulebook(setup->grimoire);
    g_autoptr(HdSearch) search = g_new(HdSearch, 1);
    *search = (HdSearch){*query, g_array_new(FALSE, FALSE, sizeof(HdSearchFind)), hd_setup_copy(setup),
                         .most_threads = MIN(hd_setup_max_threads(setup), rulebook->elements->n_options)};
    g_array_set_clear_func(search->finds, find_clear);
    g_autoptr(GArray) results = g_array_new(FALSE, FALSE, sizeof(HdSearchResult));
    g_array_set_clear_func(results, result_clear);
    g_auto(HdSearchTerms) terms;
    hd_search_terms_init(&terms, setup, query, progress.cancellable);
    for (guint i = 0; i < rulebook->lists->len; i++) {
        const HdList *list = rulebook->lists->pdata[i];
        if (list->owner == HD_OWNER_WEAVE &&
            (g_hash_table_contains(terms.scored, list) || g_hash_table_contains(terms.gating, list)))
            search->left_out = list;
    }
    if (!run_rounds(search, &terms, results, progress, error))
        return NULL;
    add_finds(search, &terms, results);
    return g_steal_pointer(&search);
}

void hd_search_free(HdSearch *search)
{
    g_array_unref(search->finds);
    hd_setup_free(search->setup);
    g_free(search);
}

gboolean hd_search_is_exhaustive(const HdSearch *search)
{
    return search->threads_covered == search->most_threads && !search->left_out;
}

char *hd_search_extent(const HdSearch *search)
{
    g_autofree char *n = g_strdup_printf("%'" G_GUINT64_FORMAT, search->n_candidates);
    const HdSetup *setup = search->setup;
    g_autofree char *who = setup->scene->name
                               ? g_strdup_printf("%s (%s)", setup->caster->name, setup->scene->name)
                               : g_strdup(setup->caster->name);
    GString *text = g_string_new(NULL);
    if (hd_search_is_exhaustive(search) && search->finds->len == 0)
        g_string_printf(text, _("Exhaustive: %s weaves were tried for %s, and none will do."), n, who);
    else if (hd_search_is_exhaustive(search))
        g_string_printf(text, _("Exhaustive: %s weaves were tried for %s, and no other can do better."), n,
                        who);
    else
        g_string_printf(text, _("Not exhaustive: %s weaves were tried for %s."), n, who);
    if (search->threads_covered > 0 && search->threads_covered < search->most_threads) {
        g_string_append_c(text, ' ');
        g_string_append_printf(text,
                               g_dngettext(GETTEXT_PACKAGE, "They include every weave of %u thread.",
                                           "They include every weave of up to %u threads.",
                                           search->threads_covered),
                               search->threads_covered);
    }
    if (search->left_out) {
        g_string_append_c(text, ' ');
        if (setup->weave->items->len > 0)
            /* Translators: a list that a weave can have, such as "Limitations", and a weave */
            g_string_append_printf(text, _("%s: as in “%s”."), hd_tr(search->left_out->label),
                                   setup->weave->name);
        else
            g_string_append_printf(text, _("Left out: %s."), hd_tr(search->left_out->label));
    }
    return g_string_free(text, FALSE);
}

GArray *hd_search_find_fields(const HdSearchFind *find)
{
    GArray *refs = fields_of(find->setup);
    for (guint i = refs->len; i-- > 0;)
        if (!hd_setup_get(find->setup, g_array_index(refs, HdFieldRef, i)).typed)
            g_array_remove_index(refs, i);
    return refs;
}

char *hd_search_find_recipe(const HdSearchFind *find)
{
    g_autoptr(GArray) refs = hd_search_find_fields(find);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < refs->len; i++) {
        HdFieldRef ref = g_array_index(refs, HdFieldRef, i);
        g_autofree char *label = hd_field_ref_label(hd_grimoire_rulebook(find->setup->grimoire), ref);
        g_autofree char *value = hd_field_show(ref.field, hd_setup_get(find->setup, ref).value);
        g_string_append(text, i ? " · " : "");
        g_string_append_printf(text, ref.field->kind == HD_KIND_NUMBER ? "%s %s" : _("%s: %s"), label, value);
    }
    return g_string_free(text, FALSE);
}

static void append_measure(GString *text, const char *before, const HdMeasure *measure, double value)
{
    g_autofree char *label = hd_measure_name(measure);
    g_autofree char *amount = hd_amount_show(value, hd_measure_is_chance(measure));
    g_string_append_printf(text, "%s%s %s", before, label, amount);
}

char *hd_search_find_text(const HdSearch *search, const HdSearchFind *find, const char *separator)
{
    GString *text = g_string_new(NULL);
    append_measure(text, "", &search->query.goal, find->value);
    for (guint i = 0; i < search->query.n_limits; i++)
        if (!hd_measure_equal(&search->query.limits[i].measure, &search->query.goal))
            append_measure(text, separator, &search->query.limits[i].measure, find->limited[i]);
    return g_string_free(text, FALSE);
}

HdSearchLimit hd_search_limit_typed(HdMeasure measure, gboolean at_most, double number)
{
    return (HdSearchLimit){measure, at_most, hd_measure_is_chance(&measure) ? number / 100 : number};
}

gboolean hd_search_limit_parse(const HdGrimoire *grimoire, const char *text, HdSearchLimit *limit,
                               GError **error)
{
    g_autoptr(GRegex) form = g_regex_new("^(.+)(<=|≤|>=|≥)\\s*(-?[0-9]*\\.?[0-9]+)\\s*(%?)\\s*$", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_utf8_validate(text, -1, NULL) || !g_regex_match(form, text, 0, &match)) {
        g_set_error(error, HD_ERROR, HD_ERROR_USAGE,
                    _("a limit is a measure, <= or >=, and a number, as in cost<=6; but this is “%s”"), text);
        return FALSE;
    }
    g_auto(GStrv) parts = g_match_info_fetch_all(match);
    limit->at_most = parts[2][0] == '<' || g_str_equal(parts[2], "≤");
    limit->value = g_ascii_strtod(parts[3], NULL) / (*parts[4] ? 100 : 1);
    return hd_measure_find(grimoire, g_strstrip(parts[1]), &limit->measure, error);
}
