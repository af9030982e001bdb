#include "list-writer.h"

#include "cell-text.h"
#include "cells.h"
#include "csv-cells.h"

static const HdWeaveDetail *detail_at(const HdWeave *weave, guint position)
{
    return &g_array_index(weave->details, HdWeaveDetail, position);
}

/* Labels among which each weave's stand in its own order, so that they come back in it. */
static GPtrArray *detail_labels(const GPtrArray *weaves)
{
    GPtrArray *labels = g_ptr_array_new();
    for (guint i = 0; i < weaves->len; i++) {
        const HdWeave *weave = weaves->pdata[i];
        for (guint j = 0, next = 0; j < weave->details->len; j++, next++) {
            guint found = next;
            while (found < labels->len && !g_str_equal(labels->pdata[found], detail_at(weave, j)->label))
                found++;
            if (found < labels->len)
                next = found;
            else
                g_ptr_array_insert(labels, (int)next, detail_at(weave, j)->label);
        }
    }
    return labels;
}

static int by_kind(gconstpointer a, gconstpointer b)
{
    return (int)(*(HdColumnUse *const *)a)->kind - (int)(*(HdColumnUse *const *)b)->kind;
}

/* The name, threads and description always have a column, so that there is somewhere to add them. */
static GPtrArray *uses_needed(const HdColumnUses *uses, const GPtrArray *weaves, HdCellParts parts)
{
    GPtrArray *needed = g_ptr_array_new();
    for (guint i = 0; i < uses->all->len; i++) {
        const HdColumnUse *use = uses->all->pdata[i];
        gboolean is_needed = use->kind == HD_USE_THREADS || use->kind == HD_USE_DESCRIPTION;
        for (guint j = 0; j < weaves->len && !is_needed; j++) {
            g_autofree char *cell = hd_cell_write(uses->rulebook, use, weaves->pdata[j], parts);
            is_needed = cell != NULL;
        }
        if (is_needed && use->heading)
            g_ptr_array_add(needed, (gpointer)use);
    }
    g_ptr_array_sort(needed, by_kind);
    return needed;
}

static void write_header(GString *csv, const HdColumnUses *uses, const GPtrArray *needed,
                         const GPtrArray *labels)
{
    for (guint i = 0; i < needed->len; i++)
        hd_csv_text(csv, ((const HdColumnUse *)needed->pdata[i])->heading);
    for (guint i = 0; i < labels->len; i++) {
        const char *label = labels->pdata[i];
        gboolean is_taken = hd_column_uses_find(uses, label) || g_str_has_suffix(label, ":") ||
                            g_ascii_strncasecmp(label, HD_DETAIL_PREFIX, strlen(HD_DETAIL_PREFIX)) == 0;
        g_autofree char *heading = g_strconcat(is_taken ? HD_DETAIL_PREFIX " " : "", label, NULL);
        hd_csv_text(csv, heading);
    }
    hd_csv_end_row(csv);
}

static void write_details(GString *csv, const HdWeave *weave, const GPtrArray *labels)
{
    for (guint i = 0, next = 0; i < labels->len; i++) {
        gboolean has =
            next < weave->details->len && g_str_equal(labels->pdata[i], detail_at(weave, next)->label);
        const char *text = has ? detail_at(weave, next++)->text : NULL;
        g_autofree char *cell = hd_cell_protect_html(text ? text : "");
        hd_csv_text(csv, cell);
    }
}

GBytes *hd_list_write(HdRulebook *rulebook, const GPtrArray *weaves, HdCellParts parts)
{
    g_autoptr(HdColumnUses) uses = hd_column_uses_new(rulebook);
    g_autoptr(GPtrArray) needed = uses_needed(uses, weaves, parts), labels = detail_labels(weaves);
    GString *csv = g_string_new("\uFEFF");
    write_header(csv, uses, needed, labels);
    for (guint i = 0; i < weaves->len; i++) {
        for (guint j = 0; j < needed->len; j++) {
            const HdColumnUse *use = needed->pdata[j];
            g_autofree char *cell = hd_cell_write(rulebook, use, weaves->pdata[i], parts);
            if (cell && use->field && use->field->kind == HD_KIND_NUMBER)
                hd_csv_number(csv, g_ascii_strtod(cell, NULL));
            else
                hd_csv_text(csv, cell ? cell : "");
        }
        write_details(csv, weaves->pdata[i], labels);
        hd_csv_end_row(csv);
    }
    return g_string_free_to_bytes(csv);
}
