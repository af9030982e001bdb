/* Keeps a document under the latest good version of its rulebook, when that is a file, and says what that
 * does to it. Adds win.mend, win.show-revision and win.show-rulebook-errors to the notice's window. */
#pragma once

#include "document.h"
#include "notice.h"

#define HD_TYPE_RULEBOOK_WATCH (hd_rulebook_watch_get_type())
G_DECLARE_FINAL_TYPE(HdRulebookWatch, hd_rulebook_watch, HD, RULEBOOK_WATCH, GObject)

/* `notice` shows what is wrong with a broken one, what needs mending and what a reload changed. */
HdRulebookWatch *hd_rulebook_watch_new(HdDocument *document, HdNotice *notice);
/* See hd_file_watch_look(). */
void hd_rulebook_watch_look(HdRulebookWatch *self);

/* Sees to it that a grimoire saved as `file` will find its rulebook as it is now: one that was revised in the
 * window is written. If it takes a copy beside the file, the document moves onto the copy. */
gboolean hd_rulebook_bring_along(HdDocument *document, GFile *file, GError **error);
/* Writes a rulebook that was revised in the window to its own file, which `written` then says. */
gboolean hd_rulebook_save_alone(HdDocument *document, gboolean *written, GError **error);
