#include "default-axes.h"

#include "sweep.h"

enum { TRIED_VALUES = 8, TRIED_CASTERS = 4 };

/* A slope over many values tells more than one cliff, however high; a blocker is only a cliff. */
static double score(const HdSetup *setup, HdFieldRef ref, GCancellable *cancellable)
{
    HdFieldState state = hd_setup_get(setup, ref);
    g_autoptr(HdSweep) sweep = hd_sweep_new(hd_grimoire_rulebook(setup->grimoire));
    g_ptr_array_extend_and_steal(sweep->setups, hd_setups_for_casters(setup, TRIED_CASTERS));
    g_ptr_array_add(sweep->axes, hd_axis_new(setup, ref, state.min, state.max, TRIED_VALUES));
    if (!hd_sweep_run(sweep, HD_READ_UNTRANSLATED, cancellable, NULL))
        return 0;

    double total = 0;
    for (guint i = 1; i < sweep->n_points; i++) {
        if (hd_sweep_position(sweep, i, 0) == 0)
            continue;
        double change =
            fabs(hd_sweep_value(sweep, i, HD_SWEEP_SUCCESS) - hd_sweep_value(sweep, i - 1, HD_SWEEP_SUCCESS));
        gboolean cliff = sweep->points[i].blocker || sweep->points[i - 1].blocker;
        total += sqrt(change) * (cliff ? 0.02 : 1);
    }
    /* A click applies the point, which should seldom change the rules for everyone unasked. */
    return total * (ref.field->owner == HD_OWNER_HOUSE ? 0.1 : ref.field->rare ? 0.5 : 1);
}

static gboolean is_weaves(HdFieldRef ref)
{
    return ref.field->owner == HD_OWNER_WEAVE || ref.field->owner == HD_OWNER_THREAD;
}

/* The best but for `taken`, favouring the weave's own fields if nothing is taken, else the other side's. */
static HdFieldRef best(const GArray *refs, const double *scores, HdFieldRef taken)
{
    gboolean favour_weave = !taken.field || !is_weaves(taken);
    HdFieldRef found = {0};
    double highest = -1;
    for (guint i = 0; i < refs->len; i++) {
        HdFieldRef ref = g_array_index(refs, HdFieldRef, i);
        double weight = ref.field->kind != HD_KIND_NUMBER ? 0.01 : is_weaves(ref) == favour_weave ? 4 : 1;
        if (scores[i] * weight > highest && !hd_field_ref_equal(ref, taken)) {
            highest = scores[i] * weight;
            found = ref;
        }
    }
    return found;
}

void hd_default_axes(const HdSetup *setup, HdFieldRef *across, HdFieldRef *up, GCancellable *cancellable)
{
    g_autoptr(GArray) refs = hd_axis_fields(setup);
    g_autofree double *scores = g_new(double, refs->len);
    for (guint i = 0; i < refs->len; i++)
        scores[i] = score(setup, g_array_index(refs, HdFieldRef, i), cancellable);
    *across = best(refs, scores, (HdFieldRef){0});
    *up = best(refs, scores, *across);
}
