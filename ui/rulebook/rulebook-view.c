#include "rulebook-view.h"

#include <glib/gi18n-lib.h>

#include "editing.h"
#include "job.h"
#include "panels.h"
#include "part-page.h"
#include "picker.h"
#include "plait-image.h"
#include "readout.h"
#include "sentence.h"

struct _HdRulebookView {
    HdView parent_instance;
    AdwFlap *sections_flap, *trial_flap;
    GtkListBox *sections;
    HdPartPage *page;
    HdPlaitImage *plait;
    HdPicker *weaves;
    HdReadout *readout;
    GtkWidget *sentence, *summary, *keep, *reading;
    GtkActionBar *bar;

    GtkWidget *n_failing; /* beside Examples */
    HdRulebook *checked;  /* whose examples that counts */
    HdJob *checking;
};

G_DEFINE_FINAL_TYPE(HdRulebookView, hd_rulebook_view, HD_TYPE_VIEW)

static void on_section(HdRulebookView *self, GtkListBoxRow *row)
{
    hd_part_page_open_section(self->page, &hd_rulebook_sections[gtk_list_box_row_get_index(row)]);
    if (adw_flap_get_folded(self->sections_flap))
        adw_flap_set_reveal_flap(self->sections_flap, FALSE);
}

static void on_moved(HdRulebookView *self)
{
    int position = (int)(hd_part_page_get_section(self->page) - hd_rulebook_sections);
    gtk_list_box_select_row(self->sections, gtk_list_box_get_row_at_index(self->sections, position));
}

static void on_weave_picked(HdRulebookView *self, guint position)
{
    HdDocument *document = hd_view_get_document(HD_VIEW(self));
    hd_document_select(document, hd_grimoire_weave(hd_document_get_grimoire(document), position)->id);
}

static void on_keep(HdRulebookView *self)
{
    HdDocument *document = hd_view_get_document(HD_VIEW(self));
    g_autoptr(HdRulebookSource) source = hd_editing_begin(document);
    g_autoptr(GError) error = NULL;
    HdPartPlace place;
    if (hd_example_keep(source, hd_document_get_setup(document), &place, &error) &&
        hd_editing_finish(document, source, _("Keep as an Example"), FALSE, &error))
        hd_part_page_open(self->page, place);
    else
        hd_editing_toast_fault(document, error);
}

static gpointer check_examples(gpointer rulebook, HdProgress progress, GError **error)
{
    return hd_example_failures(rulebook);
}

static void on_checked(gpointer owner, gpointer result, const GError *error, gpointer rulebook)
{
    g_autoptr(GPtrArray) failures = result;
    g_autofree char *count = failures && failures->len ? g_strdup_printf("%u", failures->len) : NULL;
    hd_label_show(HD_RULEBOOK_VIEW(owner)->n_failing, count);
}

static void count_failures(HdRulebookView *self, HdRulebook *rulebook)
{
    static const HdJobKind checking = {check_examples, on_checked, (GDestroyNotify)hd_rulebook_unref,
                                       (GDestroyNotify)g_ptr_array_unref};
    if (rulebook == self->checked)
        return;
    g_clear_pointer(&self->checked, hd_rulebook_unref);
    self->checked = hd_rulebook_ref(rulebook);
    hd_job_start(&self->checking, &checking, self, hd_rulebook_ref(rulebook));
}

static void show_summary(HdRulebookView *self)
{
    HdDocument *document = hd_view_get_document(HD_VIEW(self));
    if (!document || !adw_flap_get_folded(self->trial_flap))
        return;
    g_autoptr(HdReading) reading = hd_reading_new(hd_document_get_setup(document), HD_READ_BRIEF, NULL);
    g_autofree char *summary = reading ? hd_summary_text(hd_document_get_setup(document), reading) : NULL;
    hd_label_show(self->summary, summary ? summary : _("Reading"));
}

static void follow_folding(HdRulebookView *self)
{
    gtk_action_bar_set_revealed(self->bar, adw_flap_get_folded(self->sections_flap));
    gtk_widget_set_visible(self->reading, adw_flap_get_folded(self->trial_flap));
    show_summary(self);
}

static void hd_rulebook_view_refresh(HdView *view, HdDocument *document)
{
    HdRulebookView *self = HD_RULEBOOK_VIEW(view);
    const HdSetup *setup = hd_document_get_setup(document);
    g_autofree char *sentence = hd_sentence_text(setup, 0);
    hd_picker_show_weaves(self->weaves, setup);
    hd_plait_image_take_look(self->plait, hd_look_new(setup));
    hd_label_show(self->sentence, sentence);
    hd_widget_set_tooltip(self->sentence, sentence);
    hd_readout_show(self->readout, setup, NULL);
    gtk_widget_set_sensitive(self->keep, hd_document_get_weave(document) != NULL);
    show_summary(self);
    count_failures(self, hd_grimoire_rulebook(setup->grimoire));
}

static void hd_rulebook_view_finalize(GObject *object)
{
    g_clear_pointer(&HD_RULEBOOK_VIEW(object)->checked, hd_rulebook_unref);
    G_OBJECT_CLASS(hd_rulebook_view_parent_class)->finalize(object);
}

static void hd_rulebook_view_class_init(HdRulebookViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = hd_rulebook_view_finalize;
    HD_VIEW_CLASS(klass)->refresh = hd_rulebook_view_refresh;
    const GType placed[] = {HD_TYPE_PART_PAGE, HD_TYPE_PLAIT_IMAGE, HD_TYPE_PICKER, HD_TYPE_READOUT};
    for (guint i = 0; i < G_N_ELEMENTS(placed); i++)
        g_type_ensure(placed[i]);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/rulebook-view.ui");
    gtk_widget_class_bind_template_child(widget_class, HdRulebookView, sections_flap);
    gtk_widget_class_bind_template_child(widget_class, HdRulebookView, trial_flap);
    gtk_widget_class_bind_template_child(widget_class, HdRulebookView, sections);
    gtk_widget_class_bind_template_child(widget_class, HdRulebookView, page);
    gtk_widget_class_bind_template_child(widget_class, HdRulebookView, plait);
    gtk_widget_class_bind_template_child(widget_class, HdRulebookView, weaves);
    gtk_widget_class_bind_template_child(widget_class, HdRulebookView, readout);
    gtk_widget_class_bind_template_child(widget_class, HdRulebookView, sentence);
    gtk_widget_class_bind_template_child(widget_class, HdRulebookView, summary);
    gtk_widget_class_bind_template_child(widget_class, HdRulebookView, keep);
    gtk_widget_class_bind_template_child(widget_class, HdRulebookView, bar);
    gtk_widget_class_bind_template_child(widget_class, HdRulebookView, reading);
    gtk_widget_class_bind_template_callback(widget_class, on_section);
    gtk_widget_class_bind_template_callback(widget_class, on_moved);
    gtk_widget_class_bind_template_callback(widget_class, on_weave_picked);
    gtk_widget_class_bind_template_callback(widget_class, on_keep);
}

static void add_section(HdRulebookView *self, const HdRulebookSection *section)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
    gtk_box_append(GTK_BOX(box), gtk_image_new_from_icon_name(section->icon));
    gtk_box_append(GTK_BOX(box), gtk_label_new(_(section->title)));
    hd_widget_set_label(row, _(section->title));
    gtk_list_box_append(self->sections, row);
    if (!g_str_equal(section->id, "examples"))
        return;
    self->n_failing = g_object_new(GTK_TYPE_LABEL, "visible", FALSE, "valign", GTK_ALIGN_CENTER,
                                   "tooltip-text", _("Figures that are not as their examples expect"), NULL);
    gtk_widget_add_css_class(self->n_failing, "failing");
    gtk_box_append(GTK_BOX(box), self->n_failing);
}

static void hd_rulebook_view_init(HdRulebookView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (const HdRulebookSection *section = hd_rulebook_sections; section->id; section++)
        add_section(self, section);
    on_moved(self);
    hd_widget_follow(self, self->trial_flap, "notify::folded", G_CALLBACK(follow_folding));
    hd_widget_follow(self, self->sections_flap, "notify::folded", G_CALLBACK(follow_folding));
}
