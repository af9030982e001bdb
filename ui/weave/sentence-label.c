#include "sentence-label.h"

#include <glib/gi18n-lib.h>

#include "sentence.h"
#include "upright.h"
#include "widgets.h"

#define QUESTION_COLOUR 0xecc877

typedef struct {
    guint start, end;
    int element;
    guint32 colour;
    gboolean asks;
} Run;

struct _HdSentenceLabel {
    AdwBin parent_instance;
    GtkLabel *label;
    GArray *runs; /* Run */
    int lit, pointed;
};

G_DEFINE_FINAL_TYPE(HdSentenceLabel, hd_sentence_label, ADW_TYPE_BIN)

static guint pointed_signal, picked_signal;

/* Far enough toward white that even a black thread's words can be read on the canvas. */
static guint16 pale(guint32 colour, int shift)
{
    return (guint16)(257 * (0.45 * (colour >> shift & 0xff) + 0.55 * 255));
}

static void add_attribute(PangoAttrList *list, const Run *run, PangoAttribute *attribute)
{
    attribute->start_index = run->start;
    attribute->end_index = run->end;
    pango_attr_list_insert(list, attribute);
}

static void colour_runs(HdSentenceLabel *self)
{
    g_autoptr(PangoAttrList) list = pango_attr_list_new();
    for (guint i = 0; i < self->runs->len; i++) {
        const Run *run = &g_array_index(self->runs, Run, i);
        guint16 red = pale(run->colour, 16), green = pale(run->colour, 8), blue = pale(run->colour, 0);
        add_attribute(list, run, pango_attr_foreground_new(red, green, blue));
        if (run->asks || run->element == self->lit)
            add_attribute(list, run, pango_attr_underline_new(PANGO_UNDERLINE_SINGLE));
        if (run->element == self->lit) {
            add_attribute(list, run, pango_attr_background_new(red, green, blue));
            add_attribute(list, run, pango_attr_background_alpha_new(G_MAXUINT16 / 5));
        }
    }
    gtk_label_set_attributes(self->label, list);
}

static void ask_for_a_cue(HdSentenceLabel *self, const HdWeave *weave, GString *text)
{
    for (guint i = 0; i < weave->threads->len; i++) {
        const HdThread *thread = &g_array_index(weave->threads, HdThread, i);
        if (thread->role != HD_ROLE_TRIGGER || thread->when)
            continue;
        Run run = {(guint)text->len + 1, 0, (int)thread->element, QUESTION_COLOUR, TRUE};
        /* Translators: asks for a trigger's condition */
        g_string_append_printf(text, " %s", _("When…?"));
        run.end = (guint)text->len;
        g_array_append_val(self->runs, run);
        return;
    }
}

void hd_sentence_label_show(HdSentenceLabel *self, const HdSetup *setup)
{
    const HdOption *elements = hd_grimoire_rulebook(setup->grimoire)->elements->options;
    g_autoptr(HdSentence) sentence = hd_sentence_new(setup, HD_SENTENCE_PLAIN);
    g_autoptr(GString) text = g_string_new(sentence->text);
    g_array_set_size(self->runs, 0);
    for (guint i = 0; i < sentence->clauses->len; i++) {
        const HdClause *clause = &g_array_index(sentence->clauses, HdClause, i);
        if (clause->element >= 0)
            g_array_append_vals(
                self->runs,
                &(Run){clause->start, clause->end, clause->element, elements[clause->element].colour}, 1);
    }
    ask_for_a_cue(self, setup->weave, text);
    hd_label_show(self->label, text->str);
    colour_runs(self);
}

void hd_sentence_label_light(HdSentenceLabel *self, int element)
{
    if (self->lit == element)
        return;
    self->lit = element;
    colour_runs(self);
}

static int element_at(HdSentenceLabel *self, double x, double y)
{
    int left = 0, top = 0, index = 0;
    gtk_label_get_layout_offsets(self->label, &left, &top);
    if (!pango_layout_xy_to_index(gtk_label_get_layout(self->label), pango_units_from_double(x - left),
                                  pango_units_from_double(y - top), &index, NULL))
        return -1;
    for (guint i = 0; i < self->runs->len; i++) {
        const Run *run = &g_array_index(self->runs, Run, i);
        if ((guint)index >= run->start && (guint)index < run->end)
            return run->element;
    }
    return -1;
}

static void point_at(HdSentenceLabel *self, int element)
{
    if (self->pointed == element)
        return;
    self->pointed = element;
    hd_sentence_label_light(self, element);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), element >= 0 ? "pointer" : NULL);
    g_signal_emit(self, pointed_signal, 0, element);
}

static void on_motion(HdSentenceLabel *self, double x, double y)
{
    point_at(self, element_at(self, x, y));
}

static void on_leave(HdSentenceLabel *self)
{
    point_at(self, -1);
}

static void on_released(HdSentenceLabel *self, int presses, double x, double y)
{
    int element = element_at(self, x, y);
    if (element >= 0)
        g_signal_emit(self, picked_signal, 0, element);
}

static void hd_sentence_label_finalize(GObject *object)
{
    g_array_unref(HD_SENTENCE_LABEL(object)->runs);
    G_OBJECT_CLASS(hd_sentence_label_parent_class)->finalize(object);
}

static void hd_sentence_label_class_init(HdSentenceLabelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = hd_sentence_label_finalize;
    pointed_signal = g_signal_new("pointed", HD_TYPE_SENTENCE_LABEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_INT);
    picked_signal = g_signal_new("picked", HD_TYPE_SENTENCE_LABEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_INT);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/sentence-label.ui");
    gtk_widget_class_bind_template_child(widget_class, HdSentenceLabel, label);
    gtk_widget_class_bind_template_callback(widget_class, on_motion);
    gtk_widget_class_bind_template_callback(widget_class, on_leave);
    gtk_widget_class_bind_template_callback(widget_class, on_released);
}

static void hd_sentence_label_init(HdSentenceLabel *self)
{
    self->runs = g_array_new(FALSE, FALSE, sizeof(Run));
    self->lit = self->pointed = -1;
    gtk_widget_init_template(GTK_WIDGET(self));
    hd_widget_set_upright(self->label);
}
