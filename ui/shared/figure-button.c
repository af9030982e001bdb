#include "figure-button.h"

#include <glib/gi18n-lib.h>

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

void hd_figure_mark_show(GtkWidget *mark, const HdFigure *figure, const HdGrimoire *grimoire)
{
    gboolean house_ruled = figure && grimoire && hd_figure_is_house_ruled(grimoire, figure);
    guint n_rulings = figure && figure->rulings ? figure->rulings->len : 0;
    g_autoptr(GString) text = g_string_new(house_ruled ? _("A house rule changes this.") : NULL);
    for (guint i = 0; i < n_rulings; i++) {
        const HdRuling *ruling = figure->rulings->pdata[i];
        g_string_append(text, text->len ? "\n\n" : "");
        g_string_append_printf(text, _("Ruling: %s"), hd_tr(ruling->text));
    }
    /* Translators: a small tag on a figure that a house rule changes */
    hd_label_show(mark, house_ruled ? _("house") : n_rulings ? "§" : NULL);
    hd_widget_set_class(mark, "house-ruled", house_ruled);
    hd_widget_set_tooltip(mark, text->len ? text->str : NULL);
    hd_widget_set_label(mark, text->str);
}
