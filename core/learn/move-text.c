/* A move in words. */
#include <glib/gi18n-lib.h>

#include "move.h"

static const char *element_label(const HdSetup *setup, guint element)
{
    return hd_tr(hd_grimoire_rulebook(setup->grimoire)->elements->options[element].label);
}

static char *field_label(const HdSetup *setup, HdFieldRef ref)
{
    if (ref.field->owner == HD_OWNER_CASTER)
        /* Translators: a caster's name, then a trait: "Alanna’s Power" */
        return g_strdup_printf(_("%s’s %s"), setup->caster->name, hd_tr(ref.field->label));
    if (ref.field->owner == HD_OWNER_ELEMENT)
        /* Translators: a caster's name, a trait, an element: "Alanna’s Skill in Air" */
        return g_strdup_printf(_("%s’s %s in %s"), setup->caster->name, hd_tr(ref.field->label),
                               element_label(setup, ref.index));
    return hd_field_ref_label(hd_grimoire_rulebook(setup->grimoire), ref);
}

static char *field_text(const HdMove *move, const HdSetup *setup)
{
    const HdField *field = move->ref.field;
    gboolean up = move->stride > 0;
    g_autofree char *label = field_label(setup, move->ref);
    if (move->kind == HD_MOVE_MEMBER)
        return g_strdup_printf(up ? _("Add %s to %s") : _("Take %s out of %s"),
                               hd_tr(field->choices->options[(guint)move->origin].label), label);
    if (field->kind == HD_KIND_FLAG)
        return g_strdup_printf(up ? _("Turn on “%s”") : _("Turn off “%s”"), label);

    g_autofree char *from = hd_field_show(field, hd_setup_get(setup, move->ref).value);
    g_autofree char *to = hd_field_show(field, hd_move_value(move, setup));
    if (move->kind == HD_MOVE_CHOICE)
        return g_strdup_printf(_("Change %s from %s to %s"), label, from, to);
    if (field->gauge && up)
        return g_strdup_printf(_("Restore %s from %s to %s"), label, from, to);
    return g_strdup_printf(up ? _("Raise %s from %s to %s") : _("Lower %s from %s to %s"), label, from, to);
}

static char *allies_text(const HdMove *move)
{
    guint n = move->steps;
    if (move->stride < 0 && move->origin == 1)
        return g_strdup_printf(_("Do without %s"), move->ally);
    if (move->stride < 0)
        return g_strdup_printf(
            g_dngettext(GETTEXT_PACKAGE, "Send away %u ally like %s", "Send away %u allies like %s", n), n,
            move->ally);
    if (move->origin > 0)
        return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "Bring in %u more ally like %s",
                                           "Bring in %u more allies like %s", n),
                               n, move->ally);
    if (n == 1)
        return g_strdup_printf(_("Bring in %s as an ally"), move->ally);
    return g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "Bring in %u ally like %s", "Bring in %u allies like %s", n), n,
        move->ally);
}

static char *drop_item_text(const HdMove *move, const HdSetup *setup)
{
    const HdItem *item = hd_setup_item(setup, HD_OWNER_SCENE, move->ref.index);
    if (item->name || item->weave)
        return g_strdup_printf(_("Let go of %s"), item->name ? item->name : item->weave);
    /* Translators: an unnamed entry of a list, by its kind and its position: "Let go of Held weave no. 2" */
    return g_strdup_printf(_("Let go of %s no. %u"), hd_tr(item->list->item_label), move->ref.index + 1);
}

static char *add_thread_text(const HdMove *move, const HdSetup *setup)
{
    if (move->ref.field->stand_in)
        return g_strdup_printf(_("Add a thread of %s"), element_label(setup, move->ref.index));
    g_autofree char *strength = hd_field_show(move->ref.field, hd_move_value(move, setup));
    /* Translators: "Add a thread of Fire, at Strength 2" */
    return g_strdup_printf(_("Add a thread of %s, at %s %s"), element_label(setup, move->ref.index),
                           hd_tr(move->ref.field->label), strength);
}

char *hd_move_text(const HdMove *move, const HdSetup *setup)
{
    switch (move->kind) {
    case HD_MOVE_REST:
        return g_strdup(_("Rest first"));
    case HD_MOVE_ADD_THREAD:
        return add_thread_text(move, setup);
    case HD_MOVE_NOBODY:
        return g_strdup_printf(_("Leave %s out of it"),
                               hd_setup_person(setup, setup->scene->people[move->ref.field->slot], 1)->name);
    case HD_MOVE_ALLIES:
        return allies_text(move);
    case HD_MOVE_DROP_THREAD:
        return g_strdup_printf(_("Drop the %s thread"), element_label(setup, move->ref.index));
    case HD_MOVE_DROP_ITEM:
        return drop_item_text(move, setup);
    default:
        return field_text(move, setup);
    }
}
