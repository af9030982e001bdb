#include "history.h"

#include <glib/gi18n-lib.h>

#include "grimoire-private.h"
#include "reader.h"

/* A grimoire, and the step that led to it. */
typedef struct {
    HdGrimoire *grimoire;
    char *label;
    char *weave_before, *weave_after;
    HdRulebook *successor; /* which has taken its rulebook's place, for when it is next visited; or NULL */
} Snapshot;

struct HdHistory {
    GArray *snapshots;
    guint present;
};

static void snapshot_clear(gpointer data)
{
    Snapshot *snapshot = data;
    hd_grimoire_unref(snapshot->grimoire);
    g_clear_pointer(&snapshot->successor, hd_rulebook_unref);
    g_free(snapshot->label);
    g_free(snapshot->weave_before);
    g_free(snapshot->weave_after);
}

static Snapshot *at(const HdHistory *history, guint position)
{
    return &g_array_index(history->snapshots, Snapshot, position);
}

HdHistory *hd_history_new(const HdGrimoire *first)
{
    HdHistory *history = g_new0(HdHistory, 1);
    history->snapshots = g_array_new(FALSE, FALSE, sizeof(Snapshot));
    g_array_set_clear_func(history->snapshots, snapshot_clear);
    Snapshot snapshot = {hd_grimoire_ref(first)};
    g_array_append_val(history->snapshots, snapshot);
    return history;
}

void hd_history_free(HdHistory *history)
{
    g_array_unref(history->snapshots);
    g_free(history);
}

HdGrimoire *hd_history_present(const HdHistory *history)
{
    return at(history, history->present)->grimoire;
}

const char *hd_history_undo_label(const HdHistory *history)
{
    return history->present > 0 ? at(history, history->present)->label : NULL;
}

const char *hd_history_redo_label(const HdHistory *history)
{
    return history->present + 1 < history->snapshots->len ? at(history, history->present + 1)->label : NULL;
}

void hd_history_push(HdHistory *history, const HdGrimoire *next, const char *label, const char *weave)
{
    Snapshot snapshot = {hd_grimoire_ref(next), g_strdup(label), g_strdup(weave), g_strdup(weave)};
    g_array_set_size(history->snapshots, history->present + 1);
    g_array_append_val(history->snapshots, snapshot);
    if (history->present == HD_MAX_UNDO_STEPS)
        g_array_remove_index(history->snapshots, 0);
    else
        history->present++;
}

static void set_grimoire(Snapshot *snapshot, const HdGrimoire *grimoire)
{
    hd_grimoire_take(&snapshot->grimoire, hd_grimoire_ref(grimoire));
    g_clear_pointer(&snapshot->successor, hd_rulebook_unref);
}

gboolean hd_history_amend(HdHistory *history, const HdGrimoire *next)
{
    g_return_val_if_fail(history->present > 0, FALSE);

    gboolean changes = !hd_grimoire_equal(next, at(history, history->present - 1)->grimoire);
    if (changes)
        set_grimoire(at(history, history->present), next);
    else
        history->present--;
    g_array_set_size(history->snapshots, history->present + 1);
    return changes;
}

void hd_history_leave_on(HdHistory *history, const char *weave)
{
    Snapshot *snapshot = at(history, history->present);
    char *name = g_strdup(weave);
    g_free(snapshot->weave_after);
    snapshot->weave_after = name;
}

void hd_history_replace(HdHistory *history, const HdGrimoire *present)
{
    g_autoptr(HdRulebook) old = hd_rulebook_ref(hd_history_present(history)->rulebook);
    for (guint i = 0; i < history->snapshots->len; i++) {
        Snapshot *snapshot = at(history, i);
        if (!hd_rulebook_equal(snapshot->successor ? snapshot->successor : snapshot->grimoire->rulebook, old))
            continue;
        g_clear_pointer(&snapshot->successor, hd_rulebook_unref);
        snapshot->successor = hd_rulebook_ref(present->rulebook);
    }
    set_grimoire(at(history, history->present), present);
}

HdGrimoire *hd_grimoire_reread(const HdGrimoire *grimoire, const char *name, HdRulebook *rulebook,
                               GPtrArray *warnings, GError **error)
{
    g_autoptr(GBytes) bytes = hd_grimoire_write_with_defaults(grimoire);
    return hd_grimoire_parse_unmended(bytes, name, rulebook, warnings, error);
}

static gboolean visit(HdHistory *history, guint position, GError **error)
{
    Snapshot *there = at(history, position);
    if (there->successor) {
        g_autoptr(HdGrimoire) current =
            hd_grimoire_reread(there->grimoire, _("Undo history"), there->successor, NULL, error);
        if (!current)
            return FALSE;
        set_grimoire(there, current);
    }
    history->present = position;
    return TRUE;
}

gboolean hd_history_undo(HdHistory *history, const char **weave, GError **error)
{
    g_return_val_if_fail(hd_history_undo_label(history), FALSE);

    *weave = at(history, history->present)->weave_before;
    return visit(history, history->present - 1, error);
}

gboolean hd_history_redo(HdHistory *history, const char **weave, GError **error)
{
    g_return_val_if_fail(hd_history_redo_label(history), FALSE);

    *weave = at(history, history->present + 1)->weave_after;
    return visit(history, history->present + 1, error);
}
