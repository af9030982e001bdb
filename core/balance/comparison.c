#include "comparison.h"

#include <glib/gi18n-lib.h>

#include "format.h"
#include "measure.h"
#include "panels.h"
#include "stamina.h"

/* Under this, two sums of the same chances differ only by their order. */
#define SAME 1e-9

typedef enum { LESS_IS_BETTER = -1, NEITHER = 0, MORE_IS_BETTER = 1 } Better;

typedef struct {
    GPtrArray *rows;
    gboolean only_changes;
    HdPart part;
    GArray *measures;
    gboolean leads_with_worth;
} Table;

static void difference_free(HdDifference *row)
{
    g_free(row->label);
    g_free(row->before);
    g_free(row->after);
    g_free(row->change);
    g_free(row);
}

static HdDifference *add_row(Table *table, const char *label, char *before, char *after, double weight)
{
    HdDifference *row = g_new(HdDifference, 1);
    *row = (HdDifference){table->part, g_strdup(label), before, after, .weight = weight};
    g_ptr_array_add(table->rows, row);
    return row;
}

static char *show_change(double change, gboolean chance)
{
    double least = chance ? 0.1 : 0.01;
    double size = fabs(change) * (chance ? 100 : 1);
    if (size < least / 2)
        return g_strdup(change < 0 ? _("a little less") : _("a little more"));
    g_autofree char *number = hd_format_number(size, chance ? 1 : 2);
    g_autofree char *text = g_strconcat(change < 0 ? "−" : "+", number, NULL);
    /* Translators: a change in percentage points, such as "+6.3 pts" */
    return chance ? g_strdup_printf(_("%s pts"), text) : g_steal_pointer(&text);
}

static double weigh(double before, double after, gboolean chance)
{
    if (isnan(before) || isnan(after))
        return isnan(before) && isnan(after) ? 0 : 0.5;
    double size = fabs(after - before);
    return size < SAME ? 0 : chance ? size : size / (fabs(before) + fabs(after));
}

static void add_amounts(Table *table, const char *label, double before, double after, gboolean chance,
                        Better better)
{
    double weight = weigh(before, after, chance);
    if (table->only_changes && weight == 0)
        return;
    HdDifference *row =
        add_row(table, label, hd_amount_show(before, chance), hd_amount_show(after, chance), weight);
    if (weight == 0 || isnan(after - before))
        return;
    row->change = show_change(after - before, chance);
    if (better != NEITHER)
        row->tone = (after - before) * better > 0 ? HD_TONE_GOOD : HD_TONE_BAD;
}

static void add_blockers(Table *table, const HdReading *before, const HdReading *after)
{
    const char *first = before->n_blockers ? before->blockers[0].message : C_("blocker", "None");
    const char *second = after->n_blockers ? after->blockers[0].message : C_("blocker", "None");
    gboolean turns = !before->n_blockers != !after->n_blockers;
    if (!turns && (table->only_changes || !before->n_blockers))
        return;
    HdDifference *row = add_row(table, _("Blocker"), g_strdup(first), g_strdup(second), turns);
    if (turns)
        row->tone = after->n_blockers ? HD_TONE_BAD : HD_TONE_GOOD;
}

static HdPart part_of(const Table *table, const HdMeasure *measure)
{
    if (table->leads_with_worth && hd_measure_is_worth(measure))
        return HD_PART_MAIN;
    if (measure->kind == HD_MEASURE_FIGURE)
        return HD_PART_FIGURES;
    return measure->kind == HD_MEASURE_OUTCOME && !measure->option->beside ? HD_PART_OUTCOMES : HD_PART_MAIN;
}

typedef struct {
    const HdSetup *setup;
    const HdReading *reading;
} Side;

/* The measure is one of the later side's rulebook, which may be a new version of the earlier one's. */
static double measure_before(const HdMeasure *measure, Side before, Side after)
{
    HdMeasure earlier = *measure;
    g_autofree char *id = before.reading->rulebook == after.reading->rulebook ? NULL : hd_measure_id(measure);
    if (id && !hd_measure_find(before.setup->grimoire, id, &earlier, NULL))
        return NAN;
    return hd_measure_of(&earlier, before.setup, before.reading);
}

/* Where one outcome is all that counts as success, its change has been told already. */
static gboolean repeats_success(const HdMeasure *measure, double first, double second, Side before,
                                Side after)
{
    return measure->kind == HD_MEASURE_OUTCOME && measure->option->success &&
           fabs(first - before.reading->success) < SAME && fabs(second - after.reading->success) < SAME;
}

static void add_measures(Table *table, HdPart part, Side before, Side after)
{
    table->part = part;
    for (guint i = 0; i < table->measures->len; i++) {
        const HdMeasure *measure = &g_array_index(table->measures, HdMeasure, i);
        if (part_of(table, measure) != part)
            continue;
        double first = measure_before(measure, before, after);
        double second = hd_measure_of(measure, after.setup, after.reading);
        gboolean idle = !(fabs(first) > 0) && !(fabs(second) > 0);
        gboolean gone = table->only_changes && (before.reading->n_blockers || after.reading->n_blockers) &&
                        isnan(first - second);
        if ((idle && (part != HD_PART_MAIN || hd_measure_is_worth(measure))) || gone)
            continue;
        if (table->only_changes && repeats_success(measure, first, second, before, after))
            continue;
        g_autofree char *label = hd_measure_label(measure);
        add_amounts(table, label, first, second, hd_measure_is_chance(measure),
                    part == HD_PART_MAIN ? (Better)hd_measure_sense(measure) : NEITHER);
    }
}

static const HdRequirement *find_requirement(const HdReading *reading, const HdRequirement *like,
                                             const HdChoices *elements)
{
    /* An element answers to its former ids too. */
    const HdOption *element = hd_choices_find(elements, like->id);
    for (guint i = 0; i < reading->n_required; i++)
        if (strcmp(reading->required[i].id, like->id) == 0 ||
            (element && hd_choices_find(elements, reading->required[i].id) == element))
            return &reading->required[i];
    return NULL;
}

static void add_requirement(Table *table, const HdRequirement *before, const HdRequirement *after)
{
    /* Translators: the skill that a weave requires, as in "Required: Fire" */
    g_autofree char *label = g_strdup_printf(_("Required: %s"), hd_tr((before ? before : after)->label));
    add_amounts(table, label, before ? before->need : NAN, after ? after->need : NAN, FALSE, LESS_IS_BETTER);
}

static void add_requirements(Table *table, const HdReading *before, const HdReading *after)
{
    for (guint i = 0; i < before->n_required; i++)
        add_requirement(table, &before->required[i],
                        find_requirement(after, &before->required[i], after->rulebook->elements));
    for (guint i = 0; i < after->n_required; i++)
        if (!find_requirement(before, &after->required[i], after->rulebook->elements))
            add_requirement(table, NULL, &after->required[i]);
}

/* Nearly any rule touches some remote run of casts, which is no news. */
static void add_casts(Table *table, const char *label, double before, double after)
{
    if (!table->only_changes || fabs(after - before) >= 0.005)
        add_amounts(table, label, before, after, FALSE, MORE_IS_BETTER);
}

static gboolean add_endurance(Table *table, const HdSetup *before, const HdSetup *after,
                              GCancellable *cancellable, GError **error)
{
    HdEndurance first;
    HdEndurance second;
    if (!hd_endurance(before, HD_USUAL_CASTS, &first, cancellable, error) ||
        !hd_endurance(after, HD_USUAL_CASTS, &second, cancellable, error))
        return FALSE;
    g_autofree char *casts = g_strdup_printf(_("Casts in a row, of %d"), HD_USUAL_CASTS);
    add_casts(table, casts, first.expected_casts, second.expected_casts);
    add_casts(table, _("Successes in those casts"), first.successes[HD_USUAL_CASTS - 1],
              second.successes[HD_USUAL_CASTS - 1]);
    return TRUE;
}

/* NAN where the weave lacks the thread, or the field has no bearing. */
static double value_in(const HdSetup *setup, HdFieldRef ref)
{
    if (ref.field->owner == HD_OWNER_THREAD && hd_weave_find_thread(setup->weave, ref.index) < 0)
        return NAN;
    HdFieldState state = hd_setup_get(setup, ref);
    return state.shown ? state.value : NAN;
}

static char *show_value(const HdField *field, double value)
{
    return isnan(value) ? hd_amount_show(value, FALSE) : hd_field_show(field, value);
}

static void add_field(Table *table, const HdSetup *before, const HdSetup *after, HdFieldRef ref)
{
    double first = value_in(before, ref);
    double second = value_in(after, ref);
    gboolean same = first == second;
    if ((isnan(first) && isnan(second)) || (same && (table->only_changes || ref.field->rare)))
        return;
    g_autofree char *label = hd_field_ref_label(hd_grimoire_rulebook(after->grimoire), ref);
    if (ref.field->kind == HD_KIND_NUMBER)
        add_amounts(table, label, first, second, FALSE, NEITHER);
    else
        add_row(table, label, show_value(ref.field, first), show_value(ref.field, second), !same);
}

static char *name_items(const HdWeave *weave, const HdList *list)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < weave->items->len; i++) {
        const HdItem *item = &g_array_index(weave->items, HdItem, i);
        if (item->list == list)
            g_string_append_printf(names, "%s%s", names->len ? ", " : "",
                                   item->name ? item->name : hd_tr(list->item_label));
    }
    return g_strdup(names->len ? names->str : _("None"));
}

static void add_texts(Table *table, const char *label, const char *before, const char *after)
{
    if (g_strcmp0(before, after) != 0)
        add_row(table, label, g_strdup(before), g_strdup(after), 1);
}

static void add_fields(Table *table, const HdSetup *before, const HdSetup *after)
{
    const HdRulebook *rulebook = hd_grimoire_rulebook(after->grimoire);
    const HdFields *threads = &rulebook->fields[HD_OWNER_THREAD];
    table->part = HD_PART_FIELDS;
    add_texts(table, _("Caster"), before->caster->name, after->caster->name);
    for (guint element = 0; element < rulebook->elements->n_options; element++)
        for (guint i = 0; i < threads->n; i++)
            add_field(table, before, after, (HdFieldRef){threads->at[i], element});
    for (guint i = 0; i < rulebook->fields[HD_OWNER_WEAVE].n; i++)
        add_field(table, before, after, (HdFieldRef){rulebook->fields[HD_OWNER_WEAVE].at[i], 0});
    for (guint i = 0; i < rulebook->lists->len; i++) {
        const HdList *list = rulebook->lists->pdata[i];
        g_autofree char *first = name_items(before->weave, list);
        g_autofree char *second = name_items(after->weave, list);
        add_texts(table, hd_tr(list->label), first, second);
    }
}

/* Each line of the panels that speak of the weave, as its label and then its text. */
static GPtrArray *panel_lines(const HdSetup *setup)
{
    static const HdPlace places[] = {HD_PLACE_COST,    HD_PLACE_REQUIRED, HD_PLACE_DRAIN,
                                     HD_PLACE_SUCCESS, HD_PLACE_FIRST,    HD_PLACE_HANDOUT};
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < G_N_ELEMENTS(places); i++) {
        g_autoptr(GPtrArray) panels = hd_panels_new(setup, places[i], NULL);
        for (guint j = 0; panels && j < panels->len; j++) {
            const HdPanel *panel = panels->pdata[j];
            g_ptr_array_add(lines, g_strdup(panel->label));
            g_ptr_array_add(lines, g_strdup(panel->headline ? panel->headline : ""));
            for (guint k = 0; k < panel->rows->len; k++) {
                const HdRow *row = panel->rows->pdata[k];
                g_ptr_array_add(lines, g_strdup(row->label ? row->label : panel->label));
                g_ptr_array_add(lines, g_strjoinv(", ", row->cells));
            }
        }
    }
    return lines;
}

/* The position of the first line with this label and, unless that is NULL, this text; else the length. */
static guint find_line(const GPtrArray *lines, const char *label, const char *text)
{
    guint i = 0;
    while (i < lines->len &&
           !(g_str_equal(lines->pdata[i], label) && (!text || g_str_equal(lines->pdata[i + 1], text))))
        i += 2;
    return i;
}

static void drop_shared_lines(GPtrArray *first, GPtrArray *second)
{
    for (guint i = second->len; i > 0; i -= 2) {
        guint same = find_line(first, second->pdata[i - 2], second->pdata[i - 1]);
        if (same < first->len) {
            g_ptr_array_remove_range(first, same, 2);
            g_ptr_array_remove_range(second, i - 2, 2);
        }
    }
}

static void add_panels(Table *table, const HdSetup *before, const HdSetup *after)
{
    enum { MOST_LINES = 3 };
    const double slight = 0.001;
    g_autoptr(GPtrArray) first = panel_lines(before);
    g_autoptr(GPtrArray) second = panel_lines(after);
    drop_shared_lines(first, second);
    table->part = HD_PART_FIGURES;
    for (guint n = 0; n < MOST_LINES && (first->len || second->len); n++) {
        g_autofree char *label = g_strdup((second->len ? second : first)->pdata[0]);
        char *texts[2];
        for (guint side = 0; side < 2; side++) {
            GPtrArray *lines = side ? second : first;
            guint found = find_line(lines, label, NULL);
            texts[side] = g_strdup(found < lines->len ? lines->pdata[found + 1] : "–");
            if (found < lines->len)
                g_ptr_array_remove_range(lines, found, 2);
        }
        add_row(table, label, texts[0], texts[1], slight);
    }
}

GPtrArray *hd_compare(const HdSetup *before, const HdSetup *after, HdCompareFlags flags,
                      GCancellable *cancellable, GError **error)
{
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
        return NULL;
    g_autoptr(HdReading) first = hd_reading_new(before, HD_READ_ALL, error);
    g_autoptr(HdReading) second = first ? hd_reading_new(after, HD_READ_ALL, error) : NULL;
    if (!second)
        return NULL;

    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func((GDestroyNotify)difference_free);
    gboolean worth = (flags & HD_COMPARE_WORTH) != 0;
    g_autoptr(GArray) measures = worth ? hd_measures_of(after->grimoire) : hd_measures_new(second->rulebook);
    Table table = {rows, (flags & HD_COMPARE_CHANGES) != 0, HD_PART_MAIN, measures, worth};
    Side earlier = {before, first}, later = {after, second};
    add_blockers(&table, first, second);
    add_measures(&table, HD_PART_MAIN, earlier, later);
    if ((flags & HD_COMPARE_ENDURANCE) && !add_endurance(&table, before, after, cancellable, error))
        return NULL;
    add_requirements(&table, first, second);
    if ((flags & HD_COMPARE_FIELDS) && first->rulebook == second->rulebook)
        add_fields(&table, before, after);
    add_measures(&table, HD_PART_OUTCOMES, earlier, later);
    add_measures(&table, HD_PART_FIGURES, earlier, later);
    if ((flags & HD_COMPARE_PANELS) && rows->len == 0)
        add_panels(&table, before, after);
    return g_steal_pointer(&rows);
}
