"""Systems that are built and changed in the Rulebook view."""

import json
import re
import shutil

from designing import Designer
from harness import SOURCE, WindowTest, main

EXAMPLES = SOURCE / 'docs/examples'


class View(WindowTest):
    def own_file(self, name):
        return self.home / 'data/heddle/rulebooks' / name

    def odds(self, path):
        return json.loads(self.cli('odds', path, '--json'))

    def test_windlore_through_the_forms(self):
        app = self.start()
        design = Designer.with_new_system(
            app, {'Name': 'Windlore', 'Elements': 'Gale, Mist, Frost', 'Paid in': 'Breath'})
        for old, new in ('Strength', 'Force'), ('Area', 'Reach'), ('Skill', 'Lore'):
            design.open('Fields', old)
            design.rename(new)
        design.section('Fields')
        design.add('A Scene Has', 'At sea', 'Switch')

        design.section('Figures and Rolls')
        design.add('Figures', 'Lungs')
        design.set('Formula', '6 + caster.lore')
        design.open('Figures and Rolls', 'Target')
        design.set('Formula', 'house.base + cost - 2 * scene.at_sea')
        design.open('Fields', 'Breath')
        design.set('Default', 'lungs')

        design.open('Outcomes', 'It works')
        design.rename('Heard')
        design.open('Outcomes', 'It fails')
        design.rename('Squall')
        design.section('Outcomes')
        design.add('', 'Fair')
        design.set('Happens if', 'roll >= target + 4')
        design.switch('Counts as success')
        design.press('Move Earlier')
        design.says('41.7% of casts')
        design.section('Outcomes')
        design.add('', 'Calm')
        design.set('Happens if', 'roll > target - 4')
        design.open('Figures and Rolls', 'Breath spent')
        design.set('Formula', "if outcome = 'fair' then 0 else if outcome = 'squall' then cost else ceil(cost / 2)")

        design.open('Skill and Blockers', 'Skill for Each Thread')
        design.set('Skill needed', '2 * t.force - 1')
        design.open('Skill and Blockers', '{t.element} at {t.force} is beyond this caster')
        design.set('Cannot be cast if', '2 * t.force - 1 > caster.lore')
        design.open('Skill and Blockers', 'Not enough Breath')
        design.set('Cannot be cast if', 'caster.breath = 0')
        design.reads('91.7%')
        app.action('win.save', window=2)
        app.wait_for(lambda: 'caster.breath = 0' in self.own_file('windlore.xml').read_text())

        built, = self.odds(shutil.copy(EXAMPLES / 'harbour.heddle', self.folder))
        manuals, = self.odds(EXAMPLES / 'harbour.heddle')
        self.assertAlmostEqual(built['success'], 26 / 36)
        for key in 'cost', 'success', 'outcomes', 'drain', 'required':
            self.assertEqual(built[key], manuals[key])

    def test_a_colour_a_form_and_a_rename_leave_a_closed_grimoire_as_it_was(self):
        path = self.starter('colour-form')
        before = self.figures(path)
        app = self.start(path)
        app.action('win.view::rulebook')
        design = Designer(app)
        design.section('Elements')
        design.add('', 'Green')
        design.press('Green')
        app.action('win.save')
        app.wait_for(lambda: 'my-colours-and-forms' in path.read_text())
        closed = shutil.copy(path, self.folder / 'closed.heddle')

        design.open('Choices and Tables', 'Forms')
        design.add('Rows', 'Cone')
        design.set('Range', '15')
        design.press('Draw…')
        pen = design.dialog()
        pen.focus_window()
        app.drag(pen.point(0.35, 0.35), pen.point(0.6, 0.55))
        design.answer(pen, 'Done')
        design.open('Elements', 'Red')
        design.rename('Crimson')
        app.action('win.save')
        app.wait_for(lambda: 'element="crimson"' in path.read_text())

        rulebook = (self.folder / 'my-colours-and-forms.xml').read_text()
        self.assertRegex(rulebook, r'<row id="cone" label="Cone" diameter="0" range="15".* outline="\w')
        self.assertLess(len(rulebook.splitlines()), 12)
        self.assertIn('element="red"', closed.read_text())
        self.assertEqual(self.figures(closed), before)
        app.action(f"app.open-recent('{closed.as_uri()}')")
        app.wait_for(lambda: len(app.windows) == 2)
        design.control('push button', 'Crimson', app.windows[-1])

    def figures(self, path):
        keys = 'cost', 'success', 'outcomes', 'drain', 'figures'
        readings = self.odds(path)
        self.assertGreater(len(readings), 10)
        return [[reading[key] for key in keys] for reading in readings]

    def test_a_verb_and_a_noun_with_roll_and_keep(self):
        app = self.start()
        design = Designer.with_new_system(
            app, {'Name': 'Arts', 'Elements': 'Verbs: Make, Break, Know; Nouns: Fire, Water, Mind'}, 'Roll and keep')
        design.section('Fields')
        design.add('A Caster Has for Each Element', 'Art')
        design.set('Default', '2')
        design.open('Figures and Rolls', 'Casting roll')
        design.set('Dice', 'dice(1 + sum(t in threads: caster[t.element].art), 10), stack, keep highest caster.skill')
        design.open('Fields', 'Base difficulty')
        design.set('Highest', '30')
        design.set('Default', '21')
        design.reads('41.7%')  # five dice, three kept, for 25: see docs/dice.md

        design.section('Sentence')
        design.add('Clauses', 'by {sum(t in threads: t.group = "Verbs")} verb')
        design.reads('Make and Fire by 1 verb')
        design.control('push button', 'Keep as an Example', design.trial).activate()
        design.control('push button', 'chance(success)')
        app.action('win.save', window=2)
        app.wait_for(lambda: '<example' in self.own_file('arts.xml').read_text())
        self.cli('check', self.own_file('arts.xml'))
        lone = self.grimoire('arts', '<weave name="Lone"><thread element="break"/></weave>')
        self.assertIn('Needs one of the Nouns', self.cli('odds', lone))

    def test_typing_a_formula(self):
        path = shutil.copy(EXAMPLES / 'windlore.xml', self.folder)
        app = self.start(path)
        design = Designer(app)
        design.open('Figures and Rolls', 'Target')
        design.says('First Weave → 7')
        design.page.find('text', 'Formula').click()
        app.key('ctrl+End')
        app.type(' + lun')
        design.says('“lun” is not known here')
        design.reads('83.3%')
        design.says('Lungs')
        app.key('Down', 'Return')
        design.says('First Weave → 15')
        design.section('Examples')
        design.says('chance(success) is 0, but should be')
        app.action('win.undo')
        design.says('Holds')

        design.open('Fields', 'At sea')
        app.assert_controls_named()
        design.press('Delete')
        dialog = design.dialog()
        dialog.find('label', re.compile('as they use it: Target; Worth the voyage'))
        design.answer(dialog, 'Close')

        text = (EXAMPLES / 'windlore.xml').read_text()
        (self.folder / 'windlore.xml').write_text(text.replace('"At sea" help', '"Afloat" help'))
        design.arrive('Afloat')
        design.section('Source')
        design.set('Source', text.replace('6 + me.lore', '6 + me.lor'))
        design.says('Line 35: “lor” is not known here')


main()
