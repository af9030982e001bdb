#include "sidebar.h"

struct _HdSidebar {
    HdView parent_instance;
};

G_DEFINE_FINAL_TYPE(HdSidebar, hd_sidebar, HD_TYPE_VIEW)

static void refresh(HdView *view, HdDocument *document)
{
}

static void hd_sidebar_class_init(HdSidebarClass *klass)
{
    HD_VIEW_CLASS(klass)->refresh = refresh;
}

static void hd_sidebar_init(HdSidebar *self)
{
    gtk_widget_set_size_request(GTK_WIDGET(self), 320, -1);
}
void hd_sidebar_add_actions(GtkApplicationWindow *window)
{
}
