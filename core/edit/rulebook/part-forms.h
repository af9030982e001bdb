/* What the form of one part shows, and how the part reads in a list. All text is translated. */
#pragma once

#include "part-kinds.h"

/* The HdSettings among `settings` that bear on the part, and one for each cell of a row. They last as long as
 * the part. */
GArray *hd_part_settings(const xmlNode *part, const HdSetting *settings);
/* As it is shown for editing. "" if it is absent. */
char *hd_setting_value(const HdRulebookSource *source, const xmlNode *part, const HdSetting *setting);

typedef struct {
    GPtrArray *values, *labels; /* each ends with NULL */
} HdOffers;

/* What a pick or several can be, with whatever it is now. */
HdOffers hd_setting_offers(const HdRulebookSource *source, const xmlNode *part, const HdSetting *setting);
void hd_offers_clear(HdOffers *offers);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HdOffers, hd_offers_clear)

/* The children of `part` that a group lists. */
GPtrArray *hd_group_parts(const xmlNode *part, const HdPartGroup *group);
/* The HdPartKinds that can be added to it. */
GPtrArray *hd_group_kinds(const xmlNode *part, const HdPartGroup *group);

char *hd_part_title(const xmlNode *part);
/* One line of what it says or does; may be empty. */
char *hd_part_summary(const xmlNode *part);

/* The part whose form lists it; NULL if a section does. */
xmlNode *hd_part_holder(const xmlNode *part);
/* The section that lists it or its holder. */
const HdRulebookSection *hd_part_section(const xmlNode *part);
/* The untranslated title that it or its holder stands under there. */
const char *hd_part_heading(const xmlNode *part);
/* Those that mention it. */
GPtrArray *hd_part_users(const xmlNode *part);
