#include "toasts.h"

#define STATE_KEY "hd-toasts"
#define WITHDRAWN_KEY "hd-withdrawn"

/* Longer than a toast takes to slide in. */
#define SETTLING (600 * G_TIME_SPAN_MILLISECOND)

typedef struct {
    AdwToastOverlay *overlay;
    AdwToast *shown, *waiting;
    int lift;
    gint64 settles; /* the frame time at which `shown` is in place; 0 once it is */
} Toasts;

static void move_on(Toasts *toasts);

static gboolean on_tick(GtkWidget *overlay, GdkFrameClock *clock, gpointer data)
{
    Toasts *toasts = data;
    if (gdk_frame_clock_get_frame_time(clock) < toasts->settles)
        return G_SOURCE_CONTINUE;
    toasts->settles = 0;
    move_on(toasts);
    return G_SOURCE_REMOVE;
}

static void on_dismissed(GObject *overlay, AdwToast *toast)
{
    Toasts *toasts = g_object_get_data(overlay, STATE_KEY);
    g_object_set_data(G_OBJECT(toast), STATE_KEY, NULL);
    if (toasts->shown == toast)
        g_clear_object(&toasts->shown);
}

static void add(Toasts *toasts, AdwToast *toast)
{
    GtkWidget *overlay = GTK_WIDGET(toasts->overlay);
    g_set_object(&toasts->shown, toast);
    g_object_set_data(G_OBJECT(toast), STATE_KEY, toasts);
    g_signal_connect_object(toast, "dismissed", G_CALLBACK(on_dismissed), overlay, G_CONNECT_SWAPPED);
    adw_toast_overlay_add_toast(toasts->overlay, g_object_ref(toast));
    /* The overlay has no way to place its toasts, but honours their margins. */
    for (GtkWidget *child = gtk_widget_get_first_child(overlay); child;
         child = gtk_widget_get_next_sibling(child))
        if (child != adw_toast_overlay_get_child(toasts->overlay))
            gtk_widget_set_margin_bottom(child, toasts->lift);
    if (gtk_widget_get_mapped(overlay) && adw_get_enable_animations(overlay)) {
        toasts->settles = g_get_monotonic_time() + SETTLING;
        gtk_widget_add_tick_callback(overlay, on_tick, toasts, NULL);
    }
}

static void move_on(Toasts *toasts)
{
    if (toasts->settles)
        return;
    g_autoptr(AdwToast) next = g_steal_pointer(&toasts->waiting);
    if (toasts->shown && (next || g_object_get_data(G_OBJECT(toasts->shown), WITHDRAWN_KEY)))
        adw_toast_dismiss(toasts->shown);
    if (next && !g_object_get_data(G_OBJECT(next), WITHDRAWN_KEY))
        add(toasts, next);
}

static void toasts_free(gpointer data)
{
    Toasts *toasts = data;
    if (toasts->shown)
        g_object_set_data(G_OBJECT(toasts->shown), STATE_KEY, NULL);
    g_clear_object(&toasts->shown);
    g_clear_object(&toasts->waiting);
    g_free(toasts);
}

void hd_toast_show(AdwToastOverlay *overlay, AdwToast *toast, int lift)
{
    Toasts *toasts = g_object_get_data(G_OBJECT(overlay), STATE_KEY);
    if (!toasts) {
        toasts = g_memdup2(&(Toasts){overlay}, sizeof *toasts);
        g_object_set_data_full(G_OBJECT(overlay), STATE_KEY, toasts, toasts_free);
    }
    g_set_object(&toasts->waiting, toast);
    toasts->lift = lift;
    move_on(toasts);
}

void hd_toast_withdraw(AdwToast *toast)
{
    Toasts *toasts = g_object_get_data(G_OBJECT(toast), STATE_KEY);
    g_object_set_data(G_OBJECT(toast), WITHDRAWN_KEY, toast);
    adw_toast_set_action_name(toast, NULL);
    if (toasts)
        move_on(toasts);
}
