/* Lists as people save them, and lists that Heddle wrote. */
#include "cell-text.h"
#include "list-reader.h"
#include "list-writer.h"
#include "prose.h"
#include "support.h"

static HdListResult *read_bytes(const HdGrimoire *into, GBytes *bytes, const char *const *maps,
                                GError **error)
{
    g_autoptr(HdListPlan) plan =
        hd_list_plan_parse(hd_grimoire_rulebook(into), bytes, "f", NULL, maps, error);
    return plan ? hd_list_read(plan, into, error) : NULL;
}

static HdListResult *read_text(const char *text, gssize length, const char *const *maps, GError **error)
{
    g_autoptr(HdGrimoire) into = hd_test_grimoire("one-power", "");
    g_autoptr(GBytes) bytes = g_bytes_new(text, length < 0 ? strlen(text) : (gsize)length);
    return read_bytes(into, bytes, maps, error);
}

static GBytes *csv_of(const HdGrimoire *grimoire)
{
    g_autoptr(GPtrArray) weaves = g_ptr_array_new();
    for (guint i = 0; i < hd_grimoire_n_weaves(grimoire); i++)
        g_ptr_array_add(weaves, (gpointer)hd_grimoire_weave(grimoire, i));
    return hd_list_write(hd_grimoire_rulebook(grimoire), weaves, HD_CELL_NUMBERS | HD_CELL_REFERENCES);
}

/* `expected` is the list as Heddle would write it. */
static void assert_makes(const HdListResult *result, const char *expected)
{
    g_autoptr(GBytes) csv = csv_of(result->weaves);
    g_autofree char *text = g_strndup(g_bytes_get_data(csv, NULL), g_bytes_get_size(csv));
    g_assert_cmpstr(text + strlen("\uFEFF"), ==, expected);
}

static void assert_lines(const GPtrArray *lines, const char *const *starts)
{
    for (guint i = 0; i < MAX(lines->len, g_strv_length((char **)starts)); i++) {
        g_assert_cmpuint(i, <, lines->len);
        g_autofree char *start = g_strndup(lines->pdata[i], starts[i] ? strlen(starts[i]) : 200);
        g_assert_cmpstr(start, ==, starts[i]);
    }
}

static HdListResult *read_input(const char *name)
{
    g_autofree char *text = NULL;
    gsize length = 0;
    g_assert_true(g_file_get_contents(
        g_test_get_filename(G_TEST_DIST, "tests", "lists", "inputs", name, NULL), &text, &length, NULL));
    return read_text(text, (gssize)length, NULL, NULL);
}

static void test_excel(void)
{
    g_autoptr(HdListResult) result = read_input("excel.csv");
    assert_makes(
        result, "Name,Threads,Area,Talent,Air skill,Description,Range\n"
                "Flèche,\"Fire 3, Air 1\",3,elementalism,3,\"A dart; it says \"\"hiss\"\".\n**Hot**.\",30 m\n"
                "Brise légère,Air 2,2,cloud-dancing,,Cools a café.,\n");
    assert_lines(result->faults, (const char *[]){NULL});
}

static void test_ragged(void)
{
    g_autoptr(HdListResult) result = read_input("ragged.tsv");
    assert_makes(result, "Name,Threads,Description,Cast\nSpark,Fire 1,Lights a wick.,½ round\n"
                         "Spark 2,\"Fire 2, Air\",\"The same, thrown.\",1 round\n");
    assert_lines(result->remarks, (const char *[]){"f:3: the row “Wards”", "f:4: “Spark” is repeated", NULL});
    assert_lines(result->faults,
                 (const char *[]){"f:5: Elements: there is no element “Erth”; did you mean Earth?", NULL});
}

static void test_as_people_save_them(void)
{
    static const char *const lists[] = {
        "spell,ELEMENTS,weave.area\rÉclat,fire: 3,2",
        "\uFEFFsep=;\r\nName;Fire;Air;Area:\r\n Éclat ;3;-;2,0\r\n",
        "Title,Ours\n\nWeave,Fire strength,Area\n\"Éclat\",3,2.00E+00,,\n,,\nWeave,Fire strength,Area\n",
        "```csv\nName,Threads,Area\nÉclat,3 Fire,2\n```\n",
        "Name\tThreads\tArea\n<b>Éclat\tFire (3)\t2\n",
    };
    static const char *const encodings[] = {"UTF-8", "UTF-16", "WINDOWS-1252"};
    for (guint i = 0; i < G_N_ELEMENTS(lists) * G_N_ELEMENTS(encodings); i++) {
        const char *list = lists[i / 3] + (i % 3 && g_str_has_prefix(lists[i / 3], "\uFEFF") ? 3 : 0);
        gsize length = 0;
        g_autofree char *saved = g_convert(list, -1, encodings[i % 3], "UTF-8", NULL, &length, NULL);
        g_autoptr(GError) error = NULL;
        g_autoptr(HdListResult) result = read_text(saved, (gssize)length, NULL, &error);
        g_assert_no_error(error);
        assert_makes(result, "Name,Threads,Area,Description\nÉclat,Fire 3,2,\n");
    }
}

static void test_nothing_is_dropped_silently(void)
{
    g_autoptr(HdListResult) result = read_text("Name,,Area,Fire skill,Threads\nA,\"two\nlines\",9,2,Air\n"
                                               "B,6\" nail,,,,more\nB\nB 2\n",
                                               -1, NULL, NULL);
    assert_lines(result->faults,
                 (const char *[]){"f:2: Area: ", "f:2: Fire skill: the weave has no thread", NULL});
    assert_lines(result->remarks,
                 (const char *[]){"f:4: a cell beyond", "f:5: “B” is repeated, so this one is “B 3”", NULL});
    assert_makes(result,
                 "Name,Threads,Description,Column 2,Column 6\nB,,,\"6\"\" nail\",more\nB 3,,,,\nB 2,,,,\n");
}

static void test_stray_quotation_marks(void)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(read_text("Name,Text\nA,fine\nB,\"open\nC,\"shut\"\n", -1, NULL, &error));
    g_assert_true(g_str_has_prefix(error->message, "f:3: a cell begins with a quotation mark"));
    g_autoptr(HdListResult) result = read_text("Name\tText\nA\t\"Run\" she said\nB\tok\n", -1, NULL, NULL);
    assert_makes(result, "Name,Threads,Description\nA,,\"\"\"Run\"\" she said\"\nB,,ok\n");
}

static void test_maps(void)
{
    const char *list = "Zauber;Größe;Area;Notiz\nA;3;20 ft;x\n";
    g_autoptr(HdListResult) result = read_text(
        list, -1, (const char *[]){"zauber=name", "Größe=weave.area", "Area=detail", "Notiz=none", NULL},
        NULL);
    assert_makes(result, "Name,Threads,Area,Description,detail: Area\nA,,3,,20 ft\n");
    g_autoptr(GError) error = NULL;
    g_assert_null(read_text(list, -1, (const char *[]){"Spell=name", NULL}, &error));
    g_assert_error(error, HD_ERROR, HD_ERROR_USAGE);
}

static void test_html(void)
{
    static const char *const cases[][2] = {
        {"<b>a <i>b </i></b>c", "<strong>a <em>b</em></strong> c"},
        {"<B>open<br/>still</i>", "<strong>open</strong><br><strong>still</strong>"},
        {"</b>a<b></b> <b>Range:</b>30", "a <strong>Range:</strong>30"},
        {"<i>a<b>b</i>c</b> <script>", "<em>a<strong>b</strong></em>c &lt;script&gt;"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *markdown = hd_cell_without_html(cases[i][0], TRUE);
        g_autoptr(HdProse) prose = hd_prose_parse(markdown);
        g_autofree char *html = hd_prose_to_html(prose, 1),
                        *expected = g_strdup_printf("<p dir=\"ltr\">%s</p>\n", cases[i][1]);
        g_assert_cmpstr(html, ==, expected);
    }
}

static void assert_comes_back(const HdGrimoire *grimoire)
{
    g_autoptr(GBytes) csv = csv_of(grimoire);
    g_autoptr(HdListResult) result = read_bytes(grimoire, csv, NULL, NULL);
    assert_lines(result->faults, (const char *[]){NULL});
    assert_lines(result->remarks, (const char *[]){NULL});
    for (guint i = 0; i < hd_grimoire_n_weaves(grimoire); i++)
        if (!hd_weave_equal(hd_grimoire_weave(grimoire, i), hd_grimoire_weave(result->weaves, i)))
            g_error("“%s” came back changed", hd_grimoire_weave(grimoire, i)->name);
}

static void test_starters_come_back(void)
{
    for (const char *const *system = hd_test_systems; *system; system++) {
        g_autoptr(HdGrimoire) starter = hd_test_starter(*system);
        assert_comes_back(starter);
    }
}

static void test_awkward_text_comes_back(void)
{
    static const char *const texts[] = {"=SUM(A1)",     "'=1", "'tis", "- a\n- b", "<b>x</b> \\<i>",
                                        "a, \"b\"; (c", "1/2", "TRUE", "Area",     "detail: x",
                                        "Range:",       "-",   "(a)",  "@x\ty"};
    g_autoptr(HdGrimoire) grimoire = hd_test_grimoire("hero", "");
    const HdRulebook *rulebook = hd_grimoire_rulebook(grimoire);
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(HdWeave) weave = hd_weave_new(texts[i]);
        weave->description = g_strdup(texts[i]);
        weave->gm_only = i % 2 == 1;
        g_strfreev(weave->tags);
        weave->tags = g_strdupv((char *[]){(char *)texts[i], NULL});
        hd_weave_add_detail(weave, i % 2 ? "Cast" : texts[i], texts[i]);
        hd_weave_add_detail(weave, i % 2 ? texts[i] : "Cast", "second");
        hd_weave_add_thread(weave, 1)->when = g_strdup(texts[i]);
        for (guint j = 0; j < rulebook->lists->len; j++)
            hd_items_add(weave->items, rulebook->lists->pdata[j])->name = g_strdup(texts[i]);
        hd_grimoire_take(&grimoire, hd_grimoire_put_weave(grimoire, weave));
    }
    assert_comes_back(grimoire);
    g_autoptr(GBytes) csv = csv_of(grimoire);
    g_assert_nonnull(
        g_strstr_len(g_bytes_get_data(csv, NULL), (gssize)g_bytes_get_size(csv), "\n'=SUM(A1),"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lists/excel", test_excel);
    g_test_add_func("/lists/ragged", test_ragged);
    g_test_add_func("/lists/as-people-save-them", test_as_people_save_them);
    g_test_add_func("/lists/nothing-is-dropped-silently", test_nothing_is_dropped_silently);
    g_test_add_func("/lists/stray-quotation-marks", test_stray_quotation_marks);
    g_test_add_func("/lists/maps", test_maps);
    g_test_add_func("/lists/html", test_html);
    g_test_add_func("/lists/starters-come-back", test_starters_come_back);
    g_test_add_func("/lists/awkward-text-comes-back", test_awkward_text_comes_back);
    return g_test_run();
}
