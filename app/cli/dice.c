/* heddle-cli dice: the exact odds of rolls in the usual notation. */
#include <glib/gi18n-lib.h>
#include <stdio.h>

#include "cli.h"
#include "columns.h"
#include "dice-odds.h"
#include "dice-words.h"
#include "format.h"
#include "json.h"
#include "notation.h"

/* The table leaves out the ends that are rarer than this together. */
#define RARE 0.00005

static gboolean work_out(const char *roll, HdDice *dice, HdSpread *spread)
{
    g_autoptr(GError) error = NULL;
    gsize place = 0;
    gboolean parsed = hd_dice_parse(roll, dice, &place, &error);
    if (parsed && hd_dice_spread(dice, spread, &error))
        return TRUE;
    g_autofree char *shown = g_strdelimit(g_utf8_make_valid(roll, -1), "\t\r\n", ' ');
    g_printerr("%s\n", shown);
    if (!parsed)
        g_printerr("%*s^\n", (int)g_utf8_strlen(roll, (gssize)place), "");
    g_printerr("%s\n", error->message);
    return FALSE;
}

static void append_json(GString *out, const char *roll, const HdDice *dice, const HdSpread *spread)
{
    g_autoptr(JsonObject) object = json_object_new();
    g_autofree char *formula = hd_dice_formula(dice);
    json_object_set_string_member(object, "dice", roll);
    json_object_set_string_member(object, "formula", formula);
    hd_json_add_number(object, "mean", spread->mean);
    hd_json_add_number(object, "deviation", hd_spread_deviation(spread));
    JsonObject *distribution = hd_json_add_object(object, "distribution");
    for (guint i = 0; i < spread->n; i++) {
        char key[G_ASCII_DTOSTR_BUF_SIZE];
        hd_json_add_number(distribution, g_ascii_formatd(key, sizeof key, "%.0f", spread->at[i].value),
                           spread->at[i].chance);
    }
    g_autofree char *text = hd_json_text(object, FALSE);
    g_string_append_printf(out, "%s%s", out->len ? ",\n " : "", text);
}

static void append_table(GString *out, const char *roll, const HdSpread *spread)
{
    enum { SHORT = 40 };
    g_autofree char *mean = hd_format_number(spread->mean, 2);
    g_autofree char *deviation = hd_format_number(hd_spread_deviation(spread), 2);
    g_string_append(out, out->len ? "\n" : "");
    g_string_append_printf(out, _("%s: mean %s, standard deviation %s\n"), roll, mean, deviation);

    g_autofree double *at_least = hd_spread_chances(spread, HD_SPREAD_AT_LEAST);
    g_autofree double *at_most = hd_spread_chances(spread, HD_SPREAD_AT_MOST);
    g_autoptr(GPtrArray) rows = hd_columns_new();
    hd_columns_add(rows, (const char *[]){_("Result"), _("Exactly"), _("At least"), _("At most"), NULL});
    for (guint i = 0; i < spread->n; i++) {
        if (spread->n > SHORT && MIN(at_least[i], at_most[i]) < RARE) {
            if (i == 0 || i == spread->n - 1)
                hd_columns_add(rows, (const char *[]){"…", NULL});
            continue;
        }
        g_autofree char *value = hd_format_number(spread->at[i].value, 0);
        g_autofree char *exactly = hd_format_chance(spread->at[i].chance, 2);
        g_autofree char *more = hd_format_chance(at_least[i], 2);
        g_autofree char *less = hd_format_chance(at_most[i], 2);
        hd_columns_add(rows, (const char *[]){value, exactly, more, less, NULL});
    }
    hd_columns_append(out, rows, "  ", 0xf);
}

/* A roll may begin with a minus sign, so only long options and -h reach the option parser. */
static gboolean read_arguments(int argc, char **argv, gboolean *json, GPtrArray *rolls, GError **error)
{
    const GOptionEntry entries[] = {{"json", 0, 0, G_OPTION_ARG_NONE, json, N_("Print JSON"), NULL}, {NULL}};
    int n_options = 1;
    for (int i = 1; i < argc; i++) {
        if (g_str_has_prefix(argv[i], "--") || g_str_equal(argv[i], "-h"))
            argv[n_options++] = argv[i];
        else
            g_ptr_array_add(rolls, argv[i]);
    }
    g_autoptr(GOptionContext) context = g_option_context_new(_("ROLL…"));
    g_option_context_set_summary(
        context,
        _("Print the exact odds of rolls such as 3d6, 4d6kh3, '10d10x10cs>=8' or '{d8!!, d6!!}kh'."));
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    if (!g_option_context_parse(context, &n_options, &argv, error))
        return FALSE;
    if (rolls->len == 0)
        g_set_error_literal(error, HD_ERROR, HD_ERROR_USAGE,
                            _("give a roll, such as 3d6; --help tells more"));
    return rolls->len > 0;
}

int hd_cli_dice(int argc, char **argv)
{
    gboolean json = FALSE;
    g_autoptr(GPtrArray) rolls = g_ptr_array_new();
    g_autoptr(GError) error = NULL;
    if (!read_arguments(argc, argv, &json, rolls, &error))
        return hd_cli_fail(error);

    g_autoptr(GString) out = g_string_new(NULL);
    for (guint i = 0; i < rolls->len; i++) {
        HdDice dice;
        g_auto(HdSpread) spread = {0};
        if (!work_out(rolls->pdata[i], &dice, &spread))
            return HD_EXIT_FAILED;
        if (json)
            append_json(out, rolls->pdata[i], &dice, &spread);
        else
            append_table(out, rolls->pdata[i], &spread);
    }
    if (json)
        printf("[%s]\n", out->str);
    else
        g_print("%s", out->str);
    return HD_EXIT_OK;
}
