/* The window's header bar: undo, the grimoire's title and its editor, the view switcher and the main menu.
 *
 * Property: "views", the AdwViewStack that it switches. */
#pragma once

#include "view.h"

#define HD_TYPE_HEADER (hd_header_get_type())
G_DECLARE_FINAL_TYPE(HdHeader, hd_header, HD, HEADER, HdView)
