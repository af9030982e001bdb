#include "excerpt.h"

static HdGrimoire *with_house_rules_of(const HdGrimoire *grimoire)
{
    HdRulebook *rulebook = hd_grimoire_rulebook(grimoire);
    const HdFields *fields = &rulebook->fields[HD_OWNER_HOUSE];
    const double *rules = hd_grimoire_house_rules(grimoire);
    HdGrimoire *excerpt = hd_grimoire_new(rulebook);
    for (guint i = 0; i < fields->n; i++)
        if (!isnan(rules[i]))
            hd_grimoire_take(&excerpt, hd_grimoire_set_house_rule(excerpt, fields->at[i], rules[i]));
    hd_grimoire_take(&excerpt, hd_grimoire_set_hides_numbers(excerpt, hd_grimoire_hides_numbers(grimoire)));
    return excerpt;
}

HdGrimoire *hd_excerpt_new(const HdGrimoire *grimoire, const GPtrArray *weaves)
{
    HdGrimoire *excerpt = with_house_rules_of(grimoire);
    /* Twice over where a weave can name another, which may come later. */
    guint passes = hd_weaves_can_name_weaves(hd_grimoire_rulebook(grimoire)) ? 2 : 1;
    for (guint i = 0; i < passes * weaves->len; i++)
        hd_grimoire_take(&excerpt, hd_grimoire_put_weave(excerpt, weaves->pdata[i % weaves->len]));
    return excerpt;
}

HdGrimoire *hd_excerpt_of_weaves(const HdGrimoire *grimoire, const GArray *ids)
{
    g_autoptr(GPtrArray) weaves = g_ptr_array_new();
    for (guint i = 0; i < ids->len; i++) {
        const HdWeave *weave = hd_grimoire_weave_by_id(grimoire, g_array_index(ids, guint, i));
        if (weave)
            g_ptr_array_add(weaves, (gpointer)weave);
    }
    return hd_excerpt_new(grimoire, weaves);
}
