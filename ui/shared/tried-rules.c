#include "tried-rules.h"

#include <glib/gi18n-lib.h>

#include "house-edits.h"

#define TRIED_KEY "hd-tried-rules"
#define START_KEY "hd-tried-rules-start"

static gboolean have_same_rules(const HdGrimoire *a, const HdGrimoire *b)
{
    return hd_grimoire_rulebook(a) == hd_grimoire_rulebook(b) && hd_house_rules_count_changes(a, b) == 0;
}

static void keep(HdDocument *document, const char *key, const HdGrimoire *grimoire)
{
    g_object_set_data_full(G_OBJECT(document), key, grimoire ? hd_grimoire_ref(grimoire) : NULL,
                           grimoire ? (GDestroyNotify)hd_grimoire_unref : NULL);
}

const HdGrimoire *hd_tried_rules_get(HdDocument *document)
{
    const HdGrimoire *start = g_object_get_data(G_OBJECT(document), START_KEY);
    if (start && !have_same_rules(start, hd_document_get_grimoire(document)))
        keep(document, TRIED_KEY, NULL);
    return g_object_get_data(G_OBJECT(document), TRIED_KEY);
}

void hd_tried_rules_set(HdDocument *document, const HdGrimoire *from)
{
    const HdGrimoire *present = hd_document_get_grimoire(document);
    keep(document, TRIED_KEY, from && !have_same_rules(from, present) ? from : NULL);
    keep(document, START_KEY, present);
    g_signal_emit_by_name(document, "changed");
}

void hd_tried_rules_accept(HdDocument *document)
{
    const HdGrimoire *tried = hd_tried_rules_get(document);
    if (tried)
        hd_document_edit(document, hd_house_rules_take(hd_document_get_grimoire(document), tried),
                         _("Change House Rules"));
}
