#include "details.h"

struct _HdDetails {
    HdView parent_instance;
};

G_DEFINE_FINAL_TYPE(HdDetails, hd_details, HD_TYPE_VIEW)

static void refresh(HdView *view, HdDocument *document)
{
}

static void hd_details_class_init(HdDetailsClass *klass)
{
    HD_VIEW_CLASS(klass)->refresh = refresh;
}

static void hd_details_init(HdDetails *self)
{
    gtk_widget_set_size_request(GTK_WIDGET(self), 320, -1);
}
