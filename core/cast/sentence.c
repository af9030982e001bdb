#include "sentence.h"

#include <glib/gi18n-lib.h>

#include "eval.h"
#include "rules.h"

#define PUNCTUATION ",.;:!?"

typedef struct {
    const HdSetup *setup;
    const HdRulebook *book;
    HdFrame frame;
    HdSayFlags flags;
    GString *text;
    GArray *clauses;
    guint32 told; /* bit i for the thread at position i */
} Writer;

/* What is said of one thread. */
typedef struct {
    guint position;
    char *words;
} Telling;

static const HdClause about_nothing = {.element = -1};

static const char *in_language(const Writer *writer, const char *text)
{
    return writer->flags & HD_SAY_UNTRANSLATED ? text : hd_tr(text);
}

static const HdThread *thread_at(const Writer *writer, guint position)
{
    return &g_array_index(writer->setup->weave->threads, HdThread, position);
}

static gboolean is_open(const GString *text)
{
    return text->len > 0 && !strchr(".!?", text->str[text->len - 1]);
}

/* A phrase may end in the comma that closes a relative clause, which gives way to any other punctuation. */
static void append_closed(GString *text, const char *words)
{
    for (const char *at = words; *at; at++) {
        if (strchr(PUNCTUATION, *at) && text->len > 0 && text->str[text->len - 1] == ',')
            g_string_truncate(text, text->len - 1);
        g_string_append_c(text, *at);
    }
}

/* Adds words after a space, or with a capital where a sentence begins. Returns where they start. */
static guint put(Writer *writer, const char *words)
{
    GString *text = writer->text;
    gboolean begins = !is_open(text);
    if (begins)
        words += strspn(words, PUNCTUATION " ");
    if (text->len > 0 && *words && !strchr(PUNCTUATION, *words))
        g_string_append_c(text, ' ');
    guint start = (guint)text->len;
    if (begins && *words) {
        g_string_append_unichar(text, g_unichar_totitle(g_utf8_get_char(words)));
        words = g_utf8_next_char(words);
    }
    append_closed(text, words);
    return start;
}

static void put_clause(Writer *writer, const char *words, HdClause clause)
{
    clause.start = put(writer, words);
    clause.end = (guint)writer->text->len;
    const char *text = writer->text->str;
    while (clause.start < clause.end && strchr(PUNCTUATION " ", text[clause.start]))
        clause.start++;
    while (clause.start < clause.end && strchr(PUNCTUATION, text[clause.end - 1]))
        clause.end--;
    if (clause.start < clause.end)
        g_array_append_val(writer->clauses, clause);
}

static void stop(Writer *writer)
{
    if (is_open(writer->text))
        append_closed(writer->text, ".");
}

/* After an `opening` they are a list, "a, b and c"; without one, each is said in turn. Frees their words. */
static void put_threads(Writer *writer, const char *opening, Telling *tellings, guint n)
{
    for (guint i = 0; i < n; i++) {
        /* Translators: before the last thread of a list: "Fire, Air and Water" */
        const char *join = i == 0 ? opening : i + 1 < n ? "," : N_("and");
        if (opening)
            put(writer, in_language(writer, join));
        put_clause(writer, tellings[i].words,
                   (HdClause){.element = (int)thread_at(writer, tellings[i].position)->element});
        writer->told |= 1U << tellings[i].position;
        g_free(tellings[i].words);
    }
}

static double strength_of(Writer *writer, guint position)
{
    const HdField *field = writer->book->plait.strength;
    return hd_eval_field(&writer->frame, field, thread_at(writer, position)->values[field->slot]);
}

/* The position of the first of the strongest threads in a role, or -1. */
static int strongest(Writer *writer, HdRole role)
{
    int found = -1;
    for (guint i = 0; i < writer->setup->weave->threads->len; i++)
        if (thread_at(writer, i)->role == role &&
            (found < 0 || strength_of(writer, i) > strength_of(writer, (guint)found)))
            found = (int)i;
    return found;
}

static void follow_thread_rule(Writer *writer, const HdClauseRule *rule)
{
    Telling tellings[HD_MAX_ELEMENTS];
    guint n = 0;
    int lead = rule->kind == HD_CLAUSE_RULE_LEAD ? strongest(writer, HD_ROLE_WOVEN) : -1;
    for (guint i = 0; i < writer->setup->weave->threads->len; i++) {
        gboolean meant =
            rule->kind == HD_CLAUSE_RULE_LEAD ? (int)i == lead : thread_at(writer, i)->role == rule->role;
        writer->frame.locals[0] = i;
        char *words = meant && !(writer->told & 1U << i)
                          ? hd_text_say(rule->text, &writer->frame, writer->flags)
                          : NULL;
        if (words)
            tellings[n++] = (Telling){i, words};
    }
    put_threads(writer, rule->opening, tellings, n);
}

static void follow_rule(Writer *writer, const HdClauseRule *rule)
{
    if (rule->kind == HD_CLAUSE_RULE_STOP) {
        stop(writer);
    } else if (rule->kind == HD_CLAUSE_RULE_WEAVE) {
        g_autofree char *words = hd_text_say(rule->text, &writer->frame, writer->flags);
        HdClause clause = about_nothing;
        clause.field = rule->subject ? rule->subject->field : NULL;
        clause.shape = rule->subject && rule->subject->op == HD_OP_SHAPE;
        if (words)
            put_clause(writer, words, clause);
    } else {
        follow_thread_rule(writer, rule);
    }
}

/* "Fire 3 (a bonfire)", with as much of that as can be said. */
static char *plain_value(Writer *writer, const char *label, const HdField *field, double value,
                         const char *meaning)
{
    gboolean hidden = (writer->flags & HD_SAY_NO_NUMBERS) != 0;
    GString *words = g_string_new(in_language(writer, label));
    g_autofree char *number =
        writer->flags & HD_SAY_UNTRANSLATED ? hd_field_write(field, value) : hd_field_show(field, value);
    meaning = in_language(writer, meaning);
    if (!hidden && !field->stand_in)
        g_string_append_printf(words, " %s", number);
    if (meaning && !(hidden && strpbrk(meaning, "0123456789")))
        g_string_append_printf(words, " (%s)", meaning);
    return g_string_free(words, FALSE);
}

static char *plain_thread(Writer *writer, guint position)
{
    const HdThread *thread = thread_at(writer, position);
    const HdField *field = writer->book->plait.strength;
    const HdMeaning *meaning = hd_thread_meaning(&writer->frame, position);
    g_autofree char *words =
        plain_value(writer, writer->book->elements->options[thread->element].label, field,
                    strength_of(writer, position), meaning ? meaning->text : NULL);
    gboolean translated = !(writer->flags & HD_SAY_UNTRANSLATED);
    gboolean trigger = thread->role == HD_ROLE_TRIGGER;
    g_autofree char *cue = trigger ? hd_trigger_words(thread->when, TRUE, translated) : NULL;
    g_autofree char *sequel = trigger ? hd_trigger_words(thread->then, FALSE, translated) : NULL;
    GString *all = g_string_new(words);
    if (cue)
        g_string_append_printf(all, ", %s %s", in_language(writer, N_("until")), cue);
    if (sequel)
        g_string_append_printf(all, "; %s %s", in_language(writer, N_("then")), sequel);
    return g_string_free(all, FALSE);
}

/* Tells of each thread in the role that has not been told of. */
static void put_plain_threads(Writer *writer, HdRole role, const char *opening)
{
    Telling tellings[HD_MAX_ELEMENTS];
    guint n = 0;
    for (guint i = 0; i < writer->setup->weave->threads->len; i++)
        if (thread_at(writer, i)->role == role && !(writer->told & 1U << i))
            tellings[n++] = (Telling){i, plain_thread(writer, i)};
    put_threads(writer, opening, tellings, n);
}

static const HdOption *shape_of(const Writer *writer)
{
    return hd_machine_shape(writer->frame.machine);
}

static const HdOption *form_of(Writer *writer)
{
    const HdField *field = writer->book->plait.form;
    return field ? hd_choices_get(field->choices, hd_eval_field(&writer->frame, field,
                                                                writer->setup->weave->values[field->slot]))
                 : NULL;
}

static void put_plain_body(Writer *writer)
{
    const HdField *area = writer->book->plait.area;
    const HdOption *form = form_of(writer);
    put_clause(writer, in_language(writer, shape_of(writer)->meaning),
               (HdClause){.element = -1, .shape = TRUE});
    put_plain_threads(writer, HD_ROLE_WOVEN, N_("of"));
    put_plain_threads(writer, HD_ROLE_CORE, N_(", around a core of"));
    put_plain_threads(writer, HD_ROLE_SHEATH, N_(", sheathed in"));
    stop(writer);
    if (form) {
        g_autofree char *words = g_strjoin(": ", in_language(writer, writer->book->plait.form->label),
                                           in_language(writer, form->label), NULL);
        put_clause(writer, words, (HdClause){.element = -1, .field = writer->book->plait.form});
        stop(writer);
    }
    if (area && hd_eval_formula(&writer->frame, area->shown) != 0) {
        double value = hd_eval_field(&writer->frame, area, writer->setup->weave->values[area->slot]);
        g_autoptr(GPtrArray) meanings = hd_field_meanings(area, value, -1);
        g_autofree char *words = plain_value(writer, area->label, area, value,
                                             meanings->len ? ((HdMeaning *)meanings->pdata[0])->text : NULL);
        if (!g_str_equal(words, in_language(writer, area->label)))
            put_clause(writer, words, (HdClause){.element = -1, .field = area});
    }
}

/* FALSE after a fault in the rulebook's formulas. */
static gboolean write_all(Writer *writer, const GArray *rules)
{
    static const char *const openings[] = {[HD_ROLE_WOVEN] = N_("It is woven with"),
                                           [HD_ROLE_CORE] = N_("It has a core of"),
                                           [HD_ROLE_SHEATH] = N_("It is sheathed in"),
                                           [HD_ROLE_TRIGGER] = N_("It waits on a trigger of")};
    g_autoptr(HdMachine) machine = hd_setup_start(writer->setup);
    hd_frame_init(&writer->frame, machine, 0);
    g_string_truncate(writer->text, 0);
    g_array_set_size(writer->clauses, 0);
    writer->told = 0;
    for (guint i = 0; rules && i < rules->len; i++)
        follow_rule(writer, &g_array_index(rules, HdClauseRule, i));
    if (!rules)
        put_plain_body(writer);
    for (HdRole role = HD_ROLE_WOVEN; role <= HD_ROLE_TRIGGER; role++) {
        stop(writer);
        put_plain_threads(writer, role, openings[role]);
    }
    stop(writer);
    writer->frame.machine = NULL;
    return !machine->error;
}

HdSentence *hd_sentence_new(const HdSetup *setup, HdSentenceFlags flags)
{
    gboolean untranslated = (flags & HD_SENTENCE_UNTRANSLATED) != 0;
    gboolean hidden = flags & HD_SENTENCE_NO_NUMBERS || hd_grimoire_hides_numbers(setup->grimoire);
    Writer writer = {.setup = setup,
                     .book = hd_grimoire_rulebook(setup->grimoire),
                     .flags = (untranslated ? HD_SAY_UNTRANSLATED : 0) | (hidden ? HD_SAY_NO_NUMBERS : 0),
                     .text = g_string_new(NULL),
                     .clauses = g_array_new(FALSE, FALSE, sizeof(HdClause))};
    if (setup->weave->threads->len > 0 && !write_all(&writer, writer.book->rules->clauses))
        write_all(&writer, NULL);
    HdSentence *sentence = g_new(HdSentence, 1);
    *sentence = (HdSentence){g_string_free(writer.text, FALSE), writer.clauses};
    return sentence;
}

void hd_sentence_free(HdSentence *sentence)
{
    g_free(sentence->text);
    g_array_unref(sentence->clauses);
    g_free(sentence);
}

char *hd_sentence_text(const HdSetup *setup, HdSentenceFlags flags)
{
    g_autoptr(HdSentence) sentence = hd_sentence_new(setup, flags);
    return g_steal_pointer(&sentence->text);
}

char *hd_sentence_name(const HdSetup *setup)
{
    g_autoptr(HdMachine) machine = hd_setup_start(setup);
    Writer writer = {.setup = setup, .book = hd_grimoire_rulebook(setup->grimoire)};
    hd_frame_init(&writer.frame, machine, 0);
    /* A blade of Air around a stronger core of Fire is named for the Fire. */
    int lead = strongest(&writer, HD_ROLE_WOVEN), core = strongest(&writer, HD_ROLE_CORE);
    if (core >= 0 && (lead < 0 || strength_of(&writer, (guint)core) > strength_of(&writer, (guint)lead)))
        lead = core;
    if (machine->n_threads == 0)
        return NULL;
    writer.frame.locals[0] = lead = MAX(lead, 0);
    g_autofree char *name = hd_text_say(writer.book->rules->name, &writer.frame, HD_SAY_NO_NUMBERS);
    if (name && !machine->error)
        return g_steal_pointer(&name);
    const HdOption *form = form_of(&writer);
    /* Translators: a name for a weave, from its shape and an element: "Wall of Fire" */
    return g_strdup_printf(
        C_("name", "%s of %s"), hd_tr((form ? form : shape_of(&writer))->label),
        hd_tr(writer.book->elements->options[thread_at(&writer, (guint)lead)->element].label));
}

const char *hd_role_meaning(const HdRulebook *rulebook, HdRole role)
{
    return hd_tr(rulebook->program->roles->options[role].meaning);
}
