"""In German the words change, and the figures, the files and the JSON do not."""

import re
import subprocess

from accessible import x_windows
from harness import BUILD, SOURCE, SYSTEMS, WindowTest, environment, main


class German(WindowTest):
    def setUp(self):
        super().setUp()
        self.german = environment(self.folder / 'german-home', looks=['german'])

    def cli_in_german(self, *arguments, **env):
        return subprocess.run([BUILD / 'app/heddle-cli', *arguments], env={**self.german, **env}, check=True,
                              capture_output=True, text=True).stdout

    def decimal_comma(self):
        """The environment of a German locale, which need not be installed."""
        subprocess.run(['localedef', '-i', 'de_DE', '-f', 'UTF-8', self.folder / 'de_DE.UTF-8'], check=True)
        return {'LOCPATH': str(self.folder), 'LC_ALL': 'de_DE.UTF-8'}

    def test_the_window_is_read_edited_and_saved(self):
        path = self.starter('one-power')
        before = path.read_bytes()
        app = self.start(path, looks=['german'], env=self.decimal_comma())
        reading = app.find('panel', 'Werte')
        reading.find('push button', 'Kosten: Macht 6')
        reading.find('push button', 'Erfolg: 93,8\xa0%')  # 1 − 0.5⁴
        reading.find('label', 'Fläche 3 + Feuer 3 + Luft 1 − Affinität Luft 1')
        reading.find('label', 'Etwa 4 Versuche in Folge')

        app.find('push button', re.compile('^Feuer, 3')).click()
        app.key('Up')
        reading.find('push button', 'Kosten: Macht 7')
        reading.find('push button', 'Erfolg: 87\xa0%')  # 1 − 0.6⁴
        app.window('• A Green’s First Weaves')
        app.key('ctrl+s')
        app.window('A Green’s First Weaves')
        self.assertEqual(path.read_bytes(), before.replace(b'"fire" strength="3"', b'"fire" strength="4"', 1))

    def test_every_system_saves_as_it_does_in_english(self):
        saved = {}
        for language, options in (('en', {}), ('de', {'looks': ['german'], 'env': self.decimal_comma()})):
            paths = [self.starter(system) for system in SYSTEMS]
            titles = [re.search(r'title="([^"]*)"', path.read_text())[1] for path in paths]
            before = [path.read_bytes() for path in paths]
            app = self.start(*paths, **options)
            for title in titles:
                app.window(title).find('tool bar', {'en': 'Spools', 'de': 'Spulen'}[language])
                app.key('ctrl+d')
                app.window(f'• {title}')
                app.key('ctrl+s')
                app.window(title)
            app.stop()
            saved[language] = [path.read_bytes() for path in paths]
            self.assertEqual(set(saved[language]) & set(before), set())
        self.assertEqual(saved['de'], saved['en'])

    def test_every_view_fits_a_small_window(self):
        views = {'learn': 'Kombinationen', 'balance': 'Wertereihe', 'handouts': 'PDF exportieren …',
                 'weave': 'Auswürfeln'}
        for system in SYSTEMS:
            with self.subTest(system):
                app = self.start(self.starter(system), looks=['german'], size=(1024, 600))
                for view, word in views.items():
                    app.action(f'win.view::{view}')
                    app.find(None, word)
                    self.assertEqual(x_windows(app.pid)[0][4:], (1024, 600))
                app.stop()

    def test_a_lesson_names_its_weave_in_german(self):
        app = self.start(first_start=True, looks=['german'])
        app.find('push button', 'Lektion starten').click()
        lesson = app.window(re.compile('Eine Kerze anzünden'))
        lesson.find(None, 'Noch nicht: Ein Faden Feuer')
        lesson.find('tool bar', 'Spulen').find('push button', 'Feuer').click()
        lesson.find('status bar', 'Lektion 1 von 7 · gelöst')
        lesson.find('list item', 'Kerzenflamme')

    def test_json_is_the_same(self):
        comma = self.decimal_comma()
        for system in SYSTEMS:
            with self.subTest(system):
                path = self.starter(system)
                self.assertIn('Nötige Fertigkeit', self.cli_in_german('odds', path, **comma))
                self.assertEqual(self.cli_in_german('odds', path, '--json', **comma), self.cli('odds', path, '--json'))

    def test_every_rulebook_is_true_to_its_examples(self):
        comma = self.decimal_comma()
        for system in SYSTEMS:
            with self.subTest(system):
                path = SOURCE / f'data/systems/{system}.xml'
                n = path.read_text().count('<example ')
                self.assertEqual(self.cli_in_german('check', path, **comma),
                                 f'{path}: ein fehlerfreies Regelwerk, das zu seinen {n} Rechenbeispielen passt\n')


main()
