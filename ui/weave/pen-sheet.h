/* The pen's sheet: the plait as it is drawn, its points, and the pointer and keys that change them.
 *
 * Signals: "edited" (const HdPenEdit *); "changed", when anything that the tools show may differ. */
#pragma once

#include "pen-change.h"
#include "pen.h"

#define HD_TYPE_PEN_SHEET (hd_pen_sheet_get_type())
G_DECLARE_FINAL_TYPE(HdPenSheet, hd_pen_sheet, HD, PEN_SHEET, GtkWidget)

typedef struct {
    HdOutline outline;
    HdOutlineSpot spot;
    double width;        /* of the selected stroke, else of the broadest or the next */
    const char *refusal; /* of the last change, or NULL */
    gboolean has_core;   /* a thread is the core, so its strokes will show */
} HdPenState;

const HdPenState *hd_pen_sheet_get_state(HdPenSheet *self);
void hd_pen_sheet_show(HdPenSheet *self, const char *outline);
void hd_pen_sheet_show_threads(HdPenSheet *self, const HdLook *look);
/* Each of these is an edit. */
void hd_pen_sheet_change(HdPenSheet *self, HdPenChange change, gboolean repeated);
void hd_pen_sheet_start_from(HdPenSheet *self, const char *outline);
