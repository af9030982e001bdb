#include "textures.h"

#include <glib.h>

const char *const hd_texture_ids[HD_N_TEXTURES + 1] = {
    "plain", "dashes", "dots",     "bars",   "waves",  "chevrons",
    "twist", "stripe", "diamonds", "sparks", "scales", "crosses",
};

HdTextureKind hd_texture_kind(const char *id)
{
    for (HdTextureKind kind = HD_TEXTURE_PLAIN; kind < HD_N_TEXTURES; kind++)
        if (g_strcmp0(hd_texture_ids[kind], id) == 0)
            return kind;
    return HD_TEXTURE_PLAIN;
}
