#include "card-images.h"

#include <glib/gi18n-lib.h>

#include "card.h"

#define PIXELS_PER_POINT (300 / 72.0)

typedef struct {
    HdCardStock stock;
    HdFolderWriter *writer;
    const char *subfolder;
    const GArray *side;
} Press;

static void paint_side(cairo_t *cr, gconstpointer data)
{
    const Press *press = data;
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_paint(cr);
    cairo_scale(cr, PIXELS_PER_POINT, PIXELS_PER_POINT);
    cairo_translate(cr, press->stock.bleed, press->stock.bleed);
    hd_marks_paint(press->side, cr, press->stock.inks.theme);
}

/* Cairo writes no resolution, without which a card would print at the wrong size. */
static GBytes *with_resolution(GBytes *png)
{
    enum { HEADER_LENGTH = 33 };
    static const char chunk[] = "\0\0\0\x09pHYs\0\0\x2e\x23\0\0\x2e\x23\x01\x78\xa5\x3f\x76";
    gsize length;
    const char *data = g_bytes_get_data(png, &length);
    GString *file = g_string_new_len(data, (gssize)length);
    return g_string_free_to_bytes(g_string_insert_len(file, HEADER_LENGTH, chunk, sizeof chunk - 1));
}

/* A file for each copy. `subject` is as for hd_folder_writer_add(). */
static gboolean add_side(Press *press, const GArray *side, const char *title, const char *subject, int copies,
                         GError **error)
{
    const HdCardStock *stock = &press->stock;
    press->side = side;
    HdPainting painting = {(int)lround((stock->width + 2 * stock->bleed) * PIXELS_PER_POINT),
                           (int)lround((stock->height + 2 * stock->bleed) * PIXELS_PER_POINT), paint_side,
                           press};
    g_autoptr(GBytes) bare = hd_image_file_png(painting, error);
    g_autoptr(GBytes) png = bare ? with_resolution(bare) : NULL;
    for (int i = 0; png && i < copies; i++) {
        g_autofree char *name = hd_folder_writer_name(press->writer, press->subfolder, title);
        if (!hd_folder_writer_add(press->writer, press->subfolder, name, ".png", subject, png, error))
            return FALSE;
    }
    return png != NULL;
}

static gboolean add_cards(Press *press, const HdHandout *handout, guint position, const GArray *cards,
                          GError **error)
{
    const char *weave = ((const HdEntry *)handout->entries->pdata[position])->look->name;
    int copies = handout->options.copies;
    /* A folder has no order but that of its names. */
    g_autofree char *first = handout->options.sort == HD_BY_COST
                                 ? g_strdup_printf("%04u %s", position + 1, weave)
                                 : g_strdup(weave);
    for (guint i = 0; i < cards->len; i++) {
        const HdCard *card = &g_array_index(cards, HdCard, i);
        /* Translators: the name of a file; %s is a weave */
        g_autofree char *front = i > 0 ? g_strdup_printf(_("%s, card %u"), first, i + 1) : g_strdup(first);
        /* Translators: the name of a file; %s is the front of the card */
        g_autofree char *back = g_strdup_printf(_("%s, back"), front);
        if (!add_side(press, card->front, front, weave, copies, error) ||
            (card->back && !handout->emblem && !add_side(press, card->back, back, weave, copies, error)))
            return FALSE;
    }
    const GArray *back = g_array_index(cards, HdCard, 0).back;
    return position > 0 || !back || !handout->emblem ||
           add_side(press, back, _("Back of every card"), NULL, 1, error);
}

gboolean hd_card_images_write(const HdHandout *handout, HdFolderWriter *writer, const char *subfolder,
                              HdProgress progress, guint *n_continued, GError **error)
{
    Press press = {hd_card_stock(&handout->options), writer, subfolder};
    for (guint i = 0; i < handout->entries->len; i++) {
        if (!hd_progress_step(progress, i, handout->entries->len, error))
            return FALSE;
        g_autoptr(GArray) cards = hd_cards_new(&press.stock, handout, handout->entries->pdata[i]);
        *n_continued += cards->len > 1;
        if (!add_cards(&press, handout, i, cards, error))
            return FALSE;
    }
    return TRUE;
}
