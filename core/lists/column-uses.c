#include "column-uses.h"

#include <glib/gi18n-lib.h>

#include "names.h"

char *hd_heading_key(const char *heading)
{
    g_autofree char *seen = g_str_is_ascii(heading) ? NULL : hd_name_key(heading);
    g_autofree char *folded = seen ? g_utf8_casefold(seen, -1) : g_ascii_strdown(heading, -1);
    GString *key = g_string_new(NULL);
    gboolean parted = FALSE;
    for (const char *at = folded; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        gboolean parts = g_unichar_isspace(c) || (c < 0x80 && strchr("._-:*", (int)c));
        if (!parts)
            g_string_append_unichar(g_string_append(key, parted ? " " : ""), c);
        parted = parts && key->len > 0;
    }
    return g_string_free(key, FALSE);
}

const HdOption *hd_choices_match(const HdChoices *choices, const char *typed)
{
    const HdOption *option = hd_choices_find(choices, typed);
    g_autofree char *wanted = option ? NULL : hd_heading_key(typed);
    for (guint i = 0; !option && i < choices->n_options; i++) {
        const char *names[] = {choices->options[i].label, choices->options[i].id,
                               hd_tr(choices->options[i].label)};
        for (guint j = 0; !option && j < G_N_ELEMENTS(names); j++) {
            g_autofree char *key = names[j] ? hd_heading_key(names[j]) : NULL;
            option = g_strcmp0(key, wanted) == 0 ? &choices->options[i] : NULL;
        }
    }
    return option;
}

static void use_free(HdColumnUse *use)
{
    g_free(use->heading);
    g_free(use->label);
    g_free(use);
}

/* A heading that is taken stays with the use that had it first. `second` may be NULL. */
static void call(HdColumnUses *uses, HdColumnUse *use, const char *first, const char *second)
{
    g_autofree char *heading = g_strjoin(" ", first, second, NULL);
    g_autofree char *key = hd_heading_key(heading);
    if (g_hash_table_contains(uses->by_key, key))
        return;
    g_hash_table_insert(uses->by_key, g_steal_pointer(&key), use);
    if (!use->heading)
        use->heading = g_steal_pointer(&heading);
}

/* Takes `label`. */
static HdColumnUse *add(HdColumnUses *uses, HdColumnUse use, char *label)
{
    use.label = label;
    g_ptr_array_add(uses->all, g_memdup2(&use, sizeof use));
    return uses->all->pdata[uses->all->len - 1];
}

static void add_plain(HdColumnUses *uses, HdUseKind kind, const char *label, const char *headings)
{
    HdColumnUse *use = add(uses, (HdColumnUse){kind}, g_strdup(label));
    g_auto(GStrv) each = g_strsplit(headings, ",", -1);
    for (char **heading = each; *heading; heading++)
        call(uses, use, *heading, NULL);
}

static void add_element(HdColumnUses *uses, int index)
{
    static const struct {
        HdUseKind kind;
        const char *word;
    } parts[] = {{HD_USE_ROLE, NC_("a thread’s", "role")},
                 {HD_USE_SENSE, NC_("a thread’s", "meaning")},
                 {HD_USE_WHEN, NC_("a thread’s", "when")},
                 {HD_USE_THEN, NC_("a thread’s", "then")}};
    const HdFields *fields = &uses->rulebook->fields[HD_OWNER_THREAD];
    const HdOption *element = &uses->rulebook->elements->options[index];
    g_autofree char *path = g_strconcat("thread.", element->id, NULL);
    for (guint i = 0; i < fields->n; i++) {
        const HdField *field = fields->at[i];
        HdColumnUse *use = add(uses, (HdColumnUse){HD_USE_THREAD_FIELD, field, index},
                               g_strdup_printf("%s: %s", hd_tr(element->label), hd_tr(field->label)));
        const char *names[] = {element->label, element->id, path, hd_tr(element->label)};
        for (guint j = 0; j < G_N_ELEMENTS(names); j++) {
            if (field == uses->rulebook->plait.strength)
                call(uses, use, names[j], NULL);
            call(uses, use, names[j], field->id);
            call(uses, use, names[j], field->label);
            call(uses, use, names[j], hd_tr(field->label));
        }
    }
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++) {
        const char *word = g_dpgettext2(GETTEXT_PACKAGE, "a thread’s", parts[i].word);
        HdColumnUse *use = add(uses, (HdColumnUse){parts[i].kind, .element = index},
                               g_strdup_printf("%s: %s", hd_tr(element->label), word));
        call(uses, use, element->label, parts[i].word);
        call(uses, use, path, parts[i].word);
    }
}

static void add_weave_part(HdColumnUses *uses, HdColumnUse part, const char *id, const char *label)
{
    HdColumnUse *use = add(uses, part, g_strdup(hd_tr(label)));
    g_autofree char *path = g_strconcat("weave.", id, NULL);
    call(uses, use, label, NULL);
    call(uses, use, id, NULL);
    call(uses, use, path, NULL);
}

static void add_rulebooks_own(HdColumnUses *uses)
{
    const HdRulebook *rulebook = uses->rulebook;
    const HdFields *fields = &rulebook->fields[HD_OWNER_WEAVE];
    for (guint i = 0; i < fields->n; i++)
        add_weave_part(uses, (HdColumnUse){HD_USE_FIELD, fields->at[i]}, fields->at[i]->id,
                       fields->at[i]->label);
    for (guint i = 0; i < rulebook->lists->len; i++) {
        const HdList *list = rulebook->lists->pdata[i];
        if (list->owner == HD_OWNER_WEAVE)
            add_weave_part(uses, (HdColumnUse){HD_USE_ITEMS, .list = list}, list->id, list->label);
    }
    fields = &rulebook->fields[HD_OWNER_THREAD];
    for (guint i = 0; i < fields->n; i++)
        call(uses,
             add(uses, (HdColumnUse){HD_USE_THREAD_FIELD, fields->at[i], -1},
                 g_strdup_printf(_("Every thread: %s"), hd_tr(fields->at[i]->label))),
             "thread", fields->at[i]->id);
    for (guint i = 0; i < rulebook->elements->n_options; i++)
        add_element(uses, (int)i);
}

HdColumnUses *hd_column_uses_new(HdRulebook *rulebook)
{
    HdColumnUses *uses = g_new(HdColumnUses, 1);
    *uses =
        (HdColumnUses){hd_rulebook_ref(rulebook), g_ptr_array_new_with_free_func((GDestroyNotify)use_free),
                       g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    add_plain(uses, HD_USE_DETAIL, _("Detail"), "");
    add_plain(uses, HD_USE_NOTHING, _("Left out"), "");
    add_plain(uses, HD_USE_NAME, _("Name"), "Name,Weave,Spell,Title,weave.name,Spell name");
    add_plain(uses, HD_USE_THREADS, _("Threads"), "Threads,Elements,Thread,Element");
    add_plain(uses, HD_USE_DESCRIPTION, _("Description"), "Description,Text,weave.description");
    add_plain(uses, HD_USE_SECRET, _("GM’s secret"), "Secret,Secrets,GM secret,GM's secret,weave.secret");
    add_plain(uses, HD_USE_TAGS, _("Tags"), "Tags,Tag,weave.tags");
    add_plain(uses, HD_USE_SHAPE, _("Shape"), "Shape,weave.shape");
    add_plain(uses, HD_USE_OUTLINE, _("Outline"), "weave.outline");
    add_plain(uses, HD_USE_SCENE, _("Scene"), "weave.scene");
    add_plain(uses, HD_USE_GM_ONLY, _("GM only"), "GM only,weave.gm-only");
    add_rulebooks_own(uses);
    /* Last, so that no translation changes what another heading means. */
    for (guint i = 0; i < uses->all->len; i++) {
        HdColumnUse *use = uses->all->pdata[i];
        if (use->kind > HD_USE_NOTHING && use->kind != HD_USE_OUTLINE && use->kind != HD_USE_SCENE)
            call(uses, use, use->label, NULL);
    }
    return uses;
}

void hd_column_uses_free(HdColumnUses *uses)
{
    g_hash_table_unref(uses->by_key);
    g_ptr_array_unref(uses->all);
    hd_rulebook_unref(uses->rulebook);
    g_free(uses);
}

const HdColumnUse *hd_column_uses_find(const HdColumnUses *uses, const char *heading)
{
    g_autofree char *key = hd_heading_key(heading);
    return g_hash_table_lookup(uses->by_key, key);
}

const HdColumnUse *hd_column_uses_get(const HdColumnUses *uses, HdUseKind kind)
{
    for (guint i = 0; i < uses->all->len; i++)
        if (((const HdColumnUse *)uses->all->pdata[i])->kind == kind)
            return uses->all->pdata[i];
    return NULL;
}

const char *hd_column_uses_near(const HdColumnUses *uses, const char *heading)
{
    g_autoptr(GPtrArray) headings = g_ptr_array_new_null_terminated(uses->all->len, NULL, TRUE);
    for (guint i = 0; i < uses->all->len; i++)
        if (((const HdColumnUse *)uses->all->pdata[i])->heading)
            g_ptr_array_add(headings, ((const HdColumnUse *)uses->all->pdata[i])->heading);
    return hd_near(heading, (const char *const *)headings->pdata);
}
