/* The faults of GTK 4.8, libadwaita 1.2 and GtkSourceView 5.6 that Heddle keeps clear of. Each would end in a
 * warning or a crash. */
#include "code-box.h"
#include "stage.h"
#include "support.h"
#include "toasts.h"

static GtkWindow *show(gpointer content)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_grimoire("one-power", "");
    g_autoptr(HdDocument) document = hd_document_new(grimoire);
    /* Large enough to lie under the pointer, which starts in the middle of the screen. */
    return stage_show(content, document, 1000, 700);
}

static void test_scroll_bar_comes_in_a_partial_layout(void)
{
    g_autofree char *words = g_strnfill(400, 'm');
    GtkWidget *text = g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_CHAR, NULL);
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(text));
    GtkScrolledWindow *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", text, NULL);
    gtk_text_buffer_set_text(buffer, words, -1);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0), *title = gtk_label_new("one");
    gtk_box_append(GTK_BOX(box), title);
    gtk_box_append(GTK_BOX(box), g_object_new(ADW_TYPE_BIN, "vexpand", TRUE, "child", scroller, NULL));
    GtkWindow *window = show(box);
    await_frame(window);

    gtk_label_set_text(GTK_LABEL(title), "two");
    gtk_widget_set_halign(GTK_WIDGET(scroller), GTK_ALIGN_START);
    await_frame(window);
    g_assert_true(gtk_widget_get_mapped(gtk_scrolled_window_get_vscrollbar(scroller)));
    gtk_widget_set_margin_top(GTK_WIDGET(scroller), 600);
    await_frame(window);
    g_assert_cmpint(gtk_widget_get_height(text), <, 100);
    gtk_window_destroy(window);
}

static void catch_up(GtkLabel *label)
{
    gtk_label_set_text(label, "one\ntwo\nthree");
}

static void test_page_changes_as_it_unfolds(void)
{
    GtkWidget *page = gtk_label_new("stale"),
              *leaflet = g_object_new(ADW_TYPE_LEAFLET, "can-unfold", FALSE, "homogeneous", TRUE, NULL);
    GtkWidget *inner = g_object_new(ADW_TYPE_BIN, "child", leaflet, "valign", GTK_ALIGN_START, NULL);
    GtkWidget *outer = g_object_new(ADW_TYPE_BIN, "child", inner, NULL);
    adw_leaflet_append(ADW_LEAFLET(leaflet), gtk_label_new("first"));
    adw_leaflet_append(ADW_LEAFLET(leaflet), page);
    GtkWindow *window = show(outer);
    await_frame(window);
    int before = gtk_widget_get_height(inner);

    g_signal_connect(page, "map", G_CALLBACK(catch_up), NULL);
    adw_leaflet_set_can_unfold(ADW_LEAFLET(leaflet), TRUE);
    /* As an overlay does while a toast slides in. */
    do {
        gtk_widget_queue_allocate(outer);
        await_frame(window);
    } while (!gtk_widget_get_mapped(page));
    g_assert_cmpint(gtk_widget_get_height(inner), >, before);
    gtk_window_destroy(window);
}

static void test_popover_closes_with_its_pane(void)
{
    GtkWidget *popover = gtk_popover_new(),
              *button = g_object_new(GTK_TYPE_MENU_BUTTON, "popover", popover, NULL);
    AdwFlap *flap = g_object_new(ADW_TYPE_FLAP, "flap", button, "content", gtk_label_new("content"), NULL);
    GtkWindow *window = show(flap);
    gtk_popover_popup(GTK_POPOVER(popover));
    g_assert_true(gtk_widget_get_visible(popover));
    adw_flap_set_reveal_flap(flap, FALSE);
    await_frame(window);
    g_assert_false(gtk_widget_get_visible(popover));
    while (adw_flap_get_reveal_progress(flap) > 0)
        await_frame(window);
    gtk_window_destroy(window);
}

static void update_again(GdkFrameClock *clock, gpointer data)
{
    g_signal_emit_by_name(clock, "update");
}

static void test_pane_folds_in_its_first_layout(void)
{
    GtkWidget *pane = gtk_label_new("pane"), *bin = adw_bin_new();
    GtkWindow *window = show(bin);
    AdwFlap *flap = g_object_new(ADW_TYPE_FLAP, "flap", pane, "content",
                                 g_object_new(ADW_TYPE_BIN, "width-request", 990, NULL), NULL);
    adw_bin_set_child(ADW_BIN(bin), GTK_WIDGET(flap));
    /* As when the next frame bears the same time. */
    g_signal_connect(gtk_widget_get_frame_clock(bin), "after-paint", G_CALLBACK(update_again), NULL);
    await_frame(window);
    g_assert_true(adw_flap_get_folded(flap));
    g_assert_cmpfloat(adw_flap_get_reveal_progress(flap), ==, 0);
    adw_flap_set_reveal_flap(flap, TRUE);
    while (adw_flap_get_reveal_progress(flap) < 1)
        await_frame(window);
    g_assert_true(gtk_widget_get_mapped(pane));
    gtk_window_destroy(window);
}

static GtkWidget *pop_up_under_the_pointer(GtkWidget *bin)
{
    GtkWidget *inside = g_object_new(GTK_TYPE_BUTTON, "width-request", 900, "height-request", 600, NULL);
    GtkWidget *popover = g_object_ref_sink(g_object_new(GTK_TYPE_POPOVER, "child", inside, NULL));
    gtk_widget_set_parent(popover, bin);
    gtk_popover_set_pointing_to(GTK_POPOVER(popover), &(GdkRectangle){500, 20, 1, 1});
    gtk_popover_popup(GTK_POPOVER(popover));
    return popover;
}

static void test_popover_ends_under_the_pointer(void)
{
    GtkWidget *bin = adw_bin_new();
    GtkWindow *window = show(bin);
    g_autoptr(GtkWidget) popover = pop_up_under_the_pointer(bin);
    gtk_popover_popdown(GTK_POPOVER(popover));
    /* Only now does it hear that the pointer came in. */
    while (!(gtk_widget_get_state_flags(popover) & GTK_STATE_FLAG_PRELIGHT))
        g_main_context_iteration(NULL, TRUE);
    gtk_widget_unparent(popover);
    gtk_widget_queue_resize(bin);
    g_signal_emit_by_name(gtk_native_get_surface(GTK_NATIVE(window)), "layout", 1000, 700);
    g_assert_true(gtk_widget_get_state_flags(bin) & GTK_STATE_FLAG_PRELIGHT);
    gtk_window_destroy(window);
}

static void test_popover_ends_before_its_tooltip(void)
{
    GtkWidget *bin = adw_bin_new();
    GtkWindow *window = show(bin);
    g_autoptr(GtkWidget) popover = pop_up_under_the_pointer(bin);
    while (!(gtk_widget_get_state_flags(popover) & GTK_STATE_FLAG_PRELIGHT))
        g_main_context_iteration(NULL, TRUE);
    gtk_widget_unparent(popover);
    gtk_window_destroy(window);
    hd_test_run_for(700);
    g_assert_false(gtk_widget_get_realized(popover));
}

static void test_toasts_in_a_rush(void)
{
    AdwToastOverlay *overlay = g_object_new(ADW_TYPE_TOAST_OVERLAY, "child", gtk_label_new("content"), NULL);
    GtkWindow *window = show(overlay);
    for (const char *const *title = (const char *[]){"First", "Second", "Third", NULL}; *title; title++) {
        g_autoptr(AdwToast) toast = adw_toast_new(*title);
        hd_toast_show(overlay, toast, 0);
        await_frame(window);
    }
    while (says(overlay, "First") || says(overlay, "Second"))
        await_frame(window);
    g_assert_true(says(overlay, "Third"));
    gtk_window_destroy(window);
}

static void test_file_dialog_on_a_slow_disk(void)
{
    /* What the dialog asks of the disk is answered in this context, and so only when it is run. */
    g_autoptr(GMainContext) disk = g_main_context_new();
    g_autoptr(GFile) folder = g_file_new_for_path(g_get_tmp_dir());
    g_main_context_push_thread_default(disk);
    GtkWidget *chooser = gtk_file_chooser_widget_new(GTK_FILE_CHOOSER_ACTION_SAVE);
    gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(chooser), folder, NULL);
    g_main_context_pop_thread_default(disk);
    GtkWindow *window = show(chooser);
    await_frame(window);

    GtkWidget *arrow = gtk_widget_get_first_child(find(chooser, g_type_from_name("GtkPathBar")));
    while (gtk_widget_get_width(arrow) == 0) {
        g_main_context_iteration(disk, FALSE);
        await_frame(window);
    }
    g_assert_true(gtk_widget_get_mapped(arrow));
    gtk_window_destroy(window);
}

static void test_formula_goes_while_it_is_being_completed(void)
{
    GtkWidget *bin =
        g_object_new(ADW_TYPE_BIN, "child", hd_code_box_new(HD_SETTING_FORMULA, "Formula", FALSE), NULL);
    GtkWindow *window = show(bin);
    GtkTextView *view = find(bin, GTK_TYPE_TEXT_VIEW);
    gtk_window_present(window);
    gtk_widget_grab_focus(GTK_WIDGET(view));
    while (!gtk_widget_has_focus(GTK_WIDGET(view)))
        await_frame(window);
    gtk_text_buffer_insert_interactive_at_cursor(gtk_text_view_get_buffer(view), "w", -1, TRUE);
    gtk_window_set_focus(window, NULL);
    adw_bin_set_child(ADW_BIN(bin), NULL);
    hd_test_run_for(100);
    g_assert_null(gtk_window_get_focus(window));
    gtk_window_destroy(window);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    G_GNUC_UNUSED g_autoptr(GApplication) application = stage_start();
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", TRUE, NULL);
    g_test_add_func("/toolkit/scroll-bar-comes-in-a-partial-layout",
                    test_scroll_bar_comes_in_a_partial_layout);
    g_test_add_func("/toolkit/page-changes-as-it-unfolds", test_page_changes_as_it_unfolds);
    g_test_add_func("/toolkit/popover-closes-with-its-pane", test_popover_closes_with_its_pane);
    g_test_add_func("/toolkit/pane-folds-in-its-first-layout", test_pane_folds_in_its_first_layout);
    g_test_add_func("/toolkit/popover-ends-under-the-pointer", test_popover_ends_under_the_pointer);
    g_test_add_func("/toolkit/popover-ends-before-its-tooltip", test_popover_ends_before_its_tooltip);
    g_test_add_func("/toolkit/toasts-in-a-rush", test_toasts_in_a_rush);
    g_test_add_func("/toolkit/file-dialog-on-a-slow-disk", test_file_dialog_on_a_slow_disk);
    g_test_add_func("/toolkit/formula-goes-while-it-is-being-completed",
                    test_formula_goes_while_it_is_being_completed);
    return g_test_run();
}
