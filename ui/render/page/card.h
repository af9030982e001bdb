/* A weave's cards, as marks about the corner of the card as it will be cut. */
#pragma once

#include "handout.h"
#include "inks.h"
#include "marks.h"

typedef struct {
    double width, height;
    double bleed; /* how far the colour runs past the cut */
    HdInks inks;
    HdPictureFlags detail;
} HdCardStock;

/* Each side is a GArray of HdMark. */
typedef struct {
    GArray *front;
    GArray *back; /* NULL unless the handout has backs */
} HdCard;

HdCardStock hd_card_stock(const HdHandoutOptions *options);
/* An HdCard for each that the weave needs: one, unless its text is too long for the least type. It runs on to
 * a back of its own before it takes another card. */
GArray *hd_cards_new(const HdCardStock *stock, const HdHandout *handout, const HdEntry *entry);

/* For the faces: a side with only its border, and the part of it that text may take. */
GArray *hd_card_blank(const HdCardStock *stock, HdInks inks);
HdBox hd_card_inside(const HdCardStock *stock);
/* A GArray of HdMark for each side that the weave's text takes, at `sides` of them to a card. */
GPtrArray *hd_card_faces(const HdCardStock *stock, const HdHandout *handout, const HdEntry *entry,
                         guint sides);
