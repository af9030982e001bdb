#include "pin.h"

#define PINS_KEY "hd-pins"

static GPtrArray *pins_of(HdDocument *document)
{
    if (!g_object_get_data(G_OBJECT(document), PINS_KEY))
        g_object_set_data_full(G_OBJECT(document), PINS_KEY,
                               g_ptr_array_new_with_free_func((GDestroyNotify)hd_setup_free),
                               (GDestroyNotify)g_ptr_array_unref);
    return g_object_get_data(G_OBJECT(document), PINS_KEY);
}

void hd_pin_selected(HdDocument *document)
{
    if (!hd_document_get_weave(document))
        return;
    g_ptr_array_add(pins_of(document), hd_setup_copy(hd_document_get_setup(document)));
    hd_pin_remove(document, pins_of(document)->len > HD_MAX_PINS ? 0 : G_MAXUINT);
}

void hd_pin_remove(HdDocument *document, guint position)
{
    if (position < pins_of(document)->len)
        g_ptr_array_remove_index(pins_of(document), position);
    g_signal_emit_by_name(document, "changed");
}

GPtrArray *hd_pin_dup_setups(HdDocument *document)
{
    GPtrArray *setups = g_ptr_array_new_with_free_func((GDestroyNotify)hd_setup_free);
    g_ptr_array_add(setups, hd_setup_copy(hd_document_get_setup(document)));
    for (guint i = 0; i < pins_of(document)->len; i++)
        g_ptr_array_add(setups, hd_setup_copy(pins_of(document)->pdata[i]));
    return setups;
}
