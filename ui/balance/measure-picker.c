#include "measure-picker.h"

void hd_picker_show_measures(HdPicker *picker, const HdGrimoire *grimoire, const char *id)
{
    g_autoptr(GArray) measures = hd_measures_of(grimoire);
    g_auto(GStrv) labels = g_new0(char *, measures->len + 1);
    guint selected = 0;
    for (guint i = measures->len; i-- > 0;) {
        g_autofree char *own = hd_measure_id(&g_array_index(measures, HdMeasure, i));
        labels[i] = hd_measure_label(&g_array_index(measures, HdMeasure, i));
        selected = g_strcmp0(own, id) == 0 ? i : selected;
    }
    hd_picker_show(picker, (const char *const *)labels, selected);
}

HdMeasure hd_measure_at(const HdGrimoire *grimoire, guint position)
{
    g_autoptr(GArray) measures = hd_measures_of(grimoire);
    return g_array_index(measures, HdMeasure, position < measures->len ? position : 0);
}
