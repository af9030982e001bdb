"""Drives the real program as a user would: through accessibility, a real pointer and a keyboard.

    import re
    from harness import WindowTest, main

    class Editing(WindowTest):
        def test_area(self):
            app = self.start(self.grimoire('one-power', '<weave name="Spark" area="1"/>'))
            app.find('push button', 'Fire').click()            # finding waits; so does wait_gone()
            app.find('label', re.compile('^Power 2'))
            app.key('ctrl+s')
            app.wait_for(lambda: 'fire' in app.files[0].read_text())
            app.assert_controls_named()

    main()

Register it in the folder's meson.build:

    test('editing', window_test, args: files('editing.py'), kwargs: window_test_options)

A C test that needs a display runs as `test('x', with_display, args: exe, kwargs: widget_test_options)`.
Run a script alone with `tests/display/run tests/window/editing.py [Editing.test_area]`. See accessible.Node
for what a found thing can do, and `tests/display/screenshot --help` for a picture or a dump of the names.

In GTK 4.8 a toggle button's role is 'push button', a switch's 'check box' and an entry's 'text'.
Each test has its own folder and settings. It fails if the program crashes or prints a warning or a critical.
"""

import os
import re
import shutil
import signal
import subprocess
import tempfile
import unittest
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import pyatspi
from gi.repository import Gio, GLib

from accessible import TIMEOUT, Node, Point, Wanted, matches, wait_for, x_windows, xdotool

File = Path | str

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get('G_TEST_BUILDDIR', SOURCE / 'build'))
APP_ID = 'org.heddle.Heddle'
APP_PATH = '/org/heddle/Heddle'
SYSTEMS = sorted(path.stem for path in (SOURCE / 'data/grimoires').glob('*.heddle'))

# Each is (environment, GTK settings).
LOOKS: dict[str, tuple[dict[str, str], dict[str, str]]] = {
    'dark': ({'ADW_DEBUG_COLOR_SCHEME': 'prefer-dark'}, {}),
    'high-contrast': ({'ADW_DEBUG_HIGH_CONTRAST': '1'}, {}),
    'large-text': ({}, {'gtk-font-name': 'Cantarell 14'}),
    'right-to-left': ({'GTK_DEBUG': 'invert-text-dir'}, {}),
    'double-scale': ({'GDK_SCALE': '2'}, {}),
    'german': ({'LANGUAGE': 'de'}, {}),
    'animated': ({}, {'gtk-enable-animations': 'true'}),
}


def write_keys(path: Path, group: str, keys: Mapping[str, object]) -> None:
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f'[{group}]\n' + ''.join(f'{key}={value}\n' for key, value in keys.items()))


def environment(home: Path, size: Sequence[int] = (1366, 768), looks: Sequence[str] = (),
                first_start: bool = False) -> dict[str, str]:
    """For a user whose files are under `home`. Settings that an earlier run left there are kept."""
    env = dict(os.environ, HOME=str(home), GSETTINGS_BACKEND='keyfile', LC_ALL='C.UTF-8', LANGUAGE='')
    for kind in ('config', 'data', 'state', 'cache'):
        env[f'XDG_{kind.upper()}_HOME'] = str(home / kind)
    env.pop('G_DEBUG', None)
    gtk = {'gtk-font-name': 'Cantarell 11', 'gtk-enable-animations': 'false', 'gtk-cursor-blink': 'false',
           'gtk-xft-antialias': '1', 'gtk-xft-hintstyle': 'hintslight', 'gtk-hint-font-metrics': 'true'}
    for look in looks:
        env.update(LOOKS[look][0])
        gtk.update(LOOKS[look][1])
    write_keys(home / 'config/gtk-4.0/settings.ini', 'Settings', gtk)
    write_keys(home / 'config/glib-2.0/settings/keyfile', APP_PATH[1:],
               {'window-width': size[0], 'window-height': size[1],
                'first-lesson-offered': str(not first_start).lower()})
    return env


def call(name: str, path: str, interface: str, method: str, arguments: Any) -> Any:
    return Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
        name, path, interface, method, arguments, None, Gio.DBusCallFlags.NONE, TIMEOUT * 1000).unpack()


def clipboard() -> str:
    return subprocess.run(['xclip', '-o', '-selection', 'clipboard'], capture_output=True,
                          timeout=TIMEOUT).stdout.decode()


def set_clipboard(text: str) -> None:
    """xclip returns before it has taken the clipboard."""
    subprocess.run(['xclip', '-selection', 'clipboard'], input=text.encode(), check=True,
                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    wait_for(lambda: clipboard() == text, 'the clipboard to be filled')


class Heddle(Node):
    """The running program, which is also the root of its accessible tree."""

    wait_for = staticmethod(wait_for)

    def __init__(self, home: Path, *files: File, program: File = BUILD / 'app/heddle',
                 env: Mapping[str, str] | None = None, preexec_fn: Callable[[], object] | None = None,
                 **options: Any) -> None:
        assert os.environ.get('HEDDLE_PRIVATE_DISPLAY'), 'Run this through tests/display/run'
        self.files = [Path(file) for file in files]
        self.env = {**environment(home, **options), **(env or {})}
        # Where an earlier test left it, the pointer could preview a spool or raise a tooltip.
        xdotool('mousemove', *xdotool('getdisplaygeometry').split())
        self.log = tempfile.TemporaryFile('a+', errors='replace')
        self.process = subprocess.Popen([program, *files], env=self.env, stderr=self.log,
                                        preexec_fn=preexec_fn)
        self.killed = False
        try:
            super().__init__(wait_for(self._on_desktop, 'the program to start')[0], self.process.pid)
            wait_for(self.accessible.get_child_count, 'a window')
            # When a window is shown or hidden, GTK 4.8 names the program itself in its place. If the library has
            # the program's children cached, which depends on a race at the start, it then takes the program for
            # its own child, or for gone. So they are dropped at once after its first answer.
            self.accessible.clear_cache()
            wait_for(lambda: self.windows, 'a window')[-1].focus_window()
        except BaseException:
            self.stop()
            raise

    def _on_desktop(self) -> list[Any]:
        assert self.process.poll() is None, 'The program ended'
        desktop = pyatspi.Registry.getDesktop(0)
        return [app for app in desktop if app is not None and app.get_process_id() == self.process.pid]

    @property
    def windows(self) -> list[Node]:
        return self.children

    def window(self, title: Wanted) -> Node:
        """Waits for a window or a dialog, and gives it the keyboard."""
        window = wait_for(lambda: [window for window in self.windows if matches(title, window.name)],
                          lambda: f'{title!r} among {self.windows}')[-1]
        window.focus_window()
        return window

    def key(self, *keys: str) -> None:
        """As xdotool names them: 'ctrl+z', 'Return', 'Delete'."""
        xdotool('key', *keys)

    def tab_to(self, node: Node) -> None:
        window = node.toplevel()
        for _ in range(12):
            if node.has('focused'):
                return
            left = wait_for(lambda: [other for other in window.find_all() if other.has('focused')], 'a focus')[-1]
            self.key('Tab')
            wait_for(lambda: not left.has('focused'), f'the focus to leave {left}')
        raise AssertionError(f'Tab does not reach {node}')

    def type(self, text: str) -> None:
        xdotool('type', '--', text)

    def move(self, to: Node | Point, steps: int = 8) -> None:
        """Moves the pointer in steps to a node or a point."""
        x, y = to.point() if isinstance(to, Node) else to
        here = dict(line.split('=') for line in xdotool('getmouselocation', '--shell').split())
        x0, y0 = int(here['X']), int(here['Y'])
        xdotool(*(word for i in range(1, steps + 1) for word in (
            'mousemove', round(x0 + (x - x0) * i / steps), round(y0 + (y - y0) * i / steps), 'sleep', 0.02)))

    def press(self, at: Node | Point) -> None:
        self.move(at, steps=1)
        xdotool('mousedown', 1)

    def release(self) -> None:
        xdotool('mouseup', 1)

    def click_at(self, at: Node | Point) -> None:
        """At one go: GTK 4.8 loses a click whose release comes just as the frame of its press begins."""
        self.move(at, steps=1)
        xdotool('click', 1)

    def drag(self, start: Node | Point, end: Node | Point) -> None:
        """Between nodes or points. To look at things on the way, use press(), move() and release()."""
        self.press(start)
        self.move(end)
        self.release()

    def action(self, detailed: str, window: int = 1) -> None:
        """Does what a menu item would: 'win.undo', 'win.view::learn'. Windows are numbered as they open."""
        _, name, target = Gio.Action.parse_detailed_name(detailed)
        group, name = name.split('.', 1)
        path = APP_PATH if group == 'app' else f'{APP_PATH}/window/{window}'
        call(APP_ID, path, 'org.gtk.Actions', 'Activate',
             GLib.Variant('(sava{sv})', (name, [] if target is None else [target], {})))

    def actions(self, window: int = 1) -> set[str]:
        """The name of every action: 'app.quit', 'win.undo'."""
        paths = {'app': APP_PATH, 'win': f'{APP_PATH}/window/{window}'}
        return {f'{group}.{name}' for group, path in paths.items()
                for name in call(APP_ID, path, 'org.gtk.Actions', 'List', None)[0]}

    def choose_file(self, title: Wanted, path: File) -> None:
        """Answers the file dialog of that title, for opening or for saving."""
        dialog = self.window(title)
        button = dialog.find('push button', re.compile('^(Save|Open|Select)$'))
        if button.name != 'Save':
            self.key('ctrl+l')
        entry = wait_for(lambda: [node for node in dialog.find_all('text') if node.has('editable')])[0]
        entry.set_text(str(path))

        def accepted() -> bool:
            if not any(window.name == dialog_name for window in self.windows):
                return True
            if button.has('sensitive'):
                button.accessible.queryAction().doAction(0)
            return False
        dialog_name = dialog.name
        wait_for(lambda: self.process.poll() is not None or accepted(), 'the file dialog to accept')
        for window in x_windows(self.pid)[-1:]:
            xdotool('windowfocus', window[0])

    def screenshot(self, path: File) -> None:
        """Of all the program's windows, once two pictures in a row are the same."""
        windows = x_windows(self.pid)
        width = max(x + width for _, _, x, _, width, _ in windows)
        height = max(y + height for _, _, _, y, _, height in windows)
        command = ['import', '-silent', '-window', 'root', '-crop', f'{width}x{height}+0+0', 'ppm:-']
        pictures = [b'']
        while len(pictures) < 3 or (pictures[-1] != pictures[-2] and len(pictures) < 20):
            self.find_all('frame')  # Round trips, which give the program time to draw.
            pictures.append(subprocess.run(command, capture_output=True, check=True).stdout)
        subprocess.run(['convert', 'ppm:-', '-strip', path], input=pictures[-1], check=True)

    def assert_controls_named(self) -> None:
        unnamed = wait_for(lambda: [self.unnamed_controls()])[0]
        assert not unnamed, f'No accessible name: {[(node, node.box) for node in unnamed]}'

    def kill(self) -> None:
        """A crash."""
        self.killed = True
        self.process.kill()
        self.process.wait()

    def wait_exit(self) -> None:
        assert self.process.wait(TIMEOUT) == 0

    def stop(self) -> None:
        """Ends the program if it is still running, and fails if it crashed or complained."""
        if self.log.closed:
            return
        if self.process.poll() is None:
            self.kill()
        self.release()
        with self.log:
            self.log.seek(0)
            errors = self.log.read()
        expected = -signal.SIGKILL if self.killed else 0
        assert self.process.returncode == expected, f'Exit status {self.process.returncode}\n{errors}'
        assert not re.search(r'\b(WARNING|CRITICAL|ERROR)\b', errors), errors


class WindowTest(unittest.TestCase):
    """`self.folder` is for the test's files; `self.home` holds the program's settings and drafts."""

    def setUp(self) -> None:
        scratch = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, scratch)
        self.home, self.folder = scratch / 'home', scratch / 'files'
        self.home.mkdir()
        self.folder.mkdir()

    def start(self, *files: File, **options: Any) -> Heddle:
        """Options: size=(w, h), looks=['dark', …] from LOOKS, first_start=True, env={…}."""
        app = Heddle(self.home, *files, **options)
        self.addCleanup(app.stop)
        return app

    def grimoire(self, system: str, body: str, name: str = 'test.heddle') -> Path:
        """Writes a grimoire whose root holds `body`."""
        path = self.folder / name
        path.write_text(f'<grimoire version="1" system="{system}">{body}</grimoire>\n')
        return path

    def starter(self, system: str) -> Path:
        """A copy of a starter grimoire."""
        source = next((SOURCE / 'data/grimoires').glob(system + '.*'))
        return Path(shutil.copy(source, self.folder / f'{system}.heddle'))

    def cli(self, *arguments: File) -> str:
        """What heddle-cli prints, for the same user."""
        return subprocess.run([BUILD / 'app/heddle-cli', *arguments], env=environment(self.home), check=True,
                              capture_output=True, text=True).stdout


def main() -> None:
    unittest.main(verbosity=2, warnings='ignore')  # pyatspi calls what it has itself deprecated.
