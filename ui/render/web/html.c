#include "html.h"

#include "format.h"

void hd_html_put(const HdHtml *html, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(html->out, text);
}

unsigned hd_html_rgb(HdColour colour)
{
    return (unsigned)(lround(colour.r * 255) << 16 | lround(colour.g * 255) << 8 | lround(colour.b * 255));
}

HdTheme hd_html_theme(const HdHtml *html)
{
    return html->handout->options.low_ink ? HD_THEME_LOW_INK : HD_THEME_DARK;
}

void hd_html_put_image(const HdHtml *html, GBytes *webp)
{
    g_autofree char *data = g_base64_encode(g_bytes_get_data(webp, NULL), g_bytes_get_size(webp));
    g_string_append(g_string_append(html->out, "data:image/webp;base64,"), data);
}

void hd_html_put_spool(const HdHtml *html, const HdOption *element)
{
    hd_html_put(html, "<i class=\"spool element-%d\"></i>",
                (int)(element - html->handout->rulebook->elements->options));
}

void hd_html_put_weave_link(const HdHtml *html, guint id, const char *text)
{
    hd_html_put(html, "<a dir=\"auto\" href=\"#weave-%u\">%s</a>",
                GPOINTER_TO_UINT(g_hash_table_lookup(html->anchors, GUINT_TO_POINTER(id))), text);
}

static void put_words(const HdHtml *html, const char *label, const char *text)
{
    if (label)
        hd_html_put(html, "<b>%s</b> ", label);
    hd_html_put(html, "%s", text ? text : "");
}

void hd_html_put_text(const HdHtml *html, const char *class, const char *label, const char *text)
{
    if (!label && !text)
        return;
    if (class)
        hd_html_put(html, "<p dir=\"auto\" class=\"%s\">", class);
    else
        hd_html_put(html, "<p dir=\"auto\">");
    put_words(html, label, text);
    hd_html_put(html, "</p>");
}

static guint longest_word(const char *text)
{
    guint longest = 0;
    for (guint length = 0; *text; text = g_utf8_next_char(text)) {
        length = g_unichar_isspace(g_utf8_get_char(text)) ? 0 : length + 1;
        longest = MAX(longest, length);
    }
    return longest;
}

/* By the letters that its columns need if no word is to break: a phone has smaller type for a wide table, and
 * breaks words only in a wider one. */
static const char *width_class(guint letters)
{
    enum { MOST_ROOMY = 32, MOST_WIDE = 44 };
    return letters <= MOST_ROOMY ? "roomy" : letters <= MOST_WIDE ? "wide" : "widest";
}

/* Those of its widest table. */
static guint letters_of_prose(const HdProse *prose)
{
    guint letters = 0;
    for (guint i = 0; prose->kind != HD_PROSE_TABLE && i < prose->children->len; i++) {
        guint within = letters_of_prose(hd_prose_child(prose, i));
        letters = MAX(letters, within);
    }
    for (guint j = 0; prose->kind == HD_PROSE_TABLE && j < hd_prose_child(prose, 0)->children->len; j++) {
        guint column = 0;
        for (guint i = 0; i < prose->children->len; i++) {
            guint word = longest_word(hd_prose_child(hd_prose_child(prose, i), j)->text);
            column = MAX(column, word);
        }
        letters += column + 1;
    }
    return letters;
}

static guint letters_of_table(HdPassageLine *const *lines, guint rows, guint columns)
{
    guint letters = 0;
    for (guint j = 0; j < columns; j++) {
        guint column = 0;
        for (guint i = 0; i < rows; i++) {
            guint word = j < g_strv_length(lines[i]->cells) ? longest_word(lines[i]->cells[j]) : 0;
            column = MAX(column, word);
        }
        letters += column + 1;
    }
    return letters;
}

void hd_html_put_prose(const HdHtml *html, const HdProse *prose)
{
    g_autofree char *blocks = prose ? hd_prose_to_html(prose, 4) : NULL;
    if (blocks)
        g_string_append_printf(html->out, "<div class=\"prose %s\">%s</div>\n",
                               width_class(letters_of_prose(prose)), blocks);
}

static const char *tone_class(HdTone tone)
{
    static const char *const classes[] = {
        [HD_TONE_GREAT] = "great", [HD_TONE_GOOD] = "good",  [HD_TONE_FAIR] = "fair",
        [HD_TONE_PLAIN] = "plain", [HD_TONE_DIM] = "dim",    [HD_TONE_POOR] = "poor",
        [HD_TONE_BAD] = "bad",     [HD_TONE_GRAVE] = "grave"};
    return classes[tone];
}

static void put_chart(const HdHtml *html, const GArray *bars)
{
    const double tallest_px = 64;
    double most = G_MINDOUBLE;
    for (guint i = 0; i < bars->len; i++)
        most = MAX(most, g_array_index(bars, HdBar, i).chance);
    g_auto(GStrv) chances = hd_bars_chances(bars, 0);
    hd_html_put(html, "<ul class=\"chart\">");
    for (guint i = 0; i < bars->len; i++) {
        const HdBar *bar = &g_array_index(bars, HdBar, i);
        hd_html_put(html, "<li>%s<i class=\"%s\" style=\"height:%ldpx\"></i>%s</li>", chances[i],
                    tone_class(bar->tone), lround(tallest_px * bar->chance / most), bar->label);
    }
    hd_html_put(html, "</ul>");
}

void hd_html_put_shares(const HdHtml *html, const GArray *bars)
{
    hd_html_put(html, "<span class=\"shares\" aria-hidden=\"true\">");
    for (guint i = 0; i < bars->len; i++) {
        const HdBar *bar = &g_array_index(bars, HdBar, i);
        hd_html_put(html, "<i class=\"%s\" style=\"flex:%ld\"></i>", tone_class(bar->tone),
                    lround(1000 * bar->chance));
    }
    hd_html_put(html, "</span>");
}

static void put_scores(const HdHtml *html, char **scores)
{
    hd_html_put(html, "<dl class=\"scores\">");
    for (; *scores; scores += 2)
        hd_html_put(html, "<div><dt>%s</dt><dd>%s</dd></div>", scores[0], scores[1]);
    hd_html_put(html, "</dl>");
}

static void put_row(const HdHtml *html, const HdPassageLine *line, guint columns)
{
    const char *tag = line->kind == HD_LINE_HEAD ? "th" : "td";
    guint n = g_strv_length(line->cells);
    g_string_append(html->out, line->stressed ? "<tr class=\"now\">" : "<tr>");
    for (guint i = 0; i < n; i++) {
        if (i + 1 == n && n < columns)
            hd_html_put(html, "<%s colspan=\"%u\">", tag, columns - i);
        else
            hd_html_put(html, "<%s>", tag);
        if (i == 0 && line->weave)
            hd_html_put_weave_link(html, line->weave, line->cells[i]);
        else
            hd_html_put(html, "%s", line->cells[i]);
        hd_html_put(html, "</%s>", tag);
    }
    hd_html_put(html, "</tr>");
}

void hd_html_put_lines(const HdHtml *html, const HdPassage *passage)
{
    for (guint i = 0; i < passage->lines->len;) {
        const HdPassageLine *line = passage->lines->pdata[i];
        guint columns, rows = hd_passage_table(passage, i, &columns);
        if (rows > 0) {
            hd_html_put(
                html, "<table class=\"%s\">",
                width_class(letters_of_table((HdPassageLine **)passage->lines->pdata + i, rows, columns)));
            for (guint j = 0; j < rows; j++)
                put_row(html, passage->lines->pdata[i + j], columns);
            hd_html_put(html, "</table>");
        } else if (line->prose) {
            hd_html_put_prose(html, line->prose);
        } else if (line->scores) {
            put_scores(html, line->scores);
        } else if (line->bars) {
            (line->kind == HD_LINE_CHART ? put_chart : hd_html_put_shares)(html, line->bars);
        } else if (line->element) {
            hd_html_put(html, "<p class=\"thread\">");
            hd_html_put_spool(html, line->element);
            hd_html_put(html, "<span dir=\"auto\">");
            put_words(html, line->label, line->text);
            hd_html_put(html, "</span></p>");
        } else {
            hd_html_put_text(html, NULL, line->label, line->text);
        }
        i += MAX(rows, 1);
    }
}

void hd_html_put_passage(const HdHtml *html, const HdPassage *passage)
{
    if (!passage || (passage->lines->len == 0 && !passage->headline))
        return;
    hd_html_put(html, "<section><h3><span dir=\"auto\">%s</span> <span>%s</span></h3>", passage->title,
                passage->headline ? passage->headline : "");
    hd_html_put_lines(html, passage);
    hd_html_put(html, "</section>\n");
}
