#include "reference-page.h"

#include <glib/gi18n-lib.h>

#include "hidden-numbers.h"
#include "panels.h"
#include "pieces.h"

struct _HdReferencePage {
    HdView parent_instance;
    HdRulebook *rulebook;
    HdGrimoire *shown; /* whose house rules the references follow */

    GtkLabel *name, *about, *credit;
    GtkBox *references, *terms, *rulings;
    GtkWidget *terms_section, *rulings_section;
};

G_DEFINE_FINAL_TYPE(HdReferencePage, hd_reference_page, HD_TYPE_VIEW)

static char *credit_text(const HdRulebook *rulebook)
{
    GString *text = g_string_new(NULL);
    if (rulebook->game)
        g_string_append_printf(text, _("Game: %s"), hd_tr(rulebook->game));
    if (rulebook->game && rulebook->credit)
        g_string_append_c(text, '\n');
    if (rulebook->credit)
        g_string_append_printf(text, _("Credit: %s"), hd_tr(rulebook->credit));
    return g_string_free(text, FALSE);
}

/* Returns whether hidden numbers left anything to add. */
static gboolean add_passage(GtkBox *box, const HdGrimoire *grimoire, const char *label, const char *text)
{
    g_autofree char *title = hd_hidden_numbers_strip(grimoire, hd_tr(label));
    g_autofree char *shown = hd_hidden_numbers_strip(grimoire, text);
    if (title && shown)
        gtk_box_append(box, hd_titled_text_new(title, shown, NULL));
    return title && shown;
}

static void refresh(HdView *view, HdDocument *document)
{
    HdReferencePage *self = HD_REFERENCE_PAGE(view);
    const HdGrimoire *grimoire = hd_document_get_grimoire(document);
    gboolean same_book = !hd_follow_rulebook(&self->rulebook, document);
    const HdRulebook *rulebook = self->rulebook;
    if (same_book && hd_grimoire_hides_numbers(grimoire) == hd_grimoire_hides_numbers(self->shown) &&
        hd_values_equal(hd_grimoire_house_rules(grimoire), hd_grimoire_house_rules(self->shown),
                        rulebook->fields[HD_OWNER_HOUSE].n))
        return;
    hd_grimoire_take(&self->shown, hd_grimoire_ref(grimoire));
    g_autofree char *credit = credit_text(rulebook);
    hd_label_show(self->name, hd_tr(rulebook->name));
    g_autofree char *about = hd_hidden_numbers_strip(grimoire, hd_tr(rulebook->about));
    hd_label_show(self->about, about);
    hd_label_show(self->credit, credit);

    hd_container_empty(self->references);
    for (guint i = 0; i < rulebook->references->len; i++) {
        const HdReference *reference = rulebook->references->pdata[i];
        g_autofree char *text = hd_reference_text(grimoire, reference);
        add_passage(self->references, grimoire, reference->label, text);
    }
    gboolean any_term = FALSE;
    hd_container_empty(self->terms);
    for (guint i = 0; i < rulebook->terms->len; i++) {
        const HdGameTerm *term = rulebook->terms->pdata[i];
        any_term |= add_passage(self->terms, grimoire, term->label, hd_tr(term->text));
    }
    gtk_widget_set_visible(self->terms_section, any_term);
    gboolean any_ruling = FALSE;
    hd_container_empty(self->rulings);
    for (guint i = 0; i < rulebook->rulings->len; i++) {
        const HdRuling *ruling = rulebook->rulings->pdata[i];
        any_ruling |= add_passage(self->rulings, grimoire, ruling->label, hd_tr(ruling->text));
    }
    gtk_widget_set_visible(self->rulings_section, any_ruling);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&HD_REFERENCE_PAGE(object)->rulebook, hd_rulebook_unref);
    g_clear_pointer(&HD_REFERENCE_PAGE(object)->shown, hd_grimoire_unref);
    G_OBJECT_CLASS(hd_reference_page_parent_class)->finalize(object);
}

static void hd_reference_page_class_init(HdReferencePageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    HD_VIEW_CLASS(klass)->refresh = refresh;
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/reference-page.ui");
    gtk_widget_class_bind_template_child(widget_class, HdReferencePage, name);
    gtk_widget_class_bind_template_child(widget_class, HdReferencePage, about);
    gtk_widget_class_bind_template_child(widget_class, HdReferencePage, credit);
    gtk_widget_class_bind_template_child(widget_class, HdReferencePage, references);
    gtk_widget_class_bind_template_child(widget_class, HdReferencePage, terms);
    gtk_widget_class_bind_template_child(widget_class, HdReferencePage, terms_section);
    gtk_widget_class_bind_template_child(widget_class, HdReferencePage, rulings);
    gtk_widget_class_bind_template_child(widget_class, HdReferencePage, rulings_section);
}

static void hd_reference_page_init(HdReferencePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
