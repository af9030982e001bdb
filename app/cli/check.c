/* heddle-cli check: whether grimoires and rulebooks are sound. */
#include <glib/gi18n-lib.h>

#include "cli.h"
#include "examples.h"
#include "reader.h"
#include "reading.h"
#include "rules.h"
#include "shapes.h"
#include "xml.h"

/* What was found in one file. */
typedef struct {
    const char *name;
    GPtrArray *errors;   /* GError; one may be of several lines */
    GPtrArray *warnings; /* text */
    guint n_warnings;    /* more than are listed, in a file with very many */
    char *verdict;       /* if it has no error */
} Report;

/* Past the limit, the last line is "NAME: there are N more warnings". */
static guint count_warnings(const Report *report)
{
    guint n = report->warnings->len;
    const char *last = n > 0 ? (char *)report->warnings->pdata[n - 1] + strlen(report->name) : "";
    return g_str_has_prefix(last, ": ")
               ? n - 1 + (guint)g_ascii_strtoull(last + strcspn(last, G_CSET_DIGITS), NULL, 10)
               : n;
}

static void check_grimoire(Report *report, GBytes *bytes, GFile *file)
{
    g_autoptr(GFile) folder = hd_file_real_folder(file);
    GError *error = NULL;
    g_autoptr(HdGrimoire) grimoire = hd_grimoire_parse(bytes, report->name, folder, report->warnings, &error);
    report->n_warnings = count_warnings(report);
    if (!grimoire) {
        g_ptr_array_add(report->errors, error);
        return;
    }
    guint n = hd_grimoire_n_weaves(grimoire);
    for (guint i = 0; i < n; i++) {
        const HdWeave *weave = hd_grimoire_weave(grimoire, i);
        g_autoptr(HdSetup) setup = hd_setup_new(grimoire, weave, NULL, NULL);
        g_autoptr(HdReading) reading = hd_reading_new(setup, HD_READ_ALL | HD_READ_PARTIAL, &error);
        if (!reading) {
            g_autofree char *cause = error->message;
            error->message = g_strdup_printf(_("%s, in the weave “%s”"), cause, weave->name);
            g_ptr_array_add(report->errors, g_steal_pointer(&error));
        } else if (reading->no_odds) {
            g_ptr_array_add(report->warnings,
                            g_strdup_printf(_("%s, in the weave “%s”"), reading->no_odds, weave->name));
            report->n_warnings++;
        }
    }
    report->verdict = g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "a sound grimoire with %u weave", "a sound grimoire with %u weaves", n),
        n);
}

/* An extension is there to change the rules, so its parent's examples may rightly fail under it. */
static void check_rulebook(Report *report, GBytes *bytes, GFile *file)
{
    g_autoptr(HdRulebook) book = hd_rulebook_read_in_part(bytes, report->name, file, report->errors);
    if (!book)
        return;
    g_autoptr(GPtrArray) faults = hd_errors_new();
    hd_examples_check(book, report->errors->len == 0, faults);
    for (guint i = 0; i < faults->len; i++) {
        const GError *fault = faults->pdata[i];
        if (g_str_equal(hd_error_place(fault)->file, report->name))
            g_ptr_array_add(report->errors, g_error_copy(fault));
        else
            g_ptr_array_add(report->warnings, g_strdup(fault->message));
    }
    guint n = book->rules->examples->len;
    report->n_warnings = report->warnings->len;
    report->verdict =
        report->n_warnings
            ? g_strdup(_("a sound rulebook that departs from its parent’s worked examples"))
            : g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "a sound rulebook, true to its %u worked example",
                                          "a sound rulebook, true to its %u worked examples", n),
                              n);
}

/* The reader only warns of an unknown shape, so that the file opens. Here that warning becomes an error. */
static void refuse_shape(Report *report, const xmlNode *weave)
{
    g_autofree char *shape = g_strdup(hd_xml_get(weave, "shape"));
    if (!shape || !*g_strstrip(shape) || g_ascii_strcasecmp(hd_shape_find(shape)->id, shape) == 0)
        return;
    g_autofree char *shapes = g_strjoinv(", ", (char **)hd_shapes_ids());
    GError *error = NULL;
    hd_fail_at(&error, HD_ERROR_INVALID, report->name, hd_xml_line(weave),
               _("%s is “%s”, but must be one of %s"), "shape", shape, shapes);
    g_ptr_array_add(report->errors, error);

    g_autofree char *place = g_strdup_printf("%s:%ld: ", report->name, hd_xml_line(weave));
    for (guint i = 0; i < report->warnings->len; i++) {
        if (g_str_has_prefix(report->warnings->pdata[i], place) &&
            strstr(report->warnings->pdata[i], shape)) {
            g_ptr_array_remove_index(report->warnings, i);
            report->n_warnings--;
            return;
        }
    }
}

static void examine(Report *report, const char *path)
{
    GError *error = NULL;
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GBytes) bytes = hd_cli_read(path, &error);
    if (!bytes) {
        g_ptr_array_add(report->errors, error);
        return;
    }
    g_autoptr(xmlDoc) document = hd_xml_parse(bytes, report->name, HD_MAX_GRIMOIRE_MIB, NULL);
    gboolean is_rulebook = document && hd_xml_is(xmlDocGetRootElement(document), "rulebook");
    (is_rulebook ? check_rulebook : check_grimoire)(report, bytes, file);
    xmlNode *child = document && !is_rulebook ? xmlFirstElementChild(xmlDocGetRootElement(document)) : NULL;
    for (; child; child = xmlNextElementSibling(child))
        if (hd_xml_is(child, "weave"))
            refuse_shape(report, child);
}

static guint count_lines(const char *text)
{
    guint n = 1;
    for (; *text; text++)
        n += *text == '\n';
    return n;
}

static int tell(const Report *report, gboolean strict)
{
    int status = strict && report->n_warnings > 0 ? HD_EXIT_FAILED : HD_EXIT_OK;
    guint n_errors = 0;
    for (guint i = 0; i < report->errors->len; i++) {
        status = hd_cli_fail(report->errors->pdata[i]);
        n_errors += count_lines(((GError *)report->errors->pdata[i])->message);
    }
    for (guint i = 0; i < report->warnings->len; i++)
        g_printerr("%s\n", (char *)report->warnings->pdata[i]);

    guint n = report->n_warnings;
    g_autofree char *warnings =
        g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u warning", "%u warnings", n), n);
    g_autofree char *errors =
        g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u error", "%u errors", n_errors), n_errors);
    if (status != HD_EXIT_OK && n > 0)
        g_printerr(_("%s: %s and %s\n"), report->name, errors, warnings);
    else if (n_errors > 1)
        g_printerr("%s: %s\n", report->name, errors);
    else if (n > 0)
        g_print(_("%s: %s, and %s\n"), report->name, report->verdict, warnings);
    else if (n_errors == 0)
        g_print("%s: %s\n", report->name, report->verdict);
    return status;
}

static int check(const char *path, gboolean strict)
{
    g_autofree char *name = g_filename_display_name(path);
    g_autoptr(GPtrArray) errors = hd_errors_new();
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    Report report = {name, errors, warnings};
    examine(&report, path);
    int status = tell(&report, strict);
    g_free(report.verdict);
    return status;
}

int hd_cli_check(int argc, char **argv)
{
    gboolean strict = FALSE;
    const GOptionEntry entries[] = {
        {"strict", 0, 0, G_OPTION_ARG_NONE, &strict, N_("Fail on warnings too")},
        {NULL},
    };
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) files = hd_cli_parse(
        argc, argv, _("Validates grimoires and rulebooks, and runs a rulebook’s worked examples."),
        (const GOptionEntry *[]){entries, NULL}, 1, G_MAXUINT, &error);
    int status = files ? HD_EXIT_OK : hd_cli_fail(error);
    for (char **file = files; file && *file; file++) {
        int own = check(*file, strict);
        status = MAX(status, own);
    }
    return status;
}
