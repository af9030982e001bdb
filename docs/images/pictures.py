"""Makes the manual's pictures. Run it through `make`, beside it."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from harness import BUILD, SOURCE, Heddle

HERE = Path(__file__).resolve().parent
ONE_POWER = SOURCE / 'data/grimoires/one-power.heddle'
sys.path += [str(SOURCE / 'tests/handout'), str(SOURCE / 'tests/rulebook')]


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True, env={**os.environ, 'LC_ALL': 'C.UTF-8', 'LANGUAGE': ''})


@contextmanager
def opened(scratch: Path, file: Path, size: tuple[int, int] = (1360, 820)) -> Iterator[Heddle]:
    app = Heddle(scratch, shutil.copy(file, scratch), size=size)
    try:
        yield app
    finally:
        app.stop()


def take(app: Heddle, name: str) -> None:
    app.move((1599, 999), steps=1)
    app.screenshot(HERE / f'{name}.png')


def weave(scratch: Path) -> None:
    with opened(scratch, ONE_POWER) as app:
        app.find('label', re.compile('casts in a row'))
        take(app, 'window')
        app.find(None, re.compile('^Close a Wound')).click()
        app.action('win.pen')
        app.find(None, 'Sheet')
        take(app, 'pen')


def learn(scratch: Path) -> None:
    with opened(scratch, ONE_POWER) as app:
        app.action('win.view::learn')
        app.find('push button', 'Water with Air').activate()
        app.find('slider', 'Water strength').value = 2
        take(app, 'learn')


def balance(scratch: Path) -> None:
    with opened(scratch, ONE_POWER) as app:
        app.action('win.view::balance')
        app.action('win.balance-page::worth')
        app.find('label', re.compile('beaten outright'))
        take(app, 'balance')


def handouts(scratch: Path) -> None:
    with opened(scratch, ONE_POWER) as app:
        app.action('win.view::handouts')
        app.find('label', re.compile(r'\d+ pages'))
        take(app, 'handouts')


def rulebook(scratch: Path) -> None:
    from designing import Designer
    with opened(scratch, SOURCE / 'docs/examples/windlore.xml', (1180, 720)) as app:
        design = Designer(app)
        app.action('app.new-system')
        dialog = design.dialog()
        dialog.focus_window()
        for name, text in ('Name', 'Windlore'), ('Elements', 'Gale, Mist, Frost'), ('Paid in', 'Breath'):
            dialog.find('text', name).set_text(text)
        take(app, 'rulebook-new')
        run('mogrify', '-crop', '{2}x{3}+{0}+{1}'.format(*dialog.box), '+repage', '-strip', HERE / 'rulebook-new.png')
        design.answer(dialog, 'Cancel')
        design.window.focus_window()
        design.open('Elements', 'Gale')
        take(app, 'rulebook-element')
        design.open('Figures and Rolls', 'Target')
        design.page.find('text', 'Formula').click()
        app.key('ctrl+End')
        app.type(' - caster.')
        design.says('Lungs')
        take(app, 'rulebook-formula')


def cards(scratch: Path) -> None:
    names = ['Fireball', 'Bridge of Air', 'Know the Ore', 'Bonds of Air', 'Sword of Flame', 'Wring Dry',
             'Fair Breeze', 'Candle Flame', 'Covering Fire']
    run(BUILD / 'app/heddle-cli', 'export', ONE_POWER, '--as', 'cards', '--paper', 'a4',
        *(f'--weave={name}' for name in names), '-o', scratch / 'cards.pdf')
    run('pdftoppm', '-r', '220', '-singlefile', scratch / 'cards.pdf', scratch / 'cards')
    run('convert', scratch / 'cards.ppm', '-resize', '50%', '-strip', HERE / 'cards.png')


def web_page(scratch: Path) -> None:
    from browser import Browser
    run(BUILD / 'app/heddle-cli', 'export', ONE_POWER, '--as', 'html', '--packets', '-o', scratch)
    views: list[tuple[bool, list[tuple[str, str | None]]]] = [
        (False, [('.gauge button', '−')] * 4),
        (True, [('.weave summary', None)]),
        (False, [('nav a', 'Elements'), ('.choices button', 'Air'), ('.choices button', 'Fire')])]
    browser = Browser()
    try:
        for number, (dark, taps) in enumerate(views):
            browser.open(scratch / 'Alanna.html', dark=dark)
            for selector, text in taps:
                browser.tap(selector, text)
            browser.run('scrollTo(0, arguments[0])', 170 * dark)
            browser.driver.save_screenshot(f'{scratch}/{number}.png')
    finally:
        browser.close()
    run('montage', *sorted(scratch.glob('*.png')), '-geometry', '+8+8', '-background', 'none', '-strip', '-depth', '8',
        HERE / 'web-page.png')


def main() -> None:
    makers = {maker.__name__.replace('_', '-'): maker
              for maker in (weave, learn, balance, handouts, rulebook, cards, web_page)}
    if not makers.keys() >= set(sys.argv[1:]):
        sys.exit(f'The pictures are: {" ".join(makers)}')
    for name in sys.argv[1:] or makers:
        with tempfile.TemporaryDirectory() as scratch:
            makers[name](Path(scratch))


main()
