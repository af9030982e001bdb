/* The faces and the back of a weave's card, as marks about the corner of the card as it will be cut. */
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

HdCardStock hd_card_stock(const HdHandoutOptions *options);
/* A GArray of HdMark for each card that the weave needs: one, unless its text is too long for the least type.
 */
GPtrArray *hd_card_faces(const HdCardStock *stock, const HdEntry *entry);
GArray *hd_card_back(const HdCardStock *stock, const HdHandout *handout, const HdEntry *entry);
