#include "weave-words.h"

#include <glib/gi18n-lib.h>

#include "canvas-pointing.h"
#include "prose-editor.h"
#include "prose-view.h"
#include "sentence-label.h"
#include "sentence.h"
#include "upright.h"
#include "weave-edits.h"
#include "widgets.h"

struct _HdWeaveWords {
    AdwBin parent_instance;
    HdSentenceLabel *sentence;
    GtkButton *suggestion;
    GtkWidget *description_row, *placeholder, *edit, *editing;
    HdProseView *description;
    GtkScrolledWindow *editor_place;
    HdProseEditor *editor; /* made when it is first wanted */

    HdCanvas *canvas;
    guint weave_id;
};

G_DEFINE_FINAL_TYPE(HdWeaveWords, hd_weave_words, ADW_TYPE_BIN)

static void set_editing(HdWeaveWords *self, gboolean editing)
{
    gtk_widget_set_visible(self->editing, editing);
    gtk_widget_set_visible(self->description_row, !editing && self->weave_id != 0);
}

static void show_suggestion(HdWeaveWords *self, const HdSetup *setup)
{
    g_autofree char *name = hd_weave_is_unnamed(setup->weave) ? hd_sentence_name(setup) : NULL;
    g_autofree char *label = name ? g_strdup_printf(_("Name It “%s”"), name) : NULL;
    if (label)
        gtk_button_set_label(self->suggestion, label);
    gtk_widget_set_visible(GTK_WIDGET(self->suggestion), label != NULL);
}

void hd_weave_words_show(HdWeaveWords *self, HdDocument *document)
{
    const HdWeave *weave = hd_document_get_weave(document);
    const char *description = weave ? weave->description : NULL;
    guint id = weave ? weave->id : 0;
    if (id != self->weave_id || !weave) {
        self->weave_id = id;
        set_editing(self, FALSE);
    }
    hd_sentence_label_show(self->sentence, hd_document_get_shown(document));
    show_suggestion(self, hd_document_get_shown(document));
    hd_prose_view_show(self->description, description);
    gtk_widget_set_visible(self->placeholder, !description);
    if (gtk_widget_get_visible(self->editing))
        hd_prose_editor_show(self->editor, id, description);
}

static void on_suggestion(HdWeaveWords *self)
{
    HdDocument *document = hd_document_of(GTK_WIDGET(self));
    const HdSetup *setup = hd_document_get_setup(document);
    g_autofree char *name = hd_sentence_name(setup);
    gtk_widget_grab_focus(self->edit);
    if (name)
        hd_document_edit(document, hd_weave_rename(setup->grimoire, setup->weave, name), _("Rename Weave"));
}

static void on_edited(HdWeaveWords *self, const char *text)
{
    HdDocument *document = hd_document_of(GTK_WIDGET(self));
    const HdWeave *weave = hd_document_get_weave(document);
    if (weave && weave->id == self->weave_id)
        hd_document_edit_again(document,
                               hd_weave_set_description(hd_document_get_grimoire(document), weave, text),
                               _("Change Description"));
}

static void on_edit(HdWeaveWords *self)
{
    const HdWeave *weave = hd_document_get_weave(hd_document_of(GTK_WIDGET(self)));
    if (!weave)
        return;
    if (!self->editor) {
        self->editor = g_object_new(HD_TYPE_PROSE_EDITOR, "title", _("Description"), NULL);
        g_signal_connect_object(self->editor, "edited", G_CALLBACK(on_edited), self, G_CONNECT_SWAPPED);
        gtk_scrolled_window_set_child(self->editor_place, GTK_WIDGET(self->editor));
    }
    hd_prose_editor_show(self->editor, weave->id, weave->description);
    gtk_widget_show(self->editing);
    hd_prose_editor_begin(self->editor);
    set_editing(self, TRUE);
}

static void on_done(HdWeaveWords *self)
{
    gtk_widget_show(self->description_row);
    gtk_widget_grab_focus(self->edit);
    set_editing(self, FALSE);
}

static gboolean on_key(HdWeaveWords *self, guint key)
{
    if (key == GDK_KEY_Escape)
        on_done(self);
    return key == GDK_KEY_Escape;
}

static void on_clause_pointed(HdWeaveWords *self, int element)
{
    hd_canvas_light(self->canvas, element);
}

static void on_clause_picked(HdWeaveWords *self, int element)
{
    hd_canvas_open_thread(self->canvas, element);
}

static void on_canvas_motion(HdWeaveWords *self, double x, double y)
{
    hd_sentence_label_light(self->sentence, hd_canvas_element_at(self->canvas, x, y));
}

static void on_canvas_left(HdWeaveWords *self)
{
    hd_sentence_label_light(self->sentence, -1);
}

void hd_weave_words_set_up(HdWeaveWords *self, HdCanvas *canvas)
{
    GtkEventController *motion = gtk_event_controller_motion_new();
    self->canvas = canvas;
    gtk_event_controller_set_propagation_phase(motion, GTK_PHASE_CAPTURE);
    g_signal_connect_object(motion, "motion", G_CALLBACK(on_canvas_motion), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(motion, "leave", G_CALLBACK(on_canvas_left), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(GTK_WIDGET(canvas), motion);
}

static void hd_weave_words_class_init(HdWeaveWordsClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    g_type_ensure(HD_TYPE_PROSE_VIEW);
    g_type_ensure(HD_TYPE_SENTENCE_LABEL);
    g_type_ensure(HD_TYPE_UPRIGHT);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/weave-words.ui");
    gtk_widget_class_bind_template_child(widget_class, HdWeaveWords, sentence);
    gtk_widget_class_bind_template_child(widget_class, HdWeaveWords, suggestion);
    gtk_widget_class_bind_template_child(widget_class, HdWeaveWords, description_row);
    gtk_widget_class_bind_template_child(widget_class, HdWeaveWords, description);
    gtk_widget_class_bind_template_child(widget_class, HdWeaveWords, placeholder);
    gtk_widget_class_bind_template_child(widget_class, HdWeaveWords, edit);
    gtk_widget_class_bind_template_child(widget_class, HdWeaveWords, editing);
    gtk_widget_class_bind_template_child(widget_class, HdWeaveWords, editor_place);
    gtk_widget_class_bind_template_callback(widget_class, on_suggestion);
    gtk_widget_class_bind_template_callback(widget_class, on_edit);
    gtk_widget_class_bind_template_callback(widget_class, on_done);
    gtk_widget_class_bind_template_callback(widget_class, on_key);
    gtk_widget_class_bind_template_callback(widget_class, on_clause_pointed);
    gtk_widget_class_bind_template_callback(widget_class, on_clause_picked);
}

static void hd_weave_words_init(HdWeaveWords *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
