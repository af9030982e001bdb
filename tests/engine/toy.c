#include "toy.h"

#include "reader.h"

HdRulebook *hd_toy_rulebook(const char *parts, GError **error)
{
    char *text = g_strconcat(
        "<rulebook version='1' id='toy' name='Toy'>\n", parts,
        "\n<element id='red' label='Red' colour='#ff0000' texture='plain'/>"
        "<element id='blue' label='Blue' colour='#0000ff' texture='dots'/>"
        "<element id='green' label='Green' colour='#00ff00' texture='bars'/>"
        "<choices id='arts' label='Arts'><option id='song' label='Song'/><option id='dance' "
        "label='Dance'/></choices>"
        "<table id='sizes' label='Sizes'><bands label='Cost'/><column id='metres' label='Metres'/>"
        "<row id='small' label='Small' up_to='4' metres='1'/><row id='large' label='Large' "
        "metres='10'/></table>"
        "<fields of='thread'><number id='level' label='Level' min='1' max='5'/></fields>"
        "<fields of='element'><number id='skill' label='Skill' min='0' max='5'/></fields>"
        "<fields of='caster'><number id='wits' label='Wits' min='0' max='9' default='3'/>"
        "<number id='mana' label='Mana' min='0' max='20' default='2 * me.wits' at-most='2 * me.wits'/>"
        "<set id='trained' label='Trained' from='arts'/></fields>"
        "<fields of='scene'><flag id='calm' label='Calm'/><person id='foe' label='Foe'/></fields>"
        "<allies label='Choir'/>"
        "<function id='twice' of='x' label='twice {x}'>2 * x</function>"
        "<figure id='cost' label='Cost'>sum(t in threads: t.level)</figure>"
        "<roll id='check' label='Check'>dice(1, 6) + scene.calm</roll>"
        "<roll id='help' label='Help' for='each caster'>pool(me.wits, 6, 4)</roll>"
        "<outcome id='won' label='Won' success='true' when='check >= cost'/><outcome id='lost' label='Lost'/>"
        "<figure id='drain' label='Drain'>if success then 1 else 3</figure>"
        "<blocker id='spent' when='caster.mana = 0'>No mana</blocker>"
        "<carry field='caster.mana'>caster.mana - drain</carry><rest field='caster.mana'/>"
        "<plait strength='level'/></rulebook>",
        NULL);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    return hd_rulebook_parse(bytes, "toy.xml", error);
}

HdSetup *hd_toy_setup(HdRulebook *rulebook)
{
    static const char text[] =
        "<grimoire version='1' system='toy'>"
        "<caster name='Ann' trained='song'><element id='red' skill='4'/></caster><caster name='Ben' "
        "wits='1'/>"
        "<weave name='W'><thread element='red' level='2'/><thread element='blue' level='3'/></weave>"
        "<scene caster='Ann'><ally caster='Ben' count='2'/></scene></grimoire>";
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(GError) error = NULL;
    g_autoptr(HdGrimoire) grimoire = hd_grimoire_parse_with(bytes, "toy.heddle", rulebook, NULL, &error);
    g_assert_no_error(error);
    return hd_setup_new(grimoire, hd_grimoire_weave(grimoire, 0), NULL, NULL);
}
