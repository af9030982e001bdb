/* heddle-cli check: whether grimoires and rulebooks are sound. */
#include <glib/gi18n-lib.h>

#include "cli.h"
#include "examples.h"
#include "reading.h"
#include "xml.h"

static gboolean check_grimoire(const char *path, GBytes *bytes, const char *name, GError **error)
{
    g_autoptr(HdGrimoire) grimoire = hd_cli_grimoire(path, bytes, error);
    if (!grimoire)
        return FALSE;
    guint n = hd_grimoire_n_weaves(grimoire);
    for (guint i = 0; i < n; i++) {
        g_autoptr(HdSetup) setup = hd_setup_new(grimoire, hd_grimoire_weave(grimoire, i), NULL, NULL);
        g_autoptr(HdReading) reading = hd_reading_new(setup, HD_READ_ALL, error);
        if (!reading)
            return FALSE;
    }
    g_print(g_dngettext(GETTEXT_PACKAGE, "%s: a sound grimoire with %u weave\n",
                        "%s: a sound grimoire with %u weaves\n", n),
            name, n);
    return TRUE;
}

static gboolean check_rulebook(GBytes *bytes, const char *name, GError **error)
{
    g_autoptr(HdRulebook) book = hd_rulebook_parse(bytes, name, error);
    if (!book)
        return FALSE;
    guint n = 0;
    g_autoptr(GPtrArray) faults = hd_examples_run(book, &n);
    if (faults->len) {
        g_ptr_array_add(faults, NULL);
        g_autofree char *lines = g_strjoinv("\n", (char **)faults->pdata);
        g_set_error_literal(error, HD_ERROR, HD_ERROR_INVALID, lines);
        return FALSE;
    }
    g_print(g_dngettext(GETTEXT_PACKAGE, "%s: a sound rulebook, true to its %u worked example\n",
                        "%s: a sound rulebook, true to its %u worked examples\n", n),
            name, n);
    return TRUE;
}

static gboolean check(const char *path, GError **error)
{
    g_autofree char *name = g_filename_display_name(path);
    g_autoptr(GBytes) bytes = hd_cli_read(path, error);
    if (!bytes)
        return FALSE;
    g_autoptr(xmlDoc) document = hd_xml_parse(bytes, name, HD_MAX_GRIMOIRE_MIB, NULL);
    gboolean is_rulebook = document && hd_xml_is(xmlDocGetRootElement(document), "rulebook");
    g_clear_pointer(&document, xmlFreeDoc);
    return is_rulebook ? check_rulebook(bytes, name, error) : check_grimoire(path, bytes, name, error);
}

int hd_cli_check(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) files = hd_cli_parse(
        argc, argv, _("Validates grimoires and rulebooks, and runs a rulebook’s worked examples."),
        (const GOptionEntry *[]){NULL}, 1, G_MAXUINT, &error);
    int status = files ? HD_EXIT_OK : hd_cli_fail(error);
    for (char **file = files; file && *file; file++) {
        if (!check(*file, &error))
            status = hd_cli_fail(error);
        g_clear_error(&error);
    }
    return status;
}
