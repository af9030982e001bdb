"""The ways that a grimoire comes to have a window."""

import re
import subprocess
import sys
from pathlib import Path

from accessible import x_windows, xdotool
from harness import BUILD, WindowTest, main

SPARK = '<weave name="Spark"><thread element="fire"/></weave>'


def wait_titles(app, *titles):
    app.wait_for(lambda: sorted(window.name for window in app.windows) == sorted(titles),
                 lambda: f'{titles}, not {app.windows}')


class Opening(WindowTest):
    def test_a_window_for_each_grimoire_under_any_name(self):
        first, second = (self.grimoire('one-power', SPARK, name) for name in ('my café.heddle', 'two.heddle'))
        link = self.folder / 'link.heddle'
        link.symlink_to(first)
        app = self.start(first)
        subprocess.run([BUILD / 'app/heddle', link, first, second], env=app.env, check=True)
        wait_titles(app, 'my café', 'two')
        app.window('two')
        app.key('ctrl+w')
        wait_titles(app, 'my café')

        app.window('my café')
        app.key('F10')
        recent = app.menu_item('Open Recent', 2)
        named = recent.name
        recent.activate()
        app.wait_for(lambda: named or len(app.find_all('menu item')) < 5, 'the recent files')
        app.menu_item('two.heddle (in files)', 1).activate()
        wait_titles(app, 'my café', 'two')

    def test_a_bad_file_is_explained_and_left_alone(self):
        newer = self.folder / 'newer.heddle'
        newer.write_text('<grimoire version="3" system="one-power"/>')
        app = self.start(self.grimoire('one-power', '\n<weave name="Twin"/><weave name="Twin"/>'))
        for path, message in ((None, r'test\.heddle:2: .*Twin'), (newer, 'version'),
                              (self.grimoire('lost', SPARK, 'lost.heddle'), 'rulebook')):
            if path:
                app.action(f'app.open-recent::{path.as_uri()}')
            alert = app.window('The Grimoire Cannot Be Opened')
            alert.find('label', re.compile(message))
            alert.find('push button', 'Close').activate()
            wait_titles(app, 'A Green’s First Weaves')

    def test_warnings_are_shown_and_the_untouched_starter_gives_way(self):
        path = self.grimoire('one-power', '<weave name="Spark" shaep="2"/><waeve/>')
        app = self.start()
        app.key('ctrl+o')
        app.choose_file('Open Grimoire', path)
        wait_titles(app, 'test')
        app.find(name='The file was opened with 2 warnings').find('push button', 'Show All').activate()
        self.assertRegex(app.window('Warnings').find('text', 'Warnings').text, 'shaep.*shape')

    def test_a_screen_reader_may_ask_for_a_closed_window_while_a_file_is_read(self):
        weaves = ''.join(f'<weave name="Spark {i}"><thread element="fire"/></weave>' for i in range(20000))
        path = self.grimoire('one-power', weaves, 'long.heddle')
        app = self.start()
        app.action(f'app.open-recent::{path.as_uri()}')
        app.wait_for(lambda: app.accessible.get_child_at_index(2) and app.windows[-1].name == 'long')
        self.assertEqual(app.windows[-1].role, 'frame')

    def test_a_dropped_file(self):
        path = self.grimoire('one-power', SPARK, 'dropped here.heddle')
        app = self.start()
        target = app.find(name='Canvas').point(0.8, 0.1)
        source = subprocess.Popen([sys.executable, Path(__file__).with_name('drag-source.py'), path], env=app.env)
        self.addCleanup(source.wait)
        self.addCleanup(source.kill)
        app.wait_for(lambda: x_windows(source.pid))

        def dropped():
            # Neither program says when it is ready for the next step of a drag.
            if app.windows[-1].name == 'dropped here':
                return True
            app.drag((100, 100), target)
        app.wait_for(dropped)

    def test_new_grimoire(self):
        app = self.start()
        app.key('ctrl+shift+n')
        dialog = app.window('New Grimoire')
        self.assertEqual(dialog.unnamed_controls(), [])
        dialog.find('label', 'Realm Weaving').click()
        dialog.find('push button', 'Start Empty').activate()
        wait_titles(app, 'Untitled Grimoire')
        window = app.window('Untitled Grimoire')
        window.find('label', 'Realm Weaving')
        window.find('list item', 'New Weave')

        app.key('ctrl+shift+n')
        app.window('New Grimoire').find('push button', 'Copy the Starter').activate()
        wait_titles(app, 'A Green’s First Weaves')

    def test_the_size_is_remembered(self):
        app = self.start()
        xdotool('windowsize', x_windows(app.pid)[0][0], 1100, 650)
        app.wait_for(lambda: app.windows[0].box[2] <= 1100)
        app.key('ctrl+w')
        app.wait_exit()
        self.assertEqual(x_windows(self.start().pid)[0][4:], (1100, 650))


main()
