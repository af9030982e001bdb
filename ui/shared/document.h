/* An open grimoire: its history, the weave that is selected, the viewpoint and any edit that is being tried.
 * It is the only document state in the window. Widgets send it edits and redraw from it.
 *
 * Signals: "changed" (the grimoire, the selection or the viewpoint), "previewed" (only the preview), "toast"
 * (AdwToast *) and "open" (HdDocument *: another document wants a window). */
#pragma once

#include <adwaita.h>

#include "reading.h"
#include "viewpoint.h"

#define HD_TYPE_DOCUMENT (hd_document_get_type())
G_DECLARE_FINAL_TYPE(HdDocument, hd_document, HD, DOCUMENT, GObject)

/* These take their own reference. */
HdDocument *hd_document_new(HdGrimoire *grimoire);
/* A scratch document for a lesson, which is never saved and never asks to be. */
HdDocument *hd_document_new_for_lesson(HdGrimoire *grimoire, const HdLesson *lesson);
/* Moves a lesson's document on to another lesson, with nothing to undo. */
void hd_document_begin_lesson(HdDocument *self, HdGrimoire *grimoire, const HdLesson *lesson);
/* The document of the window that holds `widget`. */
HdDocument *hd_document_of(GtkWidget *widget);

/* Lent until the next change. The grimoire and the setup are as the last edit left them. */
HdGrimoire *hd_document_get_grimoire(HdDocument *self);
const HdSetup *hd_document_get_setup(HdDocument *self);   /* of an empty weave if none is selected */
const HdWeave *hd_document_get_weave(HdDocument *self);   /* NULL only in a grimoire without weaves */
const HdSetup *hd_document_get_preview(HdDocument *self); /* NULL unless an edit is being tried */
const HdSetup *hd_document_get_shown(HdDocument *self);   /* the preview, else the setup */
const HdLesson *hd_document_get_lesson(HdDocument *self); /* may be NULL */
GFile *hd_document_get_file(HdDocument *self);            /* NULL until it is saved */

/* Selecting is not an undo step, but undo returns to the weave that the step changed. */
void hd_document_select(HdDocument *self, guint weave_id);

/* Who the user is looking as, lent until the next change. Choosing is no edit, and is remembered for the
 * file. A NULL `caster` is whoever usually casts each weave. */
HdViewpoint hd_document_get_viewpoint(HdDocument *self);
void hd_document_cast_as(HdDocument *self, const HdCaster *caster);
/* Whether a change to the scene is for all its weaves, until another weave is selected. */
void hd_document_share_scene(HdDocument *self, gboolean shares);

/* One undo step, named as a menu would ("Add Fire"). Takes `next`, and ends any preview. An edit that changes
 * nothing is no step. */
void hd_document_edit(HdDocument *self, HdGrimoire *next, const char *label);
/* The same, but a quick run of edits with one label to one weave is a single step: typing, or a slider. */
void hd_document_edit_again(HdDocument *self, HdGrimoire *next, const char *label);
/* Shows a changed setup without making it an edit. It is copied; NULL ends the preview. */
void hd_document_preview(HdDocument *self, const HdSetup *setup);
/* Moves the document, history and all, onto a grimoire read again under a changed rulebook. Takes `next`. */
void hd_document_reset(HdDocument *self, HdGrimoire *next);

/* Plain text, never markup. */
void hd_document_toast(HdDocument *self, const char *text);
void hd_document_toast_undo(HdDocument *self, const char *text);
/* The new window takes its own reference to `other`. */
void hd_document_open(HdDocument *self, HdDocument *other);

/* For the window. */

/* Makes this the document that hd_document_of() finds in `window`, which keeps a reference. */
void hd_document_attach(HdDocument *self, GtkWindow *window);

/* The label of the step that would be undone or redone; NULL if there is none. */
const char *hd_document_get_undo_label(HdDocument *self);
const char *hd_document_get_redo_label(HdDocument *self);
void hd_document_undo(HdDocument *self);
void hd_document_redo(HdDocument *self);

/* Whether the content differs from what was saved or, in a new document, from what it began as. */
gboolean hd_document_is_modified(HdDocument *self);
/* `file` holds `saved`. Either may be NULL: for no file, and for content that is in none. */
void hd_document_set_saved(HdDocument *self, GFile *file, const HdGrimoire *saved);
/* Takes `next`, which is what the file now holds, as a step that can be undone. */
void hd_document_reload(HdDocument *self, HdGrimoire *next);
