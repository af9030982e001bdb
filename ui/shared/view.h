/* A part of the window that shows the document. It finds the document of the window that it is in (or of the
 * window that its dialog is transient for), and is told to refresh when that changes, but only while it is
 * mapped: a hidden view catches up when it is shown. */
#pragma once

#include "document.h"

#define HD_TYPE_VIEW (hd_view_get_type())
G_DECLARE_DERIVABLE_TYPE(HdView, hd_view, HD, VIEW, AdwBin)

struct _HdViewClass {
    AdwBinClass parent_class;
    void (*refresh)(HdView *self, HdDocument *document);
    gboolean shows_preview; /* so it is refreshed for that too */
};

HdDocument *hd_view_get_document(HdView *self);
/* TRUE during a refresh, when a control's signal is an echo and not the user's doing. */
gboolean hd_view_is_refreshing(HdView *self);
