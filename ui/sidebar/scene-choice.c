#include "scene-choice.h"

#include <glib/gi18n-lib.h>

#include "picker.h"
#include "scene-edits.h"
#include "widgets.h"

struct _HdSceneChoice {
    HdEditor parent_instance;
    HdPicker *picker;
    GtkWidget *sharing, *share_label;
    GtkCheckButton *share;
};

G_DEFINE_FINAL_TYPE(HdSceneChoice, hd_scene_choice, HD_TYPE_EDITOR)

static void on_picked(HdSceneChoice *self, guint position)
{
    hd_document_edit(hd_document_of(GTK_WIDGET(self)), hd_scenes_choose(hd_editor_get_setup(self), position),
                     _("Choose Scene"));
}

static void on_share(HdSceneChoice *self)
{
    if (!hd_editor_is_refreshing(self))
        hd_document_share_scene(hd_document_of(GTK_WIDGET(self)), gtk_check_button_get_active(self->share));
}

static void show_scenes(HdSceneChoice *self, const HdSetup *setup)
{
    guint n = hd_grimoire_n_scenes(setup->grimoire);
    guint selected = 0;
    g_autofree const char **titles = g_new0(const char *, n + 2);
    titles[0] = hd_scene_title(setup->scene);
    for (guint i = 0; i < n; i++) {
        const HdScene *scene = hd_grimoire_scene(setup->grimoire, i);
        titles[i] = hd_scene_title(scene);
        if (scene->id == setup->scene->id)
            selected = i;
    }
    hd_picker_show(self->picker, titles, selected);
}

static void refresh(HdEditor *editor, const HdSetup *setup)
{
    HdSceneChoice *self = HD_SCENE_CHOICE(editor);
    gboolean has_weave = hd_grimoire_n_weaves(setup->grimoire) > 0;
    guint others = has_weave ? hd_scene_count_weaves(setup->grimoire, setup->scene) - 1 : 0;
    gboolean shared = has_weave && (others > 0 || hd_scene_is_usual(setup->grimoire, setup->scene));
    gboolean sharing = setup->reach == HD_REACH_SHARED;
    g_autofree char *share = g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "Share changes with %u other weave",
                                                         "Share changes with %u other weaves", others),
                                             others);
    show_scenes(self, setup);
    /* Both stay whatever an edit does, or the controls below would move. */
    hd_label_show(self->sharing, !has_weave || (shared && sharing) ? _("Changes are for the whole scene")
                                                                   : _("Changes are for this weave alone"));
    hd_label_show(self->share_label, others ? share : _("Share changes with new weaves"));
    hd_widget_set_label(self->share, gtk_label_get_text(GTK_LABEL(self->share_label)));
    gtk_check_button_set_active(self->share, sharing);
    gtk_widget_set_sensitive(GTK_WIDGET(self->share), shared);
    gtk_widget_set_sensitive(GTK_WIDGET(self->picker), has_weave);
}

static void hd_scene_choice_class_init(HdSceneChoiceClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    HD_EDITOR_CLASS(klass)->refresh = refresh;
    g_type_ensure(HD_TYPE_PICKER);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/scene-choice.ui");
    gtk_widget_class_bind_template_child(widget_class, HdSceneChoice, picker);
    gtk_widget_class_bind_template_child(widget_class, HdSceneChoice, sharing);
    gtk_widget_class_bind_template_child(widget_class, HdSceneChoice, share);
    gtk_widget_class_bind_template_child(widget_class, HdSceneChoice, share_label);
    gtk_widget_class_bind_template_callback(widget_class, on_picked);
    gtk_widget_class_bind_template_callback(widget_class, on_share);
}

static void hd_scene_choice_init(HdSceneChoice *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
