"""Work is never lost: crashes, failed saves, changes from outside and damaged files."""

import hashlib
import re
import resource
import shutil
import signal
from pathlib import Path
from xml.etree import ElementTree

from harness import SOURCE, WindowTest, main, set_clipboard

SPARK = '<weave name="Spark"><thread element="fire"/></weave>'


def retitle(app, title):
    """An edit that depends on no view."""
    app.find(name='Change Title').click()
    app.find('text', 'Title').set_text(title)
    app.find('push button', 'Change').activate()
    return app.window(f'• {title}')


def press(where, name):
    where.find('push button', name).activate()


def paste(app, text):
    set_clipboard(text)
    app.key('ctrl+v')


class LifecycleTest(WindowTest):
    def drafts(self):
        return list(self.home.glob('data/heddle/drafts/*/draft.heddle'))

    def crash_after(self, app, title):
        retitle(app, title)
        app.wait_for(lambda: any(title in draft.read_text() for draft in self.drafts()), 'a draft')
        app.kill()


class Crashes(LifecycleTest):
    def test_changes_come_back_and_can_be_saved(self):
        path = self.grimoire('one-power', SPARK)
        before = path.read_bytes()
        self.crash_after(self.start(path), 'Kept')
        self.assertEqual(path.read_bytes(), before)

        app = self.start(path)
        notice = app.window('• Kept').find(name='Unsaved changes were recovered')
        press(notice, 'Save')
        app.window('Kept')
        self.assertEqual(len(app.windows), 1)
        self.assertIn('title="Kept"', path.read_text())
        self.assertEqual(self.drafts(), [])

    def test_untitled_work_comes_back_until_it_is_discarded(self):
        self.crash_after(self.start(), 'Never saved')
        app = self.start()
        app.window('• Never saved')
        app.kill()

        app = self.start()
        press(app.window('• Never saved'), 'Discard')
        app.wait_for(lambda: not self.drafts() and not app.windows[0].name.startswith('•'))

    def test_a_draft_does_not_overwrite_a_newer_file(self):
        path = self.grimoire('one-power', SPARK)
        self.crash_after(self.start(path), 'Mine')
        self.grimoire('one-power', '<weave name="Theirs"/>')
        app = self.start()
        app.find('label', 'The file has been changed by another program')
        app.action('win.save')
        press(app.window('Overwrite the Changed File?'), 'Cancel')
        self.assertIn('Theirs', path.read_text())

    def test_a_draft_of_version_1_comes_back(self):
        """As the first release stores one: every later release must pass this unchanged."""
        fixtures, draft = SOURCE / 'tests/grimoire/version-1', self.home / 'data/heddle/drafts/one'
        path = self.grimoire('bells', '')
        draft.mkdir(parents=True)
        shutil.copy(fixtures / 'bells.heddle', draft / 'draft.heddle')
        shutil.copy(fixtures / 'bells.xml', draft / 'rulebook.xml')
        rulebook = Path(shutil.copy(fixtures / 'bells.xml', self.folder))
        (draft / 'origin.ini').write_text(f'[Origin]\nFile={path.as_uri()}\nRulebook={rulebook.as_uri()}\n'
                                          f'Etag={hashlib.md5(path.read_bytes()).hexdigest()}\n')
        app = self.start()
        press(app.window('• test').find(name='Unsaved changes were recovered'), 'Save')
        app.window('test')
        saved, n_defaults = re.subn('(?s)  <defaults>.*</defaults>\n', '', path.read_text())
        self.assertEqual((saved.replace('version="2"', 'version="1"'), n_defaults),
                         ((fixtures / 'bells.heddle').read_text(), 1))

    def test_damage_never_stops_a_start(self):
        draft = self.home / 'data/heddle/drafts/damaged/draft.heddle'
        settings = self.home / 'config/glib-2.0/settings/keyfile'
        for path in draft, settings:
            path.parent.mkdir(parents=True)
        draft.write_bytes(b'<grimoire \xff\0')
        (draft.parent.parent / 'stray').write_text('')
        broken = self.grimoire('one-power', '<weave')
        settings.write_text("[org/heddle/Heddle]\nwindow-width=-5\nwindow-height='tall'\nstyle='plaid'\n"
                            f"recent-files=['{broken.as_uri()}', '', 'no address']\n")
        app = self.start()
        app.find('label', 'A draft of unsaved work cannot be read')
        self.assertTrue((self.home / 'data/heddle/damaged-drafts/damaged/draft.heddle').exists())
        app.key('F10')
        app.menu_item('Open Recent', 2)
        app.kill()

        self.start().find('label', 'The grimoire that was open last cannot be read')


class Ending(LifecycleTest):
    def test_the_last_edit_outlasts_a_signal(self):
        path = self.grimoire('one-power', SPARK)
        for number in signal.SIGTERM, signal.SIGHUP:
            app = self.start(path)
            retitle(app, number.name)
            app.process.send_signal(number)
            app.wait_exit()
            self.assertIn(number.name, self.drafts()[0].read_text())
        self.start().window('• SIGHUP').find(name='Unsaved changes were recovered')

    def test_house_rules_that_are_being_tried_are_drafted_and_asked_about(self):
        path = self.grimoire('true-source', SPARK)
        app = self.start(path)
        app.action('win.house-rules')
        app.find('check box', re.compile('Exhaustion')).activate()
        app.find('push button', 'Accept')
        app.process.terminate()
        app.wait_exit()

        app = self.start(path)
        app.find('push button', 'Accept')
        app.find('label', 'This grimoire plays by the book.')
        app.key('ctrl+q')
        press(app.window('Save Changes?'), 'Accept and Save')
        app.wait_exit()
        self.assertIn('<house-rule id="exhaustion_penalty" value="true"/>', path.read_text())
        self.assertEqual(self.drafts(), [])


class Shares(LifecycleTest):
    def test_one_that_is_not_mounted_is_not_taken_for_deleted(self):
        local = self.grimoire('one-power', SPARK, 'campaign.heddle')
        share, server = local.with_name('share'), local.with_name('server')
        share.mkdir()
        server.mkdir()
        path = local.rename(share / local.name)
        app = self.start(path)
        app.window('campaign')
        path.rename(server / path.name)
        app.find(name='The file cannot be reached')
        app.key('ctrl+q')
        press(app.window('Save Changes?'), 'Discard')
        app.wait_exit()

        app = self.start()
        app.find(name='The grimoire that was open last cannot be read')
        app.key('ctrl+q')
        app.wait_exit()
        (server / path.name).rename(path)
        self.start().window('campaign')


class Saving(LifecycleTest):
    def test_a_name_without_its_suffix_asks_before_replacing(self):
        old = self.grimoire('one-power', '<weave name="Old"/>', 'old.heddle')
        app = self.start(self.grimoire('one-power', SPARK))
        app.action('win.save-as')
        app.choose_file('Save Grimoire', old.with_suffix(''))
        question = app.window('Replace the File?')
        self.assertIn('Old', old.read_text())
        press(question, 'Replace')
        app.window('old')
        self.assertIn('Spark', old.read_text())
        self.assertFalse(old.with_suffix('').exists())

    def test_a_full_disk_keeps_the_file_and_the_work(self):
        path = self.grimoire('one-power', f'<weave name="Long"><description>{"word " * 9000}</description></weave>')
        before = path.read_bytes()
        app = self.start(path)
        resource.prlimit(app.pid, resource.RLIMIT_FSIZE, (20000, 20000))
        retitle(app, 'Too big')
        app.find('label', re.compile('^No draft can be kept'))
        app.key('ctrl+w')
        press(app.window('Save Changes?'), 'Save')
        press(app.window('The Grimoire Was Not Saved'), 'Cancel')
        app.window('• Too big')
        self.assertEqual(path.read_bytes(), before)
        self.assertEqual(list(self.folder.iterdir()), [path])

    def test_a_failed_save_leads_to_another_place(self):
        path = self.grimoire('one-power', SPARK)
        app = self.start(path)
        retitle(app, 'Rescued')
        shutil.rmtree(self.folder)
        app.key('ctrl+s')
        press(app.window('The Grimoire Was Not Saved'), 'Save As…')
        app.choose_file('Save Grimoire', self.home / 'rescued.heddle')
        app.window('Rescued')
        self.assertIn('Spark', (self.home / 'rescued.heddle').read_text())

    def test_whatever_is_pasted_reopens_or_is_refused_by_name(self):
        path = self.grimoire('one-power', SPARK)
        app = self.start(path)
        app.key('alt+Return')
        app.find('text', 'Description').click()
        paste(app, ' a\x0b\x01b & <c> "d" ]]> 🔥\r\nשלום')
        app.window('• test')
        paste(app, 'x' * 100000)
        app.find('label', re.compile('the limit is 100000 characters'))
        app.key('ctrl+s')
        app.window('test')
        self.assertEqual(ElementTree.parse(path).findtext('weave/description'), ' a\nb & <c> "d" ]]> 🔥\nשלום')
        self.assertIn('Spark', self.cli('odds', path))

    def test_closing_asks(self):
        path = self.grimoire('one-power', SPARK)
        app = self.start(path)
        retitle(app, 'Fire & <b>Ice</b>')
        app.wait_for(self.drafts)
        app.key('ctrl+q')
        question = app.window('Save Changes?')
        question.find('label', re.compile('Fire & <b>Ice</b>'))
        press(question, 'Cancel')
        app.wait_for(lambda: len(app.windows) == 1)
        app.action('app.quit')
        press(app.window('Save Changes?'), 'Discard')
        app.wait_exit()
        self.assertNotIn('Ice', path.read_text())
        self.assertEqual(self.drafts(), [])

    def test_a_new_file_is_named_on_closing_and_opens_next_time(self):
        app = self.start()
        retitle(app, 'Fresh')
        app.key('ctrl+w')
        press(app.window('Save Changes?'), 'Save')
        app.choose_file('Save Grimoire', self.folder / 'café book')
        app.wait_exit()
        self.assertIn('title="Fresh"', (self.folder / 'café book.heddle').read_text())
        self.start().window('Fresh')


class OutsideChanges(LifecycleTest):
    def test_reloaded_through_a_link_when_there_are_no_edits(self):
        link = self.home / 'link.heddle'
        link.symlink_to(self.grimoire('one-power', SPARK))
        app = self.start(link)
        app.find('list item', 'Spark')
        self.grimoire('one-power', '<weave name="Ember"/>')
        app.find('list item', 'Ember')
        app.window('link')

    def test_the_user_chooses_when_there_are_edits(self):
        path = self.grimoire('one-power', SPARK)
        app = self.start(path)
        retitle(app, 'Mine')
        self.grimoire('one-power', '<weave name="Ember"/>')
        press(app.find(name='The file has been changed by another program'), 'Reload')
        app.find('list item', 'Ember')
        app.action('win.undo')
        app.window('• Mine')

        self.grimoire('one-power', '<weave name="Cinder"/>')
        app.find(name='The file has been changed by another program')
        app.key('ctrl+s')
        question = app.window('Overwrite the Changed File?')
        self.assertIn('Cinder', path.read_text())
        press(question, 'Overwrite')
        app.window('Mine')
        self.assertIn('Spark', path.read_text())

    def test_a_change_of_layout_alone_is_kept(self):
        path = self.grimoire('one-power', SPARK + '<!-- note -->')
        app = self.start(path)
        self.grimoire('one-power', '<!-- note -->' + SPARK)
        app.wait_for(lambda: app.find('push button', re.compile('^Undo')).has('sensitive'))
        retitle(app, 'Mine')
        app.action('win.save')
        app.window('Mine')
        self.assertRegex(path.read_text(), r'note -->\s*<weave')

    def test_a_file_put_back_as_it_was_is_no_conflict(self):
        path = self.grimoire('one-power', SPARK)
        app = self.start(path)
        retitle(app, 'Mine')
        self.grimoire('one-power', '<weave name="Ember"/>')
        app.find('label', 'The file has been changed by another program')
        self.grimoire('one-power', SPARK)
        app.wait_gone('label', 'The file has been changed by another program')
        app.action('win.save')
        app.window('Mine')

    def test_a_broken_or_deleted_file_leaves_the_work_open(self):
        path = self.grimoire('one-power', SPARK)
        app = self.start(path)
        self.grimoire('one-power', '\n<weave name="Twin"/><weave name="Twin"/>')
        app.find('label', re.compile(r'test\.heddle:2: '))
        path.with_name('notes.txt').touch()
        path.unlink()
        app.window('• test')
        press(app.find(name='The file has been moved or deleted'), 'Save Again')
        app.window('test')
        self.assertIn('Spark', path.read_text())


class OwnRulebook(LifecycleTest):
    def write_rulebook(self, name):
        text = (SOURCE / 'data/systems/one-power.xml').read_text()
        text = text.replace('id="one-power"', 'id="mine"', 1).replace('name="One Power"', f'name="{name}"', 1)
        (self.folder / 'mine.xml').write_text(text)

    def start_on_own_rulebook(self):
        self.write_rulebook('First')
        return self.start(self.grimoire('mine', SPARK))

    def test_reloads_live_and_keeps_the_last_good_one(self):
        app = self.start_on_own_rulebook()
        retitle(app, 'Edited')
        self.write_rulebook('Second')
        app.find('label', 'Second')

        (self.folder / 'mine.xml').write_text('<rulebook>\n\n<')
        app.find('label', re.compile(r'mine\.xml:3: '))
        app.find('label', 'Second')
        self.write_rulebook('Third')
        app.find('label', 'Third')
        app.wait_gone('label', re.compile(r'mine\.xml'))

        app.action('win.undo')
        app.window('test').find('label', 'Third')

    def test_follows_a_draft_and_a_save_elsewhere(self):
        self.crash_after(self.start_on_own_rulebook(), 'Moved')
        shutil.rmtree(self.folder)
        app = self.start()
        app.window('• Moved').find('label', 'First')

        elsewhere = self.home / 'moved.heddle'
        app.action('win.save-as')
        app.choose_file('Save Grimoire', elsewhere)
        app.window('Moved')
        self.assertIn('Spark', self.cli('odds', elsewhere))


main()
