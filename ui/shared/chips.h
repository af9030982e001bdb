/* A run of chips, each of which is removed by one click.
 *
 * Signal: "removed" (guint position). */
#pragma once

#include <adwaita.h>

#define HD_TYPE_CHIPS (hd_chips_get_type())
G_DECLARE_FINAL_TYPE(HdChips, hd_chips, HD, CHIPS, AdwBin)

/* `texts` ends with NULL. Hides if there are none. */
void hd_chips_show(HdChips *self, const char *const *texts);
