#include "weave-form.h"

#include <glib/gi18n-lib.h>

#include "caster-editor.h"
#include "chips.h"
#include "detail-list.h"
#include "field-list.h"
#include "item-list.h"
#include "prose-editor.h"
#include "scene-choice.h"
#include "text-field.h"
#include "weave-edits.h"
#include "widgets.h"
#include "wrap-box.h"

struct _HdWeaveForm {
    HdEditor parent_instance;
    HdTextField *name;
    HdProseEditor *description, *secret;
    HdDetailList *details;
    HdFieldList *fields;
    GtkBox *lists, *knowers;
    GtkWidget *knowers_group;
    HdChips *tags;
    GtkEditable *new_tag;
    HdSceneChoice *scene;
};

G_DEFINE_FINAL_TYPE(HdWeaveForm, hd_weave_form, HD_TYPE_EDITOR)

static void change_text(HdWeaveForm *self,
                        HdGrimoire *(*edit)(const HdGrimoire *, const HdWeave *, const char *),
                        const char *text, const char *label)
{
    const HdSetup *setup = hd_editor_get_setup(self);
    hd_document_edit_again(hd_document_of(GTK_WIDGET(self)), edit(setup->grimoire, setup->weave, text),
                           label);
}

static void on_name(HdWeaveForm *self, const char *text)
{
    if (!hd_text_is_blank(text))
        change_text(self, hd_weave_rename, text, _("Rename Weave"));
}

static void on_description(HdWeaveForm *self, const char *text)
{
    change_text(self, hd_weave_set_description, text, _("Change Description"));
}

static void on_secret(HdWeaveForm *self, const char *text)
{
    change_text(self, hd_weave_set_secret, text, _("Change Secret"));
}

static void on_tag_removed(HdWeaveForm *self, guint position)
{
    const HdSetup *setup = hd_editor_get_setup(self);
    hd_document_edit(hd_document_of(GTK_WIDGET(self)),
                     hd_weave_remove_tag(setup->grimoire, setup->weave, position), _("Remove Tag"));
}

static void on_tag_added(HdWeaveForm *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)) || hd_text_is_blank(gtk_editable_get_text(self->new_tag)))
        return;
    const HdSetup *setup = hd_editor_get_setup(self);
    HdGrimoire *next = hd_weave_add_tags(setup->grimoire, setup->weave, gtk_editable_get_text(self->new_tag));
    gtk_editable_set_text(self->new_tag, "");
    hd_document_edit(hd_document_of(GTK_WIDGET(self)), next, _("Add Tag"));
}

static void on_knower(HdWeaveForm *self, GtkWidget *chip)
{
    const HdSetup *setup = hd_editor_get_setup(self);
    if (!hd_editor_is_refreshing(self))
        hd_caster_toggle_known(hd_grimoire_caster(setup->grimoire, hd_widget_get_position(chip)),
                               setup->weave->name, hd_document_of(GTK_WIDGET(self)));
}

static GtkWidget *add_knower(HdWeaveForm *self)
{
    GtkWidget *chip =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child",
                     g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL), NULL);
    gtk_widget_add_css_class(chip, "chip");
    g_signal_connect_swapped(chip, "toggled", G_CALLBACK(on_knower), self);
    gtk_box_append(self->knowers, chip);
    return chip;
}

static void show_knowers(HdWeaveForm *self, const HdSetup *setup)
{
    guint n = hd_grimoire_n_casters(setup->grimoire);
    GtkWidget *chip = gtk_widget_get_first_child(GTK_WIDGET(self->knowers));
    for (guint i = 0; i < n; i++, chip = gtk_widget_get_next_sibling(chip)) {
        const HdCaster *caster = hd_grimoire_caster(setup->grimoire, i);
        g_autofree char *label = g_strdup_printf(_("Known by %s"), caster->name);
        if (!chip)
            chip = add_knower(self);
        hd_label_show(gtk_button_get_child(GTK_BUTTON(chip)), caster->name);
        hd_widget_set_label(chip, label);
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(chip),
                                     setup->weave->name &&
                                         g_hash_table_contains(caster->knows, setup->weave->name));
    }
    hd_box_trim(self->knowers, chip);
    gtk_widget_set_visible(self->knowers_group, n > 0);
}

static void refresh(HdEditor *editor, const HdSetup *setup)
{
    HdWeaveForm *self = HD_WEAVE_FORM(editor);
    const HdWeave *weave = setup->weave;
    hd_text_field_show(self->name, weave->id, weave->name);
    hd_prose_editor_show(self->description, weave->id, weave->description);
    hd_editor_show(self->details, setup);
    hd_prose_editor_show(self->secret, weave->id, weave->secret);
    hd_field_list_show(self->fields, setup, &hd_grimoire_rulebook(setup->grimoire)->fields[HD_OWNER_WEAVE],
                       0);
    hd_item_lists_show(self->lists, setup, HD_OWNER_WEAVE);
    hd_chips_show(self->tags, (const char *const *)weave->tags);
    hd_editor_show(self->scene, setup);
    show_knowers(self, setup);
}

static void hd_weave_form_class_init(HdWeaveFormClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    HD_EDITOR_CLASS(klass)->refresh = refresh;
    g_type_ensure(HD_TYPE_CHIPS);
    g_type_ensure(HD_TYPE_FIELD_LIST);
    g_type_ensure(HD_TYPE_SCENE_CHOICE);
    g_type_ensure(HD_TYPE_DETAIL_LIST);
    g_type_ensure(HD_TYPE_PROSE_EDITOR);
    g_type_ensure(HD_TYPE_TEXT_FIELD);
    g_type_ensure(HD_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/weave-form.ui");
    gtk_widget_class_bind_template_child(widget_class, HdWeaveForm, name);
    gtk_widget_class_bind_template_child(widget_class, HdWeaveForm, description);
    gtk_widget_class_bind_template_child(widget_class, HdWeaveForm, secret);
    gtk_widget_class_bind_template_child(widget_class, HdWeaveForm, details);
    gtk_widget_class_bind_template_child(widget_class, HdWeaveForm, fields);
    gtk_widget_class_bind_template_child(widget_class, HdWeaveForm, lists);
    gtk_widget_class_bind_template_child(widget_class, HdWeaveForm, knowers);
    gtk_widget_class_bind_template_child(widget_class, HdWeaveForm, knowers_group);
    gtk_widget_class_bind_template_child(widget_class, HdWeaveForm, tags);
    gtk_widget_class_bind_template_child(widget_class, HdWeaveForm, new_tag);
    gtk_widget_class_bind_template_child(widget_class, HdWeaveForm, scene);
    gtk_widget_class_bind_template_callback(widget_class, on_name);
    gtk_widget_class_bind_template_callback(widget_class, on_description);
    gtk_widget_class_bind_template_callback(widget_class, on_secret);
    gtk_widget_class_bind_template_callback(widget_class, on_tag_removed);
    gtk_widget_class_bind_template_callback(widget_class, on_tag_added);
    gtk_widget_class_bind_template_callback(widget_class, hd_editor_edit_field);
}

static void hd_weave_form_init(HdWeaveForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
