"""What is on the paper: sizes, places and every word."""

import re
import unittest
from itertools import groupby

from exports import PAGED, ExportTest, run, squeezed, starter, weave

PAPERS = {'a4': (595, 842), 'letter': (612, 792)}
CARDS = {'poker': (180, 252), 'tarot': (198, 342), 'index': (216, 360)}
WORDS = [f'w{number:04}' for number in range(500)]


def deck(count):
    return ''.join(weave(f'Spell{number:02}') for number in range(count))


def is_fiery(row, x):
    """Of the deep red round a card of Fire."""
    return row[3 * x] > 120 and row[3 * x + 1] < 140 and row[3 * x] - row[3 * x + 2] > 60


def middle(word):
    return (word[1] + word[3]) / 2, (word[2] + word[4]) / 2


class Figures(ExportTest):
    def test_a_drain_that_is_the_cost_is_not_printed_again(self):
        path = self.folder / 'red.heddle'
        path.write_text('<grimoire version="2" system="colour-form"><caster name="Mira" player="true"/>'
                        '<weave name="Spark"><thread element="red"/></weave></grimoire>')
        for kind in 'sheets', 'booklet':
            with self.subTest(kind):
                laid_out = run('pdftotext', '-layout', self.pdf(path, kind).path, '-').decode()
                self.assertRegex(laid_out, r'1 WP +41.7%')
                self.assertNotRegex(laid_out, r'1 WP +1 WP')
        self.assertNotIn('WP spent', self.export(path, 'text').read_text())


class Cards(ExportTest):
    def test_as_many_as_fit(self):
        grimoire = self.grimoire(deck(10))
        for paper, card, bleed, count in [
                ('a4', 'poker', [], 9), ('letter', 'poker', [], 8), ('a4', 'poker', ['--bleed'], 8),
                ('letter', 'poker', ['--bleed'], 6), ('a4', 'tarot', [], 4), ('letter', 'index', [], 4)]:
            with self.subTest(paper=paper, card=card, bleed=bleed):
                pdf = self.pdf(grimoire, 'cards', '--paper', paper, '--card', card, *bleed)
                self.assertEqual(pdf.size, PAPERS[paper])
                self.assertEqual(pdf.pages[0].count('Spell'), count)
                self.assertEqual(pdf.n_pages, -(-10 // count))

    def test_a_card_alone_on_the_last_page_measures_its_size(self):
        for paper, card, count in [('a4', 'poker', 10), ('a4', 'tarot', 5),
                                   ('letter', 'index', 5)]:
            with self.subTest(paper=paper, card=card):
                rows = self.pdf(self.grimoire(deck(count)), 'cards', '--paper', paper, '--card', card).pixels(2, 144)
                top = next(y for y, row in enumerate(rows) if is_fiery(row, 300))
                across = [x for x in range(len(rows[0]) // 3) if is_fiery(rows[top + 4], x)]
                down = [y for y, row in enumerate(rows) if is_fiery(row, across[4])]
                self.assertAlmostEqual(len(across) / 2, CARDS[card][0], delta=0.5)
                self.assertAlmostEqual(len(down) / 2, CARDS[card][1], delta=0.5)

    def test_crop_marks_are_on_the_cut_and_bleed_runs_past_them(self):
        rows = self.pdf(self.grimoire(deck(1)), 'cards', '--card', 'tarot', '--bleed').pixels(1, 144)
        top = next(y for y, row in enumerate(rows) if is_fiery(row, 300))
        colour = [x for x in range(len(rows[0]) // 3) if is_fiery(rows[top + 4], x)]
        inked = [x for x in range(len(rows[0]) // 3) if rows[top - 12][3 * x] < 200]
        self.assertAlmostEqual((inked[-1] - inked[0]) / 2, 198, delta=0.5)
        self.assertAlmostEqual((inked[0] - colour[0]) / 2, 9, delta=0.5)
        self.assertAlmostEqual((colour[-1] - inked[-1]) / 2, 9, delta=0.5)

    def test_backs_land_behind_their_fronts(self):
        for bleed in [], ['--bleed']:
            pdf = self.pdf(self.grimoire(deck(5)), 'cards', '--paper', 'a4', '--backs', *bleed)
            self.assertEqual(pdf.n_pages, 2)
            fronts, backs = ({word[0]: middle(word) for word in pdf.words(page) if word[0].startswith('Spell')}
                             for page in (1, 2))
            self.assertEqual(len(fronts), 5)
            for name, (x, y) in fronts.items():
                # A name is centred across its card, and a little lower on the back.
                along, across = (0, 1) if bleed else (1, 0)
                offset = 595.28 - x - backs[name][0], y - backs[name][1]
                self.assertAlmostEqual(offset[across], 0, delta=0.5)
                self.assertAlmostEqual(offset[along], 0, delta=8)

    def test_text_stays_inside_the_cut_and_off_other_text(self):
        body = weave('Very long name ' * 13, 'x' * 700) + weave('W' * 200) + weave('Long', ' '.join(WORDS))
        words = self.pdf(self.grimoire(body), 'cards', '--paper', 'a4').words(1)
        for text, left, top, right, bottom in words:
            x, y = (left - 27.6) % 180, (top - 42.9) % 252
            self.assertTrue(8 < x and x + right - left < 172 and 6 < y and y + bottom - top < 246, text)
            self.assertGreater(bottom - top, 6, text)
        for word in words:
            x, y = middle(word)
            self.assertEqual([other for other in words if other[1] < x < other[3] and other[2] < y < other[4]], [word])

    def test_letter_keeps_all_text_half_an_inch_from_the_edge(self):
        grimoire = self.grimoire(deck(9) + weave('Long', ' '.join(WORDS * 3)))
        for options in ['cards'], ['cards', '--bleed'], ['cards', '--card', 'index'], ['sheets'], ['booklet']:
            pdf = self.pdf(grimoire, *options, '--gm', '--paper', 'letter')
            for page in range(1, pdf.n_pages + 1):
                for text, left, top, right, bottom in pdf.words(page):
                    self.assertTrue(36 <= left and right <= 576 and 36 <= top and bottom <= 756, (options, text))

    def test_low_ink_is_grey_and_light(self):
        rows = self.pdf(starter('one-power'), 'cards', '--low-ink', '--weave', 'Fireball').pixels(1, 72)
        card = b''.join(row[3 * 28:3 * 207] for row in rows[43:295])
        self.assertEqual(card[0::3], card[1::3])
        self.assertEqual(card[0::3], card[2::3])
        self.assertTrue(0.8 < sum(card) / len(card) / 255 < 0.98)


class Text(ExportTest):
    def test_no_word_of_a_long_description_is_lost(self):
        grimoire = self.grimoire(weave('Long', ' '.join(WORDS) + '.'))
        for kind in PAGED:
            with self.subTest(kind):
                self.assertEqual(re.findall(r'w\d{4}', self.pdf(grimoire, kind).text), WORDS)

    def test_running_on_is_announced(self):
        grimoire = self.grimoire(weave('Long', ' '.join(WORDS * 3)) + weave('Short'))
        for kind, unit in ('cards', 'card'), ('sheets', 'page'):
            text = self.pdf(grimoire, kind).text
            self.assert_has(text, f'Continued on the next {unit}')
            self.assertEqual(re.findall(r'w\d{4}', text), WORDS * 3)
            self.assertEqual(self.stderr, f'1 weave continues on another {unit}\n')

    def test_names_in_other_scripts_print_as_text_in_embedded_fonts(self):
        names = ['Příliš žluťoučký kůň', 'Огненный шар', '炎の玉', "<b>It's & (not) \\markup</b>"]
        grimoire = self.grimoire(''.join(map(weave, names + ['نور'])), title=names[3])
        for kind in PAGED:
            pdf = self.pdf(grimoire, kind)
            for name in names:
                self.assertIn(squeezed(name), squeezed(pdf.text))
            self.assertLessEqual(set('نور'), set(squeezed(pdf.text)))
            self.assertLessEqual(set(names), {item.text for item in pdf.structure().iter('item')})
            fonts = run('pdffonts', pdf.path).decode().splitlines()[2:]
            self.assertEqual({font.split()[-5] for font in fonts}, {'yes'})
            self.assertRegex(' '.join(fonts), 'CJK')
            self.assertRegex(' '.join(fonts), 'Arabic')
            self.assertEqual(run('pdfimages', '-list', pdf.path).splitlines()[2:], [])

    def test_a_large_deck_is_lean(self):
        few, many = (self.pdf(self.grimoire(deck(count)), 'cards', name=f'{count}.pdf') for count in (9, 108))
        self.assertEqual(many.text.count('Spell'), 108)
        self.assertLess(many.path.stat().st_size / 108, min(few.path.stat().st_size / 9 / 2, 30_000))

    def test_a_table_breaks_no_word(self):
        words = self.pdf(starter('one-power'), 'sheets', '--weave', 'Fireball').words(1)
        self.assertIn('overchannel', [word[0].lower() for word in words])

    def test_a_decimal_comma_changes_nothing_but_numbers(self):
        for name in 'de_DE', 'en_US':
            run('localedef', '-i', name, '-f', 'UTF-8', self.folder / f'{name}.UTF-8')
        grimoire = self.grimoire(weave('Long', ' '.join(WORDS), 'Hidden', strength=2))
        german = {'LOCPATH': str(self.folder), 'LC_ALL': 'de_DE.UTF-8', 'LANGUAGE': 'en'}
        for kind in PAGED:
            plain = self.pdf(grimoire, kind, '--player', name='plain.pdf')
            comma = self.pdf(grimoire, kind, '--player', env=german)
            self.assertEqual((comma.size, comma.n_pages), (PAPERS['a4'], plain.n_pages))
            self.assertEqual(squeezed(comma.text).replace(',', '.'), squeezed(plain.text).replace(',', '.'))
            self.assertEqual(len(list(comma.structure().iter('a'))), len(list(plain.structure().iter('a'))))
        note = self.export(grimoire, 'markdown', env=german) / 'Long.md'
        self.assertRegex(note.read_text('utf-8'), r'\nsuccess: 0\.\d+\n')
        self.assertEqual(self.pdf(grimoire, 'cards', env={**german, 'LC_ALL': 'en_US.UTF-8'}).size, PAPERS['letter'])


class Booklet(ExportTest):
    def test_contents_and_bookmarks_lead_to_their_pages(self):
        pdf = self.pdf(self.grimoire('<caster name="Ada" player="true"/>' + deck(9)), 'booklet', '--paper', 'letter')
        self.assertEqual(pdf.size, PAPERS['letter'])
        structure = pdf.structure()
        bookmarks = {item.text: int(item.get('page')) for item in structure.iter('item')}
        self.assertEqual(list(bookmarks), ['Contents', 'The Weaves', *(f'Spell{n:02}' for n in range(9)),
                                           'The Casters', 'Ada', 'Reading a Plait', 'The Rules in Brief'])
        for title, page in bookmarks.items():
            self.assert_has(pdf.pages[page - 1], title)
        del bookmarks['Contents']
        for title, page in bookmarks.items():
            self.assert_has(pdf.pages[1], f'{title} {page}')
        links = [int(link.get('href').split('#')[1]) for link in structure.findall('page')[1].iter('a')]
        self.assertEqual([page for page, _ in groupby(links)], sorted(set(bookmarks.values())))


unittest.main(verbosity=2)
