/* One field that a sweep varies, and the values that it takes. An axis borrows its field from the rulebook.
 */
#pragma once

#include "setup.h"

enum { HD_MAX_SWEEP_POINTS = 250000 };

typedef struct {
    HdFieldRef ref;
    char *path;     /* its heading in CSV */
    GArray *values; /* double; never empty */
} HdAxis;

/* Reads FIELD=A..B[:STEP], FIELD=A,B,C or a bare FIELD, which takes every value. Fails with HD_ERROR_USAGE.
 */
HdAxis *hd_axis_parse(const HdRulebook *rulebook, const char *text, GError **error);

/* For a chart. A number takes about `most` round values from `from` to `to`, ascending, with the setup's own
 * among them if it lies between. A choice or a flag takes all of its values. */
HdAxis *hd_axis_new(const HdSetup *setup, HdFieldRef ref, double from, double to, guint most);

void hd_axis_free(HdAxis *axis);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdAxis, hd_axis_free)

/* The HdFieldRefs that are worth varying in this setup: the weave's, then the caster's, the scene's and the
 * house rules. */
GArray *hd_axis_fields(const HdSetup *setup);
gboolean hd_field_ref_equal(HdFieldRef a, HdFieldRef b);

/* The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is not under `rough`. */
double hd_round_step(double rough);

/* Fails with HD_ERROR_USAGE past the limit. */
gboolean hd_sweep_check_size(double points, GError **error);
