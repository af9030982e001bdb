#include "mixing-bench.h"

#include <glib/gi18n-lib.h>

#include "change.h"
#include "combination-pane.h"
#include "mix.h"
#include "mixed-thread.h"
#include "panels.h"
#include "picker.h"
#include "pieces.h"
#include "sentence-label.h"
#include "sentence.h"
#include "spool-icon.h"
#include "wrap-box.h"

struct _HdMixingBench {
    AdwBin parent_instance;
    HdSetup *mix;

    HdPlaitImage *picture;
    HdSentenceLabel *sentence;
    GtkLabel *name, *summary;
    GtkBox *spools;
    HdPicker *form;
    GtkFlowBox *threads;
    GtkWidget *swap;
    HdCombinationPane *about;
};

G_DEFINE_FINAL_TYPE(HdMixingBench, hd_mixing_bench, ADW_TYPE_BIN)

static guint mixed;

/* Whoever is at the bench, any mix may be tried: it is the summary that says what they could not cast. */
static void show_stage(HdMixingBench *self)
{
    hd_plait_image_take_look(self->picture, hd_idea_look_new(self->mix));
    g_autofree char *name = hd_sentence_name(self->mix);
    hd_label_show(self->name, name);
    hd_sentence_label_show(self->sentence, self->mix);

    g_autoptr(HdReading) reading = hd_reading_new(self->mix, HD_READ_BRIEF, NULL);
    g_autofree char *summary = reading ? hd_summary_text(self->mix, reading) : NULL;
    /* Translators: a caster, then what a weave would be for them, such as "Power 6 · 94%" */
    g_autofree char *whose =
        summary ? g_strdup_printf(_("For %s: %s"), self->mix->caster->name, summary) : NULL;
    gtk_label_set_text(self->summary, whose ? whose : "");
}

static void show_form(HdMixingBench *self, const HdField *field, const HdOption *form)
{
    gtk_widget_set_visible(GTK_WIDGET(self->form), field != NULL);
    if (!field)
        return;
    g_autofree const char **labels = g_new0(const char *, field->choices->n_options + 1);
    for (guint i = 0; i < field->choices->n_options; i++)
        labels[i] = hd_tr(field->choices->options[i].label);
    hd_picker_show(self->form, labels, form ? (guint)(form - field->choices->options) : 0);
}

static void show(HdMixingBench *self)
{
    const HdRulebook *rulebook = hd_grimoire_rulebook(self->mix->grimoire);
    HdCombination combination = hd_mix_combination(self->mix);
    show_stage(self);
    show_form(self, rulebook->plait.form, combination.form);
    GtkWidget *spool = gtk_widget_get_first_child(GTK_WIDGET(self->spools));
    for (guint i = 0; spool; i++, spool = gtk_widget_get_next_sibling(spool)) {
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(spool), hd_set_has(combination.elements, i));
        hd_mixed_thread_show(HD_MIXED_THREAD(gtk_flow_box_get_child_at_index(self->threads, (int)i)),
                             self->mix);
    }
    gtk_widget_set_visible(self->swap, hd_setup_max_threads(self->mix) > 1);
    gtk_widget_set_sensitive(self->swap, self->mix->weave->threads->len > 1);
    hd_combination_pane_show(self->about, self->mix->grimoire, &combination);
    g_signal_emit(self, mixed, 0);
}

static void on_asked(HdMixingBench *self, const HdChange *change)
{
    g_free(hd_change_apply(change, self->mix));
    show(self);
}

static void on_form_picked(HdMixingBench *self, guint position)
{
    const HdField *field = hd_grimoire_rulebook(self->mix->grimoire)->plait.form;
    on_asked(self, &(HdChange){HD_CHANGE_FORM, .value = field->choices->options[position].value});
}

static void on_spool_clicked(HdMixingBench *self, GtkWidget *spool)
{
    guint element = hd_widget_get_position(spool);
    gboolean is_in = hd_weave_find_thread(self->mix->weave, element) >= 0;
    if (!hd_mix_toggle(self->mix, element))
        hd_document_toast(hd_document_of(spool),
                          is_in ? _("Pick another spool before you take out the last thread")
                                : _("These rules allow no more threads in one weave"));
    show(self);
}

static void on_swap(HdMixingBench *self)
{
    hd_mix_swap(self->mix);
    show(self);
}

static void on_weave(HdMixingBench *self)
{
    HdDocument *document = hd_document_of(GTK_WIDGET(self));
    g_autoptr(GArray) made = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GError) error = NULL;
    HdGrimoire *next = hd_mix_keep(self->mix, made, &error);
    if (!next) {
        hd_document_toast(document, error->message);
        return;
    }
    gtk_widget_activate_action(GTK_WIDGET(self), "win.view", "s", "weave");
    hd_document_edit(document, next, _("Weave This"));
    hd_document_select(document, g_array_index(made, guint, 0));
}

static void lay_out(HdMixingBench *self, HdRulebook *rulebook)
{
    hd_container_empty(self->spools);
    hd_container_empty(self->threads);
    for (guint i = 0; i < rulebook->elements->n_options; i++) {
        const char *label = hd_tr(rulebook->elements->options[i].label);
        GtkBox *face = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4));
        gtk_box_append(face, hd_spool_icon_new(rulebook, i, 24));
        gtk_box_append(face,
                       g_object_new(GTK_TYPE_LABEL, "label", label, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
        GtkWidget *spool = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", face, NULL);
        gtk_widget_add_css_class(spool, "mix-spool");
        hd_widget_set_label(spool, label);
        g_signal_connect_swapped(spool, "clicked", G_CALLBACK(on_spool_clicked), self);
        gtk_box_append(self->spools, spool);

        GtkWidget *thread = hd_mixed_thread_new(i);
        g_signal_connect_swapped(thread, "asked", G_CALLBACK(on_asked), self);
        gtk_flow_box_append(self->threads, thread);
    }
}

void hd_mixing_bench_take(HdMixingBench *self, HdSetup *mix)
{
    g_autoptr(HdSetup) old = self->mix;
    self->mix = mix;
    if (!old || hd_grimoire_rulebook(old->grimoire) != hd_grimoire_rulebook(mix->grimoire))
        lay_out(self, hd_grimoire_rulebook(mix->grimoire));
    show(self);
}

const HdSetup *hd_mixing_bench_get_mix(HdMixingBench *self)
{
    return self->mix;
}

static void finalize(GObject *object)
{
    g_clear_pointer(&HD_MIXING_BENCH(object)->mix, hd_setup_free);
    G_OBJECT_CLASS(hd_mixing_bench_parent_class)->finalize(object);
}

static void hd_mixing_bench_class_init(HdMixingBenchClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    mixed = g_signal_new("mixed", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                         G_TYPE_NONE, 0);
    g_type_ensure(HD_TYPE_COMBINATION_PANE);
    g_type_ensure(HD_TYPE_PICKER);
    g_type_ensure(HD_TYPE_PLAIT_IMAGE);
    g_type_ensure(HD_TYPE_SENTENCE_LABEL);
    g_type_ensure(HD_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/mixing-bench.ui");
    gtk_widget_class_bind_template_child(widget_class, HdMixingBench, picture);
    gtk_widget_class_bind_template_child(widget_class, HdMixingBench, sentence);
    gtk_widget_class_bind_template_child(widget_class, HdMixingBench, name);
    gtk_widget_class_bind_template_child(widget_class, HdMixingBench, summary);
    gtk_widget_class_bind_template_child(widget_class, HdMixingBench, spools);
    gtk_widget_class_bind_template_child(widget_class, HdMixingBench, form);
    gtk_widget_class_bind_template_child(widget_class, HdMixingBench, threads);
    gtk_widget_class_bind_template_child(widget_class, HdMixingBench, swap);
    gtk_widget_class_bind_template_child(widget_class, HdMixingBench, about);
    gtk_widget_class_bind_template_callback(widget_class, on_swap);
    gtk_widget_class_bind_template_callback(widget_class, on_weave);
}

static void hd_mixing_bench_init(HdMixingBench *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_object_set(adw_bin_get_child(ADW_BIN(self->sentence)), "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER,
                 NULL);
    g_signal_connect_swapped(self->form, "picked", G_CALLBACK(on_form_picked), self);
}
