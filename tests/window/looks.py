"""In every style and at the smallest size, each view fits, prints no warning and names its controls."""

from accessible import x_windows
from harness import WindowTest, main

VIEWS = ['weave', 'learn', 'balance', 'handouts']
SMALL = (1024, 600)


class Looks(WindowTest):
    def tour(self, system, size, *looks):
        app = self.start(self.starter(system), size=size, looks=looks)
        app.action('win.details')
        for view in VIEWS:
            with self.subTest(view):
                app.action(f'win.view::{view}')
                app.assert_controls_named()
                self.assertEqual(x_windows(app.pid)[0][4:], size)

    def test_dark(self):
        self.tour('one-power', (1366, 768), 'dark')

    def test_high_contrast_and_right_to_left(self):
        self.tour('hero', SMALL, 'high-contrast', 'right-to-left')

    def test_large_text(self):
        self.tour('true-source', SMALL, 'large-text')

    def test_double_scale(self):
        app = self.start(self.starter('colour-form'), size=(800, 500), looks=['double-scale'])
        app.assert_controls_named()

    def test_the_library_folds_away_in_a_small_window(self):
        app = self.start(self.starter('realms'), size=SMALL)
        app.find('panel', 'Reading')
        app.wait_gone('list', 'Weaves')
        app.key('F9')
        app.find('list', 'Weaves')


main()
