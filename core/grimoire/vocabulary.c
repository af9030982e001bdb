#include "vocabulary.h"

const HdSetOption hd_set_options[] = {
    {"layout", {"cards", "sheets", "booklet", "html", "markdown"}},
    {"paper", {"a4", "letter"}},
    {"card", {"poker", "tarot", "index"}},
    {"numbers", {"auto", "show", "hide"}},
    {"odds", {"auto", "tiring", "skill"}},
    {"bleed", {"false", "true"}},
    {"backs", {"false", "true"}},
    {"low-ink", {"false", "true"}},
    {"player", {"false", "true"}},
    {"packets", {"false", "true"}},
    {NULL},
};

const HdSetOption *hd_set_option_find(const char *name)
{
    for (const HdSetOption *option = hd_set_options; option->name; option++)
        if (g_str_equal(option->name, name))
            return option;
    return NULL;
}
