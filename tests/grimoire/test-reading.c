/* Files as people save them, and what is said of those that are wrong. */
#include <glib/gstdio.h>
#include <libxml/xmlversion.h>
#include <locale.h>

#include "texts.h"

#define ROOT "<grimoire version='1' system='hero'>"
#define CASTER "<caster name='Zoë' ego='12' shielded='true'><element id='fire' training='2'/></caster>"
#define THREAD "<thread element='fire' active='30'/>"
#define REST "<limitation value='0.25'/><description>Über\nalles</description>"
#define WEAVE "<weave name='Éclair' effect='blast'>" THREAD REST "</weave>"
#define SCENE "<scene caster='Zoë' modifier='-2'/>"
#define CLEAN ROOT "\n" CASTER "\n" WEAVE "\n" SCENE "\n</grimoire>\n"

static void assert_reads_as_clean(const char *data, gsize size)
{
    g_autoptr(HdGrimoire) clean = hd_text_read(CLEAN);
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) error = NULL;
    g_autoptr(HdGrimoire) grimoire = hd_grimoire_parse(bytes, "f", NULL, warnings, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(warnings->len, ==, 0);
    if (!hd_grimoire_equal(grimoire, clean))
        g_error("this read differently: %s", data);
    hd_assert_round_trip(grimoire);
}

static void test_encodings(void)
{
    static const char *const cases[][2] = {
        {"UTF-8", "\uFEFF" CLEAN},
        {"UTF-16LE", "\uFEFF" CLEAN},
        {"UTF-16BE", "\uFEFF<?xml version='1.0' encoding='UTF-16'?>" CLEAN},
        /* An editor's "Save as Unicode" leaves the declaration as it was. */
        {"UTF-16LE", "\uFEFF<?xml version='1.0' encoding='UTF-8'?>" CLEAN},
        {"UTF-16LE", "\uFEFF<?xml version='1.0' encoding='ISO-8859-1'?>" CLEAN},
        {"UTF-8", "\uFEFF<?xml version='1.0' encoding='ISO-8859-1'?>" CLEAN},
        {"UTF-8", "\uFEFF<?xml version='1.0' encoding='UTF-16'?>" CLEAN},
        {"ISO-8859-1", "<?xml version='1.0' encoding='ISO-8859-1'?>" CLEAN},
        {"WINDOWS-1252", "<?xml version='1.0' encoding='windows-1252'?>" CLEAN},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        gsize size = 0;
        g_autofree char *data = g_convert(cases[i][1], -1, cases[i][0], "UTF-8", NULL, &size, NULL);
        assert_reads_as_clean(data, size);
    }
}

static void test_spellings(void)
{
    static const char *const changes[][2] = {
        {"\n", "\r\n"},
        {"\n", "\r"},
        {"'fire'", "'Fire'"},
        {"'hero'", "' Hero '"},
        {"'blast'", "'BLAST'"},
        {"'30'", "' 30\u00A0'"},
        {"'30'", "'30.0'"},
        {"'true'", "'True'"},
        {"'true'", "'1'"},
        {"'true'", "'yes'"},
        {"'2'", "'+2'"},
        {"'-2'", "'−2'"},
        {"0.25", "0,25"},
        {"0.25", ".250"},
        {"ego=", "Ego="},
        {"caster='Zoë'", "caster=' Zoë '"},
        {" version='1'", ""},
        {"Über\nalles", "\n      Über\n      alles\n    "},
        {"Über", "<![CDATA[Über]]>"},
        {"Über", "&#220;ber"},
        {THREAD REST, REST THREAD},
        {CASTER "\n" WEAVE "\n" SCENE, SCENE WEAVE CASTER},
    };
    for (guint i = 0; i < G_N_ELEMENTS(changes); i++) {
        g_autoptr(GString) text = g_string_new(CLEAN);
        g_assert_cmpuint(g_string_replace(text, changes[i][0], changes[i][1], 0), >, 0);
        assert_reads_as_clean(text->str, text->len);
    }
}

static void test_spellings_of_the_formats_own_words(void)
{
    g_autoptr(HdGrimoire) typed = hd_test_grimoire(
        "One Power",
        "<caster name='C' talents='Cloud Dancing, healing warding'/>"

        "<weave name='W' shape=' Bolt'><thread element='air' meaning='Frame' role='CORE'/></weave>"
        "<handout name='H' player='Yes' bleed='1' backs='no' paper=' A4 '/>");
    g_autofree char *saved = hd_text_write(typed);
    hd_assert_contains(saved, "system=\"one-power\"");
    hd_assert_contains(saved, "talents=\"cloud-dancing healing warding\"");
    hd_assert_contains(saved, "shape=\"bolt\"");
    hd_assert_contains(saved, "meaning=\"frame\" role=\"core\"");
    hd_assert_contains(saved, "player=\"true\" bleed=\"true\" backs=\"false\" paper=\"a4\"");
}

static void test_decimal_commas(void)
{
    g_autofree char *folder = g_test_build_filename(G_TEST_BUILT, "tests", "grimoire", "locales", NULL);
    g_mkdir_with_parents(folder, 0700);
    g_autofree char *command = g_strdup_printf("localedef -i de_DE -f ISO-8859-1 '%s/commas'", folder);
    g_assert_true(g_spawn_command_line_sync(command, NULL, NULL, NULL, NULL));
    g_setenv("LOCPATH", folder, TRUE);
    g_autoptr(HdGrimoire) before = hd_text_read(CLEAN);
    g_autofree char *expected = hd_text_write(before);

    g_assert_nonnull(setlocale(LC_NUMERIC, "commas"));
    g_assert_cmpstr(localeconv()->decimal_point, ==, ",");
    g_autoptr(HdGrimoire) grimoire = hd_text_read(CLEAN);
    g_autofree char *saved = hd_text_write(grimoire);
    g_assert_nonnull(setlocale(LC_NUMERIC, "C"));
    g_unsetenv("LOCPATH");
    g_assert_cmpstr(saved, ==, expected);
    hd_assert_contains(saved, "\"0.25\"");
}

static void test_mistakes(void)
{
    static const char *const cases[][2] = {
        {"<weave name='W' area='9'/>", "area is “9”, but must be a whole number from 1 to 7"},
        {"<weave name='W' area='2.5'/>", "area is “2.5”, but must be a whole number"},
        {"<weave name='W' area='1,000'/>",
         "area is “1,000”, but must be a whole number from 1 to 7, written without"},
        {"<weave name='W' area='1.000'/>", "area is “1.000”, but must be"},
        {"<weave name='W' area='nan'/>", "area is “nan”, but must be"},
        {"<weave name='W' area='0x2'/>", "area is “0x2”, but must be"},
        {"<weave name='W' area=''/>", "area is “”, but must be"},
        {"<weave name='W' area='1' Area='2'/>", "area is given twice"},
        {"<weave name='W' opposed='maybe'/>", "opposed is “maybe”, but must be true or false"},
        {"<weave name=' '/>", "<weave> needs name="},
        {"<weave name='W'><thread/></weave>", "<thread> needs element="},
        {"<weave name='W'><thread element='ice'/></weave>",
         "element is “ice”, but must be one of air, earth"},
        {"<weave name='W'><thread element='air' role='x'/></weave>", "role is “x”, but must be one of woven"},
        {"<weave name='W'><thread element='air'/><thread element='Air'/></weave>",
         "<thread> for air is repeated"},
        {"<weave name='W'><secret>a</secret><secret>b</secret></weave>", "<weave> has a second <secret>"},
        {"<weave name='W'><secret/><secret>b</secret></weave>", "<weave> has a second <secret>"},
        {"<weave name='W'/><weave name='W '/>", "the <weave> on line 2 is also named “W”"},
        {"<weave name='W' scene='S'/>", "there is no <scene> named “S”, nor any other"},
        {"<caster name='Ann'/><scene caster='An'/>",
         "there is no <caster> named “An”; the grimoire has “Ann”"},
        {"<scene opponent='Bo'/>", "there is no <caster> named “Bo”"},
        {"<scene><ally caster='Bo'/></scene>", "there is no <caster> named “Bo”"},
        {"<scene><held weave='W'/></scene>", "there is no <weave> named “W”"},
        {"<handout name='H' player='ja'/>", "player is “ja”, but must be true or false"},
        {"<handout name='H' paper='a5'/>", "paper is “a5”, but must be one of a4, letter"},
        {"<house-rule id='talent_from'/>", "<house-rule> needs value="},
        {"<weave name='Fire & Ice'/>", "this is not well-formed XML"},
        {"<weave name='caf\xe9'/>", "the file is not in the encoding"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text =
            g_strconcat("<grimoire system='one-power'>\n", cases[i][0], "</grimoire>", NULL);
        g_autofree char *message = g_strconcat("f:2: ", cases[i][1], NULL);
        hd_assert_refused(text, HD_ERROR_INVALID, message);
    }
}

static void test_other_files(void)
{
    hd_assert_refused("", HD_ERROR_INVALID, "f:1: the file is empty, or is not XML");
    hd_assert_refused("%PDF-1.5", HD_ERROR_INVALID, "f:1: the file is empty, or is not XML");
#if LIBXML_VERSION < 21000 /* 2.15 gives this byte a meaning */
    hd_assert_refused("<?xml version='1.0' encoding='windows-1252'?>" ROOT "<!-- \x81 --></grimoire>",
                      HD_ERROR_INVALID, "save it as UTF-8");
#endif
    hd_assert_refused("<?xml version='1.0' encoding='EUC-JP'?>" ROOT "<!-- \xA1 --></grimoire>",
                      HD_ERROR_INVALID, "save it as UTF-8");
    hd_assert_refused(ROOT "\n<<<<<<< HEAD\n=======\n>>>>>>> theirs\n</grimoire>", HD_ERROR_INVALID,
                      "f:2: a merge is unfinished");
    hd_assert_refused("<rulebook/>", HD_ERROR_INVALID, "f:1: this is not a grimoire");
    hd_assert_refused("<grimoire/>", HD_ERROR_INVALID, "needs system=\"…\", one of one-power");
    hd_assert_refused("<grimoire version='3' system='new'><x/></grimoire>", HD_ERROR_NEWER, "(version 3)");
    hd_assert_refused("<grimoire system='runes'/>", HD_ERROR_NO_RULEBOOK, "runes");
    hd_assert_refused("<grimoire system='../hero'/>", HD_ERROR_NO_RULEBOOK, "../hero");
}

static void test_a_cut_file_never_opens(void)
{
    for (gsize length = 0; length < strlen(CLEAN) - 1; length++) {
        g_autofree char *text = g_strndup(CLEAN, length);
        hd_assert_refused(text, HD_ERROR_INVALID, "f:");
    }
}

static void test_lines_of_a_long_file(void)
{
    g_autofree char *gap = g_strnfill(70000, '\n');
    g_autofree char *text =
        g_strconcat(ROOT, gap, "<weave name='W' effect='x'>\n\n</weave></grimoire>", NULL);
    hd_assert_refused(text, HD_ERROR_INVALID, "f:70001: ");
}

static void test_numbers_are_written_as_they_can_be_read(void)
{
    static const char *const cases[][2] = {
        {"0.000001", "0.000001"}, {"10000000000000000", "10000000000000000"}, {"2.0000000000000004", "2"}};
    const HdField field = {.id = "x", .kind = HD_KIND_NUMBER, .max = 9, .step = 0.000001, .soft_max = TRUE};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        double typed = 0, reopened = 0;
        g_assert_true(hd_field_parse(&field, cases[i][0], &typed, NULL));
        g_autofree char *written = hd_field_write(&field, typed);
        g_assert_cmpstr(written, ==, cases[i][1]);
        g_assert_true(hd_field_parse(&field, written, &reopened, NULL));
        g_assert_cmpfloat(reopened, ==, typed);
    }
}

static void test_computed_range(void)
{
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(HdGrimoire) grimoire =
        hd_text_parse(ROOT "\n<caster name='A' end='50' end_max='20'/></grimoire>", warnings, NULL);
    g_assert_nonnull(grimoire);
    g_assert_cmpuint(warnings->len, ==, 1);
    g_assert_cmpstr(warnings->pdata[0], ==,
                    "f:2: end is 50, but here it runs from 0 to 20, so it is read as 20");
}

static void test_names_from_further_down(void)
{
    g_autoptr(HdGrimoire) grimoire =
        hd_text_read(ROOT "<weave name='W' scene='S'/><scene name='S'/></grimoire>");
    g_assert_cmpstr(hd_grimoire_weave(grimoire, 0)->scene, ==, "S");
    hd_assert_refused(ROOT "\n<weave name='W' scene='T'/>\n<scene name='S'/></grimoire>", HD_ERROR_INVALID,
                      "f:2: there is no <scene> named “T”; the grimoire has “S”");
    hd_assert_refused(ROOT "\n<scene caster='C'/>\n<weave name='W' scene='T'/></grimoire>", HD_ERROR_INVALID,
                      "f:2: there is no <caster> named “C”");
}

/* A weave is read, and the rulebook parsed, long before the parser meets the end of such a file. */
static void test_damage_far_down(void)
{
    g_autofree char *gap = g_strnfill(50000, ' ');
    g_autofree char *cut = g_strconcat(ROOT "<weave name='W' effect='x'/>", gap, "<weave", NULL);
    hd_assert_refused(cut, HD_ERROR_INVALID, "not well-formed");
    g_autofree char *miscoded =
        g_strconcat("<?xml version='1.0' encoding='ISO-8859-7'?>" ROOT WEAVE, gap, "\xAE</grimoire>", NULL);
    hd_assert_refused(miscoded, HD_ERROR_INVALID, "not in the encoding that its first line declares");
}

/* The parser is given a few thousand bytes at a time, and a character may lie across two lots. */
static void test_long_text_in_each_encoding(void)
{
    static const char *const encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE", "GB18030"};
    g_autoptr(GString) words = g_string_new(NULL);
    for (guint i = 0; i < 5000; i++)
        g_string_append(words, "é🔥a\r\n織");
    g_autoptr(GString) expected = g_string_new(words->str);
    g_string_replace(expected, "\r", "", 0);
    for (guint i = 0; i < G_N_ELEMENTS(encodings); i++) {
        g_autofree char *text = g_strconcat(
            *encodings[i] == 'U' ? "\uFEFF" : "<?xml version='1.0' encoding='GB18030'?>",
            ROOT "<weave name='W'><description>", words->str, "</description></weave></grimoire>", NULL);
        gsize size = 0;
        char *data = g_convert(text, -1, encodings[i], "UTF-8", NULL, &size, NULL);
        g_autoptr(GBytes) bytes = g_bytes_new_take(data, size);
        g_autoptr(GError) error = NULL;
        g_autoptr(HdGrimoire) grimoire = hd_grimoire_parse(bytes, "f", NULL, NULL, &error);
        g_assert_no_error(error);
        g_assert_true(g_str_equal(hd_grimoire_weave(grimoire, 0)->description, expected->str));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/reading/encodings", test_encodings);
    g_test_add_func("/reading/spellings", test_spellings);
    g_test_add_func("/reading/spellings-of-the-formats-own-words", test_spellings_of_the_formats_own_words);
    g_test_add_func("/reading/decimal-commas", test_decimal_commas);
    g_test_add_func("/reading/mistakes", test_mistakes);
    g_test_add_func("/reading/other-files", test_other_files);
    g_test_add_func("/reading/a-cut-file-never-opens", test_a_cut_file_never_opens);
    g_test_add_func("/reading/lines-of-a-long-file", test_lines_of_a_long_file);
    g_test_add_func("/reading/numbers-are-written-as-they-can-be-read",
                    test_numbers_are_written_as_they_can_be_read);
    g_test_add_func("/reading/computed-range", test_computed_range);
    g_test_add_func("/reading/names-from-further-down", test_names_from_further_down);
    g_test_add_func("/reading/damage-far-down", test_damage_far_down);
    g_test_add_func("/reading/long-text-in-each-encoding", test_long_text_in_each_encoding);
    return g_test_run();
}
