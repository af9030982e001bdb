/* The Print and Export buttons, which give way to progress and Cancel while an export runs. */
#pragma once

#include "document.h"
#include "order.h"

#define HD_TYPE_EXPORT_BAR (hd_export_bar_get_type())
G_DECLARE_FINAL_TYPE(HdExportBar, hd_export_bar, HD, EXPORT_BAR, AdwBin)

/* What the buttons act on. It is copied; NULL turns them off. */
void hd_export_bar_offer(HdExportBar *self, const HdOrder *order);
