#include "details.h"

#include "weave-form.h"

struct _HdDetails {
    HdView parent_instance;
    GtkStack *pages;
    HdWeaveForm *form;
};

G_DEFINE_FINAL_TYPE(HdDetails, hd_details, HD_TYPE_VIEW)

static void refresh(HdView *view, HdDocument *document)
{
    HdDetails *self = HD_DETAILS(view);
    hd_editor_show(self->form, hd_document_get_setup(document));
    gtk_stack_set_visible_child_name(self->pages, hd_document_get_weave(document) ? "weave" : "none");
}

static void hd_details_class_init(HdDetailsClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    HD_VIEW_CLASS(klass)->refresh = refresh;
    g_type_ensure(HD_TYPE_WEAVE_FORM);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/details.ui");
    gtk_widget_class_bind_template_child(widget_class, HdDetails, pages);
    gtk_widget_class_bind_template_child(widget_class, HdDetails, form);
}

static void hd_details_init(HdDetails *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
