#include "recent.h"

#include <glib/gi18n-lib.h>

#include "loading.h"
#include "reader.h"
#include "settings.h"

#define KEY "recent-files"
enum { MOST = 10 };

static void rewrite(GFile *file, gboolean first)
{
    g_autofree char *uri = g_file_get_uri(file);
    g_auto(GStrv) old = g_settings_get_strv(hd_settings(), KEY);
    const char *uris[MOST + 1] = {first ? uri : NULL};
    guint n = first ? 1 : 0;
    for (guint i = 0; old[i] && n < MOST; i++)
        if (!g_str_equal(old[i], uri))
            uris[n++] = old[i];
    if (!g_strv_equal(uris, (const char *const *)old))
        g_settings_set_strv(hd_settings(), KEY, uris);
}

void hd_recent_add(GFile *file)
{
    rewrite(file, TRUE);
}

void hd_recent_remove(GFile *file)
{
    rewrite(file, FALSE);
}

GFile *hd_recent_latest(void)
{
    g_auto(GStrv) uris = g_settings_get_strv(hd_settings(), KEY);
    return uris[0] ? g_file_new_for_uri(uris[0]) : NULL;
}

static char *label_for(GFile *file)
{
    g_autoptr(GFile) folder = g_file_get_parent(file);
    g_autofree char *name = hd_file_display_name(file);
    g_autofree char *place = hd_file_display_name(folder ? folder : file);
    GString *label = g_string_new(NULL);
    /* Translators: a recent file's name, then its folder's. */
    g_string_printf(label, _("%s (in %s)"), name, place);
    g_string_replace(label, "_", "__", 0); /* or it would mark a mnemonic */
    return g_string_free(label, FALSE);
}

void hd_recent_fill_menu(GMenu *menu)
{
    g_auto(GStrv) uris = g_settings_get_strv(hd_settings(), KEY);
    g_menu_remove_all(menu);
    for (guint i = 0; uris[i] && i < MOST; i++) {
        g_autoptr(GFile) file = g_file_new_for_uri(uris[i]);
        g_autofree char *label = label_for(file);
        g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
        g_menu_item_set_action_and_target(item, "app.open-recent", "s", uris[i]);
        g_menu_append_item(menu, item);
    }
    if (!uris[0])
        g_menu_append(menu, _("No Recent Grimoires"), "app.none");
}
