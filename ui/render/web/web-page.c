#include "web-page.h"

#include <glib/gi18n-lib.h>

#include "format.h"
#include "inks.h"
#include "picture.h"
#include "web-resources.h"

/* Pictures are PNG, as a shaded plait takes ten times the bytes in SVG. A long page has smaller ones. */
enum { PICTURE_SIZE = 512, SMALL_PICTURE_SIZE = 304, MOST_IN_FULL = 50 };

/* Every string argument is escaped. Numbers are whole, so that no locale can change them. */
G_GNUC_PRINTF(2, 3) static void put(GString *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(out, text);
}

static unsigned rgb(HdColour colour)
{
    return (unsigned)(lround(colour.r * 255) << 16 | lround(colour.g * 255) << 8 | lround(colour.b * 255));
}

static void put_text(GString *out, const char *class, const char *label, const char *text,
                     const HdOption *element)
{
    put(out, "<p dir=\"auto\"");
    if (class)
        put(out, " class=\"%s\"", class);
    put(out, ">");
    if (element)
        put(out, "<span class=\"swatch\" style=\"background:#%06x\"></span>", element->colour);
    if (label)
        put(out, "<b>%s</b> ", label);
    put(out, "%s</p>\n", text ? text : "");
}

static void put_prose(GString *out, const HdProse *prose)
{
    g_autofree char *html = prose ? hd_prose_to_html(prose, 4) : NULL;
    if (html)
        g_string_append_printf(out, "<div class=\"prose\">%s</div>\n", html);
}

static void put_chart(GString *out, const GArray *bars)
{
    const double tallest_px = 72;
    double most = G_MINDOUBLE;
    for (guint i = 0; i < bars->len; i++)
        most = MAX(most, g_array_index(bars, HdBar, i).chance);
    put(out, "<ul class=\"chart\">");
    for (guint i = 0; i < bars->len; i++) {
        const HdBar *bar = &g_array_index(bars, HdBar, i);
        g_autofree char *chance = hd_format_chance(bar->chance, 0);
        put(out, "<li>%s<i style=\"height:%ldpx;background:#%06x\"></i>%s</li>", chance,
            lround(tallest_px * bar->chance / most), rgb(hd_theme_tone(HD_THEME_PAPER, bar->tone)),
            bar->label);
    }
    put(out, "</ul>\n");
}

static void put_shares(GString *out, const GArray *bars)
{
    put(out, "<div class=\"shares\" aria-hidden=\"true\">");
    for (guint i = 0; i < bars->len; i++) {
        const HdBar *bar = &g_array_index(bars, HdBar, i);
        put(out, "<i style=\"flex:%ld;background:#%06x\"></i>", lround(1000 * bar->chance),
            rgb(hd_theme_tone(HD_THEME_PAPER, bar->tone)));
    }
    put(out, "</div>\n");
}

static void put_scores(GString *out, char **scores)
{
    put(out, "<dl class=\"scores\">");
    for (; *scores; scores += 2)
        put(out, "<div><dt>%s</dt><dd>%s</dd></div>", scores[0], scores[1]);
    put(out, "</dl>\n");
}

static void put_row(GString *out, const HdPassageLine *line, guint columns, GHashTable *anchors)
{
    const char *tag = line->kind == HD_LINE_HEAD ? "th" : "td";
    guint n = g_strv_length(line->cells);
    g_string_append(out, line->stressed ? "<tr class=\"now\">" : "<tr>");
    for (guint i = 0; i < n; i++) {
        if (i + 1 == n && n < columns)
            put(out, "<%s colspan=\"%u\">", tag, columns - i);
        else
            put(out, "<%s>", tag);
        if (i == 0 && line->weave)
            put(out, "<a href=\"#weave-%u\">%s</a>",
                GPOINTER_TO_UINT(g_hash_table_lookup(anchors, GUINT_TO_POINTER(line->weave))),
                line->cells[i]);
        else
            put(out, "%s", line->cells[i]);
        put(out, "</%s>", tag);
    }
    put(out, "</tr>\n");
}

/* `anchors` gives each weave's number on the page, by its id. */
static void put_passage(GString *out, const HdPassage *passage, GHashTable *anchors)
{
    if (!passage || (passage->lines->len == 0 && !passage->headline))
        return;
    put(out, "<section>\n<h3><span dir=\"auto\">%s</span> <span>%s</span></h3>\n", passage->title,
        passage->headline ? passage->headline : "");
    for (guint i = 0; i < passage->lines->len;) {
        const HdPassageLine *line = passage->lines->pdata[i];
        guint columns, rows = hd_passage_table(passage, i, &columns);
        if (rows > 0) {
            put(out, "<div class=\"scroll\"><table>\n");
            for (guint j = 0; j < rows; j++)
                put_row(out, passage->lines->pdata[i + j], columns, anchors);
            put(out, "</table></div>\n");
        } else if (line->prose) {
            put_prose(out, line->prose);
        } else if (line->scores) {
            put_scores(out, line->scores);
        } else if (line->bars) {
            (line->kind == HD_LINE_CHART ? put_chart : put_shares)(out, line->bars);
        } else {
            put_text(out, NULL, line->label, line->text, line->element);
        }
        i += MAX(rows, 1);
    }
    put(out, "</section>\n");
}

static void put_picture(GString *out, const HdLook *look, HdTheme theme, int size)
{
    g_autoptr(GBytes) png = hd_picture_png(look, size, theme, HD_PICTURE_PLAIN);
    g_autofree char *data = g_base64_encode(g_bytes_get_data(png, NULL), g_bytes_get_size(png));
    g_autofree char *alt = g_strdup_printf(_("The plait of %s"), look->name);
    put(out, "<img width=\"%d\" height=\"%d\" loading=\"lazy\" alt=\"%s\" src=\"data:image/png;base64,", size,
        size, alt);
    g_string_append(g_string_append(out, data), "\">\n");
}

static void put_entry(GString *out, const HdHandout *handout, guint position)
{
    const HdEntry *entry = handout->entries->pdata[position];
    HdInks inks = hd_inks_for(hd_inks(handout->options.low_ink), entry->look);
    put(out, "<article id=\"weave-%u\" style=\"--accent:#%06x\">\n<h2 dir=\"auto\">%s</h2>\n", position + 1,
        rgb(inks.accent), entry->look->name);
    if (entry->look->line)
        put_text(out, "note", NULL, entry->look->line, NULL);
    put_picture(out, entry->look, inks.theme,
                handout->entries->len > MOST_IN_FULL ? SMALL_PICTURE_SIZE : PICTURE_SIZE);
    put(out, "<dl class=\"stats\">");
    for (guint i = 0; i < entry->stats->len; i++) {
        const HdPassage *stat = entry->stats->pdata[i];
        put(out, "<div><dt>%s</dt><dd>%s</dd></div>", stat->title, stat->headline);
    }
    put(out, "</dl>\n");
    if (entry->blocked)
        put_text(out, NULL, _("Out of reach"), entry->blocked, NULL);
    for (guint i = 0; i < entry->details->lines->len; i++) {
        const HdPassageLine *detail = entry->details->lines->pdata[i];
        put_text(out, NULL, detail->label, detail->text, NULL);
    }
    put_prose(out, entry->description);
    if (entry->secret) {
        put(out, "<div class=\"secret\"><b>%s</b>", _("For the GM"));
        put_prose(out, entry->secret);
        put(out, "</div>\n");
    }

    put(out, "<div class=\"columns\">\n");
    g_autoptr(GPtrArray) details = hd_entry_passages(entry);
    for (guint i = 0; i < details->len; i++)
        put_passage(out, details->pdata[i], NULL);
    put(out, "</div>\n<p class=\"note\">%s <a href=\"#contents\">%s</a></p>\n</article>\n", entry->assumes,
        _("Contents"));
}

static void put_chapter(GString *out, const char *id, const char *title, const GPtrArray *passages,
                        GHashTable *anchors)
{
    if (passages->len == 0)
        return;
    put(out, "<article id=\"%s\">\n<h2>%s</h2>\n", id, title);
    for (guint i = 0; i < passages->len; i++)
        put_passage(out, passages->pdata[i], anchors);
    put(out, "</article>\n");
}

static void put_head(GString *out, const HdHandout *handout)
{
    g_autoptr(GBytes) style =
        g_resource_lookup_data(hd_web_get_resource(), "/org/heddle/Heddle/web/web-page.css", 0, NULL);
    /* Translators: the code of your language, such as "de" or "pt-BR" */
    put(out, "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n", C_("language code", "en"));
    put(out,
        "<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
        "<title>%s</title>\n<style>\n",
        handout->title);
    g_string_append(out, g_bytes_get_data(style, NULL));
    put(out,
        "</style>\n</head>\n<body>\n<header>\n<h1 dir=\"auto\">%s</h1>\n<p>%s</p>\n<p>%s</p>\n</header>\n",
        handout->title, handout->system, handout->edition);

    put(out, "<nav id=\"contents\" aria-label=\"%s\"><ul>\n", _("Contents"));
    for (guint i = 0; i < handout->entries->len; i++)
        put(out, "<li><a dir=\"auto\" href=\"#weave-%u\">%s</a></li>\n", i + 1,
            ((const HdEntry *)handout->entries->pdata[i])->look->name);
    put(out, "</ul><ul>\n");
    if (handout->casters->len > 0)
        put(out, "<li><a href=\"#casters\">%s</a></li>\n", _("The Casters"));
    put(out, "<li><a href=\"#rules\">%s</a></li>\n</ul></nav>\n<main>\n", _("The Rules in Brief"));
}

GBytes *hd_web_page(const HdHandout *handout, HdProgress progress, GError **error)
{
    g_autoptr(GString) out = g_string_new(NULL);
    g_autoptr(GHashTable) anchors = g_hash_table_new(NULL, NULL);
    put_head(out, handout);
    for (guint i = 0; i < handout->entries->len; i++) {
        if (!hd_progress_step(progress, i, handout->entries->len, error))
            return NULL;
        const HdEntry *entry = handout->entries->pdata[i];
        g_hash_table_insert(anchors, GUINT_TO_POINTER(entry->id), GUINT_TO_POINTER(i + 1));
        put_entry(out, handout, i);
    }
    put_chapter(out, "casters", _("The Casters"), handout->casters, anchors);
    put_chapter(out, "rules", _("The Rules in Brief"), handout->rules, NULL);
    const char *credit = hd_tr(handout->rulebook->credit);
    put(out, "</main>\n<footer>%s</footer>\n</body>\n</html>\n", credit ? credit : "");
    return g_string_free_to_bytes(g_steal_pointer(&out));
}
