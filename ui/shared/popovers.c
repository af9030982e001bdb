#include "popovers.h"

#include "widgets.h"

static void follow_flap(GtkPopover *popover, GParamSpec *spec, AdwFlap *flap)
{
    if (!adw_flap_get_reveal_flap(flap))
        hd_widget_later(popover, G_CALLBACK(gtk_popover_popdown));
}

/* A popover closes when its pane slides away: GDK cannot place one whose anchor has left the screen. */
static void on_mapped(GtkWidget *popover)
{
    for (GtkWidget *inner = popover, *outer; (outer = gtk_widget_get_parent(inner)); inner = outer) {
        if (!ADW_IS_FLAP(outer) || adw_flap_get_flap(ADW_FLAP(outer)) != inner)
            continue;
        g_signal_handlers_disconnect_by_func(outer, follow_flap, popover);
        g_signal_connect_object(outer, "notify::reveal-flap", G_CALLBACK(follow_flap), popover,
                                G_CONNECT_SWAPPED);
        follow_flap(GTK_POPOVER(popover), NULL, ADW_FLAP(outer));
    }
}

/* A motion that was on its way when a popover closed leaves GTK thinking that the pointer is in it, and the
 * next layout crashes if its surface has gone. A change of sensitivity makes GTK look again. */
static void on_unrealized(GtkWidget *popover)
{
    gboolean sensitive = gtk_widget_get_sensitive(popover);
    gtk_widget_set_sensitive(popover, !sensitive);
    gtk_widget_set_sensitive(popover, sensitive);
}

static gboolean on_emitted(GSignalInvocationHint *hint, guint n, const GValue *values, gpointer func)
{
    if (GTK_IS_POPOVER(g_value_get_object(values)))
        ((void (*)(GtkWidget *))func)(g_value_get_object(values));
    return TRUE;
}

void hd_popovers_watch(void)
{
    g_type_class_unref(g_type_class_ref(GTK_TYPE_WIDGET));
    g_signal_add_emission_hook(g_signal_lookup("map", GTK_TYPE_WIDGET), 0, on_emitted, on_mapped, NULL);
    g_signal_add_emission_hook(g_signal_lookup("unrealize", GTK_TYPE_WIDGET), 0, on_emitted, on_unrealized,
                               NULL);
}
