#include "text.h"

#include "open-fonts.h"

PangoContext *hd_text_context_new(void)
{
    hd_fonts_keep_open();
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_cairo_context_set_resolution(context, 72);
    pango_context_set_round_glyph_positions(context, FALSE);
    return context;
}

/* Pango's contexts may not be shared between threads, and are slow to make. */
static PangoContext *thread_context(void)
{
    static GPrivate key = G_PRIVATE_INIT(g_object_unref);
    if (!g_private_get(&key))
        g_private_set(&key, hd_text_context_new());
    return g_private_get(&key);
}

PangoLayout *hd_text_new(const char *text, HdFont font, double size)
{
    static const char *const faces[] = {
        [HD_FONT_SANS] = "Cantarell,Sans",
        [HD_FONT_SANS_BOLD] = "Cantarell,Sans Bold",
        [HD_FONT_SERIF] = "EB Garamond,Serif",
        [HD_FONT_SERIF_BOLD] = "EB Garamond,Serif Bold",
        [HD_FONT_SERIF_ITALIC] = "EB Garamond,Serif Italic",
    };
    PangoFontDescription *face = pango_font_description_from_string(faces[font]);
    pango_font_description_set_absolute_size(face, MAX(size, 0.1) * PANGO_SCALE);

    PangoLayout *layout = pango_layout_new(thread_context());
    pango_layout_set_font_description(layout, face);
    pango_font_description_free(face);
    pango_layout_set_text(layout, text ? text : "", -1);
    /* Garamond's usual figures look like small letters. */
    g_autoptr(PangoAttrList) lining = pango_attr_list_new();
    pango_attr_list_insert(lining, pango_attr_font_features_new("lnum"));
    pango_layout_set_attributes(layout, lining);
    return layout;
}

void hd_text_wrap(PangoLayout *text, double width, guint max_lines, PangoAlignment alignment)
{
    pango_layout_set_width(text, pango_units_from_double(MAX(width, 1)));
    pango_layout_set_wrap(text, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_alignment(text, alignment);
    pango_layout_set_ellipsize(text, max_lines ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
    pango_layout_set_height(text, max_lines ? -(int)max_lines : -1);
}

static PangoRectangle extents(PangoLayout *text)
{
    PangoRectangle logical;
    pango_layout_get_extents(text, NULL, &logical);
    return logical;
}

double hd_text_width(PangoLayout *text)
{
    return pango_units_to_double(extents(text).width);
}

double hd_text_height(PangoLayout *text)
{
    return pango_units_to_double(extents(text).height);
}

void hd_text_paint(cairo_t *cr, PangoLayout *text, double x, double y, double anchor, HdColour colour)
{
    hd_colour_use(cr, colour);
    cairo_move_to(cr, x - pango_units_to_double(extents(text).x) - anchor * hd_text_width(text), y);
    pango_cairo_show_layout(cr, text);
    cairo_new_path(cr);
}
