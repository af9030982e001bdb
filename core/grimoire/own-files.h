/* The files that a grimoire is read from, which no export may replace. */
#pragma once

#include "grimoire.h"

/* Where an export goes. */
typedef struct {
    GFile *target;
    GFile *grimoire_file; /* never replaced, nor is its rulebook's; may be NULL */
    gboolean replaces;    /* files in a folder that are the user's own, or were edited */
} HdDestination;

/* Fails with HD_ERROR_USAGE if `target` is `file`, where the grimoire is kept, or its rulebook's file, under
 * whatever name or link. `file` may be NULL. */
gboolean hd_own_files_spare(const HdGrimoire *grimoire, GFile *file, GFile *target, GError **error);
