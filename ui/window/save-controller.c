#include "save-controller.h"

#include <glib/gi18n-lib.h>

#include "alert.h"
#include "chooser.h"
#include "file-watch.h"
#include "reader.h"
#include "recent.h"
#include "rulebook-watch.h"
#include "tried-rules.h"
#include "writer.h"

#define SUFFIX ".heddle"

struct _HdSaveController {
    GObject parent_instance;
    GtkWindow *window;
    HdDocument *document;
    HdNotice *notice;
    HdDraft *draft;
    HdGrimoire *drafted, *drafted_rules; /* what the draft was last given */

    char *etag; /* of the file as it was last read or written */
    HdFileWatch *watch;
    HdJob *loading, *saving;
    gboolean astray;        /* the notice says that the file is not as it was */
    gboolean reload_wanted; /* what is loading replaces even unsaved changes */

    gboolean close_after_save;
    gboolean discarded; /* the user has let the unsaved changes go */
};

G_DEFINE_FINAL_TYPE(HdSaveController, hd_save_controller, G_TYPE_OBJECT)

char *hd_document_display_title(HdDocument *document)
{
    const char *title = hd_grimoire_title(hd_document_get_grimoire(document));
    GFile *file = hd_document_get_file(document);
    if (hd_document_get_lesson(document))
        return g_strdup(hd_tr(hd_document_get_lesson(document)->label));
    if (title && *title)
        return g_strdup(title);
    if (!file)
        return g_strdup(_("Untitled Grimoire"));
    char *name = hd_file_display_name(file);
    if (g_str_has_suffix(name, SUFFIX) && strlen(name) > strlen(SUFFIX))
        name[strlen(name) - strlen(SUFFIX)] = '\0';
    return name;
}

/* The draft */

static gboolean has_unsaved_work(HdSaveController *self)
{
    return !self->discarded && !hd_document_get_lesson(self->document) &&
           (hd_tried_rules_get(self->document) || hd_document_is_modified(self->document));
}

static void update_draft(HdSaveController *self)
{
    HdGrimoire *unsaved = has_unsaved_work(self) ? hd_document_get_grimoire(self->document) : NULL;
    const HdGrimoire *tried = hd_tried_rules_get(self->document);
    if (unsaved && unsaved == self->drafted && tried == self->drafted_rules)
        return;
    g_clear_pointer(&self->drafted, hd_grimoire_unref);
    g_clear_pointer(&self->drafted_rules, hd_grimoire_unref);
    if (unsaved) {
        self->drafted = hd_grimoire_ref(unsaved);
        self->drafted_rules = tried ? hd_grimoire_ref(tried) : NULL;
        hd_draft_keep(self->draft, unsaved, tried, hd_document_get_file(self->document), self->etag);
    } else {
        hd_draft_drop(self->draft);
    }
}

/* Losing the display ends the program with no notice, but whoever logs out leaves the window first. */
static void on_active_changed(HdSaveController *self)
{
    if (!gtk_window_is_active(self->window))
        hd_draft_flush(self->draft, FALSE);
}

static void on_draft_failed(HdSaveController *self, const char *message)
{
    hd_notice_show(self->notice, _("No draft can be kept, so a crash would lose unsaved changes"), message,
                   _("Save"), "win.save", NULL);
}

static void use_draft(HdSaveController *self, HdDraft *draft)
{
    if (self->draft)
        hd_draft_drop(self->draft);
    g_set_object(&self->draft, draft);
    g_signal_connect_object(draft, "failed", G_CALLBACK(on_draft_failed), self, G_CONNECT_SWAPPED);
}

/* Changes from outside */

static void take_from_disk(HdSaveController *self, HdLoaded *loaded)
{
    /* Equal grimoires can differ in their layout, which the next save is to keep too. */
    gboolean same_bytes = g_strcmp0(loaded->etag, self->etag) == 0;
    g_free(self->etag);
    self->etag = g_steal_pointer(&loaded->etag);
    hd_notice_hide(self->notice);
    if (same_bytes && hd_grimoire_equal(loaded->grimoire, hd_document_get_grimoire(self->document))) {
        hd_document_set_saved(self->document, loaded->file, hd_document_get_grimoire(self->document));
        return;
    }
    hd_document_reload(self->document, g_steal_pointer(&loaded->grimoire));
    hd_document_toast(self->document, _("Reloaded from the file"));
    if (loaded->warnings->len > 0)
        hd_notice_show(self->notice, _("The file was reloaded with warnings"), loaded->warnings->pdata[0],
                       NULL);
}

static void report_conflict(HdSaveController *self, const HdGrimoire *theirs)
{
    const HdGrimoire *ours = hd_document_get_grimoire(self->document);
    gboolean same_system = g_str_equal(hd_grimoire_rulebook(ours)->id, hd_grimoire_rulebook(theirs)->id);
    self->astray = TRUE;
    hd_notice_show(
        self->notice, _("The file has been changed by another program"),
        same_system ? _("There are unsaved changes here too. Reloading can be undone.")
                    : _("It is now for another system, so reloading loses the unsaved changes here."),
        _("Save As…"), "win.save-as", _("Overwrite"), "win.overwrite", _("Reload"), "win.reload", NULL);
}

static void report_unreadable(HdSaveController *self, GFile *file, const GError *error)
{
    self->astray = TRUE;
    HdFilePresence presence = hd_file_presence(file);
    if (presence == HD_FILE_PRESENT) {
        hd_notice_show(self->notice, _("The file has changed and can no longer be read"), error->message,
                       _("Save As…"), "win.save-as", _("Overwrite"), "win.overwrite", NULL);
        return;
    }
    /* This window may now have the only copy. */
    hd_document_set_saved(self->document, file, NULL);
    if (presence == HD_FILE_UNREACHABLE)
        hd_notice_show(self->notice, _("The file cannot be reached"),
                       _("Its drive or share may not be connected, or its folder may have been emptied."),
                       _("Save As…"), "win.save-as", NULL);
    else
        hd_notice_show(self->notice, _("The file has been moved or deleted"), NULL, _("Save As…"),
                       "win.save-as", _("Save Again"), "win.overwrite", NULL);
}

static void on_loaded(gpointer owner, gpointer result, const GError *error, gpointer file)
{
    HdSaveController *self = owner;
    g_autoptr(HdLoaded) loaded = result;
    gboolean was_astray = self->astray;
    self->astray = FALSE;
    if (!loaded)
        report_unreadable(self, file, error);
    else if (self->reload_wanted || !hd_document_is_modified(self->document) ||
             hd_grimoire_equal(loaded->grimoire, hd_document_get_grimoire(self->document)))
        take_from_disk(self, loaded);
    else if (g_strcmp0(loaded->etag, self->etag) != 0)
        report_conflict(self, loaded->grimoire);
    else if (was_astray)
        hd_notice_hide(self->notice);
}

static void load(HdSaveController *self, gboolean reload_wanted)
{
    static const HdJobKind loading = {hd_load, on_loaded, g_object_unref, (GDestroyNotify)hd_loaded_free};
    GFile *file = hd_document_get_file(self->document);
    self->reload_wanted = reload_wanted;
    /* A change during a save is the save's own. */
    if (file && !self->saving)
        hd_job_start(&self->loading, &loading, self, g_object_ref(file));
}

static void on_file_changed(gpointer self)
{
    load(self, FALSE);
}

static void watch_file(HdSaveController *self)
{
    GFile *file = hd_document_get_file(self->document);
    hd_job_drop(&self->loading);
    g_clear_pointer(&self->watch, hd_file_watch_free);
    if (file)
        self->watch = hd_file_watch_new(file, on_file_changed, self);
}

void hd_save_controller_look(HdSaveController *self)
{
    if (self->watch)
        hd_file_watch_look(self->watch);
}

/* Saving */

static void save_as(HdSaveController *self);
static void save_to(HdSaveController *self, GFile *file, gboolean overwrite);

static void on_failure_answered(HdSaveController *self, const char *response)
{
    if (g_str_equal(response, "destroy"))
        save_to(self, hd_document_get_file(self->document), TRUE);
    else if (g_str_equal(response, "proceed"))
        save_as(self);
}

static void report_failure(HdSaveController *self, const GError *error)
{
    g_autofree char *body = g_strdup_printf("%s\n\n%s", error->message,
                                            _("Your work is still open, and can be saved somewhere else."));
    if (g_error_matches(error, HD_ERROR, HD_ERROR_CHANGED))
        hd_ask(self->window, _("Overwrite the Changed File?"),
               _("Another program has changed the file since it was opened. Overwriting it loses those "
                 "changes."),
               _("_Overwrite"), _("Save _As…"), G_CALLBACK(on_failure_answered), self);
    else
        hd_ask(self->window, _("The Grimoire Was Not Saved"), body, NULL, _("Save _As…"),
               G_CALLBACK(on_failure_answered), self);
}

static gpointer write_file(gpointer input, HdProgress progress, GError **error)
{
    HdLoaded *work = input;
    hd_grimoire_save(work->grimoire, work->file, &work->etag, error);
    return NULL;
}

static void on_saved(gpointer owner, gpointer result, const GError *error, gpointer input)
{
    HdSaveController *self = owner;
    const HdLoaded *work = input;
    if (error) {
        report_failure(self, error);
        return;
    }
    g_free(self->etag);
    self->etag = g_strdup(work->etag);
    /* Edits made meanwhile are drafted again, as changes to this file. */
    g_clear_pointer(&self->drafted, hd_grimoire_unref);
    hd_document_set_saved(self->document, work->file, work->grimoire);
    hd_notice_hide(self->notice);
    hd_recent_add(work->file);
    watch_file(self);
    if (self->close_after_save)
        gtk_window_close(self->window);
}

/* A save goes on from the file and the etag that the one before it left. */
static void finish_saving(HdSaveController *self)
{
    gboolean then_close = self->close_after_save;
    self->close_after_save = FALSE;
    hd_job_wait(&self->saving);
    self->close_after_save = then_close;
}

static void save_to(HdSaveController *self, GFile *file, gboolean overwrite)
{
    static const HdJobKind saving = {write_file, on_saved, (GDestroyNotify)hd_loaded_free,
                                     .must_finish = TRUE};
    g_autoptr(GError) error = NULL;
    g_autoptr(HdLoaded) work = hd_loaded_new(file);
    finish_saving(self);
    if (!hd_rulebook_bring_along(self->document, work->file, &error)) {
        report_failure(self, error);
        return;
    }
    work->grimoire = hd_grimoire_ref(hd_document_get_grimoire(self->document));
    work->etag = overwrite ? NULL : g_strdup(self->etag);
    hd_job_drop(&self->loading);
    hd_job_start(&self->saving, &saving, self, g_steal_pointer(&work));
}

static void on_name_chosen(GtkWidget *window, GFile *file, gpointer self)
{
    save_to(self, file, TRUE);
}

static void save_as(HdSaveController *self)
{
    GFile *file = hd_document_get_file(self->document);
    g_autofree char *title = hd_document_display_title(self->document);
    g_autofree char *name = file ? hd_file_display_name(file) : g_strconcat(title, SUFFIX, NULL);
    hd_choose_save(GTK_WIDGET(self->window), _("Save Grimoire"), name, hd_grimoire_filter_new(),
                   on_name_chosen, g_object_ref(self), g_object_unref);
}

/* A grimoire with no file may be there only to try its rulebook with, and then needs none. */
static void save_unnamed(HdSaveController *self)
{
    g_autoptr(GError) error = NULL;
    gboolean written = FALSE;
    if (!hd_rulebook_save_alone(self->document, &written, &error))
        report_failure(self, error);
    else if (!written || has_unsaved_work(self))
        save_as(self);
    else if (self->close_after_save)
        gtk_window_close(self->window);
    else
        hd_document_toast(self->document, _("Rulebook saved"));
}

static void save(HdSaveController *self, gboolean overwrite, gboolean then_close)
{
    finish_saving(self);
    GFile *file = hd_document_get_file(self->document);
    self->close_after_save = then_close;
    if (file)
        save_to(self, file, overwrite);
    else
        save_unnamed(self);
}

/* Closing */

static void discard_and_close(HdSaveController *self)
{
    self->discarded = TRUE;
    gtk_window_close(self->window);
}

static void on_close_answered(HdSaveController *self, const char *response)
{
    if (g_str_equal(response, "destroy"))
        discard_and_close(self);
    if (g_str_equal(response, "proceed")) {
        hd_tried_rules_accept(self->document);
        save(self, FALSE, TRUE);
    }
}

/* There is no time to ask, so the work is left as a draft. */
static void on_session_ending(HdSaveController *self)
{
    finish_saving(self);
    hd_draft_flush(self->draft, TRUE);
}

gboolean hd_save_controller_request_close(HdSaveController *self)
{
    if (self->saving) {
        self->close_after_save = TRUE;
        return FALSE;
    }
    if (!has_unsaved_work(self)) {
        hd_draft_drop(self->draft);
        return TRUE;
    }
    g_autofree char *title = hd_document_display_title(self->document);
    gboolean is_trying = hd_tried_rules_get(self->document) != NULL;
    g_autofree char *body =
        g_strdup_printf(is_trying ? _("“%s” has changes, among them house rules that you have not yet "
                                      "accepted. They will be lost unless they are saved.")
                                  : _("“%s” has changes that will be lost unless they are saved."),
                        title);
    hd_ask(self->window, _("Save Changes?"), body, _("_Discard"),
           is_trying ? _("Accept and _Save") : _("_Save"), G_CALLBACK(on_close_answered), self);
    return FALSE;
}

/* Actions */

static void activate_save(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    save(self, FALSE, FALSE);
}

static void activate_overwrite(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    save(self, TRUE, FALSE);
}

static void activate_save_as(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    HD_SAVE_CONTROLLER(self)->close_after_save = FALSE;
    save_as(self);
}

static void activate_reload(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    load(self, TRUE);
}

static void activate_discard_draft(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    HdSaveController *self = data;
    hd_tried_rules_set(self->document, NULL);
    if (hd_document_get_file(self->document)) {
        load(self, TRUE);
        return;
    }
    GtkApplication *application = gtk_window_get_application(self->window);
    discard_and_close(self);
    if (!gtk_application_get_windows(application))
        g_application_activate(G_APPLICATION(application));
}

static void hd_save_controller_dispose(GObject *object)
{
    HdSaveController *self = HD_SAVE_CONTROLLER(object);
    g_clear_pointer(&self->watch, hd_file_watch_free);
    g_clear_pointer(&self->drafted, hd_grimoire_unref);
    g_clear_pointer(&self->drafted_rules, hd_grimoire_unref);
    g_clear_pointer(&self->etag, g_free);
    g_clear_object(&self->draft);
    g_clear_object(&self->notice);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(hd_save_controller_parent_class)->dispose(object);
}

static void hd_save_controller_class_init(HdSaveControllerClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = hd_save_controller_dispose;
}

static void hd_save_controller_init(HdSaveController *self)
{
    g_autoptr(HdDraft) draft = hd_draft_new();
    use_draft(self, draft);
}

HdSaveController *hd_save_controller_new(GtkApplicationWindow *window, HdNotice *notice, const char *etag)
{
    static const GActionEntry entries[] = {
        {"save", activate_save},
        {"save-as", activate_save_as},
        {"overwrite", activate_overwrite},
        {"reload", activate_reload},
        {"discard-draft", activate_discard_draft},
    };
    HdSaveController *self = g_object_new(HD_TYPE_SAVE_CONTROLLER, NULL);
    self->window = GTK_WINDOW(window);
    self->document = g_object_ref(hd_document_of(GTK_WIDGET(window)));
    self->notice = g_object_ref(notice);
    self->etag = g_strdup(etag);
    if (!hd_document_get_lesson(self->document))
        g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), self);
    g_signal_connect_object(self->document, "changed", G_CALLBACK(update_draft), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(window, "notify::is-active", G_CALLBACK(on_active_changed), self,
                            G_CONNECT_SWAPPED);
    GtkApplication *application = gtk_window_get_application(self->window);
    g_signal_connect_object(application, "query-end", G_CALLBACK(on_session_ending), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(application, "shutdown", G_CALLBACK(on_session_ending), self, G_CONNECT_SWAPPED);
    watch_file(self);
    return self;
}

void hd_save_controller_resume_draft(HdSaveController *self, HdDraft *draft)
{
    use_draft(self, draft);
    hd_notice_show(self->notice, _("Unsaved changes were recovered"),
                   _("Heddle ended before this grimoire was saved."), _("Discard"), "win.discard-draft",
                   _("Save"), "win.save", NULL);
    load(self, FALSE); /* the file may have changed meanwhile */
}
