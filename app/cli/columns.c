#include "columns.h"

enum { MAX_COLUMNS = 32, MAX_WIDTH = 48 };

static guint width_of(const char *text)
{
    guint width = 0;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        width += g_unichar_iszerowidth(character) ? 0 : g_unichar_iswide(character) ? 2 : 1;
    }
    return width;
}

GPtrArray *hd_columns_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
}

void hd_columns_add(GPtrArray *rows, const char *const *cells)
{
    g_ptr_array_add(rows, g_strdupv((char **)cells));
}

static void pad(GString *out, guint width, const char *text)
{
    for (guint i = width_of(text); i < width; i++)
        g_string_append_c(out, ' ');
}

void hd_columns_append(GString *out, const GPtrArray *rows, const char *indent, guint right)
{
    guint widths[MAX_COLUMNS] = {0};
    for (guint i = 0; i < rows->len; i++) {
        char **cells = rows->pdata[i];
        for (guint j = 0; j < MAX_COLUMNS && cells[j] && (cells[j + 1] || right >> j & 1); j++)
            widths[j] = MAX(widths[j], MIN(width_of(cells[j]), MAX_WIDTH));
    }
    for (guint i = 0; i < rows->len; i++) {
        char **cells = rows->pdata[i];
        for (guint j = 0; j < MAX_COLUMNS && cells[j]; j++) {
            g_string_append(out, j ? "  " : indent);
            if (right >> j & 1)
                pad(out, widths[j], cells[j]);
            g_string_append(out, cells[j]);
            if (!(right >> j & 1) && cells[j + 1])
                pad(out, widths[j], cells[j]);
        }
        g_string_append_c(out, '\n');
    }
}
