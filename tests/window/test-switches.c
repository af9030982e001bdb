/* A switch acts when it has slid across, by which time another may have taken the choice away from it. */
#include "stage.h"
#include "walker.h"

enum { FRAMES_TO_SLIDE = 20 };

static GtkSwitch *switch_of(GtkWindow *window, const char *option)
{
    g_autoptr(GPtrArray) switches = find_all(window, GTK_TYPE_SWITCH);
    for (guint i = 0; i < switches->len; i++)
        if (g_strcmp0(gtk_buildable_get_buildable_id(switches->pdata[i]), option) == 0)
            return switches->pdata[i];
    g_assert_not_reached();
}

/* Whether the second is on after both have been clicked, with no pause. */
static gboolean click_both(const char *first, const char *second)
{
    GtkWindow *window = walker_open("one-power");
    gtk_widget_activate_action(GTK_WIDGET(window), "win.view", "s", "handouts");
    await_frame(window);
    GtkSwitch *leader = switch_of(window, first), *follower = switch_of(window, second);
    gtk_widget_activate(GTK_WIDGET(leader));
    gtk_widget_activate(GTK_WIDGET(follower));
    for (guint i = 0; i < FRAMES_TO_SLIDE || !gtk_switch_get_active(leader); i++)
        await_frame(window);
    gboolean is_on = gtk_switch_get_active(follower);
    g_assert_cmpint(gtk_switch_get_state(follower), ==, is_on);
    walker_close_all_but(NULL);
    return is_on;
}

static void test_packets_are_never_the_gms(void)
{
    g_assert_false(click_both("packets", "gm"));
}

static void test_single_cards_always_bleed(void)
{
    g_assert_true(click_both("one-per-page", "bleed"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    walker_start(TRUE);
    g_test_add_func("/switches/packets-are-never-the-gms", test_packets_are_never_the_gms);
    g_test_add_func("/switches/single-cards-always-bleed", test_single_cards_always_bleed);
    return g_test_run();
}
