#include "field-list.h"
#include "panel-box.h"
#include "stage.h"
#include "support.h"
#include "widgets.h"
#include "wrap-box.h"

/* A row on a setup that takes the row's edits, as a view's would. */
typedef struct {
    HdSetup *setup;
    GtkWindow *window;
    HdFieldRow *row;
    guint edits;
} Bench;

static void on_edited(Bench *bench, const HdFieldEdit *edit)
{
    bench->edits++;
    hd_field_edit_apply(edit, bench->setup);
    hd_field_row_show(bench->row, bench->setup);
}

static void bench_start(Bench *bench, const char *system, const char *body, const char *path)
{
    HdFieldRef ref;
    *bench = (Bench){hd_test_setup(system, body)};
    HdRulebook *rulebook = hd_grimoire_rulebook(bench->setup->grimoire);
    g_assert_true(hd_field_ref_parse(rulebook, path, &ref, NULL));
    bench->row = g_object_ref_sink(HD_FIELD_ROW(hd_field_row_new(rulebook, ref)));
    GtkWidget *list = gtk_list_box_new();
    gtk_list_box_append(GTK_LIST_BOX(list), GTK_WIDGET(bench->row));
    bench->window = g_object_new(GTK_TYPE_WINDOW, "child", list, NULL);
    g_signal_connect_swapped(bench->row, "edited", G_CALLBACK(on_edited), bench);
    hd_field_row_show(bench->row, bench->setup);
    g_assert_cmpuint(bench->edits, ==, 0);
}

static void bench_end(Bench *bench)
{
    gtk_window_set_focus(bench->window, NULL);
    gtk_window_destroy(bench->window);
    g_assert_finalize_object(bench->row);
    hd_setup_free(bench->setup);
}

static HdFieldState state_of(const Bench *bench)
{
    return hd_setup_get(bench->setup, hd_field_row_get_ref(bench->row));
}

static void test_pips(void)
{
    Bench bench;
    bench_start(&bench, "one-power", "<weave name='W'><thread element='fire'/></weave>",
                "thread.fire.strength");
    gtk_range_set_value(find(bench.row, GTK_TYPE_RANGE), 3);
    HdFieldRef ref = hd_field_row_get_ref(bench.row);
    g_autofree char *words = g_strconcat("3 · ", hd_field_meaning(ref.field, 3, (int)ref.index, NULL), NULL);
    g_assert_cmpfloat(state_of(&bench).value, ==, 3);
    g_assert_cmpuint(bench.edits, ==, 1);
    g_assert_true(says(bench.row, words));
    bench_end(&bench);
}

static void test_typed_over(void)
{
    Bench bench;
    bench_start(&bench, "one-power", "<weave name='W'/>", "caster.power");
    GtkSpinButton *spin = find(bench.row, GTK_TYPE_SPIN_BUTTON);
    g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(spin)), ==, "6");
    gtk_editable_set_text(GTK_EDITABLE(spin), "+12");
    g_assert_cmpfloat(state_of(&bench).value, ==, 12);
    g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(spin)), ==, "+12");

    const char *const refused[] = {"31", "ten", "", "2.5"};
    for (guint i = 0; i < G_N_ELEMENTS(refused); i++) {
        gtk_editable_set_text(GTK_EDITABLE(spin), refused[i]);
        gtk_spin_button_update(spin);
        g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(spin)), ==, "12");
        g_assert_true(says(bench.row, "from 0 to 30"));
    }
    g_assert_cmpuint(bench.edits, ==, 1);

    g_signal_emit_by_name(find(bench.row, GTK_TYPE_BUTTON), "clicked");
    g_assert_false(state_of(&bench).typed);
    g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(spin)), ==, "6");
    bench_end(&bench);
}

static void test_choice(void)
{
    Bench bench;
    bench_start(&bench, "one-power", "<weave name='W'/>", "weave.talent");
    gtk_drop_down_set_selected(find(bench.row, GTK_TYPE_DROP_DOWN), 1);
    while (bench.edits == 0)
        g_main_context_iteration(NULL, TRUE);
    g_assert_cmpfloat(state_of(&bench).value, ==,
                      hd_field_row_get_ref(bench.row).field->choices->options[1].value);
    bench_end(&bench);
}

static void test_set(void)
{
    Bench bench;
    bench_start(&bench, "one-power", "<weave name='W'/>", "caster.talents");
    g_autoptr(GPtrArray) chips = find_all(bench.row, GTK_TYPE_TOGGLE_BUTTON);
    g_assert_cmpuint(chips->len, ==, 9);
    gtk_toggle_button_set_active(chips->pdata[0], TRUE);
    gtk_toggle_button_set_active(chips->pdata[2], TRUE);
    g_assert_cmpfloat(state_of(&bench).value, ==, 5);
    bench_end(&bench);
}

static void test_no_bearing(void)
{
    Bench bench;
    HdFieldRef effect;
    bench_start(&bench, "realms", "<weave name='W'/>", "weave.dice");
    g_assert_false(gtk_widget_get_visible(GTK_WIDGET(bench.row)));
    g_assert_true(
        hd_field_ref_parse(hd_grimoire_rulebook(bench.setup->grimoire), "weave.effect", &effect, NULL));
    hd_setup_set(bench.setup, effect, hd_choices_find(effect.field->choices, "damage")->value);
    hd_field_row_show(bench.row, bench.setup);
    g_assert_true(gtk_widget_get_visible(GTK_WIDGET(bench.row)));
    bench_end(&bench);
}

static void refuse_edit(void)
{
    g_assert_not_reached();
}

/* Every field that has a bearing gets a row, and merely showing one edits nothing. */
static void test_lists(gconstpointer system)
{
    static const HdOwner owners[] = {HD_OWNER_CASTER, HD_OWNER_WEAVE, HD_OWNER_SCENE};
    g_autoptr(HdGrimoire) grimoire = hd_test_starter(system);
    for (guint o = 0; o < G_N_ELEMENTS(owners); o++) {
        const HdFields *fields = &hd_grimoire_rulebook(grimoire)->fields[owners[o]];
        GtkWidget *list = g_object_ref_sink(g_object_new(HD_TYPE_FIELD_LIST, NULL));
        g_signal_connect(list, "edited", refuse_edit, NULL);
        for (guint w = 0; w < hd_grimoire_n_weaves(grimoire); w++) {
            const HdCaster *caster = hd_grimoire_caster(grimoire, w % hd_grimoire_n_casters(grimoire));
            g_autoptr(HdSetup) setup = hd_setup_new(grimoire, hd_grimoire_weave(grimoire, w), caster, NULL);
            guint shown = 0;
            for (guint i = 0; i < fields->n; i++)
                shown += hd_setup_get(setup, (HdFieldRef){fields->at[i], 0}).shown;
            hd_field_list_show(HD_FIELD_LIST(list), setup, fields, 0);
            g_autoptr(GPtrArray) rows = find_all(list, HD_TYPE_FIELD_ROW);
            g_assert_cmpuint(rows->len, ==, shown);
        }
        g_assert_finalize_object(list);
    }
}

static void assert_panel_shown(gpointer card, const HdPanel *panel)
{
    g_assert_true(!panel->headline || says(card, panel->headline));
    for (guint i = 0; i < panel->rows->len; i++) {
        const HdRow *row = panel->rows->pdata[i];
        g_assert_true(!row->label || says(card, row->label));
        for (char **cell = row->cells; cell && *cell; cell++)
            g_assert_true(!**cell || says(card, *cell));
    }
}

/* One box is reused for every panel of every starter weave, as the sidebar's are. */
static void test_panels(gconstpointer system)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_starter(system);
    for (HdPlace place = HD_PLACE_COST; place <= HD_PLACE_VEILED; place++) {
        GtkWidget *box = g_object_ref_sink(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
        for (guint w = 0; w < hd_grimoire_n_weaves(grimoire); w++) {
            g_autoptr(HdSetup) setup = hd_setup_new(grimoire, hd_grimoire_weave(grimoire, w), NULL, NULL);
            g_autoptr(GPtrArray) panels = hd_panels_new(setup, place, NULL);
            hd_panels_show(GTK_BOX(box), setup, place);
            g_autoptr(GPtrArray) cards = find_all(box, HD_TYPE_PANEL_BOX);
            g_assert_cmpuint(cards->len, ==, panels->len);
            for (guint i = 0; i < cards->len; i++)
                assert_panel_shown(cards->pdata[i], panels->pdata[i]);
        }
        g_assert_finalize_object(box);
    }
}

static void test_difference(void)
{
    static const char *const cases[][3] = {
        {"Power 6", "Power 8", "Power 6 → 8"},
        {"10 END", "12 END", "10 → 12 END"},
        {"93.8%", "76%", "93.8% → 76%"},
        {"Met", "Not met", "Met → Not met"},
        {"over 99%", "over 99.9%", "over 99% → over 99.9%"},
        {"Power 6", "Power 6", "Power 6"},
        {NULL, "2.5", "2.5"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = hd_difference_text(cases[i][0], cases[i][1]);
        g_assert_cmpstr(text, ==, cases[i][2]);
    }
}

static void test_wrap_box(void)
{
    GtkWidget *box = g_object_ref_sink(hd_wrap_box_new(4));
    for (int i = 0; i < 5; i++)
        gtk_box_append(GTK_BOX(box),
                       g_object_new(GTK_TYPE_BOX, "width-request", 40, "height-request", 10, NULL));
    int one_line = 0, three_lines = 0;
    gtk_widget_measure(box, GTK_ORIENTATION_VERTICAL, 216, &one_line, NULL, NULL, NULL);
    gtk_widget_measure(box, GTK_ORIENTATION_VERTICAL, 100, &three_lines, NULL, NULL, NULL);
    g_assert_cmpint(one_line, ==, 10);
    g_assert_cmpint(three_lines, ==, 38);
    g_assert_finalize_object(box);
}

int main(int argc, char **argv)
{
    gtk_test_init(&argc, &argv, NULL);
    adw_init();
    g_test_add_func("/controls/row/pips", test_pips);
    g_test_add_func("/controls/row/typed-over", test_typed_over);
    g_test_add_func("/controls/row/choice", test_choice);
    g_test_add_func("/controls/row/set", test_set);
    g_test_add_func("/controls/row/no-bearing", test_no_bearing);
    g_test_add_func("/controls/difference", test_difference);
    g_test_add_func("/controls/wrap-box", test_wrap_box);
    for (const char *const *system = hd_test_systems; *system; system++) {
        g_autofree char *lists = g_strconcat("/controls/lists/", *system, NULL);
        g_autofree char *panels = g_strconcat("/controls/panels/", *system, NULL);
        g_test_add_data_func(lists, *system, test_lists);
        g_test_add_data_func(panels, *system, test_panels);
    }
    return g_test_run();
}
