/* What follows the gauges is written as parts, each distinct one once, in a <template>. A weave has a slot
 * for each kind of part, and for each caster a table of which parts fill its slots in each state. */
#include "web-weaves.h"

#include <glib/gi18n-lib.h>

#include "format.h"
#include "gauge-states.h"
#include "inks.h"
#include "picture.h"

/* A long page has smaller pictures. */
enum { PICTURE_SIZE = 400, SMALL_PICTURE_SIZE = 256, MOST_IN_FULL = 60 };

/* Texts, each numbered when it is first seen. */
typedef struct {
    GHashTable *numbers;
    GPtrArray *texts;
} TextIndex;

static TextIndex text_index(void)
{
    return (TextIndex){g_hash_table_new(g_str_hash, g_str_equal), g_ptr_array_new_with_free_func(g_free)};
}

static void text_index_clear(TextIndex *index)
{
    g_hash_table_unref(index->numbers);
    g_ptr_array_unref(index->texts);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TextIndex, text_index_clear)

static guint number_of(TextIndex *index, const char *text)
{
    gpointer number = NULL;
    if (g_hash_table_lookup_extended(index->numbers, text, NULL, &number))
        return GPOINTER_TO_UINT(number);
    g_ptr_array_add(index->texts, g_strdup(text));
    g_hash_table_insert(index->numbers, index->texts->pdata[index->texts->len - 1],
                        GUINT_TO_POINTER(index->texts->len - 1));
    return index->texts->len - 1;
}

static const HdPassage *stat_at(const HdEntry *entry, guint position)
{
    return entry->stats->pdata[position];
}

/* The first line that names dice, or else the first; NULL if there is none. */
static const HdPassageLine *line_to_roll(const HdPassage *roll)
{
    for (guint i = 0; i < roll->lines->len; i++) {
        const HdPassageLine *line = roll->lines->pdata[i];
        if (line->text && g_regex_match_simple("(\\b|\\d)\\pL\\d", line->text, 0, 0))
            return line;
    }
    return roll->lines->len > 0 ? roll->lines->pdata[0] : NULL;
}

/* What stops the weave, or else the first thing to roll. */
static void put_first_roll(const HdHtml *html, const HdEntry *entry)
{
    const HdPassage *roll = entry->rolls->len > 0 ? entry->rolls->pdata[0] : NULL;
    const HdPassageLine *line = roll ? line_to_roll(roll) : NULL;
    if (entry->blocked)
        hd_html_put(html, "<span class=\"roll blocked\">%s</span>", entry->blocked);
    else if (roll && roll->headline)
        hd_html_put(html, "<span class=\"roll\">%s</span>", roll->headline);
    else if (line && line->text)
        hd_html_put(html, "<span class=\"roll\">%s %s</span>", line->label ? line->label : "", line->text);
}

static void put_glance(const HdHtml *html, const HdEntry *entry)
{
    if (!entry->reading) {
        hd_html_put(html, "<span class=\"roll\">");
        for (guint i = 0; i < entry->stats->len; i++)
            hd_html_put(html, "%s%s", i > 0 ? " · " : "", stat_at(entry, i)->headline);
        hd_html_put(html, "</span>");
        return;
    }
    put_first_roll(html, entry);
    g_autofree char *chance = entry->blocked || entry->reading->no_odds
                                  ? g_strdup("—")
                                  : hd_format_chance(entry->reading->success, 1);
    hd_html_put(html, "<span class=\"odds\"><span class=\"chance\">%s</span>", chance);
    g_autoptr(GArray) outcomes = hd_outcome_bars(entry->reading);
    hd_html_put_shares(html, outcomes);
    hd_html_put(html, "<small>%s</small></span>", stat_at(entry, 0)->headline);
}

static void put_stats(const HdHtml *html, const HdEntry *entry)
{
    hd_html_put(html, "<dl class=\"stats\">");
    g_autoptr(GPtrArray) stats = hd_entry_distinct_stats(entry);
    for (guint i = 0; i < stats->len; i++) {
        const HdPassage *stat = stats->pdata[i];
        hd_html_put(html, "<div><dt>%s</dt><dd>%s</dd></div>", stat->title, stat->headline);
    }
    hd_html_put(html, "</dl>");
    if (entry->reading && entry->reading->outcomes.n > 1) {
        g_autoptr(GArray) outcomes = hd_outcome_bars(entry->reading);
        g_auto(GStrv) chances = hd_bars_chances(outcomes, 1);
        hd_html_put_shares(html, outcomes);
        hd_html_put(html, "<p class=\"legend\">");
        for (guint i = 0; i < outcomes->len; i++)
            hd_html_put(html, "<span>%s %s</span> ", g_array_index(outcomes, HdBar, i).label, chances[i]);
        hd_html_put(html, "</p>");
    }
}

static void put_obstacle(const HdHtml *html, const HdEntry *entry)
{
    if (entry->blocked)
        hd_html_put_text(html, "obstacle", _("Out of reach"), entry->blocked);
}

static void put_rolls(const HdHtml *html, const HdEntry *entry)
{
    for (guint i = 0; i < entry->rolls->len; i++)
        hd_html_put_passage(html, entry->rolls->pdata[i]);
}

static void put_assumptions(const HdHtml *html, const HdEntry *entry)
{
    hd_html_put(html, "%s", entry->assumes);
}

/* In the order of a weave's slots. */
static void (*const part_writers[])(const HdHtml *, const HdEntry *) = {put_glance, put_obstacle, put_stats,
                                                                        put_rolls, put_assumptions};

typedef struct {
    HdHtml scratch;
    TextIndex *parts;
    TextIndex variants; /* the numbers of the parts that go together */
    GString *states;    /* the number of each state's variant */
} Table;

static void add_state(const HdEntry *figures, gpointer data)
{
    Table *table = data;
    g_autoptr(GString) variant = g_string_new(NULL);
    for (guint i = 0; i < G_N_ELEMENTS(part_writers); i++) {
        g_string_truncate(table->scratch.out, 0);
        part_writers[i](&table->scratch, figures);
        g_string_append_printf(variant, "%s%u", i > 0 ? " " : "",
                               number_of(table->parts, table->scratch.out->str));
    }
    g_string_append_printf(table->states, "%s%u", table->states->len > 0 ? " " : "",
                           number_of(&table->variants, variant->str));
}

static gboolean put_table(const HdHtml *html, const HdEntry *entry, const HdGaugeStates *states, guint caster,
                          TextIndex *parts, GError **error)
{
    g_autoptr(GString) scratch = g_string_new(NULL);
    g_autoptr(GString) numbers = g_string_new(NULL);
    g_auto(TextIndex) variants = text_index();
    Table table = {{scratch, html->handout, html->anchors}, parts, variants, numbers};
    if (!hd_gauge_states_read(states, html->handout, entry, add_state, &table, error))
        return FALSE;
    g_ptr_array_add(variants.texts, NULL);
    g_autofree char *joined = g_strjoinv(",", (char **)variants.texts->pdata);
    hd_html_put(html, "<data hidden data-caster=\"%u\"%s data-variants=\"%s\" value=\"%s\"></data>\n", caster,
                entry->caster_id == states->caster_id ? " data-usual" : "", joined, numbers->str);
    return TRUE;
}

static void put_slot(const HdHtml *html, const char *tag, const char *class, const HdEntry *entry,
                     void (*put_part)(const HdHtml *, const HdEntry *))
{
    hd_html_put(html, "<%s class=\"slot %s\">", tag, class);
    put_part(html, entry);
    hd_html_put(html, "</%s>", tag);
}

static gboolean put_summary(const HdHtml *html, const HdEntry *entry, gboolean names_caster, GError **error)
{
    int size = html->handout->entries->len > MOST_IN_FULL ? SMALL_PICTURE_SIZE : PICTURE_SIZE;
    g_autoptr(GBytes) picture =
        hd_picture_file(hd_image_file_webp, entry->look, size, hd_html_theme(html), HD_PICTURE_GROUND, error);
    if (!picture)
        return FALSE;
    hd_html_put(
        html,
        "<summary><span class=\"plait\"><img alt=\"\" width=\"%d\" height=\"%d\" loading=\"lazy\" src=\"",
        size, size);
    hd_html_put_image(html, picture);
    hd_html_put(html, "\"></span><span class=\"name\"><span class=\"words\" dir=\"auto\">%s</span>",
                entry->look->name);
    if (names_caster && entry->caster)
        hd_html_put(html, " <small class=\"whose\" dir=\"auto\">%s</small>", entry->caster);
    hd_html_put(html, "</span>");
    put_slot(html, "span", "glance", entry, put_glance);
    hd_html_put(html, "</summary>\n");
    return TRUE;
}

/* The charts and tables, which do not follow the gauges. */
static void put_more(const HdHtml *html, const HdEntry *entry)
{
    if (!entry->reading)
        return;
    hd_html_put(html, "<details class=\"more\"><summary>%s</summary>", _("Workings and tables"));
    hd_html_put_text(html, "note", NULL, entry->assumes);
    hd_html_put(html, "<div class=\"columns\">");
    hd_html_put_passage(html, entry->required);
    for (guint i = 0; i < entry->stats->len; i++)
        if (stat_at(entry, i)->lines->len > 0)
            hd_html_put_passage(html, stat_at(entry, i));
    for (guint i = 0; i < entry->more->len; i++)
        hd_html_put_passage(html, entry->more->pdata[i]);
    hd_html_put(html, "</div></details>\n");
}

static void put_body(const HdHtml *html, const HdEntry *entry)
{
    hd_html_put(html, "<div class=\"body\"><div class=\"words\">");
    hd_html_put_text(html, "does", NULL, entry->look->line);
    hd_html_put_lines(html, entry->details);
    hd_html_put_prose(html, entry->description);
    if (entry->secret) {
        hd_html_put(html, "<div class=\"secret\"><b>%s</b>", _("For the GM"));
        hd_html_put_prose(html, entry->secret);
        hd_html_put(html, "</div>");
    }
    hd_html_put(html, "</div>");
    put_slot(html, "div", "", entry, put_obstacle);
    put_slot(html, "div", "", entry, put_stats);
    hd_html_put(html, "<div class=\"pair\">");
    put_slot(html, "div", "", entry, put_rolls);
    hd_html_put(html, "<div class=\"words\">");
    hd_html_put_passage(html, entry->threads);
    if (entry->is_described)
        hd_html_put_text(html, "sentence", NULL, entry->sentence);
    hd_html_put(html, "</div></div><p class=\"note\">");
    put_slot(html, "span", "", entry, put_assumptions);
    hd_html_put(html, " <span class=\"changes\"></span></p>");
    put_more(html, entry);
    hd_html_put(html, "</div>\n");
}

static gboolean put_weave(const HdHtml *html, guint position, const GPtrArray *casters, TextIndex *parts,
                          GError **error)
{
    const HdEntry *entry = html->handout->entries->pdata[position];
    HdColour accent = hd_inks_for(hd_inks(html->handout->options.low_ink), entry->look).accent;
    hd_html_put(html, "<details class=\"weave\" id=\"weave-%u\" style=\"--by-day:#%06x;--by-night:#%06x\">",
                position + 1, hd_html_rgb(accent),
                hd_html_rgb(hd_colour_mix(accent, hd_colour_from_rgb(0xffffff), 0.55)));
    if (!put_summary(html, entry, casters->len > 1, error))
        return FALSE;
    put_body(html, entry);
    for (guint i = 0; i < casters->len; i++) {
        const HdGaugeStates *states = casters->pdata[i];
        if (g_hash_table_contains(states->weaves, GUINT_TO_POINTER(entry->id)) &&
            !put_table(html, entry, states, i, parts, error))
            return FALSE;
    }
    hd_html_put(html, "</details>\n");
    return TRUE;
}

static void put_gauge(const HdHtml *html, const HdGaugeScale *scale)
{
    const char *label = hd_tr(scale->field->label);
    g_autofree char *lower = g_strdup_printf(_("Lower %s"), label);
    g_autofree char *raise = g_strdup_printf(_("Raise %s"), label);
    hd_html_put(html,
                "<div class=\"gauge\" data-field=\"%s\"><span><b>%s</b> <output></output></span>"
                "<button data-by=\"-1\" aria-label=\"%s\">−</button>"
                "<input type=\"range\" max=\"%u\" value=\"%u\" autocomplete=\"off\" aria-label=\"%s\">"
                "<button data-by=\"1\" aria-label=\"%s\">+</button><span hidden>",
                scale->field->id, label, lower, scale->values->len - 1, scale->start, label, raise);
    for (guint i = 0; i < scale->texts->len; i++)
        hd_html_put(html, "<i>%s</i>", (const char *)scale->texts->pdata[i]);
    hd_html_put(html, "</span></div>\n");
}

static void put_controls(const HdHtml *html, const GPtrArray *casters)
{
    if (casters->len > 1) {
        hd_html_put(html,
                    "<label class=\"caster scripted\"><b>%s</b> <select id=\"caster\" autocomplete=\"off\">",
                    _("Casting as"));
        for (guint i = 0; i < casters->len; i++) {
            const HdGaugeStates *states = casters->pdata[i];
            g_autofree char *nameless = g_strdup_printf(_("Caster %u"), i + 1);
            hd_html_put(html, "<option>%s</option>", states->name ? states->name : nameless);
        }
        hd_html_put(html, "</select></label>\n");
    }
    for (guint i = 0; i < casters->len; i++) {
        const HdGaugeStates *states = casters->pdata[i];
        hd_html_put(html, "<div class=\"gauges scripted\" data-name=\"%s\" data-changed=\"%s\"><div>",
                    states->name ? states->name : "", C_("gauges, as against rested", "But now:"));
        for (guint j = 0; j < states->scales->len; j++)
            put_gauge(html, states->scales->pdata[j]);
        if (states->scales->len > 0)
            hd_html_put(html,
                        "</div><button class=\"reset\" aria-label=\"%s\" title=\"%s\">↺</button></div>\n",
                        _("Reset the gauges"), _("Reset the gauges"));
        else
            hd_html_put(html, "</div></div>\n");
    }
    hd_html_put(
        html,
        "<input class=\"scripted\" id=\"search\" type=\"search\" placeholder=\"%s\" aria-label=\"%s\">\n",
        _("Search weaves"), _("Search weaves"));
}

gboolean hd_web_put_weaves(const HdHtml *html, HdProgress progress, GError **error)
{
    const GPtrArray *entries = html->handout->entries;
    g_autoptr(GPtrArray) casters = hd_gauge_states_gather(html->handout, error);
    if (!casters)
        return FALSE;
    g_auto(TextIndex) parts = text_index();
    put_controls(html, casters);
    hd_html_put(html, "<div id=\"list\">\n");
    for (guint i = 0; i < entries->len; i++)
        if (!hd_progress_step(progress, i, entries->len, error) ||
            !put_weave(html, i, casters, &parts, error))
            return FALSE;
    hd_html_put(html, "</div>\n<h3 id=\"others-title\" hidden>%s</h3><div id=\"others\"></div>\n",
                _("Cast by others"));
    hd_html_put(html,
                "<p id=\"none\" class=\"note\" role=\"status\" hidden>%s</p>\n<div id=\"parts\" hidden>\n",
                _("No weave has those words."));
    for (guint i = 0; i < parts.texts->len; i++)
        g_string_append_printf(html->out, "<template>%s</template>\n", (const char *)parts.texts->pdata[i]);
    hd_html_put(html, "</div>\n");
    return TRUE;
}
