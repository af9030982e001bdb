/* An order as text that goes elsewhere: into a spreadsheet or a chat. Neither takes packets. */
#pragma once

#include "order.h"
#include "progress.h"

/* A row for each weave, which an import reads back. */
GBytes *hd_order_as_csv(const HdOrder *order, HdProgress progress, GError **error);
/* Plain Markdown. */
GBytes *hd_order_as_text(const HdOrder *order, HdProgress progress, GError **error);
