/* A row of a GtkListBox for one field, with the control that suits it and the value's meaning beside it. It
 * shows a setup and reports what the user asks for; it edits nothing.
 *
 * Signal: "edited" (const HdFieldEdit *), only ever for the user's own doing. */
#pragma once

#include "field-edit.h"

#define HD_TYPE_FIELD_ROW (hd_field_row_get_type())
G_DECLARE_FINAL_TYPE(HdFieldRow, hd_field_row, HD, FIELD_ROW, AdwPreferencesRow)

/* Holds the rulebook, whose field it is. Its title, which is plain text, starts as the field's label. */
GtkWidget *hd_field_row_new(HdRulebook *rulebook, HdFieldRef ref);
/* The same for one of several elements: it is titled by the element, with its spool. */
GtkWidget *hd_field_row_new_for_element(HdRulebook *rulebook, HdFieldRef ref);
HdFieldRef hd_field_row_get_ref(HdFieldRow *self);
/* `setup` is of the row's rulebook. The row hides while its field has no bearing. */
void hd_field_row_show(HdFieldRow *self, const HdSetup *setup);
