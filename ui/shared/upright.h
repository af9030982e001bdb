/* Widgets whose width is never made to depend on a height. GTK would search for it by setting every wrapping
 * text inside at one width after another, which took a fifth of an edit's time. */
#pragma once

#include <adwaita.h>

/* A bin. */
#define HD_TYPE_UPRIGHT (hd_upright_get_type())
G_DECLARE_FINAL_TYPE(HdUpright, hd_upright, HD, UPRIGHT, AdwBin)

/* Makes a label or another AdwBin so. */
void hd_widget_set_upright(gpointer widget);
