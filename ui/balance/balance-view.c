#include "balance-view.h"

struct _HdBalanceView {
    HdView parent_instance;
};

G_DEFINE_FINAL_TYPE(HdBalanceView, hd_balance_view, HD_TYPE_VIEW)

static void refresh(HdView *view, HdDocument *document)
{
}

static void hd_balance_view_class_init(HdBalanceViewClass *klass)
{
    HD_VIEW_CLASS(klass)->refresh = refresh;
}

static void hd_balance_view_init(HdBalanceView *self)
{
}

void hd_balance_add_actions(GtkApplicationWindow *window)
{
}
