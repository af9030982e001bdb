"""The sentence and the description above the canvas."""

import re
import subprocess

from loom import CanvasTest, main

FIREBALL = '''<weave name="Fireball" area="3">
  <thread element="fire" strength="3"/><thread element="air" skill="3" meaning="frame"/>
</weave>'''
SENTENCE = 'A ball of flame as hot as a bonfire, held by a wisp of Air, wide enough for a small group.'


class Words(CanvasTest):
    def says(self, pattern):
        return self.view.find('label', re.compile(pattern))

    def pictures_of(self, *nodes):
        path = self.home / 'window.png'
        self.app.screenshot(path)
        return [subprocess.check_output(['convert', path, '-crop', '{2}x{3}+{0}+{1}'.format(*node.box), 'rgb:-'])
                for node in nodes]

    def test_a_clause_and_its_thread_light_each_other(self):
        app = self.open(FIREBALL, size=(1366, 768))
        sentence = self.view.find('label', SENTENCE)
        app.move(self.caption('Air, 1'))
        air_lit = self.pictures_of(sentence, self.canvas)
        app.move(sentence.point(0.25))
        fire_lit = self.pictures_of(sentence, self.canvas)
        app.move(self.undo)
        plain = self.pictures_of(sentence, self.canvas)
        self.assertTrue(air_lit[0] != plain[0], 'the clause lights')
        self.assertTrue(fire_lit[1] != plain[1], 'the thread lights')
        app.click_at(sentence.point(0.25))
        app.find('label', 'Heats and cools, with a flame or without one.')

    def test_a_drag_is_previewed_and_a_trigger_asks_when(self):
        app = self.open(FIREBALL, size=(1366, 768))
        app.press(self.caption('Fire, 3'))
        app.move(self.canvas)
        app.move(self.canvas.find('label', 'makes the weave wait'))
        self.says(r'It waits on a trigger of flame as hot as a bonfire\. When…\?$')
        self.assertFalse(self.save_wanted())
        app.release()
        app.wait_for(lambda: any(entry.has('focused') for entry in app.find_all('text')), 'the question')
        app.type('it rains')
        self.says(r'bonfire, until it rains\.$')
        self.assertEqual(self.saved().findtext('thread/when'), 'it rains')

    def test_a_new_weave_is_named_and_described_in_place(self):
        app = self.open('<weave name="New Weave" shape="wall"><thread element="water"/></weave>', size=(1366, 768))
        self.view.find('push button', 'Name It “Wall of Water”').click()
        self.last_step_is('Rename Weave')
        self.view.wait_gone('push button', re.compile('^Name It'))
        self.view.find('label', 'Describe it in your own words…').click()
        self.view.find('push button', 'Done')
        app.type('Cold and **wet**.')
        app.key('Escape')
        self.view.find('label', 'Cold and wet.')
        weave = self.saved()
        self.assertEqual((weave.get('name'), weave.findtext('description')), ('Wall of Water', 'Cold and **wet**.'))

    def test_it_stands_in_for_a_description_and_is_in_the_json(self):
        path = self.grimoire('one-power', FIREBALL)
        self.assertIn(f'"does":"{SENTENCE}"', self.cli('odds', path, '--json'))
        self.cli('export', path, '--as', 'text', '-o', self.home / 'weave.md')
        self.assertIn(SENTENCE, (self.home / 'weave.md').read_text())


main()
