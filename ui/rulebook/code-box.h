/* A box for a formula, a phrase, plain words or XML, which grows with its text. It colours the text,
 * completes names from the rulebook and underlines a fault.
 *
 * Signal: "edited", only for the user's own doing. */
#pragma once

#include <adwaita.h>

#include "part-kinds.h"

#define HD_TYPE_CODE_BOX (hd_code_box_get_type())
G_DECLARE_FINAL_TYPE(HdCodeBox, hd_code_box, HD, CODE_BOX, AdwBin)

/* One that `fills` takes the room that it is given, and scrolls. */
GtkWidget *hd_code_box_new(HdSettingKind kind, const char *label, gboolean fills);
char *hd_code_box_dup_text(HdCodeBox *self);
void hd_code_box_show(HdCodeBox *self, const char *text);
/* NULL takes the underline away. */
void hd_code_box_show_fault(HdCodeBox *self, const GError *error);
