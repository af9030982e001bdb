/* The marks that make up each of the textures. */
#pragma once

#include "filler.h"
#include "ribbon.h"

typedef struct HdTexture HdTexture;

/* NULL for "plain", and for an id that is not known. */
const HdTexture *hd_texture_find(const char *id);
/* Whether its marks are cut into the cord, and so dark, rather than laid on it. */
gboolean hd_texture_is_carved(const HdTexture *texture);
/* Adds to the shape the marks on a stretch of a cord. Stretches that meet or overlap match exactly. */
void hd_texture_trace(HdFiller *filler, const HdTexture *texture, const HdCord *cord, double from, double to);
