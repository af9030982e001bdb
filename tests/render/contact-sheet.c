/* Paints many weaves on one PNG, to be looked at. */
#include "picture.h"
#include "samples.h"

static GPtrArray *find_samples(const char *set)
{
    if (g_str_equal(set, "pairs"))
        return samples_pairs();
    if (g_str_equal(set, "shapes"))
        return samples_shapes();
    if (g_str_equal(set, "drawn"))
        return samples_drawn();
    if (g_str_equal(set, "extremes"))
        return samples_extremes();
    return samples_starters(g_str_equal(set, "starters") ? NULL : set);
}

int main(int argc, char **argv)
{
    int size = 320, columns = 5;
    gboolean paper = FALSE, grey = FALSE, labels = FALSE;
    const GOptionEntry options[] = {
        {"size", 0, 0, G_OPTION_ARG_INT, &size, "The side of each picture", "PIXELS"},
        {"columns", 0, 0, G_OPTION_ARG_INT, &columns, "Pictures in a row", "N"},
        {"paper", 0, 0, G_OPTION_ARG_NONE, &paper, "On white", NULL},
        {"grey", 0, 0, G_OPTION_ARG_NONE, &grey, "As a grey printer would show it", NULL},
        {"labels", 0, 0, G_OPTION_ARG_NONE, &labels, "With captions", NULL},
        {NULL},
    };
    g_autoptr(GOptionContext) context =
        g_option_context_new("starters|SYSTEM|pairs|shapes|drawn|extremes SHEET.png");
    g_option_context_add_main_entries(context, options, NULL);
    if (!g_option_context_parse(context, &argc, &argv, NULL) || argc != 3 || size < 1 || columns < 1) {
        g_autofree char *help = g_option_context_get_help(context, TRUE, NULL);
        g_printerr("%s", help);
        return 2;
    }

    g_autoptr(GPtrArray) looks = find_samples(argv[1]);
    int rows = ((int)looks->len + columns - 1) / columns;
    cairo_surface_t *sheet = cairo_image_surface_create(CAIRO_FORMAT_RGB24, columns * size, rows * size);
    cairo_t *cr = cairo_create(sheet);
    for (int i = 0; i < (int)looks->len; i++) {
        int left = i % columns * size, top = i / columns * size;
        cairo_identity_matrix(cr);
        cairo_translate(cr, left, top);
        hd_picture_paint(cr, looks->pdata[i], size, size, paper ? HD_THEME_PAPER : HD_THEME_DARK,
                         HD_PICTURE_GROUND | HD_PICTURE_NAME | (labels ? HD_PICTURE_LABELS : 0));
    }
    if (grey) {
        cairo_set_operator(cr, CAIRO_OPERATOR_HSL_SATURATION);
        cairo_set_source_rgb(cr, 0, 0, 0);
        cairo_paint(cr);
    }
    cairo_destroy(cr);
    cairo_status_t status = cairo_surface_write_to_png(sheet, argv[2]);
    cairo_surface_destroy(sheet);
    if (status != CAIRO_STATUS_SUCCESS)
        g_printerr("%s: %s\n", argv[2], cairo_status_to_string(status));
    return status != CAIRO_STATUS_SUCCESS;
}
