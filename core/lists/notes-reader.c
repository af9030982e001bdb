#include "notes-reader.h"

#include <glib/gi18n-lib.h>

#include "cell-text.h"
#include "front-matter.h"
#include "names.h"
#include "prose.h"
#include "xml.h"

enum { MAX_NOTE_MIB = 4, MAX_FOLDER_DEPTH = 3 };

typedef struct {
    const HdColumnUses *uses;
    GArray *rows;
    GPtrArray *headings, *remarks;
    GPtrArray *cells; /* of the note being read, by the position of their headings; NULL where it has none */
} Reader;

char *hd_note_tag(const char *tag)
{
    GString *valid = g_string_new(NULL);
    gboolean parted = FALSE;
    for (const char *at = tag; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (g_unichar_isalnum(c) || g_unichar_ismark(c) || c == '_' || c == '-' || c == '/') {
            g_string_append_unichar(g_string_append(valid, parted ? "-" : ""), c);
            parted = FALSE;
        } else if (c != '\'' && c != 0x2019 && c != 0xAD) {
            parted = valid->len > 0;
        }
    }
    if (g_regex_match_simple("^\\d*$", valid->str, 0, 0))
        g_string_prepend_c(valid, '_');
    return g_string_free(valid, FALSE);
}

/* In the first column of that heading that is still empty. */
static void put_cell(Reader *reader, const char *heading, const char *cell)
{
    guint at = 0;
    if (!*cell)
        return;
    while (at < reader->headings->len &&
           (reader->cells->pdata[at] || !g_str_equal(reader->headings->pdata[at], heading)))
        at++;
    if (at == reader->headings->len) {
        g_ptr_array_add(reader->headings, g_strdup(heading));
        g_ptr_array_add(reader->cells, NULL);
    }
    reader->cells->pdata[at] = g_strdup(cell);
}

static void put_text(Reader *reader, const char *heading, const char *text)
{
    g_autofree char *cell = g_strstrip(hd_cell_protect_html(text));
    put_cell(reader, heading, cell);
}

/* The note's tags, each spelt as in `spellings`, which may be NULL, if it is one of those. */
static void put_tags(Reader *reader, const char *const *tags, const char *spellings)
{
    g_auto(GStrv) originals = hd_cell_split(spellings ? spellings : "");
    g_autoptr(GString) cell = g_string_new(NULL);
    for (; *tags; tags++) {
        gsize before = cell->len;
        for (char **original = originals; *original; original++) {
            g_autofree char *valid = hd_note_tag(*original);
            if (g_str_equal(valid, *tags))
                hd_cell_append(cell, *original);
        }
        if (cell->len == before)
            hd_cell_append(cell, *tags);
    }
    put_cell(reader, "Tags", cell->str);
}

/* The lines from `*line` up to the next of the note's own headings or its secret, without `margin`, and
 * without what the note needed and a grimoire does not. */
static char *take_text(char ***line, const char *margin)
{
    GString *text = g_string_new(NULL);
    gboolean in_code = FALSE;
    for (; **line && g_str_has_prefix(**line, margin); ++*line) {
        const char *words = **line + strlen(margin);
        words += *margin && *words == ' ';
        if (!in_code && (g_str_has_prefix(**line, "## ") || g_str_has_prefix(**line, "> [!warning]")))
            break;
        in_code ^= g_str_has_prefix(words, "```");
        if (!in_code && strspn(words, "#") >= HD_NOTE_FIRST_HEADING)
            words += HD_NOTE_FIRST_HEADING - 1;
        g_string_append_len(text, words, (gssize)strlen(words) - (g_str_has_suffix(words, "  ") ? 2 : 0));
        g_string_append_c(text, '\n');
    }
    return g_string_free(text, FALSE);
}

static void skip_blank(char ***line)
{
    while (**line && !***line)
        ++*line;
}

static void skip_paragraph(char ***line)
{
    while (**line && ***line)
        ++*line;
    skip_blank(line);
}

/* If the paragraph is "**Label:** text" for one of the labels. */
static gboolean take_detail(Reader *reader, char ***line, const char *const *labels)
{
    g_autoptr(GString) paragraph = g_string_new(NULL);
    for (char **at = *line; *at && **at; at++)
        g_string_append_printf(paragraph, "%s\n", *at);
    g_autoptr(HdProse) prose = g_str_has_prefix(paragraph->str, "**") ? hd_prose_parse(paragraph->str) : NULL;
    g_autofree char *plain = prose ? hd_prose_to_plain(prose) : NULL;
    for (; plain && *labels; labels++) {
        if (g_str_has_prefix(plain, *labels) && plain[strlen(*labels)] == ':') {
            g_autofree char *heading = g_strconcat(HD_DETAIL_PREFIX " ", *labels, NULL);
            put_text(reader, heading, plain + strlen(*labels) + 1);
            skip_paragraph(line);
            return TRUE;
        }
    }
    return FALSE;
}

static void take_texts(Reader *reader, char ***line, const char *const *labels)
{
    skip_blank(line);
    for (guint n = g_strv_length((char **)labels); n > 0 && take_detail(reader, line, labels);)
        n--;
    g_autofree char *description = take_text(line, "");
    put_text(reader, "Description", description);
    if (!**line || ***line != '>')
        return;
    ++*line;
    g_autofree char *secret = take_text(line, ">");
    put_text(reader, "Secret", secret);
}

static void read_current(Reader *reader, GHashTable *properties, char **line)
{
    const char *spellings = NULL, *section = hd_front_matter_get(properties, "text");
    for (const char *const *entry = hd_front_matter_list(properties, "weave"); *entry; entry++) {
        g_auto(GStrv) halves = g_strsplit(*entry, ": ", 2);
        if (g_str_has_prefix(*entry, "Tags: "))
            spellings = *entry + strlen("Tags: ");
        else if (halves[0] && halves[1])
            put_cell(reader, halves[0], halves[1]);
    }
    put_tags(reader, hd_front_matter_list(properties, "tags"), spellings);
    while (*line &&
           !(section && g_str_has_prefix(*line, "## ") && g_str_equal(*line + strlen("## "), section)))
        line++;
    line += *line != NULL;
    take_texts(reader, &line, hd_front_matter_list(properties, "details"));
}

/* Those of Heddle 0.1.0 have their text after the picture, its figures and any reason that it is out of
 * reach, and then lines such as "**Fire** 3 · a bonfire". */
static void read_first_release(Reader *reader, GHashTable *properties, char **line)
{
    g_autofree char *threads = g_strjoinv(", ", (char **)hd_front_matter_list(properties, "threads"));
    put_cell(reader, "Threads", threads);
    put_tags(reader, hd_front_matter_list(properties, "tags"), NULL);
    while (*line && !g_str_has_prefix(*line, "!["))
        line++;
    skip_paragraph(&line);
    if (*line && **line == '|')
        skip_paragraph(&line);
    if (hd_front_matter_get(properties, "cost") && !hd_front_matter_get(properties, "drain"))
        skip_paragraph(&line);
    take_texts(reader, &line, (const char *const[]){NULL});
    skip_blank(&line);
    for (line += *line != NULL; *line && !g_str_has_prefix(*line, "## "); line++) {
        g_auto(GStrv) parts = g_regex_split_simple("^\\*\\*(.+?)\\*\\* (\\d+)(?: |$)", *line, 0, 0);
        if (g_strv_length(parts) > 2 && hd_column_uses_find(reader->uses, parts[1]))
            put_cell(reader, parts[1], parts[2]);
    }
}

static void remark(Reader *reader, const char *name, const char *text)
{
    g_ptr_array_add(reader->remarks, g_strdup_printf("%s: %s", name, text));
}

static void end_row(Reader *reader, const char *name)
{
    HdGridRow row = {g_strdup(name), 0, reader->cells->len, g_new0(char *, reader->cells->len + 1)};
    for (guint i = 0; i < row.n_cells; i++)
        row.cells[i] = reader->cells->pdata[i] ? g_steal_pointer(&reader->cells->pdata[i]) : g_strdup("");
    g_array_append_val(reader->rows, row);
}

static gboolean read_note(Reader *reader, GFile *file, const char *name, GError **error)
{
    g_autoptr(GBytes) bytes = hd_xml_load(file, name, MAX_NOTE_MIB, error);
    g_autofree char *encoding = bytes ? hd_grid_guess_encoding(bytes) : NULL;
    g_autofree char *note = bytes ? hd_grid_decode(bytes, name, encoding, error) : NULL;
    if (!note)
        return FALSE;
    const char *body = NULL;
    g_autoptr(GHashTable) properties = hd_front_matter_parse(note, &body);
    const char *system = properties ? hd_front_matter_get(properties, "system") : NULL;
    if (!system || !hd_front_matter_get(properties, "name") ||
        !g_hash_table_contains(properties, "threads")) {
        remark(reader, name, _("this is not the note of a weave, so it is passed over"));
        return TRUE;
    }
    if (!g_str_equal(system, reader->uses->rulebook->id))
        return hd_fail_at(error, HD_ERROR_INVALID, name, 0, _("these weaves are for another system than %s"),
                          hd_tr(reader->uses->rulebook->name));
    g_auto(GStrv) lines = g_strsplit(body, "\n", -1);
    put_text(reader, "Name", hd_front_matter_get(properties, "name"));
    if (g_hash_table_contains(properties, "weave")) {
        read_current(reader, properties, lines);
    } else {
        read_first_release(reader, properties, lines);
        remark(reader, name,
               _("this older note has only a weave’s texts, threads and area; check its other settings"));
    }
    end_row(reader, name);
    return reader->headings->len <= HD_MAX_LIST_COLUMNS ||
           hd_fail_at(error, HD_ERROR_LIMIT, name, 0, _("there are too many columns; the limit is %d"),
                      HD_MAX_LIST_COLUMNS);
}

static int by_name(gconstpointer a, gconstpointer b)
{
    return hd_name_compare(g_file_info_get_display_name(*(GFileInfo *const *)a),
                           g_file_info_get_display_name(*(GFileInfo *const *)b));
}

static gboolean read_folder(Reader *reader, GFile *folder, int depth, GError **error)
{
    g_autoptr(GFileEnumerator) children = g_file_enumerate_children(
        folder, "standard::name,standard::display-name,standard::type", G_FILE_QUERY_INFO_NONE, NULL, error);
    if (!children)
        return FALSE;
    g_autoptr(GPtrArray) infos = g_ptr_array_new_with_free_func(g_object_unref);
    for (GFileInfo *info; (info = g_file_enumerator_next_file(children, NULL, NULL));)
        g_ptr_array_add(infos, info);
    g_ptr_array_sort(infos, by_name);
    for (guint i = 0; i < infos->len; i++) {
        const char *name = g_file_info_get_display_name(infos->pdata[i]);
        GFileType type = *name == '.' ? G_FILE_TYPE_UNKNOWN : g_file_info_get_file_type(infos->pdata[i]);
        g_autoptr(GFile) child = g_file_enumerator_get_child(children, infos->pdata[i]);
        if (type == G_FILE_TYPE_DIRECTORY && depth < MAX_FOLDER_DEPTH &&
            !read_folder(reader, child, depth + 1, error))
            return FALSE;
        if (type == G_FILE_TYPE_REGULAR && g_str_has_suffix(name, ".md") &&
            !read_note(reader, child, name, error))
            return FALSE;
    }
    return TRUE;
}

GArray *hd_notes_read(const HdColumnUses *uses, GFile *folder, GPtrArray *remarks, GError **error)
{
    g_autoptr(GArray) rows = hd_grid_new();
    g_autoptr(GPtrArray) headings = g_ptr_array_new_null_terminated(1, g_free, TRUE),
                         cells = g_ptr_array_new();
    g_autofree char *name = g_file_get_parse_name(folder);
    Reader reader = {uses, rows, headings, remarks, cells};
    if (g_file_query_file_type(folder, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_DIRECTORY
            ? !read_folder(&reader, folder, 1, error)
            : !read_note(&reader, folder, name, error))
        return NULL;
    if (rows->len > 0)
        g_array_prepend_vals(rows, &(HdGridRow){NULL, 0, headings->len, g_strdupv((GStrv)headings->pdata)},
                             1);
    return g_steal_pointer(&rows);
}
