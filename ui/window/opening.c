#include "opening.h"

#include <glib/gi18n-lib.h>

#include "alert.h"
#include "beginnings.h"
#include "files.h"
#include "library.h"
#include "new-system.h"
#include "recent.h"
#include "shelf.h"
#include "tried-rules.h"
#include "widgets.h"
#include "window.h"
#include "xml.h"

typedef struct {
    GtkApplication *application;
    GFile *file;
    GtkWindow *asker; /* weak */
    HdWindow *blank;  /* made while the file is read, and shown only if it can be */
    guint idle;       /* runs if the file is still being read once that is made */
    gboolean unasked; /* the user did not name the file, so its failure needs no dialog */
} Request;

static GtkWindow *window_of(GtkApplication *application, GFile *file)
{
    for (GList *link = gtk_application_get_windows(application); link; link = link->next) {
        GFile *open = HD_IS_WINDOW(link->data) ? hd_document_get_file(hd_document_of(link->data)) : NULL;
        if (open && hd_file_same(open, file))
            return link->data;
    }
    return NULL;
}

static gboolean is_untouched(GtkWindow *window)
{
    HdDocument *document = hd_document_of(GTK_WIDGET(window));
    return !hd_document_get_file(document) && !hd_document_get_lesson(document) &&
           !hd_document_is_modified(document) && !hd_document_get_undo_label(document) &&
           !hd_document_get_redo_label(document) && !hd_tried_rules_get(document);
}

static void present(HdWindow *window, GtkWindow *asker)
{
    gtk_window_present(GTK_WINDOW(window));
    hd_hidden_windows_announce(); /* those of files that are still being read */
    if (asker && HD_IS_WINDOW(asker) && is_untouched(asker))
        gtk_window_close(asker);
}

void hd_open_unsaved(GtkApplication *application, HdGrimoire *grimoire, GtkWindow *asker)
{
    g_autoptr(HdDocument) document = hd_document_new(grimoire);
    present(hd_window_new(application, document, NULL), asker);
}

void hd_open_to_design(GtkApplication *application, HdGrimoire *grimoire, GtkWindow *asker)
{
    g_autoptr(HdDocument) document = hd_document_new(grimoire);
    HdWindow *window = hd_window_new(application, document, NULL);
    gtk_widget_activate_action(GTK_WIDGET(window), "win.view", "s", "rulebook");
    present(window, asker);
}

static gpointer read_first_starter(gpointer input, HdProgress progress, GError **error)
{
    g_auto(GStrv) systems = hd_shelf_list();
    g_autoptr(HdRulebook) rulebook = hd_shelf_find(systems[0], NULL, error);
    g_assert_no_error(*error); /* it is built in */
    HdGrimoire *starter = hd_beginning_starter(rulebook);
    return starter ? starter : hd_beginning_fresh(rulebook);
}

static void keep_result(gpointer owner, gpointer result, const GError *error, gpointer place)
{
    *(gpointer *)place = result;
}

/* Some window to hang a dialog on. */
static GtkWindow *ensure_window(GtkApplication *application)
{
    if (!gtk_application_get_windows(application)) {
        g_autoptr(HdGrimoire) grimoire = NULL;
        HdJob *reading = NULL;
        hd_job_start(&reading, &(HdJobKind){read_first_starter, keep_result}, NULL, (gpointer)&grimoire);
        HdWindow *window = hd_window_new_blank();
        hd_job_wait(&reading);
        g_autoptr(HdDocument) document = hd_document_new(grimoire);
        hd_window_fill(window, application, document, NULL);
        present(window, NULL);
    }
    return gtk_application_get_active_window(application);
}

static void report_failure(const Request *request, GFile *file, const GError *error)
{
    GtkWindow *window = request->asker ? request->asker : ensure_window(request->application);
    gboolean missing = hd_file_presence(file) == HD_FILE_GONE;
    if (missing)
        hd_recent_remove(file);
    if (!request->unasked)
        hd_alert(window, _("The Grimoire Cannot Be Opened"), error->message);
    else if (!missing)
        hd_window_warn(HD_WINDOW(window), _("The grimoire that was open last cannot be read"),
                       error->message);
}

static void show_loaded(Request *request, const HdLoaded *loaded)
{
    GtkWindow *open = window_of(request->application, loaded->file);
    hd_recent_add(loaded->file);
    if (open) {
        gtk_window_present(open);
        return;
    }
    g_autoptr(HdDocument) document = hd_document_new(loaded->grimoire);
    hd_document_set_saved(document, loaded->file, loaded->grimoire);
    HdWindow *window = g_steal_pointer(&request->blank);
    hd_window_fill(window, request->application, document, loaded->etag);
    hd_window_show_warnings(window, loaded->warnings);
    present(window, request->asker);
}

static gpointer load(gpointer request, HdProgress progress, GError **error)
{
    return hd_load(((const Request *)request)->file, progress, error);
}

static void on_loaded(gpointer owner, gpointer result, const GError *error, gpointer input)
{
    g_autofree Request *request = input;
    g_autoptr(GFile) file = request->file;
    g_autoptr(HdLoaded) loaded = result;
    g_clear_handle_id(&request->idle, g_source_remove);
    if (request->asker && !gtk_window_get_application(request->asker))
        g_clear_weak_pointer(&request->asker); /* closed meanwhile */
    if (loaded)
        show_loaded(request, loaded);
    else
        report_failure(request, file, error);
    if (request->blank)
        gtk_window_destroy(GTK_WINDOW(request->blank));
    g_clear_weak_pointer(&request->asker);
}

static void on_still_reading(gpointer data)
{
    Request *request = data;
    request->idle = 0;
    hd_library_expect_many(GTK_WIDGET(request->blank));
    /* Which has GTK work out the widgets' styles, too. */
    gtk_widget_measure(GTK_WIDGET(request->blank), GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
    gtk_widget_measure(GTK_WIDGET(request->blank), GTK_ORIENTATION_VERTICAL, -1, NULL, NULL, NULL, NULL);
}

static void request_file(GtkApplication *application, GFile *file, GtkWindow *asker, gboolean unasked)
{
    Request *request = g_new0(Request, 1);
    request->application = application;
    request->unasked = unasked;
    g_set_weak_pointer(&request->asker, asker);
    request->file = g_object_ref(file);
    hd_job_start(NULL, &(HdJobKind){load, on_loaded, .must_finish = TRUE}, NULL, request);
    request->blank = hd_window_new_blank();
    if (gtk_application_get_windows(application))
        hd_hidden_windows_announce();
    request->idle = g_idle_add_once(on_still_reading, request);
}

/* FALSE if the file is not one. */
static gboolean open_rulebook(GtkApplication *application, GFile *file, GtkWindow *asker)
{
    g_autofree char *name = g_file_get_parse_name(file), *lower = g_ascii_strdown(name, -1);
    g_autoptr(GBytes) bytes =
        g_str_has_suffix(lower, ".xml") ? hd_xml_load(file, name, HD_MAX_RULEBOOK_MIB, NULL) : NULL;
    g_autoptr(xmlDoc) tree = bytes ? hd_xml_parse(bytes, name, HD_MAX_RULEBOOK_MIB, NULL) : NULL;
    if (!tree || !hd_xml_is(xmlDocGetRootElement(tree), "rulebook"))
        return FALSE;
    g_autoptr(GError) error = NULL;
    g_autoptr(HdRulebook) rulebook = hd_rulebook_load(file, &error);
    g_autoptr(HdGrimoire) grimoire = rulebook ? hd_beginning_sample(rulebook) : NULL;
    if (grimoire)
        hd_open_to_design(application, grimoire, asker);
    else
        hd_alert(asker ? asker : ensure_window(application), _("The Rulebook Cannot Be Opened"),
                 error->message);
    return TRUE;
}

void hd_open_file(GtkApplication *application, GFile *file, GtkWindow *asker)
{
    GtkWindow *open = window_of(application, file);
    if (open)
        gtk_window_present(open);
    else if (!open_rulebook(application, file, asker))
        request_file(application, file, asker, FALSE);
}

void hd_open_default(GtkApplication *application)
{
    g_autoptr(GFile) latest = hd_recent_latest();
    if (latest)
        request_file(application, latest, NULL, TRUE);
    else
        ensure_window(application);
}

void hd_open_drafts(GtkApplication *application)
{
    g_autoptr(GPtrArray) drafts = hd_draft_claim_abandoned();
    g_autofree char *damage = NULL;
    for (guint i = 0; i < drafts->len; i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(HdLoaded) loaded = hd_draft_read(drafts->pdata[i], &error);
        if (!loaded) {
            g_autofree char *path = hd_draft_set_aside(drafts->pdata[i]);
            g_free(damage);
            damage = g_strdup_printf(_("It has been kept in %s."), path);
            continue;
        }
        g_autoptr(HdDocument) document = hd_document_new(loaded->grimoire);
        hd_document_set_saved(document, loaded->file, NULL);
        hd_tried_rules_set(document, loaded->tried);
        HdWindow *window = hd_window_new(application, document, loaded->etag);
        hd_window_resume_draft(window, drafts->pdata[i]);
        present(window, NULL);
        if (loaded->tried)
            gtk_widget_activate_action(GTK_WIDGET(window), "win.house-rules", NULL);
    }
    if (damage)
        hd_window_warn(HD_WINDOW(ensure_window(application)), _("A draft of unsaved work cannot be read"),
                       damage);
}
