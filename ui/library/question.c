#include "question.h"

#include <glib/gi18n-lib.h>

#include "picker.h"
#include "wrap-box.h"

#define CASTER_KEY "hd-caster"

static void question_free(gpointer data)
{
    HdQuestion *question = data;
    g_hash_table_unref(question->parts);
    g_clear_pointer(&question->ids, g_array_unref);
    g_clear_pointer(&question->incoming, hd_grimoire_unref);
    g_free(question);
}

static void on_response(HdQuestion *question, const char *response)
{
    if (!g_str_equal(response, "cancel"))
        question->answered(question, response);
}

HdQuestion *hd_question_new(GtkWidget *window, const char *name, GArray *ids,
                            void (*answered)(HdQuestion *question, const char *response))
{
    g_type_ensure(HD_TYPE_PICKER);
    g_type_ensure(HD_TYPE_WRAP_BOX);
    g_autofree char *path = g_strdup_printf("/org/heddle/Heddle/ui/%s.ui", name);
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(path);
    HdQuestion *question = g_new(HdQuestion, 1);
    *question = (HdQuestion){.window = window,
                             .parts = g_hash_table_new(g_str_hash, g_str_equal),
                             .ids = ids ? g_array_ref(ids) : NULL,
                             .answered = answered};
    /* Not the builder itself, which would keep the dialog alive for ever. */
    g_autoptr(GSList) objects = gtk_builder_get_objects(builder);
    for (GSList *object = objects; object; object = object->next)
        if (GTK_IS_WIDGET(object->data))
            g_hash_table_insert(question->parts, (gpointer)gtk_buildable_get_buildable_id(object->data),
                                object->data);

    question->dialog = hd_question_part(question, "dialog");
    g_object_set_data_full(G_OBJECT(question->dialog), "hd-question", question, question_free);
    g_signal_connect_swapped(question->dialog, "response", G_CALLBACK(on_response), question);
    gtk_window_set_transient_for(GTK_WINDOW(question->dialog), GTK_WINDOW(window));
    return question;
}

gpointer hd_question_part(const HdQuestion *question, const char *id)
{
    return g_hash_table_lookup(question->parts, id);
}

void hd_question_watch(HdQuestion *question, const char *id, const char *signal, void (*update)(HdQuestion *))
{
    g_signal_connect_swapped(hd_question_part(question, id), signal, G_CALLBACK(update), question);
    update(question);
}

HdGrimoire *hd_question_grimoire(const HdQuestion *question)
{
    return hd_document_get_grimoire(hd_document_of(question->window));
}

const HdWeave *hd_question_weave(const HdQuestion *question)
{
    return hd_grimoire_weave_by_id(hd_question_grimoire(question), g_array_index(question->ids, guint, 0));
}

static void on_caster_picked(HdPicker *picker, guint position)
{
    g_object_set_data_full(G_OBJECT(picker), CASTER_KEY, hd_picker_dup_choice(picker, position), g_free);
}

void hd_question_offer_casters(HdQuestion *question, const char *name, void (*update)(HdQuestion *))
{
    HdPicker *picker = hd_question_part(question, "caster");
    hd_picker_show_casters(picker, hd_question_grimoire(question), NULL, name);
    g_object_set_data_full(G_OBJECT(picker), CASTER_KEY, g_strdup(name), g_free);
    g_signal_connect(picker, "picked", G_CALLBACK(on_caster_picked), NULL);
    hd_question_watch(question, "caster", "picked", update);
}

const HdCaster *hd_question_caster(const HdQuestion *question)
{
    return hd_grimoire_find_caster(hd_question_grimoire(question),
                                   g_object_get_data(hd_question_part(question, "caster"), CASTER_KEY));
}
