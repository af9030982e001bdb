#include "locale-setup.h"

#include <glib/gi18n-lib.h>
#include <locale.h>

#include "config.h"

void hd_locale_setup(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    gboolean uninstalled = program && g_str_has_prefix(program, HD_BUILD_DIR "/");

    setlocale(LC_ALL, "");
    /* With no locale set, names and figures would lose every character outside ASCII. */
    if (strcmp(setlocale(LC_CTYPE, NULL), "C") == 0)
        setlocale(LC_CTYPE, "C.UTF-8");
    bindtextdomain(GETTEXT_PACKAGE, uninstalled ? HD_BUILD_DIR "/po" : HD_LOCALEDIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}
