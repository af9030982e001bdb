"""The template holds every word that users see and no formula, and a translation reaches the window."""

import gettext
import json
import re
import shutil
import subprocess
import tempfile
import unittest
import xml.etree.ElementTree as ElementTree
from pathlib import Path

from accessible import x_windows
from harness import BUILD, SOURCE, SYSTEMS, WindowTest, environment, main

# What a rulebook holds that is not for people. Whatever else has a capital or a space is taken to be.
FORMULA_ELEMENTS = {'hold', 'figure', 'roll', 'function', 'required', 'carry', 'rest', 'drop', 'goal'}
FORMULA_ATTRIBUTES = {'when', 'for', 'of', 'on', 'tone', 'shown', 'default', 'snap', 'at-least', 'at-most', 'have',
                      'most', 'share', 'outline', 'frayed', 'strained', 'size', 'strands', 'thickness',
                      'most-threads', 'colour'}
GRIMOIRES = {'example', 'start', 'solution', 'casters'}
WORDY_ATTRIBUTES = {'also', 'label', 'unit', 'help', 'line', 'beside', 'item-label', 'opening'}


def run(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, cwd=SOURCE, **options).stdout


def extract(*files):
    """The messages in those files, each translated as itself between ⟦ and ⟧, as a compiled catalogue."""
    template = run('xgettext', '--from-code=UTF-8', '-k_', '-kN_', '-kC_:1c,2', '-kNC_:1c,2', '-kg_dngettext:2,3',
                   '-o', '-', *files, env={**environment(scratch), 'GETTEXTDATADIRS': str(SOURCE / 'po')})
    template = template.replace('nplurals=INTEGER; plural=EXPRESSION', 'nplurals=2; plural=n != 1')
    english = run('msgen', '-', input=template.replace('#, fuzzy\n', '', 1).replace('=CHARSET', '=UTF-8'))
    marked = re.sub(r'(?m)^(msgstr(?:\[\d\])? )(".*"(?:\n".*")*)', r'\1"⟦" \2 " ~~⟧"', english)
    header_end = english.index('\n\n')
    run('msgfmt', '-o', scratch / 'heddle.mo', '-',
        input=english[:header_end] + marked[marked.index('\n\n'):].replace('\\n" " ~~⟧"', ' ~~⟧\\n"'))
    return scratch / 'heddle.mo'


def messages(*files):
    with open(extract(*files), 'rb') as catalogue:
        return set(gettext.GNUTranslations(catalogue)._catalog) - {''}


def words_of(element):
    if element.tag == 'casters':
        yield from (caster.get('name') for caster in element)
    if element.tag == 'start':
        yield from (record.get('name', '') for record in element if record.tag in ('weave', 'scene'))
    if element.tag in GRIMOIRES:
        return
    for key, value in element.attrib.items():
        if key in WORDY_ATTRIBUTES or (element.tag != 'say' and key not in FORMULA_ATTRIBUTES
                                       and re.search(r'[A-Z\s]', value)):
            yield value
    if element.tag not in FORMULA_ELEMENTS:
        yield element.text or ''
    for child in element:
        yield from words_of(child)


def setUpModule():
    global scratch
    folder = tempfile.TemporaryDirectory()
    unittest.addModuleCleanup(folder.cleanup)
    scratch = Path(folder.name)


class Template(unittest.TestCase):
    maxDiff = None

    def test_each_rulebook_gives_all_its_words_and_nothing_else(self):
        for system in SYSTEMS:
            with self.subTest(system):
                path = SOURCE / f'data/systems/{system}.xml'
                texts = {re.sub(r'[ \t\n]+', ' ', text).strip(' ')
                         for text in words_of(ElementTree.parse(path).getroot())}
                self.assertEqual(messages(path), {text for text in texts if not re.fullmatch(r'|{[^{}|]*}', text)})

    def test_text_is_spaced_and_unescaped_as_the_loader_has_it(self):
        path = scratch / 'book.xml'
        path.write_text('''<rulebook id="id" name=" The
            name"><figure id="cost" label="Label">1 + 1<story>{cost}</story></figure>
            <blocker id="weak" when="cost &gt; 1"> Salt &amp;
                pepper </blocker></rulebook>''')
        self.assertEqual(messages(path), {'The name', 'Label', 'Salt & pepper'})


class Lengthened(WindowTest):
    """In a made-up language, whose every text is marked and longer."""

    ENV = {'LANGUAGE': 'zxx'}

    @classmethod
    def setUpClass(cls):
        folder = BUILD / 'po/zxx/LC_MESSAGES'
        folder.mkdir(parents=True, exist_ok=True)
        cls.addClassCleanup(shutil.rmtree, folder.parent)
        shutil.copy(extract(*run('po/list-sources').split()), folder)

    def test_nothing_but_names_and_figures_is_left_in_english(self):
        for system in SYSTEMS:
            with self.subTest(system):
                path = self.starter(system)
                own = set(re.findall(r'(?:name|title)="([^"]*)"|<tag>(.*?)<', path.read_text()))
                own = {text for pair in own for text in pair}
                own |= {' '.join(text.split()) for text in re.findall('(?s)<description>(.*?)<', path.read_text())}
                app = self.start(path, env=self.ENV, size=(1024, 600))
                app.find('label', re.compile('^⟦Roll It'))
                texts, size = app.texts(), x_windows(app.pid)[0][4:]
                app.stop()
                self.assertEqual([text for text in texts
                                  if '⟦' not in text and re.search('[A-Za-z]{2}', text) and text not in own], [])
                self.assertEqual(size, (1024, 600))

    def test_json_is_the_same(self):
        for system in SYSTEMS:
            command = [BUILD / 'app/heddle-cli', 'odds', self.starter(system)]
            english, marked = environment(self.home), {**environment(self.home), **self.ENV}
            self.assertIn('⟦', run(*command, env=marked))
            self.assertEqual(*(json.loads(run(*command, '--json', env=env)) for env in (english, marked)))


main()
