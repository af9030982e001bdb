/* The canvas's threads, for what stands beside it and speaks of them. Each is named by its element. */
#pragma once

#include "canvas.h"

/* The thread whose strand or label is there, or that is being dragged; or -1. */
int hd_canvas_element_at(HdCanvas *self, double x, double y);
/* Dims the other threads; -1 goes back to showing the selection. */
void hd_canvas_light(HdCanvas *self, int element);
/* Opens a thread's popover. */
void hd_canvas_open_thread(HdCanvas *self, int element);
/* The same for a trigger that has no condition yet, once its label has been given a place. */
void hd_canvas_ask_when(HdCanvas *self, guint element);
