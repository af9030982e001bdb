"""Weaving with the keyboard alone, as a screen reader follows it."""

import re
import struct

from loom import FIREBALL, CanvasTest, main


class Keyboard(CanvasTest):
    def reach(self, node, *keys):
        self.app.key(*keys)
        self.app.wait_for(lambda: node.has('focused'), f'the focus on {node}')

    def test_fireball_from_nothing(self):
        app = self.open('')
        app.key('ctrl+n')
        self.canvas.find('label', 'Drag a spool here, or click one, to weave the first thread')
        self.reach(self.spool('Fire'), 'ctrl+t', 'Right', 'Right')
        app.key('space')
        self.reach(self.caption('Fire, 1'), 'space')
        app.key('Up', 'Up')
        self.caption('Fire, 3 · a bonfire, Strength 3, Skill 1')

        self.reach(self.spool('Air'), 'ctrl+t')
        app.key('space')
        self.reach(self.caption('Air, 1'), 'space')
        app.key('ctrl+Up', 'ctrl+Up')
        self.reach(self.caption('Area, 1'), 'Tab')
        app.key('Up', 'Up')
        self.sidebar_says('Power 6')
        self.sidebar_says('93.8%')

        app.key('F2')
        app.window('Rename Weave')
        app.type('Fireball')
        app.key('Return')
        self.canvas.find('image', 'Fireball')
        app.window(re.compile('test'))
        app.key('ctrl+s')
        app.wait_for(lambda: not self.save_wanted())
        self.assertIn('93.8%', self.cli('odds', self.file, '--weave', 'Fireball'))
        self.assertEqual(self.saved().get('area'), '3')
        self.assertEqual(self.saved_threads('element'), ['fire', 'air'])

    def test_roles_order_and_removal(self):
        app = self.open(FIREBALL)
        self.reach(self.caption('Air,'), 'ctrl+t', 'space')
        app.key('ctrl+Left', 'r', 'r', 'r')
        self.caption('Air · Trigger')
        app.key('Return')
        when = self.canvas.find('text', 'When')
        self.assertEqual(self.view.unnamed_controls(), [])
        app.tab_to(when)
        app.type('a door opens\tit roars')
        caption = self.caption('Air · Trigger, 1 · lifts an apple, When a door opens, then it roars')
        self.reach(caption, 'Escape')
        self.assertEqual(self.saved_threads('role'), ['trigger', None])
        self.assertEqual(self.saved().findtext('thread/when'), 'a door opens')

        app.key('Delete')
        self.last_step_is('Remove Air')
        self.assertEqual(self.saved_threads('element'), ['fire'])

    def test_copy_and_export(self):
        app = self.open(FIREBALL)
        app.key('ctrl+shift+c')
        self.toast('Picture copied')
        app.key('ctrl+e')
        app.window('Export Picture').find('push button', 'Export…').activate()
        picture = self.folder / 'Fireball.png'
        app.choose_file('Save Picture', picture)
        app.wait_for(picture.exists)
        side, _ = struct.unpack('>II', picture.read_bytes()[16:24])
        self.cli('export', self.file, '--weave', 'Fireball', '--as', 'png', '--size', str(side), '-o',
                 self.folder / 'again.png')
        self.assertTrue(picture.read_bytes() == (self.folder / 'again.png').read_bytes())


main()
