"""From starting the process to the first pixels of its window, against GNOME Text Editor in the same run."""

import ctypes
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from harness import BUILD, environment, wait_for

RUNS = 41
PEER = 'gnome-text-editor'

x11 = ctypes.CDLL('libX11.so.6')
x11.XOpenDisplay.restype = x11.XGetImage.restype = ctypes.c_void_p
x11.XDefaultRootWindow.restype = ctypes.c_ulong
display = ctypes.c_void_p(x11.XOpenDisplay(None))
root = ctypes.c_ulong(x11.XDefaultRootWindow(display))


def painted():
    """The screen is black, and a window's header bar is not."""
    image = ctypes.c_void_p(x11.XGetImage(display, root, 200, 12, 1, 1, ctypes.c_ulong(0xffffff), 2))
    pixel = x11.XGetPixel(image, 0, 0)
    x11.XDestroyImage(image)
    return pixel != 0


def start_ms(program, env):
    wait_for(lambda: not painted())
    start = time.perf_counter()
    with subprocess.Popen([program], env=env, stderr=subprocess.DEVNULL) as process:
        while not painted():
            assert process.poll() is None, f'{program} ended'
            time.sleep(0.002)
        taken = time.perf_counter() - start
        process.kill()
    return taken * 1000


def report(what, value, unit, target=None):
    verdict = f'  target {target:<6g} {"met" if value <= target else "MISSED"}' if target else ''
    print(f'{what:<62} {value:9.2f} {unit:<3}{verdict}')


with tempfile.TemporaryDirectory() as home:
    env = environment(Path(home))
    programs = [BUILD / 'app/heddle', *([PEER] if shutil.which(PEER) else [])]
    # In turn, so that both meet the same load; the first round only warms the caches.
    rounds = [[start_ms(program, env) for program in programs] for _ in range(RUNS + 1)][1:]
    ours, *peer = map(statistics.median, zip(*rounds))

report('start to first painted window', ours, 'ms')
if peer:
    report(f'the same for {PEER}', peer[0], 'ms')
    report(f'start, as a ratio to {PEER}', ours / peer[0], 'x', 1)
else:
    print(f'{PEER} is not installed, so there is no ratio')
