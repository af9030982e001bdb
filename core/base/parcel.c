#include "parcel.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>

#include "errors.h"

enum { MOST_NAME_BYTES = 160 };

/* In the staging folder, the nth file is "n", and the one that it displaces "n~". */
struct HdParcel {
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

static gboolean make_folder(HdParcel *parcel, const char *path, GError **error)
{
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        return TRUE;
    if (g_mkdir(path, 0777) != 0)
        return fail(path, errno == EEXIST ? ENOTDIR : errno, error);
    g_ptr_array_add(parcel->made, g_strdup(path));
    return TRUE;
}

HdParcel *hd_parcel_new(GFile *folder, GError **error)
{
    if (!g_file_peek_path(folder)) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                            _("Choose a folder on this computer."));
        return NULL;
    }
    g_autoptr(HdParcel) parcel = g_new(HdParcel, 1);
    *parcel = (HdParcel){g_file_get_path(folder), NULL, g_ptr_array_new_with_free_func(g_free),
                         g_ptr_array_new_with_free_func(g_free),
                         g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    if (!make_folder(parcel, parcel->folder, error))
        return NULL;
    g_autofree char *staging = g_build_filename(parcel->folder, ".heddle-XXXXXX", NULL);
    if (!g_mkdtemp(staging)) {
        fail(parcel->folder, errno, error);
        return NULL;
    }
    parcel->staging = g_steal_pointer(&staging);
    /* Past a limit on file size, get an error and the chance to tidy up. */
    (void)signal(SIGXFSZ, SIG_IGN);
    return g_steal_pointer(&parcel);
}

static char *staged(const HdParcel *parcel, guint position, const char *suffix)
{
    return g_strdup_printf("%s" G_DIR_SEPARATOR_S "%u%s", parcel->staging, position, suffix);
}

void hd_parcel_free(HdParcel *parcel)
{
    for (guint i = 0; i < parcel->targets->len; i++) {
        g_autofree char *left_over = staged(parcel, i, parcel->delivered ? "~" : "");
        g_unlink(left_over);
    }
    if (parcel->staging)
        g_rmdir(parcel->staging);
    for (guint i = parcel->made->len; i-- > 0 && !parcel->delivered;)
        g_rmdir(parcel->made->pdata[i]);
    g_ptr_array_unref(parcel->targets);
    g_ptr_array_unref(parcel->made);
    g_hash_table_unref(parcel->names);
    g_free(parcel->staging);
    g_free(parcel->folder);
    g_free(parcel);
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

char *hd_parcel_name(HdParcel *parcel, const char *subfolder, const char *text)
{
    /* Each name that is given holds the last number tried after it. */
    g_autofree char *base = safe_name(text);
    g_autofree char *base_key = key_of(subfolder, base);
    for (guint n = GPOINTER_TO_UINT(g_hash_table_lookup(parcel->names, base_key)) + 1;; n++) {
        g_autofree char *name = n > 1 ? g_strdup_printf("%s (%u)", base, n) : g_strdup(base);
        g_autofree char *key = key_of(subfolder, name);
        if (g_hash_table_contains(parcel->names, key))
            continue;
        g_hash_table_insert(parcel->names, g_steal_pointer(&key), GUINT_TO_POINTER(1));
        g_hash_table_insert(parcel->names, g_steal_pointer(&base_key), GUINT_TO_POINTER(n));
        return g_steal_pointer(&name);
    }
}

gboolean hd_parcel_add(HdParcel *parcel, const char *subfolder, const char *name, const char *suffix,
                       GBytes *bytes, GError **error)
{
    g_autofree char *folder = g_build_filename(parcel->folder, subfolder, NULL);
    g_autofree char *file = g_strconcat(name, suffix, NULL);
    g_autofree char *path = staged(parcel, parcel->targets->len, "");
    g_ptr_array_add(parcel->targets, g_build_filename(folder, file, NULL));
    return make_folder(parcel, folder, error) &&
           g_file_set_contents_full(path, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes),
                                    G_FILE_SET_CONTENTS_NONE, 0666, error);
}

static gboolean move_in(const HdParcel *parcel, guint position, GError **error)
{
    const char *target = parcel->targets->pdata[position];
    g_autofree char *new = staged(parcel, position, "");
    g_autofree char *old = staged(parcel, position, "~");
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

static void move_back(const HdParcel *parcel, guint position)
{
    g_autofree char *old = staged(parcel, position, "~");
    if (g_rename(old, parcel->targets->pdata[position]) != 0)
        g_unlink(parcel->targets->pdata[position]);
}

gboolean hd_parcel_deliver(HdParcel *parcel, GError **error)
{
    for (guint i = 0; i < parcel->targets->len; i++) {
        if (move_in(parcel, i, error))
            continue;
        while (i-- > 0)
            move_back(parcel, i);
        return FALSE;
    }
    parcel->delivered = TRUE;
    return TRUE;
}
