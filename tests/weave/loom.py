"""What the canvas's tests share: finding its parts, and reading what it saved."""

import re
from xml.etree import ElementTree

from harness import WindowTest, main

__all__ = ['FIREBALL', 'CanvasTest', 'main']

FIREBALL = '''<weave name="Fireball" area="3" talent="elementalism">
  <thread element="fire" strength="3" skill="1"/><thread element="air" strength="1" skill="3"/>
</weave>'''


class CanvasTest(WindowTest):
    def open(self, weave, system='one-power', **options):
        """The one weave, with the first caster of the system's starter."""
        caster = ElementTree.parse(self.starter(system)).find('caster')
        for known in caster.findall('knows'):
            caster.remove(known)
        self.file = self.grimoire(system, ElementTree.tostring(caster, encoding='unicode') + weave)
        self.app = self.start(self.file, **options)
        self.canvas = self.app.find(None, 'Canvas')
        self.view = self.canvas.parent.parent.parent
        self.undo = self.app.find('push button', 'Undo')
        self.sidebar = self.app.find('push button', 'Roll It')
        while not self.sidebar.find_all('label', 'Cost'):
            self.sidebar = self.sidebar.parent
        return self.app

    def tool(self, palette, name):
        return self.view.find('tool bar', palette).find('push button', name)

    def spool(self, name):
        return self.tool('Spools', name)

    def caption(self, start):
        """Not the line under the name, such as "Fire, held and guided by Air"."""
        return self.canvas.find('push button', re.compile(r'^(?!\w+, [a-z])' + re.escape(start)))

    def handle(self, element):
        return self.canvas.find('image', f'Drag up or down to change {element} strength')

    def sidebar_says(self, text):
        return self.sidebar.find('label', text)

    def last_step_is(self, name):
        self.app.wait_for(lambda: self.undo.description == f'Undo: {name}', lambda: self.undo.description)

    def toast(self, text):
        """It may be gone before the whole window could be searched, so only its likely places are."""
        def search():
            node = self.view.parent
            while node.role != 'application':
                last = node.children[-1]
                if any(child.name == text for part in last.children for child in [part, *part.children]):
                    return last
                node = node.parent
        return self.app.wait_for(search, f'the toast {text!r}')

    def saved(self):
        """The weave's XML, after saving any change."""
        if self.save_wanted():
            self.app.action('win.save')
            self.app.wait_for(lambda: not self.save_wanted(), 'the save')
        return ElementTree.parse(self.file).find('weave')

    def save_wanted(self):
        return '•' in self.app.windows[0].name

    def saved_threads(self, attribute):
        return [thread.get(attribute) for thread in self.saved().findall('thread')]
