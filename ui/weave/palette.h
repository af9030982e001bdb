/* A row of pictures to weave with: the spools, the rulebook's forms or the free shapes. Resting the pointer
 * on one previews it on the canvas. */
#pragma once

#include "canvas.h"

typedef enum { HD_PALETTE_SPOOLS, HD_PALETTE_FORMS, HD_PALETTE_SHAPES } HdPaletteKind;

#define HD_TYPE_PALETTE (hd_palette_get_type())
G_DECLARE_FINAL_TYPE(HdPalette, hd_palette, HD, PALETTE, GtkBox)

/* The canvas must live as long as the palette is shown. */
void hd_palette_set_up(HdPalette *self, HdPaletteKind kind, HdCanvas *canvas);
void hd_palette_show(HdPalette *self, const HdSetup *setup);
