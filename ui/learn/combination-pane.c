#include "combination-pane.h"

#include <glib/gi18n-lib.h>

#include "combinations.h"
#include "document.h"
#include "hidden-numbers.h"
#include "panels.h"
#include "pieces.h"

enum { MOST_WEAVES = 8 };

struct _HdCombinationPane {
    AdwBin parent_instance;
    HdCombination combination;

    GtkScrolledWindow *scroller;
    AdwBin *picture;
    GtkLabel *name, *line, *text, *more;
    GtkWidget *suggested;
    GtkListBox *weaves;
    GtkBox *parts;
};

G_DEFINE_FINAL_TYPE(HdCombinationPane, hd_combination_pane, ADW_TYPE_BIN)

static void go_to_weave(GtkWidget *widget, const char *action, GVariant *id)
{
    gtk_widget_activate_action(widget, "win.view", "s", "weave");
    hd_document_select(hd_document_of(widget), g_variant_get_uint32(id));
}

static void on_weave(HdCombinationPane *self)
{
    HdDocument *document = hd_document_of(GTK_WIDGET(self));
    g_autoptr(HdSetup) setup = hd_combination_setup(hd_document_get_setup(document), &self->combination);
    gtk_widget_activate_action(GTK_WIDGET(self), "win.view", "s", "weave");
    hd_document_edit(document, hd_grimoire_put_weave(setup->grimoire, setup->weave), _("Weave This"));
    if (hd_grimoire_weave_by_id(hd_document_get_grimoire(document), setup->weave->id))
        hd_document_select(document, setup->weave->id);
    else
        hd_document_toast(document, _("This grimoire has no room for another weave"));
}

static GtkWidget *weave_row_new(const HdGrimoire *grimoire, const HdWeave *weave)
{
    g_autoptr(HdSetup) setup = hd_setup_new(grimoire, weave, NULL, NULL);
    g_autoptr(HdReading) reading = hd_reading_new(setup, HD_READ_BRIEF, NULL);
    g_autofree char *summary = reading ? hd_summary_text(setup, reading) : NULL;
    AdwActionRow *row = hd_plain_row_new(weave->name, summary);
    GtkWidget *image = hd_plait_image_new(38, HD_PICTURE_SMALL);
    hd_plait_image_take_look(HD_PLAIT_IMAGE(image), hd_look_new(setup));
    adw_action_row_add_prefix(row, image);
    adw_action_row_add_suffix(row, gtk_image_new_from_icon_name("go-next-symbolic"));
    g_object_set(row, "activatable", TRUE, "title-lines", 2, "subtitle-lines", 2, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(row), "u", weave->id);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(row), "combination.go-to-weave");
    return GTK_WIDGET(row);
}

static void show_weaves(HdCombinationPane *self, const HdGrimoire *grimoire)
{
    g_autoptr(GPtrArray) weaves = hd_combination_weaves(grimoire, &self->combination);
    guint shown = MIN(weaves->len, MOST_WEAVES), left = weaves->len - shown;
    g_autofree char *more =
        g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "And %u more weave", "And %u more weaves", left), left);
    hd_container_empty(self->weaves);
    for (guint i = 0; i < shown; i++)
        gtk_list_box_append(self->weaves, weave_row_new(grimoire, weaves->pdata[i]));
    gtk_widget_set_visible(GTK_WIDGET(self->weaves), shown > 0);
    hd_label_show(self->more, left ? more : shown ? NULL : _("No weave uses this yet."));
}

static char *fit_to_show(HdCombinationPane *self, const char *text)
{
    return hd_hidden_numbers_strip(hd_document_get_grimoire(hd_document_of(GTK_WIDGET(self))), text);
}

static void add_part(HdCombinationPane *self, const char *heading, const char *whole)
{
    g_autofree char *text = fit_to_show(self, whole);
    if (!text || !*text)
        return;
    GtkWidget *label = hd_paragraph_new(heading, "heading");
    gtk_widget_set_margin_top(label, 6);
    gtk_box_append(self->parts, label);
    gtk_box_append(self->parts, hd_paragraph_new(text, "body"));
}

/* What a thread of the element can do as one of its fields rises. */
static void add_ladder(HdCombinationPane *self, const HdField *field, guint element)
{
    g_autoptr(GString) text = g_string_new(NULL);
    const HdMeaning *last = NULL;
    for (guint i = 0; field && i < field->n_meanings; i++) {
        const HdMeaning *meaning = &field->meanings[i];
        if (meaning->element >= 0 && meaning->element != (int)element)
            continue;
        g_autofree char *value = hd_field_show(field, meaning->value);
        if (last && last->value == meaning->value)
            g_string_append_printf(text, "; %s", hd_tr(meaning->text));
        else
            g_string_append_printf(text, "%s%s · %s", last ? "\n" : "", value, hd_tr(meaning->text));
        last = meaning;
    }
    if (last)
        add_part(self, hd_tr(field->label), text->str);
}

static void show_parts(HdCombinationPane *self, const HdRulebook *rulebook, const HdWeave *weave)
{
    const HdOption *form = self->combination.form;
    hd_container_empty(self->parts);
    for (guint i = 0; i < weave->threads->len; i++) {
        guint index = g_array_index(weave->threads, HdThread, i).element;
        const HdOption *element = &rulebook->elements->options[index];
        if (form || weave->threads->len > 1) {
            add_part(self, hd_tr(element->label), hd_tr(element->meaning));
            continue;
        }
        if (!self->combination.line)
            hd_label_show(self->line, hd_tr(element->meaning));
        add_ladder(self, rulebook->plait.strength, index);
        add_ladder(self, rulebook->plait.skill, index);
    }
    if (form)
        add_part(self, hd_tr(form->label), hd_tr(form->meaning));
}

void hd_combination_pane_show(HdCombinationPane *self, const HdSetup *setup, const HdCombination *combination)
{
    g_autoptr(HdSetup) example = hd_combination_setup(setup, combination);
    if (combination->elements != self->combination.elements || combination->form != self->combination.form)
        gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
    self->combination = *combination;
    adw_bin_set_child(self->picture, hd_emblem_new(example, 190, HD_PICTURE_GROUND));
    hd_label_show(self->name, example->weave->name);
    hd_label_show(self->line, hd_tr(combination->line));
    g_autofree char *text = fit_to_show(self, hd_tr(combination->text));
    hd_label_show(self->text, text);
    gtk_widget_set_visible(self->suggested, combination->suggested);
    show_weaves(self, setup->grimoire);
    show_parts(self, hd_grimoire_rulebook(setup->grimoire), example->weave);
}

static void hd_combination_pane_class_init(HdCombinationPaneClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/combination-pane.ui");
    gtk_widget_class_bind_template_child(widget_class, HdCombinationPane, scroller);
    gtk_widget_class_bind_template_child(widget_class, HdCombinationPane, picture);
    gtk_widget_class_bind_template_child(widget_class, HdCombinationPane, name);
    gtk_widget_class_bind_template_child(widget_class, HdCombinationPane, line);
    gtk_widget_class_bind_template_child(widget_class, HdCombinationPane, text);
    gtk_widget_class_bind_template_child(widget_class, HdCombinationPane, more);
    gtk_widget_class_bind_template_child(widget_class, HdCombinationPane, suggested);
    gtk_widget_class_bind_template_child(widget_class, HdCombinationPane, weaves);
    gtk_widget_class_bind_template_child(widget_class, HdCombinationPane, parts);
    gtk_widget_class_bind_template_callback(widget_class, on_weave);
    gtk_widget_class_install_action(widget_class, "combination.go-to-weave", "u", go_to_weave);
}

static void hd_combination_pane_init(HdCombinationPane *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
