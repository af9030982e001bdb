"""In each system: sets a caster and a scene in the real window, and reads odds that are worked out here."""

import re

from harness import WindowTest, main


class Systems(WindowTest):
    def open(self, system, body):
        self.app = self.start(self.grimoire(system, body))
        self.window = self.app.windows[0]
        self.sidebar = self.window.find('panel', 'Reading')
        self.sidebar.find('push button', 'Scene').activate()

    def reads(self, *figures):
        for figure in figures:
            self.sidebar.find('push button', figure)

    def edit_caster(self):
        self.sidebar.find('push button', 'Edit Casters').activate()
        return self.app.window('Casters')

    def test_one_power(self):
        self.open('one-power', '''
            <caster name="Alanna" power="7" form="4" mental_endurance="4" draw="3" talents="elementalism">
              <element id="air" skill="3" affinity="true"/>
            </caster>
            <caster name="A sister"/>
            <weave name="Fireball" area="3">
              <thread element="fire" strength="3"/><thread element="air" skill="3"/>
            </weave>''')
        self.reads('Cost: Power 6', 'Drain: 2.5', 'Success: 93.8%')
        self.edit_caster().find('spin button', 'Form').value = 2
        self.reads('Success: 75%')  # 1 − 0.5²
        self.sidebar.find('slider', 'Pool').value = 7
        self.reads('Success: 64%')  # Strained: 1 − 0.6²
        self.sidebar.find('push button', 'Add an Ally').activate()
        self.reads('Clear “With A sister”', 'Drain: 0.6')  # A share of 3, less the hits of 7d10 at 7
        self.sidebar.find('spin button', 'How many alike').value = 12
        self.sidebar.find('push button', 'Clear “With A sister × 12”').activate()
        self.reads('Drain: 3.2')

    def test_hero(self):
        self.open('hero', '''
            <caster name="Rhea" end_max="40"><element id="fire" affinity="5" training="3"/></caster>
            <weave name="Blast"><thread element="fire" active="50"/></weave>''')
        self.edit_caster().find('spin button', 'Ego').value = 18
        self.reads(re.compile(': 10 END$'), re.compile(': 62.5%, in full 9.3%$'))
        self.sidebar.find('spin button', 'Skill modifier').value = 2
        self.reads(re.compile(': 83.8%, in full 25.9%$'), 'Clear “Skill modifier: 2”')

    def test_realms(self):
        self.open('realms', '''
            <caster name="Kestrel"><element id="energy" level="1" training="0"/></caster>
            <weave name="Glow"><thread element="energy" level="1"/></weave>''')
        self.reads('Success: 50%')
        self.edit_caster().find('spin button', 'IQ').value = 12
        self.reads('Success: 74.1%')
        self.sidebar.find('spin button', 'Extra time').value = 2
        self.reads('Success: 90.7%', re.compile('^Clear “Extra time: 2'))

    def test_true_source(self):
        self.open('true-source', '''
            <caster name="Ysolde"/>
            <weave name="Spark"><thread element="fire" effort="2"/></weave>''')
        self.reads(re.compile(': 24%$'))
        self.edit_caster().find('spin button', 'Channeling Ability').value = 82
        self.reads(re.compile(': 40%$'))  # Strictly under 41
        self.sidebar.find('check box', 'Push a failure').activate()
        self.reads(re.compile(': 64%$'), 'Clear “Push a failure”')  # 1 − 0.6²

    def test_colour_form(self):
        self.open('colour-form', '''
            <caster name="Wynn" level="2" int="2"/>
            <weave name="Black Arrow" form="arrow" roll="scaling"><thread element="black" wp="2"/></weave>''')
        self.reads('Cost: 2 WP', 'Success: 72.2%')
        self.edit_caster().find('spin button', 'Magic skill').value = 1
        self.reads('Success: 83.3%')
        self.sidebar.find('check box', 'Cast at risk').activate()
        self.reads('Cost: 1 WP', 'Clear “Cast at risk”')
        self.sidebar.find('label', 'Backlash 2.8%')


main()
