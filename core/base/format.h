/* Numbers and chances as people read them, in the user's locale, and as files hold them. */
#pragma once

#include <glib.h>

/* At most `decimals` places, none of them a trailing zero, and a true minus sign. */
char *hd_format_number(double value, int decimals);

/* A mean is a guide, so it has one decimal; but a small one never reads as nothing. */
char *hd_format_mean(double value);

/* "93.8%" or, with no decimals, "94%". What is possible never reads 0% or 100% but "under 0.1%" or
 * "over 99.9%": every chance that the engine gives is 1 only if nothing else can happen. */
char *hd_format_chance(double chance, int decimals);

/* The same for chances that exclude each other and are shown together, rounded so that they add up as the
 * true ones do: 93.75% and 6.25% read "93.8%" and "6.2%". The first always reads as it would alone. */
GStrv hd_format_shares(const double *chances, guint n, int decimals);

/* A chance as a person would say it, translated: "about 5 times in 8", "every time". */
char *hd_format_odds(double chance);

/* For files and other programs: 15 significant digits, a full stop in every locale, and never an exponent. */
char *hd_format_plain(double value);
