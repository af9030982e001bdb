"""Takes one picture of the real window."""

import argparse
import re
import shutil
import tempfile
from pathlib import Path

from harness import LOOKS, Heddle


def main() -> None:
    parser = argparse.ArgumentParser(prog='screenshot', description=__doc__)
    parser.add_argument('picture', help='the PNG to write')
    parser.add_argument('grimoire', nargs='?', help='opens a copy; by default, the first starter')
    parser.add_argument('--size', default='1366x768', metavar='WxH')
    parser.add_argument('--look', action='append', default=[], choices=LOOKS)
    parser.add_argument('--first-start', action='store_true', help='as a new user sees it')
    parser.add_argument('--do', action='append', default=[], metavar='PYTHON',
                        help="""run first, with the harness's `app`: "app.action('win.view::learn')" """)
    parser.add_argument('--dump', action='store_true', help='print the role and name of all that is on screen')
    options = parser.parse_intermixed_args()

    with tempfile.TemporaryDirectory() as home:
        files = [shutil.copy(options.grimoire, home)] if options.grimoire else []
        app = Heddle(Path(home), *files, size=options.size.split('x'), looks=options.look,
                     first_start=options.first_start)
        try:
            app.move((1599, 999), steps=1)
            for code in options.do:
                exec(code, {'app': app, 're': re})
            app.screenshot(options.picture)
            if options.dump:
                print(app.dump())
        finally:
            app.stop()


main()
