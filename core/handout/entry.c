#include "entry.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "casting.h"
#include "circumstances.h"
#include "format.h"
#include "markdown-escape.h"
#include "odds-table.h"
#include "privacy.h"
#include "sentence.h"
#include "why.h"

static char *mark_if(const char *text, gboolean marked)
{
    return text ? g_strconcat(text, marked ? HD_HOUSE_MARK : "", NULL) : NULL;
}

static gboolean is_marked(const char *text)
{
    return text && g_str_has_suffix(text, HD_HOUSE_MARK);
}

char *hd_entry_mark(const HdGrimoire *grimoire, const char *text, const HdFigure *figure)
{
    return mark_if(text, figure && hd_figure_is_house_ruled(grimoire, figure));
}

const HdFigure *hd_entry_figure_of(const HdGrimoire *grimoire, const HdPanel *panel)
{
    /* The chance of success rests on all that the outcome does, whatever the panel explains it by. */
    return panel->place == HD_PLACE_SUCCESS ? hd_grimoire_rulebook(grimoire)->outcome : panel->figure;
}

static void add_row(HdPassage *passage, const HdGrimoire *grimoire, const HdRow *row)
{
    guint n = row->cells ? g_strv_length(row->cells) : 0;
    if (row->kind == HD_ROW_CHART) {
        if (row->label)
            hd_passage_add_text(passage, row->label, NULL);
        hd_passage_add_bars(passage, HD_LINE_CHART, row->bars);
    } else if (n > 1 && row->kind != HD_ROW_METER) {
        g_autoptr(GStrvBuilder) cells = g_strv_builder_new();
        g_autofree char *label = mark_if(row->label ? row->label : "", hd_row_is_house_ruled(grimoire, row));
        g_strv_builder_add(cells, label);
        g_strv_builder_addv(cells, (const char **)row->cells);
        hd_passage_add_cells(passage, row->kind == HD_ROW_HEADING ? HD_LINE_HEAD : HD_LINE_ROW,
                             g_strv_builder_end(cells));
    } else {
        g_autofree char *joined = n > 0 ? g_strjoinv(" · ", row->cells) : NULL;
        g_autofree char *text = mark_if(joined, hd_row_is_house_ruled(grimoire, row));
        hd_passage_add_text(passage, row->label, text);
    }
}

gboolean hd_entry_add_panels(GPtrArray *passages, const HdSetup *setup, HdPlace place, GError **error)
{
    g_autoptr(GPtrArray) panels = hd_panels_new(setup, place, error);
    for (guint i = 0; panels && i < panels->len; i++) {
        const HdPanel *panel = panels->pdata[i];
        HdPassage *passage = hd_passage_new(panel->label);
        passage->headline =
            hd_entry_mark(setup->grimoire, panel->headline, hd_entry_figure_of(setup->grimoire, panel));
        for (guint j = 0; j < panel->rows->len; j++)
            add_row(passage, setup->grimoire, panel->rows->pdata[j]);
        g_ptr_array_add(passages, passage);
    }
    return panels != NULL;
}

static char *thread_text(const HdThreadLook *thread)
{
    const char *role = thread->role == HD_ROLE_CORE      ? _("the core")
                       : thread->role == HD_ROLE_SHEATH  ? _("a sheath")
                       : thread->trigger                 ? thread->trigger
                       : thread->role == HD_ROLE_TRIGGER ? _("a trigger")
                                                         : NULL;
    gboolean has_detail = thread->detail && *thread->detail;
    return has_detail ? g_strjoin(" · ", thread->detail, role, NULL) : g_strdup(role);
}

static HdPassage *threads_new(const HdLook *look)
{
    HdPassage *passage = hd_passage_new(_("Threads"));
    for (guint i = 0; i < look->n_threads; i++) {
        const HdThreadLook *thread = &look->threads[i];
        g_autofree char *text = thread_text(thread);
        hd_passage_add_text(passage, thread->name, text)->element =
            &look->rulebook->elements->options[thread->element];
    }
    if (look->area_name && look->area_detail && *look->area_detail)
        hd_passage_add_text(passage, look->area_name, look->area_detail);
    if (look->knots && look->knots[0] && look->rulebook->plait.knots) {
        g_autofree char *knots = g_strjoinv(", ", look->knots);
        hd_passage_add_text(passage, hd_tr(look->rulebook->plait.knots->label), knots);
    }
    return passage;
}

/* "Fire 1, Air 3", or NULL if nothing is needed. */
static char *requirements_text(const HdReading *reading)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < reading->n_required; i++) {
        g_autofree char *need = hd_format_number(reading->required[i].need, 2);
        g_string_append_printf(text, "%s%s %s", i > 0 ? ", " : "", hd_tr(reading->required[i].label), need);
    }
    return text->len > 0 ? g_strdup(text->str) : NULL;
}

static char *blockers_text(const HdReading *reading)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < reading->n_blockers; i++)
        g_string_append_printf(text, "%s%s", i > 0 ? " · " : "", reading->blockers[i].message);
    return g_string_free(text, reading->n_blockers == 0);
}

static gboolean gather_required(HdEntry *entry, const HdSetup *setup, GError **error)
{
    g_autoptr(GPtrArray) passages = hd_passages_new();
    if (!hd_entry_add_panels(passages, setup, HD_PLACE_REQUIRED, error))
        return FALSE;
    entry->required = g_ptr_array_steal_index(passages, 0);
    /* On paper what is needed matters more than whether this caster has it. */
    g_autofree char *needs = requirements_text(entry->reading);
    if (needs || entry->blocked) {
        g_autofree char *verdict = entry->required->headline;
        entry->required->headline = mark_if(needs, is_marked(verdict));
    }
    return TRUE;
}

static void add_outcomes(HdPassage *success, const HdReading *reading)
{
    if (reading->outcomes.n < 2)
        return;
    g_autoptr(GArray) bars = hd_outcome_bars(reading);
    g_autoptr(GString) legend = g_string_new(NULL);
    g_auto(GStrv) chances = hd_bars_chances(bars, 1);
    for (guint i = 0; i < bars->len; i++)
        g_string_append_printf(legend, "%s%s %s", i > 0 ? " · " : "", g_array_index(bars, HdBar, i).label,
                               chances[i]);
    hd_passage_add_bars(success, HD_LINE_SHARES, bars);
    hd_passage_add_text(success, NULL, legend->str);
}

static gboolean gather_more(HdEntry *entry, const HdOrder *order, const HdSetup *setup, GError **error)
{
    add_outcomes(entry->stats->pdata[entry->stats->len - 1], entry->reading);
    GError *cause = NULL;
    HdPassage *odds = hd_odds_table_new(setup, order->options.odds, &cause);
    if (cause) {
        g_propagate_error(error, cause);
        return FALSE;
    }
    if (odds)
        g_ptr_array_add(entry->more, odds);
    if (!hd_entry_add_panels(entry->more, setup, HD_PLACE_FIRST, error))
        return FALSE;
    /* The sidebar's panels are written without knowing of the handout's. */
    for (guint i = 0; i < entry->rolls->len; i++)
        for (guint j = 0; j < entry->more->len; j++)
            hd_passage_drop_repeats(entry->more->pdata[j], entry->rolls->pdata[i]);
    return TRUE;
}

static gboolean gather_figures(HdEntry *entry, const HdOrder *order, const HdSetup *setup, HdDepth depth,
                               GError **error)
{
    entry->reading = hd_reading_new(setup, HD_READ_BRIEF | HD_READ_PARTIAL, error);
    if (!entry->reading || !hd_entry_add_panels(entry->stats, setup, HD_PLACE_COST, error) ||
        !hd_entry_add_panels(entry->stats, setup, HD_PLACE_DRAIN, error) ||
        !hd_entry_add_panels(entry->stats, setup, HD_PLACE_SUCCESS, error))
        return FALSE;
    entry->blocked = blockers_text(entry->reading);
    for (guint i = 0; i < entry->stats->len; i++) {
        HdPassage *stat = entry->stats->pdata[i];
        if (!stat->headline)
            stat->headline = g_strdup("—");
        if (depth != HD_DEPTH_PAGE)
            g_ptr_array_set_size(stat->lines, 0);
    }
    if (depth == HD_DEPTH_STATS)
        return TRUE;
    return (!entry->look || gather_required(entry, setup, error)) &&
           hd_entry_add_panels(entry->rolls, setup, HD_PLACE_HANDOUT, error) &&
           (depth == HD_DEPTH_CARD || gather_more(entry, order, setup, error));
}

/* Words take the places of the stats, and sentences that of the rolls. */
static gboolean gather_veiled(HdEntry *entry, const HdSetup *setup, GError **error)
{
    if (!hd_entry_add_panels(entry->rolls, setup, HD_PLACE_VEILED, error))
        return FALSE;
    for (guint i = 0; i < entry->rolls->len; i++) {
        HdPassage *passage = entry->rolls->pdata[i];
        if (passage->headline) {
            HdPassage *stat = hd_passage_new(passage->title);
            stat->headline = g_steal_pointer(&passage->headline);
            g_ptr_array_add(entry->stats, stat);
        }
    }
    return TRUE;
}

static gboolean passage_is_marked(gconstpointer item, gconstpointer unused)
{
    const HdPassage *passage = item;
    for (guint i = 0; i < passage->lines->len; i++) {
        const HdPassageLine *line = passage->lines->pdata[i];
        if (is_marked(line->text))
            return TRUE;
        for (char **cell = line->cells; cell && *cell; cell++)
            if (is_marked(*cell))
                return TRUE;
    }
    return is_marked(passage->headline);
}

static gboolean entry_is_marked(const HdEntry *entry)
{
    GPtrArray *groups[] = {entry->stats, entry->rolls, entry->more};
    for (guint i = 0; i < G_N_ELEMENTS(groups); i++)
        if (g_ptr_array_find_with_equal_func(groups[i], NULL, passage_is_marked, NULL))
            return TRUE;
    return entry->required && passage_is_marked(entry->required, NULL);
}

static HdPassage *details_new(const HdWeave *weave)
{
    HdPassage *passage = hd_passage_new(_("Details"));
    for (guint i = 0; i < weave->details->len; i++) {
        const HdWeaveDetail *detail = &g_array_index(weave->details, HdWeaveDetail, i);
        if (detail->text)
            hd_passage_add_text(passage, detail->label, detail->text);
    }
    return passage;
}

static HdEntry *bare_entry_new(const HdOrder *order, const HdWeave *weave, const HdCaster *caster)
{
    HdEntry *entry = g_new(HdEntry, 1);
    *entry = (HdEntry){
        .id = weave->id,
        .weave = hd_weave_ref(weave),
        .caster_id = hd_grimoire_n_casters(order->grimoire) > 0 ? caster->id : 0,
        .caster = hd_privacy_names(order, caster) ? g_strdup(caster->name) : NULL,
        .stats = hd_passages_new(),
        .rolls = hd_passages_new(),
        .more = hd_passages_new(),
    };
    return entry;
}

static gboolean gather(HdEntry *entry, const HdOrder *order, const HdSetup *setup, HdDepth depth,
                       GError **error)
{
    return hd_order_hides_numbers(order) ? gather_veiled(entry, setup, error)
                                         : gather_figures(entry, order, setup, depth, error);
}

static char *sentence_of(const HdOrder *order, const HdSetup *setup)
{
    return hd_sentence_text(setup,
                            hd_order_hides_numbers(order) ? HD_SENTENCE_NO_NUMBERS : HD_SENTENCE_PLAIN);
}

static gboolean passages_equal(const GPtrArray *a, const GPtrArray *b)
{
    gboolean equal = a->len == b->len;
    for (guint i = 0; equal && i < a->len; i++)
        equal = hd_passage_equal(a->pdata[i], b->pdata[i]);
    return equal;
}

/* Whether the entry's card would say the same at `setup`. */
static gboolean card_holds_at(const HdEntry *entry, const HdOrder *order, const HdSetup *setup)
{
    g_autoptr(HdEntry) other = bare_entry_new(order, setup->weave, setup->caster);
    if (!gather(other, order, setup, HD_DEPTH_CARD, NULL) || g_strcmp0(other->blocked, entry->blocked) != 0 ||
        !passages_equal(other->stats, entry->stats) || !passages_equal(other->rolls, entry->rolls))
        return FALSE;
    other->sentence = sentence_of(order, setup);
    return g_strcmp0(other->sentence, entry->sentence) == 0 &&
           (!entry->required ||
            (gather_required(other, setup, NULL) && hd_passage_equal(other->required, entry->required)));
}

/* Takes out of the scene whatever changes nothing on the entry's card. */
static void keep_what_matters(const HdEntry *entry, const HdOrder *order, HdSetup *setup)
{
    g_autoptr(GArray) all = hd_circumstances_new(setup, (HdNaming){0});
    for (guint i = all->len; i-- > 0;) {
        g_autoptr(HdSetup) without = hd_setup_copy(setup);
        hd_circumstance_clear(without, &g_array_index(all, HdCircumstance, i));
        if (card_holds_at(entry, order, without))
            hd_circumstance_clear(setup, &g_array_index(all, HdCircumstance, i));
    }
}

static HdEntry *state_assumptions(HdEntry *entry, const HdOrder *order, const HdSetup *rested)
{
    g_autofree char *assumes = hd_casting_describe(order, rested);
    entry->assumes = entry_is_marked(entry)
                         ? g_strconcat(assumes, " " HD_HOUSE_MARK, _("By house rule."), NULL)
                         : g_steal_pointer(&assumes);
    return entry;
}

HdEntry *hd_entry_new(const HdOrder *order, const HdWeave *weave, HdDepth depth, GError **error)
{
    g_autoptr(HdSetup) setup = hd_casting_setup(order, weave, error);
    if (!setup)
        return NULL;
    g_autoptr(HdEntry) entry = bare_entry_new(order, weave, setup->caster);
    entry->look = hd_look_new(setup);
    entry->threads = threads_new(entry->look);
    entry->details = details_new(weave);
    entry->sentence = sentence_of(order, setup);
    entry->description = hd_prose_parse(weave->description);
    entry->is_described = entry->description != NULL;
    if (!entry->is_described) {
        g_autofree char *stand_in = hd_markdown_escape(entry->sentence);
        entry->description = hd_prose_parse(stand_in);
    }
    entry->secret = hd_prose_parse(weave->secret);
    entry->tags = g_strdupv(weave->tags);
    if (!gather(entry, order, setup, depth, error))
        return NULL;
    /* A page's tables go on to other casts, on which any of the scene may bear. */
    if (depth == HD_DEPTH_CARD)
        keep_what_matters(entry, order, setup);
    return state_assumptions(g_steal_pointer(&entry), order, setup);
}

HdEntry *hd_entry_new_figures(const HdOrder *order, const HdSetup *rested, const HdSetup *setup,
                              GError **error)
{
    g_autoptr(HdEntry) entry = bare_entry_new(order, setup->weave, setup->caster);
    return gather(entry, order, setup, HD_DEPTH_CARD, error)
               ? state_assumptions(g_steal_pointer(&entry), order, rested)
               : NULL;
}

void hd_entry_free(HdEntry *entry)
{
    g_clear_pointer(&entry->reading, hd_reading_free);
    g_clear_pointer(&entry->required, hd_passage_free);
    g_clear_pointer(&entry->threads, hd_passage_free);
    g_ptr_array_unref(entry->stats);
    g_ptr_array_unref(entry->rolls);
    g_ptr_array_unref(entry->more);
    g_clear_pointer(&entry->look, hd_look_free);
    hd_weave_unref(entry->weave);
    g_clear_pointer(&entry->details, hd_passage_free);
    g_free(entry->sentence);
    hd_prose_free(entry->description);
    hd_prose_free(entry->secret);
    g_strfreev(entry->tags);
    g_free(entry->caster);
    g_free(entry->assumes);
    g_free(entry->blocked);
    g_free(entry);
}

gboolean hd_entry_has_prose(const HdEntry *entry)
{
    return entry->details->lines->len > 0 || entry->description || entry->secret;
}

static gboolean has_headline(gconstpointer passage, gconstpointer headline)
{
    return g_str_equal(((const HdPassage *)passage)->headline, headline);
}

/* Bare numbers and words that are alike may stand for different figures. */
GPtrArray *hd_entry_distinct_stats(const HdEntry *entry)
{
    GPtrArray *stats = g_ptr_array_new();
    for (guint i = 0; i < entry->stats->len; i++) {
        const char *headline = ((const HdPassage *)entry->stats->pdata[i])->headline;
        gboolean has_unit = entry->reading && headline[strspn(headline, G_CSET_DIGITS ".,")];
        if (!has_unit || !g_ptr_array_find_with_equal_func(stats, headline, has_headline, NULL))
            g_ptr_array_add(stats, entry->stats->pdata[i]);
    }
    return stats;
}

static void add_body(GPtrArray *passages, const HdPassage *passage, gboolean with_headline)
{
    if (!passage || (passage->lines->len == 0 && !(with_headline && passage->headline)))
        return;
    HdPassage *body = hd_passage_body(passage);
    body->headline = with_headline ? g_strdup(passage->headline) : NULL;
    g_ptr_array_add(passages, body);
}

GPtrArray *hd_entry_passages(const HdEntry *entry)
{
    GPtrArray *passages = hd_passages_new();
    add_body(passages, entry->threads, TRUE);
    add_body(passages, entry->required, TRUE);
    for (guint i = 0; i < entry->rolls->len; i++)
        add_body(passages, entry->rolls->pdata[i], TRUE);
    for (guint i = 0; i < entry->stats->len; i++)
        add_body(passages, entry->stats->pdata[i], FALSE);
    for (guint i = 0; i < entry->more->len; i++)
        add_body(passages, entry->more->pdata[i], TRUE);
    return passages;
}
