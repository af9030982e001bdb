#include "typeface.h"

#include "prose.h"
#include "text.h"

#include <string.h>

/* All text is shaped at one size and scaled, since Pango searches the system's fonts again for each new size.
 */
#define NOMINAL 64.0
#define ASCENT 0.88
#define DESCENT 0.3
#define SOFT_HYPHEN "\u00AD"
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
    pango_layout_set_auto_dir(layout, FALSE);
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

static void add_emphasis(PangoAttrList *list, const HdTextStyle *type, int emphasis, guint start, guint end)
{
    gboolean is_italic = (type->face == HD_FACE_ITALIC) != ((emphasis & HD_EMPHASIS_ITALIC) != 0);
    /* The larger cut's bold has no accented letters, so the smaller one is thickened in its place. */
    const char *name =
        family(is_italic ? HD_FACE_ITALIC : HD_FACE_ROMAN, emphasis & HD_EMPHASIS_BOLD ? 0 : type->size);
    add_until(list, pango_attr_family_new(emphasis & HD_EMPHASIS_CODE ? "monospace" : name), start, end);
    add_until(list, pango_attr_style_new(is_italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL), start, end);
    if (emphasis & HD_EMPHASIS_BOLD) {
        add_until(list, pango_attr_weight_new(PANGO_WEIGHT_BOLD), start, end);
        add_until(list, pango_attr_letter_spacing_new((int)(0.02 * NOMINAL * PANGO_SCALE)), start, end);
    }
    if (emphasis & HD_EMPHASIS_CODE)
        add_until(list, pango_attr_scale_new(0.8), start, end);
    if (emphasis & HD_EMPHASIS_UNDERLINE)
        add_until(list, pango_attr_underline_new(PANGO_UNDERLINE_SINGLE), start, end);
}

static void add_emphases(PangoAttrList *list, const HdTextStyle *type, const char *emphasis, guint length)
{
    for (guint start = 0, end = 0; start < length; start = end) {
        while (end < length && emphasis[end] == emphasis[start])
            end++;
        if (emphasis[start] != HD_EMPHASIS_NONE)
            add_emphasis(list, type, emphasis[start], start, end);
    }
}

/* Garamond's tilde is so slight that "~5" reads as "-5", and its bullet reads as a dot. */
static void add_borrowed_marks(PangoAttrList *list, const char *text, guint length)
{
    for (guint at = 0; at < length; at++) {
        if (text[at] == '~' || g_str_has_prefix(text + at, "•"))
            add_until(list, pango_attr_family_new("Cantarell, sans-serif"), at,
                      (guint)(g_utf8_next_char(text + at) - text));
    }
}

static PangoAttrList *attributes_new(const HdTextStyle *type, const char *text, const char *emphasis,
                                     guint length, guint label_length)
{
    PangoAttrList *list = pango_attr_list_new();
    guint caps = type->face == HD_FACE_CAPS ? length : MIN(length, label_length);
    if (emphasis)
        add_emphases(list, type, emphasis, length);
    add_borrowed_marks(list, text, length);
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
static PangoLayout *prepare(const HdTextStyle *type, const char *text, const char *emphasis, int length,
                            guint label_length, gboolean right_to_left)
{
    static GPrivate own = G_PRIVATE_INIT(g_object_unref);
    PangoLayout *layout = g_private_get(&own);
    if (!layout)
        g_private_set(&own, layout = layout_new());

    g_autoptr(PangoFontDescription) font = hd_text_style_font(type->face, type->size);
    g_autoptr(PangoAttrList) attributes =
        attributes_new(type, text, emphasis, length < 0 ? (guint)strlen(text) : (guint)length, label_length);
    pango_font_description_set_absolute_size(font, NOMINAL * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_attributes(layout, attributes);
    pango_layout_set_text(layout, text, length);
    pango_layout_set_width(layout, -1);
    pango_context_set_base_dir(pango_layout_get_context(layout),
                               right_to_left ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR);
    return layout;
}

static double points_per_unit(const HdTextStyle *type)
{
    return type->size / NOMINAL / PANGO_SCALE;
}

static void line_clear(HdTextLine *line)
{
    g_free(line->text);
    g_free(line->emphasis);
}

/* Gives the line its bytes of the paragraph. A soft hyphen shows where the line is broken at it, and nowhere
 * else; Pango has left room for one at the end of any broken word, but there it would read as part of it. */
static void take_text(HdTextLine *line, const char *text, const char *emphasis, gsize length,
                      gboolean is_broken)
{
    line->text = g_malloc0(length + 1);
    line->emphasis = emphasis ? g_malloc0(length + 1) : NULL;
    for (gsize from = 0, to = 0; from < length; from++) {
        gboolean is_soft = g_str_has_prefix(text + from, SOFT_HYPHEN);
        from += is_soft;
        if (is_soft && !(is_broken && from + 1 == length)) {
            line->label_length -= MIN(line->label_length - MIN(to, line->label_length), 2);
            continue;
        }
        if (emphasis)
            line->emphasis[to] = emphasis[from];
        line->text[to++] = (char)(is_soft ? '-' : text[from]);
    }
    g_strchomp(line->text);
}

static HdTextLine measure_line(const HdTextStyle *type, PangoLayoutLine *set, double indent, double measure)
{
    double unit = points_per_unit(type);
    PangoRectangle ink, logical;
    pango_layout_line_get_extents(set, &ink, &logical);
    HdTextLine line = {
        .type = *type,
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

/* What is left to break of one. */
typedef struct {
    const char *text, *emphasis;
    gsize length;
    guint label_length;
    gboolean opens, right_to_left;
} Paragraph;

/* Appends the lines of its start, and returns how many of its bytes they hold. */
static gsize break_stretch(GArray *lines, const HdTextStyle *type, const Paragraph *paragraph, double measure)
{
    const char *text = paragraph->text, *emphasis = paragraph->emphasis;
    gsize length = paragraph->length;
    guint label_length = paragraph->label_length;
    gboolean opens = paragraph->opens;
    gsize taken = length > STRETCH ? (gsize)(g_utf8_find_prev_char(text, text + STRETCH) - text) : length;
    double unit = points_per_unit(type);
    PangoLayout *layout = prepare(type, text, emphasis, (int)taken, label_length, paragraph->right_to_left);
    pango_layout_set_width(layout, (int)(MAX(measure - (opens ? 0 : type->hang), type->size) / unit));
    pango_layout_set_indent(layout, opens ? (int)(-type->hang / unit) : 0);

    for (GSList *at = pango_layout_get_lines_readonly(layout); at; at = at->next) {
        PangoLayoutLine *set = at->data;
        guint start = (guint)set->start_index;
        if (taken < length && !at->next && start > 0)
            return start;
        HdTextLine line = measure_line(type, set, opens && start == 0 ? 0 : type->hang, measure);
        line.label_length = label_length > start ? label_length - start : 0;
        take_text(&line, text + start, emphasis ? emphasis + start : NULL, (gsize)set->length,
                  at->next != NULL);
        g_array_append_val(lines, line);
    }
    return taken;
}

GArray *hd_text_style_break(HdTextStyle type, const char *label, const char *text, double measure)
{
    return hd_text_style_break_emphasised(type, label, text, NULL, measure);
}

GArray *hd_text_style_break_emphasised(HdTextStyle type, const char *label, const char *text,
                                       const char *emphasis, double measure)
{
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(HdTextLine));
    g_array_set_clear_func(lines, (GDestroyNotify)line_clear);
    g_autofree char *whole = g_strconcat(label ? label : "", label && text ? "  " : "", text, NULL);
    g_strdelimit(whole, "\t\r", ' ');
    gsize label_length = label ? strlen(label) : 0;
    g_autofree char *of_label =
        emphasis ? g_strnfill(strlen(whole) - strlen(emphasis), HD_EMPHASIS_NONE) : NULL;
    g_autofree char *of_whole = emphasis ? g_strconcat(of_label, emphasis, NULL) : NULL;

    for (const char *at = whole; *at; at += *at == '\n') {
        const char *start = at, *end = at + strcspn(at, "\n");
        if (at == end) {
            HdTextLine gap = {.type = type, .text = g_strdup(""), .ascent = 0.45 * type.size};
            g_array_append_val(lines, gap);
        }
        gboolean right_to_left = hd_text_is_right_to_left(at, end - at);
        while (at < end) {
            gsize done = at - whole;
            Paragraph rest = {at,          of_whole ? of_whole + done : NULL,
                              end - at,    label_length > done ? label_length - done : 0,
                              at == start, right_to_left};
            at += break_stretch(lines, &type, &rest, measure);
        }
    }
    return lines;
}

double hd_text_style_width(HdTextStyle type, const char *text)
{
    return hd_text_style_width_emphasised(type, text, -1, NULL);
}

double hd_text_style_width_emphasised(HdTextStyle type, const char *text, int length, const char *emphasis)
{
    int width;
    pango_layout_get_size(prepare(&type, text, emphasis, length, 0, FALSE), &width, NULL);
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
    PangoLayout *layout =
        prepare(&line->type, line->text, line->emphasis, -1, line->label_length, line->right_to_left);
    cairo_save(cr);
    cairo_scale(cr, line->type.size / NOMINAL, line->type.size / NOMINAL);
    cairo_move_to(cr, 0, 0);
    hd_colour_use(cr, line->type.colour);
    pango_cairo_show_layout_line(cr, pango_layout_get_line_readonly(layout, 0));
    cairo_restore(cr);
    cairo_new_path(cr);
}
