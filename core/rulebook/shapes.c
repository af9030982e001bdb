#include "shapes.h"

#include <glib/gi18n-lib.h>

static const HdShape shapes[] = {
    {"ring", NC_("shape", "Ring"), NULL},
    {"bolt", NC_("shape", "Bolt"),
     "width 15 loop 38,-4 94,-4 66,38 112,38 width 12 8,140 width 15 38,74 -2,74;"
     "width 12 core line 60,9 36,56 65,56 50,74"},
    {"blade", NC_("shape", "Blade"),
     "turn 45; width 14 line 50,80 50,103; loop width 9 50,-52 width 14 (72,-6) 67,76 33,76 (28,-6);"
     "line width 11 12,64 width 19 (26,79) (74,79) width 11 88,64; width 10 circle 50,111 8;"
     "core line width 9 50,-6 width 19 50,18 width 18 50,67"},
    {"dome", NC_("shape", "Dome"),
     "width 20 loop 50,12 (106,12) 106,68 106,86 -6,86 -6,68 (-6,12); width 15 core circle 50,49 14"},
    {"wall", NC_("shape", "Wall"),
     "width 15 loop 50,10 62,10 62,34 84,34 84,10 108,10 108,94 -8,94 -8,10 16,10 16,34 38,34 38,10;"
     "width 26 core line 6,64 94,64"},
    {"cage", NC_("shape", "Cage"),
     "width 9 line 31,94 31,48 (31,28) 40,16; line 50,94 50,15; line 69,94 69,48 (69,28) 60,16;"
     "circle 50,-8 8; width 17 loop 50,12 (92,12) 92,52 92,100 8,100 8,52 (8,12);"
     "width 14 core circle 50,60 12"},
    {"star", NC_("shape", "Star"),
     "width 18 loop 50,-20 69,24 117,28 81,60 91,107 50,82 9,107 19,60 -17,28 31,24;"
     "width 12 core circle 50,50 12"},
    {"spiral", NC_("shape", "Spiral"),
     "line width 11 54,60 (38,60) width 14 (38,33) width 16 (74,33) width 19 (74,80) width 21 (14,80) (14,6) "
     "width 23 (102,6) (102,108) width 15 38,108; width 7 core circle 56,48 5"},
    {"wave", NC_("shape", "Wave"),
     "width 22 line -4,56 (24,26) (76,76) 104,46; width 17 line 6,22 (28,-4) (72,42) 94,16;"
     "line 6,86 (28,60) (72,106) 94,80; width 14 core circle 50,50 12"},
    {"gate", NC_("shape", "Gate"),
     "width 22 line 14,94 14,44 (14,14) 50,-6 (86,14) 86,44 86,94; width 17 line -4,101 104,101;"
     "width 14 core circle 50,55 13"},
    {"eye", NC_("shape", "Eye"),
     "width 19 loop (50,-34) 126,50 (50,134) -26,50; width 12 circle 50,50 17; width 8 core circle 50,50 6"},
    {"drop", NC_("shape", "Drop"),
     "width 22 loop 50,-22 (92,44) 92,66 (92,106) 50,106 (8,106) 8,66 (8,44); width 15 core circle 50,63 14"},
    {"shield", NC_("shape", "Shield"),
     "width 20 loop 50,-4 (68,10) 98,6 (100,76) 50,112 (0,76) 2,6 (32,10); width 15 core circle 50,50 15"},
    {"flame", NC_("shape", "Flame"),
     "line width 16 42,104 width 32 (-2,84) width 22 (22,44) width 8 12,14;"
     "line width 16 58,104 width 32 (108,84) width 22 (82,50) width 8 94,24;"
     "line width 22 50,112 width 44 (40,66) width 32 (70,22) width 8 46,-24; width 14 core circle 50,78 12"},
    {"heart", NC_("shape", "Heart"),
     "width 20 loop 50,32 (62,2) (104,4) (106,58) 50,108 (-6,58) (-4,4) (38,2); width 12 core circle 50,58 "
     "11"},
};

const HdShape *hd_shapes(guint *n)
{
    *n = G_N_ELEMENTS(shapes);
    return shapes;
}

const char *const *hd_shapes_ids(void)
{
    static const char *ids[G_N_ELEMENTS(shapes) + 1];
    static gsize listed;
    if (g_once_init_enter(&listed)) {
        for (guint i = 0; i < G_N_ELEMENTS(shapes); i++)
            ids[i] = shapes[i].id;
        g_once_init_leave(&listed, 1);
    }
    return ids;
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
