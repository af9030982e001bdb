"""What a handout says, and what it keeps from players."""

import re
import unittest
from xml.etree import ElementTree

from exports import PAGED, SYSTEMS, ExportTest, starter, weave

KINDS = PAGED + ['html', 'markdown']

PLOT = ('<caster name="Ada" player="true" form="6"><knows weave="Spark"/><knows weave="Ring"/></caster>'
        '<caster name="Ben" player="true" form="1"><knows weave="Spark"/></caster>'
        '<caster name="Zzvillain"><description>Zznotes</description></caster><caster name="Zzhelper"/>'
        '<!-- Zzcomment --><scene caster="Zzvillain"/>'
        '<scene name="Zzambush" caster="Zzvillain" opponent="Zzvillain"><ally caster="Zzhelper"/>'
        '<held name="Zzheld" level="1"/></scene>'
        + weave('Spark', 'Open to all.', 'Zzsecret', strength=2).replace('</weave>', '<tag>zztag</tag></weave>')
        + weave('Ring', attributes='scene="Zzambush" opposed="true"') + weave('Unlearnt'))


class Secrets(ExportTest):
    def test_the_gm_has_everything(self):
        for kind in KINDS:
            text = self.everything(self.grimoire(PLOT), kind)
            for part in 'Zzsecret', 'Zzambush', 'Zzvillain':
                self.assert_has(text, part)

    def test_players_have_none_of_it(self):
        no_players = PLOT.replace('player="true"', '')
        for kind in KINDS:
            for edition, body in ('--player', PLOT), ('--packets', PLOT), ('--player', no_players):
                with self.subTest(kind=kind, edition=edition):
                    text = self.everything(self.grimoire(body), kind, edition)
                    self.assert_has(text, 'Open to all.')
                    self.assert_lacks(text, 'zz')

    def test_a_packet_has_known_weaves_at_its_players_odds(self):
        grimoire = self.grimoire(PLOT)
        pdf = self.pdf(grimoire, 'cards', '--packets')
        self.assertEqual(pdf.n_pages, 2)
        self.assert_lacks(pdf.text, 'Unlearnt')
        self.assert_lacks(pdf.pages[1], 'Ring')
        self.assertEqual([(page.count('For Ada'), page.count('For Ben')) for page in pdf.pages], [(2, 0), (0, 1)])
        self.assertEqual(self.odds(grimoire, '--weave', 'Spark', '--caster', 'Ben')[0]['success'], 0.8)
        self.assert_has(pdf.pages[1], 'Success 80%')
        self.assert_lacks(pdf.pages[0], '80%')

    def test_no_packets_is_an_error(self):
        self.assertFalse(self.export(self.grimoire(weave('Spark')), 'cards', '--packets', status=1).exists())
        self.assertIn('No player character', self.stderr)


class Figures(ExportTest):
    def test_a_tired_caster_is_rested_and_alone(self):
        body = '<caster name="Ada" {}/>' + weave('Spark', attributes='area="2"')
        tired = body.format('pool="1"') + '<scene><held level="2"/></scene>'
        fresh = self.pdf(self.grimoire(body.format('')), 'sheets').text
        self.assertEqual(self.pdf(self.grimoire(tired), 'sheets').text, fresh)
        self.assert_has(fresh, 'For Ada, rested and alone.')

    def test_the_table_of_odds_is_what_odds_says(self):
        grimoire = starter('one-power')
        note = (self.export(grimoire, 'markdown', '--weave', 'Fireball') / 'Fireball.md').read_text('utf-8')
        rows = re.findall(r'^\| (\d+)\S* \|.* ([\d.]+)% \| ([\d.]+) \|$', note.split('As the caster tires')[1], re.M)
        self.assertGreater(len(rows), 4)
        for pool, success, drain in rows:
            reading = self.odds(grimoire, '--weave', 'Fireball', '--set', f'caster.pool={pool}')[0]
            self.assertAlmostEqual(float(success), 100 * reading['success'], delta=0.051)
            self.assertAlmostEqual(float(drain), reading['drain']['mean'], delta=0.051)

    def test_the_dagger_and_its_note_go_together(self):
        grimoire = self.grimoire('<house-rule id="overchannel_lends" value="false"/><caster name="Ada" power="1"/>'
                                 + weave('Spark', strength=2))
        self.assertNotIn('†', self.pdf(grimoire, 'cards').text)
        sheet = self.pdf(grimoire, 'sheets').text
        self.assert_has(sheet, '†By house rule.')
        self.assertGreater(sheet.count('†'), 1)
        self.assert_has(self.pdf(grimoire, 'booklet').pages[-1], 'where the rulebook has')


class Systems(ExportTest):
    def first_weaves(self, system):
        weaves = ElementTree.parse(starter(system)).findall('weave')[:3]
        return weaves, [word for each in weaves for word in ('--weave', each.get('name'))]

    def test_every_layout_has_the_figures_of_odds(self):
        for system in SYSTEMS:
            weaves, options = self.first_weaves(system)
            success = self.odds(starter(system), *options)[0]['success']
            for kind in PAGED:
                with self.subTest(system=system, kind=kind):
                    pdf = self.pdf(starter(system), kind, *options)
                    self.assertEqual(self.stderr, '')
                    self.assert_has(pdf.text, f'{round(100 * success, 1):g}%')
                    for each in weaves:
                        self.assert_has(pdf.text, each.findtext('description'))
                    if kind == 'sheets':
                        self.assertEqual(pdf.n_pages, 3)
                        self.assertRegex(pdf.pages[0].lower(), 'as the caster tires|by skill')
                    if kind == 'booklet':
                        self.assert_has(pdf.pages[-2], 'Reading a Plait')
                        self.assert_has(pdf.pages[-1], 'House rules')

    def test_hidden_numbers_are_words(self):
        for system in SYSTEMS:
            options = self.first_weaves(system)[1] + ([] if system == 'true-source' else ['--numbers', 'hide'])
            for kind in 'booklet', 'markdown':
                with self.subTest(system=system, kind=kind):
                    text = self.everything(starter(system), kind, '--player', *options)
                    self.assertNotRegex(text, r'\d%(?![\dA-F]{2})|success: |cost: ')
                    self.assertRegex(text, 'Likely|Almost sure')


unittest.main(verbosity=2)
