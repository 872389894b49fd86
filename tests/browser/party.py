"""One room, and the screens and phones around it."""

import json
import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.serving import Client

# Not `localhost`, which browsers treat as a secure context, unlike any address on a home network.
HOST_NAME = "igroteka.test"
PATIENCE_MS = 15_000
TELEVISION, LAPTOP = (1280, 720), (1024, 768)
SMALL_PHONE, PHONE = (320, 568), (390, 844)
GAMES = ("spy", "bunker")
# The shell is the same engine with no window to draw around each device.
# Chrome is next: on Ubuntu the others may be a snap, which cannot reach the tests' temporary files.
CHROMIUM_NAMES = ("chromium-headless-shell", "google-chrome", "chromium", "chromium-browser")
# Chromium otherwise starts three more pages behind every device, which cost more than ours.
NO_SPARE_PAGES = "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess"
# The compositor can keep showing the start of an animation that a script has just finished.
NO_STALE_FRAMES = "--disable-threaded-animation"
# The shell alone rounds each letter's width to a pixel, and would wrap text as no other Chrome does.
NO_HINTING = "--font-render-hinting=none"


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None),
            args=[
                f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1",
                "--no-proxy-server",
                NO_SPARE_PAGES,
                NO_STALE_FRAMES,
                NO_HINTING,
            ],
        )
        yield browser
        browser.close()


class Party:
    """`with Party(browser, server) as party:`. It fails at the end if any page logged an error."""

    def __init__(self, browser, server):
        self.browser = browser
        self.url = f"http://{HOST_NAME}:{server.port}"
        (self.watcher,) = server.make_room()
        self.code = self.watcher.code
        self.errors = []
        self.contexts = []

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        errors = list(self.errors)
        for context in self.contexts:
            context.close()
        assert failure or not errors, errors

    def seats(self, *names):
        """Players with no page, driven over HTTP. The first in the room is the host."""
        return [self.watcher.join(name) for name in names]

    def device(self, size=SMALL_PHONE, lang="ru", *, newcomer=False, motion=False, kept=None):
        """A blank page in a browser of its own. Only a newcomer is shown how to play unasked."""
        learned = {} if newcomer else {f"learned:{game}": {"scope": "", "value": True} for game in GAMES}
        stored = {f"igroteka:{key}": json.dumps(value) for key, value in {**learned, **(kept or {})}.items()}
        context = self.browser.new_context(
            base_url=self.url,
            viewport={"width": size[0], "height": size[1]},
            locale=lang,
            has_touch=size[0] < size[1],
            reduced_motion="no-preference" if motion else "reduce",
        )
        context.add_init_script(
            f"if (location.host && !localStorage.length) Object.assign(localStorage, {json.dumps(stored)})"
        )
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", self._note_console)
        context.on("weberror", lambda error: self.errors.append(error.error.stack or error.error.message))
        self.contexts.append(context)
        return context.new_page()

    def screen(self, size=TELEVISION, lang="ru", **options):
        page = self.device(size, lang, **options)
        page.goto(f"/{self.code}/screen")
        page.wait_for_selector(".stage")
        return page

    def phone(self, who, size=SMALL_PHONE, lang="ru", **options):
        """Given a name, joins through the form. Given one of `seats`, or the `watcher`, is already in."""
        if isinstance(who, Client):
            options["kept"] = {"passes": [{"address": f"/{self.code}", "key": "", "token": who.token}]}
        page = self.device(size, lang, **options)
        page.goto(f"/{self.code}")
        if isinstance(who, str):
            page.get_by_role("textbox").fill(who)
            page.keyboard.press("Enter")
        page.wait_for_selector(".phone")
        return page

    def _note_console(self, message):
        # Chromium logs every refusal and lost connection, which the pages are expected to handle.
        is_network = "Failed to load resource" in message.text and "/api/" in message.location["url"]
        if message.type == "error" and not is_network and not message.text.startswith("WebSocket connection"):
            self.errors.append(f"{message.text} ({message.location['url']})")


def tap(page, name, role="button"):
    """Tap the control with exactly this name: in the topmost dialog, if one is open."""
    scope = page.locator("body:not(:has([role=dialog])), .sheet-layer:last-child")
    scope.get_by_role(role, name=name, exact=True).click()


def plain(text):
    """Without the no-break spaces that the pages set."""
    return text.replace("\N{NO-BREAK SPACE}", " ")


def unpainted(page):
    """Most of a page's cost is drawing and the film that keeps it awake. Chromium draws nothing so faint."""
    page.evaluate("""() => {
      document.documentElement.style.opacity = 0.0001;
      HTMLMediaElement.prototype.play = async () => {};
    }""")
    return page
