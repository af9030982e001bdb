#include "why-view.h"

#include <glib/gi18n-lib.h>

#include "answer.h"
#include "format.h"
#include "helps.h"
#include "job.h"
#include "pieces.h"
#include "term-tips.h"
#include "trial.h"

enum { VALUE_CHARS = 10 };

struct _HdWhyView {
    HdView parent_instance;
    char *question;
    GPtrArray *trail; /* HdWhy, from the figure asked about to the one on show */
    HdSetup *setup;   /* what the trail was worked out for */
    int most_height;
    HdJob *search;
    GPtrArray *offered; /* HdHelp, as `helps` shows them; may be NULL */

    GtkExpander *fold;
    GtkWidget *content, *helping, *back, *terms_heading, *odds_heading;
    GtkScrolledWindow *scroller;
    GtkLabel *path, *label, *value, *answer, *help, *blockers;
    GtkGrid *odds;
    GtkBox *formula, *badges, *rulings;
    GtkListBox *terms, *helps;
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
    GtkBox *end = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4));
    GtkWidget *value = hd_paragraph_new(term->value, "heading");
    gboolean wraps = g_utf8_strlen(term->value, -1) > VALUE_CHARS;
    g_object_set(value, "xalign", 1.0, "justify", GTK_JUSTIFY_RIGHT, "wrap", wraps, "width-chars",
                 wraps ? VALUE_CHARS : -1, "max-width-chars", wraps ? VALUE_CHARS : -1, NULL);
    if (term->ruled || term->house_ruled) {
        GtkWidget *mark =
            hd_badge_new(term->house_ruled ? _("house") : "§", term->house_ruled ? "house" : "ruling");
        hd_widget_set_tooltip(mark, term->house_ruled ? _("House rule changed") : _("Ruling"));
        gtk_box_append(end, mark);
    }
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

/* A scrolled window would ask how tall its text is on one endless line. */
static void fit_height(HdWhyView *self)
{
    int width = 0, least_width = 0, height = 0;
    gtk_widget_get_size_request(GTK_WIDGET(self), &width, NULL);
    gtk_widget_measure(self->content, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
    gtk_widget_measure(self->content, GTK_ORIENTATION_VERTICAL, MAX(width, least_width), NULL, &height, NULL,
                       NULL);
    gtk_scrolled_window_set_min_content_height(self->scroller, MIN(height, self->most_height));
    /* Not every parent lays its popovers out again when they grow. */
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        gtk_popover_present(GTK_POPOVER(gtk_widget_get_native(GTK_WIDGET(self))));
}

static void show_answer(HdWhyView *self, const HdWhy *why)
{
    HdAnswer answer = hd_answer(self->setup, why);
    g_autofree char *text = answer.text;
    /* An answer that only repeats the heading is left out, unless a card promised one. */
    gboolean needless = answer.is_bare &&
                        (self->trail->len > 1 || !hd_subject_card(hd_grimoire_rulebook(self->setup->grimoire),
                                                                  why->term.subject, &(HdPlace){0}));
    hd_label_show(self->answer, needless ? NULL : text);
    hd_terms_underline(self->answer);
    if (needless)
        gtk_expander_set_expanded(self->fold, TRUE);
    gtk_widget_set_visible(self->helping, self->trail->len == 1 && self->offered && self->offered->len > 0);
}

static void show(HdWhyView *self)
{
    const HdWhy *why = on_show(self);
    show_answer(self, why);
    show_path(self);
    show_blockers(self);
    hd_label_show(self->label, why->term.label);
    hd_label_show(self->value, why->term.value);
    show_formula(self, why);
    show_odds(self, why->odds);
    hd_label_show(self->help, why->help);
    hd_container_empty(self->badges);
    add_badges(self->badges, &why->term);
    gtk_widget_set_visible(GTK_WIDGET(self->badges),
                           gtk_widget_get_first_child(GTK_WIDGET(self->badges)) != NULL);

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
    fit_height(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->fold));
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
        hd_label_show(self->answer, error->message);
        fit_height(self);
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

/* What would help */

typedef struct {
    HdSetup *setup;
    HdPlace card;
} Search;

static void search_free(gpointer search)
{
    hd_setup_free(((Search *)search)->setup);
    g_free(search);
}

static gpointer find_helps(gpointer input, HdProgress progress, GError **error)
{
    const Search *search = input;
    return hd_helps_search(search->setup, search->card, progress.cancellable, error);
}

static GtkWidget *help_row_new(const HdHelp *help)
{
    AdwActionRow *row =
        hd_plain_row_new(help->words, help->sides & HD_SIDE_CASTER ? _("Changes the caster") : NULL);
    GtkWidget *result = g_object_new(GTK_TYPE_LABEL, "label", help->result, NULL);
    gtk_widget_add_css_class(result, "why-result");
    adw_action_row_add_suffix(row, result);
    gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), TRUE);
    hd_widget_set_tooltip(row, _("Make This Change"));
    return GTK_WIDGET(row);
}

static void on_helps_found(gpointer owner, gpointer helps, const GError *error, gpointer input)
{
    HdWhyView *self = owner;
    const HdLesson *lesson = hd_document_get_lesson(hd_view_get_document(HD_VIEW(self)));
    g_autoptr(HdTrial) trial =
        lesson ? hd_trial_new(hd_grimoire_rulebook(self->setup->grimoire), lesson, NULL) : NULL;
    g_clear_pointer(&self->offered, g_ptr_array_unref);
    self->offered = helps;
    hd_container_empty(self->helps);
    for (guint i = 0; helps && i < self->offered->len;) {
        const HdHelp *help = self->offered->pdata[i];
        if (trial && !hd_trial_allows(trial, self->setup, help->setup)) {
            g_ptr_array_remove_index(self->offered, i);
            continue;
        }
        gtk_list_box_append(self->helps, help_row_new(help));
        i++;
    }
    gtk_widget_set_visible(self->helping, helps && self->offered->len > 0 && self->trail->len == 1);
    fit_height(self);
}

static void look_for_help(HdWhyView *self, HdSubject subject)
{
    static const HdJobKind finding = {find_helps, on_helps_found, search_free,
                                      (GDestroyNotify)g_ptr_array_unref};
    Search search = {0};
    if (!hd_subject_card(hd_grimoire_rulebook(self->setup->grimoire), subject, &search.card))
        return;
    search.setup = hd_setup_copy(self->setup);
    hd_job_start(&self->search, &finding, self, g_memdup2(&search, sizeof search));
}

static void on_help_activated(HdWhyView *self, GtkListBoxRow *row)
{
    /* During a search the rows are those of the cast as it was. */
    if (self->search)
        return;
    const HdHelp *help = self->offered->pdata[gtk_list_box_row_get_index(row)];
    HdDocument *document = hd_view_get_document(HD_VIEW(self));
    g_autofree char *words = g_strdelimit(g_strdup(help->words), "\n", ' ');
    hd_document_edit(document, hd_setup_commit(help->setup), words);
    hd_document_toast_undo(document, words);
}

static void refresh(HdView *view, HdDocument *document)
{
    HdWhyView *self = HD_WHY_VIEW(view);
    const HdSetup *setup = hd_document_get_setup(document);
    if (hd_grimoire_hides_numbers(setup->grimoire) ||
        (self->setup &&
         hd_grimoire_rulebook(self->setup->grimoire) != hd_grimoire_rulebook(setup->grimoire))) {
        gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_native(GTK_WIDGET(self))));
        return;
    }
    /* Saving tells of a change too, and must not lose the reader's place. */
    if (self->setup && self->setup->grimoire == setup->grimoire && self->setup->weave == setup->weave &&
        self->setup->caster == setup->caster)
        return;
    g_ptr_array_set_size(self->trail, 0);
    g_clear_pointer(&self->setup, hd_setup_free);
    self->setup = hd_setup_copy(setup);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "why.back", FALSE);
    hd_container_empty(self->terms);
    HdSubject subject;
    if (!hd_subject_find(hd_grimoire_rulebook(setup->grimoire), self->question, &subject))
        return;
    follow(self, subject);
    look_for_help(self, subject);
}

static void finalize(GObject *object)
{
    HdWhyView *self = HD_WHY_VIEW(object);
    g_ptr_array_unref(self->trail);
    g_clear_pointer(&self->offered, g_ptr_array_unref);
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
    gtk_widget_class_bind_template_child(widget_class, HdWhyView, fold);
    gtk_widget_class_bind_template_child(widget_class, HdWhyView, helping);
    gtk_widget_class_bind_template_child(widget_class, HdWhyView, helps);
    gtk_widget_class_bind_template_child(widget_class, HdWhyView, answer);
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
    gtk_widget_class_bind_template_child(widget_class, HdWhyView, content);
    gtk_widget_class_bind_template_callback(widget_class, fit_height);
    gtk_widget_class_bind_template_callback(widget_class, on_term_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_help_activated);
    gtk_widget_class_install_action(widget_class, "why.back", NULL, go_back);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Left, GDK_ALT_MASK, "why.back", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_BackSpace, 0, "why.back", NULL);
}

static void hd_why_view_init(HdWhyView *self)
{
    self->trail = g_ptr_array_new_with_free_func((GDestroyNotify)hd_why_free);
    gtk_widget_init_template(GTK_WIDGET(self));
}

void hd_why_view_ask(HdWhyView *self, const char *question, int width, int height)
{
    self->question = g_strdup(question);
    gtk_widget_set_size_request(GTK_WIDGET(self), width, -1);
    self->most_height = height;
    refresh(HD_VIEW(self), hd_view_get_document(HD_VIEW(self)));
}
