#include "pin.h"

#define PIN_KEY "hd-pin"

/* A whole setup is kept because that holds the rulebook that the weave points into. */
static void set_pin(HdDocument *document, HdSetup *setup)
{
    g_object_set_data_full(G_OBJECT(document), PIN_KEY, setup, (GDestroyNotify)hd_setup_free);
    g_signal_emit_by_name(document, "changed");
}

void hd_pin_selected(HdDocument *document)
{
    if (hd_document_get_weave(document))
        set_pin(document, hd_setup_copy(hd_document_get_setup(document)));
}

void hd_pin_clear(HdDocument *document)
{
    set_pin(document, NULL);
}

HdSetup *hd_pin_dup_setup(HdDocument *document)
{
    const HdSetup *pinned = g_object_get_data(G_OBJECT(document), PIN_KEY);
    const HdGrimoire *grimoire = hd_document_get_grimoire(document);
    if (!pinned)
        return NULL;
    /* Under a rulebook that was read again, only the weave's namesake makes sense. */
    const HdWeave *weave = hd_grimoire_rulebook(pinned->grimoire) == hd_grimoire_rulebook(grimoire)
                               ? pinned->weave
                               : hd_grimoire_find_weave(grimoire, pinned->weave->name);
    return weave ? hd_viewpoint_setup(hd_document_get_viewpoint(document), grimoire, weave, NULL) : NULL;
}
