#include "panels.h"

#include <glib/gi18n-lib.h>

#include "exact.h"
#include "format.h"
#include "histogram.h"
#include "line.h"
#include "misfit.h"
#include "remarks.h"
#include "rules.h"

static void row_free(gpointer data)
{
    HdRow *row = data;
    g_free(row->label);
    g_free(row->question);
    g_clear_pointer(&row->rulings, g_ptr_array_unref);
    g_strfreev(row->cells);
    g_clear_pointer(&row->bars, g_array_unref);
    g_free(row);
}

static void panel_free(gpointer data)
{
    HdPanel *panel = data;
    g_free(panel->label);
    g_free(panel->question);
    g_clear_pointer(&panel->rulings, g_ptr_array_unref);
    g_free(panel->headline);
    g_ptr_array_unref(panel->rows);
    g_free(panel);
}

static GStrv fill_cells(HdFrame *frame, const GArray *rules)
{
    g_autoptr(GStrvBuilder) cells = g_strv_builder_new();
    for (guint i = 0; i < rules->len; i++) {
        const HdCellRule *rule = &g_array_index(rules, HdCellRule, i);
        HdCursor cursor;
        hd_loop_init(&cursor, frame, rule->loop);
        while (hd_loop_next(&cursor, frame, rule->loop)) {
            g_autofree char *cell =
                hd_text_choose(rule->text, frame) ? hd_text_fill(rule->text, frame) : NULL;
            if (cell)
                g_strv_builder_add(cells, cell);
        }
    }
    return g_strv_builder_end(cells);
}

/* NULL if dice do not decide it. */
static GArray *fill_chart(HdFrame *frame, const HdRowRule *rule)
{
    HdSpread spread = {0};
    hd_exact_tally(frame->machine, rule->plan, &rule->wanted, &spread, NULL);
    GArray *bars = spread.n > 1 && !frame->machine->error ? hd_bars_of_spread(rule->why, &spread) : NULL;
    for (guint i = 0; bars && rule->tone && i < bars->len; i++) {
        HdBar *bar = &g_array_index(bars, HdBar, i);
        frame->locals[0] = bar->value;
        bar->tone = hd_eval_tone(frame, rule->tone);
    }
    hd_spread_clear(&spread);
    return bars;
}

static GPtrArray *rulings_new(HdFrame *frame, const HdFigure *figure)
{
    GPtrArray *rulings = figure ? g_ptr_array_new() : NULL;
    hd_rulings_collect(frame, figure, rulings);
    return rulings;
}

static void add_row(HdPanel *panel, HdFrame *frame, const HdRulebook *rulebook, HdLine line)
{
    const HdRowRule *rule = line.row;
    static const HdRowKind kinds[] = {[HD_RULE_SAY] = HD_ROW_TEXT,
                                      [HD_RULE_HEADING] = HD_ROW_HEADING,
                                      [HD_RULE_METER] = HD_ROW_METER,
                                      [HD_RULE_CHART] = HD_ROW_CHART};
    gboolean chart = rule->kind == HD_RULE_CHART;
    GArray *bars = chart ? fill_chart(frame, rule) : NULL;
    if (chart && !bars)
        return;
    HdRow *row = g_new(HdRow, 1);
    *row = (HdRow){.kind = kinds[rule->kind],
                   .label = rule->label ? hd_text_fill(rule->label, frame) : NULL,
                   .cells = fill_cells(frame, rule->cells),
                   .tone = chart ? HD_TONE_PLAIN : hd_eval_tone(frame, rule->tone),
                   .figure = rule->why,
                   .rulings = rulings_new(frame, rule->why),
                   .question = hd_line_question(rulebook, line),
                   .share = rule->share ? fmax(0, fmin(hd_eval_formula(frame, rule->share), 1)) : 0,
                   .bars = bars,
                   .sources = rule->cells};
    g_ptr_array_add(panel->rows, row);
}

/* The cell that shows the row's share, or NULL. */
static char **share_cell(const HdRow *row)
{
    g_autofree char *alone = hd_format_chance(row->share, 1);
    char **cell = row->cells;
    while (*cell && !g_str_equal(*cell, alone))
        cell++;
    return *cell ? cell : NULL;
}

/* Rows that share out one whole are rounded together. A table may leave a part of it unsaid, which comes
 * first, as nothing does in a histogram; meters that fall short may be of anything. */
static void round_shares(HdRow **rows, guint n)
{
    g_autofree double *shares = g_new0(double, n + 1);
    shares[0] = 1;
    for (guint i = 0; i < n; i++) {
        if (!share_cell(rows[i]))
            return;
        shares[0] -= shares[i + 1] = rows[i]->share;
    }
    gboolean whole = fabs(shares[0]) < 1e-9;
    if (!whole && (shares[0] < 0 || rows[0]->kind == HD_ROW_METER))
        return;
    g_auto(GStrv) texts = hd_format_shares(shares + whole, n + !whole, 1);
    for (guint i = 0; i < n; i++) {
        char **cell = share_cell(rows[i]);
        g_free(*cell);
        *cell = g_strdup(texts[i + !whole]);
    }
}

static void fill_headline(HdPanel *panel, HdFrame *frame, const HdText *text)
{
    for (; text && !panel->headline; text = text->next) {
        if (hd_can_tell(frame, text->traits) && hd_eval_formula(frame, text->when) != 0) {
            panel->headline = hd_text_fill(text, frame);
            panel->tone = hd_eval_tone(frame, text->tone);
        }
    }
}

static HdPanel *panel_new(HdPlace place, const char *label, const HdFigure *figure)
{
    HdPanel *panel = g_new(HdPanel, 1);
    *panel = (HdPanel){.place = place,
                       .label = g_strdup(label),
                       .figure = figure,
                       .rows = g_ptr_array_new_with_free_func(row_free)};
    return panel;
}

static HdPanel *bare_panel_new(const HdRulebook *rulebook, const HdPanelRule *rule)
{
    HdPanel *panel = panel_new(rule->place, hd_tr(rule->label), rule->why);
    panel->question = hd_line_question(rulebook, (HdLine){rule});
    return panel;
}

static HdPanel *fill_panel(HdFrame *frame, const HdRulebook *rulebook, const HdPanelRule *rule)
{
    HdPanel *panel = bare_panel_new(rulebook, rule);
    panel->rulings = rulings_new(frame, rule->why);
    panel->house_rule = rule->house_rule;
    fill_headline(panel, frame, rule->headline);
    for (guint i = 0; i < rule->rows->len; i++) {
        const HdRowRule *row = &g_array_index(rule->rows, HdRowRule, i);
        if (!hd_can_tell(frame, row->traits))
            continue;
        guint first = panel->rows->len;
        HdCursor cursor;
        hd_loop_init(&cursor, frame, row->loop);
        for (guint turn = 0; hd_loop_next(&cursor, frame, row->loop); turn++)
            if (hd_eval_formula(frame, row->when) != 0)
                add_row(panel, frame, rulebook, (HdLine){rule, row, turn});
        if (row->share && panel->rows->len > first + 1)
            round_shares((HdRow **)panel->rows->pdata + first, panel->rows->len - first);
    }
    /* A heading whose rows were all left out heads nothing. */
    while (panel->rows->len && ((HdRow *)panel->rows->pdata[panel->rows->len - 1])->kind == HD_ROW_HEADING)
        g_ptr_array_remove_index(panel->rows, panel->rows->len - 1);
    return panel;
}

static void add_remark(HdPanel *panel, const char *text)
{
    HdRow row = {
        .kind = HD_ROW_TEXT, .cells = g_strdupv((char *[]){(char *)text, NULL}), .tone = HD_TONE_DIM};
    g_ptr_array_add(panel->rows, g_memdup2(&row, sizeof row));
}

/* After too much work, readies the machine to start again with no question about the dice. FALSE if there is
 * no need. */
static gboolean do_without_odds(HdMachine *machine)
{
    if (!machine->too_hard || machine->without_odds)
        return FALSE;
    g_clear_error(&machine->error);
    hd_machine_forget(machine);
    machine->without_odds = TRUE;
    return TRUE;
}

/* A headline for a card, or a hidden reading, of which the rulebook had nothing to say. */
static void complete(HdPanel *panel, const HdSetup *setup)
{
    g_autoptr(HdReading) reading = hd_reading_new(setup, HD_READ_BRIEF | HD_READ_PARTIAL, NULL);
    if (!reading || setup->weave->threads->len == 0)
        return;
    gboolean met = TRUE;
    for (guint i = 0; i < reading->n_required; i++)
        met &= reading->required[i].have >= reading->required[i].need;
    if (panel->place == HD_PLACE_REQUIRED) {
        panel->headline = g_strdup(met ? _("Met") : _("Not met"));
        panel->tone = met ? HD_TONE_GOOD : HD_TONE_BAD;
    } else if (reading->n_blockers) {
        panel->headline = g_strdup(_("Cannot be cast"));
        panel->tone = HD_TONE_BAD;
    } else if (reading->no_odds) {
        panel->headline = g_strdup(_("No exact odds"));
        panel->tone = HD_TONE_DIM;
        if (panel->place == HD_PLACE_SUCCESS) {
            add_remark(panel, _("The weave can still be rolled, but its odds cannot be worked out:"));
            add_remark(panel, reading->no_odds);
        }
    } else {
        panel->headline = g_strdup(reading->success >= 0.65   ? _("Likely")
                                   : reading->success >= 0.35 ? _("Uncertain")
                                                              : _("Unlikely"));
    }
}

static void add_panels(GPtrArray *panels, HdMachine *machine, const HdRulebook *rulebook, HdPlace place)
{
    const GArray *rules = rulebook->rules->panels;
    gboolean about_weave = place != HD_PLACE_CASTER && place != HD_PLACE_SCENE;
    HdFrame frame;
    hd_frame_init(&frame, machine, 0);
    for (guint i = 0; i < rules->len; i++) {
        const HdPanelRule *rule = &g_array_index(rules, HdPanelRule, i);
        if (rule->place != place || (rule->when && !hd_can_tell(&frame, rule->when->root->traits)))
            continue;
        if (machine->n_threads == 0 && about_weave && place != HD_PLACE_COST) {
            if (place <= HD_PLACE_SUCCESS)
                g_ptr_array_add(panels, bare_panel_new(rulebook, rule));
            continue;
        }
        HdPanel *panel = hd_eval_formula(&frame, rule->when) != 0 ? fill_panel(&frame, rulebook, rule) : NULL;
        if (panel && (place <= HD_PLACE_SUCCESS || panel->headline || panel->rows->len))
            g_ptr_array_add(panels, panel);
        else if (panel)
            panel_free(panel);
    }
}

GPtrArray *hd_panels_new(const HdSetup *setup, HdPlace place, GError **error)
{
    if (!hd_setup_check_mended(setup, error))
        return NULL;
    const HdRulebook *rulebook = hd_grimoire_rulebook(setup->grimoire);
    g_autoptr(GPtrArray) panels = g_ptr_array_new_with_free_func(panel_free);
    g_autoptr(HdMachine) machine = hd_setup_start(setup);
    do {
        g_ptr_array_set_size(panels, 0);
        add_panels(panels, machine, rulebook, place);
    } while (do_without_odds(machine));
    if (!hd_machine_finish(machine, error))
        return NULL;

    gboolean unveiled = place == HD_PLACE_VEILED && panels->len == 0 && machine->n_threads > 0;
    if (unveiled)
        g_ptr_array_add(panels, panel_new(place, _("Success"), NULL));
    if ((unveiled || place == HD_PLACE_REQUIRED || place == HD_PLACE_SUCCESS) &&
        !((HdPanel *)panels->pdata[0])->headline)
        complete(panels->pdata[0], setup);
    return g_steal_pointer(&panels);
}

char *hd_cost_text(const HdSetup *setup)
{
    const HdRulebook *rulebook = hd_grimoire_rulebook(setup->grimoire);
    const HdPanelRule *rule = &g_array_index(rulebook->rules->panels, HdPanelRule, 0);
    while (rule->place != HD_PLACE_COST)
        rule++;
    g_autoptr(HdMachine) machine = hd_setup_start(setup);
    HdFrame frame;
    hd_frame_init(&frame, machine, 0);
    /* Only the last headline is the engine's, a bare number, which needs a name outside its card. */
    const HdText *headline = hd_text_choose(rule->headline, &frame);
    if (headline && headline->next)
        return hd_text_fill(headline, &frame);
    g_autofree char *shown = hd_figure_show(rulebook->cost, hd_eval_figure(&frame, rulebook->cost));
    return rulebook->cost->unit ? g_steal_pointer(&shown)
                                : g_strjoin(" ", hd_tr(rulebook->cost->label), shown, NULL);
}

char *hd_reference_text(const HdGrimoire *grimoire, const HdReference *reference)
{
    if (reference->text)
        return g_strdup(hd_tr(reference->text));
    /* The rules are the same for everyone, and must not tell of the grimoire's first caster or scene. */
    g_autoptr(HdCaster) anyone = hd_caster_new("");
    g_autoptr(HdScene) anywhere = hd_scene_new(NULL);
    g_autoptr(HdSetup) setup = hd_setup_new(grimoire, NULL, anyone, anywhere);
    g_autoptr(HdMachine) machine = hd_setup_start(setup);
    HdFrame frame;
    hd_frame_init(&frame, machine, 0);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < reference->says->len; i++) {
        const HdText *say = hd_text_choose(reference->says->pdata[i], &frame);
        g_autofree char *said = say ? hd_text_fill(say, &frame) : NULL;
        if (said)
            g_string_append_printf(text, "%s%s", text->len > 0 ? " " : "", said);
    }
    if (machine->error)
        g_string_assign(text, machine->error->message);
    return g_string_free(text, text->len == 0);
}

static void note_free(gpointer data)
{
    g_free(((HdNote *)data)->message);
    g_free(data);
}

GPtrArray *hd_advice_new(const HdSetup *setup, GError **error)
{
    g_autoptr(HdMachine) machine = hd_setup_start(setup);
    g_autoptr(GArray) notes = g_array_new(FALSE, FALSE, sizeof(HdNote));
    g_autoptr(GPtrArray) advice = g_ptr_array_new_with_free_func(note_free);
    do {
        g_array_set_size(notes, 0);
        g_ptr_array_set_size(advice, 0);
        if (machine->n_threads > 0)
            hd_notes_collect(machine, hd_grimoire_rulebook(setup->grimoire)->rules->advice, TRUE, notes);
        for (guint i = 0; i < notes->len; i++)
            g_ptr_array_add(advice, g_memdup2(&g_array_index(notes, HdNote, i), sizeof(HdNote)));
    } while (do_without_odds(machine));
    return hd_machine_finish(machine, error) ? g_steal_pointer(&advice) : NULL;
}
