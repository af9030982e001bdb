/* The charts of the Balance view, each made from what core/balance has worked out. */
#pragma once

#include "chart.h"
#include "stamina.h"
#include "survey.h"
#include "sweep.h"

/* One measure of a sweep that has run: curves along its one axis, or a heat map of its one setup with the
 * first of two axes upright. Points are tagged with the sweep's own. */
HdChart *hd_chart_of_sweep(const HdSweep *sweep, guint measure);

/* Cost against the chance of success, in the survey's last column. Points are tagged with weaves' ids; the
 * two to mark may be 0. */
HdChart *hd_chart_of_survey(const HdSurvey *survey, guint present, guint pinned);

typedef enum { HD_STAMINA_STANDING, HD_STAMINA_SUCCESSES } HdStaminaChart;

/* A curve for each setup, named by `names` or, if that is NULL, by its caster. */
HdChart *hd_chart_of_stamina(const HdStamina *stamina, HdStaminaChart which, const char *const *names);
