/* An element's spool as an ornament, which screen readers pass over. */
#pragma once

#include <gtk/gtk.h>

#include "rulebook.h"

/* Holds the rulebook. */
GtkWidget *hd_spool_icon_new(HdRulebook *rulebook, guint element, int size);
