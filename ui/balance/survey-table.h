/* Shows a survey in a GtkColumnView: a row for each weave, a column for each caster, sortable by any. */
#pragma once

#include <gtk/gtk.h>

#include "survey.h"

/* Replaces the view's columns, and returns its rows in the order shown. The survey must outlive both. */
GListModel *hd_survey_table_fill(GtkColumnView *view, const HdSurvey *survey);
/* The weave of one of those rows. */
const HdWeave *hd_survey_table_weave(const HdSurvey *survey, gpointer row);
