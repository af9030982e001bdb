/* Asking for a file or a folder in the desktop's own dialog, which starts beside the window's grimoire. */
#pragma once

#include <gtk/gtk.h>

/* Called only if something was chosen and the window is still open. `file` is lent. */
typedef void (*HdChosenFunc)(GtkWidget *parent, GFile *file, gpointer data);

/* `parent` is any widget of the window that asks. `filter`, which is taken, may be NULL. `free_data`, which
 * may be NULL, is called whatever the answer. */
void hd_choose_open(GtkWidget *parent, const char *title, GtkFileFilter *filter, HdChosenFunc chosen,
                    gpointer data, GDestroyNotify free_data);
/* `name` is the file name to suggest, and may hold a user's text. Its suffix is added to a new name that
 * lacks it, after asking if that is the name of a file. */
void hd_choose_save(GtkWidget *parent, const char *title, const char *name, GtkFileFilter *filter,
                    HdChosenFunc chosen, gpointer data, GDestroyNotify free_data);
void hd_choose_folder(GtkWidget *parent, const char *title, HdChosenFunc chosen, gpointer data,
                      GDestroyNotify free_data);

/* For files that end in "." and `suffix`. */
GtkFileFilter *hd_file_filter_new(const char *name, const char *suffix);
GtkFileFilter *hd_grimoire_filter_new(void);

/* Keeps GTK's own file dialog clear of a fault of GTK 4.8: until the disk has answered, its path bar draws
 * two arrows that it has not placed, with a warning for each. Call it once, when GTK has started. */
void hd_choosers_watch(void);
