/* Keeps every AdwFlap clear of a fault of libadwaita 1.2. One that folds in its first layout divides by its
 * pane's width of 0. If the next frame bears the same time, it then lays itself out with no numbers. */
#pragma once

/* Call it once, when GTK has started. */
void hd_flaps_watch(void);
