"""Drives the Rulebook view. See tests/display/harness.py."""

import re

from accessible import CONTROLS, Node, Point, x_windows
from harness import Heddle


def first(node: Node, role: str, name: str) -> Node | None:
    """Like Node.find() for a control, but it asks the program far less."""
    if node.role == role and node.name == name:
        return node
    children = [] if node.role in CONTROLS | {'label', 'image', 'list item'} else node.children
    return next((found for child in children if (found := first(child, role, name))), None)


def pick(app: Heddle, dialog: Node, name: str, choice: str) -> None:
    """Unlike Node.choose(), it reaches a choice that the list has to scroll to."""
    button, box = dialog.find('push button', name), dialog.find('combo box', name)
    app.move((1599, 999), steps=1)  # A row under the pointer would take the selection back.
    button.activate()
    rows = box.find('list')
    app.wait_for(lambda: any(row.has('focused') for row in rows.children), 'the list to open')
    labels = [row.children[0].children[0].name for row in rows.children]
    app.key('Home', *['Down'] * labels.index(choice), 'Return')
    app.wait_for(lambda: button.description == choice)


class Designer:
    def __init__(self, app: Heddle) -> None:
        self.app = app
        self.page = app.find('panel', 'Form')
        self.window = self.page.toplevel()
        self.window.focus_window()
        self.title = self.page.find('label')
        view = self.page
        while not (sections := first(view, 'list', 'Sections')):
            view = view.parent
        self.sections = sections
        self.trial = next(node for node in view.parent.children if node.name == 'Reading')
        self.points: dict[str, Point] = {}

    @classmethod
    def with_new_system(cls, app: Heddle, texts: dict[str, str], dice: str | None = None) -> 'Designer':
        app.action('app.new-system')
        dialog = app.window('New System')
        for name, text in texts.items():
            dialog.find('text', name).set_text(text)
        if dice:
            pick(app, dialog, 'Dice', dice)
        dialog.find('push button', 'Create').activate()
        app.wait_for(lambda: [window.name for window in app.windows] == ['Untitled Grimoire'], lambda: str(app.windows))
        return cls(app)

    def control(self, role: str, name: str, within: Node | None = None) -> Node:
        return self.app.wait_for(lambda: first(within or self.page, role, name), f'{role} {name!r}')

    def arrive(self, title: str) -> None:
        self.app.wait_for(lambda: self.title.name == title, lambda: f'{title!r}, not {self.title}')

    def section(self, title: str) -> None:
        if title not in self.points:
            self.points[title] = self.control('list item', title, self.sections).point()

        def arrived() -> bool:
            # A first click may only close the list of completions.
            self.app.click_at(self.points[title])
            return self.title.name == title
        self.app.wait_for(arrived, lambda: f'{title!r}, not {self.title}')

    def press(self, name: str) -> None:
        self.control('push button', name).activate()

    def open(self, section: str, *titles: str) -> None:
        self.section(section)
        for title in titles:
            self.press(title)
            self.arrive(title)

    def dialog(self) -> Node:
        dialog = self.app.wait_for(lambda: [other for other in self.app.windows
                                            if other.accessible != self.window.accessible], 'a dialog')[-1]
        self.app.wait_for(lambda: len(x_windows(self.app.pid)) > 1, 'the dialog to be on screen')
        return dialog

    def answer(self, dialog: Node, button: str) -> None:
        self.control('push button', button, dialog).activate()
        self.app.wait_for(lambda: len(self.app.windows) == 1, 'the dialog to go')

    def add(self, group: str, name: str, kind: str | None = None) -> None:
        before = self.title.name
        self.press(f'Add: {group}' if group else 'Add')
        dialog = self.dialog()
        if kind:
            dialog.focus_window()
            pick(self.app, dialog, 'Kind', kind)
        self.control('text', 'Name', dialog).set_text(name)
        self.answer(dialog, 'Add')
        self.app.wait_for(lambda: self.title.name != before, 'the new part')

    def rename(self, name: str) -> None:
        self.press('Rename…')
        dialog = self.dialog()
        self.control('text', 'Name', dialog).set_text(name)
        self.answer(dialog, 'Rename')
        self.arrive(name)

    def set(self, setting: str, text: str) -> None:
        self.control('text', setting).set_text(text)

    def switch(self, setting: str) -> None:
        self.control('check box', setting).activate()

    def says(self, text: str) -> None:
        """In the form."""
        self.page.find('label', re.compile(re.escape(text)))

    def reads(self, text: str) -> None:
        """Beside the plait, or on a card."""
        self.trial.find('label', re.compile(re.escape(text)))
