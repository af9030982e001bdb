/* Whether a changed house rule can bear on a figure, going by the formulas and not by any one cast. */
#include "node.h"
#include "panels.h"
#include "rules.h"
#include "why.h"

typedef struct {
    const double *house;
    GHashTable *seen; /* HdFormula */
} Search;

static gboolean formula_is_ruled(Search *search, const HdFormula *formula);

static gboolean is_changed(const Search *search, const HdField *field)
{
    return field && !isnan(search->house[field->slot]) && search->house[field->slot] != field->fallback;
}

static gboolean field_is_ruled(Search *search, const HdField *field)
{
    return field->owner == HD_OWNER_HOUSE ? is_changed(search, field)
                                          : formula_is_ruled(search, field->computed_default) ||
                                                formula_is_ruled(search, field->computed_min) ||
                                                formula_is_ruled(search, field->computed_max);
}

static gboolean figure_is_ruled(Search *search, const HdFigure *figure)
{
    return formula_is_ruled(search, figure->formula) ||
           (figure->is_roll && formula_is_ruled(search, figure->when));
}

static gboolean column_is_changed(const Search *search, const HdChoices *table, guint column)
{
    for (gsize row = 0; row < table->n_options; row++)
        if (is_changed(search, table->cells[row * table->n_columns + column]))
            return TRUE;
    return FALSE;
}

static gboolean node_is_ruled(Search *search, const HdNode *node)
{
    gboolean ruled = (node->field && field_is_ruled(search, node->field)) ||
                     (node->figure && figure_is_ruled(search, node->figure)) ||
                     (node->function && formula_is_ruled(search, node->function->formula)) ||
                     (node->op == HD_OP_BAND && column_is_changed(search, node->choices, 0)) ||
                     (node->op == HD_OP_CELL && column_is_changed(search, node->choices, node->slot));
    for (guint i = 0; !ruled && i < node->n_args; i++)
        ruled = node_is_ruled(search, node->args[i]);
    return ruled;
}

static gboolean formula_is_ruled(Search *search, const HdFormula *formula)
{
    return formula && g_hash_table_add(search->seen, (gpointer)formula) &&
           node_is_ruled(search, formula->root);
}

gboolean hd_figure_is_house_ruled(const HdGrimoire *grimoire, const HdFigure *figure)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    return figure_is_ruled(&(Search){hd_grimoire_house_rules(grimoire), seen}, figure);
}

gboolean hd_field_is_house_ruled(const HdGrimoire *grimoire, const HdField *field)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    return field_is_ruled(&(Search){hd_grimoire_house_rules(grimoire), seen}, field);
}

gboolean hd_row_is_house_ruled(const HdGrimoire *grimoire, const HdRow *row)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    Search search = {hd_grimoire_house_rules(grimoire), seen};
    for (guint i = 0; row->sources && i < row->sources->len; i++) {
        const GArray *holes = g_array_index(row->sources, HdCellRule, i).text->holes;
        for (guint j = 0; j < holes->len; j++)
            if (formula_is_ruled(&search, g_array_index(holes, HdHole, j).formula))
                return TRUE;
    }
    return row->figure && figure_is_ruled(&search, row->figure);
}
