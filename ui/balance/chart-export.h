/* Saving a chart or its data to a file that the user picks. The outcome is told in a toast. */
#pragma once

#include <gtk/gtk.h>

#include "chart.h"
#include "theme.h"

/* `parent` is any widget of the window. `format` is "png" or "svg". */
void hd_export_chart(GtkWidget *parent, HdChart *chart, const char *format, HdTheme theme);
/* `title` names the file that is suggested. */
void hd_export_csv(GtkWidget *parent, const char *title, GBytes *csv);
