#include "completion.h"

#include <glib/gi18n-lib.h>

#include "dice.h"
#include "faults.h"
#include "part-forms.h"

static const struct {
    const char *holder; /* NULL for a word that stands alone */
    const char *text, *label;
} language[] = {
    {NULL, "weave.", N_("A field of the weave")},
    {NULL, "caster.", N_("A field of the caster")},
    {NULL, "scene.", N_("A field of the scene")},
    {NULL, "house.", N_("A house rule")},
    {NULL, "threads", N_("The weave’s threads")},
    {NULL, "allies", N_("The caster’s allies")},
    {NULL, "outcome", N_("How the cast ends")},
    {NULL, "success", N_("Whether it succeeds")},
    {NULL, "blocked", N_("Whether it cannot be cast")},
    {NULL, "known", N_("Whether the caster knows it")},
    {NULL, "sum(t in threads: ", N_("Add up")},
    {NULL, "count(threads)", N_("How many")},
    {NULL, "any(t in threads: ", N_("Whether it holds for one")},
    {NULL, "all(t in threads: ", N_("Whether it holds for each")},
    {NULL, "has(threads, '", N_("Whether the weave has an element")},
    {NULL, "min(", N_("The lowest")},
    {NULL, "max(", N_("The highest")},
    {NULL, "clamp(", N_("Keep between two numbers")},
    {NULL, "floor(", N_("Round down")},
    {NULL, "ceil(", N_("Round up")},
    {NULL, "round(", N_("Round to the nearest")},
    {NULL, "abs(", N_("Without its sign")},
    {NULL, "pow(", N_("To a power")},
    {NULL, "sqrt(", N_("Square root")},
    {NULL, "mod(", N_("Remainder")},
    {NULL, "chance(", N_("How likely it is")},
    {NULL, "mean(", N_("On average")},
    {NULL, "dice(", N_("How many dice, and their sides")},
    {"weave", "shape", N_("Shape")},
    {"thread", "element", N_("Element")},
    {"thread", "group", N_("Its element’s group")},
    {"thread", "role", N_("Role")},
    {"caster", "leads", N_("Whether they lead")},
    {"dice", "total", N_("Total")},
    {"dice", "hits", N_("Hits")},
    {"dice", "ones", N_("How many ones")},
    {"dice", "highest", N_("The highest")},
    {"dice", "lowest", N_("The lowest")},
    {"dice", "largest_set", N_("The most dice alike")},
    {"dice", "count", N_("How many")},
    {"dice", "showing(", N_("How many show a face")},
};

typedef struct {
    GArray *found;
    const char *begun;
} Gathering;

static void completion_clear(gpointer data)
{
    HdCompletion *completion = data;
    g_free(completion->text);
    g_free(completion->label);
}

static void add(Gathering *gathering, const char *text, const char *end, const char *label)
{
    if (text && g_str_has_prefix(text, gathering->begun))
        g_array_append_val(gathering->found, ((HdCompletion){g_strconcat(text, end, NULL), g_strdup(label)}));
}

/* Frees `parts`. */
static void add_parts(Gathering *gathering, GPtrArray *parts, const char *end, const xmlNode *but)
{
    for (guint i = 0; i < parts->len; i++) {
        g_autofree char *title = hd_part_title(parts->pdata[i]);
        if (parts->pdata[i] != but)
            add(gathering, hd_xml_get(parts->pdata[i], "id"), end, title);
    }
    g_ptr_array_unref(parts);
}

/* A field is found by its own name too, as one may not know whose it is. */
static void add_fields_by_name(Gathering *gathering, const xmlNode *root)
{
    static const char *const owners[] = {"weave", "caster", "scene", "house"};
    for (guint i = 0; *gathering->begun && i < G_N_ELEMENTS(owners); i++) {
        g_autoptr(GPtrArray) fields = hd_part_children(root, HD_FIELD_KINDS, owners[i]);
        for (guint j = 0; j < fields->len; j++)
            if (g_str_has_prefix(hd_xml_get(fields->pdata[j], "id"), gathering->begun))
                g_array_append_val(gathering->found, ((HdCompletion){hd_part_written(fields->pdata[j]),
                                                                     hd_part_title(fields->pdata[j])}));
    }
}

static void add_names(Gathering *gathering, const xmlNode *part, const char *typed)
{
    const xmlNode *root = hd_part_root(part);
    g_autoptr(GPtrArray) variables = hd_variables_of(part, typed);
    for (guint i = 0; i < variables->len; i++)
        add(gathering, variables->pdata[i], "", "");
    add_parts(gathering, hd_part_children(root, "figure roll choices table list", NULL), "", part);
    add_parts(gathering, hd_part_children(root, "function wording", NULL), "(", part);
    add_fields_by_name(gathering, root);
    for (HdDiceOp op = 0; hd_xml_is(part, "roll") && strstr(typed, "),") && op < HD_N_DICE_OPS; op++)
        add(gathering, hd_dice_rules[op].phrase, "", "");
}

static void add_members(Gathering *gathering, const xmlNode *root, const char *holder)
{
    add_parts(gathering, hd_part_children(root, HD_FIELD_KINDS, holder), "", NULL);
    add_parts(gathering, hd_part_children(hd_part_child(root, "table", holder), "column", NULL), "", NULL);
    HD_EACH_CHILD(figure, g_str_equal(holder, "caster") ? root : NULL)
    if (hd_part_is(figure, "figure roll") && hd_xml_get(figure, "for"))
        add(gathering, hd_xml_get(figure, "id"), "", hd_tr(hd_xml_get(figure, "label")));
}

GArray *hd_completions_new(const xmlNode *part, const char *typed, gsize *word)
{
    guint quotes = 0;
    for (*word = strlen(typed); *word > 0 && hd_is_name_character(typed[*word - 1]);)
        --*word;
    for (const char *c = typed; *c; c++)
        quotes += *c == '\'';
    Gathering gathering = {g_array_new(FALSE, FALSE, sizeof(HdCompletion)), typed + *word};
    g_array_set_clear_func(gathering.found, completion_clear);

    const xmlNode *root = hd_part_root(part);
    gboolean dotted = *word > 0 && typed[*word - 1] == '.', quoted = *word > 0 && typed[*word - 1] == '\'';
    const char *holder = dotted || quoted ? hd_holder_at(part, typed, *word - 1) : NULL;
    if (quoted && quotes % 2)
        add_parts(&gathering, hd_part_options(root, holder ? holder : "elements"), "'", NULL);
    else if (dotted && holder)
        add_members(&gathering, root, holder);
    else if (!dotted && !quoted)
        add_names(&gathering, part, typed);
    for (guint i = 0; !quoted && dotted == (holder != NULL) && i < G_N_ELEMENTS(language); i++)
        if (g_strcmp0(language[i].holder, holder) == 0)
            add(&gathering, language[i].text, "", _(language[i].label));
    return gathering.found;
}

void hd_fault_find(const char *text, const GError *error, gsize *start, gsize *end)
{
    g_autofree char *subject = hd_fault_subject(hd_error_place(error));
    const char *found = subject ? hd_find_word(text, subject) : NULL;
    if (found) {
        *start = (gsize)(found - text);
        *end = *start + strlen(subject);
        return;
    }
    for (*end = strlen(text); *end > 0 && g_ascii_isspace(text[*end - 1]);)
        --*end;
    for (*start = *end; *start > 0 && !g_ascii_isspace(text[*start - 1]);)
        --*start;
}
