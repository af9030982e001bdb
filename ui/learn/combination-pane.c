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
    HdGrimoire *grimoire;

    GtkLabel *line, *text, *more;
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

static GtkWidget *weave_row_new(HdViewpoint viewpoint, const HdGrimoire *grimoire, const HdWeave *weave)
{
    g_autoptr(HdSetup) setup = hd_viewpoint_setup(viewpoint, grimoire, weave, NULL);
    g_autoptr(HdReading) reading = hd_reading_new(setup, HD_READ_BRIEF, NULL);
    g_autofree char *summary = reading ? hd_summary_text(setup, reading) : NULL;
    AdwActionRow *row = hd_plain_row_new(weave->name, summary);
    GtkWidget *image = hd_plait_image_new(38, HD_PICTURE_SMALL);
    hd_plait_image_take_look(HD_PLAIT_IMAGE(image), hd_look_new(setup));
    adw_action_row_add_prefix(row, image);
    adw_action_row_add_suffix(row, gtk_image_new_from_icon_name("go-next-symbolic"));
    gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), TRUE);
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
    HdViewpoint viewpoint = hd_document_get_viewpoint(hd_document_of(GTK_WIDGET(self)));
    hd_container_empty(self->weaves);
    for (guint i = 0; i < shown; i++)
        gtk_list_box_append(self->weaves, weave_row_new(viewpoint, grimoire, weaves->pdata[i]));
    gtk_widget_set_visible(GTK_WIDGET(self->weaves), shown > 0);
    hd_label_show(self->more, left ? more : shown ? NULL : _("No weave uses this yet."));
}

static void add_part(HdCombinationPane *self, const char *heading, const char *whole)
{
    g_autofree char *text = hd_hidden_numbers_strip(self->grimoire, whole);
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

static void show_parts(HdCombinationPane *self, const HdRulebook *rulebook)
{
    const HdOption *form = self->combination.form;
    hd_container_empty(self->parts);
    for (guint i = 0; i < rulebook->elements->n_options; i++) {
        const HdOption *element = &rulebook->elements->options[i];
        if (hd_set_has(self->combination.elements, i))
            add_part(self, hd_tr(element->label), hd_tr(element->meaning));
        if (!form && self->combination.elements == 1U << i) {
            add_ladder(self, rulebook->plait.strength, i);
            add_ladder(self, rulebook->plait.skill, i);
        }
    }
    if (form)
        add_part(self, hd_tr(form->label), hd_tr(form->meaning));
}

void hd_combination_pane_show(HdCombinationPane *self, const HdGrimoire *grimoire,
                              const HdCombination *combination)
{
    if (grimoire == self->grimoire && combination->elements == self->combination.elements &&
        combination->form == self->combination.form)
        return;
    hd_grimoire_take(&self->grimoire, hd_grimoire_ref(grimoire));
    self->combination = *combination;
    g_autofree char *line = hd_hidden_numbers_strip(grimoire, hd_tr(combination->line));
    g_autofree char *text = hd_hidden_numbers_strip(grimoire, hd_tr(combination->text));
    hd_label_show(self->line, line);
    hd_label_show(self->text, text);
    gtk_widget_set_visible(self->suggested, combination->suggested);
    show_weaves(self, grimoire);
    show_parts(self, hd_grimoire_rulebook(grimoire));
}

static void finalize(GObject *object)
{
    g_clear_pointer(&HD_COMBINATION_PANE(object)->grimoire, hd_grimoire_unref);
    G_OBJECT_CLASS(hd_combination_pane_parent_class)->finalize(object);
}

static void hd_combination_pane_class_init(HdCombinationPaneClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/combination-pane.ui");
    gtk_widget_class_bind_template_child(widget_class, HdCombinationPane, line);
    gtk_widget_class_bind_template_child(widget_class, HdCombinationPane, text);
    gtk_widget_class_bind_template_child(widget_class, HdCombinationPane, more);
    gtk_widget_class_bind_template_child(widget_class, HdCombinationPane, suggested);
    gtk_widget_class_bind_template_child(widget_class, HdCombinationPane, weaves);
    gtk_widget_class_bind_template_child(widget_class, HdCombinationPane, parts);
    gtk_widget_class_install_action(widget_class, "combination.go-to-weave", "u", go_to_weave);
}

static void hd_combination_pane_init(HdCombinationPane *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
