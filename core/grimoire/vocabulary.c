#include "vocabulary.h"

const HdSetOption hd_set_options[] = {
    {"layout", {"cards", "sheets", "booklet", "play-sheet", "html", "markdown", "card-images"}},
    {"paper", {"a4", "letter"}},
    {"card", {"poker", "tarot", "index"}},
    {"numbers", {"auto", "show", "hide"}},
    {"odds", {"auto", "tiring", "skill"}},
    {"bleed", {"false", "true"}},
    {"backs", {"false", "true"}},
    {"low-ink", {"false", "true"}},
    {"player", {"false", "true"}},
    {"packets", {"false", "true"}},
    {"sort", {"added", "name", "cost"}},
    {"copies", .most = 99},
    {"backs-alike", {"false", "true"}},
    {"one-per-page", {"false", "true"}},
    {"separate", {"false", "true"}},
    {"show-plait", {"false", "true"}},
    {"show-figures", {"false", "true"}},
    {"show-description", {"false", "true"}},
    {"show-details", {"false", "true"}},
    {"show-threads", {"false", "true"}},
    {"show-required", {"false", "true"}},
    {"show-roll", {"false", "true"}},
    {"show-tables", {"false", "true"}},
    {"show-caster", {"false", "true"}},
    {NULL},
};

const HdSetOption *hd_set_option_find(const char *name)
{
    for (const HdSetOption *option = hd_set_options; option->name; option++)
        if (g_str_equal(option->name, name))
            return option;
    return NULL;
}

int hd_set_option_parse(const HdSetOption *option, const char *value)
{
    guint64 count = 0;
    if (option->most > 0)
        return g_ascii_string_to_unsigned(value, 10, 1, option->most, &count, NULL) ? (int)count : -1;
    for (int i = 0; option->values[i]; i++)
        if (g_ascii_strcasecmp(option->values[i], value) == 0)
            return i;
    return -1;
}
