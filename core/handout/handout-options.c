#include "handout-options.h"

#include <glib/gi18n-lib.h>
#include <langinfo.h>

#include "errors.h"
#include "vocabulary.h"

#define AT(member) G_STRUCT_OFFSET(HdHandoutOptions, member)

/* In the order of hd_set_options. */
static const gsize offsets[] = {AT(layout), AT(paper), AT(card),    AT(numbers), AT(odds),
                                AT(bleed),  AT(backs), AT(low_ink), AT(player),  AT(packets)};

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
    return (HdHandoutOptions){.paper = locale_paper(), .player = TRUE};
}

const char *hd_handout_option_name(guint position)
{
    return position < G_N_ELEMENTS(offsets) ? hd_set_options[position].name : NULL;
}

static const HdSetOption *find(const char *name)
{
    const HdSetOption *option = hd_set_option_find(name);
    if (!option)
        g_error("No handout option is called %s", name);
    return option;
}

gboolean hd_handout_options_set(HdHandoutOptions *options, const char *name, const char *value,
                                GError **error)
{
    const HdSetOption *option = find(name);
    for (int i = 0; option->values[i]; i++) {
        if (g_ascii_strcasecmp(option->values[i], value) == 0) {
            G_STRUCT_MEMBER(int, options, offsets[option - hd_set_options]) = i;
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
    const HdSetOption *option = find(name);
    return option->values[G_STRUCT_MEMBER(int, options, offsets[option - hd_set_options])];
}
