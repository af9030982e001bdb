#include "csv-cells.h"

#include <math.h>
#include <string.h>

#include "format.h"

/* "TRUE", or a date such as "March 3". */
static gboolean is_word_with_a_value(const char *text)
{
    static const char months[] = "jan feb mar apr may jun jul aug sep oct nov dec";
    gsize letters = strcspn(text, " -0123456789");
    g_autofree char *start = g_ascii_strdown(text, 3);
    if (!text[letters])
        return g_ascii_strcasecmp(text, "true") == 0 || g_ascii_strcasecmp(text, "false") == 0;
    return letters >= 3 && strstr(months, start) && !text[letters + strspn(text + letters, " -0123456789")];
}

gboolean hd_csv_needs_apostrophe(const char *text)
{
    /* One of the text's own must not be taken for it. */
    text += strspn(text, "'");
    g_autofree char *plain = g_strstrip(g_utf8_normalize(text, -1, G_NORMALIZE_ALL));
    if (!*plain)
        return FALSE;
    gboolean numeric =
        strpbrk(plain, "0123456789") && plain[strspn(plain, "0123456789.,:/%$()+-eE ")] == '\0';
    return numeric || strchr("=+-@", *plain) || g_ascii_isspace(*text) || is_word_with_a_value(plain);
}

void hd_csv_text(GString *csv, const char *text)
{
    g_autoptr(GString) cell = g_string_new(text);
    if (hd_csv_needs_apostrophe(text))
        g_string_prepend_c(cell, '\'');
    /* Some spreadsheets also split at semicolons and tabs. */
    if (strpbrk(text, "\",;\t\r\n")) {
        g_string_replace(cell, "\"", "\"\"", 0);
        g_string_append_printf(csv, "\"%s\",", cell->str);
    } else {
        g_string_append_printf(csv, "%s,", cell->str);
    }
}

void hd_csv_number(GString *csv, double value)
{
    g_autofree char *text = isnan(value) ? NULL : hd_format_plain(value);
    g_string_append_printf(csv, "%s,", text ? text : "");
}

void hd_csv_end_row(GString *csv)
{
    csv->str[csv->len - 1] = '\n';
}
