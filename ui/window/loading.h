/* Reading a grimoire off the main thread. */
#pragma once

#include "grimoire.h"

/* Owns its members. */
typedef struct {
    GFile *file; /* NULL for a draft that never had one */
    HdGrimoire *grimoire;
    char *etag;
    GPtrArray *warnings; /* char * */
} HdLoaded;

HdLoaded *hd_loaded_new(GFile *file);
void hd_loaded_free(HdLoaded *loaded);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdLoaded, hd_loaded_free)

HdLoaded *hd_load(GFile *file, GError **error);
/* The callback's source object is `file`. */
void hd_load_async(GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);
HdLoaded *hd_load_finish(GAsyncResult *result, GError **error);
