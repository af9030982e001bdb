/* One page of the manual, scrolling.
 *
 * Signal: "followed" (const char *address), for a link to the manual itself, as "page.md#heading". */
#pragma once

#include <adwaita.h>

#include "prose.h"

#define HD_TYPE_MANUAL_PAGE (hd_manual_page_get_type())
G_DECLARE_FINAL_TYPE(HdManualPage, hd_manual_page, HD, MANUAL_PAGE, AdwBin)

typedef gboolean (*HdHasPageFunc)(const char *name, gpointer data);

/* `name` is the file's place in the manual. One that is not Markdown is shown as it is. A link to a page that
 * the manual does not have becomes plain words. */
void hd_manual_page_show(HdManualPage *self, const char *name, const char *text, HdHasPageFunc has_page,
                         gpointer data);
/* Scrolls to the heading; without one, to the first passage that has the words; else to the top. Either may
 * be NULL. */
void hd_manual_page_go_to(HdManualPage *self, const char *heading, const char *const *words);
const char *hd_manual_page_get_title(HdManualPage *self);
