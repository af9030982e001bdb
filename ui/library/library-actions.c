/* The window's actions on weaves. Each is handed the window. */
#include <glib/gi18n-lib.h>

#include "alert.h"
#include "chooser.h"
#include "excerpt.h"
#include "import.h"
#include "library-dialogs.h"
#include "list-dialog.h"
#include "privacy.h"
#include "question.h"
#include "weave-edits.h"
#include "writer.h"

/* Only Heddle asks the clipboard for this, so only Heddle gets the secrets. */
#define WHOLE_WEAVES "application/x-heddle-weaves"

static HdGrimoire *grimoire_of(GtkWidget *window)
{
    return hd_document_get_grimoire(hd_document_of(window));
}

static void new_weave(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) made = g_array_new(FALSE, FALSE, sizeof(guint));
    HdGrimoire *next = hd_weaves_add_blank(grimoire_of(window), made, &error);
    if (!next) {
        hd_document_toast(hd_document_of(window), error->message);
        return;
    }
    hd_document_edit(hd_document_of(window), next, _("New Weave"));
    hd_library_reveal(window, made);
    gtk_widget_activate_action(window, "win.view", "s", "weave");
}

static void duplicate(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) ids = hd_library_dup_selection(window);
    g_autoptr(GArray) made = g_array_new(FALSE, FALSE, sizeof(guint));
    HdGrimoire *next = hd_weaves_duplicate(grimoire_of(window), ids, made, &error);
    if (!next) {
        hd_document_toast(hd_document_of(window), error->message);
        return;
    }
    hd_document_edit(hd_document_of(window), next,
                     g_dngettext(GETTEXT_PACKAGE, "Duplicate Weave", "Duplicate Weaves", ids->len));
    hd_library_reveal(window, made);
}

static void delete_weaves(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    HdDocument *document = hd_document_of(window);
    g_autoptr(GArray) ids = hd_library_dup_selection(window);
    g_autofree char *text =
        ids->len == 1
            ? g_strdup_printf(_("Deleted “%s”"), hd_document_get_weave(document)->name)
            : g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "Deleted %u weave", "Deleted %u weaves", ids->len),
                              ids->len);
    guint neighbour = hd_library_neighbour(window);
    hd_document_edit(document,
                     hd_grimoire_remove_weaves(grimoire_of(window), (const guint *)ids->data, ids->len),
                     g_dngettext(GETTEXT_PACKAGE, "Delete Weave", "Delete Weaves", ids->len));
    if (neighbour)
        hd_document_select(document, neighbour);
    hd_document_toast_undo(document, text);
}

static void rename_weave(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(guint));
    hd_ask_to_rename(window, g_array_append_val(ids, hd_document_get_weave(hd_document_of(window))->id));
}

static void tag(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    g_autoptr(GArray) ids = hd_library_dup_selection(window);
    hd_ask_to_tag(window, ids);
}

static void teach(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    g_autoptr(GArray) ids = hd_library_dup_selection(window);
    hd_ask_to_teach(window, ids);
}

static void mark_gm_only(GSimpleAction *action, GVariant *state, gpointer window)
{
    g_autoptr(GArray) ids = hd_library_dup_selection(window);
    gboolean gm_only = g_variant_get_boolean(state);
    hd_document_edit(hd_document_of(window), hd_weaves_mark_gm_only(grimoire_of(window), ids, gm_only),
                     gm_only ? _("Keep from Players") : _("Show to Players"));
}

static void export_weaves(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    g_autoptr(GArray) ids = hd_library_dup_selection(window);
    hd_ask_to_export(window, ids);
}

static void hand_out(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    g_autoptr(GArray) ids = hd_library_dup_selection(window);
    GVariantBuilder names = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE_STRING_ARRAY);
    for (guint i = 0; i < ids->len; i++)
        g_variant_builder_add(
            &names, "s", hd_grimoire_weave_by_id(grimoire_of(window), g_array_index(ids, guint, i))->name);
    gtk_widget_activate_action(window, "win.hand-out", "as", &names);
}

static void copy(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    g_autoptr(GArray) ids = hd_library_dup_selection(window);
    g_autoptr(HdGrimoire) whole = hd_excerpt_of_weaves(grimoire_of(window), ids);
    g_autoptr(HdGrimoire) public = hd_privacy_public_weaves(grimoire_of(window), ids);
    g_autoptr(GBytes) for_heddle = hd_grimoire_write(whole);
    g_autoptr(GBytes) for_others = hd_grimoire_write(public);
    g_autofree char *text = g_strndup(g_bytes_get_data(for_others, NULL), g_bytes_get_size(for_others));
    GdkContentProvider *both[] = {gdk_content_provider_new_for_bytes(WHOLE_WEAVES, for_heddle),
                                  gdk_content_provider_new_typed(G_TYPE_STRING, text)};
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_union(both, G_N_ELEMENTS(both));
    gdk_clipboard_set_content(gtk_widget_get_clipboard(window), content);
    g_autofree char *done = g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "Copied %u weave", "Copied %u weaves", ids->len), ids->len);
    hd_document_toast(hd_document_of(window), done);
}

/* `text` may be NULL. */
static void paste_text(GtkWidget *window, const char *text)
{
    if (!gtk_widget_get_visible(window))
        return;
    /* Spreadsheets put tabs between the cells that are copied. */
    if (text && !strstr(text, "<weave") && strchr(text, '\t')) {
        hd_list_dialog_present_text(window, text);
        return;
    }
    if (!text || !strstr(text, "<weave")) {
        hd_document_toast(hd_document_of(window), _("There are no weaves on the clipboard"));
        return;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    g_autoptr(HdGrimoire) from =
        hd_import_parse(grimoire_of(window), bytes, _("Clipboard"), warnings, &error);
    if (from)
        hd_ask_to_import(window, from, (GStrv)warnings->pdata, TRUE);
    else
        hd_alert(GTK_WINDOW(window), _("Could Not Paste"), error->message);
}

static void on_clipboard_text(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(GtkWidget) window = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    paste_text(window, text);
}

static void on_whole_weaves_read(GObject *stream, GAsyncResult *result, gpointer data)
{
    g_autoptr(GtkWidget) window = data;
    GMemoryOutputStream *memory = G_MEMORY_OUTPUT_STREAM(stream);
    g_autofree char *text = NULL;
    if (g_output_stream_splice_finish(G_OUTPUT_STREAM(stream), result, NULL) > 0)
        text =
            g_strndup(g_memory_output_stream_get_data(memory), g_memory_output_stream_get_data_size(memory));
    paste_text(window, text);
}

static void on_whole_weaves(GObject *clipboard, GAsyncResult *result, gpointer window)
{
    g_autoptr(GInputStream) whole = gdk_clipboard_read_finish(GDK_CLIPBOARD(clipboard), result, NULL, NULL);
    if (!whole) {
        gdk_clipboard_read_text_async(GDK_CLIPBOARD(clipboard), NULL, on_clipboard_text, window);
        return;
    }
    g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
    g_output_stream_splice_async(memory, whole, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE, G_PRIORITY_DEFAULT, NULL,
                                 on_whole_weaves_read, window);
}

static void paste(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    gdk_clipboard_read_async(gtk_widget_get_clipboard(window), (const char *[]){WHOLE_WEAVES, NULL},
                             G_PRIORITY_DEFAULT, NULL, on_whole_weaves, g_object_ref(window));
}

static void on_source(GtkWidget *window, GFile *file, gpointer data)
{
    if (hd_list_dialog_takes(file)) {
        hd_list_dialog_present_file(window, file);
        return;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    g_autoptr(HdGrimoire) from = hd_import_load(grimoire_of(window), file, warnings, &error);
    if (from)
        hd_ask_to_import(window, from, (GStrv)warnings->pdata, FALSE);
    else
        hd_alert(GTK_WINDOW(window), _("Could Not Import"), error->message);
}

static void import_weaves(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    GtkFileFilter *filter = hd_file_filter_new(_("Grimoires and lists"), "heddle");
    for (const char *const *suffix = (const char *const[]){"csv", "tsv", "tab", "txt", "md", NULL}; *suffix;
         suffix++)
        gtk_file_filter_add_suffix(filter, *suffix);
    hd_choose_open(window, _("Import Weaves"), filter, on_source, NULL, NULL);
}

static void import_notes(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    hd_choose_folder(window, _("Import Notes"), on_source, NULL, NULL);
}

static void export_csv(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    hd_ask_to_export_csv(window);
}

static void copy_as_text(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    hd_copy_as_text(window);
}

static void save_players_copy(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    hd_ask_to_save_players_copy(window);
}

static void search(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    hd_library_focus_search(window);
}

static const GActionEntry always[] = {
    {"new-weave", new_weave},       {"search", search},
    {"paste-weaves", paste},        {"import-weaves", import_weaves},
    {"import-notes", import_notes}, {"save-players-copy", save_players_copy},
};

static const GActionEntry on_weaves[] = {
    {"duplicate-weave", duplicate},
    {"delete-weave", delete_weaves},
    {"rename-weave", rename_weave},
    {"tag-weaves", tag},
    {"teach-weaves", teach},
    {"export-weaves", export_weaves},
    {"hand-out-weaves", hand_out},
    {"copy-weaves", copy},
    {"copy-as-text", copy_as_text},
    {"export-csv", export_csv},
    {"gm-only", NULL, NULL, "false", mark_gm_only},
};

static void enable(GtkWidget *window, const char *name, gboolean enabled)
{
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(window), name)),
                                enabled);
}

static void update_actions(GtkWidget *window, HdDocument *document)
{
    const HdWeave *weave = hd_document_get_weave(document);
    gboolean caster = hd_grimoire_n_casters(hd_document_get_grimoire(document)) > 0;
    for (guint i = 0; i < G_N_ELEMENTS(on_weaves); i++)
        enable(window, on_weaves[i].name, weave && (caster || on_weaves[i].activate != teach));
    enable(window, "save-players-copy", caster);
    g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(window), "gm-only")),
                              g_variant_new_boolean(weave && weave->gm_only));
}

void hd_library_add_actions(GtkApplicationWindow *window)
{
    HdDocument *document = hd_document_of(GTK_WIDGET(window));
    g_action_map_add_action_entries(G_ACTION_MAP(window), always, G_N_ELEMENTS(always), window);
    g_action_map_add_action_entries(G_ACTION_MAP(window), on_weaves, G_N_ELEMENTS(on_weaves), window);
    g_signal_connect_object(document, "changed", G_CALLBACK(update_actions), window, G_CONNECT_SWAPPED);
    update_actions(GTK_WIDGET(window), document);
}
