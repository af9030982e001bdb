/* Prints what "Why?" opens with on the four cards of each starter weave, for whoever writes a system's
 * answers. Usage: read-answers SYSTEM */
#include <locale.h>

#include "answer.h"
#include "panels.h"
#include "support.h"
#include "viewpoint.h"

int main(int argc, char **argv)
{
    if (argc != 2 || !g_strv_contains(hd_test_systems, argv[1])) {
        g_printerr("Usage: read-answers SYSTEM\n");
        return 2;
    }
    (void)setlocale(LC_ALL, "");
    g_autoptr(HdGrimoire) starter = hd_test_starter(argv[1]);
    for (guint i = 0; i < hd_grimoire_n_weaves(starter); i++) {
        g_autoptr(HdSetup) setup =
            hd_viewpoint_setup((HdViewpoint){0}, starter, hd_grimoire_weave(starter, i), NULL);
        g_print("%s\n", setup->weave->name);
        for (HdPlace place = HD_PLACE_COST; place <= HD_PLACE_SUCCESS; place++) {
            g_autoptr(GPtrArray) cards = hd_panels_new(setup, place, NULL);
            HdSubject subject;
            hd_subject_find(hd_grimoire_rulebook(starter), ((HdPanel *)cards->pdata[0])->question, &subject);
            g_autoptr(HdWhy) why = hd_why_new(setup, subject, NULL);
            g_autofree char *answer = hd_answer(setup, why).text;
            g_print("  %s\n", answer);
        }
    }
    return 0;
}
