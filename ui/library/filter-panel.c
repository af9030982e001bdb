#include "filter-panel.h"

#include <glib/gi18n-lib.h>

#include "picker.h"
#include "spool-icon.h"
#include "widgets.h"

struct _HdFilterPanel {
    GtkBox parent_instance;
    HdPicker *sort, *group, *tag, *known_by, *castable_by;
    GtkWidget *elements;

    HdWeaveList *list;
    HdGrimoire *shown; /* whose elements and tags are on offer */
    GStrv tags;
    gboolean updating;
};

enum { SPOOL_SIZE = 30, SPOOLS_A_ROW = 5 };

/* The first choices of the "Group by" picker; the weave's choice fields follow. */
enum { GROUP_NONE, GROUP_TAG, GROUP_FIELDS };

G_DEFINE_FINAL_TYPE(HdFilterPanel, hd_filter_panel, GTK_TYPE_BOX)

static GPtrArray *group_fields(const HdGrimoire *grimoire)
{
    const HdFields *fields = &hd_grimoire_rulebook(grimoire)->fields[HD_OWNER_WEAVE];
    GPtrArray *choices = g_ptr_array_new();
    for (guint i = 0; i < fields->n; i++)
        if (fields->at[i]->kind == HD_KIND_CHOICE)
            g_ptr_array_add(choices, fields->at[i]);
    return choices;
}

static void set_text(char **text, const char *value)
{
    g_free(*text);
    *text = g_strdup(value);
}

static void on_picked(HdFilterPanel *self, guint position, HdPicker *picker)
{
    g_auto(HdQuery) query = hd_query_copy(hd_weave_list_get_query(self->list));
    g_autofree char *choice = position > 0 ? hd_picker_dup_choice(picker, position) : NULL;
    if (picker == self->sort) {
        query.sort = position;
    } else if (picker == self->group) {
        g_autoptr(GPtrArray) fields = group_fields(self->shown);
        const HdField *field = position >= GROUP_FIELDS ? fields->pdata[position - GROUP_FIELDS] : NULL;
        query.by_tag = position == GROUP_TAG;
        set_text(&query.by_field, field ? field->id : NULL);
    } else {
        set_text(picker == self->tag        ? &query.tag
                 : picker == self->known_by ? &query.known_by
                                            : &query.castable_by,
                 choice);
    }
    hd_weave_list_set_query(self->list, &query);
}

static void on_element_toggled(HdFilterPanel *self)
{
    if (self->updating)
        return;
    g_auto(HdQuery) query = hd_query_copy(hd_weave_list_get_query(self->list));
    query.elements = 0;
    guint index = 0;
    for (GtkWidget *chip = gtk_widget_get_first_child(self->elements); chip;
         chip = gtk_widget_get_next_sibling(chip))
        query.elements |= (guint32)gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(chip)) << index++;
    hd_weave_list_set_query(self->list, &query);
}

/* Spools without their names, so that ten of them take two lines and leave room for the list. */
static void make_chips(HdFilterPanel *self, HdRulebook *rulebook)
{
    while (gtk_widget_get_first_child(self->elements))
        gtk_grid_remove_row(GTK_GRID(self->elements), 0);
    for (guint i = 0; i < rulebook->elements->n_options; i++) {
        g_autofree char *name =
            g_strdup_printf(_("Only weaves with %s"), hd_tr(rulebook->elements->options[i].label));
        GtkWidget *chip =
            g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", hd_spool_icon_new(rulebook, i, SPOOL_SIZE),
                         "tooltip-text", name, "has-frame", FALSE, NULL);
        gtk_widget_add_css_class(chip, "element");
        hd_widget_set_label(chip, name);
        g_signal_connect_object(chip, "toggled", G_CALLBACK(on_element_toggled), self, G_CONNECT_SWAPPED);
        gtk_widget_set_halign(gtk_button_get_child(GTK_BUTTON(chip)), GTK_ALIGN_CENTER);
        gtk_grid_attach(GTK_GRID(self->elements), chip, (int)i % SPOOLS_A_ROW, (int)i / SPOOLS_A_ROW, 1, 1);
    }
}

static void show_groups(HdFilterPanel *self, const HdQuery *query)
{
    g_autoptr(GPtrArray) fields = group_fields(self->shown);
    g_autofree const char **choices = g_new0(const char *, GROUP_FIELDS + fields->len + 1);
    choices[GROUP_NONE] = C_("group by", "Nothing");
    choices[GROUP_TAG] = _("Tag");
    guint selected = query->by_tag ? GROUP_TAG : GROUP_NONE;
    for (guint i = 0; i < fields->len; i++) {
        const HdField *field = fields->pdata[i];
        choices[GROUP_FIELDS + i] = hd_tr(field->label);
        if (g_strcmp0(field->id, query->by_field) == 0)
            selected = GROUP_FIELDS + i;
    }
    hd_picker_show(self->group, choices, selected);
}

/* A tag that is filtered by stays on offer after its last weave has lost it. */
static void show_tags(HdFilterPanel *self, const char *wanted)
{
    g_autoptr(GPtrArray) choices = g_ptr_array_new_null_terminated(0, NULL, TRUE);
    g_ptr_array_add(choices, (gpointer)C_("tag", "Any"));
    guint selected = 0;
    for (char **tag = self->tags; *tag; tag++) {
        selected = g_strcmp0(*tag, wanted) == 0 ? choices->len : selected;
        g_ptr_array_add(choices, *tag);
    }
    if (wanted && selected == 0) {
        selected = choices->len;
        g_ptr_array_add(choices, (gpointer)wanted);
    }
    hd_picker_show(self->tag, (const char *const *)choices->pdata, selected);
    gtk_widget_set_sensitive(GTK_WIDGET(self->tag), choices->len > 1);
}

static void note_retagging(const HdWeave *before, const HdWeave *after, gpointer retagged)
{
    if (!before || !after ||
        !g_strv_equal((const char *const *)before->tags, (const char *const *)after->tags))
        *(gboolean *)retagged = TRUE;
}

static void follow_grimoire(HdFilterPanel *self, const HdGrimoire *grimoire)
{
    gboolean retagged = !self->shown;
    if (self->shown)
        hd_grimoire_diff_weaves(self->shown, grimoire, note_retagging, &retagged);
    if (retagged) {
        g_strfreev(self->tags);
        self->tags = hd_tags_in_use(grimoire);
    }
    if (!self->shown || hd_grimoire_rulebook(self->shown) != hd_grimoire_rulebook(grimoire))
        make_chips(self, hd_grimoire_rulebook(grimoire));
    hd_grimoire_take(&self->shown, hd_grimoire_ref(grimoire));
}

static void update(HdFilterPanel *self)
{
    const HdGrimoire *grimoire = hd_weave_list_get_grimoire(self->list);
    if (!grimoire || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    const HdQuery *query = hd_weave_list_get_query(self->list);
    const char *sorts[] = {[HD_SORT_AS_WRITTEN] = _("As added"),
                           [HD_SORT_NAME] = _("Name"),
                           [HD_SORT_COST] = _("Cost"),
                           [HD_SORT_ODDS] = _("Odds"),
                           NULL};
    self->updating = TRUE;
    follow_grimoire(self, grimoire);
    hd_picker_show(self->sort, sorts, query->sort);
    show_groups(self, query);
    show_tags(self, query->tag);
    hd_picker_show_casters(self->known_by, grimoire, _("Anyone"), query->known_by);
    hd_picker_show_casters(self->castable_by, grimoire, _("Anyone"), query->castable_by);
    guint index = 0;
    for (GtkWidget *chip = gtk_widget_get_first_child(self->elements); chip;
         chip = gtk_widget_get_next_sibling(chip))
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(chip), (gboolean)(query->elements >> index++ & 1));
    self->updating = FALSE;
}

GtkWidget *hd_filter_panel_new(HdWeaveList *list)
{
    HdFilterPanel *self = g_object_new(HD_TYPE_FILTER_PANEL, NULL);
    self->list = g_object_ref(list);
    g_signal_connect_object(list, "updated", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

static void hd_filter_panel_finalize(GObject *object)
{
    HdFilterPanel *self = HD_FILTER_PANEL(object);
    g_clear_object(&self->list);
    g_clear_pointer(&self->shown, hd_grimoire_unref);
    g_strfreev(self->tags);
    G_OBJECT_CLASS(hd_filter_panel_parent_class)->finalize(object);
}

static void hd_filter_panel_class_init(HdFilterPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = hd_filter_panel_finalize;
    g_type_ensure(HD_TYPE_PICKER);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/filter-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, HdFilterPanel, sort);
    gtk_widget_class_bind_template_child(widget_class, HdFilterPanel, group);
    gtk_widget_class_bind_template_child(widget_class, HdFilterPanel, tag);
    gtk_widget_class_bind_template_child(widget_class, HdFilterPanel, known_by);
    gtk_widget_class_bind_template_child(widget_class, HdFilterPanel, castable_by);
    gtk_widget_class_bind_template_child(widget_class, HdFilterPanel, elements);
    gtk_widget_class_bind_template_callback(widget_class, on_picked);
    gtk_widget_class_bind_template_callback(widget_class, update);
}

static void hd_filter_panel_init(HdFilterPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
