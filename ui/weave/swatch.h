/* A small still picture on the canvas's dark ground: a spool, a silhouette or a role. */
#pragma once

#include <gtk/gtk.h>

#include "look.h"

#define HD_TYPE_SWATCH (hd_swatch_get_type())
G_DECLARE_FINAL_TYPE(HdSwatch, hd_swatch, HD, SWATCH, GtkWidget)

/* Its size comes from CSS. */
GtkWidget *hd_swatch_new(void);
void hd_swatch_show_spool(HdSwatch *self, guint32 colour, const char *texture);
/* NULL is the ring. */
void hd_swatch_show_outline(HdSwatch *self, const char *outline);
void hd_swatch_show_role(HdSwatch *self, HdRole role, guint32 colour);
