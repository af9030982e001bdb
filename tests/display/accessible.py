"""What a screen reader sees of a program, and the real pointer and keyboard. See harness.py for its use."""

from __future__ import annotations

import functools
import os
import re
import subprocess
import time
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

import pyatspi
from gi.repository import GLib

Found = TypeVar('Found')
Wanted = str | re.Pattern[str] | None
Point = tuple[int, int]
Box = tuple[int, int, int, int]
XWindow = tuple[str, str, int, int, int, int]

TIMEOUT = int(os.environ.get('HEDDLE_TEST_TIMEOUT', 60))

# GTK 4 has no cache of accessibles, and the library says so of every program that it meets.
GLib.log_set_handler('dbind', GLib.LogLevelFlags.LEVEL_WARNING, lambda *message: None)

# Tests name roles as GTK 4.8 does, whichever GTK they run on.
OLDER_ROLES = {'button': 'push button', 'toggle button': 'push button', 'switch': 'check box', 'grouping': 'panel'}

CONTROLS = {'push button', 'toggle button', 'check box', 'radio button', 'combo box', 'slider', 'spin button',
            'text', 'entry', 'page tab', 'link', 'switch'}


def wait_for(condition: Callable[[], Found | None], what: str | Callable[[], str] | None = None,
             timeout: float = TIMEOUT) -> Found:
    """Returns the first true value of condition(). `what` says what was wanted, and may be a function."""
    deadline = time.monotonic() + timeout
    while True:
        try:
            value = condition()
        except (GLib.Error, LookupError, NotImplementedError):  # A widget went away while it was being read.
            value = None
        if value:
            return value
        if time.monotonic() > deadline:
            raise AssertionError(f'Gave up waiting for {what() if callable(what) else what or condition}')
        time.sleep(0.05)


def xdotool(*words: object) -> str:
    return subprocess.run(['xdotool', *map(str, words)], capture_output=True, text=True).stdout


def matches(wanted: Wanted, text: str) -> bool:
    return wanted is None or bool(wanted.search(text) if isinstance(wanted, re.Pattern) else wanted == text)


def x_windows(pid: int) -> list[XWindow]:
    """The program's X windows on screen, lowest first, each as (id, title, x, y, width, height)."""
    windows = []
    for window in xdotool('search', '--onlyvisible', '--pid', pid).split():
        told = xdotool('getwindowname', window, 'getwindowgeometry', '--shell', window)
        found = re.match(r'(.*)\nWINDOW=\d+\nX=(.*)\nY=(.*)\nWIDTH=(.*)\nHEIGHT=(.*)\n', told)
        if found:  # It may have closed meanwhile.
            x, y, width, height = map(int, found.groups()[1:])
            windows.append((window, found[1], x, y, width, height))
    return windows


@functools.cache
def role_of(accessible: Any) -> str:
    """It never changes, and a search asks for thousands."""
    role: str = accessible.getRoleName()
    return OLDER_ROLES.get(role, role)


class Node:
    """One accessible object. Each property but its role is read afresh."""

    def __init__(self, accessible: Any, pid: int) -> None:
        self.accessible = accessible
        self.pid = pid

    def __repr__(self) -> str:
        return f'{self.role} {self.name!r}'

    @property
    def role(self) -> str:
        return role_of(self.accessible)

    @property
    def name(self) -> str:
        # GTK 4.8 calls a button with a mnemonic "_Save Save".
        name = self.accessible.name or ''
        first, second = name[:len(name) // 2], name[len(name) // 2 + 1:]
        return second if '_' in first and first.replace('_', '', 1) == second else name

    @property
    def description(self) -> str:
        return self.accessible.description or ''

    @property
    def text(self) -> str:
        """What an entry or a label holds."""
        return str(self.accessible.queryText().getText(0, -1))

    @property
    def value(self) -> float:
        """Of a slider or a spin button; it can be set."""
        return float(self.accessible.queryValue().currentValue)

    @value.setter
    def value(self, value: float) -> None:
        self.accessible.queryValue().currentValue = value

    def has(self, state: str) -> bool:
        """`state` is 'sensitive', 'focused', 'checked', 'pressed', 'selected' and so on."""
        return bool(self.accessible.getState().contains(getattr(pyatspi, 'STATE_' + state.upper())))

    @property
    def parent(self) -> Node:
        parent = self.accessible.parent
        if parent is None:
            raise LookupError('The widget has gone')
        return Node(parent, self.pid)

    @property
    def children(self) -> list[Node]:
        children = map(self.accessible.get_child_at_index, range(self.accessible.get_child_count()))
        return [Node(child, self.pid) for child in children if child is not None]

    def on_screen(self) -> bool:
        """GTK 4.8 leaves out invisible widgets but not a stack's other pages, which begin with no size."""
        return not self._has_extents() or self._extents()[2:] != (0, 0)

    def walk(self, depth: int = 0) -> Iterator[tuple[Node, int]]:
        """Each node on screen from this one down, with its depth."""
        if depth > 0 and not self.on_screen():
            return
        yield self, depth
        for child in self.children:
            yield from child.walk(depth + 1)

    def dump(self) -> str:
        return '\n'.join('  ' * depth + repr(node) for node, depth in self.walk())

    def _matching(self, role: Wanted, name: Wanted) -> Iterator[Node]:
        return (node for node, _ in self.walk() if matches(role, node.role) and matches(name, node.name))

    def find_all(self, role: Wanted = None, name: Wanted = None) -> list[Node]:
        """What matches now. Each of `role` and `name` is a whole string, a compiled pattern or None."""
        return wait_for(lambda: [list(self._matching(role, name))])[0]

    def find(self, role: Wanted = None, name: Wanted = None) -> Node:
        """Waits for the first match."""
        return wait_for(lambda: next(self._matching(role, name), None),
                        lambda: f'{role} {name!r} in:\n{self.dump()}')

    def wait_gone(self, role: Wanted = None, name: Wanted = None) -> None:
        wait_for(lambda: not any(self._matching(role, name)), f'{role} {name!r} to go')

    def texts(self) -> list[str]:
        """The text of every label."""
        return wait_for(lambda: [[node.name for node in self._matching('label', None)]])[0]

    def unnamed_controls(self) -> list[Node]:
        """Controls that a screen reader would call by their class, or nothing. Their parts are spared."""
        children = [child for child in self.children if child.on_screen()]
        if self.role not in CONTROLS or self.name == 'GtkMenuButton':  # It has a named button inside.
            return [node for child in children for node in child.unnamed_controls()]
        return [self] if re.fullmatch(r'\s*|(Gtk|Adw|Hd)[A-Z]\w+', self.name) else []

    def activate(self) -> None:
        """Does a button's or a switch's action without the pointer, so it need not be scrolled into view."""
        wait_for(lambda: self.has('sensitive'), f'{self} to be sensitive')
        self.accessible.queryAction().doAction(0)

    def open_menu(self, name: str) -> None:
        """Of a menu button within. Newer GTKs give its name to the button's holder too."""
        self.find('push button', name)
        self.find_all('push button', name)[-1].activate()

    def menu_item(self, name: Wanted, position: int) -> Node:
        """Of the open menu. GTK 4.22 does not tell the items' names, so there it goes by position."""
        if self.find('menu item').name:
            return self.find('menu item', name)
        return self.find_all('menu item')[position]

    def choose(self, choice: str) -> None:
        """In a drop-down, by the keyboard."""
        self.find('push button').activate()
        rows = self.find('list').children
        position = next(i for i, row in enumerate(rows) if row.find_all('label', choice))
        wait_for(lambda: any(row.has('focused') for row in rows), f'the focus in {self}')
        xdotool('key', 'Home', *['Down'] * position, 'Return')

    def set_text(self, text: str) -> None:
        self.accessible.queryEditableText().setTextContents(text)

    def _has_extents(self) -> bool:
        return 'Component' in self.accessible.get_interfaces()

    def _extents(self) -> tuple[int, ...]:
        return tuple(self.accessible.queryComponent().getExtents(pyatspi.WINDOW_COORDS))

    def x_window(self) -> tuple[Node, XWindow]:
        """The window or the popover that holds this node, and its X window as x_windows() gives it."""
        windows = x_windows(self.pid)
        node, parent = self, self.parent
        while parent.role != 'application':
            if node._has_extents():
                for window in windows:
                    if window[4:] == node._extents()[2:] and window[1] != self.toplevel().name:
                        return node, window
            node, parent = parent, parent.parent
        _, _, width, height = node._extents()
        titled = [window for window in windows if window[1] == node.name] or windows
        return node, sorted(titled, key=lambda window: abs(window[4] - width) + abs(window[5] - height))[0]

    def toplevel(self) -> Node:
        return self if self.parent.role == 'application' else self.parent.toplevel()

    def _box(self) -> Box | None:
        holder, (_, _, left, top, outer_width, outer_height) = self.x_window()
        inner_x, inner_y, inner_width, inner_height = holder._extents()
        x, y, width, height = self._extents()
        x += left - inner_x + (outer_width - inner_width) // 2
        y += top - inner_y + (outer_height - inner_height) // 2
        return (x, y, width, height) if width > 0 and height > 0 else None

    @property
    def box(self) -> Box:
        """(x, y, width, height) on the screen, once it has been laid out and has stopped moving."""
        seen: list[Box | None] = [None]

        def settled() -> Box | None:
            seen.append(self._box())
            return seen[-1] if seen[-1] == seen[-2] else None
        return wait_for(settled, f'{self} to be laid out')

    def point(self, across: float = 0.5, down: float = 0.5) -> Point:
        x, y, width, height = self.box
        return round(x + width * across), round(y + height * down)

    def focus_window(self) -> None:
        """There is no window manager to do it."""
        window = wait_for(self.toplevel().x_window)[1][0]
        xdotool('windowraise', window, 'windowfocus', '--sync', window)

    def click(self, button: int = 1, times: int = 1) -> None:
        """With the real pointer."""
        xdotool('mousemove', *self.point(), 'click', '--repeat', times, '--delay', 30, button)
