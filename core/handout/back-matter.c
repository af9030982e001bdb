#include "back-matter.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "casting.h"
#include "hidden-numbers.h"
#include "privacy.h"

/* Whether the field says something of this caster: what is rare or has no bearing does not. */
static gboolean is_worth_showing(const HdField *field, HdFieldState state, gboolean only_typed)
{
    gboolean is_none =
        (field->kind == HD_KIND_FLAG || field->kind == HD_KIND_TEXT || field->kind == HD_KIND_SET) &&
        state.value == 0;
    return state.shown && !is_none && !((only_typed || field->rare) && state.value == state.fallback);
}

/* "Skill 3 · Affinity", or NULL. */
static char *element_text(const HdSetup *setup, guint index)
{
    const HdFields *fields = &hd_grimoire_rulebook(setup->grimoire)->fields[HD_OWNER_ELEMENT];
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < fields->n; i++) {
        const HdField *field = fields->at[i];
        HdFieldState state = hd_setup_get(setup, (HdFieldRef){field, index});
        if (!is_worth_showing(field, state, TRUE))
            continue;
        g_autofree char *value = field->kind == HD_KIND_FLAG ? NULL : hd_field_show(field, state.value);
        g_string_append_printf(text, "%s%s", text->len > 0 ? " · " : "", hd_tr(field->label));
        if (value)
            g_string_append_printf(text, field->kind == HD_KIND_NUMBER ? " %s" : ": %s", value);
    }
    return g_string_free(text, text->len == 0);
}

/* The caster's numbers as scores, or else their other fields as lines. */
static void add_fields(HdPassage *passage, const HdSetup *setup, gboolean numbers)
{
    const HdFields *fields = &hd_grimoire_rulebook(setup->grimoire)->fields[HD_OWNER_CASTER];
    g_autoptr(GStrvBuilder) scores = g_strv_builder_new();
    for (guint i = 0; i < fields->n; i++) {
        const HdField *field = fields->at[i];
        HdFieldState state = hd_setup_get(setup, (HdFieldRef){field, 0});
        if (numbers != (field->kind == HD_KIND_NUMBER) || !is_worth_showing(field, state, FALSE))
            continue;
        g_autofree char *value = field->kind == HD_KIND_FLAG ? NULL : hd_field_show(field, state.value);
        if (numbers)
            g_strv_builder_add_many(scores, hd_tr(field->label), value, NULL);
        else
            hd_passage_add_text(passage, hd_tr(field->label), value);
    }
    hd_passage_add_scores(passage, g_strv_builder_end(scores));
}

static void add_values(HdPassage *passage, const HdGrimoire *grimoire, const HdCaster *caster)
{
    const HdChoices *elements = hd_grimoire_rulebook(grimoire)->elements;
    g_autoptr(HdScene) alone = hd_scene_new(NULL);
    g_autoptr(HdSetup) setup = hd_setup_new(grimoire, NULL, caster, alone);
    hd_setup_rest_fully(setup);
    add_fields(passage, setup, TRUE);
    add_fields(passage, setup, FALSE);
    for (guint i = 0; i < elements->n_options; i++) {
        g_autofree char *text = element_text(setup, i);
        if (text)
            hd_passage_add_text(passage, hd_tr(elements->options[i].label), text)->element =
                &elements->options[i];
    }
}

static GStrv stat_cells(const char *first, const HdEntry *entry, gboolean titles)
{
    g_autoptr(GStrvBuilder) cells = g_strv_builder_new();
    g_strv_builder_add(cells, first);
    for (guint i = 0; i < entry->stats->len; i++) {
        const HdPassage *stat = entry->stats->pdata[i];
        gboolean stops = !titles && entry->blocked && i > 0;
        g_strv_builder_add(cells, titles ? stat->title : stops ? entry->blocked : stat->headline);
        if (stops)
            break;
    }
    return g_strv_builder_end(cells);
}

static gboolean repeats_its_cost(const HdEntry *entry)
{
    g_autoptr(GPtrArray) stats = hd_entry_distinct_stats(entry);
    return entry->stats->len == 3 && stats->len == 2 && stats->pdata[1] == entry->stats->pdata[2];
}

/* From the full rows of the passage's table, which are a name, a cost, a drain and a chance. */
static void drop_drains(HdPassage *passage, guint head)
{
    for (guint i = head; i < passage->lines->len; i++) {
        GStrv cells = ((HdPassageLine *)passage->lines->pdata[i])->cells;
        if (cells && g_strv_length(cells) == 4) {
            g_free(cells[2]);
            cells[2] = g_steal_pointer(&cells[3]);
        }
    }
}

static gboolean can_try(const HdOrder *order, const HdWeave *weave)
{
    g_autoptr(HdSetup) setup = hd_casting_setup(order, weave, NULL);
    g_autoptr(HdReading) reading = setup ? hd_reading_new(setup, HD_READ_BRIEF, NULL) : NULL;
    /* A failure is left for the weave's entry to report. */
    return !reading || reading->n_blockers == 0;
}

/* A row has no foot to say what its figures rest on. */
static char *row_title(const HdOrder *order, const HdWeave *weave)
{
    g_autoptr(HdSetup) setup = hd_casting_setup(order, weave, NULL);
    g_autofree char *circumstances = setup ? hd_casting_circumstances(order, setup) : NULL;
    return circumstances ? g_strdup_printf("%s (%s)", weave->name, circumstances) : g_strdup(weave->name);
}

/* The weaves that the order's caster knows or, if they have no such list, those that they could try. */
static gboolean add_repertoire(HdPassage *passage, const HdOrder *order, HdProgress progress, GError **error)
{
    GHashTable *knows = order->caster->knows;
    gboolean headed = FALSE, marked = FALSE, drains_differ = FALSE;
    guint head = passage->lines->len;
    for (guint i = 0; i < order->weaves->len; i++) {
        const HdWeave *weave = order->weaves->pdata[i];
        if (!hd_progress_step(progress, i, order->weaves->len, error))
            return FALSE;
        if (g_hash_table_size(knows) > 0 ? !g_hash_table_contains(knows, weave->name)
                                         : !can_try(order, weave))
            continue;
        g_autoptr(HdEntry) entry = hd_entry_new(order, weave, HD_DEPTH_STATS, error);
        if (!entry)
            return FALSE;
        if (!headed)
            hd_passage_add_cells(passage, HD_LINE_HEAD, stat_cells(_("Weave"), entry, TRUE));
        headed = TRUE;
        drains_differ |= !entry->blocked && !repeats_its_cost(entry);
        marked |= strstr(entry->assumes, HD_HOUSE_MARK) != NULL;
        g_autofree char *title = row_title(order, weave);
        hd_passage_add_cells(passage, HD_LINE_ROW, stat_cells(title, entry, FALSE))->weave = weave->id;
    }
    if (!drains_differ)
        drop_drains(passage, head);
    if (!headed)
        hd_passage_add_text(passage, NULL, _("Casts none of these weaves."));
    if (marked)
        hd_passage_add_text(passage, HD_HOUSE_MARK, _("By house rule."));
    return TRUE;
}

GPtrArray *hd_back_matter_casters(const HdOrder *order, HdProgress progress, GError **error)
{
    g_autoptr(GPtrArray) passages = hd_passages_new();
    guint n = hd_grimoire_n_casters(order->grimoire);
    for (guint i = 0; i < n; i++) {
        const HdCaster *caster = hd_grimoire_caster(order->grimoire, i);
        if (order->options.packets ? caster->id != order->caster->id : !hd_privacy_names(order, caster))
            continue;
        HdPassage *passage = hd_passage_new(caster->name);
        g_ptr_array_add(passages, passage);
        if (caster->player && !hd_order_is_for_players(order))
            passage->headline = g_strdup(_("Player character"));

        if (caster->description)
            hd_passage_add_prose(passage, caster->description);
        if (hd_privacy_shows_sheet(order, caster) && !hd_order_hides_numbers(order))
            add_values(passage, order->grimoire, caster);

        HdOrder theirs = *order;
        theirs.caster = (HdCaster *)caster;
        if (!add_repertoire(passage, &theirs, hd_progress_nth(progress, i, n), error))
            return NULL;
    }
    return g_steal_pointer(&passages);
}

HdPassage *hd_back_matter_elements(const HdGrimoire *grimoire)
{
    const HdRulebook *rulebook = hd_grimoire_rulebook(grimoire);
    HdPassage *passage = hd_passage_new(_("Colour and texture"));
    for (guint i = 0; i < rulebook->elements->n_options; i++) {
        const HdOption *element = &rulebook->elements->options[i];
        g_autofree char *meaning = hd_hidden_numbers_strip(grimoire, hd_tr(element->meaning));
        hd_passage_add_text(passage, hd_tr(element->label), meaning)->element = element;
    }
    return passage;
}

static void hint_free(HdPlaitHint *hint)
{
    g_clear_pointer(&hint->looks[0], hd_look_free);
    g_clear_pointer(&hint->looks[1], hd_look_free);
    g_free(hint->text);
    g_free(hint);
}

HdLook *hd_back_matter_sample(const HdGrimoire *grimoire, guint n_threads)
{
    g_autoptr(HdWeave) weave = hd_weave_new("");
    for (guint i = 0; i < MIN(n_threads, hd_grimoire_rulebook(grimoire)->elements->n_options); i++)
        hd_weave_add_thread(weave, i);
    g_autoptr(HdSetup) setup = hd_setup_new(grimoire, weave, NULL, NULL);
    HdLook *look = hd_look_new(setup);
    look->strained = FALSE;
    look->outline = NULL;
    look->n_rings = 0;
    look->size = 0.5;
    for (guint i = 0; i < look->n_threads; i++) {
        look->threads[i].frayed = FALSE;
        look->threads[i].thickness = 0.4;
        look->threads[i].strands = 1;
    }
    return look;
}

/* Takes `text`, and gives the two looks to vary. */
static HdLook **add_hint(GPtrArray *hints, const HdGrimoire *grimoire, guint n_threads, const char *title,
                         char *text)
{
    HdPlaitHint *hint = g_new(HdPlaitHint, 1);
    *hint = (HdPlaitHint){
        title,
        text,
        {hd_back_matter_sample(grimoire, n_threads), hd_back_matter_sample(grimoire, n_threads)}};
    g_ptr_array_add(hints, hint);
    return hint->looks;
}

static HdThreadLook *last_thread(HdLook *look)
{
    return &look->threads[look->n_threads - 1];
}

static void add_measure_hints(GPtrArray *hints, const HdGrimoire *grimoire)
{
    const HdPlaitRules *plait = &hd_grimoire_rulebook(grimoire)->plait;
    HdLook **looks = NULL;
    if (!plait->strength->stand_in) {
        looks = add_hint(
            hints, grimoire, 1, _("Thickness"),
            g_strdup_printf(_("The thicker a thread, the greater its %s."), hd_tr(plait->strength->label)));
        last_thread(looks[0])->thickness = 0;
        last_thread(looks[1])->thickness = 1;
    }
    if (plait->skill) {
        looks = add_hint(
            hints, grimoire, 2, _("Strands"),
            g_strdup_printf(_("More and finer strands mean higher %s."), hd_tr(plait->skill->label)));
        last_thread(looks[1])->strands = 4;
    }
    if (plait->area) {
        looks = add_hint(
            hints, grimoire, 2, _("Size"),
            g_strdup_printf(_("On screen, a wider plait has a greater %s. In print, each fills its frame."),
                            hd_tr(plait->area->label)));
        looks[0]->size = 0;
        looks[1]->size = 1;
    }
    if (plait->knots) {
        looks = add_hint(
            hints, grimoire, 2, _("Knots"),
            g_strdup_printf(_("Each knot tied on the plait is one of its %s."), hd_tr(plait->knots->label)));
        g_strfreev(looks[1]->knots);
        looks[1]->knots = g_strdupv((char *[]){(char *)"", (char *)"", NULL});
    }
}

GPtrArray *hd_back_matter_hints(const HdGrimoire *grimoire)
{
    GPtrArray *hints = g_ptr_array_new_with_free_func((GDestroyNotify)hint_free);
    add_measure_hints(hints, grimoire);

    const HdField *form = hd_grimoire_rulebook(grimoire)->plait.form;
    HdLook **looks = add_hint(hints, grimoire, form ? 1 : 2, _("Outline"),
                              g_strdup(_("The plait follows the shape that the weave takes.")));
    for (guint i = 0; i < 2; i++) {
        if (form)
            looks[i]->outline = form->choices->options[i * (form->choices->n_options - 1)].outline;
        else
            looks[i]->shape = g_strdup(i == 0 ? "blade" : "dome");
    }

    looks = add_hint(hints, grimoire, 2, _("Core and sheath"),
                     g_strdup(_("A knot at the heart is the weave’s core. A band around it is a sheath.")));
    last_thread(looks[0])->role = HD_ROLE_CORE;
    last_thread(looks[1])->role = HD_ROLE_SHEATH;

    looks = add_hint(hints, grimoire, 2, _("Loops and fraying"),
                     g_strdup(_("A loop hung from the plait is a trigger. A frayed thread is more than the "
                                "caster can manage.")));
    last_thread(looks[0])->role = HD_ROLE_TRIGGER;
    last_thread(looks[1])->frayed = TRUE;
    return hints;
}

static void add_house_rules(GPtrArray *passages, const HdOrder *order)
{
    const HdFields *fields = &hd_grimoire_rulebook(order->grimoire)->fields[HD_OWNER_HOUSE];
    const double *values = hd_grimoire_house_rules(order->grimoire);
    gboolean veiled = hd_order_hides_numbers(order), any = FALSE;
    HdPassage *passage = hd_passage_new(_("House rules"));
    for (guint i = 0; i < fields->n; i++) {
        const HdField *field = fields->at[i];
        double value = values[field->slot];
        if (isnan(value) || value == field->fallback)
            continue;
        any = TRUE;
        g_autofree char *now = hd_field_show(field, value);
        g_autofree char *was = isnan(field->fallback) ? NULL : hd_field_show(field, field->fallback);
        g_autofree char *text = veiled && field->kind == HD_KIND_NUMBER ? g_strdup(_("Changed."))
                                : was ? g_strdup_printf(_("%s, where the rulebook has %s."), now, was)
                                      : g_strdup(now);
        g_autofree char *label =
            hd_field_ref_label(hd_grimoire_rulebook(order->grimoire), (HdFieldRef){field});
        g_autofree char *shown = hd_hidden_numbers_strip(order->grimoire, label);
        if (shown)
            hd_passage_add_text(passage, shown, text);
    }
    hd_passage_add_text(passage, NULL,
                        !any     ? _("None: this grimoire keeps to the rulebook.")
                        : veiled ? _("The GM has the figures.")
                                 : _("A figure that these bear on is marked with a dagger (†)."));
    g_ptr_array_add(passages, passage);
}

GPtrArray *hd_back_matter_rules(const HdOrder *order)
{
    const GPtrArray *references = hd_grimoire_rulebook(order->grimoire)->references;
    GPtrArray *passages = hd_passages_new();
    for (guint i = 0; i < references->len; i++) {
        const HdReference *reference = references->pdata[i];
        g_autofree char *whole = reference->summary ? hd_reference_text(order->grimoire, reference) : NULL;
        g_autofree char *text = hd_hidden_numbers_strip(order->grimoire, whole);
        if (!text)
            continue;
        HdPassage *passage = hd_passage_new(hd_tr(reference->label));
        hd_passage_add_text(passage, NULL, text);
        g_ptr_array_add(passages, passage);
    }
    add_house_rules(passages, order);
    return passages;
}
