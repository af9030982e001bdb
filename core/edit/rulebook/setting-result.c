#include "setting-result.h"

#include <glib/gi18n-lib.h>

#include "eval.h"
#include "misfit.h"
#include "parse.h"
#include "phrase.h"

enum { MOST_TURNS = 8 };

static const char *loop_of(const xmlNode *part, const HdSetting *setting)
{
    const xmlNode *holder = hd_xml_is(part, "say") ? part->parent : part;
    const char *each = hd_xml_get(part, "for");
    if (each && !g_str_equal(each, "each caster"))
        return each;
    gboolean for_thread =
        hd_xml_is(part, "plait")
            ? hd_words_have("thickness strands frayed", setting->attribute)
            : holder != part && (hd_part_is(holder, "plait name") || hd_xml_get(holder, "threads") ||
                                 g_strcmp0(hd_xml_get(holder, "of"), "t: threads") == 0);
    return for_thread ? "t in threads" : NULL;
}

/* The phrase filled in, once for each turn of the loop if there is one. NULL if it cannot be asked. */
static char *say(const HdSetup *setup, const char *each, const char *phrase)
{
    g_autoptr(HdProgram) annex = hd_program_annex(hd_grimoire_rulebook(setup->grimoire)->program);
    HdScope scope = {0};
    HdLoop *loop = each ? hd_parse_loop(annex, each, 1, NULL) : NULL;
    if (each && !(loop && hd_check_loop(annex, loop, &scope, HD_ALLOW_QUESTIONS, NULL)))
        return NULL;
    g_autofree char *whole = loop ? g_strdup_printf("{%s}: %s", loop->name, phrase) : g_strdup(phrase);
    g_autoptr(GError) error = NULL;
    HdText *text = hd_text_compile(annex, whole, 1, &scope, HD_ALLOW_QUESTIONS, &error);
    if (!text || !hd_program_finish(annex, &error))
        return NULL;

    g_autoptr(HdMachine) machine = hd_setup_start(setup);
    g_autoptr(GString) said = g_string_new(NULL);
    HdFrame frame;
    HdCursor cursor;
    hd_frame_init(&frame, machine, 0);
    if ((text->traits & HD_TRAIT_NEEDS_CAST) && hd_eval_formula(&frame, annex->blocked->formula) != 0)
        return g_strdup(_("No odds while the weave is blocked"));
    hd_loop_init(&cursor, &frame, loop);
    for (guint turn = 0; turn < MOST_TURNS && hd_loop_next(&cursor, &frame, loop); turn++) {
        g_autofree char *one = hd_text_fill(text, &frame);
        g_string_append_printf(said, "%s%s", turn ? " · " : "", one);
    }
    if (!hd_machine_finish(machine, &error))
        return g_strdup(hd_error_place(error) ? hd_error_place(error)->text : error->message);
    return g_strdup(said->str);
}

char *hd_setting_result(const HdSetup *setup, const xmlNode *part, const HdSetting *setting, const char *text)
{
    /* Translators: keep each formula in braces as it is */
    static const char *const ways[] = {"{@}", N_("{percent(chance(@))} of casts"), N_("{mean(@)} on average"),
                                       N_("{mean(@.hits)} hits on average")};
    if (!*text || !hd_setup_check_mended(setup, NULL))
        return NULL;
    if (setting->kind == HD_SETTING_PHRASE)
        return strchr(text, '{') ? say(setup, loop_of(part, setting), text) : NULL;

    const char *id = hd_xml_get(part, "id");
    g_autofree char *formula =
        hd_xml_is(part, "outcome") ? g_strdup_printf("outcome = '%s'", id)
        : hd_part_is(part, "figure roll") && g_str_equal(setting->attribute, HD_CONTENT) ? g_strdup(id)
                                                                                         : g_strdup(text);
    char *said = NULL;
    for (guint i = 0; !said && i < G_N_ELEMENTS(ways); i++) {
        g_autoptr(GString) phrase = g_string_new(_(ways[i]));
        g_string_replace(phrase, "@", formula, 0);
        said = say(setup, loop_of(part, setting), phrase->str);
    }
    return said;
}
