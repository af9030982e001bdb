/* A caster's way from novice to master, with several fields rising together. It is a plain value that borrows
 * from one rulebook. */
#pragma once

#include "setup.h"

enum { HD_MAX_TRACKS = 12, HD_MAX_PROGRESSION_STEPS = 10 };

typedef struct {
    const HdField *field; /* a caster's number; an element's rises for every element */
    double from, to;
} HdTrack;

typedef struct {
    guint n_steps; /* from 2 */
    guint n_tracks;
    HdTrack tracks[HD_MAX_TRACKS];
} HdProgression;

/* The HdFields that could be a track. */
GPtrArray *hd_progression_fields(const HdRulebook *rulebook);
/* Translated: "Power", "Skill in each element". */
char *hd_track_label(const HdField *field);
/* From the least that any of the grimoire's casters or the rulebook's ready-made ones has to the most or,
 * where they agree, to the field's top. */
HdTrack hd_track_usual(const HdGrimoire *grimoire, const HdField *field);
/* Of the fields that casting depends on, those in which these casters differ; failing that, those
 * that the rulebook suggests raising. */
HdProgression hd_progression_usual(const HdGrimoire *grimoire);

/* An HdCaster for each step: the setup's, rested, with the tracks' values. */
GPtrArray *hd_progression_casters(const HdProgression *progression, const HdSetup *setup);
/* One track's value at each step: "5 · 6 · 8". */
char *hd_progression_track_text(const HdProgression *progression, guint position);
