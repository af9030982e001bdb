#include "throw.h"

/* The next face, or 0 if there is none. `percentile` lets a ten be typed as 0, and `tens` 7 as 70. */
static int draw(HdHand *hand, int sides, gboolean percentile, gboolean tens)
{
    if (hand->rand)
        return g_rand_int_range(hand->rand, 1, sides + 1);
    if (hand->used == hand->n_typed) {
        hand->missing++;
        return 0;
    }
    int typed = hand->typed[hand->used++];
    int face = tens && typed % 10 == 0 ? typed / 10 : typed;
    if (face == 0 && (percentile || sides == 10))
        face = sides;
    if (face >= 1 && face <= sides)
        return face;
    if (!hand->bad_sides) {
        hand->bad_face = typed;
        hand->bad_sides = sides;
    }
    return 0;
}

static void show(GArray *faces, int sides, int face, HdFaceUse use)
{
    HdFace shown = {sides, face, use};
    if (faces)
        g_array_append_val(faces, shown);
}

static int throw_sum(const HdDice *dice, HdHand *hand, GArray *faces)
{
    int total = 0;
    for (int i = 0; i < dice->n_terms; i++) {
        for (int die = 0; die < ABS(dice->terms[i].n); die++) {
            int face = draw(hand, dice->terms[i].sides, FALSE, FALSE);
            total += dice->terms[i].n < 0 ? -face : face;
            if (face)
                show(faces, dice->terms[i].sides, face, dice->terms[i].n < 0 ? HD_FACE_IDLE : HD_FACE_PLAIN);
        }
    }
    return total;
}

/* A die stacks only while that could make it a hit. */
static HdDiceResult throw_pool(const HdDice *dice, HdHand *hand, GArray *faces)
{
    int sides = dice->terms[0].sides;
    HdDiceResult result = {.chance = 1};
    for (int die = 0; die < dice->terms[0].n; die++) {
        int face = draw(hand, sides, FALSE, FALSE);
        int total = face;
        result.ones += face == 1;
        while (dice->stacking && sides > 1 && face == sides && total < dice->target) {
            face = draw(hand, sides, FALSE, FALSE);
            total += face;
        }
        result.value += total >= dice->target;
        if (total)
            show(faces, sides, total, total >= dice->target ? HD_FACE_HIT : HD_FACE_IDLE);
    }
    return result;
}

static int throw_percentile(int net, HdHand *hand, GArray *faces)
{
    if (net == 0) {
        int face = draw(hand, 100, TRUE, FALSE);
        if (face)
            show(faces, 100, face, HD_FACE_PLAIN);
        return face;
    }
    int tens[HD_MAX_DICE] = {0};
    int n = ABS(net) + 1;
    for (int i = 0; i < n; i++)
        tens[i] = draw(hand, 10, TRUE, TRUE);
    int units = draw(hand, 10, TRUE, FALSE);

    int best = 0;
    int kept = 0;
    for (int i = 0; i < n; i++) {
        int value = (tens[i] % 10 * 10 + units % 10 + 99) % 100 + 1;
        if (i == 0 || (net > 0 ? value < best : value > best)) {
            best = value;
            kept = i;
        }
    }
    for (int i = 0; i < n && tens[i]; i++)
        show(faces, 10, tens[i] % 10 * 10, i == kept ? HD_FACE_PLAIN : HD_FACE_IDLE);
    if (units)
        show(faces, 10, units % 10, HD_FACE_PLAIN);
    return best;
}

HdDiceResult hd_dice_throw(const HdDice *dice, HdHand *hand, GArray *faces)
{
    if (dice->kind == HD_DICE_POOL)
        return throw_pool(dice, hand, faces);
    int value = dice->kind == HD_DICE_SUM ? throw_sum(dice, hand, faces)
                                          : throw_percentile(dice->terms[0].n, hand, faces);
    return (HdDiceResult){.chance = 1, .value = value};
}
