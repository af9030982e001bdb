/* One of the plait's captions as a real button, which the keyboard and screen readers can reach. */
#pragma once

#include <gtk/gtk.h>

#include "captions.h"

#define HD_TYPE_CAPTION_BUTTON (hd_caption_button_get_type())
G_DECLARE_FINAL_TYPE(HdCaptionButton, hd_caption_button, HD, CAPTION_BUTTON, GtkButton)

/* `thread` is NULL unless the caption is a thread's. */
void hd_caption_button_show(HdCaptionButton *self, const HdCaption *caption, const HdThreadLook *thread,
                            const HdSetup *setup);
/* Leaves out the detail, where there is no room for it. */
void hd_caption_button_set_brief(HdCaptionButton *self, gboolean brief);
