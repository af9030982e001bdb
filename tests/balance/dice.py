"""The dice bench, and a weave whose odds are too much work, in the real window."""

import re

from harness import WindowTest, clipboard, main

RULEBOOK = '''<rulebook version="1" id="heavy" name="Heavy">
<element id="red" label="Red" colour="#d03020" texture="plain"/><plait/>
<fields of="weave"><text id="chant" label="Chant"/></fields>
<figure id="cost" label="Cost">7</figure><figure id="drain" label="Drain">0</figure>
<roll id="r" label="Check">dice(200, 1000), keep highest 100</roll>
<outcome id="won" label="Won" success="true" when="r >= 100"/><outcome id="lost" label="Lost"/>
<advice id="say">Say {weave.chant}!</advice>
</rulebook>'''


class Dice(WindowTest):
    def test_bench(self):
        app = self.start(self.starter('hero'), size=(1024, 700))
        app.action('win.balance-page::dice')
        view = app.find('panel', 'Charts and house rules')
        view.find('label', 'Mean 10.5 · spread 2.96')
        third = view.find('text', 'Roll 3')
        third.set_text('2d20kq')
        view.find('label', re.compile('At character 6: .*“q”'))
        third.set_text('2d20kh + 3')
        view.find('label', 'Mean 16.83 · spread 4.71')
        view.find('text', 'Roll 4')
        view.find('push button', 'At Least').click()
        view.find(None, re.compile('The chance of at least each result'))
        view.find('push button', 'Copy Roll 3 for a Rulebook').click()
        app.wait_for(lambda: '>(dice(2, 20), keep highest 1) + 3</roll>' in clipboard(), 'the roll to be copied')

    def test_too_much_work(self):
        grimoire = self.grimoire('heavy', '<weave name="Avalanche"><thread element="red"/></weave>')
        grimoire.with_name('heavy.xml').write_text(RULEBOOK)
        app = self.start(grimoire)
        app.find('label', re.compile('heavy.xml:5: .*too much work'))
        self.assertIn('7', app.texts())
        app.find('push button', 'Details').click()
        app.find('text', 'Chant').click()
        app.type('Down')
        app.key('Return')
        app.find('label', 'Say Down!')
        app.action('win.roll')
        app.find('label', '200d1000, keeping the highest 100')


main()
