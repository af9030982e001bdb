#include "shapes.h"

#include <glib/gi18n-lib.h>

static const HdShape shapes[] = {
    {"ring", NC_("shape", "Ring"), NULL},
    {"bolt", NC_("shape", "Bolt"),
     "width 12 loop 38,0 90,0 67,36 102,36 18,124 36,68 4,68; width 11 core line 61,10 37,52 66,52 49,73"},
    {"blade", NC_("shape", "Blade"),
     "turn 45; width 10 loop 50,-30 (69,0) 65,74 35,74 (31,0); width 11 line 50,81 50,101;"
     "line width 7 17,66 width 13 (28,78) (72,78) width 7 83,66; width 8 circle 50,108 6;"
     "core line width 7 50,0 width 16 50,22 width 15 50,68"},
    {"dome", NC_("shape", "Dome"),
     "width 15 loop 50,14 (104,14) 104,68 104,84 -4,84 -4,68 (-4,14); width 14 core circle 50,49 13"},
    {"wall", NC_("shape", "Wall"),
     "width 13 loop 50,14 61,14 61,34 81,34 81,14 104,14 104,90 -4,90 -4,14 19,14 19,34 39,34 39,14;"
     "width 26 core line 8,62 92,62"},
    {"cage", NC_("shape", "Cage"),
     "width 7 line 31,92 31,48 (31,28) 40,18; line 50,92 50,17; line 69,92 69,48 (69,28) 60,18;"
     "circle 50,-4 7; width 13 loop 50,12 (90,12) 90,52 90,98 10,98 10,52 (10,12);"
     "width 14 core circle 50,62 12"},
    {"star", NC_("shape", "Star"),
     "width 14 loop 50,-12 67,27 109,31 78,59 86,100 50,79 14,100 22,59 -9,31 33,27;"
     "width 11 core circle 50,50 11"},
    {"spiral", NC_("shape", "Spiral"),
     "line width 8 54,58 (39,58) width 11 (39,33) width 13 (73,33) width 15 (73,78) width 17 (17,78) (17,8) "
     "width 19 (99,8) (99,103) width 11 38,103; width 7 core circle 55,47 5"},
    {"wave", NC_("shape", "Wave"),
     "width 18 line -2,56 (24,26) (76,76) 102,46; width 13 line 8,22 (28,-2) (72,44) 92,18;"
     "line 8,84 (28,58) (72,104) 92,80; width 14 core circle 50,50 12"},
    {"gate", NC_("shape", "Gate"),
     "width 17 line 16,94 16,44 (16,14) 50,-4 (84,14) 84,44 84,94; width 12 line 0,99 100,99;"
     "width 13 core circle 50,56 12"},
    {"eye", NC_("shape", "Eye"),
     "width 14 loop (50,-22) 118,50 (50,122) -18,50; width 11 circle 50,50 15; width 7 core circle 50,50 5"},
    {"drop", NC_("shape", "Drop"),
     "width 18 loop 50,-16 (90,44) 90,66 (90,104) 50,104 (10,104) 10,66 (10,44); width 14 core circle 50,63 "
     "13"},
    {"shield", NC_("shape", "Shield"),
     "width 15 loop 50,-2 (68,12) 94,10 (96,76) 50,108 (4,76) 6,10 (32,12); width 14 core circle 50,50 14"},
    {"flame", NC_("shape", "Flame"),
     "width 13 loop 60,-18 (64,20) (94,40) (94,104) (6,104) (6,56) 18,20 (26,44) 42,46 (30,10);"
     "width 12 core circle 51,72 11"},
    {"heart", NC_("shape", "Heart"),
     "width 16 loop 50,30 (62,4) (100,6) (102,58) 50,104 (-2,58) (0,6) (38,4); width 12 core circle 50,55 "
     "11"},
};

const HdShape *hd_shapes(guint *n)
{
    *n = G_N_ELEMENTS(shapes);
    return shapes;
}

const HdShape *hd_shape_find(const char *id)
{
    for (guint i = 0; id && i < G_N_ELEMENTS(shapes); i++)
        if (g_ascii_strcasecmp(shapes[i].id, id) == 0)
            return &shapes[i];
    return &shapes[0];
}

const char *hd_shape_label(const HdShape *shape)
{
    return g_dpgettext2(GETTEXT_PACKAGE, "shape", shape->label);
}
