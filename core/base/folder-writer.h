/* Many files written into one folder, all or none. They are gathered out of sight and moved in together;
 * whatever else the folder holds is left alone. */
#pragma once

#include <gio/gio.h>

typedef struct HdFolderWriter HdFolderWriter;

/* The folder is made if it is not there, but its parent is not. */
HdFolderWriter *hd_folder_writer_new(GFile *folder, GError **error);
/* Unless it was delivered, this leaves no trace. */
void hd_folder_writer_free(HdFolderWriter *writer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdFolderWriter, hd_folder_writer_free)

/* A name made from anyone's text, that is safe on every file system and in Obsidian, and like no other that
 * this writer has given for `subfolder`, whatever their case. `subfolder` may be NULL, here and below. */
char *hd_folder_writer_name(HdFolderWriter *writer, const char *subfolder, const char *text);
gboolean hd_folder_writer_add(HdFolderWriter *writer, const char *subfolder, const char *name,
                              const char *suffix, GBytes *bytes, GError **error);
gboolean hd_folder_writer_deliver(HdFolderWriter *writer, GError **error);
