/* The grimoires last opened or saved. */
#pragma once

#include <gio/gio.h>

void hd_recent_add(GFile *file);
void hd_recent_remove(GFile *file);
/* NULL if there is none. */
GFile *hd_recent_latest(void);
/* Items of app.open-recent, as things stand. */
void hd_recent_fill_menu(GMenu *menu);
