"""The system's Firefox and WebKit, driven by Selenium, as Playwright drives only its own builds of them."""

import contextlib
import os
import shutil
import subprocess
import time
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import JavascriptException, StaleElementReferenceException, TimeoutException
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.support.wait import WebDriverWait

_PATIENCE_SECONDS = 120
_DOUBLE_CLICK_SECONDS = 0.42
_WHAT_SHOWS = 'return [window.faults, (document.querySelector("dialog") ?? document.body).innerText.slice(0, 1000)]'
_WATCH_FOR_FAULTS = """
    window.faults ??= [];
    addEventListener("error", (event) => faults.push(event.message));
    addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
"""
_WATCH_PRESSES = "window.presses = []; addEventListener('pointerdown', (press) => presses.push(press.timeStamp), true)"


def _program(*names, folders=()):
    path = os.pathsep.join([os.environ["PATH"], *map(str, folders)])
    found = next(filter(None, (shutil.which(name, path=path) for name in names)), None)
    return found or pytest.skip(f"{names[0]} is not on PATH; run tools/system-packages.")


@contextlib.contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox", folders=["/Applications/Firefox.app/Contents/MacOS"])
    options.add_argument("-headless")
    options.set_preference("network.proxy.type", 0)
    # tools/system-packages puts it in the checkout's .venv, as Debian has no package of it.
    geckodriver = _program("geckodriver", folders=[Path(__file__).parents[2] / ".venv" / "geckodriver" / "bin"])
    with webdriver.Firefox(options, webdriver.FirefoxService(geckodriver)) as driver:
        yield driver


@contextlib.contextmanager
def webkit():
    webkit_driver = _program("WebKitWebDriver")
    with _virtual_screen() as display:
        environment = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
        # Without compositing it needs no OpenGL, which is slow to imitate.
        environment |= {"DISPLAY": display, "GDK_BACKEND": "x11", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(webkit_driver, env=environment)
        service.start()
        try:
            # `webdriver.WebKitGTK` would connect in a way that Selenium itself has deprecated.
            connection = RemoteConnection(client_config=ClientConfig(service.service_url))
            with webdriver.Remote(connection, options=webdriver.WebKitGTKOptions()) as driver:
                yield driver
        finally:
            service.stop()


@contextlib.contextmanager
def _virtual_screen():
    """WebKit has no headless mode. Xvfb picks a free display, and prints its number when it is ready."""
    command = [_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


class Visitor:
    """A person at the page, as `Player` is in Chromium."""

    def __init__(self, driver):
        self.driver = driver
        self._clicked_at = 0

    def open(self, url, place=""):
        """Load the page with nothing stored."""
        self.driver.get(f"{url}/icon.png")
        self.run("localStorage.clear()")
        self.driver.get(f"{url}/#/{place}")
        self.arrive()

    def wait_for_the_cache(self):
        # Firefox does not keep `controller.state` up to date, so this asks afresh each time.
        state = "return navigator.serviceWorker.getRegistration().then((found) => found?.active?.state)"
        self.until(lambda: self.run(state) == "activated", "the cache")

    def reload(self):
        self.expect_no_faults()
        # Firefox's driver would make a hard reload, which goes round the service worker.
        self.run("setTimeout(() => location.reload())")
        self.until(lambda: self.run("return window.faults === undefined"), "a new page")
        self.arrive()

    def arrive(self):
        self.run(_WATCH_FOR_FAULTS)
        self.find("h1")

    def go(self, place):
        old = self.find("h1")
        self.run("location.hash = arguments[0]", f"#/{place}")
        self.until(lambda: self.find("h1") != old, f"the screen at {place}")

    def run(self, script, *values):
        return self.driver.execute_script(script, *values)

    def resize(self, width, height):
        """Give the page this size, whatever the window's own bars take."""
        window, (inner_width, inner_height) = (
            self.driver.get_window_size(),
            self.run("return [innerWidth, innerHeight]"),
        )
        self.driver.set_window_size(width + window["width"] - inner_width, height + window["height"] - inner_height)
        self.until(lambda: self.run("return [innerWidth, innerHeight]") == [width, height], f"{width} by {height}")

    def until(self, found, what):
        wait = WebDriverWait(self.driver, _PATIENCE_SECONDS, 0.1, [StaleElementReferenceException, JavascriptException])
        try:
            return wait.until(lambda _: found())
        except TimeoutException:
            shown = self.run(_WHAT_SHOWS)
            raise AssertionError(f"Waited in vain for {what}: {shown}") from None

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector, text=""):
        """The first element in sight that matches, and has this text in it or in its label."""
        script = """return [...document.querySelectorAll(arguments[0])].find((found) => found.getClientRects().length
            && `${found.getAttribute("aria-label")} ${found.textContent}`.includes(arguments[1]))"""
        return self.until(lambda: self.run(script, selector, text), f"{selector} {text}")

    def click(self, selector, text=""):
        """One deliberate click, late enough after the last not to make a double click of it."""
        target = self.find(selector, text)
        time.sleep(max(0, self._clicked_at + _DOUBLE_CLICK_SECONDS - time.monotonic()))
        target.click()
        self._clicked_at = time.monotonic()

    def double_click(self, selector):
        """Answers whether it was one. On a busy machine the driver can be too slow, and makes two single clicks."""
        self.run(_WATCH_PRESSES)
        webdriver.ActionChains(self.driver).double_click(self.find(selector)).perform()
        self.until(lambda: self.run("return presses.length") == 2, "two presses")
        return self.run("return presses[1] - presses[0] < 380")

    def press(self, name):
        self.click(":is(dialog[open], body:not(:has(dialog[open])) main) :is(a, button)", name)

    def keys(self, *keys):
        webdriver.ActionChains(self.driver).send_keys(*keys).perform()

    def place(self, *colours):
        palette = self.all(".play .palette button")
        for colour in colours:
            palette[colour - 1].click()

    def expect_rows(self, count):
        self.until(lambda: len(self.all(".rows .played")) == count, f"{count} rows")

    def expect_no_faults(self):
        faults = self.run("return window.faults")
        assert faults == [], faults
