#include "cell-text.h"
#include "cells.h"
#include "grimoire-private.h"

static char *text_cell(const char *text)
{
    return text ? hd_cell_protect_html(text) : NULL;
}

static char *value_cell(const HdField *field, const double *values, HdCellParts parts)
{
    double value = values[field->slot];
    if (isnan(value) || (field->kind == HD_KIND_NUMBER && !(parts & HD_CELL_NUMBERS)))
        return NULL;
    if (field->kind == HD_KIND_FLAG)
        return g_strdup(value != 0 ? "yes" : "no");
    return field->kind == HD_KIND_SET && value == 0 ? g_strdup("none") : hd_field_write(field, value);
}

static char *threads_cell(const HdRulebook *rulebook, const HdWeave *weave, HdCellParts parts)
{
    GString *cell = g_string_new(NULL);
    for (guint i = 0; i < weave->threads->len; i++) {
        const HdThread *thread = &g_array_index(weave->threads, HdThread, i);
        const HdOption *element = &rulebook->elements->options[thread->element];
        gboolean label_serves = !strpbrk(element->label, "0123456789,;/+&|:=") &&
                                hd_choices_match(rulebook->elements, element->label) == element;
        g_autofree char *strength = value_cell(rulebook->plait.strength, thread->values, parts);
        g_string_append_printf(cell, "%s%s%s%s", i > 0 ? ", " : "",
                               label_serves ? element->label : element->id, strength ? " " : "",
                               strength ? strength : "");
    }
    return g_string_free(cell, cell->len == 0);
}

static char *thread_cell(const HdRulebook *rulebook, const HdColumnUse *use, const HdWeave *weave,
                         HdCellParts parts)
{
    int position = use->element < 0 ? -1 : hd_weave_find_thread(weave, (guint)use->element);
    if (position < 0 || hd_cell_adds_threads(rulebook, use))
        return NULL;
    const HdThread *thread = &g_array_index(weave->threads, HdThread, position);
    if (use->kind == HD_USE_THREAD_FIELD)
        return value_cell(use->field, thread->values, parts);
    if (use->kind == HD_USE_ROLE)
        return thread->role == HD_ROLE_WOVEN ? NULL : g_strdup(hd_role_names[thread->role]);
    return text_cell(use->kind == HD_USE_SENSE  ? thread->sense
                     : use->kind == HD_USE_WHEN ? thread->when
                                                : thread->then);
}

static char *item_text(const HdItem *item, HdCellParts parts)
{
    const HdFields *fields = &item->list->fields;
    g_autoptr(GString) values = g_string_new(NULL);
    for (guint i = 0; i < fields->n; i++) {
        g_autofree char *value = value_cell(fields->at[i], item->values, parts);
        if (value)
            g_string_append_printf(values, "; %s%s%s", i > 0 ? fields->at[i]->id : "", i > 0 ? "=" : "",
                                   value);
    }
    if (item->weave && (parts & HD_CELL_REFERENCES))
        g_string_append_printf(values, "; weave=%s", item->weave);
    return g_strchug(
        g_strdup_printf("%s (%s)", item->name ? item->name : "", values->str + MIN(values->len, 2)));
}

static char *items_cell(const HdList *list, const HdWeave *weave, HdCellParts parts)
{
    GString *cell = g_string_new(NULL);
    for (guint i = 0; i < weave->items->len; i++) {
        const HdItem *item = &g_array_index(weave->items, HdItem, i);
        g_autofree char *text = item->list == list ? item_text(item, parts) : NULL;
        if (text)
            hd_cell_append(cell, text);
    }
    return g_string_free(cell, cell->len == 0);
}

static char *tags_cell(const HdWeave *weave)
{
    GString *cell = g_string_new(NULL);
    for (char **tag = weave->tags; *tag; tag++)
        hd_cell_append(cell, *tag);
    return g_string_free(cell, cell->len == 0);
}

char *hd_cell_write(const HdRulebook *rulebook, const HdColumnUse *use, const HdWeave *weave,
                    HdCellParts parts)
{
    switch (use->kind) {
    case HD_USE_NOTHING:
    case HD_USE_DETAIL:
        break;
    case HD_USE_NAME:
        return text_cell(weave->name);
    case HD_USE_THREADS:
        return threads_cell(rulebook, weave, parts);
    case HD_USE_FIELD:
        return value_cell(use->field, weave->values, parts);
    case HD_USE_THREAD_FIELD:
    case HD_USE_ROLE:
    case HD_USE_SENSE:
    case HD_USE_WHEN:
    case HD_USE_THEN:
        return thread_cell(rulebook, use, weave, parts);
    case HD_USE_ITEMS:
        return items_cell(use->list, weave, parts);
    case HD_USE_SHAPE:
        return text_cell(weave->shape);
    case HD_USE_OUTLINE:
        return text_cell(weave->outline);
    case HD_USE_SCENE:
        return parts & HD_CELL_REFERENCES ? text_cell(weave->scene) : NULL;
    case HD_USE_TAGS:
        return tags_cell(weave);
    case HD_USE_DESCRIPTION:
        return text_cell(weave->description);
    case HD_USE_SECRET:
        return text_cell(weave->secret);
    case HD_USE_GM_ONLY:
        return weave->gm_only ? g_strdup("yes") : NULL;
    }
    return NULL;
}
