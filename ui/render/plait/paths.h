/* An outline's strokes as paths for plaits to follow: repeated by its symmetry, joined and rounded. */
#pragma once

#include <cairo.h>

#include "outline.h"

typedef struct {
    GArray *discs; /* HdDisc: close together along the path, each as wide as the plait should be there */
    gboolean closed;
    gboolean core;
    guint stroke;   /* which it is a copy of */
    gboolean laced; /* it crosses a path, and has been made as narrow as that needs */
} HdPath;

/* HdPath, in the outline's own units. */
GArray *hd_paths_of(const HdOutline *outline);
/* The smallest circle around them. */
HdDisc hd_paths_enclose(const GArray *paths);
/* Makes `around` the unit circle, and holds their widths to what can be plaited. */
void hd_paths_fit(GArray *paths, HdDisc around);
/* HdPath, fitted into the unit circle. NULL for NULL, or text that is not an outline. */
GArray *hd_paths_parse(const char *text);

/* An empty array that frees the paths put in it. */
GArray *hd_paths_new(void);
/* Clockwise from its top. `half` is half the plait's width. */
HdPath hd_path_circle(HdDisc circle, double half);
/* Whether symmetry made both from one stroke. */
gboolean hd_path_is_copy(const HdPath *path, const HdPath *other);
double hd_path_length(const HdPath *path);
/* The largest of its half-widths. */
double hd_path_widest(const HdPath *path);
/* Makes its discs `n`, evenly spaced. */
void hd_path_space(HdPath *path, guint n);
/* For one that is evenly spaced: the disc at a share of its length, which goes on round a loop. */
HdDisc hd_path_at(const HdPath *path, double share);
/* Adds its middle line to Cairo's path. */
void hd_path_trace(cairo_t *cr, const HdPath *path);
void hd_path_clear(HdPath *path);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HdPath, hd_path_clear)

/* Very nearly the smallest circle around an array of HdDisc. */
HdDisc hd_discs_enclose(const GArray *discs);
