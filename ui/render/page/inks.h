/* The colours of a handout's type and ornament. */
#pragma once

#include "look.h"
#include "theme.h"

typedef struct {
    HdTheme theme;
    HdColour text;
    HdColour soft;     /* notes and captions */
    HdColour accent;   /* headings and labels */
    HdColour ornament; /* rules and braids */
    HdColour cream;    /* a card's face */
    HdColour tint;     /* behind a table's rows */
    HdColour secret;
} HdInks;

HdInks hd_inks(gboolean low_ink);
/* With the accent taken from the weave's strongest thread, dark enough to read. */
HdInks hd_inks_for(HdInks inks, const HdLook *look);
