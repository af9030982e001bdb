#include "import.h"

#include <glib/gi18n-lib.h>

#include "beginnings.h"
#include "history.h"
#include "misfit.h"
#include "reader.h"
#include "setup.h"
#include "user-text.h"
#include "weave-edits.h"
#include "xml.h"

/* Pasted text may begin with blank space, which XML forbids. */
static GBytes *trimmed(GBytes *bytes)
{
    gsize size = 0, start = 0;
    const char *text = g_bytes_get_data(bytes, &size);
    while (start < size && g_ascii_isspace(text[start]))
        start++;
    return g_bytes_new_from_bytes(bytes, start, size - start);
}

static gboolean is_bare(GBytes *bytes)
{
    gsize size = 0;
    const char *text = g_bytes_get_data(bytes, &size);
    return size > 0 && g_strstr_len(text, (gssize)size, "<weave") &&
           !g_strstr_len(text, (gssize)size, "<grimoire");
}

/* With the scenes of `into`, which weaves cut from its own file will name. */
static GBytes *wrapped(const HdGrimoire *into, GBytes *bare)
{
    GString *whole = g_string_new("<grimoire>");
    for (guint i = 0; i < hd_grimoire_n_scenes(into); i++) {
        const char *name = hd_grimoire_scene(into, i)->name;
        g_autofree char *scene = g_markup_printf_escaped("<scene name='%s'/>", name ? name : "");
        g_string_append(whole, scene);
    }
    g_string_append_len(whole, g_bytes_get_data(bare, NULL), (gssize)g_bytes_get_size(bare));
    return g_string_free_to_bytes(g_string_append(whole, "</grimoire>"));
}

/* The rulebook that the text was written for: `rulebook`, or one that it extends. */
static HdRulebook *find_system(HdRulebook *rulebook, GBytes *bytes, const char *name, GError **error)
{
    g_autoptr(xmlDoc) document = hd_xml_parse(bytes, name, HD_MAX_GRIMOIRE_MIB, error);
    if (!document)
        return NULL;
    g_autofree char *system =
        hd_clean_name(hd_xml_get(xmlDocGetRootElement(document), "system"), HD_MAX_NAME);
    g_autofree char *id = system ? hd_system_id(system) : NULL;
    for (HdRulebook *kin = rulebook; kin; kin = kin->parent)
        if (!id || g_str_equal(id, kin->id))
            return kin;
    hd_fail_at(error, HD_ERROR_INVALID, name, 0, _("these weaves are for another system than %s"),
               hd_tr(rulebook->name));
    return NULL;
}

/* By way of their own system, so that a default which has moved changes no weave. */
static HdGrimoire *parse_inherited(GBytes *bytes, const char *name, HdRulebook *system, HdRulebook *rulebook,
                                   GPtrArray *warnings, GError **error)
{
    g_autoptr(HdGrimoire) theirs = hd_grimoire_parse_with(bytes, name, system, warnings, error);
    g_autoptr(HdGrimoire) ours = theirs ? hd_grimoire_reread(theirs, name, rulebook, NULL, error) : NULL;
    g_autoptr(GArray) misfits = ours ? hd_grimoire_misfits(ours) : NULL;
    if (!misfits || misfits->len == 0)
        return g_steal_pointer(&ours);
    const HdMisfitPlace *first = &g_array_index(misfits, HdMisfitPlace, 0);
    hd_fail_at(error, HD_ERROR_INVALID, name, 0, "%s%s%s", first->name ? first->name : "",
               first->name ? ": " : "", first->misfit->message);
    return NULL;
}

HdGrimoire *hd_import_parse(const HdGrimoire *into, GBytes *bytes, const char *name, GPtrArray *warnings,
                            GError **error)
{
    HdRulebook *rulebook = hd_grimoire_rulebook(into);
    g_autoptr(GBytes) text = trimmed(bytes);
    gboolean bare = is_bare(text);
    g_autoptr(GBytes) whole = bare ? wrapped(into, text) : g_bytes_ref(text);
    HdRulebook *system = find_system(rulebook, whole, name, error);
    if (!system)
        return NULL;
    g_autoptr(HdGrimoire) from = system == rulebook
                                     ? hd_grimoire_parse_with(whole, name, rulebook, warnings, error)
                                     : parse_inherited(whole, name, system, rulebook, warnings, error);
    if (from && hd_grimoire_n_weaves(from) == 0) {
        hd_fail_at(error, HD_ERROR_INVALID, name, 0, _("there are no weaves in it"));
        return NULL;
    }
    /* Bare weaves say nothing of their house rules, so there is no difference to warn of. */
    const HdFields *rules = &rulebook->fields[HD_OWNER_HOUSE];
    for (guint i = 0; from && bare && i < rules->n; i++)
        hd_grimoire_take(&from,
                         hd_grimoire_set_house_rule(from, rules->at[i], hd_grimoire_house_rules(into)[i]));
    return g_steal_pointer(&from);
}

HdGrimoire *hd_import_load(const HdGrimoire *into, GFile *file, GPtrArray *warnings, GError **error)
{
    g_autofree char *name = hd_file_display_name(file);
    g_autoptr(GBytes) bytes = hd_xml_load(file, name, HD_MAX_GRIMOIRE_MIB, error);
    return bytes ? hd_import_parse(into, bytes, name, warnings, error) : NULL;
}

GStrv hd_import_clashes(const HdGrimoire *into, const HdGrimoire *from)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (guint i = 0; i < hd_grimoire_n_weaves(from); i++)
        if (hd_grimoire_find_namesake(into, hd_grimoire_weave(from, i)->name))
            g_strv_builder_add(names, hd_grimoire_weave(from, i)->name);
    return g_strv_builder_end(names);
}

GStrv hd_import_rule_differences(const HdGrimoire *into, const HdGrimoire *from)
{
    const HdFields *fields = &hd_grimoire_rulebook(into)->fields[HD_OWNER_HOUSE];
    g_autoptr(HdSetup) ours = hd_setup_new(into, NULL, NULL, NULL);
    g_autoptr(HdSetup) theirs = hd_setup_new(from, NULL, NULL, NULL);
    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
    for (guint i = 0; i < fields->n; i++) {
        HdFieldRef ref = {fields->at[i]};
        double here = hd_setup_get(ours, ref).value;
        double there = hd_setup_get(theirs, ref).value;
        if (here == there)
            continue;
        g_autofree char *label = hd_field_ref_label(hd_grimoire_rulebook(into), ref);
        g_autofree char *shown_here = hd_field_show(ref.field, here);
        g_autofree char *shown_there = hd_field_show(ref.field, there);
        /* TRANSLATORS: A house rule, its value in the grimoire being imported, and its value in this one. */
        g_autofree char *line = g_strdup_printf(_("%s: %s there, %s here"), label, shown_there, shown_here);
        g_strv_builder_add(lines, line);
    }
    return g_strv_builder_end(lines);
}

/* Neither grimoire may have it, or a weave still to come would be pushed off its own name. */
static gboolean is_in_either(const char *name, gconstpointer data)
{
    const HdGrimoire *const *both = data;
    return hd_grimoire_find_namesake(both[0], name) || hd_grimoire_find_namesake(both[1], name);
}

/* A weave that comes back from a player has lost these on the way. */
static void inherit(const HdGrimoire *into, const HdWeave *ours, HdWeave *theirs)
{
    if (!theirs->secret)
        theirs->secret = g_strdup(ours->secret);
    theirs->gm_only |= ours->gm_only;
    if (!theirs->tags[0]) {
        g_strfreev(theirs->tags);
        theirs->tags = g_strdupv(ours->tags);
    }
    if (!hd_grimoire_find_scene(into, theirs->scene)) {
        g_free(theirs->scene);
        theirs->scene = g_strdup(ours->scene);
    }
}

HdGrimoire *hd_import_apply(const HdGrimoire *into, const HdGrimoire *from, HdClash clash, GArray *made,
                            GError **error)
{
    g_auto(GStrv) clashes = hd_import_clashes(into, from);
    guint n = hd_grimoire_n_weaves(from);
    if (!hd_weaves_check_room(into, clash == HD_CLASH_KEEP_BOTH ? n : n - g_strv_length(clashes), error))
        return NULL;
    HdGrimoire *next = hd_grimoire_ref(into);
    for (guint i = 0; i < n; i++) {
        g_autoptr(HdWeave) weave = hd_weave_copy(hd_grimoire_weave(from, i));
        const HdWeave *ours = hd_grimoire_find_namesake(into, weave->name);
        if (ours && clash == HD_CLASH_SKIP)
            continue;
        weave->id = ours && clash == HD_CLASH_REPLACE ? ours->id : hd_record_new_id();
        if (ours && clash == HD_CLASH_KEEP_BOTH) {
            g_free(weave->name);
            weave->name =
                hd_free_name(ours->name, HD_MAX_NAME, is_in_either, (const HdGrimoire *[]){next, from});
        } else if (ours) {
            inherit(into, ours, weave);
        }
        hd_grimoire_take(&next, hd_grimoire_put_weave(next, weave));
        g_array_append_val(made, weave->id);
    }
    const HdWeave *blank = hd_beginning_find_blank(into);
    if (blank && n > 0 && !hd_grimoire_find_namesake(from, blank->name))
        hd_grimoire_take(&next, hd_grimoire_remove_weave(next, blank->id));
    return next;
}
