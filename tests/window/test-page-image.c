/* When a long handout becomes short, GTK's list may go on showing a row for a page that has gone. */
#include "page-image.h"
#include "stage.h"
#include "walker.h"

static HdPages *two_pages(GtkWindow *window)
{
    HdGrimoire *grimoire = hd_document_get_grimoire(hd_document_of(GTK_WIDGET(window)));
    g_autoptr(HdOrder) order = hd_order_new(grimoire);
    order->options.one_per_page = TRUE;
    for (guint i = 0; i < 2; i++)
        g_ptr_array_add(order->weaves, hd_weave_ref(hd_grimoire_weave(grimoire, i)));
    return hd_pages_new(order, (HdProgress){0}, NULL);
}

static void test_a_page_past_the_end_is_blank(void)
{
    GtkWindow *source = walker_open("one-power");
    g_autoptr(HdPages) pages = two_pages(source);
    HdPageImage *image = g_object_new(HD_TYPE_PAGE_IMAGE, NULL);
    GtkWindow *window = g_object_new(GTK_TYPE_WINDOW, "child", image, NULL);
    hd_page_image_show(image, pages, 0);
    gtk_test_accessible_assert_property(image, GTK_ACCESSIBLE_PROPERTY_LABEL, "Page 1 of 2");
    hd_page_image_show(image, pages, pages->pages->len);
    gtk_window_present(window);
    for (guint i = 0; i < 20; i++)
        await_frame(window);
    g_assert_false(gtk_test_accessible_has_property(GTK_ACCESSIBLE(image), GTK_ACCESSIBLE_PROPERTY_LABEL));
    walker_close_all_but(NULL);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    walker_start(FALSE);
    g_test_add_func("/page-image/a-page-past-the-end-is-blank", test_a_page_past_the_end_is_blank);
    return g_test_run();
}
