/* Records in order, found by position, id or name. It is persistent: a copy takes constant time and shares
 * everything, and a change to one copy takes logarithmic time and leaves the others as they were. */
#pragma once

#include <glib.h>

typedef struct HdLedgerNode HdLedgerNode;

/* All zeros is an empty one. */
typedef struct {
    HdLedgerNode *trees[3];
    guint64 next_place;
} HdLedger;

/* `before` is NULL for a record that was added, and `after` for one that was removed. */
typedef void (*HdLedgerChange)(gconstpointer before, gconstpointer after, gpointer data);

HdLedger hd_ledger_copy(const HdLedger *ledger);
void hd_ledger_clear(HdLedger *ledger);

guint hd_ledger_size(const HdLedger *ledger);
/* These lend, and give NULL when there is none. */
gconstpointer hd_ledger_at(const HdLedger *ledger, guint position);
gconstpointer hd_ledger_by_id(const HdLedger *ledger, guint id);
gconstpointer hd_ledger_by_name(const HdLedger *ledger, const char *name);
/* -1 when there is none. */
int hd_ledger_position(const HdLedger *ledger, guint id);
/* A number that ascends with position, but that no other record's coming or going changes. */
guint64 hd_ledger_place(const HdLedger *ledger, guint id);

/* Takes `record`, in the place of the one with the same id or else at the end. `name` lives as long as the
 * record does, and is NULL or no other record's. */
void hd_ledger_put(HdLedger *ledger, gpointer record, guint id, const char *name, GDestroyNotify release);
void hd_ledger_remove(HdLedger *ledger, guint id);

/* Reports, in order, each place whose record is not the same pointer, skipping all that the two share. */
void hd_ledger_diff(const HdLedger *before, const HdLedger *after, HdLedgerChange change, gpointer data);
