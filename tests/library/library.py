"""The library pane, in the real window."""

import re
import shutil
from xml.etree import ElementTree

from harness import SOURCE, WindowTest, clipboard, main, set_clipboard

CAMPAIGN = '''<caster name="Ann"><knows weave="Spark"/></caster><caster name="Ben" talents="healing"/>
<weave name="Spark"><thread element="fire"/><secret>Cursed</secret></weave><!-- a plot -->
<weave name="Éclair" area="2" talent="healing"><thread element="fire"/><thread element="air"/><tag>storm</tag></weave>
<weave name="&lt;b&gt;Gust &amp; Co" area="2"><thread element="air"/></weave>'''
GUST = '<b>Gust & Co'
ALL = ['Spark', 'Éclair', GUST]


def weaves_in(path):
    return {weave.get('name'): weave for weave in ElementTree.parse(path).findall('weave')}


class LibraryTest(WindowTest):
    def open(self, body=CAMPAIGN, **options):
        self.path = self.grimoire('one-power', body)
        self.app = self.start(self.path, **options)
        self.find_pane(self.app)
        return self.app

    def find_pane(self, window):
        self.pane = window.find(name='Search weaves').parent.parent
        self.list = self.pane.find('list', 'Weaves')

    def rows(self):
        return [row.name for row in self.list.children]

    def expect(self, names):
        self.app.wait_for(lambda: self.rows() == names, lambda: f'{names}, not {self.rows()}')

    def press(self, name):
        self.pane.find('push button', name).activate()

    def pick(self, name, choice):
        self.pane.find('combo box', name).choose(choice)

    def answer(self, title, button, text=None):
        dialog = self.app.window(title)
        if text is not None:
            dialog.find('text').set_text(text)
        dialog.find('push button', button).activate()
        self.app.wait_for(lambda: title not in [window.name for window in self.app.windows])

    def saved(self):
        self.app.window(re.compile('^•'))
        self.app.action('win.save')
        self.app.wait_for(lambda: not self.app.windows[0].name.startswith('•'))
        return weaves_in(self.path)


class Finding(LibraryTest):
    def test_search_filter_sort_and_group(self):
        self.open()
        self.expect(ALL)
        self.list.children[0].find('label', re.compile(r'^Power 2 · .*\d%'))
        search = self.pane.find(name='Search weaves')
        search.set_text('ECLAIR')
        self.expect(['Éclair'])
        self.pane.find('label', '1 of 3 weaves')
        search.set_text('cursed')
        self.press('Show All Weaves')
        self.expect(ALL)

        self.press('Filter and Sort')
        self.press('Only weaves with Air')
        self.expect(['Éclair', GUST])
        self.assertEqual(self.pane.unnamed_controls(), [])
        self.pick('Castable by', 'Ann')
        self.expect([GUST])
        self.press('Show All')
        self.expect(ALL)
        self.pick('Known by', 'Ann')
        self.expect(['Spark'])
        self.press('Show All')
        self.expect(ALL)
        self.pick('Sort by', 'Cost')
        self.expect(['Spark', GUST, 'Éclair'])
        self.pick('Group by', 'Tag')
        self.expect(['Éclair', 'Spark', GUST])
        self.list.children[0].find('label', 'storm')

    def test_a_large_grimoire_makes_few_rows(self):
        self.open(''.join(f'<weave name="Ward {i}"><thread element="air"/></weave>' for i in range(5000)))
        self.assertLess(self.list.accessible.childCount, 300)
        self.pane.find(name='Search weaves').set_text('4999')
        self.expect(['Ward 4999'])


class Changing(LibraryTest):
    def test_new_rename_duplicate_and_delete(self):
        app = self.open()
        self.press('New Weave')
        self.expect([*ALL, 'New Weave'])
        app.action('win.rename-weave')
        dialog = app.window('Rename Weave')
        dialog.find('text').set_text('Spark')
        dialog.find('label', 'Another weave has that name.')
        self.assertFalse(dialog.find('push button', 'Rename').has('sensitive'))
        self.answer('Rename Weave', 'Rename', '<i>"Ice" & 🔥')
        app.action('win.duplicate-weave')
        self.expect([*ALL, '<i>"Ice" & 🔥', '<i>"Ice" & 🔥 2'])

        app.windows[0].focus_window()
        self.list.children[2].click()
        holders = [self.pane]
        while holders[-1].role != 'frame':
            holders.append(holders[-1].parent)
        app.key('Delete')
        # A toast does not wait long enough for a search of the whole window on a busy machine.
        toast = app.wait_for(lambda: [child for holder in holders for child in holder.children
                                      if child.role == 'alert' or child.name == 'AdwToastWidget'])[0]
        app.move(toast, steps=1)
        self.expect(['Spark', 'Éclair', '<i>"Ice" & 🔥', '<i>"Ice" & 🔥 2'])
        toast.find('label', f'Deleted “{GUST}”')
        toast.find('push button', 'Undo').activate()
        self.expect([*ALL, '<i>"Ice" & 🔥', '<i>"Ice" & 🔥 2'])
        self.assertEqual(list(self.saved()), self.rows())

    def test_deleting_moves_to_the_next_row_listed(self):
        app = self.open('<weave name="Ward 1"/><weave name="Other"/><weave name="Ward 2"/><weave name="Ward 3"/>')
        app.key('ctrl+f')
        app.type('ward')
        self.expect(['Ward 1', 'Ward 2', 'Ward 3'])
        app.key('Return', 'Delete')
        self.expect(['Ward 2', 'Ward 3'])
        app.key('Delete')
        self.expect(['Ward 3'])
        self.assertEqual(list(self.saved()), ['Other', 'Ward 3'])

    def test_a_search_unselects_what_it_hides(self):
        app = self.open('<weave name="Other"/><weave name="Ward 1"/><weave name="Ward 2"/>')
        self.list.children[0].click()
        app.key('ctrl+a')
        self.pane.find('label', '3 selected')
        self.pane.find(name='Search weaves').set_text('ward')
        self.pane.find('label', '2 selected')
        self.press('Delete Weaves')
        self.assertEqual(list(self.saved()), ['Other'])

    def test_several_at_once(self):
        app = self.open()
        self.list.children[1].click()
        app.key('shift+Down')
        self.pane.find('label', '2 selected')
        self.press('Tag Weaves')
        self.answer('Tag 2 Weaves', 'Add', 'R&D')
        app.action('win.teach-weaves')
        self.answer('Teach 2 Weaves', 'Teach')
        tags = [[tag.text for tag in weave.findall('tag')] for weave in self.saved().values()]
        self.assertEqual(tags, [[], ['storm', 'R&D'], ['R&D']])
        self.assertEqual(self.path.read_text().count('<knows'), 3)

        app.action('win.export-weaves')
        app.choose_file('Export Weaves', self.folder / 'two.heddle')
        app.wait_for((self.folder / 'two.heddle').exists)
        self.assertEqual(list(weaves_in(self.folder / 'two.heddle')), ALL[1:])
        self.press('Delete Weaves')
        self.expect(['Spark'])
        app.action('win.delete-weave')
        self.press('Start a Weave')
        self.expect(['New Weave'])


class Moving(LibraryTest):
    def test_copy_between_windows(self):
        app = self.open()
        other = self.grimoire('one-power', '<weave name="Spark"/>', 'other.heddle')
        app.action('win.copy-weaves')
        app.action('app.open')
        app.choose_file(re.compile('^Open'), other)
        self.find_pane(app.window(re.compile('^other')))
        app.key('ctrl+v')
        self.expect(['Spark', 'Spark 2'])

    def test_secrets_are_copied_for_heddle_alone(self):
        app = self.open('<weave name="Spark" note="Zz"><!-- Zz --><secret>Zzsecret</secret><tag>zz</tag></weave>'
                        '<weave name="Zzdoom"><gm-only/></weave>')
        self.list.children[0].click()
        app.key('ctrl+a')
        app.action('win.copy-weaves')
        text = app.wait_for(lambda: '<weave' in clipboard() and clipboard())
        self.assertIn('Spark', text)
        self.assertNotIn('zz', text.lower())
        app.action('win.paste-weaves')
        self.answer('Import 2 Weaves?', 'Import')
        self.expect(['Spark', 'Zzdoom', 'Spark 2', 'Zzdoom 2'])
        app.action('win.save')
        app.wait_for(lambda: self.path.read_text('utf-8').count('Zzsecret') == 2)

    def test_a_weave_is_marked_gm_only(self):
        app = self.open()
        app.action('win.gm-only')
        self.list.children[0].find('label', 'GM')
        app.action('win.save')
        app.wait_for(lambda: weaves_in(self.path)['Spark'].find('gm-only') is not None)
        app.action('win.undo')
        self.list.wait_gone('label', 'GM')

    def test_import_and_players_copy(self):
        app = self.open()
        other = self.grimoire('one-power', '<house-rule id="talent_from" value="6"/>'
                              '<weave name="Spark" area="5"/><weave name="Fog"/>', 'other.heddle')
        app.action('win.import-weaves')
        app.choose_file('Import Weaves', other)
        dialog = app.window('Import 2 Weaves?')
        dialog.find('label', re.compile('• Spark$'))
        dialog.find('label', re.compile('6 there, 4 here'))
        keep_both, replace = (dialog.find(re.compile('radio button|check box'), re.compile(name))
                              for name in ('^Keep both', '^Replace mine'))
        app.tab_to(keep_both)
        app.key('Down')
        app.wait_for(lambda: replace.has('checked'))
        self.answer('Import 2 Weaves?', 'Import')
        self.expect([*ALL, 'Fog'])
        self.assertEqual(self.saved()['Spark'].get('area'), '5')

        app.action('win.undo')
        copy = self.folder / 'Ann’s copy.heddle'
        app.action('win.save-players-copy')
        app.window('Save Player’s Copy').find('push button', 'Save…').activate()
        app.choose_file('Save a Copy for Ann', copy)
        app.wait_for(copy.exists)
        self.assertEqual(list(weaves_in(copy)), ['Spark'])
        self.assertNotRegex(copy.read_text(), 'Cursed|plot|Ben')

    def test_a_mistake_in_what_is_pasted_is_shown(self):
        app = self.open()
        set_clipboard('<weave name="Fog" shaep="3"/>')
        app.action('win.paste-weaves')
        app.window('Import 1 Weave?').find('label', re.compile('the nearest is “shape”'))
        self.answer('Import 1 Weave?', 'Import')
        self.expect([*ALL, 'Fog'])

    def test_a_copy_takes_the_suffix_and_ones_own_rulebook(self):
        for name in 'bells.xml', 'bells.heddle':
            shutil.copy(SOURCE / 'tests/grimoire/version-1' / name, self.folder)
        app = self.start(self.folder / 'bells.heddle')
        app.action('win.export-weaves')
        app.choose_file('Export Weaves', self.home / 'gift')
        app.wait_for((self.home / 'gift.heddle').exists)
        self.assertIn('Alarm', self.cli('odds', self.home / 'gift.heddle'))


main()
