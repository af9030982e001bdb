/* An HdPanel as a card: its label, its headline and its rows, each figure opening `win.why`.
 *
 * Properties: "lead" and "tail", widgets of the caller's that go above and below the rows. */
#pragma once

#include <gtk/gtk.h>

#include "panels.h"

#define HD_TYPE_PANEL_BOX (hd_panel_box_get_type())
G_DECLARE_FINAL_TYPE(HdPanelBox, hd_panel_box, HD, PANEL_BOX, GtkBox)

GtkWidget *hd_panel_box_new(void);
/* `grimoire` tells which figures house rules have changed. `before` is the same panel without the edit that
 * is being tried, for a headline such as "Power 6 → 8". Either may be NULL. Nothing is kept but the bars. */
void hd_panel_box_show(HdPanelBox *self, const HdPanel *panel, const HdPanel *before,
                       const HdGrimoire *grimoire);

/* Shows what is wrong with the rulebook in place of a panel. */
void hd_panel_box_show_error(HdPanelBox *self, const GError *error);

/* Fills an empty vertical box with a card for each panel of a place, or with the rulebook's error; later
 * calls update those cards. The box hides when there are none. */
void hd_panels_show(GtkBox *box, const HdSetup *setup, HdPlace place);

/* "Power 6 → 8" or "10 → 12 END": the words that both share are said once. */
char *hd_difference_text(const char *before, const char *after);
