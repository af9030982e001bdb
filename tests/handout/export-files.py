"""What an export may do to the files that are already there."""

import os
import resource
import shutil
import unittest

from exports import SOURCE, SYSTEMS, ExportTest, kinds, run, starter, weave

PARTY = ('<caster name="Ada" player="true"><description>Adanotes</description><knows weave="Spark"/></caster>'
         '<caster name="Villain"><knows weave="Doom"/></caster>' + weave('Spark', 'Old', 'Zzsecret') + weave('Doom')
         + weave('Flare', '', 'Zzsecret'))


class FilesTest(ExportTest):
    def files(self):
        return {path: path.is_file() and path.read_bytes() for path in self.folder.rglob('*')}

    def assert_refused(self, *arguments, status=1, **options):
        before = self.files()
        self.export(*arguments, status=status, **options)
        self.assertEqual(self.files(), before)


class Folders(FilesTest):
    def setUp(self):
        super().setUp()
        self.party = self.grimoire(PARTY)
        self.notes = self.folder / 'out-markdown'

    def names(self):
        return {str(path.relative_to(self.notes)) for path in self.notes.rglob('*') if path.suffix != '.png'} - {
            '.heddle-export'}

    def assert_nowhere(self, word):
        for path, data in self.files().items():
            if self.notes in path.parents:
                self.assertNotIn(word.encode(), path.name.encode() + (data or b''))

    def test_its_own_notes_are_replaced_and_others_left_alone(self):
        self.export(self.party, 'markdown')
        (self.notes / 'Mine.md').write_text('Mine')
        self.export(self.grimoire(PARTY.replace('Old', 'New')), 'markdown')
        self.assertEqual(self.names(), {'Mine.md', 'Spark.md', 'Flare.md', 'Test.md'})
        self.assertIn('New', (self.notes / 'Spark.md').read_text('utf-8'))

    def test_the_users_note_or_an_edited_one_stops_everything(self):
        self.export(self.party, 'markdown', '--weave', 'Flare')
        (self.notes / 'Spark.md').write_text('Mine')
        with (self.notes / 'Flare.md').open('a') as note:
            note.write('My addition')
        self.assert_refused(self.party, 'markdown')
        self.assertRegex(self.stderr, r'\n  Spark\.md\n  Flare\.md\n.*--replace')
        self.export(self.party, 'markdown', '--replace')
        self.assert_nowhere('Mine')

    def test_a_players_edition_clears_away_the_gms(self):
        self.export(self.party, 'markdown', '--gm')
        self.export(self.party, 'markdown', '--weave', 'Spark')
        self.assertEqual(self.names(), {'Spark.md', 'Test.md'})
        self.assert_nowhere('Zzsecret')
        self.assert_nowhere('Doom')

    def test_an_edited_note_with_a_secret_is_neither_lost_nor_left(self):
        self.export(self.party, 'markdown', '--gm')
        (self.notes / 'Doom.md').write_text('Edited')
        self.assert_refused(self.party, 'markdown')
        self.export(self.party, 'markdown', '--replace')
        self.assert_nowhere('Doom')

    def test_earlier_notes_stay_while_the_edition_allows_them(self):
        self.export(self.party, 'markdown', '--weave', 'Flare')
        self.export(self.party, 'markdown', '--weave', 'Spark')
        self.export(self.grimoire(weave('Other'), title='Second'), 'markdown')
        self.assertEqual(self.names(), {'Flare.md', 'Spark.md', 'Test.md', 'Other.md', 'Second.md'})
        self.export(self.grimoire(PARTY.replace('"Flare" >', '"Flare"><gm-only/>')), 'markdown')
        self.assertEqual(self.names(), {'Spark.md', 'Test.md', 'Other.md', 'Second.md'})
        self.export(self.party, 'markdown', '--numbers', 'hide')
        self.assertEqual(self.names(), {'Spark.md', 'Test.md'})

    def test_an_edition_for_all_clears_away_the_packets(self):
        self.export(self.party, 'markdown', '--packets')
        self.assertEqual(self.names(), {'Ada', 'Ada/Spark.md', 'Ada/Test.md'})
        self.export(self.party, 'markdown')
        self.assertEqual(self.names(), {'Spark.md', 'Flare.md', 'Test.md'})

    def test_notes_from_the_first_release_are_recognised(self):
        shutil.copytree(SOURCE / 'tests/handout/first-release', self.notes)
        (self.notes / 'Gone.png').write_text('A picture')
        (self.notes / 'Mine.md').write_text('---\nname: "Mine"\nsystem: "one-power"\n---\n\n# Mine\n')
        self.assert_refused(self.party, 'markdown')
        self.assertEqual(sorted(self.stderr.split()).count('Gone.md'), 1)
        self.export(self.party, 'markdown', '--replace')
        self.assertEqual(self.names(), {'Mine.md', 'Spark.md', 'Flare.md', 'Test.md'})
        self.assert_nowhere('Gone')

    def test_a_damaged_list_reaches_nothing_outside_the_folder(self):
        self.notes.mkdir()
        (self.folder / 'outside.md').write_text('Mine')
        (self.notes / 'link').symlink_to(self.folder)
        (self.notes / '.heddle-export').write_text('[../outside.md]\nsha256=\n[link/outside.md]\nsha256=\n')
        self.export(self.party, 'markdown', '--replace')
        self.assertTrue((self.folder / 'outside.md').exists())


class OwnFiles(FilesTest):
    def test_no_export_replaces_the_grimoire_or_its_rulebook(self):
        for name in 'bells.xml', 'bells.heddle':
            shutil.copy(SOURCE / 'tests/grimoire/version-1' / name, self.folder)
        grimoire = (self.folder / 'bells.heddle').rename(self.folder / 'mine.xml')
        (self.folder / 'soft').symlink_to('mine.xml')
        os.link(self.folder / 'bells.xml', self.folder / 'hard')
        name = self.odds(grimoire)[0]['weave']
        for kind in kinds():
            for target in 'mine.xml', 'soft', 'bells.xml', 'hard':
                self.assert_refused(grimoire, kind, '--weave', name, name=target, status=2)
                self.assertIn('would destroy', self.stderr)

    def test_nor_with_a_slash_nor_inside_a_folder(self):
        grimoire = self.grimoire(weave('Spark'))
        self.assert_refused(grimoire, 'html', '-o', f'{grimoire}/', status=2)
        self.assert_refused(grimoire.rename(self.folder / 'Spark.md'), 'markdown', '--replace', name='.', status=2)


class Pictures(FilesTest):
    @unittest.skipIf('TSAN_OPTIONS' in os.environ, 'ThreadSanitizer cannot start in so little memory')
    def test_a_png_too_large_for_the_memory_keeps_the_old_file(self):
        grimoire = self.grimoire(weave('Spark'))
        self.export(grimoire, 'png', '--size', '64')
        limit = 200 << 20
        self.assert_refused(grimoire, 'png', '--size', '8192',
                            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (limit, limit)))
        self.assertIn('memory', self.stderr)

    def test_an_svg_holds_no_bitmap(self):
        for system in SYSTEMS:
            for theme in 'dark', 'paper', 'transparent':
                name = self.odds(starter(system))[0]['weave']
                path = self.export(starter(system), 'svg', '--weave', name, '--theme', theme)
                self.assertNotIn('<image', path.read_text('utf-8'))
                run('xmllint', '--noout', path)


unittest.main(verbosity=2)
