/* "Make it castable": the smallest changes, of one move or two, that unblock a weave or bring it to a chosen
 * chance. The work is bounded by a count of readings, so the same question always has the same answer. */
#pragma once

#include "move.h"
#include "reading.h"

enum { HD_MAX_FIXES = 6 };

typedef struct {
    guint n_moves;
    HdMove moves[2];
    GStrv words; /* a translated instruction for each move */
    HdSide sides;
    HdSetup *setup; /* with the moves made: hd_setup_commit() applies the fix as one edit */
    HdReading *reading;
} HdFix;

typedef enum {
    HD_FIXES_NEEDLESS, /* the weave is there already */
    HD_FIXES_REACH,    /* every fix gets it there */
    HD_FIXES_NEARER,   /* nothing this small does, but every fix is a step towards it */
    HD_FIXES_NONE,
} HdFixesVerdict;

/* Owns all that it points to. */
typedef struct {
    HdSetup *setup; /* as it was asked about */
    HdFixesVerdict verdict;
    GPtrArray *fixes; /* HdFix, the smallest first, but those that change the caster last */
} HdFixes;

/* A `chance` of 0 asks only that the weave can be cast with some hope. Safe on any thread. */
HdFixes *hd_fixes_search(const HdSetup *setup, double chance, GCancellable *cancellable, GError **error);
void hd_fixes_free(HdFixes *fixes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdFixes, hd_fixes_free)

/* The chances that are offered as aims, ascending from 0; and the position of the one to offer first. */
extern const double hd_fix_aims[6];
guint hd_fix_first_aim(const HdReading *reading);
