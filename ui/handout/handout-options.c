#include "handout-options.h"

#include <glib/gi18n-lib.h>
#include <langinfo.h>

#include "errors.h"

typedef struct {
    const char *name;
    gsize offset;
    const char *values[6];
} Option;

#define AT(member) G_STRUCT_OFFSET(HdHandoutOptions, member)

static const Option known[] = {
    {"layout", AT(layout), {"cards", "sheets", "booklet", "html", "markdown"}},
    {"paper", AT(paper), {"a4", "letter"}},
    {"card", AT(card), {"poker", "tarot", "index"}},
    {"numbers", AT(numbers), {"auto", "show", "hide"}},
    {"odds", AT(odds), {"auto", "tiring", "skill"}},
    {"bleed", AT(bleed), {"false", "true"}},
    {"backs", AT(backs), {"false", "true"}},
    {"low-ink", AT(low_ink), {"false", "true"}},
    {"player", AT(player), {"false", "true"}},
    {"packets", AT(packets), {"false", "true"}},
};

static HdPaper locale_paper(void)
{
#ifdef __GLIBC__
    enum { LETTER_WIDTH_MM = 216 };
    /* For this item the "string" is a number. */
    union {
        const char *string;
        unsigned word;
    } width = {.string = nl_langinfo(_NL_PAPER_WIDTH)};
    if (width.word == LETTER_WIDTH_MM)
        return HD_PAPER_LETTER;
#endif
    return HD_PAPER_A4;
}

HdHandoutOptions hd_handout_options_default(void)
{
    return (HdHandoutOptions){.paper = locale_paper()};
}

const char *hd_handout_option_name(guint position)
{
    return position < G_N_ELEMENTS(known) ? known[position].name : NULL;
}

static const Option *find(const char *name)
{
    for (guint i = 0; i < G_N_ELEMENTS(known); i++)
        if (g_str_equal(known[i].name, name))
            return &known[i];
    g_error("No handout option is called %s", name);
}

gboolean hd_handout_options_set(HdHandoutOptions *options, const char *name, const char *value,
                                GError **error)
{
    const Option *option = find(name);
    for (int i = 0; option->values[i]; i++) {
        if (g_ascii_strcasecmp(option->values[i], value) == 0) {
            G_STRUCT_MEMBER(int, options, option->offset) = i;
            return TRUE;
        }
    }
    g_autofree char *allowed = g_strjoinv(", ", (char **)option->values);
    g_set_error(error, HD_ERROR, HD_ERROR_USAGE, _("“%s” is no value for %s; use one of: %s"), value, name,
                allowed);
    return FALSE;
}

const char *hd_handout_options_get(const HdHandoutOptions *options, const char *name)
{
    const Option *option = find(name);
    return option->values[G_STRUCT_MEMBER(int, options, option->offset)];
}
