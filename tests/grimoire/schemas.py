"""The schemas for editors agree with the readers."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

SOURCE = Path(__file__).resolve().parents[2]
CLI = Path(os.environ.get('G_TEST_BUILDDIR', SOURCE / 'build')) / 'app/heddle-cli'
FIXTURES = SOURCE / 'tests/grimoire/version-1'
ALL_FIXTURES = [*SOURCE.glob('tests/grimoire/version-*/*')]
RNG = '{http://relaxng.org/ns/structure/1.0}'


def schema_faults(path: Path) -> str:
    schema = SOURCE / 'data/schemas' / ('grimoire.rng' if path.suffix == '.heddle' else 'rulebook.rng')
    run = subprocess.run(['xmllint', '--noout', '--relaxng', schema, path], capture_output=True, text=True)
    return run.stderr if run.returncode else ''


def reader_faults(path: Path) -> str:
    return subprocess.run([CLI, 'check', path], capture_output=True, text=True).stderr


class Schemas(unittest.TestCase):
    def write(self, name: str, text: str) -> Path:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        path = Path(folder.name, name)
        path.write_text(text)
        return path

    def test_every_file_that_is_shipped_is_valid(self) -> None:
        grimoires = [*SOURCE.glob('data/grimoires/*.heddle')]
        self.assertTrue(grimoires)
        rulebooks = [SOURCE / f'data/systems/{path.stem}.xml' for path in grimoires]
        for path in *grimoires, *rulebooks, *ALL_FIXTURES, *SOURCE.glob('docs/examples/*'):
            self.assertEqual(schema_faults(path), '')

    def test_the_fixtures_use_every_name(self) -> None:
        used = {name for path in ALL_FIXTURES for element in ElementTree.parse(path).iter()
                for name in (element.tag, *element.attrib)}
        named = {part.get('name') for path in SOURCE.glob('data/schemas/*.rng') for kind in ('element', 'attribute')
                 for part in ElementTree.parse(path).iterfind(f'.//{RNG}{kind}[@name]')}
        self.assertEqual(named - used, {'xml:space'})  # which ElementTree spells in its own way

    def test_both_find_a_mistake(self) -> None:
        for name, right, wrong in [
            ('one-power.heddle', 'shape="bolt"', 'shape="blot"'),
            ('one-power.heddle', 'role="core"', 'role="heart"'),
            ('one-power.heddle', 'low-ink=', 'lowink='),
            ('one-power.heddle', 'count="12"', 'count="72"'),
            ('one-power.heddle', '<weave name="Tripwire"', '<weave'),
            ('bells.xml', 'texture="waves"', 'texture="wavy"'),
            ('bells.xml', 'gauge=', 'guage='),
            ('bells.xml', '<chart ', '<graph '),
        ]:
            with self.subTest(wrong):
                path = self.write(name, (FIXTURES / name).read_text().replace(right, wrong))
                self.assertTrue(schema_faults(path))
                self.assertTrue(reader_faults(path))

    def test_the_reader_knows_each_word_that_is_offered(self) -> None:
        schema = ElementTree.parse(SOURCE / 'data/schemas/grimoire.rng')
        records = [f'<{record} name="{attribute.get("name")} {value.text}" {attribute.get("name")}="{value.text}"/>'
                   for record in ('weave', 'handout')
                   for attribute in schema.findall(f'.//{RNG}element[@name="{record}"]/{RNG}optional/*')
                   for value in attribute.iter(RNG + 'value')]
        self.assertGreater(len(records), 30)
        path = self.write('words.heddle', f'<grimoire system="hero">{"".join(records)}</grimoire>')
        self.assertEqual(reader_faults(path), '')


unittest.main()
