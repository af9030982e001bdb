/* Keeps every window clear of a fault of GTK 4.8. A widget may ask for a new size in the middle of layout: a
 * scrolled window whose bar comes or goes, a text view that has just been shown, or a view that catches up as
 * a leaflet shows it. If only part of the window is being laid out, as when a pane slides, the request is
 * lost halfway up, and all below that point is no longer drawn. So it is made again once layout has ended. */
#pragma once

/* Call it once, when GTK has started. */
void hd_resizes_watch(void);
