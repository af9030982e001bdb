"""What `meson install` puts in place passes the standard validators, and works from there."""

import os
import re
import subprocess
import tempfile
import unittest
import xml.etree.ElementTree as ElementTree
from pathlib import Path

from harness import APP_ID, BUILD, WindowTest, main

COMMANDS = ['odds', 'check', 'export', 'import', 'roll', 'dice', 'sweep', 'sequence', 'search', 'systems']
OPTION = re.compile('--[a-z][a-z-]+')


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

    def test_the_manual_page_has_every_option_and_no_other(self):
        pages = {name: run('man', '--warnings', '-l', share / f'man/man1/{name}.1', MANWIDTH='400')
                 for name in ('heddle', 'heddle-cli')}
        cli = prefix / 'bin/heddle-cli'
        self.assertEqual(re.findall(r'^  ([a-z]+)  ', run(cli, '--help'), re.MULTILINE), COMMANDS)
        helps = ''.join(run(cli, command, '--help') for command in COMMANDS)
        self.assertEqual(set(OPTION.findall(pages['heddle-cli'])), set(OPTION.findall(helps)))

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
        self.assertEqual(self.complete(cli, 'export', 'x', '--card', '=', 't'), ['tarot'])
        self.assertEqual(self.complete(cli, 'roll', 'x', '--seed', 'my'), [''])
        self.assertEqual(self.complete(cli, 'export', 'x', '-o', 'my n'), ['my notes.txt'])
        self.assertEqual(self.complete(cli, 'odds', '--json', 'my'), ['my book.heddle'])
        self.assertEqual(self.complete(cli, 'odds', 'my'), ['my book.heddle'])
        self.assertEqual(self.complete('heddle', 'my'), ['my book.heddle'])

    def test_the_manual_is_there_without_the_developers_pages(self):
        manual = share / 'heddle/manual'
        for page in manual.rglob('*.md'):
            for picture in re.findall(r'!\[[^]]*\]\(([^)]+)\)', page.read_text()):
                self.assertTrue((page.parent / picture).exists(), picture)
        self.assertTrue((manual / 'systems/hero.md').exists())
        self.assertFalse((manual / 'architecture.md').exists())
        self.assertEqual({path.suffix for path in (manual / 'images').iterdir()}, {'.png'})

    def test_the_installed_program_starts(self):
        run('glib-compile-schemas', '--strict', share / 'glib-2.0/schemas')
        app = self.start(program=prefix / 'bin/heddle', env={'XDG_DATA_DIRS': f'{share}:/usr/share'})
        app.find('list item', 'Fireball')


main()
