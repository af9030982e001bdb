"""The Handouts view, in the real window."""

import re

from exports import Pdf, weave
from harness import WindowTest, main, write_keys

BODY = ('<caster name="Ada" player="true"><knows weave="Spark"/></caster>'
        + weave('Spark', 'Open to all.', 'Zzsecret') + weave('Flare'))


def press(app, name):
    app.find('push button', name).activate()


class Handouts(WindowTest):
    def open(self, path=None, **options):
        app = self.start(path or self.grimoire('one-power', BODY), **options)
        app.action('win.view::handouts')
        app.find('image', re.compile('^Page 1 of'))
        return app

    def test_packets_are_one_step_and_export_as_shown(self):
        app = self.open(size=(1024, 600))
        app.find('label', '2 cards · 1 page')
        app.assert_controls_named()
        app.find('check box', 'A packet for each player').activate()
        app.find('label', '1 packet · 1 card · 1 page')
        press(app, 'Letter')
        press(app, 'Export PDF…')
        app.choose_file('Export Handout', self.folder / 'a & b.pdf')
        app.wait_for((self.folder / 'a & b.pdf').exists)
        pdf = Pdf(self.folder / 'a & b.pdf')
        self.assertEqual(pdf.size, (612, 792))
        # On Letter the cards are turned, and poppler then gives each word a line.
        self.assertIn('For Ada, rested and alone.', ' '.join(pdf.text.split()))
        self.assertNotRegex(pdf.text, 'Zzsecret|Flare')

    def test_a_deck_is_shaped_and_saved_as_pictures(self):
        app = self.open()
        app.find('check box', 'One card to a page').activate()
        app.find('check box', 'Backs').activate()
        app.find('check box', 'Backs all alike').activate()
        app.find('spin button', 'Copies of each card').value = 2
        app.find('label', '4 cards · 8 pages')
        (self.folder / 'deck').mkdir()
        press(app, 'Images…')
        app.choose_file('Export to a Folder', self.folder / 'deck')
        app.wait_for(lambda: len(list(self.folder.glob('deck/*.png'))) == 5)
        press(app, 'Play Sheet')
        app.find('label', '1 page')

    def test_the_gms_weaves_need_a_tick_of_their_own_or_the_gms_edition(self):
        app = self.open(self.grimoire('one-power', BODY + '<caster name="Foe"><knows weave="Flare"/></caster>'))
        app.find('label', '1 card · 1 page · 1 weave left out as the GM’s')
        self.assertFalse(app.find('check box', 'Flare').has('checked'))
        app.find('check box', 'GM’s edition').activate()
        app.find('label', '2 cards · 1 page')
        app.find('check box', 'GM’s edition').activate()
        app.find('label', '1 of 2')
        app.find('check box', 'Flare').click()
        app.find('label', '2 cards · 1 page')

    def test_it_asks_before_replacing_ones_own_note(self):
        app = self.open()
        note = self.folder / 'vault/Spark.md'
        note.parent.mkdir()
        note.write_text('Mine')
        press(app, 'Markdown…')
        app.choose_file('Export to a Folder', note.parent)
        question = app.window('Replace Files in This Folder?')
        question.find('label', re.compile('(?s).*Spark.md'))
        self.assertEqual([path.read_text() for path in note.parent.iterdir()], ['Mine'])
        press(question, 'Replace')
        app.wait_for(lambda: note.exists() and 'Open to all.' in note.read_text('utf-8'))

    def test_empty_packets_lead_to_the_casters(self):
        app = self.open(self.grimoire('one-power', '<caster name="Ada"><knows weave="Spark"/></caster>'
                                      + weave('Spark')))
        app.find('check box', 'A packet for each player').activate()
        press(app, 'Edit Casters')
        app.window('Casters').find('check box', 'Player character').click()
        app.find('label', '1 packet · 1 card · 1 page')

    def test_a_set_is_kept_for_the_window_and_the_command_line(self):
        app = self.open()
        press(app, 'None')
        app.find('label', 'Tick the weaves that you want.')
        app.find('check box', 'Flare').click()
        press(app, 'Sheets')
        app.find('label', '1 page')
        app.find('push button', 'Save as a Set').click()
        press(app, 'Save Set')
        app.window(re.compile('^•'))
        app.action('win.save')
        app.wait_for(lambda: 'Tonight' in app.files[0].read_text())
        self.cli('export', app.files[0], '--handout', 'Tonight', '-o', self.folder / 'out.pdf')
        pdf = Pdf(self.folder / 'out.pdf')
        self.assertEqual((pdf.n_pages, 'Flare' in pdf.text, 'Spark' in pdf.text), (1, True, False))

        press(app, 'All')
        press(app, 'Cards')
        app.find('label', '2 cards · 1 page')
        app.window('test')
        app.find('combo box', 'Saved sets').choose('Tonight')
        app.find('label', '1 page')

    def test_a_long_export_can_be_cancelled(self):
        app = self.open(self.grimoire('one-power', ''.join(weave(f'Weave {number}') for number in range(2000))))
        bar = app.find('panel', 'Export')
        app.find('push button', 'All').click()
        app.find('label', '2000 of 2000')
        app.find('label', re.compile('^Previewing only the first 500 weaves · 500 cards'))
        press(bar, 'Web Page…')
        app.choose_file('Export Handout', self.folder / 'out.html')
        bar.find('progress bar')
        bar.find('push button', 'Cancel').click()
        bar.wait_gone('progress bar')
        self.assertEqual([path.name for path in self.folder.iterdir()], ['test.heddle'])

    def test_printing_gives_the_same_page(self):
        write_keys(self.home / 'config/gtk-4.0/settings.ini', 'Settings', {'gtk-print-backends': 'file'})
        write_keys(self.home / 'config/user-dirs.dirs', '', {'XDG_DOCUMENTS_DIR': f'"{self.folder}"'})
        app = self.open()
        press(app, 'Print…')
        dialog = app.window('Print')
        dialog.find(name='Print to File').click()
        app.wait_for(lambda: dialog.find('push button', 'Print').has('sensitive'))
        press(dialog, 'Print')
        printed = self.folder / 'output.pdf'
        app.wait_for(lambda: printed.exists() and printed.read_bytes().endswith(b'%%EOF\n'))
        app.wait_for(lambda: 'Print to File' in (self.home / 'config/glib-2.0/settings/keyfile').read_text())
        self.cli('export', app.files[0], '--as', 'cards', '-o', self.folder / 'out.pdf')
        words, exported = Pdf(printed).words(1), Pdf(self.folder / 'out.pdf').words(1)
        self.assertEqual([word[0] for word in words], [word[0] for word in exported])
        for word, other in zip(words, exported):
            self.assertLess(abs(word[1] - other[1]) + abs(word[2] - other[2]), 0.5)


main()
