"""Cards as a deck, and the play sheet."""

import re
import unittest
from xml.etree import ElementTree

from exports import SYSTEMS, ExportTest, Pdf, run, squeezed, starter, weave

PROSE = ('You gather the threads into a tight knot and hurl them at a point you can see within range. Each creature '
         'near that point must dodge or be thrown from its feet, and anything loose is scattered across the ground. '
         'The weave spreads around corners, and it sets fire to objects that are not being worn or carried. Those '
         'who shelter behind stone or deep water take only half of the harm, while those caught in the open are '
         'marked by it until the next dawn.\n\nIf you hold the weave for a whole round before releasing it, you may '
         'choose up to three companions whom it passes by. A channeler who sees it coming can try to cut the '
         'threads, and whoever wins that struggle decides where it finally ends. Quietus.')
PARTY = ('<caster name="Ada" player="true" talents="elementalism" form="6"><element id="fire" skill="3"/>'
         '<knows weave="Ward 10"/><knows weave="Ward 2"/></caster>'
         '<caster name="Ben" player="true" talents="elementalism" form="2"><element id="fire" skill="3"/>'
         '<knows weave="Ward 2"/><knows weave="Äther"/></caster>'
         + weave('Ward 10', strength=1) + weave('Ward 2', strength=3) + weave('Äther', strength=2))
NAMES = 'Ward 10|Ward 2|Äther'


def type_sizes(pdf):
    """Of every piece of text, to a tenth of a point."""
    root = ElementTree.fromstring(run('pdftohtml', '-xml', '-i', '-q', '-stdout', '-zoom', 10, pdf.path))
    width = int(root.find('page').get('width'))
    return [int(font.get('size')) * pdf.size[0] / width for font in root.iter('fontspec')]


class Faces(ExportTest):
    def test_700_characters_fit_one_poker_card_for_every_starter_weave(self):
        self.assertEqual(len(PROSE), 700)
        for system in SYSTEMS:
            tree = ElementTree.parse(starter(system))
            weaves = tree.findall('weave')
            for element in weaves:
                for child in element.findall('description') + element.findall('secret'):
                    element.remove(child)
                ElementTree.SubElement(element, 'description').text = PROSE
            tree.write(self.folder / 'long.heddle', encoding='utf-8')
            named = [part for element in weaves for part in ('--weave', element.get('name'))]
            for options in ['--gm'], named:
                with self.subTest(system=system, edition=options[0]):
                    pdf = self.pdf(self.folder / 'long.heddle', 'cards', '--one-per-page', *options)
                    self.assertEqual(['Quietus' in page for page in pdf.pages], [True] * len(weaves))
                    self.assertGreaterEqual(min(type_sizes(pdf)), 6.49)

    def test_the_description_comes_before_the_workings_and_no_figure_twice(self):
        text = squeezed(self.pdf(starter('colour-form'), 'cards', '--weave', 'Turquoise Hand').text)
        self.assertEqual(text.count('2WP'), 1)
        self.assertLess(text.index('Layapalm'), text.index('2d6'))

    def test_long_text_takes_the_back_before_another_card(self):
        grimoire = self.grimoire(weave('Long', PROSE.replace('Quietus', 'More') + '\n\n' + PROSE))
        pdf = self.pdf(grimoire, 'cards', '--one-per-page', '--backs')
        self.assertEqual((['Quietus' in page for page in pdf.pages], self.stderr), ([False, True], ''))
        self.assert_has(pdf.pages[0], 'Continued on the back')
        pdf = self.pdf(grimoire, 'cards', '--one-per-page', '--backs-alike')
        self.assertEqual(['Quietus' in page for page in pdf.pages], [False, False, True, False])
        self.assertEqual(self.stderr, '1 weave continues on another card\n')

    def test_the_gm_chooses_the_parts(self):
        grimoire = self.grimoire(weave('Spark', 'Open to all.'))
        marks = {'figures': 'Success', 'description': 'Open to all', 'threads': 'a candle', 'roll': 'Resist',
                 'required': 'Required skill', 'caster': 'rested'}
        for part in marks:
            text = squeezed(self.pdf(grimoire, 'cards', '--parts', part).text).lower().replace('successes', '')
            text = text.replace('onesuccess', '')
            self.assertEqual([name for name, mark in marks.items() if squeezed(mark).lower() in text], [part])
        self.export(grimoire, 'cards', '--parts', 'plait,art', status=2)
        self.assertIn('“art”', self.stderr)


class Decks(ExportTest):
    def test_sorting_and_copies(self):
        grimoire = self.grimoire(PARTY)
        for options, names in [([], ['Ward 10', 'Ward 2', 'Äther']),
                               (['--sort', 'name'], ['Äther', 'Ward 2', 'Ward 10']),
                               (['--sort', 'cost'], ['Ward 10', 'Äther', 'Ward 2'])]:
            self.assertEqual(re.findall(NAMES, self.pdf(grimoire, 'cards', '--copies', '2', *options).text),
                             [name for name in names for _ in range(2)])
        for copies in '0', '100', '1.5', 'two':
            self.export(grimoire, 'cards', '--copies', copies, status=2)

    def test_a_set_keeps_them(self):
        body = (PARTY + '<handout name="Set" sort="name" copies="2" show-caster="no">'
                '<include weave="Ward 10"/><include weave="Ward 2"/></handout>')
        text = self.pdf(self.grimoire(body), 'cards', '--handout', 'Set').text
        self.assertEqual(re.findall(NAMES + '|rested', text), ['Ward 2', 'Ward 2', 'Ward 10', 'Ward 10'])

    def test_too_many_are_refused(self):
        grimoire = self.grimoire(''.join(weave(f'Spell {number}') for number in range(102)))
        self.assertFalse(self.export(grimoire, 'cards', '--copies', '99', status=1).exists())
        self.assertIn('10098', self.stderr)

    def test_one_to_a_page_has_bleed_and_backs_can_be_alike(self):
        pdf = self.pdf(self.grimoire(PARTY), 'cards', '--one-per-page', '--backs-alike', '--packets')
        self.assertEqual((pdf.size, pdf.n_pages), ((198, 270), 8))
        self.assertLess(max(pdf.pixels(1, 36)[0][1::3]), 140)
        self.assertEqual(len({b''.join(pdf.pixels(page, 36)) for page in (2, 4, 6, 8)}), 1)

    def test_a_picture_of_each(self):
        grimoire = self.grimoire(PARTY)
        folder = self.export(grimoire, 'card-images', '--backs-alike')
        self.assertEqual({path.name for path in folder.glob('*.png')},
                         {'Ward 10.png', 'Ward 2.png', 'Äther.png', 'Back of every card.png'})
        measure = 'identify', '-units', 'PixelsPerInch', '-format', '%w %h %[fx:round(resolution.x)]'
        self.assertEqual(run(*measure, folder / 'Ward 2.png'), b'750 1050 300')
        gms = self.export(grimoire, 'card-images', '--weave', 'Ward 2', '--bleed', '--backs', '--gm', name='gm')
        for name in 'Ward 2.png', 'Ward 2, back.png':
            self.assertEqual(run(*measure, gms / name), b'825 1125 300')
            stamp = run('convert', gms / name, '-crop', '200x30+312+1048', '-depth', 8, 'txt:')
            self.assertIn(b'#55307A', stamp)

    def test_a_file_for_each_player(self):
        folder = self.export(self.grimoire(PARTY), 'cards', '--separate')
        self.assertEqual({path.name: re.findall(NAMES, Pdf(path).text) for path in folder.glob('*.pdf')},
                         {'Ada.pdf': ['Ward 10', 'Ward 2'], 'Ben.pdf': ['Ward 2', 'Äther']})
        self.assertNotIn('Ben', Pdf(folder / 'Ada.pdf').everything)


class PlaySheet(ExportTest):
    def test_a_page_for_each_player_at_their_odds(self):
        grimoire = self.grimoire(PARTY + '<caster name="Foe"/>')
        pdf = self.pdf(grimoire, 'play-sheet')
        self.assertEqual([re.findall(NAMES, page) for page in pdf.pages], [['Ward 10', 'Ward 2'], ['Ward 2', 'Äther']])
        for page, (name, dice) in zip(pdf.pages, [('Ada', 6), ('Ben', 2)]):
            self.assert_has(page, f'For {name}')
            self.assert_has(page, f'{dice}d10')
            chance = self.odds(grimoire, '--caster', name, '--weave', 'Ward 2')[0]['success']
            self.assertIn(round(100 * chance, 1), [float(shown) for shown in re.findall(r'([\d.]+)%', page)])

    def test_a_row_opens_with_the_weaves_own_words(self):
        description = '<description>Green light. ' + 'It goes on and on, ' * 9 + 'Quietus.</description>'
        text = self.pdf(self.grimoire(f'''<caster name="Ada" player="true"/>
            <weave name="Lantern"><thread element="fire"/>{description}</weave>
            <weave name="Plain"><thread element="air"/></weave>'''), 'play-sheet').text
        self.assert_has(text, 'Green light.')
        self.assert_has(text, 'A ball of')
        self.assertNotIn('Quietus', text)

    def test_a_box_for_each_point_unless_numbers_are_hidden(self):
        options = starter('hero'), 'play-sheet', '--caster', 'Rhea'
        self.assert_has(self.pdf(*options).text, ''.join(map(str, range(1, 41))))
        self.assertNotRegex(self.pdf(*options, '--numbers', 'hide').text, r'\d')

    def test_many_weaves_keep_to_a_page_and_then_run_on(self):
        for count, n_pages in (30, 1), (70, 2):
            body = '<caster name="Ada" player="true"/>' + ''.join(weave(f'Spell{n:02}') for n in range(count))
            pdf = self.pdf(self.grimoire(body), 'play-sheet')
            self.assertEqual((pdf.n_pages, len(set(re.findall(r'Spell\d\d', pdf.text)))), (n_pages, count))
        self.assertEqual(self.stderr, '1 play sheet continues on another page\n')


unittest.main(verbosity=2)
