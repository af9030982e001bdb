#include "sweep-plan.h"

#include <glib/gi18n-lib.h>

#include "default-axes.h"

enum { CURVE_VALUES = 100, HEAT_VALUES = 50, PROBE_VALUES = 12, MOST_PROBES = 5 };

static void choose_fields(HdSweepPlan *plan, const HdSetup *setup, GCancellable *cancellable)
{
    if (hd_field_ref_equal(plan->across.ref, plan->up.ref))
        plan->up = (HdSweepPlanAxis){0};
    if (plan->across.ref.field && plan->up.ref.field)
        return;
    HdFieldRef first;
    HdFieldRef second;
    hd_default_axes(setup, &first, &second, cancellable);
    if (!plan->across.ref.field)
        plan->across.ref = hd_field_ref_equal(first, plan->up.ref) ? second : first;
    if (!plan->up.ref.field)
        plan->up.ref = hd_field_ref_equal(second, plan->across.ref) ? first : second;
}

static GPtrArray *setups_of(const HdSweepPlan *plan, const HdSetup *setup)
{
    return hd_setups_for_casters(setup, plan->each_caster && !plan->heat ? HD_MOST_CURVES : 1);
}

static void open_range(HdSweepPlanAxis *axis, const GPtrArray *setups)
{
    for (guint i = 0; i < setups->len && axis->ref.field && !axis->ranged; i++) {
        HdFieldState state = hd_setup_get(setups->pdata[i], axis->ref);
        axis->from = i ? MIN(axis->from, state.min) : state.min;
        axis->to = i ? MAX(axis->to, state.max) : state.max;
    }
}

static HdSweep *run(const HdSweepPlan *plan, const HdSetup *setup, guint most, GCancellable *cancellable,
                    GError **error)
{
    g_autoptr(HdSweep) sweep = hd_sweep_new(hd_grimoire_rulebook(setup->grimoire));
    g_ptr_array_extend_and_steal(sweep->setups, setups_of(plan, setup));
    sweep->by_caster = sweep->setups->len > 1;
    sweep->tolerant = TRUE;
    hd_sweep_add_measure(sweep, &plan->measure);
    if (plan->heat)
        g_ptr_array_add(sweep->axes, hd_axis_new(setup, plan->up.ref, plan->up.from, plan->up.to, most));
    g_ptr_array_add(sweep->axes,
                    hd_axis_new(setup, plan->across.ref, plan->across.from, plan->across.to, most));
    return hd_sweep_run(sweep, HD_READ_ALL, cancellable, error) ? g_steal_pointer(&sweep) : NULL;
}

static gboolean is_wide(const HdSweepPlanAxis *axis)
{
    const HdField *field = axis->ref.field;
    return !axis->ranged && field->kind == HD_KIND_NUMBER &&
           (axis->to - axis->from) / field->step > PROBE_VALUES;
}

/* The last position along an axis at which the measure still moves; 0 if it never does. */
static guint last_change(const HdSweep *probe, guint index, guint measure)
{
    const HdAxis *innermost = probe->axes->pdata[probe->axes->len - 1];
    guint stride = index + 1 < probe->axes->len ? innermost->values->len : 1;
    guint last = 0;
    for (guint i = stride; i < probe->n_points; i++) {
        double value = hd_sweep_value(probe, i, measure);
        double before = hd_sweep_value(probe, i - stride, measure);
        if (!isnan(value) != !isnan(before) || fabs(value - before) > 1e-4)
            last = MAX(last, hd_sweep_position(probe, i, index));
    }
    return last;
}

/* Cuts off a long flat end, and says whether it did. */
static gboolean trim(HdSweepPlanAxis *axis, const HdSweep *probe, guint index, guint measure)
{
    const GArray *values = ((const HdAxis *)probe->axes->pdata[index])->values;
    guint last = last_change(probe, index, measure);
    if (!is_wide(axis) || last == 0 || last + 1 >= values->len)
        return FALSE;
    double end =
        MAX(g_array_index(values, double, last + 1), hd_setup_get(probe->setups->pdata[0], axis->ref).value);
    if (end - axis->from > 0.7 * (axis->to - axis->from))
        return FALSE;
    axis->to = end;
    return TRUE;
}

static void choose_ranges(HdSweepPlan *plan, const HdSetup *setup, GCancellable *cancellable)
{
    g_autoptr(GPtrArray) setups = setups_of(plan, setup);
    open_range(&plan->across, setups);
    open_range(&plan->up, setups);
    for (guint i = 0; i < MOST_PROBES && (is_wide(&plan->across) || (plan->heat && is_wide(&plan->up)));
         i++) {
        g_autoptr(HdSweep) probe = run(plan, setup, PROBE_VALUES, cancellable, NULL);
        if (!probe)
            return;
        guint measure = hd_sweep_add_measure(probe, &plan->measure);
        gboolean across = trim(&plan->across, probe, probe->axes->len - 1, measure);
        gboolean up = plan->heat && trim(&plan->up, probe, 0, measure);
        if (!across && !up)
            return;
    }
}

HdSweep *hd_sweep_plan_run(HdSweepPlan *plan, const HdSetup *setup, GCancellable *cancellable, GError **error)
{
    g_autoptr(HdReading) present = hd_reading_new(setup, HD_READ_ALL, error);
    if (!present)
        return NULL;
    choose_fields(plan, setup, cancellable);
    if (!plan->across.ref.field || (plan->heat && !plan->up.ref.field)) {
        g_set_error_literal(error, HD_ERROR, HD_ERROR_USAGE, _("This weave has too few fields to vary."));
        return NULL;
    }
    choose_ranges(plan, setup, cancellable);
    return run(plan, setup, plan->heat ? HEAT_VALUES : CURVE_VALUES, cancellable, error);
}

static void move_axis(HdSweepPlanAxis *axis, const HdRulebook *old, const HdSetup *setup)
{
    g_autofree char *path = axis->ref.field ? hd_field_ref_path(old, axis->ref) : NULL;
    g_autoptr(GArray) refs = hd_axis_fields(setup);
    for (guint i = 0; path && i < refs->len; i++) {
        HdFieldRef ref = g_array_index(refs, HdFieldRef, i);
        g_autofree char *own = hd_field_ref_path(hd_grimoire_rulebook(setup->grimoire), ref);
        if (strcmp(own, path) == 0) {
            axis->ref = ref;
            return;
        }
    }
    *axis = (HdSweepPlanAxis){0};
}

void hd_sweep_plan_move(HdSweepPlan *plan, const HdRulebook *old, const HdSetup *setup)
{
    g_autofree char *id = hd_measure_id(&plan->measure);
    if (!hd_measure_find(setup->grimoire, id, &plan->measure, NULL))
        plan->measure = (HdMeasure){HD_MEASURE_SUCCESS};
    move_axis(&plan->across, old, setup);
    move_axis(&plan->up, old, setup);
}
