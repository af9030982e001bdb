/* The grimoire named on the command line, and what is chosen and set in it. */
#include <glib/gi18n-lib.h>

#include "cli.h"
#include "misfit.h"
#include "names.h"
#include "reader.h"
#include "viewpoint.h"
#include "xml.h"

enum { FILE_AND_WEAVES = G_MAXINT - 1 };

gboolean hd_cli_misuse(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(HD_ERROR, HD_ERROR_USAGE, format, arguments));
    va_end(arguments);
    return FALSE;
}

GStrv hd_cli_parse(int argc, char **argv, const char *summary, const GOptionEntry *const *entries,
                   guint least, guint most, GError **error)
{
    g_auto(GStrv) files = NULL;
    const GOptionEntry rest[] = {
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &files, NULL,
         most == FILE_AND_WEAVES ? N_("FILE WEAVE…")
         : most > 1              ? N_("FILE…")
         : most                  ? N_("FILE")
                                 : NULL},
        {NULL},
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_summary(context, summary);
    for (; *entries; entries++)
        g_option_context_add_main_entries(context, *entries, GETTEXT_PACKAGE);
    g_option_context_add_main_entries(context, rest, GETTEXT_PACKAGE);
    if (!g_option_context_parse(context, &argc, &argv, error))
        return NULL;
    files = files ? files : g_new0(char *, 1);
    if (g_strv_length(files) < least)
        hd_cli_misuse(error, _("name a file; --help tells more"));
    else if (g_strv_length(files) > most)
        hd_cli_misuse(error, _("“%s” is one argument too many; --help tells more"), files[most]);
    else
        return g_steal_pointer(&files);
    return NULL;
}

gboolean hd_cli_number(const char *option, const char *text, gint64 min, gint64 max, gint64 *value,
                       GError **error)
{
    return !text || g_ascii_string_to_signed(text, 10, min, max, value, NULL) ||
           hd_cli_misuse(error, _("%s is “%s”, but must be a whole number from %lld to %lld"), option, text,
                         (long long)min, (long long)max);
}

GBytes *hd_cli_read(const char *path, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autofree char *name = g_filename_display_name(path);
    return hd_xml_load(file, name, HD_MAX_GRIMOIRE_MIB, error);
}

static gboolean met_unmended;

gboolean hd_cli_met_unmended(void)
{
    return met_unmended;
}

static void tell_misfits(const HdGrimoire *grimoire, const char *name)
{
    g_autoptr(GArray) places = hd_grimoire_misfits(grimoire);
    for (guint i = 0; i < places->len; i++) {
        const HdMisfit *misfit = g_array_index(places, HdMisfitPlace, i).misfit;
        g_printerr("%s:%ld: %s\n", name, misfit->line, misfit->message);
    }
    met_unmended |= places->len > 0;
}

HdGrimoire *hd_cli_grimoire(const char *path, GBytes *bytes, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autofree char *name = g_filename_display_name(path);
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    HdGrimoire *grimoire = hd_grimoire_parse_file(bytes, name, file, warnings, error);
    if (grimoire)
        tell_misfits(grimoire, name);
    for (guint i = 0; i < warnings->len; i++)
        g_printerr("%s\n", (char *)warnings->pdata[i]);
    return grimoire;
}

typedef enum { WEAVE, CASTER, SCENE } Kind;

static const char *name_at(const HdGrimoire *grimoire, Kind kind, guint i)
{
    return kind == WEAVE    ? hd_grimoire_weave(grimoire, i)->name
           : kind == CASTER ? hd_grimoire_caster(grimoire, i)->name
                            : hd_grimoire_scene(grimoire, i)->name;
}

/* The position of the record with just this name or, failing that, of the one that hd_name_is() takes it for;
 * otherwise -1. */
static int find(const HdGrimoire *grimoire, Kind kind, const char *name, GError **error)
{
    guint n = kind == WEAVE    ? hd_grimoire_n_weaves(grimoire)
              : kind == CASTER ? hd_grimoire_n_casters(grimoire)
                               : hd_grimoire_n_scenes(grimoire);
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(n + 1, NULL, TRUE);
    int found = -1;
    guint n_found = 0;
    for (guint i = 0; i < n; i++) {
        const char *its = name_at(grimoire, kind, i);
        if (!its)
            continue;
        if (strcmp(its, name) == 0)
            return (int)i;
        g_ptr_array_add(names, (gpointer)its);
        if (g_utf8_validate(name, -1, NULL) && hd_name_is(its, name) && n_found++ == 0)
            found = (int)i;
    }
    if (n_found == 1)
        return found;
    g_autofree char *lack = g_strdup_printf(kind == WEAVE    ? _("there is no weave “%s”")
                                            : kind == CASTER ? _("there is no caster “%s”")
                                                             : _("there is no scene “%s”"),
                                            name);
    if (names->len)
        hd_cli_misuse(error, _("%s; the nearest is “%s”"), lack,
                      hd_nearest(name, (const char *const *)names->pdata));
    else
        hd_cli_misuse(error, "%s", lack);
    return -1;
}

static gboolean choose(HdCliInput *input, char **weaves, const char *caster, const char *scene,
                       GError **error)
{
    const HdGrimoire *grimoire = input->grimoire;
    int at = 0;
    if (caster && (at = find(grimoire, CASTER, caster, error)) >= 0)
        input->caster = hd_grimoire_caster(grimoire, (guint)at);
    if (at >= 0 && scene && (at = find(grimoire, SCENE, scene, error)) >= 0)
        input->scene = hd_grimoire_scene(grimoire, (guint)at);
    input->named_weaves = weaves != NULL;
    guint n = weaves ? g_strv_length(weaves) : hd_grimoire_n_weaves(grimoire);
    for (guint i = 0; at >= 0 && i < n; i++)
        if ((at = weaves ? find(grimoire, WEAVE, weaves[i], error) : (int)i) >= 0)
            g_ptr_array_add(input->weaves, (gpointer)hd_grimoire_weave(grimoire, (guint)at));
    return at >= 0;
}

static gboolean apply(HdSetup *setup, const char *setting, gboolean warns, GError **error)
{
    g_auto(GStrv) halves = g_strsplit(setting, "=", 2);
    g_autoptr(GError) cause = NULL;
    HdFieldRef ref;
    double value = 0;
    if (g_strv_length(halves) != 2)
        return hd_cli_misuse(error, _("--set needs FIELD=VALUE, as in weave.area=3, but has “%s”"), setting);
    if (!hd_field_ref_parse(hd_grimoire_rulebook(setup->grimoire), halves[0], &ref, error))
        return FALSE;
    if (ref.field->kind == HD_KIND_PERSON) {
        gboolean nobody = !*halves[1] || (strcmp(halves[1], "none") == 0 &&
                                          !hd_grimoire_find_caster(setup->grimoire, "none"));
        int at = nobody ? -1 : find(setup->grimoire, CASTER, halves[1], error);
        hd_setup_set_person(setup, ref.field, at < 0 ? NULL : name_at(setup->grimoire, CASTER, (guint)at));
        return at >= 0 || nobody;
    }
    if (!hd_field_parse(ref.field, halves[1], &value, &cause))
        return hd_cli_misuse(error, "--set %s: %s", setting, cause->message);
    hd_setup_set(setup, ref, value);
    double used = warns ? hd_setup_get(setup, ref).value : value;
    g_autofree char *text = hd_field_write(ref.field, used);
    if (used != value)
        g_printerr(_("--set %s: that is out of range here, so it is read as %s\n"), setting, text);
    return TRUE;
}

gboolean hd_cli_apply_settings(const HdCliInput *input, HdSetup *setup, GError **error)
{
    for (char **setting = input->settings; setting && *setting; setting++)
        if (!apply(setup, *setting, FALSE, error))
            return FALSE;
    return TRUE;
}

HdSetup *hd_cli_setup(const HdCliInput *input, const HdWeave *weave, GError **error)
{
    g_autoptr(HdSetup) setup =
        hd_viewpoint_setup((HdViewpoint){input->caster}, input->grimoire, weave, input->scene);
    return hd_cli_apply_settings(input, setup, error) ? g_steal_pointer(&setup) : NULL;
}

gboolean hd_cli_leave_out_unmended(const HdCliInput *input, GPtrArray *weaves, GError **error)
{
    g_autoptr(GString) names = g_string_new(NULL);
    g_autoptr(GError) first = NULL;
    for (guint i = 0; met_unmended && i < weaves->len;) {
        const HdWeave *weave = weaves->pdata[i];
        g_autoptr(HdSetup) setup = hd_cli_setup(input, weave, NULL);
        if (!setup || hd_setup_check_mended(setup, first ? NULL : &first)) {
            i++;
            continue;
        }
        g_string_append_printf(names, "%s%s", names->len ? ", " : "", weave->name);
        g_ptr_array_remove_index(weaves, i);
    }
    if (first && weaves->len == 0) {
        g_propagate_error(error, g_steal_pointer(&first));
        return FALSE;
    }
    if (first)
        g_printerr(_("Left out until that is mended: %s\n"), names->str);
    return TRUE;
}

/* A range may depend on a later setting, so each is tried again once all are in. */
static gboolean try_settings(const HdCliInput *input, GError **error)
{
    g_autoptr(HdSetup) setup =
        hd_cli_setup(input, input->weaves->len ? input->weaves->pdata[0] : NULL, error);
    for (char **setting = input->settings; setup && setting && *setting; setting++)
        apply(setup, *setting, TRUE, NULL);
    return setup != NULL;
}

static HdCliInput *input_new(int argc, char **argv, const char *summary, const GOptionEntry *entries,
                             guint most, GError **error)
{
    g_autoptr(HdCliInput) input = g_new0(HdCliInput, 1);
    g_auto(GStrv) weaves = NULL;
    g_autofree char *caster = NULL;
    g_autofree char *scene = NULL;
    const GOptionEntry common[] = {
        {"weave", 0, 0, G_OPTION_ARG_STRING_ARRAY, &weaves, N_("Take this weave"), N_("NAME")},
        {"caster", 0, 0, G_OPTION_ARG_STRING, &caster, N_("Let this caster cast"), N_("NAME")},
        {"scene", 0, 0, G_OPTION_ARG_STRING, &scene, N_("Cast in this scene"), N_("NAME")},
        {"set", 0, 0, G_OPTION_ARG_STRING_ARRAY, &input->settings,
         N_("Change a field first, such as weave.area=3"), N_("FIELD=VALUE")},
        {NULL},
    };
    input->weaves = g_ptr_array_new();
    g_auto(GStrv) files =
        hd_cli_parse(argc, argv, summary, (const GOptionEntry *[]){entries, common, NULL}, 1, most, error);
    if (files && files[1] && weaves) {
        hd_cli_misuse(error, _("name the weaves after the file or with --weave, but not both"));
        return NULL;
    }
    g_autoptr(GBytes) bytes = files ? hd_cli_read(files[0], error) : NULL;
    input->file = files ? g_file_new_for_path(files[0]) : NULL;
    input->grimoire = bytes ? hd_cli_grimoire(files[0], bytes, error) : NULL;
    return input->grimoire && choose(input, files[1] ? files + 1 : weaves, caster, scene, error) &&
                   try_settings(input, error)
               ? g_steal_pointer(&input)
               : NULL;
}

HdCliInput *hd_cli_input_new(int argc, char **argv, const char *summary, const GOptionEntry *entries,
                             GError **error)
{
    return input_new(argc, argv, summary, entries, 1, error);
}

HdCliInput *hd_cli_input_with_weaves(int argc, char **argv, const char *summary, const GOptionEntry *entries,
                                     GError **error)
{
    return input_new(argc, argv, summary, entries, FILE_AND_WEAVES, error);
}

const HdWeave *hd_cli_find_weave(const HdCliInput *input, const char *name, GError **error)
{
    int at = find(input->grimoire, WEAVE, name, error);
    return at < 0 ? NULL : hd_grimoire_weave(input->grimoire, (guint)at);
}

void hd_cli_input_free(HdCliInput *input)
{
    g_clear_pointer(&input->grimoire, hd_grimoire_unref);
    g_clear_object(&input->file);
    g_ptr_array_unref(input->weaves);
    g_strfreev(input->settings);
    g_free(input);
}

HdSetup *hd_cli_only_setup(const HdCliInput *input, GError **error)
{
    if (input->weaves->len == 1) {
        g_autoptr(HdSetup) setup = hd_cli_setup(input, input->weaves->pdata[0], error);
        return setup && hd_setup_check_mended(setup, error) ? g_steal_pointer(&setup) : NULL;
    }
    if (input->weaves->len == 0)
        hd_cli_misuse(error, _("the grimoire has no weave"));
    else
        hd_cli_misuse(error, _("this takes one weave; choose it as in --weave \"%s\""),
                      ((HdWeave *)input->weaves->pdata[0])->name);
    return NULL;
}
