/* A description or a secret under its title. It shows formatted, and as Markdown while it is being edited.
 *
 * Properties: "title", and "label", its name for a screen reader if that differs.
 * Signal: "edited" (const char *), as an HdTextField's. */
#pragma once

#include <gtk/gtk.h>

#define HD_TYPE_PROSE_EDITOR (hd_prose_editor_get_type())
G_DECLARE_FINAL_TYPE(HdProseEditor, hd_prose_editor, HD, PROSE_EDITOR, GtkBox)

/* `record` is the id of the text's owner. `markdown` may be NULL. */
void hd_prose_editor_show(HdProseEditor *self, guint record, const char *markdown);
/* Shows the Markdown, and gives it the focus. */
void hd_prose_editor_begin(HdProseEditor *self);
