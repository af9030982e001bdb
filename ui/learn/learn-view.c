#include "learn-view.h"

#include "combinations-page.h"
#include "lessons-page.h"
#include "reference-page.h"

/* Each page is a view, and follows the document by itself. */
struct _HdLearnView {
    HdView parent_instance;
};

G_DEFINE_FINAL_TYPE(HdLearnView, hd_learn_view, HD_TYPE_VIEW)

static void hd_learn_view_class_init(HdLearnViewClass *klass)
{
    g_type_ensure(HD_TYPE_COMBINATIONS_PAGE);
    g_type_ensure(HD_TYPE_LESSONS_PAGE);
    g_type_ensure(HD_TYPE_REFERENCE_PAGE);
    gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(klass),
                                                "/org/heddle/Heddle/ui/learn-view.ui");
}

static void hd_learn_view_init(HdLearnView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
