#include "delivery.h"

#include <glib/gi18n-lib.h>

#include "card-images.h"
#include "files.h"
#include "notes.h"
#include "own-files.h"
#include "pages.h"
#include "privacy.h"
#include "web-page.h"

gboolean hd_delivery_is_folder(const HdHandoutOptions *options)
{
    return options->layout == HD_AS_MARKDOWN || options->layout == HD_AS_CARD_IMAGES ||
           (options->packets && (options->layout == HD_AS_HTML || options->separate));
}

static GBytes *make_file(GPtrArray *handouts, HdProgress progress, HdReceipt *receipt, GError **error)
{
    const HdHandout *first = handouts->pdata[0];
    if (first->options.layout == HD_AS_HTML)
        return hd_web_page(first, progress, error);
    g_autoptr(HdPages) pages = hd_pages_new_for(handouts, hd_progress_part(progress, 0, 0.25), error);
    if (!pages)
        return NULL;
    receipt->n_continued += pages->n_continued;
    return hd_pages_pdf(pages, hd_progress_part(progress, 0.25, 1), error);
}

static gboolean pack(HdFolderWriter *writer, HdHandout *handout, const char *audience, HdProgress progress,
                     HdReceipt *receipt, GError **error)
{
    g_autofree const char **weaves = g_new0(const char *, handout->entries->len + 1);
    for (guint i = 0; i < handout->entries->len; i++)
        weaves[i] = ((const HdEntry *)handout->entries->pdata[i])->look->name;
    HdFileLabel label = {handout->title, audience, weaves};
    hd_folder_writer_label(writer, &label);
    g_autofree char *owner = handout->owner ? hd_folder_writer_name(writer, NULL, handout->owner) : NULL;
    if (handout->options.layout == HD_AS_MARKDOWN)
        return hd_notes_write(handout, writer, owner, progress, error);
    if (handout->options.layout == HD_AS_CARD_IMAGES)
        return hd_card_images_write(handout, writer, owner, progress, &receipt->n_continued, error);
    g_autoptr(GPtrArray) alone = g_ptr_array_new();
    g_ptr_array_add(alone, handout);
    g_autoptr(GBytes) file = make_file(alone, progress, receipt, error);
    const char *suffix = handout->options.layout == HD_AS_HTML ? ".html" : ".pdf";
    return file && hd_folder_writer_add(writer, NULL, owner, suffix, NULL, file, error);
}

typedef struct {
    const HdOrder *order;
    const HdDestination *to;
} Delivery;

static gboolean stays(const HdFileLabel *label, gconstpointer delivery)
{
    return hd_privacy_allows_file(((const Delivery *)delivery)->order, label);
}

static gboolean spare(GFile *file, gconstpointer data, GError **error)
{
    const Delivery *delivery = data;
    return hd_own_files_spare(delivery->order->grimoire, delivery->to->grimoire_file, file, error);
}

static gboolean deliver_folder(const HdOrder *order, GPtrArray *handouts, const HdDestination *to,
                               HdProgress progress, HdReceipt *receipt, GError **error)
{
    g_autoptr(HdFolderWriter) writer = hd_folder_writer_new(to->target, error);
    if (!writer)
        return FALSE;
    for (guint i = 0; i < handouts->len; i++)
        if (!pack(writer, handouts->pdata[i], hd_privacy_audience(order),
                  hd_progress_nth(progress, i, handouts->len), receipt, error))
            return FALSE;
    hd_notes_adopt_unlisted(writer, to->target);
    HdFolderRules rules = {stays, spare, &(Delivery){order, to}, to->replaces};
    return hd_progress_step(progress, 1, 1, error) && hd_folder_writer_deliver(writer, &rules, error);
}

gboolean hd_deliver(const HdOrder *order, const HdDestination *to, HdProgress progress, HdReceipt *receipt,
                    GError **error)
{
    *receipt = (HdReceipt){0};
    if (!hd_own_files_spare(order->grimoire, to->grimoire_file, to->target, error))
        return FALSE;
    g_autoptr(GPtrArray) handouts = hd_handouts_gather(order, hd_progress_part(progress, 0, 0.15), error);
    if (!handouts)
        return FALSE;
    HdProgress rest = hd_progress_part(progress, 0.15, 1);
    if (hd_delivery_is_folder(&order->options))
        return deliver_folder(order, handouts, to, rest, receipt, error);
    g_autoptr(GBytes) bytes = make_file(handouts, rest, receipt, error);
    return bytes && hd_progress_step(progress, 1, 1, error) && hd_file_replace(to->target, bytes, error);
}

static char *continued_text(HdHandoutLayout layout, guint n)
{
    if (n == 0)
        return NULL;
    if (layout == HD_AS_PLAY_SHEET)
        return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u play sheet continues on another page",
                                           "%u play sheets continue on other pages", n),
                               n);
    if (hd_handout_has_cards(layout))
        return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u weave continues on another card",
                                           "%u weaves continue on other cards", n),
                               n);
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u weave continues on another page",
                                       "%u weaves continue on other pages", n),
                           n);
}

char *hd_receipt_text(const HdReceipt *receipt, const HdOrder *order, const char *separator)
{
    char *remarks[] = {hd_privacy_left_out_text(hd_privacy_count_left_out(order)),
                       hd_order_passed_over_text(order),
                       continued_text(order->options.layout, receipt->n_continued)};
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < G_N_ELEMENTS(remarks); i++) {
        g_autofree char *remark = remarks[i];
        if (remark)
            g_string_append_printf(text, "%s%s", text->len ? separator : "", remark);
    }
    return g_string_free(text, text->len == 0);
}
