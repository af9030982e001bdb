#include "part-list.h"

#include <glib/gi18n-lib.h>

#include "part-dialogs.h"
#include "rulebook-edits.h"
#include "swatch.h"
#include "widgets.h"

#define ROW_KEY "hd-row"

/* A list that is longer grows by this many for each press of Show More. */
enum { PAGE = 40 };

typedef struct {
    HdSwatch *swatch;
    GtkWidget *title, *summary, *note;
    HdPartPlace place;
} Row;

struct _HdPartList {
    GtkBox parent_instance;
    GtkWidget *head, *title, *help, *add, *rows, *more;
    const HdPartGroup *group;
    guint most;
};

G_DEFINE_FINAL_TYPE(HdPartList, hd_part_list, GTK_TYPE_BOX)

static HdPartPage *page_of(gpointer widget)
{
    return HD_PART_PAGE(gtk_widget_get_ancestor(widget, HD_TYPE_PART_PAGE));
}

static void on_row(GtkWidget *button)
{
    hd_part_page_open(page_of(button), ((Row *)g_object_get_data(G_OBJECT(button), ROW_KEY))->place);
}

static void on_add(HdPartList *self)
{
    hd_part_ask_to_add(page_of(self), self->group);
}

static void on_more(HdPartList *self)
{
    self->most += PAGE;
    hd_part_page_refresh(page_of(self));
}

static GtkWidget *add_row(HdPartList *self)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/org/heddle/Heddle/ui/part-row.ui");
    GtkWidget *button = GTK_WIDGET(gtk_builder_get_object(builder, "row"));
    Row row = {HD_SWATCH(gtk_builder_get_object(builder, "swatch")),
               GTK_WIDGET(gtk_builder_get_object(builder, "title")),
               GTK_WIDGET(gtk_builder_get_object(builder, "summary")),
               GTK_WIDGET(gtk_builder_get_object(builder, "note"))};
    g_object_set_data_full(G_OBJECT(button), ROW_KEY, g_memdup2(&row, sizeof row), g_free);
    g_signal_connect(button, "clicked", G_CALLBACK(on_row), NULL);
    gtk_box_append(GTK_BOX(self->rows), button);
    return button;
}

gboolean hd_swatch_show_part(HdSwatch *swatch, const xmlNode *part)
{
    gboolean element = hd_xml_is(part, "element"), form = hd_xml_get(part, "outline") != NULL;
    if (element)
        hd_swatch_show_spool(swatch, hd_colour_value(hd_xml_get(part, "colour")),
                             hd_xml_get(part, "texture"));
    else if (form)
        hd_swatch_show_outline(swatch, hd_xml_get(part, "outline"));
    return element || form;
}

static void show_row(HdPartList *self, GtkWidget *button, const xmlNode *part, const HdRulebook *rulebook,
                     const GPtrArray *failures)
{
    Row *row = g_object_get_data(G_OBJECT(button), ROW_KEY);
    g_autofree char *title = hd_part_title(part), *summary = hd_part_summary(part);
    g_autofree char *failure = failures ? hd_example_failure(failures, part) : NULL;
    gboolean is_own = rulebook->parent && !hd_part_is_inherited(part);
    row->place = hd_part_place(part);
    gtk_widget_set_visible(GTK_WIDGET(row->swatch), hd_swatch_show_part(row->swatch, part));
    hd_label_show(row->title, title);
    hd_label_show(row->summary, failure ? failure : failures ? _("Holds") : summary);
    hd_widget_set_class(row->summary, "error", failure != NULL);
    hd_label_show(row->note, !self->group->kinds ? _(hd_part_kind(part)->noun) : is_own ? _("Yours") : NULL);
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    hd_widget_set_label(button, title);
}

void hd_part_list_show(HdPartList *self, const GPtrArray *parts, HdRulebook *rulebook)
{
    g_autoptr(GPtrArray) failures =
        g_strcmp0(self->group->kinds, "example") == 0 ? hd_example_failures(rulebook) : NULL;
    GtkWidget *button = gtk_widget_get_first_child(self->rows);
    for (guint i = 0; i < MIN(parts->len, self->most); i++) {
        show_row(self, button ? button : add_row(self), parts->pdata[i], rulebook, failures);
        button = button ? gtk_widget_get_next_sibling(button) : NULL;
    }
    hd_box_trim(self->rows, button);
    hd_container_set_visible(self->rows, parts->len > 0);
    gtk_widget_set_visible(self->more, parts->len > self->most);
}

void hd_part_list_show_children(HdPartList *self, const xmlNode *part, HdRulebook *rulebook)
{
    g_autoptr(GPtrArray) parts = hd_group_parts(part, self->group);
    g_autoptr(GPtrArray) kinds = hd_group_kinds(part, self->group);
    gtk_widget_set_visible(self->add, kinds->len > 0);
    hd_part_list_show(self, parts, rulebook);
}

static void hd_part_list_class_init(HdPartListClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    g_type_ensure(HD_TYPE_SWATCH);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/part-list.ui");
    gtk_widget_class_bind_template_child(widget_class, HdPartList, head);
    gtk_widget_class_bind_template_child(widget_class, HdPartList, title);
    gtk_widget_class_bind_template_child(widget_class, HdPartList, help);
    gtk_widget_class_bind_template_child(widget_class, HdPartList, add);
    gtk_widget_class_bind_template_child(widget_class, HdPartList, rows);
    gtk_widget_class_bind_template_child(widget_class, HdPartList, more);
    gtk_widget_class_bind_template_callback(widget_class, on_add);
    gtk_widget_class_bind_template_callback(widget_class, on_more);
}

static void hd_part_list_init(HdPartList *self)
{
    self->most = PAGE;
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *hd_part_list_new(const HdPartGroup *group)
{
    HdPartList *self = g_object_new(HD_TYPE_PART_LIST, NULL);
    g_autofree char *add =
        *group->title ? g_strdup_printf(_("Add: %s"), _(group->title)) : g_strdup(_("Add"));
    self->group = group;
    hd_label_show(self->title, *group->title ? _(group->title) : NULL);
    hd_label_show(self->help, group->help ? _(group->help) : NULL);
    hd_widget_set_label(self->add, add);
    return GTK_WIDGET(self);
}
