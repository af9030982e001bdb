/* Renaming, tagging and teaching. */
#include <glib/gi18n-lib.h>

#include "library-dialogs.h"
#include "query.h"
#include "question.h"
#include "user-text.h"
#include "weave-edits.h"
#include "widgets.h"

enum { MOST_CHIPS = 24 };

static char *typed_name(const HdQuestion *question)
{
    return hd_clean_name(gtk_editable_get_text(hd_question_part(question, "entry")), HD_MAX_NAME);
}

static void check_name(HdQuestion *question)
{
    g_autofree char *name = typed_name(question);
    const HdWeave *holder = hd_grimoire_find_namesake(hd_question_grimoire(question), name);
    gboolean taken = holder && holder != hd_question_weave(question);
    hd_label_show(hd_question_part(question, "note"), taken ? _("Another weave has that name.") : NULL);
    adw_message_dialog_set_response_enabled(question->dialog, "rename", name && !taken);
}

static void on_rename(HdQuestion *question, const char *response)
{
    if (!hd_question_weave(question))
        return;
    g_autofree char *name = typed_name(question);
    hd_document_edit(hd_document_of(question->window),
                     hd_weave_rename(hd_question_grimoire(question), hd_question_weave(question), name),
                     _("Rename Weave"));
}

static void present_at_entry(HdQuestion *question)
{
    gtk_window_present(GTK_WINDOW(question->dialog));
    gtk_widget_grab_focus(hd_question_part(question, "entry"));
}

void hd_ask_to_rename(GtkWidget *window, GArray *ids)
{
    HdQuestion *question = hd_question_new(window, "rename-dialog", ids, on_rename);
    gtk_editable_set_text(hd_question_part(question, "entry"), hd_question_weave(question)->name);
    hd_question_watch(question, "entry", "changed", check_name);
    present_at_entry(question);
}

static void check_tag(HdQuestion *question)
{
    g_autofree char *tag = typed_name(question);
    guint tagged = tag ? hd_weaves_count_tagged(hd_question_grimoire(question), question->ids, tag) : 0;
    adw_message_dialog_set_response_enabled(question->dialog, "add", tag && tagged < question->ids->len);
    adw_message_dialog_set_response_enabled(question->dialog, "remove", tagged > 0);
}

static void on_tag(HdQuestion *question, const char *response)
{
    gboolean add = g_str_equal(response, "add");
    g_autofree char *tag = typed_name(question);
    hd_document_edit(hd_document_of(question->window),
                     hd_weaves_tag(hd_question_grimoire(question), question->ids, tag, add),
                     add ? _("Add Tag") : _("Remove Tag"));
}

static void on_chip_clicked(GtkButton *chip, GtkEditable *entry)
{
    gtk_editable_set_text(entry, gtk_button_get_label(chip));
}

/* The tags that these weaves have come first, and are marked. */
static void offer_tags(HdQuestion *question)
{
    g_auto(GStrv) tags = hd_tags_in_use(hd_question_grimoire(question));
    g_autoptr(GHashTable) theirs = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < question->ids->len; i++) {
        const HdWeave *weave =
            hd_grimoire_weave_by_id(hd_question_grimoire(question), g_array_index(question->ids, guint, i));
        for (char **tag = weave->tags; *tag; tag++)
            g_hash_table_add(theirs, *tag);
    }
    guint n = 0;
    for (int wanted = TRUE; wanted >= FALSE; wanted--) {
        for (char **tag = tags; *tag && n < MOST_CHIPS; tag++) {
            if (g_hash_table_contains(theirs, *tag) != wanted)
                continue;
            GtkWidget *chip = gtk_button_new_with_label(*tag);
            g_object_set(gtk_button_get_child(GTK_BUTTON(chip)), "ellipsize", PANGO_ELLIPSIZE_END,
                         "max-width-chars", 24, NULL);
            gtk_widget_add_css_class(chip, "chip");
            hd_widget_set_class(chip, "accent", wanted);
            g_signal_connect(chip, "clicked", G_CALLBACK(on_chip_clicked),
                             hd_question_part(question, "entry"));
            gtk_box_append(hd_question_part(question, "chips"), chip);
            n++;
        }
    }
    if (n == 0)
        adw_message_dialog_set_body(question->dialog,
                                    _("Tags sort a grimoire: “combat”, “lost”, “chapter 3”."));
}

void hd_ask_to_tag(GtkWidget *window, GArray *ids)
{
    HdQuestion *question = hd_question_new(window, "tag-dialog", ids, on_tag);
    if (ids->len == 1)
        adw_message_dialog_format_heading(question->dialog, _("Tag “%s”"), hd_question_weave(question)->name);
    else
        adw_message_dialog_format_heading(
            question->dialog, g_dngettext(GETTEXT_PACKAGE, "Tag %u Weave", "Tag %u Weaves", ids->len),
            ids->len);
    offer_tags(question);
    hd_question_watch(question, "entry", "changed", check_tag);
    present_at_entry(question);
}

static void check_knowledge(HdQuestion *question)
{
    const HdCaster *caster = hd_question_caster(question);
    guint all = question->ids->len;
    guint known = caster ? hd_weaves_count_known(hd_question_grimoire(question), question->ids, caster) : 0;
    g_autofree char *some = g_strdup_printf(_("Knows %u of these %u."), known, all);
    hd_label_show(hd_question_part(question, "note"), all > 1 ? some
                                                      : known ? _("Knows this weave.")
                                                              : _("Does not know this weave."));
    adw_message_dialog_set_response_enabled(question->dialog, "teach", caster && known < all);
    adw_message_dialog_set_response_enabled(question->dialog, "forget", known > 0);
}

static void on_teach(HdQuestion *question, const char *response)
{
    gboolean teach = g_str_equal(response, "teach");
    const HdCaster *caster = hd_question_caster(question);
    if (caster)
        hd_document_edit(hd_document_of(question->window),
                         hd_weaves_teach(hd_question_grimoire(question), question->ids, caster, teach),
                         teach ? _("Teach") : _("Forget"));
}

void hd_ask_to_teach(GtkWidget *window, GArray *ids)
{
    HdQuestion *question = hd_question_new(window, "teach-dialog", ids, on_teach);
    if (ids->len == 1)
        adw_message_dialog_format_heading(question->dialog, _("Teach “%s”"),
                                          hd_question_weave(question)->name);
    else
        adw_message_dialog_format_heading(
            question->dialog, g_dngettext(GETTEXT_PACKAGE, "Teach %u Weave", "Teach %u Weaves", ids->len),
            ids->len);
    hd_question_offer_casters(question, hd_document_get_setup(hd_document_of(window))->caster->name,
                              check_knowledge);
    gtk_window_present(GTK_WINDOW(question->dialog));
}
