#include "term-tips.h"

#include "document.h"
#include "hidden-numbers.h"
#include "terms.h"
#include "widgets.h"

/* The byte of the label's text at a point of `widget`, or -1. */
static int index_at(GtkLabel *label, GtkWidget *widget, int x, int y)
{
    double label_x = 0, label_y = 0;
    int left = 0, top = 0, index = 0;
    if (!gtk_widget_translate_coordinates(widget, GTK_WIDGET(label), x, y, &label_x, &label_y))
        return -1;
    gtk_label_get_layout_offsets(label, &left, &top);
    gboolean inside =
        pango_layout_xy_to_index(gtk_label_get_layout(label), pango_units_from_double(label_x - left),
                                 pango_units_from_double(label_y - top), &index, NULL);
    return inside ? index : -1;
}

gboolean hd_term_tip_fill(GtkWidget *widget, int x, int y, GtkTooltip *tooltip)
{
    GtkWidget *under = gtk_widget_pick(widget, x, y, GTK_PICK_INSENSITIVE | GTK_PICK_NON_TARGETABLE);
    HdDocument *document = GTK_IS_LABEL(under) ? hd_document_of(widget) : NULL;
    int index = document ? index_at(GTK_LABEL(under), widget, x, y) : -1;
    if (index < 0)
        return FALSE;
    const HdGrimoire *grimoire = hd_document_get_grimoire(document);
    g_autoptr(GArray) uses =
        hd_terms_find(hd_grimoire_rulebook(grimoire), gtk_label_get_text(GTK_LABEL(under)));
    for (guint i = 0; i < uses->len; i++) {
        const HdTermUse *use = &g_array_index(uses, HdTermUse, i);
        if ((guint)index < use->start || (guint)index >= use->end)
            continue;
        g_autofree char *text = hd_hidden_numbers_strip(grimoire, hd_tr(use->term->text));
        g_autofree char *markup =
            text ? g_markup_printf_escaped("<b>%s</b>\n%s", hd_tr(use->term->label), text) : NULL;
        if (markup)
            hd_tooltip_set_paragraphs(tooltip, markup);
        return markup != NULL;
    }
    return FALSE;
}

static gboolean on_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
    return !by_keyboard && hd_term_tip_fill(widget, x, y, tooltip);
}

void hd_term_tips_attach(GtkWidget *widget)
{
    gtk_widget_set_has_tooltip(widget, TRUE);
    g_signal_connect(widget, "query-tooltip", G_CALLBACK(on_query_tooltip), NULL);
}

void hd_terms_underline(GtkLabel *label)
{
    enum { GREY = 0x9999 };
    const HdGrimoire *grimoire = hd_document_get_grimoire(hd_document_of(GTK_WIDGET(label)));
    g_autoptr(GArray) uses = hd_terms_find(hd_grimoire_rulebook(grimoire), gtk_label_get_text(label));
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    for (guint i = 0; i < uses->len; i++) {
        PangoAttribute *line = pango_attr_underline_new(PANGO_UNDERLINE_SINGLE);
        line->start_index = g_array_index(uses, HdTermUse, i).start;
        line->end_index = g_array_index(uses, HdTermUse, i).end;
        pango_attr_list_insert(attributes, line);
    }
    pango_attr_list_insert(attributes, pango_attr_underline_color_new(GREY, GREY, GREY));
    gtk_label_set_attributes(label, attributes);
}
