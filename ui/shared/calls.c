#include "calls.h"

typedef struct {
    GtkWidget *widget;
    GCallback func;
} Call;

static GArray *calls; /* Call: those that wait, oldest first */

static gboolean make_call(gpointer unused)
{
    Call call = g_array_index(calls, Call, 0);
    g_array_remove_index(calls, 0);
    if (gtk_widget_get_root(call.widget))
        ((void (*)(GtkWidget *))call.func)(call.widget);
    g_object_unref(call.widget);
    return G_SOURCE_REMOVE;
}

void hd_widget_later(gpointer widget, GCallback func)
{
    calls = calls ? calls : g_array_new(FALSE, FALSE, sizeof(Call));
    for (guint i = 0; i < calls->len; i++)
        if (g_array_index(calls, Call, i).widget == widget && g_array_index(calls, Call, i).func == func)
            return;
    g_array_append_vals(calls, &(Call){g_object_ref(widget), func}, 1);
    g_idle_add_full(G_PRIORITY_HIGH, make_call, NULL, NULL);
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer func)
{
    hd_widget_later(widget, func);
    return G_SOURCE_REMOVE;
}

void hd_widget_after_frame(gpointer widget, GCallback func)
{
    gtk_widget_add_tick_callback(widget, on_tick, func, NULL);
}

static void on_emitted(const Call *call)
{
    hd_widget_later(call->widget, call->func);
}

void hd_widget_follow(gpointer widget, gpointer source, const char *signal, GCallback func)
{
    GClosure *closure =
        g_cclosure_new_swap(G_CALLBACK(on_emitted), g_memdup2(&(Call){widget, func}, sizeof(Call)),
                            (GClosureNotify)(GCallback)g_free);
    g_object_watch_closure(widget, closure);
    g_signal_connect_closure(source, signal, closure, FALSE);
}

typedef struct {
    GType type;
    void (*func)(GtkWidget *widget);
} Watch;

static gboolean on_any_emitted(GSignalInvocationHint *hint, guint n, const GValue *values, gpointer data)
{
    const Watch *watch = data;
    if (G_TYPE_CHECK_INSTANCE_TYPE(g_value_get_object(values), watch->type))
        watch->func(g_value_get_object(values));
    return TRUE;
}

void hd_widgets_watch(GType type, const char *signal, void (*func)(GtkWidget *widget))
{
    g_type_class_unref(g_type_class_ref(type));
    g_signal_add_emission_hook(g_signal_lookup(signal, type), 0, on_any_emitted,
                               g_memdup2(&(Watch){type, func}, sizeof(Watch)), g_free);
}
