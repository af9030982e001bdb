#include "rulebook.h"

#include <glib/gi18n-lib.h>

#include "loader.h"

typedef struct {
    const char *element;
    void (*load)(HdLoader *loader, const xmlNode *node);
} Part;

static void load_about(HdLoader *loader, const xmlNode *node)
{
    hd_loader_allow(loader, node, "", "");
    loader->book->about = hd_loader_need(loader, node, NULL);
}

static void load_allies(HdLoader *loader, const xmlNode *node)
{
    hd_loader_allow(loader, node, "label help", "");
    loader->book->allies_label = hd_loader_need(loader, node, "label");
    loader->book->allies_help = hd_loader_get(loader, node, "help");
}

/* Loads those of the root's children that `parts` lists, in the file's order. */
static void load_parts(HdLoader *loader, const xmlNode *root, const Part *parts)
{
    HD_FOR_CHILDREN (loader, node, root)
        for (const Part *part = parts; part->element; part++)
            if (hd_xml_is(node, part->element))
                part->load(loader, node);
}

static void load_heading(HdLoader *loader, const xmlNode *root)
{
    HdRulebook *book = loader->book;
    if (!hd_xml_is(root, "rulebook")) {
        hd_loader_fail(loader, root, _("this is a <%s>, but a rulebook begins with <rulebook>"), root->name);
        return;
    }
    double version = hd_loader_number(loader, root, "version", NAN);
    if (version > HD_RULEBOOK_VERSION)
        hd_fail_at(&loader->error, HD_ERROR_NEWER, loader->program->file, hd_xml_line(root),
                   _("this rulebook is in format version %.0f; this Heddle reads version %d, so it needs a "
                     "newer one"),
                   version, HD_RULEBOOK_VERSION);
    else if (version != HD_RULEBOOK_VERSION)
        hd_loader_fail(loader, root, _("version must be %d"), HD_RULEBOOK_VERSION);
    hd_loader_allow(
        loader, root, "version id name game credit hides-numbers",
        "about element choices table fields list allies function figure roll outcome required blocker "
        "advice carry rest hold drop wording sentence plait panel ruling reference combination lesson "
        "example "
        "casters renamed answer term");
    book->id = hd_loader_id(loader, root, FALSE);
    book->name = hd_loader_need(loader, root, "name");
    book->game = hd_loader_get(loader, root, "game");
    book->credit = hd_loader_get(loader, root, "credit");
    book->hides_numbers = hd_loader_flag(loader, root, "hides-numbers");
    book->game = book->game ? book->game : "";
    book->credit = book->credit ? book->credit : "";
    book->about = "";
    g_autofree char *casters = g_strdup_printf(
        "<grimoire version=\"1\" system=\"%s\"><caster name=\"Caster\"/></grimoire>", book->id);
    book->casters = hd_program_string(loader->program, casters);
}

/* Everything that has a name is declared before any formula is checked, so parts may come in any order. */
static void load_names(HdLoader *loader, const xmlNode *root)
{
    hd_load_tones(loader);
    hd_load_elements(loader, root);
    loader->book->outcomes = hd_load_options(loader, root, "outcomes", "outcome");
    load_parts(loader, root,
               (const Part[]){{"choices", hd_load_choices}, {"table", hd_load_choices}, {NULL}});
    hd_load_renames(loader, root, FALSE);
    load_parts(loader, root, (const Part[]){{"fields", hd_load_fields}, {"list", hd_load_list}, {NULL}});
    for (guint owner = 0; owner < HD_OWNER_ITEM; owner++)
        loader->book->fields[owner] = loader->program->fields[owner] =
            (HdFields){loader->fields[owner]->len, (HdField **)loader->fields[owner]->pdata};
    hd_load_renames(loader, root, TRUE);
    load_parts(
        loader, root,
        (const Part[]){
            {"figure", hd_load_figure}, {"roll", hd_load_figure}, {"function", hd_load_function}, {NULL}});
    hd_load_shapes_and_roles(loader);
    if (!loader->error)
        hd_load_outcomes(loader, root);
    hd_load_blocked(loader, root);
}

static void load_rules(HdLoader *loader, const xmlNode *root)
{
    static const Part parts[] = {{"about", load_about},
                                 {"allies", load_allies},
                                 {"figure", hd_load_figure_notes},
                                 {"roll", hd_load_figure_notes},
                                 {"required", hd_load_required},
                                 {"blocker", hd_load_note},
                                 {"advice", hd_load_note},
                                 {"carry", hd_load_carry},
                                 {"rest", hd_load_carry},
                                 {"hold", hd_load_carry},
                                 {"drop", hd_load_drop},
                                 {"sentence", hd_load_sentence},
                                 {"panel", hd_load_panel},
                                 {"answer", hd_load_answer},
                                 {"term", hd_load_term},
                                 {"ruling", hd_load_ruling},
                                 {"reference", hd_load_reference},
                                 {"combination", hd_load_combination},
                                 {"lesson", hd_load_lesson},
                                 {"example", hd_load_example},
                                 {"casters", hd_load_casters},
                                 {NULL}};
    hd_load_check_definitions(loader, root);
    load_parts(loader, root, (const Part[]){{"plait", hd_load_plait}, {NULL}});
    if (!loader->book->plait.strength && loader->faults->errors->len == 0)
        hd_loader_fail(loader, root, _("<%s> needs at least one <%s>"), root->name, "plait");
    if (loader->book->plait.strength) {
        load_parts(loader, root, (const Part[]){{"wording", hd_load_wording}, {NULL}});
        load_parts(loader, root, parts);
    }
    if (loader->faults->errors->len > 0)
        return;
    if (!loader->error)
        hd_load_finish_panels(loader);
    if (!loader->error)
        hd_load_queries(loader);
    if (!loader->error)
        hd_program_finish(loader->program, &loader->error);
}

static HdRulebook *rulebook_new(const char *name)
{
    HdProgram *program = hd_program_new(name);
    HdRulebook *book = g_atomic_rc_box_new0(HdRulebook);
    *book = (HdRulebook){.lists = hd_program_pointers(program),
                         .tables = hd_program_pointers(program),
                         .figures = hd_program_pointers(program),
                         .rulings = hd_program_pointers(program),
                         .references = hd_program_pointers(program),
                         .combinations = hd_program_pointers(program),
                         .terms = hd_program_pointers(program),
                         .lessons = hd_program_pointers(program),
                         .program = program,
                         .rules = hd_program_new0(program, HdRules, 1)};
    *book->rules = (HdRules){.blockers = hd_program_array(program, sizeof(HdNoteRule)),
                             .advice = hd_program_array(program, sizeof(HdNoteRule)),
                             .required = hd_program_array(program, sizeof(HdRequiredRule)),
                             .carries = hd_program_array(program, sizeof(HdCarry)),
                             .rests = hd_program_array(program, sizeof(HdCarry)),
                             .holds = hd_program_array(program, sizeof(HdCarry)),
                             .drops = hd_program_array(program, sizeof(HdDropRule)),
                             .panels = hd_program_array(program, sizeof(HdPanelRule)),
                             .answers = hd_program_array(program, sizeof(HdAnswerRule)),
                             .examples = hd_program_array(program, sizeof(HdExample)),
                             .inner = hd_program_array(program, sizeof(HdInnerGrimoire))};
    return book;
}

/* Takes the element at fault out of the tree, so that the next try gets further. Whatever then fails for the
 * want of it, as its parent may, is an echo: `psvi` marks that parent. FALSE if there is no going on. */
static gboolean take_out_culprit(HdLoader *loader, xmlNode *root, HdFaults *faults)
{
    xmlNode *culprit = (xmlNode *)loader->culprit;
    if (culprit && culprit->psvi == faults && (culprit == root || !xmlFirstElementChild(culprit)))
        g_clear_error(&loader->error);
    else
        hd_faults_add(faults, g_steal_pointer(&loader->error));
    if (!culprit || culprit == root || faults->stopped)
        return FALSE;
    for (const xmlNode *node = culprit; node; node = hd_xml_next(node, culprit))
        hd_faults_lose(faults, hd_xml_get(node, "id"));
    culprit->parent->psvi = faults;
    xmlUnlinkNode(culprit);
    xmlFreeNode(culprit);
    return TRUE;
}

HdRulebook *hd_load_tree(xmlNode *root, const char *name, HdFaults *faults)
{
    /* Each try goes through the whole tree, so a huge one gets few. */
    enum { MOST_TRIES = 200, MOST_PARTS_TRIED = 200000 };
    gulong tries = CLAMP(MOST_PARTS_TRIED / (xmlChildElementCount(root) + 1), 1, MOST_TRIES);
    for (; tries > 0; tries--) {
        g_autoptr(HdRulebook) book = rulebook_new(name);
        HdLoader loader = {.book = book,
                           .program = book->program,
                           .rules = book->rules,
                           .all_fields = hd_program_pointers(book->program)};
        for (guint owner = 0; owner < HD_OWNER_ITEM; owner++)
            loader.fields[owner] = hd_program_pointers(book->program);

        load_heading(&loader, root);
        if (!loader.error)
            load_names(&loader, root);
        if (!loader.error) {
            loader.faults = faults;
            load_rules(&loader, root);
            if (loader.error)
                hd_faults_add(faults, loader.error);
            return g_steal_pointer(&book);
        }
        if (!take_out_culprit(&loader, root, faults))
            break;
    }
    return NULL;
}

HdRulebook *hd_rulebook_ref(HdRulebook *rulebook)
{
    return g_atomic_rc_box_acquire(rulebook);
}

static void rulebook_clear(gpointer data)
{
    HdRulebook *book = data;
    g_clear_object(&book->file);
    g_bytes_unref(book->source);
    g_bytes_unref(book->stored);
    g_clear_pointer(&book->parent, hd_rulebook_unref);
    hd_program_free(book->program);
}

void hd_rulebook_unref(HdRulebook *rulebook)
{
    g_atomic_rc_box_release_full(rulebook, rulebook_clear);
}

const HdFigure *hd_rulebook_figure(const HdRulebook *rulebook, const char *id)
{
    return g_hash_table_lookup(rulebook->program->figures, id);
}

const HdCombination *hd_rulebook_combination(const HdRulebook *rulebook, guint32 elements,
                                             const HdOption *form)
{
    for (guint i = 0; i < rulebook->combinations->len; i++) {
        const HdCombination *combination = rulebook->combinations->pdata[i];
        if (combination->elements == elements && combination->form == form)
            return combination;
    }
    return NULL;
}
