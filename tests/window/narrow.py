"""The window at 360 pixels and at other awkward sizes, with animations on."""

import re

from harness import WindowTest, main

FIGURES = ['Cost: ', 'Required skill: ', 'Drain: ', 'Success: ']


class Narrow(WindowTest):
    def open(self, size, system='one-power'):
        self.app = self.start(self.starter(system), size=size, looks=['animated'])
        self.window = self.app.windows[0]
        return self.app

    def is_inside(self, node):
        x, y, width, height = node.box
        left, top, across, down = self.window.box
        return left <= x and x + width <= left + across and top <= y and y + height <= top + down

    def assert_figures_in_view(self, figures=FIGURES):
        for figure in figures:
            self.app.wait_for(lambda: any(self.is_inside(button) for button in
                                          self.window.find_all('push button', re.compile('^' + figure))), figure)

    def test_360_pixels(self):
        app = self.open((360, 640))
        self.assert_figures_in_view()
        app.find('push button', 'Cost: Power 6')
        app.find('push button', 'Earth').click()
        app.wait_gone('push button', 'Cost: Power 6')
        for view in ['Learn', 'Balance', 'Handouts', 'Rulebook', 'Weave']:
            tab = app.find('page tab', view)
            self.assertTrue(self.is_inside(tab))
            tab.click()
            app.wait_for(lambda: tab.has('selected'))
            self.assertLessEqual(self.window.box[2], 360)
        app.find('push button', 'Reading').click()
        self.assertTrue(self.is_inside(app.find('push button', 'Roll It')))
        app.assert_controls_named()

    def test_720_pixels_show_the_figures(self):
        self.open((720, 600))
        self.assert_figures_in_view()

    def test_details_leave_the_weave_whole(self):
        app = self.open((1024, 600))
        app.action('win.details')
        details = app.find('panel', 'Details')
        app.wait_for(lambda: details.box[0] > 650)
        app.wait_for(lambda: app.find('push button', 'Water').point(1)[0] < details.box[0])
        self.assert_figures_in_view()

    def test_the_scene_stays_under_the_pointer(self):
        app = self.open((1366, 768), 'realms')
        app.find('push button', 'Scene').click()
        time = app.find('spin button', re.compile('^Extra time'))
        plus = time.point(0.93)
        for value in (1, 2, 3):
            app.click_at(plus)
            app.wait_for(lambda: time.value == value)
            self.assertEqual(time.point(0.93), plus)
        self.assert_figures_in_view(['Cost: ', 'Success: '])

    def test_f9_where_there_is_no_library(self):
        app = self.open((1366, 768))
        app.action('win.view::learn')
        app.wait_gone('panel', 'Library')
        app.key('F9')
        app.find('panel', 'Library')


main()
