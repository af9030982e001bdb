/* Uses the real window from inside the program, knowing nothing of any view: it finds the actions and the
 * controls that a user could reach, so a new view is covered as soon as it is there. */
#pragma once

#include "document.h"

/* Starts the application, with its files in a folder of their own. */
void walker_start(gboolean animated);
/* Opens a copy of the system's starter, saved in that folder. */
GtkWindow *walker_open(const char *system);
/* `window` may be NULL. */
void walker_close_all_but(GtkWindow *window);

/* The names of the window's views, to free with g_strfreev(). */
GStrv walker_list_views(GtkWindow *window);
/* The enabled actions that take no parameter and stay within the program, as "win.undo". */
GStrv walker_list_actions(GtkWindow *window);
/* The visible windows other than `window`, oldest first. Free the list alone. */
GList *walker_list_others(GtkWindow *window);
/* What can be clicked, set or typed in, from `top` down; only those of a popover, if one is open. */
GPtrArray *walker_list_controls(GtkWidget *top);
/* Does one such thing to a control. */
void walker_use(GtkWidget *control, GRand *random);
/* Closes a window as its user would, or cancels it if it is a question. */
void walker_dismiss(GtkWindow *window);
