#include "popovers.h"

#include "widgets.h"

static gboolean is_leaving(GtkWidget *pane)
{
    gpointer holder = gtk_widget_get_parent(pane);
    if (ADW_IS_FLAP(holder))
        return adw_flap_get_flap(holder) == pane && !adw_flap_get_reveal_flap(holder);
    return ADW_IS_LEAFLET(holder) && adw_leaflet_get_folded(holder) &&
           adw_leaflet_get_visible_child(holder) != pane;
}

/* GDK cannot place a popover whose anchor has slid off the screen. */
static void close_if_leaving(GtkWidget *popover)
{
    for (GtkWidget *pane = popover; pane && gtk_widget_get_mapped(popover);
         pane = gtk_widget_get_parent(pane))
        if (is_leaving(pane))
            hd_widget_later(popover, G_CALLBACK(gtk_popover_popdown));
}

static void on_mapped(GtkWidget *popover)
{
    for (GtkWidget *holder = popover; (holder = gtk_widget_get_parent(holder));) {
        if (!ADW_IS_FLAP(holder) && !ADW_IS_LEAFLET(holder))
            continue;
        g_signal_handlers_disconnect_by_func(holder, close_if_leaving, popover);
        g_signal_connect_object(holder, "notify", G_CALLBACK(close_if_leaving), popover, G_CONNECT_SWAPPED);
    }
    close_if_leaving(popover);
}

/* A motion that was on its way when a popover closed leaves GTK thinking that the pointer is in it, and the
 * next layout crashes if its surface has gone. A change of sensitivity makes GTK look again. */
static void on_unrealized(GtkWidget *popover)
{
    gboolean sensitive = gtk_widget_get_sensitive(popover);
    gtk_widget_set_sensitive(popover, !sensitive);
    gtk_widget_set_sensitive(popover, sensitive);
}

/* A tooltip that falls due in a popover with no surface prints criticals. Its timer is left for GTK to
 * remove. */
static void forget_tooltip(GtkWidget *popover)
{
    GSource *timer = g_main_context_find_source_by_funcs_user_data(NULL, &g_timeout_funcs,
                                                                   gtk_widget_get_display(popover));
    if (timer)
        g_source_set_ready_time(timer, -1);
}

void hd_popovers_watch(void)
{
    hd_widgets_watch(GTK_TYPE_POPOVER, "unrealize", forget_tooltip);
    hd_widgets_watch(GTK_TYPE_POPOVER, "map", on_mapped);
    hd_widgets_watch(GTK_TYPE_POPOVER, "unrealize", on_unrealized);
}
