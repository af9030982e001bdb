/* One thread on the mixing bench: a slider for its strength, and its roles. It edits nothing.
 *
 * Signal: "asked" (const HdChange *), only ever for the user's own doing. */
#pragma once

#include <gtk/gtk.h>

#include "setup.h"

#define HD_TYPE_MIXED_THREAD (hd_mixed_thread_get_type())
G_DECLARE_FINAL_TYPE(HdMixedThread, hd_mixed_thread, HD, MIXED_THREAD, GtkFlowBoxChild)

GtkWidget *hd_mixed_thread_new(guint element);
/* It hides while the mix lacks its element. */
void hd_mixed_thread_show(HdMixedThread *self, const HdSetup *mix);
