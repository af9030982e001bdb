#include "scene-form.h"

#include "ally-list.h"
#include "field-list.h"
#include "item-list.h"
#include "panel-box.h"

struct _HdSceneForm {
    HdEditor parent_instance;
    HdFieldList *fields;
    GtkBox *lists, *panels;
    GtkWidget *allies, *nothing;
};

G_DEFINE_FINAL_TYPE(HdSceneForm, hd_scene_form, HD_TYPE_EDITOR)

static void refresh(HdEditor *editor, const HdSetup *setup)
{
    HdSceneForm *self = HD_SCENE_FORM(editor);
    const HdRulebook *rulebook = hd_grimoire_rulebook(setup->grimoire);
    const HdFields *fields = &rulebook->fields[HD_OWNER_SCENE];
    hd_field_list_show(self->fields, setup, fields, 0);
    hd_item_lists_show(self->lists, setup, HD_OWNER_SCENE);
    gtk_widget_set_visible(self->allies, rulebook->allies_label != NULL);
    hd_editor_show(self->allies, setup);
    if (hd_grimoire_hides_numbers(setup->grimoire))
        gtk_widget_hide(GTK_WIDGET(self->panels));
    else
        hd_panels_show(self->panels, setup, HD_PLACE_SCENE);
    gtk_widget_set_visible(self->nothing, fields->n == 0 && !rulebook->allies_label &&
                                              !gtk_widget_get_visible(GTK_WIDGET(self->lists)));
}

static void hd_scene_form_class_init(HdSceneFormClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    HD_EDITOR_CLASS(klass)->refresh = refresh;
    g_type_ensure(HD_TYPE_ALLY_LIST);
    g_type_ensure(HD_TYPE_FIELD_LIST);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/scene-form.ui");
    gtk_widget_class_bind_template_child(widget_class, HdSceneForm, fields);
    gtk_widget_class_bind_template_child(widget_class, HdSceneForm, lists);
    gtk_widget_class_bind_template_child(widget_class, HdSceneForm, panels);
    gtk_widget_class_bind_template_child(widget_class, HdSceneForm, allies);
    gtk_widget_class_bind_template_child(widget_class, HdSceneForm, nothing);
    gtk_widget_class_bind_template_callback(widget_class, hd_editor_edit_field);
}

static void hd_scene_form_init(HdSceneForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
