"""Runs heddle-cli export, and reads a PDF back with poppler."""

import json
import os
import re
import subprocess
import tempfile
import unicodedata
import unittest
from pathlib import Path
from xml.etree import ElementTree
from xml.sax.saxutils import escape, quoteattr

SOURCE = Path(__file__).resolve().parents[2]
CLI = Path(os.environ.get('G_TEST_BUILDDIR', SOURCE / 'build')) / 'app/heddle-cli'
SYSTEMS = ['one-power', 'hero', 'realms', 'true-source', 'colour-form']
PAGED = ['cards', 'sheets', 'booklet']


def run(*command):
    return subprocess.run(list(map(str, command)), check=True, capture_output=True).stdout


def kinds():
    """Every KIND of --as, from the program's own list of them."""
    done = subprocess.run([CLI, 'export', starter('hero'), '--as', '?', '-o', 'unused'], text=True, capture_output=True)
    return done.stderr.split('one of: ')[1].splitlines()[0].split(', ')


def contents(path):
    """All that anyone could read in a file, seen or not."""
    data = path.read_bytes()
    if data.startswith(b'%PDF'):
        objects = run('qpdf', '--json', path).decode()
        return Pdf(path).everything + objects
    if data.startswith(b'\x89PNG'):
        return run('identify', '-format', '%[*]', path).decode().replace(str(path.parent), '')
    return re.sub('base64,[^")]*', '', data.decode('utf-8'))


def starter(system):
    return SOURCE / 'data/grimoires' / f'{system}.heddle'


def weave(name, description='', secret='', attributes='', strength=1):
    return (f'<weave name={quoteattr(name)} {attributes}><thread element="fire" strength="{strength}"/>'
            f'<description>{escape(description)}</description><secret>{escape(secret)}</secret></weave>')


def squeezed(text):
    """Without spaces, ligatures or marks of direction, which poppler puts in as it sees fit."""
    return re.sub(r'[\s\u202a-\u202e]', '', unicodedata.normalize('NFKC', text))


class Pdf:
    def __init__(self, path):
        self.path = path
        run('qpdf', '--check', path)
        info = run('pdfinfo', path).decode()
        self.n_pages = int(re.search(r'Pages: +(\d+)', info)[1])
        self.size = tuple(round(float(side)) for side in re.search(r'size: +([\d.]+) x ([\d.]+)', info).groups())
        self.pages = run('pdftotext', '-raw', path, '-').decode().split('\f')[:-1]
        self.text = ''.join(self.pages)
        self.everything = info + self.text

    def words(self, page):
        """Each as (text, left, top, right, bottom), in points."""
        root = ElementTree.fromstring(run('pdftotext', '-bbox', '-f', page, '-l', page, self.path, '-'))
        return [(word.text, *(float(word.get(side)) for side in ('xMin', 'yMin', 'xMax', 'yMax')))
                for word in root.findall('.//{*}word')]

    def structure(self):
        """Links and bookmarks, as pdftohtml's XML."""
        return ElementTree.fromstring(run('pdftohtml', '-xml', '-i', '-q', '-stdout', self.path))

    def pixels(self, page, dpi):
        """Rows of RGB bytes."""
        _, size, _, data = run('pdftoppm', '-r', dpi, '-f', page, '-l', page, self.path).split(b'\n', 3)
        stride = 3 * int(size.split()[0])
        return [data[start:start + stride] for start in range(0, len(data), stride)]


class ExportTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def grimoire(self, body, title='Test', version=2):
        path = self.folder / 'test.heddle'
        path.write_text(f'<grimoire version="{version}" system="one-power" title={quoteattr(title)}>{body}'
                        '</grimoire>', encoding='utf-8')
        return path

    def export(self, grimoire, kind, *options, name=None, status=0, env=None, **more):
        target = self.folder / (name or f'out-{kind}')
        done = subprocess.run([CLI, 'export', grimoire, '--as', kind, '-o', target, *options], text=True,
                              capture_output=True, env={**os.environ, **(env or {})}, **more)
        if status is not None:
            self.assertEqual(done.returncode, status, done.stderr)
        self.stderr = done.stderr
        return target

    def pdf(self, *arguments, **options):
        return Pdf(self.export(*arguments, **options))

    def everything(self, grimoire, kind, *options):
        """All the text of an export of any kind, with its metadata, bookmarks and file names."""
        target = self.export(grimoire, kind, *options, name=Path(tempfile.mkdtemp(dir=self.folder), 'out'))
        paths = [target] if target.is_file() else sorted(target.rglob('*'))
        return '\n'.join(path.name + '\n' + (contents(path) if path.is_file() else '') for path in paths)

    def odds(self, grimoire, *options):
        return json.loads(run(CLI, 'odds', grimoire, '--json', *options))

    def assert_has(self, text, part):
        self.assertIn(squeezed(part).lower(), squeezed(text).lower())

    def assert_lacks(self, text, part):
        self.assertNotIn(squeezed(part).lower(), squeezed(text).lower())
