/* One setting in a part's form: its label, its control, what it comes to and what is wrong with it.
 *
 * Signal: "edited", only for the user's own doing. */
#pragma once

#include <adwaita.h>

#include "part-forms.h"
#include "setup.h"

#define HD_TYPE_SETTING_ROW (hd_setting_row_get_type())
G_DECLARE_FINAL_TYPE(HdSettingRow, hd_setting_row, HD, SETTING_ROW, GtkBox)

/* The setting is copied. A row that `fills` is the whole page. */
GtkWidget *hd_setting_row_new(const HdSetting *setting, gboolean fills);
const HdSetting *hd_setting_row_get_setting(HdSettingRow *self);
/* What the user has put there and the rulebook has not yet taken; else NULL. */
const char *hd_setting_row_get_pending(HdSettingRow *self);

/* What is pending stays until the rulebook's value changes. While `taking`, that change is the user's own, so
 * the control is left as it was typed. */
void hd_setting_row_show(HdSettingRow *self, const HdRulebookSource *source, const xmlNode *part,
                         const HdSetup *setup, gboolean taking);
/* NULL says that what was pending has been taken. */
void hd_setting_row_answer(HdSettingRow *self, const GError *error);
