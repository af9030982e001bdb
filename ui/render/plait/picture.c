#include "picture.h"

#include "stage.h"
#include "text.h"

/* The measures of a caption, in ems of its type. */
#define CAPTION_WIDTH 10.5
#define SWATCH 2.3
#define SWATCH_GAP 0.55

typedef struct {
    PangoLayout *title, *detail;
} Words;

static Words set_caption(const HdCaption *caption, double em)
{
    Words words = {hd_text_new(caption->title, HD_FONT_SANS_BOLD, em),
                   hd_text_new(caption->detail, HD_FONT_SANS, em * 0.9)};
    hd_text_wrap(words.title, CAPTION_WIDTH * em, 2, PANGO_ALIGN_LEFT);
    hd_text_wrap(words.detail, CAPTION_WIDTH * em, 4, PANGO_ALIGN_LEFT);
    return words;
}

static void clear_words(Words *words)
{
    g_object_unref(words->title);
    g_object_unref(words->detail);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Words, clear_words)

static double indent_of(const HdCaption *caption, double em)
{
    return caption->kind == HD_CAPTION_THREAD ? (SWATCH + SWATCH_GAP) * em : 0;
}

/* Returns the size of type at which they fit. */
static double arrange_captions(GArray *captions, HdBox room, double em, HdDisc *circle)
{
    for (guint try = 0;; try++) {
        for (guint i = 0; i < captions->len; i++) {
            HdCaption *caption = &g_array_index(captions, HdCaption, i);
            g_auto(Words) words = set_caption(caption, em);
            double height =
                hd_text_height(words.title) + (*caption->detail ? hd_text_height(words.detail) : 0);
            caption->box.width =
                indent_of(caption, em) + MAX(hd_text_width(words.title), hd_text_width(words.detail));
            caption->box.height = MAX(height, SWATCH * em);
        }
        if (hd_captions_arrange(captions, room, em * 0.7, circle) || try == 12)
            return em;
        em *= 0.85;
    }
}

static void paint_captions(cairo_t *cr, const HdStage *stage, double em, HdTheme theme)
{
    for (guint i = 0; i < stage->captions->len; i++) {
        const HdCaption *caption = &g_array_index(stage->captions, HdCaption, i);
        g_auto(Words) words = set_caption(caption, em);
        double x = caption->box.x + indent_of(caption, em), y = caption->box.y;
        hd_text_paint(cr, words.title, x, y, 0, hd_theme_ink(theme));
        hd_text_paint(cr, words.detail, x, y + hd_text_height(words.title), 0,
                      hd_colour_fade(hd_theme_ink(theme), 0.78));
        if (caption->kind != HD_CAPTION_THREAD)
            continue;
        const HdThreadLook *thread = &stage->look->threads[i];
        cairo_save(cr);
        cairo_translate(cr, caption->box.x, y);
        hd_picture_paint_spool(cr, &(HdOption){.colour = thread->colour, .texture = thread->texture},
                               SWATCH * em, theme);
        cairo_restore(cr);
    }
}

void hd_picture_paint(cairo_t *cr, const HdLook *look, double width, double height, HdTheme theme,
                      HdPictureFlags flags)
{
    double side = MIN(width, height);
    if (!(side > 0))
        return;
    gboolean small = (flags & (HD_PICTURE_SMALL | HD_PICTURE_LEAN)) != 0,
             grounded = (flags & HD_PICTURE_GROUND) != 0;
    g_autoptr(HdPlait) plait = hd_plait_new(look, small && side < 100);
    g_autoptr(GArray) captions = flags & HD_PICTURE_LABELS ? hd_captions_new(look) : NULL;
    HdStage stage = {.look = look,
                     .plait = plait,
                     .captions = captions,
                     .named = (flags & HD_PICTURE_NAME) != 0,
                     .glows = grounded && !small && theme == HD_THEME_DARK};
    double margin = side * (grounded ? 0.045 : look->strained ? 0.04 : 0.015), em = 0;
    HdBox room = {margin, margin, width - 2 * margin, height - 2 * margin};
    room = hd_stage_make_heading(&stage, room, side * 0.11);
    if (captions)
        em = arrange_captions(captions, room, side / 46, &stage.circle);
    else
        stage.circle = hd_plait_fit(plait, room);

    cairo_save(cr);
    cairo_new_path(cr);
    if (grounded) {
        cairo_rectangle(cr, 0, 0, width, height);
        cairo_clip(cr);
        hd_colour_use(cr, hd_theme_ground(theme));
        cairo_paint(cr);
    }
    hd_stage_paint(cr, &stage,
                   &(HdManner){.theme = theme,
                               .detail = flags & HD_PICTURE_LEAN ? HD_DETAIL_STROKES
                                         : small                 ? HD_DETAIL_SMALL
                                                                 : HD_DETAIL_FULL});
    if (captions)
        paint_captions(cr, &stage, em, theme);
    cairo_restore(cr);
}

void hd_picture_paint_spool(cairo_t *cr, const HdOption *element, double size, HdTheme theme)
{
    HdThreadLook thread = {.colour = element->colour, .texture = element->texture};
    HdLook look = {.n_threads = 1, .threads = &thread};
    g_autoptr(HdPlait) plait = hd_plait_new_spool();
    HdStage stage = {&look, plait, .circle = hd_plait_fit(plait, (HdBox){0, 0, size, size})};
    /* A spool has no glow, so a very dark one is lit from behind. */
    HdDye dye = hd_dye_new(element->colour, theme);
    if (hd_dye_is_moonlit(&dye)) {
        cairo_new_path(cr);
        cairo_arc(cr, size / 2, size / 2, size / 2, 0, 2 * G_PI);
        hd_colour_use(cr, hd_colour_fade(dye.accent, 0.62));
        cairo_fill(cr);
        stage.circle.radius *= 0.9;
    }
    hd_stage_paint(cr, &stage, &(HdManner){.theme = theme});
}

typedef struct {
    const HdLook *look;
    int size;
    HdTheme theme;
    HdPictureFlags flags;
} Square;

static void paint_square(cairo_t *cr, gconstpointer data)
{
    const Square *square = data;
    hd_picture_paint(cr, square->look, square->size, square->size, square->theme, square->flags);
}

GBytes *hd_picture_file(HdImageFormat format, const HdLook *look, int size, HdTheme theme,
                        HdPictureFlags flags, GError **error)
{
    size = CLAMP(size, 1, HD_PICTURE_MAX_SIZE);
    return format((HdPainting){size, size, paint_square, &(Square){look, size, theme, flags}}, error);
}
