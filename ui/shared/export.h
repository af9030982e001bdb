/* The one way that anything but the open grimoire is written from a window: ask where, write on another
 * thread, then show a toast or, on failure, an alert. The grimoire and its rulebook are never written over.
 * An export is finished even if the last window closes. */
#pragma once

#include "chooser.h"
#include "job.h"
#include "own-files.h"

typedef struct {
    /* On another thread. It may set `remark` to a new string for the toast. In a folder, failing with
     * G_IO_ERROR_EXISTS has the user asked whether to replace files. */
    gboolean (*write)(gpointer content, const HdDestination *to, HdProgress progress, char **remark,
                      GError **error);
    GDestroyNotify free_content;
    /* Called as the writing starts and goes on, with a job that can be cancelled, and with NULL once it has
     * ended. May be NULL. */
    void (*show)(GtkWidget *parent, HdJob *job, double share);
} HdExportKind;

/* Takes `content` and `filter`. `name` is the file name to suggest; if it and `filter` are NULL, a folder is
 * asked for. */
void hd_export(GtkWidget *parent, const HdExportKind *kind, gpointer content, const char *title,
               const char *name, GtkFileFilter *filter);
