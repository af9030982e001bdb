/* One grimoire's window: the header bar, the four views and the panes beside them. */
#pragma once

#include "document.h"
#include "draft.h"

#define HD_TYPE_WINDOW (hd_window_get_type())
G_DECLARE_FINAL_TYPE(HdWindow, hd_window, HD, WINDOW, AdwApplicationWindow)

/* `etag` is that of the document's file, or NULL. */
HdWindow *hd_window_new(GtkApplication *application, HdDocument *document, const char *etag);
/* The same in two steps, so that the widgets can be made while a file is read. A blank window belongs to no
 * application, and may only be filled or destroyed. */
HdWindow *hd_window_new_blank(void);
void hd_window_fill(HdWindow *self, GtkApplication *application, HdDocument *document, const char *etag);

/* Those from reading the file, of which there may be none. */
void hd_window_show_warnings(HdWindow *self, GPtrArray *warnings);
void hd_window_warn(HdWindow *self, const char *title, const char *detail);
/* See hd_save_controller_resume_draft(). */
void hd_window_resume_draft(HdWindow *self, HdDraft *draft);
