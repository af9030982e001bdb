/* The canvas's picture. It is painted once and kept, with less detail while things move, and it plays threads
 * weaving themselves in and out. */
#pragma once

#include <adwaita.h>

#include "stage.h"

#define HD_TYPE_EASEL (hd_easel_get_type())
G_DECLARE_FINAL_TYPE(HdEasel, hd_easel, HD, EASEL, GtkWidget)

/* Takes `look`. With `animate`, the threads that differ from the last look's are woven in and out. Call
 * hd_easel_place() before it is next drawn. */
void hd_easel_take_look(HdEasel *self, HdLook *look, gboolean animate);
/* Its look is NULL until one is taken. */
const HdStage *hd_easel_get_stage(HdEasel *self);
/* `captions` are borrowed until the next call, or the next look. */
void hd_easel_place(HdEasel *self, const GArray *captions, HdDisc circle, HdBox heading);
/* Dims the other threads; HD_NO_THREAD dims none. */
void hd_easel_pick_out(HdEasel *self, int thread);
/* While it is set, frames are painted quickly rather than finely. */
void hd_easel_set_moving(HdEasel *self, gboolean moving);
/* Whether threads are on their way in or out. */
gboolean hd_easel_is_weaving(HdEasel *self);
