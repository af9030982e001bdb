#include "learn-view.h"

struct _HdLearnView {
    HdView parent_instance;
};

G_DEFINE_FINAL_TYPE(HdLearnView, hd_learn_view, HD_TYPE_VIEW)

static void hd_learn_view_class_init(HdLearnViewClass *klass)
{
}

static void hd_learn_view_init(HdLearnView *self)
{
}

void hd_learn_add_actions(GtkApplicationWindow *window)
{
}
