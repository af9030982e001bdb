/* A button that shows the log of a document's casts, to read or to copy. */
#pragma once

#include "document.h"

#define HD_TYPE_LOG_BUTTON (hd_log_button_get_type())
G_DECLARE_FINAL_TYPE(HdLogButton, hd_log_button, HD, LOG_BUTTON, AdwBin)

/* hd_document_edit(), with a `line` for the document's log. */
void hd_document_edit_logged(HdDocument *document, HdGrimoire *next, const char *label, const char *line);
