#include "measure-editor.h"

#include <glib/gi18n-lib.h>

#include "balance-records.h"
#include "measure.h"
#include "text-field.h"
#include "widgets.h"

struct _HdMeasureEditor {
    HdView parent_instance;
    GtkEditable *formula, *name;
    GtkLabel *trial;
    GtkWidget *keep, *kept;
};

G_DEFINE_FINAL_TYPE(HdMeasureEditor, hd_measure_editor, HD_TYPE_VIEW)

static guint kept_signal;

static char *try_formula(const HdSetup *setup, const char *formula, gboolean *sound)
{
    g_autoptr(GError) error = NULL;
    HdMeasure measure;
    *sound = hd_measure_compile(hd_grimoire_rulebook(setup->grimoire), NULL, formula, &measure, &error);
    if (!*sound)
        return g_strdup(error->message);
    g_autofree char *value = hd_amount_show(hd_measure_ask(&measure, setup), hd_measure_is_chance(&measure));
    return g_strdup_printf(_("%s: %s"), setup->weave->name, value);
}

static void show_trial(HdMeasureEditor *self)
{
    const HdSetup *setup = hd_document_get_setup(hd_view_get_document(HD_VIEW(self)));
    const char *formula = gtk_editable_get_text(self->formula);
    gboolean sound = FALSE, blank = hd_text_is_blank(formula);
    g_autofree char *text = blank ? hd_measures_hint(setup->grimoire) : try_formula(setup, formula, &sound);
    gtk_label_set_text(self->trial, text);
    hd_widget_set_tone(self->trial, sound || blank ? HD_TONE_PLAIN : HD_TONE_BAD);
    gtk_widget_set_sensitive(self->keep, sound);
}

static void on_keep(HdMeasureEditor *self)
{
    HdDocument *document = hd_view_get_document(HD_VIEW(self));
    if (!gtk_widget_get_sensitive(self->keep))
        return;
    const char *formula = gtk_editable_get_text(self->formula), *typed = gtk_editable_get_text(self->name);
    g_autofree char *name = g_strstrip(g_strdup(hd_text_is_blank(typed) ? formula : typed));
    hd_document_edit(document, hd_grimoire_set_measure(hd_document_get_grimoire(document), name, formula),
                     _("Keep Measure"));
    gtk_editable_set_text(self->formula, "");
    gtk_editable_set_text(self->name, "");
    g_signal_emit(self, kept_signal, 0, name);
}

static const HdOwnMeasure *measure_of(HdMeasureEditor *self, GtkWidget *button)
{
    return hd_grimoire_measure(hd_document_get_grimoire(hd_view_get_document(HD_VIEW(self))),
                               hd_widget_get_position(gtk_widget_get_parent(button)));
}

static void on_edit(HdMeasureEditor *self, GtkWidget *button)
{
    gtk_editable_set_text(self->name, measure_of(self, button)->name);
    gtk_editable_set_text(self->formula, measure_of(self, button)->formula);
    gtk_widget_grab_focus(GTK_WIDGET(self->formula));
}

static void on_delete(HdMeasureEditor *self, GtkWidget *button)
{
    HdDocument *document = hd_view_get_document(HD_VIEW(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->formula));
    hd_document_edit(
        document,
        hd_grimoire_set_measure(hd_document_get_grimoire(document), measure_of(self, button)->name, NULL),
        _("Delete Measure"));
}

static void add_button(HdMeasureEditor *self, GtkWidget *row, const char *icon, char *label,
                       GCallback handler)
{
    GtkWidget *button = hd_icon_button_new(icon, label);
    g_signal_connect_swapped(button, "clicked", handler, self);
    gtk_box_append(GTK_BOX(row), button);
    g_free(label);
}

static void refresh(HdView *view, HdDocument *document)
{
    HdMeasureEditor *self = HD_MEASURE_EDITOR(view);
    const HdSetup *setup = hd_document_get_setup(document);
    hd_box_trim(self->kept, gtk_widget_get_first_child(self->kept));
    const HdOwnMeasure *own;
    for (guint i = 0; (own = hd_grimoire_measure(setup->grimoire, i)); i++) {
        gboolean sound;
        g_autofree char *trial = try_formula(setup, own->formula, &sound);
        g_autofree char *markup =
            g_markup_printf_escaped("<b>%s</b>\n<small>%s</small>", own->name, sound ? own->formula : trial);
        GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2), *label = hd_text_label_new(NULL);
        g_object_set(label, "use-markup", TRUE, "label", markup, "hexpand", TRUE, "max-width-chars", 28,
                     NULL);
        hd_widget_set_tone(label, sound ? HD_TONE_PLAIN : HD_TONE_BAD);
        gtk_box_append(GTK_BOX(row), label);
        add_button(self, row, "document-edit-symbolic", g_strdup_printf(_("Edit %s"), own->name),
                   G_CALLBACK(on_edit));
        add_button(self, row, "user-trash-symbolic", g_strdup_printf(_("Delete %s"), own->name),
                   G_CALLBACK(on_delete));
        gtk_box_append(GTK_BOX(self->kept), row);
    }
    show_trial(self);
}

static void hd_measure_editor_class_init(HdMeasureEditorClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    kept_signal = g_signal_new("kept", HD_TYPE_MEASURE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_STRING);
    HD_VIEW_CLASS(klass)->refresh = refresh;
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/measure-editor.ui");
    gtk_widget_class_bind_template_child(widget_class, HdMeasureEditor, formula);
    gtk_widget_class_bind_template_child(widget_class, HdMeasureEditor, name);
    gtk_widget_class_bind_template_child(widget_class, HdMeasureEditor, trial);
    gtk_widget_class_bind_template_child(widget_class, HdMeasureEditor, keep);
    gtk_widget_class_bind_template_child(widget_class, HdMeasureEditor, kept);
    gtk_widget_class_bind_template_callback(widget_class, show_trial);
    gtk_widget_class_bind_template_callback(widget_class, on_keep);
}

static void hd_measure_editor_init(HdMeasureEditor *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
