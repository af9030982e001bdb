/* Keeps every popover, GTK's own included, clear of three faults of GTK 4.8. */
#pragma once

/* Call it once, when GTK has started. */
void hd_popovers_watch(void);
