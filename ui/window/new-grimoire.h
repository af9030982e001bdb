/* The dialog that shows each system as a picture, and begins a grimoire in the one chosen. */
#pragma once

#include <adwaita.h>

#define HD_TYPE_NEW_GRIMOIRE (hd_new_grimoire_get_type())
G_DECLARE_FINAL_TYPE(HdNewGrimoire, hd_new_grimoire, HD, NEW_GRIMOIRE, AdwWindow)

void hd_new_grimoire_present(GtkWindow *parent);
