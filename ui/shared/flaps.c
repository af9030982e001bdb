#include "flaps.h"

#include <adwaita.h>
#include <math.h>

#include "calls.h"

/* Unmapping is the only way to make its animation skip to the end. */
static void on_progress(GtkWidget *flap)
{
    if (!isnan(adw_flap_get_reveal_progress(ADW_FLAP(flap))))
        return;
    gtk_widget_unmap(flap);
    gtk_widget_map(flap);
}

static void on_realized(GtkWidget *flap)
{
    g_signal_handlers_disconnect_by_func(flap, on_progress, NULL);
    g_signal_connect(flap, "notify::reveal-progress", G_CALLBACK(on_progress), NULL);
}

void hd_flaps_watch(void)
{
    hd_widgets_watch(ADW_TYPE_FLAP, "realize", on_realized);
}
