/* The window's actions that open this folder's dialogs, and Rest. */
#include <glib/gi18n-lib.h>

#include "alert.h"
#include "fix-view.h"
#include "learn-view.h"
#include "log-button.h"
#include "play-edits.h"
#include "roll-view.h"
#include "term-tips.h"
#include "why-popover.h"
#include "why.h"

static void present(GtkWindow *parent, gpointer view, const char *title, int width, int height)
{
    GtkWidget *dialog =
        g_object_new(ADW_TYPE_WINDOW, "transient-for", parent, "modal", TRUE, "destroy-with-parent", TRUE,
                     "title", title, "content", view, "default-width", width, "default-height", height, NULL);
    hd_term_tips_attach(dialog);
    hd_dialog_present(dialog);
}

static void roll(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    present(window, g_object_new(HD_TYPE_ROLL_VIEW, NULL), _("Roll It"), 980, 700);
}

static void fix(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    present(window, g_object_new(HD_TYPE_FIX_VIEW, NULL), _("Make It Castable"), 640, 680);
}

static void why(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    const HdRulebook *rulebook = hd_grimoire_rulebook(hd_document_get_grimoire(hd_document_of(window)));
    const char *question = g_variant_get_string(parameter, NULL);
    if (hd_subject_find(rulebook, question, &(HdSubject){0}))
        hd_why_pop_up(window, question);
}

/* Takes `rested`. */
static void take_rest(HdDocument *document, HdGrimoire *rested, const char *news, const char *needless)
{
    if (hd_grimoire_equal(rested, hd_document_get_grimoire(document))) {
        hd_grimoire_unref(rested);
        hd_document_toast(document, needless);
        return;
    }
    hd_document_edit_logged(document, rested, _("Rest"), news);
    hd_document_toast_undo(document, news);
}

static void rest(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    HdDocument *document = hd_document_of(window);
    const HdSetup *setup = hd_document_get_setup(document);
    g_autofree char *news = g_strdup_printf(_("%s has rested"), setup->caster->name);
    g_autofree char *needless = g_strdup_printf(_("%s needs no rest"), setup->caster->name);
    take_rest(document, hd_play_rest(setup), news, needless);
}

static void rest_everyone(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    HdDocument *document = hd_document_of(window);
    take_rest(document, hd_play_rest_everyone(hd_document_get_setup(document)), _("Everyone has rested"),
              _("Nobody needs a rest"));
}

static void enable_actions(GActionMap *window, HdDocument *document)
{
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(window, "roll")),
                                hd_document_get_setup(document)->weave->threads->len > 0);
    /* These two are nothing but figures. */
    const char *const names[] = {"fix", "why"};
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(window, names[i])),
                                    !hd_grimoire_hides_numbers(hd_document_get_grimoire(document)));
}

void hd_learn_add_actions(GtkApplicationWindow *window)
{
    static const GActionEntry entries[] = {
        {"roll", roll}, {"fix", fix}, {"why", why, "s"}, {"rest", rest}, {"rest-everyone", rest_everyone}};
    g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), window);
    hd_term_tips_attach(GTK_WIDGET(window));
    HdDocument *document = hd_document_of(GTK_WIDGET(window));
    g_signal_connect_object(document, "changed", G_CALLBACK(enable_actions), window, G_CONNECT_SWAPPED);
    enable_actions(G_ACTION_MAP(window), document);
}
