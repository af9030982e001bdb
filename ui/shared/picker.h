/* A drop-down of plain-text choices, each of which may have a meaning under it in the list.
 *
 * Property: "label", its accessible name. Signal: "picked" (guint position), only for the user's own doing.
 */
#pragma once

#include <adwaita.h>

#include "setup.h"

#define HD_TYPE_PICKER (hd_picker_get_type())
G_DECLARE_FINAL_TYPE(HdPicker, hd_picker, HD, PICKER, AdwBin)

GtkWidget *hd_picker_new(void);
/* In each of the NULL-terminated `choices`, what follows a line break is its meaning. */
void hd_picker_show(HdPicker *self, const char *const *choices, guint selected);
/* The grimoire's casters, after `nobody` if that is not NULL. `name` is the one to select. */
void hd_picker_show_casters(HdPicker *self, const HdGrimoire *grimoire, const char *nobody, const char *name);
/* The grimoire's weaves, with the setup's selected. */
void hd_picker_show_weaves(HdPicker *self, const HdSetup *setup);
/* The label of a choice, for the caller to free. */
char *hd_picker_dup_choice(HdPicker *self, guint position);
