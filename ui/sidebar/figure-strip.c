#include "figure-strip.h"

#include "figure-button.h"
#include "panels.h"
#include "widgets.h"

enum { N_CELLS = HD_PLACE_SUCCESS + 1, LONG_HEADLINE = 8 };

typedef struct {
    GtkWidget *button, *title, *headline;
} Cell;

struct _HdFigureStrip {
    HdView parent_instance;
    Cell cells[N_CELLS];
};

G_DEFINE_FINAL_TYPE(HdFigureStrip, hd_figure_strip, HD_TYPE_VIEW)

static GtkWidget *add_line(GtkWidget *lines, const char *css_class)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "single-line-mode", TRUE, NULL);
    gtk_widget_add_css_class(label, css_class);
    gtk_box_append(GTK_BOX(lines), label);
    return label;
}

static void add_cells(HdFigureStrip *self)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    for (Cell *cell = self->cells; cell < self->cells + N_CELLS; cell++) {
        GtkWidget *lines = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
        cell->title = add_line(lines, "label");
        cell->headline = add_line(lines, "headline");
        cell->button =
            g_object_new(GTK_TYPE_BUTTON, "has-frame", FALSE, "hexpand", TRUE, "child", lines, NULL);
        gtk_box_append(GTK_BOX(row), cell->button);
    }
    adw_bin_set_child(ADW_BIN(self), row);
}

static void show_cell(const Cell *cell, const HdPanel *panel)
{
    gtk_widget_set_visible(cell->button, panel != NULL);
    if (!panel)
        return;
    const char *label = panel->label ? panel->label : "", *headline = panel->headline ? panel->headline : "—";
    g_autofree char *words = g_strjoin(": ", label, headline, NULL);
    gtk_label_set_text(GTK_LABEL(cell->title), label);
    gtk_label_set_text(GTK_LABEL(cell->headline), headline);
    hd_widget_set_class(cell->headline, "long", g_utf8_strlen(headline, -1) > LONG_HEADLINE);
    hd_widget_set_tone(cell->headline, panel->headline ? panel->tone : HD_TONE_DIM);
    hd_figure_button_show(cell->button, panel->question, words);
    hd_widget_set_tooltip(cell->button, words);
}

/* Where numbers are hidden, it has the words that stand in for the cards. */
static void refresh(HdView *view, HdDocument *document)
{
    HdFigureStrip *self = HD_FIGURE_STRIP(view);
    const HdSetup *setup = hd_document_get_shown(document);
    gboolean veiled = hd_grimoire_hides_numbers(setup->grimoire);
    if (!self->cells[0].button)
        add_cells(self);
    for (guint i = 0; i < N_CELLS; i++) {
        g_autoptr(GPtrArray) panels = hd_panels_new(setup, veiled ? HD_PLACE_VEILED : i, NULL);
        guint position = veiled ? i : 0;
        show_cell(&self->cells[i], panels && position < panels->len ? panels->pdata[position] : NULL);
    }
}

static void hd_figure_strip_class_init(HdFigureStripClass *klass)
{
    HD_VIEW_CLASS(klass)->refresh = refresh;
    HD_VIEW_CLASS(klass)->shows_preview = TRUE;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "figurestrip");
}

static void hd_figure_strip_init(HdFigureStrip *self)
{
}
