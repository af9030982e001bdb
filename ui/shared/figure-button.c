#include "figure-button.h"

#include <glib/gi18n-lib.h>

#include "hidden-numbers.h"
#include "why.h"
#include "widgets.h"

void hd_figure_button_show(GtkWidget *button, const char *question, const char *label)
{
    GtkActionable *actionable = GTK_ACTIONABLE(button);
    GVariant *target = gtk_actionable_get_action_target_value(actionable);
    if (question && !(target && g_str_equal(g_variant_get_string(target, NULL), question)))
        gtk_actionable_set_action_target(actionable, "s", question);
    if (!question != !gtk_actionable_get_action_name(actionable))
        gtk_actionable_set_action_name(actionable, question ? "win.why" : NULL);
    gtk_widget_set_can_target(button, question != NULL);
    gtk_widget_set_focusable(button, question != NULL);
    hd_widget_set_tooltip(button, question ? _("Why?") : NULL);
    hd_widget_set_label(button, label);
}

GtkWidget *hd_figure_mark_new(void)
{
    GtkWidget *mark = g_object_new(GTK_TYPE_LABEL, "valign", GTK_ALIGN_CENTER, "visible", FALSE, NULL);
    gtk_widget_add_css_class(mark, "figure-mark");
    return mark;
}

void hd_figure_mark_show(GtkWidget *mark, const HdFigure *figure, const GPtrArray *rulings,
                         const HdGrimoire *grimoire)
{
    gboolean house_ruled = figure && grimoire && hd_figure_is_house_ruled(grimoire, figure);
    guint n_rulings = rulings ? rulings->len : 0;
    g_autoptr(GString) text = g_string_new(house_ruled ? _("A house rule changes this.") : NULL);
    if (n_rulings)
        g_string_append_printf(
            text, "%s%s", text->len ? "\n\n" : "",
            _("§ marks a ruling: the game’s author is silent here, so the rulebook has had to choose."));
    for (guint i = 0; i < n_rulings; i++) {
        const HdRuling *ruling = rulings->pdata[i];
        g_autofree char *words = grimoire ? hd_hidden_numbers_strip(grimoire, hd_tr(ruling->text)) : NULL;
        if (words)
            g_string_append_printf(text, "\n\n%s", words);
    }
    /* Translators: a small tag on a figure that a house rule changes */
    hd_label_show(mark, house_ruled ? _("house") : n_rulings ? "§" : NULL);
    hd_widget_set_class(mark, "house-ruled", house_ruled);
    hd_widget_set_tooltip(mark, text->len ? text->str : NULL);
    hd_widget_set_label(mark, text->str);
}
