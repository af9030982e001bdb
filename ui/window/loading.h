/* Reading a grimoire off the main thread. */
#pragma once

#include "grimoire.h"
#include "job.h"

/* Owns its members. */
typedef struct {
    GFile *file; /* NULL for a draft that never had one */
    HdGrimoire *grimoire;
    HdGrimoire *tried; /* in a draft, it has the house rules that were being tried; may be NULL */
    char *etag;
    GPtrArray *warnings; /* char * */
} HdLoaded;

HdLoaded *hd_loaded_new(GFile *file);
void hd_loaded_free(HdLoaded *loaded);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdLoaded, hd_loaded_free)

/* The work of a job whose input is a GFile, and whose result is an HdLoaded. */
gpointer hd_load(gpointer file, HdProgress progress, GError **error);
