"""The mixing bench, a riddle and the first start, in the real window."""

import re

from harness import WindowTest, main


class Bench(WindowTest):
    def test_mixing(self):
        body = '<caster name="Ann"/><weave name="Spark"><thread element="fire"/></weave>'
        app = self.start(self.grimoire('one-power', body))
        app.action('win.view::learn')
        app.find('push button', 'Water with Air').activate()
        app.find('label', 'Wind and weather')

        def sentence(unlike=None):
            def read():
                text = app.find('label', re.compile('^A ball ')).name
                return text if text != unlike else None
            return app.wait_for(read, 'another sentence')

        gentle = sentence()
        app.find('slider', 'Water strength').value = 4
        strong = sentence(unlike=gentle)
        app.find('label', re.compile('^5 · parts a stream'))
        app.find(None, 'Swap Roles').activate()
        swapped = sentence(unlike=strong)
        app.find('label', re.compile('^5 · lifts a wagon'))
        app.find(None, 'Core').activate()
        sentence(unlike=swapped)
        app.find(re.compile('button'), 'Fire').activate()
        app.find('label', 'The makings of a storm')
        self.assertEqual(app.unnamed_controls(), [])
        self.assertEqual([window.name for window in app.windows], ['test'])  # Nothing was edited.

        app.find('push button', 'Weave This').activate()
        canvas = app.find(None, 'Canvas')
        for element in 'Air', 'Water', 'Fire':
            canvas.find('push button', re.compile(f'^{element}[, ]'))

    def test_a_riddle_answers_what_is_tried(self):
        app = self.start(self.grimoire('hero', '<weave name="Mine"/>'))
        app.action('win.view::learn')
        app.find('page tab', 'Lessons').click()
        app.find('list item', re.compile('^A fog to hide a boat')).find('push button').activate()
        riddle = app.window(re.compile('A fog to hide a boat'))

        def add(element, response):
            riddle.find('tool bar', 'Spools').find('push button', element).activate()
            riddle.find(None, re.compile(response))

        add('Fire', '^Now the archers can see you')
        app.key('ctrl+z')
        add('Water', '^The river ripples')
        add('Air', '^The rule: Air changes')
        riddle.find('push button', 'Next Riddle').activate()
        riddle.find('status bar', 'Riddle 2 of 3')
        self.assertEqual(len(app.windows), 2)
        app.key('ctrl+z')  # The last riddle is not a step to go back to.
        add('Earth', '^The wall is now firmer')

    def test_hidden_numbers_stay_hidden(self):
        app = self.start(self.starter('realms'))
        app.action('win.hide-numbers')
        app.action('win.view::learn')
        app.find('label', 'Woven Together')
        numbers = [text for text in app.windows[0].texts() if re.search(r'\d', text) and 'weaves' not in text]
        self.assertEqual(numbers, [])
        app.find('page tab', 'Lessons').click()
        app.find('label', re.compile('^Lessons that need numbers'))
        self.assertEqual(app.find_all('list item', re.compile('^Boil the kettle')), [])

    def test_the_first_start_shows_every_system(self):
        app = self.start(first_start=True)
        app.find('label', re.compile('^Heddle comes with 5 systems'))
        app.find('push button', 'Realm Weaving').activate()
        app.window(re.compile('The Guild Primer')).find('push button', 'Colours and Forms')
        app.wait_for(lambda: len(app.windows) == 1, 'the first window to give way')


main()
