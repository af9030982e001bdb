"""With numbers hidden the window shows none."""

import re

from harness import WindowTest, main

# The game's name, the dice to roll and how many weaves there are tell nothing of the odds.
HARMLESS = re.compile(r'\b\d*d\d+( with \d (bonus|penalty) di\w+)?|\b\de\b|\d+ weaves?|BY-SA 4\.0')


class HiddenNumbers(WindowTest):
    def assert_none_in(self, node):
        texts = [each.name for each in node.find_all('label')]
        texts += [each.description for each in node.find_all('slider')]
        self.assertGreater(len(texts), 3)
        self.assertEqual([text for text in texts if re.search(r'\d', HARMLESS.sub('', text))], [])
        self.assertEqual(node.find_all('spin button'), [])

    def check(self, system):
        path = self.starter(system)
        path.write_text(path.read_text('utf-8').replace('<grimoire ', '<grimoire numbers="hidden" '), 'utf-8')
        app = self.start(path)
        self.assert_none_in(app)
        for action, title in ('win.roll', 'Roll It'), ('win.edit-casters', 'Casters'):
            app.action(action)
            self.assert_none_in(app.window(title))
            app.key('Escape')
        app.action('win.view::learn')
        app.find('page tab', 'Rules').click()
        app.find('label', re.compile('Credit'))
        self.assert_none_in(app)

    def test_true_source(self):
        self.check('true-source')

    def test_one_power(self):
        self.check('one-power')

    def test_hero(self):
        self.check('hero')

    def test_realms(self):
        self.check('realms')

    def test_colour_form(self):
        self.check('colour-form')

    def test_a_picture_is_for_players(self):
        (self.folder / 'veiled.xml').write_text(
            '<rulebook version="1" id="veiled" name="Veiled" extends="one-power" hides-numbers="true"/>')
        app = self.start(self.grimoire('veiled', '<weave name="Spark"><thread element="fire" strength="3"/></weave>'))
        pictures = []
        for name in 'players', 'gm', 'hidden':
            if name == 'hidden':
                app.action('win.hide-numbers')
            app.action('win.export-picture')
            dialog = app.window('Export Picture')
            if name == 'gm':
                dialog.find('check box', re.compile('^Numbers, for the GM')).click()
            dialog.find('push button', 'Export…').activate()
            saved = self.folder / f'{name}.png'
            app.choose_file('Save Picture', saved)
            app.wait_for(saved.exists, 'the picture')
            pictures.append(saved.read_bytes())
        self.assertNotEqual(pictures[0], pictures[1])
        self.assertEqual(pictures[0], pictures[2])

    def test_a_blocker(self):
        app = self.start(self.grimoire('one-power', '<caster name="Ada"/><weave name="Fine">'
                                       '<thread element="air" skill="5"/></weave>'))
        app.find('label', 'Needs Air skill 5')
        app.action('win.hide-numbers')
        app.find('label', 'More than the caster can manage')
        self.assert_none_in(app)


main()
