#include "draft.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "carrying.h"
#include "house-edits.h"
#include "reader.h"
#include "writer.h"

#define GRIMOIRE_NAME "draft.heddle"
#define TRIED_NAME "tried-rules.heddle"
#define ORIGIN_NAME "origin.ini"
#define GROUP "Origin"

enum { DELAY_MS = 1500 };

struct _HdDraft {
    GObject parent_instance;
    char *folder;
    int lock;          /* the open folder, or -1 while there is none; the writing thread's while `writing` */
    HdLoaded *pending; /* what is to be written next */
    guint timer;
    HdJob *writing;
    gboolean dropped; /* while it was being written */
    gboolean failing;
};

G_DEFINE_FINAL_TYPE(HdDraft, hd_draft, G_TYPE_OBJECT)

static guint failed_signal;

static void unlock(HdDraft *self)
{
    if (self->lock >= 0)
        g_close(self->lock, NULL);
    self->lock = -1;
}

static gboolean lock(HdDraft *self)
{
    self->lock = g_open(self->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
    /* A file system without locks must not keep drafts from being made or found. */
    if (self->lock >= 0 && flock(self->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        unlock(self);
    return self->lock >= 0;
}

static void hd_draft_finalize(GObject *object)
{
    HdDraft *self = HD_DRAFT(object);
    unlock(self);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->pending, hd_loaded_free);
    g_free(self->folder);
    G_OBJECT_CLASS(hd_draft_parent_class)->finalize(object);
}

static void hd_draft_class_init(HdDraftClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hd_draft_finalize;
    failed_signal = g_signal_new("failed", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void hd_draft_init(HdDraft *self)
{
    self->lock = -1;
}

static char *data_path(const char *folder, const char *name)
{
    return g_build_filename(g_get_user_data_dir(), "heddle", folder, name, NULL);
}

static HdDraft *draft_named(const char *name)
{
    HdDraft *self = g_object_new(HD_TYPE_DRAFT, NULL);
    self->folder = data_path("drafts", name);
    return self;
}

HdDraft *hd_draft_new(void)
{
    g_autofree char *name = g_uuid_string_random();
    return draft_named(name);
}

static GFile *part(HdDraft *self, const char *name)
{
    return g_file_new_build_filename(self->folder, name, NULL);
}

/* Writing */

static void set_address(GKeyFile *origin, const char *key, GFile *file)
{
    g_autofree char *uri = file ? g_file_get_uri(file) : NULL;
    if (uri)
        g_key_file_set_string(origin, GROUP, key, uri);
}

static GBytes *origin_of(const HdLoaded *work)
{
    g_autoptr(GKeyFile) origin = g_key_file_new();
    set_address(origin, "File", work->file);
    set_address(origin, "Rulebook", hd_grimoire_rulebook(work->grimoire)->file);
    if (work->etag)
        g_key_file_set_string(origin, GROUP, "Etag", work->etag);
    gsize size = 0;
    char *text = g_key_file_to_data(origin, &size, NULL);
    return g_bytes_new_take(text, size);
}

static gboolean write_part(HdDraft *self, const char *name, GBytes *bytes, GError **error)
{
    g_autoptr(GFile) file = part(self, name);
    return hd_file_replace(file, bytes, error);
}

static gboolean write_tried(HdDraft *self, const HdGrimoire *tried, GError **error)
{
    if (!tried) {
        g_autoptr(GFile) file = part(self, TRIED_NAME);
        g_file_delete(file, NULL, NULL);
        return TRUE;
    }
    g_autoptr(HdGrimoire) empty = hd_grimoire_new(hd_grimoire_rulebook(tried));
    g_autoptr(HdGrimoire) rules = hd_house_rules_take(empty, tried);
    g_autoptr(GBytes) bytes = hd_grimoire_write(rules);
    return write_part(self, TRIED_NAME, bytes, error);
}

static gboolean write_parts(HdDraft *self, const HdLoaded *work, GError **error)
{
    if (g_mkdir_with_parents(self->folder, 0700) != 0 || (self->lock < 0 && !lock(self))) {
        g_set_error_literal(error, G_IO_ERROR, g_io_error_from_errno(errno), g_strerror(errno));
        return FALSE;
    }
    const HdRulebook *rulebook = hd_grimoire_rulebook(work->grimoire);
    g_autoptr(GFile) folder = g_file_new_for_path(self->folder);
    g_autoptr(GBytes) origin = origin_of(work);
    g_autoptr(GBytes) grimoire = hd_grimoire_write(work->grimoire);
    return hd_rulebook_keep(rulebook, folder, error) && write_part(self, ORIGIN_NAME, origin, error) &&
           write_tried(self, work->tried, error) && write_part(self, GRIMOIRE_NAME, grimoire, error);
}

typedef struct {
    HdDraft *draft;
    HdLoaded *work;
} Writing;

static void writing_free(gpointer data)
{
    g_autofree Writing *writing = data;
    g_object_unref(writing->draft);
    hd_loaded_free(writing->work);
}

static gpointer write_draft(gpointer input, HdProgress progress, GError **error)
{
    const Writing *writing = input;
    write_parts(writing->draft, writing->work, error);
    return NULL;
}

static void remove_folder(HdDraft *self)
{
    g_autoptr(GDir) dir = self->lock >= 0 ? g_dir_open(self->folder, 0, NULL) : NULL;
    if (!dir)
        return;
    for (const char *name = g_dir_read_name(dir); name; name = g_dir_read_name(dir)) {
        g_autoptr(GFile) file = part(self, name);
        g_file_delete(file, NULL, NULL);
    }
    g_rmdir(self->folder);
    unlock(self);
}

static void schedule(HdDraft *self);

static void on_written(gpointer owner, gpointer result, const GError *error, gpointer writing)
{
    HdDraft *self = owner;
    if (self->dropped)
        remove_folder(self);
    else if (error && !self->failing)
        g_signal_emit(self, failed_signal, 0, error->message);
    self->failing = error != NULL;
    schedule(self);
}

static void on_due(gpointer data)
{
    /* It must finish, or the last window could close and leave behind a draft that was meant to go. */
    static const HdJobKind kind = {write_draft, on_written, writing_free, .must_finish = TRUE};
    HdDraft *self = data;
    Writing writing = {g_object_ref(self), g_steal_pointer(&self->pending)};
    self->timer = 0;
    self->dropped = FALSE;
    hd_job_start(&self->writing, &kind, self, g_memdup2(&writing, sizeof writing));
}

/* Counted from the first change and not the last, so that steady typing is kept too. */
static void schedule(HdDraft *self)
{
    if (self->pending && !self->timer && !self->writing)
        self->timer = g_timeout_add_once(DELAY_MS, on_due, self);
}

void hd_draft_keep(HdDraft *self, const HdGrimoire *grimoire, const HdGrimoire *tried, GFile *file,
                   const char *etag)
{
    g_clear_pointer(&self->pending, hd_loaded_free);
    self->pending = hd_loaded_new(file);
    self->pending->grimoire = hd_grimoire_ref(grimoire);
    self->pending->tried = tried ? hd_grimoire_ref(tried) : NULL;
    self->pending->etag = g_strdup(etag);
    schedule(self);
}

void hd_draft_flush(HdDraft *self, gboolean wait)
{
    if (wait)
        hd_job_wait(&self->writing);
    if (self->timer) {
        g_source_remove(self->timer);
        on_due(self);
    }
    if (wait)
        hd_job_wait(&self->writing);
}

void hd_draft_drop(HdDraft *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->pending, hd_loaded_free);
    self->dropped = TRUE;
    if (!self->writing)
        remove_folder(self);
}

/* Reading */

GPtrArray *hd_draft_claim_abandoned(void)
{
    GPtrArray *drafts = g_ptr_array_new_with_free_func(g_object_unref);
    g_autofree char *path = data_path("drafts", NULL);
    g_autoptr(GDir) dir = g_dir_open(path, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autoptr(HdDraft) draft = draft_named(name);
        g_autoptr(GFile) grimoire = part(draft, GRIMOIRE_NAME);
        if (!lock(draft))
            continue;
        if (g_file_query_exists(grimoire, NULL))
            g_ptr_array_add(drafts, g_steal_pointer(&draft));
        else
            remove_folder(draft); /* the crash came before anything was kept */
    }
    return drafts;
}

static GFile *get_address(GKeyFile *origin, const char *key)
{
    g_autofree char *uri = g_key_file_get_string(origin, GROUP, key, NULL);
    return uri ? g_file_new_for_uri(uri) : NULL;
}

/* The copy is read, as the original may be broken or gone; but it is the original that goes on being watched.
 */
static HdGrimoire *read_under_copy(HdDraft *self, GFile *file, GFile *original, GError **error)
{
    g_autoptr(GFile) folder = g_file_new_for_path(self->folder);
    g_autoptr(HdRulebook) rulebook = hd_rulebook_restore(folder, original, error);
    g_autoptr(GBytes) bytes = rulebook ? g_file_load_bytes(file, NULL, NULL, error) : NULL;
    if (!bytes)
        return NULL;
    return hd_grimoire_parse_unmended(bytes, GRIMOIRE_NAME, rulebook, NULL, error);
}

HdLoaded *hd_draft_read(HdDraft *self, GError **error)
{
    /* Without its origin the work is still worth having, as an untitled grimoire. */
    g_autoptr(GKeyFile) origin = g_key_file_new();
    g_autoptr(GFile) origin_file = part(self, ORIGIN_NAME);
    g_key_file_load_from_file(origin, g_file_peek_path(origin_file), G_KEY_FILE_NONE, NULL);

    g_autoptr(GFile) home = get_address(origin, "File");
    g_autoptr(GFile) rulebook = get_address(origin, "Rulebook");
    g_autoptr(GFile) file = part(self, GRIMOIRE_NAME);
    g_autoptr(HdLoaded) loaded = hd_loaded_new(home);
    loaded->etag = g_key_file_get_string(origin, GROUP, "Etag", NULL);
    if (!loaded->etag)
        g_clear_object(&loaded->file); /* nothing would stop it from overwriting a newer file */
    loaded->grimoire =
        rulebook ? read_under_copy(self, file, rulebook, error) : hd_grimoire_load(file, NULL, NULL, error);
    if (!loaded->grimoire)
        return NULL;
    g_autoptr(GFile) tried_file = part(self, TRIED_NAME);
    g_autoptr(GBytes) tried = g_file_load_bytes(tried_file, NULL, NULL, NULL);
    if (tried)
        loaded->tried =
            hd_grimoire_parse_with(tried, TRIED_NAME, hd_grimoire_rulebook(loaded->grimoire), NULL, NULL);
    return g_steal_pointer(&loaded);
}

char *hd_draft_set_aside(HdDraft *self)
{
    g_autofree char *name = g_path_get_basename(self->folder);
    g_autofree char *parent = data_path("damaged-drafts", NULL);
    g_autofree char *aside = data_path("damaged-drafts", name);
    gboolean moved = g_mkdir_with_parents(parent, 0700) == 0 && g_rename(self->folder, aside) == 0;
    unlock(self);
    return g_filename_display_name(moved ? aside : self->folder);
}
