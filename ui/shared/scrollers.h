/* Keeps every scrolled window clear of a fault of GTK 4.8. One whose scroll bar comes or goes asks for a new
 * size in the middle of layout. If only part of the window is being laid out, as when a pane slides, the
 * request is lost halfway up, and all below that point is no longer drawn. */
#pragma once

/* Call it once, when GTK has started. */
void hd_scrollers_watch(void);
