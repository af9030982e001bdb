/* When the canvas's picture moves, and that it draws nothing when it does not. */
#include "figures.h"
#include "plait-view.h"
#include "support.h"

typedef struct {
    GtkWidget *window;
    HdPlaitView *plait_view;
    GArray *captions;
    guint frames;
} Fixture;

static void count_frame(Fixture *fixture)
{
    fixture->frames++;
}

static void show(Fixture *fixture, const char *threads)
{
    g_autofree char *weave = g_strdup_printf("<weave name='Spark'>%s</weave>", threads);
    g_autoptr(HdSetup) setup = hd_test_setup("one-power", weave);
    hd_plait_view_take_look(fixture->plait_view, hd_look_new(setup), TRUE);
    g_clear_pointer(&fixture->captions, g_array_unref);
    fixture->captions = hd_captions_new(hd_plait_view_get_stage(fixture->plait_view)->look);
    hd_plait_view_place(fixture->plait_view, fixture->captions, (HdDisc){{100, 100}, 90}, (HdBox){0});
}

/* It never returns if the view goes on drawing. */
static void wait_until_still(Fixture *fixture)
{
    for (guint before = G_MAXUINT;
         before != fixture->frames || !hd_plait_view_is_finished(fixture->plait_view);) {
        before = fixture->frames;
        hd_test_run_for(150);
    }
}

static void start(Fixture *fixture, const char *threads)
{
    *fixture = (Fixture){gtk_window_new(), g_object_new(HD_TYPE_PLAIT_VIEW, NULL)};
    gtk_window_set_child(GTK_WINDOW(fixture->window), GTK_WIDGET(fixture->plait_view));
    show(fixture, threads);
    gtk_window_present(GTK_WINDOW(fixture->window));
    GdkFrameClock *clock = gtk_widget_get_frame_clock(fixture->window);
    g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(count_frame), fixture);
    while (fixture->frames == 0)
        g_main_context_iteration(NULL, TRUE);
    wait_until_still(fixture);
}

static void stop(Fixture *fixture)
{
    g_signal_handlers_disconnect_by_data(gtk_widget_get_frame_clock(fixture->window), fixture);
    g_object_ref(fixture->plait_view);
    gtk_window_destroy(GTK_WINDOW(fixture->window));
    g_assert_finalize_object(fixture->plait_view);
    g_array_unref(fixture->captions);
}

static void test_weaving(gconstpointer data)
{
    gboolean animated = GPOINTER_TO_INT(data);
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", animated, NULL);
    Fixture fixture;
    start(&fixture, "<thread element='fire'/>");
    show(&fixture, "<thread element='fire'/><thread element='air'/>");
    g_assert_cmpint(hd_plait_view_is_weaving(fixture.plait_view), ==, animated);
    wait_until_still(&fixture);
    show(&fixture, "<thread element='fire' strength='4'/><thread element='air'/>");
    g_assert_false(hd_plait_view_is_weaving(fixture.plait_view));
    wait_until_still(&fixture);
    show(&fixture, "<thread element='air'/>");
    g_assert_cmpint(hd_plait_view_is_weaving(fixture.plait_view), ==, animated);
    wait_until_still(&fixture);
    stop(&fixture);
}

static double first_width(const HdPlait *plait)
{
    return g_array_index((GArray *)plait->ribbons->pdata[0], HdCord, 0).half;
}

static void test_long_drawing_catches_up(void)
{
    HdOutline scribble;
    figures_draw_named("Long scribble", &scribble);
    g_autofree char *outline = hd_outline_print(&scribble);
    g_autofree char *weak =
        g_strdup_printf("<thread element='fire'/><thread element='air'/><outline>%s</outline>", outline);
    g_autofree char *strong = g_strdup_printf(
        "<thread element='fire' strength='5'/><thread element='air'/><outline>%s</outline>", outline);
    Fixture fixture;
    start(&fixture, weak);
    const HdStage *stage = hd_plait_view_get_stage(fixture.plait_view);
    double before = first_width(stage->plait);
    show(&fixture, strong);
    g_assert_false(hd_plait_view_is_finished(fixture.plait_view));
    wait_until_still(&fixture);
    g_autoptr(HdPlait) whole = hd_plait_new(stage->look, FALSE);
    g_assert_cmpfloat(first_width(stage->plait), ==, first_width(whole));
    g_assert_cmpfloat(first_width(stage->plait), !=, before);
    stop(&fixture);
}

int main(int argc, char **argv)
{
    gtk_test_init(&argc, &argv, NULL);
    adw_init();
    g_test_add_data_func("/plait-view/animated", GINT_TO_POINTER(TRUE), test_weaving);
    g_test_add_data_func("/plait-view/animations-off", GINT_TO_POINTER(FALSE), test_weaving);
    g_test_add_func("/plait-view/long-drawing-catches-up", test_long_drawing_catches_up);
    return g_test_run();
}
