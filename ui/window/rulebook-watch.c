#include "rulebook-watch.h"

#include <glib/gi18n-lib.h>

#include "alert.h"
#include "carrying.h"
#include "defaults.h"
#include "file-watch.h"
#include "files.h"
#include "history.h"
#include "job.h"
#include "mend-dialog.h"
#include "mending.h"
#include "reader.h"
#include "revision-dialog.h"
#include "shelf.h"

#define DOCUMENT_KEY "hd-rulebook-watch"

struct _HdRulebookWatch {
    GObject parent_instance;
    HdDocument *document;
    HdNotice *notice;

    HdRulebook *watched; /* whose files these are; it stays through an undo to one that is built in */
    GPtrArray *watches;  /* HdFileWatch: its own file and its parents' */
    GBytes *seen;        /* what its own file held when last read or written */
    HdJob *loading, *comparing;

    GStrv errors;         /* of the file as it now is, or NULL */
    HdRevision *revision; /* of the last reload, until it has been shown; or NULL */
    guint n_unmended;
};

G_DEFINE_FINAL_TYPE(HdRulebookWatch, hd_rulebook_watch, G_TYPE_OBJECT)

static HdRulebook *rulebook_of(HdDocument *document)
{
    return hd_grimoire_rulebook(hd_document_get_grimoire(document));
}

static void see(HdRulebookWatch *self, GBytes *bytes)
{
    G_GNUC_UNUSED g_autoptr(GBytes) old = self->seen;
    self->seen = g_bytes_ref(bytes);
}

/* The notice */

static GtkWindow *window_of(HdRulebookWatch *self)
{
    return GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self->notice)));
}

static void show_unmended(HdRulebookWatch *self, const char *summary)
{
    g_autoptr(GError) first = NULL;
    hd_grimoire_check_mended(hd_document_get_grimoire(self->document), &first);
    g_autofree char *title = g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "%u record needs mending", "%u records need mending", self->n_unmended),
        self->n_unmended);
    g_autofree char *detail = g_strjoin("\n", first->message, summary, NULL);
    hd_notice_show(self->notice, title, detail, _("Mend…"), "win.mend", summary ? _("Show Changes") : NULL,
                   "win.show-revision", NULL);
}

static void show_notice(HdRulebookWatch *self)
{
    g_autofree char *summary = self->revision ? hd_revision_summary(self->revision) : NULL;
    (self->errors ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(GTK_WIDGET(self->notice),
                                                                            "fault");
    if (self->errors)
        hd_notice_show(self->notice, _("The rulebook cannot be reloaded, so its last good version is in use"),
                       self->errors[0], self->errors[1] ? _("Show All") : NULL, "win.show-rulebook-errors",
                       NULL);
    else if (self->n_unmended > 0)
        show_unmended(self, summary);
    else if (summary)
        hd_notice_show(self->notice, _("Rulebook reloaded"), summary, _("Show Changes"), "win.show-revision",
                       NULL);
    else
        hd_notice_hide(self->notice);
}

static void mend(HdRulebookWatch *self)
{
    if (self->n_unmended > 0)
        hd_mend_dialog_present(window_of(self));
}

static void show_revision(HdRulebookWatch *self)
{
    if (self->revision)
        hd_revision_dialog_present(window_of(self), g_steal_pointer(&self->revision));
    show_notice(self);
}

static void show_errors(HdRulebookWatch *self)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    for (char **line = self->errors; line && *line; line++)
        g_ptr_array_add(lines, *line);
    if (lines->len > 0)
        hd_alert_with_list(window_of(self), _("Errors in the Rulebook"), lines);
}

/* Comparing */

typedef struct {
    HdGrimoire *before, *after;
} Versions;

static void versions_free(gpointer data)
{
    g_autofree Versions *versions = data;
    hd_grimoire_unref(versions->before);
    hd_grimoire_unref(versions->after);
}

static gpointer compare(gpointer data, HdProgress progress, GError **error)
{
    const Versions *versions = data;
    return hd_revision_new(versions->before, versions->after, progress.cancellable, error);
}

static void on_compared(gpointer owner, gpointer revision, const GError *error, gpointer versions)
{
    HdRulebookWatch *self = owner;
    self->revision = revision;
    g_autofree char *summary = revision ? hd_revision_summary(revision) : NULL;
    if (!summary && self->n_unmended == 0)
        hd_document_toast(self->document, _("Rulebook reloaded"));
    show_notice(self);
}

static void forget_revision(HdRulebookWatch *self)
{
    hd_job_drop(&self->comparing);
    g_clear_pointer(&self->revision, hd_revision_free);
}

static void start_comparing(HdRulebookWatch *self, const HdGrimoire *before)
{
    static const HdJobKind comparing = {compare, on_compared, versions_free,
                                        (GDestroyNotify)hd_revision_free};
    Versions versions = {hd_grimoire_ref(before), hd_grimoire_ref(hd_document_get_grimoire(self->document))};
    forget_revision(self);
    hd_job_start(&self->comparing, &comparing, self, g_memdup2(&versions, sizeof versions));
}

/* Reloading */

/* As a step, what it displaces can be had back; otherwise the whole history moves. */
static gboolean move_onto(HdDocument *document, HdRulebook *rulebook, gboolean as_step, GError **error)
{
    if (!g_str_equal(rulebook->id, rulebook_of(document)->id)) {
        g_set_error(error, HD_ERROR, HD_ERROR_INVALID,
                    _("Its id must stay “%s”, as the grimoire names it so."), rulebook_of(document)->id);
        return FALSE;
    }
    GFile *file = hd_document_get_file(document);
    g_autofree char *name = file ? hd_file_display_name(file) : g_strdup(_("Grimoire"));
    gboolean moved = hd_defaults_differ(rulebook_of(document), rulebook);
    HdGrimoire *next = hd_grimoire_reread(hd_document_get_grimoire(document), name, rulebook, NULL, error);
    if (next && as_step)
        hd_document_edit(document, next, _("Reload the Rulebook"));
    else if (next)
        hd_document_reset(document, next);
    /* A file written by hand does not say what its defaults were, so only a save will keep them. */
    if (next && moved)
        hd_document_set_saved(document, file, NULL);
    return next != NULL;
}

static gpointer load(gpointer file, HdProgress progress, GError **error)
{
    HdRulebook *rulebook = hd_rulebook_load(file, error);
    if (rulebook)
        hd_rulebook_remember_as_good(rulebook);
    return rulebook;
}

static gboolean take_loaded(HdRulebookWatch *self, HdRulebook *rulebook, GError **error)
{
    g_autoptr(HdGrimoire) before = hd_grimoire_ref(hd_document_get_grimoire(self->document));
    const HdRulebook *present = hd_grimoire_rulebook(before);
    gboolean revised = !g_bytes_equal(present->source, self->seen);
    gboolean is_news = !g_bytes_equal(rulebook->source, self->seen);
    /* Where only a parent has changed, the window's own revision goes on under it. */
    g_autoptr(HdRulebook) kept = NULL;
    if (revised && !is_news && !hd_rulebook_equal(rulebook->parent, self->watched->parent))
        kept = hd_rulebook_revise(rulebook, present->source, NULL);
    else if (revised && !is_news)
        return TRUE;
    gboolean differs = !hd_rulebook_equal(kept ? kept : rulebook, present);
    if (differs && !move_onto(self->document, kept ? kept : rulebook, revised && !kept, error))
        return FALSE;
    see(self, rulebook->source);
    if (differs)
        start_comparing(self, before);
    return TRUE;
}

static void on_loaded(gpointer owner, gpointer result, const GError *unread, gpointer file)
{
    HdRulebookWatch *self = owner;
    g_autoptr(HdRulebook) rulebook = result;
    g_autoptr(GError) error = unread ? g_error_copy(unread) : NULL;
    gboolean was_broken = self->errors != NULL;
    g_clear_pointer(&self->errors, g_strfreev);
    if (!rulebook || !take_loaded(self, rulebook, &error))
        self->errors = g_strsplit(error->message, "\n", -1);
    if (was_broken || self->errors || self->comparing)
        show_notice(self);
}

static void reload(gpointer data)
{
    static const HdJobKind loading = {load, on_loaded, g_object_unref, (GDestroyNotify)hd_rulebook_unref};
    HdRulebookWatch *self = data;
    hd_job_start(&self->loading, &loading, self, g_object_ref(self->watched->file));
}

static gboolean same_files(const HdRulebook *a, const HdRulebook *b)
{
    for (; a && a->file && b && b->file; a = a->parent, b = b->parent)
        if (!g_file_equal(a->file, b->file))
            return FALSE;
    return !(a && a->file) && !(b && b->file);
}

/* TRUE if they are not the ones that were watched. */
static gboolean watch_files(HdRulebookWatch *self, HdRulebook *rulebook)
{
    gboolean same = self->watches->len > 0 ? same_files(rulebook, self->watched) : !rulebook->file;
    if (rulebook->file && !(self->watched && g_file_equal(rulebook->file, self->watched->file)))
        see(self, rulebook->stored);
    if (rulebook->file) {
        G_GNUC_UNUSED g_autoptr(HdRulebook) old = self->watched;
        self->watched = hd_rulebook_ref(rulebook);
    }
    if (same)
        return FALSE;
    hd_job_drop(&self->loading);
    forget_revision(self);
    g_clear_pointer(&self->errors, g_strfreev);
    g_ptr_array_set_size(self->watches, 0);
    for (const HdRulebook *book = rulebook; book && book->file; book = book->parent)
        g_ptr_array_add(self->watches, hd_file_watch_new(book->file, reload, self));
    if (rulebook->file)
        reload(self); /* it may have changed since it was read, as after a crash */
    return TRUE;
}

/* A notice that was dismissed comes back with a weave that has no figures, as it is the way to mend that. */
static void follow_document(HdRulebookWatch *self)
{
    guint before = self->n_unmended;
    self->n_unmended = hd_grimoire_count_unmended(hd_document_get_grimoire(self->document));
    gboolean wanted = self->n_unmended > 0 && !gtk_widget_get_visible(GTK_WIDGET(self->notice)) &&
                      !hd_setup_check_mended(hd_document_get_setup(self->document), NULL);
    if (watch_files(self, rulebook_of(self->document)) || wanted || self->n_unmended != before)
        show_notice(self);
}

static void hd_rulebook_watch_dispose(GObject *object)
{
    HdRulebookWatch *self = HD_RULEBOOK_WATCH(object);
    if (self->document)
        g_object_set_data(G_OBJECT(self->document), DOCUMENT_KEY, NULL);
    g_clear_pointer(&self->watches, g_ptr_array_unref);
    g_clear_pointer(&self->watched, hd_rulebook_unref);
    g_clear_pointer(&self->seen, g_bytes_unref);
    g_clear_pointer(&self->errors, g_strfreev);
    g_clear_pointer(&self->revision, hd_revision_free);
    g_clear_object(&self->notice);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(hd_rulebook_watch_parent_class)->dispose(object);
}

static void hd_rulebook_watch_class_init(HdRulebookWatchClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = hd_rulebook_watch_dispose;
}

static void hd_rulebook_watch_init(HdRulebookWatch *self)
{
    self->watches = g_ptr_array_new_with_free_func((GDestroyNotify)hd_file_watch_free);
}

static void add_action(HdRulebookWatch *self, const char *name, void (*activate)(HdRulebookWatch *))
{
    g_autoptr(GSimpleAction) action = g_simple_action_new(name, NULL);
    g_signal_connect_object(action, "activate", G_CALLBACK(activate), self, G_CONNECT_SWAPPED);
    g_action_map_add_action(G_ACTION_MAP(window_of(self)), G_ACTION(action));
}

HdRulebookWatch *hd_rulebook_watch_new(HdDocument *document, HdNotice *notice)
{
    HdRulebookWatch *self = g_object_new(HD_TYPE_RULEBOOK_WATCH, NULL);
    self->document = g_object_ref(document);
    self->notice = g_object_ref(notice);
    g_object_set_data(G_OBJECT(document), DOCUMENT_KEY, self);
    add_action(self, "mend", mend);
    add_action(self, "show-revision", show_revision);
    add_action(self, "show-rulebook-errors", show_errors);
    g_signal_connect_object(document, "changed", G_CALLBACK(follow_document), self, G_CONNECT_SWAPPED);
    follow_document(self);
    return self;
}

void hd_rulebook_watch_look(HdRulebookWatch *self)
{
    for (guint i = 0; i < self->watches->len; i++)
        hd_file_watch_look(self->watches->pdata[i]);
}

/* Saving */

gboolean hd_rulebook_bring_along(HdDocument *document, GFile *file, GError **error)
{
    HdRulebookWatch *self = g_object_get_data(G_OBJECT(document), DOCUMENT_KEY);
    g_autoptr(HdRulebook) rulebook = hd_rulebook_ref(rulebook_of(document));
    g_autoptr(GFile) folder = hd_file_real_folder(file);
    gboolean copied = FALSE;
    if (!rulebook->file)
        return TRUE;
    if (!hd_rulebook_carry(rulebook, folder, HD_CARRY_MISSING, &copied, error))
        return FALSE;

    g_autoptr(GFile) found = hd_shelf_file(rulebook->id, folder);
    gboolean is_own = found && hd_file_same(found, rulebook->file);
    if (is_own && self && !g_bytes_equal(rulebook->source, self->seen)) {
        if (!hd_rulebook_save(rulebook, self->seen, error))
            return FALSE;
        see(self, rulebook->source);
    }
    if (copied)
        hd_document_toast(document, _("The rulebook was copied to the same folder"));
    if (is_own || !found)
        return TRUE;
    g_autoptr(HdRulebook) copy = hd_rulebook_load(found, error);
    return copy && move_onto(document, copy, FALSE, error);
}

gboolean hd_rulebook_save_alone(HdDocument *document, gboolean *written, GError **error)
{
    HdRulebookWatch *self = g_object_get_data(G_OBJECT(document), DOCUMENT_KEY);
    const HdRulebook *rulebook = rulebook_of(document);
    *written = self && rulebook->file && !g_bytes_equal(rulebook->source, self->seen);
    if (!*written)
        return TRUE;
    if (!hd_rulebook_save(rulebook, self->seen, error))
        return FALSE;
    see(self, rulebook->source);
    hd_document_reset(document, hd_grimoire_ref(hd_document_get_grimoire(document)));
    return TRUE;
}
