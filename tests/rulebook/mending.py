"""A rulebook changes under a grimoire that is in the window."""

import re

from harness import SOURCE, WindowTest, main

WEAVES = ('<caster name="Witch" lore="3"/>'
          '<weave name="Haar" reach="1"><thread element="gale"/><thread element="mist" force="2"/></weave>'
          '<weave name="Puff"><thread element="gale"/></weave>')


class Changes(WindowTest):
    def write_rulebook(self, *changes):
        text = (SOURCE / 'docs/examples/windlore.xml').read_text()
        for old, new in changes:
            text = text.replace(old, new)
        (self.folder / 'windlore.xml').write_text(text)

    def test_one_dialog_mends_and_undo_takes_it_back(self):
        self.write_rulebook(('mist', 'mists'), ('min="1" max="5"', 'min="1" max="2"'))
        path = self.grimoire('windlore', WEAVES)
        app = self.start(path)
        app.find('label', '2 records need mending')
        app.find('push button', 'Mend…').activate()
        dialog = app.window('Mend the Grimoire')
        dialog.find('label', 'Lore 3 is above 2')
        dialog.find('label', '“mist” is now…')
        dialog.find('push button', 'Mend').activate()
        app.wait_gone('label', '2 records need mending')
        app.action('win.save')
        app.wait_for(lambda: 'element="mists"' in path.read_text() and 'lore="2"' in path.read_text())
        app.action('win.undo')
        app.find('label', '2 records need mending')

    def test_a_reload_of_the_parent_says_what_changed(self):
        self.write_rulebook()
        (self.folder / 'mine.xml').write_text('<rulebook version="1" id="mine" name="Mine" extends="windlore"/>')
        app = self.start(self.grimoire('mine', WEAVES))
        app.find('label', '72.2%')
        self.write_rulebook(('t.force)</figure>', 't.force × t.force)</figure>'))
        app.find('label', re.compile('1 weave of 2 changes'))
        app.find('push button', 'Show Changes').activate()
        dialog = app.window('What the Rulebook Changed')
        dialog.find('label', '4 → 6')
        dialog.find('label', re.compile('.*cost is 5, but should be 3', re.DOTALL))

    def test_extending_a_system_can_be_undone(self):
        app = self.start(self.starter('colour-form'))
        app.action('win.own-rulebook')
        dialog = app.wait_for(lambda: app.windows[1])
        dialog.find('text', 'Name of the system').set_text('My Table')
        dialog.find('push button', 'Start').activate()
        app.find('label', 'My Table')
        self.assertIn('extends="colour-form"', (self.folder / 'my-table.xml').read_text())
        app.action('win.undo')
        app.wait_gone('label', 'My Table')


main()
