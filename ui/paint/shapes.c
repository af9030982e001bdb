#include "shapes.h"

#include <glib/gi18n-lib.h>

static const HdShape shapes[] = {
    {"ring", NC_("shape", "Ring"), NULL},
    {"bolt", NC_("shape", "Bolt"),
     "width 8 loop 44,0 84,0 62,38 92,38 22,116 40,62 12,62; width 9 core line 58,12 39,50 62,50 48,72"},
    {"blade", NC_("shape", "Blade"),
     "turn 45; width 7 loop 50,-24 (65,2) 62,72 38,72 (35,2); width 8 line 50,78 50,99;"
     "line width 5 22,66 width 9 (32,77) (68,77) width 5 78,66; width 6 circle 50,104 5;"
     "core line width 5 50,0 width 13 50,22 width 11 50,67"},
    {"dome", NC_("shape", "Dome"),
     "width 11 line 4,72 (4,22) 50,22 (96,22) 96,72; width 9 line -6,81 106,81; width 12 core circle 50,53 "
     "12"},
    {"wall", NC_("shape", "Wall"),
     "width 9 loop 50,18 61,18 61,36 79,36 79,18 102,18 102,84 -2,84 -2,18 21,18 21,36 39,36 39,18;"
     "width 20 core line 10,60 90,60"},
    {"cage", NC_("shape", "Cage"),
     "width 9 line 14,92 14,50 (14,14) 50,14 (86,14) 86,50 86,92; width 5 line 32,92 32,46 (32,28) 41,19;"
     "line 50,92 50,19; line 68,92 68,46 (68,28) 59,19; line 19,52 81,52; circle 50,3 6;"
     "width 9 line 6,96 94,96; width 12 core circle 50,68 11"},
    {"star", NC_("shape", "Star"),
     "width 10 loop 50,-8 66,28 105,32 76,58 84,97 50,77 16,97 24,58 -5,32 34,28; width 11 core circle 50,50 "
     "11"},
    {"spiral", NC_("shape", "Spiral"),
     "line width 6 52,56 (40,56) width 8 (40,34) width 9 (72,34) width 10 (72,76) width 12 (20,76) (20,12) "
     "width 14 (95,12) (95,99) width 8 40,99; width 6 core circle 54,47 4"},
    {"wave", NC_("shape", "Wave"),
     "width 13 line 0,52 (25,26) (75,74) 100,48; width 9 line 10,26 (28,4) (72,46) 90,26;"
     "line 10,74 (28,54) (72,96) 90,74; width 12 core circle 50,50 11"},
    {"gate", NC_("shape", "Gate"),
     "width 14 line 18,94 18,44 (18,14) 50,-2 (82,14) 82,44 82,94; width 8 line 2,99 98,99;"
     "width 13 core circle 50,55 12"},
    {"eye", NC_("shape", "Eye"),
     "width 10 loop (50,4) 114,50 (50,96) -14,50; width 9 circle 50,50 14; width 6 core circle 50,50 5"},
    {"drop", NC_("shape", "Drop"),
     "width 13 loop 50,-10 (86,46) 86,66 (86,100) 50,100 (14,100) 14,66 (14,46); width 13 core circle 50,63 "
     "13"},
    {"shield", NC_("shape", "Shield"),
     "width 11 loop 50,0 (68,14) 92,12 (94,76) 50,106 (6,76) 8,12 (32,14); width 14 core circle 50,50 14"},
    {"flame", NC_("shape", "Flame"),
     "width 9 loop 54,-12 (60,22) (88,42) (88,100) (12,100) (12,56) 24,26 (30,48) 42,46 (32,14);"
     "width 11 core circle 51,72 11"},
    {"heart", NC_("shape", "Heart"),
     "width 12 loop 50,30 (62,6) (98,8) (100,56) 50,100 (0,56) (2,8) (38,6); width 11 core circle 50,55 11"},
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
