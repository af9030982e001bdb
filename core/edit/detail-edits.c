#include "detail-edits.h"

HdGrimoire *hd_detail_add(const HdGrimoire *grimoire, const HdWeave *weave, const char *typed)
{
    g_autoptr(HdWeave) copy = hd_weave_copy(weave);
    g_auto(GStrv) halves = g_strsplit(typed, ":", 2);
    if (halves[0])
        hd_weave_add_detail(copy, halves[0], halves[1] ? g_strstrip(halves[1]) : NULL);
    return hd_grimoire_put_weave(grimoire, copy);
}

static HdGrimoire *set(const HdGrimoire *grimoire, const HdWeave *weave, guint position, glong offset,
                       const char *text)
{
    g_autoptr(HdWeave) copy = hd_weave_copy(weave);
    if (position < copy->details->len) {
        char **member = G_STRUCT_MEMBER_P(&g_array_index(copy->details, HdWeaveDetail, position), offset);
        g_free(*member);
        *member = g_strstrip(g_strdup(text));
    }
    return hd_grimoire_put_weave(grimoire, copy);
}

HdGrimoire *hd_detail_set_label(const HdGrimoire *grimoire, const HdWeave *weave, guint position,
                                const char *label)
{
    return set(grimoire, weave, position, G_STRUCT_OFFSET(HdWeaveDetail, label), label);
}

HdGrimoire *hd_detail_set_text(const HdGrimoire *grimoire, const HdWeave *weave, guint position,
                               const char *text)
{
    return set(grimoire, weave, position, G_STRUCT_OFFSET(HdWeaveDetail, text), text);
}

HdGrimoire *hd_detail_remove(const HdGrimoire *grimoire, const HdWeave *weave, guint position)
{
    g_autoptr(HdWeave) copy = hd_weave_copy(weave);
    if (position < copy->details->len)
        g_array_remove_index(copy->details, position);
    return hd_grimoire_put_weave(grimoire, copy);
}
