/* One of a rulebook's tables, with a control for each cell and a way to reset those that are changed. It
 * edits nothing.
 *
 * Signal: "edited" (const HdFieldEdit *), only for the user's own doing. */
#pragma once

#include "field-edit.h"

#define HD_TYPE_RULE_TABLE (hd_rule_table_get_type())
G_DECLARE_FINAL_TYPE(HdRuleTable, hd_rule_table, HD, RULE_TABLE, GtkBox)

/* Holds the rulebook, whose table it is. */
GtkWidget *hd_rule_table_new(HdRulebook *rulebook, const HdChoices *table);
void hd_rule_table_show(HdRuleTable *self, const HdSetup *setup);
