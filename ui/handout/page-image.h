/* One page, as wide as it is allowed to be. It is painted on another thread once it is on screen. */
#pragma once

#include <gtk/gtk.h>

#include "pages.h"

#define HD_TYPE_PAGE_IMAGE (hd_page_image_get_type())
G_DECLARE_FINAL_TYPE(HdPageImage, hd_page_image, HD, PAGE_IMAGE, GtkWidget)

/* Takes its own reference to `pages`, which may be NULL for a blank. */
void hd_page_image_show(HdPageImage *self, HdPages *pages, guint page);
