/* heddle-cli import: a list of weaves, or a folder of notes, into a grimoire. */
#include <glib/gi18n-lib.h>

#include "carrying.h"
#include "cli.h"
#include "import.h"
#include "list-reader.h"
#include "own-files.h"
#include "reader.h"
#include "shelf.h"
#include "writer.h"
#include "xml.h"

typedef struct {
    char *system, *into, *output, *encoding;
    GStrv maps;
    gboolean replace;
} Options;

static void options_clear(Options *options)
{
    g_free(options->system);
    g_free(options->into);
    g_free(options->output);
    g_free(options->encoding);
    g_strfreev(options->maps);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

static gboolean check_options(const Options *options, GFile *list, GFile *target, GError **error)
{
    g_autoptr(GFile) into = options->into ? g_file_new_for_path(options->into) : NULL;
    g_autoptr(GFileInfo) info =
        target ? g_file_query_info(target, G_FILE_ATTRIBUTE_STANDARD_SIZE, 0, NULL, NULL) : NULL;
    if (!options->system == !options->into)
        return hd_cli_misuse(error, _("give either --system ID, for a new grimoire, or --into FILE"));
    if (!target)
        return hd_cli_misuse(error, _("say where to write it with -o PATH"));
    if (hd_file_same(list, target))
        return hd_cli_misuse(error, _("-o names the list, which would be overwritten"));
    return !info || g_file_info_get_size(info) == 0 || options->replace ||
           (into && hd_file_same(into, target)) ||
           hd_fail_at(
               error, HD_ERROR_INVALID, options->output, 0,
               _("this file is there already; add to it with --into, or write over it with --replace"));
}

static HdGrimoire *grimoire_to_fill(const Options *options, GFile *target, GError **error)
{
    if (options->into) {
        g_autoptr(GBytes) bytes = hd_cli_read(options->into, error);
        return bytes ? hd_cli_grimoire(options->into, bytes, error) : NULL;
    }
    g_autofree char *id = hd_system_id(options->system);
    g_autoptr(GFile) folder = g_file_get_parent(target);
    g_autoptr(HdRulebook) rulebook = hd_shelf_find(id, folder, error);
    return rulebook ? hd_grimoire_new(rulebook) : NULL;
}

static HdListPlan *open_list(const char *path, GFile *list, HdRulebook *rulebook, const Options *options,
                             GError **error)
{
    const char *const *maps = (const char *const *)options->maps;
    if (hd_list_is_notes(list))
        return hd_list_plan_load_notes(rulebook, list, maps, error);
    g_autofree char *name = g_filename_display_name(path);
    g_autoptr(GBytes) bytes = hd_cli_read(path, error);
    return bytes ? hd_list_plan_parse(rulebook, bytes, name, options->encoding, maps, error) : NULL;
}

static void print_columns(const HdListPlan *plan)
{
    if (plan->encoding)
        g_print(_("Encoding: %s\n"), plan->encoding);
    for (guint i = 0; i < plan->columns->len; i++) {
        const HdListColumn *column = &g_array_index(plan->columns, HdListColumn, i);
        const char *near =
            column->use->kind == HD_USE_DETAIL ? hd_column_uses_near(plan->uses, column->heading) : NULL;
        g_print("  %s → %s", column->heading, column->use->label);
        if (near && !hd_column_uses_find(plan->uses, column->heading))
            g_print(_(" (did you mean %s?)"), near);
        g_print("\n");
    }
}

static void print_lines(const GPtrArray *lines)
{
    for (guint i = 0; i < lines->len; i++)
        g_printerr("%s\n", (const char *)lines->pdata[i]);
}

static gboolean write_grimoire(const HdGrimoire *into, const HdGrimoire *weaves, GFile *target,
                               GError **error)
{
    g_autoptr(GArray) made = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(HdGrimoire) whole = hd_import_apply(into, weaves, HD_CLASH_KEEP_BOTH, made, error);
    const HdRulebook *rulebook = hd_grimoire_rulebook(into);
    g_autoptr(GFile) folder = hd_file_real_folder(target);
    if (!whole || !hd_own_files_spare(into, NULL, target, error) ||
        !hd_rulebook_carry(rulebook, folder, HD_CARRY_MISSING, NULL, error) ||
        !hd_grimoire_save(whole, target, NULL, error))
        return FALSE;
    for (guint i = 0; i < made->len; i++) {
        const char *listed = hd_grimoire_weave(weaves, i)->name;
        const char *name = hd_grimoire_weave_by_id(whole, g_array_index(made, guint, i))->name;
        if (!g_str_equal(listed, name))
            g_printerr(_("The grimoire has a “%s” already, so the list’s is “%s”.\n"), listed, name);
    }
    g_print(g_dngettext(GETTEXT_PACKAGE, "Imported %u weave.\n", "Imported %u weaves.\n", made->len),
            made->len);
    return TRUE;
}

static gboolean import(const char *path, const Options *options, GError **error)
{
    g_autoptr(GFile) list = g_file_new_for_path(path);
    g_autoptr(GFile) target =
        options->output && *options->output ? g_file_new_for_path(options->output) : NULL;
    g_autoptr(HdGrimoire) into =
        check_options(options, list, target, error) ? grimoire_to_fill(options, target, error) : NULL;
    g_autoptr(HdListPlan) plan =
        into ? open_list(path, list, hd_grimoire_rulebook(into), options, error) : NULL;
    if (!plan)
        return FALSE;
    print_columns(plan);
    if (hd_list_plan_name_column(plan) < 0)
        return hd_fail_at(
            error, HD_ERROR_INVALID, plan->name, 0,
            _("no column has the weaves’ names; head one Name, or choose it with --map COLUMN=name"));
    g_autoptr(HdListResult) result = hd_list_read(plan, into, error);
    if (!result)
        return FALSE;
    print_lines(result->remarks);
    print_lines(result->faults);
    if (result->faults->len > 0)
        return hd_fail_at(
            error, HD_ERROR_INVALID, plan->name, 0,
            _("nothing was written; mend those cells, or keep a column as text with --map COLUMN=detail"));
    if (hd_grimoire_n_weaves(result->weaves) == 0)
        return hd_fail_at(error, HD_ERROR_INVALID, plan->name, 0, _("there are no weaves in it"));
    return write_grimoire(into, result->weaves, target, error);
}

int hd_cli_import(int argc, char **argv)
{
    g_auto(Options) options = {0};
    const GOptionEntry entries[] = {
        {"system", 0, 0, G_OPTION_ARG_STRING, &options.system, N_("Make a new grimoire of this system"),
         N_("ID")},
        {"into", 0, 0, G_OPTION_ARG_FILENAME, &options.into, N_("Add the weaves to a copy of this grimoire"),
         N_("FILE")},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &options.output, N_("The grimoire to write"), N_("PATH")},
        {"map", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options.maps, N_("Say what a column is, such as Size=area"),
         N_("COLUMN=FIELD")},
        {"encoding", 0, 0, G_OPTION_ARG_STRING, &options.encoding,
         N_("The list’s encoding, if it is guessed wrongly"), N_("NAME")},
        {"replace", 0, 0, G_OPTION_ARG_NONE, &options.replace, N_("Write over a file that is there")},
        {NULL},
    };
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) files =
        hd_cli_parse(argc, argv, _("Reads weaves from CSV, TSV or a folder of Heddle’s notes."),
                     (const GOptionEntry *[]){entries, NULL}, 1, 1, &error);
    return files && import(files[0], &options, &error) ? HD_EXIT_OK : hd_cli_fail(error);
}
