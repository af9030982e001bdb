#include "web-page.h"

#include <glib/gi18n-lib.h>

#include "html.h"
#include "pairs.h"
#include "picture.h"
#include "web-resources.h"
#include "web-weaves.h"

enum { SPOOL_SIZE = 96 };

static GBytes *resource(const char *name)
{
    g_autofree char *path = g_strconcat("/org/heddle/Heddle/web/", name, NULL);
    return g_resource_lookup_data(hd_web_get_resource(), path, 0, NULL);
}

typedef struct {
    const HdOption *element;
    HdTheme theme;
} Spool;

static void paint_spool(cairo_t *cr, gconstpointer data)
{
    const Spool *spool = data;
    const double margin = 0.08 * SPOOL_SIZE;
    hd_colour_use(cr, hd_theme_ground(spool->theme));
    cairo_paint(cr);
    cairo_translate(cr, margin, margin);
    hd_picture_paint_spool(cr, spool->element, SPOOL_SIZE - 2 * margin, spool->theme);
}

static gboolean put_style(const HdHtml *html, GError **error)
{
    const HdChoices *elements = html->handout->rulebook->elements;
    g_autoptr(GBytes) style = resource("web-page.css");
    g_string_append_printf(html->out, "<style>\n%s:root { --ground: #%06x; }\n",
                           (const char *)g_bytes_get_data(style, NULL),
                           hd_html_rgb(hd_theme_ground(hd_html_theme(html))));
    for (guint i = 0; i < elements->n_options; i++) {
        Spool spool = {&elements->options[i], hd_html_theme(html)};
        g_autoptr(GBytes) picture =
            hd_image_file_webp((HdPainting){SPOOL_SIZE, SPOOL_SIZE, paint_spool, &spool}, error);
        if (!picture)
            return FALSE;
        hd_html_put(html, ".element-%u { background-image: url(", i);
        hd_html_put_image(html, picture);
        hd_html_put(html, "); }\n");
    }
    hd_html_put(html, "</style>\n");
    return TRUE;
}

/* The browser is told to fetch nothing, and to run no script but this one. */
static void put_policy(const HdHtml *html, GBytes *script)
{
    guint8 digest[32];
    gsize size = sizeof digest;
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    g_checksum_update(checksum, g_bytes_get_data(script, NULL), (gssize)g_bytes_get_size(script));
    g_checksum_get_digest(checksum, digest, &size);
    g_autofree char *hash = g_base64_encode(digest, size);
    hd_html_put(html,
                "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; "
                "style-src 'unsafe-inline'; script-src 'sha256-%s'\">\n",
                hash);
}

static gboolean put_head(const HdHtml *html, GBytes *script, GError **error)
{
    const HdHandout *handout = html->handout;
    g_autofree char *title =
        g_strjoin(" · ", handout->title, handout->is_gms ? handout->edition : handout->owner, NULL);
    /* Translators: the code of your language, such as "de" or "pt-BR" */
    hd_html_put(html, "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n",
                C_("language code", "en"));
    put_policy(html, script);
    hd_html_put(
        html, "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>%s</title>\n",
        title);
    if (!put_style(html, error))
        return FALSE;
    hd_html_put(html, "</head>\n");
    return TRUE;
}

static const char *casters_title(const HdHandout *handout)
{
    return handout->casters->len > 1 ? _("Casters") : _("Caster");
}

static void put_header(const HdHtml *html)
{
    const HdHandout *handout = html->handout;
    hd_html_put(html, "<header>\n<h1 dir=\"auto\">%s</h1>\n<p><span>%s</span> <span>%s</span></p>\n<nav>",
                handout->title, handout->system, handout->edition);
    if (handout->is_gms)
        hd_html_put(html, "<strong class=\"stamp\">%s</strong>", handout->edition);
    hd_html_put(html, "<a href=\"#weaves\">%s</a><a href=\"#elements\">%s</a>", _("Weaves"), _("Elements"));
    if (handout->casters->len > 0)
        hd_html_put(html, "<a href=\"#casters\">%s</a>", casters_title(handout));
    hd_html_put(html, "<a href=\"#rules\">%s</a></nav>\n</header>\n", _("Rules"));
}

/* Elements are numbered from 0, and forms after them. */
static int choice_number(const HdHtml *html, const HdChoices *forms, const HdOption *option,
                         gboolean is_second)
{
    const HdChoices *elements = html->handout->rulebook->elements;
    return (int)(forms && is_second ? option - forms->options + elements->n_options
                                    : option - elements->options);
}

static void put_choices(const HdHtml *html, const HdChoices *forms, gboolean are_forms)
{
    const HdChoices *choices = are_forms ? forms : html->handout->rulebook->elements;
    hd_html_put(html, "<div class=\"choices scripted\" data-most=\"%d\">", forms ? 1 : 2);
    for (guint i = 0; i < choices->n_options; i++) {
        hd_html_put(html, "<button aria-pressed=\"false\" value=\"%d\">",
                    choice_number(html, forms, &choices->options[i], are_forms));
        if (!are_forms)
            hd_html_put_spool(html, &choices->options[i]);
        hd_html_put(html, "%s</button>", hd_tr(choices->options[i].label));
    }
    hd_html_put(html, "</div>\n");
}

/* With scripts off, each opens at a tap. */
static void put_pair(const HdHtml *html, const HdPair *pair, const HdChoices *forms)
{
    hd_html_put(html, "<details class=\"pairing\" data-of=\"%d",
                choice_number(html, forms, pair->first, FALSE));
    if (pair->second)
        hd_html_put(html, " %d", choice_number(html, forms, pair->second, TRUE));
    hd_html_put(html, "\"><summary>");
    hd_html_put_spool(html, pair->first);
    if (pair->second && !forms)
        hd_html_put_spool(html, pair->second);
    hd_html_put(html, "<span><span class=\"name\">%s</span> <i>%s</i></span></summary>", pair->name,
                pair->line ? pair->line : "");
    hd_html_put_text(html, NULL, NULL, pair->text);
    if (pair->suggested)
        hd_html_put_text(html, "note", NULL, _("A suggestion, and not from the system’s author."));
    hd_html_put(html, "<p class=\"links\">");
    for (guint i = 0; i < pair->entries->len; i++) {
        const HdEntry *entry = pair->entries->pdata[i];
        hd_html_put_weave_link(html, entry->id, entry->look->name);
    }
    hd_html_put(html, "</p></details>\n");
}

static void put_elements(const HdHtml *html)
{
    const HdChoices *forms = hd_pairs_forms(html->handout);
    g_autoptr(GPtrArray) pairs = hd_pairs_gather(html->handout);
    hd_html_put(html, "<section class=\"page\" id=\"elements\">\n<h2>%s</h2>\n", _("Elements"));
    hd_html_put_text(html, "note scripted", NULL,
                     forms ? _("Tap one from each group to see what they do together.")
                           : _("Tap two to see what they do together."));
    put_choices(html, forms, FALSE);
    if (forms)
        put_choices(html, forms, TRUE);
    hd_html_put(html, "<div aria-live=\"polite\">\n");
    for (guint i = 0; i < pairs->len; i++)
        put_pair(html, pairs->pdata[i], forms);
    hd_html_put(html, "</div></section>\n");
}

static void put_chapter(const HdHtml *html, const char *id, const char *title, const GPtrArray *passages)
{
    if (passages->len == 0)
        return;
    hd_html_put(html, "<section class=\"page chapter\" id=\"%s\">\n<h2>%s</h2>\n", id, title);
    for (guint i = 0; i < passages->len; i++)
        hd_html_put_passage(html, passages->pdata[i]);
    hd_html_put(html, "</section>\n");
}

GBytes *hd_web_page(const HdHandout *handout, HdProgress progress, GError **error)
{
    g_autoptr(GString) out = g_string_new(NULL);
    g_autoptr(GHashTable) anchors = g_hash_table_new(NULL, NULL);
    g_autoptr(GBytes) script = resource("web-page.js");
    HdHtml html = {out, handout, anchors};
    for (guint i = 0; i < handout->entries->len; i++)
        g_hash_table_insert(anchors, GUINT_TO_POINTER(((const HdEntry *)handout->entries->pdata[i])->id),
                            GUINT_TO_POINTER(i + 1));
    if (!put_head(&html, script, error))
        return NULL;
    hd_html_put(&html, "<body>\n");
    put_header(&html);
    hd_html_put(&html, "<main>\n<section class=\"page\" id=\"weaves\" aria-label=\"%s\">\n", _("Weaves"));
    if (!hd_web_put_weaves(&html, progress, error))
        return NULL;
    hd_html_put(&html, "</section>\n");
    put_elements(&html);
    put_chapter(&html, "casters", casters_title(handout), handout->casters);
    put_chapter(&html, "rules", _("The Rules in Brief"), handout->rules);
    const char *credit = hd_tr(handout->rulebook->credit);
    hd_html_put(&html, "<footer>%s</footer>\n</main>\n", credit ? credit : "");
    g_string_append_printf(out, "<script>%s</script>\n</body>\n</html>\n",
                           (const char *)g_bytes_get_data(script, NULL));
    return g_string_free_to_bytes(g_steal_pointer(&out));
}
