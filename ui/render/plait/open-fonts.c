#include "open-fonts.h"

#include <cairo-ft.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-font.h>

static hb_font_t *(*create_shaping_font)(PangoFont *font);

/* One at a time, so that whenever Cairo opens a file it finds all the others held. */
static void hold(PangoCairoFont *font)
{
    static GMutex mutex;
    static GHashTable *held;
    g_mutex_lock(&mutex);
    held = held ? held : g_hash_table_new(NULL, NULL);
    cairo_scaled_font_t *scaled = pango_cairo_font_get_scaled_font(font);
    FT_Face face = scaled ? cairo_ft_scaled_font_lock_face(scaled) : NULL;
    if (face && g_hash_table_add(held, face))
        cairo_scaled_font_reference(scaled);
    else if (face)
        cairo_ft_scaled_font_unlock_face(scaled);
    g_mutex_unlock(&mutex);
}

static hb_font_t *on_first_use(PangoFont *font)
{
    if (PANGO_IS_CAIRO_FONT(font))
        hold(PANGO_CAIRO_FONT(font));
    return create_shaping_font(font);
}

/* Pango has no signal for a new font, but makes one for HarfBuzz before it measures or paints with any. */
static gpointer watch_fonts(gpointer unused)
{
    PangoFontClass *font_class = g_type_class_ref(PANGO_TYPE_FC_FONT);
    create_shaping_font = font_class->create_hb_font;
    font_class->create_hb_font = on_first_use;
    return NULL;
}

void hd_fonts_keep_open(void)
{
    static GOnce once = G_ONCE_INIT;
    g_once(&once, watch_fonts, NULL);
}
