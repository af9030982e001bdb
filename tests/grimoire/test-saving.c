/* A save is whole, or leaves the old file as it was. */
#define _GNU_SOURCE /* NOLINT: for setresuid() */
#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utime.h>

#include "texts.h"

#define OLD "<grimoire system='hero'/>"
enum { NOBODY = 65534, KILLS = 12 };

typedef struct {
    char *folder, *path;
    GFile *file;
    HdGrimoire *grimoire;
    char *text; /* what it saves as */
} Desk;

static void set_up(Desk *desk, gconstpointer data)
{
    desk->folder = g_dir_make_tmp("heddle é XXXXXX", NULL);
    desk->path = g_build_filename(desk->folder, "Zoë’s book.heddle", NULL);
    desk->file = g_file_new_for_path(desk->path);
    desk->grimoire = hd_test_starter("one-power");
    desk->text = hd_text_write(desk->grimoire);
    g_assert_true(g_file_set_contents(desk->path, OLD, -1, NULL));
}

/* Returns how many files there were. */
static guint empty_folder(const Desk *desk)
{
    guint n = 0;
    g_chmod(desk->folder, 0700);
    g_autoptr(GDir) folder = g_dir_open(desk->folder, 0, NULL);
    for (const char *name = g_dir_read_name(folder); name; name = g_dir_read_name(folder), n++) {
        g_autofree char *path = g_build_filename(desk->folder, name, NULL);
        g_remove(path);
    }
    return n;
}

static void tear_down(Desk *desk, gconstpointer data)
{
    empty_folder(desk);
    g_rmdir(desk->folder);
    g_free(desk->folder);
    g_free(desk->path);
    g_free(desk->text);
    g_object_unref(desk->file);
    hd_grimoire_unref(desk->grimoire);
}

static gboolean holds(const char *path, const char *expected)
{
    g_autofree char *text = NULL;
    return g_file_get_contents(path, &text, NULL, NULL) && g_str_equal(text, expected);
}

static void test_permissions(Desk *desk, gconstpointer data)
{
    static const int modes[] = {0600, 0666, 0750};
    for (guint i = 0; i < G_N_ELEMENTS(modes); i++) {
        g_chmod(desk->path, modes[i]);
        g_assert_true(hd_grimoire_save(desk->grimoire, desk->file, NULL, NULL));
        GStatBuf status;
        g_assert_no_errno(g_stat(desk->path, &status));
        g_assert_cmpint(status.st_mode & 07777, ==, modes[i]);
    }
    g_autoptr(HdGrimoire) reopened = hd_grimoire_load(desk->file, NULL, NULL, NULL);
    g_assert_true(hd_grimoire_equal(reopened, desk->grimoire));
    g_assert_cmpuint(empty_folder(desk), ==, 1);
}

static void test_links(Desk *desk, gconstpointer data)
{
    g_autofree char *near = g_build_filename(desk->folder, "near", NULL);
    g_autofree char *far = g_build_filename(desk->folder, "far", NULL);
    g_assert_no_errno(symlink(desk->path, near));
    g_assert_no_errno(symlink("near", far));
    g_autoptr(GFile) link = g_file_new_for_path(far);
    for (int dangling = FALSE; dangling <= TRUE; dangling++) {
        g_assert_true(hd_grimoire_save(desk->grimoire, link, NULL, NULL));
        g_assert_true(g_file_test(far, G_FILE_TEST_IS_SYMLINK) && g_file_test(near, G_FILE_TEST_IS_SYMLINK));
        g_assert_true(holds(desk->path, desk->text));
        g_unlink(desk->path);
    }
}

static void assert_fails(Desk *desk, const GError *error, int number)
{
    g_autofree char *name = g_file_get_parse_name(desk->file);
    g_autofree char *expected = g_strdup_printf("%s: %s", name, g_strerror(number));
    g_assert_nonnull(error);
    g_assert_cmpstr(error->message, ==, expected);
    g_assert_true(holds(desk->path, OLD));
    g_assert_cmpuint(empty_folder(desk), ==, 1);
}

static void test_full_disk(Desk *desk, gconstpointer data)
{
    struct rlimit old;
    g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &old));
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, old.rlim_max}));
    g_autoptr(GError) error = NULL;
    hd_grimoire_save(desk->grimoire, desk->file, NULL, &error);
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &old));
    assert_fails(desk, error, EFBIG);
}

/* `data` is the folder's mode and then the file's. Root may write anywhere, so it saves as nobody. */
static void test_read_only(Desk *desk, gconstpointer data)
{
    const int *modes = data;
    g_chmod(desk->folder, modes[0]);
    g_chmod(desk->path, modes[1]);
    gboolean root = getuid() == 0;
    if (root)
        g_assert_no_errno(setresuid(NOBODY, NOBODY, 0));
    g_autoptr(GError) error = NULL;
    hd_grimoire_save(desk->grimoire, desk->file, NULL, &error);
    if (root)
        g_assert_no_errno(setresuid(0, 0, 0));
    assert_fails(desk, error, EACCES);
}

/* The child saves without end, and is killed at some moment of that. */
static void test_killed(Desk *desk, gconstpointer data)
{
    g_autoptr(GBytes) bytes = hd_grimoire_write(desk->grimoire);
    g_autoptr(GBytes) old = g_bytes_new_static(OLD, strlen(OLD));
    for (gulong i = 0; i < KILLS; i++) {
        int ready[2];
        g_assert_no_errno(pipe(ready));
        pid_t child = fork();
        g_assert_cmpint(child, >=, 0);
        if (child == 0) {
            while (hd_file_replace(desk->file, bytes, NULL) && write(ready[1], "", 1) == 1)
                hd_file_replace(desk->file, old, NULL);
            _exit(1);
        }
        close(ready[1]);
        g_assert_cmpint(read(ready[0], &(char){0}, 1), ==, 1);
        g_usleep(i * 150);
        kill(child, SIGKILL);
        int status = 0;
        waitpid(child, &status, 0);
        close(ready[0]);
        g_assert_true(WIFSIGNALED(status));
        g_assert_true(holds(desk->path, OLD) || holds(desk->path, desk->text));
    }
}

static void test_changed_outside(Desk *desk, gconstpointer data)
{
    g_autofree char *etag = NULL;
    hd_grimoire_unref(hd_grimoire_load(desk->file, &etag, NULL, NULL));
    g_assert_true(hd_grimoire_save(desk->grimoire, desk->file, &etag, NULL));
    g_assert_true(hd_grimoire_save(desk->grimoire, desk->file, &etag, NULL));

    /* A new time alone is no change. */
    g_assert_no_errno(g_utime(desk->path, &(struct utimbuf){1, 1}));
    g_assert_true(hd_grimoire_save(desk->grimoire, desk->file, &etag, NULL));

    /* New content is one even under the old time, as `cp -p` or a coarse clock leaves it. */
    GStatBuf saved;
    g_assert_no_errno(g_stat(desk->path, &saved));
    g_assert_true(g_file_set_contents(desk->path, OLD, -1, NULL));
    g_assert_no_errno(utimensat(AT_FDCWD, desk->path, (struct timespec[]){saved.st_atim, saved.st_mtim}, 0));
    g_autoptr(GError) error = NULL;
    g_assert_false(hd_grimoire_save(desk->grimoire, desk->file, &etag, &error));
    g_assert_error(error, HD_ERROR, HD_ERROR_CHANGED);
    g_assert_true(holds(desk->path, OLD));
}

static void test_too_large_to_reopen(Desk *desk, gconstpointer data)
{
    g_autoptr(HdWeave) first = hd_weave_new("Ampersands");
    first->description = g_strnfill(HD_MAX_TEXT, '&');
    for (gsize size = 0; size <= (gsize)HD_MAX_GRIMOIRE_MIB << 20; size += HD_MAX_TEXT * strlen("&amp;")) {
        g_autoptr(HdWeave) weave = hd_weave_copy(first);
        weave->id = hd_record_new_id();
        hd_grimoire_take(&desk->grimoire, hd_grimoire_put_weave(desk->grimoire, weave));
    }
    g_autoptr(GError) error = NULL;
    g_assert_false(hd_grimoire_save(desk->grimoire, desk->file, NULL, &error));
    g_assert_error(error, HD_ERROR, HD_ERROR_LIMIT);
    g_assert_true(holds(desk->path, OLD));
}

int main(int argc, char **argv)
{
    static const int locked_folder[] = {0555, 0666}, locked_file[] = {0777, 0444};
    g_test_init(&argc, &argv, NULL);
    g_test_add("/saving/permissions", Desk, NULL, set_up, test_permissions, tear_down);
    g_test_add("/saving/links", Desk, NULL, set_up, test_links, tear_down);
    g_test_add("/saving/full-disk", Desk, NULL, set_up, test_full_disk, tear_down);
    g_test_add("/saving/read-only-folder", Desk, locked_folder, set_up, test_read_only, tear_down);
    g_test_add("/saving/read-only-file", Desk, locked_file, set_up, test_read_only, tear_down);
    g_test_add("/saving/killed", Desk, NULL, set_up, test_killed, tear_down);
    g_test_add("/saving/changed-outside", Desk, NULL, set_up, test_changed_outside, tear_down);
    g_test_add("/saving/too-large-to-reopen", Desk, NULL, set_up, test_too_large_to_reopen, tear_down);
    return g_test_run();
}
