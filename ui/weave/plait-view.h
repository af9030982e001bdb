/* The canvas's picture. A change shows at once with less detail, and the detailed picture follows from
 * another thread once things are still. It plays threads weaving themselves in and out. */
#pragma once

#include <adwaita.h>

#include "stage.h"

#define HD_TYPE_PLAIT_VIEW (hd_plait_view_get_type())
G_DECLARE_FINAL_TYPE(HdPlaitView, hd_plait_view, HD, PLAIT_VIEW, GtkWidget)

/* For the pen: the silhouette alone, with HD_SHEET as the circle that it is placed in, and no captions. */
HdPlaitView *hd_plait_view_new_on_sheet(void);

/* Takes `look`. With `animate`, the threads that differ from the last look's are woven in and out. Call
 * hd_plait_view_place() before it is next drawn. */
void hd_plait_view_take_look(HdPlaitView *self, HdLook *look, gboolean animate);
/* Its look is NULL until one is taken. */
const HdStage *hd_plait_view_get_stage(HdPlaitView *self);
/* `captions` are borrowed until the next call, or the next look. */
void hd_plait_view_place(HdPlaitView *self, const GArray *captions, HdDisc circle, HdBox heading);
/* Dims the other threads; HD_NO_THREAD dims none. */
void hd_plait_view_pick_out(HdPlaitView *self, int thread);
/* While it is set, frames are painted quickly rather than finely. */
void hd_plait_view_set_moving(HdPlaitView *self, gboolean moving);
/* Whether threads are on their way in or out. */
gboolean hd_plait_view_is_weaving(HdPlaitView *self);
/* Whether the detailed picture is on show. */
gboolean hd_plait_view_is_finished(HdPlaitView *self);
/* Where the line under the name stands. */
HdBox hd_plait_view_get_line_box(HdPlaitView *self);
