#include "faults.h"

#include "errors.h"

enum { MOST_ERRORS = 100 };

HdFaults hd_faults_begin(void)
{
    return (HdFaults){hd_errors_new(), g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
}

void hd_faults_clear(HdFaults *faults)
{
    g_ptr_array_unref(faults->errors);
    g_hash_table_unref(faults->lost);
}

char *hd_fault_subject(const HdErrorPlace *place)
{
    g_autoptr(GRegex) quoted = g_regex_new("(?<!\\w)[“„«\"']\\s?([^“”„«»\"']+?)\\s?[”“»\"']", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    gboolean found =
        place && g_utf8_validate(place->text, -1, NULL) && g_regex_match(quoted, place->text, 0, &match);
    return found ? g_match_info_fetch(match, 1) : NULL;
}

static gboolean is_echo(const HdFaults *faults, const GError *error)
{
    g_autofree char *subject =
        g_hash_table_size(faults->lost) ? hd_fault_subject(hd_error_place(error)) : NULL;
    g_auto(GStrv) words = g_strsplit_set(subject ? subject : "", " ,", -1);
    for (char **word = words; *word; word++)
        if (g_hash_table_contains(faults->lost, *word))
            return TRUE;
    for (guint i = 0; i < faults->errors->len; i++)
        if (g_str_equal(((GError *)faults->errors->pdata[i])->message, error->message))
            return TRUE;
    return FALSE;
}

void hd_faults_add(HdFaults *faults, GError *error)
{
    if (faults->stopped || is_echo(faults, error)) {
        g_error_free(error);
        return;
    }
    g_ptr_array_add(faults->errors, error);
    faults->stopped = error->code != HD_ERROR_INVALID || faults->errors->len >= MOST_ERRORS;
}

void hd_faults_lose(HdFaults *faults, const char *id)
{
    if (id)
        g_hash_table_add(faults->lost, g_strdup(id));
}

static gboolean is_word(char c)
{
    return g_ascii_isalnum(c) || c == '_';
}

const char *hd_find_word(const char *text, const char *word)
{
    gsize length = strlen(word);
    const char *at = strstr(text, word);
    while (at && ((at > text && is_word(at[-1]) && is_word(*at)) ||
                  (is_word(at[length]) && is_word(at[length - 1]))))
        at = strstr(at + 1, word);
    return at;
}

static gboolean point_at(HdErrorPlace *place, const char *line, const char *word)
{
    const char *at = hd_find_word(line, word);
    if (at && g_utf8_validate(line, -1, NULL)) {
        place->column = (guint)g_utf8_pointer_to_offset(line, at) + 1;
        place->length = (guint)g_utf8_strlen(word, -1);
    }
    return at != NULL;
}

/* The parser knows only where a tag ends, and a text is one line to the checker, so the word may be on a line
 * above, in the same tag, or below, in the same text. */
static long find_line(HdErrorPlace *place, char **lines, long n_lines, const char *word)
{
    for (long i = place->line - 1; i >= 0; i--) {
        if (point_at(place, lines[i], word))
            return i + 1;
        if (strchr(lines[i], '<') || !strchr(lines[place->line - 1], '>'))
            break;
    }
    for (long i = place->line; i < n_lines && !strstr(lines[i - 1], "</") && !strchr(lines[i], '<'); i++)
        if (point_at(place, lines[i], word))
            return i + 1;
    return place->line;
}

void hd_faults_locate(HdFaults *faults, const char *name, GBytes *source)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(source, &size);
    g_autofree char *text = g_strndup(data ? data : "", size);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    long n_lines = g_strv_length(lines);
    for (guint i = 0; i < faults->errors->len; i++) {
        GError *error = faults->errors->pdata[i];
        HdErrorPlace *place = hd_error_place(error);
        g_autofree char *word = hd_fault_subject(place);
        if (!word || place->column || place->line < 1 || place->line > n_lines ||
            !g_str_equal(place->file, name))
            continue;
        place->line = find_line(place, lines, n_lines, word);
        g_free(error->message);
        error->message = g_strdup_printf("%s:%ld: %s", place->file, place->line, place->text);
    }
}

static int compare_places(gconstpointer first, gconstpointer second, gpointer name)
{
    const HdErrorPlace *a = hd_error_place(*(GError *const *)first);
    const HdErrorPlace *b = hd_error_place(*(GError *const *)second);
    if (!a || !b)
        return (a != NULL) - (b != NULL);
    if (!g_str_equal(a->file, b->file))
        return g_str_equal(a->file, name) ? -1 : g_str_equal(b->file, name) ? 1 : strcmp(a->file, b->file);
    return (a->line > b->line) - (a->line < b->line);
}

void hd_faults_sort(HdFaults *faults, const char *name)
{
    g_ptr_array_sort_with_data(faults->errors, compare_places, (gpointer)name);
}
