#include "manual.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

#include "alert.h"
#include "installation.h"
#include "manual-page.h"
#include "names.h"
#include "widgets.h"

#define CONTENTS "index.md"

enum { WIDTH = 1040, HEIGHT = 760 };

#define HD_TYPE_MANUAL (hd_manual_get_type())
G_DECLARE_FINAL_TYPE(HdManual, hd_manual, HD, MANUAL, AdwWindow)

typedef struct {
    char *name; /* under the manual's folder */
    char *text;
} Page;

struct _HdManual {
    AdwWindow parent_instance;
    AdwWindowTitle *heading;
    AdwFlap *flap;
    GtkListBox *list;
    GtkEditable *search;
    HdManualPage *page;

    GArray *pages;    /* Page, one for each row */
    GPtrArray *trail; /* the addresses that led here, and last the present one */
    GStrv words;      /* of the search */
};

G_DEFINE_FINAL_TYPE(HdManual, hd_manual, ADW_TYPE_WINDOW)

static char *read_page(const char *name, GError **error)
{
    g_autofree char *path = g_build_filename(hd_installation_manual(), name, NULL);
    g_autofree char *text = NULL;
    return g_file_get_contents(path, &text, NULL, error) ? g_utf8_make_valid(text, -1) : NULL;
}

static int position_of(HdManual *self, const char *name)
{
    for (guint i = 0; i < self->pages->len; i++)
        if (g_str_equal(g_array_index(self->pages, Page, i).name, name))
            return (int)i;
    return -1;
}

static gboolean has_page(const char *name, gpointer self)
{
    return position_of(self, name) >= 0 || g_str_has_prefix(name, "examples/");
}

/* Reading */

/* `address` is "page.md" or "page.md#heading". */
static void show(HdManual *self, const char *address)
{
    g_auto(GStrv) parts = g_strsplit(address, "#", 2);
    g_autoptr(GError) error = NULL;
    g_autofree char *text = read_page(parts[0], &error);
    if (!text) {
        hd_alert(GTK_WINDOW(self), _("Could Not Open the Manual"), error->message);
        return;
    }
    hd_manual_page_show(self->page, parts[0], text, has_page, self);
    hd_manual_page_go_to(self->page, parts[1], (const char *const *)self->words);
    adw_window_title_set_subtitle(self->heading, hd_manual_page_get_title(self->page));
    gtk_list_box_select_row(self->list,
                            gtk_list_box_get_row_at_index(self->list, position_of(self, parts[0])));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "manual.back", self->trail->len > 1);
    if (adw_flap_get_folded(self->flap))
        adw_flap_set_reveal_flap(self->flap, FALSE);
}

static void go_to(HdManual *self, const char *address)
{
    if (self->trail->len == 0 || !g_str_equal(address, self->trail->pdata[self->trail->len - 1]))
        g_ptr_array_add(self->trail, g_strdup(address));
    show(self, self->trail->pdata[self->trail->len - 1]);
}

static void go_back(GtkWidget *widget, const char *action, GVariant *parameter)
{
    HdManual *self = HD_MANUAL(widget);
    g_ptr_array_set_size(self->trail, (int)self->trail->len - 1);
    show(self, self->trail->pdata[self->trail->len - 1]);
}

static void on_row_activated(HdManual *self, GtkListBoxRow *row)
{
    go_to(self, g_array_index(self->pages, Page, gtk_list_box_row_get_index(row)).name);
}

/* Searching */

static void on_search_changed(HdManual *self)
{
    g_strfreev(self->words);
    self->words = hd_search_words(gtk_editable_get_text(self->search));
    /* A list's own filter would leave the rest to screen readers. */
    for (guint i = 0; i < self->pages->len; i++)
        gtk_widget_set_visible(GTK_WIDGET(gtk_list_box_get_row_at_index(self->list, (int)i)),
                               !self->words || hd_search_finds((const char *const *)self->words,
                                                               g_array_index(self->pages, Page, i).text));
}

static void start_search(GtkWidget *widget, const char *action, GVariant *parameter)
{
    adw_flap_set_reveal_flap(HD_MANUAL(widget)->flap, TRUE);
    gtk_widget_grab_focus(GTK_WIDGET(HD_MANUAL(widget)->search));
}

/* The contents */

static void page_clear(Page *page)
{
    g_free(page->name);
    g_free(page->text);
}

static void add_page(HdManual *self, const char *name, const char *title, const char *group)
{
    Page page = {g_strdup(name), read_page(name, NULL)};
    if (!page.text || position_of(self, name) >= 0) {
        page_clear(&page);
        return;
    }
    GtkWidget *label = hd_text_label_new(NULL);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", label, NULL);
    hd_label_show(label, title);
    hd_widget_set_label(row, title);
    g_object_set_data_full(G_OBJECT(row), "group", g_strdup(group), g_free);
    g_array_append_val(self->pages, page);
    gtk_list_box_append(self->list, row);
}

static void add_linked_pages(HdManual *self, const HdProse *block, const char **group)
{
    if (block->kind == HD_PROSE_HEADING && block->level > 1)
        *group = block->text;
    for (guint i = 0; i < block->spans->len; i++) {
        const HdSpan *span = &g_array_index(block->spans, HdSpan, i);
        g_autofree char *title = g_strndup(block->text + span->start, span->end - span->start);
        if (*group && span->link && g_str_has_suffix(span->link, ".md"))
            add_page(self, span->link, title, *group);
    }
    for (guint i = 0; i < block->children->len; i++)
        add_linked_pages(self, hd_prose_child(block, i), group);
}

static void head_group(GtkListBoxRow *row, GtkListBoxRow *before, gpointer unused)
{
    const char *group = g_object_get_data(G_OBJECT(row), "group");
    gboolean begins =
        group && (!before || g_strcmp0(group, g_object_get_data(G_OBJECT(before), "group")) != 0);
    GtkWidget *label = begins ? hd_text_label_new("group") : NULL;
    if (label)
        hd_label_show(label, group);
    gtk_list_box_row_set_header(row, label);
}

/* Life */

static void hd_manual_finalize(GObject *object)
{
    HdManual *self = HD_MANUAL(object);
    g_array_unref(self->pages);
    g_ptr_array_unref(self->trail);
    g_strfreev(self->words);
    G_OBJECT_CLASS(hd_manual_parent_class)->finalize(object);
}

static void hd_manual_class_init(HdManualClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = hd_manual_finalize;
    g_type_ensure(HD_TYPE_MANUAL_PAGE);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/manual.ui");
    gtk_widget_class_bind_template_child(widget_class, HdManual, heading);
    gtk_widget_class_bind_template_child(widget_class, HdManual, flap);
    gtk_widget_class_bind_template_child(widget_class, HdManual, list);
    gtk_widget_class_bind_template_child(widget_class, HdManual, search);
    gtk_widget_class_bind_template_child(widget_class, HdManual, page);
    gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_search_changed);
    gtk_widget_class_bind_template_callback(widget_class, go_to);
    gtk_widget_class_install_action(widget_class, "manual.back", NULL, go_back);
    gtk_widget_class_install_action(widget_class, "manual.search", NULL, start_search);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Left, GDK_ALT_MASK, "manual.back", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_f, GDK_CONTROL_MASK, "manual.search", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close", NULL);
}

static void hd_manual_init(HdManual *self)
{
    self->pages = g_array_new(FALSE, FALSE, sizeof(Page));
    self->trail = g_ptr_array_new_with_free_func(g_free);
    g_array_set_clear_func(self->pages, (GDestroyNotify)page_clear);
    gtk_widget_init_template(GTK_WIDGET(self));

    g_autofree char *text = read_page(CONTENTS, NULL);
    g_autoptr(HdProse) contents = hd_prose_parse_manual(text);
    const char *group = NULL;
    add_page(self, CONTENTS, _("Contents"), NULL);
    if (contents)
        add_linked_pages(self, contents, &group);
    gtk_list_box_set_header_func(self->list, head_group, NULL, NULL);
}

/* A view's page bears its name, but for these. */
static char *page_for(const char *view)
{
    return g_strconcat(g_strcmp0(view, "handouts") == 0 ? "handout" : view, ".md", NULL);
}

void hd_manual_present(GtkWindow *parent, const char *view)
{
    static HdManual *open; /* weak */
    if (!open || !gtk_widget_get_visible(GTK_WIDGET(open)))
        g_set_weak_pointer(
            &open, g_object_new(HD_TYPE_MANUAL, "default-width", WIDTH, "default-height", HEIGHT, NULL));
    g_autofree char *name = page_for(view);
    gtk_window_set_transient_for(GTK_WINDOW(open), parent);
    hd_dialog_present(open);
    go_to(open, position_of(open, name) >= 0 ? name : CONTENTS);
    gtk_widget_grab_focus(GTK_WIDGET(open->page));
}
