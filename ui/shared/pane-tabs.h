/* Tabs for the panes of an AdwLeaflet, shown only while it is too narrow to have them side by side.
 *
 * Property: "leaflet". Each of its pages that has a name gets a tab, with that name as its title. */
#pragma once

#include <adwaita.h>

#define HD_TYPE_PANE_TABS (hd_pane_tabs_get_type())
G_DECLARE_FINAL_TYPE(HdPaneTabs, hd_pane_tabs, HD, PANE_TABS, GtkBox)
