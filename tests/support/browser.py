"""The system's Chromium, and a person at the page who uses only what the page shows."""

import contextlib
import json
import math
import os
import re
import shutil
import time
from pathlib import Path

import pytest
from playwright.sync_api import BrowserContext, Error, expect, sync_playwright

PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = {**PHONE, "viewport": {"width": 320, "height": 568}}
HOME_NETWORK = "home.test"
"""A name for the loopback address that the browser does not trust, any more than one on a home network."""

_AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
_PATIENCE_MS = 30_000
_DOUBLE_TAP_SECONDS = 0.42
# Chromium's own toolbar is a web page, which costs more to start than ours does. This list replaces Playwright's, so
# its last line repeats what matters of that.
_UNWANTED_FEATURES = (
    "InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,WebUIReloadButton,"
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "DestroyProfileOnBrowserClose,HttpsUpgrades,MediaRouter,OptimizationHints,PaintHolding,Translate"
)
# Work that is handed to another process or thread costs more than the work itself.
_FEWER_PROCESSES = (
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    "--disable-site-isolation-trials",
    "--js-flags=--single-threaded",
)
# The page gives the server two seconds to start a ranked game, which a busy test machine can miss.
_WAIT_LONGER_FOR_THE_SERVER = f"""{{
    const plain = setTimeout;
    window.setTimeout = (task, delay, ...values) => plain(task, delay === 2000 ? {_PATIENCE_MS} : delay, ...values);
}}"""
# The coach's worker starts at the first question that somebody is waiting for.
_NO_THINKING_AHEAD = """{
    const Plain = Worker;
    window.Worker = function (...values) {
        let worker;
        this.terminate = () => worker?.terminate();
        this.postMessage = (request) => {
            if (["thinkAhead", "assess"].includes(request.question)) return;
            worker ??= Object.assign(new Plain(...values), { onmessage: this.onmessage, onerror: this.onerror });
            worker.postMessage(request);
        };
    };
}"""
# With no graphics card, turning a page into pixels is a third of the browser's work.
_NO_PAINTING = """{
    window.unpainted = new CSSStyleSheet();
    unpainted.replaceSync("@media screen { :root, dialog, [popover], ::backdrop { opacity: 0 !important } }");
    document.adoptedStyleSheets.push(unpainted);
}"""
# Axe passes over what cannot be seen.
_RUN_AXE = """async (options) => {
    const sheet = window.unpainted ?? {};
    sheet.disabled = true;
    const { violations, passes } = await axe.run(options);
    sheet.disabled = false;
    return [violations, passes.map((rule) => rule.id)];
}"""


@contextlib.contextmanager
def chromium(light=False):
    """Close it before other tests run: Playwright holds this thread's event loop meanwhile."""
    expect.set_options(timeout=_PATIENCE_MS)
    with sync_playwright() as playwright, launch(playwright.chromium, light) as browser:
        yield browser


def launch(browser_type, light=False, flags=()):
    """`light` takes the headless shell, if there is one. It is the same engine, and opens a page for half the work."""
    names = ["chromium-headless-shell"] * light + ["chromium", "chromium-browser", "google-chrome"]
    path = os.environ.get("CODEBREAKER_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    if not path:
        pytest.skip("Chromium is not on PATH; install it, or name it in CODEBREAKER_CHROMIUM.")
    flags = [
        "--disable-gpu",
        "--no-proxy-server",
        f"--host-resolver-rules=MAP {HOME_NETWORK} 127.0.0.1",
        f"--disable-features={_UNWANTED_FEATURES}",
        *_FEWER_PROCESSES * light,
        *flags,
    ]
    return browser_type.launch(executable_path=path, args=flags)


@contextlib.contextmanager
def visits(browser, default_url, faults=None):
    """Yields `visit(place, ...)`, which gives a Player in a fresh profile, and takes a context's options too.

    `before(page)` runs ahead of the first load. An uncaught error or a breach of the security policy goes into
    `faults`, and fails the test. To save work, the coach neither thinks ahead nor measures a finished game, unless
    `thinks_ahead`. The page is laid out and pressed as ever, but a screenshot of it is blank, unless `painted`.
    """
    contexts, faults = [], [] if faults is None else faults

    def watch(page):
        page.on("pageerror", lambda error: faults.append(error.stack or error.message))
        page.on("console", lambda line: faults.append(line.text) if "Content Security Policy" in line.text else None)

    def visit(place="", *, url=default_url, before=None, patient=True, thinks_ahead=False, painted=False, **options):
        context = browser.new_context(
            **{"service_workers": "block", "reduced_motion": "reduce", "locale": "en-US", **options}
        )
        contexts.append(context)
        context.set_default_timeout(_PATIENCE_MS)
        context.on("page", watch)
        if patient:
            context.add_init_script(_WAIT_LONGER_FOR_THE_SERVER)
        if not thinks_ahead:
            context.add_init_script(_NO_THINKING_AHEAD)
        if not painted:
            context.add_init_script(_NO_PAINTING)
        page = context.new_page()
        if before:
            before(page)
        page.goto(f"{url}/{f'#/{place}' if place else ''}")
        return Player(page, touch=options.get("has_touch", False))

    try:
        yield visit
    finally:
        for context in contexts:
            context.close()
    assert not faults, faults


class Player:
    def __init__(self, page, touch=False):
        self.page = page
        self.touch = touch
        self._spot, self._tapped_at = None, 0
        self.rows = page.locator(".rows .played")
        self.slots = page.locator(".play .slot")
        self.palette = page.locator(".play .palette button")
        self.check_button = page.locator(".controls .primary")
        self.message = page.locator(".message")
        self.result = page.get_by_role("region", name="Result")
        self.dialog = page.get_by_role("dialog")
        self.voice = page.locator("#voice")
        page.locator("h1").wait_for()

    def second_tab(self):
        page = self.page.context.new_page()
        page.goto(self.page.url)
        return Player(page, self.touch)

    def installed(self):
        """Wait until the page is kept for use offline."""
        self.until("navigator.serviceWorker.controller?.state", "activated")
        return self

    def reload(self):
        self.page.reload()
        self.page.locator("h1").wait_for()

    def go(self, place):
        """Follow an address within the page, and wait for its screen."""
        old = self.page.locator("h1").element_handle()
        follow = "to => { location.hash === to ? dispatchEvent(new Event('hashchange')) : location.hash = to }"
        self.page.evaluate(follow, f"#/{place}")
        old.wait_for_element_state("hidden")
        self.page.locator("h1").wait_for()

    def tap(self, target):
        """One deliberate tap or click. If that has the screen drawn afresh, the person waits to see it."""
        self._touch(target) if self.touch else target.click()
        self.page.locator("main[aria-busy]").wait_for(state="detached")

    def _touch(self, target):
        """A finger pauses before it taps one spot again, or that would be a double tap."""
        # Unlike a tap, these two do not look for the target again if it is drawn afresh meanwhile.
        with contextlib.suppress(Error):
            target.scroll_into_view_if_needed()
        while not (box := target.bounding_box()):
            target.wait_for()
        spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        if not self._spot or math.dist(spot, self._spot) < 30:
            self._pause()
        target.tap()
        self._spot, self._tapped_at = spot, time.monotonic()

    def _pause(self):
        time.sleep(max(0, self._tapped_at + _DOUBLE_TAP_SECONDS - time.monotonic()))

    def double_tap(self, target, gap=0.15):
        """Two presses on one spot. They carry their own times, so a busy machine cannot turn them into slow ones."""
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        # Asked of the class, as this session leaves no mark that should keep the window from serving another test.
        devtools = BrowserContext.new_cdp_session(self.page.context, self.page)
        self._pause()
        start = time.time()
        for count, at in enumerate((start, start + gap), 1):
            if self.touch:
                for kind, points, delay in (("touchStart", [spot], 0), ("touchEnd", [], 0.04)):
                    touch = {"type": kind, "touchPoints": points, "timestamp": at + delay}
                    devtools.send("Input.dispatchTouchEvent", touch)
            else:
                for kind in ("mousePressed", "mouseReleased"):
                    click = {"type": kind, "button": "left", "clickCount": count, "timestamp": at}
                    devtools.send("Input.dispatchMouseEvent", {**click, **spot})
            self.page.wait_for_timeout(gap * 1000)
        devtools.detach()
        self._spot, self._tapped_at = None, time.monotonic()

    def button(self, name):
        """The button of this name in the open dialog, if there is one, or else in the page."""
        return (self.dialog if self.dialog.count() else self.page).get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.tap(self.button(name))

    def place(self, *colours):
        for colour in colours:
            self.tap(self.palette.nth(colour - 1))

    def _rows_marked(self):
        """A row that has just been checked is the current one for a frame more. A new board may be on its way."""
        self.page.locator(".rows .current").first.wait_for(state="attached")
        return self.page.locator(".rows .played, .rows .current > :is(.marks, .counts)").count()

    def play(self, *guesses):
        """Play whole rows by pointer."""
        for guess in guesses:
            played = self._rows_marked()
            self.place(*guess)
            self.tap(self.check_button)
            expect(self.rows).to_have_count(played + 1)

    def type(self, *guesses):
        """Play whole rows by keyboard."""
        for guess in guesses:
            played = self._rows_marked()
            self.page.keyboard.type("".join(str(colour % 10) for colour in guess) + "\n")
            expect(self.rows).to_have_count(played + 1)

    def resign(self):
        self.press("Resign")
        self.dialog.get_by_role("button", name="Resign").click()
        expect(self.result).to_be_visible()

    def choose(self, **settings):
        """Change settings, named by their labels, through the dialog of a wide screen."""
        self.press("Settings")
        for label, value in settings.items():
            control = self.dialog.get_by_label(label)
            control.set_checked(value) if isinstance(value, bool) else control.select_option(label=value)
        self.press("Close")

    def expect_draft(self, colours):
        """`colours` is such as "red empty blue empty"."""
        labels = ", ".join(f"Slot {slot}: {name}" for slot, name in enumerate(colours.split(), 1))
        read = "[...document.querySelectorAll('.play .slot > *')].map(peg => peg.ariaLabel).join(', ')"
        self.until(read, labels)

    def until(self, expression, wanted=True):
        """Wait for an expression to have this value. The security policy forbids Playwright's own way to do so."""
        for _ in range(_PATIENCE_MS // 50):
            if (found := self.page.evaluate(expression)) == wanted:
                return
            self.page.wait_for_timeout(50)
        raise AssertionError(f"{expression} is {found!r}, not {wanted!r}")

    def feedback(self):
        """The counts of each played row, as a screen reader is told them."""
        sentences = self.rows.locator(".unseen").all_text_contents()
        return [tuple(map(int, re.findall(r"\d+", sentence.split(":")[1]))) for sentence in sentences]

    def stored(self, key):
        return json.loads(self.page.evaluate("key => localStorage.getItem('codebreaker/' + key)", key))

    def peek(self, place):
        """The secret of a game held in the page, which is stored from the first peg on."""
        self.page.keyboard.press("1")
        self.page.keyboard.press("Backspace")
        return tuple(self.stored(f"game/{place}")["game"]["secret"])

    def statistics(self, level):
        self.go(f"progress/{level}")
        tiles = self.page.locator(".card.tiles .figure").all_text_contents()
        plurals = {"Game": "Games", "Win": "Wins"}
        return {plurals.get(caption, caption): value for value, caption in (tile.split(" ", 1) for tile in tiles)}

    def expect_accessible(self):
        """Run every rule of axe-core that is on by default, over the whole page."""
        if not _AXE.exists():
            pytest.skip("axe-core is not installed; run `npm ci`.")
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(f"() => {{ {_AXE.read_text(encoding='utf-8')} }}")
        # Without `preload: false` axe fetches the stylesheets from a frame of its own, which the policy forbids.
        options = {"resultTypes": ["violations"], "preload": False, "selectors": False}
        found, passed = self.page.evaluate(_RUN_AXE, options)
        faults = [(rule["id"], node["html"], node["failureSummary"]) for rule in found for node in rule["nodes"]]
        assert not faults, faults
        assert "color-contrast" in passed
