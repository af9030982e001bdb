#include "query.h"

#include "names.h"
#include "reading.h"
#include "viewpoint.h"

HdQuery hd_query_copy(const HdQuery *query)
{
    HdQuery copy = *query;
    copy.words = g_strdupv(query->words);
    copy.tag = g_strdup(query->tag);
    copy.known_by = g_strdup(query->known_by);
    copy.castable_by = g_strdup(query->castable_by);
    copy.casting_as = g_strdup(query->casting_as);
    copy.by_field = g_strdup(query->by_field);
    return copy;
}

void hd_query_widen(HdQuery *query)
{
    g_clear_pointer(&query->words, g_strfreev);
    g_clear_pointer(&query->tag, g_free);
    g_clear_pointer(&query->known_by, g_free);
    g_clear_pointer(&query->castable_by, g_free);
    query->elements = 0;
}

void hd_query_clear(HdQuery *query)
{
    hd_query_widen(query);
    g_clear_pointer(&query->casting_as, g_free);
    g_clear_pointer(&query->by_field, g_free);
}

gboolean hd_query_narrows(const HdQuery *query)
{
    return query->words || query->elements || query->tag || query->known_by || query->castable_by;
}

void hd_query_set_text(HdQuery *query, const char *text)
{
    g_strfreev(query->words);
    query->words = hd_search_words(text);
}

static gboolean has_words(const HdWeave *weave, GStrv words)
{
    g_autofree char *tags = g_strjoinv("\n", weave->tags);
    g_autofree char *texts = g_strjoin("\n", weave->name, tags, weave->description, NULL);
    g_autoptr(GString) all = g_string_new(texts);
    for (guint i = 0; i < weave->details->len; i++) {
        const HdWeaveDetail *detail = &g_array_index(weave->details, HdWeaveDetail, i);
        g_string_append_printf(all, "\n%s %s", detail->label, detail->text ? detail->text : "");
    }
    return hd_search_finds((const char *const *)words, all->str);
}

HdSetup *hd_query_setup(const HdQuery *query, const HdGrimoire *grimoire, const HdWeave *weave)
{
    const char *name = query->castable_by ? query->castable_by : query->casting_as;
    return hd_viewpoint_setup((HdViewpoint){hd_grimoire_find_caster(grimoire, name)}, grimoire, weave, NULL);
}

const char *hd_query_caster_to_name(const HdQuery *query, const HdSetup *setup)
{
    const HdCaster *expected = hd_grimoire_find_caster(setup->grimoire, query->casting_as);
    g_autoptr(HdSetup) usual = hd_viewpoint_setup((HdViewpoint){expected}, setup->grimoire, NULL, NULL);
    return g_str_equal(usual->caster->name, setup->caster->name) ? NULL : setup->caster->name;
}

static gboolean is_castable(const HdQuery *query, const HdGrimoire *grimoire, const HdWeave *weave)
{
    g_autoptr(HdSetup) setup = hd_query_setup(query, grimoire, weave);
    g_autoptr(HdReading) reading = hd_reading_new(setup, HD_READ_BRIEF | HD_READ_PARTIAL, NULL);
    return reading && reading->n_blockers == 0;
}

gboolean hd_query_matches(const HdQuery *query, const HdGrimoire *grimoire, const HdWeave *weave)
{
    guint32 missing = query->elements;
    for (guint i = 0; i < weave->threads->len; i++)
        missing &= ~(1U << g_array_index(weave->threads, HdThread, i).element);
    const HdCaster *knower = hd_grimoire_find_caster(grimoire, query->known_by);
    return !missing && (!query->tag || g_strv_contains((const char *const *)weave->tags, query->tag)) &&
           (!query->known_by || (knower && g_hash_table_contains(knower->knows, weave->name))) &&
           (!query->words || has_words(weave, query->words)) &&
           (!query->castable_by || is_castable(query, grimoire, weave));
}

GStrv hd_tags_in_use(const HdGrimoire *grimoire)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < hd_grimoire_n_weaves(grimoire); i++)
        for (char **tag = hd_grimoire_weave(grimoire, i)->tags; *tag; tag++)
            g_hash_table_add(seen, *tag);
    g_autoptr(GList) tags = g_list_sort(g_hash_table_get_keys(seen), (GCompareFunc)hd_name_compare);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (GList *tag = tags; tag; tag = tag->next)
        g_strv_builder_add(builder, tag->data);
    return g_strv_builder_end(builder);
}
