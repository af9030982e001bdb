#include "text.h"

#include <cairo-ft.h>

PangoContext *hd_text_context_new(void)
{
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

/* FALSE if it was held already. */
static gboolean hold(cairo_scaled_font_t *font, const PangoFontDescription *description)
{
    static GMutex mutex;
    static GHashTable *held;
    g_autoptr(PangoFontDescription) face = pango_font_description_copy(description);
    pango_font_description_unset_fields(face, PANGO_FONT_MASK_SIZE);
    g_mutex_lock(&mutex);
    if (!held)
        held = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    gboolean is_new = g_hash_table_add(held, pango_font_description_to_string(face));
    if (is_new)
        cairo_ft_scaled_font_lock_face(cairo_scaled_font_reference(font));
    g_mutex_unlock(&mutex);
    return is_new;
}

static void keep_open(const PangoAnalysis *run)
{
    if (!run->font || g_object_get_data(G_OBJECT(run->font), "hd-kept"))
        return;
    g_object_set_data(G_OBJECT(run->font), "hd-kept", run->font);
    cairo_scaled_font_t *font = pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(run->font));
    g_autoptr(PangoFontDescription) description = pango_font_describe_with_absolute_size(run->font);
    if (!font || cairo_scaled_font_get_type(font) != CAIRO_FONT_TYPE_FT || !hold(font, description))
        return;
    if (run->script == PANGO_SCRIPT_LATIN)
        return;
    /* Pango measures a font by this sample, which in another script may take further ones. */
    g_autoptr(PangoLayout) sample = pango_layout_new(thread_context());
    pango_layout_set_font_description(sample, description);
    pango_layout_set_text(sample, pango_language_get_sample_string(run->language), -1);
    hd_text_keep_fonts_open(sample);
}

void hd_text_keep_fonts_open(PangoLayout *text)
{
    for (const GSList *line = pango_layout_get_lines_readonly(text); line; line = line->next)
        for (const GSList *run = ((PangoLayoutLine *)line->data)->runs; run; run = run->next)
            keep_open(&((PangoLayoutRun *)run->data)->item->analysis);
}

void hd_text_paint(cairo_t *cr, PangoLayout *text, double x, double y, double anchor, HdColour colour)
{
    hd_colour_use(cr, colour);
    cairo_move_to(cr, x - pango_units_to_double(extents(text).x) - anchor * hd_text_width(text), y);
    hd_text_keep_fonts_open(text);
    pango_cairo_show_layout(cr, text);
    cairo_new_path(cr);
}
