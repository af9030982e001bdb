"""Drives the Rulebook view. See tests/display/harness.py."""

import re

from accessible import Node
from harness import Heddle


class Designer:
    def __init__(self, app: Heddle) -> None:
        self.app = app
        self.window = app.windows[-1]
        self.page = self.window.find('panel', 'Form')

    @classmethod
    def with_new_system(cls, app: Heddle, texts: dict[str, str], dice: str | None = None) -> 'Designer':
        app.action('app.new-system')
        dialog = app.window('New System')
        for name, text in texts.items():
            dialog.find('text', name).set_text(text)
        if dice:
            dialog.find('combo box', 'Dice').choose(dice)
            app.wait_for(lambda: dialog.find('push button', 'Dice').description == dice)
        dialog.find('push button', 'Create').activate()
        app.wait_for(lambda: app.windows[-1].find_all('panel', 'Form'), 'the new window')
        app.windows[-1].focus_window()
        return cls(app)

    def section(self, title: str) -> None:
        self.window.find('list', 'Sections').find('label', title).click()
        self.page.wait_gone('push button', 'Back')
        self.page.find('label', title)

    def press(self, name: str) -> None:
        self.page.find('push button', name).activate()

    def open(self, section: str, *titles: str) -> None:
        self.section(section)
        for title in titles:
            self.press(title)
            self.page.find('push button', 'Delete')
            self.page.find('label', title)

    def dialog(self) -> Node:
        self.app.wait_for(lambda: self.app.windows[-1].accessible != self.window.accessible, 'a dialog')
        dialog = self.app.windows[-1]
        dialog.focus_window()
        return dialog

    def answer(self, dialog: Node, button: str) -> None:
        dialog.find('push button', button).activate()
        self.app.wait_for(lambda: self.app.windows[-1].accessible == self.window.accessible, 'the dialog to go')
        self.window.focus_window()

    def add(self, group: str, name: str, kind: str | None = None) -> None:
        self.press(f'Add: {group}' if group else 'Add')
        dialog = self.dialog()
        if kind:
            dialog.find('combo box', 'Kind').choose(kind)
            self.app.wait_for(lambda: dialog.find('push button', 'Kind').description == kind)
        dialog.find('text', 'Name').set_text(name)
        self.answer(dialog, 'Add')
        self.page.find('push button', 'Delete')

    def rename(self, name: str) -> None:
        self.press('Rename…')
        dialog = self.dialog()
        dialog.find('text', 'Name').set_text(name)
        self.answer(dialog, 'Rename')
        self.page.find('label', name)

    def set(self, setting: str, text: str) -> None:
        self.page.find('text', setting).set_text(text)

    def switch(self, setting: str) -> None:
        self.page.find('check box', setting).activate()

    def unfold(self) -> None:
        self.page.find(re.compile('button|panel'), 'More Settings').activate()

    def shows(self, text: str) -> None:
        self.window.find('label', re.compile(re.escape(text)))
