"""One Power's lessons from the first start to the last, played as a new player would."""

import re

from harness import WindowTest, main


class Lessons(WindowTest):
    def enter(self, title):
        self.lesson = self.app.window(re.compile(re.escape(title)))
        self.canvas = self.lesson.find(None, 'Canvas')
        self.lesson.find('status bar', re.compile(r'^Lesson \d of 7$'))

    def go_on(self, title):
        self.lesson.find('status bar', re.compile('· solved$'))
        self.lesson.find('push button', 'Next Lesson').activate()
        self.enter(title)

    def add(self, element):
        self.lesson.find('tool bar', 'Spools').find('push button', element).click()

    def change(self, field, value):
        """Clicks the label of a thread or of the area, and changes one of its numbers."""
        self.canvas.find('push button', re.compile(rf'^{field.split()[0]}, \d')).click()
        self.canvas.find('slider', field).value = value
        self.app.key('Escape')
        self.canvas.wait_gone('slider', field)

    def test_first_start_to_finish(self):
        app = self.app = self.start(first_start=True)
        app.find('push button', 'Start Lesson').click()
        self.enter('Light a candle')
        self.lesson.find(None, 'Not yet: A thread of Fire')
        self.lesson.find('push button', 'Hint').click()
        self.lesson.find('label', re.compile('^Click the Fire spool'))
        self.assertEqual(self.lesson.unnamed_controls(), [])
        self.add('Fire')
        self.lesson.find(None, 'Met: A thread of Fire')
        self.lesson.find(None, re.compile('^The rule: Each thread'))

        self.go_on('Throw the flame')
        self.add('Air')
        self.lesson.find(None, re.compile('^The flame drifts'))
        self.change('Air skill', 3)

        self.go_on('Work outside your talent')
        self.lesson.find('push button', 'Make It Castable').activate()
        fixes = app.window('Make It Castable')
        fixes.find('list item', re.compile('^Lower Spirit strength from 4 to 1'))
        self.assertEqual(fixes.find_all('list item', re.compile('Talents')), [])  # It would not count.
        app.key('Escape')
        self.enter('Work outside your talent')
        self.change('Spirit strength', 1)

        self.go_on('Burn six foes')
        self.change('Fire strength', 3)
        self.change('Air strength', 1)
        self.lesson.find(None, 'Not yet: Works at least 9 times in 10')
        self.change('Area', 3)

        self.go_on('Fight on when tired')
        self.lesson.find('slider', 'Pool').value = 10
        self.lesson.find('push button', 'Put Back')
        self.lesson.find('push button', 'Put Back').activate()
        self.lesson.find(None, 'Not yet: No chance of being stilled')
        self.change('Fire strength', 2)

        self.go_on('Hold the bridge')
        self.add('Air')
        self.change('Air skill', 3)
        self.change('Fire strength', 1)
        self.change('Area', 1)

        self.go_on('Shield a man')
        self.lesson.find('push button', 'Scene').activate()
        self.lesson.find('push button', 'Add an Ally').activate()
        self.lesson.find('spin button', 'How many alike').value = 5
        self.lesson.find('push button', 'Next Riddle')
        self.assertEqual(len(app.windows), 2)
        app.key('ctrl+w')
        app.wait_for(lambda: len(app.windows) == 1, 'the lesson to close')
        app.action('app.quit')
        app.wait_exit()

        app = self.start()
        app.action('win.view::learn')
        self.assertEqual(app.find_all('push button', 'Start Lesson'), [])
        app.find('page tab', 'Lessons').click()
        app.find('label', '7 of 10 solved')
        app.find('page tab', 'Rules').click()
        app.find('label', 'Overchannelling')


main()
