/* Tables in the house style. */
#include <string.h>

#include "compose.h"

/* In multiples of the galley's size. */
#define USUAL_SCALE 0.95
#define LEAST_SCALE 0.8
#define PADDING 0.3

/* A column's width: with nothing, with only its longest word whole, with its rows' cells on one line, and
 * with its heading on one too. */
enum { BARE, WORDS, ROWS, WHOLE, N_FITS };

typedef struct {
    double width[N_FITS];
} Column;

static HdCell scaled(HdCell cell, double scale)
{
    cell.type.size *= scale;
    return cell;
}

static double width_of(const HdCell *cell, gsize start, gsize length)
{
    return hd_text_style_width_emphasised(cell->type, cell->text + start, (int)length,
                                          cell->emphasis ? cell->emphasis + start : NULL);
}

static double widest_word(const HdCell *cell)
{
    double widest = 0;
    for (gsize at = 0, length; cell->text[at]; at += length + (cell->text[at + length] == ' ')) {
        length = strcspn(cell->text + at, " ");
        widest = MAX(widest, width_of(cell, at, length));
    }
    return widest;
}

static Column *measure_columns(const HdGalley *galley, const HdTableRow *rows, guint n_rows, guint n_columns,
                               double scale)
{
    Column *columns = g_new0(Column, n_columns);
    double padding = (2 * PADDING + 0.02) * galley->size;
    for (guint i = 0; i < n_rows; i++) {
        guint n = rows[i].n_cells;
        for (guint j = 0; j + (n < n_columns) < n; j++) {
            HdCell cell = scaled(rows[i].cells[j], scale);
            double whole = width_of(&cell, 0, strlen(cell.text));
            double word = strchr(cell.text, ' ') ? widest_word(&cell) : whole;
            /* One endless word must not crowd out the other columns. */
            word = MIN(word, hd_galley_measure(galley) / 3);
            double needs[N_FITS] = {0, word, rows[i].heads ? word : whole, whole};
            for (int fit = WORDS; fit < N_FITS; fit++)
                columns[j].width[fit] = MAX(columns[j].width[fit], needs[fit] + padding);
        }
    }
    return columns;
}

static double total(const Column *columns, guint n, int fit)
{
    double sum = 0;
    for (guint i = 0; i < n; i++)
        sum += columns[i].width[fit];
    return sum;
}

/* The best fit that every column can have. What is left goes to those that lack least of the next, or is
 * shared.
 */
static double *share_out(const Column *columns, guint n, double measure)
{
    int fit = WHOLE;
    while (total(columns, n, fit) > measure)
        fit--;
    double *widths = g_new0(double, n), spare = measure - total(columns, n, fit), low = 0, high = measure;
    for (int round = 0; round < 20 && fit < WHOLE; round++) {
        double cap = (low + high) / 2, sum = 0;
        for (guint i = 0; i < n; i++)
            sum += MIN(columns[i].width[fit + 1] - columns[i].width[fit], cap);
        *(sum > spare ? &high : &low) = cap;
    }
    for (guint i = 0; i < n; i++)
        widths[i] = columns[i].width[fit] +
                    (fit < WHOLE ? MIN(columns[i].width[fit + 1] - columns[i].width[fit], low) : spare / n);
    return widths;
}

/* A band behind the row or, where ink is spared, a dotted line under it. */
static void stripe(HdGalley *galley, guint first, gboolean shaded)
{
    double pad = 0.09 * galley->size, height = hd_galley_height(galley, first);
    GArray *marks = hd_galley_slab(galley, first)->marks;
    HdBox box = {galley->indent, -pad, hd_galley_measure(galley), height + 2 * pad};
    /* A row too tall to be sure of one frame goes without. */
    if (height > 8 * galley->size)
        return;
    if (galley->inks.theme == HD_THEME_LOW_INK)
        hd_marks_add(marks, HD_MARK_DOTS, (HdBox){box.x, height + pad, box.width, 0}, galley->inks.ornament,
                     0.5);
    else if (shaded)
        g_array_prepend_val(marks, ((HdMark){HD_MARK_FILL, box, galley->inks.tint}));
}

/* The type gives way a little before a cell has to wrap. */
static double *fit_table(const HdGalley *galley, const HdTableRow *rows, guint n_rows, guint n_columns,
                         double *scale)
{
    double measure = hd_galley_measure(galley), least = CLAMP(HD_LEAST_TYPE / galley->size, LEAST_SCALE, 1);
    for (int step = 0;; step++) {
        *scale = MAX(least, USUAL_SCALE - 0.05 * step);
        g_autofree Column *columns = measure_columns(galley, rows, n_rows, n_columns, *scale);
        if (*scale <= least || total(columns, n_columns, n_columns > 4 ? ROWS : WORDS) <= measure)
            return share_out(columns, n_columns, measure);
    }
}

void hd_compose_rows(HdGalley *galley, const HdTableRow *rows, guint n_rows, guint columns)
{
    double scale, pad = PADDING * galley->size;
    g_autofree double *widths = fit_table(galley, rows, n_rows, columns, &scale);
    g_autofree HdCell *cells = g_new0(HdCell, columns);
    hd_galley_space(galley, n_rows > 1 && rows[1].anchor ? 0.9 : 0.3);
    for (guint i = 0; i < n_rows; i++) {
        guint n = rows[i].n_cells;
        double x = 0;
        for (guint j = 0; j < n; j++) {
            double width = j + 1 == n && n < columns ? hd_galley_measure(galley) - x : widths[j];
            cells[j] = scaled(rows[i].cells[j], scale);
            cells[j].x = x + pad;
            cells[j].width = width - 2 * pad;
            x += width;
        }
        guint first = hd_galley_add_row(galley, cells, n);
        hd_galley_slab(galley, first)->anchor = rows[i].anchor;
        stripe(galley, first, i % 2 == 1);
        /* A short table is not divided. */
        if (i + 1 < n_rows && (i == 0 || n_rows <= 13))
            hd_galley_keep(galley, first, TRUE);
        hd_galley_space(galley, 0.18);
    }
    hd_galley_space(galley, 0.35);
}

static HdTextStyle cell_type(const HdGalley *galley, const HdPassageLine *line, guint column, gboolean spans)
{
    gboolean heads = line->kind == HD_LINE_HEAD;
    HdTextStyle type = hd_galley_type(galley,
                                      heads   ? HD_FACE_CAPS
                                      : spans ? HD_FACE_ITALIC
                                              : HD_FACE_ROMAN,
                                      1);
    type.colour = heads || line->stressed ? galley->inks.accent : galley->inks.text;
    type.align = column > 0 ? HD_ALIGN_CENTRE : HD_ALIGN_START;
    return type;
}

void hd_compose_table(HdGalley *galley, HdPassageLine *const *lines, guint n_lines, guint columns)
{
    g_autofree HdTableRow *rows = g_new0(HdTableRow, n_lines);
    g_autofree HdCell *cells = g_new0(HdCell, (gsize)n_lines * columns);
    for (guint i = 0; i < n_lines; i++) {
        guint n = g_strv_length(lines[i]->cells);
        rows[i] =
            (HdTableRow){cells + (gsize)i * columns, n, lines[i]->kind == HD_LINE_HEAD, lines[i]->weave};
        for (guint j = 0; j < n; j++)
            rows[i].cells[j] =
                (HdCell){cell_type(galley, lines[i], j, j + 1 == n && n < columns), NULL, lines[i]->cells[j]};
    }
    hd_compose_rows(galley, rows, n_lines, columns);
}
