/* The shades that one element's colour is painted in, chosen so that any colour shows on any theme. */
#pragma once

#include "theme.h"

typedef struct {
    HdColour rim, shade, body, light, gloss; /* from a cord's edge to its crest */
    HdColour shadow;                         /* that another cord casts on it */
    HdColour mark;                           /* its texture */
    HdColour groove;                         /* its texture, if that is carved in */
    HdColour accent; /* for a line or a glow that stands for it, straight on the ground */
} HdDye;

HdDye hd_dye_new(guint32 rgb, HdTheme theme);
/* Whether it is so dark that its rim is paler than the rest. */
gboolean hd_dye_is_moonlit(const HdDye *dye);
/* The light that a colour sheds, which is purer than the colour itself. */
HdColour hd_dye_glow(HdColour colour);
/* A moonlit one, paler all over. */
HdDye hd_dye_moonwash(HdDye dye);
/* Every shade moved toward one colour. */
HdDye hd_dye_wash(HdDye dye, HdColour toward, double share);
