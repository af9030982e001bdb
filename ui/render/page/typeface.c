#include "typeface.h"

#include "text.h"

#include <string.h>

/* All text is shaped at one size and scaled, since Pango searches the system's fonts again for each new size.
 */
#define NOMINAL 64.0
#define ASCENT 0.88
#define DESCENT 0.3
#define FALLBACKS "EB Garamond, Noto Serif, Noto Naskh Arabic, Noto Serif CJK JP, serif"

/* Pango's time grows faster than the length of a paragraph, so a long one is broken a stretch at a time. */
enum { STRETCH = 2000 };

/* The sturdier cut is for small upright text only: its italic has blanks for most Cyrillic letters. */
static const char *family(HdTypeface face, double size)
{
    return face != HD_FACE_ITALIC && size < 9.5 ? "EB Garamond 08, EB Garamond 12, " FALLBACKS
                                                : "EB Garamond 12, " FALLBACKS;
}

PangoFontDescription *hd_text_style_font(HdTypeface face, double size)
{
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family_static(font, family(face, size));
    pango_font_description_set_style(font, face == HD_FACE_ITALIC ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
    pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
    return font;
}

static PangoLayout *layout_new(void)
{
    PangoContext *context = hd_text_context_new();
    PangoLayout *layout = pango_layout_new(context);
    g_object_unref(context);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    return layout;
}

static void add_until(PangoAttrList *list, PangoAttribute *attribute, guint start, guint end)
{
    attribute->start_index = start;
    attribute->end_index = end;
    pango_attr_list_insert(list, attribute);
}

/* Words with digits are spared: in small capitals a 1 looks like an I, and 2d6 like a code. */
static void add_small_capitals(PangoAttrList *list, const char *text, guint length)
{
    guint start = 0;
    for (guint at = 0; at < length;) {
        guint word = (guint)strcspn(text + at, " ");
        if (strcspn(text + at, " 0123456789") < word) {
            if (start < at)
                add_until(list, pango_attr_font_features_new("smcp"), start, at);
            start = at + word;
        }
        at += word + 1;
    }
    if (start < length)
        add_until(list, pango_attr_font_features_new("smcp"), start, length);
}

static PangoAttrList *attributes_new(const HdTextStyle *type, const char *text, guint length,
                                     guint label_length)
{
    PangoAttrList *list = pango_attr_list_new();
    guint caps = type->face == HD_FACE_CAPS ? length : MIN(length, label_length);
    /* A hyphen put into a long word would read as part of it. */
    pango_attr_list_insert(list, pango_attr_insert_hyphens_new(FALSE));
    pango_attr_list_insert(list, pango_attr_font_features_new("lnum, tnum"));
    if (caps > 0) {
        add_small_capitals(list, text, caps);
        add_until(list, pango_attr_style_new(PANGO_STYLE_NORMAL), 0, caps);
    }
    if (label_length > 0) {
        HdColour c = type->label_colour;
        add_until(list,
                  pango_attr_foreground_new((guint16)(c.r * G_MAXUINT16), (guint16)(c.g * G_MAXUINT16),
                                            (guint16)(c.b * G_MAXUINT16)),
                  0, label_length);
    }
    return list;
}

/* This thread's layout, holding the text on one line. */
static PangoLayout *prepare(const HdTextStyle *type, const char *text, int length, guint label_length)
{
    static GPrivate own = G_PRIVATE_INIT(g_object_unref);
    PangoLayout *layout = g_private_get(&own);
    if (!layout)
        g_private_set(&own, layout = layout_new());

    g_autoptr(PangoFontDescription) font = hd_text_style_font(type->face, type->size);
    g_autoptr(PangoAttrList) attributes =
        attributes_new(type, text, length < 0 ? (guint)strlen(text) : (guint)length, label_length);
    pango_font_description_set_absolute_size(font, NOMINAL * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_attributes(layout, attributes);
    pango_layout_set_text(layout, text, length);
    pango_layout_set_width(layout, -1);
    pango_layout_set_auto_dir(layout, TRUE);
    return layout;
}

static double points_per_unit(const HdTextStyle *type)
{
    return type->size / NOMINAL / PANGO_SCALE;
}

static void line_clear(HdTextLine *line)
{
    g_free(line->text);
}

static HdTextLine measure_line(const HdTextStyle *type, PangoLayoutLine *set, double indent, double measure)
{
    double unit = points_per_unit(type);
    PangoRectangle ink, logical;
    pango_layout_line_get_extents(set, &ink, &logical);
    HdTextLine line = {
        .type = *type,
        .text = g_strchomp(g_strndup(pango_layout_get_text(set->layout) + set->start_index, set->length)),
        .right_to_left = set->resolved_dir == PANGO_DIRECTION_RTL,
        .width = logical.width * unit,
        /* Other scripts, and piles of accents, get more room, up to a point. */
        .ascent = CLAMP(-ink.y * unit, ASCENT * type->size, 3 * type->size),
        .descent = CLAMP((ink.y + ink.height) * unit, DESCENT * type->size, 2 * type->size),
    };
    double spare = measure - indent - line.width;
    line.x = line.right_to_left ? spare * (1 - type->align) : indent + spare * type->align;
    return line;
}

/* Appends the lines of the start of a paragraph, and returns how many of its bytes they hold. */
static gsize break_stretch(GArray *lines, const HdTextStyle *type, const char *text, gsize length,
                           guint label_length, double measure, gboolean opens)
{
    gsize taken = length > STRETCH ? (gsize)(g_utf8_find_prev_char(text, text + STRETCH) - text) : length;
    double unit = points_per_unit(type);
    PangoLayout *layout = prepare(type, text, (int)taken, label_length);
    pango_layout_set_width(layout, (int)(MAX(measure - (opens ? 0 : type->hang), type->size) / unit));
    pango_layout_set_indent(layout, opens ? (int)(-type->hang / unit) : 0);

    for (GSList *at = pango_layout_get_lines_readonly(layout); at; at = at->next) {
        PangoLayoutLine *set = at->data;
        guint start = (guint)set->start_index;
        if (taken < length && !at->next && start > 0)
            return start;
        HdTextLine line = measure_line(type, set, opens && start == 0 ? 0 : type->hang, measure);
        line.label_length = label_length > start ? label_length - start : 0;
        g_array_append_val(lines, line);
    }
    return taken;
}

GArray *hd_text_style_break(HdTextStyle type, const char *label, const char *text, double measure)
{
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(HdTextLine));
    g_array_set_clear_func(lines, (GDestroyNotify)line_clear);
    g_autofree char *whole = g_strconcat(label ? label : "", label && text ? "  " : "", text, NULL);
    g_strdelimit(whole, "\t\r", ' ');
    gsize label_length = label ? strlen(label) : 0;

    for (const char *at = whole; *at; at += *at == '\n') {
        const char *start = at, *end = at + strcspn(at, "\n");
        if (at == end) {
            HdTextLine gap = {.type = type, .text = g_strdup(""), .ascent = 0.45 * type.size};
            g_array_append_val(lines, gap);
        }
        while (at < end) {
            gsize done = at - whole;
            at += break_stretch(lines, &type, at, end - at, label_length > done ? label_length - done : 0,
                                measure, at == start);
        }
    }
    return lines;
}

double hd_text_style_width(HdTextStyle type, const char *text)
{
    int width;
    pango_layout_get_size(prepare(&type, text, -1, 0), &width, NULL);
    return width * points_per_unit(&type);
}

HdTextStyle hd_text_style_fit(HdTextStyle type, const char *text, double measure, double least)
{
    /* Twice, as the smaller size may fall to the wider cut. */
    for (int pass = 0; pass < 2; pass++) {
        double width = hd_text_style_width(type, text);
        if (width <= measure)
            break;
        type.size = MAX(MIN(least, type.size), type.size * measure / width * 0.99);
    }
    return type;
}

void hd_text_line_paint(const HdTextLine *line, cairo_t *cr)
{
    PangoLayout *layout = prepare(&line->type, line->text, -1, line->label_length);
    /* A line from the middle of a paragraph keeps the paragraph's direction. */
    PangoContext *context = pango_layout_get_context(layout);
    pango_layout_set_auto_dir(layout, FALSE);
    pango_context_set_base_dir(context, line->right_to_left ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR);

    cairo_save(cr);
    cairo_scale(cr, line->type.size / NOMINAL, line->type.size / NOMINAL);
    cairo_move_to(cr, 0, 0);
    hd_colour_use(cr, line->type.colour);
    pango_cairo_show_layout_line(cr, pango_layout_get_line_readonly(layout, 0));
    cairo_restore(cr);
    cairo_new_path(cr);
    pango_context_set_base_dir(context, PANGO_DIRECTION_WEAK_LTR);
}
