/* A copy of one window's unsaved work, for after a crash. It is a folder under the user's data folder that
 * holds the grimoire, any house rules that are being tried, where it came from and, unless it is built in,
 * the rulebook that it was last read under. The folder is locked while a running Heddle owns it.
 *
 * Signal: "failed" (const char *message), the first time in a row that it cannot be written. */
#pragma once

#include "loading.h"

#define HD_TYPE_DRAFT (hd_draft_get_type())
G_DECLARE_FINAL_TYPE(HdDraft, hd_draft, HD, DRAFT, GObject)

HdDraft *hd_draft_new(void);

/* Writes these soon, off the main thread. All but `grimoire` may be NULL. */
void hd_draft_keep(HdDraft *self, const HdGrimoire *grimoire, const HdGrimoire *tried, GFile *file,
                   const char *etag);
/* Starts writing without the usual delay and, if `wait`, returns once all that it was given is written. */
void hd_draft_flush(HdDraft *self, gboolean wait);
/* There is nothing unsaved. */
void hd_draft_drop(HdDraft *self);

/* The drafts that no running Heddle owns, which now belong to this one. */
GPtrArray *hd_draft_claim_abandoned(void);
HdLoaded *hd_draft_read(HdDraft *self, GError **error);
/* Moves one that cannot be read to where it is kept but not offered again, and returns its path. */
char *hd_draft_set_aside(HdDraft *self);
