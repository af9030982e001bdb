/* The controls under the library's search box, which set every part of a list's query but its text. */
#pragma once

#include "weave-list.h"

#define HD_TYPE_FILTER_PANEL (hd_filter_panel_get_type())
G_DECLARE_FINAL_TYPE(HdFilterPanel, hd_filter_panel, HD, FILTER_PANEL, GtkBox)

GtkWidget *hd_filter_panel_new(HdWeaveList *list);
