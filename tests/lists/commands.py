"""Text and lists through heddle-cli: notes that come back, and text that prints as it should."""

import subprocess
import sys
import unittest
from pathlib import Path
from xml.etree import ElementTree

sys.path.insert(0, str(Path(__file__).parents[1] / 'handout'))
from exports import CLI, ExportTest, run, starter  # noqa: E402

INPUTS = Path(__file__).with_name('inputs')
RICH = '''<weave name="Giant’s Grip" area="2" talent="healing" shape="star">
<thread element="air" strength="3" role="trigger"><when>a step</when></thread><thread element="fire" skill="2"/>
<tag>fire, air</tag><tag>3</tag><detail label="Range">30 *feet*
or less</detail><description xml:space="preserve"># Up

**Range:** twice
a line

| a | b |
|---|---|
| 1 | 2 |</description><secret>* _Cursed_
* truly</secret><gm-only/></weave><weave name="Plain"/>'''


def weaves(path):
    return {weave.get('name'): ElementTree.canonicalize(ElementTree.tostring(weave), strip_text=True).replace(
        ' xml:space="preserve"', '') for weave in ElementTree.parse(path).findall('weave')}


class Commands(ExportTest):
    def bring_in(self, source, *options, status=0):
        self.made = self.folder / 'made.heddle'
        done = subprocess.run([CLI, 'import', source, '-o', self.made, *(options or ['--system', 'one-power'])],
                              text=True, capture_output=True)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def test_notes_and_csv_come_back(self):
        original = self.grimoire(RICH)
        for kind in 'markdown', 'csv':
            self.bring_in(self.export(original, kind, '--gm'), '--system', 'one-power', '--replace')
            self.assertEqual(weaves(self.made), weaves(original))

    def test_a_note_of_the_first_release(self):
        self.assertIn('older note', self.bring_in(INPUTS / 'Dart.md').stderr)
        self.assertEqual(weaves(self.made)['Dart'],
                         '<weave area="2" name="Dart"><thread element="fire" strength="3"></thread><tag>battle</tag>'
                         '<description>Hot.\nFast.</description><secret>Cursed.</secret></weave>')

    def test_a_bad_cell_writes_nothing(self):
        self.assertIn('ragged.tsv:5:', self.bring_in(INPUTS / 'ragged.tsv', status=1).stderr)
        self.assertFalse(self.made.exists())

    def test_into_adds_to_a_copy_and_spares_other_files(self):
        self.assertIn('Range → Detail', self.bring_in(INPUTS / 'excel.csv', '--into', starter('one-power')).stdout)
        expected = [*weaves(starter('one-power')), 'Flèche', 'Brise légère']
        self.bring_in(INPUTS / 'excel.csv', status=1)
        self.assertEqual(list(weaves(self.made)), expected)

    def test_formatted_text(self):
        path = INPUTS / 'formatted.heddle'
        source = ElementTree.parse(path).findtext('weave/description')
        for kind in 'markdown', 'text':
            self.assertIn(source, self.everything(path, kind))
        self.assertIn('<strong>Range:</strong>', self.everything(path, 'html'))
        for kind in 'cards', 'sheets', 'booklet':
            text = run('pdftotext', '-layout', self.export(path, kind), '-').decode()
            self.assertRegex(text, r'• +Range: 30 feet(?s:.*)2–10 +stands still')
            self.assertNotRegex(text, r'[*|_]')

    def test_pasted_text(self):
        text = run('pdftotext', '-layout', self.export(INPUTS / 'pasted.heddle', 'sheets'), '-').decode()
        self.assertRegex(text, r'Feuer[a-zö]*-\s')
        self.assertIn('• It burns for ~5', text)
        notes = self.export(INPUTS / 'pasted.heddle', 'markdown', '--gm')
        self.assertTrue((notes / 'Fireball.md').exists())
        self.assertIn('tags: ["_3", "Healers-kit", "fire-air", "D-D"]', (notes / 'Giant’s Grip.md').read_text())


unittest.main()
