/* Weaves are nearly all of a large file, and a tree of them is many times their size. So each is read as soon
 * as it has been parsed, and its part of the tree is freed. A second pass reads everything else. */
#include "reader.h"

#include <glib/gi18n-lib.h>

#include "carrying.h"
#include "ranges.h"
#include "shelf.h"
#include "source-element.h"

typedef struct {
    HdSource *source;
    GFile *folder;       /* where a rulebook may be; may be NULL */
    HdRulebook *given;   /* in place of the one that the file names; may be NULL */
    GFile *file;         /* that the bytes are from; may be NULL */
    gboolean strict;     /* records may not need mending */
    gboolean for_window; /* a broken rulebook gives way to its last good version */
    guint counts[HD_N_RECORD_LISTS];
} FirstPass;

static void check_version(HdSource *source, const xmlNode *root)
{
    static const HdField version = {.id = "version", .min = 1, .max = G_MAXDOUBLE, .step = 0.01};
    const char *text = hd_xml_get(root, "version");
    double number = 1;
    if (!hd_xml_is(root, "grimoire") || (root->ns && root->ns->prefix))
        hd_source_fail(source, root, HD_ERROR_INVALID,
                       _("this is not a grimoire: it begins with <%s>, not <grimoire>"), root->name);
    else if (text && !hd_field_parse(&version, text, &number, NULL))
        hd_source_fail(source, root, HD_ERROR_INVALID, _("version must be %d"), HD_GRIMOIRE_VERSION);
    else if (number > HD_GRIMOIRE_VERSION)
        hd_source_fail(
            source, root, HD_ERROR_NEWER,
            _("this grimoire is in a newer format (version %.0f) than this Heddle reads (version %d); "
              "update Heddle to open it"),
            ceil(number), HD_GRIMOIRE_VERSION);
    else
        source->version = (guint)number;
}

char *hd_system_id(const char *typed)
{
    return g_strdelimit(g_ascii_strdown(typed, -1), " ", '-');
}

static HdRulebook *find_rulebook(const FirstPass *pass, const xmlNode *root)
{
    HdSource *source = pass->source;
    g_autofree char *typed = hd_source_name(source, root, hd_xml_get(root, "system"));
    if (!typed) {
        g_auto(GStrv) ids = hd_shelf_list();
        g_autofree char *all = g_strjoinv(", ", ids);
        hd_source_fail(source, root, HD_ERROR_INVALID, _("<grimoire> needs system=\"…\", one of %s"), all);
    }
    if (source->error)
        return NULL;
    g_autoptr(GError) error = NULL;
    g_autofree char *id = hd_system_id(typed);
    HdRulebook *rulebook = hd_shelf_find(id, pass->folder, &error);
    g_autoptr(GFile) broken = rulebook || !pass->for_window ? NULL : hd_shelf_file(id, pass->folder);
    HdRulebook *last_good = broken ? hd_rulebook_last_good(broken) : NULL;
    if (last_good)
        return last_good;
    if (broken) {
        g_autofree char *path = g_file_get_parse_name(broken);
        g_prefix_error(
            &error,
            _("The grimoire is unharmed, but its rulebook cannot be read. Correct %s in a text editor, "
              "or put an earlier copy in its place, and open the grimoire again.\n\n"),
            path);
    }
    if (g_error_matches(error, HD_ERROR, HD_ERROR_NO_RULEBOOK))
        hd_source_fail(source, root, HD_ERROR_NO_RULEBOOK, "%s", error->message);
    else
        source->error = g_steal_pointer(&error);
    return rulebook;
}

/* HD_N_RECORD_LISTS for a node that is no record. */
static HdRecordListKind kind_of(const xmlNode *node)
{
    HdRecordListKind kind = 0;
    while (kind < HD_N_RECORD_LISTS &&
           !(hd_xml_is(node, hd_record_list_elements[kind]) && !(node->ns && node->ns->prefix)))
        kind++;
    return kind;
}

static void gather_senses(GPtrArray *senses, const HdRulebook *rulebook)
{
    const HdFields *fields = &rulebook->fields[HD_OWNER_THREAD];
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < fields->n; i++) {
        for (guint j = 0; j < fields->at[i]->n_meanings; j++) {
            gpointer sense = (gpointer)fields->at[i]->meanings[j].sense;
            if (sense && g_hash_table_add(seen, sense))
                g_ptr_array_add(senses, sense);
        }
    }
    g_ptr_array_add(senses, NULL);
}

/* Whether there is a grimoire to read into, and no error so far. */
static gboolean ensure_grimoire(const FirstPass *pass, xmlNode *root)
{
    HdSource *source = pass->source;
    if (source->grimoire || source->error)
        return !source->error;
    check_version(source, root);
    g_autoptr(HdRulebook) rulebook = pass->given ? hd_rulebook_ref(pass->given) : find_rulebook(pass, root);
    if (source->error)
        return FALSE;
    /* What is kept is written as UTF-8, whatever it came in; with none declared, libxml2 would escape it. */
    if (!root->doc->encoding)
        root->doc->encoding = xmlCharStrdup("UTF-8");
    source->grimoire = hd_grimoire_new(rulebook);
    gather_senses(source->senses, rulebook);
    return TRUE;
}

static void meet_record(FirstPass *pass, xmlNode *node, HdRecordListKind kind)
{
    pass->counts[kind]++;
    if (pass->counts[HD_WEAVES] > HD_MAX_WEAVES)
        hd_source_fail(pass->source, node, HD_ERROR_LIMIT, _("there are too many weaves; the limit is %d"),
                       HD_MAX_WEAVES);
    if (pass->counts[HD_CASTERS] > HD_MAX_CASTERS)
        hd_source_fail(pass->source, node, HD_ERROR_LIMIT, _("there are too many casters; the limit is %d"),
                       HD_MAX_CASTERS);
    hd_source_meet(pass->source, node, kind);
    hd_source_go_on(pass->source);
    hd_defaults_pin(pass->source->defaults, node);
}

static void on_parsed(xmlNode *node, gpointer data)
{
    FirstPass *pass = data;
    HdRecordListKind kind = kind_of(node);
    if (hd_xml_is(node, "defaults") && !pass->source->defaults && ensure_grimoire(pass, node->parent))
        pass->source->defaults = hd_defaults_read(node, pass->source->grimoire->rulebook);
    if (kind != HD_N_RECORD_LISTS && ensure_grimoire(pass, node->parent))
        meet_record(pass, node, kind);
    if (kind != HD_WEAVES)
        return;
    if (!pass->source->error)
        node->psvi = GUINT_TO_POINTER(hd_source_weave(pass->source, node));
    hd_source_go_on(pass->source);
    hd_xml_empty(node);
}

/* A grimoire with no caster or no scene has one with every default, which must be kept from moving too. */
static void add_stand_in(FirstPass *pass, xmlNode *root, HdRecordListKind kind, const char *name)
{
    if (pass->counts[kind] > 0 || !hd_defaults_moved(pass->source->defaults, hd_record_list_elements[kind]))
        return;
    xmlNode *node = xmlNewChild(root, NULL, BAD_CAST hd_record_list_elements[kind], NULL);
    hd_xml_set_line(node, hd_xml_line(root));
    if (name)
        xmlSetProp(node, BAD_CAST "name", BAD_CAST name);
    meet_record(pass, node, kind);
}

static guint id_of_read_weave(HdSource *source, xmlNode *node)
{
    return GPOINTER_TO_UINT(node->psvi);
}

static void warn_of_house_rule(HdSource *source, const xmlNode *node, const char *id)
{
    const HdFields *fields = &source->grimoire->rulebook->fields[HD_OWNER_HOUSE];
    guint n = source->room ? fields->n : 0;
    g_autofree const char **ids = g_new0(const char *, n + 1);
    for (guint i = 0; i < n; i++)
        ids[i] = fields->at[i]->id;
    const char *near = hd_near(id, ids);
    if (near)
        hd_source_warn(source, hd_xml_line(node),
                       _("there is no house rule “%s”, so it is kept but unused; the nearest is “%s”"), id,
                       near);
    else
        hd_source_warn(source, hd_xml_line(node), _("there is no house rule “%s”, so it is kept but unused"),
                       id);
}

static void read_house_rule(HdElement *root, double *rules)
{
    HdSource *source = root->source;
    HdElement element = hd_element_open(source, root->child);
    g_autofree char *id = hd_element_required(&element, "id");
    const HdField *field =
        id ? hd_fields_find(&source->grimoire->rulebook->fields[HD_OWNER_HOUSE], id) : NULL;
    if (!field) {
        g_free(hd_element_name(&element, "value"));
        hd_kept_unref(hd_element_close(&element));
        if (id)
            warn_of_house_rule(source, root->child, id);
        hd_element_keep(root);
        return;
    }
    if (!isnan(rules[field->slot]))
        hd_source_fail(source, root->child, HD_ERROR_INVALID, _("%s is given twice; keep one"), field->id);
    if (!hd_xml_get(root->child, "value"))
        g_free(hd_element_required(&element, "value"));
    rules[field->slot] = hd_element_value(&element, "value", field);
    hd_element_claim(root, field->slot, NULL, hd_element_close(&element));
}

static void read_root(HdSource *source, xmlNode *node)
{
    static const char *const numbers[] = {"shown", "hidden", NULL};
    static guint (*const readers[HD_N_RECORD_LISTS])(HdSource *, xmlNode *) = {
        hd_source_caster,      id_of_read_weave,   hd_source_scene,
        hd_source_handout_set, hd_source_sequence, hd_source_measure};

    HdGrimoire *grimoire = source->grimoire;
    HdElement root = hd_element_open(source, node);
    g_free(hd_element_name(&root, "version"));
    g_free(hd_element_name(&root, "system"));
    grimoire->title = hd_element_name(&root, "title");
    grimoire->hides_numbers = hd_element_word(&root, "numbers", numbers) == 1;

    hd_source_go_on(source);

    gsize size = 0;
    double *rules = g_bytes_unref_to_data(grimoire->house_rules, &size);
    for (; hd_element_next(&root); hd_source_go_on(source)) {
        if (hd_element_at(&root, "defaults") && !hd_element_repeats(&root))
            hd_element_claim(&root, 0, NULL, NULL);
        if (hd_element_at(&root, "house-rule"))
            read_house_rule(&root, rules);
        for (guint kind = 0; kind < HD_N_RECORD_LISTS; kind++)
            if (hd_element_at(&root, hd_record_list_elements[kind]))
                hd_element_claim(&root, readers[kind](source, root.child), NULL, NULL);
    }
    grimoire->house_rules = g_bytes_new_take(rules, size);
    grimoire->kept = hd_element_close(&root);
}

static void check_bounds(HdSource *source, const HdBounded *bounded)
{
    const HdField *field = bounded->ref.field;
    HdFieldState state;
    if (!hd_is_out_of_range(source->grimoire, bounded->id, bounded->ref, bounded->value, &state))
        return;
    g_autofree char *typed = hd_field_write(field, bounded->value);
    g_autofree char *min = hd_field_write(field, state.min);
    g_autofree char *max = hd_field_write(field, state.max);
    g_autofree char *used = hd_field_write(field, state.value);
    hd_source_warn(source, bounded->line, _("%s is %s, but here it runs from %s to %s, so it is read as %s"),
                   field->id, typed, min, max, used);
}

static void hand_over_warnings(HdSource *source, gboolean whole, GPtrArray *warnings)
{
    hd_source_make_room(source);
    for (guint i = 0; whole && i < source->bounded->len; i++)
        check_bounds(source, &g_array_index(source->bounded, HdBounded, i));
    hd_source_tell_warnings(source, warnings);
}

/* In seconds, or 0. */
static guint64 time_of_change(GFile *file)
{
    g_autoptr(GFileInfo) info =
        file ? g_file_query_info(file, G_FILE_ATTRIBUTE_TIME_MODIFIED, G_FILE_QUERY_INFO_NONE, NULL, NULL)
             : NULL;
    return info ? g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_TIME_MODIFIED) : 0;
}

/* Nothing tells what the defaults of such a file were, so all that can be done is to say when they may have
 * moved. Files that were copied together are not quite of an age. */
static void warn_of_lost_defaults(HdSource *source, const xmlNode *root, GFile *file)
{
    enum { COPYING_SECONDS = 60 };
    const HdRulebook *rulebook = source->grimoire->rulebook;
    guint64 saved = source->version == 1 && !source->defaults && rulebook->file ? time_of_change(file) : 0;
    while (saved && rulebook && time_of_change(rulebook->file) <= saved + COPYING_SECONDS)
        rulebook = rulebook->parent;
    if (saved && rulebook)
        hd_source_warn(
            source, hd_xml_line(root),
            _("the rulebook has changed since this grimoire was saved, in a format that does not record "
              "defaults; check the fields that its records leave out, then save it"));
}

static HdGrimoire *parse(GBytes *bytes, const char *name, FirstPass pass, GPtrArray *warnings, GError **error)
{
    g_auto(HdSource) source = hd_source_begin(name);
    pass.source = &source;
    g_autoptr(xmlDoc) document = hd_xml_parse_each(bytes, name, HD_MAX_GRIMOIRE_MIB, on_parsed, &pass, error);
    if (!document)
        return NULL;
    xmlNode *root = xmlDocGetRootElement(document);
    if (ensure_grimoire(&pass, root)) {
        add_stand_in(&pass, root, HD_CASTERS, _("Caster"));
        add_stand_in(&pass, root, HD_SCENES, NULL);
        hd_source_make_room(&source);
        warn_of_lost_defaults(&source, root, pass.file);
        read_root(&source, root);
        source.grimoire->outside = hd_source_outside(&source, document);
        hd_source_check_references(&source);
    }
    gboolean read = hd_source_finish(&source, pass.strict, error);
    if (read)
        source.grimoire->had_misfits = source.misfits->len > 0;
    if (warnings)
        hand_over_warnings(&source, read, warnings);
    return read ? g_steal_pointer(&source.grimoire) : NULL;
}

HdGrimoire *hd_grimoire_parse(GBytes *bytes, const char *name, GFile *folder, GPtrArray *warnings,
                              GError **error)
{
    return parse(bytes, name, (FirstPass){.folder = folder, .strict = TRUE}, warnings, error);
}

HdGrimoire *hd_grimoire_parse_with(GBytes *bytes, const char *name, HdRulebook *rulebook, GPtrArray *warnings,
                                   GError **error)
{
    return parse(bytes, name, (FirstPass){.given = rulebook, .strict = TRUE}, warnings, error);
}

HdGrimoire *hd_grimoire_parse_unmended(GBytes *bytes, const char *name, HdRulebook *rulebook,
                                       GPtrArray *warnings, GError **error)
{
    return parse(bytes, name, (FirstPass){.given = rulebook}, warnings, error);
}

HdGrimoire *hd_grimoire_parse_file(GBytes *bytes, const char *name, GFile *file, GPtrArray *warnings,
                                   GError **error)
{
    g_autoptr(GFile) folder = hd_file_real_folder(file);
    return parse(bytes, name, (FirstPass){.folder = folder, .file = file}, warnings, error);
}

HdGrimoire *hd_grimoire_load(GFile *file, char **etag, GPtrArray *warnings, GError **error)
{
    g_autofree char *name = g_file_get_parse_name(file);
    g_autoptr(GBytes) bytes = hd_xml_load(file, name, HD_MAX_GRIMOIRE_MIB, error);
    g_autoptr(GFile) folder = hd_file_real_folder(file);
    HdGrimoire *grimoire =
        bytes ? parse(bytes, name, (FirstPass){.folder = folder, .file = file, .for_window = TRUE}, warnings,
                      error)
              : NULL;
    if (grimoire && etag)
        *etag = hd_etag_of(bytes);
    return grimoire;
}

char *hd_file_display_name(GFile *file)
{
    g_autofree char *name = g_file_get_basename(file);
    return g_filename_display_name(name ? name : "");
}
