"""The Balance view, in the real window."""

import csv
import json
import re

from harness import SOURCE, WindowTest, main

ALANNA = '''
<caster name="Alanna" power="7" form="4" mental_endurance="4" discipline="5" draw="3" talents="elementalism">
  <element id="air" skill="3" affinity="true"/>
</caster>
<caster name="=Bo &amp; &lt;b&gt;" power="3" form="2" draw="1"/>
<weave name="Fireball" area="3"><thread element="fire" strength="3"/><thread element="air" skill="3"/></weave>
<weave name="Spark &amp; &lt;i&gt;"><thread element="fire"/></weave>
'''

CIRCLE = '<caster name="Sister"/><scene caster="Alanna"><ally caster="Sister"/></scene>'

TIRED = '<caster name="Ila" exhaustion="1"/><weave name="Gust"><thread element="air"/></weave>'


def has(text):
    return re.compile(re.escape(text))


class Balance(WindowTest):
    """Searches start from a page where they can, as reading the whole window is slow."""

    def open(self, system, body):
        self.app = self.start(self.grimoire(system, body), size=(1280, 700))
        return self.app

    def show(self, action='win.view::balance'):
        self.app.action(action)
        self.view = self.app.find('panel', 'Charts and house rules')

    def turn_to(self, name):
        self.app.action(f'win.balance-page::{name}')
        return self.view

    def toast(self, text):
        """A toast would time out during a search of the whole window. It comes after all that holds the view."""
        holders = [self.view.parent]
        while holders[-1].role != 'frame':
            holders.append(holders[-1].parent)

        def shown():
            return any(later.find_all('label', text) for inner, outer in zip(holders, holders[1:])
                       for later in outer.children[inner.accessible.getIndexInParent() + 1:])
        self.app.wait_for(shown, f'the toast {text!r}')

    def save(self, text):
        self.app.action('win.save')
        self.app.wait_for(lambda: text in self.app.files[0].read_text(), f'{text} to be saved')

    def success(self):
        return json.loads(self.cli('odds', self.app.files[0], '--json'))[0]['success']

    def accept(self, page):
        page.find('push button', 'Accept').activate()
        page.find('label', 'This grimoire has 1 house rule.')

    def export(self, page, item, position, title, name):
        page.open_menu('Export')
        page.menu_item(has(item), position).activate()
        self.app.choose_file(title, self.folder / name)
        self.app.wait_for((self.folder / name).exists)
        return (self.folder / name).read_bytes()

    def test_the_sidebar_and_the_command_line_follow_a_house_rule(self):
        app = self.open('true-source', TIRED)
        sidebar = app.find('panel', 'Reading')
        sidebar.find(None, has('49%'))
        self.assertAlmostEqual(self.success(), 0.49)

        self.show('win.house-rules')
        page = self.view
        page.find('check box', has('Exhaustion')).activate()
        impact = page
        impact.find('label', '49% → 24.1%')
        impact.find('push button', 'Accept').activate()
        page.find('label', 'This grimoire has 1 house rule.')
        app.action('win.view::weave')
        sidebar.find(None, has('24.1%'))
        self.save('<house-rule id="exhaustion_penalty" value="true"/>')
        self.assertAlmostEqual(self.success(), 0.241)

        app.action('win.house-rules')
        page.find('push button', 'Reset All').activate()
        impact.find('label', '24.1% → 49%')
        impact.find('push button', 'Discard').activate()
        impact.find('label', 'Try a Rule')
        app.action('win.undo')
        page.find('label', 'This grimoire plays by the book.')

    def test_from_a_panel_to_its_house_rule_and_a_table(self):
        app = self.open('one-power', ALANNA + CIRCLE)
        app.action('win.edit-scenes')
        app.window('Scenes').find('push button', 'House rule: Circles raise safe Power').activate()
        app.wait_for(lambda: len(app.windows) == 1, 'the dialog to close')
        app.windows[0].focus_window()
        self.show()
        page = self.view
        switch = page.find('check box', 'Circles raise safe Power')
        app.wait_for(lambda: switch.has('focused'), 'the switch to have the focus')

        page.find('spin button', 'Fresh: Penalty').value = 1
        page.find('label', '93.8% → 87%')
        self.assertEqual(page.unnamed_controls(), [])
        self.accept(page)
        self.save('<house-rule id="conditions.fresh.penalty" value="1"/>')
        page.find('push button', 'Reset Fresh: Penalty').activate()
        page.find('label', '87% → 93.8%')
        self.turn_to('compare')
        self.toast('The changed house rules are not yet in force')

    def test_a_sweep_is_read_applied_and_exported(self):
        app = self.open('one-power', ALANNA)
        self.show()
        page = self.view
        chart = page.find('image', has('Chance of success, by Air strength'))
        self.assertEqual(self.view.unnamed_controls(), [])
        app.move(chart.point(0.96, 0.5), steps=2)
        page.find('image', has('Alanna; Air strength: 7; Chance of success: 8.'))
        app.click_at(chart.point(0.96, 0.5))
        self.toast('Applied Air strength: 7')

        def stepped():
            app.key('Home', 'Right', 'Return')
            app.action('win.save')
            return 'strength="2"' in app.files[0].read_text()
        app.wait_for(stepped, 'the keyboard to apply a point')

        text = self.export(page, 'CSV', 4, 'Export Data', 'sweep.csv').decode()
        self.assertEqual(text[0], '\N{BYTE ORDER MARK}')
        rows = list(csv.reader(text[1:].splitlines()))
        self.assertEqual(rows[0], ['caster', 'thread.air.strength', 'cost', 'success', 'drain'])
        self.assertEqual(rows[1], ['Alanna', '1', '6', '0.9375', '2.5078125'])
        self.assertEqual(rows[8][0], "'=Bo & <b>")

        page.find('push button', 'Heat Map').activate()
        page.find('image', has('Chance of success, by Air strength and '))
        self.assertEqual(self.export(page, 'Grey PNG', 2, 'Export Chart', 'map.png')[:4], b'\x89PNG')

    def test_the_other_pages(self):
        app = self.open('one-power', ALANNA)
        self.show()
        self.turn_to('endurance').find('image', has('Still able to cast'))
        compare = self.turn_to('compare')
        compare.find('push button', 'Pin This Weave').activate()
        compare.find('label', has('Choose another weave'))

        app.click_at(self.turn_to('worth').find('image', has('Might, on average, by Power')).point(0.5, 0.08))
        app.key('Home', 'Return')
        self.view.find('label', 'Compare').click()  # An action could overtake the keys.
        compare.find('label', '−6.2 pts')

        casters = self.turn_to('casters').find(None, 'Every weave')
        casters.find('label', '=Bo & <b>\n1 of 2').click()
        app.wait_for(lambda: casters.find('label', has('Spark')).box[1] < casters.find('label', 'Fireball').box[1],
                     'what Bo can cast to come first')
        casters.find('label', '94%\ndrain 2.5').click()
        self.turn_to('compare').find('label', has('Choose another weave'))
        self.assertEqual(self.view.unnamed_controls(), [])

        app.action('win.hide-numbers')
        self.view.children[0].children[-1].find('label', 'Numbers Are Hidden')

    def test_a_measure_of_ones_own(self):
        app = self.open('one-power', ALANNA)
        self.show()
        self.view.find('list item', 'Worth').click()
        page = self.view
        page.find('label', has('no weave is beaten outright'))
        page.find('push button', 'Own Measures').click()
        page.find('text', 'Formula').set_text('might / cost')
        page.find('label', has('dice decide this'))
        page.find('text', 'Formula').set_text('mean(might) / cost')
        page.find('label', 'Fireball: 0.47')
        page.find('text', 'Name of the measure').set_text('Punch & <b>')
        page.find('push button', 'Keep').activate()
        page.find('image', has('Punch & <b>, by Power'))
        self.save('<measure name="Punch &amp; &lt;b&gt;" formula="mean(might) / cost"/>')

        page.find('push button', 'Table').activate()
        page.find('label', '0.47')
        page.find('push button', 'Export CSV…').activate()
        app.choose_file('Export Data', self.folder / 'worth.csv')
        app.wait_for((self.folder / 'worth.csv').exists)
        rows = list(csv.DictReader((self.folder / 'worth.csv').read_text('utf-8-sig').splitlines()))
        self.assertEqual(float(rows[0]['Punch & <b>']), 3 * 0.9375 / 6)

    def test_an_exploit_is_found_and_added(self):
        self.open('colour-form', '<caster name="Wynn" level="2" int="2" magic="1"/><weave name="Any"/>')
        self.show()
        page = self.turn_to('exploits')
        page.find('push button', 'Search').activate()
        page.find('label', re.compile('^Exhaustive'))
        page.find('label', has('Damage 4.58'))
        page.find('push button', 'Add to Grimoire').activate()
        self.toast(has('Added'))
        self.save('roll="scaling"')
        page.find('spin button', 'Value of the limit').value = 90
        page.find('push button', 'Search').activate()
        page.find('label', 'No Weave Meets These Limits')

    def test_progression(self):
        self.open('one-power', ALANNA)
        self.show()
        page = self.turn_to('progression')
        page.find('label', 'Step 5')
        page.find('spin button', 'Skill in each element as a novice').value = 3
        page.wait_gone('label', 'Step 5')

    def test_a_sequence_is_dragged_together_and_kept(self):
        bridge = '<weave name="Bridge" area="4"><thread element="air" strength="4"/></weave>'
        app = self.open('one-power', ALANNA + bridge)
        self.show()
        page = self.turn_to('sequences')
        weaves = page.find('list', 'Weaves to add')
        app.drag(weaves.find('label', 'Fireball').point(), page.find('label', 'Plan a Run of Casts').point())
        page.find('label', 'Alanna makes it through without a failure: 93.8%')
        weaves.find('label', 'Bridge').click()
        app.wait_for(lambda: len(page.find_all('push button', 'Cast Earlier')) == 2, 'a second step')
        page.find_all('push button', 'Cast Earlier')[1].activate()
        page.find('label', has('All so far: 87%'))
        page.find('check box', 'Then held').click()
        page.find('label', 'Alanna makes it through without a failure: 47%')
        page.find('text', 'Name of the sequence').set_text('Crossing')
        self.save('<sequence name="Crossing">')
        steps = json.loads(self.cli('sequence', app.files[0], '--sequence', 'crossing', '--json'))
        self.assertAlmostEqual(steps[1]['all'], 0.469914, 6)
        self.assertEqual(page.unnamed_controls(), [])

    def test_a_rulebook_of_ones_own(self):
        app = self.open('one-power', ALANNA)
        app.action('win.own-rulebook')
        dialog = app.wait_for(lambda: app.windows[1])
        dialog.find('text', 'Name of the system').set_text('Saidar & Co')
        rulebook = self.folder / 'saidar-co.xml'
        dialog.find('label', str(rulebook))
        dialog.find('push button', 'Start').activate()
        app.wait_for(rulebook.exists)
        self.save('system="saidar-co"')
        self.assertAlmostEqual(self.success(), 0.9375)

        self.show()
        page = self.view
        page.find('image', has('by Air strength'))
        might = '<fields of="thread"><amend part="number" id="strength" label="Might"/></fields>'
        text = rulebook.read_text().replace('</rulebook>', might + '</rulebook>')
        rulebook.write_text(text)
        page.find('image', has('by Air might'))

        endless = '<blocker id="endless" when="sum(a in 1..100000: sum(b in 1..100000: a)) = 0">No</blocker>'
        rulebook.write_text(text.replace('</rulebook>', endless + '</rulebook>'))
        app.find('label', has('too much work'))

    def test_slow_work_can_be_stopped(self):
        slow = '<blocker id="slow" when="weave.area = 7 and sum(a in 1..500: sum(b in 1..1000: a)) = 0">No</blocker>'
        text = (SOURCE / 'data/systems/one-power.xml').read_text().replace('id="one-power"', 'id="slow"')
        (self.folder / 'slow.xml').write_text(text.replace('<blocker ', slow + '<blocker ', 1))
        light = ''.join(f'<weave name="Light {i}"/>' for i in range(300))
        heavy = ''.join(f'<weave name="Z {i}" area="7"><thread element="air"/></weave>' for i in range(5000))
        self.open('slow', ALANNA + light + heavy)
        self.show()
        page = self.turn_to('casters')
        page.find('push button', 'Stop').activate()
        page.find('label', 'Stopped')
        self.turn_to('sweep').find('image', has('Chance of success'))

    def test_a_tired_caster_is_named(self):
        self.open('one-power', ALANNA.replace('draw="3"', 'draw="3" pool="4"'))
        self.show()
        self.view.find('label', 'Figures allow for what play has done to Alanna.')
        self.view.find('push button', 'Rest Everyone').activate()
        self.view.wait_gone('label', has('what play has done'))

    def test_an_empty_grimoire(self):
        app = self.open('hero', '')
        self.show()
        for title in ('sweep', 'endurance', 'worth', 'casters', 'compare', 'progression', 'sequences'):
            self.turn_to(title).find('label', 'No Weaves Yet')
        app.action('win.pin-weave')
        self.turn_to('rules').find('label', 'This grimoire plays by the book.')


main()
