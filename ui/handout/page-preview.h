/* A handout's pages, one under another. Only those in sight are painted, on other threads. */
#pragma once

#include <adwaita.h>

#include "pages.h"

#define HD_TYPE_PAGE_PREVIEW (hd_page_preview_get_type())
G_DECLARE_FINAL_TYPE(HdPagePreview, hd_page_preview, HD, PAGE_PREVIEW, AdwBin)

/* Takes its own reference. Each page in sight stays until its successor has been painted. */
void hd_page_preview_show(HdPagePreview *self, HdPages *pages);
