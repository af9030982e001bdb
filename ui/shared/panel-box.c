#include "panel-box.h"

#include <glib/gi18n-lib.h>

#include "figure-button.h"
#include "panel-rows.h"
#include "upright.h"
#include "widgets.h"

/* Past this many characters a headline is set smaller, so that it stays on its line. */
enum { LONG_HEADLINE = 14 };

struct _HdPanelBox {
    GtkBox parent_instance;
    GtkWidget *head, *head_line, *title, *mark, *why, *headline;
    HdPanelRows *rows;
    GtkWidget *house_rule, *house_rule_label;
};

enum { PROP_LEAD = 1, PROP_TAIL };

G_DEFINE_FINAL_TYPE(HdPanelBox, hd_panel_box, GTK_TYPE_BOX)

static void hd_panel_box_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
    HdPanelBox *self = HD_PANEL_BOX(object);
    gtk_box_insert_child_after(GTK_BOX(self), g_value_get_object(value),
                               id == PROP_LEAD ? self->head : GTK_WIDGET(self->rows));
}

static void hd_panel_box_class_init(HdPanelBoxClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
    object_class->set_property = hd_panel_box_set_property;
    g_object_class_install_property(object_class, PROP_LEAD,
                                    g_param_spec_object("lead", NULL, NULL, GTK_TYPE_WIDGET, flags));
    g_object_class_install_property(object_class, PROP_TAIL,
                                    g_param_spec_object("tail", NULL, NULL, GTK_TYPE_WIDGET, flags));
    g_type_ensure(HD_TYPE_PANEL_ROWS);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/panel-box.ui");
    gtk_widget_class_bind_template_child(widget_class, HdPanelBox, head);
    gtk_widget_class_bind_template_child(widget_class, HdPanelBox, head_line);
    gtk_widget_class_bind_template_child(widget_class, HdPanelBox, title);
    gtk_widget_class_bind_template_child(widget_class, HdPanelBox, why);
    gtk_widget_class_bind_template_child(widget_class, HdPanelBox, headline);
    gtk_widget_class_bind_template_child(widget_class, HdPanelBox, rows);
    gtk_widget_class_bind_template_child(widget_class, HdPanelBox, house_rule);
    gtk_widget_class_bind_template_child(widget_class, HdPanelBox, house_rule_label);
}

static void hd_panel_box_init(HdPanelBox *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    hd_widget_set_upright(self->title);
    hd_widget_set_upright(self->headline);
    self->mark = hd_figure_mark_new();
    gtk_box_insert_child_after(GTK_BOX(self->head_line), self->mark, self->title);
}

GtkWidget *hd_panel_box_new(void)
{
    return g_object_new(HD_TYPE_PANEL_BOX, NULL);
}

char *hd_difference_text(const char *before, const char *after)
{
    if (!before || !after || g_str_equal(before, after))
        return g_strdup(after);
    /* Only a first or last word without digits is shared: "over 99%" must keep its "over". */
    const char *before_end = strrchr(before, ' '), *after_end = strrchr(after, ' ');
    gsize first = strcspn(before, " 0123456789");
    gboolean same_last =
        before_end && after_end && g_str_equal(before_end, after_end) && !strpbrk(before_end, "0123456789");
    gboolean same_first = !same_last && before[first] == ' ' && strncmp(before, after, first + 1) == 0 &&
                          g_unichar_isupper(g_utf8_get_char(before));
    g_autofree char *from = same_last ? g_strndup(before, (gsize)(before_end - before)) : g_strdup(before);
    /* Translators: a figure before and after a change */
    return g_strdup_printf(_("%s → %s"), from, same_first ? after + first + 1 : after);
}

static void show_house_rule(HdPanelBox *self, const HdField *field)
{
    gtk_widget_set_visible(self->house_rule, field != NULL);
    if (!field)
        return;
    g_autofree char *text = g_strdup_printf(_("House rule: %s"), hd_tr(field->label));
    hd_label_show(self->house_rule_label, text);
    hd_widget_set_label(self->house_rule, text);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(self->house_rule), "s", field->id);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->house_rule), "win.house-rule");
}

void hd_panel_box_show(HdPanelBox *self, const HdPanel *panel, const HdPanel *before,
                       const HdGrimoire *grimoire)
{
    g_autofree char *headline = hd_difference_text(before ? before->headline : NULL, panel->headline);
    g_autofree char *words = g_strjoin(": ", panel->label ? panel->label : "", headline, NULL);
    hd_label_show(self->title, panel->label);
    hd_label_show(self->headline, headline);
    hd_widget_set_tone(self->headline, panel->tone);
    hd_widget_set_class(self->headline, "long", headline && g_utf8_strlen(headline, -1) > LONG_HEADLINE);
    hd_widget_set_class(self->headline, "tried", g_strcmp0(headline, panel->headline) != 0);
    hd_figure_button_show(self->head, panel->question, words);
    hd_figure_mark_show(self->mark, panel->figure, panel->rulings, grimoire);
    gtk_widget_set_visible(self->why, panel->question && panel->place <= HD_PLACE_SUCCESS);
    gtk_widget_set_visible(self->head, *words != '\0');
    hd_panel_rows_show(self->rows, panel->rows, grimoire);
    show_house_rule(self, panel->house_rule);
}

void hd_panel_box_show_error(HdPanelBox *self, const GError *error)
{
    char *cells[] = {error->message, NULL};
    HdRow row = {.kind = HD_ROW_TEXT, .cells = cells, .tone = HD_TONE_BAD};
    g_autofree char *label =
        g_strdup(g_error_matches(error, HD_ERROR, HD_ERROR_NEEDS_MENDING) ? _("No figures yet")
                                                                          : _("The rulebook has a fault"));
    g_autoptr(GPtrArray) rows = g_ptr_array_new();
    g_ptr_array_add(rows, &row);
    hd_panel_box_show(self, &(HdPanel){.label = label, .rows = rows}, NULL, NULL);
}

void hd_panels_show(GtkBox *box, const HdSetup *setup, HdPlace place)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) panels = hd_panels_new(setup, place, &error);
    guint n = panels ? panels->len : 1;
    GtkWidget *card = gtk_widget_get_first_child(GTK_WIDGET(box));
    for (guint i = 0; i < n; i++, card = gtk_widget_get_next_sibling(card)) {
        if (!card) {
            card = hd_panel_box_new();
            gtk_box_append(box, card);
        }
        if (panels)
            hd_panel_box_show(HD_PANEL_BOX(card), panels->pdata[i], NULL, setup->grimoire);
        else
            hd_panel_box_show_error(HD_PANEL_BOX(card), error);
    }
    hd_box_trim(box, card);
    hd_container_set_visible(box, n > 0);
}
