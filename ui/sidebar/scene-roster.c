#include <glib/gi18n-lib.h>

#include "roster.h"
#include "scene-editor.h"
#include "scene-edits.h"
#include "viewpoint.h"

/* The usual scene is listed even before the grimoire keeps one. */
static guint count(const HdGrimoire *grimoire)
{
    return MAX(hd_grimoire_n_scenes(grimoire), 1);
}

static gboolean is_kept(const HdGrimoire *grimoire, guint position)
{
    return position < hd_grimoire_n_scenes(grimoire);
}

static guint id_at(const HdGrimoire *grimoire, guint position)
{
    return is_kept(grimoire, position) ? hd_grimoire_scene(grimoire, position)->id : 0;
}

static const char *name_at(const HdGrimoire *grimoire, guint position)
{
    return is_kept(grimoire, position) ? hd_scene_title(hd_grimoire_scene(grimoire, position))
                                       : _("Usual scene");
}

static char *line_at(const HdGrimoire *grimoire, guint position)
{
    guint n = is_kept(grimoire, position)
                  ? hd_scene_count_weaves(grimoire, hd_grimoire_scene(grimoire, position))
                  : hd_grimoire_n_weaves(grimoire);
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "For %u weave", "For %u weaves", n), n);
}

static guint id_in(const HdSetup *setup)
{
    return setup->scene->id;
}

/* The selected weave if it is read in this scene, else the first that is, else the selected one after all. */
static const HdWeave *weave_for(const HdSetup *present, const HdScene *scene)
{
    for (guint i = 0; scene->id != present->scene->id && i < hd_grimoire_n_weaves(present->grimoire); i++) {
        const HdWeave *weave = hd_grimoire_weave(present->grimoire, i);
        if (weave->scene && g_strcmp0(weave->scene, scene->name) == 0)
            return weave;
    }
    return hd_grimoire_weave_by_id(present->grimoire, present->weave->id);
}

static HdSetup *setup_for(const HdSetup *present, guint position)
{
    const HdGrimoire *grimoire = present->grimoire;
    const HdScene *scene =
        is_kept(grimoire, position) ? hd_grimoire_scene(grimoire, position) : present->scene;
    HdSetup *setup = hd_viewpoint_setup((HdViewpoint){0}, grimoire, weave_for(present, scene), scene);
    setup->reach = HD_REACH_SCENE;
    return setup;
}

/* Without the usual scene, every weave would suddenly be read in the next. */
static gboolean may_remove(const HdGrimoire *grimoire, guint position)
{
    return position > 0;
}

static HdGrimoire *add(const HdSetup *present, guint offer)
{
    return hd_scenes_add(present);
}

const HdRosterKind hd_scene_roster = {
    .title = N_("Scenes"),
    .add_label = N_("Add Scene"),
    .duplicate_label = N_("Duplicate Scene"),
    .delete_label = N_("Delete Scene"),
    .editor_type = hd_scene_editor_get_type,
    .count = count,
    .id_at = id_at,
    .name_at = name_at,
    .line_at = line_at,
    .id_in = id_in,
    .setup_for = setup_for,
    .may_remove = may_remove,
    .add = add,
    .duplicate = hd_scenes_duplicate,
    .remove = hd_grimoire_remove_scene,
};
