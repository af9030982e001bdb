#include "combinations-page.h"

#include <glib/gi18n-lib.h>

#include "combinations.h"
#include "hidden-numbers.h"
#include "mix.h"
#include "mixing-bench.h"
#include "pieces.h"
#include "wrap-box.h"

/* Beyond these the page would be slow to open and of no use to read; the bench has the rest. */
enum { MOST_PAIRED = 12, MOST_FORMS = 24, MOST_CHIPS = 40, MOST_CAPTIONED = 6 };

/* A button that puts something on the bench. */
typedef struct {
    HdCombination combination;
    guint lead;
    GtkWidget *button;
    GtkWidget *caption; /* may be NULL */
} Choice;

struct _HdCombinationsPage {
    HdView parent_instance;
    HdRulebook *rulebook; /* what the buttons were made for */
    gboolean hides_numbers, pairs;
    GArray *choices; /* Choice */

    AdwLeaflet *leaflet;
    GtkWidget *back, *way_in, *keys, *more_heading;
    GtkLabel *heading, *invitation, *known_key;
    GtkGrid *matrix;
    GtkBox *more;
    HdMixingBench *bench;
};

G_DEFINE_FINAL_TYPE(HdCombinationsPage, hd_combinations_page, HD_TYPE_VIEW)

static Choice *choice_at(HdCombinationsPage *self, guint i)
{
    return &g_array_index(self->choices, Choice, i);
}

static void on_chosen(HdCombinationsPage *self, GtkWidget *button)
{
    const HdSetup *setup = hd_document_get_setup(hd_view_get_document(HD_VIEW(self)));
    for (guint i = 0; i < self->choices->len; i++)
        if (choice_at(self, i)->button == button)
            hd_mixing_bench_take(
                self->bench, hd_mix_new(setup, &choice_at(self, i)->combination, choice_at(self, i)->lead));
    adw_leaflet_set_visible_child(self->leaflet, GTK_WIDGET(self->bench));
}

static void on_back(HdCombinationsPage *self)
{
    adw_leaflet_set_visible_child(self->leaflet, self->way_in);
}

/* Where only one side fits, the cells have no room for words either. */
static void follow_folding(HdCombinationsPage *self)
{
    if (!self->rulebook || gtk_widget_in_destruction(GTK_WIDGET(self)))
        return;
    gboolean folded = adw_leaflet_get_folded(self->leaflet);
    gtk_widget_set_visible(self->back,
                           folded && adw_leaflet_get_visible_child(self->leaflet) != self->way_in);
    for (guint i = 0; i < self->choices->len; i++)
        if (choice_at(self, i)->caption)
            gtk_widget_set_visible(choice_at(self, i)->caption, !folded);
}

static void mark_chosen(HdCombinationsPage *self)
{
    const HdSetup *mix = hd_mixing_bench_get_mix(self->bench);
    HdCombination mixed = hd_mix_combination(mix);
    for (guint i = 0; i < self->choices->len; i++) {
        const Choice *choice = choice_at(self, i);
        gboolean leads = choice->lead == g_array_index(mix->weave->threads, HdThread, 0).element;
        hd_widget_set_class(choice->button, "chosen",
                            choice->combination.elements == mixed.elements &&
                                choice->combination.form == mixed.form &&
                                (leads || mix->weave->threads->len > 2));
    }
}

static void add_choice(HdCombinationsPage *self, Choice choice, const char *name, const char *line)
{
    g_autofree char *tip = g_strjoin("\n", name, line, NULL); /* ends early without a line */
    hd_widget_set_label(choice.button, name);
    hd_widget_set_tooltip(choice.button, tip);
    g_signal_connect_swapped(choice.button, "clicked", G_CALLBACK(on_chosen), self);
    g_array_append_val(self->choices, choice);
}

static GtkWidget *caption_new(const char *text, const char *css_class, int lines)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", lines > 1, "lines", lines,
                                    "justify", GTK_JUSTIFY_CENTER, "ellipsize", PANGO_ELLIPSIZE_END,
                                    "width-chars", 3, "max-width-chars", 3, NULL);
    gtk_widget_add_css_class(label, css_class);
    return label;
}

/* `column` is an element or, where the rulebook has forms, a form. */
static void add_cell(HdCombinationsPage *self, const HdSetup *setup, guint row, guint column)
{
    const HdField *forms = self->rulebook->plait.form;
    const HdChoices *elements = self->rulebook->elements;
    gboolean is_pair = !forms && self->pairs && column != row;
    Choice choice = {hd_combination_of(self->rulebook, 1U << row | (is_pair ? 1U << column : 0),
                                       forms ? &forms->choices->options[column] : NULL),
                     row};
    g_autoptr(HdSetup) mix = hd_mix_new(setup, &choice.combination, row);
    g_autofree char *line = hd_hidden_numbers_strip(setup->grimoire, hd_tr(choice.combination.line));
    GtkWidget *picture = g_object_new(GTK_TYPE_OVERLAY, "child", hd_emblem_new(mix, 20, HD_PICTURE_SMALL),
                                      "height-request", 40, "vexpand", TRUE, NULL);
    if (choice.combination.line && !choice.combination.suggested)
        gtk_overlay_add_overlay(GTK_OVERLAY(picture),
                                g_object_new(GTK_TYPE_LABEL, "label", "★", "halign", GTK_ALIGN_END, "valign",
                                             GTK_ALIGN_START, NULL));
    GtkBox *face = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_box_append(face, picture);
    if (!forms && elements->n_options <= MOST_CAPTIONED) {
        choice.caption = caption_new(line, "learn-caption", 3);
        gtk_box_append(face, choice.caption);
    }
    choice.button = g_object_new(GTK_TYPE_BUTTON, "child", face, "hexpand", TRUE, NULL);
    gtk_widget_add_css_class(choice.button, "learn-cell");
    /* Translators: the stronger of two elements, then the other */
    g_autofree char *name = is_pair ? g_strdup_printf(_("%s with %s"), hd_tr(elements->options[row].label),
                                                      hd_tr(elements->options[column].label))
                                    : hd_combination_name(self->rulebook, &choice.combination);
    add_choice(self, choice, name, line);
    gtk_grid_attach(self->matrix, choice.button, (int)column + 1, (int)row + 1, 1, 1);
}

static GtkWidget *header_new(const HdOption *option, gboolean of_row)
{
    GtkWidget *label = caption_new(hd_tr(option->label), "caption-heading", 1);
    if (of_row)
        g_object_set(label, "xalign", 0.0, "width-chars", 6, "max-width-chars", 13, NULL);
    hd_widget_set_tooltip(label, hd_tr(option->label));
    return label;
}

static void add_chips(HdCombinationsPage *self, const HdSetup *setup)
{
    guint n = 0;
    for (guint i = 0; self->pairs && i < self->rulebook->combinations->len && n < MOST_CHIPS; i++) {
        const HdCombination *combination = self->rulebook->combinations->pdata[i];
        guint32 but_one = combination->elements & (combination->elements - 1);
        if (!(self->rulebook->plait.form ? but_one : but_one & (but_one - 1)))
            continue;
        g_autofree char *name = hd_combination_name(self->rulebook, combination);
        g_autofree char *line = hd_hidden_numbers_strip(setup->grimoire, hd_tr(combination->line));
        GtkWidget *label =
            g_object_new(GTK_TYPE_LABEL, "label", line ? line : name, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
        Choice choice = {*combination, (guint)g_bit_nth_lsf(combination->elements, -1),
                         g_object_new(GTK_TYPE_BUTTON, "child", label, NULL)};
        gtk_widget_add_css_class(choice.button, "chip");
        add_choice(self, choice, name, line);
        gtk_box_append(self->more, choice.button);
        n++;
    }
    gtk_widget_set_visible(self->more_heading, n > 0);
}

static void build(HdCombinationsPage *self, const HdSetup *setup)
{
    const HdField *forms = self->rulebook->plait.form;
    const HdChoices *elements = self->rulebook->elements;
    guint n_rows = forms || !self->pairs ? elements->n_options : MIN(elements->n_options, MOST_PAIRED);
    guint n_columns = forms ? MIN(forms->choices->n_options, MOST_FORMS) : self->pairs ? n_rows : 1;
    g_array_set_size(self->choices, 0);
    hd_container_empty(self->matrix);
    hd_container_empty(self->more);
    for (guint column = 0; (forms || self->pairs) && column < n_columns; column++)
        gtk_grid_attach(self->matrix,
                        header_new(&(forms ? forms->choices : elements)->options[column], FALSE),
                        (int)column + 1, 0, 1, 1);
    for (guint row = 0; row < n_rows; row++) {
        gtk_grid_attach(self->matrix, header_new(&elements->options[row], TRUE), 0, (int)row + 1, 1, 1);
        for (guint column = 0; column < n_columns; column++)
            add_cell(self, setup, row, column);
    }
    add_chips(self, setup);
    gtk_label_set_text(self->heading, forms         ? _("Every Element in Every Form")
                                      : self->pairs ? _("Woven Together")
                                                    : _("The Elements"));
    gtk_label_set_text(self->invitation,
                       forms || !self->pairs
                           ? _("Choose one to put it on the bench.")
                           : _("Choose a pair to put it on the bench. The row’s element leads."));
    gtk_widget_set_visible(GTK_WIDGET(self->known_key), forms != NULL);
    gtk_widget_set_visible(gtk_widget_get_next_sibling(GTK_WIDGET(self->known_key)), forms != NULL);
    gtk_widget_set_visible(self->keys, forms || self->rulebook->combinations->len > 0);
    follow_folding(self);
}

static void mark_known(HdCombinationsPage *self, const HdSetup *setup)
{
    const HdChoices *forms = self->rulebook->plait.form->choices;
    g_autoptr(GArray) cells = hd_acquaintances_new(setup->grimoire, setup->caster);
    g_autofree char *key = g_strdup_printf(_("Known to %s"), setup->caster->name);
    gtk_label_set_text(self->known_key, key);
    for (guint i = 0; i < cells->len; i++) {
        HdAcquaintance cell = g_array_index(cells, HdAcquaintance, i);
        GtkWidget *button = gtk_grid_get_child_at(self->matrix, (int)(i % forms->n_options) + 1,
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

/* The bench starts on what the selected weave is made of, and then keeps its mix through any edit. */
static void refresh(HdView *view, HdDocument *document)
{
    HdCombinationsPage *self = HD_COMBINATIONS_PAGE(view);
    const HdSetup *setup = hd_document_get_setup(document);
    gboolean is_new = hd_follow_rulebook(&self->rulebook, document);
    gboolean hides_numbers = hd_grimoire_hides_numbers(setup->grimoire),
             pairs = hd_setup_max_threads(setup) > 1;
    if (is_new || hides_numbers != self->hides_numbers || pairs != self->pairs) {
        self->hides_numbers = hides_numbers;
        self->pairs = pairs;
        build(self, setup);
    }
    if (self->rulebook->plait.form)
        mark_known(self, setup);
    const HdSetup *like = is_new ? setup : hd_mixing_bench_get_mix(self->bench);
    hd_mixing_bench_take(self->bench, like->weave->threads->len > 0
                                          ? hd_mix_new_like(setup, like)
                                          : hd_mix_new(setup, &choice_at(self, 0)->combination, 0));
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
    g_type_ensure(HD_TYPE_MIXING_BENCH);
    g_type_ensure(HD_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/combinations-page.ui");
    gtk_widget_class_bind_template_child(widget_class, HdCombinationsPage, leaflet);
    gtk_widget_class_bind_template_child(widget_class, HdCombinationsPage, back);
    gtk_widget_class_bind_template_child(widget_class, HdCombinationsPage, way_in);
    gtk_widget_class_bind_template_child(widget_class, HdCombinationsPage, keys);
    gtk_widget_class_bind_template_child(widget_class, HdCombinationsPage, more_heading);
    gtk_widget_class_bind_template_child(widget_class, HdCombinationsPage, heading);
    gtk_widget_class_bind_template_child(widget_class, HdCombinationsPage, invitation);
    gtk_widget_class_bind_template_child(widget_class, HdCombinationsPage, known_key);
    gtk_widget_class_bind_template_child(widget_class, HdCombinationsPage, matrix);
    gtk_widget_class_bind_template_child(widget_class, HdCombinationsPage, more);
    gtk_widget_class_bind_template_child(widget_class, HdCombinationsPage, bench);
    gtk_widget_class_bind_template_callback(widget_class, on_back);
    gtk_widget_class_bind_template_callback(widget_class, follow_folding);
    gtk_widget_class_bind_template_callback(widget_class, mark_chosen);
}

static void hd_combinations_page_init(HdCombinationsPage *self)
{
    self->choices = g_array_new(FALSE, FALSE, sizeof(Choice));
    gtk_widget_init_template(GTK_WIDGET(self));
    hd_widget_follow(self, self->leaflet, "notify::folded", G_CALLBACK(follow_folding));
}
