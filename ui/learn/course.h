/* A rulebook's lessons and riddles as a course: opening one, and which are done. Progress is kept in the
 * settings. */
#pragma once

#include "document.h"

gboolean hd_lesson_is_done(const HdRulebook *rulebook, const HdLesson *lesson);
void hd_lesson_mark_done(const HdRulebook *rulebook, const HdLesson *lesson);
/* The first lesson that suits the grimoire and is not yet done, looking on from the one after `after` (which
 * may be NULL) and round again; NULL if there is none. */
const HdLesson *hd_course_next(const HdGrimoire *grimoire, const HdLesson *after);

/* Opens a lesson of the rulebook of `widget`'s document on a scratch grimoire: in the same window if that
 * holds a lesson already, and otherwise in one of its own. Hidden numbers stay hidden. */
void hd_lesson_open(GtkWidget *widget, const HdLesson *lesson);
