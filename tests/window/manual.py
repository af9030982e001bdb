"""F1, and the manual that it opens."""

import re

from harness import SOURCE, WindowTest, main

DOCS = SOURCE / 'docs'
FOR_DEVELOPERS = set(re.findall(r"'([a-z]+\.md)'", (DOCS / 'meson.build').read_text()))


def title_of(page):
    return (DOCS / page).read_text().splitlines()[0].removeprefix('# ')


class Manual(WindowTest):
    def test_the_contents_list_every_page_but_the_developers(self):
        pages = {str(path.relative_to(DOCS)) for path in DOCS.rglob('*.md')}
        listed = set(re.findall(r'\]\(([^)#]+\.md)\)', (DOCS / 'index.md').read_text()))
        self.assertIn('architecture.md', FOR_DEVELOPERS)
        self.assertEqual(listed, pages - FOR_DEVELOPERS - {'index.md'})

    def test_f1_opens_the_page_for_each_view(self):
        app = self.start()
        window = app.windows[0]
        for view, page in [('weave', 'weave.md'), ('learn', 'learn.md'), ('balance', 'balance.md'),
                           ('rulebook', 'rulebook.md'), ('handouts', 'handout.md')]:
            app.action(f'win.view::{view}')
            window.focus_window()
            app.key('F1')
            app.window('Manual').find('label', title_of(page))
        self.assertEqual(len(app.windows), 2)

        manual = app.window('Manual')
        manual.find('push button', 'Back').activate()
        manual.find('label', title_of('rulebook.md'))
        app.key('Escape')
        app.wait_for(lambda: len(app.windows) == 1)

    def test_searching_and_pictures(self):
        app = self.start()
        app.action('win.help')
        manual = app.window('Manual')
        app.key('ctrl+f')
        app.type('damaged-drafts')
        manual.wait_gone('list item', 'Balance')
        manual.find('list item', 'The window').click()
        manual.find('label', re.compile('damaged-drafts'))
        width, height = manual.find('image', 'The Weave view').box[2:]
        self.assertGreater(min(width, height), 200)


main()
