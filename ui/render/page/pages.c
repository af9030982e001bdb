#include "pages.h"

#include <cairo-pdf.h>
#include <glib/gi18n-lib.h>

#define MM (72 / 25.4)

/* Past this many plaits, each is drawn with less detail, to keep the file small enough to send. */
enum { MOST_IN_FULL = 100 };

static void bookmark_clear(HdBookmark *bookmark)
{
    g_free(bookmark->title);
}

static void pages_clear(HdPages *pages)
{
    g_ptr_array_unref(pages->pages);
    g_array_unref(pages->bookmarks);
    g_ptr_array_unref(pages->handouts);
}

HdPages *hd_pages_ref(HdPages *pages)
{
    return g_atomic_rc_box_acquire(pages);
}

void hd_pages_unref(HdPages *pages)
{
    g_atomic_rc_box_release_full(pages, (GDestroyNotify)pages_clear);
}

static HdPages *empty_pages(GPtrArray *handouts, const HdHandoutOptions *options)
{
    guint n_pictures = 0;
    for (guint i = 0; i < handouts->len; i++)
        n_pictures += ((const HdHandout *)handouts->pdata[i])->entries->len *
                      (options->layout == HD_AS_CARDS ? options->copies : 1);
    gboolean letter = options->paper == HD_PAPER_LETTER;
    HdPages *pages = g_atomic_rc_box_new(HdPages);
    *pages = (HdPages){
        .handouts = g_ptr_array_ref(handouts),
        .width = letter ? 612 : 210 * MM,
        .height = letter ? 792 : 297 * MM,
        .inks = hd_inks(options->low_ink),
        .detail = n_pictures > MOST_IN_FULL ? HD_PICTURE_LEAN : HD_PICTURE_PLAIN,
        .pages = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
        .bookmarks = g_array_new(FALSE, FALSE, sizeof(HdBookmark)),
    };
    g_array_set_clear_func(pages->bookmarks, (GDestroyNotify)bookmark_clear);
    return pages;
}

void hd_pages_stamp(HdInks inks, GArray *marks, const char *text, double size, double centre, double top)
{
    gboolean filled = inks.theme != HD_THEME_LOW_INK;
    HdTextStyle type = {HD_FACE_CAPS, size, filled ? inks.cream : inks.text, HD_ALIGN_CENTRE};
    double width = hd_text_style_width(type, text) + 2.4 * size;
    HdBox tab = {centre - width / 2, top, width, 1.35 * size};
    hd_marks_add(marks, HD_MARK_FILL, tab, filled ? inks.secret : hd_colour_from_rgb(0xffffff), 0)->notch =
        size / 4;
    hd_marks_add(marks, HD_MARK_FRAME, tab, filled ? inks.ornament : inks.text, 0.4)->notch = size / 4;
    hd_marks_add_text(marks, tab, type, text);
}

static gboolean lay_out(HdPages *pages, const HdHandout *handout, HdProgress progress, GError **error)
{
    pages->depth = 0;
    if (handout->play_sheets)
        return hd_lay_out_play_sheets(pages, handout, progress, error);
    if (handout->owner) {
        hd_pages_bookmark(pages, handout->owner, pages->pages->len, 0);
        pages->depth = 1;
    }
    if (handout->options.layout == HD_AS_CARDS)
        return hd_lay_out_cards(pages, handout, progress, error);
    if (handout->options.layout == HD_AS_SHEETS)
        return hd_lay_out_sheets(pages, handout, progress, error);
    /* Printed on both sides, each player's booklet still starts on a leaf of its own. */
    if (pages->pages->len % 2 == 1)
        hd_pages_add(pages);
    if (handout->owner)
        g_array_index(pages->bookmarks, HdBookmark, pages->bookmarks->len - 1).page = pages->pages->len;
    return hd_lay_out_booklet(pages, handout, progress, error);
}

HdPages *hd_pages_new(const HdOrder *order, HdProgress progress, GError **error)
{
    g_return_val_if_fail(hd_handout_has_pages(order->options.layout), NULL);
    g_autoptr(GPtrArray) handouts = hd_handouts_gather(order, hd_progress_part(progress, 0, 0.3), error);
    return handouts ? hd_pages_new_for(handouts, hd_progress_part(progress, 0.3, 1), error) : NULL;
}

HdPages *hd_pages_new_for(GPtrArray *handouts, HdProgress progress, GError **error)
{
    const HdHandout *first = handouts->pdata[0];
    g_autoptr(HdPages) pages = empty_pages(handouts, &first->options);
    for (guint i = 0; i < handouts->len; i++)
        if (!lay_out(pages, handouts->pdata[i], hd_progress_nth(progress, i, handouts->len), error))
            return NULL;
    /* Cards are cut apart, and each has a stamp of its own. */
    for (guint i = 0; first->is_gms && pages->n_cards == 0 && i < pages->pages->len; i++)
        hd_pages_stamp(pages->inks, pages->pages->pdata[i], first->edition, 9, pages->width / 2,
                       HD_PRINT_MARGIN + 1);
    return g_steal_pointer(&pages);
}

GArray *hd_pages_add(HdPages *pages)
{
    GArray *page = hd_marks_new();
    g_ptr_array_add(pages->pages, page);
    return page;
}

void hd_pages_bookmark(HdPages *pages, const char *title, guint page, guint depth)
{
    HdBookmark bookmark = {g_strdup(title), page, pages->depth + depth};
    g_array_append_val(pages->bookmarks, bookmark);
}

HdBox hd_pages_body(const HdPages *pages)
{
    const double side = 54, top = 70, bottom = 60;
    return (HdBox){side, top, pages->width - 2 * side, pages->height - top - bottom};
}

/* Ending at the box's foot, and rising as far as it needs. */
static void add_running_text(GArray *page, HdBox box, HdTextStyle type, const char *text)
{
    g_autoptr(GArray) marks = hd_marks_new();
    double height = hd_marks_add_text(marks, (HdBox){0, 0, box.width},
                                      hd_text_style_fit(type, text, box.width, 5.5), text);
    hd_marks_add_group(page, marks, box.x, box.y - height, 0);
}

void hd_pages_dress(const HdPages *pages, GArray *page, const char *left, const char *right, guint number)
{
    HdBox body = hd_pages_body(pages);
    double rule = body.y - 18, half = body.width / 2, head = half - 48;
    HdTextStyle type = {HD_FACE_ITALIC, 9.5, pages->inks.soft};
    add_running_text(page, (HdBox){body.x, rule - 2, head}, type, left);
    type.align = HD_ALIGN_END;
    add_running_text(page, (HdBox){body.x + body.width - head, rule - 2, head}, type, right);
    hd_marks_add(page, HD_MARK_RULE, (HdBox){body.x, rule, body.width, 0}, pages->inks.ornament, 0.4);
    if (number == 0)
        return;

    g_autofree char *folio = g_strdup_printf("%u", number);
    double y = body.y + body.height + 10;
    hd_marks_add_text(page, (HdBox){body.x, y, body.width},
                      (HdTextStyle){HD_FACE_ROMAN, 10, pages->inks.soft, HD_ALIGN_CENTRE}, folio);
    hd_marks_add(page, HD_MARK_BRAID, (HdBox){body.x + half - 35, y + 3.3, 19, 5}, pages->inks.ornament, 0);
    hd_marks_add(page, HD_MARK_BRAID, (HdBox){body.x + half + 16, y + 3.3, 19, 5}, pages->inks.ornament, 0);
}

void hd_pages_paint(const HdPages *pages, guint page, cairo_t *cr)
{
    hd_marks_paint(pages->pages->pdata[page], cr, pages->inks.theme);
}

static void add_tag(cairo_t *cr, const char *tag, char *attributes)
{
    cairo_tag_begin(cr, tag, attributes);
    cairo_tag_end(cr, tag);
    g_free(attributes);
}

/* Tags hold only whole numbers and names of our own making: Cairo misreads anything else in some locale. */
static void add_links(cairo_t *cr, const GArray *marks, double x, double y)
{
    for (guint i = 0; i < marks->len; i++) {
        const HdMark *mark = &g_array_index(marks, HdMark, i);
        HdBox box = {x + mark->box.x, y + mark->box.y, mark->box.width, mark->box.height};
        if (mark->kind == HD_MARK_GROUP)
            add_links(cr, mark->group, box.x, box.y);
        else if (mark->kind == HD_MARK_LINK)
            add_tag(cr, CAIRO_TAG_LINK,
                    g_strdup_printf("dest='page%u' rect=[%ld %ld %ld %ld]", mark->page + 1, lround(box.x),
                                    lround(box.y), lround(box.width), lround(box.height)));
    }
}

static void add_bookmarks(cairo_surface_t *surface, const GArray *bookmarks)
{
    int parents[4] = {CAIRO_PDF_OUTLINE_ROOT};
    for (guint i = 0; i < bookmarks->len; i++) {
        const HdBookmark *bookmark = &g_array_index(bookmarks, HdBookmark, i);
        g_autofree char *link = g_strdup_printf("page=%u pos=[0 0]", bookmark->page + 1);
        parents[bookmark->depth + 1] =
            cairo_pdf_surface_add_outline(surface, parents[bookmark->depth], bookmark->title, link, 0);
    }
}

static cairo_status_t append(void *bytes, const unsigned char *data, unsigned length)
{
    if (length > G_MAXUINT - ((GByteArray *)bytes)->len)
        return CAIRO_STATUS_WRITE_ERROR;
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

static gboolean write_pages(const HdPages *pages, cairo_t *cr, HdProgress progress, GError **error)
{
    const HdHandout *first = pages->handouts->pdata[0];
    cairo_surface_t *surface = cairo_get_target(cr);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, first->title);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_SUBJECT, first->system);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Heddle");
    /* Cairo 1.16 damages the cross-reference table if a link lies outside any structure. */
    gboolean has_links = first->options.layout == HD_AS_BOOKLET;
    if (has_links)
        cairo_tag_begin(cr, "Document", "");
    for (guint i = 0; i < pages->pages->len; i++) {
        if (!hd_progress_step(progress, i, pages->pages->len, error))
            return FALSE;
        if (has_links) {
            add_tag(cr, CAIRO_TAG_DEST, g_strdup_printf("name='page%u' x=0 y=0", i + 1));
            add_links(cr, pages->pages->pdata[i], 0, 0);
        }
        hd_pages_paint(pages, i, cr);
        if (has_links && i + 1 == pages->pages->len)
            cairo_tag_end(cr, "Document");
        cairo_show_page(cr);
    }
    add_bookmarks(surface, pages->bookmarks);
    return TRUE;
}

GBytes *hd_pages_pdf(const HdPages *pages, HdProgress progress, GError **error)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(append, bytes, pages->width, pages->height);
    cairo_t *cr = cairo_create(surface);
    gboolean written = write_pages(pages, cr, progress, error);
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    cairo_surface_finish(surface);
    status = status ? status : cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    if (written && status != CAIRO_STATUS_SUCCESS)
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, _("The PDF could not be made: %s"),
                    cairo_status_to_string(status));
    return written && !status ? g_byte_array_free_to_bytes(g_steal_pointer(&bytes)) : NULL;
}
