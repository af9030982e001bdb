/* The input is one formula, which is parsed, checked, worked out and explained in each place that takes one.
 */
#include "fuzz.h"
#include "toy.h"

static void try_in(const char *before, const char *formula, const char *after)
{
    g_autofree char *parts = g_strconcat(before, formula, after, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(HdRulebook) rulebook = hd_toy_rulebook(parts, &error);
    if (!rulebook) {
        hd_fuzz_check_refusal(error);
        return;
    }
    g_autoptr(HdSetup) setup = hd_toy_setup(rulebook);
    hd_fuzz_cast(setup);
    const HdFigure *figure = hd_rulebook_figure(rulebook, "x");
    if (figure)
        hd_fuzz_explain(setup, figure);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_utf8_make_valid(size ? (const char *)data : "", (gssize)size);
    g_autofree char *formula = g_markup_escape_text(text, -1);
    try_in("<figure id='x' label='X' public='true'>", formula, "</figure>");
    try_in("<roll id='r' label='R' for='each caster'>", formula,
           "</roll><figure id='x' label='X' public='true'>sum(c in everyone: c.r)</figure>");
    try_in("<advice id='a' when='true'>{", formula, "}</advice>");
    return 0;
}
