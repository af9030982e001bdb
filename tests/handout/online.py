"""The web page and the Markdown folder, and how any export fails."""

import os
import resource
import signal
import subprocess
import unittest
from html.parser import HTMLParser
from urllib.parse import unquote
from xml.sax.saxutils import quoteattr

import yaml

from exports import CLI, PAGED, ExportTest, run, starter, weave

AWKWARD = ['<script>alert(1)</script>', '"><img src=x onerror=y>', '**bold** _and_ `code` ~~gone~~', '# Head',
           '[link](there) ![[embed]]', '1. item', '- item', '> quote', 'a | b', '&amp; \\', '---', '===', 'key: "v"']


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.texts.append(data.strip())

    def values(self, name):
        return [attributes[name] for _, attributes in self.tags if name in attributes]


def split_note(path):
    _, front, body = path.read_text('utf-8').split('---\n', 2)
    rendered = path.with_suffix('.body')
    rendered.write_text(body, 'utf-8')
    html = run('cmark-gfm', '--unsafe', '-e', 'table', '-e', 'strikethrough', rendered)
    return yaml.safe_load(front), Page(html.decode())


class WebPage(ExportTest):
    def test_users_text_stays_text(self):
        casters = ''.join(f'<caster name={quoteattr(name)} player="true"/>' for name in AWKWARD[:2])
        grimoire = self.grimoire(casters + ''.join(weave(text, text, text) for text in AWKWARD), AWKWARD[0], version=1)
        page = Page(self.export(grimoire, 'html', '--gm').read_text('utf-8'))
        self.assertEqual([tag for tag, _ in page.tags].count('script'), 1)
        self.assertEqual(len(page.values('src')), len(AWKWARD))
        for text in AWKWARD:
            self.assertGreaterEqual(page.texts.count(text), 4, text)

    def test_it_is_whole_and_small(self):
        path = self.export(starter('one-power'), 'html', '--gm')
        page = Page(path.read_text('utf-8'))
        self.assertEqual([source.split(',')[0] for source in page.values('src')], ['data:image/webp;base64'] * 36)
        self.assertLessEqual(set(page.values('href')), {'#' + name for name in page.values('id')})
        self.assertLess(path.stat().st_size, 2_000_000)


class Markdown(ExportTest):
    def test_users_text_stays_text(self):
        body = ''.join(weave(text, f'{text}\n{text}') for text in AWKWARD)
        folder = self.export(self.grimoire(body, version=1), 'markdown')
        notes = {front['name']: (front, page) for front, page in map(split_note, folder.glob('*.md'))}
        for text in AWKWARD:
            front, page = notes[text]
            self.assertEqual(page.texts.count(text), 3, text)
            self.assertEqual((front['cost'], front['threads']), (2, ['fire']))
            self.assertFalse(any(isinstance(value, dict) for value in front.values()))
            self.assertEqual([(folder / unquote(source)).read_bytes()[1:4] for source in page.values('src')], [b'PNG'])
        self.assertEqual({(folder / unquote(link)).is_file() for link in notes['Test'][1].values('href')}, {True})

    def test_names_stay_in_the_folder_and_apart(self):
        names = ['../out', '/root', '..', 'a/b', 'a:b', 'A-B', 'a-b (2)', 'CON', 'é', 'e\u0301 ', 'Test', '炎' * 200]
        folder = self.export(self.grimoire(''.join(map(weave, names))), 'markdown')
        self.assertEqual({path.name for path in self.folder.iterdir()}, {'test.heddle', folder.name})
        files = [path.name.lower() for path in folder.iterdir() if path.name != '.heddle-export']
        self.assertEqual(len(set(files)), 2 * len(names) + 1)
        self.assertNotRegex('\n' + '\n'.join(files), r'[#|^:\[\]]|\n\.|\ncon\.')


class Failures(ExportTest):
    def files(self):
        return {path: path.is_file() and path.read_bytes() for path in self.folder.rglob('*')}

    def test_a_full_disk_keeps_what_was_there(self):
        grimoire = self.grimoire(weave('Spark'))
        for kind in PAGED + ['html', 'markdown', 'png', 'svg']:
            self.export(grimoire, kind)
            before = self.files()
            for name in None, 'new':
                self.export(grimoire, kind, name=name, status=1,
                            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096)))
                self.assertEqual(self.files(), before)

    def test_a_terminal_shows_progress_and_can_interrupt(self):
        grimoire = self.grimoire(''.join(weave(f'Weave {number}') for number in range(2000)))
        before = self.files()
        screen, terminal = os.openpty()
        self.addCleanup(os.close, screen)
        with subprocess.Popen([CLI, 'export', grimoire, '--as', 'markdown', '-o', self.folder / 'out'],
                              stderr=terminal) as process:
            os.close(terminal)
            shown = b''
            while not shown or not any(self.folder.glob('out/.*/0')):
                shown += os.read(screen, 4096)
            process.send_signal(signal.SIGINT)
        self.assertRegex(shown, rb'Exporting.* \d+%')
        self.assertEqual((process.returncode, self.files()), (1, before))

    def test_a_folder_in_the_way_undoes_the_rest(self):
        grimoire = self.grimoire(weave('First', 'New') + weave('Second'))
        (self.folder / 'notes/Second.png').mkdir(parents=True)
        (self.folder / 'notes/First.md').write_text('Old')
        before = self.files()
        self.export(grimoire, 'markdown', '--replace', name='notes', status=1)
        self.assertEqual(self.files(), before)

    def test_bad_usage_says_what_is_allowed(self):
        grimoire = self.grimoire(weave('One') + weave('Two'))
        for kind, options, hint in [
                ('scroll', [], 'booklet'), ('cards', ['--paper', 'a3'], 'letter'), ('sheets', ['--backs'], '--backs'),
                ('cards', ['--handout', 'Tonight'], 'has none'), ('png', [], '--weave'),
                ('cards', ['--gm', '--packets'], '--packets'), ('cards', ['--replace'], '--replace'),
                ('png', ['--weave', 'One', '--size', '1'], '8192'), ('cards', ['--set', 'weave.area=99'], 'area')]:
            self.assertFalse(self.export(grimoire, kind, *options, status=2).exists())
            self.assertIn(hint, self.stderr)
        self.export(grimoire, 'cards', name=grimoire.name, status=2)


unittest.main(verbosity=2)
