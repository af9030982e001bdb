#include "sweep.h"

#include <glib/gi18n-lib.h>

#include "csv-cells.h"

HdSweep *hd_sweep_new(const HdRulebook *rulebook)
{
    HdSweep *sweep = g_new0(HdSweep, 1);
    sweep->setups = g_ptr_array_new_with_free_func((GDestroyNotify)hd_setup_free);
    sweep->axes = g_ptr_array_new_with_free_func((GDestroyNotify)hd_axis_free);
    sweep->measures = g_array_new(FALSE, FALSE, sizeof(HdMeasure));
    sweep->messages = g_string_chunk_new(1024);
    hd_sweep_add_measure(sweep, &(HdMeasure){HD_MEASURE_COST, rulebook->cost});
    hd_sweep_add_measure(sweep, &(HdMeasure){HD_MEASURE_SUCCESS});
    hd_sweep_add_measure(sweep, &(HdMeasure){HD_MEASURE_DRAIN, rulebook->drain});
    return sweep;
}

void hd_sweep_free(HdSweep *sweep)
{
    g_ptr_array_unref(sweep->axes);
    g_ptr_array_unref(sweep->setups);
    g_array_unref(sweep->measures);
    g_string_chunk_free(sweep->messages);
    g_free(sweep->points);
    g_free(sweep->values);
    g_free(sweep);
}

guint hd_sweep_add_measure(HdSweep *sweep, const HdMeasure *measure)
{
    for (guint i = 0; i < sweep->measures->len; i++)
        if (hd_measure_equal(&g_array_index(sweep->measures, HdMeasure, i), measure))
            return i;
    g_array_append_vals(sweep->measures, measure, 1);
    return sweep->measures->len - 1;
}
#include "viewpoint.h"

static const HdAxis *axis_at(const HdSweep *sweep, guint axis)
{
    return sweep->axes->pdata[axis];
}

guint hd_sweep_series(const HdSweep *sweep, guint point)
{
    return point / (sweep->n_points / sweep->setups->len);
}

guint hd_sweep_position(const HdSweep *sweep, guint point, guint axis)
{
    for (guint i = axis + 1; i < sweep->axes->len; i++)
        point /= axis_at(sweep, i)->values->len;
    return point % axis_at(sweep, axis)->values->len;
}

static double coordinate(const HdSweep *sweep, guint point, guint axis)
{
    return g_array_index(axis_at(sweep, axis)->values, double, hd_sweep_position(sweep, point, axis));
}

double hd_sweep_value(const HdSweep *sweep, guint point, guint measure)
{
    return sweep->values[(gsize)point * sweep->measures->len + measure];
}

static gboolean count_points(HdSweep *sweep, GError **error)
{
    double n = sweep->setups->len;
    for (guint i = 0; i < sweep->axes->len; i++) {
        n *= axis_at(sweep, i)->values->len;
        for (guint j = 0; j < i; j++) {
            if (hd_field_ref_equal(axis_at(sweep, i)->ref, axis_at(sweep, j)->ref)) {
                g_set_error(error, HD_ERROR, HD_ERROR_USAGE, _("%s is varied twice"),
                            axis_at(sweep, i)->path);
                return FALSE;
            }
        }
    }
    if (!hd_sweep_check_size(n, error))
        return FALSE;
    sweep->n_points = (guint)n;
    return TRUE;
}

/* Sets only what differs from the point before, unless the setup is `fresh`. */
static void move_to(const HdSweep *sweep, HdSetup *setup, guint point, gboolean fresh)
{
    for (guint i = 0; i < sweep->axes->len; i++)
        if (fresh || coordinate(sweep, point, i) != coordinate(sweep, point - 1, i))
            hd_setup_set(setup, axis_at(sweep, i)->ref, coordinate(sweep, point, i));
}

static gboolean is_clamped(const HdSweep *sweep, const HdSetup *setup, guint point)
{
    for (guint i = 0; i < sweep->axes->len; i++) {
        HdFieldRef ref = axis_at(sweep, i)->ref;
        if ((ref.field->computed_min || ref.field->computed_max) &&
            hd_setup_get(setup, ref).value != coordinate(sweep, point, i))
            return TRUE;
    }
    return FALSE;
}

static gboolean read_point(HdSweep *sweep, const HdSetup *setup, guint point, HdReadFlags flags,
                           GError **error)
{
    g_autoptr(GError) fault = NULL;
    g_autoptr(HdReading) reading = hd_reading_new(setup, flags, sweep->tolerant ? &fault : error);
    if (!reading && !sweep->tolerant)
        return FALSE;
    double *values = sweep->values + (gsize)point * sweep->measures->len;
    for (guint i = 0; i < sweep->measures->len; i++)
        values[i] =
            reading ? hd_measure_of(&g_array_index(sweep->measures, HdMeasure, i), setup, reading) : NAN;
    if (!reading || reading->n_blockers)
        sweep->points[point].blocker = g_string_chunk_insert_const(
            sweep->messages, reading ? reading->blockers[0].message : fault->message);
    if (reading && reading->n_blockers)
        sweep->points[point].blocker_id = reading->blockers[0].id;
    sweep->points[point].clamped = is_clamped(sweep, setup, point);
    return TRUE;
}

static gboolean needs_figures(const HdSweep *sweep)
{
    for (guint i = 0; i < sweep->measures->len; i++)
        if (g_array_index(sweep->measures, HdMeasure, i).kind == HD_MEASURE_FIGURE)
            return TRUE;
    return FALSE;
}

gboolean hd_sweep_run(HdSweep *sweep, HdReadFlags flags, GCancellable *cancellable, GError **error)
{
    if (!count_points(sweep, error))
        return FALSE;
    sweep->points = g_new0(HdSweepPoint, sweep->n_points);
    sweep->values = g_new(double, (gsize)sweep->n_points * sweep->measures->len);
    if (!needs_figures(sweep))
        flags |= HD_READ_BRIEF;

    guint point = 0;
    for (guint series = 0; series < sweep->setups->len; series++) {
        g_autoptr(HdSetup) setup = hd_setup_copy(sweep->setups->pdata[series]);
        for (guint i = 0; i < sweep->n_points / sweep->setups->len; i++, point++) {
            move_to(sweep, setup, point, i == 0);
            if (g_cancellable_set_error_if_cancelled(cancellable, error) ||
                !read_point(sweep, setup, point, flags, error))
                return FALSE;
        }
    }
    return TRUE;
}

int hd_sweep_present(const HdSweep *sweep)
{
    guint point = 0;
    for (guint i = 0; i < sweep->axes->len; i++) {
        const GArray *values = axis_at(sweep, i)->values;
        double own = hd_setup_get(sweep->setups->pdata[0], axis_at(sweep, i)->ref).value;
        guint position = 0;
        while (position < values->len && fabs(g_array_index(values, double, position) - own) > 1e-6)
            position++;
        if (position == values->len)
            return -1;
        point = point * values->len + position;
    }
    return (int)point;
}

HdSetup *hd_sweep_setup(const HdSweep *sweep, guint point)
{
    HdSetup *setup = hd_setup_copy(sweep->setups->pdata[hd_sweep_series(sweep, point)]);
    move_to(sweep, setup, point, TRUE);
    return setup;
}

HdGrimoire *hd_sweep_apply(const HdSweep *sweep, guint point)
{
    g_autoptr(HdSetup) setup = hd_sweep_setup(sweep, point);
    return hd_setup_commit(setup);
}

char *hd_sweep_point_text(const HdSweep *sweep, guint point)
{
    guint series = hd_sweep_series(sweep, point);
    const HdSetup *setup = sweep->setups->pdata[series];
    GString *text = g_string_new(NULL);
    for (guint i = sweep->axes->len; i-- > 0;) {
        HdFieldRef ref = axis_at(sweep, i)->ref;
        g_autofree char *label = hd_field_ref_label(hd_grimoire_rulebook(setup->grimoire), ref);
        g_autofree char *value = hd_field_show(ref.field, coordinate(sweep, point, i));
        g_string_append_printf(text, _("%s: %s"), label, value);
        g_string_append(text, i > 0 ? " · " : "");
    }
    if (series > 0)
        g_string_append_printf(text, " · %s", setup->caster->name);
    return g_string_free(text, FALSE);
}

static void write_header(const HdSweep *sweep, GString *csv)
{
    if (sweep->by_caster)
        hd_csv_text(csv, "caster");
    for (guint i = 0; i < sweep->axes->len; i++)
        hd_csv_text(csv, axis_at(sweep, i)->path);
    for (guint i = 0; i < sweep->measures->len; i++) {
        g_autofree char *id = hd_measure_id(&g_array_index(sweep->measures, HdMeasure, i));
        hd_csv_text(csv, id);
    }
    hd_csv_end_row(csv);
}

static void write_coordinate(GString *csv, const HdField *field, double value)
{
    if (field->kind == HD_KIND_NUMBER) {
        hd_csv_number(csv, value);
    } else {
        g_autofree char *text = hd_field_write(field, value);
        hd_csv_text(csv, text);
    }
}

GString *hd_sweep_csv(const HdSweep *sweep)
{
    GString *csv = g_string_new(NULL);
    write_header(sweep, csv);
    for (guint point = 0; point < sweep->n_points; point++) {
        const HdSetup *setup = sweep->setups->pdata[hd_sweep_series(sweep, point)];
        if (sweep->by_caster)
            hd_csv_text(csv, setup->caster->name ? setup->caster->name : "");
        for (guint i = 0; i < sweep->axes->len; i++)
            write_coordinate(csv, axis_at(sweep, i)->ref.field, coordinate(sweep, point, i));
        for (guint i = 0; i < sweep->measures->len; i++)
            hd_csv_number(csv, hd_sweep_value(sweep, point, i));
        hd_csv_end_row(csv);
    }
    return csv;
}

GPtrArray *hd_setups_for_casters(const HdSetup *setup, guint most)
{
    GPtrArray *setups = g_ptr_array_new_with_free_func((GDestroyNotify)hd_setup_free);
    g_ptr_array_add(setups, hd_setup_copy(setup));
    for (guint i = 0; i < hd_grimoire_n_casters(setup->grimoire) && setups->len < most; i++) {
        const HdCaster *caster = hd_grimoire_caster(setup->grimoire, i);
        if (caster->id != setup->caster->id)
            g_ptr_array_add(setups, hd_viewpoint_swap(setup, caster));
    }
    return setups;
}
