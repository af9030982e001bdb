#include "card.h"

#include "compose.h"
#include "pages.h"

#define INCH 72.0
#define BORDER 6.5
#define PADDING 7.5
#define GAP 4.0

HdCardStock hd_card_stock(const HdHandoutOptions *options)
{
    static const double inches[][2] = {
        [HD_CARD_POKER] = {2.5, 3.5}, [HD_CARD_TAROT] = {2.75, 4.75}, [HD_CARD_INDEX] = {3, 5}};
    return (HdCardStock){
        inches[options->card][0] * INCH, inches[options->card][1] * INCH,
        options->bleed || (options->one_per_page && options->layout == HD_AS_CARDS) ? INCH / 8 : 0,
        hd_inks(options->low_ink)};
}

HdBox hd_card_inside(const HdCardStock *stock)
{
    HdBox box = hd_box_inset((HdBox){0, 0, stock->width, stock->height}, BORDER + PADDING);
    return (HdBox){box.x, box.y - 2.5, box.width, box.height + 6};
}

/* A band of the weave's colour round a cream panel or, to spare ink, the panel's outline alone. */
GArray *hd_card_blank(const HdCardStock *stock, HdInks inks)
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

/* A plait between a name and whose card it is. */
static GArray *back_new(const HdCardStock *stock, HdInks inks, const HdLook *look, const char *title,
                        const char *whose)
{
    HdBox box = hd_box_inset(hd_card_inside(stock), 4);
    GArray *marks = hd_card_blank(stock, inks);

    g_autoptr(HdGalley) head = hd_galley_new(inks, box.width, 9);
    HdTextStyle name = {HD_FACE_ROMAN, 15, inks.accent, HD_ALIGN_CENTRE};
    hd_galley_add_text(head, hd_text_style_fit(name, title, 2 * box.width, 7), NULL, title);
    hd_galley_space(head, 0.3);
    hd_galley_add_flourish(head, 0.9);

    g_autoptr(HdGalley) foot = hd_galley_new(inks, box.width, 9);
    HdTextStyle owner = {HD_FACE_ITALIC, 9.5, inks.soft, HD_ALIGN_CENTRE};
    hd_galley_add_flourish(foot, 0.9);
    hd_galley_space(foot, 0.4);
    hd_galley_add_text(foot, hd_text_style_fit(owner, whose, 2 * box.width, HD_LEAST_TYPE), NULL, whose);

    double top = box.y + hd_galley_place(head, marks, box.x, box.y) + GAP;
    double bottom = box.y + box.height - hd_galley_height(foot, 0);
    hd_galley_place(foot, marks, box.x, bottom);
    hd_marks_add_picture(marks, (HdBox){box.x, top, box.width, MAX(bottom - GAP - top, 1)}, look,
                         stock->detail);
    return marks;
}

static GArray *plain_back(const HdCardStock *stock, const HdHandout *handout, const HdEntry *entry)
{
    if (!handout->emblem)
        return back_new(stock, hd_inks_for(stock->inks, entry->look), entry->look, entry->look->name,
                        handout->owner ? handout->owner : handout->title);
    /* Not even a packet's owner, so that the party's cards can be shuffled together. */
    const char *system = hd_tr(handout->rulebook->name);
    return back_new(stock, stock->inks, handout->emblem, handout->title,
                    g_str_equal(system, handout->title) ? "" : system);
}

static void card_clear(HdCard *card)
{
    g_array_unref(card->front);
    g_clear_pointer(&card->back, g_array_unref);
}

static void stamp(const HdCardStock *stock, const HdHandout *handout, GArray *side)
{
    if (side && handout->is_gms)
        hd_pages_stamp(stock->inks, side, handout->edition, HD_LEAST_TYPE, stock->width / 2,
                       stock->height - 9.8);
}

GArray *hd_cards_new(const HdCardStock *stock, const HdHandout *handout, const HdEntry *entry)
{
    guint sides = handout->options.backs && !handout->emblem ? 2 : 1;
    g_autoptr(GPtrArray) faces = hd_card_faces(stock, handout, entry, sides);
    GArray *cards = g_array_new(FALSE, FALSE, sizeof(HdCard));
    g_array_set_clear_func(cards, (GDestroyNotify)card_clear);
    for (guint i = 0; i < faces->len; i += sides) {
        HdCard card = {g_array_ref(faces->pdata[i])};
        if (sides == 2 && i + 1 < faces->len)
            card.back = g_array_ref(faces->pdata[i + 1]);
        else if (handout->options.backs)
            card.back = plain_back(stock, handout, entry);
        stamp(stock, handout, card.front);
        stamp(stock, handout, card.back);
        g_array_append_val(cards, card);
    }
    return cards;
}
