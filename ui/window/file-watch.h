/* Tells when a file has been written, replaced or removed, once the writer has paused. */
#pragma once

#include <gio/gio.h>

typedef struct HdFileWatch HdFileWatch;

/* Changes count from now. The watch may be freed from within `changed`. */
HdFileWatch *hd_file_watch_new(GFile *file, void (*changed)(gpointer data), gpointer data);
void hd_file_watch_free(HdFileWatch *watch);

/* Looks soon, for file systems that report nothing. */
void hd_file_watch_look(HdFileWatch *watch);
