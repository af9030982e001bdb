#include "progression.h"

#include <glib/gi18n-lib.h>

#include "beginnings.h"
#include "program.h"
#include "reads.h"
#include "viewpoint.h"

enum { USUAL_STEPS = 6 };

GPtrArray *hd_progression_fields(const HdRulebook *rulebook)
{
    GPtrArray *found = g_ptr_array_new();
    for (HdOwner owner = HD_OWNER_CASTER; owner <= HD_OWNER_ELEMENT; owner++) {
        for (guint i = 0; i < rulebook->fields[owner].n; i++) {
            HdField *field = rulebook->fields[owner].at[i];
            if (field->kind == HD_KIND_NUMBER && !field->condition && !field->gauge)
                g_ptr_array_add(found, field);
        }
    }
    return found;
}

char *hd_track_label(const HdField *field)
{
    return field->owner == HD_OWNER_ELEMENT ? g_strdup_printf(_("%s in each element"), hd_tr(field->label))
                                            : g_strdup(hd_tr(field->label));
}

static guint count_places(const HdRulebook *rulebook, const HdField *field)
{
    return field->owner == HD_OWNER_ELEMENT ? rulebook->elements->n_options : 1;
}

/* An HdSetup for each of the grimoire's casters and the rulebook's ready-made ones, since a party is often
 * all of one rank. */
static GPtrArray *known_casters(const HdGrimoire *grimoire)
{
    g_autoptr(HdGrimoire) ready = hd_beginning_casters(hd_grimoire_rulebook(grimoire));
    const HdGrimoire *sources[] = {grimoire, ready};
    GPtrArray *setups = g_ptr_array_new_with_free_func((GDestroyNotify)hd_setup_free);
    for (guint i = 0; i < G_N_ELEMENTS(sources) && sources[i]; i++) {
        for (guint j = 0; j < hd_grimoire_n_casters(sources[i]); j++) {
            HdViewpoint viewpoint = {hd_grimoire_caster(sources[i], j), .rested = TRUE, .alone = TRUE};
            g_ptr_array_add(setups, hd_viewpoint_setup(viewpoint, sources[i], NULL, NULL));
        }
    }
    if (setups->len == 0)
        g_ptr_array_add(setups, hd_setup_new(grimoire, NULL, NULL, NULL));
    return setups;
}

static HdTrack span_of(const GPtrArray *casters, const HdField *field)
{
    HdTrack track = {field, INFINITY, -INFINITY};
    for (guint i = 0; i < casters->len; i++) {
        const HdSetup *setup = casters->pdata[i];
        for (guint place = 0; place < count_places(hd_grimoire_rulebook(setup->grimoire), field); place++) {
            double value = hd_setup_get(setup, (HdFieldRef){field, place}).value;
            track.from = MIN(track.from, value);
            track.to = MAX(track.to, value);
        }
    }
    return track;
}

static HdTrack rising(HdTrack span)
{
    span.to = span.to > span.from ? span.to : span.field->max;
    return span;
}

HdTrack hd_track_usual(const HdGrimoire *grimoire, const HdField *field)
{
    g_autoptr(GPtrArray) casters = known_casters(grimoire);
    return rising(span_of(casters, field));
}

/* A derived value stands for the attributes behind it, but a gauge for what fills it. */
static GHashTable *read_by_casting(const HdRulebook *rulebook)
{
    GHashTable *reads = hd_reads_new();
    const HdFigure *figures[] = {rulebook->cost, rulebook->drain, rulebook->outcome,
                                 rulebook->program->blocked};
    for (guint i = 0; i < G_N_ELEMENTS(figures); i++)
        hd_reads_add(reads, rulebook->program, figures[i]->formula, FALSE);
    for (guint i = 0; i < rulebook->fields[HD_OWNER_CASTER].n; i++)
        if (rulebook->fields[HD_OWNER_CASTER].at[i]->gauge)
            hd_reads_add_field(reads, rulebook->program, rulebook->fields[HD_OWNER_CASTER].at[i], FALSE);
    return reads;
}

HdProgression hd_progression_usual(const HdGrimoire *grimoire)
{
    g_autoptr(GPtrArray) fields = hd_progression_fields(hd_grimoire_rulebook(grimoire));
    g_autoptr(GHashTable) reads = read_by_casting(hd_grimoire_rulebook(grimoire));
    g_autoptr(GPtrArray) casters = known_casters(grimoire);
    HdProgression differing = {USUAL_STEPS}, raised = {USUAL_STEPS};
    for (guint i = 0; i < fields->len; i++) {
        const HdField *field = fields->pdata[i];
        HdTrack span = span_of(casters, field);
        if (!g_hash_table_contains(reads, field))
            continue;
        if (span.to > span.from && differing.n_tracks < HD_MAX_TRACKS)
            differing.tracks[differing.n_tracks++] = span;
        if (field->lever == HD_LEVER_RAISE && raised.n_tracks < HD_MAX_TRACKS)
            raised.tracks[raised.n_tracks++] = rising(span);
    }
    return casters->len > 1 && differing.n_tracks ? differing : raised;
}

static double value_at(const HdProgression *progression, const HdTrack *track, guint step)
{
    double risen = (track->to - track->from) * step / MAX(progression->n_steps - 1, 1);
    return track->from + round(risen / track->field->step) * track->field->step;
}

GPtrArray *hd_progression_casters(const HdProgression *progression, const HdSetup *setup)
{
    const HdRulebook *rulebook = hd_grimoire_rulebook(setup->grimoire);
    GPtrArray *casters = g_ptr_array_new_with_free_func((GDestroyNotify)hd_caster_unref);
    for (guint step = 0; step < progression->n_steps; step++) {
        g_autoptr(HdSetup) at = hd_setup_copy(setup);
        for (const HdTrack *track = progression->tracks; track < progression->tracks + progression->n_tracks;
             track++)
            for (guint place = 0; place < count_places(rulebook, track->field); place++)
                hd_setup_set(at, (HdFieldRef){track->field, place}, value_at(progression, track, step));
        g_ptr_array_add(casters, hd_caster_without_condition(rulebook, at->caster));
    }
    return casters;
}

char *hd_progression_track_text(const HdProgression *progression, guint position)
{
    const HdTrack *track = &progression->tracks[position];
    GString *text = g_string_new(NULL);
    for (guint step = 0; step < progression->n_steps; step++) {
        g_autofree char *value = hd_field_show(track->field, value_at(progression, track, step));
        g_string_append_printf(text, "%s%s", step ? " · " : "", value);
    }
    return g_string_free(text, FALSE);
}
