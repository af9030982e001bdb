/* A move: one thing about a cast that may be changed, in one direction, by some number of steps. The search
 * for fixes is made of them. A move is plain data that borrows from the setup it was listed for. */
#pragma once

#include "setup.h"

/* What a move changes. A fix of two moves may have two. */
typedef enum { HD_SIDE_WEAVE = 1 << 0, HD_SIDE_SCENE = 1 << 1, HD_SIDE_CASTER = 1 << 2 } HdSide;

/* Two moves are made in this order, so that neither undoes the other. */
typedef enum {
    HD_MOVE_REST,
    HD_MOVE_ADD_THREAD, /* of the strength that `ref` names */
    HD_MOVE_NUMBER,     /* a flag too */
    HD_MOVE_CHOICE,
    HD_MOVE_MEMBER, /* of a set */
    HD_MOVE_NOBODY, /* empties a field that names a person */
    HD_MOVE_ALLIES,
    HD_MOVE_DROP_THREAD,
    HD_MOVE_DROP_ITEM, /* of the scene */
} HdMoveKind;

typedef struct {
    HdMoveKind kind;
    HdFieldRef ref;   /* for a drop, only its index */
    const char *ally; /* a caster's name */
    double origin;    /* where steps count from: a number, an option's position, a count of allies */
    double stride;    /* one step, with its sign */
    guint reach;      /* the most steps that there are */
    guint steps;      /* from 1 to `reach` */
} HdMove;

/* Every HdMove that the rulebook allows, each of one step. `blocked` lets in those that only ever serve to
 * lift a blocker. */
GArray *hd_moves_list(const HdSetup *setup, gboolean blocked);

/* A copy of `setup` with the moves made, or NULL if they cannot both hold. They must be in listed order. */
HdSetup *hd_moves_make(const HdSetup *setup, const HdMove *moves, guint n_moves);

/* What its field, or its count of allies, becomes. */
double hd_move_value(const HdMove *move, const HdSetup *setup);
HdSide hd_move_side(const HdMove *move);
/* How much it asks of the player; about 1 for the least of changes. */
double hd_move_size(const HdMove *move);

/* Translated, as an instruction: "Lower Area from 3 to 2". */
char *hd_move_text(const HdMove *move, const HdSetup *setup);
