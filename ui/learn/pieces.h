/* What this folder's views share, most of it small widgets made from data. Their text is plain, never markup.
 */
#pragma once

#include "document.h"
#include "plait-image.h"

/* Wraps, and starts at the reading edge. `css_class` may be NULL. */
GtkWidget *hd_paragraph_new(const char *text, const char *css_class);
/* A word in a capsule, such as "Ruling". */
GtkWidget *hd_badge_new(const char *text, const char *css_class);
/* A card with a heading over a passage, and a badge if that is not NULL. */
GtkWidget *hd_titled_text_new(const char *heading, const char *text, const char *badge);
/* `subtitle` may be NULL. */
AdwActionRow *hd_plain_row_new(const char *title, const char *subtitle);
/* The look of a plait that stands for an idea and not for a cast: unstrained, whoever the caster is. */
HdLook *hd_idea_look_new(const HdSetup *setup);
/* A small picture of that, with full-bodied threads. */
GtkWidget *hd_emblem_new(const HdSetup *setup, int size, HdPictureFlags flags);

/* Removes all that a GtkBox, a GtkListBox, a GtkFlowBox or a GtkGrid holds. */
void hd_container_empty(gpointer container);
/* Closes the window that holds `widget`. */
void hd_close_window_of(gpointer widget);

/* "Fireball, cast by Alanna". */
char *hd_cast_title(const HdSetup *setup);
char *hd_blockers_text(const HdReading *reading, const char *separator);

/* Keeps a reference to the document's rulebook in `held`. TRUE if that is another than it was. */
gboolean hd_follow_rulebook(HdRulebook **held, HdDocument *document);
