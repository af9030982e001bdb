#include "rulebook-watch.h"

#include <glib/gi18n-lib.h>

#include "file-watch.h"
#include "history.h"
#include "job.h"
#include "reader.h"
#include "shelf.h"
#include "writer.h"

struct _HdRulebookWatch {
    GObject parent_instance;
    HdDocument *document;
    HdNotice *notice;
    GFile *file;
    HdFileWatch *watch;
    HdJob *loading;
};

G_DEFINE_FINAL_TYPE(HdRulebookWatch, hd_rulebook_watch, G_TYPE_OBJECT)

static HdRulebook *rulebook_of(HdDocument *document)
{
    return hd_grimoire_rulebook(hd_document_get_grimoire(document));
}

static gboolean move_onto(HdDocument *document, HdRulebook *rulebook, GPtrArray *warnings, GError **error)
{
    if (!g_str_equal(rulebook->id, rulebook_of(document)->id)) {
        g_set_error(error, HD_ERROR, HD_ERROR_INVALID,
                    _("Its id must stay “%s”, as the grimoire names it so."), rulebook_of(document)->id);
        return FALSE;
    }
    GFile *file = hd_document_get_file(document);
    g_autofree char *name = file ? hd_file_display_name(file) : g_strdup(_("Grimoire"));
    HdGrimoire *next =
        hd_grimoire_reread(hd_document_get_grimoire(document), name, rulebook, warnings, error);
    if (next)
        hd_document_reset(document, next);
    return next != NULL;
}

static gpointer load(gpointer file, HdProgress progress, GError **error)
{
    return hd_rulebook_load(file, error);
}

static void on_loaded(gpointer owner, gpointer result, const GError *unread, gpointer file)
{
    HdRulebookWatch *self = owner;
    g_autoptr(HdRulebook) rulebook = result;
    g_autoptr(GError) error = unread ? g_error_copy(unread) : NULL;
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    hd_notice_hide(self->notice);
    if (rulebook && g_bytes_equal(rulebook->source, rulebook_of(self->document)->source))
        return;
    if (!rulebook || !move_onto(self->document, rulebook, warnings, &error))
        hd_notice_show(self->notice, _("The rulebook cannot be reloaded, so its last good version is in use"),
                       error->message, NULL);
    else if (warnings->len > 0)
        hd_notice_show(self->notice,
                       _("The rulebook was reloaded, but part of the grimoire no longer fits it"),
                       warnings->pdata[0], NULL);
    else
        hd_document_toast(self->document, _("Rulebook reloaded"));
}

static void reload(gpointer data)
{
    static const HdJobKind loading = {load, on_loaded, g_object_unref, (GDestroyNotify)hd_rulebook_unref};
    HdRulebookWatch *self = data;
    hd_job_start(&self->loading, &loading, self, g_object_ref(self->file));
}

static void follow_document(HdRulebookWatch *self)
{
    GFile *file = rulebook_of(self->document)->file;
    if (file == self->file || (file && self->file && g_file_equal(file, self->file)))
        return;
    hd_job_drop(&self->loading);
    hd_notice_hide(self->notice);
    g_clear_pointer(&self->watch, hd_file_watch_free);
    g_set_object(&self->file, file);
    if (file) {
        self->watch = hd_file_watch_new(file, reload, self);
        reload(self); /* it may have changed since it was read, as after a crash */
    }
}

static void hd_rulebook_watch_dispose(GObject *object)
{
    HdRulebookWatch *self = HD_RULEBOOK_WATCH(object);
    g_clear_pointer(&self->watch, hd_file_watch_free);
    g_clear_object(&self->file);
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
}

HdRulebookWatch *hd_rulebook_watch_new(HdDocument *document, HdNotice *notice)
{
    HdRulebookWatch *self = g_object_new(HD_TYPE_RULEBOOK_WATCH, NULL);
    self->document = g_object_ref(document);
    self->notice = g_object_ref(notice);
    g_signal_connect_object(document, "changed", G_CALLBACK(follow_document), self, G_CONNECT_SWAPPED);
    follow_document(self);
    return self;
}

void hd_rulebook_watch_look(HdRulebookWatch *self)
{
    if (self->watch)
        hd_file_watch_look(self->watch);
}

gboolean hd_rulebook_bring_along(HdDocument *document, GFile *file, GError **error)
{
    g_autoptr(HdRulebook) rulebook = hd_rulebook_ref(rulebook_of(document));
    g_autoptr(GFile) beside = hd_rulebook_place_beside(rulebook, file);
    if (!beside)
        return TRUE;
    g_autoptr(GFile) shelf = hd_shelf_user_folder();
    gboolean exists = g_file_query_exists(beside, NULL);
    if (g_file_equal(beside, rulebook->file) ? exists : !exists && g_file_has_parent(rulebook->file, shelf))
        return TRUE;

    g_autoptr(HdRulebook) copy =
        hd_rulebook_save_copy(rulebook, beside, error) ? hd_rulebook_load(beside, error) : NULL;
    if (!copy)
        return FALSE;
    if (!exists)
        hd_document_toast(document, _("The rulebook was copied to the same folder"));
    return move_onto(document, copy, NULL, error);
}
