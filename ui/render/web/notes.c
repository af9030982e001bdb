#include "notes.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "cells.h"
#include "format.h"
#include "inks.h"
#include "markdown-escape.h"
#include "notes-reader.h"
#include "picture.h"

enum { PICTURE_SIZE = 640 };

/* Text that stays text, with `newline` between its lines. */
static void put(GString *out, const char *before, const char *text, const char *newline, const char *after)
{
    hd_markdown_append(g_string_append(out, before), text, newline);
    g_string_append(out, after);
}

/* Its headings come under the note's own. */
static void put_prose(GString *out, const char *margin, const HdProse *prose)
{
    g_autofree char *markdown = hd_prose_to_markdown(prose, HD_NOTE_FIRST_HEADING);
    g_auto(GStrv) lines = g_strsplit(markdown, "\n", -1);
    for (char **line = lines; *line; line++)
        g_string_append_printf(out, "%s%s\n", margin, *line);
    g_string_append_c(out, '\n');
}

static void put_inline(GString *out, const char *before, const char *text, const char *after)
{
    put(out, before, text, " ", after);
}

static void put_link(GString *out, const char *text, const char *name, const char *suffix)
{
    g_autofree char *target = g_uri_escape_string(name, NULL, TRUE);
    put_inline(out, "[", text, "](");
    g_string_append_printf(out, "%s%s)", target, suffix);
}

static void put_quoted(GString *out, const char *text)
{
    g_string_append_c(out, '"');
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (c == '"' || c == '\\')
            g_string_append_printf(out, "\\%c", *at);
        else if (!g_unichar_isprint(c) || c == 0x2028 || c == 0x2029)
            g_string_append_printf(out, "\\U%08x", c);
        else
            g_string_append_unichar(out, c);
    }
    g_string_append_c(out, '"');
}

static void put_property(GString *out, const char *key, const char *text)
{
    if (!text)
        return;
    g_string_append_printf(out, "%s: ", key);
    put_quoted(out, text);
    g_string_append_c(out, '\n');
}

static void put_number(GString *out, const char *key, double value)
{
    g_autofree char *text = hd_format_plain(round(value * 1e10) / 1e10);
    g_string_append_printf(out, "%s: %s\n", key, text);
}

/* The sentence that stands in for a description is not the weave's own, and must not be imported as such. */
static gboolean has_own_words(const HdEntry *entry)
{
    return entry->details->lines->len > 0 || entry->is_described || entry->secret;
}

/* What an import needs, for hd_notes_read(): the weave's cells as in a list, and where its texts are. */
static void put_source(GString *out, const HdHandout *handout, const HdColumnUses *uses, const HdEntry *entry)
{
    HdCellParts parts =
        (entry->reading ? HD_CELL_NUMBERS : 0) | (handout->is_gms ? HD_CELL_NUMBERS | HD_CELL_REFERENCES : 0);
    g_string_append(out, "weave: [");
    for (guint i = 0, n = 0; i < uses->all->len; i++) {
        const HdColumnUse *use = uses->all->pdata[i];
        gboolean is_elsewhere =
            use->kind == HD_USE_NAME || use->kind == HD_USE_DESCRIPTION || use->kind == HD_USE_SECRET;
        g_autofree char *cell =
            is_elsewhere || !use->heading ? NULL : hd_cell_write(handout->rulebook, use, entry->weave, parts);
        g_autofree char *both = cell ? g_strconcat(use->heading, ": ", cell, NULL) : NULL;
        if (both)
            put_quoted(g_string_append(out, n++ > 0 ? ", " : ""), both);
    }
    g_string_append(out, "]\n");
    for (guint i = 0, n = entry->details->lines->len; i < n; i++) {
        put_quoted(g_string_append(out, i > 0 ? ", " : "details: ["),
                   ((const HdPassageLine *)entry->details->lines->pdata[i])->label);
        g_string_append(out, i + 1 == n ? "]\n" : "");
    }
    put_property(out, "text", has_own_words(entry) ? _("The weave") : NULL);
}

static void put_front_matter(GString *out, const HdHandout *handout, const HdColumnUses *uses,
                             const HdEntry *entry)
{
    const HdLook *look = entry->look;
    g_string_append(out, "---\n");
    put_property(out, "name", look->name);
    put_property(out, "system", look->rulebook->id);
    put_property(out, "caster", entry->caster);
    if (entry->reading) {
        put_number(out, "cost", entry->reading->cost);
        if (!entry->reading->no_odds)
            put_number(out, "success", entry->reading->success);
        if (!entry->blocked && !entry->reading->no_odds)
            put_number(out, "drain", entry->reading->drain.mean);
    }
    g_string_append(out, "threads: [");
    for (guint i = 0; i < look->n_threads; i++)
        put_quoted(g_string_append(out, i > 0 ? ", " : ""),
                   look->rulebook->elements->options[look->threads[i].element].id);
    g_string_append(out, "]\ntags: [");
    for (char **tag = entry->tags; *tag; tag++) {
        g_autofree char *one_word = hd_note_tag(*tag);
        put_quoted(g_string_append(out, tag > entry->tags ? ", " : ""), one_word);
    }
    put_source(g_string_append(out, "]\n"), handout, uses, entry);
    g_string_append(out, "---\n\n");
}

static void put_divider(GString *out, guint columns)
{
    for (guint i = 0; i < columns; i++)
        g_string_append(out, "| --- ");
    g_string_append(out, "|\n");
}

/* `notes` gives each weave's note, by its id. */
static void put_table(GString *out, HdPassageLine *const *lines, guint n_lines, guint columns,
                      GHashTable *notes)
{
    /* A table must have a head, if only an empty one. */
    if (lines[0]->kind != HD_LINE_HEAD) {
        for (guint i = 0; i < columns; i++)
            g_string_append(out, "| ");
        put_divider(g_string_append(out, "|\n"), columns);
    }
    for (guint i = 0; i < n_lines; i++) {
        guint n = g_strv_length(lines[i]->cells);
        for (guint j = 0; j < columns; j++) {
            g_string_append(out, "| ");
            if (j == 0 && lines[i]->weave)
                put_link(out, lines[i]->cells[0],
                         g_hash_table_lookup(notes, GUINT_TO_POINTER(lines[i]->weave)), ".md");
            else if (j < n)
                put_inline(out, "", lines[i]->cells[j], "");
            g_string_append_c(out, ' ');
        }
        g_string_append(out, "|\n");
        if (lines[i]->kind == HD_LINE_HEAD)
            put_divider(out, columns);
    }
    g_string_append_c(out, '\n');
}

static void put_chart(GString *out, const GArray *bars)
{
    for (guint i = 0; i < bars->len; i++)
        put_inline(out, "| ", g_array_index(bars, HdBar, i).label, " ");
    put_divider(g_string_append(out, "|\n"), bars->len);
    g_auto(GStrv) chances = hd_bars_chances(bars, 1);
    for (guint i = 0; i < bars->len; i++)
        put_inline(out, "| ", chances[i], " ");
    g_string_append(out, "|\n\n");
}

static void put_text(GString *out, const char *label, const char *text)
{
    if (label)
        put_inline(out, "**", label, text ? "** " : "**");
    put(out, "", text ? text : "", "  \n", "\n\n");
}

static void put_scores(GString *out, char **scores)
{
    for (; *scores; scores += 2) {
        put_inline(out, "**", scores[0], "** ");
        put_inline(out, "", scores[1], scores[2] ? " · " : "\n\n");
    }
}

static void put_passages(GString *out, const char *hashes, const GPtrArray *passages, GHashTable *notes)
{
    for (guint p = 0; p < passages->len; p++) {
        const HdPassage *passage = passages->pdata[p];
        HdPassageLine *const *lines = (HdPassageLine *const *)passage->lines->pdata;
        put_inline(out, hashes, passage->title, "\n\n");
        if (passage->headline)
            put_text(out, NULL, passage->headline);
        for (guint i = 0; i < passage->lines->len;) {
            guint columns, rows = hd_passage_table(passage, i, &columns);
            if (rows > 0)
                put_table(out, lines + i, rows, columns, notes);
            else if (lines[i]->prose)
                put_prose(out, "", lines[i]->prose);
            else if (lines[i]->scores)
                put_scores(out, lines[i]->scores);
            else if (lines[i]->kind == HD_LINE_CHART)
                put_chart(out, lines[i]->bars);
            else if (lines[i]->kind == HD_LINE_TEXT)
                put_text(out, lines[i]->label, lines[i]->text);
            i += MAX(rows, 1);
        }
    }
}

static void put_stats(GString *out, const GPtrArray *stats)
{
    if (stats->len == 0)
        return;
    for (guint i = 0; i < stats->len; i++)
        put_inline(out, "| ", ((const HdPassage *)stats->pdata[i])->title, " ");
    put_divider(g_string_append(out, "|\n"), stats->len);
    for (guint i = 0; i < stats->len; i++)
        put_inline(out, "| ", ((const HdPassage *)stats->pdata[i])->headline, " ");
    g_string_append(out, "|\n\n");
}

static GBytes *weave_note(const HdHandout *handout, const HdColumnUses *uses, const HdEntry *entry,
                          const char *name)
{
    GString *out = g_string_new(NULL);
    put_front_matter(out, handout, uses, entry);
    put_inline(out, "# ", entry->look->name, "\n\n");
    if (handout->is_gms)
        put_inline(out, "> [!caution] ", handout->edition, "\n\n");
    if (entry->look->line)
        put_inline(out, "*", entry->look->line, "*\n\n");
    if (entry->description && !entry->is_described)
        put_prose(out, "", entry->description);
    put_link(g_string_append_c(out, '!'), _("The weave’s plait"), name, ".png");
    g_autoptr(GPtrArray) stats = hd_entry_distinct_stats(entry);
    put_stats(g_string_append(out, "\n\n"), stats);
    if (entry->blocked)
        put_text(out, _("Out of reach"), entry->blocked);
    if (has_own_words(entry))
        put_inline(out, "## ", _("The weave"), "\n\n");
    for (guint i = 0; i < entry->details->lines->len; i++) {
        const HdPassageLine *detail = entry->details->lines->pdata[i];
        put_inline(out, "**", detail->label, ":** ");
        put(out, "", detail->text, "\\\n", "\n\n");
    }
    if (entry->is_described)
        put_prose(out, "", entry->description);
    if (entry->secret) {
        put_inline(out, "> [!warning]- ", _("For the GM"), "\n");
        put_prose(out, "> ", entry->secret);
    }
    g_autoptr(GPtrArray) details = hd_entry_passages(entry);
    put_passages(out, "## ", details, NULL);
    put_inline(out, "*", entry->assumes, "*\n");
    return g_string_free_to_bytes(out);
}

static GBytes *index_note(const HdHandout *handout, GHashTable *notes)
{
    GString *out = g_string_new("---\n");
    put_property(out, "name", handout->title);
    put_property(out, "system", handout->rulebook->id);
    put_inline(out, "---\n\n# ", handout->title, "\n\n");
    put_inline(out, "", handout->system, " · ");
    put_inline(out, "", handout->edition, "\n\n");
    put_inline(out, "## ", _("The Weaves"), "\n\n");
    for (guint i = 0; i < handout->entries->len; i++) {
        const HdEntry *entry = handout->entries->pdata[i];
        put_link(g_string_append(out, "- "), entry->look->name,
                 g_hash_table_lookup(notes, GUINT_TO_POINTER(entry->id)), ".md");
        g_string_append_c(out, '\n');
    }
    g_string_append_c(out, '\n');
    if (handout->casters->len > 0)
        put_inline(out, "## ", _("The Casters"), "\n\n");
    put_passages(out, "### ", handout->casters, notes);
    put_inline(out, "## ", _("The Rules in Brief"), "\n\n");
    put_passages(out, "### ", handout->rules, NULL);
    if (handout->rulebook->credit)
        put_inline(out, "*", hd_tr(handout->rulebook->credit), "*\n");
    return g_string_free_to_bytes(out);
}

gboolean hd_notes_write(const HdHandout *handout, HdFolderWriter *writer, const char *subfolder,
                        HdProgress progress, GError **error)
{
    g_autoptr(GHashTable) notes = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_autoptr(HdColumnUses) uses = hd_column_uses_new(handout->rulebook);
    HdTheme theme = hd_inks(handout->options.low_ink).theme;
    for (guint i = 0; i < handout->entries->len; i++) {
        if (!hd_progress_step(progress, i, handout->entries->len, error))
            return FALSE;
        const HdEntry *entry = handout->entries->pdata[i];
        char *name = hd_folder_writer_name(writer, subfolder, entry->look->name);
        g_hash_table_insert(notes, GUINT_TO_POINTER(entry->id), name);
        g_autoptr(GBytes) note = weave_note(handout, uses, entry, name);
        g_autoptr(GBytes) picture =
            hd_picture_file(hd_image_file_png, entry->look, PICTURE_SIZE, theme, HD_PICTURE_GROUND, error);
        if (!picture ||
            !hd_folder_writer_add(writer, subfolder, name, ".md", entry->look->name, note, error) ||
            !hd_folder_writer_add(writer, subfolder, name, ".png", entry->look->name, picture, error))
            return FALSE;
    }
    g_autofree char *name = hd_folder_writer_name(writer, subfolder, handout->title);
    g_autoptr(GBytes) index = index_note(handout, notes);
    return hd_folder_writer_add(writer, subfolder, name, ".md", NULL, index, error);
}

void hd_notes_adopt_unlisted(HdFolderWriter *writer, GFile *folder)
{
    /* The front matter, loosely, as an editor may have tidied it; then a weave's picture, or the list of
     * them. */
    g_autoptr(GRegex) ours =
        g_regex_new("\\A---\\r?\\n(?=(?:.+\\n){0,9}name: )(?=(?:.+\\n){0,9}system: )(?s:.{0,3000}?)"
                    "\\n(?:!\\[.*\\]\\(.+\\.png\\)|.+ · .+\\n\\s*## .+\\n\\s*- \\[.+\\]\\(.+\\.md\\))",
                    G_REGEX_RAW, 0, NULL);
    g_autoptr(GDir) files = g_dir_open(g_file_peek_path(folder), 0, NULL);
    for (const char *name; files && (name = g_dir_read_name(files));) {
        g_autofree char *path = g_build_filename(g_file_peek_path(folder), name, NULL);
        g_autofree char *text = NULL;
        if (!g_str_has_suffix(name, ".md") || hd_folder_writer_lists(writer, name) ||
            !g_file_test(path, G_FILE_TEST_IS_REGULAR) || !g_file_get_contents(path, &text, NULL, NULL) ||
            !g_regex_match(ours, text, 0, NULL))
            continue;
        g_autofree char *picture = g_strdup_printf("%.*s.png", (int)(strlen(name) - strlen(".md")), name);
        hd_folder_writer_adopt(writer, name);
        hd_folder_writer_adopt(writer, picture);
    }
}
