/* Weaves going out to other grimoires, and coming in from them. */
#include <glib/gi18n-lib.h>

#include "alert.h"
#include "carrying.h"
#include "excerpt.h"
#include "export.h"
#include "import.h"
#include "library-dialogs.h"
#include "misfit.h"
#include "privacy.h"
#include "question.h"
#include "widgets.h"
#include "writer.h"
#include "xml.h"

enum { MOST_LISTED = 4, MOST_WARNINGS = 2 };

static gboolean write_excerpt(gpointer excerpt, const HdDestination *to, HdProgress progress, char **remark,
                              GError **error)
{
    const HdRulebook *rulebook = hd_grimoire_rulebook(excerpt);
    g_autoptr(GFile) folder = hd_file_real_folder(to->target);
    if (!hd_rulebook_carry(rulebook, folder, HD_CARRY_ALL, NULL, error))
        return FALSE;
    g_autoptr(GString) files = g_string_new(NULL);
    for (; rulebook && rulebook->file; rulebook = rulebook->parent)
        g_string_append_printf(files, "%s%s.xml", files->len ? ", " : "", rulebook->id);
    if (files->len)
        *remark = g_strdup_printf(_("Send “%s” along with it"), files->str);
    return hd_grimoire_save(excerpt, to->target, NULL, error);
}

/* Takes `excerpt`. */
static void save_excerpt(GtkWidget *window, const char *title, const char *stem, HdGrimoire *excerpt)
{
    static const HdExportKind writing = {write_excerpt, (GDestroyNotify)hd_grimoire_unref};
    g_autofree char *name = g_strconcat(stem, ".heddle", NULL);
    hd_export(window, &writing, excerpt, title, name, hd_grimoire_filter_new());
}

/* A copy would leave out what could not be read, and so give other figures with no word of why. */
static gboolean is_mended(GtkWidget *window)
{
    g_autoptr(GError) error = NULL;
    if (!hd_grimoire_check_mended(hd_document_get_grimoire(hd_document_of(window)), &error))
        hd_alert(GTK_WINDOW(window), _("Mend the Grimoire First"), error->message);
    return !error;
}

void hd_ask_to_export(GtkWidget *window, GArray *ids)
{
    if (!is_mended(window))
        return;
    HdGrimoire *excerpt = hd_excerpt_of_weaves(hd_document_get_grimoire(hd_document_of(window)), ids);
    save_excerpt(window, _("Export Weaves"),
                 ids->len == 1 ? hd_grimoire_weave(excerpt, 0)->name : _("Weaves"), excerpt);
}

static void describe_player(HdQuestion *question)
{
    const HdCaster *caster = hd_question_caster(question);
    guint n = caster ? g_hash_table_size(caster->knows) : 0;
    g_autofree char *text =
        g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "Knows %u weave.", "Knows %u weaves.", n), n);
    g_autofree char *left_out = hd_privacy_left_out_text(
        caster ? hd_privacy_count_left_out_of_copy(hd_question_grimoire(question), caster) : 0);
    g_autofree char *both = g_strjoin("\n", text, left_out, NULL);
    hd_label_show(hd_question_part(question, "note"),
                  n ? both : _("Knows no weaves yet. Select some in the library and choose Teach."));
}

static void on_players_copy(HdQuestion *question, const char *response)
{
    const HdCaster *caster = hd_question_caster(question);
    gboolean hide = gtk_check_button_get_active(hd_question_part(question, "hide"));
    if (!caster)
        return;
    g_autofree char *title = g_strdup_printf(_("Save a Copy for %s"), caster->name);
    save_excerpt(question->window, title, caster->name,
                 hd_privacy_players_copy(hd_question_grimoire(question), caster, hide));
}

/* The one at the canvas if they are a player, else the first player, else the one at the canvas. */
static const char *likeliest_player(const HdSetup *setup)
{
    for (guint i = 0; !setup->caster->player && i < hd_grimoire_n_casters(setup->grimoire); i++)
        if (hd_grimoire_caster(setup->grimoire, i)->player)
            return hd_grimoire_caster(setup->grimoire, i)->name;
    return setup->caster->name;
}

void hd_ask_to_save_players_copy(GtkWidget *window)
{
    if (!is_mended(window))
        return;
    HdQuestion *question = hd_question_new(window, "players-copy-dialog", NULL, on_players_copy);
    const HdSetup *setup = hd_document_get_setup(hd_document_of(window));
    gtk_check_button_set_active(hd_question_part(question, "hide"),
                                hd_grimoire_rulebook(setup->grimoire)->hides_numbers ||
                                    hd_grimoire_hides_numbers(setup->grimoire));
    hd_question_offer_casters(question, likeliest_player(setup), describe_player);
    gtk_window_present(GTK_WINDOW(question->dialog));
}

static void bring_in(GtkWidget *window, const HdGrimoire *from, HdClash clash, const char *label)
{
    HdDocument *document = hd_document_of(window);
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) made = g_array_new(FALSE, FALSE, sizeof(guint));
    HdGrimoire *next = hd_import_apply(hd_document_get_grimoire(document), from, clash, made, &error);
    if (!next) {
        hd_document_toast(document, error->message);
        return;
    }
    gboolean changes = !hd_grimoire_equal(next, hd_document_get_grimoire(document));
    hd_document_edit(document, next, label);
    hd_library_reveal(window, made);
    g_autofree char *text = g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "Brought in %u weave", "Brought in %u weaves", made->len), made->len);
    if (changes)
        hd_document_toast_undo(document, text);
    else
        hd_document_toast(document, _("There was nothing new to bring in"));
}

static void on_import(HdQuestion *question, const char *response)
{
    gboolean replace = gtk_check_button_get_active(hd_question_part(question, "replace"));
    gboolean skip = gtk_check_button_get_active(hd_question_part(question, "skip"));
    bring_in(question->window, question->incoming,
             replace ? HD_CLASH_REPLACE
             : skip  ? HD_CLASH_SKIP
                     : HD_CLASH_KEEP_BOTH,
             _("Import Weaves"));
}

/* A heading, then the first few lines. NULL if there are none. */
static char *list_some(const char *heading, GStrv lines, guint most)
{
    guint n = g_strv_length(lines);
    guint listed = n > most ? most - 1 : n;
    GString *text = g_string_new(heading);
    for (guint i = 0; i < listed; i++)
        g_string_append_printf(text, "\n• %s", lines[i]);
    if (listed < n)
        g_string_append_printf(g_string_append(text, "\n• "),
                               g_dngettext(GETTEXT_PACKAGE, "and %u more", "and %u more", n - listed),
                               n - listed);
    return g_string_free(text, n == 0);
}

void hd_ask_to_import(GtkWidget *window, HdGrimoire *from, GStrv warnings, gboolean pasted)
{
    const HdGrimoire *into = hd_document_get_grimoire(hd_document_of(window));
    g_auto(GStrv) clashes = hd_import_clashes(into, from);
    g_auto(GStrv) differences = hd_import_rule_differences(into, from);
    if (!*differences && !*warnings && (pasted || !*clashes)) {
        bring_in(window, from, HD_CLASH_KEEP_BOTH, pasted ? _("Paste Weaves") : _("Import Weaves"));
        return;
    }
    HdQuestion *question = hd_question_new(window, "import-dialog", NULL, on_import);
    question->incoming = hd_grimoire_ref(from);
    guint n = hd_grimoire_n_weaves(from);
    adw_message_dialog_format_heading(
        question->dialog, g_dngettext(GETTEXT_PACKAGE, "Import %u Weave?", "Import %u Weaves?", n), n);
    g_autofree char *names =
        list_some(g_dngettext(GETTEXT_PACKAGE, "You already have a weave of this name:",
                              "You already have weaves of these names:", g_strv_length(clashes)),
                  clashes, MOST_LISTED);
    g_autofree char *rules =
        list_some(_("They were made under other house rules. Yours stay, so costs and odds may change."),
                  differences, MOST_LISTED);
    g_autofree char *unused = list_some(_("Some of it was not understood:"), warnings, MOST_WARNINGS);
    hd_label_show(hd_question_part(question, "warnings"), unused);
    hd_label_show(hd_question_part(question, "clashes"), names);
    hd_label_show(hd_question_part(question, "rules"), rules);
    gtk_widget_set_visible(hd_question_part(question, "keep_both"), names != NULL);
    gtk_window_present(GTK_WINDOW(question->dialog));
}
