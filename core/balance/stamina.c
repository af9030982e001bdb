#include "stamina.h"

#include "csv-cells.h"
#include "reading.h"

HdStamina *hd_stamina_new(GPtrArray *setups, guint casts, GCancellable *cancellable, GError **error)
{
    g_autoptr(HdStamina) stamina = g_new(HdStamina, 1);
    *stamina = (HdStamina){setups, g_new0(HdEndurance, setups->len), g_new0(char *, setups->len)};
    for (guint i = 0; i < setups->len; i++) {
        g_autoptr(HdReading) reading = hd_reading_new(setups->pdata[i], HD_READ_BRIEF, error);
        if (!reading || !hd_endurance(setups->pdata[i], casts, &stamina->at[i], cancellable, error))
            return NULL;
        if (reading->n_blockers)
            stamina->blockers[i] = g_strdup(reading->blockers[0].message);
    }
    return g_steal_pointer(&stamina);
}

void hd_stamina_free(HdStamina *stamina)
{
    for (guint i = 0; i < stamina->setups->len; i++)
        g_free(stamina->blockers[i]);
    g_free(stamina->blockers);
    g_free(stamina->at);
    g_ptr_array_unref(stamina->setups);
    g_free(stamina);
}

GString *hd_stamina_csv(const HdStamina *stamina)
{
    GString *csv = g_string_new("weave,caster,casts,standing,successes\n");
    for (guint i = 0; i < stamina->setups->len; i++) {
        const HdSetup *setup = stamina->setups->pdata[i];
        for (guint k = 0; k < stamina->at[i].casts; k++) {
            hd_csv_text(csv, setup->weave->name ? setup->weave->name : "");
            hd_csv_text(csv, setup->caster->name ? setup->caster->name : "");
            hd_csv_number(csv, k + 1);
            hd_csv_number(csv, stamina->at[i].standing[k]);
            hd_csv_number(csv, stamina->at[i].successes[k]);
            hd_csv_end_row(csv);
        }
    }
    return csv;
}

guint hd_endurance_sure_casts(const HdEndurance *endurance)
{
    guint sure = endurance->expected_casts > 0;
    while (sure > 0 && sure < endurance->casts && endurance->standing[sure - 1] == 1)
        sure++;
    return sure;
}
