#include "loading.h"

#include "reader.h"

HdLoaded *hd_loaded_new(GFile *file)
{
    HdLoaded *loaded = g_new0(HdLoaded, 1);
    g_set_object(&loaded->file, file);
    loaded->warnings = g_ptr_array_new_with_free_func(g_free);
    return loaded;
}

void hd_loaded_free(HdLoaded *loaded)
{
    g_clear_object(&loaded->file);
    g_clear_pointer(&loaded->grimoire, hd_grimoire_unref);
    g_clear_pointer(&loaded->tried, hd_grimoire_unref);
    g_ptr_array_unref(loaded->warnings);
    g_free(loaded->etag);
    g_free(loaded);
}

gpointer hd_load(gpointer file, HdProgress progress, GError **error)
{
    g_autoptr(HdLoaded) loaded = hd_loaded_new(file);
    loaded->grimoire = hd_grimoire_load(file, &loaded->etag, loaded->warnings, error);
    return loaded->grimoire ? g_steal_pointer(&loaded) : NULL;
}
