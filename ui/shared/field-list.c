#include "field-list.h"

#include <glib/gi18n-lib.h>

#include "widgets.h"

/* The rows under one heading. The widgets belong to the list. */
typedef struct {
    const char *label;
    GtkWidget *box;
    GtkListBox *list;
    GtkWidget *fold; /* NULL without rare fields */
    gboolean shown, fold_shown;
} Group;

typedef struct {
    HdFieldRow *row;
    guint group;
} Entry;

struct _HdFieldList {
    GtkBox parent_instance;
    HdRulebook *rulebook;
    const HdFields *fields;
    guint index;
    GArray *groups;
    GArray *entries;
};

static guint edited_signal;

G_DEFINE_FINAL_TYPE(HdFieldList, hd_field_list, GTK_TYPE_BOX)

static void on_edited(HdFieldList *self, const HdFieldEdit *edit)
{
    g_signal_emit(self, edited_signal, 0, edit);
}

static guint ensure_group(HdFieldList *self, const char *label)
{
    for (guint i = 0; i < self->groups->len; i++)
        if (g_strcmp0(g_array_index(self->groups, Group, i).label, label) == 0)
            return i;

    Group group = {label, gtk_box_new(GTK_ORIENTATION_VERTICAL, 6), GTK_LIST_BOX(gtk_list_box_new())};
    GtkWidget *heading = hd_text_label_new("heading");
    hd_label_show(heading, hd_tr(label));
    gtk_list_box_set_selection_mode(group.list, GTK_SELECTION_NONE);
    gtk_widget_add_css_class(GTK_WIDGET(group.list), "boxed-list");
    gtk_box_append(GTK_BOX(group.box), heading);
    gtk_box_append(GTK_BOX(group.box), GTK_WIDGET(group.list));
    gtk_box_append(GTK_BOX(self), group.box);
    g_array_append_val(self->groups, group);
    return self->groups->len - 1;
}

static void fold_away(Group *group, GtkWidget *row)
{
    if (!group->fold) {
        gboolean alone = group->label && !gtk_list_box_get_row_at_index(group->list, 0);
        group->fold = g_object_new(ADW_TYPE_EXPANDER_ROW, "use-markup", FALSE, NULL);
        adw_preferences_row_set_title(ADW_PREFERENCES_ROW(group->fold),
                                      alone ? hd_tr(group->label) : _("More"));
        if (alone)
            gtk_widget_hide(gtk_widget_get_first_child(group->box));
        gtk_list_box_append(group->list, group->fold);
    }
    adw_expander_row_add_row(ADW_EXPANDER_ROW(group->fold), row);
}

static void add_rows(HdFieldList *self, gboolean rare)
{
    for (guint i = 0; i < self->fields->n; i++) {
        const HdField *field = self->fields->at[i];
        if (field->table || !field->rare != !rare)
            continue;
        GtkWidget *row = hd_field_row_new(self->rulebook, (HdFieldRef){field, self->index});
        Entry entry = {HD_FIELD_ROW(row), ensure_group(self, field->group)};
        Group *group = &g_array_index(self->groups, Group, entry.group);
        g_signal_connect_object(row, "edited", G_CALLBACK(on_edited), self, G_CONNECT_SWAPPED);
        if (rare)
            fold_away(group, row);
        else
            gtk_list_box_append(group->list, row);
        g_array_append_val(self->entries, entry);
    }
}

static void build(HdFieldList *self, HdRulebook *rulebook, const HdFields *fields, guint index)
{
    hd_box_trim(self, gtk_widget_get_first_child(GTK_WIDGET(self)));
    g_array_set_size(self->groups, 0);
    g_array_set_size(self->entries, 0);
    g_clear_pointer(&self->rulebook, hd_rulebook_unref);
    self->rulebook = hd_rulebook_ref(rulebook);
    self->fields = fields;
    self->index = index;
    add_rows(self, FALSE);
    add_rows(self, TRUE);
}

static void hide_empty_groups(HdFieldList *self)
{
    gboolean any = FALSE;
    for (guint i = 0; i < self->groups->len; i++) {
        Group *group = &g_array_index(self->groups, Group, i);
        gtk_widget_set_visible(group->box, group->shown);
        if (group->fold)
            gtk_widget_set_visible(group->fold, group->fold_shown);
        any |= group->shown;
        group->shown = group->fold_shown = FALSE;
    }
    hd_container_set_visible(self, any);
}

static void hd_field_list_finalize(GObject *object)
{
    HdFieldList *self = HD_FIELD_LIST(object);
    g_clear_pointer(&self->rulebook, hd_rulebook_unref);
    g_array_unref(self->groups);
    g_array_unref(self->entries);
    G_OBJECT_CLASS(hd_field_list_parent_class)->finalize(object);
}

static void hd_field_list_class_init(HdFieldListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hd_field_list_finalize;
    edited_signal = g_signal_new("edited", HD_TYPE_FIELD_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void hd_field_list_init(HdFieldList *self)
{
    self->groups = g_array_new(FALSE, FALSE, sizeof(Group));
    self->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_box_set_spacing(GTK_BOX(self), 14);
}

void hd_field_list_show(HdFieldList *self, const HdSetup *setup, const HdFields *fields, guint index)
{
    if (fields != self->fields || index != self->index)
        build(self, hd_grimoire_rulebook(setup->grimoire), fields, index);
    for (guint i = 0; i < self->entries->len; i++) {
        const Entry *entry = &g_array_index(self->entries, Entry, i);
        Group *group = &g_array_index(self->groups, Group, entry->group);
        hd_field_row_show(entry->row, setup);
        gboolean shown = gtk_widget_get_visible(GTK_WIDGET(entry->row));
        group->shown |= shown;
        group->fold_shown |= shown && hd_field_row_get_ref(entry->row).field->rare;
    }
    hide_empty_groups(self);
}

GtkWidget *hd_field_list_unfold(HdFieldList *self, const HdField *field)
{
    for (guint i = 0; i < self->entries->len; i++) {
        const Entry *entry = &g_array_index(self->entries, Entry, i);
        if (hd_field_row_get_ref(entry->row).field != field)
            continue;
        if (field->rare)
            adw_expander_row_set_expanded(
                ADW_EXPANDER_ROW(g_array_index(self->groups, Group, entry->group).fold), TRUE);
        return GTK_WIDGET(entry->row);
    }
    return NULL;
}
