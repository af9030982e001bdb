/* Prints the sentences of a system's starter weaves and of some random ones, for whoever writes its phrases.
 * Usage: read-aloud SYSTEM [COUNT [hidden]] */
#include <glib/gi18n.h>
#include <locale.h>

#include "random-weave.h"
#include "sentence.h"
#include "support.h"

int main(int argc, char **argv)
{
    if (argc < 2 || !g_strv_contains(hd_test_systems, argv[1])) {
        g_printerr("Usage: read-aloud SYSTEM [COUNT [hidden]]\n");
        return 2;
    }
    (void)setlocale(LC_ALL, "");
    if (g_getenv("TEXTDOMAINDIR"))
        bindtextdomain(GETTEXT_PACKAGE, g_getenv("TEXTDOMAINDIR"));
    g_autoptr(HdGrimoire) starter = hd_test_starter(argv[1]);
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    guint n_starters = hd_grimoire_n_weaves(starter);
    guint64 count = argc > 2 ? g_ascii_strtoull(argv[2], NULL, 10) : 200;
    for (guint i = 0; i < n_starters + count; i++) {
        g_autoptr(HdSetup) setup =
            i < n_starters
                ? hd_setup_new(starter, hd_grimoire_weave(starter, i), NULL, NULL)
                : hd_test_random_weave(starter, rand, hd_grimoire_rulebook(starter)->plait.form ? 1 : 4);
        g_autofree char *name = i < n_starters ? g_strdup(setup->weave->name) : hd_sentence_name(setup);
        g_autofree char *text =
            hd_sentence_text(setup, argc > 3 ? HD_SENTENCE_NO_NUMBERS : HD_SENTENCE_PLAIN);
        g_print("%s: %s\n", name, text);
    }
    return 0;
}
