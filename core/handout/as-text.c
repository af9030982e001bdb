#include "as-text.h"

#include <glib/gi18n-lib.h>

#include "handout.h"
#include "list-writer.h"
#include "markdown-escape.h"
#include "misfit.h"

#define LINE_BREAK "  \n"

GBytes *hd_order_as_csv(const HdOrder *order, HdProgress progress, GError **error)
{
    for (guint i = 0; i < order->weaves->len; i++)
        if (!hd_weave_check_mended(order->weaves->pdata[i], error))
            return NULL;
    g_autoptr(GPtrArray) orders = hd_order_split(order, error);
    if (!orders)
        return NULL;
    const HdOrder *screened = orders->pdata[0];
    HdCellParts parts = !hd_order_is_for_players(order) ? HD_CELL_NUMBERS | HD_CELL_REFERENCES
                        : hd_order_hides_numbers(order) ? HD_CELL_WORDS
                                                        : HD_CELL_NUMBERS;
    return hd_list_write(hd_grimoire_rulebook(order->grimoire), screened->weaves, parts);
}

static void put_between(GString *out, const char *before, const char *text, const char *after)
{
    hd_markdown_append(g_string_append(out, before), text, LINE_BREAK);
    g_string_append(out, after);
}

/* After `separator`. Either of `label` and `text` may be NULL. */
static void put_labelled(GString *out, const char *separator, const char *label, const char *text)
{
    g_string_append(out, separator);
    if (label)
        put_between(out, "**", label, text ? ":** " : "**");
    put_between(out, "", text ? text : "", "");
}

/* Its headline and lines of text. A chat has no room for its tables and charts. */
static void put_passage(GString *out, const HdPassage *passage)
{
    if (passage->headline)
        put_labelled(out, LINE_BREAK, passage->title, passage->headline);
    for (guint i = 0; i < passage->lines->len; i++) {
        const HdPassageLine *line = passage->lines->pdata[i];
        if (line->text || line->element)
            put_labelled(out, LINE_BREAK, line->label, line->text);
    }
}

static void put_prose(GString *out, const HdProse *prose)
{
    g_autofree char *markdown = hd_prose_to_markdown(prose, 3);
    g_string_append_printf(out, "\n\n%s", markdown);
}

static void put_entry(GString *out, const HdEntry *entry)
{
    put_between(out, "## ", entry->look->name, "\n");
    if (entry->look->line)
        put_between(out, "*", entry->look->line, "*" LINE_BREAK);
    g_autoptr(GPtrArray) stats = hd_entry_distinct_stats(entry);
    for (guint i = 0; i < stats->len; i++) {
        const HdPassage *stat = stats->pdata[i];
        put_labelled(out, i > 0 ? " · " : "", stat->title, stat->headline);
    }
    put_passage(out, entry->threads);
    if (entry->required)
        put_passage(out, entry->required);
    if (entry->blocked)
        put_labelled(out, LINE_BREAK, _("Out of reach"), entry->blocked);
    for (guint i = 0; i < entry->rolls->len; i++)
        put_passage(out, entry->rolls->pdata[i]);
    put_passage(out, entry->details);
    if (entry->description)
        put_prose(out, entry->description);
    if (entry->secret) {
        put_labelled(out, "\n\n", _("For the GM"), NULL);
        put_prose(out, entry->secret);
    }
    put_between(out, "\n\n*", entry->assumes, "*\n");
}

GBytes *hd_order_as_text(const HdOrder *order, HdProgress progress, GError **error)
{
    g_autoptr(HdOrder) as_cards = hd_order_copy(order);
    as_cards->options.layout = HD_AS_CARDS;
    g_autoptr(GPtrArray) handouts = hd_handouts_gather(as_cards, progress, error);
    if (!handouts)
        return NULL;
    const HdHandout *handout = handouts->pdata[0];
    GString *out = g_string_new(NULL);
    if (handout->is_gms)
        put_between(out, "**", handout->edition, "**\n");
    for (guint i = 0; i < handout->entries->len; i++)
        put_entry(g_string_append(out, out->len > 0 ? "\n" : ""), handout->entries->pdata[i]);
    return g_string_free_to_bytes(out);
}
