/* Text in more fonts than Cairo keeps open. */
#define _GNU_SOURCE /* NOLINT: for RTLD_NEXT */
#include <cairo-ft.h>
#include <dlfcn.h>

#include "text.h"

enum { CAIRO_KEEPS = 10, N_THREADS = 4 };

static int n_opened, n_closed; /* atomic */

/* These two stand in front of FreeType's. */
FT_Error FT_New_Face(FT_Library library, const char *filepathname, FT_Long face_index, FT_Face *aface)
{
    __typeof__(FT_New_Face) *real = dlsym(RTLD_NEXT, "FT_New_Face");
    g_atomic_int_inc(&n_opened);
    return real(library, filepathname, face_index, aface);
}

FT_Error FT_Done_Face(FT_Face face)
{
    __typeof__(FT_Done_Face) *real = dlsym(RTLD_NEXT, "FT_Done_Face");
    g_atomic_int_inc(&n_closed);
    return real(face);
}

static gpointer paint_many_scripts(gpointer size)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 400, 40);
    cairo_t *cr = cairo_create(surface);
    for (HdFont font = HD_FONT_SANS; font <= HD_FONT_SERIF_ITALIC; font++) {
        g_autoptr(PangoLayout) text = hd_text_new("Fire אש ไฟ आग ცეცხლი কাঠ தீ", font, GPOINTER_TO_UINT(size));
        hd_text_paint(cr, text, 0, 0, 0, hd_theme_ink(HD_THEME_DARK));
    }
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return NULL;
}

static void test_no_font_is_closed_under_a_thread(void)
{
    /* Fontconfig may look into every font before it finds the first. */
    g_autoptr(PangoLayout) first = hd_text_new("Fire", HD_FONT_SANS, 13);
    g_assert_cmpfloat(hd_text_width(first), >, 0);
    n_opened = n_closed = 0;
    GThread *threads[N_THREADS];
    for (guint i = 0; i < N_THREADS; i++)
        threads[i] = g_thread_new(NULL, paint_many_scripts, GUINT_TO_POINTER(14 + i));
    for (guint i = 0; i < N_THREADS; i++)
        g_thread_join(threads[i]);
    g_assert_cmpint(n_opened, >, CAIRO_KEEPS);
    g_assert_cmpint(n_closed, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/text/no-font-is-closed-under-a-thread", test_no_font_is_closed_under_a_thread);
    return g_test_run();
}
