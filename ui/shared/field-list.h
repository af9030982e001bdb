/* HdFieldRows for a record's fields, in boxed lists under their groups' headings, with the rare ones folded
 * away. The cells of tables are left out.
 *
 * Signal: "edited" (const HdFieldEdit *), from any of its rows. */
#pragma once

#include "field-row.h"

#define HD_TYPE_FIELD_LIST (hd_field_list_get_type())
G_DECLARE_FINAL_TYPE(HdFieldList, hd_field_list, HD, FIELD_LIST, GtkBox)

/* The row for one of the fields on show, unfolded if it is rare; NULL if there is none. */
GtkWidget *hd_field_list_unfold(HdFieldList *self, const HdField *field);
/* `fields` belong to the setup's rulebook, and `index` is as in HdFieldRef. Rows are made anew only when
 * one of those differs from the last time. The list hides when it has nothing to show. */
void hd_field_list_show(HdFieldList *self, const HdSetup *setup, const HdFields *fields, guint index);
