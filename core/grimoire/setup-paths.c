/* Naming a field: by its path for scripts, and by its label for people. */
#include <glib/gi18n-lib.h>

#include "setup.h"
#include "words.h"

static const char *const owners[] = {
    [HD_OWNER_HOUSE] = "house", [HD_OWNER_CASTER] = "caster", [HD_OWNER_ELEMENT] = "caster",
    [HD_OWNER_WEAVE] = "weave", [HD_OWNER_THREAD] = "thread", [HD_OWNER_SCENE] = "scene"};

static gboolean is_for_each_element(HdOwner owner)
{
    return owner == HD_OWNER_THREAD || owner == HD_OWNER_ELEMENT;
}

char *hd_field_ref_path(const HdRulebook *rulebook, HdFieldRef ref)
{
    const HdField *field = ref.field;
    if (field->owner == HD_OWNER_ITEM)
        return g_strdup_printf("%s.%s.%u.%s", owners[field->list->owner], field->list->item, ref.index + 1,
                               field->id);
    if (is_for_each_element(field->owner))
        return g_strjoin(".", owners[field->owner], rulebook->elements->options[ref.index].id, field->id,
                         NULL);
    return g_strjoin(".", owners[field->owner], field->id, NULL);
}

gboolean hd_field_ref_parse(const HdRulebook *rulebook, const char *path, HdFieldRef *ref, GError **error)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    g_autofree char *wanted = g_strstrip(g_strdup(path));
    for (HdOwner owner = 0; owner < HD_OWNER_ITEM; owner++) {
        guint n = is_for_each_element(owner) ? rulebook->elements->n_options : 1;
        for (guint i = 0; i < rulebook->fields[owner].n * n; i++) {
            HdFieldRef candidate = {rulebook->fields[owner].at[i / n], i % n};
            char *its = hd_field_ref_path(rulebook, candidate);
            g_ptr_array_add(paths, its);
            if (g_ascii_strcasecmp(its, wanted) == 0) {
                *ref = candidate;
                return TRUE;
            }
        }
    }
    g_set_error(error, HD_ERROR, HD_ERROR_USAGE, _("there is no field “%s”; the nearest is “%s”"), wanted,
                hd_nearest(wanted, (const char *const *)paths->pdata));
    return FALSE;
}

char *hd_field_ref_label(const HdRulebook *rulebook, HdFieldRef ref)
{
    const HdField *field = ref.field;
    if (field->owner == HD_OWNER_ITEM)
        return g_strdup_printf(_("%s: %s"), hd_tr(field->list->item_label), hd_tr(field->label));
    if (field->table)
        return g_strdup_printf(_("%s: %s"), hd_tr(field->group), hd_tr(field->label));
    if (!is_for_each_element(field->owner))
        return g_strdup(hd_tr(field->label));
    g_autofree char *name = hd_element_field_name(&rulebook->elements->options[ref.index], field);
    return field->owner == HD_OWNER_ELEMENT ? g_strdup_printf(_("Caster’s %s"), name)
                                            : g_steal_pointer(&name);
}
