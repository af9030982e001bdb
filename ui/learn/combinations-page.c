#include "combinations-page.h"

#include <glib/gi18n-lib.h>

#include "combination-pane.h"
#include "combinations.h"
#include "pieces.h"
#include "wrap-box.h"

/* Beyond these the page would be slow to open and of no use to read. */
enum { MOST_TILES = 400, MOST_FORMS = 24 };

typedef struct {
    HdCombination combination;
    GtkWidget *button;
} Choice;

struct _HdCombinationsPage {
    HdView parent_instance;
    HdRulebook *rulebook; /* what the buttons were made for */
    GArray *choices;      /* Choice */
    guint chosen;

    GtkWidget *spells_section, *together_section;
    GtkLabel *known_key;
    GtkGrid *spells;
    GtkFlowBox *elements, *together;
    HdCombinationPane *pane;
};

G_DEFINE_FINAL_TYPE(HdCombinationsPage, hd_combinations_page, HD_TYPE_VIEW)

static Choice *choice_at(HdCombinationsPage *self, guint i)
{
    return &g_array_index(self->choices, Choice, i);
}

static void show_chosen(HdCombinationsPage *self)
{
    hd_combination_pane_show(self->pane, hd_document_get_setup(hd_view_get_document(HD_VIEW(self))),
                             &choice_at(self, self->chosen)->combination);
}

static void on_toggled(HdCombinationsPage *self, GtkToggleButton *button)
{
    if (!gtk_toggle_button_get_active(button) || hd_view_is_refreshing(HD_VIEW(self)))
        return;
    for (guint i = 0; i < self->choices->len; i++)
        if (choice_at(self, i)->button == GTK_WIDGET(button))
            self->chosen = i;
    show_chosen(self);
}

static GtkWidget *add_choice(HdCombinationsPage *self, HdCombination combination, GtkWidget *face,
                             const char *css_class)
{
    g_autofree char *name = hd_combination_name(self->rulebook, &combination);
    GtkWidget *first = self->choices->len ? choice_at(self, 0)->button : NULL;
    Choice choice = {combination, g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", face, "group", first, NULL)};
    gtk_widget_add_css_class(choice.button, css_class);
    hd_widget_set_label(choice.button, name);
    g_signal_connect_swapped(choice.button, "toggled", G_CALLBACK(on_toggled), self);
    g_array_append_val(self->choices, choice);
    return choice.button;
}

static GtkWidget *caption_new(const char *text, const char *css_class)
{
    GtkWidget *label = hd_paragraph_new(text, css_class);
    g_object_set(label, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, "width-chars", 15, "max-width-chars",
                 15, "lines", 3, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    return label;
}

static void add_tile(HdCombinationsPage *self, GtkFlowBox *tiles, const HdSetup *setup,
                     HdCombination combination, const char *line)
{
    g_autoptr(HdSetup) example = hd_combination_setup(setup, &combination);
    GtkBox *face = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 3));
    gtk_box_append(face, hd_emblem_new(example, 84, HD_PICTURE_SMALL));
    gtk_box_append(face, caption_new(example->weave->name, "heading"));
    gtk_box_append(face, caption_new(hd_tr(line), "meaning"));
    if (combination.suggested) {
        GtkWidget *badge = hd_badge_new(_("Suggestion"), NULL);
        g_object_set(badge, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_END, "vexpand", TRUE, NULL);
        gtk_box_append(face, badge);
    }
    GtkWidget *button = add_choice(self, combination, GTK_WIDGET(face), "learn-tile");
    gtk_widget_add_css_class(button, "card");
    gtk_flow_box_append(tiles, g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable", FALSE,
                                            "vexpand", FALSE, NULL));
}

static GtkWidget *cell_new(HdCombinationsPage *self, const HdSetup *setup, HdCombination combination)
{
    g_autoptr(HdSetup) example = hd_combination_setup(setup, &combination);
    GtkWidget *face =
        g_object_new(GTK_TYPE_OVERLAY, "child", hd_emblem_new(example, 44, HD_PICTURE_SMALL), NULL);
    if (combination.line && !combination.suggested)
        gtk_overlay_add_overlay(GTK_OVERLAY(face),
                                g_object_new(GTK_TYPE_LABEL, "label", "★", "halign", GTK_ALIGN_END, "valign",
                                             GTK_ALIGN_END, NULL));
    GtkWidget *button = add_choice(self, combination, face, "learn-cell");
    g_autofree char *tip =
        g_strjoin("\n", example->weave->name, hd_tr(combination.line), NULL); /* ends early without a line */
    gtk_widget_set_tooltip_text(button, tip);
    gtk_widget_set_hexpand(button, TRUE);
    return button;
}

static void add_spells(HdCombinationsPage *self, const HdSetup *setup, const HdChoices *forms)
{
    const HdChoices *elements = self->rulebook->elements;
    guint n_forms = MIN(forms->n_options, MOST_FORMS);
    for (guint form = 0; form < n_forms; form++) {
        GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", hd_tr(forms->options[form].label),
                                        "tooltip-text", hd_tr(forms->options[form].meaning), "ellipsize",
                                        PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
        gtk_widget_add_css_class(label, "caption-heading");
        gtk_grid_attach(self->spells, label, (int)form + 1, 0, 1, 1);
    }
    for (guint i = 0; i < elements->n_options; i++) {
        GtkWidget *label =
            g_object_new(GTK_TYPE_LABEL, "label", hd_tr(elements->options[i].label), "tooltip-text",
                         hd_tr(elements->options[i].meaning), "xalign", 0.0, "margin-end", 6, NULL);
        gtk_widget_add_css_class(label, "caption-heading");
        gtk_grid_attach(self->spells, label, 0, (int)i + 1, 1, 1);
        for (guint form = 0; form < n_forms; form++) {
            HdCombination spell = hd_combination_of(self->rulebook, 1U << i, &forms->options[form]);
            gtk_grid_attach(self->spells, cell_new(self, setup, spell), (int)form + 1, (int)i + 1, 1, 1);
        }
    }
}

static void build(HdCombinationsPage *self, const HdSetup *setup)
{
    const HdRulebook *rulebook = self->rulebook;
    g_array_set_size(self->choices, 0);
    hd_container_empty(self->spells);
    hd_container_empty(self->elements);
    hd_container_empty(self->together);

    if (rulebook->plait.form)
        add_spells(self, setup, rulebook->plait.form->choices);
    for (guint i = 0; i < rulebook->elements->n_options; i++) {
        HdCombination alone = hd_combination_of(rulebook, 1U << i, NULL);
        add_tile(self, self->elements, setup, alone,
                 alone.line ? alone.line : rulebook->elements->options[i].meaning);
    }
    guint before = self->choices->len;
    for (guint i = 0; i < rulebook->combinations->len && self->choices->len < before + MOST_TILES; i++) {
        const HdCombination *combination = rulebook->combinations->pdata[i];
        if (combination->elements & (combination->elements - 1))
            add_tile(self, self->together, setup, *combination, combination->line);
    }
    gtk_widget_set_visible(self->spells_section, rulebook->plait.form != NULL);
    gtk_widget_set_visible(self->together_section, self->choices->len > before);
}

/* Starts on what the selected weave is made of. */
static void choose_like(HdCombinationsPage *self, const HdSetup *setup)
{
    self->chosen = 0;
    for (guint i = self->choices->len; i-- > 0;)
        if (hd_combination_is_in(&choice_at(self, i)->combination, setup->grimoire, setup->weave))
            self->chosen = i;
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(choice_at(self, self->chosen)->button), TRUE);
}

static void mark_known(HdCombinationsPage *self, const HdSetup *setup)
{
    const HdChoices *forms = self->rulebook->plait.form->choices;
    g_autoptr(GArray) cells = hd_acquaintances_new(setup->grimoire, setup->caster);
    g_autofree char *key = g_strdup_printf(_("Known to %s"), setup->caster->name);
    gtk_label_set_text(self->known_key, key);
    for (guint i = 0; i < cells->len; i++) {
        HdAcquaintance cell = g_array_index(cells, HdAcquaintance, i);
        GtkWidget *button = gtk_grid_get_child_at(self->spells, (int)(i % forms->n_options) + 1,
                                                  (int)(i / forms->n_options) + 1);
        if (!button)
            continue;
        hd_widget_set_class(button, "known", cell == HD_ACQUAINTANCE_KNOWN);
        hd_widget_set_class(button, "next", cell == HD_ACQUAINTANCE_NEXT);
        gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       cell == HD_ACQUAINTANCE_KNOWN  ? key
                                       : cell == HD_ACQUAINTANCE_NEXT ? _("One step away")
                                                                      : _("Not known"),
                                       -1);
    }
}

static void refresh(HdView *view, HdDocument *document)
{
    HdCombinationsPage *self = HD_COMBINATIONS_PAGE(view);
    const HdSetup *setup = hd_document_get_setup(document);
    if (hd_follow_rulebook(&self->rulebook, document)) {
        build(self, setup);
        choose_like(self, setup);
    }
    if (self->rulebook->plait.form)
        mark_known(self, setup);
    show_chosen(self);
}

static void finalize(GObject *object)
{
    HdCombinationsPage *self = HD_COMBINATIONS_PAGE(object);
    g_array_unref(self->choices);
    g_clear_pointer(&self->rulebook, hd_rulebook_unref);
    G_OBJECT_CLASS(hd_combinations_page_parent_class)->finalize(object);
}

static void hd_combinations_page_class_init(HdCombinationsPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    HD_VIEW_CLASS(klass)->refresh = refresh;
    g_type_ensure(HD_TYPE_COMBINATION_PANE);
    g_type_ensure(HD_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/combinations-page.ui");
    gtk_widget_class_bind_template_child(widget_class, HdCombinationsPage, spells_section);
    gtk_widget_class_bind_template_child(widget_class, HdCombinationsPage, together_section);
    gtk_widget_class_bind_template_child(widget_class, HdCombinationsPage, known_key);
    gtk_widget_class_bind_template_child(widget_class, HdCombinationsPage, spells);
    gtk_widget_class_bind_template_child(widget_class, HdCombinationsPage, elements);
    gtk_widget_class_bind_template_child(widget_class, HdCombinationsPage, together);
    gtk_widget_class_bind_template_child(widget_class, HdCombinationsPage, pane);
}

static void hd_combinations_page_init(HdCombinationsPage *self)
{
    self->choices = g_array_new(FALSE, FALSE, sizeof(Choice));
    gtk_widget_init_template(GTK_WIDGET(self));
}
