#include "survey-table.h"

#include <glib/gi18n-lib.h>

#include "format.h"
#include "measure.h"
#include "names.h"
#include "widgets.h"

enum { NAME_COLUMN = -2, COST_COLUMN = -1, N_SHADES = 5 };

#define POSITION_KEY "hd-position"

typedef struct {
    const HdSurvey *survey;
    int index; /* the survey's column, or one of the two above */
} Column;

static guint position_of(gconstpointer row)
{
    return GPOINTER_TO_UINT(g_object_get_data((GObject *)row, POSITION_KEY));
}

const HdWeave *hd_survey_table_weave(const HdSurvey *survey, gpointer row)
{
    return hd_grimoire_weave(survey->grimoire, position_of(row));
}

static const HdSurveyCell *cell_of(const Column *column, gconstpointer row)
{
    return hd_survey_cell(column->survey, position_of(row), (guint)MAX(column->index, 0));
}

/* A caster's column puts the best odds first and what cannot be cast last. */
static double rank_of(const Column *column, gconstpointer row)
{
    const HdSurveyCell *cell = cell_of(column, row);
    return column->index == COST_COLUMN ? cell->cost : cell->blocker ? 1 : -cell->success;
}

static int compare_rows(gconstpointer a, gconstpointer b, gpointer data)
{
    const Column *column = data;
    if (column->index == NAME_COLUMN)
        return gtk_ordering_from_cmpfunc(
            hd_name_compare(hd_survey_table_weave(column->survey, (gpointer)a)->name,
                            hd_survey_table_weave(column->survey, (gpointer)b)->name));
    return (rank_of(column, a) > rank_of(column, b)) - (rank_of(column, a) < rank_of(column, b));
}

static void set_up(const Column *column, GtkListItem *item)
{
    gboolean name = column->index == NAME_COLUMN;
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "xalign", 0.0, NULL);
    if (column->index != COST_COLUMN) {
        gtk_label_set_width_chars(GTK_LABEL(label), name ? 16 : 9);
        gtk_label_set_max_width_chars(GTK_LABEL(label), name ? 24 : 9);
    }
    gtk_list_item_set_child(item, label);
}

static void show_odds(GtkLabel *label, const HdSurveyCell *cell, const HdWeave *weave)
{
    g_autofree char *number = hd_format_number(cell->blocker ? 0 : cell->drain, cell->drain < 0.1 ? 2 : 1);
    g_autofree char *drain = g_strdup_printf(_("drain %s"), number);
    gboolean known = cell->caster && g_hash_table_contains(cell->caster->knows, weave->name);
    g_autofree char *markup =
        g_markup_printf_escaped("<b>%s</b>%s\n<small>%s</small>", cell->blocker ? "–" : cell->odds,
                                known ? " ★" : "", cell->blocker ? cell->blocker : drain);
    g_autofree char *shade = g_strdup_printf("shade-%d", MIN((int)(cell->success * N_SHADES), N_SHADES - 1));
    gtk_label_set_markup(label, markup);
    gtk_widget_set_css_classes(GTK_WIDGET(label),
                               (const char *[]){"odds", cell->blocker ? "blocked" : shade, NULL});
    hd_widget_set_tooltip(label, cell->blocker ? cell->blocker : cell->odds);
}

static void bind(const Column *column, GtkListItem *item)
{
    gpointer row = gtk_list_item_get_item(item);
    GtkLabel *label = GTK_LABEL(gtk_list_item_get_child(item));
    const HdWeave *weave = hd_survey_table_weave(column->survey, row);
    g_autofree char *cost =
        column->index == COST_COLUMN ? hd_amount_show(cell_of(column, row)->cost, FALSE) : NULL;
    if (column->index < 0)
        gtk_label_set_text(label, cost ? cost : weave->name);
    else
        show_odds(label, cell_of(column, row), weave);
}

static void add_column(GtkColumnView *view, const HdSurvey *survey, int index, const char *title)
{
    Column *column = g_memdup2(&(Column){survey, index}, sizeof(Column));
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect_swapped(factory, "setup", G_CALLBACK(set_up), column);
    g_signal_connect_swapped(factory, "bind", G_CALLBACK(bind), column);
    g_autoptr(GtkColumnViewColumn) shown = gtk_column_view_column_new(title, factory);
    g_autoptr(GtkSorter) sorter = GTK_SORTER(gtk_custom_sorter_new(compare_rows, column, g_free));
    gtk_column_view_column_set_sorter(shown, sorter);
    gtk_column_view_column_set_expand(shown, index != COST_COLUMN);
    gtk_column_view_append_column(view, shown);
}

static void add_caster(GtkColumnView *view, const HdSurvey *survey, guint index)
{
    enum { LONGEST_NAME = 18 };
    const HdCaster *caster = hd_survey_cell(survey, 0, index)->caster;
    const char *name = caster ? caster->name : _("Anyone");
    glong length = g_utf8_strlen(name, -1);
    g_autofree char *start = g_utf8_substring(name, 0, MIN(length, LONGEST_NAME));
    /* Translators: how many weaves a caster can cast, as in "12 of 20" */
    g_autofree char *count = g_strdup_printf(_("%u of %u"), hd_survey_count_castable(survey, index),
                                             hd_grimoire_n_weaves(survey->grimoire));
    g_autofree char *title = g_strconcat(start, length > LONGEST_NAME ? "…\n" : "\n", count, NULL);
    add_column(view, survey, (int)index, title);
}

static void clear_columns(GtkColumnView *view)
{
    GListModel *columns = gtk_column_view_get_columns(view);
    gtk_column_view_sort_by_column(view, NULL, GTK_SORT_ASCENDING);
    while (g_list_model_get_n_items(columns) > 0) {
        g_autoptr(GtkColumnViewColumn) column = g_list_model_get_item(columns, 0);
        gtk_column_view_remove_column(view, column);
    }
}

GListModel *hd_survey_table_fill(GtkColumnView *view, const HdSurvey *survey)
{
    clear_columns(view);
    add_column(view, survey, NAME_COLUMN, _("Weave"));
    add_column(view, survey, COST_COLUMN, hd_tr(hd_grimoire_rulebook(survey->grimoire)->cost->label));
    for (guint i = MIN(1, survey->n_casters); i <= survey->n_casters; i++)
        add_caster(view, survey, i);

    GListStore *rows = g_list_store_new(G_TYPE_OBJECT);
    for (guint i = 0; i < hd_grimoire_n_weaves(survey->grimoire); i++) {
        g_autoptr(GObject) row = g_object_new(G_TYPE_OBJECT, NULL);
        g_object_set_data(row, POSITION_KEY, GUINT_TO_POINTER(i));
        g_list_store_append(rows, row);
    }
    return G_LIST_MODEL(
        gtk_sort_list_model_new(G_LIST_MODEL(rows), g_object_ref(gtk_column_view_get_sorter(view))));
}
