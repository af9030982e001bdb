#include "folder-writer.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>

#include "errors.h"

enum { MOST_NAME_BYTES = 160 };

/* In the staging folder, the nth file is "n", and the one that it displaces "n~". */
struct HdFolderWriter {
    char *folder, *staging;
    GPtrArray *targets;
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
    *writer = (HdFolderWriter){g_file_get_path(folder), NULL, g_ptr_array_new_with_free_func(g_free),
                               g_ptr_array_new_with_free_func(g_free),
                               g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    if (!make_folder(writer, writer->folder, error))
        return NULL;
    g_autofree char *staging = g_build_filename(writer->folder, ".heddle-XXXXXX", NULL);
    if (!g_mkdtemp(staging)) {
        fail(writer->folder, errno, error);
        return NULL;
    }
    writer->staging = g_steal_pointer(&staging);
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

gboolean hd_folder_writer_add(HdFolderWriter *writer, const char *subfolder, const char *name,
                              const char *suffix, GBytes *bytes, GError **error)
{
    g_autofree char *folder = g_build_filename(writer->folder, subfolder, NULL);
    g_autofree char *file = g_strconcat(name, suffix, NULL);
    g_autofree char *path = staged(writer, writer->targets->len, "");
    g_ptr_array_add(writer->targets, g_build_filename(folder, file, NULL));
    return make_folder(writer, folder, error) &&
           g_file_set_contents_full(path, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes),
                                    G_FILE_SET_CONTENTS_NONE, 0666, error);
}

static gboolean move_in(const HdFolderWriter *writer, guint position, GError **error)
{
    const char *target = writer->targets->pdata[position];
    g_autofree char *new = staged(writer, position, "");
    g_autofree char *old = staged(writer, position, "~");
    if (g_file_test(target, G_FILE_TEST_IS_DIR))
        return fail(target, EISDIR, error);
    if (g_rename(target, old) != 0 && errno != ENOENT)
        return fail(target, errno, error);
    if (g_rename(new, target) == 0)
        return TRUE;
    fail(target, errno, error);
    g_rename(old, target);
    return FALSE;
}

static void move_back(const HdFolderWriter *writer, guint position)
{
    g_autofree char *old = staged(writer, position, "~");
    if (g_rename(old, writer->targets->pdata[position]) != 0)
        g_unlink(writer->targets->pdata[position]);
}

gboolean hd_folder_writer_deliver(HdFolderWriter *writer, GError **error)
{
    for (guint i = 0; i < writer->targets->len; i++) {
        if (move_in(writer, i, error))
            continue;
        while (i-- > 0)
            move_back(writer, i);
        return FALSE;
    }
    writer->delivered = TRUE;
    return TRUE;
}
