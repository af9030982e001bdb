#include "circumstances.h"

#include <glib/gi18n-lib.h>

static char *labelled(const char *label, const char *value)
{
    /* Translators: a field and its value */
    return g_strdup_printf(_("%s: %s"), label, value);
}

/* NULL for someone who may not be named. */
static const char *name_of(const HdSetup *setup, HdNaming naming, const char *written, guint count)
{
    const HdCaster *person = hd_setup_person(setup, written, count);
    return !naming.person || naming.person(naming.data, person) ? person->name : NULL;
}

static char *field_text(const HdSetup *setup, HdNaming naming, const HdField *field)
{
    HdFieldState state = hd_setup_get(setup, (HdFieldRef){field, 0});
    const char *person = setup->scene->people[field->slot];
    if (!state.shown || (field->kind == HD_KIND_PERSON ? !person : state.value == state.fallback))
        return NULL;
    if (field->kind == HD_KIND_PERSON) {
        const char *name = name_of(setup, naming, person, 1);
        return labelled(hd_tr(field->label), name ? name : _("another caster"));
    }
    if (field->kind == HD_KIND_FLAG ? state.value != 0
                                    : field->kind == HD_KIND_NUMBER && naming.hides_numbers)
        return g_strdup(hd_tr(field->label));
    g_autofree char *value = hd_field_show(field, state.value);
    g_autofree char *measure = g_strjoin(" ", value, hd_tr(field->unit), NULL);
    return labelled(hd_tr(field->label), measure);
}

static char *item_text(const HdSetup *setup, HdNaming naming, const HdItem *item, guint index)
{
    const char *label = hd_tr(item->list->item_label);
    if ((item->weave || item->name) && !naming.hides_items)
        return labelled(label, item->weave ? item->weave : item->name);
    if (item->list->fields.n == 0 || naming.hides_numbers)
        return g_strdup(label);
    const HdField *field = item->list->fields.at[0];
    g_autofree char *value = hd_field_show(field, hd_setup_get(setup, (HdFieldRef){field, index}).value);
    g_autofree char *measure = g_strjoin(" ", hd_tr(field->label), value, NULL);
    return labelled(label, measure);
}

static char *ally_text(const HdSetup *setup, HdNaming naming, const HdAlly *ally)
{
    const char *name = name_of(setup, naming, ally->caster, ally->count);
    if (!name && naming.hides_numbers)
        return g_strdup(g_dngettext(GETTEXT_PACKAGE, "With an ally", "With allies", ally->count));
    if (!name)
        return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "With %u ally", "With %u allies", ally->count),
                               ally->count);
    return ally->count > 1 ? g_strdup_printf(_("With %s × %u"), name, ally->count)
                           : g_strdup_printf(_("With %s"), name);
}

static void add(GArray *circumstances, HdCircumstance circumstance)
{
    if (circumstance.text)
        g_array_append_val(circumstances, circumstance);
}

static void clear(gpointer circumstance)
{
    g_free(((HdCircumstance *)circumstance)->text);
}

GArray *hd_circumstances_new(const HdSetup *setup, HdNaming naming)
{
    const HdFields *fields = &hd_grimoire_rulebook(setup->grimoire)->fields[HD_OWNER_SCENE];
    const GArray *allies = setup->scene->allies;
    g_autoptr(GPtrArray) items = hd_setup_items(setup, HD_OWNER_SCENE);
    GArray *all = g_array_new(FALSE, FALSE, sizeof(HdCircumstance));
    g_array_set_clear_func(all, clear);
    for (guint i = 0; i < fields->n; i++)
        add(all, (HdCircumstance){field_text(setup, naming, fields->at[i]), HD_CIRCUMSTANCE_FIELD, i});
    for (guint i = 0; i < allies->len; i++)
        add(all, (HdCircumstance){ally_text(setup, naming, &g_array_index(allies, HdAlly, i)),
                                  HD_CIRCUMSTANCE_ALLY, i});
    for (guint i = 0; i < items->len; i++)
        add(all, (HdCircumstance){item_text(setup, naming, items->pdata[i], i), HD_CIRCUMSTANCE_ITEM, i});
    return all;
}

char *hd_circumstances_text(const HdSetup *setup, HdNaming naming)
{
    g_autoptr(GArray) all = hd_circumstances_new(setup, naming);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < all->len; i++)
        g_string_append_printf(text, "%s%s", i ? " · " : "", g_array_index(all, HdCircumstance, i).text);
    return g_string_free(text, all->len == 0);
}

void hd_circumstance_clear(HdSetup *setup, const HdCircumstance *circumstance)
{
    const HdFields *fields = &hd_grimoire_rulebook(setup->grimoire)->fields[HD_OWNER_SCENE];
    guint index = circumstance->index;
    if (circumstance->kind == HD_CIRCUMSTANCE_ALLY)
        hd_setup_set_ally(setup, index, NULL, 0);
    else if (circumstance->kind == HD_CIRCUMSTANCE_ITEM)
        hd_setup_remove_item(setup, HD_OWNER_SCENE, index);
    else if (fields->at[index]->kind == HD_KIND_PERSON)
        hd_setup_set_person(setup, fields->at[index], NULL);
    else
        hd_setup_set(setup, (HdFieldRef){fields->at[index], 0}, HD_UNSET);
}
