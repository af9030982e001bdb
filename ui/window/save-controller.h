/* Keeps one window's work safe: it saves, keeps a draft, notices when the file changes outside, and asks
 * before the window closes on unsaved changes. It adds win.save, win.save-as, win.overwrite, win.reload and
 * win.discard-draft. */
#pragma once

#include "document.h"
#include "draft.h"
#include "notice.h"

#define HD_TYPE_SAVE_CONTROLLER (hd_save_controller_get_type())
G_DECLARE_FINAL_TYPE(HdSaveController, hd_save_controller, HD, SAVE_CONTROLLER, GObject)

/* The window, which has its document, owns the controller. `etag` is that of the document's file, or NULL. */
HdSaveController *hd_save_controller_new(GtkApplicationWindow *window, HdNotice *notice, const char *etag);
/* The document came from `draft`: says so, and goes on with it. */
void hd_save_controller_resume_draft(HdSaveController *self, HdDraft *draft);
/* See hd_file_watch_look(). */
void hd_save_controller_look(HdSaveController *self);
/* TRUE if the window may close now. Otherwise this asks, and closes it if the answer allows. */
gboolean hd_save_controller_request_close(HdSaveController *self);

/* Its title, else its file's name. */
char *hd_document_display_title(HdDocument *document);
