#include "notice.h"

#include "widgets.h"

struct _HdNotice {
    AdwBin parent_instance;
    GtkLabel *title, *detail;
    GtkBox *buttons;
};

G_DEFINE_FINAL_TYPE(HdNotice, hd_notice, ADW_TYPE_BIN)

static void hd_notice_class_init(HdNoticeClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/notice.ui");
    gtk_widget_class_bind_template_child(widget_class, HdNotice, title);
    gtk_widget_class_bind_template_child(widget_class, HdNotice, detail);
    gtk_widget_class_bind_template_child(widget_class, HdNotice, buttons);
    gtk_widget_class_bind_template_callback(widget_class, hd_notice_hide);
    gtk_widget_class_set_css_name(widget_class, "notice");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
}

static void hd_notice_init(HdNotice *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void hd_notice_show(HdNotice *self, const char *title, const char *detail, ...)
{
    hd_label_show(self->title, title);
    hd_label_show(self->detail, detail);
    hd_widget_set_label(self, title);
    hd_box_trim(self->buttons, gtk_widget_get_first_child(GTK_WIDGET(self->buttons)));

    va_list buttons;
    va_start(buttons, detail);
    for (const char *label = va_arg(buttons, const char *); label; label = va_arg(buttons, const char *)) {
        GtkWidget *button = gtk_button_new_with_label(label);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(button), va_arg(buttons, const char *));
        gtk_box_append(self->buttons, button);
    }
    va_end(buttons);
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
}

void hd_notice_hide(HdNotice *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}
