/* Comments, unknown parts and the order of a hand-written file survive edits and saves. */
#include "texts.h"

static const char by_hand[] = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                              "<!-- before -->\n"
                              "<?editor fold?>\n"
                              "<grimoire system=\"one-power\" version=\"2\" titel=\"Ours\">\n"
                              "  <!-- Zoë's -->\n"
                              "  <weave shaep=\"2\" name=\"Spark\">\n"
                              "    <description>Small<!-- for now --></description>\n"
                              "    <thread strength=\"2\" element=\"fire\"/> <!-- was 3 -->\n"
                              "    <tread element=\"air\"><x>&lt;</x></tread>\n"
                              "  </weave>\n"
                              "\n"
                              "  <house-rule id=\"talent_form\" value=\"3\"/>\n"
                              "  <caster name=\"Zoë\">\n"
                              "    <knows weave=\"Sparks\"/>\n"
                              "  </caster>\n"
                              "  <weave name=\"Dart\" shape=\"Blot\">\n"
                              "    <thread element=\"air\" meaning=\"fram\"/>\n"
                              "  </weave>\n"
                              "  <handout name=\"Set\" palyer=\"true\"/>\n"
                              "</grimoire>\n"
                              "<!-- after -->\n";

static void test_untouched(void)
{
    g_autoptr(HdGrimoire) grimoire = hd_text_read(by_hand);
    g_autofree char *saved = hd_text_write(grimoire);
    g_assert_cmpstr(saved, ==, by_hand);
}

static void test_warnings(void)
{
    static const char *const expected[] = {
        "f:4: <grimoire> has no attribute “titel”, so it is kept but unused; the nearest is “title”",
        "f:6: <weave> has no attribute “shaep”, so it is kept but unused; the nearest is “shape”",
        "f:9: <weave> has no <tread>, so it is kept but unused; the nearest is <thread>",
        "f:12: there is no house rule “talent_form”, so it is kept but unused; the nearest is “talent_from”",
        "f:14: there is no weave named “Sparks”, so this <knows> is kept but unused",
        "f:16: there is no shape “Blot”, so it is kept but unused; the nearest is “bolt”",
        "f:17: there is no meaning “fram”, so it is kept but unused; the nearest is “frame”",
        "f:19: <handout> has no attribute “palyer”, so it is kept but unused; the nearest is “player”",
    };
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    hd_grimoire_unref(hd_text_parse(by_hand, warnings, NULL));
    g_assert_cmpuint(warnings->len, ==, G_N_ELEMENTS(expected));
    for (guint i = 0; i < warnings->len; i++)
        g_assert_cmpstr(warnings->pdata[i], ==, expected[i]);
}

static void test_an_attribute_for_an_element(void)
{
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    hd_grimoire_unref(hd_text_parse(
        "<grimoire system='one-power'><weave name='W' tags='x'><area>2</area></weave></grimoire>", warnings,
        NULL));
    g_assert_cmpuint(warnings->len, ==, 2);
    hd_assert_contains(warnings->pdata[0], "write <tag>…</tag> inside it");
    hd_assert_contains(warnings->pdata[1], "write it as an attribute, area=");
}

static void test_edited(void)
{
    g_autoptr(HdGrimoire) grimoire = hd_text_read(by_hand);
    g_autoptr(HdWeave) weave = hd_weave_copy(hd_grimoire_weave(grimoire, 0));
    g_free(weave->name);
    weave->name = g_strdup("Ember");
    g_free(weave->description);
    weave->description = g_strdup("Large");
    hd_weave_add_thread(weave, 0);
    g_autoptr(HdWeave) added = hd_weave_new("Gust");
    hd_grimoire_take(&grimoire, hd_grimoire_put_weave(grimoire, weave));
    hd_grimoire_take(&grimoire, hd_grimoire_put_weave(grimoire, added));

    g_autoptr(GString) expected = g_string_new(by_hand);
    g_string_replace(expected, "\"Spark\"", "\"Ember\"", 1);
    g_string_replace(expected, "Small", "Large", 1);
    g_string_replace(expected, "was 3 -->\n", "was 3 -->\n    <thread element=\"air\"/>\n", 1);
    g_string_replace(expected, "  <handout", "  <weave name=\"Gust\"/>\n  <handout", 1);
    g_autofree char *saved = hd_text_write(grimoire);
    g_assert_cmpstr(saved, ==, expected->str);
}

static void test_a_comment_outlives_its_text(void)
{
    g_autoptr(HdGrimoire) grimoire = hd_text_read(by_hand);
    g_autoptr(HdWeave) weave = hd_weave_copy(hd_grimoire_weave(grimoire, 0));
    g_clear_pointer(&weave->description, g_free);
    g_array_set_size(weave->threads, 0);
    hd_grimoire_take(&grimoire, hd_grimoire_put_weave(grimoire, weave));
    g_autofree char *saved = hd_text_write(grimoire);
    hd_assert_contains(saved, "<description><!-- for now --></description>");
    hd_assert_contains(saved, "<!-- was 3 -->");
    hd_assert_round_trip(grimoire);
}

static void test_a_comment_outlives_a_repeat(void)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_grimoire(
        "hero", "<caster name='C'><knows weave='W'/><knows weave='W'><!--1--></knows></caster>"
                "<weave name='W'><tag>a</tag><tag>a<!--2--></tag><tag><!--3--></tag></weave>");
    g_autofree char *saved = hd_text_write(grimoire);
    hd_assert_contains(saved, "<knows weave=\"W\"/>\n    <!--1-->\n  </caster>");
    hd_assert_contains(saved, "<tag>a</tag>\n    <!--2-->\n    <!--3-->\n  </weave>");
    hd_assert_round_trip(grimoire);
}

static void test_a_mention_keeps_its_notes_through_a_rename(void)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_grimoire(
        "hero", "<caster name='C'><knows weave='A' since='3'/> <!-- from Zoë --><knows weave='B'/></caster>"
                "<weave name='A'/><weave name='B'/><handout name='H'><include weave='A' why='x'/></handout>");
    g_autoptr(HdWeave) weave = hd_weave_copy(hd_grimoire_weave(grimoire, 0));
    g_free(weave->name);
    weave->name = g_strdup("Z");
    hd_grimoire_take(&grimoire, hd_grimoire_put_weave(grimoire, weave));
    g_autofree char *saved = hd_text_write(grimoire);
    hd_assert_contains(saved, "<knows weave=\"Z\" since=\"3\"/> <!-- from Zoë -->");
    hd_assert_contains(saved, "<include weave=\"Z\" why=\"x\"/>");
}

static void test_a_prefix_moves_with_its_record(void)
{
    g_autoptr(HdGrimoire) from = hd_text_read("<grimoire system='hero' xmlns:my='urn:my'>"
                                              "<weave name='W' my:rank='1'><my:note/></weave></grimoire>");
    g_autoptr(HdGrimoire) empty = hd_grimoire_new(hd_grimoire_rulebook(from));
    g_autoptr(HdGrimoire) into = hd_grimoire_put_weave(empty, (HdWeave *)hd_grimoire_weave(from, 0));
    g_autofree char *saved = hd_text_write(into);
    hd_assert_contains(saved, "my:rank=\"1\"");
    hd_assert_round_trip(into);
}

static void test_a_secret_in_a_description(void)
{
    g_autoptr(HdGrimoire) grimoire =
        hd_test_grimoire("hero", "<weave name='W'><description>A <b>big</b> "
                                 "one<secret>cursed</secret><Secrets>too</Secrets></description></weave>");
    g_assert_cmpstr(hd_grimoire_weave(grimoire, 0)->description, ==, "A big one");
    g_autofree char *saved = hd_text_write(grimoire);
    hd_assert_contains(saved, "A <b>big</b> one<secret>cursed</secret>");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/keeping/untouched", test_untouched);
    g_test_add_func("/keeping/warnings", test_warnings);
    g_test_add_func("/keeping/an-attribute-for-an-element", test_an_attribute_for_an_element);
    g_test_add_func("/keeping/edited", test_edited);
    g_test_add_func("/keeping/a-comment-outlives-its-text", test_a_comment_outlives_its_text);
    g_test_add_func("/keeping/a-comment-outlives-a-repeat", test_a_comment_outlives_a_repeat);
    g_test_add_func("/keeping/a-mention-keeps-its-notes-through-a-rename",
                    test_a_mention_keeps_its_notes_through_a_rename);
    g_test_add_func("/keeping/a-prefix-moves-with-its-record", test_a_prefix_moves_with_its_record);
    g_test_add_func("/keeping/a-secret-in-a-description", test_a_secret_in_a_description);
    return g_test_run();
}
