#include "widgets.h"

#include "term-tips.h"
#include "upright.h"

HdTheme hd_current_theme(void)
{
    return adw_style_manager_get_dark(adw_style_manager_get_default()) ? HD_THEME_DARK : HD_THEME_PAPER;
}

void hd_widget_follow_theme(GtkWidget *widget)
{
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}

void hd_widget_set_label(gpointer widget, const char *label)
{
    gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

void hd_widget_set_class(gpointer widget, const char *css_class, gboolean set)
{
    if (set == gtk_widget_has_css_class(widget, css_class))
        return;
    if (set)
        gtk_widget_add_css_class(widget, css_class);
    else
        gtk_widget_remove_css_class(widget, css_class);
}

void hd_widget_set_tone(gpointer widget, HdTone tone)
{
    static const char *const classes[] = {
        [HD_TONE_DIM] = "tone-dim",     [HD_TONE_GREAT] = "tone-great", [HD_TONE_GOOD] = "tone-good",
        [HD_TONE_FAIR] = "tone-fair",   [HD_TONE_POOR] = "tone-poor",   [HD_TONE_BAD] = "tone-bad",
        [HD_TONE_GRAVE] = "tone-grave",
    };
    for (guint i = HD_TONE_DIM; i < G_N_ELEMENTS(classes); i++)
        hd_widget_set_class(widget, classes[i], i == tone);
}

#define TOOLTIP_KEY "hd-tooltip"

void hd_tooltip_set_paragraphs(GtkTooltip *tooltip, const char *markup)
{
    enum { WIDTH_CHARS = 44 };
    g_autoptr(GtkWidget) label =
        g_object_ref_sink(g_object_new(GTK_TYPE_LABEL, "label", markup, "use-markup", TRUE, "xalign", 0.0,
                                       "wrap", TRUE, "max-width-chars", WIDTH_CHARS, NULL));
    gtk_tooltip_set_custom(tooltip, label);
}

static gboolean on_query_tooltip(GObject *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
    if (!by_keyboard && hd_term_tip_fill(GTK_WIDGET(widget), x, y, tooltip))
        return TRUE;
    const char *text = g_object_get_data(widget, TOOLTIP_KEY);
    g_autofree char *markup = g_markup_escape_text(text, -1);
    hd_tooltip_set_paragraphs(tooltip, markup);
    return *text != '\0';
}

/* Kept until it is asked for: gtk_widget_set_tooltip_text() waits for the X server to find the pointer. */
void hd_widget_set_tooltip(gpointer widget, const char *text)
{
    const char *old = g_object_get_data(widget, TOOLTIP_KEY);
    text = text ? text : "";
    if (g_str_equal(old ? old : "", text))
        return;
    if (!old)
        g_signal_connect(widget, "query-tooltip", G_CALLBACK(on_query_tooltip), NULL);
    gtk_widget_set_has_tooltip(widget, *text != '\0');
    gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
    g_object_set_data_full(widget, TOOLTIP_KEY, g_strdup(text), g_free);
}

void hd_widget_ignore_scroll(gpointer widget)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
            gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller), GTK_PHASE_NONE);
    }
}

GtkWidget *hd_text_label_new(const char *css_class)
{
    /* With no least width, GTK finds one by setting the text a letter to a line, whenever it changes. */
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, "width-chars", 6, NULL);
    hd_widget_set_upright(label);
    if (css_class)
        gtk_widget_add_css_class(label, css_class);
    return label;
}

void hd_label_show(gpointer label, const char *text)
{
    if (g_strcmp0(gtk_label_get_text(label), text ? text : "") != 0)
        gtk_label_set_text(label, text ? text : "");
    gtk_widget_set_visible(label, text && *text);
}

GtkWidget *hd_box_add_line(gpointer box, const char *text, const char *css_class, int most_chars)
{
    GtkWidget *label = hd_text_label_new(css_class);
    g_object_set(label, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, "max-width-chars", most_chars, NULL);
    hd_label_show(label, text);
    gtk_box_append(box, label);
    return label;
}

void hd_box_trim(gpointer box, GtkWidget *first)
{
    while (first) {
        GtkWidget *next = gtk_widget_get_next_sibling(first);
        gtk_box_remove(box, first);
        first = next;
    }
}

void hd_container_set_visible(gpointer container, gboolean visible)
{
    /* GTK would go on using the size that it had when it was last shown. */
    if (visible && !gtk_widget_get_visible(container))
        gtk_widget_queue_resize(container);
    gtk_widget_set_visible(container, visible);
}

void hd_list_box_trim(GtkListBox *list, guint position)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, (int)position));)
        gtk_list_box_remove(list, GTK_WIDGET(row));
}

guint hd_widget_get_position(GtkWidget *widget)
{
    guint position = 0;
    while ((widget = gtk_widget_get_prev_sibling(widget)))
        position++;
    return position;
}

GtkWidget *hd_icon_button_new(const char *icon, const char *label)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE, "valign",
                                     GTK_ALIGN_CENTER, "tooltip-text", label, NULL);
    gtk_widget_add_css_class(button, "small");
    hd_widget_set_label(button, label);
    return button;
}

void hd_text_view_fit_lines(gpointer view)
{
    hd_widget_follow(view, gtk_scrollable_get_vadjustment(view), "changed",
                     G_CALLBACK(gtk_widget_queue_resize));
}

/* A change of focusability is what makes GTK give one an address. */
void hd_hidden_windows_announce(void)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (const GList *link = windows; link; link = link->next) {
        if (gtk_widget_get_mapped(link->data))
            continue;
        gboolean focusable = gtk_widget_get_focusable(link->data);
        gtk_widget_set_focusable(link->data, !focusable);
        gtk_widget_set_focusable(link->data, focusable);
    }
}
