#include "survey-table.h"

#include <glib/gi18n-lib.h>

#include "chart-export.h"
#include "format.h"
#include "names.h"
#include "stamina.h"
#include "widgets.h"

enum { N_SHADES = 5, LONGEST_TITLE = 18 };

#define POSITION_KEY "hd-position"

typedef enum {
    COLUMN_NAME,
    COLUMN_CASTER,
    COLUMN_KIND,
    COLUMN_MEASURE,
    COLUMN_REACH,
    COLUMN_ODDS
} ColumnKind;

typedef struct {
    HdSurvey *survey;
    ColumnKind kind;
    guint index; /* of a measure, or of the survey's column */
} Column;

struct _HdSurveyTable {
    HdView parent_instance;
    GtkColumnView *view;
    GtkSingleSelection *selection;

    HdSurvey *survey;
    GStrv titles;
    GPtrArray *columns; /* Column, in step with the view's */
    gboolean showing;
};

G_DEFINE_FINAL_TYPE(HdSurveyTable, hd_survey_table, HD_TYPE_VIEW)

static guint position_of(gconstpointer row)
{
    return GPOINTER_TO_UINT(g_object_get_data((GObject *)row, POSITION_KEY));
}

static const HdSurveyCell *cell_of(const Column *column, gconstpointer row)
{
    return hd_survey_cell(column->survey, position_of(row), column->kind == COLUMN_ODDS ? column->index : 0);
}

static const HdMeasure *measure_of(const Column *column)
{
    return &g_array_index(column->survey->measures, HdMeasure, column->index);
}

/* NULL in a column of numbers. */
static const char *words_of(const Column *column, gconstpointer row)
{
    const HdSurveyCell *cell = cell_of(column, row);
    if (column->kind == COLUMN_CASTER)
        return cell->caster ? cell->caster->name : "";
    if (column->kind == COLUMN_KIND)
        return cell->blocker ? cell->blocker : cell->kind;
    return column->kind == COLUMN_NAME ? hd_grimoire_weave(column->survey->grimoire, position_of(row))->name
                                       : NULL;
}

/* The best comes first, and what cannot be cast last. */
static double rank_of(const Column *column, gconstpointer row)
{
    const HdSurveyCell *cell = cell_of(column, row);
    if (column->kind == COLUMN_REACH)
        return hd_survey_first_in_reach(column->survey, position_of(row));
    if (column->kind == COLUMN_ODDS)
        return cell->blocker ? INFINITY : -cell->success;
    double value = cell->values[column->index];
    return isnan(value) ? INFINITY : hd_measure_sense(measure_of(column)) > 0 ? -value : value;
}

static int compare_rows(gconstpointer a, gconstpointer b, gpointer data)
{
    const Column *column = data;
    if (words_of(column, a))
        return gtk_ordering_from_cmpfunc(hd_name_compare(words_of(column, a), words_of(column, b)));
    return (rank_of(column, a) > rank_of(column, b)) - (rank_of(column, a) < rank_of(column, b));
}

static void set_up(const Column *column, GtkListItem *item)
{
    static const int widths[] = {[COLUMN_NAME] = 14,   [COLUMN_CASTER] = 9, [COLUMN_KIND] = 14,
                                 [COLUMN_MEASURE] = 6, [COLUMN_REACH] = 6,  [COLUMN_ODDS] = 9};
    gtk_list_item_set_child(item,
                            g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "xalign", 0.0,
                                         "width-chars", widths[column->kind], "max-width-chars",
                                         widths[column->kind] * (column->kind == COLUMN_ODDS ? 1 : 2),
                                         "css-classes", (const char *[]){"plain", "numeric", NULL}, NULL));
}

static char *describe_odds(const HdSurveyCell *cell)
{
    if (cell->blocker)
        return g_strdup(cell->blocker);
    g_autofree char *number = cell->casts ? hd_format_number(cell->n_casts, cell->n_casts < 10)
                                          : hd_format_mean(cell->values[HD_MEASURE_DRAIN]);
    g_autofree char *open = g_strconcat(number, cell->n_casts > HD_USUAL_CASTS - 0.5 ? "+" : NULL, NULL);
    /* Translators: how many casts a caster can expect between rests, or what one drains */
    return g_strdup_printf(cell->casts ? _("casts: %s") : _("drain %s"), open);
}

static void show_odds(GtkLabel *label, const HdSurveyCell *cell, const HdWeave *weave, gboolean stars)
{
    g_autofree char *below = describe_odds(cell);
    gboolean known = stars && cell->caster && g_hash_table_contains(cell->caster->knows, weave->name);
    /* Beside the casts there is room only for the chance itself. */
    g_autofree char *odds = cell->casts ? hd_format_chance(cell->success, 0) : g_strdup(cell->odds);
    g_autofree char *tooltip = g_strjoin("\n", cell->odds, cell->casts, NULL);
    g_autofree char *markup = g_markup_printf_escaped("<b>%s</b>%s\n<small>%s</small>",
                                                      cell->blocker ? "–" : odds, known ? " ★" : "", below);
    g_autofree char *shade = g_strdup_printf("shade-%d", MIN((int)(cell->success * N_SHADES), N_SHADES - 1));
    gtk_label_set_markup(label, markup);
    gtk_widget_set_css_classes(GTK_WIDGET(label),
                               (const char *[]){"odds", cell->blocker ? "blocked" : shade, NULL});
    hd_widget_set_tooltip(label, cell->blocker ? cell->blocker : tooltip);
}

static char *text_of(const Column *column, gconstpointer row)
{
    if (column->kind == COLUMN_MEASURE)
        return hd_amount_show(cell_of(column, row)->values[column->index],
                              hd_measure_is_chance(measure_of(column)));
    if (column->kind != COLUMN_REACH)
        return g_strdup(words_of(column, row));
    guint first = hd_survey_first_in_reach(column->survey, position_of(row));
    return first < column->survey->casters->len ? g_strdup_printf(_("Step %u"), first + 1)
                                                : g_strdup(_("Never"));
}

static void bind(const Column *column, GtkListItem *item)
{
    gpointer row = gtk_list_item_get_item(item);
    GtkLabel *label = GTK_LABEL(gtk_list_item_get_child(item));
    if (column->kind == COLUMN_ODDS) {
        show_odds(label, cell_of(column, row), hd_grimoire_weave(column->survey->grimoire, position_of(row)),
                  !(column->survey->flags & HD_SURVEY_ENDURANCE));
        return;
    }
    g_autofree char *text = text_of(column, row);
    gtk_label_set_text(label, text);
    hd_widget_set_tooltip(label, words_of(column, row));
    hd_widget_set_tone(label, column->kind == COLUMN_KIND && cell_of(column, row)->blocker ? HD_TONE_BAD
                              : g_str_equal(text, "0")                                     ? HD_TONE_DIM
                                                                                           : HD_TONE_PLAIN);
}

/* One that is there already is kept, and with it the order that the user chose. */
static void show_column(HdSurveyTable *self, guint *position, ColumnKind kind, guint index, const char *title)
{
    GListModel *shown = gtk_column_view_get_columns(self->view);
    if (*position == self->columns->len) {
        Column *column = g_new0(Column, 1);
        g_ptr_array_add(self->columns, column);
        GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
        g_signal_connect_swapped(factory, "setup", G_CALLBACK(set_up), column);
        g_signal_connect_swapped(factory, "bind", G_CALLBACK(bind), column);
        g_autoptr(GtkColumnViewColumn) added = gtk_column_view_column_new(NULL, factory);
        g_autoptr(GtkSorter) sorter = GTK_SORTER(gtk_custom_sorter_new(compare_rows, column, g_free));
        gtk_column_view_column_set_sorter(added, sorter);
        gtk_column_view_append_column(self->view, added);
    }
    *(Column *)self->columns->pdata[*position] = (Column){self->survey, kind, index};
    g_autoptr(GtkColumnViewColumn) column = g_list_model_get_item(shown, (*position)++);
    gtk_column_view_column_set_title(column, title);
    gtk_column_view_column_set_expand(column, kind == COLUMN_NAME || kind == COLUMN_ODDS);
}

static void show_measure(HdSurveyTable *self, guint *position, guint index)
{
    g_autofree char *name = hd_measure_name(&g_array_index(self->survey->measures, HdMeasure, index));
    show_column(self, position, COLUMN_MEASURE, index, name);
}

static void show_caster(HdSurveyTable *self, guint *position, guint index)
{
    const HdCaster *caster = self->survey->casters->pdata[index];
    const char *name = self->titles ? self->titles[index] : caster ? caster->name : _("Anyone");
    glong length = g_utf8_strlen(name, -1);
    g_autofree char *start = g_utf8_substring(name, 0, MIN(length, LONGEST_TITLE));
    guint n = self->survey->flags & HD_SURVEY_ENDURANCE ? hd_survey_count_in_reach(self->survey, index)
                                                        : hd_survey_count_castable(self->survey, index);
    /* Translators: how many weaves a caster can cast, as in "12 of 20" */
    g_autofree char *count = g_strdup_printf(_("%u of %u"), n, hd_grimoire_n_weaves(self->survey->grimoire));
    g_autofree char *title = g_strconcat(start, length > LONGEST_TITLE ? "…\n" : "\n", count, NULL);
    show_column(self, position, COLUMN_ODDS, index, title);
}

static void show_columns(HdSurveyTable *self)
{
    const HdSurvey *survey = self->survey;
    guint n = 0;
    show_column(self, &n, COLUMN_NAME, 0, _("Weave"));
    if (survey->flags & HD_SURVEY_WORTH) {
        show_column(self, &n, COLUMN_CASTER, 0, _("Caster"));
        show_column(self, &n, COLUMN_KIND, 0, _("Kind"));
        for (guint i = 0; i < survey->measures->len; i++)
            show_measure(self, &n, i);
    } else if (survey->flags & HD_SURVEY_ENDURANCE) {
        show_column(self, &n, COLUMN_REACH, 0, _("In reach"));
    } else {
        show_measure(self, &n, HD_MEASURE_COST);
    }
    for (guint i = 0; !(survey->flags & HD_SURVEY_WORTH) && i < survey->casters->len; i++)
        show_caster(self, &n, i);
    if (self->columns->len > n)
        gtk_column_view_sort_by_column(self->view, NULL, GTK_SORT_ASCENDING);
    while (self->columns->len > n) {
        g_autoptr(GtkColumnViewColumn) column =
            g_list_model_get_item(gtk_column_view_get_columns(self->view), n);
        gtk_column_view_remove_column(self->view, column);
        g_ptr_array_remove_index(self->columns, n);
    }
}

static void refresh(HdView *view, HdDocument *document)
{
    HdSurveyTable *self = HD_SURVEY_TABLE(view);
    guint id = hd_document_get_setup(document)->weave->id;
    self->showing = TRUE;
    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(self->selection)); i++) {
        g_autoptr(GObject) row = g_list_model_get_item(G_LIST_MODEL(self->selection), i);
        if (hd_grimoire_weave(self->survey->grimoire, position_of(row))->id == id) {
            gtk_single_selection_set_selected(self->selection, i);
            break;
        }
    }
    self->showing = FALSE;
}

void hd_survey_table_show(HdSurveyTable *self, HdSurvey *survey, const char *const *titles)
{
    self->showing = TRUE;
    gtk_single_selection_set_model(self->selection, NULL);
    g_clear_pointer(&self->survey, hd_survey_unref);
    g_strfreev(self->titles);
    self->survey = hd_survey_ref(survey);
    self->titles = g_strdupv((char **)titles);
    show_columns(self);

    GListStore *rows = g_list_store_new(G_TYPE_OBJECT);
    for (guint i = 0; i < hd_grimoire_n_weaves(survey->grimoire); i++) {
        g_autoptr(GObject) row = g_object_new(G_TYPE_OBJECT, NULL);
        g_object_set_data(row, POSITION_KEY, GUINT_TO_POINTER(i));
        g_list_store_append(rows, row);
    }
    g_autoptr(GtkSortListModel) sorted =
        gtk_sort_list_model_new(G_LIST_MODEL(rows), g_object_ref(gtk_column_view_get_sorter(self->view)));
    gtk_single_selection_set_model(self->selection, G_LIST_MODEL(sorted));
    refresh(HD_VIEW(self), hd_document_of(GTK_WIDGET(self)));
}

void hd_survey_table_export(HdSurveyTable *self, const char *title)
{
    if (!self->survey)
        return;
    g_autoptr(GBytes) csv =
        g_string_free_to_bytes(hd_survey_csv(self->survey, (const char *const *)self->titles));
    hd_export_csv(GTK_WIDGET(self), title, csv);
}

static void on_selected(HdSurveyTable *self)
{
    gpointer row = self->showing ? NULL : gtk_single_selection_get_selected_item(self->selection);
    HdDocument *document = row ? hd_view_get_document(HD_VIEW(self)) : NULL;
    guint id = row ? hd_grimoire_weave(self->survey->grimoire, position_of(row))->id : 0;
    if (row && hd_grimoire_weave_by_id(hd_document_get_grimoire(document), id))
        hd_document_select(document, id);
}

static void on_activated(HdSurveyTable *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.view", "s", "weave");
}

static void hd_survey_table_dispose(GObject *object)
{
    HD_SURVEY_TABLE(object)->showing = TRUE;
    G_OBJECT_CLASS(hd_survey_table_parent_class)->dispose(object);
}

static void hd_survey_table_finalize(GObject *object)
{
    HdSurveyTable *self = HD_SURVEY_TABLE(object);
    g_clear_pointer(&self->survey, hd_survey_unref);
    g_strfreev(self->titles);
    g_ptr_array_unref(self->columns);
    G_OBJECT_CLASS(hd_survey_table_parent_class)->finalize(object);
}

static void hd_survey_table_class_init(HdSurveyTableClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = hd_survey_table_finalize;
    G_OBJECT_CLASS(klass)->dispose = hd_survey_table_dispose;
    HD_VIEW_CLASS(klass)->refresh = refresh;
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/survey-table.ui");
    gtk_widget_class_bind_template_child(widget_class, HdSurveyTable, view);
    gtk_widget_class_bind_template_child(widget_class, HdSurveyTable, selection);
    gtk_widget_class_bind_template_callback(widget_class, on_selected);
    gtk_widget_class_bind_template_callback(widget_class, on_activated);
}

static void hd_survey_table_init(HdSurveyTable *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->columns = g_ptr_array_new();
}
