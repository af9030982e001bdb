/* A still picture of a weave, such as a thumbnail. It follows the light or dark style. */
#pragma once

#include "picture.h"
#include "widgets.h"

#define HD_TYPE_PLAIT_IMAGE (hd_plait_image_get_type())
G_DECLARE_FINAL_TYPE(HdPlaitImage, hd_plait_image, HD, PLAIT_IMAGE, GtkWidget)

/* Both are also properties. `size` is the least side in pixels; the picture fills whatever room it gets. With
 * HD_PICTURE_GROUND it is painted on the canvas's dark ground, whatever the style. */
GtkWidget *hd_plait_image_new(int size, HdPictureFlags flags);
/* Takes `look`, which may be NULL. An equal look is not painted again. */
void hd_plait_image_take_look(HdPlaitImage *self, HdLook *look);
/* Starts painting it in another thread, for which drawing it will wait: many are then painted side by side.
 * Not for a picture with words, as each thread would load the fonts again. */
void hd_plait_image_paint_ahead(HdPlaitImage *self);
