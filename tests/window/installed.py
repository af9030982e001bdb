"""What `meson install` puts in place passes the standard validators, and works from there."""

import os
import re
import subprocess
import tempfile
import unittest
import xml.etree.ElementTree as ElementTree
from pathlib import Path

from harness import APP_ID, BUILD, SOURCE, WindowTest, main

COMMANDS = ['odds', 'check', 'export', 'roll', 'sweep', 'systems']


def run(*command, **env):
    result = subprocess.run(command, env={**os.environ, **env}, capture_output=True, text=True)
    assert result.returncode == 0 and not result.stderr, f'{command}\n{result.stdout}{result.stderr}'
    return result.stdout


def setUpModule():
    global prefix, share
    staging = tempfile.TemporaryDirectory()
    unittest.addModuleCleanup(staging.cleanup)
    run('meson', 'install', '-C', BUILD, '--no-rebuild', '--quiet', '--destdir', staging.name)
    prefix = next(Path(staging.name).rglob('heddle-cli.1')).parents[3]
    share = prefix / 'share'


class Installed(WindowTest):
    def test_desktop_file_and_icons(self):
        self.assertEqual(run('desktop-file-validate', share / f'applications/{APP_ID}.desktop'), '')
        for icon in f'scalable/apps/{APP_ID}.svg', f'symbolic/apps/{APP_ID}-symbolic.svg':
            self.assertRegex(ElementTree.parse(share / 'icons/hicolor' / icon).getroot().tag, 'svg$')

    def test_metainfo(self):
        path = share / f'metainfo/{APP_ID}.metainfo.xml'
        report = subprocess.run(['appstreamcli', 'validate', '--no-net', path], capture_output=True, text=True)
        self.assertIn('Validation', report.stdout)
        # Heddle has no web site to name.
        self.assertEqual(re.findall(r'^[EW]: (?!.*url-homepage-missing).*', report.stdout, re.MULTILINE), [])
        version = ElementTree.parse(path).find('releases/release').get('version')
        self.assertEqual(run(prefix / 'bin/heddle', '--version'), f'heddle {version}\n')

    def test_mime_type(self):
        run('update-mime-database', share / 'mime', XDG_DATA_DIRS=str(share))
        info = run('gio', 'info', self.grimoire('one-power', ''), XDG_DATA_DIRS=str(share))
        self.assertIn('content-type: application/x-heddle+xml', info)

    def test_the_manual_page_has_every_option(self):
        pages = {name: run('man', '--warnings', '-l', share / f'man/man1/{name}.1', MANWIDTH='400')
                 for name in ('heddle', 'heddle-cli')}
        for command in COMMANDS:
            for option in re.findall(r'--[a-z][a-z-]+', run(prefix / 'bin/heddle-cli', command, '--help')):
                self.assertIn(option, pages['heddle-cli'], f'of {command}')

    def complete(self, *words):
        name = Path(words[0]).name
        script = (f'cd "$1"; source "$2"; shift 2; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); '
                  f'_{name.replace("-", "_")} "$1"; printf "%s\\n" "${{COMPREPLY[@]}}"')
        return run('bash', '-c', script, '-', self.folder, share / 'bash-completion/completions' / name,
                   *words).splitlines()

    def test_completion(self):
        cli = prefix / 'bin/heddle-cli'
        self.grimoire('one-power', '', name='my book.heddle')
        (self.folder / 'my notes.txt').touch()
        self.assertEqual(self.complete(cli, '')[:len(COMMANDS)], COMMANDS)
        self.assertEqual(self.complete(cli, 'odds', '--j'), ['--json'])
        self.assertEqual(self.complete(cli, 'export', 'x', '--as', 'b'), ['booklet'])
        self.assertEqual(self.complete(cli, 'odds', 'my'), ['my book.heddle'])
        self.assertEqual(self.complete('heddle', 'my'), ['my book.heddle'])

    def test_the_installed_program_starts(self):
        run('glib-compile-schemas', '--strict', share / 'glib-2.0/schemas')
        app = self.start(program=prefix / 'bin/heddle', env={'XDG_DATA_DIRS': f'{share}:/usr/share'})
        app.find('label', 'Fireball')


class Template(unittest.TestCase):
    def test_a_rulebook_gives_its_words_and_nothing_else(self):
        with tempfile.NamedTemporaryFile('w', suffix='.xml') as file:
            file.write('''<rulebook id="id" name="Name"><figure id="cost" label="Label">1 + 1</figure>
                <blocker id="weak" when="cost &gt; 1">Salt &amp;
                    pepper</blocker>
                <lesson><start><weave name="Spark" label="No"><element>No</element></weave></start></lesson>
                </rulebook>''')
            file.flush()
            template = run('xgettext', '--omit-header', '-o', '-', file.name, GETTEXTDATADIRS=str(SOURCE / 'po'))
        self.assertEqual(re.findall(r'msgid "(.*)"', template), ['Name', 'Label', 'Salt & pepper'])


main()
