"""Casters, scenes and a weave's details, edited in the real window and read back from the saved file."""

import re
from xml.etree import ElementTree

from harness import WindowTest, main

CIRCLE = '''
    <caster name="Alanna" talents="elementalism"/>
    <caster name="A sister" form="2"/>
    <weave name="Shield"><thread element="spirit" strength="2"/></weave>
    <weave name="Spark"><thread element="fire"/></weave>'''


class Editing(WindowTest):
    def saved(self, app, *paths):
        """Saves, waits until the file has each of the paths, and gives its root."""
        app.action('win.save')

        def read():
            root = ElementTree.parse(app.files[0]).getroot()
            return [root] if all(root.find(path) is not None for path in paths) else None
        return app.wait_for(read, lambda: f'{paths} in {app.files[0].read_text()}')[0]

    def test_casters(self):
        app = self.start(self.grimoire('one-power', CIRCLE))
        app.action('win.edit-casters')
        dialog = app.window('Casters')
        dialog.find('push button', 'Duplicate Caster').activate()
        dialog.find('label', re.compile('^Alanna.+'))
        dialog.find('text', 'Caster’s name').set_text('Fire & <Ice>')
        dialog.find('spin button', 'Toughness').value = 8
        dialog.find('push button', 'Weaving pool: 10')  # (8 + 4 + 4) ÷ 2 + (4 + 4) ÷ 3
        dialog.find('spin button', 'Power').value = 3
        dialog.find('push button', 'Weaving pool: 5')
        dialog.find('push button', 'Reset Power').activate()
        dialog.find('push button', 'Weaving pool: 10')
        dialog.find('check box', 'Player character').click()
        dialog.find(None, 'Elements').click()
        dialog.find('slider', re.compile('Fire skill', re.I)).value = 4
        dialog.find(None, 'Known Weaves').click()
        dialog.find('check box', re.compile('Spark')).click()
        dialog.find('label', 'Player · knows 1 weave')
        self.assertEqual(dialog.unnamed_controls(), [])
        root = self.saved(app, 'caster[@name="Fire & <Ice>"][@to="8"]/element[@id="fire"][@skill="4"]')
        self.assertNotIn('power', root.findall('caster')[2].attrib)

        dialog.find('push button', 'Delete Caster').activate()
        dialog.wait_gone('list item', 'Fire & <Ice>')
        app.key('ctrl+z')
        dialog.find('list item', 'Fire & <Ice>')

    def test_a_circle_stays_with_its_weave(self):
        app = self.start(self.grimoire('one-power', CIRCLE))
        sidebar = app.find('panel', 'Reading')
        sidebar.find('push button', 'Scene').activate()
        sidebar.find('push button', 'Add an Ally').activate()
        sidebar.find('label', re.compile('^Drain: .* on average'))
        sidebar.open_menu('Add Held weave')
        sidebar.find('push button', re.compile('^Spark')).activate()
        sidebar.find('push button', 'Clear “Held weave: Spark”')
        self.assertEqual(sidebar.unnamed_controls(), [])
        root = self.saved(app, 'weave[@scene="Shield"]', 'scene[@name="Shield"]/ally',
                          'caster[@name="Alanna"]/condition/held[@weave="Spark"]')
        self.assertIsNone(root.find('weave[@name="Spark"]').get('scene'))
        self.assertEqual(len(root.find('scene')), 0)

        app.action('win.edit-scenes')
        dialog = app.window('Scenes')
        dialog.find('text', 'Scene’s name').set_text('The circle')
        self.saved(app, 'weave[@scene="The circle"]')
        dialog.find('push button', 'Delete Scene').activate()
        sidebar.wait_gone('push button', re.compile('^Clear “With'))

    def test_changes_can_be_shared(self):
        app = self.start(self.grimoire('one-power', CIRCLE))
        sidebar = app.find('panel', 'Reading')
        sidebar.find('push button', 'Scene').activate()
        sidebar.find('label', 'Changes are for this weave alone')
        sidebar.find('check box', 'Share changes with 1 other weave').click()
        sidebar.find('label', 'Changes are for the whole scene')
        sidebar.find('push button', 'Add an Ally').activate()
        sidebar.find('push button', re.compile('^Clear “With'))
        root = self.saved(app, 'scene/ally')
        self.assertEqual(len(root.findall('scene')), 1)
        self.assertEqual(root.findall('weave[@scene]'), [])
        app.find('list item', 'Spark').click()
        sidebar.find('push button', re.compile('^Clear “With'))

    def test_details(self):
        app = self.start(self.grimoire('hero', '''
            <caster name="Rhea" ego="18"><element id="fire" affinity="5"/></caster>
            <weave name="Blast"><thread element="fire" active="50"/></weave>'''))
        app.find('push button', 'Details').activate()
        drawer = app.find('panel', 'Details')
        drawer.find('text', 'Weave’s name').set_text('Flame Lance')
        drawer.find('text', 'GM’s secret').set_text('It <b>sings</b>.')
        drawer.open_menu('Add Limitation')
        drawer.find('push button', re.compile('^Gestures')).activate()
        app.find('push button', re.compile('^Real Cost.*: 40$'))
        drawer.find('spin button', 'Value').value = 1
        app.find('push button', re.compile('^Real Cost.*: 25$'))
        self.assertEqual(drawer.unnamed_controls(), [])
        root = self.saved(app, 'weave[@name="Flame Lance"]/limitation[@name="Gestures"][@value="1"]')
        self.assertEqual(root.findtext('weave/secret'), 'It <b>sings</b>.')


main()
