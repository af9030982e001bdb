/* Many files written into one folder, all or none. They are gathered out of sight and moved in together.
 *
 * A hidden list in the folder has the checksum and the label of each file that was written. By it a later
 * delivery tells its own files, which it may replace or remove while they are unchanged, from the user's. */
#pragma once

#include <gio/gio.h>

typedef struct HdFolderWriter HdFolderWriter;

/* What a file was written for. Each member is NULL where that is not known. */
typedef struct {
    const char *source;
    const char *audience;
    const char *const *subjects;
} HdFileLabel;

typedef struct {
    /* Whether a file from an earlier delivery may stay, if this one has none of its name. */
    gboolean (*stays)(const HdFileLabel *label, gconstpointer data);
    /* Fails for a file that must not be touched, even with `replaces`. */
    gboolean (*spare)(GFile *file, gconstpointer data, GError **error);
    gconstpointer data;
    gboolean replaces; /* the user's files and edited ones too */
} HdFolderRules;

/* The folder is made if it is not there, but its parent is not. */
HdFolderWriter *hd_folder_writer_new(GFile *folder, GError **error);
/* Unless it was delivered, this leaves no trace. */
void hd_folder_writer_free(HdFolderWriter *writer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdFolderWriter, hd_folder_writer_free)

/* A name made from anyone's text, that is safe on every file system and in Obsidian, and like no other that
 * this writer has given for `subfolder`, whatever their case. `subfolder` may be NULL, here and below. */
char *hd_folder_writer_name(HdFolderWriter *writer, const char *subfolder, const char *text);
/* For the files that are added next. It is borrowed until then. */
void hd_folder_writer_label(HdFolderWriter *writer, const HdFileLabel *label);
/* `subject` is the one of the label's that this file is about, or NULL for all of them. */
gboolean hd_folder_writer_add(HdFolderWriter *writer, const char *subfolder, const char *name,
                              const char *suffix, const char *subject, GBytes *bytes, GError **error);

/* Whether the list has the file of this name. */
gboolean hd_folder_writer_lists(const HdFolderWriter *writer, const char *name);
/* Counts a file that the list lacks as an earlier delivery's, with no label, and as edited since. */
void hd_folder_writer_adopt(HdFolderWriter *writer, const char *name);

/* If files are in the way, this changes nothing, and fails with G_IO_ERROR_EXISTS and their names. */
gboolean hd_folder_writer_deliver(HdFolderWriter *writer, const HdFolderRules *rules, GError **error);
