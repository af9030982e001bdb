"""Drawing with the pen, by a real pointer and by keyboard."""

import itertools
import math
import subprocess

from accessible import xdotool
from loom import FIREBALL, CanvasTest, main

STEPS = 360


def trefoil(step):
    """In the sheet's units, from its centre."""
    angle = 2 * math.pi * step / STEPS
    return 17 * math.sin(angle) - 31 * math.sin(2 * angle), -17 * math.cos(angle) - 31 * math.cos(2 * angle)


def crossings():
    """The three pairs of steps at which it meets itself."""
    pairs = [pair for pair in itertools.combinations(range(STEPS), 2) if 30 < pair[1] - pair[0] < STEPS - 30]
    found = []
    for pair in sorted(pairs, key=lambda pair: math.dist(trefoil(pair[0]), trefoil(pair[1])))[:30]:
        if all(math.dist(trefoil(pair[0]), trefoil(other[0])) > 10 for other in found):
            found.append(pair)
    return found


class Pen(CanvasTest):
    def take_pen(self):
        self.app.find('push button', 'Pen').click()
        self.sheet = self.app.find(None, 'Sheet')
        left, top, width, height = self.sheet.box
        self.centre, self.unit = (left + width / 2, top + height / 2), (min(width, height) / 2 - 10) / 56

    def on_screen(self, point):
        return tuple(round(middle + self.unit * offset) for middle, offset in zip(self.centre, point))

    def draw(self, points):
        self.app.press(self.on_screen(points[0]))
        xdotool(*(word for point in points for word in ('mousemove', *self.on_screen(point), 'sleep', 0.02)))
        self.app.release()

    def sheet_says(self, text):
        self.app.wait_for(lambda: self.sheet.description.startswith(text), lambda: self.sheet.description)

    def outline(self):
        return self.saved().findtext('outline')

    def overs(self):
        """Whether the band is on top at each passing in turn, read from the shadows on the screen."""
        picture = self.file.with_name('screen.png')
        self.app.screenshot(picture)
        grey = subprocess.run(['convert', picture, '-depth', '8', 'pgm:-'], capture_output=True, check=True).stdout
        _, width, _, _, pixels = grey.split(maxsplit=4)

        def light(step):
            beside = [other for other in range(step - 20, step + 20)
                      if 7.5 < math.dist(trefoil(other), trefoil(step)) < 10.5]
            spots = [self.on_screen(trefoil(other)) for other in beside]
            return sum(pixels[(y + down) * int(width) + x + across] for x, y in spots
                       for across in range(-8, 9) for down in range(-8, 9)) / len(spots)
        passings = [(own, light(own) > light(other)) for pair in crossings() for own, other in (pair, pair[::-1])]
        return [over for _, over in sorted(passings)]

    def test_a_trefoil_is_saved_reopened_and_alternating(self):
        app = self.open(FIREBALL)
        self.take_pen()
        self.draw([trefoil(step) for step in range(0, STEPS + 1, 5)])
        self.last_step_is('Draw a Stroke')
        outline = self.outline()
        self.assertRegex(outline, r'^width 12; loop( \([-\d.]+,[-\d.]+\)){6,20}$')
        app.key('ctrl+z')
        self.sheet_says('0 strokes')
        self.assertFalse(self.undo.has('sensitive'))
        app.kill()

        self.app = self.start(self.file)
        self.take_pen()
        self.sheet_says('1 stroke, 3 crossings')
        self.app.wait_for(lambda: self.overs() in ([True, False] * 3, [False, True] * 3), lambda: str(self.overs()))
        self.app.assert_controls_named()

    def test_points_by_pointer(self):
        app = self.open(FIREBALL.replace('</weave>', '<outline>loop 20,20 80,20 80,80 20,80</outline></weave>'))
        self.take_pen()
        app.drag(self.on_screen((30, 30)), self.on_screen((40, 40)))
        self.sheet_says('Stroke 1, point 3 of 4: a corner, 90 across and 90 down')
        app.move(self.on_screen((0, -30)))
        xdotool('click', '--repeat', 2, '--delay', 40, 1)
        self.sheet_says('Stroke 1, point 2 of 5: a curve')
        xdotool('click', 3)
        self.last_step_is('Remove Point')
        app.find('push button', 'Core').click()
        app.find('label', 'The core needs another stroke to lie in')

        app.press(self.on_screen((-45, 0)))
        app.move(self.on_screen((45, 0)))
        app.key('Escape')
        app.release()
        app.find('push button', '3').click()
        self.last_step_is('Change Rotation')
        self.assertRegex(self.outline(), r'^repeat 3; width 14; loop 20,20 80,20 [\d.]+,[\d.]+ 20,80$')

    def test_by_keyboard(self):
        app = self.open(FIREBALL)
        app.key('ctrl+g')
        self.sheet = app.find(None, 'Sheet')
        app.key('n', 'a', 'shift+Down', 'shift+Down', 'shift+Down', 'shift+space', 'c', 'l', 'minus', 'minus', 'm', '4')
        self.last_step_is('Change Rotation')
        self.assertRegex(self.outline(), r'^mirror; repeat 4; width 10; loop 42,20 [\d.,]+ \([\d.,]+\)$')
        app.key('n', 'k')
        self.last_step_is('Change the Core’s Strokes')
        app.key('shift+Delete')
        self.last_step_is('Remove Stroke')
        app.key('Escape')
        app.wait_gone(None, 'Sheet')
        self.tool('Shapes', 'Bolt').click()
        self.last_step_is('Change Shape')
        self.assertIsNone(self.outline())

    def test_start_from_another_weave(self):
        app = self.open(FIREBALL + '<weave name="Seal"><outline>repeat 5; width 8; line 50,10 70,40</outline></weave>')
        self.take_pen()
        app.find('label', 'Start From').click()
        starts = app.find('label', 'Blade').parent.parent.parent
        starts.find('label', 'Seal').click()
        self.last_step_is('Start a Drawing')
        self.assertEqual(self.outline(), 'repeat 5; width 8; line 50,10 70,40')


main()
