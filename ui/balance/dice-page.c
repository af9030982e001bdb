#include "dice-page.h"

#include "chart-view.h"
#include "dice-chart.h"
#include "dice-row.h"
#include "turn-box.h"

enum { MOST_ROLLS = 6 };

struct _HdDicePage {
    AdwBin parent_instance;
    GtkWidget *rows;
    GtkToggleButton *at_least, *at_most;
    GtkStack *results;
    HdChartView *chart;
};

G_DEFINE_FINAL_TYPE(HdDicePage, hd_dice_page, ADW_TYPE_BIN)

static void on_row_changed(HdDicePage *self, HdDiceRow *changed);

static void show_chart(HdDicePage *self)
{
    HdChartedRoll rolls[MOST_ROLLS];
    guint n = 0;
    for (GtkWidget *row = gtk_widget_get_first_child(self->rows); row;
         row = gtk_widget_get_next_sibling(row)) {
        rolls[n].spread = hd_dice_row_get_odds(HD_DICE_ROW(row), &rolls[n].name);
        n += rolls[n].spread != NULL;
    }
    gtk_stack_set_visible_child_name(self->results, n ? "chart" : "none");
    if (n == 0)
        return;
    HdSpreadSense sense = gtk_toggle_button_get_active(self->at_least)  ? HD_SPREAD_AT_LEAST
                          : gtk_toggle_button_get_active(self->at_most) ? HD_SPREAD_AT_MOST
                                                                        : HD_SPREAD_EXACTLY;
    g_autoptr(HdChart) chart = hd_chart_of_rolls(rolls, n, sense);
    g_autoptr(GBytes) csv = g_string_free_to_bytes(hd_rolls_csv(rolls, n));
    hd_chart_view_show(self->chart, chart, csv, NULL);
}

static HdDiceRow *add_row(HdDicePage *self, const char *text)
{
    HdDiceRow *row = hd_dice_row_new(text);
    g_signal_connect_object(row, "changed", G_CALLBACK(on_row_changed), self, G_CONNECT_SWAPPED);
    gtk_box_append(GTK_BOX(self->rows), GTK_WIDGET(row));
    return row;
}

/* Leaves an empty row at the end for the next roll, and no other but the one that was just cleared. */
static void tidy_rows(HdDicePage *self, HdDiceRow *changed)
{
    GtkWidget *focus = gtk_widget_get_focus_child(self->rows);
    guint n = 0;
    for (GtkWidget *row = gtk_widget_get_first_child(self->rows), *next = NULL; row; row = next) {
        next = gtk_widget_get_next_sibling(row);
        if (HD_DICE_ROW(row) != changed && row != focus && next && hd_dice_row_is_empty(HD_DICE_ROW(row)))
            gtk_box_remove(GTK_BOX(self->rows), row);
        else
            hd_dice_row_set_number(HD_DICE_ROW(row), ++n);
    }
    if (n < MOST_ROLLS && !hd_dice_row_is_empty(HD_DICE_ROW(gtk_widget_get_last_child(self->rows))))
        hd_dice_row_set_number(add_row(self, ""), n + 1);
}

static void on_row_changed(HdDicePage *self, HdDiceRow *changed)
{
    tidy_rows(self, changed);
    show_chart(self);
}

/* The first rolls wait for the page to be shown, so that they cost the window's start nothing. */
static void hd_dice_page_map(GtkWidget *widget)
{
    HdDicePage *self = HD_DICE_PAGE(widget);
    if (!gtk_widget_get_first_child(self->rows)) {
        add_row(self, "3d6");
        add_row(self, "4d6kh3");
        tidy_rows(self, NULL);
    }
    GTK_WIDGET_CLASS(hd_dice_page_parent_class)->map(widget);
}

static void hd_dice_page_class_init(HdDicePageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->map = hd_dice_page_map;
    g_type_ensure(HD_TYPE_CHART_VIEW);
    g_type_ensure(HD_TYPE_TURN_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/dice-page.ui");
    gtk_widget_class_bind_template_child(widget_class, HdDicePage, rows);
    gtk_widget_class_bind_template_child(widget_class, HdDicePage, at_least);
    gtk_widget_class_bind_template_child(widget_class, HdDicePage, at_most);
    gtk_widget_class_bind_template_child(widget_class, HdDicePage, results);
    gtk_widget_class_bind_template_child(widget_class, HdDicePage, chart);
    gtk_widget_class_bind_template_callback(widget_class, show_chart);
}

static void hd_dice_page_init(HdDicePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
