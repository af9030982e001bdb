/* Where a rulebook's panel is shown. */
#pragma once

typedef enum {
    HD_PLACE_COST, /* the four cards of the sidebar */
    HD_PLACE_REQUIRED,
    HD_PLACE_DRAIN,
    HD_PLACE_SUCCESS,
    HD_PLACE_FIRST,   /* straight under them: what this game's players ask next */
    HD_PLACE_MORE,    /* under those, folded */
    HD_PLACE_CASTER,  /* in the caster's editor: derived values and points spent */
    HD_PLACE_SCENE,   /* in the scene's editor */
    HD_PLACE_HANDOUT, /* on a printed card: what to roll */
    HD_PLACE_VEILED,  /* in place of all figures, when numbers are hidden: "taxing", "likely" */
} HdPlace;
