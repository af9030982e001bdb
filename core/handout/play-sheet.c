#include "play-sheet.h"

#include "casting.h"
#include "format.h"

enum { MOST_BOXES = 200 };
/* A fixed range of more steps is a limit of the format, and no measure of a gauge. */
enum { MOST_FIXED_BOXES = 30 };

static void gauge_free(HdSheetGauge *gauge)
{
    g_free(gauge->rested);
    g_ptr_array_unref(gauge->boxes);
    g_free(gauge);
}

static void sheet_free(HdPlaySheet *sheet)
{
    g_free(sheet->name);
    g_ptr_array_unref(sheet->gauges);
    g_ptr_array_unref(sheet->entries);
    g_free(sheet);
}

/* A pool has a box for each point that it rests at; a gauge that rests empty, one for each that it can take.
 */
static HdSheetGauge *gauge_new(const HdField *field, HdFieldState state, gboolean shows_pools)
{
    gboolean is_pool = field->computed_default || state.value > state.min;
    double top = is_pool ? state.value : state.max;
    double steps = state.step > 0 ? round((top - state.min) / state.step) : 0;
    if (steps > (is_pool ? MOST_BOXES : MOST_FIXED_BOXES) || (is_pool && !shows_pools))
        steps = 0;
    HdSheetGauge *gauge = g_new(HdSheetGauge, 1);
    *gauge = (HdSheetGauge){hd_tr(field->label), is_pool && shows_pools ? hd_field_show(field, top) : NULL,
                            g_ptr_array_new_with_free_func(g_free)};
    for (int i = 1; i <= (int)steps; i++)
        g_ptr_array_add(gauge->boxes, hd_format_number(state.min + i * state.step, 2));
    return gauge;
}

static gboolean add_gauges(HdPlaySheet *sheet, const HdOrder *order, GError **error)
{
    g_autoptr(HdSetup) setup = hd_casting_setup(order, order->weaves->pdata[0], error);
    if (!setup)
        return FALSE;
    const HdCaster *caster = setup->caster;
    const HdFields *fields = &hd_grimoire_rulebook(order->grimoire)->fields[HD_OWNER_CASTER];
    gboolean shows_pools = !hd_order_hides_numbers(order) && hd_privacy_shows_sheet(order, caster);
    sheet->name = hd_privacy_names(order, caster) ? g_strdup(caster->name) : NULL;
    for (guint i = 0; i < fields->n; i++) {
        if (!fields->at[i]->gauge || fields->at[i]->kind != HD_KIND_NUMBER)
            continue;
        HdFieldState state = hd_setup_get(setup, (HdFieldRef){fields->at[i], 0});
        if (state.shown)
            g_ptr_array_add(sheet->gauges, gauge_new(fields->at[i], state, shows_pools));
    }
    return TRUE;
}

static gboolean add_entries(HdPlaySheet *sheet, const HdOrder *order, HdProgress progress, GError **error)
{
    GHashTable *knows =
        order->caster && g_hash_table_size(order->caster->knows) > 0 ? order->caster->knows : NULL;
    for (guint i = 0; i < order->weaves->len; i++) {
        const HdWeave *weave = order->weaves->pdata[i];
        if (!hd_progress_step(progress, i, order->weaves->len, error))
            return FALSE;
        if (knows && !g_hash_table_contains(knows, weave->name))
            continue;
        g_autoptr(HdEntry) entry = hd_entry_new(order, weave, HD_DEPTH_CARD, error);
        if (!entry)
            return FALSE;
        if (knows || !entry->blocked || !order->caster)
            g_ptr_array_add(sheet->entries, g_steal_pointer(&entry));
    }
    return TRUE;
}

static gboolean add_sheet(GPtrArray *sheets, const HdOrder *order, const HdCaster *caster,
                          HdProgress progress, GError **error)
{
    HdPlaySheet *sheet = g_new(HdPlaySheet, 1);
    *sheet = (HdPlaySheet){NULL, g_ptr_array_new_with_free_func((GDestroyNotify)gauge_free),
                           g_ptr_array_new_with_free_func((GDestroyNotify)hd_entry_free)};
    g_ptr_array_add(sheets, sheet);
    HdOrder theirs = *order;
    theirs.caster = (HdCaster *)caster;
    return add_gauges(sheet, &theirs, error) && add_entries(sheet, &theirs, progress, error);
}

GPtrArray *hd_play_sheets_gather(const HdOrder *order, HdProgress progress, GError **error)
{
    g_autoptr(GPtrArray) sheets = g_ptr_array_new_with_free_func((GDestroyNotify)sheet_free);
    guint n = order->caster ? 0 : hd_grimoire_n_casters(order->grimoire);
    for (guint i = 0; i < n; i++) {
        const HdCaster *caster = hd_grimoire_caster(order->grimoire, i);
        if (caster->player && !add_sheet(sheets, order, caster, hd_progress_nth(progress, i, n), error))
            return NULL;
    }
    if (sheets->len == 0 && !add_sheet(sheets, order, order->caster, progress, error))
        return NULL;
    return g_steal_pointer(&sheets);
}
