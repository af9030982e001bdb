#include "why-popover.h"

#include <glib/gi18n-lib.h>

#include "term-tips.h"
#include "upright.h"
#include "why-view.h"
#include "widgets.h"

enum { LEAST_WIDTH = 300, MOST_WIDTH = 420, LEAST_HEIGHT = 160, FRAME = 14, ARROW = 30 };

/* Whether it is a figure's button; with `question`, that figure's. */
static gboolean asks(GtkWidget *widget, const char *question)
{
    if (!GTK_IS_ACTIONABLE(widget) ||
        g_strcmp0(gtk_actionable_get_action_name(GTK_ACTIONABLE(widget)), "win.why") != 0)
        return FALSE;
    GVariant *target = gtk_actionable_get_action_target_value(GTK_ACTIONABLE(widget));
    return !question || (target && g_str_equal(g_variant_get_string(target, NULL), question));
}

static GtkWidget *find_button(GtkWidget *widget, const char *question)
{
    if (!gtk_widget_get_mapped(widget))
        return NULL;
    GtkWidget *found = asks(widget, question) ? widget : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = find_button(child, question);
    return found;
}

/* A figure may be shown twice, and a click has left the focus on the one that was meant. */
static GtkWidget *find_anchor(GtkWindow *window, const char *question)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    GtkWidget *button = asks(focus, question) ? focus : find_button(GTK_WIDGET(window), question);
    return button ? button : find_button(GTK_WIDGET(window), NULL);
}

/* The window, or that one of its dialogs in which the figure was clicked. */
static GtkWindow *find_asker(GtkWindow *window, const char *question)
{
    g_autoptr(GList) all = gtk_window_list_toplevels();
    for (GList *link = all; link; link = link->next)
        if (gtk_window_get_transient_for(link->data) == window &&
            asks(gtk_window_get_focus(link->data), question) &&
            (gtk_window_is_active(link->data) || !asks(gtk_window_get_focus(window), question)))
            return link->data;
    return window;
}

static void empty(GtkPopover *popover)
{
    if (!gtk_widget_get_visible(GTK_WIDGET(popover)))
        gtk_popover_set_child(popover, NULL);
}

/* Each view keeps its own: GTK 4.8's tooltips go on using a popover that has been taken away. */
static GtkWidget *popover_of(GtkWidget *parent)
{
    GtkWidget *popover = gtk_widget_get_last_child(parent);
    if (GTK_IS_POPOVER(popover) && gtk_widget_has_css_class(popover, "why"))
        return popover;
    popover = g_object_new(GTK_TYPE_POPOVER, "accessible-role", GTK_ACCESSIBLE_ROLE_DIALOG, NULL);
    gtk_widget_add_css_class(popover, "why");
    hd_widget_set_label(popover, _("Why?"));
    hd_term_tips_attach(popover);
    gtk_widget_set_parent(popover, parent);
    g_signal_connect_object(parent, "unrealize", G_CALLBACK(gtk_widget_unparent), popover, G_CONNECT_SWAPPED);
    hd_widget_follow(popover, popover, "closed", G_CALLBACK(empty));
    return popover;
}

void hd_why_pop_up(GtkWindow *window, const char *question)
{
    window = find_asker(window, question);
    /* An edit may do away with the button, so the popover hangs from the view around it. */
    GtkWidget *anchor = find_anchor(window, question);
    GtkWidget *parent = anchor ? gtk_widget_get_ancestor(anchor, ADW_TYPE_BIN) : NULL;
    while (HD_IS_UPRIGHT(parent))
        parent = gtk_widget_get_ancestor(gtk_widget_get_parent(parent), ADW_TYPE_BIN);
    graphene_rect_t in_parent, in_window;
    if (!parent || !gtk_widget_compute_bounds(anchor, parent, &in_parent) ||
        !gtk_widget_compute_bounds(anchor, GTK_WIDGET(window), &in_window))
        return;
    /* The figure may have been scrolled out of view. */
    int above = CLAMP((int)in_window.origin.y, 0,
                      gtk_widget_get_height(GTK_WIDGET(window)) - (int)in_window.size.height);
    in_parent.origin.y += (float)above - in_window.origin.y;
    int below = gtk_widget_get_height(GTK_WIDGET(window)) - above - (int)in_window.size.height;

    HdWhyView *view = g_object_new(HD_TYPE_WHY_VIEW, NULL);
    GtkWidget *popover = popover_of(parent);
    gtk_popover_popdown(GTK_POPOVER(popover));
    g_object_set(popover, "child", view, "position", below >= above ? GTK_POS_BOTTOM : GTK_POS_TOP, NULL);
    gtk_popover_set_pointing_to(GTK_POPOVER(popover),
                                &(GdkRectangle){(int)in_parent.origin.x, (int)in_parent.origin.y,
                                                (int)in_parent.size.width, (int)in_parent.size.height});
    int width = CLAMP(gtk_widget_get_width(parent) - FRAME, LEAST_WIDTH, MOST_WIDTH);
    /* It stays within the window, where GTK would only keep it on the screen. */
    int centre = (int)(in_window.origin.x + in_window.size.width / 2), reach = (width + FRAME) / 2;
    gtk_popover_set_offset(GTK_POPOVER(popover),
                           MAX(reach, MIN(centre, gtk_widget_get_width(GTK_WIDGET(window)) - reach)) - centre,
                           0);
    hd_why_view_ask(view, question, width, MAX(LEAST_HEIGHT, MAX(above, below) - ARROW));
    gtk_popover_popup(GTK_POPOVER(popover));
}
