#include "weave-view.h"

struct _HdWeaveView {
    HdView parent_instance;
};

G_DEFINE_FINAL_TYPE(HdWeaveView, hd_weave_view, HD_TYPE_VIEW)

static void refresh(HdView *view, HdDocument *document)
{
}

static void hd_weave_view_class_init(HdWeaveViewClass *class)
{
    HD_VIEW_CLASS(class)->refresh = refresh;
}

static void hd_weave_view_init(HdWeaveView *self)
{
}

void hd_weave_view_add_actions(GtkApplicationWindow *window)
{
}
