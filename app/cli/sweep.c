#include <glib/gi18n-lib.h>
#include <stdio.h>

#include "cli.h"
#include "sweep.h"
#include "viewpoint.h"

static gboolean add_axes(HdSweep *sweep, const HdRulebook *rulebook, GStrv varied, GError **error)
{
    if (!varied) {
        g_set_error_literal(error, HD_ERROR, HD_ERROR_USAGE,
                            _("say what to vary, as in --vary FIELD=A..B or --vary FIELD=A..B:STEP"));
        return FALSE;
    }
    for (; *varied; varied++) {
        HdAxis *axis = hd_axis_parse(rulebook, *varied, error);
        if (!axis)
            return FALSE;
        g_ptr_array_add(sweep->axes, axis);
    }
    return TRUE;
}

static gboolean add_figures(HdSweep *sweep, const HdGrimoire *grimoire, GStrv ids, GError **error)
{
    for (; ids && *ids; ids++) {
        HdMeasure measure;
        if (!hd_measure_find(grimoire, *ids, &measure, error))
            return FALSE;
        hd_sweep_add_measure(sweep, &measure);
    }
    return TRUE;
}

static gboolean add_setups(HdSweep *sweep, const HdCliInput *input, GError **error)
{
    if (sweep->by_caster && input->caster) {
        g_set_error_literal(error, HD_ERROR, HD_ERROR_USAGE,
                            _("give --caster or --each-caster, but not both"));
        return FALSE;
    }
    g_autoptr(HdSetup) setup = hd_cli_only_setup(input, error);
    if (!setup)
        return FALSE;
    guint n_casters = sweep->by_caster ? hd_grimoire_n_casters(input->grimoire) : 0;
    const HdWeave *weave = input->weaves->pdata[0];
    for (guint i = 0; i < n_casters; i++) {
        HdSetup *other = hd_viewpoint_setup((HdViewpoint){hd_grimoire_caster(input->grimoire, i)},
                                            input->grimoire, weave, input->scene);
        g_ptr_array_add(sweep->setups, other);
        if (!hd_cli_apply_settings(input, other, error))
            return FALSE;
    }
    if (n_casters == 0)
        g_ptr_array_add(sweep->setups, g_steal_pointer(&setup));
    return TRUE;
}

static void warn_of_clamping(const HdSweep *sweep)
{
    guint n = 0;
    for (guint i = 0; i < sweep->n_points; i++)
        n += sweep->points[i].clamped;
    if (n == 0)
        return;
    g_printerr(
        g_dngettext(GETTEXT_PACKAGE,
                    "warning: in %u row a value is outside what the other fields allow, and is read as "
                    "the nearest that is allowed\n",
                    "warning: in %u rows a value is outside what the other fields allow, and is read as "
                    "the nearest that is allowed\n",
                    n),
        n);
}

int hd_cli_sweep(int argc, char **argv)
{
    g_auto(GStrv) varied = NULL;
    g_auto(GStrv) figures = NULL;
    gboolean each_caster = FALSE;
    const GOptionEntry entries[] = {
        {"vary", 0, 0, G_OPTION_ARG_STRING_ARRAY, &varied,
         N_("Vary a field over a range, a list such as A,B,C, or with no value over all that it can be"),
         N_("FIELD=A..B[:STEP]")},
        {"figure", 0, 0, G_OPTION_ARG_STRING_ARRAY, &figures,
         N_("Add a column: a figure's mean, a chance such as outcome.failed, or a formula"), N_("MEASURE")},
        {"each-caster", 0, 0, G_OPTION_ARG_NONE, &each_caster, N_("Sweep once for each caster"), NULL},
        {NULL},
    };
    g_autoptr(GError) error = NULL;
    g_autoptr(HdCliInput) input = hd_cli_input_new(
        argc, argv, _("Print one weave's cost, success and mean drain as CSV, while fields vary."), entries,
        &error);
    if (!input)
        return hd_cli_fail(error);

    const HdRulebook *rulebook = hd_grimoire_rulebook(input->grimoire);
    g_autoptr(HdSweep) sweep = hd_sweep_new(rulebook);
    sweep->by_caster = each_caster;
    if (!add_axes(sweep, rulebook, varied, &error) || !add_figures(sweep, input->grimoire, figures, &error) ||
        !add_setups(sweep, input, &error) || !hd_sweep_run(sweep, HD_READ_UNTRANSLATED, NULL, &error))
        return hd_cli_fail(error);
    g_autoptr(GString) csv = hd_sweep_csv(sweep);
    /* Not g_print(), which would recode the text for the locale. */
    printf("%s", csv->str);
    warn_of_clamping(sweep);
    return HD_EXIT_OK;
}
