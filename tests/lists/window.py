"""Lists and formatted text, in the real window."""

import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

from accessible import x_windows
from harness import SOURCE, WindowTest, clipboard, main, set_clipboard

INPUTS = Path(__file__).with_name('inputs')


class ListsTest(WindowTest):
    def open(self, body='<weave name="Gust"><thread element="air"/><secret>Cursed</secret></weave>'):
        self.path = self.grimoire('one-power', body)
        self.path.write_text(self.path.read_text().replace('version="1"', 'version="2"'))
        self.app = self.start(self.path, size=(1366, 1000))
        return self.app

    def expect(self, query, texts):
        def saved():
            self.app.action('win.save')
            return [part.get('name') or part.text for part in ElementTree.parse(self.path).findall(query)]
        self.app.wait_for(lambda: saved() == texts, lambda: f'{texts}, not {saved()}')

    def test_the_rest_is_imported_in_one_step(self):
        app = self.open()
        app.action('win.import-weaves')
        app.choose_file('Import Weaves', INPUTS / 'ragged.tsv')
        dialog = app.window('Import a List')
        dialog.find('label', re.compile('^Line 5: .*did you mean Earth'))
        app.assert_controls_named()
        dialog.find('push button', 'Import 2 Weaves').activate()
        self.expect('weave', ['Gust', 'Spark', 'Spark 2'])
        app.action('win.undo')
        self.expect('weave', ['Gust'])

    def test_pasted_rows_without_a_header(self):
        app = self.open()
        set_clipboard('Fog\tThick.\nMire\tSoft.\n')
        app.action('win.paste-weaves')
        dialog = app.window('Import a List')
        dialog.find('combo box', 'Column 2').choose('Description')
        button = dialog.find('push button', 'Import 2 Weaves')
        app.wait_for(lambda: button.has('sensitive'))
        button.activate()
        self.expect('weave/description', ['Thick.', 'Soft.'])

    def test_a_dropped_list_and_its_encoding(self):
        app = self.open()
        target = app.find(name='Canvas').point(0.8, 0.3)
        source = subprocess.Popen([sys.executable, SOURCE / 'tests/window/drag-source.py', INPUTS / 'excel.csv'],
                                  env=app.env)
        self.addCleanup(source.wait)
        self.addCleanup(source.kill)
        app.wait_for(lambda: x_windows(source.pid))
        app.wait_for(lambda: len(app.windows) > 1 or app.drag((100, 100), target))
        dialog = app.window('Import a List')
        dialog.find('label', 'Brise légère')
        dialog.find('combo box', 'Encoding').choose('WINDOWS-1250')
        dialog.find('label', 'Brise légčre')

    def test_copy_as_text_has_no_secret(self):
        app = self.open()
        app.action('win.copy-as-text')
        text = app.wait_for(lambda: '## Gust' in clipboard() and clipboard(), 'the weave to be copied')
        self.assertNotIn('Cursed', text)

    def test_export_as_csv(self):
        app = self.open()
        target = self.path.with_name('list.csv')
        app.action('win.export-csv')
        app.find('push button', 'GM’s Edition').activate()
        app.find('push button', 'Save')  # The question had the same title.
        app.choose_file('Export as CSV', target)
        app.wait_for(target.exists)
        self.assertRegex(target.read_text(encoding='utf-8'), '^\ufeffName,(?s:.*)Gust,.*Cursed')

    def test_a_folder_of_notes(self):
        app = self.open()
        notes = self.path.with_name('notes')
        other = self.grimoire('one-power', '<weave name="Hex"><thread element="fire"/><secret>Worse</secret></weave>',
                              'other.heddle')
        self.cli('export', other, '--gm', '--as', 'markdown', '-o', notes)
        app.action('win.import-notes')
        app.choose_file('Import Notes', notes)
        button = app.find('push button', 'Import 1 Weave')
        app.wait_for(lambda: button.has('sensitive'))
        button.activate()
        self.expect('weave/secret', ['Cursed', 'Worse'])

    def test_the_editor(self):
        app = self.open()
        app.key('alt+Return')
        app.find('text', 'Description').click()
        app.type('A bright flash-')
        app.key('Return')
        app.type('ing hot')
        app.key('ctrl+j', 'ctrl+b')
        app.type(' and ')
        app.key('ctrl+i')
        app.type('fast')
        app.key('ctrl+i', 'ctrl+shift+l')
        self.expect('weave/description', ['- A bright flashing **hot** and *fast*'])
        app.find(name='Add a detail').click()
        app.type('Range: 30 feet')
        app.key('Return')
        self.expect('weave/detail[@label="Range"]', ['30 feet'])
        app.find('label', 'A bright flashing hot and fast')
        app.find('push button', 'Remove Range').activate()
        self.expect('weave/detail', [])


main()
