/* Every way in which a grimoire comes to have a window. Where there is an `asker`, which may be NULL, that
 * window gives way to the new one if it holds nothing but an untouched, unsaved grimoire. */
#pragma once

#include "document.h"

/* Raises the file's window if it has one. A rulebook gets a new grimoire to be tried with. A failure is
 * shown. */
void hd_open_file(GtkApplication *application, GFile *file, GtkWindow *asker);
void hd_open_unsaved(GtkApplication *application, HdGrimoire *grimoire, GtkWindow *asker);
/* The same, in the Rulebook view. */
void hd_open_to_design(GtkApplication *application, HdGrimoire *grimoire, GtkWindow *asker);
/* For a start without a file: the grimoire last used, else the first starter. */
void hd_open_default(GtkApplication *application);
/* A window for each draft that a crash left behind. */
void hd_open_drafts(GtkApplication *application);
