#include "prose-view.h"

#include "widgets.h"

/* A widget for each cell of a table of thousands would stall the window. */
enum { MOST_CELLS = 400, MOST_BLOCKS = 100 };

struct _HdProseView {
    GtkBox parent_instance;
    char *markdown;
    gboolean is_formatted;
};

G_DEFINE_FINAL_TYPE(HdProseView, hd_prose_view, GTK_TYPE_BOX)

static void write_text(GString *out, const HdProse *block, guint start, guint end, const HdSpan *within)
{
    g_autofree char *escaped = g_markup_escape_text(block->text + start, end - start);
    for (const char *at = escaped; *at; at++)
        g_string_append(g_string_append_c(out, *at), *at == '\n' && block->right_to_left ? "\u200F" : "");
}

static void write_edge(GString *out, const HdProse *block, const HdSpan *span, gboolean opens)
{
    static const char *const tags[] = {
        [HD_SPAN_BOLD] = "b", [HD_SPAN_ITALIC] = "i", [HD_SPAN_CODE] = "tt", [HD_SPAN_LINK] = "a"};
    g_autofree char *edge = opens && span->link
                                ? g_markup_printf_escaped("<a href=\"%s\">", span->link)
                                : g_strdup_printf("<%s%s>", opens ? "" : "/", tags[span->kind]);
    g_string_append(out, edge);
}

static GtkWidget *label_new(const HdProse *block, const char *css_class)
{
    /* A label takes its direction from its first letter, so it is given a mark that does not show. */
    g_autoptr(GString) markup = g_string_new(block->right_to_left ? "\u200F" : "");
    hd_prose_write_spans(block, &(HdSpanWriter){write_text, write_edge}, markup);
    GtkWidget *label = hd_text_label_new(css_class);
    gtk_label_set_markup(GTK_LABEL(label), markup->str);
    gtk_label_set_xalign(GTK_LABEL(label), (float)block->align);
    gtk_widget_set_visible(label, TRUE);
    return label;
}

static GtkWidget *plain_label_new(const HdProse *block)
{
    g_autofree char *plain = hd_prose_to_plain(block);
    GtkWidget *label = hd_text_label_new(NULL);
    hd_label_show(label, plain);
    return label;
}

static void fill(GtkBox *box, const HdProse *block)
{
    if (block->children->len > MOST_BLOCKS)
        gtk_box_append(box, plain_label_new(block));
    else
        for (guint i = 0; i < block->children->len; i++)
            gtk_box_append(box, hd_prose_widget_new(hd_prose_child(block, i)));
}

static GtkWidget *box_new(const HdProse *block, const char *css_class)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    gtk_widget_add_css_class(box, css_class);
    gtk_widget_set_hexpand(box, TRUE);
    fill(GTK_BOX(box), block);
    return box;
}

static GtkWidget *list_new(const HdProse *list)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 6, "row-spacing", 2, NULL);
    for (guint i = 0; i < list->children->len; i++) {
        const HdProse *item = hd_prose_child(list, i);
        gtk_grid_attach(grid,
                        g_object_new(GTK_TYPE_LABEL, "label", item->text, "xalign", 1.0, "yalign", 0.0, NULL),
                        0, (int)i, 1, 1);
        gtk_grid_attach(grid, box_new(item, "item"), 1, (int)i, 1, 1);
    }
    return GTK_WIDGET(grid);
}

static GtkWidget *table_new(const HdProse *table)
{
    GtkWidget *grid = gtk_grid_new();
    gtk_widget_add_css_class(grid, "table");
    for (guint i = 0; i < table->children->len; i++) {
        const HdProse *row = hd_prose_child(table, i);
        for (guint j = 0; j < row->children->len; j++) {
            const HdProse *cell = hd_prose_child(row, j);
            GtkWidget *label = label_new(cell, i == 0 ? "head" : i % 2 ? "odd" : NULL);
            /* Or the grid would squeeze "2–10" as readily as a sentence. */
            gtk_label_set_wrap(GTK_LABEL(label), g_utf8_strlen(cell->text, -1) > 6 || row->children->len > 4);
            gtk_label_set_yalign(GTK_LABEL(label), 0);
            gtk_widget_set_hexpand(label, j > 0);
            gtk_grid_attach(GTK_GRID(grid), label, (int)j, (int)i, 1, 1);
        }
    }
    return grid;
}

static gboolean fits_a_grid(const HdProse *block)
{
    guint columns = hd_prose_child(block, 0)->children->len;
    return columns <= 8 && block->children->len * columns <= MOST_CELLS;
}

static GtkWidget *widget_for(const HdProse *block)
{
    switch (block->kind) {
    case HD_PROSE_HEADING:
        return label_new(block, block->level == 1 ? "title-4" : "heading");
    case HD_PROSE_CODE:
        return label_new(block, "monospace");
    case HD_PROSE_QUOTE:
        return box_new(block, "quote");
    case HD_PROSE_LIST:
        return block->children->len <= MOST_BLOCKS ? list_new(block) : plain_label_new(block);
    case HD_PROSE_TABLE:
        return fits_a_grid(block) ? table_new(block) : plain_label_new(block);
    case HD_PROSE_RULE:
        return gtk_separator_new(GTK_ORIENTATION_HORIZONTAL);
    default:
        return label_new(block, NULL);
    }
}

GtkWidget *hd_prose_widget_new(const HdProse *block)
{
    GtkWidget *widget = widget_for(block);
    gtk_widget_set_direction(widget, block->right_to_left ? GTK_TEXT_DIR_RTL : GTK_TEXT_DIR_LTR);
    return widget;
}

static gboolean reads_as_typed(const HdProse *prose, const char *markdown)
{
    g_autoptr(GString) read = g_string_new(NULL);
    for (guint i = 0; i < prose->children->len; i++) {
        /* A text view would take the direction from the first letter. */
        if (hd_prose_child(prose, i)->right_to_left)
            return FALSE;
        g_string_append(g_string_append(read, i > 0 ? "\n\n" : ""), hd_prose_child(prose, i)->text);
    }
    g_autofree char *typed = g_strstrip(g_strdup(markdown));
    return g_str_equal(read->str, typed);
}

void hd_prose_view_show(HdProseView *self, const char *markdown)
{
    if (g_strcmp0(self->markdown, markdown) == 0)
        return;
    g_free(self->markdown);
    self->markdown = g_strdup(markdown);
    g_autoptr(HdProse) prose = hd_prose_parse(markdown);
    hd_box_trim(self, gtk_widget_get_first_child(GTK_WIDGET(self)));
    if (prose)
        fill(GTK_BOX(self), prose);
    self->is_formatted = prose && !reads_as_typed(prose, markdown);
    hd_container_set_visible(self, prose != NULL);
}

gboolean hd_prose_view_is_formatted(HdProseView *self)
{
    return self->is_formatted;
}

static void hd_prose_view_finalize(GObject *object)
{
    g_free(HD_PROSE_VIEW(object)->markdown);
    G_OBJECT_CLASS(hd_prose_view_parent_class)->finalize(object);
}

static void hd_prose_view_class_init(HdProseViewClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hd_prose_view_finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "proseview");
}

static void hd_prose_view_init(HdProseView *self)
{
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, "visible", FALSE, "hexpand",
                 FALSE, NULL);
}
