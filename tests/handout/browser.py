"""Opens a local page in headless Chromium, as a phone would show it."""

import os
import shutil
import tempfile

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

FLAGS = ['--headless', '--disable-gpu', '--disable-quic', '--no-first-run', '--disable-background-networking',
         '--disable-component-update', '--disable-sync']


class Browser:
    def __init__(self):
        self.profile = tempfile.TemporaryDirectory()
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which('chromium')
        for flag in FLAGS + [f'--user-data-dir={self.profile.name}'] + ['--no-sandbox'] * (os.geteuid() == 0):
            options.add_argument(flag)
        options.set_capability('goog:loggingPrefs', {'browser': 'ALL'})
        self.driver = webdriver.Chrome(service=Service(shutil.which('chromedriver')), options=options)

    def close(self):
        self.driver.quit()
        self.profile.cleanup()

    def open(self, path, size=(360, 740), dark=False, scripts=True):
        send = self.driver.execute_cdp_cmd
        self.driver.get('about:blank')
        send('Emulation.setDeviceMetricsOverride',
             {'width': size[0], 'height': size[1], 'deviceScaleFactor': 1, 'mobile': False})
        send('Emulation.setScrollbarsHidden', {'hidden': True})
        send('Emulation.setEmulatedMedia',
             {'features': [{'name': 'prefers-color-scheme', 'value': 'dark' if dark else 'light'}]})
        send('Emulation.setScriptExecutionDisabled', {'value': not scripts})
        self.driver.get(path.as_uri())

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def shown(self, selector):
        return self.run('return [...document.querySelectorAll(arguments[0])].filter(each => each.checkVisibility())',
                        selector)

    def texts(self, selector):
        return self.run('return arguments[0].map(each => each.textContent)', self.shown(selector))

    def tap(self, selector, text=None):
        target = next(each for each in self.shown(selector) if text in (None, each.get_attribute('textContent')))
        self.run('arguments[0].scrollIntoView({block: "center"})', target)
        target.click()

    def complaints(self):
        return [line['message'] for line in self.driver.get_log('browser')]
