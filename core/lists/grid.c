#include "grid.h"

#include <csv.h>
#include <glib/gi18n-lib.h>
#include <uchardet.h>

#include "csv-cells.h"
#include "errors.h"

/* How many bytes beyond ASCII it takes to tell one code page from another. */
enum { LEAST_EVIDENCE = 40, MOST_SNIFFED = 1 << 16 };

typedef struct {
    GArray *rows;
    GPtrArray *cells; /* of the row so far */
    guint line, row_line, cell_line;
    gboolean is_too_wide;
} Reader;

static void row_clear(HdGridRow *row)
{
    g_free(row->file);
    g_strfreev(row->cells);
}

GArray *hd_grid_new(void)
{
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(HdGridRow));
    g_array_set_clear_func(rows, (GDestroyNotify)row_clear);
    return rows;
}

char *hd_grid_guess_encoding(GBytes *bytes)
{
    gsize size = 0, evidence = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    if (size == 0 || g_utf8_validate_len(data, size, NULL))
        return g_strdup("UTF-8");
    size = MIN(size, MOST_SNIFFED);
    for (gsize i = 0; i < size; i++)
        evidence += (guchar)data[i] > 0x7F;
    uchardet_t detector = uchardet_new();
    uchardet_handle_data(detector, data, size);
    uchardet_data_end(detector);
    const char *guess = uchardet_get_charset(detector);
    gboolean is_sure = g_str_has_prefix(guess, "UTF-") ||
                       (evidence >= LEAST_EVIDENCE && *guess && !g_str_has_prefix(guess, "ISO-8859-1"));
    char *encoding = g_strdup(is_sure ? guess : "WINDOWS-1252");
    uchardet_delete(detector);
    return encoding;
}

char *hd_grid_decode(GBytes *bytes, const char *name, const char *encoding, GError **error)
{
    gsize size = 0, length = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    g_autofree char *text = g_convert(data ? data : "", (gssize)size, "UTF-8", encoding, NULL, &length, NULL);
    if (size > 2 && memcmp(data, "PK\3", 3) == 0) {
        hd_fail_at(error, HD_ERROR_INVALID, name, 0, _("this is a workbook; save it as CSV first"));
        return NULL;
    }
    if (text && strlen(text) < length) {
        hd_fail_at(error, HD_ERROR_INVALID, name, 0,
                   _("this has NUL characters, so it is not text or its encoding is UTF-16 without a mark"));
        return NULL;
    }
    if (!text || !g_utf8_validate_len(text, length, NULL)) {
        hd_fail_at(error, HD_ERROR_INVALID, name, 0,
                   _("this is not text in the encoding %s; choose another, or save it as UTF-8"), encoding);
        return NULL;
    }
    char *to = text;
    for (const char *from = text + (g_str_has_prefix(text, "\uFEFF") ? strlen("\uFEFF") : 0); *from; from++)
        if (*from != '\r' || from[1] != '\n')
            *to++ = (char)(*from == '\r' ? '\n' : *from);
    *to = '\0';
    return g_steal_pointer(&text);
}

/* Spreadsheets pad with no-break spaces too. */
static char *stripped(const char *start, const char *end)
{
    while (start < end && g_unichar_isspace(g_utf8_get_char(start)))
        start = g_utf8_next_char(start);
    while (start < end && g_unichar_isspace(g_utf8_get_char(g_utf8_prev_char(end))))
        end = g_utf8_prev_char(end);
    g_autofree char *text = g_strndup(start, (gsize)(end - start));
    return *text == '\'' && hd_csv_needs_apostrophe(text + 1) ? g_strdup(text + 1) : g_steal_pointer(&text);
}

static void on_cell(void *data, size_t length, void *user)
{
    Reader *reader = user;
    const char *text = length > 0 ? data : "";
    reader->cell_line = reader->line;
    if (reader->cells->len < HD_MAX_LIST_COLUMNS)
        g_ptr_array_add(reader->cells, stripped(text, text + length));
    else if (length > 0)
        reader->is_too_wide = TRUE;
}

static void on_row(int terminator, void *user)
{
    Reader *reader = user;
    GPtrArray *cells = reader->cells;
    while (cells->len > 0 && !*(char *)cells->pdata[cells->len - 1])
        g_ptr_array_remove_index(cells, cells->len - 1);
    /* A list copied from a chat comes between fences. */
    if (cells->len == 1 && g_str_has_prefix(cells->pdata[0], "```") && !strchr(cells->pdata[0], ' '))
        g_ptr_array_set_size(cells, 0);
    if (cells->len > 0) {
        HdGridRow row = {NULL, reader->row_line, cells->len};
        g_ptr_array_add(cells, NULL);
        row.cells = (GStrv)g_ptr_array_steal(cells, NULL);
        g_array_append_val(reader->rows, row);
    }
    reader->row_line = reader->cell_line = reader->line + 1;
}

/* A quotation mark inside a cell that does not begin with one, as in 6" spike, is only text. Anywhere else a
 * stray one would swallow the rows after it, so it is an error. */
static gboolean feed(struct csv_parser *parser, const char *text, gsize length, Reader *reader)
{
    for (gsize at = 0; (at += csv_parse(parser, text + at, length - at, on_cell, on_row, reader)) < length;
         at++) {
        unsigned char options = (unsigned char)csv_get_opts(parser);
        if (parser->quoted)
            return FALSE;
        csv_set_opts(parser, options & ~CSV_STRICT);
        csv_parse(parser, text + at, 1, on_cell, on_row, reader);
        csv_set_opts(parser, options);
    }
    return TRUE;
}

static GArray *parse(const char *text, const char *name, char separator, char quote, guint most,
                     GError **error)
{
    g_autoptr(GArray) rows = hd_grid_new();
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    Reader reader = {rows, cells, 0, 1, 1};
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
    csv_set_blk_size(&parser, 1 << 20);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_quote(&parser, (unsigned char)quote);
    gboolean is_sound = TRUE;
    while (*text && is_sound && rows->len < most && !reader.is_too_wide) {
        gsize length = strcspn(text, "\n");
        length += text[length] == '\n';
        reader.line++;
        is_sound = feed(&parser, text, length, &reader);
        text += length;
    }
    is_sound = is_sound && (*text || csv_fini(&parser, on_cell, on_row, &reader) == 0);
    csv_free(&parser);
    if (reader.is_too_wide)
        hd_fail_at(error, HD_ERROR_LIMIT, name, reader.line, _("there are too many columns; the limit is %d"),
                   HD_MAX_LIST_COLUMNS);
    else if (!is_sound)
        hd_fail_at(
            error, HD_ERROR_INVALID, name, reader.cell_line,
            _("a cell begins with a quotation mark but does not end with one; close it, and double any "
              "inside it"));
    return is_sound && !reader.is_too_wide ? g_steal_pointer(&rows) : NULL;
}

GArray *hd_grid_parse(const char *text, const char *name, char separator, guint most, GError **error)
{
    /* Some programs quote nothing between tabs, so that a cell may well begin with a quotation. */
    GArray *rows = parse(text, name, separator, '"', most, separator == '\t' ? NULL : error);
    return rows || separator != '\t' ? rows : parse(text, name, separator, '\0', most, error);
}
