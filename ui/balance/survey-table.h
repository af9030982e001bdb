/* A survey as a table that sorts by any column. It follows the selected weave and selects it, and a double
 * click edits it. A survey of worth has a column for each measure; any other has one for each caster. */
#pragma once

#include "survey.h"
#include "view.h"

#define HD_TYPE_SURVEY_TABLE (hd_survey_table_get_type())
G_DECLARE_FINAL_TYPE(HdSurveyTable, hd_survey_table, HD, SURVEY_TABLE, HdView)

/* Holds a reference to the survey. `titles` has one for each of its casters, or is NULL for their names. */
void hd_survey_table_show(HdSurveyTable *self, HdSurvey *survey, const char *const *titles);
/* Asks where to save what it shows as CSV, if it shows anything yet. */
void hd_survey_table_export(HdSurveyTable *self, const char *title);
