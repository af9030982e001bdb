/* The real window, at 1366 × 768, with its frames timed. For benchmarks. */
#pragma once

#include "document.h"

/* Starts the program on `file`; if that is NULL, on the first starter. */
GtkApplication *hd_timed_start(GFile *file);

/* The first widget of that type that is on show in `widget`, or NULL. */
gpointer hd_timed_find(GtkWidget *widget, GType type);

/* Waits for the window's next frame, and returns the milliseconds of work in it. */
double hd_timed_frame(GtkWidget *window);
/* How many frames have been drawn by the windows that have been waited on. */
guint hd_timed_n_frames(void);

/* Steps the first thread's strength round its lowest five values. */
void hd_timed_edit(HdDocument *document, guint number);
/* Until the detailed plait is on show. */
void hd_timed_await_plait(GtkWidget *window);
/* The median work of an edit to a window at rest and of the frame that follows, without the wait for the
 * frame clock. `elapsed`, which may be NULL, gets the median with that wait and all that GTK does during it.
 */
double hd_timed_edits(GtkWidget *window, double *elapsed);
