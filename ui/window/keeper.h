/* Keeps one window's work safe: it saves, keeps a draft, notices when the file changes outside, and asks
 * before the window closes on unsaved changes. It adds win.save, win.save-as, win.overwrite, win.reload and
 * win.discard-draft. */
#pragma once

#include "document.h"
#include "draft.h"
#include "notice.h"

#define HD_TYPE_KEEPER (hd_keeper_get_type())
G_DECLARE_FINAL_TYPE(HdKeeper, hd_keeper, HD, KEEPER, GObject)

/* The window, which has its document, owns the keeper. `etag` is that of the document's file, or NULL. */
HdKeeper *hd_keeper_new(GtkApplicationWindow *window, HdNotice *notice, const char *etag);
/* The document came from `draft`: says so, and goes on with it. */
void hd_keeper_resume_draft(HdKeeper *self, HdDraft *draft);
/* See hd_file_watch_look(). */
void hd_keeper_look(HdKeeper *self);
/* TRUE if the window may close now. Otherwise this asks, and closes it if the answer allows. */
gboolean hd_keeper_request_close(HdKeeper *self);

/* Its title, else its file's name. */
char *hd_document_display_title(HdDocument *document);
