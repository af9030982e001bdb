/* A rulebook's lessons as a course: opening one, and which are done. Progress is kept in the settings. */
#pragma once

#include "document.h"

gboolean hd_lesson_is_done(const HdRulebook *rulebook, const HdLesson *lesson);
void hd_lesson_mark_done(const HdRulebook *rulebook, const HdLesson *lesson);
guint hd_course_count_done(const HdRulebook *rulebook);
/* The first lesson not yet done, looking on from the one after `after` (which may be NULL) and round again;
 * NULL if all are done. */
const HdLesson *hd_course_next(const HdRulebook *rulebook, const HdLesson *after);

/* Opens a lesson of the rulebook of `widget`'s document on a scratch grimoire, in a window of its own. That
 * takes the place of `widget`'s window if it holds a lesson too. */
void hd_lesson_open(GtkWidget *widget, const HdLesson *lesson);
