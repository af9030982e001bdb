/* Knotwork on one spine, as geometry alone.
 *
 * Cords run diagonally over a grid, one cell a step, and bounce off its edges as a billiard ball would; on an
 * open spine they bounce off its ends too, so every cord is a closed loop. Where two cross, the one that
 * slopes down is on top in the even rows, which makes each go over, under, over. */
#pragma once

#include "spine.h"

enum { HD_BEADS_A_STEP = 4 };

typedef struct {
    HdPoint at;
    HdPoint left; /* of length 1 */
    double half;  /* of the cord's width */
} HdBead;

/* The stretch of a cord around one crossing, in steps along the cord. */
typedef struct {
    double from, crossing, to;
    gboolean over;
    float place;  /* of its crossing, as a share of the spine's length */
    guint raised; /* 0, or 1 more than the plait's crossing at which it passes over another band */
} HdPiece;

typedef struct {
    int thread; /* its place in the look, or HD_NO_THREAD */
    guint n_steps;
    HdBead *beads;
    guint n_pieces;
    HdPiece *pieces;
    double step; /* the mean length of a step */
    double half; /* the mean of its beads' */
} HdCord;

enum { HD_NO_THREAD = -1 };

typedef struct {
    int thread;
    double fill; /* its width, as a share of the distance between cords */
} HdLane;

/* An array of HdCord, which it frees. An open spine's ribbon is two cells wide for each lane, as a cord has
 * to come back; a closed one's is one, and needs two lanes or more. Its cells are stretched sooner than pass
 * `most_cells`. */
GArray *hd_ribbon_weave(const HdSpine *spine, const HdLane *lanes, guint n_lanes, guint most_cells);

/* How many it would have if none were stretched. */
double hd_ribbon_ideal_cells(const HdSpine *spine, guint n_lanes);

/* Any number of steps along it, forwards or backwards. */
HdBead hd_cord_at(const HdCord *cord, double steps);
