#include "texts.h"

HdGrimoire *hd_text_parse(const char *text, GPtrArray *warnings, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    return hd_grimoire_parse(bytes, "f", NULL, warnings, error);
}

HdGrimoire *hd_text_read(const char *text)
{
    g_autoptr(GError) error = NULL;
    HdGrimoire *grimoire = hd_text_parse(text, NULL, &error);
    g_assert_no_error(error);
    return grimoire;
}

char *hd_text_write(const HdGrimoire *grimoire)
{
    g_autoptr(GBytes) bytes = hd_grimoire_write(grimoire);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

void hd_assert_contains(const char *text, const char *part)
{
    if (!strstr(text, part))
        g_error("“%s” is not in: %s", part, text);
}

void hd_assert_refused(const char *text, HdError code, const char *message)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(hd_text_parse(text, NULL, &error));
    hd_assert_contains(error->message, message);
    g_assert_error(error, HD_ERROR, (int)code);
}

void hd_assert_round_trip(const HdGrimoire *grimoire)
{
    g_autofree char *saved = hd_text_write(grimoire);
    g_autoptr(HdGrimoire) reopened = hd_text_read(saved);
    g_autofree char *again = hd_text_write(reopened);
    g_assert_cmpstr(saved, ==, again);
    if (!hd_grimoire_equal(grimoire, reopened))
        g_error("this reopened as something else: %s", saved);
}
