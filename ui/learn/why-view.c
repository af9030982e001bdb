#include "why-view.h"

#include <glib/gi18n-lib.h>

#include "format.h"
#include "pieces.h"
#include "why.h"

enum { VALUE_CHARS = 26 };

struct _HdWhyView {
    HdView parent_instance;
    char *question;
    GPtrArray *trail; /* HdWhy, from the figure asked about to the one on show */
    HdSetup *setup;   /* what the trail was worked out for */

    AdwWindowTitle *title;
    GtkWidget *back, *terms_heading, *odds_heading;
    GtkScrolledWindow *scroller;
    GtkLabel *path, *label, *value, *help, *blockers;
    GtkGrid *odds;
    GtkBox *formula, *badges, *rulings;
    GtkListBox *terms;
};

G_DEFINE_FINAL_TYPE(HdWhyView, hd_why_view, HD_TYPE_VIEW)

static const HdWhy *on_show(HdWhyView *self)
{
    return self->trail->pdata[self->trail->len - 1];
}

static void add_badges(GtkBox *box, const HdTerm *term)
{
    if (term->ruled)
        gtk_box_append(box, hd_badge_new(_("Ruling"), "ruling"));
    if (term->house_ruled)
        gtk_box_append(box, hd_badge_new(_("House rule changed"), "house"));
    else if (term->house_rule)
        gtk_box_append(box, hd_badge_new(_("House rule"), NULL));
}

static const char *source_of(const HdField *field)
{
    switch (field->list ? field->list->owner : field->owner) {
    case HD_OWNER_WEAVE:
    case HD_OWNER_THREAD:
        return _("From the weave");
    case HD_OWNER_SCENE:
        return _("From the scene");
    case HD_OWNER_HOUSE:
        return _("From the rules");
    default:
        return _("From the caster");
    }
}

static GtkWidget *term_row_new(const HdTerm *term)
{
    const HdField *field = term->subject.figure ? NULL : term->subject.field.field;
    AdwActionRow *row = hd_plain_row_new(term->label, field ? source_of(field) : term->summary);
    GtkBox *end = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
    GtkWidget *value = hd_paragraph_new(term->value, "heading");
    gboolean wraps = g_utf8_strlen(term->value, -1) > VALUE_CHARS;
    g_object_set(value, "xalign", 1.0, "justify", GTK_JUSTIFY_RIGHT, "wrap", wraps, "width-chars",
                 wraps ? VALUE_CHARS : -1, "max-width-chars", wraps ? VALUE_CHARS : -1, NULL);
    add_badges(end, term);
    gtk_box_append(end, value);
    gtk_box_append(end, g_object_new(GTK_TYPE_IMAGE, "icon-name", term->opens ? "go-next-symbolic" : NULL,
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    adw_action_row_add_suffix(row, GTK_WIDGET(end));
    gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), term->opens);
    return GTK_WIDGET(row);
}

static void show_path(HdWhyView *self)
{
    g_autoptr(GString) path = g_string_new(NULL);
    for (guint i = 0; i + 1 < self->trail->len; i++)
        g_string_append_printf(path, "%s › ", ((HdWhy *)self->trail->pdata[i])->term.label);
    hd_label_show(self->path, path->str);
    gtk_widget_set_visible(self->back, self->trail->len > 1);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "why.back", self->trail->len > 1);
}

static gboolean is_letter(const char *at)
{
    return at && g_unichar_isalnum(g_utf8_get_char(at));
}

/* The terms are in bold, which parts them from the words that join them. */
static GtkWidget *line_new(const char *text, const GArray *terms, const char *css_class)
{
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    for (guint i = 0; i < terms->len; i++) {
        const char *mention = g_array_index(terms, HdTerm, i).mention;
        for (const char *at = text; *mention && (at = strstr(at, mention)); at += strlen(mention)) {
            if (is_letter(g_utf8_find_prev_char(text, at)) || is_letter(at + strlen(mention)))
                continue;
            PangoAttribute *bold = pango_attr_weight_new(PANGO_WEIGHT_BOLD);
            bold->start_index = (guint)(at - text);
            bold->end_index = bold->start_index + (guint)strlen(mention);
            /* A value stays on the line of its name. */
            const char *space = strrchr(mention, ' ');
            if (space && space > mention) {
                PangoAttribute *whole = pango_attr_allow_breaks_new(FALSE);
                whole->start_index = bold->start_index + (guint)(g_utf8_prev_char(space) - mention);
                whole->end_index = bold->end_index;
                pango_attr_list_insert(attributes, whole);
            }
            pango_attr_list_insert(attributes, bold);
        }
    }
    GtkWidget *line = hd_paragraph_new(text, css_class);
    gtk_label_set_attributes(GTK_LABEL(line), attributes);
    return line;
}

static void add_aside(GtkBox *formula, const char *heading, char **lines, const GArray *terms)
{
    if (*lines)
        gtk_box_append(formula, hd_paragraph_new(heading, "learn-aside"));
    for (; *lines; lines++)
        gtk_box_append(formula, line_new(*lines, terms, NULL));
}

static void show_formula(HdWhyView *self, const HdWhy *why)
{
    hd_container_empty(self->formula);
    g_auto(GStrv) cases = g_strsplit(why->words, "\n", -1);
    for (char **line = cases; *line; line++)
        gtk_box_append(self->formula, line_new(*line, why->terms, "learn-words"));
    add_aside(self->formula, _("Because"), why->reasons, why->terms);
    add_aside(self->formula, _("Where"), why->workings, why->terms);
}

static void show_odds(HdWhyView *self, const GArray *all)
{
    g_autofree double *shares = g_new0(double, all->len + 1);
    for (guint i = 0; i < all->len; i++)
        shares[i] = g_array_index(all, HdOdds, i).chance;
    g_auto(GStrv) chances = hd_format_shares(shares, all->len, 1);
    hd_container_empty(self->odds);
    for (int i = 0; i < (int)all->len; i++) {
        const HdOdds *odds = &g_array_index(all, HdOdds, i);
        GtkWidget *bar = g_object_new(GTK_TYPE_PROGRESS_BAR, "fraction", odds->chance, "hexpand", TRUE,
                                      "valign", GTK_ALIGN_CENTER, NULL);
        hd_widget_set_label(bar, odds->label);
        gtk_grid_attach(self->odds, hd_paragraph_new(odds->label, NULL), 0, i, 1, 1);
        gtk_grid_attach(self->odds, bar, 1, i, 1, 1);
        gtk_grid_attach(self->odds, g_object_new(GTK_TYPE_LABEL, "label", chances[i], "xalign", 1.0, NULL), 2,
                        i, 1, 1);
    }
    gtk_widget_set_visible(self->odds_heading, all->len > 0);
    gtk_widget_set_visible(GTK_WIDGET(self->odds), all->len > 0);
}

/* Whoever asks about a blocked weave wants first to know what blocks it. */
static void show_blockers(HdWhyView *self)
{
    g_autoptr(HdReading) reading =
        self->trail->len == 1 ? hd_reading_new(self->setup, HD_READ_BRIEF, NULL) : NULL;
    g_autofree char *blockers = reading ? hd_blockers_text(reading, "\n") : NULL;
    hd_label_show(self->blockers, blockers);
}

static void show(HdWhyView *self)
{
    const HdWhy *why = on_show(self);
    show_path(self);
    show_blockers(self);
    hd_label_show(self->label, why->term.label);
    hd_label_show(self->value, why->term.value);
    show_formula(self, why);
    show_odds(self, why->odds);
    hd_label_show(self->help, why->help);
    hd_container_empty(self->badges);
    add_badges(self->badges, &why->term);

    hd_container_empty(self->terms);
    for (guint i = 0; i < why->terms->len; i++)
        gtk_list_box_append(self->terms, term_row_new(&g_array_index(why->terms, HdTerm, i)));
    gtk_widget_set_visible(self->terms_heading, why->terms->len > 0);
    gtk_widget_set_visible(GTK_WIDGET(self->terms), why->terms->len > 0);

    hd_container_empty(self->rulings);
    for (guint i = 0; i < why->rulings->len; i++) {
        const HdRuling *ruling = why->rulings->pdata[i];
        gtk_box_append(self->rulings,
                       hd_titled_text_new(hd_tr(ruling->label), hd_tr(ruling->text), _("Ruling")));
    }
    gtk_widget_grab_focus(GTK_WIDGET(self->scroller));
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
}

static void follow(HdWhyView *self, HdSubject subject)
{
    g_autoptr(GError) error = NULL;
    HdWhy *why = hd_why_new(self->setup, subject, &error);
    if (why) {
        g_ptr_array_add(self->trail, why);
        show(self);
    } else {
        hd_label_show(self->help, error->message);
    }
}

static void on_term_activated(HdWhyView *self, GtkListBoxRow *row)
{
    follow(self, g_array_index(on_show(self)->terms, HdTerm, gtk_list_box_row_get_index(row)).subject);
}

static void go_back(GtkWidget *widget, const char *action, GVariant *parameter)
{
    HdWhyView *self = HD_WHY_VIEW(widget);
    g_ptr_array_remove_index(self->trail, self->trail->len - 1);
    show(self);
}

static void refresh(HdView *view, HdDocument *document)
{
    HdWhyView *self = HD_WHY_VIEW(view);
    const HdSetup *setup = hd_document_get_setup(document);
    if (self->setup && hd_grimoire_rulebook(self->setup->grimoire) != hd_grimoire_rulebook(setup->grimoire)) {
        hd_close_window_of(self);
        return;
    }
    /* Saving tells of a change too, and must not lose the reader's place. */
    if (self->setup && self->setup->grimoire == setup->grimoire && self->setup->weave == setup->weave &&
        self->setup->caster == setup->caster)
        return;
    g_ptr_array_set_size(self->trail, 0);
    g_clear_pointer(&self->setup, hd_setup_free);
    self->setup = hd_setup_copy(setup);
    g_autofree char *subtitle = hd_cast_title(setup);
    adw_window_title_set_subtitle(self->title, subtitle);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "why.back", FALSE);
    hd_container_empty(self->terms);
    HdSubject subject;
    if (hd_subject_find(hd_grimoire_rulebook(setup->grimoire), self->question, &subject))
        follow(self, subject);
}

static void finalize(GObject *object)
{
    HdWhyView *self = HD_WHY_VIEW(object);
    g_ptr_array_unref(self->trail);
    g_free(self->question);
    g_clear_pointer(&self->setup, hd_setup_free);
    G_OBJECT_CLASS(hd_why_view_parent_class)->finalize(object);
}

static void hd_why_view_class_init(HdWhyViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    HD_VIEW_CLASS(klass)->refresh = refresh;
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/why-view.ui");
    gtk_widget_class_bind_template_child(widget_class, HdWhyView, title);
    gtk_widget_class_bind_template_child(widget_class, HdWhyView, back);
    gtk_widget_class_bind_template_child(widget_class, HdWhyView, terms_heading);
    gtk_widget_class_bind_template_child(widget_class, HdWhyView, scroller);
    gtk_widget_class_bind_template_child(widget_class, HdWhyView, path);
    gtk_widget_class_bind_template_child(widget_class, HdWhyView, label);
    gtk_widget_class_bind_template_child(widget_class, HdWhyView, value);
    gtk_widget_class_bind_template_child(widget_class, HdWhyView, formula);
    gtk_widget_class_bind_template_child(widget_class, HdWhyView, odds_heading);
    gtk_widget_class_bind_template_child(widget_class, HdWhyView, odds);
    gtk_widget_class_bind_template_child(widget_class, HdWhyView, help);
    gtk_widget_class_bind_template_child(widget_class, HdWhyView, blockers);
    gtk_widget_class_bind_template_child(widget_class, HdWhyView, badges);
    gtk_widget_class_bind_template_child(widget_class, HdWhyView, rulings);
    gtk_widget_class_bind_template_child(widget_class, HdWhyView, terms);
    gtk_widget_class_bind_template_callback(widget_class, on_term_activated);
    gtk_widget_class_install_action(widget_class, "why.back", NULL, go_back);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Left, GDK_ALT_MASK, "why.back", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_BackSpace, 0, "why.back", NULL);
}

static void hd_why_view_init(HdWhyView *self)
{
    self->trail = g_ptr_array_new_with_free_func((GDestroyNotify)hd_why_free);
    gtk_widget_init_template(GTK_WIDGET(self));
}

HdWhyView *hd_why_view_new(const char *question)
{
    HdWhyView *self = g_object_new(HD_TYPE_WHY_VIEW, NULL);
    self->question = g_strdup(question);
    return self;
}
