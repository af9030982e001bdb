#include "phrase.h"

#include <glib/gi18n-lib.h>

#include "eval.h"
#include "format.h"
#include "parse.h"
#include "words.h"

static gboolean compile_hole(HdProgram *program, HdHole *hole, long line, const HdScope *scope, HdAllow allow,
                             GError **error)
{
    static const char *const styles[] = {"",        "percent", "signed", "meaning",
                                         "working", "cue",     "sequel", "odds"};
    static const HdType number = {HD_TYPE_OF_NUMBER};
    HdNode *root = hd_parse(program, hole->source, line, error);
    if (!root)
        return FALSE;
    for (guint i = 1; i < G_N_ELEMENTS(styles) && hole->style == HD_HOLE_PLAIN; i++) {
        if (root->op == HD_OP_CALL && root->n_args == 1 && strcmp(root->name, styles[i]) == 0 &&
            !g_hash_table_contains(program->functions, root->name)) {
            hole->style = (HdHoleStyle)i;
            root = root->args[0];
        }
    }
    for (guint i = 0; i < program->wordings->len && hole->style == HD_HOLE_PLAIN && !hole->wording; i++) {
        const HdWording *wording = program->wordings->pdata[i];
        if (root->op == HD_OP_CALL && root->n_args == 1 && strcmp(root->name, wording->id) == 0) {
            hole->wording = wording;
            root = root->args[0];
        }
    }
    hole->formula = hd_program_formula(program, root);
    if (hole->wording)
        return hd_check(program, root, scope, &hole->wording->parameter.locals[0].type, allow, error);
    if (hole->style == HD_HOLE_CUE || hole->style == HD_HOLE_SEQUEL)
        return hd_check(program, root, scope, &(HdType){HD_TYPE_OF_THREAD}, allow, error);
    gboolean numeric =
        hole->style == HD_HOLE_PERCENT || hole->style == HD_HOLE_SIGNED || hole->style == HD_HOLE_ODDS;
    if (!hd_check(program, root, scope, numeric ? &number : NULL, allow, error))
        return FALSE;
    if (hole->style == HD_HOLE_MEANING && !root->field && !root->type.choices)
        return hd_fail_at(error, HD_ERROR_INVALID, program->file, line,
                          _("meaning needs a field or a choice"));
    if (hole->style == HD_HOLE_WORKING &&
        !(root->figure && root->figure->id && hd_op_family(root->op) == HD_FAMILY_SLOT))
        return hd_fail_at(error, HD_ERROR_INVALID, program->file, line, _("working needs a figure's name"));
    return TRUE;
}

HdText *hd_text_compile(HdProgram *program, const char *source, long line, const HdScope *scope,
                        HdAllow allow, GError **error)
{
    enum { MAX_HOLES = 40 };
    HdText *text = hd_program_new0(program, HdText, 1);
    text->source = hd_program_string(program, source);
    text->holes = hd_program_array(program, sizeof(HdHole));
    for (const char *open = strchr(source, '{'); open; open = strchr(open + 1, '{')) {
        if (!strchr(open, '}') || text->holes->len == MAX_HOLES) {
            hd_fail_at(error, HD_ERROR_INVALID, program->file, line,
                       _("each “{” needs a “}”, and a text may have %d of them"), MAX_HOLES);
            return NULL;
        }
        HdHole hole = {
            g_string_chunk_insert_len(program->strings, open + 1, (gssize)strcspn(open + 1, "|}"))};
        hole.picks_word = open[1 + strlen(hole.source)] == '|';
        if (!compile_hole(program, &hole, line, scope, allow, error))
            return NULL;
        text->traits |= hole.formula->root->traits;
        g_array_append_val(text->holes, hole);
    }
    return text;
}

const HdText *hd_text_choose(const HdText *text, HdFrame *frame)
{
    while (text && hd_eval_formula(frame, text->when) == 0)
        text = text->next;
    return text;
}

HdTone hd_eval_tone(HdFrame *frame, const HdFormula *formula)
{
    const HdOption *option =
        formula ? hd_choices_get(formula->root->type.choices, hd_eval_formula(frame, formula)) : NULL;
    return option ? option->tone : HD_TONE_PLAIN;
}

/* The untranslated name of what is no number, or NULL. */
static const char *name_of(const HdMachine *machine, HdType type, double value)
{
    const HdOption *option = NULL;
    if (type.kind == HD_TYPE_OF_CHOICE && type.choices)
        option = hd_choices_get(type.choices, value);
    else if (type.kind == HD_TYPE_OF_THREAD && value >= 0)
        option = &machine->program->elements->options[machine->threads[(guint)value].element];
    return option ? option->label : NULL;
}

/* What the user called a caster or an item, or NULL. */
static const char *own_name_of(const HdMachine *machine, HdType type, double value)
{
    if (type.kind == HD_TYPE_OF_PERSON && value >= 0)
        return machine->people[(guint)value].name;
    return type.kind == HD_TYPE_OF_ITEM ? machine->items[(guint)value].name : NULL;
}

char *hd_show_value(const HdMachine *machine, HdType type, double value)
{
    if (machine->error)
        return g_strdup("");
    const char *name = own_name_of(machine, type, value);
    if (!name)
        name = hd_tr(type.kind == HD_TYPE_OF_ITEM ? type.list->item_label : name_of(machine, type, value));
    if (name)
        return g_strdup(name);
    HdFigure like = {.kind = type.kind <= HD_TYPE_OF_SET ? (HdKind)type.kind : HD_KIND_PERSON,
                     .choices = type.choices};
    return hd_figure_show(&like, value);
}

static char *show_untranslated(const HdMachine *machine, HdType type, double value)
{
    if (machine->error)
        return g_strdup("");
    const char *name = own_name_of(machine, type, value);
    if (!name)
        name = type.kind == HD_TYPE_OF_ITEM ? type.list->item_label : name_of(machine, type, value);
    if (type.kind == HD_TYPE_OF_TEXT)
        name = hd_text_of_value(value);
    HdField like = {.kind = type.kind == HD_TYPE_OF_SET ? HD_KIND_SET : HD_KIND_NUMBER,
                    .choices = type.choices};
    return name ? g_strdup(name)
                : hd_field_write(&like, type.kind == HD_TYPE_OF_SET ? value : round(value * 100) / 100);
}

const HdMeaning *hd_thread_meaning(HdFrame *frame, guint position)
{
    const HdField *field = frame->machine->program->strength;
    const HdMachineEntry *thread = &frame->machine->threads[position];
    g_autoptr(GPtrArray) meanings = hd_field_meanings(
        field, hd_eval_field(frame, field, thread->values[field->slot]), (int)thread->element);
    for (guint i = 0; thread->sense && i < meanings->len; i++)
        if (g_strcmp0(((HdMeaning *)meanings->pdata[i])->sense, thread->sense) == 0)
            return meanings->pdata[i];
    return meanings->len ? meanings->pdata[0] : NULL;
}

char *hd_trigger_words(const char *typed, gboolean is_cue, gboolean translated)
{
    /* Translators: the word that someone may type before a trigger's condition */
    const char *opener = is_cue ? N_("when") : N_("then");
    opener = translated ? _(opener) : opener;
    g_autofree char *copy = g_strstrip(g_strdelimit(g_strdup(typed ? typed : ""), "\r\n\t", ' '));
    char *words = copy;
    if (g_ascii_strncasecmp(words, opener, strlen(opener)) == 0 && words[strlen(opener)] == ' ')
        words = g_strchug(words + strlen(opener));
    for (gsize length = strlen(words); length > 0 && strchr(" ,.;:", words[length - 1]); length--)
        words[length - 1] = '\0';
    return *words ? g_strdup(words) : NULL;
}

/* Untranslated. */
static const char *meaning_of(HdFrame *frame, const HdNode *node, double value)
{
    int element = -1;
    if (node->type.kind == HD_TYPE_OF_CHOICE) {
        const HdOption *option = hd_choices_get(node->type.choices, value);
        return option ? option->meaning : NULL;
    }
    if (node->op == HD_OP_ELEMENT_FIELD) {
        element = hd_eval_row(frame, frame->machine->program->elements, node->args[1]);
    } else if (node->op == HD_OP_THREAD_FIELD) {
        double thread = hd_eval(frame, node->args[0]);
        if (thread >= 0 && !frame->machine->error && node->field == frame->machine->program->strength) {
            const HdMeaning *meaning = hd_thread_meaning(frame, (guint)thread);
            return meaning ? meaning->text : NULL;
        }
        element =
            thread >= 0 && !frame->machine->error ? (int)frame->machine->threads[(guint)thread].element : -1;
    }
    g_autoptr(GPtrArray) meanings = node->field ? hd_field_meanings(node->field, value, element) : NULL;
    return meanings && meanings->len ? ((HdMeaning *)meanings->pdata[0])->text : NULL;
}

static char *word(const HdWording *wording, const HdFrame *frame, double value, HdSayFlags flags)
{
    HdFrame inner;
    hd_frame_init(&inner, frame->machine, 0);
    inner.locals[0] = value;
    return hd_text_say(wording->text, &inner, flags);
}

static char *show_trigger(const HdMachine *machine, double position, gboolean is_cue, gboolean translated)
{
    const HdMachineEntry *thread =
        position >= 0 && !machine->error ? &machine->threads[(guint)position] : NULL;
    return thread ? hd_trigger_words(is_cue ? thread->cue : thread->sequel, is_cue, translated) : NULL;
}

/* May be NULL. */
static char *show_hole(HdFrame *frame, const HdHole *hole, double value, HdSayFlags flags)
{
    const HdNode *root = hole->formula->root;
    gboolean translated = !(flags & HD_SAY_UNTRANSLATED);
    g_autofree char *number = NULL;
    if (hole->wording)
        return word(hole->wording, frame, value, flags);
    if (hole->style == HD_HOLE_CUE || hole->style == HD_HOLE_SEQUEL)
        return show_trigger(frame->machine, value, hole->style == HD_HOLE_CUE, translated);
    if (hole->style == HD_HOLE_MEANING)
        return g_strdup(translated ? hd_tr(meaning_of(frame, root, value)) : meaning_of(frame, root, value));
    if (!translated)
        return show_untranslated(frame->machine, root->type, value);
    switch (hole->style) {
    case HD_HOLE_PERCENT:
        return hd_format_chance(value, 1);
    case HD_HOLE_ODDS:
        return hd_format_odds(value);
    case HD_HOLE_SIGNED:
        number = hd_format_number(value, 1);
        return g_strconcat(value >= 0 ? "+" : "", number, NULL);
    case HD_HOLE_WORKING:
        return hd_words_in_brief(frame, root->figure);
    default:
        if (root->type.kind == HD_TYPE_OF_NUMBER && (root->traits & HD_TRAIT_ASKS))
            return hd_format_mean(value);
        return hd_show_value(frame->machine, root->type, value);
    }
}

char *hd_hole_show(const HdHole *hole, HdFrame *frame)
{
    char *shown = show_hole(frame, hole, hd_eval_formula(frame, hole->formula), HD_SAY_PLAIN);
    return shown ? shown : g_strdup("");
}

gboolean hd_hole_has_working(const HdHole *hole)
{
    const HdNode *root = hole->formula->root;
    return root->type.kind == HD_TYPE_OF_NUMBER && root->op != HD_OP_NUMBER && root->op != HD_OP_LOCAL &&
           hole->style != HD_HOLE_MEANING && !hole->picks_word;
}

static const HdHole *find_hole(const HdText *text, const char *source)
{
    for (guint i = 0; source && i < text->holes->len; i++)
        if (strcmp(g_array_index(text->holes, HdHole, i).source, source) == 0)
            return &g_array_index(text->holes, HdHole, i);
    return NULL;
}

static gboolean has_digit(const char *text, gsize length)
{
    return strcspn(text, "0123456789") < length;
}

/* Clears `whole` if a hole comes out empty, or there is a number that `flags` forbid. */
static char *fill(const HdText *text, HdFrame *frame, HdSayFlags flags, gboolean *whole)
{
    const char *at = flags & HD_SAY_UNTRANSLATED ? text->source : hd_tr(text->source);
    GString *out = g_string_new(NULL);
    gboolean numbers = FALSE;
    for (const char *open = strchr(at, '{'); open && strchr(open, '}'); open = strchr(at, '{')) {
        numbers |= has_digit(at, (gsize)(open - at));
        g_string_append_len(out, at, open - at);
        at = strchr(open, '}') + 1;
        g_autofree char *inside = g_strndup(open + 1, (gsize)(at - open - 2));
        g_auto(GStrv) parts = g_strsplit(inside, "|", 3);
        const HdHole *hole = find_hole(text, parts[0]);
        if (!hole)
            continue;
        double value = hd_eval_formula(frame, hole->formula);
        g_autofree char *shown =
            parts[1] && parts[2] ? g_strdup(parts[value == 1 ? 1 : 2]) : show_hole(frame, hole, value, flags);
        /* A wording has seen to its own numbers, and a trigger's words are the user's. */
        gboolean exempt = hole->wording || hole->style == HD_HOLE_CUE || hole->style == HD_HOLE_SEQUEL;
        numbers |= shown && !exempt && has_digit(shown, strlen(shown));
        *whole &= shown != NULL;
        g_string_append(out, shown ? shown : "");
    }
    g_string_append(out, at);
    *whole &= !(flags & HD_SAY_NO_NUMBERS && (numbers || has_digit(at, strlen(at))));
    hd_machine_spend(frame->machine, out->len, 0);
    return g_string_free(out, FALSE);
}

char *hd_text_fill(const HdText *text, HdFrame *frame)
{
    return fill(text, frame, HD_SAY_PLAIN, &(gboolean){TRUE});
}

char *hd_text_fill_untranslated(const HdText *text, HdFrame *frame)
{
    return fill(text, frame, HD_SAY_UNTRANSLATED, &(gboolean){TRUE});
}

static gboolean has_sense(HdFrame *frame, const char *sense)
{
    const HdMeaning *meaning =
        frame->locals[0] >= 0 ? hd_thread_meaning(frame, (guint)frame->locals[0]) : NULL;
    return meaning && g_strcmp0(meaning->sense, sense) == 0;
}

char *hd_text_say(const HdText *text, HdFrame *frame, HdSayFlags flags)
{
    for (; text && !frame->machine->error; text = text->next) {
        if (hd_eval_formula(frame, text->when) == 0 || (text->sense && !has_sense(frame, text->sense)))
            continue;
        gboolean whole = TRUE;
        g_autofree char *said = fill(text, frame, flags, &whole);
        if (whole)
            return g_steal_pointer(&said);
    }
    return NULL;
}
