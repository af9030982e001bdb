/* Showing a dialog, and those in which the window reports a failure or asks a question. All text is plain. */
#pragma once

#include <adwaita.h>

/* Shows a window of Heddle's own, no larger than the one that it is transient for. Escape closes it. */
void hd_dialog_present(gpointer dialog);

void hd_alert(GtkWindow *parent, const char *heading, const char *body);
/* With `lines` in a list that scrolls. */
void hd_alert_with_list(GtkWindow *parent, const char *heading, const GPtrArray *lines);

/* Offers Cancel, "destroy" and "proceed", which is the default; a NULL label leaves one out. `answered` is a
 * handler of the dialog's "response" that gets `object` first, and is not called once that is gone. Returns
 * the dialog. */
GObject *hd_ask(GtkWindow *parent, const char *heading, const char *body, const char *destroy,
                const char *proceed, GCallback answered, gpointer object);
