"""Weaving with a real pointer: each gesture, what the sidebar then says, and what is saved."""

import re

from accessible import xdotool
from loom import FIREBALL, CanvasTest, main


class Pointer(CanvasTest):
    def test_spools(self):
        app = self.open(FIREBALL)
        app.move(self.spool('Water'))
        self.sidebar_says('Power 6 → 7')
        self.sidebar_says('93.8% → 87%')
        app.move(self.canvas.point(0.02, 0.5))
        self.sidebar_says('Power 6')

        app.drag(self.spool('Earth'), self.canvas)
        self.sidebar_says('Power 7')
        self.spool('Water').click()
        self.sidebar_says('Power 8')
        self.spool('Fire').click()
        self.handle('Fire')
        self.assertEqual(self.saved_threads('element'), ['fire', 'air', 'earth', 'water'])
        self.last_step_is('Add Water')
        self.undo.click()
        self.last_step_is('Add Earth')
        self.undo.click()
        self.sidebar_says('Power 6')

    def test_strength_and_area(self):
        app = self.open(FIREBALL)
        self.spool('Fire').click()
        x, y = self.handle('Fire').point()
        app.key('Escape')
        self.canvas.wait_gone('image', re.compile('^Drag up'))
        app.click_at((x, y))  # The handle stood on a strand of its thread.
        app.press(self.handle('Fire'))
        app.move((x, y - 54))
        self.sidebar_says('Power 6 → 8')
        app.release()
        self.sidebar_says('Power 8')

        ring = self.canvas.find('image', 'Drag the ring to change the area')
        x, y = ring.point()
        app.drag(ring, (x - 90, y))
        self.caption('Area, 1')
        self.sidebar_says('Power 6')
        self.assertEqual(self.saved_threads('strength'), ['5', '1'])
        self.assertEqual(self.saved().get('area'), '1')
        app.key('ctrl+z')
        self.caption('Area, 3')
        app.key('ctrl+z')
        self.caption('Fire, 3')

    def test_order_role_and_removal(self):
        app = self.open(FIREBALL)
        app.drag(self.caption('Fire,'), self.caption('Air,').point())
        self.last_step_is('Move Fire')
        self.assertEqual(self.saved_threads('element'), ['air', 'fire'])

        app.press(self.caption('Fire,'))
        app.move(self.canvas)
        app.move(self.canvas.find('label', 'Core'))
        app.release()
        self.caption('Fire · Core')
        self.tool('Shapes', 'Blade').click()
        self.last_step_is('Change Shape')
        self.sidebar_says('Power 6')
        self.assertEqual(self.saved_threads('role'), [None, 'core'])
        self.assertEqual(self.saved().get('shape'), 'blade')

        self.spool('Air').click()
        strand = self.handle('Air').point()
        app.key('Escape')
        self.canvas.wait_gone('image', re.compile('^Drag up'))
        app.drag(strand, self.canvas.point(0.02, 0.5))
        toast = self.toast('Air removed')
        self.assertEqual(self.canvas.find_all('push button', re.compile('^Air')), [])
        toast.find('push button', 'Undo').activate()
        self.caption('Air,')
        self.last_step_is('Change Shape')

    def test_nothing_changes_by_accident(self):
        app = self.open(FIREBALL)
        app.press(self.spool('Earth'))
        app.move(self.canvas)
        self.sidebar_says('Power 6 → 7')
        app.key('Escape')
        self.sidebar_says('Power 6')
        app.release()

        for across in (0.03, 0.16, 0.24, 0.5):
            app.click_at(self.canvas.point(across, 0.5))
            xdotool('click', 4, 'click', 5, 'click', 5)
            app.key('Escape')
        app.drag(self.spool('Earth'), self.sidebar_says('Power 6'))
        self.spool('Water').click()
        self.sidebar_says('Power 7')
        app.key('ctrl+z')
        self.sidebar_says('Power 6')
        self.assertFalse(self.undo.has('sensitive'))

    def test_zoom_and_pan(self):
        app = self.open(FIREBALL)
        ring = self.canvas.find('image', 'Drag the ring to change the area')
        fitted = ring.point()
        app.move(self.canvas)
        xdotool('keydown', 'ctrl', 'click', 4, 'click', 4, 'keyup', 'ctrl')
        app.wait_for(lambda: ring.point()[0] > fitted[0] + 60)
        zoomed = ring.point()
        x, y = self.canvas.point()
        app.drag((x, y), (x - 40, y + 30))
        app.wait_for(lambda: abs(ring.point()[0] - zoomed[0] + 40) + abs(ring.point()[1] - zoomed[1] - 30) < 3)
        self.view.find('push button', 'Zoom to Fit').click()
        app.wait_for(lambda: ring.point() == fitted)

    def test_a_double_click_on_the_name_renames(self):
        app = self.open(FIREBALL)
        self.canvas.click(times=2)
        app.window('Rename Weave').find('text').set_text('Hearth')
        app.key('Return')
        self.last_step_is('Rename Weave')
        self.assertEqual(self.saved().get('name'), 'Hearth')

    def test_one_colour_replaces_another(self):
        self.open('<weave name="Dart" form="arrow"><thread element="red" wp="2"/></weave>', 'colour-form')
        self.spool('Night').click()
        self.caption('Night, 2')
        self.tool('Forms', 'Hut').click()
        self.last_step_is('Change Form')
        self.assertEqual(self.saved_threads('element'), ['night'])
        self.assertEqual(self.saved().get('form'), 'hut')


main()
