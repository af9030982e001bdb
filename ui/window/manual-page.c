#include "manual-page.h"

#include "installation.h"
#include "names.h"
#include "prose-view.h"
#include "widgets.h"

struct _HdManualPage {
    AdwBin parent_instance;
    GtkWidget *scroller, *blocks;
    HdProse *prose;    /* a child for each of the blocks */
    GtkWidget *sought; /* weak: the block to scroll to, once it has its place */
};

static guint followed_signal;

G_DEFINE_FINAL_TYPE(HdManualPage, hd_manual_page, ADW_TYPE_BIN)

/* Links */

/* From the manual's own folder; NULL for what lies outside it. */
static char *address_of(const char *link, const char *page)
{
    g_autofree char *base = g_strconcat("manual:/pages/", page, NULL);
    g_autofree char *whole = g_uri_resolve_relative(base, link, G_URI_FLAGS_NONE, NULL);
    return whole && g_str_has_prefix(whole, "manual:/pages/") ? g_strdup(whole + strlen("manual:/pages/"))
                                                              : NULL;
}

static gboolean is_picture(const HdSpan *span)
{
    return span->link && g_str_has_suffix(span->link, ".png") && !g_uri_peek_scheme(span->link);
}

static void resolve_links(HdProse *block, const char *page, HdHasPageFunc has_page, gpointer data)
{
    for (guint i = block->spans->len; i-- > 0;) {
        HdSpan *span = &g_array_index(block->spans, HdSpan, i);
        if (!span->link || g_uri_peek_scheme(span->link))
            continue;
        g_autofree char *address = address_of(span->link, page);
        g_autofree char *name = address ? g_strndup(address, strcspn(address, "#")) : NULL;
        if (name && (is_picture(span) || has_page(name, data))) {
            g_free(span->link);
            span->link = g_steal_pointer(&address);
        } else {
            g_array_remove_index(block->spans, i);
        }
    }
    for (guint i = 0; i < block->children->len; i++)
        resolve_links(block->children->pdata[i], page, has_page, data);
}

static void follow_link(GtkWidget *label)
{
    g_signal_emit(gtk_widget_get_ancestor(label, HD_TYPE_MANUAL_PAGE), followed_signal, 0,
                  g_object_get_data(G_OBJECT(label), "address"));
}

/* The label goes on using itself after this, so it must not be taken away yet. */
static gboolean on_link(GtkLabel *label, const char *link)
{
    if (g_uri_peek_scheme(link))
        return FALSE;
    g_object_set_data_full(G_OBJECT(label), "address", g_strdup(link), g_free);
    hd_widget_later(label, G_CALLBACK(follow_link));
    return TRUE;
}

static void watch_links(GtkWidget *widget)
{
    if (GTK_IS_LABEL(widget))
        g_signal_connect(widget, "activate-link", G_CALLBACK(on_link), NULL);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        watch_links(child);
}

/* Blocks */

static GtkWidget *picture_new(const HdProse *block, const HdSpan *span)
{
    g_autofree char *path = g_build_filename(hd_installation_manual(), span->link, NULL);
    GtkWidget *picture = gtk_picture_new_for_filename(path);
    gtk_picture_set_content_fit(GTK_PICTURE(picture), GTK_CONTENT_FIT_SCALE_DOWN);
    gtk_picture_set_alternative_text(GTK_PICTURE(picture), block->text);
    hd_widget_set_label(picture, block->text);
    return picture;
}

static GtkWidget *block_new(const HdProse *block)
{
    const HdSpan *first = block->spans->len ? &g_array_index(block->spans, HdSpan, 0) : NULL;
    if (first && is_picture(first))
        return picture_new(block, first);
    GtkWidget *widget = hd_prose_widget_new(block);
    if (block->kind == HD_PROSE_HEADING)
        gtk_widget_add_css_class(widget, block->level == 1   ? "page-title"
                                         : block->level == 2 ? "section"
                                                             : "part");
    if (block->kind == HD_PROSE_CODE)
        gtk_label_set_selectable(GTK_LABEL(widget), TRUE);
    watch_links(widget);
    return widget;
}

void hd_manual_page_show(HdManualPage *self, const char *name, const char *text, HdHasPageFunc has_page,
                         gpointer data)
{
    g_autofree char *file = g_path_get_basename(name);
    g_autofree char *markdown = g_str_has_suffix(name, ".md")
                                    ? g_strdup(text)
                                    : g_strdup_printf("# %s\n\n````\n%s\n````", file, text);
    gtk_widget_grab_focus(self->scroller);
    hd_box_trim(self->blocks, gtk_widget_get_first_child(self->blocks));
    hd_prose_free(self->prose);
    self->prose = hd_prose_parse_manual(markdown);
    if (!self->prose)
        return;
    resolve_links(self->prose, name, has_page, data);
    for (guint i = 0; i < self->prose->children->len; i++)
        gtk_box_append(GTK_BOX(self->blocks), block_new(hd_prose_child(self->prose, i)));
}

const char *hd_manual_page_get_title(HdManualPage *self)
{
    return self->prose ? hd_prose_child(self->prose, 0)->text : "";
}

/* Scrolling */

/* As forges name a heading: in lower case, with hyphens for spaces and no punctuation. */
static gboolean is_heading_named(const HdProse *block, const char *wanted)
{
    g_autoptr(GString) name = g_string_new(NULL);
    for (const char *at = block->text; *at; at = g_utf8_next_char(at))
        if (g_unichar_isalnum(g_utf8_get_char(at)) || strchr(" -_", *at))
            g_string_append_unichar(name, *at == ' ' ? '-' : g_unichar_tolower(g_utf8_get_char(at)));
    return block->kind == HD_PROSE_HEADING && g_str_equal(name->str, wanted);
}

static gboolean scroll_to_sought(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    HdManualPage *self = HD_MANUAL_PAGE(widget);
    graphene_point_t at;
    if (self->sought && gtk_widget_get_width(self->sought) == 0)
        return G_SOURCE_CONTINUE;
    if (self->sought && gtk_widget_compute_point(self->sought, self->blocks, &GRAPHENE_POINT_INIT(0, 0), &at))
        gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller)),
                                 at.y);
    g_clear_weak_pointer(&self->sought);
    return G_SOURCE_REMOVE;
}

void hd_manual_page_go_to(HdManualPage *self, const char *heading, const char *const *words)
{
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller)), 0);
    for (GtkWidget *widget = gtk_widget_get_first_child(self->blocks); widget && (heading || words);
         widget = gtk_widget_get_next_sibling(widget)) {
        const HdProse *block = hd_prose_child(self->prose, hd_widget_get_position(widget));
        g_autofree char *plain = hd_prose_to_plain(block);
        if (heading ? is_heading_named(block, heading) : hd_search_finds(words, plain)) {
            g_set_weak_pointer(&self->sought, widget);
            gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_to_sought, NULL, NULL);
            return;
        }
    }
}

/* Life */

static gboolean hd_manual_page_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(HD_MANUAL_PAGE(widget)->scroller);
}

static void hd_manual_page_finalize(GObject *object)
{
    hd_prose_free(HD_MANUAL_PAGE(object)->prose);
    g_clear_weak_pointer(&HD_MANUAL_PAGE(object)->sought);
    G_OBJECT_CLASS(hd_manual_page_parent_class)->finalize(object);
}

static void hd_manual_page_class_init(HdManualPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = hd_manual_page_finalize;
    widget_class->grab_focus = hd_manual_page_grab_focus;
    gtk_widget_class_set_css_name(widget_class, "manualpage");
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/manual-page.ui");
    gtk_widget_class_bind_template_child(widget_class, HdManualPage, scroller);
    gtk_widget_class_bind_template_child(widget_class, HdManualPage, blocks);
    followed_signal = g_signal_new("followed", HD_TYPE_MANUAL_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void hd_manual_page_init(HdManualPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
