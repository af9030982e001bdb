#include "part-page.h"

#include <glib/gi18n-lib.h>

#include "editing.h"
#include "part-dialogs.h"
#include "part-list.h"
#include "setting-row.h"
#include "widgets.h"

struct _HdPartPage {
    HdView parent_instance;
    GtkWidget *back, *title, *subtitle, *tools, *earlier, *later, *sheet, *scroller;
    GtkWidget *body, *failure, *naming, *written, *rename, *usual, *fold, *rare, *lists, *unused, *new_system;
    HdSwatch *swatch;
    HdPartList *users;

    HdRulebookSource *source; /* of the document's rulebook */
    const HdRulebookSection *section;
    HdPartPlace place;      /* the root's, for the section itself */
    const HdPartKind *kind; /* that was there when it was opened */
    char *built;            /* what the rows were made for; NULL if they must be made again */
    GPtrArray *rows;        /* HdSettingRow */
    gboolean taking;        /* what the rows have pending */
};

static guint moved_signal;

G_DEFINE_FINAL_TYPE(HdPartPage, hd_part_page, HD_TYPE_VIEW)

static HdDocument *document_of(HdPartPage *self)
{
    return hd_view_get_document(HD_VIEW(self));
}

static const HdRulebookSource *source_of(HdPartPage *self)
{
    HdRulebook *rulebook = hd_grimoire_rulebook(hd_document_get_grimoire(document_of(self)));
    if (self->source && hd_rulebook_source_rulebook(self->source) != rulebook)
        g_clear_pointer(&self->source, hd_rulebook_source_free);
    if (!self->source)
        self->source = hd_rulebook_source_new(rulebook);
    return self->source;
}

const xmlNode *hd_part_page_get_part(HdPartPage *self)
{
    const xmlNode *part = hd_rulebook_source_part(source_of(self), self->place);
    return self->place.depth == 0 && self->section->part ? hd_part_child(part, self->section->part, NULL)
                                                         : part;
}

const HdRulebookSection *hd_part_page_get_section(HdPartPage *self)
{
    return self->section;
}

const HdPartKind *hd_part_page_get_kind(HdPartPage *self)
{
    return self->kind;
}

/* Editing */

/* Tries what `edited` has pending, and with `all` what the others have too: a lowest value may be waiting for
 * the highest. */
static gboolean take(HdPartPage *self, HdSettingRow *edited, gboolean all, GError **error)
{
    g_autoptr(HdRulebookSource) source = hd_editing_begin(document_of(self));
    g_autoptr(GPtrArray) taken = g_ptr_array_new_with_free_func(g_object_unref);
    HdPartPlace place = hd_part_place(hd_part_page_get_part(self)), before = self->place;
    for (guint i = 0; i < self->rows->len; i++) {
        HdSettingRow *row = self->rows->pdata[i];
        const char *pending = all || row == edited ? hd_setting_row_get_pending(row) : NULL;
        if (pending && !hd_part_set(source, &place, hd_setting_row_get_setting(row), pending, error))
            return FALSE;
        if (pending)
            g_ptr_array_add(taken, g_object_ref(row));
    }
    const HdSetting *setting = hd_setting_row_get_setting(edited);
    g_autofree char *label = g_strdup_printf(_("Change “%s” in the Rulebook"), _(setting->label));
    gboolean typed = setting->kind != HD_SETTING_OUTLINE && setting->kind != HD_SETTING_FLAG;
    self->place = before.depth ? place : before;
    self->taking = TRUE;
    gboolean done = hd_editing_finish(document_of(self), source, label, typed, error);
    self->taking = FALSE;
    if (!done)
        self->place = before;
    for (guint i = 0; done && i < taken->len; i++)
        hd_setting_row_answer(taken->pdata[i], NULL);
    return done;
}

static void on_edited(HdPartPage *self, HdSettingRow *edited)
{
    g_autoptr(HdSettingRow) row = g_object_ref(edited);
    g_autoptr(GError) error = NULL;
    guint n_pending = 0;
    for (guint i = 0; i < self->rows->len; i++)
        n_pending += hd_setting_row_get_pending(self->rows->pdata[i]) != NULL;
    if (!(n_pending > 1 && take(self, row, TRUE, NULL)) && !take(self, row, FALSE, &error))
        hd_setting_row_answer(row, error);
}

static void move(GtkWidget *widget, const char *action, GVariant *parameter)
{
    HdPartPage *self = HD_PART_PAGE(widget);
    g_autoptr(HdRulebookSource) source = hd_editing_begin(document_of(self));
    g_autoptr(GError) error = NULL;
    HdPartPlace before = self->place;
    if (hd_part_move(source, &self->place, g_str_equal(action, "part.later"), &error) &&
        hd_editing_finish(document_of(self), source, _("Move a Part of the Rulebook"), FALSE, &error))
        return;
    self->place = before;
    hd_editing_toast_fault(document_of(self), error);
}

static void activate(GtkWidget *widget, const char *action, GVariant *parameter)
{
    (g_str_equal(action, "part.back")     ? hd_part_page_go_up
     : g_str_equal(action, "part.rename") ? hd_part_ask_to_rename
                                          : hd_part_ask_to_delete)(HD_PART_PAGE(widget));
}

/* Building */

static void add_row(HdPartPage *self, const HdSetting *setting)
{
    gboolean fills = setting->kind == HD_SETTING_MARKUP && self->place.depth == 0;
    GtkWidget *row = hd_setting_row_new(setting, fills);
    g_signal_connect_object(row, "edited", G_CALLBACK(on_edited), self, G_CONNECT_SWAPPED);
    gtk_box_append(GTK_BOX(fills                              ? self->sheet
                           : setting->flags & HD_SETTING_RARE ? self->rare
                                                              : self->usual),
                   row);
    g_ptr_array_add(self->rows, row);
}

static void build(HdPartPage *self, const xmlNode *part)
{
    const HdPartKind *kind = hd_part_kind(part);
    g_autoptr(GArray) settings = hd_part_settings(part, kind ? kind->settings : self->section->settings);
    g_autoptr(GString) wanted = g_string_new(NULL);
    for (guint i = 0; i < settings->len; i++)
        g_string_append_printf(wanted, "%s %d;", g_array_index(settings, HdSetting, i).attribute,
                               g_array_index(settings, HdSetting, i).kind);
    if (g_strcmp0(self->built, wanted->str) == 0)
        return;
    g_free(self->built);
    self->built = g_strdup(wanted->str);

    GtkWidget *boxes[] = {self->sheet, self->usual, self->rare, self->lists};
    g_ptr_array_set_size(self->rows, 0);
    for (guint i = 0; i < G_N_ELEMENTS(boxes); i++)
        hd_box_trim(boxes[i], gtk_widget_get_first_child(boxes[i]));
    for (guint i = 0; i < settings->len; i++)
        add_row(self, &g_array_index(settings, HdSetting, i));
    for (const HdPartGroup *group = kind ? kind->groups : self->section->groups; group && group->title;
         group++)
        gtk_box_append(GTK_BOX(self->lists), hd_part_list_new(group));
    for (guint i = 0; i < G_N_ELEMENTS(boxes); i++)
        hd_container_set_visible(boxes[i] == self->rare ? self->fold : boxes[i],
                                 gtk_widget_get_first_child(boxes[i]) != NULL);
    hd_container_set_visible(self->scroller, !gtk_widget_get_visible(self->sheet));
    gtk_expander_set_expanded(GTK_EXPANDER(self->fold), FALSE);
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller)), 0);
}

/* Showing */

static char *describe_rulebook(const HdRulebook *rulebook)
{
    if (!rulebook->file)
        return g_strdup(_("This system is built in. Change anything, and your changes are kept in a rulebook "
                          "of your own that extends it."));
    g_autofree char *path = g_file_get_parse_name(rulebook->file);
    return rulebook->parent ? g_strdup_printf(_("Kept in %s, as its differences from %s."), path,
                                              hd_tr(rulebook->parent->name))
                            : g_strdup_printf(_("Kept in %s."), path);
}

static void show_heading(HdPartPage *self, const xmlNode *part, const HdRulebook *rulebook)
{
    gboolean inner = self->place.depth > 0;
    const xmlNode *holder = inner ? hd_part_holder(part) : NULL;
    g_autofree char *title = inner ? hd_part_title(part) : g_strdup(_(self->section->title));
    g_autofree char *holder_title = holder ? hd_part_title(holder) : NULL;
    /* Translators: a kind of part, and what it is in: "Row · Forms" */
    g_autofree char *subtitle = holder || hd_part_owner(part) || hd_part_is(part, "carry rest hold")
                                    ? g_strdup_printf(_("%s · %s"), _(self->kind->noun),
                                                      holder ? holder_title : _(hd_part_heading(part)))
                                : inner                   ? g_strdup(_(self->kind->noun))
                                : self->section->settings ? describe_rulebook(rulebook)
                                : self->section->help     ? g_strdup(_(self->section->help))
                                                          : NULL;
    hd_label_show(self->title, title);
    hd_label_show(self->subtitle, subtitle);
    gtk_widget_set_visible(GTK_WIDGET(self->swatch), hd_swatch_show_part(self->swatch, part));
    gtk_widget_set_visible(self->back, inner);
    gtk_widget_set_visible(self->tools, inner);
    gboolean earlier = inner && hd_part_neighbour(part, FALSE),
             later = inner && hd_part_neighbour(part, TRUE);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "part.back", inner);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "part.earlier", earlier);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "part.later", later);
    gtk_widget_set_visible(self->earlier, earlier || later);
    gtk_widget_set_visible(self->later, earlier || later);
    gtk_widget_set_visible(self->new_system, !inner && self->section == hd_rulebook_sections);
}

static void show_uses(HdPartPage *self, const xmlNode *part, HdRulebook *rulebook)
{
    g_autofree char *written = hd_part_written(part);
    g_autoptr(GPtrArray) users = hd_part_users(part);
    g_autoptr(GPtrArray) failures = hd_xml_is(part, "example") ? hd_example_failures(rulebook) : NULL;
    g_autofree char *failure = failures ? hd_example_failure(failures, part) : NULL;
    hd_label_show(self->failure, failure);
    hd_label_show(self->written, written);
    gtk_widget_set_visible(self->naming, written != NULL);
    gtk_widget_set_visible(self->rename, hd_part_id_can_change(part));
    gtk_widget_set_visible(self->unused, written && users->len == 0);
    hd_part_list_show(self->users, users, rulebook);
    hd_container_set_visible(self->users, users->len > 0);
}

static void hd_part_page_show(HdView *view, HdDocument *document)
{
    HdPartPage *self = HD_PART_PAGE(view);
    const xmlNode *part = hd_part_page_get_part(self);
    if (self->place.depth > 0 && (!part || hd_part_kind(part) != self->kind)) {
        /* An undo or an outside editor has taken it away. */
        self->place = (HdPartPlace){0};
        self->kind = NULL;
        g_clear_pointer(&self->built, g_free);
        g_signal_emit(self, moved_signal, 0);
        part = hd_part_page_get_part(self);
    }
    HdRulebook *rulebook = hd_rulebook_source_rulebook(self->source);
    build(self, part);
    show_heading(self, part, rulebook);
    for (guint i = 0; i < self->rows->len; i++)
        hd_setting_row_show(self->rows->pdata[i], self->source, part, hd_document_get_setup(document),
                            self->taking);
    for (GtkWidget *list = gtk_widget_get_first_child(self->lists); list;
         list = gtk_widget_get_next_sibling(list))
        hd_part_list_show_children(HD_PART_LIST(list), part, rulebook);
    show_uses(self, part, rulebook);
}

void hd_part_page_refresh(HdPartPage *self)
{
    hd_part_page_show(HD_VIEW(self), document_of(self));
}

/* Moving about */

static void go(HdPartPage *self, const HdRulebookSection *section, const xmlNode *part)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
    gboolean had_focus = focus && gtk_widget_is_ancestor(focus, GTK_WIDGET(self));
    gboolean is_section = !part || hd_part_is(part, section->part);
    self->section = section;
    self->place = is_section ? (HdPartPlace){0} : hd_part_place(part);
    self->kind = is_section ? NULL : hd_part_kind(part);
    g_clear_pointer(&self->built, g_free);
    if (had_focus)
        gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
    hd_part_page_refresh(self);
    if (had_focus)
        gtk_widget_child_focus(GTK_WIDGET(self), GTK_DIR_TAB_FORWARD);
    g_signal_emit(self, moved_signal, 0);
}

void hd_part_page_open_section(HdPartPage *self, const HdRulebookSection *section)
{
    go(self, section, NULL);
}

void hd_part_page_open(HdPartPage *self, HdPartPlace place)
{
    const xmlNode *part = hd_rulebook_source_part(source_of(self), place);
    go(self, hd_part_section(part), part);
}

void hd_part_page_go_up(HdPartPage *self)
{
    go(self, self->section, hd_part_holder(hd_part_page_get_part(self)));
}

void hd_part_page_focus_form(HdPartPage *self)
{
    for (guint i = 0; i < self->rows->len; i++)
        if (!g_str_equal(hd_setting_row_get_setting(self->rows->pdata[i])->attribute, "label") &&
            gtk_widget_grab_focus(self->rows->pdata[i]))
            return;
}

static void hd_part_page_finalize(GObject *object)
{
    HdPartPage *self = HD_PART_PAGE(object);
    g_clear_pointer(&self->source, hd_rulebook_source_free);
    g_ptr_array_unref(self->rows);
    g_free(self->built);
    G_OBJECT_CLASS(hd_part_page_parent_class)->finalize(object);
}

static void hd_part_page_class_init(HdPartPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = hd_part_page_finalize;
    HD_VIEW_CLASS(klass)->refresh = hd_part_page_show;
    moved_signal =
        g_signal_new("moved", HD_TYPE_PART_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_install_action(widget_class, "part.back", NULL, activate);
    gtk_widget_class_install_action(widget_class, "part.rename", NULL, activate);
    gtk_widget_class_install_action(widget_class, "part.delete", NULL, activate);
    gtk_widget_class_install_action(widget_class, "part.earlier", NULL, move);
    gtk_widget_class_install_action(widget_class, "part.later", NULL, move);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Left, GDK_ALT_MASK, "part.back", NULL);

    g_type_ensure(HD_TYPE_SWATCH);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/part-page.ui");
    gtk_widget_class_bind_template_child(widget_class, HdPartPage, back);
    gtk_widget_class_bind_template_child(widget_class, HdPartPage, swatch);
    gtk_widget_class_bind_template_child(widget_class, HdPartPage, title);
    gtk_widget_class_bind_template_child(widget_class, HdPartPage, subtitle);
    gtk_widget_class_bind_template_child(widget_class, HdPartPage, tools);
    gtk_widget_class_bind_template_child(widget_class, HdPartPage, earlier);
    gtk_widget_class_bind_template_child(widget_class, HdPartPage, later);
    gtk_widget_class_bind_template_child(widget_class, HdPartPage, sheet);
    gtk_widget_class_bind_template_child(widget_class, HdPartPage, scroller);
    gtk_widget_class_bind_template_child(widget_class, HdPartPage, body);
    gtk_widget_class_bind_template_child(widget_class, HdPartPage, failure);
    gtk_widget_class_bind_template_child(widget_class, HdPartPage, naming);
    gtk_widget_class_bind_template_child(widget_class, HdPartPage, written);
    gtk_widget_class_bind_template_child(widget_class, HdPartPage, rename);
    gtk_widget_class_bind_template_child(widget_class, HdPartPage, usual);
    gtk_widget_class_bind_template_child(widget_class, HdPartPage, fold);
    gtk_widget_class_bind_template_child(widget_class, HdPartPage, rare);
    gtk_widget_class_bind_template_child(widget_class, HdPartPage, lists);
    gtk_widget_class_bind_template_child(widget_class, HdPartPage, unused);
    gtk_widget_class_bind_template_child(widget_class, HdPartPage, new_system);
}

static void hd_part_page_init(HdPartPage *self)
{
    static const HdPartGroup users = {N_("Used By")};
    self->rows = g_ptr_array_new();
    self->section = hd_rulebook_sections;
    gtk_widget_init_template(GTK_WIDGET(self));
    self->users = HD_PART_LIST(hd_part_list_new(&users));
    gtk_box_insert_child_after(GTK_BOX(self->body), GTK_WIDGET(self->users), self->lists);
}
