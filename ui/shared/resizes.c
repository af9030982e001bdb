#include "resizes.h"

#include <adwaita.h>

#include "calls.h"

#define STATE_KEY "hd-resizes"

typedef struct {
    gboolean overflows, has_asked;
    int width, height; /* these two and `overflows` are a scrolled window's */
    gint64 last_frame; /* in which it asked again: once is enough, and twice might never end */
} State;

/* Of a list or a text, GTK guesses at each new size whether it needs the bar, and asks if it was wrong. */
static void on_changed(GtkWidget *scroller, GtkAdjustment *down)
{
    State *state = g_object_get_data(G_OBJECT(scroller), STATE_KEY);
    gboolean overflows =
        gtk_adjustment_get_upper(down) - gtk_adjustment_get_lower(down) > gtk_adjustment_get_page_size(down);
    int width = gtk_widget_get_width(scroller), height = gtk_widget_get_height(scroller);
    gboolean has_guessed = (width != state->width || height != state->height) &&
                           !GTK_IS_VIEWPORT(gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(scroller)));
    *state = (State){overflows, state->has_asked || has_guessed || overflows != state->overflows, width,
                     height, state->last_frame};
}

/* Of each ancestor in turn, as a request stops at the first that has one already. */
static void on_laid_out(GtkWidget *widget, GdkFrameClock *clock)
{
    State *state = g_object_get_data(G_OBJECT(widget), STATE_KEY);
    if (!state->has_asked || state->last_frame == gdk_frame_clock_get_frame_counter(clock))
        return;
    state->has_asked = FALSE;
    state->last_frame = gdk_frame_clock_get_frame_counter(clock);
    for (GtkWidget *above = widget; above && !GTK_IS_POPOVER(above); above = gtk_widget_get_parent(above))
        gtk_widget_queue_resize(above);
}

static State *follow(GtkWidget *widget)
{
    State *state = g_object_get_data(G_OBJECT(widget), STATE_KEY);
    if (state)
        return state;
    state = g_new0(State, 1);
    g_object_set_data_full(G_OBJECT(widget), STATE_KEY, state, g_free);
    g_signal_connect_object(gtk_widget_get_frame_clock(widget), "layout", G_CALLBACK(on_laid_out), widget,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    if (GTK_IS_SCROLLED_WINDOW(widget))
        g_signal_connect_object(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(widget)), "changed",
                                G_CALLBACK(on_changed), widget, G_CONNECT_SWAPPED);
    return state;
}

static void on_mapped(GtkWidget *widget)
{
    if (GTK_IS_SCROLLED_WINDOW(widget))
        follow(widget);
    if (GTK_IS_TEXT_VIEW(widget))
        follow(widget)->has_asked = TRUE;
    if (ADW_IS_LEAFLET(gtk_widget_get_parent(widget)))
        follow(gtk_widget_get_parent(widget))->has_asked = TRUE;
}

void hd_resizes_watch(void)
{
    hd_widgets_watch(GTK_TYPE_WIDGET, "map", on_mapped);
}
