"""Why?, Make It Castable and Roll It in the real window."""

import re

from harness import WindowTest, main


def alanna(more=''):
    return f'''<caster name="Alanna" power="7" form="4" mental_endurance="4" discipline="5" draw="3"
      talents="elementalism" {more}><element id="air" skill="3" affinity="true"/></caster>
    <weave name="Fireball" area="3"><thread element="fire" strength="3"/><thread element="air" skill="3"/></weave>'''


class Dialogs(WindowTest):
    def open(self, body):
        self.app = self.start(self.grimoire('one-power', body))
        self.sidebar = self.app.find('panel', 'Reading')
        return self.app

    def pool_is(self, value):
        self.app.wait_for(lambda: len(self.app.windows) == 1, 'the dialog to close')
        self.app.wait_for(lambda: self.sidebar.find('slider', 'Pool').value == value, f'a pool of {value}')

    def apply(self, row):
        """Newer GTKs name the button after its row, and give it a label of its own."""
        row.find(None, re.compile('^Apply'))
        row.find('push button').activate()

    def apply_cast(self, dialog):
        dialog.find('push button', 'Apply').activate()
        dialog.find('push button', 'Cast Again')
        self.app.key('Escape')

    def prompt(self, dialog, step):
        def asking():
            card = dialog.find('text').parent.parent
            return card if card.texts()[0] == step else None
        return self.app.wait_for(asking, f'the prompt for {step}')

    def type_dice(self, dialog, step, dice):
        self.prompt(dialog, step).find('text').set_text(dice)
        dialog.find('push button', 'Use Dice').activate()

    def test_alannas_casts(self):
        app = self.open(alanna())
        app.action('win.roll')
        dialog = app.window('Roll It')
        dialog.find('push button', 'My Own Dice').activate()
        self.type_dice(dialog, 'Form', '1 2 4 11')
        dialog.find('alert', re.compile('no face 11'))
        self.type_dice(dialog, 'Form', '1 2 4 9')
        self.type_dice(dialog, 'Resistance', '1 2 2 6 6 8 10')
        dialog.find('label', 'Pool 10 → 8')
        self.assertEqual(dialog.unnamed_controls(), [])
        self.apply_cast(dialog)
        self.pool_is(8)

        self.sidebar.find('slider', 'Pool').value = 5
        self.sidebar.find('label', re.compile('^Overchannel by'))
        app.action('win.roll')
        dialog = app.window('Roll It')
        self.type_dice(dialog, 'Overchannel roll', '1 1 2')
        self.type_dice(dialog, 'Resistance', '2 3 3 5 7 7 9')
        dialog.find('label', 'Stilled')
        dialog.find('push button', 'Take Back').activate()
        self.prompt(dialog, 'Resistance').find('label', 'Roll 7d10, each at 8 or more.')
        dialog.find('push button', 'Take Back').activate()
        self.type_dice(dialog, 'Overchannel roll', '4 9 8')
        self.type_dice(dialog, 'Form', '5 6 6 10')
        self.type_dice(dialog, 'Resistance', '2 3 3 5 7 7 9')
        self.apply_cast(dialog)
        self.pool_is(1)

        app.action('win.rest')
        self.pool_is(10)
        app.action('win.undo')
        self.pool_is(1)
        app.action('win.undo')
        self.pool_is(5)

    def test_a_circle_rolls_with_animation(self):
        # With no dice to resist it, each of them is sure to be drained.
        names = ['Ada', 'Bea', 'Cai', 'Dee', 'Eve']
        casters = ''.join(f'<caster name="{name}" mental_endurance="0" draw="0"/>' for name in names)
        allies = ''.join(f'<ally caster="{name}"/>' for name in names)
        body = f'{alanna()}{casters}<scene>{allies}</scene>'
        app = self.start(self.grimoire('one-power', body), looks=['animated'])
        app.action('win.roll')
        dialog = app.window('Roll It')
        dialog.find('label', 'Eve: Resistance')
        dialog.find('label', 'no dice')
        dialog.find('label', 'What Carries Over')
        dialog.find('push button', 'Roll Again').activate()
        dialog.find('push button', 'Apply').activate()
        app.wait_for(lambda: '• test' in [window.name for window in app.windows], 'the edit')

    def test_blocked_to_castable(self):
        app = self.open(alanna().replace('skill="3" affinity', 'skill="2" affinity'))
        app.action('win.roll')
        dialog = app.window('Roll It')
        dialog.find('label', 'Needs Air skill 3')
        dialog.find('push button', 'Make It Castable').activate()
        dialog = app.window('Make It Castable')
        row = dialog.find('list item', re.compile('^Raise Alanna’s Skill in Air from 2 to 3'))
        row.find('label', '93.8%')
        self.assertEqual(dialog.unnamed_controls(), [])
        self.apply(row)
        self.sidebar.find('label', '93.8%')
        app.action('win.undo')
        self.sidebar.find('label', 'Needs Air skill 3')

    def why(self, figure):
        button = self.sidebar.find('push button', re.compile(f'^{figure}'))
        button.activate()
        return self.app.find('dialog', 'Why?')

    def test_why_answers_and_helps(self):
        app = self.open(alanna())
        self.assertEqual(len(self.sidebar.find_all('label', 'Why?')), 4)
        why = self.why('Success')
        why.find(None, re.compile('^Alanna rolls 4d10 and needs just one of them to show 6 or more'))
        self.assertEqual(why.find_all('label', 'What Goes into It'), [])
        help_ = why.find('list item', re.compile('^Lower Area from 3 to 2'))
        self.assertEqual(why.unnamed_controls(), [])
        help_.click()
        why.find(None, re.compile('to show 5 or more'))
        app.key('Escape')
        app.wait_gone('dialog', 'Why?')
        app.action('win.undo')
        self.sidebar.find('label', '93.8%')

    def test_why_opens_in_the_dialog_that_asked(self):
        app = self.open(alanna())
        app.action('win.edit-casters')
        dialog = app.window('Casters')
        app.click_at(dialog.find('push button', 'Form: 4'))
        dialog.find('dialog', 'Why?')

    def test_why_opens_down_to_the_inputs(self):
        app = self.open(alanna())
        why = self.why('Form: 4d10')
        app.key('Return')  # The working has the focus.
        why.find('label', 'Power 6 + Fatigue 0, but at least 2')
        self.assertEqual(why.find_all('label', 'The lowest target'), [])  # It does not bear on this cast.
        app.tab_to(why.find('list item', re.compile('^Power')))
        app.key('Return')
        why.find('label', 'Area 3 + Fire 3 + Air 1 − Air affinity 1')
        why.find('label', 'From the caster')
        app.key('alt+Left')
        why.find('label', 'Power 6 + Fatigue 0, but at least 2')

    def test_why_of_a_row_and_of_a_blocked_weave(self):
        app = self.open(alanna())
        self.sidebar.find(None, 'More Figures').click()
        self.why('Tired: 6.3%').find('label', 'The chance that Condition afterwards is Tired')
        app.key('Escape')
        app.wait_gone('dialog', 'Why?')
        self.sidebar.find('slider', 'Pool').value = 0
        why = self.why('Success: Cannot be cast')
        why.find('label', 'Alanna is unconscious')
        why.find('list item', re.compile('^Rest first'))

    def test_risky_to_safer(self):
        app = self.open(alanna('pool="5"'))
        self.sidebar.find('push button', 'Make It Safer').activate()
        row = app.window('Make It Safer').find('list item', re.compile('^Rest first'))
        self.apply(row)
        self.pool_is(10)

    def test_a_click_on_a_fix_applies_it(self):
        app = self.open(alanna('pool="5"'))
        self.sidebar.find('push button', 'Make It Safer').activate()
        app.window('Make It Safer').find('label', re.compile('^Rest first')).click()
        self.pool_is(10)

    def test_bonus_dice_say_how_to_type_them(self):
        body = '<weave name="Spark"><thread element="fire"/></weave><scene bonus="1"/>'
        app = self.app = self.start(self.grimoire('true-source', body))
        app.action('win.roll')
        dialog = app.window('Roll It')
        dialog.find('push button', 'My Own Dice').activate()
        dialog.find('label', re.compile('^Roll d100 with 1 bonus die. Give each tens die'))
        self.type_dice(dialog, 'Channeling roll', '70 20 5')
        dialog.find('label', re.compile('^25 '))

    def test_stacking_dice_say_how_to_type_them(self):
        app = self.open(alanna('pool="2"'))
        app.action('win.roll')
        dialog = app.window('Roll It')
        dialog.find('push button', 'My Own Dice').activate()
        dialog.find('label', re.compile('^Roll 3d10, each at 12 or more. A top face is rolled again'))
        self.type_dice(dialog, 'Overchannel roll', '10 4 2 3')
        dialog.find('label', 'The extra Power comes.')


main()
