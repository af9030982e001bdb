"""The web page, in a real browser."""

import re
import unittest

from selenium.webdriver import Keys

from browser import Browser
from exports import SYSTEMS, ExportTest, starter, weave

TABLED = """A **bold** claim, and %s.

| Level | Effect | Duration | Saving throw | Components | Range | Area | Notes |
|---|---|---|---|---|---|---|---|
| First | Extraordinarily unpleasant | Instantaneous | Constitution | Verbal | Touch | Sphere | None |
""" % ('w' * 150)

# Whatever reaches past the screen or past its card, whether it would scroll or be cut off.
OVERFLOWING = """
    document.querySelectorAll('details').forEach(each => each.open = true);
    document.querySelectorAll('.page, .pairing').forEach(each => each.hidden = false);
    return [...document.querySelectorAll('html, .weave, .pairing, .chapter > section, nav, .gauges')]
        .filter(each => each.scrollWidth > each.clientWidth).map(each => each.textContent.slice(0, 60));"""


class Phone(ExportTest):
    @classmethod
    def setUpClass(cls):
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)

    def tearDown(self):
        self.browser.run('localStorage.clear()')
        self.assertEqual(self.browser.complaints(), [])

    def open(self, grimoire, *options, **how):
        self.page = self.export(grimoire, 'html', *options, name='out.html')
        self.browser.open(self.page, **how)

    def packet(self, system, caster, *options):
        folder = self.export(starter(system), 'html', '--packets', '--caster', caster, *options, name=system)
        self.page = folder / f'{caster}.html'
        self.browser.open(self.page)

    def names(self):
        return self.browser.texts('.name > .words')

    def set_gauge(self, field, value):
        """By its slider, and the last step by its button."""
        gauge = f'.gauge[data-field={field}]'
        self.browser.shown(f'{gauge} input')[0].send_keys(Keys.HOME + Keys.RIGHT * (value - 1))
        self.browser.tap(f'{gauge} button', '+')
        self.assertEqual(self.browser.texts(f'{gauge} output')[0].split()[0], str(value))

    def assert_odds_are(self, grimoire, *options):
        rows = self.browser.run("""return [...document.querySelectorAll('#list > .weave')].map(weave =>
            ['.name > .words', '.chance', '.roll'].map(part => weave.querySelector(part).textContent))""")
        readings = self.odds(grimoire, *options, *(word for row in rows for word in ('--weave', row[0])))
        self.assertGreater(len(rows), 0)
        for (name, chance, roll), reading in zip(rows, readings, strict=True):
            if reading['blockers']:
                self.assertEqual((chance, roll), ('—', ' · '.join(each['message'] for each in reading['blockers'])))
            else:
                shown = float(re.search(r'[\d.]+', chance)[0])
                self.assertAlmostEqual(shown, 100 * reading['success'], delta=0.051 + 0.05 * (' ' in chance), msg=name)
        return rows

    def alone(self, system):
        """The starter without its scenes, as a packet's figures are for a caster alone."""
        text = starter(system).read_text('utf-8')
        text = re.sub(r'(?s)<scene\b[^>]*?/>|<scene\b.*?</scene>| scene="[^"]*"', '', text)
        (self.folder / 'alone.heddle').write_text(text, 'utf-8')
        return self.folder / 'alone.heddle'

    def test_rolls_and_odds_follow_the_pool_as_the_command_line_has_them(self):
        self.packet('one-power', 'Alanna')
        fireballs = []
        for pool in 10, 5, 2:
            self.set_gauge('pool', pool)
            rows = self.assert_odds_are(self.alone('one-power'), '--caster', 'Alanna', '--set', f'caster.pool={pool}')
            fireballs += [row[1:] for row in rows if row[0] == 'Fireball']
        self.assertEqual([len(set(column)) for column in zip(*fireballs)], [3, 3])
        self.browser.tap('.weave summary')
        self.assertEqual(self.browser.texts('.stats dd')[-1], fireballs[-1][0])
        self.assertEqual(self.browser.texts('.changes'), ['But now: Pool 2 / 10.'])

    def test_and_in_the_other_systems_two_gauges_at_once_included(self):
        for system, caster, values in [
                ('hero', 'Linnet', {'end': 2}), ('realms', 'Kestrel', {'aura': 5, 'fp_left': 3}),
                ('colour-form', 'Eadgyth', {'wp': 1}),
                ('true-source', 'Ysolde', {'negative_levels': 2, 'exhaustion': 3})]:
            with self.subTest(system):
                self.packet(system, caster, '--numbers', 'show')
                before = self.browser.texts('.roll, .chance')
                for field, value in values.items():
                    self.set_gauge(field, value)
                settings = [word for field, value in values.items() for word in ('--set', f'caster.{field}={value}')]
                self.assert_odds_are(self.alone(system), '--caster', caster, *settings)
                self.assertNotEqual(self.browser.texts('.roll, .chance'), before)

    def test_each_casters_gauges_are_their_own_and_are_remembered(self):
        grimoire = self.grimoire('<caster name="Ada" player="true"><knows weave="Spark"/><knows weave="Hers"/></caster>'
                                 '<caster name="Ben" player="true" form="1"><knows weave="Spark"/></caster>'
                                 + weave('Hers') + weave('Spark', strength=2))
        self.open(grimoire)
        full = self.browser.texts('output')
        self.set_gauge('pool', 2)
        self.browser.run('arguments[0].selectedIndex = 1; arguments[0].dispatchEvent(new Event("change"))',
                         self.browser.shown('#caster')[0])
        self.assertEqual((self.names(), self.browser.texts('output')), (['Spark', 'Hers'], full))
        self.set_gauge('pool', 3)
        self.browser.open(self.page)
        self.assert_odds_are(grimoire, '--caster', 'Ben', '--set', 'caster.pool=3')
        self.assertEqual(self.browser.texts('.whose'), ['Ada'])
        self.browser.tap('.reset')
        self.browser.open(self.page)
        self.assertEqual(self.browser.texts('output'), full)

    def test_a_grimoire_with_no_caster_has_gauges_too(self):
        self.open(self.grimoire(weave('Spark', strength=3)))
        self.set_gauge('pool', 2)
        self.assert_odds_are(self.folder / 'test.heddle', '--set', 'caster.pool=2')

    def test_search_ignores_case_and_accents(self):
        self.open(self.grimoire(weave('Éclair') + weave('Gust', 'A cold wind.')))
        search = self.browser.shown('#search')[0]
        for words, found in ('ecl', ['Éclair']), ('WIND gust', ['Gust']), ('fire', ['Éclair', 'Gust']), ('zz', []):
            search.clear()
            search.send_keys(words)
            self.assertEqual((self.names(), bool(self.browser.shown('#none'))), (found, not found))

    def test_two_elements_say_what_they_do_and_lead_to_their_weaves(self):
        self.packet('one-power', 'Alanna')
        self.browser.tap('nav a', 'Elements')
        for element, name in ('Water', 'Water'), ('Fire', 'Fire and Water'), ('Air', 'Air and Fire'):
            self.browser.tap('.choices button', element)
            self.assertEqual(self.browser.texts('.pairing .name'), [name])
        self.assertIn('Fire only has to burn', self.browser.texts('.pairing')[0])
        self.browser.tap('.links a', 'Fireball')
        self.assertEqual(self.browser.texts('.weave[open] .name > .words'), ['Fireball'])

        self.packet('colour-form', 'Eadgyth')
        self.browser.tap('nav a', 'Elements')
        for choice in 'Red', 'Arrow', 'Black':
            self.browser.tap('.choices button', choice)
        self.assertEqual(self.browser.texts('.pairing .name'), ['Black Arrow'])

    def test_it_reads_without_scripts(self):
        self.open(starter('one-power'), '--weave', 'Fireball', scripts=False)
        self.assert_odds_are(starter('one-power'))
        self.assertEqual(self.browser.shown('input, button, select'), [])
        self.assertEqual(len(self.browser.shown('.page')), 4)
        self.browser.tap('.weave summary')
        self.browser.tap('.more summary')
        self.assertIn('As the caster tires', ' '.join(self.browser.texts('h3')))

    def test_nothing_is_wider_than_a_phone(self):
        awkward = self.grimoire(f'<caster name="{"N" * 90}" player="true"/><caster name="Ben" player="true"/>'
                                + weave('W' * 200, TABLED, TABLED), title='T' * 120)
        for grimoire in [*map(starter, SYSTEMS), awkward]:
            with self.subTest(grimoire.name):
                self.open(grimoire, '--gm')
                for scripts in True, False:
                    self.browser.open(self.page, scripts=scripts)
                    self.assertEqual(self.browser.run('return document.documentElement.scrollWidth'), 360)
                    self.assertEqual(self.browser.run(OVERFLOWING), [])

    def test_hidden_numbers_are_not_in_the_page_even_unseen(self):
        self.open(self.grimoire('<caster name="Ada" player="true"/>' + weave('Spark', strength=3)), '--numbers', 'hide')
        before = self.browser.texts('.roll, .chance')
        for _ in range(4):
            self.browser.tap('.gauge button', '−')
        self.assertNotEqual(self.browser.texts('.roll, .chance'), before)
        text = self.browser.run("""return [document.querySelector('main'),
            ...[...document.querySelectorAll('template')].map(each => each.content)].map(each => each.textContent)""")
        self.assertNotRegex(' '.join(text), r'\d')


unittest.main(verbosity=2)
