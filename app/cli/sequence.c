/* heddle-cli sequence: the odds of several weaves in a row. */
#include "sequence.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>

#include "cli.h"
#include "columns.h"
#include "format.h"
#include "json.h"
#include "names.h"

/* Takes the weaves and the holds from a sequence that the grimoire keeps. */
static gboolean take_kept(HdCliInput *input, const char *name, GArray *links, GError **error)
{
    const HdSequence *sequence = NULL;
    for (guint i = 0;
         (sequence = hd_grimoire_sequence(input->grimoire, i)) && !hd_name_is(sequence->name, name);)
        i++;
    if (!sequence)
        return hd_cli_misuse(error, _("there is no sequence “%s”"), name);
    for (guint i = 0; i < sequence->steps->len; i++) {
        const HdSequenceStep *step = &g_array_index(sequence->steps, HdSequenceStep, i);
        HdChainLink link = {hd_grimoire_find_weave(input->grimoire, step->weave), step->hold};
        g_array_append_val(links, link);
    }
    return TRUE;
}

static gboolean mark_held(const HdCliInput *input, const char *name, GArray *links, GError **error)
{
    const HdWeave *weave = hd_cli_find_weave(input, name, error);
    gboolean found = FALSE;
    for (guint i = 0; weave && i < links->len; i++) {
        HdChainLink *link = &g_array_index(links, HdChainLink, i);
        link->hold |= link->weave == weave;
        found |= link->weave == weave;
    }
    return weave &&
           (found || hd_cli_misuse(error, _("--hold names “%s”, which is not in the sequence"), weave->name));
}

static HdSequenceOdds *work_out(HdCliInput *input, const char *kept, GStrv held, GError **error)
{
    g_autoptr(GArray) links = g_array_new(FALSE, FALSE, sizeof(HdChainLink));
    if (!kept == !input->named_weaves) {
        hd_cli_misuse(error, _("name the weaves after the file, or else a sequence with --sequence"));
        return NULL;
    }
    if (kept && !take_kept(input, kept, links, error))
        return NULL;
    for (guint i = 0; !kept && i < input->weaves->len; i++)
        g_array_append_vals(links, &(HdChainLink){input->weaves->pdata[i]}, 1);
    for (; held && *held; held++)
        if (!mark_held(input, *held, links, error))
            return NULL;

    /* --set changes each weave. */
    g_autoptr(GPtrArray) setups = g_ptr_array_new_with_free_func((GDestroyNotify)hd_setup_free);
    for (guint i = 0; i < links->len; i++) {
        HdChainLink *link = &g_array_index(links, HdChainLink, i);
        HdSetup *setup = hd_cli_setup(input, link->weave, error);
        if (!setup)
            return NULL;
        g_ptr_array_add(setups, setup);
        link->weave = setup->weave;
    }
    return hd_sequence_odds_new(setups->len ? setups->pdata[0] : NULL, (HdChainLink *)(gpointer)links->data,
                                links->len, NULL, error);
}

static void print_json(const HdSequenceOdds *odds)
{
    for (guint i = 0; i < odds->n_steps; i++) {
        const HdStepOdds *step = &odds->steps[i];
        g_autoptr(JsonObject) object = json_object_new();
        json_object_set_string_member(object, "weave", step->weave->name);
        hd_json_add_number(object, "tried", step->tried);
        hd_json_add_number(object, "success", step->success);
        hd_json_add_number(object, "all", step->all);
        JsonObject *after = hd_json_add_object(object, "after");
        for (guint j = 0; j < odds->gauges->len; j++)
            hd_json_add_number(after, ((const HdField *)odds->gauges->pdata[j])->id, step->gauges[j]);
        g_autofree char *text = hd_json_text(object, FALSE);
        printf("%s%s", i ? ",\n " : "[", text);
    }
    printf("]\n");
}

static void print_text(const HdSequenceOdds *odds)
{
    g_autoptr(GPtrArray) rows = hd_columns_new();
    hd_columns_add(rows, (const char *[]){_("Weave"), _("Can be tried"), _("Succeeds"), _("All so far"),
                                          _("Afterwards, on average"), NULL});
    for (guint i = 0; i < odds->n_steps; i++) {
        const HdStepOdds *step = &odds->steps[i];
        g_autofree char *name =
            step->hold ? g_strdup_printf(_("%s (held)"), step->weave->name) : g_strdup(step->weave->name);
        g_autofree char *tried = hd_format_chance(step->tried, 1);
        g_autofree char *success = hd_format_chance(step->success, 1);
        g_autofree char *all = hd_format_chance(step->all, 1);
        g_autofree char *after = hd_sequence_odds_gauges(odds, i);
        hd_columns_add(rows, (const char *[]){name, tried, success, all, after, NULL});
    }
    g_autoptr(GString) out = g_string_new(NULL);
    g_autofree char *verdict = hd_sequence_odds_verdict(odds);
    hd_columns_append(out, rows, "", 1 << 1 | 1 << 2 | 1 << 3);
    for (guint i = 0; i < odds->n_steps; i++)
        if (odds->steps[i].blocker) {
            /* Translators: a place in a sequence, and why its weave may not be tried */
            g_string_append_printf(out, _("Cast %u can be blocked: %s"), i + 1, odds->steps[i].blocker);
            g_string_append_c(out, '\n');
        }
    g_print("%s\n%s\n", out->str, verdict);
}

int hd_cli_sequence(int argc, char **argv)
{
    g_auto(GStrv) held = NULL;
    g_autofree char *kept = NULL;
    gboolean json = FALSE;
    const GOptionEntry entries[] = {
        {"hold", 0, 0, G_OPTION_ARG_STRING_ARRAY, &held, N_("Hold this weave from its success on"),
         N_("WEAVE")},
        {"sequence", 0, 0, G_OPTION_ARG_STRING, &kept, N_("Take a sequence that the grimoire keeps"),
         N_("NAME")},
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print JSON"), NULL},
        {NULL},
    };
    g_autoptr(GError) error = NULL;
    g_autoptr(HdCliInput) input = hd_cli_input_with_weaves(
        argc, argv, _("Prints the odds of one caster’s weaves in a row, without rest."), entries, &error);
    g_autoptr(HdSequenceOdds) odds = input ? work_out(input, kept, held, &error) : NULL;
    if (!odds)
        return hd_cli_fail(error);
    (json ? print_json : print_text)(odds);
    return HD_EXIT_OK;
}
