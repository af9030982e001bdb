/* A reading as JSON. Its keys are a promise to scripts: add to them, but never change one. */
#include "format.h"
#include "json.h"
#include "odds.h"
#include "sentence.h"

static void add_spread(JsonObject *object, const char *name, const HdSpread *spread)
{
    if (spread->n == 1) {
        hd_json_add_number(object, name, spread->at[0].value);
        return;
    }
    JsonObject *figure = hd_json_add_object(object, name);
    hd_json_add_number(figure, "mean", spread->mean);
    JsonObject *distribution = hd_json_add_object(figure, "distribution");
    for (guint i = 0; i < spread->n; i++) {
        g_autofree char *key = hd_format_plain(spread->at[i].value);
        /* Values that differ only by rounding in their last bit share a key. */
        double before = json_object_get_double_member_with_default(distribution, key, 0);
        json_object_set_double_member(distribution, key, before + spread->at[i].chance);
    }
}

static void add_list(JsonObject *object, const char *name, const double *values, guint n)
{
    JsonArray *array = hd_json_add_array(object, name);
    for (guint i = 0; i < n; i++)
        json_array_add_double_element(array, values[i]);
}

static void add_odds(JsonObject *object, const HdReading *reading, const HdScene *scene)
{
    const HdChoices *all = reading->rulebook->outcomes;
    JsonObject *outcomes = hd_json_add_object(object, "outcomes");
    for (guint i = 0; i < all->n_options; i++) {
        double chance = hd_spread_chance(&reading->outcomes, all->options[i].value);
        if (chance > 0)
            json_object_set_double_member(outcomes, all->options[i].id, chance);
    }
    add_spread(object, "drain", &reading->drain);
    JsonObject *figures = hd_json_add_object(object, "figures");
    for (guint i = 0; i < reading->n_figures; i++)
        add_spread(figures, reading->figures[i].figure->id, &reading->figures[i].spread);

    JsonArray *allies = reading->n_allies ? hd_json_add_array(object, "allies") : NULL;
    for (guint i = 0; i < reading->n_allies; i++) {
        JsonObject *ally = json_object_new();
        json_object_set_int_member(ally, "count", g_array_index(scene->allies, HdAlly, i).count);
        add_spread(ally, "drain", &reading->allies[i]);
        json_array_add_object_element(allies, ally);
    }
}

char *hd_odds_json(const HdOddsReport *odds)
{
    const HdReading *reading = odds->reading;
    g_autoptr(JsonObject) object = hd_json_cast_new(odds->setup, reading);
    hd_json_add_number(object, "cost", reading->cost);
    JsonObject *required = hd_json_add_object(object, "required");
    for (guint i = 0; i < reading->n_required; i++)
        hd_json_add_number(required, reading->required[i].id, reading->required[i].need);
    g_autofree char *does = hd_sentence_text(odds->setup, HD_SENTENCE_UNTRANSLATED);
    json_object_set_string_member(object, "does", does);
    if (reading->no_odds) {
        json_object_set_string_member(object, "no_odds", reading->no_odds);
        return hd_json_text(object, FALSE);
    }
    json_object_set_double_member(object, "success", reading->success);
    if (!reading->n_blockers)
        add_odds(object, reading, odds->setup->scene);
    if (odds->endurance) {
        add_list(object, "standing", odds->endurance->standing, odds->endurance->casts);
        add_list(object, "successes", odds->endurance->successes, odds->endurance->casts);
    }
    return hd_json_text(object, FALSE);
}
