#include "stage.h"

#include "application.h"

static void gather(GtkWidget *widget, GType type, GPtrArray *found)
{
    if (!gtk_widget_get_visible(widget))
        return;
    if (G_TYPE_CHECK_INSTANCE_TYPE(widget, type))
        g_ptr_array_add(found, widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        gather(child, type, found);
}

GPtrArray *find_all(gpointer widget, GType type)
{
    GPtrArray *found = g_ptr_array_new();
    gather(widget, type, found);
    return found;
}

gpointer find(gpointer widget, GType type)
{
    g_autoptr(GPtrArray) found = find_all(widget, type);
    g_assert_cmpuint(found->len, >, 0);
    return found->pdata[0];
}

gboolean says(gpointer widget, const char *words)
{
    g_autoptr(GPtrArray) labels = find_all(widget, GTK_TYPE_LABEL);
    for (guint i = 0; i < labels->len; i++)
        if (strstr(gtk_label_get_text(labels->pdata[i]), words))
            return TRUE;
    return FALSE;
}

GApplication *stage_start(void)
{
    /* Starting the application loads its style sheets. */
    GApplication *application = G_APPLICATION(hd_application_new());
    g_application_register(application, NULL, NULL);
    g_object_set(gtk_settings_get_default(), "gtk-font-name", "Cantarell 11", "gtk-enable-animations", FALSE,
                 NULL);
    return application;
}

GtkWindow *stage_show(GtkWidget *content, HdDocument *document, int width, int height)
{
    GtkWindow *window = g_object_new(GTK_TYPE_WINDOW, "decorated", FALSE, "default-width", width,
                                     "default-height", height, "child", content, NULL);
    hd_document_attach(document, window);
    gtk_window_present(window);
    await_frame(window);
    return window;
}

static void set_flag(gboolean *flag)
{
    *flag = TRUE;
}

void await_frame(GtkWindow *window)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(window));
    gboolean painted = FALSE;
    gulong handler = g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(set_flag), &painted);
    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    while (!painted)
        g_main_context_iteration(NULL, TRUE);
    g_signal_handler_disconnect(clock, handler);
}
