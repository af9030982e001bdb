#include "folder-writer.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>

#include "errors.h"

#define LIST_NAME ".heddle-export"

enum { MOST_NAME_BYTES = 160, MOST_NAMED = 12 };

/* In the staging folder, the nth file is "n", and the one that it displaces "n~". */
struct HdFolderWriter {
    char *folder, *staging;
    GPtrArray *targets;       /* paths within the folder; one with no staged file is to be removed */
    GKeyFile *earlier, *list; /* a group for each file, by that path */
    const HdFileLabel *label;
    GPtrArray *made; /* folders, outermost first, to be removed unless they get something in them */
    GHashTable *names;
    gboolean delivered;
};

static gboolean fail(const char *path, int number, GError **error)
{
    g_autofree char *name = g_filename_display_name(path);
    g_set_error(error, G_IO_ERROR, g_io_error_from_errno(number), "%s: %s", name, g_strerror(number));
    return FALSE;
}

static gboolean make_folder(HdFolderWriter *writer, const char *path, GError **error)
{
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        return TRUE;
    if (g_mkdir(path, 0777) != 0)
        return fail(path, errno == EEXIST ? ENOTDIR : errno, error);
    g_ptr_array_add(writer->made, g_strdup(path));
    return TRUE;
}

HdFolderWriter *hd_folder_writer_new(GFile *folder, GError **error)
{
    if (!g_file_peek_path(folder)) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                            _("Choose a folder on this computer."));
        return NULL;
    }
    g_autoptr(HdFolderWriter) writer = g_new(HdFolderWriter, 1);
    *writer = (HdFolderWriter){.folder = g_file_get_path(folder),
                               .targets = g_ptr_array_new_with_free_func(g_free),
                               .earlier = g_key_file_new(),
                               .list = g_key_file_new(),
                               .made = g_ptr_array_new_with_free_func(g_free),
                               .names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    if (!make_folder(writer, writer->folder, error))
        return NULL;
    g_autofree char *staging = g_build_filename(writer->folder, ".heddle-XXXXXX", NULL);
    if (!g_mkdtemp(staging)) {
        fail(writer->folder, errno, error);
        return NULL;
    }
    writer->staging = g_steal_pointer(&staging);
    /* Without a list that can be read, every file is taken for the user's. */
    g_autofree char *list = g_build_filename(writer->folder, LIST_NAME, NULL);
    if (g_file_test(list, G_FILE_TEST_IS_REGULAR))
        g_key_file_load_from_file(writer->earlier, list, G_KEY_FILE_NONE, NULL);
    /* Past a limit on file size, get an error and the chance to tidy up. */
    (void)signal(SIGXFSZ, SIG_IGN);
    return g_steal_pointer(&writer);
}

static char *staged(const HdFolderWriter *writer, guint position, const char *suffix)
{
    return g_strdup_printf("%s" G_DIR_SEPARATOR_S "%u%s", writer->staging, position, suffix);
}

void hd_folder_writer_free(HdFolderWriter *writer)
{
    for (guint i = 0; i < writer->targets->len; i++) {
        g_autofree char *left_over = staged(writer, i, writer->delivered ? "~" : "");
        g_unlink(left_over);
    }
    if (writer->staging)
        g_rmdir(writer->staging);
    for (guint i = writer->made->len; i-- > 0 && !writer->delivered;)
        g_rmdir(writer->made->pdata[i]);
    g_ptr_array_unref(writer->targets);
    g_ptr_array_unref(writer->made);
    g_hash_table_unref(writer->names);
    g_key_file_unref(writer->earlier);
    g_key_file_unref(writer->list);
    g_free(writer->staging);
    g_free(writer->folder);
    g_free(writer);
}

static char *safe_name(const char *text)
{
    g_autofree char *composed = g_utf8_normalize(text, -1, G_NORMALIZE_NFC);
    GString *name = g_string_new(NULL);
    for (const char *at = composed; *at && name->len < MOST_NAME_BYTES; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (g_unichar_type(c) == G_UNICODE_FORMAT)
            continue; /* a soft hyphen, or another that does not show */
        gboolean barred = !g_unichar_isprint(c) || (c < 128 && strchr("/\\:*?\"<>|#^[]", (int)c));
        if (name->len > 0 || (!barred && c != '.' && c != ' '))
            g_string_append_unichar(name, barred ? '-' : c);
    }
    while (name->len > 0 && strchr(". -", name->str[name->len - 1]))
        g_string_truncate(name, name->len - 1);
    if (name->len == 0)
        g_string_assign(name, _("Untitled"));
    /* Windows takes these for devices, whatever follows the dot. */
    if (g_regex_match_simple("^(con|prn|aux|nul|com\\d|lpt\\d)(\\.|$)", name->str, G_REGEX_CASELESS, 0))
        g_string_prepend_c(name, '_');
    return g_string_free(name, FALSE);
}

static char *key_of(const char *subfolder, const char *name)
{
    g_autofree char *folded = g_utf8_casefold(name, -1);
    return g_strconcat(subfolder ? subfolder : "", "/", folded, NULL);
}

char *hd_folder_writer_name(HdFolderWriter *writer, const char *subfolder, const char *text)
{
    /* Each name that is given holds the last number tried after it. */
    g_autofree char *base = safe_name(text);
    g_autofree char *base_key = key_of(subfolder, base);
    for (guint n = GPOINTER_TO_UINT(g_hash_table_lookup(writer->names, base_key)) + 1;; n++) {
        g_autofree char *name = n > 1 ? g_strdup_printf("%s (%u)", base, n) : g_strdup(base);
        g_autofree char *key = key_of(subfolder, name);
        if (g_hash_table_contains(writer->names, key))
            continue;
        g_hash_table_insert(writer->names, g_steal_pointer(&key), GUINT_TO_POINTER(1));
        g_hash_table_insert(writer->names, g_steal_pointer(&base_key), GUINT_TO_POINTER(n));
        return g_steal_pointer(&name);
    }
}

void hd_folder_writer_label(HdFolderWriter *writer, const HdFileLabel *label)
{
    writer->label = label;
}

static void write_label(GKeyFile *list, const char *name, const HdFileLabel *label)
{
    if (label->source)
        g_key_file_set_string(list, name, "source", label->source);
    if (label->audience)
        g_key_file_set_string(list, name, "audience", label->audience);
    if (label->subjects)
        g_key_file_set_string_list(list, name, "subjects", label->subjects,
                                   g_strv_length((GStrv)label->subjects));
}

static gboolean stage(HdFolderWriter *writer, const char *name, const char *text, gsize size, GError **error)
{
    g_autofree char *path = staged(writer, writer->targets->len, "");
    g_ptr_array_add(writer->targets, g_strdup(name));
    return g_file_set_contents_full(path, text, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0666, error);
}

gboolean hd_folder_writer_add(HdFolderWriter *writer, const char *subfolder, const char *name,
                              const char *suffix, const char *subject, GBytes *bytes, GError **error)
{
    g_autofree char *folder = g_build_filename(writer->folder, subfolder, NULL);
    g_autofree char *file = g_strconcat(subfolder ? subfolder : "", subfolder ? "/" : "", name, suffix, NULL);
    g_autofree char *checksum = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes);
    const char *const alone[] = {subject, NULL};
    HdFileLabel label = *writer->label;
    label.subjects = subject ? alone : label.subjects;
    g_key_file_set_string(writer->list, file, "sha256", checksum);
    write_label(writer->list, file, &label);
    return make_folder(writer, folder, error) &&
           stage(writer, file, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

gboolean hd_folder_writer_lists(const HdFolderWriter *writer, const char *name)
{
    return g_key_file_has_group(writer->earlier, name);
}

/* Anyone may have written the list, so it is believed only of names that this writer could have given. */
static gboolean could_have_written(const HdFolderWriter *writer, const char *name)
{
    if (!g_utf8_validate(name, -1, NULL) || !g_regex_match_simple("^([^./][^/]*/)?[^./][^/]*$", name, 0, 0) ||
        strpbrk(name, "[]\n\r\t"))
        return FALSE;
    g_autofree char *path = g_build_filename(writer->folder, name, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) &&
           !(strchr(name, '/') && g_file_test(parent, G_FILE_TEST_IS_SYMLINK));
}

void hd_folder_writer_adopt(HdFolderWriter *writer, const char *name)
{
    if (!hd_folder_writer_lists(writer, name) && could_have_written(writer, name))
        g_key_file_set_string(writer->earlier, name, "sha256", "");
}

/* Keeps the earlier files that may stay on the list, and makes targets of the rest. */
static void judge_earlier(HdFolderWriter *writer, const HdFolderRules *rules)
{
    g_auto(GStrv) names = g_key_file_get_groups(writer->earlier, NULL);
    for (char **name = names; *name; name++) {
        if (g_key_file_has_group(writer->list, *name) || !could_have_written(writer, *name))
            continue;
        g_autofree char *checksum = g_key_file_get_string(writer->earlier, *name, "sha256", NULL);
        g_autofree char *source = g_key_file_get_string(writer->earlier, *name, "source", NULL);
        g_autofree char *audience = g_key_file_get_string(writer->earlier, *name, "audience", NULL);
        g_auto(GStrv) subjects = g_key_file_get_string_list(writer->earlier, *name, "subjects", NULL, NULL);
        HdFileLabel label = {source, audience, (const char *const *)subjects};
        if (rules->stays(&label, rules->data)) {
            g_key_file_set_string(writer->list, *name, "sha256", checksum ? checksum : "");
            write_label(writer->list, *name, &label);
        } else {
            g_ptr_array_add(writer->targets, g_strdup(*name));
        }
    }
}

/* Whether nothing would be lost with what is at `path`: it is as it was written, or as it will be. */
static gboolean is_expendable(const HdFolderWriter *writer, const char *name, const char *path)
{
    g_autoptr(GMappedFile) file =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new(path, FALSE, NULL) : NULL;
    if (!file)
        return FALSE;
    g_autoptr(GBytes) bytes = g_mapped_file_get_bytes(file);
    g_autofree char *is = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes);
    g_autofree char *was = g_key_file_get_string(writer->earlier, name, "sha256", NULL);
    g_autofree char *will_be = g_key_file_get_string(writer->list, name, "sha256", NULL);
    return g_strcmp0(is, was) == 0 || g_strcmp0(is, will_be) == 0;
}

static gboolean check_targets(const HdFolderWriter *writer, const HdFolderRules *rules, GError **error)
{
    g_autoptr(GString) names = g_string_new(NULL);
    guint n = 0;
    for (guint i = 0; i < writer->targets->len; i++) {
        const char *name = writer->targets->pdata[i];
        g_autoptr(GFile) file = g_file_new_build_filename(writer->folder, name, NULL);
        GStatBuf status;
        if (g_lstat(g_file_peek_path(file), &status) != 0)
            continue;
        if (S_ISDIR(status.st_mode))
            return fail(g_file_peek_path(file), EISDIR, error);
        if (!rules->spare(file, rules->data, error))
            return FALSE;
        if (!rules->replaces && !is_expendable(writer, name, g_file_peek_path(file)) && n++ < MOST_NAMED)
            g_string_append_printf(names, "\n  %s", name);
    }
    if (n == 0)
        return TRUE;
    if (n > MOST_NAMED)
        g_string_append_printf(g_string_append(names, "\n  "),
                               g_dngettext(GETTEXT_PACKAGE, "and %u more", "and %u more", n - MOST_NAMED),
                               n - MOST_NAMED);
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_EXISTS, "%s%s",
                _("These files would be replaced or removed, but may hold your own writing:"), names->str);
    return FALSE;
}

static gboolean move_in(const HdFolderWriter *writer, guint position, GError **error)
{
    const char *name = writer->targets->pdata[position];
    g_autofree char *target = g_build_filename(writer->folder, name, NULL);
    g_autofree char *new = staged(writer, position, "");
    g_autofree char *old = staged(writer, position, "~");
    if (g_rename(target, old) != 0 && errno != ENOENT)
        return fail(target, errno, error);
    if (!g_file_test(new, G_FILE_TEST_EXISTS) || g_rename(new, target) == 0)
        return TRUE;
    fail(target, errno, error);
    g_rename(old, target);
    return FALSE;
}

static void move_back(const HdFolderWriter *writer, guint position)
{
    g_autofree char *target = g_build_filename(writer->folder, writer->targets->pdata[position], NULL);
    g_autofree char *old = staged(writer, position, "~");
    if (g_rename(old, target) != 0)
        g_unlink(target);
}

/* A packet's folder bears its owner's name, so it goes with its last file. */
static void remove_emptied_subfolders(const HdFolderWriter *writer)
{
    for (guint i = 0; i < writer->targets->len; i++) {
        const char *name = writer->targets->pdata[i];
        g_autofree char *path = g_build_filename(writer->folder, name, NULL);
        g_autofree char *parent = g_path_get_dirname(path);
        if (strchr(name, '/') && !g_key_file_has_group(writer->list, name))
            g_rmdir(parent);
    }
}

gboolean hd_folder_writer_deliver(HdFolderWriter *writer, const HdFolderRules *rules, GError **error)
{
    judge_earlier(writer, rules);
    if (!check_targets(writer, rules, error))
        return FALSE;
    gsize size = 0;
    g_autofree char *list = g_key_file_to_data(writer->list, &size, NULL);
    if (!stage(writer, LIST_NAME, list, size, error))
        return FALSE;
    /* Backwards, so that removals come first: where case is ignored, one may share a new file's name. */
    for (guint i = writer->targets->len; i-- > 0;) {
        if (move_in(writer, i, error))
            continue;
        while (++i < writer->targets->len)
            move_back(writer, i);
        return FALSE;
    }
    remove_emptied_subfolders(writer);
    writer->delivered = TRUE;
    return TRUE;
}
