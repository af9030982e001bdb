/* heddle-cli: finds the command and runs it. */
#include <errno.h>
#include <glib/gi18n-lib.h>
#include <stdio.h>

#include "cli.h"
#include "config.h"
#include "installation.h"
#include "locale-setup.h"

static const struct {
    const char *name;
    int (*run)(int argc, char **argv);
    const char *summary;
} commands[] = {
    {"odds", hd_cli_odds, N_("Print each weave’s cost, required skill, drain and odds")},
    {"check", hd_cli_check, N_("Validate grimoires and rulebooks")},
    {"export", hd_cli_export, N_("Write a picture, cards, sheets, a booklet, HTML or Markdown")},
    {"import", hd_cli_import, N_("Read a spreadsheet’s list of weaves into a grimoire")},
    {"roll", hd_cli_roll, N_("Cast a weave with dice, once or many times")},
    {"dice", hd_cli_dice, N_("Print the exact odds of rolls such as 4d6kh3")},
    {"sweep", hd_cli_sweep, N_("Print figures as CSV while fields vary")},
    {"sequence", hd_cli_sequence, N_("Print the odds of several weaves cast in a row")},
    {"search", hd_cli_search, N_("Find the best weaves that the rules allow")},
    {"systems", hd_cli_systems, N_("List the rulebooks found")},
};

int hd_cli_fail(const GError *error)
{
    gboolean usage = error->domain == G_OPTION_ERROR || g_error_matches(error, HD_ERROR, HD_ERROR_USAGE);
    if (usage)
        g_printerr("%s: ", g_get_prgname());
    g_printerr("%s\n", error->message);
    return usage ? HD_EXIT_USAGE : HD_EXIT_FAILED;
}

static char *help_text(void)
{
    GString *text = g_string_new(_("Usage: heddle-cli COMMAND [OPTION…] FILE"));
    g_string_append(text, "\n\n");
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
        g_string_append_printf(text, "  %-10s%s\n", commands[i].name, _(commands[i].summary));
    g_string_append_printf(text, "\n%s\n", _("“heddle-cli COMMAND --help” lists a command’s options."));
    return g_string_free(text, FALSE);
}

static int run(int argc, char **argv)
{
    const char *word = argc > 1 ? argv[1] : "";
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (strcmp(word, commands[i].name) == 0) {
            g_autofree char *name = g_strconcat("heddle-cli ", word, NULL);
            g_set_prgname(name);
            return commands[i].run(argc - 1, argv + 1);
        }
    }
    g_autofree char *help = help_text();
    gboolean version = strcmp(word, "--version") == 0;
    if (version || g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, word)) {
        g_print("%s", version ? "heddle-cli " HD_VERSION "\n" : help);
        return HD_EXIT_OK;
    }
    if (*word)
        g_printerr(_("heddle-cli: there is no command “%s”\n"), word);
    g_printerr("%s", help);
    return HD_EXIT_USAGE;
}

int main(int argc, char **argv)
{
    /* Loading the desktop's file system modules would take longer than any command does. */
    g_setenv("GIO_USE_VFS", "local", FALSE);
    hd_installation_find(argv[0]);
    hd_locale_setup();
    int status = run(argc, argv);
    if (status == HD_EXIT_OK && hd_cli_met_unmended())
        status = HD_EXIT_FAILED;
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    g_printerr(_("heddle-cli: cannot write the output: %s\n"), g_strerror(errno));
    return HD_EXIT_FAILED;
}
