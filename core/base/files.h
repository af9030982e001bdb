/* Single files: writing one safely, and telling one from another. For many at once, see folder-writer.h. */
#pragma once

#include <gio/gio.h>

/* All or nothing, through symbolic links, with permissions kept. */
gboolean hd_file_replace(GFile *file, GBytes *bytes, GError **error);

/* Whether they are one file, under whatever names links give it. */
gboolean hd_file_same(GFile *a, GFile *b);

typedef enum {
    HD_FILE_PRESENT,
    HD_FILE_GONE,        /* moved or deleted */
    HD_FILE_UNREACHABLE, /* it may be on a drive or a share that is not mounted */
} HdFilePresence;

HdFilePresence hd_file_presence(GFile *file);
