#include "requirements.h"

#include <glib/gi18n-lib.h>

#include "format.h"
#include "pips.h"
#include "widgets.h"

/* More requirements than this go in two columns, if their scales are short enough. */
enum { MOST_IN_ONE_COLUMN = 2, LONGEST_PAIRED_SCALE = 5 };

static GtkWidget *line_new(void)
{
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    GtkWidget *have = gtk_label_new(NULL);
    gtk_box_append(GTK_BOX(line), g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                               PANGO_ELLIPSIZE_END, NULL));
    gtk_box_append(GTK_BOX(line), have);
    gtk_box_append(GTK_BOX(line), hd_pips_new());
    return line;
}

static void show_line(GtkWidget *line, const HdRequirement *required, const HdRulebook *rulebook)
{
    GtkWidget *label = gtk_widget_get_first_child(line);
    GtkWidget *have_label = gtk_widget_get_next_sibling(label);
    GtkWidget *pips = gtk_widget_get_last_child(line);
    gboolean fits = MAX(required->most, required->need) <= HD_MAX_PIPS;
    gboolean met = required->have >= required->need;
    const char *name = hd_tr(required->label);
    g_autofree char *need = hd_format_number(required->need, 2);
    g_autofree char *have = hd_format_number(required->have, 2);
    g_autofree char *text = g_strconcat(name, " ", need, NULL);
    g_autofree char *has = g_strdup_printf(_("has %s"), have);
    g_autofree char *words = g_strdup_printf(_("%s: needs %s, has %s"), name, need, have);

    hd_label_show(label, text);
    hd_widget_set_tone(label, met ? HD_TONE_PLAIN : HD_TONE_BAD);
    hd_label_show(have_label, fits ? NULL : has);
    hd_widget_set_tone(have_label, met ? HD_TONE_DIM : HD_TONE_BAD);
    hd_widget_set_tooltip(line, words);
    hd_widget_set_label(pips, words);
    gtk_widget_set_visible(pips, fits);
    hd_pips_compare(HD_PIPS(pips), required->need, required->have, required->most);
    hd_pips_set_element(HD_PIPS(pips),
                        required->element >= 0 ? &rulebook->elements->options[required->element] : NULL);
}

static guint count_columns(const HdReading *reading)
{
    for (guint i = 0; i < reading->n_required; i++)
        if (reading->required[i].most > LONGEST_PAIRED_SCALE)
            return 1;
    return reading->n_required > MOST_IN_ONE_COLUMN ? 2 : 1;
}

void hd_requirements_show(GtkGrid *grid, const HdReading *reading)
{
    GtkLayoutManager *layout = gtk_widget_get_layout_manager(GTK_WIDGET(grid));
    GtkWidget *line = gtk_widget_get_first_child(GTK_WIDGET(grid));
    guint columns = count_columns(reading);
    for (guint i = 0; i < reading->n_required; i++, line = gtk_widget_get_next_sibling(line)) {
        if (!line) {
            line = line_new();
            gtk_grid_attach(grid, line, 0, 0, 1, 1);
        }
        GtkGridLayoutChild *cell = GTK_GRID_LAYOUT_CHILD(gtk_layout_manager_get_layout_child(layout, line));
        gtk_grid_layout_child_set_column(cell, (int)(i % columns));
        gtk_grid_layout_child_set_row(cell, (int)(i / columns));
        show_line(line, &reading->required[i], reading->rulebook);
    }
    while (line) {
        GtkWidget *next = gtk_widget_get_next_sibling(line);
        gtk_grid_remove(grid, line);
        line = next;
    }
    hd_container_set_visible(grid, reading->n_required > 0);
}

void hd_notes_show(GtkBox *box, const HdNote *const *notes, guint n, const char *icon)
{
    GtkWidget *line = gtk_widget_get_first_child(GTK_WIDGET(box));
    for (guint i = 0; i < n; i++, line = gtk_widget_get_next_sibling(line)) {
        if (!line) {
            line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
            gtk_box_append(GTK_BOX(line),
                           g_object_new(GTK_TYPE_IMAGE, "icon-name", icon, "valign", GTK_ALIGN_START,
                                        "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
            gtk_box_append(GTK_BOX(line), hd_text_label_new(NULL));
            gtk_box_append(box, line);
        }
        hd_label_show(gtk_widget_get_last_child(line), notes[i]->message);
    }
    hd_box_trim(box, line);
    hd_container_set_visible(box, n > 0);
}
