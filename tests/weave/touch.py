"""All that the canvas draws can be touched, and its spools can all be read."""

import re

from loom import FIREBALL, CanvasTest, main


class Touch(CanvasTest):
    def test_knots(self):
        app = self.open('<weave name="Gale" effect="blast"><thread element="fire" active="20"/></weave>', 'hero')
        app.drag(self.spool('Limitation'), self.canvas.point(0.5, 0.7))
        self.canvas.find('label', 'Gestures').click()
        self.last_step_is('Add Limitation')

        # A lone knot is tied at the foot of the ring.
        left, top, width, height = self.canvas.box
        app.click_at((left + width // 2, round(top + height / 2 + 0.335 * min(width, height))))
        self.canvas.find('text', 'Name').set_text('Dancing')
        self.last_step_is('Rename Limitation')
        self.canvas.find('push button', 'Untie Knot').click()
        self.last_step_is('Remove Limitation')
        app.key('ctrl+z')
        self.assertEqual(self.saved().find('limitation').get('name'), 'Dancing')

    def test_the_line_opens_its_combination(self):
        self.open(FIREBALL.replace('strength="1"', 'strength="3"'))
        [button for button in self.canvas.find_all('push button')
         if button.description == 'What these elements do together'][0].click()
        self.canvas.find('label', re.compile('^Fire only has to burn'))

    def test_a_toast_leaves_the_spools_clear(self):
        app = self.open(FIREBALL)
        self.spool('Air').click()
        app.key('Delete')
        _, top, _, height = self.toast('Air removed').find('push button', 'Undo').box
        self.assertLess(top + height, self.spool('Air').box[1])

    def test_forms_are_the_one_choice_of_shape(self):
        self.open('<weave name="Dart" form="arrow"><thread element="red" wp="2"/></weave>', 'colour-form')
        self.tool('Forms', 'Arrow')
        self.assertEqual(self.view.find_all('push button', 'Heart'), [])

    def test_thirty_two_spools_are_all_in_view(self):
        names = [f'Colour of Dusk {n}' if n % 5 == 0 else f'Hue {n}' for n in range(22)]
        elements = ''.join(f'<element id="e{n}" label="{name}" colour="#4c9a2a" texture="dots" group="Set {n // 12}"/>'
                           for n, name in enumerate(names))
        file = self.grimoire('many', '<caster name="A"/><weave name="Dart"><thread element="black"/></weave>')
        file.with_name('many.xml').write_text(
            f'<rulebook version="1" id="many" name="Many" extends="colour-form">{elements}</rulebook>')
        app = self.start(file)
        spools = app.find('tool bar', 'Spools')
        spools.find('label', 'Set 1')
        left, _, width, _ = app.find(None, 'Canvas').box
        buttons = spools.find_all('push button')
        self.assertEqual(len(buttons), 32)
        for x, y, wide, high in (button.box for button in buttons):
            self.assertTrue(left <= x and x + wide <= left + width and y + high <= 768)

    def test_an_empty_weave_invites_a_thread(self):
        app = self.open('<weave name="Blank"/>')
        self.canvas.find('label', re.compile('^Drag a spool here'))
        roll = app.find('push button', 'Roll It')
        self.assertFalse(roll.has('sensitive'))
        self.spool('Fire').click()
        app.wait_for(lambda: roll.has('sensitive'))


main()
