#include "parse.h"

#include <glib/gi18n-lib.h>

enum { MAX_ARGUMENTS = 16 };

typedef struct {
    HdProgram *program;
    const char *at; /* always at the start of a token, or at the end */
    long line;
    guint nesting;
    gboolean has_dice;
    GError **error;
} Parser;

typedef struct {
    const char *token;
    HdOp op;
} Operator;

/* From the loosest binding to the tightest; in each, a token comes before any that begins it. */
static const Operator *const levels[] = {
    (const Operator[]){{"or", HD_OP_OR}, {NULL}},
    (const Operator[]){{"and", HD_OP_AND}, {NULL}},
    (const Operator[]){{"<>", HD_OP_UNEQUAL},
                       {"!=", HD_OP_UNEQUAL},
                       {"≠", HD_OP_UNEQUAL},
                       {"<=", HD_OP_AT_MOST},
                       {"≤", HD_OP_AT_MOST},
                       {">=", HD_OP_AT_LEAST},
                       {"≥", HD_OP_AT_LEAST},
                       {"<", HD_OP_LESS},
                       {">", HD_OP_MORE},
                       {"==", HD_OP_EQUAL},
                       {"=", HD_OP_EQUAL},
                       {NULL}},
    (const Operator[]){{"+", HD_OP_ADD}, {"-", HD_OP_SUBTRACT}, {"−", HD_OP_SUBTRACT}, {NULL}},
    (const Operator[]){
        {"*", HD_OP_MULTIPLY}, {"×", HD_OP_MULTIPLY}, {"/", HD_OP_DIVIDE}, {"÷", HD_OP_DIVIDE}, {NULL}},
};
enum { LEVEL_COMPARISON = 2, LEVEL_SUM = 3 };

static HdNode *parse_expression(Parser *parser);
static HdNode *parse_nested(Parser *parser, guint level);
static HdNode *parse_level(Parser *parser, guint level);

gboolean hd_is_keyword(const char *word)
{
    static const char *const keywords[] = {"if",  "then", "else", "and",   "or",
                                           "not", "in",   "true", "false", NULL};
    return g_strv_contains(keywords, word);
}

static gboolean is_word(char c)
{
    return g_ascii_isalnum(c) || c == '_';
}

static void advance(Parser *parser, gsize length)
{
    for (parser->at += length; g_ascii_isspace(*parser->at); parser->at++)
        parser->line += *parser->at == '\n';
}

static gboolean take(Parser *parser, const char *token)
{
    gsize length = strlen(token);
    if (strncmp(parser->at, token, length) != 0 || (is_word(*token) && is_word(parser->at[length])))
        return FALSE;
    advance(parser, length);
    return TRUE;
}

static HdNode *expected(Parser *parser, const char *what)
{
    g_autofree char *found = g_utf8_make_valid(parser->at, (gssize)MIN(strcspn(parser->at, " \n"), 24));
    if (*parser->at)
        hd_fail_at(parser->error, HD_ERROR_INVALID, parser->program->file, parser->line,
                   _("the formula has “%s” where it needs %s"), found, what);
    else
        hd_fail_at(parser->error, HD_ERROR_INVALID, parser->program->file, parser->line,
                   _("the formula ends where it needs %s"), what);
    return NULL;
}

static gboolean expect(Parser *parser, const char *token)
{
    if (take(parser, token))
        return TRUE;
    g_autofree char *quoted = g_strdup_printf(_("“%s”"), token);
    expected(parser, quoted);
    return FALSE;
}

static HdNode *too_deep(Parser *parser, const char *message, int limit)
{
    g_autofree char *number = g_strdup_printf(_("the limit is %d"), limit);
    hd_fail_at(parser->error, HD_ERROR_LIMIT, parser->program->file, parser->line, "%s; %s", message, number);
    return NULL;
}

/* NULL if any argument is. */
static HdNode *make(Parser *parser, HdOp op, guint n_args, HdNode *const *args)
{
    for (guint i = 0; i < n_args; i++)
        if (!args[i])
            return NULL;
    long line = n_args ? args[n_args - 1]->line : parser->line;
    HdNode *node = hd_program_node(parser->program, op, line, n_args, args);
    if (node->depth > HD_MAX_DEPTH)
        return too_deep(parser, _("the formula has too many terms in a row"), HD_MAX_DEPTH);
    return node;
}

static const char *take_text(Parser *parser, gsize length)
{
    const char *text = g_string_chunk_insert_len(parser->program->strings, parser->at, (gssize)length);
    advance(parser, length);
    return text;
}

static gsize name_length(const char *at)
{
    gsize length = 0;
    while (!g_ascii_isdigit(*at) && is_word(at[length]))
        length++;
    return length;
}

static const char *take_name(Parser *parser)
{
    gsize length = name_length(parser->at);
    if (!length)
        expected(parser, _("a name"));
    return length ? take_text(parser, length) : NULL;
}

static HdNode *named(HdNode *node, const char *name)
{
    if (node)
        node->name = name;
    return name ? node : NULL;
}

static HdNode *parse_number(Parser *parser)
{
    gsize length = strspn(parser->at, "0123456789");
    if (parser->at[length] == '.' && g_ascii_isdigit(parser->at[length + 1]))
        length += 1 + strspn(parser->at + length + 1, "0123456789");
    if (is_word(parser->at[length]) || length > 20)
        return expected(parser, _("a plain number (dice are written dice(3, 6))"));
    HdNode *node = make(parser, HD_OP_NUMBER, 0, NULL);
    node->number = g_ascii_strtod(take_text(parser, length), NULL);
    return node;
}

static HdNode *parse_quoted(Parser *parser)
{
    HdNode *node = make(parser, HD_OP_QUOTED, 0, NULL);
    node->name = take_text(parser, strcspn(parser->at, "' \n"));
    return expect(parser, "'") ? node : NULL;
}

static HdNode *parse_text(Parser *parser)
{
    HdNode *node = make(parser, HD_OP_NUMBER, 0, NULL);
    parser->at++;
    node->number = hd_value_of_text(take_text(parser, strcspn(parser->at, "\"\n")));
    node->type.kind = HD_TYPE_OF_TEXT;
    return expect(parser, "\"") ? node : NULL;
}

static gboolean at_loop(const Parser *parser)
{
    Parser ahead = *parser;
    gsize length = name_length(ahead.at);
    advance(&ahead, length);
    return length > 0 && take(&ahead, "in");
}

/* The source of "name in source", and through `name` its variable. */
static HdNode *parse_source(Parser *parser, const char **name)
{
    *name = take_name(parser);
    HdNode *source = *name && expect(parser, "in") ? parse_level(parser, LEVEL_SUM) : NULL;
    if (source && take(parser, ".."))
        return make(parser, HD_OP_RANGE, 2, (HdNode *[]){source, parse_level(parser, LEVEL_SUM)});
    return source;
}

static HdNode *parse_aggregate(Parser *parser, const char *function)
{
    static const Operator aggregates[] = {
        {"sum", HD_OP_SUM}, {"count", HD_OP_SUM},       {"min", HD_OP_LOWEST}, {"max", HD_OP_HIGHEST},
        {"any", HD_OP_ANY}, {"product", HD_OP_PRODUCT}, {"all", HD_OP_ALL}};
    for (guint i = 0; i < G_N_ELEMENTS(aggregates); i++) {
        if (strcmp(function, aggregates[i].token) != 0)
            continue;
        const char *name = NULL;
        HdNode *source = parse_source(parser, &name);
        HdNode *body = source && expect(parser, ":") ? parse_expression(parser) : NULL;
        if (!body || !expect(parser, ")"))
            return NULL;
        return named(make(parser, aggregates[i].op, 2, (HdNode *[]){source, body}), name);
    }
    return expected(parser, _("a value (only sum, product, count, min, max, any and all run over a list)"));
}

/* The arguments of with() are "field = value, …: body"; those of anything else are values. */
static HdNode *parse_arguments(Parser *parser, const char *function)
{
    gboolean with = strcmp(function, "with") == 0;
    HdNode *args[MAX_ARGUMENTS + 2];
    guint n = 0;
    parser->has_dice |= strcmp(function, "dice") == 0;
    do {
        if (n >= MAX_ARGUMENTS)
            return too_deep(parser, _("there are too many arguments"), MAX_ARGUMENTS);
        if (with && (!(args[n++] = parse_level(parser, LEVEL_SUM)) || !expect(parser, "=")))
            return NULL;
        if (!(args[n++] = parse_expression(parser)))
            return NULL;
    } while (take(parser, ","));
    if (with && (!expect(parser, ":") || !(args[n++] = parse_expression(parser))))
        return NULL;
    return expect(parser, ")") ? named(make(parser, with ? HD_OP_WITH : HD_OP_CALL, n, args), function)
                               : NULL;
}

/* "else if" continues the chain without nesting, so that a long one is within the limit. */
static HdNode *parse_if(Parser *parser, guint links)
{
    if (links > HD_MAX_NESTING * 4)
        return too_deep(parser, _("the formula has too many terms in a row"), HD_MAX_NESTING * 4);
    HdNode *test = parse_expression(parser);
    HdNode *yes = test && expect(parser, "then") ? parse_expression(parser) : NULL;
    if (!yes || !expect(parser, "else"))
        return NULL;
    HdNode *no = take(parser, "if") ? parse_if(parser, links + 1) : parse_expression(parser);
    return make(parser, HD_OP_IF, 3, (HdNode *[]){test, yes, no});
}

static gboolean parse_face_number(Parser *parser, GArray *numbers)
{
    int sign = take(parser, "-") || take(parser, "−") ? -1 : 1;
    gsize length = strspn(parser->at, "0123456789");
    if (length == 0 || length > 6) {
        expected(parser, _("a whole number of up to six digits"));
        return FALSE;
    }
    int number = sign * (int)g_ascii_strtoll(take_text(parser, length), NULL, 10);
    g_array_append_val(numbers, number);
    return TRUE;
}

/* "0, 1, 3]", or with a count of each symbol, "(0, 0), (1, 0)]". */
static HdNode *parse_faces(Parser *parser)
{
    HdFaceList *faces = hd_program_new0(parser->program, HdFaceList, 1);
    GArray *numbers = hd_program_array(parser->program, sizeof(int));
    gboolean symbols = *parser->at == '(';
    do {
        guint before = numbers->len;
        if (symbols && !expect(parser, "("))
            return NULL;
        do {
            if (!parse_face_number(parser, numbers))
                return NULL;
        } while (symbols && take(parser, ","));
        if (symbols && faces->n_sides && numbers->len - before != faces->n_symbols)
            return expected(parser, _("as many symbols as the first face has"));
        if (symbols && !expect(parser, ")"))
            return NULL;
        faces->n_symbols = symbols ? numbers->len - before : 0;
        faces->n_sides++;
    } while (take(parser, ","));
    faces->numbers = (const int *)(gpointer)numbers->data;
    HdNode *node = expect(parser, "]") ? make(parser, HD_OP_FACES, 0, NULL) : NULL;
    if (node)
        node->faces = faces;
    return node;
}

static gboolean take_phrase(Parser *parser, const char *phrase)
{
    Parser ahead = *parser;
    g_auto(GStrv) words = g_strsplit(phrase, " ", -1);
    for (char **word = words; *word; word++)
        if (!take(&ahead, *word))
            return FALSE;
    *parser = ahead;
    return TRUE;
}

/* The longest that fits, or HD_N_DICE_OPS. */
static HdDiceOp take_modifier(Parser *parser)
{
    HdDiceOp found = HD_N_DICE_OPS;
    Parser start = *parser;
    for (HdDiceOp op = 0; op < HD_N_DICE_OPS; op++) {
        Parser ahead = start;
        if (hd_dice_rules[op].phrase && take_phrase(&ahead, hd_dice_rules[op].phrase) &&
            ahead.at > parser->at) {
            *parser = ahead;
            found = op;
        }
    }
    return found;
}

static HdNode *unknown_modifier(Parser *parser)
{
    g_autoptr(GString) phrases = g_string_new(NULL);
    for (HdDiceOp op = 0; op < HD_N_DICE_OPS; op++)
        if (hd_dice_rules[op].phrase)
            g_string_append_printf(phrases, "%s, ", hd_dice_rules[op].phrase);
    g_autofree char *what = g_strdup_printf(_("one of: %s"), g_string_append(phrases, "showing")->str);
    return expected(parser, what);
}

static HdNode *parse_symbols(Parser *parser, HdNode *dice)
{
    HdFaceList *faces = hd_program_new0(parser->program, HdFaceList, 1);
    do {
        if (faces->n_symbols == HD_MAX_SYMBOLS)
            return too_deep(parser, _("there are too many symbols"), HD_MAX_SYMBOLS);
        if (!(faces->names[faces->n_symbols++] = take_name(parser)))
            return NULL;
    } while (take(parser, "and"));
    HdNode *node = make(parser, HD_OP_SHOWING, 1, &dice);
    if (node)
        node->faces = faces;
    return node;
}

static gboolean at_end_of_modifier(const Parser *parser)
{
    return !*parser->at || *parser->at == ',' || *parser->at == ')';
}

/* An argument is one value, since "keep highest 1 + bonus" could be meant in two ways. */
static HdNode *parse_modifier(Parser *parser, HdNode *dice)
{
    if (take(parser, "showing"))
        return parse_symbols(parser, dice);
    HdDiceOp op = take_modifier(parser);
    if (op == HD_N_DICE_OPS)
        return unknown_modifier(parser);
    HdDiceArgument takes = hd_dice_rules[op].takes;
    gboolean needed =
        takes == HD_DICE_TAKES_NUMBER || takes == HD_DICE_TAKES_PAIR || takes == HD_DICE_TAKES_CONDITION;
    gboolean tests = takes == HD_DICE_TAKES_CONDITION || takes == HD_DICE_TAKES_CONDITION_OR_ONE ||
                     takes == HD_DICE_TAKES_CONDITION_OR_TOP;
    HdNode *args[3] = {dice};
    guint n = 1;
    int way = 0;
    if (takes != HD_DICE_TAKES_NOTHING && (needed || !at_end_of_modifier(parser))) {
        if ((tests && !expect(parser, "on")) || !(args[n++] = parse_nested(parser, G_N_ELEMENTS(levels))))
            return NULL;
        if (takes == HD_DICE_TAKES_PAIR &&
            (!expect(parser, "as") || !(args[n++] = parse_nested(parser, G_N_ELEMENTS(levels)))))
            return NULL;
        way = !tests ? 0 : take_phrase(parser, "or more") ? 1 : -take_phrase(parser, "or less");
    }
    if (!at_end_of_modifier(parser))
        return expected(
            parser,
            _("a comma or its end; to go on, put brackets around the modified dice or around the number"));
    HdNode *node = make(parser, HD_OP_MODIFY, n, args);
    if (node) {
        node->slot = op;
        node->number = way;
    }
    return node;
}

/* "dice(4, 6), reroll on 1, keep highest 3", or any other formula. */
static HdNode *parse_modified(Parser *parser)
{
    HdNode *node = parse_expression(parser);
    while (node) {
        Parser ahead = *parser;
        if (!take(&ahead, ",") || !(parser->has_dice || take_modifier(&ahead) != HD_N_DICE_OPS))
            break;
        take(parser, ",");
        node = parse_modifier(parser, node);
    }
    return node;
}

static HdNode *parse_primary(Parser *parser)
{
    if (take(parser, "["))
        return parse_faces(parser);
    if (g_ascii_isdigit(*parser->at))
        return parse_number(parser);
    if (take(parser, "'"))
        return parse_quoted(parser);
    if (*parser->at == '"')
        return parse_text(parser);
    if (take(parser, "if"))
        return parse_if(parser, 0);
    if (take(parser, "(")) {
        HdNode *inner = parse_modified(parser);
        return inner && expect(parser, ")") ? inner : NULL;
    }
    Parser before = *parser;
    HdNode *node = make(parser, HD_OP_NAME, 0, NULL);
    node->name = take_text(parser, name_length(parser->at));
    if (strcmp(node->name, "true") == 0 || strcmp(node->name, "false") == 0) {
        node->op = HD_OP_NUMBER;
        node->number = *node->name == 't';
        node->type.kind = HD_TYPE_OF_FLAG;
    } else if (!*node->name || hd_is_keyword(node->name)) {
        return expected(&before, _("a value"));
    } else if (take(parser, "(")) {
        return at_loop(parser) ? parse_aggregate(parser, node->name) : parse_arguments(parser, node->name);
    }
    return node;
}

/* What follows a dot: a name or, of a roll, "showing(6)". */
static HdNode *parse_part(Parser *parser, HdNode *base)
{
    const char *name = take_name(parser);
    if (!name || strcmp(name, "showing") != 0 || !take(parser, "("))
        return named(make(parser, HD_OP_DOT, 1, &base), name);
    HdNode *face = parse_expression(parser);
    return face && expect(parser, ")") ? named(make(parser, HD_OP_DOT, 2, (HdNode *[]){base, face}), name)
                                       : NULL;
}

static HdNode *parse_postfix(Parser *parser)
{
    HdNode *node = parse_primary(parser);
    while (node) {
        if (!g_str_has_prefix(parser->at, "..") && take(parser, ".")) {
            node = parse_part(parser, node);
        } else if (take(parser, "[")) {
            HdNode *key = parse_expression(parser);
            node = key && expect(parser, "]") ? make(parser, HD_OP_INDEX, 2, (HdNode *[]){node, key}) : NULL;
        } else {
            break;
        }
    }
    return node;
}

static HdNode *parse_nested(Parser *parser, guint level)
{
    if (parser->nesting++ > HD_MAX_NESTING)
        return too_deep(parser, _("the formula is nested too deeply"), HD_MAX_NESTING);
    HdNode *node = parse_level(parser, level);
    parser->nesting--;
    return node;
}

static HdNode *parse_level(Parser *parser, guint level)
{
    if (level == LEVEL_COMPARISON && take(parser, "not"))
        return make(parser, HD_OP_NOT, 1, (HdNode *[]){parse_nested(parser, level)});
    if (level == G_N_ELEMENTS(levels)) {
        if (take(parser, "-") || take(parser, "−"))
            return make(parser, HD_OP_NEGATE, 1, (HdNode *[]){parse_nested(parser, level)});
        return parse_postfix(parser);
    }
    HdNode *left = parse_level(parser, level + 1);
    while (left) {
        const Operator *found = levels[level];
        while (found->token && !take(parser, found->token))
            found++;
        if (!found->token)
            break;
        left = make(parser, found->op, 2, (HdNode *[]){left, parse_level(parser, level + 1)});
        if (level == LEVEL_COMPARISON)
            break; /* "a < b < c" does not mean what it seems to */
    }
    return left;
}

static HdNode *parse_expression(Parser *parser)
{
    return parse_nested(parser, 0);
}

static HdNode *finish(Parser *parser, HdNode *node)
{
    return node && *parser->at ? expected(parser, _("an operator, or its end")) : node;
}

HdNode *hd_parse(HdProgram *program, const char *text, long line, GError **error)
{
    Parser parser = {.program = program, .at = text, .line = line, .error = error};
    advance(&parser, 0);
    return finish(&parser, parse_modified(&parser));
}

HdLoop *hd_parse_loop(HdProgram *program, const char *text, long line, GError **error)
{
    Parser parser = {.program = program, .at = text, .line = line, .error = error};
    HdLoop *loop = hd_program_new0(program, HdLoop, 1);
    advance(&parser, 0);
    loop->source = finish(&parser, parse_source(&parser, &loop->name));
    return loop->source ? loop : NULL;
}
