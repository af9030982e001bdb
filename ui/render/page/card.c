#include "card.h"

#include <glib/gi18n-lib.h>

#include "compose.h"

#define INCH 72.0
#define BORDER 6.5
#define PADDING 7.5
#define GAP 4.0
#define LEAST_SIZE 6.5

/* A face's text at one size. The picture and the stats, which go between head and body, take what is left. */
typedef struct {
    HdGalley *head, *body, *foot;
    double room;
} Face;

static void face_clear(Face *face)
{
    g_clear_pointer(&face->head, hd_galley_free);
    g_clear_pointer(&face->body, hd_galley_free);
    g_clear_pointer(&face->foot, hd_galley_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Face, face_clear)

HdCardStock hd_card_stock(const HdHandoutOptions *options)
{
    static const double inches[][2] = {
        [HD_CARD_POKER] = {2.5, 3.5}, [HD_CARD_TAROT] = {2.75, 4.75}, [HD_CARD_INDEX] = {3, 5}};
    return (HdCardStock){inches[options->card][0] * INCH, inches[options->card][1] * INCH,
                         options->bleed ? INCH / 8 : 0, hd_inks(options->low_ink)};
}

static HdBox inside(const HdCardStock *stock)
{
    HdBox box = hd_box_inset((HdBox){0, 0, stock->width, stock->height}, BORDER + PADDING);
    return (HdBox){box.x, box.y - 2.5, box.width, box.height + 6};
}

/* A band of the weave's colour round a cream panel or, to spare ink, the panel's outline alone. */
static GArray *blank_card(const HdCardStock *stock, HdInks inks)
{
    GArray *marks = hd_marks_new();
    HdBox card = {0, 0, stock->width, stock->height}, panel = hd_box_inset(card, BORDER);
    if (inks.theme == HD_THEME_LOW_INK) {
        hd_marks_add(marks, HD_MARK_FRAME, panel, inks.text, 0.8)->notch = 5;
    } else {
        hd_marks_add(marks, HD_MARK_FILL, hd_box_inset(card, -stock->bleed), inks.accent, 0);
        hd_marks_add(marks, HD_MARK_FILL, panel, inks.cream, 0)->notch = 5;
    }
    hd_marks_add(marks, HD_MARK_FRAME, hd_box_inset(panel, 2), inks.ornament, 0.4)->notch = 5;
    return marks;
}

static HdGalley *foot_new(HdInks inks, double width, const char *text)
{
    HdGalley *foot = hd_galley_new(inks, width, 6.3);
    hd_galley_add_text(foot, (HdTextStyle){HD_FACE_ITALIC, foot->size, inks.soft, HD_ALIGN_CENTRE}, NULL,
                       text);
    return foot;
}

static void set_body(Face *face, const HdEntry *entry, HdBox box, double size)
{
    g_clear_pointer(&face->body, hd_galley_free);
    HdGalley *body = face->body = hd_galley_new(face->head->inks, box.width, size);
    hd_compose_workings(body, entry);
    if (hd_entry_has_prose(entry)) {
        hd_galley_space(body, 0.4);
        hd_galley_add_flourish(body, 0.8);
        hd_galley_keep(body, body->slabs->len - 1, TRUE);
        hd_galley_space(body, 0.3);
        hd_compose_prose(body, entry);
    }
    face->room = box.height - hd_galley_height(face->head, 0) - hd_galley_height(body, 0) -
                 hd_galley_height(face->foot, 0) - 3 * GAP;
}

/* A long headline of two parts, such as "84%, in full 63%", keeps its first part large. */
static void add_headline(HdGalley *column, HdTextStyle type, const char *headline, double width)
{
    const double least = 7.5;
    g_auto(GStrv) parts = g_strsplit(headline, ", ", 2);
    HdTextStyle fitted = hd_text_style_fit(type, headline, width, least);
    if (fitted.size > 0.8 * type.size || g_strv_length(parts) < 2) {
        hd_galley_add_text(column, fitted, NULL, headline);
        return;
    }
    guint first = hd_galley_add_text(column, hd_text_style_fit(type, parts[0], width, least), NULL, parts[0]);
    hd_galley_slab(column, first)->height -= 2;
    type.size = least;
    hd_galley_add_text(column, type, NULL, parts[1]);
}

/* The stats one above another, as large as `height` allows. */
static HdGalley *stat_column(const HdEntry *entry, HdInks inks, double width, double height)
{
    guint n = entry->stats->len;
    double size = CLAMP(height / MAX(n, 1) * 0.44, 8.5, 13);
    HdGalley *column = hd_galley_new(inks, width, size);
    for (guint i = 0; i < n; i++) {
        const HdPassage *stat = entry->stats->pdata[i];
        HdTextStyle value = {HD_FACE_ROMAN, size, inks.text, HD_ALIGN_CENTRE};
        if (i > 0)
            hd_galley_space(column, MAX(0, (height / n - 1.18 * (size + LEAST_SIZE)) / size * 0.4));
        guint title = hd_galley_add_text(
            column, (HdTextStyle){HD_FACE_CAPS, LEAST_SIZE, inks.accent, HD_ALIGN_CENTRE}, NULL, stat->title);
        /* Small capitals have no descenders to leave room for. */
        hd_galley_slab(column, title)->height -= 1.5;
        add_headline(column, value, stat->headline, width);
    }
    return column;
}

/* The plait beside the stats. Returns the height used, which is more than the box's only if the stats need
 * it. */
static double place_beside(GArray *marks, const HdCardStock *stock, const HdEntry *entry, HdInks inks,
                           HdBox box)
{
    double side = MIN(box.height, 0.6 * box.width), share = MAX(side, 0.5 * box.width);
    if (entry->stats->len == 0)
        share = box.width;
    g_autoptr(HdGalley) column = stat_column(entry, inks, box.width - share - 2, side);
    double stats = hd_galley_height(column, 0), height = MAX(box.height, stats);
    hd_marks_add_picture(marks, (HdBox){box.x + (share - side) / 2, box.y + (height - side) / 2, side, side},
                         entry->look, stock->detail);
    hd_galley_place(column, marks, box.x + share + 2, box.y + (height - stats) / 2);
    return height;
}

static double place_above(GArray *marks, const HdCardStock *stock, const HdEntry *entry, HdInks inks,
                          HdBox box)
{
    g_autoptr(HdGalley) strip = hd_galley_new(inks, box.width, 7.5);
    hd_compose_stats(strip, entry, 1.6);
    double stats = hd_galley_height(strip, 0), side = MAX(box.height - stats - GAP, 0.3 * box.width);
    hd_marks_add_picture(marks, (HdBox){box.x, box.y, box.width, side}, entry->look, stock->detail);
    return side + GAP + hd_galley_place(strip, marks, box.x, box.y + side + GAP);
}

/* Pours as much of the body as fits between `top` and the foot. */
static void finish(GArray *marks, Face *face, HdBox box, double top, const char *assumes)
{
    double bottom = box.y + box.height, foot = hd_galley_height(face->foot, 0);
    g_autofree char *runs_on = g_strconcat(assumes, "\n", _("Continued on the next card."), NULL);
    g_autoptr(HdGalley) longer = NULL;
    if (hd_galley_height(face->body, face->body->poured) > bottom - foot - GAP - top + 0.005) {
        longer = foot_new(face->foot->inks, box.width, runs_on);
        foot = hd_galley_height(longer, 0);
    }
    hd_galley_pour(face->body, marks, (HdBox){box.x, top, box.width, bottom - foot - GAP - top});
    face->foot->poured = 0;
    hd_galley_place(longer ? longer : face->foot, marks, box.x, bottom - foot);
}

static GArray *continuation(const HdCardStock *stock, Face *face, const HdEntry *entry, guint number)
{
    HdInks inks = face->head->inks;
    HdBox box = inside(stock);
    GArray *marks = blank_card(stock, inks);
    g_autofree char *note = g_strdup_printf(_("continued, card %u"), number);
    g_autoptr(HdGalley) head = hd_galley_new(inks, box.width, 7);
    HdTextStyle name = {HD_FACE_ROMAN, 11, inks.accent, HD_ALIGN_CENTRE};
    hd_galley_add_text(head, hd_text_style_fit(name, entry->look->name, box.width, 7), NULL,
                       entry->look->name);
    hd_galley_add_text(head, (HdTextStyle){HD_FACE_ITALIC, 7, inks.soft, HD_ALIGN_CENTRE}, NULL, note);
    finish(marks, face, box, box.y + hd_galley_place(head, marks, box.x, box.y) + GAP, entry->assumes);
    return marks;
}

/* The type shrinks to leave the picture a fair share, then the picture gives way, and only then does text run
 * on.
 */
static void choose_size(Face *face, const HdEntry *entry, HdBox box, gboolean is_tall)
{
    double size = is_tall ? 8.8 : 7.8, fair = (is_tall ? 0.72 : 0.46) * box.width;
    set_body(face, entry, box, size);
    /* Few words, as in a player's edition, may as well be large. */
    if (!is_tall && face->room > 0.75 * box.width)
        set_body(face, entry, box, size = 8.8);
    while (face->room < fair && size > LEAST_SIZE) {
        /* Text takes room by its size at the least, and nearer its square as it wraps less. */
        double height = hd_galley_height(face->body, 0);
        double estimate = size * pow(MAX(height - (fair - face->room), 0) / MAX(height, 1), 0.7);
        size = MAX(LEAST_SIZE, MIN(estimate, size - 0.2));
        set_body(face, entry, box, size);
    }
}

GPtrArray *hd_card_faces(const HdCardStock *stock, const HdEntry *entry)
{
    const double least_picture = 50;
    HdInks inks = hd_inks_for(stock->inks, entry->look);
    HdBox box = inside(stock);
    gboolean is_tall = stock->height > 1.5 * stock->width;
    g_auto(Face) face = {hd_galley_new(inks, box.width, is_tall ? 8 : 7), NULL,
                         foot_new(inks, box.width, entry->assumes)};
    hd_compose_name(face.head, entry, 2.05, HD_ALIGN_CENTRE);
    choose_size(&face, entry, box, is_tall);

    /* A weave that runs on in any case may as well have a proper picture, if its name has left room for one.
     */
    double room = face.room;
    if (room < least_picture) {
        set_body(&face, entry, box, 7);
        room = CLAMP(face.room + hd_galley_height(face.body, 0) - 70, 0.6 * least_picture, 0.5 * box.width);
    }
    GArray *first = blank_card(stock, inks);
    HdBox middle = {box.x, box.y + hd_galley_place(face.head, first, box.x, box.y) + GAP, box.width};
    gboolean above = is_tall && room >= 0.7 * box.width;
    middle.height = MIN(room, (above ? 1.05 : 0.66) * box.width);
    double used = (above ? place_above : place_beside)(first, stock, entry, inks, middle);
    finish(first, &face, box, middle.y + used + GAP, entry->assumes);

    GPtrArray *faces = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_ptr_array_add(faces, first);
    while (!hd_galley_is_poured(face.body))
        g_ptr_array_add(faces, continuation(stock, &face, entry, faces->len + 1));
    return faces;
}

GArray *hd_card_back(const HdCardStock *stock, const HdHandout *handout, const HdEntry *entry)
{
    HdInks inks = hd_inks_for(stock->inks, entry->look);
    HdBox box = hd_box_inset(inside(stock), 4);
    GArray *marks = blank_card(stock, inks);

    g_autoptr(HdGalley) head = hd_galley_new(inks, box.width, 9);
    HdTextStyle name = {HD_FACE_ROMAN, 15, inks.accent, HD_ALIGN_CENTRE};
    hd_galley_add_text(head, hd_text_style_fit(name, entry->look->name, 2 * box.width, 7), NULL,
                       entry->look->name);
    hd_galley_space(head, 0.3);
    hd_galley_add_flourish(head, 0.9);

    g_autoptr(HdGalley) foot = hd_galley_new(inks, box.width, 9);
    const char *whose = handout->owner ? handout->owner : handout->title;
    HdTextStyle owner = {HD_FACE_ITALIC, 9.5, inks.soft, HD_ALIGN_CENTRE};
    hd_galley_add_flourish(foot, 0.9);
    hd_galley_space(foot, 0.4);
    hd_galley_add_text(foot, hd_text_style_fit(owner, whose, 2 * box.width, LEAST_SIZE), NULL, whose);

    double top = box.y + hd_galley_place(head, marks, box.x, box.y) + GAP;
    double bottom = box.y + box.height - hd_galley_height(foot, 0);
    hd_galley_place(foot, marks, box.x, bottom);
    hd_marks_add_picture(marks, (HdBox){box.x, top, box.width, MAX(bottom - GAP - top, 1)}, entry->look,
                         stock->detail);
    return marks;
}
