/* Export Picture, and Copy Picture. */
#pragma once

#include "document.h"

#define HD_TYPE_PICTURE_DIALOG (hd_picture_dialog_get_type())
G_DECLARE_FINAL_TYPE(HdPictureDialog, hd_picture_dialog, HD, PICTURE_DIALOG, AdwWindow)

/* Both are of the selected weave of the window's document. */
void hd_picture_dialog_present(GtkWindow *window);
void hd_picture_copy(GtkWindow *window);
