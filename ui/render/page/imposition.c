/* The cards layout: cards on paper, with crop marks, and their backs behind them. */
#include "card.h"
#include "pages.h"

/* What most printers cannot reach of A4 is less than this. */
#define MARGIN 18.0
#define MARK_LENGTH 12.0

/* Cells of one size, each a card and its bleed, centred on the page. */
typedef struct {
    guint columns, rows;
    gboolean turned;
    double bleed;
    HdBox first; /* the top left card, as cut */
} Grid;

static Grid grid_of(const HdPages *pages, const HdCardStock *stock, double margin, gboolean turned)
{
    double width = turned ? stock->height : stock->width, height = turned ? stock->width : stock->height;
    double gutter = 2 * stock->bleed;
    Grid grid = {
        .columns = (guint)((pages->width - 2 * margin + gutter) / (width + gutter)),
        .rows = (guint)((pages->height - 2 * margin + gutter) / (height + gutter)),
        .turned = turned,
        .bleed = stock->bleed,
    };
    grid.first = (HdBox){(pages->width - grid.columns * (width + gutter) + gutter) / 2,
                         (pages->height - grid.rows * (height + gutter) + gutter) / 2, width, height};
    return grid;
}

static double margin_of(const Grid *grid)
{
    return MIN(grid->first.x, grid->first.y) - grid->bleed;
}

static Grid fullest_grid(const HdPages *pages, const HdCardStock *stock, HdPaper paper)
{
    double margin = paper == HD_PAPER_LETTER ? HD_PRINT_MARGIN : MARGIN;
    Grid upright = grid_of(pages, stock, margin, FALSE), turned = grid_of(pages, stock, margin, TRUE);
    if (turned.columns * turned.rows != upright.columns * upright.rows)
        return turned.columns * turned.rows > upright.columns * upright.rows ? turned : upright;
    /* Upright is easier to read, unless the printer could not reach its crop marks. */
    return margin_of(&upright) < MARGIN && margin_of(&turned) > margin_of(&upright) ? turned : upright;
}

static HdBox cell(const Grid *grid, guint column, guint row)
{
    HdBox box = grid->first;
    box.x += column * (box.width + 2 * grid->bleed);
    box.y += row * (box.height + 2 * grid->bleed);
    return box;
}

/* The sheet is turned over its long edge, which mirrors the columns and the way that a turned card lies. */
static void place(GArray *page, const Grid *grid, guint position, GArray *card, gboolean is_back)
{
    guint column = position % grid->columns;
    HdBox box = cell(grid, is_back ? grid->columns - 1 - column : column, position / grid->columns);
    if (!grid->turned)
        hd_marks_add_group(page, card, box.x, box.y, 0);
    else if (is_back)
        hd_marks_add_group(page, card, box.x + box.width, box.y, G_PI_2);
    else
        hd_marks_add_group(page, card, box.x, box.y + box.height, -G_PI_2);
}

static void add_crop_mark(GArray *page, HdBox box)
{
    hd_marks_add(page, HD_MARK_RULE, box, hd_colour_from_rgb(0), 0.3);
}

/* In line with every cut, all round the cards that the page has. */
static void add_crop_marks(GArray *page, const Grid *grid, guint n_cards)
{
    guint columns = MIN(n_cards, grid->columns), rows = (n_cards + grid->columns - 1) / grid->columns;
    HdBox last = cell(grid, columns - 1, rows - 1);
    double clear = grid->bleed + 2;
    for (guint edge = 0; edge < 2 * columns; edge++) {
        double x = cell(grid, edge / 2, 0).x + (edge % 2) * last.width;
        add_crop_mark(page, (HdBox){x, grid->first.y - clear, 0, -MARK_LENGTH});
        add_crop_mark(page, (HdBox){x, last.y + last.height + clear, 0, MARK_LENGTH});
    }
    for (guint edge = 0; edge < 2 * rows; edge++) {
        double y = cell(grid, 0, edge / 2).y + (edge % 2) * last.height;
        add_crop_mark(page, (HdBox){grid->first.x - clear, y, -MARK_LENGTH, 0});
        add_crop_mark(page, (HdBox){last.x + last.width + clear, y, MARK_LENGTH, 0});
    }
}

/* The sheet that is being filled. */
typedef struct {
    HdPages *pages;
    Grid grid;
    gboolean is_cropped; /* the pages are the cards' own size, and need no crop marks */
    GArray *fronts, *backs;
    guint position, front_page;
} Forme;

static Forme forme_new(HdPages *pages, const HdCardStock *stock, const HdHandoutOptions *options)
{
    if (!options->one_per_page)
        return (Forme){pages, fullest_grid(pages, stock, options->paper)};
    pages->width = stock->width + 2 * stock->bleed;
    pages->height = stock->height + 2 * stock->bleed;
    Grid one = {1, 1, FALSE, stock->bleed, {stock->bleed, stock->bleed, stock->width, stock->height}};
    return (Forme){pages, one, TRUE};
}

static void finish_sheet(Forme *forme)
{
    if (forme->position > 0 && !forme->is_cropped)
        add_crop_marks(forme->fronts, &forme->grid, forme->position);
    forme->position = 0;
}

static void impose(Forme *forme, const HdCard *card)
{
    if (forme->position == 0) {
        forme->front_page = forme->pages->pages->len;
        forme->fronts = hd_pages_add(forme->pages);
        forme->backs = card->back ? hd_pages_add(forme->pages) : NULL;
    }
    place(forme->fronts, &forme->grid, forme->position, card->front, FALSE);
    if (card->back)
        place(forme->backs, &forme->grid, forme->position, card->back, TRUE);
    forme->pages->n_cards++;
    if (++forme->position == forme->grid.columns * forme->grid.rows)
        finish_sheet(forme);
}

gboolean hd_lay_out_cards(HdPages *pages, const HdHandout *handout, HdProgress progress, GError **error)
{
    HdCardStock stock = hd_card_stock(&handout->options);
    stock.detail = pages->detail;
    Forme forme = forme_new(pages, &stock, &handout->options);
    for (guint i = 0; i < handout->entries->len; i++) {
        if (!hd_progress_step(progress, i, handout->entries->len, error))
            return FALSE;
        const HdEntry *entry = handout->entries->pdata[i];
        g_autoptr(GArray) cards = hd_cards_new(&stock, handout, entry);
        pages->n_continued += cards->len > 1;
        for (guint j = 0; j < cards->len * handout->options.copies; j++) {
            impose(&forme, &g_array_index(cards, HdCard, j % cards->len));
            if (j == 0)
                hd_pages_bookmark(pages, entry->look->name, forme.front_page, 0);
        }
    }
    finish_sheet(&forme);
    return TRUE;
}
