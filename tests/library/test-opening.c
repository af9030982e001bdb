/* A window from before its grimoire is read until after it is closed. */
#include "library.h"
#include "opening.h"
#include "plait-image.h"
#include "stage.h"
#include "support.h"
#include "weave-row.h"
#include "window.h"

static GtkApplication *application;

static HdDocument *document_of_size(guint n)
{
    g_autoptr(GString) body = g_string_new(NULL);
    for (guint i = 0; i < n; i++)
        g_string_append_printf(body, "<weave name='W%u'><thread element='fire'/></weave>", i);
    g_autoptr(HdGrimoire) grimoire = hd_test_grimoire("one-power", body->str);
    return hd_document_new(grimoire);
}

static GtkWindow *shown(HdWindow *window)
{
    gtk_window_set_default_size(GTK_WINDOW(window), 1366, 768);
    gtk_window_present(GTK_WINDOW(window));
    await_frame(GTK_WINDOW(window));
    return GTK_WINDOW(window);
}

static void test_blank_rows_become_the_grimoires(gconstpointer size)
{
    guint n = GPOINTER_TO_UINT(size);
    g_autoptr(HdDocument) document = document_of_size(n);
    HdWindow *blank = hd_window_new_blank();
    hd_library_expect_many(GTK_WIDGET(blank));
    hd_window_fill(blank, application, document, NULL);
    GtkWindow *window = shown(blank);

    GtkSelectionModel *model =
        gtk_list_view_get_model(find(find(window, HD_TYPE_LIBRARY), GTK_TYPE_LIST_VIEW));
    g_assert_cmpuint(g_list_model_get_n_items(G_LIST_MODEL(model)), ==, n);
    g_autoptr(GPtrArray) rows = find_all(window, HD_TYPE_WEAVE_ROW);
    g_assert_cmpuint(rows->len, >=, MIN(n, 10));
    g_assert_cmpuint(rows->len, <=, n);
    for (guint i = 0; i < rows->len; i++) {
        g_assert_cmpuint(hd_weave_row_get_id(rows->pdata[i]), ==,
                         hd_grimoire_weave(hd_document_get_grimoire(document), i)->id);
        GtkStateFlags state = gtk_widget_get_state_flags(gtk_widget_get_parent(rows->pdata[i]));
        g_assert_cmpint((state & GTK_STATE_FLAG_SELECTED) != 0, ==, i == 0);
    }
    gtk_window_destroy(window);
}

static guint count_windows(void)
{
    guint n = 0;
    g_autoptr(GList) toplevels = gtk_window_list_toplevels();
    for (GList *link = toplevels; link; link = link->next)
        n += HD_IS_WINDOW(link->data);
    return n;
}

static void test_a_bad_file_leaves_no_window(void)
{
    g_autoptr(HdDocument) document = document_of_size(1);
    GtkWindow *asker = shown(hd_window_new(application, document, NULL));
    g_autoptr(GFile) file = g_file_new_build_filename(g_get_user_runtime_dir(), "absent.heddle", NULL);
    hd_open_file(application, file, asker);
    g_assert_cmpuint(g_list_length(gtk_application_get_windows(application)), ==, 1);
    while (count_windows() > 1)
        g_main_context_iteration(NULL, TRUE);
    g_assert_true(gtk_widget_get_mapped(GTK_WIDGET(asker)));
    gtk_window_destroy(asker);
}

/* The display's pointer rests inside the window, which is what has GTK's tooltip hold on to its actions. */
static void test_a_closed_window_lets_go_of_its_grimoire(void)
{
    HdDocument *document = document_of_size(3);
    GtkWindow *window = shown(hd_window_new(application, document, NULL));
    while (!(gtk_widget_get_state_flags(GTK_WIDGET(window)) & GTK_STATE_FLAG_PRELIGHT))
        await_frame(window);
    gtk_window_destroy(window);
    while (g_main_context_iteration(NULL, FALSE))
        continue;
    g_assert_finalize_object(document);
}

static GBytes *pixels_of(GtkWidget *widget)
{
    enum { SIDE = 64 };
    g_autoptr(GtkSnapshot) snapshot = gtk_snapshot_new();
    GTK_WIDGET_GET_CLASS(widget)->snapshot(widget, snapshot);
    g_autoptr(GskRenderNode) node = gtk_snapshot_to_node(snapshot);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
    cairo_t *cr = cairo_create(surface);
    gsk_render_node_draw(node, cr);
    cairo_destroy(cr);
    cairo_surface_flush(surface);
    GBytes *pixels = g_bytes_new(cairo_image_surface_get_data(surface),
                                 (gsize)SIDE * cairo_image_surface_get_stride(surface));
    cairo_surface_destroy(surface);
    return pixels;
}

static void test_a_picture_painted_ahead_is_the_same(void)
{
    g_autoptr(HdSetup) fire = hd_test_setup("one-power", "<weave name='F'><thread element='fire'/></weave>");
    g_autoptr(HdSetup) air = hd_test_setup("one-power", "<weave name='A'><thread element='air'/></weave>");
    g_autoptr(HdDocument) document = document_of_size(1);
    GtkWidget *widget = hd_plait_image_new(44, HD_PICTURE_SMALL);
    HdPlaitImage *image = HD_PLAIT_IMAGE(widget);
    GtkWindow *window = stage_show(widget, document, 64, 64);
    hd_plait_image_take_look(image, hd_look_new(fire));
    g_autoptr(GBytes) direct = pixels_of(widget);
    hd_plait_image_take_look(image, hd_look_new(air));
    hd_plait_image_paint_ahead(image);
    g_autoptr(GBytes) other = pixels_of(widget);
    g_assert_false(g_bytes_equal(direct, other));

    /* Each look replaces one that is still being painted, and so does the end. */
    for (guint i = 0; i < 4; i++) {
        hd_plait_image_take_look(image, hd_look_new(i == 1 ? air : fire));
        hd_plait_image_paint_ahead(image);
    }
    g_autoptr(GBytes) ahead = pixels_of(widget);
    g_assert_true(g_bytes_equal(direct, ahead));
    hd_plait_image_take_look(image, hd_look_new(air));
    hd_plait_image_paint_ahead(image);
    gtk_window_destroy(window);
}

int main(int argc, char **argv)
{
    gtk_test_init(&argc, &argv, NULL);
    g_autoptr(GApplication) started = stage_start();
    application = GTK_APPLICATION(started);
    g_test_add_func("/opening/closed", test_a_closed_window_lets_go_of_its_grimoire);
    g_test_add_data_func("/opening/blank-rows/none", GUINT_TO_POINTER(0),
                         test_blank_rows_become_the_grimoires);
    g_test_add_data_func("/opening/blank-rows/few", GUINT_TO_POINTER(3),
                         test_blank_rows_become_the_grimoires);
    g_test_add_data_func("/opening/blank-rows/many", GUINT_TO_POINTER(300),
                         test_blank_rows_become_the_grimoires);
    g_test_add_func("/opening/bad-file", test_a_bad_file_leaves_no_window);
    g_test_add_func("/opening/painted-ahead", test_a_picture_painted_ahead_is_the_same);
    return g_test_run();
}
