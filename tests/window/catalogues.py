"""Each translation is whole, and keeps the formulas, markup and mnemonics of the English."""

import gettext
import io
import os
import re
import subprocess
import unittest
import xml.etree.ElementTree as ElementTree

from harness import SOURCE, main

LANGUAGES = re.findall(r'(?m)^\w+', (SOURCE / 'po/LINGUAS').read_text())
KEYWORDS = ['_', 'N_', 'C_:1c,2', 'NC_:1c,2', 'g_dngettext:2,3']


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, cwd=SOURCE, **options)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout


def compiled(language):
    """Which fails if a header, a printf format or a set of plural forms is wrong."""
    return gettext.GNUTranslations(io.BytesIO(run('msgfmt', '--check', '-o', '-', f'po/{language}.po')))


def pairs(language):
    for key, text in compiled(language)._catalog.items():
        english = key[0] if isinstance(key, tuple) else key
        if english:
            yield english.split('\x04')[-1], text


def holes(text):
    """Each formula, and how many words it chooses between."""
    return sorted((hole.split('|')[0], hole.count('|')) for hole in re.findall(r'{([^{}“”«»]*)}', text))


def mnemonic_groups(element, group):
    """Adds to `group` the labels that are on show together, and yields those of each menu inside."""
    if element.get('translatable') and '_' in element.text:
        group.append(element.text)
    for child in element:
        if child.tag in ('menu', 'submenu'):
            title = child.find('attribute[@name="label"]')
            if title is not None:
                child.remove(title)
                yield from mnemonic_groups(title, group)
            inner = []
            yield from mnemonic_groups(child, inner)
            yield inner
        else:
            yield from mnemonic_groups(child, group)


class Catalogues(unittest.TestCase):
    maxDiff = None

    def test_german_is_shipped_and_says_how_it_was_made(self):
        self.assertIn('de', LANGUAGES)
        self.assertEqual(compiled('de').info()['last-translator'], 'model-translated')

    def test_every_message_in_the_sources_is_translated_and_none_is_fuzzy(self):
        template = run('xgettext', '--from-code=UTF-8', *(f'-k{word}' for word in KEYWORDS), '-o', '-',
                       *run('po/list-sources').split(), env={**os.environ, 'GETTEXTDATADIRS': str(SOURCE / 'po')})
        self.assertGreater(template.count(b'\nmsgid '), 3000)
        for language in LANGUAGES:
            with self.subTest(language):
                merged = run('msgmerge', '--no-fuzzy-matching', f'po/{language}.po', '-', input=template)
                for lack in ('--untranslated', '--only-fuzzy'):
                    self.assertEqual(run('msgattrib', '--no-obsolete', lack, input=merged).decode(), '')

    def test_holes_markup_and_mnemonics_are_kept(self):
        def skeleton(text):
            return holes(text), sorted(re.findall(r'</?\w+', text)), re.sub(r'{[^{}]*}', '', text).count('_')

        for language in LANGUAGES:
            with self.subTest(language):
                self.assertEqual([pair for pair in pairs(language) if skeleton(pair[0]) != skeleton(pair[1])], [])

    def test_no_menu_or_dialog_uses_a_mnemonic_twice(self):
        groups = []
        for path in SOURCE.glob('ui/*/*.ui'):
            groups.append([])
            groups.extend(list(mnemonic_groups(ElementTree.parse(path).getroot(), groups[-1])))
        self.assertTrue(any('_Open…' in group and '_Weave' in group and '_Light' not in group for group in groups))
        for catalogue in [gettext.NullTranslations(), *map(compiled, LANGUAGES)]:
            for group in groups:
                labels = {catalogue.gettext(label) for label in group}
                with self.subTest(sorted(labels)):
                    self.assertEqual(len({label.split('_')[1][0].lower() for label in labels}), len(labels))


main()
