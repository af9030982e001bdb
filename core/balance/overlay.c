#include "overlay.h"

#include <glib/gi18n-lib.h>

#include "csv-cells.h"
#include "default-axes.h"

static HdRulebook *rulebook_of(const HdSetup *setup)
{
    return hd_grimoire_rulebook(setup->grimoire);
}

static HdOverlayRow *row_for(HdOverlay *overlay, const HdDifference *difference)
{
    guint place = 0;
    for (; place < overlay->rows->len; place++) {
        HdOverlayRow *row = &g_array_index(overlay->rows, HdOverlayRow, place);
        if (row->first->part == difference->part && g_str_equal(row->first->label, difference->label))
            return row;
        if (row->first->part > difference->part)
            break;
    }
    HdOverlayRow row = {difference, g_new0(const HdDifference *, overlay->setups->len - 1)};
    g_array_insert_val(overlay->rows, place, row);
    return &g_array_index(overlay->rows, HdOverlayRow, place);
}

static gboolean add_rows(HdOverlay *overlay, GCancellable *cancellable, GError **error)
{
    for (guint i = 1; i < overlay->setups->len; i++) {
        GPtrArray *differences =
            hd_compare(overlay->setups->pdata[0], overlay->setups->pdata[i],
                       HD_COMPARE_FIELDS | HD_COMPARE_ENDURANCE | HD_COMPARE_WORTH, cancellable, error);
        if (!differences)
            return FALSE;
        g_ptr_array_add(overlay->comparisons, differences);
        for (guint j = 0; j < differences->len; j++) {
            HdOverlayRow *row = row_for(overlay, differences->pdata[j]);
            row->others[i - 1] = differences->pdata[j];
            row->differs |= row->others[i - 1]->weight > 0;
        }
    }
    return TRUE;
}

/* The plan as it applies to another setup, whose field is open if it has none like that. */
static HdSweepPlan plan_for(const HdOverlay *overlay, HdSweepPlan plan, guint index)
{
    const HdSetup *first = overlay->setups->pdata[0], *other = overlay->setups->pdata[index];
    /* A choice's values mean something else under another rulebook. */
    if (rulebook_of(first) != rulebook_of(other) && plan.across.ref.field->choices)
        plan.across.ref.field = NULL;
    hd_sweep_plan_move(&plan, rulebook_of(first), other);
    return plan;
}

static gboolean all_have(const HdOverlay *overlay, HdFieldRef ref)
{
    for (guint i = 0; ref.field && i < overlay->setups->len; i++)
        if (!plan_for(overlay, (HdSweepPlan){.across.ref = ref}, i).across.ref.field)
            return FALSE;
    return ref.field != NULL;
}

static void choose_field(HdOverlay *overlay, GCancellable *cancellable)
{
    overlay->fields = hd_axis_fields(overlay->setups->pdata[0]);
    for (guint i = overlay->fields->len; i-- > 0;)
        if (!all_have(overlay, g_array_index(overlay->fields, HdFieldRef, i)))
            g_array_remove_index(overlay->fields, i);
    if (overlay->fields->len == 0 || all_have(overlay, overlay->plan.across.ref))
        return;
    HdFieldRef across, up;
    hd_default_axes(overlay->setups->pdata[0], &across, &up, cancellable);
    overlay->plan.across =
        (HdSweepPlanAxis){all_have(overlay, across) ? across
                          : all_have(overlay, up)   ? up
                                                    : g_array_index(overlay->fields, HdFieldRef, 0)};
}

static HdSweep *sweep_like_first(const HdOverlay *overlay, HdFieldRef ref, guint index)
{
    const HdSetup *setup = overlay->setups->pdata[index];
    const HdAxis *model = ((const HdSweep *)overlay->sweeps->pdata[0])->axes->pdata[0];
    HdSweep *sweep = hd_sweep_new(rulebook_of(setup));
    sweep->tolerant = TRUE;
    g_ptr_array_add(sweep->setups, hd_setup_copy(setup));
    g_ptr_array_add(sweep->axes, g_memdup2(&(HdAxis){ref, g_strdup(model->path), g_array_copy(model->values)},
                                           sizeof *model));
    return sweep;
}

static gboolean add_sweeps(HdOverlay *overlay, GCancellable *cancellable, GError **error)
{
    overlay->plan.heat = overlay->plan.each_caster = FALSE;
    g_autofree char *id = hd_measure_id(&overlay->plan.measure);
    for (guint i = 0; i < overlay->setups->len; i++) {
        const HdSetup *setup = overlay->setups->pdata[i];
        HdSweep *sweep = i ? sweep_like_first(overlay, plan_for(overlay, overlay->plan, i).across.ref, i)
                           : hd_sweep_plan_run(&overlay->plan, setup, cancellable, error);
        if (!sweep)
            return FALSE;
        g_ptr_array_add(overlay->sweeps, sweep);
        /* A measure that was kept only later is asked of the earlier setups too. */
        HdMeasure measure = overlay->plan.measure;
        gboolean has_it = rulebook_of(setup) == rulebook_of(overlay->setups->pdata[0]) ||
                          hd_measure_find(setup->grimoire, id, &measure, NULL);
        guint place = has_it ? hd_sweep_add_measure(sweep, &measure) : G_MAXUINT;
        g_array_append_val(overlay->measures, place);
        if (i && !hd_sweep_run(sweep, HD_READ_ALL, cancellable, error))
            return FALSE;
    }
    return TRUE;
}

static void row_clear(gpointer row)
{
    g_free(((HdOverlayRow *)row)->others);
}

HdOverlay *hd_overlay_new(GPtrArray *setups, HdSweepPlan plan, GCancellable *cancellable, GError **error)
{
    g_autoptr(HdOverlay) overlay = g_new(HdOverlay, 1);
    *overlay = (HdOverlay){.setups = g_ptr_array_ref(setups),
                           .comparisons = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref),
                           .rows = g_array_new(FALSE, FALSE, sizeof(HdOverlayRow)),
                           .plan = plan,
                           .sweeps = g_ptr_array_new_with_free_func((GDestroyNotify)hd_sweep_free),
                           .measures = g_array_new(FALSE, FALSE, sizeof(guint))};
    g_array_set_clear_func(overlay->rows, row_clear);
    choose_field(overlay, cancellable);
    gboolean done = add_rows(overlay, cancellable, error) &&
                    (overlay->fields->len == 0 || add_sweeps(overlay, cancellable, error));
    return done ? g_steal_pointer(&overlay) : NULL;
}

void hd_overlay_free(HdOverlay *overlay)
{
    g_array_unref(overlay->rows);
    g_array_unref(overlay->fields);
    g_array_unref(overlay->measures);
    g_ptr_array_unref(overlay->sweeps);
    g_ptr_array_unref(overlay->comparisons);
    g_ptr_array_unref(overlay->setups);
    g_free(overlay);
}

GStrv hd_overlay_names(const HdOverlay *overlay)
{
    HdSetup *const *setups = (HdSetup *const *)overlay->setups->pdata;
    GStrv names = g_new0(char *, overlay->setups->len + 1);
    for (guint i = 0; i < overlay->setups->len; i++) {
        guint n_alike = 0;
        for (guint j = 0; j < overlay->setups->len; j++)
            n_alike += g_str_equal(setups[i]->weave->name, setups[j]->weave->name);
        /* Translators: a weave's name, and which of the pinned weaves it is */
        names[i] = i && n_alike > 1 ? g_strdup_printf(_("%s (pin %u)"), setups[i]->weave->name, i)
                                    : g_strdup(setups[i]->weave->name);
    }
    return names;
}

GString *hd_overlay_csv(const HdOverlay *overlay)
{
    g_auto(GStrv) names = hd_overlay_names(overlay);
    g_autofree char *id = hd_measure_id(&overlay->plan.measure);
    GString *csv = g_string_new("weave,");
    for (guint i = 0; i < overlay->sweeps->len; i++) {
        const HdSweep *sweep = overlay->sweeps->pdata[i];
        const HdAxis *axis = sweep->axes->pdata[0];
        guint measure = g_array_index(overlay->measures, guint, i);
        if (i == 0) {
            hd_csv_text(csv, axis->path);
            hd_csv_text(csv, id);
            hd_csv_end_row(csv);
        }
        for (guint point = 0; measure != G_MAXUINT && point < sweep->n_points; point++) {
            double value = g_array_index(axis->values, double, point);
            g_autofree char *written = hd_field_write(axis->ref.field, value);
            hd_csv_text(csv, names[i]);
            if (axis->ref.field->kind == HD_KIND_NUMBER)
                hd_csv_number(csv, value);
            else
                hd_csv_text(csv, written);
            hd_csv_number(csv, hd_sweep_value(sweep, point, measure));
            hd_csv_end_row(csv);
        }
    }
    return csv;
}
