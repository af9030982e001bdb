/* A bar across the top of the window, for what must stay in view until it is dealt with. */
#pragma once

#include <adwaita.h>

#define HD_TYPE_NOTICE (hd_notice_get_type())
G_DECLARE_FINAL_TYPE(HdNotice, hd_notice, HD, NOTICE, AdwBin)

/* Plain text; `detail` may be NULL. Then a label and an action's name for each button, and NULL. */
void hd_notice_show(HdNotice *self, const char *title, const char *detail, ...) G_GNUC_NULL_TERMINATED;
void hd_notice_hide(HdNotice *self);
