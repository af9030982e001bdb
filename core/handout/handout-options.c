#include "handout-options.h"

#include <glib/gi18n-lib.h>
#include <langinfo.h>
#include <string.h>

#include "errors.h"
#include "vocabulary.h"

#define AT(member) G_STRUCT_OFFSET(HdHandoutOptions, member)

/* In the order of hd_set_options. */
static const gsize offsets[] = {AT(layout), AT(paper),  AT(card),        AT(numbers),      AT(odds),
                                AT(bleed),  AT(backs),  AT(low_ink),     AT(player),       AT(packets),
                                AT(sort),   AT(copies), AT(backs_alike), AT(one_per_page), AT(separate)};
/* After those comes a flag for each HdCardPart, named with this before it. */
#define PART_PREFIX "show-"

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
    HdHandoutOptions options = {.paper = locale_paper(), .player = TRUE, .copies = 1};
    for (int part = 0; part < HD_N_CARD_PARTS; part++)
        options.parts[part] = part != HD_CARD_REQUIRED;
    return options;
}

gboolean hd_handout_has_pages(HdHandoutLayout layout)
{
    return layout <= HD_AS_PLAY_SHEET;
}

gboolean hd_handout_has_cards(HdHandoutLayout layout)
{
    return layout == HD_AS_CARDS || layout == HD_AS_CARD_IMAGES;
}

const char *hd_handout_option_name(guint position)
{
    return hd_set_options[position].name;
}

static const HdSetOption *find(const char *name)
{
    const HdSetOption *option = hd_set_option_find(name);
    if (!option)
        g_error("No handout option is called %s", name);
    return option;
}

static gsize offset_of(const HdSetOption *option)
{
    gsize position = option - hd_set_options, n = G_N_ELEMENTS(offsets);
    return position < n ? offsets[position] : AT(parts) + (position - n) * sizeof(gboolean);
}

static gboolean refuse(GError **error, const char *value, const char *name, GStrv values)
{
    g_autofree char *allowed = g_strjoinv(", ", values);
    g_set_error(error, HD_ERROR, HD_ERROR_USAGE, _("“%s” is no value for %s; use one of: %s"), value, name,
                allowed);
    return FALSE;
}

gboolean hd_handout_options_set(HdHandoutOptions *options, const char *name, const char *value,
                                GError **error)
{
    const HdSetOption *option = find(name);
    int chosen = hd_set_option_parse(option, value);
    if (chosen >= 0)
        G_STRUCT_MEMBER(int, options, offset_of(option)) = chosen;
    else if (option->most > 0)
        g_set_error(error, HD_ERROR, HD_ERROR_USAGE,
                    _("“%s” is no value for %s; use a whole number from 1 to %u"), value, name, option->most);
    else
        refuse(error, value, name, (GStrv)option->values);
    return chosen >= 0;
}

const char *hd_handout_options_get(const HdHandoutOptions *options, const char *name)
{
    const HdSetOption *option = find(name);
    int chosen = G_STRUCT_MEMBER(int, options, offset_of(option));
    if (option->most == 0)
        return option->values[chosen];
    g_autofree char *count = g_strdup_printf("%d", chosen);
    return g_intern_string(count);
}

gboolean hd_handout_options_set_parts(HdHandoutOptions *options, const char *list, GError **error)
{
    const char *names[HD_N_CARD_PARTS + 1] = {NULL};
    g_autofree char *lower = g_ascii_strdown(list, -1);
    g_auto(GStrv) typed = g_strsplit_set(lower, ", ", -1);
    for (int part = 0; part < HD_N_CARD_PARTS; part++) {
        names[part] = hd_set_options[G_N_ELEMENTS(offsets) + part].name + strlen(PART_PREFIX);
        options->parts[part] = g_strv_contains((const char *const *)typed, names[part]);
    }
    for (char **name = typed; *name; name++)
        if (**name && !g_strv_contains(names, *name))
            return refuse(error, *name, "parts", (GStrv)names);
    return TRUE;
}
