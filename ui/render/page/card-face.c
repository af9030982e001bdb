/* The faces of a weave's card: its name, plait and stats, then what it does, then how it is cast. */
#include <glib/gi18n-lib.h>

#include "card-text.h"
#include "card.h"
#include "compose.h"

#define GAP 4.0
#define WORKINGS_SHARE 0.88
#define TIGHT_LEADING 0.91

/* One way to set a face. Its plait is beside the name if `is_close`, and otherwise under it. */
typedef struct {
    double size;
    double plait; /* the least that it may be, as a share of the card's width */
    gboolean is_close;
    gboolean is_tight; /* with less leading, a smaller name and no line under it */
} Setting;

/* From the most generous. The plait gives way first, and the type only as far as it must. */
static const Setting settings[] = {
    {9.4, 0.5},
    {8.8, 0.42},
    {8.2, 0.36},
    {8.8, 0.33, TRUE},
    {8.2, 0.28, TRUE},
    {7.6, 0.28, TRUE},
    {7.2, 0.28, TRUE},
    {6.8, 0.26, TRUE},
    {HD_LEAST_TYPE, 0.24, TRUE},
    {HD_LEAST_TYPE, 0.17, TRUE, TRUE},
};
enum { LONG_NAME = 60 };
enum { FIRST_CLOSE = 3, N_SETTINGS = G_N_ELEMENTS(settings) };

typedef struct {
    const HdCardStock *stock;
    const HdCardText *text;
    HdInks inks;
    HdBox box;
    guint sides; /* to a card */
} Design;

/* A galley that is empty takes no gap either. */
static double with_gap(const HdGalley *galley)
{
    return galley->slabs->len > 0 ? hd_galley_height(galley, 0) + GAP : 0;
}

static HdGalley *foot_new(const Design *design, const char *text)
{
    HdGalley *foot = hd_galley_new(design->inks, design->box.width, HD_LEAST_TYPE);
    if (text)
        hd_galley_add_text(
            foot, (HdTextStyle){HD_FACE_ITALIC, foot->size, design->inks.soft, HD_ALIGN_CENTRE}, NULL, text);
    return foot;
}

/* Their first slab is the body's only one with an anchor. Closely set, they run on from one to the next. */
static void add_workings(HdGalley *body, const GPtrArray *workings, gboolean is_close)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    for (guint i = 0; i < workings->len; i++)
        g_ptr_array_extend(lines, ((const HdPassage *)workings->pdata[i])->lines, NULL, NULL);
    if (lines->len == 0)
        return;
    guint first = body->slabs->len;
    hd_galley_space(body, is_close ? 0.35 : 0.5);
    if (is_close)
        hd_galley_add_rule(body, 0.4);
    else
        hd_galley_add_flourish(body, 1);
    hd_galley_slab(body, first)->anchor = 1;
    hd_galley_keep(body, first, TRUE);
    for (guint i = 0; i < (is_close ? 1 : workings->len); i++) {
        hd_galley_space(body, 0.3);
        hd_compose_packed(body, is_close ? &(HdPassage){.lines = lines} : workings->pdata[i]);
    }
}

static HdGalley *body_new(const Design *design, const Setting *setting)
{
    const HdCardText *text = design->text;
    double small = MAX(HD_LEAST_TYPE, WORKINGS_SHARE * MIN(setting->size, 8.6));
    HdGalley *body = hd_galley_new(design->inks, design->box.width, small);
    if (text->details) {
        hd_compose_packed(body, text->details);
        hd_galley_space(body, 0.4);
    }
    body->size = setting->size;
    if (text->description)
        hd_compose_formatted(body, hd_galley_type(body, HD_FACE_ROMAN, 1), NULL, text->description);
    if (text->secret)
        hd_compose_secret(body, text->secret);

    body->size = small;
    add_workings(body, text->workings, setting->is_close);
    for (guint i = 0; setting->is_tight && i + 1 < body->slabs->len; i++)
        hd_galley_slab(body, i)->height *= TIGHT_LEADING;
    return body;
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
static HdGalley *stat_column(const GPtrArray *stats, HdInks inks, double width, double height)
{
    guint n = stats->len;
    double size = CLAMP(height / MAX(n, 1) * 0.44, 8.5, 13);
    HdGalley *column = hd_galley_new(inks, width, size);
    for (guint i = 0; i < n; i++) {
        const HdPassage *stat = stats->pdata[i];
        HdTextStyle value = {HD_FACE_ROMAN, size, inks.text, HD_ALIGN_CENTRE};
        if (i > 0)
            hd_galley_space(column, MAX(0, (height / n - 1.18 * (size + HD_LEAST_TYPE)) / size * 0.4));
        guint title = hd_galley_add_text(
            column, (HdTextStyle){HD_FACE_CAPS, HD_LEAST_TYPE, inks.accent, HD_ALIGN_CENTRE}, NULL,
            stat->title);
        /* Small capitals have no descenders to leave room for. */
        hd_galley_slab(column, title)->height -= 1.5;
        add_headline(column, value, stat->headline, width);
    }
    return column;
}

/* The plait beside the stats, in a slab that is taller than `room` only if the stats need it. */
static void add_beside(HdGalley *head, const Design *design, double room)
{
    const HdCardText *text = design->text;
    double width = head->width, side = MIN(room, 0.62 * width);
    double share = text->stats->len > 0 ? MAX(side, 0.5 * width) : width;
    g_autoptr(HdGalley) column = stat_column(text->stats, head->inks, width - share - GAP, side);
    double stats = hd_galley_height(column, 0), height = MAX(side, stats);
    GArray *marks = hd_galley_add(head, height)->marks;
    hd_marks_add_picture(marks, (HdBox){(share - side) / 2, (height - side) / 2, side, side}, text->look,
                         design->stock->detail);
    hd_galley_place(column, marks, share + GAP, (height - stats) / 2);
}

/* The name across the card, over a plait that takes what it can of `room`, and at least its least. */
static HdGalley *open_head_new(const Design *design, const Setting *setting, double room)
{
    const HdCardText *text = design->text;
    gboolean is_tall = design->stock->height > 1.5 * design->stock->width;
    HdGalley *head = hd_galley_new(design->inks, design->box.width, is_tall ? 8 : 7);
    hd_compose_name(head, text->look, 2.05, HD_ALIGN_CENTRE);
    room = MAX(room - with_gap(head), setting->plait * head->width);
    head->space = GAP;
    if (text->has_plait && !(is_tall && room >= 0.8 * head->width)) {
        add_beside(head, design, room);
        return head;
    }
    g_autoptr(HdGalley) strip = hd_galley_new(design->inks, head->width, 7.5);
    hd_compose_stats(strip, text->stats, 1.5);
    if (text->has_plait) {
        HdBox box = {0, 0, head->width, MIN(room - with_gap(strip), 0.95 * head->width)};
        hd_marks_add_picture(hd_galley_add(head, box.height)->marks, box, text->look, design->stock->detail);
        head->space = GAP;
    }
    if (text->stats->len > 0)
        hd_galley_place(strip, hd_galley_add(head, hd_galley_height(strip, 0))->marks, 0, 0);
    return head;
}

/* A small plait, with the name and the stats beside it. */
static HdGalley *close_head_new(const Design *design, const Setting *setting)
{
    const HdCardText *text = design->text;
    double side = text->has_plait ? setting->plait * design->box.width : 0, x = side > 0 ? side + GAP : 0;
    g_autoptr(HdGalley) words =
        hd_galley_new(design->inks, design->box.width - x, MAX(0.9 * setting->size, 7));
    HdTextStyle name = {HD_FACE_ROMAN, setting->is_tight ? 11.5 : 13.5, design->inks.accent};
    double least = g_utf8_strlen(text->look->name, -1) > LONG_NAME ? HD_LEAST_TYPE : 9;
    hd_galley_add_text(words, hd_text_style_fit(name, text->look->name, words->width, least), NULL,
                       text->look->name);
    HdTextStyle line = {HD_FACE_ITALIC, 7, design->inks.soft};
    if (text->look->line && !setting->is_tight && hd_text_style_width(line, text->look->line) <= words->width)
        hd_galley_add_text(words, line, NULL, text->look->line);
    g_autoptr(HdPassage) stats = hd_passage_new(NULL);
    for (guint i = 0; i < text->stats->len; i++) {
        const HdPassage *stat = text->stats->pdata[i];
        hd_passage_add_text(stats, stat->title, stat->headline);
    }
    hd_galley_space(words, 0.1);
    hd_compose_packed(words, stats);

    HdGalley *head = hd_galley_new(design->inks, design->box.width, words->size);
    double used = hd_galley_height(words, 0), height = MAX(side, used);
    GArray *marks = hd_galley_add(head, height)->marks;
    if (text->has_plait)
        hd_marks_add_picture(marks, (HdBox){0, (height - side) / 2, side, side}, text->look,
                             design->stock->detail);
    hd_galley_place(words, marks, x, (height - used) / 2);
    hd_galley_space(head, 0.3);
    hd_galley_add_rule(head, 0.4);
    return head;
}

static HdGalley *later_head_new(const Design *design, guint position)
{
    const char *name = design->text->look->name;
    g_autofree char *note = design->sides == 2 && position == 1
                                ? g_strdup(C_("card", "continued"))
                                : g_strdup_printf(_("continued, card %u"), position / design->sides + 1);
    HdGalley *head = hd_galley_new(design->inks, design->box.width, 7);
    HdTextStyle type = {HD_FACE_ROMAN, 11, design->inks.accent, HD_ALIGN_CENTRE};
    hd_galley_add_text(head, hd_text_style_fit(type, name, head->width, 7), NULL, name);
    hd_galley_add_text(head, (HdTextStyle){HD_FACE_ITALIC, 7, design->inks.soft, HD_ALIGN_CENTRE}, NULL,
                       note);
    hd_galley_space(head, 0.3);
    hd_galley_add_rule(head, 0.4);
    return head;
}

/* Where the text ends with room to spare, the workings sink to the foot, to be in one place on every card. */
static void sink_workings(HdGalley *body, double spare)
{
    for (guint i = body->poured + 1; i < body->slabs->len; i++)
        if (hd_galley_slab(body, i)->anchor)
            hd_galley_slab(body, i)->space += spare;
}

/* The side at `position`, with as much of the body as fits between its head and its foot. */
static GArray *face_new(const Design *design, HdGalley *head, HdGalley *body, guint position)
{
    HdBox box = design->box;
    GArray *marks = hd_card_blank(design->stock, design->inks);
    double top = hd_galley_place(head, marks, box.x, box.y) + GAP;
    gboolean is_back = position % design->sides == 1;
    g_autoptr(HdGalley) foot = foot_new(design, is_back ? NULL : design->text->assumes);
    double spare = box.height - top - hd_galley_height(body, body->poured) - with_gap(foot);
    if (spare < -0.005) {
        gboolean turns_over = design->sides == 2 && !is_back;
        hd_galley_add_text(foot,
                           (HdTextStyle){HD_FACE_ITALIC, foot->size, design->inks.accent, HD_ALIGN_CENTRE},
                           NULL, turns_over ? _("Continued on the back.") : _("Continued on the next card."));
    } else if (position == 0) {
        sink_workings(body, spare);
    }
    hd_galley_pour(body, marks, (HdBox){box.x, box.y + top, box.width, box.height - top - with_gap(foot)});
    hd_galley_place(foot, marks, box.x, box.y + box.height - hd_galley_height(foot, 0));
    return marks;
}

static GPtrArray *faces_new(const Design *design, HdGalley *head, HdGalley *body)
{
    GPtrArray *faces = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_ptr_array_add(faces, face_new(design, head, body, 0));
    while (!hd_galley_is_poured(body)) {
        g_autoptr(HdGalley) later = later_head_new(design, faces->len);
        g_ptr_array_add(faces, face_new(design, later, body, faces->len));
    }
    return faces;
}

/* In the most generous setting that holds it all, or NULL if none does. */
static GPtrArray *set_on_one_side(const Design *design)
{
    g_autoptr(HdGalley) foot = foot_new(design, design->text->assumes);
    double room = design->box.height - with_gap(foot) - GAP, known_size = 1, known_height = 0;
    for (const Setting *setting = settings; setting < settings + N_SETTINGS; setting++) {
        /* Text shrinks little faster than the square of its size, which rules out many settings unset. */
        double plait = design->text->has_plait ? setting->plait * design->box.width : 0;
        if (known_height * pow(setting->size / known_size, 2.5) + plait > room &&
            setting->size > HD_LEAST_TYPE)
            continue;
        g_autoptr(HdGalley) body = body_new(design, setting);
        known_size = setting->size;
        known_height = hd_galley_height(body, 0);
        g_autoptr(HdGalley) head = setting->is_close ? close_head_new(design, setting)
                                                     : open_head_new(design, setting, room - known_height);
        if (hd_galley_height(head, 0) + known_height <= room + 0.001)
            return faces_new(design, head, body);
    }
    return NULL;
}

static GPtrArray *set_running_on(const Design *design, const Setting *setting)
{
    g_autoptr(HdGalley) head = close_head_new(design, setting);
    g_autoptr(HdGalley) body = body_new(design, setting);
    return faces_new(design, head, body);
}

static guint count_cards(const Design *design, const GPtrArray *faces)
{
    return (faces->len + design->sides - 1) / design->sides;
}

GPtrArray *hd_card_faces(const HdCardStock *stock, const HdHandout *handout, const HdEntry *entry,
                         guint sides)
{
    g_auto(HdCardText) text = hd_card_text(entry, &handout->options);
    Design design = {stock, &text, hd_inks_for(stock->inks, entry->look), hd_card_inside(stock), sides};
    GPtrArray *one = set_on_one_side(&design);
    if (one)
        return one;
    /* Text that runs on in any case is as large as it can be without taking one card more. */
    g_autoptr(GPtrArray) tightest = set_running_on(&design, &settings[N_SETTINGS - 1]);
    for (guint i = FIRST_CLOSE; i + 1 < N_SETTINGS; i++) {
        g_autoptr(GPtrArray) faces = set_running_on(&design, &settings[i]);
        if (count_cards(&design, faces) <= count_cards(&design, tightest))
            return g_steal_pointer(&faces);
    }
    return g_steal_pointer(&tightest);
}
