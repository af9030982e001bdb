#include "list-plan.h"

#include <glib/gi18n-lib.h>

#include "grimoire.h"
#include "notes-reader.h"
#include "user-text.h"

enum { MOST_ABOVE_HEADER = 30 };

/* How much a row looks like a header. */
typedef struct {
    int position;
    gboolean has_names;
    guint n_known, n_filled;
} Candidate;

static void column_clear(HdListColumn *column)
{
    g_free(column->heading);
}

static HdListColumn *column_at(const HdListPlan *plan, guint position)
{
    return &g_array_index(plan->columns, HdListColumn, position);
}

static HdListPlan *plan_new(HdRulebook *rulebook, const char *name)
{
    HdListPlan *plan = g_new(HdListPlan, 1);
    *plan = (HdListPlan){hd_column_uses_new(rulebook), g_strdup(name),
                         .columns = g_array_new(FALSE, FALSE, sizeof(HdListColumn)),
                         .remarks = g_ptr_array_new_with_free_func(g_free)};
    g_array_set_clear_func(plan->columns, (GDestroyNotify)column_clear);
    return plan;
}

void hd_list_plan_free(HdListPlan *plan)
{
    g_clear_pointer(&plan->rows, g_array_unref);
    g_array_unref(plan->columns);
    g_ptr_array_unref(plan->remarks);
    hd_column_uses_free(plan->uses);
    g_free(plan->encoding);
    g_free(plan->name);
    g_free(plan);
}

/* Whether the "COLUMN=FIELD" is for this heading. */
static gboolean is_for(const char *map, const char *heading)
{
    const char *equals = strrchr(map, '=');
    g_autofree char *column = g_strndup(map, equals ? (gsize)(equals - map) : 0);
    g_autofree char *wanted = hd_heading_key(column), *key = hd_heading_key(heading);
    return *wanted && g_str_equal(wanted, key);
}

static const HdColumnUse *use_in(const HdColumnUses *uses, const char *map)
{
    const char *equals = strrchr(map, '=');
    g_autofree char *field = equals ? hd_heading_key(equals + 1) : NULL;
    if (!field)
        return NULL;
    if (g_str_equal(field, "detail"))
        return hd_column_uses_get(uses, HD_USE_DETAIL);
    if (g_strv_contains((const char *const[]){"", "none", "skip", "ignore", NULL}, field))
        return hd_column_uses_get(uses, HD_USE_NOTHING);
    return hd_column_uses_find(uses, field);
}

static Candidate weigh(const HdColumnUses *uses, const GArray *rows, guint position, const char *const *maps)
{
    Candidate candidate = {(int)position};
    for (char **cell = g_array_index(rows, HdGridRow, position).cells; *cell; cell++) {
        const HdColumnUse *use = hd_column_uses_find(uses, *cell);
        for (const char *const *map = maps; map && *map; map++)
            use = is_for(*map, *cell) ? use_in(uses, *map) : use;
        candidate.has_names |= use && use->kind == HD_USE_NAME;
        candidate.n_known += use != NULL;
        candidate.n_filled += **cell != '\0';
    }
    return candidate;
}

/* The first row with a heading for the names, unless it is only a title, such as "Title: Our spells", over a
 * better one; failing that, the first that is about as wide as any. */
static Candidate find_header(const HdColumnUses *uses, const GArray *rows, const char *const *maps)
{
    Candidate best = {-1};
    for (guint i = 0; i < MIN(rows->len, MOST_ABOVE_HEADER); i++) {
        Candidate next = weigh(uses, rows, i, maps);
        if (best.has_names
                ? next.has_names && best.n_known == 1 && best.n_filled <= 2 && next.n_filled > best.n_filled
                : next.has_names || next.n_filled > 2 * best.n_filled ||
                      (best.n_filled == 1 && next.n_filled > 1))
            best = next;
    }
    return best;
}

static char find_separator(const HdColumnUses *uses, const char *text, const char *const *maps)
{
    char best = ',';
    guint most = 0;
    for (const char *separator = ",\t;|"; *separator; separator++) {
        /* Fewer rows at each try, as a fault further down says nothing against the header. */
        g_autoptr(GArray) rows = NULL;
        for (guint n = MOST_ABOVE_HEADER; n > 0 && !rows; n = n * 3 / 4)
            rows = hd_grid_parse(text, "", *separator, n, NULL);
        Candidate header = rows ? find_header(uses, rows, maps) : (Candidate){-1};
        /* With no header to go by, a tab says most: people type commas, but not tabs. */
        guint score = header.has_names ? 3 * HD_MAX_LIST_COLUMNS + header.n_known + header.n_filled
                      : *separator == '\t' && header.n_filled > 1 ? 2 * HD_MAX_LIST_COLUMNS
                                                                  : header.n_known + header.n_filled;
        if (score > most) {
            most = score;
            best = *separator;
        }
    }
    return best;
}

/* Of "Name" and "Title", the first is likelier to hold the names. */
static guint rank_of_name(const char *heading)
{
    g_autofree char *key = hd_heading_key(heading);
    return g_str_equal(key, "name") ? 2 : !g_str_equal(key, "title");
}

static HdListColumn column_new(const HdListPlan *plan, const char *heading, guint position)
{
    gboolean is_detail = g_ascii_strncasecmp(heading, HD_DETAIL_PREFIX, strlen(HD_DETAIL_PREFIX)) == 0;
    g_autofree char *label = g_strdup(heading + (is_detail ? strlen(HD_DETAIL_PREFIX) : 0));
    if (!is_detail && g_str_has_suffix(label, ":"))
        label[strlen(label) - 1] = '\0';
    const HdColumnUse *use = is_detail ? NULL : hd_column_uses_find(plan->uses, heading);
    HdListColumn column = {hd_clean_name(label, HD_MAX_NAME),
                           use ? use : hd_column_uses_get(plan->uses, HD_USE_DETAIL)};
    if (!column.heading)
        column.heading = g_strdup_printf(_("Column %u"), position + 1);
    return column;
}

void hd_list_plan_set_header(HdListPlan *plan, int header)
{
    const HdGridRow *head = header < 0 ? &(HdGridRow){0} : &g_array_index(plan->rows, HdGridRow, header);
    plan->header = header;
    g_array_set_size(plan->columns, 0);
    int names = -1;
    for (guint i = (guint)MAX(header, 0); i < plan->rows->len; i++) {
        const HdGridRow *row = &g_array_index(plan->rows, HdGridRow, i);
        for (guint j = plan->columns->len; j < row->n_cells; j++) {
            HdListColumn column = column_new(plan, j < head->n_cells ? head->cells[j] : "", j);
            column.is_beyond_header = header >= 0 && j >= head->n_cells;
            g_array_append_val(plan->columns, column);
            if (column.use->kind == HD_USE_NAME &&
                (names < 0 ||
                 rank_of_name(column.heading) > rank_of_name(column_at(plan, (guint)names)->heading)))
                names = (int)j;
        }
        for (guint j = 0; row != head && j < row->n_cells; j++)
            if (!column_at(plan, j)->sample && *row->cells[j])
                column_at(plan, j)->sample = row->cells[j];
    }
    if (names >= 0)
        hd_list_plan_set_use(plan, (guint)names, column_at(plan, (guint)names)->use);
}

void hd_list_plan_set_use(HdListPlan *plan, guint column, const HdColumnUse *use)
{
    for (guint i = 0; use->kind == HD_USE_NAME && i < plan->columns->len; i++)
        if (column_at(plan, i)->use == use)
            column_at(plan, i)->use = hd_column_uses_get(plan->uses, HD_USE_DETAIL);
    column_at(plan, column)->use = use;
}

int hd_list_plan_name_column(const HdListPlan *plan)
{
    for (guint i = 0; i < plan->columns->len; i++)
        if (column_at(plan, i)->use->kind == HD_USE_NAME)
            return (int)i;
    return -1;
}

static gboolean apply_map(HdListPlan *plan, const char *map, GError **error)
{
    const HdColumnUse *use = use_in(plan->uses, map);
    g_autoptr(GString) headings = g_string_new(NULL);
    gboolean is_found = FALSE;
    for (guint i = 0; use && i < plan->columns->len; i++) {
        g_string_append_printf(headings, "%s%s", i > 0 ? ", " : "", column_at(plan, i)->heading);
        if (is_for(map, column_at(plan, i)->heading) && !(is_found && use->kind == HD_USE_NAME)) {
            hd_list_plan_set_use(plan, i, use);
            is_found = TRUE;
        }
    }
    if (!use)
        g_set_error(
            error, HD_ERROR, HD_ERROR_USAGE,
            _("--map is “%s”, but must be COLUMN=FIELD, where FIELD is name, description, secret, tags, "
              "shape, threads, an element, a field, detail or none"),
            map);
    else if (!is_found)
        g_set_error(error, HD_ERROR, HD_ERROR_USAGE, _("--map is “%s”, but the columns are: %s"), map,
                    headings->str);
    return is_found;
}

static gboolean settle(HdListPlan *plan, int header, const char *const *maps, GError **error)
{
    if (plan->rows->len > HD_MAX_LIST_ROWS)
        return hd_fail_at(error, HD_ERROR_LIMIT, plan->name, 0,
                          _("there are too many weaves; the limit is %d"), HD_MAX_WEAVES);
    if (plan->rows->len == 0)
        return hd_fail_at(error, HD_ERROR_INVALID, plan->name, 0, _("there are no weaves in it"));
    hd_list_plan_set_header(plan, header);
    for (; maps && *maps; maps++)
        if (!apply_map(plan, *maps, error))
            return FALSE;
    return TRUE;
}

HdListPlan *hd_list_plan_parse(HdRulebook *rulebook, GBytes *bytes, const char *name, const char *encoding,
                               const char *const *maps, GError **error)
{
    g_autoptr(HdListPlan) plan = plan_new(rulebook, name);
    plan->encoding = encoding ? g_strdup(encoding) : hd_grid_guess_encoding(bytes);
    g_autofree char *text = hd_grid_decode(bytes, name, plan->encoding, error);
    if (!text)
        return NULL;
    plan->separator = find_separator(plan->uses, text, maps);
    plan->rows = hd_grid_parse(text, name, plan->separator, HD_MAX_LIST_ROWS + 1, error);
    return plan->rows && settle(plan, find_header(plan->uses, plan->rows, maps).position, maps, error)
               ? g_steal_pointer(&plan)
               : NULL;
}

gboolean hd_list_is_notes(GFile *file)
{
    g_autofree char *name = g_file_get_basename(file);
    return g_str_has_suffix(name, ".md") || g_file_query_file_type(file, 0, NULL) == G_FILE_TYPE_DIRECTORY;
}

HdListPlan *hd_list_plan_load_notes(HdRulebook *rulebook, GFile *folder, const char *const *maps,
                                    GError **error)
{
    g_autofree char *name = g_file_get_parse_name(folder);
    g_autoptr(HdListPlan) plan = plan_new(rulebook, name);
    plan->rows = hd_notes_read(plan->uses, folder, plan->remarks, error);
    return plan->rows && settle(plan, 0, maps, error) ? g_steal_pointer(&plan) : NULL;
}
