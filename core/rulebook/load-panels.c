/* Loading <panel>: what is said of a cast, and where. */
#include <glib/gi18n-lib.h>

#include "loader.h"

#define PLACES "cost required drain success first more caster scene handout veiled"

static guint traits_of(const HdFormula *formula)
{
    return formula ? formula->root->traits : 0;
}

static void add_cell(HdRowRule *row, HdLoop *loop, HdText *text)
{
    HdCellRule cell = {loop, text};
    g_array_append_val(row->cells, cell);
    row->traits |= text ? text->traits : 0;
}

static void load_cells(HdLoader *loader, const xmlNode *node, const HdScope *scope, HdRowRule *row)
{
    HD_FOR_CHILDREN (loader, child, node) {
        HdScope inner = *scope;
        hd_loader_allow(loader, child, "for when", "");
        HdLoop *loop = hd_loader_loop(loader, child, &inner, HD_ALLOW_QUESTIONS);
        add_cell(row, loop, hd_loader_text(loader, child, &inner, HD_ALLOW_QUESTIONS));
    }
}

static void chart(HdLoader *loader, HdRowRule *row, const HdFigure *figure)
{
    GPtrArray *tallied = hd_program_pointers(loader->program);
    g_ptr_array_add(tallied, (gpointer)figure);
    row->kind = HD_RULE_CHART;
    row->wanted.tallied = tallied;
    row->why = figure;
    row->traits |= HD_TRAIT_NEEDS_CAST;
}

static void load_chart(HdLoader *loader, const xmlNode *node, HdRowRule *row)
{
    const HdScope bar = {.n_locals = 1, .locals = {{"value", {HD_TYPE_OF_NUMBER}}}};
    const HdFigure *figure = hd_loader_figure(loader, node, hd_loader_need(loader, node, "of"));
    row->tone = hd_loader_tone(loader, node, &bar, HD_ALLOW_PLAIN);
    if (figure && !loader->error &&
        hd_check_allowed(loader->program, figure->formula->root, HD_ALLOW_DICE, &loader->error))
        chart(loader, row, figure);
}

static void load_row(HdLoader *loader, const xmlNode *node, HdPanelRule *panel)
{
    gboolean say = hd_xml_is(node, "say");
    gboolean is_chart = hd_xml_is(node, "chart");
    gboolean meter = hd_xml_is(node, "meter");
    hd_loader_allow(loader, node,
                    is_chart                              ? "of label when tone"
                    : meter || hd_xml_is(node, "columns") ? "label share for when tone why"
                                                          : "label for when tone why",
                    say || is_chart ? "" : "cell");
    HdScope scope = {0};
    HdRowRule row = {.kind = meter                        ? HD_RULE_METER
                             : hd_xml_is(node, "heading") ? HD_RULE_HEADING
                                                          : HD_RULE_SAY,
                     .loop = hd_loader_loop(loader, node, &scope, HD_ALLOW_QUESTIONS),
                     .cells = hd_program_array(loader->program, sizeof(HdCellRule)),
                     .why = hd_loader_figure(loader, node, hd_xml_get(node, "why"))};
    const char *label = hd_loader_get(loader, node, "label");
    if (label && !loader->error)
        row.label = hd_text_compile(loader->program, label, hd_xml_line(node), &scope, HD_ALLOW_QUESTIONS,
                                    &loader->error);
    if (!say)
        row.when = hd_loader_formula(loader, node, "when", &scope, HD_TYPE_OF_FLAG, HD_ALLOW_QUESTIONS);
    if (!meter || *hd_loader_need(loader, node, "share"))
        row.share = hd_loader_formula(loader, node, "share", &scope, HD_TYPE_OF_NUMBER, HD_ALLOW_QUESTIONS);

    if (is_chart) {
        load_chart(loader, node, &row);
    } else {
        row.tone = hd_loader_tone(loader, node, &scope, HD_ALLOW_QUESTIONS);
        load_cells(loader, node, &scope, &row);
    }
    HdText *said = say ? hd_loader_text(loader, node, &scope, HD_ALLOW_QUESTIONS) : NULL;
    if (said) {
        row.when = g_steal_pointer(&said->when);
        add_cell(&row, NULL, said);
    }
    row.traits |= traits_of(row.when) | traits_of(row.share) | (row.label ? row.label->traits : 0);
    g_array_append_val(panel->rows, row);
}

static HdPanelRule *find_panel(HdLoader *loader, HdPlace place)
{
    for (guint i = 0; i < loader->rules->panels->len; i++)
        if (g_array_index(loader->rules->panels, HdPanelRule, i).place == place)
            return &g_array_index(loader->rules->panels, HdPanelRule, i);
    return NULL;
}

static const HdField *load_house_rule(HdLoader *loader, const xmlNode *node)
{
    const char *id = hd_xml_get(node, "house-rule");
    const HdField *field = id ? hd_fields_find(&loader->book->fields[HD_OWNER_HOUSE], id) : NULL;
    if (id && (!field || field->table))
        hd_loader_fail(loader, node, _("“%s” is not a field in <fields of=\"house\">"), id);
    return field;
}

void hd_load_panel(HdLoader *loader, const xmlNode *node)
{
    const HdScope scope = {0};
    hd_loader_need(loader, node, "place");
    HdPanelRule panel = {
        .place = hd_loader_word(loader, node, "place", PLACES),
        .label = hd_loader_get(loader, node, "label"),
        .when = hd_loader_formula(loader, node, "when", &scope, HD_TYPE_OF_FLAG, HD_ALLOW_QUESTIONS),
        .why = hd_loader_figure(loader, node, hd_xml_get(node, "why")),
        .house_rule = load_house_rule(loader, node),
        .rows = hd_program_array(loader->program, sizeof(HdRowRule))};
    gboolean card = panel.place <= HD_PLACE_SUCCESS;
    hd_loader_allow(loader, node, card ? "place label why" : "place label why when house-rule",
                    "headline say columns heading meter chart");
    if (!card)
        hd_loader_need(loader, node, "label");
    else if (find_panel(loader, panel.place))
        hd_loader_fail(loader, node, _("each of the four cards can have only one <panel>"));
    HD_FOR_CHILDREN (loader, child, node) {
        if (!hd_xml_is(child, "headline")) {
            load_row(loader, child, &panel);
            continue;
        }
        hd_loader_allow(loader, child, "when tone", "");
        HdText *headline = hd_loader_chain(loader, child, &scope, HD_ALLOW_QUESTIONS, &panel.headline);
        if (headline)
            headline->tone = hd_loader_tone(loader, child, &scope, HD_ALLOW_QUESTIONS);
    }
    g_array_append_val(loader->rules->panels, panel);
}

static HdText *own_text(HdLoader *loader, const char *source)
{
    return loader->error ? NULL
                         : hd_text_compile(loader->program, source, 0, &(HdScope){0}, HD_ALLOW_QUESTIONS,
                                           &loader->error);
}

/* What a card has if the rulebook does not say. */
static void complete_card(HdLoader *loader, HdPlace place)
{
    static const char *const labels[] = {N_("Cost"), N_("Required skill"), N_("Drain"), N_("Success")};
    static const char *const headlines[] = {"{cost}", NULL, "{mean(drain)}", "{percent(chance(success))}"};
    const HdFigure *const figures[] = {loader->book->cost, NULL, loader->book->drain, loader->book->outcome};
    if (!find_panel(loader, place)) {
        HdPanelRule panel = {.place = place, .rows = hd_program_array(loader->program, sizeof(HdRowRule))};
        HdRowRule row = {.cells = hd_program_array(loader->program, sizeof(HdCellRule))};
        if (place == HD_PLACE_COST)
            add_cell(&row, NULL, own_text(loader, "{working(cost)}"));
        if (place == HD_PLACE_DRAIN)
            chart(loader, &row, loader->book->drain);
        if (row.cells->len || row.why)
            g_array_append_val(panel.rows, row);
        g_array_append_val(loader->rules->panels, panel);
    }
    HdPanelRule *card = find_panel(loader, place);
    HdText **last = &card->headline;
    while (*last)
        last = &(*last)->next;
    if (headlines[place])
        *last = own_text(loader, headlines[place]);
    card->label = card->label ? card->label : labels[place];
    card->why = card->why ? card->why : figures[place];
}

void hd_load_finish_panels(HdLoader *loader)
{
    for (HdPlace place = HD_PLACE_COST; place <= HD_PLACE_SUCCESS; place++)
        complete_card(loader, place);
    guint charts = 0;
    for (guint i = 0; i < loader->rules->panels->len; i++) {
        GArray *rows = g_array_index(loader->rules->panels, HdPanelRule, i).rows;
        for (guint j = 0; j < rows->len && !loader->error; j++) {
            HdRowRule *row = &g_array_index(rows, HdRowRule, j);
            if (row->kind == HD_RULE_CHART && ++charts > HD_MAX_NESTING)
                hd_fail_at(&loader->error, HD_ERROR_LIMIT, loader->program->file, row->why->line,
                           _("there are too many <%s> here; the limit is %d"), "chart", HD_MAX_NESTING);
            else if (row->kind == HD_RULE_CHART)
                row->plan = hd_plan_new(loader->program, &row->wanted, &loader->error);
        }
    }
}
