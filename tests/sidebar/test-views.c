/* The sidebar, the drawer and the editors, each alone in a window, on every starter. */
#include "caster-editor.h"
#include "details.h"
#include "field-row.h"
#include "fix-view.h"
#include "readout.h"
#include "scene-edits.h"
#include "scene-form.h"
#include "sidebar.h"
#include "stage.h"
#include "support.h"

/* What a window of 1366 × 768 leaves to the sidebar. */
enum { WIDTH = 320, HEIGHT = 711 };

static void assert_nothing_spills(GtkWindow *window)
{
    g_autoptr(GPtrArray) boxes = find_all(window, GTK_TYPE_BOX);
    for (guint i = 0; i < boxes->len; i++) {
        GtkWidget *parent = gtk_widget_get_parent(boxes->pdata[i]);
        if (gtk_widget_get_mapped(boxes->pdata[i]) && GTK_IS_BOX(parent))
            g_assert_cmpint(gtk_widget_get_height(boxes->pdata[i]), <=, gtk_widget_get_height(parent));
    }
}

static void assert_cards_in_view(GtkWindow *window, const HdSetup *setup)
{
    await_frame(window);
    GtkWidget *readout = find(window, HD_TYPE_READOUT);
    double over =
        hd_readout_get_cards_end(HD_READOUT(readout)) - gtk_widget_get_height(gtk_widget_get_parent(readout));
    g_assert_false(says(window, "has a fault"));
    assert_nothing_spills(window);
    g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(window)), ==, WIDTH);
    if (over > 0)
        g_test_fail_printf("“%s” by %s is %g too tall", setup->weave->name, setup->caster->name, over);
}

/* Each weave in its own scene, and again for one of the other casters, who is often blocked. */
static void test_cards_fit(gconstpointer system)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_starter(system);
    g_autoptr(HdDocument) document = hd_document_new(grimoire);
    GtkWindow *window = stage_show(g_object_new(HD_TYPE_SIDEBAR, NULL), document, WIDTH, HEIGHT);
    for (guint i = 0; i < hd_grimoire_n_weaves(grimoire); i++) {
        hd_document_select(document, hd_grimoire_weave(grimoire, i)->id);
        assert_cards_in_view(window, hd_document_get_setup(document));
        hd_document_cast_as(document, hd_grimoire_caster(grimoire, 1));
        assert_cards_in_view(window, hd_document_get_setup(document));
        hd_document_cast_as(document, NULL);
    }
    gtk_window_destroy(window);
}

static void test_hidden_numbers(gconstpointer system)
{
    g_autoptr(HdGrimoire) starter = hd_test_starter(system);
    g_autoptr(HdGrimoire) grimoire = hd_grimoire_set_hides_numbers(starter, TRUE);
    g_autoptr(HdDocument) document = hd_document_new(grimoire);
    GtkWindow *window = stage_show(g_object_new(HD_TYPE_SIDEBAR, NULL), document, WIDTH, HEIGHT);
    for (guint i = 0; i < hd_grimoire_n_weaves(grimoire); i++) {
        hd_document_select(document, hd_grimoire_weave(grimoire, i)->id);
        g_autoptr(HdReading) reading = hd_reading_new(hd_document_get_setup(document), HD_READ_BRIEF, NULL);
        g_autoptr(GPtrArray) labels = find_all(find(window, HD_TYPE_READOUT), GTK_TYPE_LABEL);
        g_assert_cmpuint(labels->len, >=, 2);
        for (guint k = 0; k < reading->n_blockers; k++)
            g_assert_true(says(window, reading->blockers[k].message));
        for (guint k = 0; k < labels->len && reading->n_blockers == 0; k++)
            g_assert_cmpstr(strpbrk(gtk_label_get_text(labels->pdata[k]), "0123456789%"), ==, NULL);
    }
    gtk_window_destroy(window);
}

static void assert_rows(GtkWidget *view, HdDocument *document, HdOwner owner)
{
    const HdRulebook *rulebook = hd_grimoire_rulebook(hd_document_get_grimoire(document));
    const HdFields *fields = &rulebook->fields[owner];
    guint n = owner == HD_OWNER_ELEMENT ? rulebook->elements->n_options : 1;
    GtkWindow *window = stage_show(view, document, WIDTH, HEIGHT);
    if (HD_IS_EDITOR(view))
        hd_editor_show(view, hd_document_get_setup(document));
    g_autoptr(GPtrArray) rows = find_all(view, HD_TYPE_FIELD_ROW);
    for (guint i = 0; i < fields->n; i++) {
        guint wanted = 0, found = 0;
        for (guint k = 0; k < n; k++)
            wanted +=
                hd_setup_get(hd_document_get_setup(document), (HdFieldRef){fields->at[i], k}).shown != 0;
        for (guint k = 0; k < rows->len; k++)
            found += hd_field_row_get_ref(rows->pdata[k]).field == fields->at[i];
        g_assert_cmpuint(found, ==, wanted);
    }
    gtk_window_destroy(window);
}

static void test_every_input(gconstpointer system)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_starter(system);
    g_autoptr(HdDocument) document = hd_document_new(grimoire);
    assert_rows(g_object_new(HD_TYPE_DETAILS, NULL), document, HD_OWNER_WEAVE);
    assert_rows(g_object_new(HD_TYPE_SCENE_FORM, NULL), document, HD_OWNER_SCENE);
    assert_rows(g_object_new(HD_TYPE_CASTER_EDITOR, NULL), document, HD_OWNER_CASTER);
    assert_rows(g_object_new(HD_TYPE_CASTER_EDITOR, NULL), document, HD_OWNER_ELEMENT);
}

static void test_long_description(void)
{
    g_autofree char *words = g_strnfill(400, 'm');
    g_autofree char *body =
        g_strdup_printf("<weave name='Long'><description>%s</description></weave>", words);
    g_autoptr(HdGrimoire) grimoire = hd_test_grimoire("one-power", body);
    g_autoptr(HdDocument) document = hd_document_new(grimoire);
    GtkWindow *window = stage_show(g_object_new(HD_TYPE_DETAILS, NULL), document, WIDTH, HEIGHT);
    GtkAdjustment *lines = gtk_scrollable_get_vadjustment(find(window, GTK_TYPE_TEXT_VIEW));
    for (int i = 0; i < 5; i++) {
        while (g_main_context_iteration(NULL, FALSE))
            continue;
        await_frame(window);
    }
    g_assert_cmpfloat(gtk_adjustment_get_upper(lines), >, 200);
    g_assert_cmpfloat(gtk_adjustment_get_page_size(lines), ==, gtk_adjustment_get_upper(lines));
    gtk_window_destroy(window);
}

/* The pointer may leave a spool behind the dialog just as a fix is being clicked. */
static void test_fixes_outlast_a_preview(void)
{
    g_autoptr(HdGrimoire) grimoire =
        hd_test_grimoire("one-power", "<weave name='Blaze'><thread element='fire' strength='5'/></weave>");
    g_autoptr(HdDocument) document = hd_document_new(grimoire);
    GtkWindow *window = stage_show(g_object_new(HD_TYPE_FIX_VIEW, NULL), document, 600, HEIGHT);
    while (!says(window, "Apply"))
        await_frame(window);
    g_autoptr(GtkWidget) row = g_object_ref(find(window, GTK_TYPE_LIST_BOX_ROW));
    hd_document_preview(document, hd_document_get_setup(document));
    hd_document_preview(document, NULL);
    g_assert_true(gtk_widget_get_mapped(row));
    gtk_window_destroy(window);
}

static void add_for_each_system(const char *name, GTestDataFunc test)
{
    for (const char *const *system = hd_test_systems; *system; system++) {
        g_autofree char *path = g_strdup_printf("/views/%s/%s", name, *system);
        g_test_add_data_func(path, *system, test);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    G_GNUC_UNUSED g_autoptr(GApplication) application = stage_start();
    g_test_add_func("/views/long-description", test_long_description);
    g_test_add_func("/views/fixes-outlast-a-preview", test_fixes_outlast_a_preview);
    add_for_each_system("every-input", test_every_input);
    add_for_each_system("hidden-numbers", test_hidden_numbers);
    add_for_each_system("cards-fit", test_cards_fit);
    return g_test_run();
}
