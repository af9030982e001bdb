/* Taking a rulebook's files, its parents' too, wherever a grimoire goes. One that is built in needs none. */
#pragma once

#include "rulebook.h"

typedef enum {
    HD_CARRY_MISSING, /* those that would not be found from there */
    HD_CARRY_ALL,     /* those in the user's own folder too, for someone else */
} HdCarrying;

/* Copies them into `folder`, which may be NULL for nowhere. Fails, before it writes any, rather than replace
 * a file with other content. `copied` may be NULL. */
gboolean hd_rulebook_carry(const HdRulebook *rulebook, GFile *folder, HdCarrying which, gboolean *copied,
                           GError **error);
/* Whether its file, if it has one, holds it as it is. */
gboolean hd_rulebook_is_saved(const HdRulebook *rulebook);
/* Writes a revised rulebook to its own file. Fails if that holds something other than `expected`. */
gboolean hd_rulebook_save(const HdRulebook *rulebook, GBytes *expected, GError **error);

/* Keeps a copy in a folder of Heddle's own, such as a draft's, and gets it back as the rulebook of
 * `original`. */
gboolean hd_rulebook_keep(const HdRulebook *rulebook, GFile *folder, GError **error);
HdRulebook *hd_rulebook_restore(GFile *folder, GFile *original, GError **error);

/* The same in the user's cache, so that a grimoire still opens while its rulebook's file is broken. The
 * second gives NULL if that file was never seen whole. */
void hd_rulebook_remember_as_good(const HdRulebook *rulebook);
HdRulebook *hd_rulebook_last_good(GFile *file);
