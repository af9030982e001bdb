#include "revision.h"

#include <glib/gi18n-lib.h>

#include "examples.h"

/* Their lines move as the file is edited, so failures are told apart by their words. */
static void add_new_failures(GPtrArray *failures, HdRulebook *before, HdRulebook *after)
{
    g_autoptr(GPtrArray) old = hd_errors_new();
    g_autoptr(GPtrArray) now = hd_errors_new();
    g_autoptr(GHashTable) known = g_hash_table_new(g_str_hash, g_str_equal);
    hd_examples_check(after, TRUE, now);
    if (now->len > 0)
        hd_examples_check(before, TRUE, old);
    for (guint i = 0; i < old->len; i++)
        g_hash_table_add(known, hd_error_place(old->pdata[i])->text);
    for (guint i = 0; i < now->len; i++) {
        const HdErrorPlace *place = hd_error_place(now->pdata[i]);
        g_autofree char *name = g_path_get_basename(place->file);
        if (!g_hash_table_contains(known, place->text))
            g_ptr_array_add(failures, g_strdup_printf("%s:%ld: %s", name, place->line, place->text));
    }
}

HdRevision *hd_revision_new(const HdGrimoire *before, const HdGrimoire *after, GCancellable *cancellable,
                            GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(HdRevision) revision = g_new(HdRevision, 1);
    *revision = (HdRevision){hd_impact_new(before, after, cancellable, &cause),
                             g_ptr_array_new_with_free_func(g_free)};
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
        return NULL;
    if (cause)
        g_ptr_array_add(revision->failures, g_strdup(cause->message));
    add_new_failures(revision->failures, hd_grimoire_rulebook(before), hd_grimoire_rulebook(after));
    return g_steal_pointer(&revision);
}

void hd_revision_free(HdRevision *revision)
{
    g_clear_pointer(&revision->impact, hd_impact_free);
    g_ptr_array_unref(revision->failures);
    g_free(revision);
}

char *hd_revision_summary(const HdRevision *revision)
{
    guint n = revision->impact ? revision->impact->weaves->len : 0;
    guint failures = revision->failures->len - (revision->impact ? 0 : 1);
    g_autoptr(GString) text = g_string_new(revision->impact ? "" : _("Some weaves cannot be compared."));
    if (n > 0)
        g_string_append_printf(
            text, g_dngettext(GETTEXT_PACKAGE, "%u weave of %u changes.", "%u weaves of %u change.", n), n,
            hd_grimoire_n_weaves(revision->impact->grimoire));
    if (failures > 0)
        g_string_append_printf(g_string_append(text, text->len ? " " : ""),
                               g_dngettext(GETTEXT_PACKAGE, "%u check in the worked examples now fails.",
                                           "%u checks in the worked examples now fail.", failures),
                               failures);
    return text->len ? g_strdup(text->str) : NULL;
}
