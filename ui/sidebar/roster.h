/* The dialog for casters and the one for scenes: a list of them, and an editor for the one that is selected.
 * Every change is an edit of the window's document at once. */
#pragma once

#include "editor.h"
#include "view.h"

/* What tells one roster from the other. Records are named by their ids. */
typedef struct {
    const char *title; /* untranslated, like the labels of the three undo steps */
    const char *add_label, *duplicate_label, *delete_label;
    GType (*editor_type)(void);

    guint (*count)(const HdGrimoire *grimoire);
    guint (*id_at)(const HdGrimoire *grimoire, guint position);
    const char *(*name_at)(const HdGrimoire *grimoire, guint position);
    char *(*line_at)(const HdGrimoire *grimoire, guint position);
    guint (*id_in)(const HdSetup *setup);
    /* `present` with the record at `position` in place of its own; with none, `present` as it is. */
    HdSetup *(*setup_for)(const HdSetup *present, guint position);
    gboolean (*may_remove)(const HdGrimoire *grimoire, guint position);

    /* The names of ready-made records, which `add` takes counting from 1; 0 is a blank one. May be NULL. */
    GStrv (*offers)(HdRulebook *rulebook);
    /* These two append. */
    HdGrimoire *(*add)(const HdSetup *present, guint offer);
    HdGrimoire *(*duplicate)(const HdSetup *setup);
    HdGrimoire *(*remove)(const HdGrimoire *grimoire, guint id);
} HdRosterKind;

extern const HdRosterKind hd_caster_roster, hd_scene_roster;

#define HD_TYPE_ROSTER (hd_roster_get_type())
G_DECLARE_FINAL_TYPE(HdRoster, hd_roster, HD, ROSTER, HdView)

/* Opens the window's dialog of this kind, or raises it, on the record that the window is using. */
void hd_roster_present(GtkWindow *window, const HdRosterKind *kind);
