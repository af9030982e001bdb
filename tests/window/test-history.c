#include "history.h"
#include "support.h"
#include "writer.h"

static HdGrimoire *titled(const HdGrimoire *grimoire, guint number)
{
    g_autofree char *title = g_strdup_printf("%u", number);
    return hd_grimoire_set_title(grimoire, title);
}

static HdGrimoire *edit_at_random(const HdGrimoire *grimoire, GRand *rand)
{
    guint n = hd_grimoire_n_weaves(grimoire);
    const HdWeave *weave = n ? hd_grimoire_weave(grimoire, (guint)g_rand_int_range(rand, 0, (int)n)) : NULL;
    int kind = weave ? g_rand_int_range(rand, 0, 4) : 0;
    if (kind == 1)
        return hd_grimoire_remove_weave(grimoire, weave->id);
    if (kind == 2)
        return titled(grimoire, g_rand_int(rand));
    g_autoptr(HdWeave) next = kind == 0 ? hd_weave_new("Spark") : hd_weave_copy(weave);
    guint element = (guint)g_rand_int_range(rand, 0, 5);
    if (hd_weave_find_thread(next, element) < 0)
        hd_weave_add_thread(next, element);
    return hd_grimoire_put_weave(grimoire, next);
}

/* The model is a list of saved files, which share nothing with the snapshots. */
static void test_undo_restores(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(7);
    g_autoptr(HdGrimoire) first = hd_test_grimoire("one-power", "");
    g_autoptr(HdHistory) history = hd_history_new(first);
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_ptr_array_add(files, hd_grimoire_write(first));
    guint at = 0;

    for (guint i = 0; i < 1000; i++) {
        const char *weave = NULL;
        int move = g_rand_int_range(rand, 0, 3);
        g_assert_cmpint(hd_history_undo_label(history) != NULL, ==, at > 0);
        g_assert_cmpint(hd_history_redo_label(history) != NULL, ==, at + 1 < files->len);
        if (move == 0 && at > 0) {
            g_assert_true(hd_history_undo(history, &weave, NULL));
            at--;
        } else if (move == 1 && at + 1 < files->len) {
            g_assert_true(hd_history_redo(history, &weave, NULL));
            at++;
        } else {
            g_autoptr(HdGrimoire) next = edit_at_random(hd_history_present(history), rand);
            hd_history_push(history, next, "Edit", NULL);
            g_ptr_array_set_size(files, (int)++at);
            g_ptr_array_add(files, hd_grimoire_write(next));
        }
        g_autoptr(GBytes) present = hd_grimoire_write(hd_history_present(history));
        g_assert_true(g_bytes_equal(present, files->pdata[at]));
    }
}

static void test_cap(void)
{
    g_autoptr(HdGrimoire) first = hd_test_grimoire("one-power", "");
    g_autoptr(HdHistory) history = hd_history_new(first);
    for (guint i = 1; i <= HD_MAX_UNDO_STEPS + 20; i++) {
        g_autoptr(HdGrimoire) next = titled(first, i);
        hd_history_push(history, next, "Edit", NULL);
    }
    guint steps = 0;
    for (const char *weave; hd_history_undo_label(history); steps++)
        hd_history_undo(history, &weave, NULL);
    g_assert_cmpuint(steps, ==, HD_MAX_UNDO_STEPS);
    g_assert_cmpstr(hd_grimoire_title(hd_history_present(history)), ==, "20");
}

static void test_amend(void)
{
    g_autoptr(HdGrimoire) first = hd_test_grimoire("one-power", "");
    g_autoptr(HdGrimoire) one = titled(first, 1);
    g_autoptr(HdGrimoire) two = titled(first, 2);
    g_autoptr(HdGrimoire) as_first = hd_grimoire_set_title(two, NULL);
    g_autoptr(HdHistory) history = hd_history_new(first);

    hd_history_push(history, one, "Type", NULL);
    g_assert_true(hd_history_amend(history, two));
    g_assert_true(hd_history_present(history) == two);
    g_assert_false(hd_history_amend(history, as_first));
    g_assert_null(hd_history_undo_label(history));
    g_assert_null(hd_history_redo_label(history));
}

static void test_snapshots_follow_the_rulebook(void)
{
    g_autoptr(HdGrimoire) first = hd_test_grimoire("one-power", "<weave name='Spark'/>");
    g_autoptr(HdGrimoire) second = titled(first, 2);
    g_autoptr(HdHistory) history = hd_history_new(first);
    hd_history_push(history, second, "Edit", "Spark");

    g_autoptr(HdRulebook) again = hd_rulebook_parse(hd_grimoire_rulebook(first)->source, "again.xml", NULL);
    g_autoptr(HdGrimoire) reread = hd_grimoire_reread(second, "test", again, NULL, NULL);
    hd_history_replace(history, reread);

    const char *weave = NULL;
    g_assert_true(hd_history_undo(history, &weave, NULL));
    g_assert_cmpstr(weave, ==, "Spark");
    g_assert_null(hd_grimoire_title(hd_history_present(history)));
    g_assert_true(hd_grimoire_rulebook(hd_history_present(history)) == again);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/history/undo-restores", test_undo_restores);
    g_test_add_func("/history/cap", test_cap);
    g_test_add_func("/history/amend", test_amend);
    g_test_add_func("/history/snapshots-follow-the-rulebook", test_snapshots_follow_the_rulebook);
    return g_test_run();
}
