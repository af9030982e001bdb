#include "format.h"

#include <glib/gi18n-lib.h>
#include <math.h>

char *hd_format_number(double value, int decimals)
{
    double scale = pow(10, decimals);
    /* A sum of chances that is a half on paper may fall short of it by its last bits. */
    double scaled = round(fabs(value) * scale + 1e-9);
    while (decimals > 0 && fmod(scaled, 10) == 0) {
        decimals--;
        scale /= 10;
        scaled /= 10;
    }
    return g_strdup_printf("%s%.*f", value < 0 && scaled > 0 ? "−" : "", decimals, scaled / scale);
}

char *hd_format_chance(double chance, int decimals)
{
    double least = pow(10, -decimals);
    double percent = 100 * chance;
    /* One in a thousand on paper may miss 0.1% by its last bits. */
    gboolean under = chance > 0 && percent < least - 1e-11;
    gboolean over = chance < 1 && percent > 100 - least + 1e-11;
    if (under || over)
        percent = under ? least : 100 - least;

    g_autofree char *number = hd_format_number(percent, decimals);
    if (under)
        return g_strdup_printf(_("under %s%%"), number);
    if (over)
        return g_strdup_printf(_("over %s%%"), number);
    /* Translators: a percentage */
    return g_strdup_printf(_("%s%%"), number);
}

char *hd_format_mean(double value)
{
    if (value <= 0 || value >= 0.005)
        return hd_format_number(value, fabs(value) < 0.095 ? 2 : 1);
    g_autofree char *least = hd_format_number(0.01, 2);
    return g_strdup_printf(_("under %s"), least);
}
