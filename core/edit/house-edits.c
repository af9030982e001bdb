#include "house-edits.h"

HdGrimoire *hd_house_rule_set(const HdGrimoire *grimoire, const HdField *field, double value)
{
    return hd_grimoire_set_house_rule(grimoire, field, value == field->fallback ? HD_UNSET : value);
}

static double rule_in(const HdGrimoire *grimoire, const HdField *field)
{
    return grimoire ? hd_grimoire_house_rules(grimoire)[field->slot] : HD_UNSET;
}

static gboolean differs(const HdGrimoire *a, const HdGrimoire *b, const HdField *field)
{
    double first = rule_in(a, field);
    double second = rule_in(b, field);
    return first != second && !(isnan(first) && isnan(second));
}

guint hd_house_rules_count_changes(const HdGrimoire *a, const HdGrimoire *b)
{
    const HdFields *fields = &hd_grimoire_rulebook(a)->fields[HD_OWNER_HOUSE];
    guint n = 0;
    for (guint i = 0; i < fields->n; i++)
        n += differs(a, b, fields->at[i]);
    return n;
}

HdGrimoire *hd_house_rules_take(const HdGrimoire *grimoire, const HdGrimoire *from)
{
    const HdFields *fields = &hd_grimoire_rulebook(grimoire)->fields[HD_OWNER_HOUSE];
    HdGrimoire *next = hd_grimoire_ref(grimoire);
    for (guint i = 0; i < fields->n; i++) {
        if (differs(grimoire, from, fields->at[i])) {
            g_autoptr(HdGrimoire) last = next;
            next = hd_grimoire_set_house_rule(last, fields->at[i], rule_in(from, fields->at[i]));
        }
    }
    return next;
}
