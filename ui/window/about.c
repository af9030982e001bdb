#include "about.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

#include "config.h"
#include "shelf.h"

/* As markup. */
static char *describe_systems(void)
{
    GString *text = g_string_new(NULL);
    g_auto(GStrv) ids = hd_shelf_list();
    for (guint i = 0; ids[i]; i++) {
        g_autoptr(HdRulebook) rulebook = hd_shelf_find(ids[i], NULL, NULL);
        if (!rulebook || !rulebook->credit)
            continue;
        g_autofree char *entry =
            g_markup_printf_escaped("<b>%s</b>\n%s\n\n", hd_tr(rulebook->name), hd_tr(rulebook->credit));
        g_string_append(text, entry);
    }
    g_autofree char *disclaimer =
        g_markup_escape_text(_("Heddle is not affiliated with any game’s publisher."), -1);
    return g_string_free(g_string_append(text, disclaimer), FALSE);
}

void hd_about_present(GtkWindow *parent)
{
    g_autofree char *systems = describe_systems();
    adw_show_about_window(parent, "title", _("About Heddle"), "application-name", "Heddle",
                          "application-icon", HD_APP_ID, "version", HD_VERSION, "developer-name",
                          _("A weave designer for tabletop games"), "comments", systems, "license-type",
                          GTK_LICENSE_MIT_X11, "translator-credits", _("translator-credits"), NULL);
}
