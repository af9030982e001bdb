/* The popover of a caption: all that can be set on one thread, or the area.
 *
 * Signal: "change" (const HdChange *). A field's row edits the document itself. */
#pragma once

#include "change.h"
#include "document.h"

#define HD_TYPE_THREAD_POPOVER (hd_thread_popover_get_type())
G_DECLARE_FINAL_TYPE(HdThreadPopover, hd_thread_popover, HD, THREAD_POPOVER, GtkPopover)

/* Sets it up for an element's thread, or with -1 for the area. */
void hd_thread_popover_choose(HdThreadPopover *self, const HdSetup *setup, int element);
/* Keeps it up to date, and closes it if what it was about has gone. */
void hd_thread_popover_show(HdThreadPopover *self, const HdSetup *setup);
