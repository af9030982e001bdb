#include "scene-editor.h"

#include <glib/gi18n-lib.h>

#include "picker.h"
#include "scene-edits.h"
#include "scene-form.h"
#include "text-field.h"
#include "widgets.h"

struct _HdSceneEditor {
    HdEditor parent_instance;
    HdTextField *name;
    GtkWidget *name_entry, *use;
    HdPicker *caster;
    HdSceneForm *form;
};

G_DEFINE_FINAL_TYPE(HdSceneEditor, hd_scene_editor, HD_TYPE_EDITOR)

static void on_name(HdSceneEditor *self, const char *text)
{
    hd_document_edit_again(hd_document_of(GTK_WIDGET(self)),
                           hd_scenes_rename(hd_editor_get_setup(self), text), _("Rename Scene"));
}

static void on_caster(HdSceneEditor *self, guint position)
{
    hd_document_edit(hd_document_of(GTK_WIDGET(self)), hd_scenes_cast_by(hd_editor_get_setup(self), position),
                     _("Change Caster"));
}

static void refresh(HdEditor *editor, const HdSetup *setup)
{
    HdSceneEditor *self = HD_SCENE_EDITOR(editor);
    gboolean has_casters = hd_grimoire_n_casters(setup->grimoire) > 0;
    const char *use = hd_scene_is_usual(setup->grimoire, setup->scene)
                          ? _("Every weave without a scene of its own is read in this one.")
                          : _("A weave is read in this scene once you choose it for that weave.");
    g_autofree char *figures =
        hd_grimoire_n_weaves(setup->grimoire) > 0 && !hd_grimoire_hides_numbers(setup->grimoire)
            ? g_strdup_printf(_("Figures here are for “%s”."), setup->weave->name)
            : NULL;
    g_autofree char *text = g_strjoin(" ", use, figures, NULL);
    hd_text_field_show(self->name, setup->scene->id, setup->scene->name);
    hd_label_show(self->use, text);
    hd_picker_show_casters(self->caster, setup->grimoire, has_casters ? NULL : _("An ordinary caster"),
                           setup->caster->name);
    gtk_widget_set_sensitive(GTK_WIDGET(self->caster), has_casters);
    hd_editor_show(self->form, setup);
}

static gboolean hd_scene_editor_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(HD_SCENE_EDITOR(widget)->name_entry);
}

static void hd_scene_editor_class_init(HdSceneEditorClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    HD_EDITOR_CLASS(klass)->refresh = refresh;
    widget_class->grab_focus = hd_scene_editor_grab_focus;
    g_type_ensure(HD_TYPE_PICKER);
    g_type_ensure(HD_TYPE_SCENE_FORM);
    g_type_ensure(HD_TYPE_TEXT_FIELD);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/scene-editor.ui");
    gtk_widget_class_bind_template_child(widget_class, HdSceneEditor, name);
    gtk_widget_class_bind_template_child(widget_class, HdSceneEditor, name_entry);
    gtk_widget_class_bind_template_child(widget_class, HdSceneEditor, use);
    gtk_widget_class_bind_template_child(widget_class, HdSceneEditor, caster);
    gtk_widget_class_bind_template_child(widget_class, HdSceneEditor, form);
    gtk_widget_class_bind_template_callback(widget_class, on_name);
    gtk_widget_class_bind_template_callback(widget_class, on_caster);
}

static void hd_scene_editor_init(HdSceneEditor *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
