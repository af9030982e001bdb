#include "locale-setup.h"

#include <glib/gi18n-lib.h>
#include <locale.h>

#include "installation.h"

void hd_locale_setup(void)
{
    setlocale(LC_ALL, "");
    /* With no locale set, names and figures would lose every character outside ASCII. */
    if (strcmp(setlocale(LC_CTYPE, NULL), "C") == 0)
        setlocale(LC_CTYPE, "C.UTF-8");
    bindtextdomain(GETTEXT_PACKAGE, hd_installation_translations());
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}
