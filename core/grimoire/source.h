/* A grimoire's file while it is read: the names that it has and uses, its warnings and its errors. */
#pragma once

#include "defaults.h"
#include "grimoire-private.h"
#include "misfit.h"
#include "xml.h"

/* A typed value whose range depends on the rest of the grimoire. */
typedef struct {
    long line;
    HdRecordListKind kind;
    guint id;
    HdFieldRef ref;
    double value;
} HdBounded;

typedef struct {
    const char *name;     /* of the file */
    HdGrimoire *grimoire; /* NULL until its rulebook is found */
    guint version;        /* of the format */
    GError *error;        /* of the record in hand, or one that ends the reading */
    GPtrArray *errors;    /* GError: those set aside */
    GPtrArray *misfits;   /* HdMisfit */
    HdDefaults *defaults; /* may be NULL */
    GArray *warnings;
    guint room;                           /* for warnings, before they are only counted */
    guint n_unsaid;                       /* that count */
    GHashTable *names[HD_N_RECORD_LISTS]; /* of the records met so far, each with its element */
    GArray *awaited;                      /* names that were used before they were met */
    HdBounded record;                     /* the kind and id of the one being read */
    GArray *bounded;                      /* HdBounded */
    GPtrArray *senses;                    /* what a thread's `meaning` may be, then NULL */
    GHashTable *interned;                 /* by address */
    /* Stacks that the open elements share, so that each need not allocate its own. */
    GArray *attributes, *children; /* HdKeptAttribute, HdKeptChild */
    GPtrArray *known;
} HdSource;

HdSource hd_source_begin(const char *name);
void hd_source_clear(HdSource *source);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HdSource, hd_source_clear)

void hd_source_fail(HdSource *source, const xmlNode *node, HdError code, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
/* Sets a record's error aside, so that the next record is read. One about the whole file stays. */
void hd_source_go_on(HdSource *source);
/* Fails with every error in the order of their lines, misfits among them if `strict`; TRUE if there is none.
 */
gboolean hd_source_finish(HdSource *source, gboolean strict, GError **error);
/* g_intern_string(), without its lock, which the window's thread takes all the time. `word` must outlast the
 * reading, as a rulebook's ids and the names in libxml2's dictionary do. */
const char *hd_source_intern(HdSource *source, const char *word);

void hd_source_warn(HdSource *source, long line, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Counts a warning that there is no room for, so that the work of wording it can be spared. */
gboolean hd_source_has_room_to_warn(HdSource *source);
/* Before each pass down the file, so that the last pass still finds the file's first warnings. */
void hd_source_make_room(HdSource *source);
/* Appends the first of them in the order of their lines, and then how many more there are. */
void hd_source_tell_warnings(HdSource *source, GPtrArray *warnings);

/* A name, cleaned and held to the limit; NULL if it is absent or blank. */
char *hd_source_name(HdSource *source, const xmlNode *node, const char *text);
/* Notes a record's name, which no other of its kind may have. `node` must last as long as the source. */
void hd_source_meet(HdSource *source, xmlNode *node, HdRecordListKind kind);
/* That no record of this kind has the name, and which there are. */
char *hd_source_say_unknown(const HdSource *source, const char *name, HdRecordListKind kind);
/* Notes that `node` uses a record's name, which may be NULL. Records may name one another in any order. */
void hd_source_refer(HdSource *source, const xmlNode *node, const char *name, HdRecordListKind kind);
/* Fails on each name that was used and never met. */
void hd_source_check_references(HdSource *source);

/* source-misfits.c. Each gives one that the source owns or, but for the first, NULL if there is none. */
HdMisfit *hd_source_misfit_value(HdSource *source, const xmlAttr *attribute, const HdField *field,
                                 const GError *cause);
/* Of an attribute that nothing has claimed, on an element that has `fields`, which may be NULL. */
HdMisfit *hd_source_misfit_attribute(HdSource *source, const xmlAttr *attribute, const HdFields *fields);
/* Of an element before it is read, and of one that nothing has claimed. */
HdMisfit *hd_source_misfit_child(HdSource *source, const xmlNode *node);
HdMisfit *hd_source_misfit_item(HdSource *source, const xmlNode *node);
