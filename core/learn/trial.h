/* A trial: one of a rulebook's lessons, made ready to judge a player's work.
 *
 * Work must stand on its own. It is judged a second time with the casters and the house rules as the lesson
 * gave them, except where the lesson's own solution changes them; so a stronger caster solves nothing, and a
 * change that made no difference does no harm. */
#pragma once

#include "setup.h"

typedef struct HdTrial HdTrial;

typedef enum {
    HD_TRIAL_OPEN,   /* some goal is not met */
    HD_TRIAL_UNFAIR, /* all are, but only thanks to a change that the lesson does not allow */
    HD_TRIAL_PASSED,
} HdTrialVerdict;

/* Fails if the lesson's grimoires cannot be read. */
HdTrial *hd_trial_new(HdRulebook *rulebook, const HdLesson *lesson, GError **error);
void hd_trial_free(HdTrial *trial);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdTrial, hd_trial_free)

/* The first weave of the lesson's start and of its solution; lent. */
const HdSetup *hd_trial_start(const HdTrial *trial);
const HdSetup *hd_trial_solution(const HdTrial *trial);

/* Whether the lesson lets the player make the change that leads from one setup to the other. */
gboolean hd_trial_allows(const HdTrial *trial, const HdSetup *from, const HdSetup *to);

/* The first of the lesson's hints that answers the work so far, translated; or NULL. */
char *hd_lesson_respond(const HdLesson *lesson, const HdSetup *setup);
/* FALSE if the grimoire hides numbers and the lesson cannot be set without them. */
gboolean hd_lesson_suits(const HdLesson *lesson, const HdGrimoire *grimoire);

gboolean hd_goal_is_met(const HdGoal *goal, const HdSetup *setup);
HdTrialVerdict hd_trial_judge(const HdTrial *trial, const HdSetup *setup);
/* The player's work, with whatever the lesson does not let them change put back. */
HdSetup *hd_trial_put_back(const HdTrial *trial, const HdSetup *setup);
