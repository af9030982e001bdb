/* Ties its child, a GtkEditable or a GtkTextView, to a text of the document. Every keystroke is reported, so
 * a save never misses one, but the document's tidier form of the text is shown only once the user leaves.
 *
 * Signal: "edited" (const char *), only for the user's own doing. */
#pragma once

#include <adwaita.h>

#define HD_TYPE_TEXT_FIELD (hd_text_field_get_type())
G_DECLARE_FINAL_TYPE(HdTextField, hd_text_field, HD, TEXT_FIELD, AdwBin)

/* `record` is the id of the text's owner. `text` may be NULL. */
void hd_text_field_show(HdTextField *self, guint record, const char *text);

/* Replaces an optional text of a record; a blank one becomes NULL. */
void hd_text_replace(char **member, const char *text);
gboolean hd_text_is_blank(const char *text);
