/* heddle-cli export: a weave's picture, or a handout. */
#include <glib-unix.h>
#include <glib/gi18n-lib.h>
#include <stdio.h>

#include "as-text.h"
#include "cli.h"
#include "delivery.h"
#include "job.h"
#include "own-files.h"
#include "picture.h"
#include "privacy.h"
#include "writer.h"

#define KINDS "png, svg, cards, card-images, sheets, booklet, play-sheet, html, markdown, csv, text"

enum { USUAL_SIZE = 1024, LEAST_SIZE = 16, MOST_SIZE = 8192 };

/* The options as they were typed. */
typedef struct {
    char *as, *output, *handout, *paper, *card, *numbers, *odds, *size, *theme, *sort, *copies, *parts;
    gboolean bleed, backs, low_ink, player, gm, packets, replace, backs_alike, one_per_page, separate;
} Options;

typedef struct {
    const HdOrder *order;
    const HdDestination *to;
    HdReceipt receipt;
    GError *error;
    HdJob *job;
    gboolean has_shown;
} Run;

static void options_clear(Options *options)
{
    char *texts[] = {options->as,    options->output,  options->handout, options->paper,
                     options->card,  options->numbers, options->odds,    options->size,
                     options->theme, options->sort,    options->copies,  options->parts};
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

static gboolean is_picture(const char *kind)
{
    return g_ascii_strcasecmp(kind, "png") == 0 || g_ascii_strcasecmp(kind, "svg") == 0;
}

static gboolean is_text(const char *kind)
{
    return g_ascii_strcasecmp(kind, "csv") == 0 || g_ascii_strcasecmp(kind, "text") == 0;
}

/* An option that would do nothing is a mistake worth hearing of before the paper is spent. */
static gboolean check_options(const Options *options, const char *kind, const HdHandoutOptions *chosen,
                              GError **error)
{
    HdHandoutLayout layout = chosen->layout;
    gboolean picture = is_picture(kind), laid_out = !picture && !is_text(kind);
    gboolean cards = laid_out && hd_handout_has_cards(layout);
    const struct {
        const char *name;
        gboolean given, applies;
    } uses[] = {
        {"--size", options->size != NULL, picture},
        {"--theme", options->theme != NULL, picture},
        {"--handout", options->handout != NULL, !picture},
        {"--packets", options->packets, laid_out},
        {"--replace", options->replace, laid_out && hd_delivery_is_folder(chosen)},
        {"--card", options->card != NULL, cards},
        {"--bleed", options->bleed, cards},
        {"--backs", options->backs, cards},
        {"--backs-alike", options->backs_alike, cards},
        {"--copies", options->copies != NULL, cards},
        {"--parts", options->parts != NULL, cards},
        {"--one-per-page", options->one_per_page, laid_out && layout == HD_AS_CARDS},
        {"--separate", options->separate, laid_out},
        {"--sort", options->sort != NULL, !picture},
        {"--odds", options->odds != NULL,
         laid_out && !cards && layout != HD_AS_BOOKLET && layout != HD_AS_PLAY_SHEET},
    };
    for (guint i = 0; i < G_N_ELEMENTS(uses); i++)
        if (uses[i].given && !uses[i].applies)
            return hd_cli_misuse(error, _("%s does not go with --as %s"), uses[i].name, kind);
    return TRUE;
}

static gboolean read_options(const Options *typed, HdHandoutOptions *options, GError **error)
{
    if (typed->as && !is_picture(typed->as) && !is_text(typed->as) &&
        !hd_handout_options_set(options, "layout", typed->as, NULL))
        return hd_cli_misuse(error, _("--as is “%s”, but must be one of: %s"), typed->as, KINDS);
    const char *const named[][2] = {{"paper", typed->paper},     {"card", typed->card},
                                    {"numbers", typed->numbers}, {"odds", typed->odds},
                                    {"sort", typed->sort},       {"copies", typed->copies}};
    for (guint i = 0; i < G_N_ELEMENTS(named); i++)
        if (named[i][1] && !hd_handout_options_set(options, named[i][0], named[i][1], error))
            return FALSE;
    if (typed->parts && !hd_handout_options_set_parts(options, typed->parts, error))
        return FALSE;
    options->bleed |= typed->bleed;
    options->backs |= typed->backs || typed->backs_alike;
    options->backs_alike |= typed->backs_alike;
    options->one_per_page |= typed->one_per_page;
    options->separate |= typed->separate;
    options->low_ink |= typed->low_ink;
    const char *for_players = typed->player     ? "--player"
                              : typed->packets  ? "--packets"
                              : typed->separate ? "--separate"
                                                : NULL;
    if (typed->gm && for_players)
        return hd_cli_misuse(error, _("--gm does not go with %s"), for_players);
    options->player = (options->player || typed->player) && !typed->gm;
    options->packets = (options->packets || typed->packets || typed->separate) && !typed->gm;
    return check_options(typed, typed->as ? typed->as : hd_handout_options_get(options, "layout"), options,
                         error);
}

static HdOrder *saved_order(const HdGrimoire *grimoire, const char *name, GError **error)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < hd_grimoire_n_handout_sets(grimoire); i++) {
        const HdHandoutSet *set = hd_grimoire_handout_set(grimoire, i);
        if (g_str_equal(set->name, name))
            return hd_order_from_set(grimoire, set);
        g_string_append_printf(names, "%s%s", i > 0 ? ", " : "", set->name);
    }
    if (names->len > 0)
        hd_cli_misuse(error, _("no handout set is called “%s”; the grimoire has: %s"), name, names->str);
    else
        hd_cli_misuse(error, _("no handout set is called “%s”; the grimoire has none"), name);
    return NULL;
}

static gboolean apply_settings(HdSetup *setup, gpointer input, GError **error)
{
    return hd_cli_apply_settings(input, setup, error);
}

/* What is named on the command line goes before what a saved set has. */
static HdOrder *order_new(const HdCliInput *input, const Options *options, GError **error)
{
    g_autoptr(HdOrder) order = options->handout ? saved_order(input->grimoire, options->handout, error)
                                                : hd_order_new(input->grimoire);
    if (!order || !read_options(options, &order->options, error))
        return NULL;
    if (!options->handout || input->named_weaves) {
        g_ptr_array_set_size(order->weaves, 0);
        g_hash_table_remove_all(order->picked);
        for (guint i = 0; i < input->weaves->len; i++)
            (input->named_weaves ? hd_order_pick : hd_order_add)(order, input->weaves->pdata[i]);
    }
    if (input->caster) {
        g_clear_pointer(&order->caster, hd_caster_unref);
        order->caster = hd_caster_ref(input->caster);
    }
    order->scene = input->scene ? hd_scene_ref(input->scene) : NULL;
    order->adjust = apply_settings;
    order->adjust_data = (gpointer)input;
    return g_steal_pointer(&order);
}

/* The --set options in words, or NULL. One that is wrong is left for hd_cli_apply_settings() to report. */
static char *describe_settings(const HdCliInput *input)
{
    const HdRulebook *rulebook = hd_grimoire_rulebook(input->grimoire);
    GString *text = g_string_new(NULL);
    for (char **setting = input->settings; setting && *setting; setting++) {
        g_auto(GStrv) halves = g_strsplit(*setting, "=", 2);
        HdFieldRef ref;
        double value;
        if (g_strv_length(halves) < 2 || !hd_field_ref_parse(rulebook, halves[0], &ref, NULL))
            continue;
        gboolean is_value =
            ref.field->kind != HD_KIND_PERSON && hd_field_parse(ref.field, halves[1], &value, NULL);
        g_autofree char *label = hd_field_ref_label(rulebook, ref);
        g_autofree char *shown = is_value ? hd_field_show(ref.field, value) : g_strdup(halves[1]);
        g_string_append_printf(text, "%s%s %s", text->len > 0 ? ", " : "", label, shown);
    }
    return g_string_free(text, text->len == 0);
}

static gboolean export_picture(const HdCliInput *input, const Options *options, const HdOrder *order,
                               GFile *target, GError **error)
{
    gint64 size = USUAL_SIZE;
    if (options->size && !g_ascii_string_to_signed(options->size, 10, LEAST_SIZE, MOST_SIZE, &size, NULL))
        return hd_cli_misuse(error, _("--size is “%s”, but must be a whole number of pixels from %d to %d"),
                             options->size, LEAST_SIZE, MOST_SIZE);
    g_autofree char *name = g_ascii_strdown(options->theme ? options->theme : "dark", -1);
    if (!g_strv_contains((const char *const[]){"dark", "paper", "transparent", NULL}, name))
        return hd_cli_misuse(error, _("--theme is “%s”, but must be one of: %s"), options->theme,
                             "dark, paper, transparent");
    HdTheme theme = options->low_ink            ? HD_THEME_LOW_INK
                    : g_str_equal(name, "dark") ? HD_THEME_DARK
                                                : HD_THEME_PAPER;
    HdPictureFlags flags =
        HD_PICTURE_NAME | HD_PICTURE_LABELS | (g_str_equal(name, "transparent") ? 0 : HD_PICTURE_GROUND);

    g_autoptr(HdSetup) setup = hd_cli_only_setup(input, error);
    if (!setup || !hd_own_files_spare(input->grimoire, input->file, target, error))
        return FALSE;
    if (hd_privacy_leaves_out(order, setup->weave))
        return hd_cli_misuse(error, _("this weave is the GM’s; name it with --weave, or add --gm"));
    g_autoptr(HdGrimoire) shown = setup->grimoire;
    setup->grimoire = hd_grimoire_set_hides_numbers(shown, hd_order_hides_numbers(order));
    g_autoptr(HdLook) look = hd_look_new(setup);
    g_autoptr(GBytes) bytes =
        hd_picture_file(g_ascii_strcasecmp(options->as, "png") == 0 ? hd_image_file_png : hd_image_file_svg,
                        look, (int)size, theme, flags, error);
    return bytes && hd_file_replace(target, bytes, error);
}

static gboolean export_text(HdOrder *order, const char *kind, const HdDestination *to, GError **error)
{
    /* A saved set may ask for packets, which are for players. */
    order->options.player = hd_order_is_for_players(order);
    order->options.packets = FALSE;
    if (!hd_own_files_spare(order->grimoire, to->grimoire_file, to->target, error))
        return FALSE;
    g_autoptr(GBytes) bytes = (g_ascii_strcasecmp(kind, "csv") == 0 ? hd_order_as_csv : hd_order_as_text)(
        order, hd_progress(NULL, NULL, NULL), error);
    g_autofree char *left_out = hd_privacy_left_out_text(hd_privacy_count_left_out(order));
    if (bytes && left_out)
        g_printerr("%s\n", left_out);
    return bytes && hd_file_replace(to->target, bytes, error);
}

static gpointer deliver(gpointer input, HdProgress progress, GError **error)
{
    Run *run = input;
    hd_deliver(run->order, run->to, progress, &run->receipt, error);
    return NULL;
}

static void show_progress(gpointer owner, double share, gpointer run)
{
    g_printerr("\r%s %d%%", _("Exporting…"), (int)(100 * share));
    ((Run *)run)->has_shown = TRUE;
}

static void on_delivered(gpointer owner, gpointer result, const GError *error, gpointer input)
{
    Run *run = input;
    run->error = error ? g_error_copy(error) : NULL;
    if (run->has_shown)
        g_printerr("\r\033[K");
}

static gboolean interrupt(gpointer run)
{
    hd_job_cancel(((Run *)run)->job);
    return G_SOURCE_CONTINUE;
}

static gboolean export_handout(const HdOrder *order, const HdDestination *to, GError **error)
{
    Run run = {order, to};
    HdJobKind delivering = {deliver, on_delivered, .report = isatty(STDERR_FILENO) ? show_progress : NULL};
    guint signals[] = {g_unix_signal_add(SIGINT, interrupt, &run),
                       g_unix_signal_add(SIGTERM, interrupt, &run)};
    hd_job_start(&run.job, &delivering, NULL, &run);
    while (run.job)
        g_main_context_iteration(NULL, TRUE);
    for (guint i = 0; i < G_N_ELEMENTS(signals); i++)
        g_source_remove(signals[i]);

    g_autoptr(GError) cause = run.error;
    if (cause) {
        gboolean in_the_way = g_error_matches(cause, G_IO_ERROR, G_IO_ERROR_EXISTS);
        g_set_error(
            error, cause->domain, cause->code, "%s%s%s", cause->message, in_the_way ? "\n" : "",
            in_the_way ? _("Nothing was written. Add --replace to go ahead, or choose another folder.") : "");
        return FALSE;
    }
    g_autofree char *remarks = hd_receipt_text(&run.receipt, order, "\n");
    if (remarks)
        g_printerr("%s\n", remarks);
    return TRUE;
}

static gboolean export(const HdCliInput *input, const Options *options, GError **error)
{
    if (!options->as && !options->handout)
        return hd_cli_misuse(error, _("say what to make with --as, which is one of: %s"), KINDS);
    if (!options->output || !*options->output)
        return hd_cli_misuse(error, _("say where to write it with -o PATH"));
    g_autoptr(GFile) target = g_file_new_for_path(options->output);
    if (g_str_has_suffix(g_file_peek_path(target), ".heddle"))
        return hd_cli_misuse(error, _("-o names a grimoire, which an export would overwrite"));
    g_autoptr(HdOrder) order = order_new(input, options, error);
    if (!order)
        return FALSE;
    g_autofree char *settings = describe_settings(input);
    order->adjustments = settings;
    if (options->as && is_picture(options->as))
        return export_picture(input, options, order, target, error);
    if (!hd_cli_leave_out_unmended(input, order->weaves, error))
        return FALSE;
    HdDestination to = {target, input->file, options->replace};
    return options->as && is_text(options->as) ? export_text(order, options->as, &to, error)
                                               : export_handout(order, &to, error);
}

int hd_cli_export(int argc, char **argv)
{
    g_auto(Options) options = {0};
    const GOptionEntry entries[] = {
        {"as", 0, 0, G_OPTION_ARG_STRING, &options.as,
         N_("png, svg, cards, card-images, sheets, booklet, play-sheet, html, markdown, csv or text"),
         N_("KIND")},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &options.output, N_("The file or folder to write"),
         N_("PATH")},
        {"handout", 0, 0, G_OPTION_ARG_STRING, &options.handout, N_("Start from a set saved in the grimoire"),
         N_("NAME")},
        {"player", 0, 0, G_OPTION_ARG_NONE, &options.player,
         N_("The player’s edition, without secrets; the default")},
        {"gm", 0, 0, G_OPTION_ARG_NONE, &options.gm, N_("The GM’s edition, with everything")},
        {"replace", 0, 0, G_OPTION_ARG_NONE, &options.replace,
         N_("Replace your own or edited files in the folder")},
        {"packets", 0, 0, G_OPTION_ARG_NONE, &options.packets,
         N_("A packet of known weaves for each player character")},
        {"separate", 0, 0, G_OPTION_ARG_NONE, &options.separate,
         N_("Packets, in a folder with a file for each player")},
        {"sort", 0, 0, G_OPTION_ARG_STRING, &options.sort, N_("The order of the weaves"), "added|name|cost"},
        {"numbers", 0, 0, G_OPTION_ARG_STRING, &options.numbers, N_("Figures, or words in their place"),
         "show|hide"},
        {"paper", 0, 0, G_OPTION_ARG_STRING, &options.paper, N_("The paper; by default, the locale’s"),
         "a4|letter"},
        {"card", 0, 0, G_OPTION_ARG_STRING, &options.card, N_("The size of cards"), "poker|tarot|index"},
        {"bleed", 0, 0, G_OPTION_ARG_NONE, &options.bleed, N_("Run the cards’ colour past the cut")},
        {"backs", 0, 0, G_OPTION_ARG_NONE, &options.backs,
         N_("Add the cards’ backs, for printing on both sides")},
        {"backs-alike", 0, 0, G_OPTION_ARG_NONE, &options.backs_alike,
         N_("Add backs that are all alike, to deal face down")},
        {"copies", 0, 0, G_OPTION_ARG_STRING, &options.copies, N_("How many of each card"), "N"},
        {"parts", 0, 0, G_OPTION_ARG_STRING, &options.parts,
         N_("What a card shows, from: plait, figures, description, details, threads, required, roll, tables, "
            "caster"),
         N_("LIST")},
        {"one-per-page", 0, 0, G_OPTION_ARG_NONE, &options.one_per_page,
         N_("Each card as a page of its own size with bleed, for a print shop")},
        {"odds", 0, 0, G_OPTION_ARG_STRING, &options.odds, N_("What the table of odds goes by"),
         "tiring|skill"},
        {"low-ink", 0, 0, G_OPTION_ARG_NONE, &options.low_ink, N_("Greys and outlines, for a laser printer")},
        {"size", 0, 0, G_OPTION_ARG_STRING, &options.size, N_("A picture’s side; by default, 1024"),
         N_("PIXELS")},
        {"theme", 0, 0, G_OPTION_ARG_STRING, &options.theme, N_("A picture’s ground"),
         "dark|paper|transparent"},
        {NULL},
    };
    g_autoptr(GError) error = NULL;
    g_autoptr(HdCliInput) input =
        hd_cli_input_new(argc, argv, _("Writes a weave’s picture, or a handout of weaves."), entries, &error);
    return input && export(input, &options, &error) ? HD_EXIT_OK : hd_cli_fail(error);
}
