/* The charts of the Balance view, each made from what core/balance has worked out. */
#pragma once

#include "chart.h"
#include "judgement.h"
#include "overlay.h"
#include "stamina.h"

/* One measure of a sweep that has run: curves along its one axis, or a heat map of its one setup with the
 * first of two axes upright. Points are tagged with the sweep's own. */
HdChart *hd_chart_of_sweep(const HdSweep *sweep, guint measure);

/* The overlay's sweeps, of which it must have some, as a curve each. */
HdChart *hd_chart_of_overlay(const HdOverlay *overlay);

/* Two measures of the weaves that were judged by them. Points are tagged with weaves' ids, and `present` is
 * the one to mark. */
HdChart *hd_chart_of_judgement(const HdSurvey *survey, const HdJudgement *judgement, guint x, guint y,
                               guint present);

typedef enum { HD_STAMINA_STANDING, HD_STAMINA_SUCCESSES } HdStaminaChart;

/* A curve for each setup, named by `names` or, if that is NULL, by its caster. */
HdChart *hd_chart_of_stamina(const HdStamina *stamina, HdStaminaChart which, const char *const *names);
