"""An evening at the table in the real window: casters take turns, and nobody's state reaches another."""

import re
from xml.etree import ElementTree

from harness import WindowTest, clipboard, main

NAMES = ['Ada', 'Bea', 'Cai', 'Dee']
CHANNELERS = ''.join(f'''<caster name="{name}" player="true" wp="6" talents="elementalism">
    <element id="air" skill="3" affinity="true"/></caster>''' for name in NAMES) + '''
    <weave name="Fireball" area="3"><thread element="fire" strength="3"/><thread element="air" skill="3"/></weave>
    <weave name="Breeze"><thread element="air"/></weave>'''


class Party(WindowTest):
    def roll_it(self, app):
        app.action('win.roll')
        self.dialog = app.window('Roll It')
        self.dialog.find('push button', 'My Own Dice').activate()

    def press(self, name):
        self.dialog.find('push button', name).activate()

    def type_dice(self, dice):
        self.dialog.find('text').set_text(dice)
        self.press('Use Dice')

    def pools_are(self, *pools):
        for name, pool in zip(NAMES, pools):
            self.dialog.find('label', f'{name} Pool {pool} / 10')

    def test_four_casters_in_turn(self):
        app = self.start(self.grimoire('one-power', CHANNELERS))
        self.roll_it(app)
        pools = [10, 10, 10, 10]
        # Each resists one point less of the drain, and rolls as one who holds nothing.
        for turn, name in enumerate(NAMES):
            self.press(f'Cast as {name}')
            self.dialog.find('label', f'Fireball, cast by {name}')
            self.type_dice('1 2 4 9  ' + '1 ' * (3 + turn) + '9 ' * (4 - turn))
            self.press('Hold It' if name == 'Ada' else 'Apply')
            pools[turn] = 8 - turn
            self.pools_are(*pools)
        self.assertEqual(len(self.dialog.find_all('push button', 'Clear “Held weave: Fireball”')), 1)
        self.assertEqual(self.dialog.unnamed_controls(), [])

        app.action('win.save')

        def saved():
            root = ElementTree.parse(app.files[0]).getroot()
            return [root] if root.find('caster[@pool="5"]') is not None else None
        root = app.wait_for(saved, 'the save')[0]
        self.assertEqual([caster.get('pool') for caster in root.findall('caster')], ['8', '7', '6', '5'])
        self.assertEqual([len(caster.findall('condition/held')) for caster in root.findall('caster')], [1, 0, 0, 0])
        self.assertIsNone(root.find('scene'))

        self.press('Rest Everyone')
        self.pools_are(10, 10, 10, 10)
        self.press('Clear “Held weave: Fireball”')
        self.dialog.wait_gone('push button', re.compile('^Clear'))
        self.dialog.open_menu('Log')
        self.dialog.find('label', re.compile(r'(?s)^1\. Ada casts .*\(1, 2, 4, 9\).*10 → 8 · Held\n2\. Bea.*\n5\. '))
        self.dialog.find('push button', 'Copy as Text').activate()
        app.wait_for(lambda: re.match(r'(?s)1\. Ada casts .*\n4\. Dee casts ', clipboard()), 'the copy')

    def test_push(self):
        app = self.start(self.grimoire('true-source', '''<caster name="Wick" channeling="45"/>
            <weave name="Spark"><thread element="fire"/></weave>'''))
        self.roll_it(app)
        self.type_dice('50')
        self.press('Push?')
        self.dialog.find('label', 'Pushed roll')
        self.type_dice('10')
        self.press('Apply')
        self.dialog.find('push button', 'Cast Again')
        self.assertEqual(app.find_all('push button', 'Clear “Push a failure”'), [])

    def test_casting_as_is_no_edit_and_is_remembered(self):
        path = self.grimoire('one-power', CHANNELERS + '''<scene/><scene name="Hers" caster="Dee"/>
            <weave name="Gale" scene="Hers"><thread element="air"/></weave>''')
        app = self.start(path)
        app.find('label', re.compile('^Dee · '))
        app.find('panel', 'Reading').find('combo box', 'Casting as').choose('Bea')
        app.wait_gone('label', re.compile('^Dee · '))
        app.find('list item', 'Gale').click()
        app.action('win.roll')
        app.window('Roll It').find('label', 'Gale, cast by Bea')
        self.assertIn('test', [window.name for window in app.windows])
        app.action('app.quit')
        app.wait_exit()

        app = self.start(path)
        app.action('win.roll')
        app.window('Roll It').find('label', 'Fireball, cast by Bea')


main()
