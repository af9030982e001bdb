/* heddle-cli odds: a reading of each weave. */
#include "odds.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>

#include "cli.h"
#include "columns.h"

typedef struct {
    gboolean json, details;
    gboolean lacks_odds;
    guint casts;
    GString *out;
    GPtrArray *rows;
} Report;

static gboolean report_on(Report *report, const HdSetup *setup, GError **error)
{
    g_autoptr(HdReading) reading =
        hd_reading_new(setup, (report->json ? HD_READ_UNTRANSLATED : HD_READ_ALL) | HD_READ_PARTIAL, error);
    if (!reading)
        return FALSE;
    report->lacks_odds |= reading->no_odds != NULL;
    HdEndurance endurance;
    HdOddsReport odds = {setup, reading,
                         report->casts && !reading->n_blockers && !reading->no_odds ? &endurance : NULL};
    if (odds.endurance && !hd_endurance(setup, report->casts, &endurance, NULL, error))
        return FALSE;
    if (report->json) {
        g_autofree char *text = hd_odds_json(&odds);
        g_string_append_printf(report->out, "%s%s", report->out->len ? ",\n " : "", text);
    } else if (report->details) {
        g_string_append(report->out, report->out->len ? "\n" : "");
        return hd_odds_append_details(report->out, &odds, error);
    } else {
        hd_odds_add_row(report->rows, &odds, report->casts > 0);
    }
    return TRUE;
}

int hd_cli_odds(int argc, char **argv)
{
    g_autoptr(GString) out = g_string_new(NULL);
    g_autoptr(GPtrArray) rows = hd_columns_new();
    Report report = {.out = out, .rows = rows};
    g_autofree char *casts = NULL;
    const GOptionEntry entries[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &report.json, N_("Print JSON"), NULL},
        {"casts", 0, 0, G_OPTION_ARG_STRING, &casts, N_("Add endurance over this many casts in a row"), "N"},
        {NULL},
    };
    g_autoptr(GError) error = NULL;
    g_autoptr(HdCliInput) input = hd_cli_input_new(
        argc, argv, _("Prints a table of every weave, or all the figures of those named."), entries, &error);
    gint64 n_casts = 0;
    if (!input || !hd_cli_number("--casts", casts, 1, HD_MAX_CASTS, &n_casts, &error))
        return hd_cli_fail(error);
    report.casts = (guint)n_casts;
    report.details = input->named_weaves || input->weaves->len == 1;
    if (!hd_cli_leave_out_unmended(input, input->weaves, &error))
        return hd_cli_fail(error);

    /* Nothing is printed until all is read, so that a fault leaves no half of a document. */
    hd_odds_add_row(rows, NULL, report.casts > 0);
    for (guint i = 0; i < input->weaves->len; i++) {
        g_autoptr(HdSetup) setup = hd_cli_setup(input, input->weaves->pdata[i], &error);
        if (!setup || !report_on(&report, setup, &error))
            return hd_cli_fail(error);
    }
    if (!report.json && !report.details)
        hd_columns_append(out, rows, "", HD_ODDS_FLUSH_RIGHT);
    if (report.json)
        printf("[%s]\n", out->str);
    else
        g_print("%s", out->str);
    return report.lacks_odds ? HD_EXIT_FAILED : HD_EXIT_OK;
}
