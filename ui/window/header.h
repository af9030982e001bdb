/* The window's header bar: undo, the grimoire's title and its editor, the view switcher and the main menu.
 *
 * Property: "views", the AdwViewStack that it switches. */
#pragma once

#include "view.h"

#define HD_TYPE_HEADER (hd_header_get_type())
G_DECLARE_FINAL_TYPE(HdHeader, hd_header, HD, HEADER, HdView)

/* How wide the window is, for its size of text. */
typedef enum { HD_ROOM_NARROW, HD_ROOM_MODEST, HD_ROOM_AMPLE, HD_ROOM_VAST } HdRoom;

/* A narrow header leaves the views and the Reading button to the foot of the window. */
void hd_header_fit(HdHeader *self, HdRoom room);
/* The buttons for the panes that the present view has. */
void hd_header_show_panes(HdHeader *self, gboolean has_library, gboolean is_weaving);
