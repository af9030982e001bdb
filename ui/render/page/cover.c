#include "cover.h"

#include "galley.h"

#define BRAID 11.0

static void add_braid(GArray *page, double x, double y, double length, double angle, HdColour colour)
{
    g_autoptr(GArray) side = hd_marks_new();
    hd_marks_add(side, HD_MARK_BRAID, (HdBox){BRAID, -BRAID / 2, length - 2 * BRAID, BRAID}, colour, 0);
    hd_marks_add(side, HD_MARK_LOZENGE, (HdBox){-BRAID / 2, -BRAID / 2, BRAID, BRAID}, colour, 0);
    hd_marks_add_group(page, side, x, y, angle);
}

static void add_frame(GArray *page, HdBox box, HdInks inks)
{
    HdBox panel = hd_box_inset(box, BRAID);
    if (inks.theme != HD_THEME_LOW_INK) {
        hd_marks_add(page, HD_MARK_FILL, hd_box_inset(box, -BRAID), inks.accent, 0);
        hd_marks_add(page, HD_MARK_FILL, panel, inks.cream, 0)->notch = 10;
    }
    hd_marks_add(page, HD_MARK_FRAME, hd_box_inset(panel, 5), inks.ornament, 0.6)->notch = 10;
    HdColour gold = hd_colour_mix(inks.ornament, inks.cream, 0.3);
    add_braid(page, box.x, box.y, box.width, 0, gold);
    add_braid(page, box.x + box.width, box.y, box.height, G_PI_2, gold);
    add_braid(page, box.x + box.width, box.y + box.height, box.width, G_PI, gold);
    add_braid(page, box.x, box.y + box.height, box.height, -G_PI_2, gold);
}

static int richness(const HdLook *look)
{
    int score = look->shape ? 0 : 3;
    for (guint i = 0; i < look->n_threads; i++)
        score += look->threads[i].frayed ? -6 : 2;
    return score - 6 * look->strained;
}

static const HdLook *richest_look(const HdHandout *handout)
{
    const HdLook *best = ((const HdEntry *)handout->entries->pdata[0])->look;
    for (guint i = 1; i < handout->entries->len; i++) {
        const HdEntry *entry = handout->entries->pdata[i];
        if (richness(entry->look) > richness(best))
            best = entry->look;
    }
    return best;
}

void hd_cover_lay_out(const HdPages *pages, const HdHandout *handout, GArray *page)
{
    HdInks inks = pages->inks;
    HdBox frame = hd_box_inset((HdBox){0, 0, pages->width, pages->height}, 40), box = hd_box_inset(frame, 56);
    add_frame(page, frame, inks);

    g_autoptr(HdGalley) head = hd_galley_new(inks, box.width, 16);
    HdTextStyle title = {HD_FACE_ROMAN, 44, inks.accent, HD_ALIGN_CENTRE};
    hd_galley_add_text(head, hd_text_style_fit(title, handout->title, 1.7 * box.width, 18), NULL,
                       handout->title);
    hd_galley_space(head, 0.6);
    hd_galley_add_flourish(head, 0.65);
    hd_galley_space(head, 0.8);
    hd_galley_add_text(head, (HdTextStyle){HD_FACE_ITALIC, 16, inks.soft, HD_ALIGN_CENTRE}, NULL,
                       handout->system);

    g_autoptr(HdGalley) foot = hd_galley_new(inks, box.width, 10);
    hd_galley_add_text(foot, (HdTextStyle){HD_FACE_CAPS, 17, inks.accent, HD_ALIGN_CENTRE}, NULL,
                       handout->edition);
    hd_galley_space(foot, 0.8);
    hd_galley_add_text(foot, (HdTextStyle){HD_FACE_ITALIC, 10, inks.soft, HD_ALIGN_CENTRE}, NULL,
                       hd_tr(handout->rulebook->credit));

    double top = box.y + 14 + hd_galley_place(head, page, box.x, box.y + 14) + 16;
    double bottom = box.y + box.height - hd_galley_height(foot, 0);
    hd_galley_place(foot, page, box.x, bottom);
    hd_marks_add_picture(page, (HdBox){box.x, top, box.width, MAX(bottom - 16 - top, 1)},
                         richest_look(handout), HD_PICTURE_PLAIN);
}
