/* The patterns that tell elements apart without colour. */
#pragma once

typedef enum {
    HD_TEXTURE_PLAIN,
    HD_TEXTURE_DASHES,
    HD_TEXTURE_DOTS,
    HD_TEXTURE_BARS,
    HD_TEXTURE_WAVES,
    HD_TEXTURE_CHEVRONS,
    HD_TEXTURE_TWIST,
    HD_TEXTURE_STRIPE,
    HD_TEXTURE_DIAMONDS,
    HD_TEXTURE_SPARKS,
    HD_TEXTURE_SCALES,
    HD_TEXTURE_CROSSES,
    HD_N_TEXTURES,
} HdTextureKind;

/* As a rulebook writes them, in that order; then NULL. */
extern const char *const hd_texture_ids[HD_N_TEXTURES + 1];

/* Plain, for NULL or an id that is not known. */
HdTextureKind hd_texture_kind(const char *id);
