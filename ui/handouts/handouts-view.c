#include "handouts-view.h"

struct _HdHandoutsView {
    HdView parent_instance;
};

G_DEFINE_FINAL_TYPE(HdHandoutsView, hd_handouts_view, HD_TYPE_VIEW)

static void hd_handouts_view_class_init(HdHandoutsViewClass *class)
{
}

static void hd_handouts_view_init(HdHandoutsView *self)
{
}

void hd_handouts_add_actions(GtkApplicationWindow *window)
{
}
