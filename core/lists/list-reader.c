#include "list-reader.h"

#include <glib/gi18n-lib.h>

#include "cells.h"
#include "excerpt.h"
#include "names.h"
#include "user-text.h"

enum { MOST_QUOTED = 40 };

typedef struct {
    const HdListPlan *plan;
    HdListResult *result;
    GHashTable *listed; /* the key of each name in the list, which no numbered one may take */
} Reader;

static const HdListColumn *column_at(const HdListPlan *plan, guint position)
{
    return &g_array_index(plan->columns, HdListColumn, position);
}

G_GNUC_PRINTF(4, 5)
static void tell(GPtrArray *lines, const HdListPlan *plan, const HdGridRow *row, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_ptr_array_add(lines, row->file ? g_strdup_printf("%s: %s", row->file, message)
                                     : g_strdup_printf("%s:%u: %s", plan->name, row->line, message));
}

static char *start_of(const HdGridRow *row)
{
    char *start = NULL;
    for (char **cell = row->cells; *cell && !start; cell++)
        start = hd_clean_name(*cell, MOST_QUOTED);
    return start ? start : g_strdup("");
}

/* Where no column gives an element's strength, one for its skill or the like brings its thread. */
static gboolean brings_thread(const HdListPlan *plan, const HdColumnUse *use)
{
    gboolean brings = use->kind == HD_USE_THREAD_FIELD && use->element >= 0;
    for (guint i = 0; brings && i < plan->columns->len; i++) {
        const HdColumnUse *other = column_at(plan, i)->use;
        brings = !hd_cell_adds_threads(plan->uses->rulebook, other) ||
                 (other->kind != HD_USE_THREADS && other->element != use->element);
    }
    return brings;
}

static void read_cells(const Reader *reader, const HdGridRow *row, gboolean threads, HdWeave *weave)
{
    const HdListPlan *plan = reader->plan;
    for (guint i = 0; i < row->n_cells; i++) {
        const HdListColumn *column = column_at(plan, i);
        const HdColumnUse *use = column->use;
        g_autoptr(GError) error = NULL;
        if (!*row->cells[i] || hd_cell_adds_threads(plan->uses->rulebook, use) != threads)
            continue;
        if (brings_thread(plan, use) && hd_weave_find_thread(weave, (guint)use->element) < 0)
            hd_weave_add_thread(weave, (guint)use->element);
        if (!hd_cell_read(plan->uses->rulebook, use, column->heading, row->cells[i], weave, &error))
            tell(reader->result->faults, plan, row, "%s: %s", column->heading, error->message);
        else if (column->is_beyond_header && use->kind == HD_USE_DETAIL)
            tell(reader->result->remarks, plan, row,
                 _("a cell beyond the header is kept as the detail “%s”; check that no separator has shifted "
                   "this row"),
                 column->heading);
    }
}

static gboolean is_taken(const char *name, gconstpointer data)
{
    const Reader *reader = data;
    g_autofree char *key = hd_name_key(name);
    return g_hash_table_contains(reader->listed, key);
}

static void add_weave(Reader *reader, const HdGridRow *row, HdWeave *weave)
{
    HdListResult *result = reader->result;
    g_autofree char *typed = weave->name;
    weave->name = hd_clean_name(typed, HD_MAX_NAME);
    char *key = hd_name_key(weave->name ? weave->name : "");
    if (weave->name && g_hash_table_lookup(reader->listed, key)) {
        g_autofree char *repeated = weave->name;
        weave->name = hd_free_name(repeated, HD_MAX_NAME, is_taken, reader);
        tell(result->remarks, reader->plan, row, _("“%s” is repeated, so this one is “%s”"), repeated,
             weave->name);
        g_hash_table_insert(reader->listed, hd_name_key(weave->name), reader);
    }
    g_hash_table_insert(reader->listed, key, reader);
    if (weave->scene && !hd_grimoire_find_scene(result->weaves, weave->scene))
        tell(result->remarks, reader->plan, row, _("there is no scene “%s” here, so the weave has none"),
             weave->scene);
    hd_grimoire_take(&result->weaves, hd_grimoire_put_weave(result->weaves, weave));
}

static gboolean repeats_header(const HdListPlan *plan, const HdGridRow *row)
{
    return plan->header >= 0 && row->n_cells > 1 &&
           g_strv_equal((const char *const *)row->cells,
                        (const char *const *)g_array_index(plan->rows, HdGridRow, plan->header).cells);
}

static void read_row(Reader *reader, const HdGridRow *row, guint names)
{
    HdListResult *result = reader->result;
    if (names >= row->n_cells || !*row->cells[names]) {
        g_autofree char *start = start_of(row);
        tell(result->remarks, reader->plan, row, _("the row “%s” has no name, so it makes no weave"), start);
        return;
    }
    if (repeats_header(reader->plan, row)) {
        tell(result->remarks, reader->plan, row, _("this row repeats the header, so it makes no weave"));
        return;
    }
    g_autoptr(HdWeave) weave = hd_weave_new(NULL);
    guint n_faults = result->faults->len;
    read_cells(reader, row, TRUE, weave);
    read_cells(reader, row, FALSE, weave);
    if (result->faults->len == n_faults)
        add_weave(reader, row, weave);
    else
        result->n_bad_rows++;
}

/* With the house rules of `into`, and scenes of the names that it has. */
static HdGrimoire *empty_like(const HdGrimoire *into)
{
    HdGrimoire *empty = hd_excerpt_new(into, &(GPtrArray){0});
    for (guint i = 0; i < hd_grimoire_n_scenes(into); i++) {
        g_autoptr(HdScene) scene = hd_scene_new(hd_grimoire_scene(into, i)->name);
        hd_grimoire_take(&empty, hd_grimoire_put_scene(empty, scene));
    }
    return empty;
}

HdListResult *hd_list_read(const HdListPlan *plan, const HdGrimoire *into, GError **error)
{
    int names = hd_list_plan_name_column(plan);
    if (names < 0) {
        hd_fail_at(error, HD_ERROR_INVALID, plan->name, 0,
                   _("no column has the weaves’ names; head one Name, Weave, Spell or Title"));
        return NULL;
    }
    g_autoptr(GHashTable) listed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    guint n_named = 0;
    for (guint i = (guint)(plan->header + 1); i < plan->rows->len; i++) {
        const HdGridRow *row = &g_array_index(plan->rows, HdGridRow, i);
        if ((guint)names < row->n_cells && *row->cells[names] && ++n_named <= HD_MAX_WEAVES)
            g_hash_table_insert(listed, hd_name_key(row->cells[names]), NULL);
    }
    if (n_named > HD_MAX_WEAVES) {
        hd_fail_at(error, HD_ERROR_LIMIT, plan->name, 0, _("there are too many weaves; the limit is %d"),
                   HD_MAX_WEAVES);
        return NULL;
    }

    HdListResult *result = g_new(HdListResult, 1);
    *result = (HdListResult){empty_like(into), g_ptr_array_new_with_free_func(g_free),
                             g_ptr_array_copy(plan->remarks, (GCopyFunc)(GCallback)g_strdup, NULL)};
    Reader reader = {plan, result, listed};
    for (int i = 0; i < (int)plan->rows->len; i++) {
        const HdGridRow *row = &g_array_index(plan->rows, HdGridRow, i);
        g_autofree char *start = i < plan->header ? start_of(row) : NULL;
        if (start)
            tell(result->remarks, plan, row, _("“%s” is above the header, so it is passed over"), start);
        else if (i > plan->header)
            read_row(&reader, row, (guint)names);
    }
    return result;
}

void hd_list_result_free(HdListResult *result)
{
    hd_grimoire_unref(result->weaves);
    g_ptr_array_unref(result->faults);
    g_ptr_array_unref(result->remarks);
    g_free(result);
}
