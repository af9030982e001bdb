/* The inside of a grimoire, for this folder alone. */
#pragma once

#include "balance-records.h"
#include "record-list.h"

/* In the order that a file lists them, unless it was written otherwise by hand. */
typedef enum {
    HD_CASTERS,
    HD_WEAVES,
    HD_SCENES,
    HD_HANDOUT_SETS,
    HD_SEQUENCES,
    HD_MEASURES,
    HD_N_RECORD_LISTS
} HdRecordListKind;

struct HdGrimoire {
    HdRulebook *rulebook;
    char *title;
    gboolean hides_numbers;
    gboolean had_misfits; /* when it was read; they come from nowhere else */
    GBytes *house_rules;
    HdRecordList record_lists[HD_N_RECORD_LISTS];
    HdKept *kept;    /* the root element's */
    HdKept *outside; /* what stands before and after it */
};

/* The XML element of each kind of record, and of each HdRole's attribute value. */
extern const char *const hd_record_list_elements[HD_N_RECORD_LISTS];
extern const char *const hd_role_names[];

/* Of the content, as a file's time can change without it, or it without the time. */
char *hd_etag_of(GBytes *bytes);

/* As hd_grimoire_write(), but with <defaults> even for a rulebook that has no file. */
GBytes *hd_grimoire_write_with_defaults(const HdGrimoire *grimoire);

/* A copy that may be changed until it is shared. */
HdGrimoire *hd_grimoire_fork(const HdGrimoire *grimoire);
/* Takes a record that is fit as it stands, into a grimoire that is not yet shared. */
void hd_grimoire_store(HdGrimoire *grimoire, HdRecordListKind kind, gpointer record);
/* The same on a copy, with nothing mended. */
HdGrimoire *hd_grimoire_with(const HdGrimoire *grimoire, HdRecordListKind kind, gpointer record);
HdGrimoire *hd_grimoire_without(const HdGrimoire *grimoire, HdRecordListKind kind, guint id);

/* Each makes a record that is not yet shared fit to be stored in `grimoire`. */
void hd_tidy_weave(const HdGrimoire *grimoire, HdWeave *weave);
void hd_tidy_caster(const HdGrimoire *grimoire, HdCaster *caster);
void hd_tidy_scene(const HdGrimoire *grimoire, HdScene *scene);
void hd_tidy_handout_set(const HdGrimoire *grimoire, HdHandoutSet *set);
void hd_tidy_sequence(const HdGrimoire *grimoire, HdSequence *sequence);
/* The nearest value that the field allows, or HD_UNSET. */
double hd_tidy_value(const HdField *field, double value);
