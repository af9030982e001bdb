#include "caster-editor.h"

#include <glib/gi18n-lib.h>

#include "caster-edits.h"
#include "field-list.h"
#include "help-text.h"
#include "panel-box.h"
#include "prose-editor.h"
#include "split-box.h"
#include "text-field.h"
#include "weave-chooser.h"
#include "widgets.h"

struct _HdCasterEditor {
    HdEditor parent_instance;
    GtkWidget *nobody, *body, *aside, *name_entry;
    HdTextField *name;
    HdProseEditor *description;
    GtkCheckButton *player;
    HdFieldList *fields;
    GtkBox *elements, *panels;
    GtkStackPage *elements_page;
    HdWeaveChooser *known;
    GPtrArray *element_rows; /* HdFieldRow, which belong to `elements` */
};

G_DEFINE_FINAL_TYPE(HdCasterEditor, hd_caster_editor, HD_TYPE_EDITOR)

static void on_name(HdCasterEditor *self, const char *text)
{
    const HdSetup *setup = hd_editor_get_setup(self);
    if (!hd_text_is_blank(text))
        hd_document_edit_again(hd_document_of(GTK_WIDGET(self)),
                               hd_caster_rename(setup->grimoire, setup->caster, text), _("Rename Caster"));
}

static void on_description(HdCasterEditor *self, const char *text)
{
    const HdSetup *setup = hd_editor_get_setup(self);
    hd_document_edit_again(hd_document_of(GTK_WIDGET(self)),
                           hd_caster_set_description(setup->grimoire, setup->caster, text),
                           _("Change Notes"));
}

static void on_player(HdCasterEditor *self)
{
    const HdSetup *setup = hd_editor_get_setup(self);
    gboolean player = gtk_check_button_get_active(self->player);
    if (!hd_editor_is_refreshing(self))
        hd_document_edit(hd_document_of(GTK_WIDGET(self)),
                         hd_caster_set_player(setup->grimoire, setup->caster, player),
                         _("Change Player Mark"));
}

void hd_caster_toggle_known(const HdCaster *caster, const char *weave, HdDocument *document)
{
    gboolean knew = g_hash_table_contains(caster->knows, weave);
    hd_document_edit(document, hd_caster_set_known(hd_document_get_grimoire(document), caster, weave, !knew),
                     knew ? _("Forget Weave") : _("Learn Weave"));
}

static void on_known(HdCasterEditor *self, const char *weave)
{
    hd_caster_toggle_known(hd_editor_get_setup(self)->caster, weave, hd_document_of(GTK_WIDGET(self)));
}

static void add_element_group(HdCasterEditor *self, HdRulebook *rulebook, const HdField *field)
{
    GtkBox *group = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
    GtkWidget *heading = hd_text_label_new("heading");
    GtkWidget *help = hd_text_label_new("meaning");
    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    hd_label_show(heading, hd_tr(field->label));
    hd_label_show_help(help, hd_tr(field->help));
    gtk_widget_add_css_class(list, "boxed-list");
    for (guint element = 0; element < rulebook->elements->n_options; element++) {
        GtkWidget *row = hd_field_row_new_for_element(rulebook, (HdFieldRef){field, element});
        g_signal_connect_swapped(row, "edited", G_CALLBACK(hd_editor_edit_field), self);
        gtk_list_box_append(GTK_LIST_BOX(list), row);
        g_ptr_array_add(self->element_rows, row);
    }
    gtk_box_append(group, heading);
    gtk_box_append(group, help);
    gtk_box_append(group, list);
    gtk_box_append(self->elements, GTK_WIDGET(group));
}

static void build(HdEditor *editor, HdRulebook *rulebook)
{
    HdCasterEditor *self = HD_CASTER_EDITOR(editor);
    const HdFields *fields = &rulebook->fields[HD_OWNER_ELEMENT];
    hd_box_trim(self->elements, gtk_widget_get_first_child(GTK_WIDGET(self->elements)));
    g_ptr_array_set_size(self->element_rows, 0);
    for (guint i = 0; i < fields->n; i++)
        add_element_group(self, rulebook, fields->at[i]);
    const char *title = fields->n > 0 ? hd_tr(fields->at[0]->group) : NULL;
    gtk_stack_page_set_title(self->elements_page, title ? title : _("Elements"));
    gtk_stack_page_set_visible(self->elements_page, fields->n > 0);
}

static void refresh(HdEditor *editor, const HdSetup *setup)
{
    HdCasterEditor *self = HD_CASTER_EDITOR(editor);
    const HdCaster *caster = setup->caster;
    gboolean anybody = hd_grimoire_n_casters(setup->grimoire) > 0;
    gboolean veiled = hd_grimoire_hides_numbers(setup->grimoire);
    hd_text_field_show(self->name, caster->id, caster->name);
    hd_prose_editor_show(self->description, caster->id, caster->description);
    gtk_check_button_set_active(self->player, caster->player);
    hd_field_list_show(self->fields, setup, &hd_grimoire_rulebook(setup->grimoire)->fields[HD_OWNER_CASTER],
                       0);
    for (guint i = 0; i < self->element_rows->len; i++)
        hd_field_row_show(self->element_rows->pdata[i], setup);
    hd_editor_show(self->known, setup);
    if (!veiled)
        hd_panels_show(self->panels, setup, HD_PLACE_CASTER);
    gtk_widget_set_visible(self->aside, !veiled && gtk_widget_get_visible(GTK_WIDGET(self->panels)));
    gtk_widget_set_visible(self->nobody, !anybody);
    gtk_widget_set_visible(self->body, anybody);
}

static gboolean hd_caster_editor_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(HD_CASTER_EDITOR(widget)->name_entry);
}

static void hd_caster_editor_finalize(GObject *object)
{
    g_ptr_array_unref(HD_CASTER_EDITOR(object)->element_rows);
    G_OBJECT_CLASS(hd_caster_editor_parent_class)->finalize(object);
}

static void hd_caster_editor_class_init(HdCasterEditorClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = hd_caster_editor_finalize;
    HD_EDITOR_CLASS(klass)->build = build;
    HD_EDITOR_CLASS(klass)->refresh = refresh;
    widget_class->grab_focus = hd_caster_editor_grab_focus;
    g_type_ensure(HD_TYPE_FIELD_LIST);
    g_type_ensure(HD_TYPE_PROSE_EDITOR);
    g_type_ensure(HD_TYPE_TEXT_FIELD);
    g_type_ensure(HD_TYPE_WEAVE_CHOOSER);
    g_type_ensure(HD_TYPE_SPLIT_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/caster-editor.ui");
    gtk_widget_class_bind_template_child(widget_class, HdCasterEditor, nobody);
    gtk_widget_class_bind_template_child(widget_class, HdCasterEditor, body);
    gtk_widget_class_bind_template_child(widget_class, HdCasterEditor, aside);
    gtk_widget_class_bind_template_child(widget_class, HdCasterEditor, name_entry);
    gtk_widget_class_bind_template_child(widget_class, HdCasterEditor, name);
    gtk_widget_class_bind_template_child(widget_class, HdCasterEditor, description);
    gtk_widget_class_bind_template_child(widget_class, HdCasterEditor, player);
    gtk_widget_class_bind_template_child(widget_class, HdCasterEditor, fields);
    gtk_widget_class_bind_template_child(widget_class, HdCasterEditor, elements);
    gtk_widget_class_bind_template_child(widget_class, HdCasterEditor, elements_page);
    gtk_widget_class_bind_template_child(widget_class, HdCasterEditor, panels);
    gtk_widget_class_bind_template_child(widget_class, HdCasterEditor, known);
    gtk_widget_class_bind_template_callback(widget_class, on_name);
    gtk_widget_class_bind_template_callback(widget_class, on_description);
    gtk_widget_class_bind_template_callback(widget_class, on_player);
    gtk_widget_class_bind_template_callback(widget_class, on_known);
    gtk_widget_class_bind_template_callback(widget_class, hd_editor_edit_field);
}

static void hd_caster_editor_init(HdCasterEditor *self)
{
    self->element_rows = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
}
