#include "card-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static gsize unmarked_length(const char *text)
{
    return strlen(text) - (g_str_has_suffix(text, HD_HOUSE_MARK) ? strlen(HD_HOUSE_MARK) : 0);
}

static gboolean is_a_stat(const HdCardText *text, const char *figure)
{
    for (guint i = 0; figure && i < text->stats->len; i++) {
        const char *headline = ((const HdPassage *)text->stats->pdata[i])->headline;
        gsize length = unmarked_length(headline);
        if (length == unmarked_length(figure) && strncmp(headline, figure, length) == 0)
            return TRUE;
    }
    return FALSE;
}

static HdPassage *add_workings(HdCardText *text)
{
    HdPassage *passage = hd_passage_new(NULL);
    g_ptr_array_add(text->workings, passage);
    return passage;
}

/* The strength of every thread, if they have but one and a stat gives it. */
static const char *repeated_strength(const HdCardText *text)
{
    const HdLook *look = text->look;
    for (guint i = 1; i < look->n_threads; i++)
        if (g_strcmp0(look->threads[i].detail, look->threads[0].detail) != 0)
            return NULL;
    return look->n_threads > 0 && is_a_stat(text, look->threads[0].detail) ? look->threads[0].detail : NULL;
}

static void add_threads(HdCardText *text, const HdPassage *threads)
{
    HdPassage *passage = add_workings(text);
    const char *repeated = repeated_strength(text);
    for (guint i = 0; i < threads->lines->len; i++) {
        const HdPassageLine *line = threads->lines->pdata[i];
        const char *rest = line->text;
        if (repeated && line->element) {
            rest += strlen(repeated);
            rest = g_str_has_prefix(rest, " · ") ? rest + strlen(" · ") : NULL;
        }
        hd_passage_add_text(passage, line->label, rest)->element = line->element;
    }
}

static void add_passage(HdCardText *text, const HdPassage *from, gboolean with_tables)
{
    HdPassage *passage = add_workings(text);
    if (from->headline && !is_a_stat(text, from->headline))
        hd_passage_add_text(passage, from->title, from->headline);
    for (guint i = 0; i < from->lines->len; i++) {
        const HdPassageLine *line = from->lines->pdata[i];
        if (line->kind == HD_LINE_TEXT && !is_a_stat(text, line->text))
            hd_passage_add_text(passage, line->label, line->text);
        else if (line->cells && with_tables)
            hd_passage_add_cells(passage, line->kind, g_strdupv(line->cells));
        else if (line->bars && with_tables)
            hd_passage_add_bars(passage, line->kind, line->bars);
    }
}

HdCardText hd_card_text(const HdEntry *entry, const HdHandoutOptions *options)
{
    const gboolean *shows = options->parts;
    HdCardText text = {
        .look = entry->look,
        .has_plait = shows[HD_CARD_PLAIT],
        .stats = g_ptr_array_new(),
        .details = shows[HD_CARD_DETAILS] && entry->details->lines->len > 0 ? entry->details : NULL,
        .description = shows[HD_CARD_DESCRIPTION] ? entry->description : NULL,
        .secret = entry->secret,
        .workings = hd_passages_new(),
        .assumes = shows[HD_CARD_CASTER] ? entry->assumes : NULL,
    };
    for (guint i = 0; shows[HD_CARD_FIGURES] && i < entry->stats->len; i++) {
        HdPassage *stat = entry->stats->pdata[i];
        /* Two words that are alike may stand for different figures. */
        if (!entry->reading || !(is_a_stat(&text, stat->headline) || g_str_equal(stat->headline, "—")))
            g_ptr_array_add(text.stats, stat);
    }
    if (shows[HD_CARD_THREADS])
        add_threads(&text, entry->threads);
    if (shows[HD_CARD_REQUIRED] && entry->required)
        add_passage(&text, entry->required, shows[HD_CARD_TABLES]);
    if (shows[HD_CARD_FIGURES] && entry->blocked)
        hd_passage_add_text(add_workings(&text), _("Out of reach"), entry->blocked);
    for (guint i = 0; shows[HD_CARD_ROLL] && i < entry->rolls->len; i++)
        add_passage(&text, entry->rolls->pdata[i], shows[HD_CARD_TABLES]);
    return text;
}

void hd_card_text_clear(HdCardText *text)
{
    g_ptr_array_unref(text->stats);
    g_ptr_array_unref(text->workings);
}
