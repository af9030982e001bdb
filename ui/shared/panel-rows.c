#include "panel-rows.h"

#include "bar-chart.h"
#include "figure-button.h"
#include "widgets.h"

/* The widgets of one row, which belong to the box. Those that its kind lacks are NULL. */
typedef struct {
    GtkWidget *button, *line, *label, *mark, *graphic;
    GtkWidget *first_cell;
} Parts;

struct _HdPanelRows {
    GtkBox parent_instance;
    char *shape; /* all that decides which widgets there are */
    GArray *parts;
};

G_DEFINE_FINAL_TYPE(HdPanelRows, hd_panel_rows, GTK_TYPE_BOX)

static guint n_cells(const HdRow *row)
{
    return row->cells ? g_strv_length(row->cells) : 0;
}

static char *shape_of(const GPtrArray *rows)
{
    GString *shape = g_string_new(NULL);
    for (guint i = 0; i < rows->len; i++) {
        const HdRow *row = rows->pdata[i];
        g_string_append_printf(shape, "%d%d%d%u ", row->kind, !row->label, !row->question, n_cells(row));
    }
    return g_string_free(shape, FALSE);
}

static gboolean line_up(const HdRow *a, const HdRow *b)
{
    return n_cells(a) == n_cells(b) && (a->kind == HD_ROW_METER) == (b->kind == HD_ROW_METER);
}

/* `columns` holds a GtkSizeGroup for each column of the table so far. */
static void join_column(GPtrArray *columns, guint column, GtkWidget *widget)
{
    while (columns->len <= column)
        g_ptr_array_add(columns, gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL));
    gtk_size_group_add_widget(columns->pdata[column], widget);
}

static GtkWidget *cell_new(const HdRow *row, guint column, GPtrArray *columns)
{
    if (row->kind != HD_ROW_METER && n_cells(row) == 1) {
        GtkWidget *text = hd_text_label_new(row->label ? "value" : "sentence");
        gtk_widget_set_hexpand(text, TRUE);
        gtk_label_set_xalign(GTK_LABEL(text), row->label ? 1 : 0);
        gtk_label_set_justify(GTK_LABEL(text), row->label ? GTK_JUSTIFY_RIGHT : GTK_JUSTIFY_LEFT);
        return text;
    }
    GtkWidget *cell = g_object_new(GTK_TYPE_LABEL, "xalign", row->label || column ? 1.0 : 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_END, "hexpand", !row->label && !column, NULL);
    gtk_widget_add_css_class(cell, "value");
    join_column(columns, column + 1, cell);
    return cell;
}

static void add_label(Parts *parts, const HdRow *row, GPtrArray *columns)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    parts->label = hd_text_label_new(NULL);
    gtk_label_set_width_chars(GTK_LABEL(parts->label), -1); /* the mark follows even a short label closely */
    parts->mark = hd_figure_mark_new();
    gtk_box_append(GTK_BOX(box), parts->label);
    gtk_box_append(GTK_BOX(box), parts->mark);
    gtk_box_append(GTK_BOX(parts->line), box);
    gtk_widget_set_valign(box, GTK_ALIGN_START);
    gtk_widget_set_hexpand(box, row->kind != HD_ROW_METER);
    if (row->kind == HD_ROW_METER || n_cells(row) > 1) {
        gtk_label_set_wrap(GTK_LABEL(parts->label), FALSE);
        gtk_label_set_ellipsize(GTK_LABEL(parts->label), PANGO_ELLIPSIZE_END);
        join_column(columns, 0, box);
    }
}

static Parts add_row(HdPanelRows *self, const HdRow *row, GPtrArray *columns)
{
    gboolean chart = row->kind == HD_ROW_CHART;
    Parts parts = {
        .line = gtk_box_new(chart ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, chart ? 0 : 10)};
    hd_widget_set_class(parts.line, "heading-row", row->kind == HD_ROW_HEADING);
    if (row->label)
        add_label(&parts, row, columns);
    if (chart)
        parts.graphic = hd_histogram_new();
    else if (row->kind == HD_ROW_METER)
        parts.graphic =
            g_object_new(GTK_TYPE_PROGRESS_BAR, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    if (parts.graphic)
        gtk_box_append(GTK_BOX(parts.line), parts.graphic);
    for (guint i = 0; i < n_cells(row); i++) {
        GtkWidget *cell = cell_new(row, i, columns);
        gtk_box_append(GTK_BOX(parts.line), cell);
        if (i == 0)
            parts.first_cell = cell;
    }
    if (row->question) {
        parts.button = g_object_new(GTK_TYPE_BUTTON, "child", parts.line, "has-frame", FALSE, NULL);
        gtk_widget_add_css_class(parts.button, "figure");
    }
    gtk_box_append(GTK_BOX(self), parts.button ? parts.button : parts.line);
    return parts;
}

static void build(HdPanelRows *self, const GPtrArray *rows)
{
    g_autoptr(GPtrArray) columns = g_ptr_array_new_with_free_func(g_object_unref);
    hd_box_trim(self, gtk_widget_get_first_child(GTK_WIDGET(self)));
    g_array_set_size(self->parts, 0);
    for (guint i = 0; i < rows->len; i++) {
        if (i > 0 && !line_up(rows->pdata[i - 1], rows->pdata[i]))
            g_ptr_array_set_size(columns, 0);
        Parts parts = add_row(self, rows->pdata[i], columns);
        g_array_append_val(self->parts, parts);
    }
}

static char *spoken(const HdRow *row)
{
    g_autofree char *cells = row->cells ? g_strjoinv(", ", row->cells) : g_strdup("");
    const char *label = row->label ? row->label : row->figure && !*cells ? hd_tr(row->figure->label) : "";
    return g_strconcat(label, *label && *cells ? ": " : "", cells, NULL);
}

static void show_row(const Parts *parts, const HdRow *row, const HdGrimoire *grimoire)
{
    g_autofree char *words = spoken(row);
    GtkWidget *cell = parts->first_cell;
    for (guint i = 0; cell; i++, cell = gtk_widget_get_next_sibling(cell)) {
        gtk_label_set_label(GTK_LABEL(cell), row->cells[i]);
        hd_widget_set_tone(cell, row->kind == HD_ROW_METER ? HD_TONE_PLAIN : row->tone);
    }
    if (parts->label) {
        gtk_label_set_label(GTK_LABEL(parts->label), row->label);
        hd_widget_set_tone(parts->label,
                           row->tone == HD_TONE_DIM || !parts->first_cell ? row->tone : HD_TONE_PLAIN);
        hd_figure_mark_show(parts->mark, row->figure, row->rulings, grimoire);
    }
    if (row->kind == HD_ROW_CHART) {
        hd_histogram_show(HD_HISTOGRAM(parts->graphic), row->bars);
    } else if (row->kind == HD_ROW_METER) {
        gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(parts->graphic), row->share);
        hd_widget_set_tone(parts->graphic, row->tone);
        hd_widget_set_label(parts->graphic, words);
    }
    if (parts->button)
        hd_figure_button_show(parts->button, row->question, words);
}

static void hd_panel_rows_finalize(GObject *object)
{
    g_free(HD_PANEL_ROWS(object)->shape);
    g_array_unref(HD_PANEL_ROWS(object)->parts);
    G_OBJECT_CLASS(hd_panel_rows_parent_class)->finalize(object);
}

static void hd_panel_rows_class_init(HdPanelRowsClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hd_panel_rows_finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "panelrows");
}

static void hd_panel_rows_init(HdPanelRows *self)
{
    self->parts = g_array_new(FALSE, FALSE, sizeof(Parts));
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
}

void hd_panel_rows_show(HdPanelRows *self, const GPtrArray *rows, const HdGrimoire *grimoire)
{
    g_autofree char *old = self->shape;
    self->shape = shape_of(rows);
    if (g_strcmp0(old, self->shape) != 0)
        build(self, rows);
    for (guint i = 0; i < rows->len; i++)
        show_row(&g_array_index(self->parts, Parts, i), rows->pdata[i], grimoire);
    hd_container_set_visible(self, rows->len > 0);
}
