#include "new-system.h"

#include <glib/gi18n-lib.h>

#include "beginnings.h"
#include "part-edits.h"
#include "setup.h"
#include "textures.h"

const HdCostRecipe hd_cost_recipes[] = {
    {N_("The threads’ strengths, plus the area"), "weave.area + sum(t in threads: t.strength)"},
    {N_("The threads’ strengths, times the area"), "(1 + weave.area) * sum(t in threads: t.strength)"},
    {N_("The strongest thread, plus 1 for each other"),
     "weave.area + max(t in threads: t.strength) + count(threads) - 1"},
    {N_("Each strength squared, plus the area"), "weave.area + sum(t in threads: t.strength * t.strength)"},
    {NULL},
};

G_GNUC_PRINTF(2, 3) static void put(GString *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_autoptr(GString) plain = g_string_new(line);
    g_string_replace(plain, "&apos;", "'", 0);
    g_string_replace(plain, " &gt;", " >", 0);
    g_string_append_printf(text, "%s\n", plain->str);
}

static char *tidy(const char *typed)
{
    char *text = g_strdup(typed);
    for (char *c = text; *c; c++)
        if (g_ascii_iscntrl(*c))
            *c = ' ';
    return g_strstrip(text);
}

static void put_element(GString *text, GPtrArray *ids, const char *label, const char *group)
{
    g_autofree char *stem = hd_id_from_name(label, "element");
    char *id = g_strdup(stem);
    for (guint n = 2; g_ptr_array_find_with_equal_func(ids, id, g_str_equal, NULL); n++) {
        g_free(id);
        id = g_strdup_printf("%s_%u", stem, n);
    }
    g_string_append(text, "  <element");
    hd_markup_append_attribute(text, "id", id);
    hd_markup_append_attribute(text, "label", label);
    hd_markup_append_attribute(text, "colour",
                               hd_element_colours[ids->len % g_strv_length((GStrv)hd_element_colours)]);
    hd_markup_append_attribute(text, "texture", hd_texture_ids[1 + ids->len % (HD_N_TEXTURES - 1)]);
    if (group)
        hd_markup_append_attribute(text, "group", group);
    g_string_append(text, "/>\n");
    g_ptr_array_add(ids, id);
}

/* Gives how many there are, and adds each group to `groups`. */
static guint put_elements(GString *text, const char *typed, GPtrArray *groups)
{
    g_autoptr(GPtrArray) ids = g_ptr_array_new_with_free_func(g_free);
    g_auto(GStrv) lines = g_strsplit_set(typed, "\n;", -1);
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) halves = g_strsplit(*line, ":", 2);
        gboolean grouped = halves[0] && halves[1];
        g_autofree char *group = grouped ? tidy(g_strdelimit(halves[0], "\"{}", ' ')) : NULL;
        g_auto(GStrv) labels = g_strsplit(grouped ? halves[1] : *line, ",", -1);
        guint before = ids->len;
        for (char **typed_label = labels; *typed_label && ids->len <= HD_MAX_ELEMENTS; typed_label++) {
            g_autofree char *label = tidy(*typed_label);
            if (*label)
                put_element(text, ids, label, group && *group ? group : NULL);
        }
        if (group && *group && ids->len > before &&
            !g_ptr_array_find_with_equal_func(groups, group, g_str_equal, NULL))
            g_ptr_array_add(groups, g_steal_pointer(&group));
    }
    return ids->len;
}

static void put_fields(GString *text, const HdSystemAnswers *answers, const char *pool, const char *pool_id)
{
    put(text,
        "\n  <fields of=\"thread\">\n    <number id=\"strength\" label=\"%s\" min=\"1\" max=\"3\" "
        "lever=\"lower\"/>\n  </fields>",
        _("Strength"));
    put(text,
        "  <fields of=\"weave\">\n    <number id=\"area\" label=\"%s\" min=\"0\" max=\"3\" "
        "lever=\"lower\"/>\n  </fields>",
        _("Area"));
    put(text,
        "  <fields of=\"caster\">\n    <number id=\"skill\" label=\"%s\" min=\"1\" max=\"5\" default=\"3\" "
        "lever=\"raise\"/>",
        _("Skill"));
    put(text,
        "    <number id=\"%s\" label=\"%s\" min=\"0\" max=\"20\" default=\"10\" gauge=\"true\" "
        "condition=\"true\"/>\n  </fields>",
        pool_id, pool);
    put(text,
        "  <fields of=\"house\">\n    <number id=\"base\" label=\"%s\" min=\"0\" max=\"%d\" "
        "default=\"%d\"/>\n  </fields>",
        _("Base difficulty"), MAX(10, 2 * answers->dice->base), answers->dice->base);
}

static void put_cast(GString *text, const HdSystemAnswers *answers, const char *pool, const char *pool_id)
{
    g_autofree char *target = hd_dice_recipe_fill(answers->dice->target, "caster.skill");
    g_autofree char *roll = hd_dice_recipe_fill(answers->dice->roll, "caster.skill");
    /* Translators: %s is what casting is paid with, such as Mana */
    g_autofree char *spent = g_strdup_printf(_("%s spent"), pool),
                    *lacking = g_strdup_printf(_("Not enough %s"), pool);
    put(text, "\n  <figure id=\"cost\" label=\"%s\">%s</figure>", _("Cost"), answers->cost->formula);
    put(text, "  <figure id=\"target\" label=\"%s\" public=\"true\">%s</figure>", _("Target"), target);
    put(text, "  <roll id=\"roll\" label=\"%s\">%s</roll>", _("Casting roll"), roll);
    put(text, "\n  <outcome id=\"works\" label=\"%s\" success=\"true\" when=\"%s\"/>", _("It works"),
        answers->dice->success);
    put(text, "  <outcome id=\"fails\" label=\"%s\"/>", _("It fails"));
    put(text, "\n  <figure id=\"drain\" label=\"%s\">if success then cost else ceil(cost / 2)</figure>",
        spent);
    put(text, "  <carry field=\"caster.%s\">caster.%s - drain</carry>\n  <rest field=\"caster.%s\"/>",
        pool_id, pool_id, pool_id);
    put(text, "\n  <required for=\"t in threads\" have=\"caster.skill\" most=\"5\">t.strength</required>");
    put(text, "  <blocker id=\"skill\" for=\"t in threads\" when=\"t.strength > caster.skill\">%s</blocker>",
        _("{t.element} at {t.strength} is beyond this caster"));
    put(text, "  <blocker id=\"pool\" when=\"cost > caster.%s\">%s</blocker>", pool_id, lacking);
}

static char *pool_id_for(const char *pool)
{
    g_autofree char *id = hd_id_from_name(pool, "points");
    return g_strdup(
        hd_words_have("skill name id element caster scene count weave shape role meaning player leads", id)
            ? "points"
            : id);
}

HdGrimoire *hd_new_system(const HdSystemAnswers *answers, GFile *file, GError **error)
{
    g_autofree char *name = tidy(answers->name), *pool = g_strdelimit(tidy(answers->pool), "{}", ' ');
    g_autofree char *pool_id = pool_id_for(*pool ? pool : _("Mana"));
    g_autofree char *file_name = g_file_get_basename(file),
                    *id = g_strndup(file_name, strcspn(file_name, "."));
    g_autoptr(GPtrArray) groups = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) text = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    put(text, "<rulebook version=\"%d\" id=\"%s\" name=\"%s\">", HD_RULEBOOK_VERSION, id, name);
    guint n = put_elements(text, answers->elements, groups);
    if (!*name || n == 0 || n > HD_MAX_ELEMENTS) {
        g_autofree char *range = g_strdup_printf(_("Name from 1 to %d elements"), HD_MAX_ELEMENTS);
        g_set_error_literal(error, HD_ERROR, HD_ERROR_INVALID, *name ? range : _("The system needs a name"));
        return NULL;
    }
    put_fields(text, answers, *pool ? pool : _("Mana"), pool_id);
    put_cast(text, answers, *pool ? pool : _("Mana"), pool_id);
    for (guint i = 0; groups->len > 1 && i < groups->len; i++) {
        g_autofree char *says = g_strdup_printf(_("Needs one of the %s"), (const char *)groups->pdata[i]);
        put(text,
            "  <blocker id=\"group_%u\" when=\"not any(t in threads: t.group = "
            "&quot;%s&quot;)\">%s</blocker>",
            i + 1, (const char *)groups->pdata[i], says);
    }
    put(text, "\n  <plait strength=\"strength\" area=\"area\" strained=\"cost > caster.%s\"/>", pool_id);
    put(text, "  <casters>\n    <caster name=\"%s\"/>\n  </casters>\n</rulebook>", _("Apprentice"));

    g_autoptr(GBytes) bytes = g_bytes_new(text->str, text->len);
    g_autofree char *path = g_file_get_parse_name(file);
    g_autoptr(GPtrArray) errors = hd_errors_new();
    g_autoptr(HdRulebook) rulebook = hd_rulebook_read(bytes, path, file, errors);
    if (!rulebook)
        hd_errors_join(errors, error);
    return rulebook ? hd_beginning_sample(rulebook) : NULL;
}

HdGrimoire *hd_beginning_sample(HdRulebook *rulebook)
{
    enum { UNGROUPED = 2, MOST = 4 };
    g_autoptr(HdGrimoire) fresh = hd_beginning_fresh(rulebook);
    g_autoptr(HdSetup) setup = hd_setup_new(fresh, hd_grimoire_weave(fresh, 0), NULL, NULL);
    const HdOption *elements = rulebook->elements->options;
    guint room = MIN(hd_setup_max_threads(setup), MOST);
    for (guint i = 0; i < rulebook->elements->n_options && room > 0; i++) {
        if (elements[i].group ? i > 0 && g_strcmp0(elements[i].group, elements[i - 1].group) == 0
                              : i >= UNGROUPED)
            continue;
        hd_setup_set(setup, (HdFieldRef){rulebook->plait.strength, i}, HD_UNSET);
        room--;
    }
    HdWeave *weave = hd_setup_change_weave(setup);
    g_free(weave->name);
    weave->name = g_strdup(_("First Weave"));
    return hd_setup_commit(setup);
}
