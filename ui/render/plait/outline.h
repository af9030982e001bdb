/* The language of silhouettes (docs/weave.md, "Outlines"), read into paths for plaits to follow. */
#pragma once

#include <cairo.h>

#include "plane.h"

enum { HD_OUTLINE_MAX_PATHS = 16, HD_OUTLINE_MAX_POINTS = 64, HD_OUTLINE_MAX_BYTES = 4096 };

typedef struct {
    GArray *discs; /* HdDisc: close together along the path, each as wide as the plait should be there */
    gboolean closed;
    gboolean core; /* for the threads of the core, and left out when there are none */
} HdPath;

/* HdPath, fitted into the unit circle; at least one is not a core's. NULL for text that is not an outline. */
GArray *hd_outline_parse(const char *text);

/* An empty array that frees the paths put in it. */
GArray *hd_paths_new(void);
/* Clockwise from its top. `half` is half the plait's width. */
HdPath hd_path_circle(HdDisc circle, double half);
double hd_path_length(const HdPath *path);
/* The largest of its half-widths. */
double hd_path_widest(const HdPath *path);
/* Adds its middle line to Cairo's path. */
void hd_path_trace(cairo_t *cr, const HdPath *path);
void hd_path_clear(HdPath *path);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HdPath, hd_path_clear)

/* Very nearly the smallest circle around an array of HdDisc. */
HdDisc hd_discs_enclose(const GArray *discs);
