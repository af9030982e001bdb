/* Records in order, found by position, id or name. It is persistent: a copy takes constant time and shares
 * everything, and a change to one copy takes logarithmic time and leaves the others as they were. */
#pragma once

#include <glib.h>

typedef struct HdRecordListNode HdRecordListNode;

/* All zeros is an empty one. */
typedef struct {
    HdRecordListNode *trees[3];
    guint64 next_place;
} HdRecordList;

/* `before` is NULL for a record that was added, and `after` for one that was removed. */
typedef void (*HdRecordListChange)(gconstpointer before, gconstpointer after, gpointer data);

HdRecordList hd_record_list_copy(const HdRecordList *list);
void hd_record_list_clear(HdRecordList *list);

guint hd_record_list_size(const HdRecordList *list);
/* These lend, and give NULL when there is none. */
gconstpointer hd_record_list_at(const HdRecordList *list, guint position);
gconstpointer hd_record_list_by_id(const HdRecordList *list, guint id);
gconstpointer hd_record_list_by_name(const HdRecordList *list, const char *name);
/* The one of just this name or, failing that, one whose name a reader could not tell from it. */
gconstpointer hd_record_list_by_like_name(const HdRecordList *list, const char *name);
/* -1 when there is none. */
int hd_record_list_position(const HdRecordList *list, guint id);
/* A number that ascends with position, but that no other record's coming or going changes. */
guint64 hd_record_list_place(const HdRecordList *list, guint id);

/* Takes `record`, in the place of the one with the same id or else at the end. `name` lives as long as the
 * record does, and is NULL or no other record's. */
void hd_record_list_put(HdRecordList *list, gpointer record, guint id, const char *name,
                        GDestroyNotify release);
void hd_record_list_remove(HdRecordList *list, guint id);

/* Reports, in order, each place whose record is not the same pointer, skipping all that the two share. */
void hd_record_list_diff(const HdRecordList *before, const HdRecordList *after, HdRecordListChange change,
                         gpointer data);
