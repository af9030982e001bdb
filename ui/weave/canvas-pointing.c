#include "canvas-pointing.h"

#include "canvas-private.h"
#include "widgets.h"

int hd_canvas_element_at(HdCanvas *self, double x, double y)
{
    guint element = self->drag.element;
    HdGrip grip = self->drag.under_way ? self->drag.grip : hd_canvas_grip_at(self, (HdPoint){x, y}, &element);
    gboolean thread = grip == HD_GRIP_STRAND || grip == HD_GRIP_CAPTION || grip == HD_GRIP_STRENGTH ||
                      grip == HD_GRIP_SPOOL;
    return thread ? (int)element : -1;
}

void hd_canvas_light(HdCanvas *self, int element)
{
    if (!self->drag.under_way)
        hd_plait_view_pick_out(self->plait_view,
                               hd_canvas_find_thread(self, element >= 0 ? element : self->selected));
}

void hd_canvas_open_thread(HdCanvas *self, int element)
{
    int thread = hd_canvas_find_thread(self, element);
    if (thread != HD_NO_THREAD)
        hd_canvas_open_caption(self, (guint)thread);
}

static void ask(HdCanvas *self)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        hd_canvas_open_thread(self, self->selected);
}

void hd_canvas_ask_when(HdCanvas *self, guint element)
{
    const HdWeave *weave = self->setup->weave;
    int thread = hd_weave_find_thread(weave, element);
    if (thread < 0 || g_array_index(weave->threads, HdThread, thread).when)
        return;
    hd_canvas_select(self, (int)element);
    hd_widget_after_frame(self, G_CALLBACK(ask));
}
