#include "format.h"

#include <float.h>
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

/* The share after the first that is least wronged by moving `by` one unit, or 0 if none can move. */
static guint nearest_to_moving(const double *exact, const double *shown, guint n, double by)
{
    guint nearest = 0;
    for (guint i = 1; i < n; i++)
        if (shown[i] > 0 && shown[i] + by > 0 &&
            (!nearest || by * (exact[i] - shown[i]) >= by * (exact[nearest] - shown[nearest]) - 1e-9))
            nearest = i;
    return nearest;
}

GStrv hd_format_shares(const double *chances, guint n, int decimals)
{
    /* Counted in units of the last place. A share of less than one reads "under", and is left out. */
    double whole = 100 * pow(10, decimals);
    g_autofree double *exact = g_new0(double, n + 1);
    g_autofree double *shown = g_new0(double, n + 1);
    double gap = 0;
    for (guint i = 0; i < n; i++) {
        double units = chances[i] * whole;
        if (units >= 1 - 1e-9 && units <= whole - 1 + 1e-9) {
            exact[i] = units;
            shown[i] = round(units + 1e-9);
            gap += exact[i] - shown[i];
        }
    }
    for (long left = labs(lround(gap)); left > 0; left--) {
        guint moved = nearest_to_moving(exact, shown, n, copysign(1, gap));
        if (moved)
            shown[moved] += copysign(1, gap);
    }
    GStrv texts = g_new0(char *, n + 1);
    for (guint i = 0; i < n; i++)
        texts[i] = hd_format_chance(shown[i] > 0 ? shown[i] / whole : chances[i], decimals);
    return texts;
}

char *hd_format_mean(double value)
{
    if (value <= 0 || value >= 0.005)
        return hd_format_number(value, fabs(value) < 0.095 ? 2 : 1);
    g_autofree char *least = hd_format_number(0.01, 2);
    return g_strdup_printf(_("under %s"), least);
}

char *hd_format_plain(double value)
{
    char buffer[DBL_MAX_10_EXP + G_ASCII_DTOSTR_BUF_SIZE];
    if (!strchr(g_ascii_formatd(buffer, sizeof buffer, "%.15g", value + 0.0), 'e'))
        return g_strdup(buffer);
    gsize length = strlen(g_ascii_formatd(buffer, sizeof buffer, "%.15f", value));
    while (buffer[length - 1] == '0')
        length--;
    return g_strndup(buffer, length - (buffer[length - 1] == '.'));
}

/* The roundest "times in tries" that is near a chance of at most a half; failing that, the nearest. */
static void roundest_ratio(double chance, int *times, int *tries)
{
    static const int round_numbers[] = {2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30, 50, 100, 200, 500, 1000};
    double least = 1;
    /* People say "9 times in 20" and "1 time in 15", but not "7 times in 15". */
    for (guint i = 0; i < G_N_ELEMENTS(round_numbers) && least > MIN(0.025, chance / 10); i++) {
        int n = round_numbers[i], k = n <= 12 || n == 20 ? MAX(1, (int)round(chance * n)) : 1;
        if (fabs((double)k / n - chance) < least) {
            least = fabs((double)k / n - chance);
            *times = k;
            *tries = n;
        }
    }
}

char *hd_format_odds(double chance)
{
    double rarer = MIN(chance, 1 - chance);
    if (!(rarer > 0))
        return g_strdup(chance >= 1 ? _("every time") : _("never"));
    if (rarer < 0.001)
        return g_strdup(chance > 0.5 ? _("almost every time") : _("almost never"));
    int times = 0, tries = 0;
    roundest_ratio(rarer, &times, &tries);
    times = chance > 0.5 ? tries - times : times;
    if (2 * times == tries)
        return g_strdup(_("about half the time"));
    return g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "about %d time in %d", "about %d times in %d", (gulong)times), times,
        tries);
}
