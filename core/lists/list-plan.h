/* A list of weaves that has been opened, and what each of its columns is to become. Its owner may change that
 * before hd_list_read() makes the weaves. */
#pragma once

#include "column-uses.h"
#include "grid.h"

typedef struct {
    char *heading; /* as a detail's label; "Column 3" if it has none */
    const HdColumnUse *use;
    gboolean is_beyond_header;
    const char *sample; /* its first cell that is not empty, or NULL */
} HdListColumn;

typedef struct {
    HdColumnUses *uses;
    char *name;     /* of the file, in messages */
    char *encoding; /* NULL for a folder of notes */
    char separator;
    GArray *rows;       /* HdGridRow */
    int header;         /* the position of that row, or -1 */
    GArray *columns;    /* HdListColumn */
    GPtrArray *remarks; /* "file:line: …" on what has been passed over so far */
} HdListPlan;

/* CSV or TSV. `encoding` is guessed if it is NULL. Each of `maps`, which may be NULL, is "COLUMN=FIELD". */
HdListPlan *hd_list_plan_parse(HdRulebook *rulebook, GBytes *bytes, const char *name, const char *encoding,
                               const char *const *maps, GError **error);
/* A folder of the notes that Heddle exports, or one of them. */
HdListPlan *hd_list_plan_load_notes(HdRulebook *rulebook, GFile *folder, const char *const *maps,
                                    GError **error);
gboolean hd_list_is_notes(GFile *file);
void hd_list_plan_free(HdListPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdListPlan, hd_list_plan_free)

/* Works the columns out again from another row, or from none. */
void hd_list_plan_set_header(HdListPlan *plan, int header);
/* The column that had the names before, if these are they, becomes a detail. */
void hd_list_plan_set_use(HdListPlan *plan, guint column, const HdColumnUse *use);
/* -1 if there is none. */
int hd_list_plan_name_column(const HdListPlan *plan);
