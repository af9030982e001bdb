/* The core's share of a keystroke in a rulebook: loading it, moving the starter onto it and one reading. */
#include "history.h"
#include "support.h"

typedef struct {
    HdGrimoire *grimoire;
    GBytes *source;
} Keystroke;

static void revise(gpointer data)
{
    const Keystroke *keystroke = data;
    g_autoptr(HdRulebook) book =
        hd_rulebook_revise(hd_grimoire_rulebook(keystroke->grimoire), keystroke->source, NULL);
    g_autoptr(HdGrimoire) moved = hd_grimoire_reread(keystroke->grimoire, "", book, NULL, NULL);
    g_autoptr(HdSetup) setup = hd_setup_new(moved, hd_grimoire_weave(moved, 0), NULL, NULL);
    hd_reading_free(hd_reading_new(setup, HD_READ_ALL, NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const char *const *system = hd_test_systems; *system; system++) {
        g_autoptr(HdGrimoire) starter = hd_test_starter(*system);
        char *text = g_strdup_printf("<rulebook version='1' id='mine' name='Mine' extends='%s'/>", *system);
        g_autoptr(GBytes) source = g_bytes_new_take(text, strlen(text));
        g_autofree char *label = g_strconcat("revising an extension, to a reading, ", *system, NULL);
        hd_bench_report(label, hd_bench_time(revise, &(Keystroke){starter, source}, 21), "ms", 25);
    }
    return 0;
}
