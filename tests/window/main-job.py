"""Change a weave, read its odds, undo, save and reopen: with the real pointer and keyboard."""

import json
import re

from harness import SOURCE, SYSTEMS, WindowTest, main


def shows(app, cost, success):
    reading = app.find(name='Reading', role='panel')
    reading.find('push button', f'Cost: {cost}')
    reading.find('push button', f'Success: {success}')


class MainJob(WindowTest):
    def test_change_a_thread_undo_save_and_reopen(self):
        path = self.starter('one-power')
        before = path.read_bytes()
        app = self.start(path)
        shows(app, 'Power 6', '93.8%')  # 1 − 0.5⁴
        app.find('label', 'Area 3 + Fire 3 + Air 1 − Air affinity 1')

        app.find('push button', re.compile('^Fire, 3')).click()
        app.key('Up')
        shows(app, 'Power 7', '87%')  # 1 − 0.6⁴
        app.find('label', 'Area 3 + Fire 4 + Air 1 − Air affinity 1')
        app.window('• A Green’s First Weaves')

        app.key('ctrl+z')
        shows(app, 'Power 6', '93.8%')
        app.window('A Green’s First Weaves')
        app.key('ctrl+shift+z')
        shows(app, 'Power 7', '87%')
        self.assertEqual(path.read_bytes(), before)

        app.key('ctrl+s')
        app.window('A Green’s First Weaves')
        app.key('Escape', 'ctrl+q')
        app.wait_exit()
        self.assertEqual(path.read_bytes(), before.replace(b'"fire" strength="3"', b'"fire" strength="4"', 1))
        reading, = json.loads(self.cli('odds', path, '--weave', 'Fireball', '--json'))
        self.assertAlmostEqual(reading['success'], 1 - 0.6 ** 4)
        shows(self.start(), 'Power 7', '87%')

    def test_every_system_is_edited_the_same_way(self):
        paths = [self.grimoire(system, '<weave name="Bare"/>', f'{system}.heddle') for system in SYSTEMS]
        app = self.start(*paths)
        for path in paths:
            with self.subTest(path.stem):
                spool = app.window(path.stem).find('tool bar', 'Spools').find('push button')
                spool.activate()
                app.window(f'• {path.stem}')
                app.key('ctrl+s')
                app.window(path.stem)
                reading, = json.loads(self.cli('odds', path, '--json'))
                self.assertNotIn('empty', [blocker['id'] for blocker in reading['blockers']])

    def test_every_menu_item_and_shortcut_has_its_action(self):
        text = ''.join((SOURCE / 'ui/window' / name).read_text() for name in ('main-menu.ui', 'shortcuts.c'))
        named = set(re.findall(r'[">]((?:app|win)\.[a-z-]+)', text))
        self.assertGreater(len(named), 30)
        app = self.start()
        self.assertEqual(named - app.actions(), set())

        app.key('ctrl+question')
        shortcuts = app.window('Keyboard Shortcuts')
        shortcuts.find('label', 'Roll it')
        self.assertEqual(shortcuts.unnamed_controls(), [])


main()
