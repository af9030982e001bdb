/* Weaves, casters and scenes: counted values that never change once they are shared.
 *
 * To edit one, take a `_copy`, write to its members, and hand it to hd_grimoire_put_*(). A copy keeps the
 * `id`, which names the same record through edits and undo and is never saved; a `_new` one has a fresh id.
 * A record owns its strings and arrays (g_free, g_strfreev). Records refer to each other by name.
 * `values` are indexed by HdField.slot and are HD_UNSET where nothing was typed. */
#pragma once

#include "rulebook.h"

enum { HD_MAX_NAME = 200, HD_MAX_TEXT = 100000, HD_MAX_CIRCLE = 72 };
/* Room for the longest plain text once its marks are escaped. */
enum { HD_MAX_FORMATTED_TEXT = 300000 };

/* The comments and unknown parts that came with a record, kept for saving. Shared, and may be NULL. */
typedef struct HdKept HdKept;

typedef enum { HD_ROLE_WOVEN, HD_ROLE_CORE, HD_ROLE_SHEATH, HD_ROLE_TRIGGER } HdRole;

typedef struct {
    guint element; /* an index into the rulebook's elements */
    double values[HD_MAX_SMALL_FIELDS];
    HdRole role;
    char *sense;       /* which meaning of its strength the label shows; may be NULL */
    char *when, *then; /* a trigger's two halves; may be NULL */
    HdKept *kept;
} HdThread;

/* One entry of one of the rulebook's lists. */
typedef struct {
    const HdList *list;
    char *name;  /* may be NULL */
    char *weave; /* see HdList.weave_cost; may be NULL */
    double values[HD_MAX_SMALL_FIELDS];
    HdKept *kept;
} HdItem;

typedef struct {
    char *caster;
    guint count;
    HdKept *kept;
} HdAlly;

/* A labelled line of a weave's own: "Range: 30 feet". It is plain text, and changes no figure. */
typedef struct {
    char *label;
    char *text; /* may be NULL */
    HdKept *kept;
} HdWeaveDetail;

typedef struct {
    guint id;
    char *name;
    char *scene;       /* may be NULL */
    char *shape;       /* a free shape's id; may be NULL */
    char *outline;     /* one drawn by hand, in the notation of a rulebook's outlines; may be NULL */
    char *description; /* Markdown; may be NULL */
    char *secret;      /* likewise */
    gboolean gm_only;  /* in nothing that is meant for players */
    GStrv tags;        /* may be empty, never NULL */
    double values[HD_MAX_FIELDS];
    GArray *threads; /* HdThread, at most one of each element; removing one frees it */
    GArray *items;   /* HdItem, likewise */
    GArray *details; /* HdWeaveDetail, likewise */
    HdKept *kept;
} HdWeave;

typedef struct {
    guint id;
    char *name;
    gboolean player;
    char *description; /* Markdown; may be NULL */
    GHashTable *knows; /* a set of weaves' names */
    double values[HD_MAX_FIELDS];
    double elements[HD_MAX_ELEMENTS][HD_MAX_SMALL_FIELDS];
    /* The part of their condition that formulas read as the scene's: fields by their slot, and HdItems. */
    double condition[HD_MAX_FIELDS];
    GArray *items;
    HdKept *kept;
} HdCaster;

typedef struct {
    guint id;
    char *name;   /* may be NULL */
    char *caster; /* may be NULL, for the first */
    double values[HD_MAX_FIELDS];
    char *people[HD_MAX_FIELDS]; /* for fields of kind PERSON: a caster's name, or NULL */
    GArray *allies;              /* HdAlly */
    GArray *items;               /* HdItem */
    HdKept *kept;
} HdScene;

/* A named choice of what to hand out. */
typedef struct {
    guint id;
    char *name;
    GStrv weaves;
    char *caster;        /* may be NULL */
    GHashTable *options; /* layout, paper and so on: name to value, saved as attributes */
    HdKept *kept;
} HdHandoutSet;

HdWeave *hd_weave_new(const char *name);
HdWeave *hd_weave_copy(const HdWeave *weave);
HdWeave *hd_weave_ref(const HdWeave *weave);
void hd_weave_unref(HdWeave *weave);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdWeave, hd_weave_unref)
/* The position of an element's thread, or -1. */
int hd_weave_find_thread(const HdWeave *weave, guint element);
/* Appends to a weave that is not yet shared; the result is good until its threads next change. */
HdThread *hd_weave_add_thread(HdWeave *weave, guint element);
HdWeaveDetail *hd_weave_add_detail(HdWeave *weave, const char *label, const char *text);

HdCaster *hd_caster_new(const char *name);
HdCaster *hd_caster_copy(const HdCaster *caster);
HdCaster *hd_caster_ref(const HdCaster *caster);
void hd_caster_unref(HdCaster *caster);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdCaster, hd_caster_unref)
/* Whether there is anything in `condition` or `items`. */
gboolean hd_caster_carries_scene_state(const HdCaster *caster);

HdScene *hd_scene_new(const char *name);
HdScene *hd_scene_copy(const HdScene *scene);
HdScene *hd_scene_ref(const HdScene *scene);
void hd_scene_unref(HdScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdScene, hd_scene_unref)
HdAlly *hd_scene_add_ally(HdScene *scene, const char *caster, guint count);

HdHandoutSet *hd_handout_set_new(const char *name);
HdHandoutSet *hd_handout_set_copy(const HdHandoutSet *set);
HdHandoutSet *hd_handout_set_ref(const HdHandoutSet *set);
void hd_handout_set_unref(HdHandoutSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdHandoutSet, hd_handout_set_unref)

/* Appends to the `items` of a record that is not yet shared. */
HdItem *hd_items_add(GArray *items, const HdList *list);

/* An id for a copy that is to stand beside its original. */
guint hd_record_new_id(void);

/* By content, whatever their ids. */
gboolean hd_weave_equal(const HdWeave *a, const HdWeave *b);
gboolean hd_caster_equal(const HdCaster *a, const HdCaster *b);
gboolean hd_scene_equal(const HdScene *a, const HdScene *b);
gboolean hd_handout_set_equal(const HdHandoutSet *a, const HdHandoutSet *b);
/* HD_UNSET equals itself. */
gboolean hd_values_equal(const double *a, const double *b, guint n);
