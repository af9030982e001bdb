"""What a handout says, and what it keeps from players."""

import re
import unittest
from xml.etree import ElementTree

from exports import PAGED, SYSTEMS, ExportTest, kinds, squeezed, starter, weave

PICTURES = ['png', 'svg']

# The marker is in every private place. What is Ada's alone, or Ben's, has a marker of its own.
PLOT = """<!-- Zzcomment --><house-rule id="talent_from" value="5" why="Zzwhy"/>
<caster name="Ada" player="true" form="6" note="Zznote"><!-- Zzcomment --><description>Adanotes</description>
  <knows weave="Spark"/><knows weave="Ring"/><knows weave="Zzmarked"/></caster>
<caster name="Ben" player="true" form="1"><description>Bennotes</description><knows weave="Spark"/></caster>
<caster name="Zzvillain"><description>Zznotes</description><knows weave="Zztheirs"/><knows weave="Ring"/></caster>
<caster name="Zzhelper"/><scene caster="Zzvillain"/>
<scene name="Zzambush" caster="Zzvillain" opponent="Zzvillain"><ally caster="Zzhelper"/>
  <held name="Zzheld" level="1"/><held weave="Zzmarked"/><held weave="Zztheirs"/></scene>
<weave name="Spark" note="Zznote"><thread element="fire" strength="2" note="Zznote"><!-- Zzcomment --></thread>
  <detail label="Range" note="Zznote">Near</detail><plot>Zzplot</plot>
  <description>Open to all.<!-- Zzcomment --></description><secret>Zzsecret</secret><tag>zztag</tag></weave>
<weave name="Ring" scene="Zzambush" opposed="true"><thread element="fire"/></weave>
<weave name="Unlearnt"><thread element="fire"/></weave>
<weave name="Zzmarked"><thread element="fire"/><description>Zzwords</description><gm-only/></weave>
<weave name="Zztheirs"><thread element="fire"/><description>Zzwords</description></weave>
<handout name="Zzset"><include weave="Spark"/><include weave="Zzmarked"/></handout>"""
# Just their beginnings, in case one is cut short. Any letters would also match a font subset's random tag.
MARKERS = '|'.join(re.findall('zz[a-z]{3}', PLOT.lower()))


class Secrets(ExportTest):
    def goes_with(self, kind, *options):
        self.export(self.grimoire(''), kind, *options, status=None)
        return 'does not go with' not in self.stderr

    def test_the_gm_has_everything(self):
        for kind in set(kinds()) - {*PICTURES, 'card-images', 'play-sheet'}:
            text = self.everything(self.grimoire(PLOT), kind, '--gm')
            for part in 'Zzsecret', 'Zzmarked', 'Zztheirs':
                self.assert_has(text, part)

    def test_no_output_for_players_has_the_marker(self):
        no_players = PLOT.replace('player="true"', '').replace('Zztheirs', 'Theirs')
        no_players = no_players.replace('Zzwords</description></weave>', '</description></weave>')
        editions = [(PLOT, []), (PLOT, ['--player']), (PLOT, ['--packets']), (PLOT, ['--handout', 'Zzset']),
                    (PLOT, ['--numbers', 'hide']), (no_players, [])]
        for kind in kinds():
            for body, options in [(PLOT, ['--weave', 'Spark'])] if kind in PICTURES else editions:
                if options == ['--packets'] and not self.goes_with(kind, *options):
                    continue
                with self.subTest(kind=kind, options=options, players=body is PLOT):
                    text = self.everything(self.grimoire(body), kind, *options)
                    self.assertTrue(kind in PICTURES or 'Spark' in text)
                    self.assertNotRegex(squeezed(text).lower(), MARKERS)
                    if options != ['--packets']:
                        self.assertNotRegex(squeezed(text), 'Adanotes|Bennotes')

    def test_a_players_notes_are_in_their_own_packet_alone(self):
        for kind in 'booklet', 'html', 'markdown':
            text = self.everything(self.grimoire(PLOT), kind, '--packets', '--caster', 'Ada')
            self.assert_has(text, 'Adanotes')
            self.assert_lacks(text, 'Bennotes')

    def test_what_is_left_out_is_counted_unless_it_is_picked(self):
        grimoire = self.grimoire(PLOT)
        self.assert_has(self.pdf(grimoire, 'cards').text, 'Unlearnt')
        self.assertEqual(self.stderr.splitlines()[-1], '2 weaves left out as the GM’s')
        text = self.pdf(grimoire, 'cards', '--weave', 'Zzmarked', '--weave', 'Zztheirs', '--weave', 'Spark').text
        self.assertEqual((text.count('Zzwords'), 'Zzsecret' in text, 'left out' in self.stderr), (2, False, False))
        self.export(self.grimoire('<weave name="Doom"><gm-only/></weave>'), 'cards', name='none', status=1)
        self.assertIn('Pick by name', self.stderr)

    def test_the_gms_edition_says_so_on_every_page_card_and_note(self):
        grimoire = self.grimoire(weave('Long', 'word ' * 900) + weave('Short'))
        for kind in 'sheets', 'booklet':
            for page in self.pdf(grimoire, kind, '--gm').pages:
                self.assert_has(page, 'GM’s edition')
            self.assert_lacks(self.pdf(grimoire, kind).text, 'GM’s edition')
        cards = squeezed(self.pdf(grimoire, 'cards', '--gm', '--backs').text).lower()
        self.assertEqual(cards.count('gm’sedition'), cards.count('long') + cards.count('short'))
        for note in self.export(grimoire, 'markdown', '--gm').glob('*.md'):
            self.assertIn('GM’s edition', note.read_text('utf-8'))

    def test_a_saved_set_keeps_its_edition(self):
        for version, attributes, options, is_gms in [
                (1, '', [], True), (1, 'player="true"', [], False), (1, '', ['--player'], False), (2, '', [], False),
                (2, 'player="false"', [], True), (2, 'packets="true"', ['--gm'], True)]:
            with self.subTest(version=version, attributes=attributes, options=options):
                body = f'<handout name="Set" {attributes}><include weave="Spark"/></handout>'
                body += weave('Spark', '', 'Zzsecret')
                pdf = self.pdf(self.grimoire(body, version=version), 'cards', '--handout', 'Set', *options)
                self.assertEqual('Zzsecret' in pdf.text, is_gms)

    def test_a_packet_has_known_weaves_at_its_players_odds(self):
        grimoire = self.grimoire(PLOT)
        pdf = self.pdf(grimoire, 'cards', '--packets')
        self.assertEqual(pdf.n_pages, 2)
        self.assert_lacks(pdf.text, 'Unlearnt')
        self.assert_lacks(pdf.pages[1], 'Ring')
        self.assertEqual([(page.count('For Ada'), page.count('For Ben')) for page in pdf.pages], [(2, 0), (0, 1)])
        self.assertAlmostEqual(self.odds(grimoire, '--weave', 'Spark', '--caster', 'Ben')[0]['success'], 0.8)
        self.assert_has(pdf.pages[1], 'Success 80%')
        self.assert_lacks(pdf.pages[0], '80%')

    def test_a_player_without_a_packet_is_named(self):
        grimoire = self.grimoire(PLOT)
        self.export(grimoire, 'cards', '--packets')
        self.assertNotIn('No packet', self.stderr)
        self.export(grimoire, 'cards', '--packets', '--weave', 'Ring')
        self.assertIn('No packet for Ben, who knows none of these weaves', self.stderr)

    def test_no_packets_is_an_error(self):
        self.assertFalse(self.export(self.grimoire(weave('Spark')), 'cards', '--packets', status=1).exists())
        self.assertIn('No player character', self.stderr)


class Figures(ExportTest):
    def test_a_tired_caster_is_rested_and_alone(self):
        body = '<caster name="Ada" player="true" {}/>' + weave('Spark', attributes='area="2"')
        tired = body.format('pool="1"') + '<scene><held level="2"/></scene>'
        fresh = self.pdf(self.grimoire(body.format('')), 'sheets').text
        self.assertEqual(self.pdf(self.grimoire(tired), 'sheets').text, fresh)
        self.assert_has(fresh, 'For Ada, rested and alone.')

    def test_a_card_tells_only_what_changes_its_figures(self):
        grimoire = self.folder / 'rim.heddle'
        grimoire.write_text('<grimoire version="2" system="true-source"><caster name="Ada" player="true"/>'
                            '<weave name="Spark"><thread element="fire"/></weave>'
                            '<weave name="Spray"><thread element="water"/></weave>'
                            '<scene favoured="fire"/></grimoire>')
        self.assert_has(self.pdf(grimoire, 'cards', '--gm', '--weave', 'Spark').text, ': Fire).')
        self.assert_has(self.pdf(grimoire, 'cards', '--gm', '--weave', 'Spray').text, 'For Ada, rested and alone.')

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
                    pdf = self.pdf(starter(system), kind, '--gm', *options)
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

    def test_the_rules_in_brief_keep_whole_sentences_and_no_number(self):
        for system in SYSTEMS:
            with self.subTest(system):
                pdf = self.pdf(starter(system), 'booklet', *self.first_weaves(system)[1], '--numbers', 'hide')
                rules = pdf.pages[-1].split('Brief')[-1].split('keeps to the rulebook')[0]
                self.assertGreater(len(rules), 200)
                self.assertNotRegex(rules, r'\d|\b(two|three|half)\b|\.\.|\n\.')


unittest.main(verbosity=2)
