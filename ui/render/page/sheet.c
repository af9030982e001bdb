/* The sheets layout: a page for each weave, with a large plait over two columns. */
#include <glib/gi18n-lib.h>

#include "compose.h"
#include "pages.h"

#define GUTTER 26.0
#define GAP 14.0
#define FAIR_PICTURE 235.0
#define LEAST_PICTURE 150.0
#define MOST_PICTURE 380.0

typedef struct {
    HdGalley *head, *stats, *left, *right, *foot;
    double room; /* for the picture */
} Sheet;

static void sheet_clear(Sheet *sheet)
{
    g_clear_pointer(&sheet->head, hd_galley_free);
    g_clear_pointer(&sheet->stats, hd_galley_free);
    g_clear_pointer(&sheet->left, hd_galley_free);
    g_clear_pointer(&sheet->right, hd_galley_free);
    g_clear_pointer(&sheet->foot, hd_galley_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sheet, sheet_clear)

/* How many of the passages should follow what `left` holds, for two columns of the most even length. */
static guint find_divide(const HdGalley *left, const GPtrArray *passages)
{
    g_autoptr(HdGalley) trial = hd_galley_new(left->inks, left->width, left->size);
    g_autofree double *before = g_new0(double, passages->len + 1);
    for (guint i = 0; i < passages->len; i++) {
        hd_compose_passage(trial, passages->pdata[i]);
        before[i + 1] = hd_galley_height(trial, 0);
    }
    double even = (before[passages->len] - hd_galley_height(left, 0)) / 2;
    guint best = 0;
    for (guint i = 1; i <= passages->len; i++)
        if (fabs(before[i] - even) < fabs(before[best] - even))
            best = i;
    return best;
}

/* The least height of two columns that hold the galley between them. */
static double halved_height(HdGalley *galley)
{
    double height = hd_galley_height(galley, 0) / 2;
    for (gboolean fits = FALSE; !fits; galley->poured = 0) {
        g_autoptr(GArray) trial = hd_marks_new();
        height += galley->size;
        for (int column = 0; column < 2; column++)
            hd_galley_pour(galley, trial, (HdBox){0, 0, galley->width, height});
        fits = hd_galley_is_poured(galley);
    }
    return height;
}

static void set_columns(Sheet *sheet, const HdEntry *entry, HdBox body, double size)
{
    g_clear_pointer(&sheet->left, hd_galley_free);
    g_clear_pointer(&sheet->right, hd_galley_free);
    sheet->left = hd_galley_new(sheet->head->inks, (body.width - GUTTER) / 2, size);
    sheet->right = hd_galley_new(sheet->head->inks, sheet->left->width, size);

    if (hd_entry_has_prose(entry))
        hd_compose_heading(sheet->left, _("The weave"), NULL);
    hd_compose_prose(sheet->left, entry);
    g_autoptr(GPtrArray) details = hd_entry_passages(entry);
    guint divide = find_divide(sheet->left, details);
    /* A description longer than all the rest runs on into the second column. */
    gboolean flows = divide == 0 && hd_galley_height(sheet->left, 0) > body.height / 3;
    for (guint i = 0; i < details->len; i++)
        hd_compose_passage(i < divide || flows ? sheet->left : sheet->right, details->pdata[i]);
    double columns = flows ? halved_height(sheet->left)
                           : MAX(hd_galley_height(sheet->left, 0), hd_galley_height(sheet->right, 0));

    sheet->room = body.height - hd_galley_height(sheet->head, 0) - hd_galley_height(sheet->stats, 0) -
                  columns - hd_galley_height(sheet->foot, 0) - 4 * GAP;
}

static void set_sheet(Sheet *sheet, const HdEntry *entry, HdInks inks, HdBox body)
{
    sheet->head = hd_galley_new(inks, body.width, 11);
    hd_compose_name(sheet->head, entry->look, 2.9, HD_ALIGN_CENTRE);
    sheet->stats = hd_galley_new(inks, body.width, 11);
    g_autoptr(GPtrArray) stats = hd_entry_distinct_stats(entry);
    hd_compose_stats(sheet->stats, stats, 1.75);
    hd_galley_space(sheet->stats, 0.5);
    hd_compose_blocked(sheet->stats, entry);
    sheet->foot = hd_galley_new(inks, body.width, 9.5);
    hd_galley_add_flourish(sheet->foot, 0.4);
    hd_galley_space(sheet->foot, 0.3);
    hd_galley_add_text(sheet->foot, (HdTextStyle){HD_FACE_ITALIC, 9.5, inks.soft, HD_ALIGN_CENTRE}, NULL,
                       entry->assumes);

    static const double sizes[] = {11.5, 10.5, 9.5, 8.5};
    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
        set_columns(sheet, entry, body, sizes[i]);
        if (sheet->room >= (sizes[i] > 10 ? FAIR_PICTURE : LEAST_PICTURE))
            return;
    }
    set_columns(sheet, entry, body, 10);
    sheet->room = FAIR_PICTURE;
}

static gboolean is_poured(const Sheet *sheet)
{
    return hd_galley_is_poured(sheet->left) && hd_galley_is_poured(sheet->right);
}

/* Once one column's own text is out, the other's may run on into it. */
static void finish(GArray *page, Sheet *sheet, HdBox body, double top)
{
    double foot = body.y + body.height - hd_galley_height(sheet->foot, 0);
    HdBox frame = {body.x, top, sheet->left->width, foot - GAP - top};
    hd_galley_pour(hd_galley_is_poured(sheet->left) ? sheet->right : sheet->left, page, frame);
    frame.x += frame.width + GUTTER;
    hd_galley_pour(hd_galley_is_poured(sheet->right) ? sheet->left : sheet->right, page, frame);
    sheet->foot->poured = 0;
    hd_galley_place(sheet->foot, page, body.x, foot);
    if (!is_poured(sheet))
        hd_marks_add_text(page, (HdBox){body.x, body.y + body.height, body.width},
                          (HdTextStyle){HD_FACE_ITALIC, 9.5, sheet->foot->inks.soft, HD_ALIGN_CENTRE},
                          _("Continued on the next page."));
}

static GArray *add_page(HdPages *pages, const HdHandout *handout)
{
    GArray *page = hd_pages_add(pages);
    hd_pages_dress(pages, page, handout->title, handout->is_gms ? handout->system : handout->edition, 0);
    return page;
}

static void lay_out_sheet(HdPages *pages, const HdHandout *handout, const HdEntry *entry)
{
    HdInks inks = hd_inks_for(pages->inks, entry->look);
    HdBox body = hd_pages_body(pages);
    body.y -= 8;
    body.height += 18;
    g_auto(Sheet) sheet = {0};
    set_sheet(&sheet, entry, inks, body);

    hd_pages_bookmark(pages, entry->look->name, pages->pages->len, 0);
    GArray *page = add_page(pages, handout);
    double y = body.y + hd_galley_place(sheet.head, page, body.x, body.y) + GAP / 2;
    double height = MIN(sheet.room, MOST_PICTURE) + GAP;
    hd_marks_add_picture(page, (HdBox){body.x, y, body.width, height}, entry->look, pages->detail);
    y += height + GAP / 2;
    finish(page, &sheet, body, y + hd_galley_place(sheet.stats, page, body.x, y) + GAP);

    pages->n_continued += !is_poured(&sheet);
    g_autofree char *title = g_strdup_printf(_("%s, continued"), entry->look->name);
    while (!is_poured(&sheet)) {
        page = add_page(pages, handout);
        height = hd_marks_add_text(page, body, (HdTextStyle){HD_FACE_ROMAN, 17, inks.accent, HD_ALIGN_CENTRE},
                                   title);
        finish(page, &sheet, body, body.y + height + GAP);
    }
}

gboolean hd_lay_out_sheets(HdPages *pages, const HdHandout *handout, HdProgress progress, GError **error)
{
    for (guint i = 0; i < handout->entries->len; i++) {
        if (!hd_progress_step(progress, i, handout->entries->len, error))
            return FALSE;
        lay_out_sheet(pages, handout, handout->entries->pdata[i]);
    }
    return TRUE;
}
