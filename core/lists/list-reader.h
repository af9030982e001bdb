/* The weaves that a list makes, and all that there is to say of its rows. */
#pragma once

#include "grimoire.h"
#include "list-plan.h"

typedef struct {
    HdGrimoire *weaves; /* to be the `from` of hd_import_apply() */
    GPtrArray *faults;  /* "file:line: …" for each bad cell, whose row makes no weave */
    GPtrArray *remarks; /* likewise, for what was passed over or renamed */
    guint n_bad_rows;
} HdListResult;

/* Fails only if no column has the names, or there are too many weaves. */
HdListResult *hd_list_read(const HdListPlan *plan, const HdGrimoire *into, GError **error);
void hd_list_result_free(HdListResult *result);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdListResult, hd_list_result_free)
