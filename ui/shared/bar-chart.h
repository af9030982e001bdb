/* HdBars as a widget: a histogram, or one divided bar with a legend. Either tells a screen reader every
 * chance. */
#pragma once

#include <adwaita.h>

#include "panels.h"

#define HD_TYPE_HISTOGRAM (hd_histogram_get_type())
G_DECLARE_FINAL_TYPE(HdHistogram, hd_histogram, HD, HISTOGRAM, GtkWidget)

GtkWidget *hd_histogram_new(void);
/* Holds a reference to `bars`. */
void hd_histogram_show(HdHistogram *self, GArray *bars);

#define HD_TYPE_OUTCOME_BAR (hd_outcome_bar_get_type())
G_DECLARE_FINAL_TYPE(HdOutcomeBar, hd_outcome_bar, HD, OUTCOME_BAR, GtkBox)

/* Holds a reference to `bars`, and hides if there are none. */
void hd_outcome_bar_show(HdOutcomeBar *self, GArray *bars);
