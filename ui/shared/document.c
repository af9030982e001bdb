#include "document.h"

#include <glib/gi18n-lib.h>

#include "history.h"
#include "settings.h"
#include "toasts.h"

#define WINDOW_KEY "hd-document"
/* The longest pause within a run of edits that is one undo step. */
#define RUN_PAUSE (2 * G_TIME_SPAN_SECOND)

struct _HdDocument {
    GObject parent_instance;
    HdHistory *history;
    HdGrimoire *saved;
    GFile *file;
    const HdLesson *lesson;
    HdRulebook *lesson_rulebook; /* owns the lesson */

    const HdWeave *weave; /* the selected one, which the setup keeps alive */
    HdSetup *setup;
    HdSetup *preview;
    HdCaster *casting_as; /* NULL for whoever usually casts; kept while deleted, for an undo */
    gboolean shares_scene;

    gint64 run_ends;         /* until then, hd_document_edit_again() may add to the last step */
    HdGrimoire *before_step; /* while the last step is the last thing that happened */
    GWeakRef undo_toast;     /* which offers to undo that step */
};

G_DEFINE_FINAL_TYPE(HdDocument, hd_document, G_TYPE_OBJECT)

enum { CHANGED, PREVIEWED, TOAST, OPEN, N_SIGNALS };
static guint signals[N_SIGNALS];

static void hd_document_finalize(GObject *object)
{
    HdDocument *self = HD_DOCUMENT(object);
    g_clear_pointer(&self->history, hd_history_free);
    g_clear_pointer(&self->saved, hd_grimoire_unref);
    g_clear_pointer(&self->before_step, hd_grimoire_unref);
    g_clear_pointer(&self->setup, hd_setup_free);
    g_clear_pointer(&self->preview, hd_setup_free);
    g_clear_pointer(&self->lesson_rulebook, hd_rulebook_unref);
    g_clear_pointer(&self->casting_as, hd_caster_unref);
    g_clear_object(&self->file);
    g_weak_ref_clear(&self->undo_toast);
    G_OBJECT_CLASS(hd_document_parent_class)->finalize(object);
}

static void hd_document_class_init(HdDocumentClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hd_document_finalize;
    GType type = G_TYPE_FROM_CLASS(klass);
    signals[CHANGED] = g_signal_new("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    signals[PREVIEWED] =
        g_signal_new("previewed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    signals[TOAST] =
        g_signal_new("toast", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, ADW_TYPE_TOAST);
    signals[OPEN] = g_signal_new("open", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, type);
}

static void hd_document_init(HdDocument *self)
{
    g_weak_ref_init(&self->undo_toast, NULL);
}

/* Selection */

/* What the selected weave has become in the present grimoire: itself, itself read again, or its neighbour. */
static const HdWeave *follow_selection(HdDocument *self)
{
    const HdGrimoire *grimoire = hd_history_present(self->history);
    guint n = hd_grimoire_n_weaves(grimoire);
    const HdWeave *weave = self->weave ? hd_grimoire_weave_by_id(grimoire, self->weave->id) : NULL;
    if (!weave && self->weave)
        weave = hd_grimoire_find_weave(grimoire, self->weave->name);
    if (!weave && n > 0) {
        guint position =
            self->weave ? (guint)hd_grimoire_weave_position(self->setup->grimoire, self->weave->id) : 0;
        weave = hd_grimoire_weave(grimoire, MIN(position, n - 1));
    }
    return weave;
}

HdViewpoint hd_document_get_viewpoint(HdDocument *self)
{
    const HdGrimoire *grimoire = hd_history_present(self->history);
    if (!self->casting_as)
        return (HdViewpoint){0};
    /* A grimoire that was read again has new ids. */
    const HdCaster *caster = hd_grimoire_caster_by_id(grimoire, self->casting_as->id);
    return (HdViewpoint){caster ? caster : hd_grimoire_find_caster(grimoire, self->casting_as->name)};
}

static void set_casting_as(HdDocument *self, const HdCaster *caster)
{
    G_GNUC_UNUSED g_autoptr(HdCaster) old = self->casting_as;
    self->casting_as = caster ? hd_caster_ref(caster) : NULL;
}

static void show(HdDocument *self, const HdWeave *weave)
{
    HdViewpoint viewpoint = hd_document_get_viewpoint(self);
    if (viewpoint.caster)
        set_casting_as(self, viewpoint.caster);
    HdSetup *setup = hd_viewpoint_setup(viewpoint, hd_history_present(self->history), weave, NULL);
    self->shares_scene = self->shares_scene && weave && self->weave && weave->id == self->weave->id;
    setup->reach = self->shares_scene ? HD_REACH_SHARED : HD_REACH_WEAVE;
    /* A handler may be holding the old ones: they outlive the signal. */
    G_GNUC_UNUSED g_autoptr(HdSetup) old_setup = g_steal_pointer(&self->setup);
    G_GNUC_UNUSED g_autoptr(HdSetup) old_preview = g_steal_pointer(&self->preview);
    self->setup = setup;
    self->weave = weave;
    g_signal_emit(self, signals[CHANGED], 0);
}

void hd_document_select(HdDocument *self, guint weave_id)
{
    const HdWeave *weave = hd_grimoire_weave_by_id(hd_history_present(self->history), weave_id);
    if (!weave || weave == self->weave)
        return;
    /* A weave that the last step made is the one that redoing it should show. */
    if (self->before_step && !hd_grimoire_weave_by_id(self->before_step, weave_id))
        hd_history_leave_on(self->history, weave->name);
    self->run_ends = 0;
    show(self, weave);
}

static void remember_viewpoint(HdDocument *self)
{
    const HdCaster *caster = hd_document_get_viewpoint(self).caster;
    if (self->file)
        hd_settings_set_viewpoint(self->file, caster ? caster->name : NULL);
}

void hd_document_cast_as(HdDocument *self, const HdCaster *caster)
{
    set_casting_as(self, caster);
    remember_viewpoint(self);
    self->run_ends = 0;
    show(self, self->weave);
}

void hd_document_share_scene(HdDocument *self, gboolean shares)
{
    self->shares_scene = shares;
    self->run_ends = 0;
    show(self, self->weave);
}

/* Making and finding */

HdDocument *hd_document_new(HdGrimoire *grimoire)
{
    HdDocument *self = g_object_new(HD_TYPE_DOCUMENT, NULL);
    self->history = hd_history_new(grimoire);
    self->saved = hd_grimoire_ref(grimoire);
    show(self, follow_selection(self));
    return self;
}

HdDocument *hd_document_new_for_lesson(HdGrimoire *grimoire, const HdLesson *lesson)
{
    HdDocument *self = hd_document_new(grimoire);
    self->lesson = lesson;
    self->lesson_rulebook = hd_rulebook_ref(hd_grimoire_rulebook(grimoire));
    return self;
}

void hd_document_attach(HdDocument *self, GtkWindow *window)
{
    g_object_set_data_full(G_OBJECT(window), WINDOW_KEY, g_object_ref(self), g_object_unref);
}

HdDocument *hd_document_of(GtkWidget *widget)
{
    GtkRoot *root = gtk_widget_get_root(widget);
    GtkWindow *window = GTK_IS_WINDOW(root) ? GTK_WINDOW(root) : NULL;
    for (; window; window = gtk_window_get_transient_for(window)) {
        HdDocument *document = g_object_get_data(G_OBJECT(window), WINDOW_KEY);
        if (document)
            return document;
    }
    return NULL;
}

HdGrimoire *hd_document_get_grimoire(HdDocument *self)
{
    return hd_history_present(self->history);
}

const HdSetup *hd_document_get_setup(HdDocument *self)
{
    return self->setup;
}

const HdWeave *hd_document_get_weave(HdDocument *self)
{
    return self->weave;
}

const HdSetup *hd_document_get_preview(HdDocument *self)
{
    return self->preview;
}

const HdSetup *hd_document_get_shown(HdDocument *self)
{
    return self->preview ? self->preview : self->setup;
}

const HdLesson *hd_document_get_lesson(HdDocument *self)
{
    return self->lesson;
}

GFile *hd_document_get_file(HdDocument *self)
{
    return self->file;
}

/* Edits */

/* The last step is no longer the last thing that happened, so its toast would undo something else. */
static void close_step(HdDocument *self)
{
    g_autoptr(AdwToast) toast = g_weak_ref_get(&self->undo_toast);
    g_weak_ref_set(&self->undo_toast, NULL);
    if (toast)
        hd_toast_withdraw(toast);
    g_clear_pointer(&self->before_step, hd_grimoire_unref);
    self->run_ends = 0;
}

static void begin_step(HdDocument *self, const HdGrimoire *next, const char *label)
{
    close_step(self);
    self->before_step = hd_grimoire_ref(hd_history_present(self->history));
    hd_history_push(self->history, next, label, self->weave ? self->weave->name : NULL);
}

static void edit(HdDocument *self, HdGrimoire *taken, const char *label, gboolean in_run)
{
    g_autoptr(HdGrimoire) next = taken;
    if (hd_grimoire_equal(next, hd_history_present(self->history))) {
        hd_document_preview(self, NULL);
        return;
    }

    gint64 now = g_get_monotonic_time();
    if (!in_run || now >= self->run_ends || g_strcmp0(label, hd_history_undo_label(self->history)) != 0)
        begin_step(self, next, label);
    else if (!hd_history_amend(self->history, next))
        close_step(self);

    const HdWeave *weave = follow_selection(self);
    if (self->before_step) {
        hd_history_leave_on(self->history, weave ? weave->name : NULL);
        self->run_ends = in_run ? now + RUN_PAUSE : 0;
    }
    show(self, weave);
}

void hd_document_edit(HdDocument *self, HdGrimoire *next, const char *label)
{
    edit(self, next, label, FALSE);
}

void hd_document_edit_again(HdDocument *self, HdGrimoire *next, const char *label)
{
    edit(self, next, label, TRUE);
}

void hd_document_preview(HdDocument *self, const HdSetup *setup)
{
    if (!setup && !self->preview)
        return;
    G_GNUC_UNUSED g_autoptr(HdSetup) old = g_steal_pointer(&self->preview);
    self->preview = setup ? hd_setup_copy(setup) : NULL;
    g_signal_emit(self, signals[PREVIEWED], 0);
}

const char *hd_document_get_undo_label(HdDocument *self)
{
    return hd_history_undo_label(self->history);
}

const char *hd_document_get_redo_label(HdDocument *self)
{
    return hd_history_redo_label(self->history);
}

static void travel(HdDocument *self, gboolean (*move)(HdHistory *, const char **, GError **))
{
    const char *name = NULL;
    g_autoptr(GError) error = NULL;
    if (!move(self->history, &name, &error)) {
        hd_document_toast(self, error->message);
        return;
    }
    close_step(self);
    const HdWeave *weave = hd_grimoire_find_weave(hd_history_present(self->history), name);
    show(self, weave ? weave : follow_selection(self));
}

void hd_document_undo(HdDocument *self)
{
    if (hd_history_undo_label(self->history))
        travel(self, hd_history_undo);
}

void hd_document_redo(HdDocument *self)
{
    if (hd_history_redo_label(self->history))
        travel(self, hd_history_redo);
}

/* The file */

static gboolean same_system(const HdGrimoire *a, const HdGrimoire *b)
{
    return g_str_equal(hd_grimoire_rulebook(a)->id, hd_grimoire_rulebook(b)->id);
}

static void remember_saved(HdDocument *self, const HdGrimoire *saved)
{
    G_GNUC_UNUSED g_autoptr(HdGrimoire) old = g_steal_pointer(&self->saved);
    self->saved = saved ? hd_grimoire_ref(saved) : NULL;
}

gboolean hd_document_is_modified(HdDocument *self)
{
    const HdGrimoire *present = hd_history_present(self->history);
    if (self->lesson)
        return FALSE;
    return !self->saved || hd_grimoire_rulebook(self->saved) != hd_grimoire_rulebook(present) ||
           !hd_grimoire_equal(self->saved, present);
}

void hd_document_set_saved(HdDocument *self, GFile *file, const HdGrimoire *saved)
{
    g_autofree char *last = file && !self->file && !self->casting_as ? hd_settings_dup_viewpoint(file) : NULL;
    g_set_object(&self->file, file);
    remember_saved(self, saved);
    self->run_ends = 0;
    if (last) {
        hd_document_cast_as(self, hd_grimoire_find_caster(hd_history_present(self->history), last));
        return;
    }
    remember_viewpoint(self);
    g_signal_emit(self, signals[CHANGED], 0);
}

void hd_document_reset(HdDocument *self, HdGrimoire *next)
{
    g_autoptr(HdGrimoire) present = next;
    /* A rulebook that was edited leaves the file as it is; a move to another one does not. */
    if (self->saved && same_system(self->saved, present)) {
        g_autoptr(HdGrimoire) saved =
            hd_document_is_modified(self)
                ? hd_grimoire_reread(self->saved, "", hd_grimoire_rulebook(present), NULL, NULL)
                : hd_grimoire_ref(present);
        remember_saved(self, saved);
    }
    close_step(self);
    hd_history_replace(self->history, present);
    show(self, follow_selection(self));
}

void hd_document_reload(HdDocument *self, HdGrimoire *next)
{
    g_autoptr(HdGrimoire) present = next;
    begin_step(self, present, _("Reload"));
    remember_saved(self, present);
    show(self, follow_selection(self));
}

void hd_document_begin_lesson(HdDocument *self, HdGrimoire *grimoire, const HdLesson *lesson)
{
    g_return_if_fail(self->lesson);
    G_GNUC_UNUSED g_autoptr(HdRulebook) old = self->lesson_rulebook;
    self->lesson = lesson;
    self->lesson_rulebook = hd_rulebook_ref(hd_grimoire_rulebook(grimoire));
    close_step(self);
    hd_history_free(self->history);
    self->history = hd_history_new(grimoire);
    set_casting_as(self, NULL);
    self->weave = NULL;
    show(self, follow_selection(self));
}

/* Messages to the window */

static AdwToast *toast_new(const char *text)
{
    g_autofree char *markup = g_markup_escape_text(text, -1);
    AdwToast *toast = adw_toast_new(markup);
    adw_toast_set_priority(toast, ADW_TOAST_PRIORITY_HIGH);
    return toast;
}

void hd_document_toast(HdDocument *self, const char *text)
{
    g_autoptr(AdwToast) toast = toast_new(text);
    g_signal_emit(self, signals[TOAST], 0, toast);
}

void hd_document_toast_undo(HdDocument *self, const char *text)
{
    g_autoptr(AdwToast) toast = toast_new(text);
    adw_toast_set_button_label(toast, _("_Undo"));
    adw_toast_set_action_name(toast, "win.undo");
    adw_toast_set_timeout(toast, 10);
    g_signal_emit(self, signals[TOAST], 0, toast);
    g_weak_ref_set(&self->undo_toast, toast);
}

void hd_document_open(HdDocument *self, HdDocument *other)
{
    g_signal_emit(self, signals[OPEN], 0, other);
}
