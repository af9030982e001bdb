/* A keystroke in the Rulebook view, from the key to the frame in which the cards show it. */
#include "code-box.h"
#include "part-page.h"
#include "support.h"
#include "timed-window.h"

/* The built-in rulebook that is longest. */
static HdGrimoire *largest_starter(void)
{
    HdGrimoire *largest = NULL;
    for (const char *const *system = hd_test_systems; *system; system++) {
        g_autoptr(HdGrimoire) starter = hd_test_starter(*system);
        if (!largest || g_bytes_get_size(hd_grimoire_rulebook(starter)->source) >
                            g_bytes_get_size(hd_grimoire_rulebook(largest)->source)) {
            g_clear_pointer(&largest, hd_grimoire_unref);
            largest = g_steal_pointer(&starter);
        }
    }
    return largest;
}

int main(void)
{
    g_autoptr(GtkApplication) application = hd_timed_start(NULL);
    GtkWidget *window = GTK_WIDGET(gtk_application_get_active_window(application));
    HdDocument *document = hd_document_of(window);
    hd_document_edit(document, largest_starter(), "");
    gtk_widget_activate_action(window, "win.view", "s", "rulebook");
    hd_test_run_for(300);
    HdPartPage *page = hd_timed_find(window, HD_TYPE_PART_PAGE);
    hd_part_page_open(page, hd_part_place(hd_part_child(hd_part_page_get_part(page), "figure", "cost")));
    hd_test_run_for(300);

    GtkTextBuffer *formula =
        gtk_text_view_get_buffer(hd_timed_find(hd_timed_find(window, HD_TYPE_CODE_BOX), GTK_TYPE_TEXT_VIEW));
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    gtk_text_buffer_insert_at_cursor(formula, " + 0.", -1);
    for (guint i = 0; i < 15; i++) {
        HdRulebook *before = hd_grimoire_rulebook(hd_document_get_grimoire(document));
        hd_test_run_for(100);
        gint64 start = g_get_monotonic_time();
        gtk_text_buffer_insert_at_cursor(formula, "1", -1);
        g_main_context_iteration(NULL, FALSE);
        g_assert_true(hd_grimoire_rulebook(hd_document_get_grimoire(document)) != before);
        double ms = (double)(g_get_monotonic_time() - start) / 1000 + hd_timed_frame(window);
        g_array_append_val(times, ms);
    }
    hd_bench_report("a keystroke in the largest rulebook, to the cards redrawn (software)",
                    hd_bench_median(times), "ms", 50);
    return 0;
}
